//! Skills, traits and circumstances in the odds, each against a figure worked out from its book.

use crate::{
    List,
    odds::{ask, briskars, cell, near, pair, safars, swordsman},
};
use muster_rules::odds::{Outcome, Roll};
use serde_json::{Value, json};

fn end(outcome: &Outcome, key: &str) -> Option<f64> {
    outcome.also.iter().find(|(own, _)| *own == key).map(|(_, chance)| *chance)
}

#[test]
fn a_swashbuckler_who_blunders_loses_the_exchange() {
    let duel = |flaws: &[&str]| {
        pair(
            "spadassin",
            json!({"profile": "mousquetaires-brigadier", "flaws": flaws, "skills": ["vieux"]}),
            swordsman(&[], &[]),
        )
    };
    let two = cell(&duel(&[]), Roll::Melee, "", "2", "0");
    near(end(&two, "blunder"), 11.0 / 36.0, 1e-12);
    near(two.chance, 24.0 / 36.0, 1e-12);
    assert_eq!(end(&two, "target-blunder"), None);
    let three = |flaws| end(&cell(&duel(flaws), Roll::Melee, "", "3", "0"), "blunder");
    near(three(&[]), 16.0 / 216.0, 1e-12);
    near(three(&["maladroit"]), 91.0 / 216.0, 1e-12);
    // Two parries at 4+ stop nothing if either shows 1, or if both show 2 or 3.
    let parried = cell(&duel(&[]), Roll::Melee, "", "1", "2");
    near(parried.chance, 4.0 / 6.0 * 15.0 / 36.0, 1e-12);
    near(end(&parried, "target-blunder"), 11.0 / 36.0, 1e-12);
}

#[test]
fn a_fanatic_adds_two_to_his_morale_and_piety_adds_nothing_more() {
    let morale = |faction, fighter: Value| {
        let band =
            List::of(json!({"game": "spadassin", "faction": faction, "fighters": [fighter]}));
        cell(&band, Roll::Morale, "", "morale", "pass").chance
    };
    let underling = || json!({"profile": "fanatiques-second-couteau"});
    let henchman = json!({"class": "henchman", "stats": {"shoot": 6, "combat": 6, "nerve": 6}});
    near(morale("fanatiques", underling()), 0.5, 1e-12);
    near(morale("nobles", underling()), 0.5, 1e-12);
    near(morale("fanatiques", henchman), 0.5, 1e-12);
    near(morale("puritains", json!({"profile": "puritains-second-couteau"})), 1.0 / 6.0, 1e-12);
    let pious = json!({"game": "spadassin", "faction": "fanatiques", "fighters": [{"profile": "fanatiques-homme-de-confiance"}]});
    near(
        cell(&List::of(pious), Roll::Morale, "fighter.nerve=6", "morale", "pass").chance,
        0.5,
        1e-12,
    );
}

#[test]
fn the_leaders_aura_helps_against_fright_and_a_terror_fears_no_terror() {
    let alone =
        |profile| List::of(json!({"game": "kharn-ages", "fighters": [{"profile": profile}]}));
    let test = |profile, given, row| cell(&alone(profile), Roll::Morale, given, row, "pass").chance;
    let given = "fighter.temerity=4 fighter.intellect=3 fighter.fright=13 fighter.leader=true";
    near(test("guerrier-albinos-3", given, "fright"), 0.6, 1e-12);
    near(test("guerrier-albinos-3", "fighter.terror=12", "temerity"), 1.0, 0.0);
    near(
        test(
            "guerrier-albinos-3",
            "fighter.terror=12 fighter.facing-terror=no fighter.allies=2",
            "temerity",
        ),
        0.5,
        1e-12,
    );
    near(test("muskh-1", "fighter.fright=20", "fright"), 1.0, 0.0);
}

/// [`safars`] of level 1, with these skills.
fn skilled(own: Value, his: Value, items: &[&str]) -> List {
    let mut file = serde_json::to_value(safars([1, 1], items).roster).unwrap();
    (file["cards"][0]["skills"], file["cards"][1]["skills"]) = (own, his);
    List::of(file)
}

#[test]
fn a_heroic_model_rolls_one_more_die_in_his_field_alone() {
    let heroic = |field| json!([{"skill": "heroique", "about": field}]);
    let rolls = [
        (Roll::Melee, "", "2"),
        (Roll::Shot, "", "classic"),
        (Roll::Spell, "target.resists=1", "hex.12"),
    ];
    let chances =
        |list: List| rolls.map(|(roll, given, row)| cell(&list, roll, given, row, "2").chance);
    let [plain, better, against_better] =
        [[1, 1], [2, 1], [1, 2]].map(|levels| chances(safars(levels, &["arc"])));
    let own = |field| chances(skilled(heroic(field), json!([]), &["arc"]));
    assert_eq!(own("attaque"), [better[0], plain[1], plain[2]]);
    assert_eq!(own("shooting, magic"), [plain[0], better[1], better[2]]);
    assert_eq!(own("objectives"), plain);
    let his = |field| chances(skilled(json!([]), heroic(field), &["arc"]));
    assert_eq!(his("défense"), [against_better[0], against_better[1], plain[2]]);
    assert_eq!(his("magie"), [plain[0], plain[1], against_better[2]]);
}

