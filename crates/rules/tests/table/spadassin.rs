use crate::List;
use muster_rules::*;
use serde_json::{Value, json};

const NONE: [&str; 0] = [];

fn band(faction: &str, fighters: Value) -> List {
    List::read(json!({"game": "spadassin", "faction": faction, "fighters": fighters}))
}

fn of(faction: &str, profiles: &[&str]) -> List {
    let fighter = |profile| json!({"profile": format!("{faction}-{profile}")});
    band(faction, profiles.iter().map(fighter).collect())
}

/// A legal band of Adventurers, with these keys added to its chief, veteran and first swordsman.
fn adventurers(alignment: &str, extras: [Value; 3]) -> List {
    let profiles = ["fine-lame", "veteran", "spadassin", "spadassin"];
    let mut fighters = profiles.map(|name| json!({"profile": format!("aventuriers-{name}")}));
    for (fighter, extra) in fighters.iter_mut().zip(extras) {
        fighter.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    }
    let faction = "aventuriers";
    List::read(
        json!({"game": "spadassin", "faction": faction, "alignment": alignment, "fighters": fighters}),
    )
}

fn chief(alignment: &str, extra: Value) -> List {
    adventurers(alignment, [extra, json!({}), json!({})])
}

#[test]
fn the_catalogue_has_the_books_cards() {
    let catalog = GameId::find("spadassin").unwrap().catalog();
    let counts = [Kind::Faction, Kind::Profile, Kind::Skill, Kind::Flaw, Kind::Item];
    assert_eq!(counts.map(|kind| catalog.cards(kind).count()), [8, 24, 26, 5, 17]);
    assert_eq!(catalog.find(Kind::Skill, "Bagarreux").unwrap().id, "bagarreur");
    assert_eq!(of("nobles", &["noble"]).stat(0, "fate"), 1);
    assert_eq!(of("conspirateurs", &["noble"]).stat(0, "fate"), 0);
}

#[test]
fn a_band_keeps_to_its_budget_and_size() {
    let mut list = chief("good", json!({}));
    assert_eq!((list.sheet.total, list.errors()), (85, vec![]));
    list.roster.budget = Some(84);
    assert_eq!(List::of(list.roster).errors(), ["budget.over"]);
    assert_eq!(of("nobles", &["noble", "chevalier", "garde-du-corps"]).errors(), ["size"]);
    let six =
        ["chef", "bras-droit", "bras-droit", "second-couteau", "second-couteau", "second-couteau"];
    assert_eq!(of("coupe-jarrets", &six).errors(), ["size"]);
    let empty = of("nobles", &[]);
    assert_eq!(empty.sheet.findings.iter().find(|it| it.rule == "size").unwrap().excess, 4);
}

#[test]
fn only_musketeers_come_in_threes() {
    let three = ["brigadier", "mousquetaire", "mousquetaire", "mousquetaire", "valet"];
    let mut list = of("mousquetaires", &three);
    assert_eq!(list.errors(), NONE);
    list.roster.fighters[3].profile = Some("aventuriers-veteran".into());
    assert_eq!(List::of(list.roster).errors(), ["composition"]);
    let knights = ["noble", "chevalier", "chevalier", "chevalier", "garde-du-corps"];
    assert_eq!(of("nobles", &knights).errors(), ["composition", "limit"]);
}

#[test]
fn a_band_has_one_chief_who_leads_and_one_of_each_other_class() {
    let list = of("nobles", &["chevalier", "garde-du-corps", "noble", "garde-du-corps"]);
    assert_eq!((list.sheet.leader, list.errors()), (Some(2), vec![]));
    assert_eq!(list.edited(&Edit::Lead(Some("f1".into()))).errors(), ["composition"]);
    for lacking in [
        ["chevalier", "garde-du-corps", "garde-du-corps", "garde-du-corps"],
        ["noble", "garde-du-corps", "garde-du-corps", "garde-du-corps"],
    ] {
        assert_eq!(of("nobles", &lacking).errors(), ["composition"]);
    }
    let no_valet = ["brigadier", "mousquetaire", "mousquetaire", "mousquetaire"];
    assert_eq!(of("mousquetaires", &no_valet).errors(), ["composition"]);
}

