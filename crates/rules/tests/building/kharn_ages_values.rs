//! The values that are worked out from a Khârn-Âges list, and what its cards show.

use super::*;

fn temerity(list: &List) -> Vec<i32> {
    (0..list.roster.fighters.len()).map(|at| list.stat(at, "temerity")).collect()
}

fn alone(faction: &str, model: Value) -> List {
    spearhead(faction, json!([model]))
}

#[test]
fn herds_count_their_heads() {
    assert_eq!(
        temerity(&spearhead(
            "gouns",
            json!(["dogon-1", "dogon-1", "artisane-dogon-1", "guerrier-mongo-1"])
        )),
        [3, 3, 4, 1]
    );
    let mongos = json!(["guerrier-mongo-3", "eclaireur-mongo-1", "mongo-sombre-3"]);
    assert_eq!(temerity(&spearhead("gouns", mongos)), [4, 3, 4 + 3]);
    assert_eq!(temerity(&spearhead("gouns", Value::from(vec!["guerrier-mongo-2"; 4]))), [4; 4]);
}

#[test]
fn the_order_shares_its_best_printed_values() {
    let list =
        spearhead("kharns", json!(["frere-de-l-ordre-2", "fidele-de-l-ordre-1", "balthus-3"]));
    assert_eq!((temerity(&list), list.stat(1, "intellect")), (vec![4, 4, 5], 5));
    let face = list.face(1);
    let figure = face.characteristics.iter().find(|figure| figure.key == "intellect").unwrap();
    assert_eq!(
        (&figure.changes[..], list.figure(1, "aura")),
        (&["stat-moved(4 5 ordre-du-sang-et-acier)".to_owned()][..], "5".into())
    );
}

#[test]
fn the_elder_commands_a_third_of_the_level_ones() {
    let overlord = |dogons| {
        let models: Vec<_> =
            ["vieillard-shaman-3"].into_iter().chain(vec!["dogon-1"; dogons]).collect();
        spearhead("gouns", json!(models)).skill(0, "seigneur-de-guerre")
    };
    assert_eq!([2, 3, 5].map(overlord), [0, 1, 1].map(|value| Some(Some(value))));
}

#[test]
fn cards_and_items_add_skills_or_raise_them() {
    let apprentice =
        alone("fangs", json!({"profile": "goulue-2", "upgrades": ["apprentie-de-nyx"]}));
    assert_eq!(
        (apprentice.stat(0, "intellect"), apprentice.skill(0, "osteomancie")),
        (5, Some(None))
    );
    let brutality = |profile: &str| {
        alone("tembos", json!({"profile": profile, "items": ["khepesh"]})).skill(0, "brutalite")
    };
    assert_eq!(
        [brutality("novice-1"), brutality("guerrier-veteran-3")],
        [Some(Some(1)), Some(Some(3))]
    );
    let symbiosis = spearhead(
        "tembos",
        json!([{"profile": "nephtys-3", "upgrades": ["symbiose-universelle"]}, "guerriere-1", "novice-1"]),
    );
    assert_eq!(
        [0, 1, 2].map(|at| symbiosis.skill(at, "moringa")),
        [5, 4, 3].map(|value| Some(Some(value)))
    );
    assert_eq!(alone("fangs", json!("xayin-2")).skill(0, "riposte"), Some(None));
    assert_eq!(
        alone("fangs", json!({"profile": "xayin-2", "dropped": ["faucille-d-os"]}))
            .skill(0, "riposte"),
        None
    );
    assert_eq!(alone("affranchis", json!("larbin-1")).skill(0, "furtivite"), Some(None));
}

#[test]
fn some_skills_hang_on_the_company() {
    let bond = json!({"profile": "dogon-1", "upgrades": ["lien-de-la-terre"]});
    let heroic = |third: &str| {
        spearhead("gouns", json!(["pere-de-famille-2", bond, "dogon-1", third]))
            .skill(2, "heroique")
    };
    assert_eq!([heroic("alaric-1"), heroic("shaman-1")], [Some(None), None]);
    let mathys = json!({"profile": "mathys-3", "upgrades": ["atouts-de-mathys"]});
    assert_eq!(
        spearhead("guilde-noire", json!([mathys, "gakere-2"])).skill(0, "harcelement"),
        Some(None)
    );
    let led_by_another = spearhead("guilde-noire", json!(["gakere-2", mathys]));
    assert_eq!([0, 1].map(|at| led_by_another.skill(at, "harcelement")), [Some(None), None]);
    assert_eq!(
        spearhead("kharns", json!(["syrga-3", "prince-3"])).skill(0, "embuscade"),
        Some(None)
    );
    assert_eq!(alone("kharns", json!("syrga-3")).skill(0, "embuscade"), None);
}