#[test]
fn a_specialists_one_is_no_failure() {
    let specialist =
        |field| skilled(json!([{"skill": "specialiste", "about": field}]), json!([]), &["arc"]);
    // At +20 only a critical failure misses, or a critical defence that is high enough.
    let gain = |field, roll, row| {
        let chance = |list| cell(&list, roll, "fighter.modifier=20", row, "1").chance.unwrap();
        Some(chance(specialist(field)) - chance(safars([1, 1], &["arc"])))
    };
    near(gain("attack", Roll::Melee, "2"), 0.09, 1e-4);
    near(gain("tir", Roll::Shot, "classic"), 0.09, 1e-4);
    near(gain("tir", Roll::Melee, "2"), 0.0, 0.0);

    let spell =
        |id, way| json!({"spell": id, "cost": 0, "ways": [way], "texts": {"thresholds": "2"}});
    let balthus = List::of(json!({"game": "kharn-ages",
        "cards": [spell("iron-rain", "le-sang-et-l-acier"), spell("dry-bones", "osteomancie")],
        "fighters": [{"profile": "balthus-3", "spells": ["iron-rain", "dry-bones"]}]}));
    near(cell(&balthus, Roll::Spell, "", "iron-rain.2", "1").chance, 1.0, 1e-12);
    near(cell(&balthus, Roll::Spell, "", "dry-bones.2", "1").chance, 0.999, 1e-12);
}

#[test]
fn a_skilled_swordsman_caps_the_defence_and_master_shots_count() {
    let with = |skill, items| skilled(json!([{"skill": skill}]), json!([]), items);
    let blow = |list: &List, defence| cell(list, Roll::Melee, "", "2", defence).chance;
    let (swordsman, plain) = (with("fine-lame", &[]), safars([1, 1], &[]));
    assert_eq!(["1", "3"].map(|ap| blow(&swordsman, ap)), ["1", "2"].map(|ap| blow(&plain, ap)));

    let shot = |list: List, given| cell(&list, Roll::Shot, given, "classic", "1");
    let least =
        |list| shot(list, "").damage.unwrap().iter().skip(1).position(|&it| it > 0.0).unwrap() + 1;
    assert_eq!([&["arc"], &["sarbacane"]].map(|items| least(with("maitre-archer", items))), [5, 3]);
    let papegai = |given| shot(with("maitre-papegai", &["arc"]), given).chance;
    assert_eq!(papegai("fighter.height=lower"), papegai(""));
    assert!(papegai("fighter.height=higher") > papegai(""));
}

#[test]
fn rum_or_the_hat_serves_at_one_test_of_the_two() {
    let given = "fighter.constitution=3 fighter.mind=3 fighter.second-chance=true";
    let chance = |row| cell(&briskars(&[]), Roll::Morale, given, row, "pass").chance;
    near(chance("morale"), 0.75, 1e-12);
    near(chance("stays"), 0.875, 1e-12);
}

#[test]
fn cover_counts_against_an_assault_and_a_spell() {
    for (roll, given, column) in [
        (Roll::Melee, "fighter.strength=4 fighter.assault=true target.constitution=4", "defend"),
        (Roll::Spell, "fighter.mind=4 target.mind=4", "active"),
    ] {
        let chance =
            |more| cell(&briskars(&[]), roll, &format!("{given} {more}"), "card", column).chance;
        assert_eq!(chance("target.covered=true"), chance("target.modifier=3"));
    }
    let controls = ask(&briskars(&[]), Roll::Melee, "").unwrap().controls;
    assert!(controls.iter().all(|control| control.key != "target.covered"));
}

#[test]
fn pablos_thrust_hurts_only_on_a_critical_hit() {
    let list = pair("briskars", json!({"profile": "pablo-cortes"}), json!({"profile": "maruti"}));
    let given = "fighter.strength=4 fighter.dexterity=4 target.constitution=4";
    let thrust = cell(&list, Roll::Melee, given, "thrust", "defend");
    near(thrust.at_least(1), end(&thrust, "critical").unwrap(), 1e-12);
}

#[test]
fn a_musketeer_with_no_blade_strikes_with_the_butt() {
    let list = pair("argad", json!({"class": 3, "items": ["musket"]}), json!({"class": 3}));
    near(cell(&list, Roll::Melee, "", "butt", "alone").chance, 2.0 / 6.0, 1e-12);
    near(cell(&list, Roll::Melee, "", "butt", "bare-hands").chance, 2.0 / 6.0, 1e-12);
}
