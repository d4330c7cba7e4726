use crate::{List, scene::Table};
use muster_rules::{play::*, *};

const NONE: [&str; 0] = [];
const OUT: Deed = Deed::Exit(Exit { fate: Fate::Out, by: None, answered: true });

#[test]
fn a_briskar_tests_below_ten_and_flees_at_the_second_failure() {
    let mut table = Table::new("briskars");
    table.leave(0, TrackKind::Health, 10);
    assert_eq!(table.tests(0), NONE);
    table.leave(0, TrackKind::Health, 9);
    assert_eq!(table.tests(0), ["hurt"]);
    table.does(0, Deed::Test(TestResult::Passed));
    table.leave(0, TrackKind::Health, 8);
    table.does(0, Deed::Test(TestResult::Failed));
    assert_eq!((table.tests(0), table.status(0).state("prostrate")), (vec!["again"], 1));
    table.does(0, Deed::Test(TestResult::Failed));
    assert_eq!((table.fate(0), table.tests(1)), (Some(Fate::Fled), vec![]));
}

#[test]
fn a_briskars_fall_shakes_his_comrades_and_the_last_of_them() {
    let mut table = Table::new("briskars");
    table.leave(0, TrackKind::Health, 0);
    assert_eq!(table.status(0).exit, Some(Exit { fate: Fate::Out, by: None, answered: false }));
    assert_eq!(table.tests(1), ["comrade"]);
    (2..table.list.roster.fighters.len()).for_each(|fighter| table.does(fighter, OUT));
    assert_eq!((table.tests(1).last(), table.battle.last_side()), (Some(&"last"), None));
    table.does(1, OUT);
    assert_eq!(table.battle.last_side(), Some(1));
    table.does(0, Deed::Return);
    assert_eq!((table.fate(0), table.left(0, TrackKind::Health).0), (None, 1));
}

#[test]
fn action_points_return_at_the_activation_and_not_with_the_round() {
    let mut table = Table::new("briskars");
    table.does(0, Deed::Act(true));
    table.leave(0, TrackKind::Actions, 1);
    table.next_round();
    assert_eq!((table.battle.round, table.status(0).acted), (2, false));
    let (left, all) = table.left(0, TrackKind::Actions);
    table.does(0, Deed::Act(true));
    assert_eq!((left, table.left(0, TrackKind::Actions).0), (1, all));
}

#[test]
fn a_swashbuckler_tests_when_hurt_but_his_chief_never_does() {
    let mut table = Table::new("spadassin");
    table.leave(0, TrackKind::Health, 2);
    table.leave(1, TrackKind::Health, 1);
    assert_eq!((table.tests(0), table.tests(1)), (vec![], vec!["hurt"]));
    table.does(4, OUT);
    table.does(3, OUT);
    assert_eq!(table.tests(2), NONE);
    table.does(0, OUT);
    assert_eq!(table.tests(2), ["chief", "half"]);
    let scatters = |table: &Table| {
        let [side, _] = Table::sides(&table.list);
        table.list.roster.game.notices(&side, &table.battle.statuses[0], None).len()
    };
    assert_eq!(scatters(&table), 0);
    table.does(1, OUT);
    assert_eq!(scatters(&table), 1);
}

#[test]
fn fighting_and_running_on_tire_and_rest_mends() {
    let mut table = Table::new("spadassin");
    table.list.roster.fighters[0].skills = vec![Id::new("endurance").into()];
    table.list = List::of(table.list.roster);
    let fatigue = |table: &Table| [0, 1, 2].map(|fighter| table.status(fighter).state("fatigue"));
    table.mark(0, "fighting", 1);
    table.mark(1, "fighting", 1);
    for _ in 0..3 {
        table.mark(2, "running", 1);
        table.next_round();
    }
    assert_eq!(fatigue(&table), [3, 3, 2]);
    table.mark(0, "fighting", 0);
    table.mark(1, "fighting", 0);
    table.next_round();
    assert_eq!(fatigue(&table), [1, 2, 1]);
    table.mark(1, "stunned", 1);
    assert_eq!(fatigue(&table), [1, 3, 1]);
}

#[test]
fn a_group_of_hands_is_out_with_its_last_man() {
    let mut table = Table::new("argad");
    table.leave(3, TrackKind::Health, 1);
    assert_eq!((table.left(3, TrackKind::Health), table.fate(3)), ((1, 8), None));
    table.leave(3, TrackKind::Health, 0);
    assert_eq!((table.fate(3), table.tests(0)), (Some(Fate::Out), vec![]));
}

#[test]
fn what_makes_no_sense_is_refused() {
    let mut table = Table::new("spadassin");
    let by = |side, fighter| {
        Deed::Exit(Exit { fate: Fate::Out, by: Some(Culprit { side, fighter }), answered: true })
    };
    for (fighter, deed, cause) in [
        (9, Deed::Act(true), "table-not-here"),
        (0, Deed::Leave { gauge: "wounds".into(), left: 4 }, "out-of-range"),
        (0, Deed::State { state: "fatigue".into(), value: u32::MAX }, "out-of-range"),
        (0, Deed::Test(TestResult::Failed), "table-not-here"),
        (0, by(0, Some(1)), "table-by-an-enemy"),
        (0, by(1, Some(9)), "table-not-here"),
    ] {
        assert_eq!(table.try_action(Action::Fighter { side: 0, fighter, deed }), Err(cause));
    }
    table.try_action(Action::End(Ending { winner: Some(1) })).unwrap();
    assert_eq!(table.try_action(Action::NextRound), Err("table-ended"));
    let (crew, [band, _]) = (Table::new("argad"), Table::sides(&table.list));
    let [crew, _] = Table::sides(&crew.list);
    assert_eq!(Battle::new(&[band, crew]).unwrap_err().cause.key, "table-one-game");
}

