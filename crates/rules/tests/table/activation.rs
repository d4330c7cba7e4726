//! Each step of an activation, with the books' own examples where they give one.

use crate::{Keys, List, scene::Table};
use TestResult::{Failed, Passed};
use TrackKind::{Actions, Health};
use muster_rules::{
    odds::Roll,
    play::{Place, *},
    *,
};
use serde_json::{Value, json};

fn crew(items: &[&str]) -> Table {
    let stats = json!({"constitution": 4, "dexterity": 3, "strength": 5, "mind": 6, "movement": 5, "ap": 6, "hp": 20});
    let cards = json!([
        {"profile": "tar", "cost": 100, "stats": stats, "firearm": false, "ways": ["alchemy"]},
        {"spell": "hex", "cost": 0, "ways": ["alchemy"], "stats": {"ap": 1, "difficulty": 16, "rate": 1, "rate_rounds": 4, "rounds": 1}},
    ]);
    let fighters = json!([{"profile": "tar", "items": items, "spells": ["hex"]}, {"profile": "tar"}, {"profile": "tar"}]);
    Table::of(List::read(json!({"game": "briskars", "cards": cards, "fighters": fighters})))
}

fn safars(skills: &[&str], first: Value) -> Table {
    let stats = json!({"velocity": 6, "power": 5, "agility": 4, "corpulence": 2, "temerity": 3,
        "intellect": 4, "stature": 3, "hp": 12, "ap": 6});
    let skills: Vec<_> = skills.iter().map(|skill| json!({"skill": skill})).collect();
    let mastery = [["attack"], ["defence"], ["shooting"]];
    let card = json!({"profile": "one", "faction": "gouns", "cost": 50, "level": 3, "stats": stats, "skills": skills, "mastery": mastery});
    let mut fighter = first;
    fighter["profile"] = "one".into();
    Table::of(List::read(
        json!({"game": "kharn-ages", "cards": [card], "fighters": [fighter, {"profile": "dogon-1"}]}),
    ))
}

impl Table {
    fn with<T>(&self, read: impl FnOnce(Actor, &[Side]) -> T) -> T {
        let sides = Self::sides(&self.list);
        read(self.battle.actor(&sides, Place { side: 0, fighter: 0 }).unwrap(), &sides)
    }

    fn manoeuvre(&self, key: &str) -> Option<Manoeuvre> {
        self.with(|actor, _| actor.manoeuvre(key).ok())
    }

    fn cost(&self, key: &str) -> Option<u32> {
        self.manoeuvre(key)?.ap
    }

    fn sum(&self, key: &str) -> String {
        Keys.say(&self.manoeuvre(key).unwrap().sum().unwrap())
    }

    fn perform(&mut self, key: &str) {
        self.does(0, Deed::Perform { manoeuvre: key.into(), target: None });
    }

    fn activate(&mut self) {
        self.does(0, Deed::Act(true));
    }

    fn enemy(&mut self, fighter: usize, deed: Deed) {
        self.try_action(Action::Fighter { side: 1, fighter, deed }).unwrap();
    }

    fn again(&mut self) {
        self.next_round();
        self.activate();
    }

    fn answer(&mut self, prompt: &str, answer: &str) {
        self.does(0, Deed::Answer { prompt: prompt.into(), answer: Some(answer.into()) });
    }

    fn has(&self, kind: TrackKind) -> u32 {
        self.left(0, kind).0
    }

    fn is(&self, state: &str) -> bool {
        self.status(0).state(state) > 0
    }

    fn turn(&self) -> Option<usize> {
        self.with(|_, sides| self.battle.turn(sides))
    }

    fn remarks(&self) -> String {
        self.with(|actor, _| actor.remarks().iter().map(|it| Keys.say(it)).collect())
    }
}

const OUT: Deed = Deed::Exit(Exit { fate: Fate::Out, by: None, answered: true });

#[test]
fn total_ap_choose_the_deployment_and_475_is_the_least_against_500() {
    let crew = |cost: i32, ap: i32| {
        let card = json!({"profile": "tar", "cost": cost, "stats": {"ap": ap}});
        List::read(json!({"game": "briskars", "cards": [card], "fighters": [{"profile": "tar"}]}))
    };
    let opening = |a: List, b: List| {
        let sides = [&a, &b].map(|list| Side::new(list.evaluated(), &Keys));
        let opening = Battle::new(&sides).unwrap().opening(&sides).unwrap();
        (opening.chooser, Vec::from_iter(opening.notes.iter().map(|note| note.key)))
    };
    assert_eq!(opening(crew(500, 5), crew(475, 6)), (Some(1), vec![]));
    assert_eq!(opening(crew(500, 6), crew(474, 6)), (None, vec!["briskars-opening-gap"]));
}