#[test]
fn a_stranger_of_another_alignment_is_only_a_warning() {
    let with = |profile| adventurers("bad", [json!({}), json!({}), json!({"profile": profile})]);
    let valet = with("mousquetaires-valet");
    assert_eq!((valet.errors(), valet.rules(Severity::Warning)), (vec![], vec!["coherence"]));
    assert_eq!(with("gardes-du-cardinal-garde").sheet.findings, []);
    assert_eq!(with("nobles-garde-du-corps").sheet.findings, []);
}

#[test]
fn ones_own_design_costs_its_class_and_its_rolls() {
    let design = |class, stats| json!({"profile": null, "class": class, "stats": stats});
    let rolls = json!({"shoot": 5, "combat": 4, "nerve": 4});
    let list = adventurers("good", [json!({}), design("lieutenant", rolls.clone()), json!({})]);
    assert_eq!((list.sheet.fighters[1].cost, list.errors()), (30, vec![]));
    assert_eq!(["nerve", "wounds", "reputation"].map(|stat| list.stat(1, stat)), [4, 2, 1]);
    let hero = chief("good", design("hero", rolls));
    assert_eq!((hero.sheet.fighters[0].cost, hero.stat(0, "wounds")), (90, 3));
    assert_eq!(hero.errors(), ["composition"]);
    let impossible = json!({"shoot": 1, "combat": 4});
    assert_eq!(chief("good", design("chief", impossible)).errors(), ["design"]);
    let strong = json!({"shoot": 2, "combat": 3, "nerve": 6, "strength": 9});
    let strong = chief("good", design("chief", strong));
    assert_eq!((strong.sheet.fighters[0].cost, strong.stat(0, "strength")), (66, 3));
    assert_eq!(strong.rules(Severity::Warning), ["design"]);
}

#[test]
fn skills_are_counted_by_class_and_never_clash() {
    let skills = |ids: &[&str]| json!({"skills": ids});
    let full = adventurers("good", [skills(&["force", "agile"]), skills(&["force"]), skills(&[])]);
    assert_eq!((full.errors(), full.sheet.total, full.stat(0, "strength")), (vec![], 85, 3));
    for over in [
        [skills(&["force", "agile", "vieux"]), skills(&[]), skills(&[])],
        [skills(&[]), skills(&["force", "agile"]), skills(&[])],
        [skills(&[]), skills(&[]), skills(&["agile"])],
    ] {
        assert_eq!(adventurers("good", over).errors(), ["skill.count"]);
    }
    for clash in [["agile", "agile"], ["botte-parade", "botte-attaque"]] {
        assert_eq!(chief("good", skills(&clash)).errors(), ["skill.conflict"]);
    }
    assert_eq!(chief("good", skills(&["empoisonneur"])).errors(), ["skill.forbidden"]);
    assert_eq!(chief("rogue", skills(&["empoisonneur"])).errors(), NONE);
}

#[test]
fn a_band_has_one_special_object_and_a_bearer_who_can_use_it() {
    let items = |ids: &[&str]| json!({"items": ids});
    let two = adventurers("bad", [items(&["relique"]), items(&["trahison"]), items(&["rapiere"])]);
    assert_eq!(two.errors(), ["item.limit"]);
    for (item, skill, cost) in [("poison-2", "empoisonneur", 60), ("grenade", "artificier", 40)] {
        assert_eq!(chief("bad", items(&[item])).errors(), ["item.requires"]);
        let able = chief("bad", json!({"items": [item], "skills": [skill]}));
        assert_eq!((able.errors(), able.sheet.fighters[0].cost), (vec![], cost));
    }
}

