//! The figures that the rules work out, and what is asked for or left out.

use crate::List;
use muster_rules::{
    Fault,
    odds::{Combatant, Odds, Outcome, Roll, odds},
};
use serde_json::{Value, json};

/// The list's first fighter against its last. `given` is like `fighter.boost=2 target.reroll=true`.
pub fn ask(list: &List, roll: Roll, given: &str) -> Result<Odds, Fault> {
    let pairs = given.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    let given = pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
    let side = |position| Combatant { list: list.get(), position };
    odds(roll, side(0), side(list.roster.fighters.len() - 1), &given)
}

pub fn cell(list: &List, roll: Roll, given: &str, row: &str, column: &str) -> Outcome {
    let Odds { table, controls, .. } = ask(list, roll, given).unwrap();
    for pair in given.split_whitespace() {
        let key = pair.split('=').next().unwrap();
        assert!(controls.iter().any(|control| control.key == key), "{key} was not read");
    }
    let row = table.rows.iter().position(|own| own.id == row).unwrap();
    let column = table.columns.iter().position(|own| own.id == column).unwrap();
    table.cells[row][column].clone()
}

pub fn pair(game: &str, fighter: Value, target: Value) -> List {
    List::of(json!({"game": game, "fighters": [fighter, target]}))
}

pub fn briskars(items: &[&str]) -> List {
    pair("briskars", json!({"profile": "tulipe", "items": items}), json!({"profile": "maruti"}))
}

/// Two models of one's own, alike but for their levels.
pub fn safars(levels: [i32; 2], items: &[&str]) -> List {
    let stats = json!({"velocity": 3, "power": 5, "agility": 4, "corpulence": 2, "temerity": 3,
        "intellect": 4, "stature": 3, "hp": 9});
    let card = |name, level| json!({"profile": name, "cost": 50, "level": level, "stats": stats});
    let spell = json!({"spell": "hex", "cost": 0, "texts": {"thresholds": "12; 18"}});
    List::of(
        json!({"game": "kharn-ages", "cards": [card("one", levels[0]), card("two", levels[1]), spell],
        "fighters": [{"profile": "one", "items": items, "spells": ["hex"]}, {"profile": "two"}]}),
    )
}

pub fn swordsman(items: &[&str], skills: &[&str]) -> Value {
    let stats = json!({"shoot": 5, "combat": 4, "nerve": 4});
    json!({"class": "lieutenant", "stats": stats, "items": items, "skills": skills})
}

#[track_caller]
pub fn near(found: Option<f64>, expected: f64, within: f64) {
    assert!((found.unwrap() - expected).abs() <= within, "{found:?} is not {expected}");
}

#[test]
fn strength_4_hits_a_passive_constitution_4() {
    let given = "fighter.strength=4 target.constitution=4";
    near(cell(&briskars(&[]), Roll::Melee, given, "card", "defend").chance, 0.7175, 0.00005);
}

#[test]
fn a_level_two_attack_worth_9_hits_a_level_one_defence_worth_7() {
    let given = "fighter.engaged-2=PA target.power=7";
    near(cell(&safars([2, 1], &[]), Roll::Melee, given, "2", "1").chance, 0.7697, 0.00005);
}

#[test]
fn one_unparried_attack_wounds_a_man_in_leather_one_time_in_nine() {
    let list = pair("spadassin", swordsman(&[], &[]), swordsman(&["plastron-de-cuir"], &[]));
    let outcome = cell(&list, Roll::Melee, "", "1", "0");
    near(outcome.chance, 0.5, 1e-12);
    near(outcome.at_least(1), 1.0 / 9.0, 1e-12);
}

#[test]
fn spells_and_morale_follow_the_books() {
    let crew = briskars(&[]);
    let spell = |given| cell(&crew, Roll::Spell, given, "card", "passive").chance;
    near(spell("fighter.mind=6 fighter.difficulty.card=16"), 0.7, 1e-12);
    near(spell("fighter.mind=6 fighter.difficulty.card=99"), 0.1, 1e-12);
    near(spell("fighter.mind=6 fighter.difficulty.card=1"), 0.9, 1e-12);
    let morale = |given| cell(&crew, Roll::Morale, given, "morale", "pass").chance;
    near(morale("fighter.constitution=4 fighter.mind=3"), 0.6, 1e-12);
    near(
        morale("fighter.constitution=4 fighter.mind=3 fighter.leader=true fighter.enemies=3"),
        0.5,
        1e-12,
    );
    near(morale("fighter.constitution=9 fighter.mind=9 fighter.second-chance=true"), 0.99, 1e-12);
    near(morale("fighter.constitution=0 fighter.mind=0"), 0.1, 1e-12);

    let models = safars([2, 1], &[]);
    near(cell(&models, Roll::Spell, "", "hex.12", "2").chance, 1.0 - 0.3 * 0.3, 1e-12);
    near(cell(&models, Roll::Morale, "fighter.allies=1", "temerity", "pass").chance, 0.6, 1e-12);
    near(cell(&models, Roll::Morale, "fighter.fright=12", "fright", "pass").chance, 0.6, 1e-12);

    let band = |first| {
        List::of(json!({"game": "spadassin", "fighters": [first, swordsman(&["relique"], &[])]}))
    };
    let nerve = |first| cell(&band(first), Roll::Morale, "", "morale", "pass").chance;
    near(nerve(swordsman(&[], &[])), 5.0 / 6.0, 1e-12);
    near(nerve(swordsman(&[], &["predicateur"])), 1.0, 0.0);
}