#[test]
fn levels_choose_the_deployment_less_those_in_ambush() {
    let mut table = safars(&["embuscade"], json!({}));
    table.mark(0, "ambush", 1);
    let opening = table.with(|_, sides| table.battle.opening(sides)).unwrap();
    assert_eq!((opening.initiative, opening.chooser), (vec![Some(1), Some(4)], Some(1)));
    assert_eq!(opening.states.len(), 2);
    table.activate();
    assert!(!table.is("ambush") && table.with(|_, sides| table.battle.opening(sides)).is_none());
}

#[test]
fn sides_alternate_and_the_smaller_opens_a_round() {
    let mut table = crew(&[]);
    assert_eq!(table.turn(), None);
    table.try_action(Action::Starts(1)).unwrap();
    assert_eq!(table.turn(), Some(1));
    table.enemy(0, Deed::Act(true));
    assert_eq!(table.turn(), Some(0));
    table.activate();
    table.next_round();
    assert_eq!(table.turn(), Some(1));
    table.does(2, OUT);
    assert_eq!(table.turn(), Some(0));
}

#[test]
fn briskars_morale_comes_before_the_ap_and_the_ap_before_the_bleeding() {
    let mut table = crew(&[]);
    table.leave(0, Actions, 1);
    table.leave(0, Health, 9);
    // The book's Briskar, hit three times by a marlinspike, loses 6.
    table.mark(0, "bleeding", 3);
    table.activate();
    assert_eq!((table.has(Actions), table.has(Health)), (1, 9));
    assert!(table.manoeuvre("walk").is_none());
    table.does(0, Deed::Test(Passed));
    assert_eq!((table.has(Actions), table.has(Health), table.tests(0)), (6, 3, vec!["hurt"]));
}

#[test]
fn a_second_tap_on_an_activation_takes_no_second_toll() {
    let mut table = crew(&[]);
    table.mark(0, "bleeding", 1);
    [true, false, true].into_iter().for_each(|acted| table.does(0, Deed::Act(acted)));
    assert_eq!(table.has(Health), 18);
    table.again();
    assert_eq!(table.has(Health), 16);
}

#[test]
fn a_test_kept_in_the_players_heads_holds_nothing_up() {
    let mut table = crew(&[]);
    table.leave(0, Actions, 1);
    table.does(0, Deed::MustTest("other".into()));
    table.activate();
    table.enemy(0, Deed::Act(true));
    assert_eq!(table.has(Actions), 6);
}

#[test]
fn briskars_poison_asks_for_its_d5() {
    let mut table = crew(&[]);
    table.mark(0, "poisoned", 1);
    table.activate();
    table.answer("poisoned", "4");
    assert_eq!((table.has(Health), table.status(0).is_asked("poisoned")), (16, false));
}

#[test]
fn revenge_adds_two_to_attacks_for_one_activation() {
    let mut table = crew(&[]);
    table.does(1, OUT);
    table.activate();
    table.does(0, Deed::Test(Passed));
    assert!(table.sum("attack:melee").contains("1D10 + 12"));
    table.enemy(0, Deed::Act(true));
    assert!(table.manoeuvre("attack:melee").is_none());
    table.again();
    assert!(table.sum("attack:melee").contains("1D10 + 10"));
}

#[test]
fn a_briskar_walks_once_for_nothing_and_thrusts_once() {
    let mut table = crew(&[]);
    assert_eq!((table.cost("walk"), table.cost("dodge")), (None, Some(2)));
    table.activate();
    assert_eq!(["walk", "assault:melee", "run"].map(|key| table.cost(key)), [0, 2, 2].map(Some));
    table.perform("walk");
    assert_eq!(
        ["walk", "assault:melee", "run"].map(|key| table.cost(key)),
        [Some(2), Some(4), None]
    );
    table.perform("thrust:thrust");
    assert_eq!((table.has(Actions), table.cost("thrust:thrust")), (3, None));
    table.perform("kick");
    assert_eq!((table.cost("attack:melee"), table.cost("aim")), (None, Some(1)));
    let deed = Deed::Perform { manoeuvre: "kick".into(), target: None };
    assert_eq!(
        table.try_action(Action::Fighter { side: 0, fighter: 0, deed }),
        Err("table-cannot-do")
    );
}