#[test]
fn a_frightened_safar_regains_half_his_points_then_none_then_flees() {
    let mut table = Table::new("kharn-ages");
    let (_, all) = table.left(0, TrackKind::Actions);
    table.leave(0, TrackKind::Mastery, 0);
    table.mark(0, "dazed", 1);
    table.mark(0, "poison", 1);
    table.does(0, Deed::MustTest("terror".into()));
    table.does(0, Deed::Act(true));
    assert_eq!(table.left(0, TrackKind::Mastery), (0, 1));
    assert_eq!(["dazed", "poison"].map(|state| table.status(0).state(state)), [0, 1]);
    table.does(0, Deed::Test(TestResult::Failed));
    assert_eq!(table.left(0, TrackKind::Actions).0, all / 2);
    assert_eq!(table.left(0, TrackKind::Mastery), (1, 1));
    table.next_round();
    table.does(0, Deed::Test(TestResult::Failed));
    table.does(0, Deed::Act(true));
    assert_eq!((table.left(0, TrackKind::Actions).0, table.fate(0)), (0, None));
    table.does(0, Deed::Test(TestResult::Failed));
    assert_eq!(table.fate(0), Some(Fate::Fled));
}

#[test]
fn the_report_holds_what_the_table_saw() {
    let lines = |table: &Table| {
        let report = table.battle.report(&Table::sides(&table.list), &["a".into(), "b".into()]);
        serde_json::to_value(report.fighters).unwrap()
    };
    let mut table = Table::new("spadassin");
    table.mark(0, "duels", 2);
    table.leave(0, TrackKind::Uses, 0);
    let by = Some(Culprit { side: 1, fighter: Some(2) });
    table.does(1, Deed::Exit(Exit { fate: Fate::Dead, by, answered: true }));
    let expected = serde_json::json!([
        {"warband": "a", "name": "f1", "duels": 2},
        {"warband": "a", "name": "f2", "outcome": "dead", "by": "f3", "by_warband": "b"},
    ]);
    assert_eq!(lines(&table), expected);
    let mut table = Table::new("argad");
    table.leave(3, TrackKind::Health, 5);
    assert_eq!(lines(&table), serde_json::json!([{"warband": "a", "name": "f4", "lost": 3}]));
}

#[test]
fn a_briskar_who_fails_his_morale_keeps_the_points_that_he_had() {
    use TestResult::{Failed, Passed, Waived};
    for (deeds, left) in [
        ([Deed::Act(true), Deed::Test(Failed)], 1),
        ([Deed::Test(Failed), Deed::Act(true)], 1),
        ([Deed::Act(true), Deed::Test(Passed)], 6),
        ([Deed::Act(true), Deed::Test(Waived)], 6),
    ] {
        let mut table = Table::new("briskars");
        table.leave(0, TrackKind::Actions, 1);
        table.leave(0, TrackKind::Health, 9);
        deeds.into_iter().for_each(|deed| table.does(0, deed));
        assert_eq!(table.left(0, TrackKind::Actions), (left, 6));
    }

    // Bleeding comes after the points are regained, and so does the test that it calls for.
    let mut table = Table::new("briskars");
    table.leave(0, TrackKind::Actions, 1);
    table.does(0, Deed::Act(true));
    table.leave(0, TrackKind::Health, 9);
    table.does(0, Deed::Test(Failed));
    assert_eq!(table.left(0, TrackKind::Actions), (6, 6));
}

#[test]
fn poison_is_one_at_the_first_activation_and_grows_from_the_second() {
    let mut table = Table::new("kharn-ages");
    for _poisoning in 0..2 {
        table.mark(0, "poison", 1);
        for expected in 1..=3 {
            table.does(0, Deed::Act(true));
            assert_eq!(table.status(0).state("poison"), expected);
            table.next_round();
        }
        table.mark(0, "poison", 0);
    }
}

#[test]
fn the_table_spares_a_safar_the_tests_that_the_odds_spare_him() {
    let fighters = ["guerrier-albinos-3", "likan-1"].map(|id| serde_json::json!({"profile": id}));
    let list = List::read(serde_json::json!({"game": "kharn-ages", "fighters": fighters}));
    let mut table = Table::of(list);
    for (fighter, cause) in [(0, "terror"), (0, "fire"), (1, "terror"), (1, "fire")] {
        table.does(fighter, Deed::MustTest(cause.into()));
    }
    assert_eq!((table.tests(0), table.tests(1)), (vec!["fire"], vec![]));
    table.does(1, OUT);
    assert_eq!(table.tests(0), ["fire", "last"]);
}
