use crate::*;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, write::DeflateEncoder};
use muster_rules::{Slot, Voice, sample};
use serde_json::{Value, json};
use std::io::Write;

pub fn code_of(document: impl AsRef<[u8]>) -> String {
    let mut stream = DeflateEncoder::new(Vec::new(), Compression::fast());
    stream.write_all(document.as_ref()).unwrap();
    format!("KA1:{}", BASE64_URL_SAFE_NO_PAD.encode(stream.finish().unwrap()))
}

pub fn document() -> Value {
    json!({"schemaVersion": "1", "catalogVersion": "0.5.6", "name": "Éclaireurs", "format": "escarmouche",
    "snapshot": {"totalCost": 1, "entries": []},
    "fersDeLance": [{"id": "fdl1", "factionId": "kharns", "leaderInstanceId": "b", "members": [
        {"instanceId": "a", "profileId": "kharns-guerrier-1", "note": "Red",
         "addedEquipmentIds": ["arbalete", "dose-de-poison"], "addedEquipmentCounts": {"dose-de-poison": 3},
         "munitions": {"arbalete": {"simple": 1}}},
        {"instanceId": "b", "profileId": "kharns-paladin-2", "mountOptionIds": {"opt-brutalite": 2, "opt-stable": 1},
         "mount": {"mountId": "quagga-2", "addedEquipmentIds": ["eq-caparacon"],
                   "equipmentUpgrades": {"eq-caparacon": ["caparacon-pointes"]}}}]}]})
}

fn changed(pointer: &str, key: &str, value: Value) -> String {
    let mut document = document();
    document.pointer_mut(pointer).unwrap()[key] = value;
    code_of(document.to_string())
}

fn write(list: &ReadList) -> (String, Vec<String>) {
    let written =
        list::write_ka1(&list.catalog, &list.roster, "id", "2026-01-01T00:00:00.000Z").unwrap();
    let words = Words::of_catalog(Lang::En, &list.catalog);
    (written.code, written.left_out.iter().map(|what| words.say(what)).collect())
}

#[test]
fn a_code_gives_its_fighters_and_all_that_they_bought() {
    let list = read(code_of(document().to_string()));
    let [soldier, rider] = &list.roster.fighters[..] else { panic!() };
    assert_eq!((list.roster.budget, soldier.leader, rider.leader), (Some(300), false, true));
    assert_eq!((soldier.items.len(), &*soldier.notes), (4, "Red"));
    let pack = soldier.ammunition[0];
    assert!(pack.item.starts_with("carreaux") && pack.value == Some(15), "{pack:?}");
    let values: Vec<_> =
        rider.upgrades.iter().map(|pick| (pick.on.is_some(), pick.value)).collect();
    assert_eq!(values, [(true, None), (false, Some(2)), (false, None)]);
    assert_eq!(meaning(&read(write(&list).0)), meaning(&list));
}

#[test]
fn a_code_is_read_as_messages_carry_it() {
    let code = code_of(document().to_string());
    let carried = [
        format!("Voici mon code KA1 : {code} merci d'avance !"),
        format!("  {}\n{}==\n", &code[..50], &code[50..]),
        code[4..].to_owned(),
        code.replace('-', "+").replace('_', "/"),
        code.replace('_', "\\_"),
        document().to_string(),
    ];
    for message in carried {
        assert_eq!(read(message).roster, read(&code).roster);
    }
}