#[test]
fn en_garde_last_hope_and_a_net_each_last_as_the_book_says() {
    let mut table = crew(&[]);
    table.mark(0, "netted", 1);
    table.activate();
    assert_eq!((table.cost("walk"), table.cost("last-hope")), (None, None));
    table.perform("en-garde");
    table.enemy(0, Deed::Act(true));
    assert!(table.sum("defend").contains("2D10 + 4") && !table.is("netted"));
    table.perform("defend");
    assert!(!table.is("en-garde"));

    table.leave(0, Health, 9);
    table.does(0, Deed::Test(Passed));
    table.again();
    table.perform("last-hope");
    assert_eq!(
        ["attack:melee", "thrust:thrust", "defend"].map(|key| table.cost(key)),
        [Some(1), Some(2), None]
    );
    table.again();
    assert!(!table.is("last-hope"));
}

#[test]
fn an_untrained_briskar_reloads_for_five() {
    let mut table = crew(&["carbine"]);
    table.activate();
    assert_eq!(table.cost("reload:carbine"), None);
    table.perform("shot:carbine");
    table.again();
    assert_eq!((table.cost("shot:carbine"), table.cost("reload:carbine")), (None, Some(5)));
    table.perform("reload:carbine");
    assert_eq!(table.has(TrackKind::Ammunition), 1);
}

#[test]
fn wounds_past_healing_cap_his_health() {
    let mut table = crew(&[]);
    table.leave(0, Health, 12);
    table.mark(0, "unhealable", 3);
    table.leave(0, Health, 20);
    assert_eq!(table.has(Health), 17);
}

#[test]
fn a_spell_of_one_in_four_rounds_rests_and_its_effect_ends_in_time() {
    let mut table = crew(&[]);
    let running = |table: &Table| table.with(|actor, _| actor.running().len());
    table.activate();
    // Mind 6 against 16 needs a 4; the 1 succeeds too, and the 10 fails.
    assert!((table.manoeuvre("passive-spell:hex").unwrap().chance().unwrap() - 0.7).abs() < 1e-9);
    table.perform("passive-spell:hex");
    table.next_round();
    assert_eq!(running(&table), 1);
    for _ in 0..3 {
        table.activate();
        assert_eq!((table.cost("passive-spell:hex"), running(&table)), (None, 0));
        table.next_round();
    }
    assert_eq!(table.cost("passive-spell:hex"), Some(1));
}

#[test]
fn abelii_rolls_ten_ten_and_four_for_thirty_four() {
    let mut table = crew(&[]);
    table.activate();
    let mut faces = [10, 10, 4].into_iter();
    let rolled = table.manoeuvre("attack:melee").unwrap().roll(|| faces.next().unwrap()).unwrap();
    assert_eq!(rolled.args[1..], [("total", 34.into()), ("criticals", 2.into())]);
}

#[test]
fn a_safar_bleeds_and_burns_before_he_tests_and_regains_his_ap() {
    let mut table = safars(&[], json!({}));
    table.leave(0, Actions, 0);
    table.mark(0, "bleeding", 2);
    table.mark(0, "fire", 1);
    table.mark(0, "stunned", 1);
    table.activate();
    assert_eq!((table.has(Health), table.has(Actions), table.tests(0)), (9, 0, vec!["fire"]));
    assert!(!table.is("stunned") && table.is("ground"));
    table.does(0, Deed::Test(Passed));
    assert_eq!((table.has(Actions), table.cost("get-up"), table.cost("walk")), (6, Some(0), None));
    table.leave(0, Health, 12);
    assert_eq!(table.has(Health), 11);
}

#[test]
fn thick_skin_bleeds_once_and_a_mage_does_not_fear_fire() {
    let mut table = safars(&["peau-dure", "shamanisme"], json!({}));
    table.mark(0, "bleeding", 2);
    table.mark(0, "fire", 1);
    table.activate();
    table.again();
    assert_eq!((table.has(Health), table.tests(0).len()), (8, 0));
}

#[test]
fn poison_weakens_then_kills_and_frostbite_lasts_one_activation() {
    let mut table = safars(&[], json!({}));
    table.mark(0, "poison", 1);
    table.mark(0, "frostbite", 1);
    let sum = |table: &Table| table.sum("classic-attack:none");
    table.activate();
    assert!(sum(&table).contains("3D10 + 8"), "P 4 twice, since V is 3");
    table.again();
    assert!(sum(&table).contains("3D10 + 8") && !table.is("frostbite"), "V 4 twice");
    table.again();
    assert_eq!(table.fate(0), Some(Fate::Out), "C 2 is under 0");
}