#[test]
fn two_sixes_make_a_seven_in_argad() {
    let shooter = |class| json!({"class": class, "items": ["musket"]});
    let shot = |class, target, band| {
        cell(&pair("argad", shooter(class), target), Roll::Shot, "", band, "hit").chance
    };
    near(shot(3, json!({"class": 3}), "20"), 2.0 / 6.0, 1e-12);
    near(shot(2, json!({"class": 3}), "20"), 1.0 / 6.0, 1e-12);
    near(shot(3, json!({"class": 3}), "60"), 1.0 / 36.0, 1e-12);
    near(shot(3, json!({"class": 3, "items": ["breastplate"]}), "40"), 1.0 / 6.0, 1e-12);
    near(shot(3, json!({"class": 3, "items": ["breastplate"]}), "60"), 0.0, 0.0);
}

#[test]
fn an_unknown_value_is_asked_for_and_never_guessed() {
    let crew = briskars(&[]);
    let Odds { table, controls, .. } = ask(&crew, Roll::Melee, "").unwrap();
    assert!(
        table.cells.iter().flatten().all(|cell| cell.chance.is_none() && cell.damage.is_none())
    );
    let strength = controls.iter().find(|control| control.key == "fighter.strength").unwrap();
    assert_eq!((&strength.value, strength.missing.unwrap().field), (&None, "stats.strength"));

    let known =
        cell(&crew, Roll::Melee, "fighter.strength=4 target.constitution=4", "card", "defend");
    assert!(known.chance.is_some() && known.damage.is_none());
}

#[test]
fn a_players_own_weapon_counts_by_its_figures() {
    let list = List::of(json!({"game": "briskars",
        "cards": [{"item": "maul", "category": "melee", "cost": 9, "texts": {"damage": "7"}}],
        "fighters": [{"profile": "tulipe", "items": ["maul", "rum"]}, {"profile": "maruti"}]}));
    let given = "fighter.strength=4 target.constitution=4";
    let damage = cell(&list, Roll::Melee, given, "maul", "defend").damage.unwrap();
    near(Some(damage[7]), 0.62, 1e-12);
    near(Some(damage.iter().sum()), 1.0, 1e-12);
    let left_out = ask(&list, Roll::Melee, given).unwrap().left_out;
    let ignored = left_out.iter().find(|(_, phrase)| phrase.key == "odds-cards-ignored").unwrap();
    assert!(format!("{ignored:?}").contains("rum") && !format!("{ignored:?}").contains("maul"));
}

#[test]
fn a_kharn_ages_weapon_counts_by_its_figures() {
    let rows = |items| ask(&safars([1, 1], items), Roll::Melee, "").unwrap().table.rows.len();
    assert_eq!([rows(&[]), rows(&["hache-a-2-mains"]), rows(&["claymore"])], [3, 2, 1]);
    let blow = |items, given| cell(&safars([1, 1], items), Roll::Melee, given, "2", "2");
    assert_eq!(blow(&["epee"], "").chance, blow(&[], "fighter.modifier=2").chance);
    let (axe, bare) = (blow(&["hache-a-2-mains"], ""), blow(&[], ""));
    near(axe.mean_damage(), bare.mean_damage().unwrap() + 2.0 * bare.chance.unwrap(), 1e-9);
}

#[test]
fn a_bad_value_is_refused() {
    let cause = |given| ask(&briskars(&[]), Roll::Shot, given).err().unwrap().cause.key;
    assert_eq!(cause("fighter.dice=99999999999"), "odds-not-a-number");
    assert_eq!(cause("fighter.shot=99D99"), "odds-not-damage");
    assert_eq!(cause("fighter.range=far"), "not-one-of");
    let crew = pair("argad", json!({"class": 3}), json!({"class": 3}));
    assert_eq!(ask(&crew, Roll::Spell, "").err().unwrap().cause.key, "odds-no-such-roll");
}

#[test]
fn every_roll_of_any_two_fighters_adds_up() {
    for game in muster_rules::GameId::all() {
        for (seed, &roll) in
            (0..6).flat_map(|seed| game.rolls().iter().map(move |roll| (seed, roll)))
        {
            let list = List::new(muster_rules::sample::wild(game, seed, 2));
            for outcome in ask(&list, roll, "").unwrap().table.cells.iter().flatten() {
                assert!(outcome.chance.is_none_or(|chance| (0.0..=1.0 + 1e-12).contains(&chance)));
                outcome.at_least(0).inspect(|&all| near(Some(all), 1.0, 1e-11));
            }
        }
    }
}