#[test]
fn a_code_that_cannot_be_read_says_why() {
    let code = code_of(document().to_string());
    let member = "/fersDeLance/0/members/0";
    let faults: [(String, &[&str]); 9] = [
        (code[..code.len() - 20].into(), &["cut off"]),
        (code[4..code.len() - 20].into(), &["cut off"]),
        (changed("", "format", json!("siège")), &["escarmouche or bataille"]),
        (changed("", "schemaVersion", json!("2")), &["version “2”"]),
        (changed("", "fersDeLance", json!([])), &["no Spearhead"]),
        (changed(member, "grimoireId", Value::Null), &["members no. 1, grimoireId", "null"]),
        (
            changed(member, "profileId", json!("kharns-guerier-1")),
            &["fighter 1", "“kharns-guerrier-1”?"],
        ),
        (
            changed(member, "addedEquipmentCounts", json!({"arbalete": 2_000_000_000})),
            &["between 1 and"],
        ),
        (changed(member, "instanceId", json!("b")), &["fighter 2", "already has the id"]),
    ];
    for (code, says) in faults {
        assert_says(&refusal(code), says);
    }
    assert_says(&warnings(&read(changed("", "catalogVersion", json!("0.6"))))[0], &["0.6"]);
    let astray = read(changed(member, "bodyguardOfInstanceId", json!("gone")));
    let findings = evaluate(&astray.catalog, &astray.roster).findings;
    assert!(
        findings.iter().any(|finding| finding.rule.starts_with("bond"))
            && astray.warnings.len() == 1
    );
}

#[test]
fn random_lists_come_back_whole_or_say_what_was_left_out() {
    let sorted = |list: &ReadList| {
        let mut roster = Roster { leader_proposed: false, priced: None, ..meaning(list) };
        for (fighter, slot) in
            (0..roster.fighters.len()).flat_map(|at| Slot::ALL.map(|slot| (at, slot)))
        {
            roster.fighters[fighter].picks_mut(slot).sort_by_key(|pick| (pick.item, pick.on));
        }
        roster
    };
    for seed in 0..30 {
        let list = listed(sample::wild(game("kharn-ages"), seed, 5));
        let (code, left_out) = write(&list);
        assert_eq!(
            sorted(&read(code)) == sorted(&list),
            left_out.is_empty(),
            "{seed} {left_out:?}"
        );
    }
}

#[test]
fn what_the_fan_builder_lacks_is_named() {
    let list = read(
        r#"{"game": "kharn-ages", "faction": "Khârns", "budget": 300, "notes": "Saturday",
        "fighters": [{"profile": "Guerrier I", "name": "Tom", "items": ["Dague", "Dague", "Fourche"]}],
        "cards": [{"item": "Fourche", "cost": 4}]}"#,
    );
    let (code, left_out) = write(&list);
    assert_says(&left_out.join("; "), &["Tom", "Fourche", "a copy of", "notes"]);
    assert_eq!(read(code).roster.fighters[0].items.len(), 1);
}

#[test]
fn a_newer_catalogues_cards_come_in_blank() {
    let mut document = document();
    let member = &mut document["fersDeLance"][0]["members"][0];
    member["addedEquipmentIds"].as_array_mut().unwrap().push(json!("corne-de-brume"));
    assert_says(&refusal(code_of(document.to_string())), &["fighter 1", "corne-de-brume"]);
    document["catalogVersion"] = json!("0.10.0");
    document["pointsLimit"] = json!(900);
    let list = read(code_of(document.to_string()));
    assert_says(&warnings(&list)[1], &["corne-de-brume", "0.10.0"]);
    assert_eq!(total(&list), total(&read(code_of(self::document().to_string()))));
    assert!(
        list.roster.fighters[0].items.len() == 5 && !evaluate(&list.catalog, &list.roster).exact
    );

    let member = json!({"instanceId": "b", "profileId": "kharns-paladin-2", "addedEquipmentIds": ["corne-de-brume"]});
    document["fersDeLance"][0]["members"] = json!([member]);
    let list = read(code_of(document.to_string()));
    assert_eq!(evaluate(&list.catalog, &list.roster).verdict(), muster_rules::Verdict::Unsure);
}

#[test]
fn several_codes_are_read_in_their_order() {
    let ours = read("Anguilles\nSundars 300\nMaruti");
    let theirs = code_of(document().to_string());
    let text = format!("KA1 : {theirs}\net {}, puis {theirs}", forms(&ours)[1]);
    assert_eq!(read(&text).roster.name, "Éclaireurs");
    let codes = list::several_codes(text.as_bytes());
    let names: Vec<_> = codes.iter().map(|code| read(code).roster.name).collect();
    assert_eq!(names, ["Éclaireurs", "Anguilles", "Éclaireurs"]);
    assert!(list::several_codes(theirs.as_bytes()).is_empty());
}