#[test]
fn moves_cost_more_each_time_and_a_climb_forfeits_the_free_one() {
    let costs = |skills: &[&str]| {
        let mut table = safars(skills, json!({}));
        table.activate();
        [0; 4].map(|_| {
            let cost = table.cost("walk").unwrap();
            table.perform("walk");
            cost
        })
    };
    assert_eq!([costs(&[]), costs(&["endurance"])], [[0, 1, 2, 3], [0, 1, 1, 3]]);
    let mut table = safars(&[], json!({}));
    table.activate();
    table.perform("climb");
    assert_eq!((table.has(Actions), table.cost("walk")), (4, Some(1)));
    table.mark(0, "dazed", 1);
    assert_eq!((table.cost("walk"), table.cost("reflex-defence")), (Some(2), Some(1)));
}

#[test]
fn a_level_three_rolls_two_dice_after_one_mastery_and_a_lost_die_stays_lost() {
    let mut table = safars(&[], json!({}));
    table.activate();
    table.does(0, Deed::Leave { gauge: "mastery.0".into(), left: 0 });
    assert!(table.sum("basic-attack:none").contains("2D10 + 6"));
    table.does(0, Deed::Forgo("mastery.0".into()));
    table.again();
    assert_eq!(table.left(0, TrackKind::Mastery), (0, 0));
    assert!(table.sum("basic-attack:none").contains("3D10 + 6"));
}

#[test]
fn each_result_of_fright_has_its_effect_and_the_test_comes_again() {
    let results = ["faints", "rooted", "shocked", "flees", "struck", "strikes"];
    let outcomes = results.map(|result| {
        let mut table = safars(&[], json!({}));
        table.mark(0, "fright", 1);
        table.activate();
        table.answer("fright", "failed");
        assert!(table.status(0).is_waiting());
        table.answer("fright-result", result);
        let outcome = (table.is("stunned"), table.cost("walk").is_some(), table.has(Actions));
        table.again();
        table.answer("fright", "passed");
        assert!(!table.is("fright"));
        outcome
    });
    let unharmed = (false, true, 6);
    assert_eq!(
        outcomes,
        [(true, false, 6), (false, false, 6), (false, true, 3), unharmed, unharmed, unharmed]
    );
}

#[test]
fn walking_up_to_terror_costs_half_of_what_is_left() {
    let mut table = safars(&[], json!({}));
    table.activate();
    table.leave(0, Actions, 5);
    table.does(0, Deed::MustTest("terror".into()));
    table.does(0, Deed::Test(Failed));
    assert_eq!(table.has(Actions), 3);
}

#[test]
fn the_last_survivor_crits_on_nine_for_a_round() {
    let mut table = safars(&[], json!({}));
    table.does(1, OUT);
    table.activate();
    table.does(0, Deed::Test(Passed));
    let mut faces = [9, 2, 2, 3].into_iter();
    let rolled = table.manoeuvre("basic-attack:none").unwrap().roll(|| faces.next().unwrap());
    assert_eq!(rolled.unwrap().key, "rolled-critical");
    table.next_round();
    assert!(!table.is("last-stand"));
}

#[test]
fn a_crossbow_is_reloaded_between_shots() {
    let mut table = safars(&[], json!({"items": ["arbalete"]}));
    table.activate();
    table.perform("classic-shot:arbalete");
    assert_eq!(
        (table.cost("classic-shot:arbalete"), table.cost("reload:arbalete")),
        (None, Some(1))
    );
    table.perform("reload:arbalete");
    assert_eq!(table.cost("classic-shot:arbalete"), Some(2));
}

#[test]
fn each_path_counts_its_own() {
    let paths = ["osteomancie", "shamanisme", "le-sang-et-l-acier", "le-sacrifice", "adansonia"];
    let bonuses = paths.map(|path| {
        let mut table = safars(&[path], json!({}));
        table.enemy(1, OUT);
        table.enemy(0, Deed::Leave { gauge: "hp".into(), left: 3 });
        let sure = table.with(|actor, _| actor.circumstances(Roll::Spell, actor));
        (sure["fighter.modifier"].parse().unwrap(), table.remarks().contains("up-to"))
    });
    assert_eq!(bonuses, [(1, false), (1, false), (0, true), (0, false), (2, false)]);
}