#[test]
fn an_infirmity_worsens_one_value() {
    let tare =
        |on, value| chief("good", json!({"flaws": [{"flaw": "tare", "on": on, "value": value}]}));
    assert_eq!(tare("combat", 2).figure(0, "combat"), "5+");
    assert_eq!(tare("shoot", 3).stat(0, "shoot"), 6);
    assert_eq!(tare("strength", 1).stat(0, "strength"), 2);
    assert_eq!(tare("attacks", 3).stat(0, "attacks"), 1);
    assert_eq!(tare("combat", 4).errors(), ["flaw"]);
    assert_eq!(chief("good", json!({"flaws": ["tare"]})).rules(Severity::Warning), ["flaw"]);
    assert_eq!(chief("good", json!({"flaws": ["couard", "couard"]})).errors(), ["flaw"]);
}

#[test]
fn a_bad_bands_men_are_lawless() {
    let traits = |alignment| {
        let reminders = chief(alignment, json!({})).face(1).reminders;
        reminders.into_iter().map(|reminder| reminder.name).collect::<Vec<_>>()
    };
    assert_eq!((traits("bad"), traits("good")), (vec!["lawless".to_owned()], vec![]));
}

#[test]
fn what_a_campaign_gave_shows_and_breaks_no_rule() {
    let earned = json!({"class": "hero", "xp": 42, "stats": {"combat": 2, "strength": 5},
        "skills": ["artificier", "agile"], "items": ["relique"]});
    let heir = json!({"leader": true, "items": ["grenade"], "earned": earned});
    let list = adventurers("good", [json!({"profile": "aventuriers-veteran"}), json!({}), heir]);
    assert_eq!((list.errors(), list.sheet.leader), (vec![], Some(2)));
    assert_eq!((list.sheet.fighters[2].cost, list.figure(2, "combat")), (10, "2+".into()));
    let face = list.face(2);
    assert_eq!(face.descriptors, ["hero", "spadassin-experience(42)"]);
    assert_eq!(face.reminders.len(), 4);
}

#[test]
fn the_card_works_out_saves_and_wounds() {
    let list = chief("good", json!({"items": ["casque", "cuirasse", "pistolet"]}));
    let figures =
        ["save", "wound_3", "wound_4", "wound_5", "pierce"].map(|key| list.figure(0, key));
    assert_eq!(figures, ["3+", "4+", "5+", "6+", "0"]);
    assert_eq!(list.figure(1, "save"), "–");
    let tracks = list.face(0).tracks.into_iter().map(|track| (track.key, track.boxes.unwrap()));
    let expected = [("wounds", 3), ("reputation", 1), ("fate", 1), ("loaded:pistolet", 1)];
    assert!(tracks.eq(expected.map(|(key, boxes)| (key.to_owned(), boxes))));
    let table = list.roster.game.tables(&crate::Keys).remove(0).rows;
    let row = |at: usize| table[at].iter().flatten().cloned().collect::<Vec<_>>().join(" ");
    assert_eq!(row(1), "2 3+ 4+ 5+ 6+ 6+ 6+ 6+ 6+ – +1");
    assert_eq!(row(8), "9 2+ 2+ 2+ 2+ 2+ 2+ 2+ 3+ 4+ −6");
}

#[test]
fn the_builder_notes_where_a_profile_comes_from() {
    let list = of("nobles", &["noble"]);
    let list = list.edited(&list.offer(Subject::Recruits, "mousquetaires-valet").edit);
    let list = list.edited(&list.offer(Subject::Warband, "bad").edit);
    let from = |list: &List| list.roster.fighters.iter().map(|it| it.from).collect::<Vec<_>>();
    assert_eq!(from(&list), [None, Some("mousquetaires".into())]);
    let list = list.edited(&Edit::Faction("mousquetaires".into()));
    assert_eq!((from(&list), list.roster.alignment), (vec![Some("nobles".into()), None], None));
    assert_eq!(menu(list.evaluated(), Subject::Warband), []);
}