#[test]
fn a_suit_replaces_printed_armour_and_may_slow_its_wearer() {
    let wearing = |profile: &str, items: &[&str]| {
        alone("kharns", json!({"profile": profile, "items": items}))
    };
    assert_eq!(wearing("garde-2", &[]).figure(0, "armour"), "−1/7/−3");
    assert_eq!(wearing("garde-2", &["armure-de-cuir"]).figure(0, "armour"), "0/6/−1");
    let combat = "armure-de-combat-kharne";
    assert_eq!(wearing("archer-1", &[combat]).figure(0, "armour"), "−1/7/−3");
    assert_eq!(wearing("garde-2", &[combat]).figure(0, "armour"), "−1/5/−3");
    assert_eq!(wearing("garde-2", &["cerveliere", combat]).figure(0, "armour"), "−1/3/−3");
    assert_eq!(
        ["archer-1", "garde-2"]
            .map(|profile| wearing(profile, &["armure-de-plate"]).stat(0, "velocity")),
        [3, 4]
    );
    assert_eq!(wearing("archer-1", &["armure-de-plate", "claymore"]).stat(0, "velocity"), 1);
}

#[test]
fn a_mount_adds_to_its_rider_and_has_a_card_of_its_own() {
    let options = json!([{"item": "monture-sacrifice", "value": 2}, "monture-empathie"]);
    let list = alone(
        "kherops",
        json!({"profile": "ogodei-3", "mount": "koelod-3", "items": ["caparacon"], "upgrades": options}),
    );
    assert_eq!(
        ["power", "corpulence", "hp", "stature"].map(|stat| list.stat(0, stat)),
        [7, 7, 34, 5]
    );
    assert_eq!(list.figure(0, "reach"), "+1");
    let names = |face: &Face| {
        face.reminders.iter().map(|reminder| reminder.name.clone()).collect::<Vec<_>>()
    };
    let face = list.face(0);
    let mount = face.mount.as_ref().unwrap();
    assert_eq!(
        names(mount),
        [
            "koelod-3",
            "charge-brutale 3",
            "peau-dure",
            "stable",
            "sacrifice 2",
            "empathie",
            "caparacon"
        ]
    );
    assert_eq!(
        mount.tracks.iter().map(|track| track.boxes).collect::<Vec<_>>(),
        [Some(22), Some(8)]
    );
    let has = |name: &str| names(&face).contains(&name.to_owned());
    assert_eq!(
        ["charge-brutale 3", "empathie", "sacrifice 2", "caparacon"].map(has),
        [true, true, false, false]
    );
    let lent = alone("gouns", json!({"profile": "alaric-1", "mount": "mochere-1"})).face(0);
    assert_eq!(names(&lent.mount.unwrap()), ["mochere-1", "endurance"]);
}

#[test]
fn the_card_has_boxes_for_dice_shields_and_arrows() {
    let list = alone(
        "kherops",
        json!({
            "profile": "porte-banniere-2", "items": ["barbute", "arc", "ecu"], "upgrades": ["banniere-kheropse"],
            "ammunition": [{"item": "fleches-perce-armure", "on": "arc", "value": 15}],
        }),
    );
    let boxes: Vec<_> =
        list.face(0).tracks.iter().map(|track| (track.kind, track.boxes.unwrap())).collect();
    use TrackKind::*;
    assert_eq!(
        boxes,
        [(Health, 30), (Actions, 8), (Mastery, 3), (Armour, 5), (Ammunition, 12), (Ammunition, 4)]
    );
    let dice = alone("fangs", json!({"profile": "meneuse-2", "items": ["barbute"]}))
        .face(0)
        .tracks
        .remove(2);
    assert_eq!(dice.captions, ["defence · esoteric"; 2]);
}

#[test]
fn the_card_says_what_can_be_held_at_once() {
    let in_hand = |faction, profile: &str, items: &[&str]| {
        let mut reminders = alone(faction, json!({"profile": profile, "items": items}))
            .face(0)
            .reminders
            .into_iter();
        reminders
            .find(|reminder| reminder.name == "kharn-ages-in-hand()")
            .map(|reminder| reminder.text)
    };
    assert_eq!(in_hand("kharns", "paladin-2", &[]), None);
    assert_eq!(
        in_hand("kharns", "paladin-2", &["arc"]).unwrap(),
        "kharn-ages-in-hand-ways(masse-a-ailettes + ecu, arc)"
    );
    assert_eq!(in_hand("gouns", "guerrier-albinos-3", &["madrier", "ecu"]), None);
}

#[test]
fn a_reminder_for_the_recruiter_stays_off_the_card() {
    let first = |profile| alone("fangs", json!(profile)).face(0).reminders[0].card.kind;
    assert_eq!([first("goulue-1"), first("larbin-1")], [Kind::Skill, Kind::Profile]);
}

#[test]
fn a_typo_is_unknown_and_a_figure_that_a_card_lacks_is_not() {
    let hp = alone("tembos", json!("patriarche-3")).face(0).tracks.remove(0);
    assert_eq!((hp.boxes, hp.missing.unwrap().field), (None, "stats.hp"));
    let pack = spearhead("fangs", json!(["goulue-2", {"profile": "likan-2", "master": "f1"}]));
    assert_eq!(pack.figure(1, "power"), "–");
    let summary = pack.roster.game.summary(pack.evaluated(), &Keys);
    assert_eq!(
        summary.into_iter().filter_map(|figure| figure.value).collect::<Vec<_>>(),
        ["2", "4"]
    );
}