#[test]
fn a_spell_on_a_target_ends_with_his_next_activation() {
    let catalog = GameId::find("kharn-ages").unwrap().catalog();
    let says = |spell: &Card, key, words| {
        spell.text(key).is_some_and(|it| it.get(Lang::En).contains(words))
    };
    let mut spells = catalog.cards(Kind::Spell);
    let spell =
        spells.find(|it| says(it, "duration", "target") && says(it, "frequency", "1 a turn"));
    let spell = spell.unwrap().id;
    let mut table = safars(&[], json!({"spells": [spell]}));
    let running = |table: &Table| table.with(|actor, _| actor.running().len());
    table.activate();
    let (manoeuvre, target) =
        (format!("basic-incantation:{spell}"), Some(Place { side: 1, fighter: 1 }));
    table.does(0, Deed::Perform { manoeuvre: manoeuvre.clone(), target });
    assert_eq!((table.has(Actions), table.cost(&manoeuvre)), (4, None));
    table.enemy(0, Deed::Act(true));
    table.enemy(1, Deed::Act(true));
    assert_eq!(running(&table), 1);
    table.next_round();
    assert_eq!((running(&table), table.cost(&manoeuvre)), (0, Some(2)));
}

#[test]
fn the_odds_at_the_table_count_wounds_and_fatigue() {
    let mut table = Table::new("spadassin");
    table.leave(0, Health, 2);
    table.mark(0, "fatigue", 1);
    let given = table.with(|actor, _| actor.circumstances(Roll::Melee, actor));
    assert_eq!([&given["fighter.fatigue"], &given["target.wounds"]], ["2", "2"]);
}

#[test]
fn whatever_is_listed_can_be_paid_for_and_has_its_rule() {
    for (game, seed) in
        ["briskars", "kharn-ages"].into_iter().flat_map(|game| (0..6).map(move |seed| (game, seed)))
    {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut table = Table::of(List::of(sample::wild(GameId::find(game).unwrap(), seed, 2)));
        table.leave(0, Actions, 0);
        for _ in 0..12 {
            table.activate();
            let listed = table.with(|actor, _| actor.manoeuvres());
            let book = reference::Rulebook::of(game).unwrap();
            for own in &listed {
                assert!(book.entry(&own.rule).is_some(), "{game} {}", own.rule);
                assert_eq!(listed.iter().filter(|it| it.key == own.key).count(), 1, "{}", own.key);
            }
            let (before, Some(picked)) = (table.has(Actions), rng.choice(listed)) else { break };
            table.perform(&picked.key);
            assert_eq!(table.has(Actions), before - picked.ap.unwrap_or(0));
            if rng.u8(..4) == 0 {
                table.next_round();
            }
        }
    }
}

#[test]
fn unmarking_and_marking_again_resumes_an_activation() {
    let mut table = crew(&[]);
    table.activate();
    table.perform("walk");
    assert_eq!(table.cost("jump"), Some(3));
    table.perform("boosts:reroll");
    table.does(0, Deed::Act(false));
    table.activate();
    assert_eq!((table.has(Actions), table.cost("walk")), (4, Some(2)));
}

#[test]
fn a_failed_test_waits_for_the_next_activation_and_a_missed_roll_leaves_no_state() {
    let mut table = crew(&[]);
    table.leave(0, Health, 9);
    table.activate();
    table.does(0, Deed::Test(Failed));
    let again = Tap::Does(Action::Fighter { side: 0, fighter: 0, deed: Deed::Test(Failed) });
    assert_eq!(table.with(|_, sides| table.battle.tapped(sides, &again)).unwrap(), table.battle);
    table.again();
    assert!(!table.status(0).awaits_retest());
    table.does(0, Deed::Test(Passed));
    table.does(0, Deed::Miss("last-hope".into()));
    assert!(!table.is("last-hope") && table.manoeuvre("last-hope").is_none());
}

#[test]
fn a_mastery_die_passes_a_fright_test_and_a_dressing_eases_bleeding() {
    let mut table = safars(&[], json!({}));
    table.mark(0, "fright", 1);
    table.mark(0, "bleeding", 3);
    table.activate();
    table.answer("fright", "failed");
    table.does(0, Deed::Forgo(table.gauge(0, TrackKind::Mastery).key));
    assert!(!table.is("fright") && !table.status(0).is_asked("fright-result"));
    table.perform("tend-wound");
    assert_eq!((table.status(0).state("bleeding"), table.has(Actions)), (2, 4));
    table.perform("tend-wound:all");
    assert_eq!((table.status(0).state("bleeding"), table.has(Actions)), (0, 0));
}

#[test]
fn the_odds_take_a_models_figures_as_the_table_gives_them() {
    let table = safars(&[], json!({}));
    for roll in [Roll::Melee, Roll::Shot] {
        table.with(|actor, _| {
            let given = actor.circumstances(roll, actor);
            assert!(
                odds::odds_or_fault(roll, actor.combatant(), actor.combatant(), &given).is_ok()
            );
        });
    }
}
