//! What fighters' cards say, against the rulebooks.

use crate::List;
use muster_rules::*;
use serde_json::{Value, json};

fn alone(game: &str, fighter: Value) -> List {
    List::read(json!({"game": game, "fighters": [fighter]}))
}

fn reminders(face: &Face) -> String {
    let own =
        face.reminders.iter().map(|reminder| format!("{}: {}\n", reminder.name, reminder.text));
    own.chain(face.mount.iter().map(|mount| reminders(mount))).collect()
}

fn weapons(list: &List, fighter: usize) -> Vec<String> {
    let row = |row: Vec<Option<String>>| row.into_iter().flatten().collect::<Vec<_>>().join(" ");
    list.face(fighter).weapons.rows.into_iter().map(row).collect()
}

#[test]
fn a_swashbucklers_card_counts_his_skills_and_his_second_weapon() {
    let band = List::of(GameId::find("spadassin").unwrap().example().unwrap());
    let blows = |list: &List, at| {
        ["wound_3", "wound_4", "wound_5", "pierce"].map(|key| list.figure(at, key))
    };
    assert_eq!(blows(&band, 2), ["2+", "2+", "3+", "−3"]);
    assert_eq!(weapons(&band, 0), ["rapiere 4 3+", "dague 4 3+", "pistolet 1 4+"]);
    assert_eq!(weapons(&band, 3), ["rapiere 2 4+", "pistolet 1 4+"]);
    assert_eq!([0, 1, 4].map(|at| band.figure(at, "morale")), ["–", "2+", "3+"]);

    let skills = ["botte-blessure", "pistolier"];
    let chief = alone(
        "spadassin",
        json!({"profile": "nobles-noble", "items": ["pistolet"], "skills": skills}),
    );
    assert_eq!(blows(&chief, 0), ["3+", "4+", "5+", "0"]);
    assert_eq!(weapons(&chief, 0), ["pistolet 2 4+"]);
}

#[test]
fn a_pirate_with_only_a_firearm_has_its_butt() {
    let armed = |class, items: &[&str]| alone("argad", json!({"class": class, "items": items}));
    let kits: [(i32, &[&str]); 4] =
        [(3, &["musket"]), (2, &["pistol"]), (3, &["musket", "sabre"]), (3, &[])];
    assert_eq!(
        kits.map(|(class, items)| armed(class, items).figure(0, "melee")),
        ["−1", "−1", "0", "0"]
    );
    assert_eq!(weapons(&armed(3, &["musket"]), 0)[1], "argad-butt() D6 −1 argad-length(0)");
}

#[test]
fn a_briskars_own_weapon_and_its_reminder_go_together() {
    for (profile, item, row, word, kept) in [
        ("major-abelii", "left-hand", "own-melee", "Galdikas", true),
        ("major-abelii", "dussack", "own-melee", "Galdikas", false),
        ("marten", "dussack", "own-shot", "musket", true),
        ("marten", "carbine", "own-shot", "musket", false),
    ] {
        let list = alone("briskars", json!({"profile": profile, "items": [item]}));
        let shown =
            [weapons(&list, 0).concat().contains(row), reminders(&list.face(0)).contains(word)];
        assert_eq!(shown, [kept; 2], "{profile} with {item}");
    }
}

#[test]
fn what_the_briskars_book_tells_of_a_card_is_known() {
    for profile in ["major-abelii", "birgus"] {
        let poisoner = alone("briskars", json!({"profile": profile, "items": ["vial-of-poison"]}));
        assert!(poisoner.sheet.findings.iter().all(|finding| finding.rule != "item.requires"));
    }
    let rotumah = alone("briskars", json!({"profile": "rotumah"}));
    assert!(reminders(&rotumah.face(0)).contains("1D10+1 HP and 5 armour boxes"));
}

#[test]
fn every_kharn_and_fang_is_a_carnivore() {
    let eats =
        |list: List| list.sheet.fighters[0].skills.iter().any(|own| own.skill == "carnivore");
    let profiles = GameId::find("kharn-ages").unwrap().catalog().cards(Kind::Profile);
    for card in
        profiles.filter(|card| card.faction.is_some_and(|own| own == "kharns" || own == "fangs"))
    {
        assert!(eats(alone("kharn-ages", json!({"profile": card.id}))), "{}", card.id);
    }
    assert!(eats(List::read(json!({"game": "kharn-ages", "faction": "fangs",
        "cards": [{"profile": "own-hound", "faction": "fangs", "cost": 9}], "fighters": [{"profile": "own-hound"}]}))));
}

#[test]
fn a_reminder_has_its_x_filled_in() {
    let of = |fighter| reminders(&alone("kharn-ages", fighter).face(0));
    assert!(
        of(json!({"profile": "nyx-3"}))
            .contains("le-sang-m-attire 2: Attacks bleeding enemies at +2 ")
    );
    assert!(of(json!({"profile": "archer-1"})).contains("Rolling a 1 for shooting is"));
    assert!(
        of(json!({"profile": "guerrier-albinos-3"}))
            .contains("needs 12 on T+1D10. It is itself proof")
    );
    let upgrades = json!([{"item": "monture-brutalite", "value": 2}]);
    let rider = of(json!({"profile": "paladin-2", "mount": "quagga-1", "upgrades": upgrades}));
    assert!(rider.contains("deal 2 more") && !rider.contains('X'), "{rider}");

    let profiles = GameId::find("kharn-ages").unwrap().catalog().cards(Kind::Profile);
    let has_x = |card: &&Card| {
        of(json!({"profile": card.id}))
            .split(|it: char| !it.is_alphabetic())
            .any(|word| word == "X")
    };
    assert_eq!(profiles.filter(has_x).map(|card| card.id).collect::<Vec<_>>(), [] as [Id; 0]);
}

#[test]
fn a_bites_bleeding_replaces_its_critical_damage() {
    let bite =
        GameId::find("kharn-ages").unwrap().catalog().get(Kind::Skill, "morsure".into()).unwrap();
    assert!(
        bite.reminder.get(Lang::En).contains("instead of")
            && bite.reminder.get(Lang::Fr).contains("au lieu")
    );
}

#[test]
fn the_starter_books_preset_lifts_the_cap_on_free_weapons() {
    let model = json!({"profile": "goulue-1", "items": ["couteau", "arc-court"]});
    let mut list =
        List::read(json!({"game": "kharn-ages", "faction": "fangs", "fighters": [model, model]}));
    assert!(list.errors().contains(&"item.free"));
    let mut presets = list.roster.game.presets().into_iter();
    list.roster.format =
        presets.find(|it| it.name.key == "kharn-ages-preset-starter-book").unwrap().format;
    assert!(!List::of(list.roster).errors().contains(&"item.free"));
}
