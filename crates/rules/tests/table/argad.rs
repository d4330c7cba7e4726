use crate::List;
use muster_rules::*;
use serde_json::{Value, json};

fn crew(budget: Option<i32>, fighters: Value) -> List {
    List::read(json!({"game": "argad", "budget": budget, "fighters": fighters}))
}

fn one(character: Value) -> List {
    crew(None, json!([character]))
}

#[test]
fn movement_is_the_gait_then_the_breastplate_then_the_heaviest_load() {
    for (character, movement) in [
        (json!({}), 20),
        (json!({"gait": "hampered", "load": "heavy"}), 12),
        (json!({"items": ["breastplate"], "load": "heavy"}), 12),
        (json!({"items": ["breastplate"], "gait": "slow"}), 12),
        (json!({"items": ["swivel-gun"], "load": "heavy"}), 12),
        (json!({"items": ["swivel-gun", "breastplate"], "gait": "slow", "load": "very heavy"}), 4),
    ] {
        assert_eq!(one(character.clone()).stat(0, "movement"), movement, "{character}");
    }
}

#[test]
fn a_crew_has_classes_one_captain_and_a_head_count() {
    let captain = json!({"class": 5, "leader": true});
    let full = crew(Some(10), json!([captain, {"class": 3, "count": 9, "items": ["musket"]}]));
    assert_eq!((full.sheet.total, full.sheet.leader, full.errors()), (10, Some(0), vec![]));
    assert_eq!(crew(Some(10), json!([captain, {"class": 3, "count": 10}])).errors(), ["size"]);
    assert_eq!(crew(None, json!([captain, {"class": 3, "count": 61}])).errors(), ["size"]);
    for class in [json!(0), json!(6), json!("chief"), Value::Null] {
        assert_eq!(crew(None, json!([captain, {"class": class}])).errors(), ["class"]);
    }
    let pair = json!([{"class": 5, "leader": true, "count": 2}]);
    for fighters in [json!([{"class": 3}]), json!([captain, captain]), pair] {
        assert_eq!(crew(None, fighters).errors(), ["leader"]);
    }
}

#[test]
fn the_card_works_out_shooting_by_class() {
    let rolls = |class, firearm| {
        let face = one(json!({"class": class, "items": [firearm]})).face(0);
        face.weapons.rows[0][1].clone().unwrap().replace("argad-band", "")
    };
    assert_eq!(rolls(3, "musket"), "(5+ 20 ), (6 40 ), (7 60 *)");
    assert_eq!(rolls(2, "musket"), "(6 20 ), (7 40 )");
    assert_eq!(rolls(1, "blunderbuss"), "(6 10 ), (7 20 *)");
}

#[test]
fn class_two_and_an_improvised_weapon_do_not_add() {
    let melee = |class, weapon| one(json!({"class": class, "items": [weapon]})).figure(0, "melee");
    let all = [
        (3, "sabre"),
        (3, "club"),
        (2, "sabre"),
        (2, "club"),
        (3, "heavy-tool"),
        (2, "heavy-tool"),
    ];
    assert_eq!(all.map(|(class, weapon)| melee(class, weapon)), ["0", "−1", "−1", "−1", "0", "0"]);
}

#[test]
fn alike_hands_join_one_card() {
    let recruit =
        |list: List| list.edited(&list.offer(Subject::Recruits, "argad-hand(argad-class(3))").edit);
    let pair = recruit(recruit(crew(None, json!([]))));
    assert_eq!((pair.roster.fighters.len(), pair.sheet.total), (1, 2));
    assert_eq!(pair.face(0).tracks[0].boxes, Some(2));
    let armed = recruit(pair.edited(&pair.offer(Subject::Fighter(0), "sabre").edit));
    assert_eq!((armed.roster.fighters.len(), armed.sheet.total), (2, 3));
    let step = |list: &List, label| list.edited(&list.offer(Subject::Fighter(0), label).edit);
    let six = step(&step(&armed, "argad-more(5)"), "argad-more(-1)");
    assert_eq!(six.roster.fighters[0].count, Some(6));
}

#[test]
fn one_way_of_swimming_replaces_another() {
    let pick = |list: List, label| list.edited(&list.offer(Subject::Fighter(0), label).edit);
    let list = pick(pick(one(json!({"class": 3})), "good-swimmer"), "average-swimmer");
    assert_eq!(list.figure(0, "swimming"), "1D6");
    assert_eq!(pick(list, "argad-no-swimmer()").roster.fighters[0].skills, []);
}
