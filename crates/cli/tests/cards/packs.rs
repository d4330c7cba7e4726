use crate::*;
use muster_rules::Verdict;

fn pack(cards: Value) -> String {
    json!({"muster": 1, "game": "briskars", "name": "Club", "cards": cards}).to_string()
}

fn club() -> String {
    pack(json!([
        {"profile": "Œil-d’Écume", "faction": "SUNDARS", "cost": 41, "limit": 2, "groups": ["Vieux loups"]},
        {"group": "Vieux loups", "name": "Vieux loups"},
    ]))
}

fn rules_found(player: &Player, list: &str) -> Vec<String> {
    let sheet = player.app.library_area().warband(list).unwrap().sheet;
    sheet.findings.iter().map(|finding| finding.rule.to_string()).collect()
}

#[test]
fn a_list_keeps_the_fighters_of_a_pack_that_goes_and_is_whole_when_it_returns() {
    let player = Player::new();
    player.import("briskars", club()).unwrap();
    let id = player.list(&["Major Abelii", "oeil d'ecume"]);
    let whole = player.app.library_area().warband(&id).unwrap();

    let report = player.call("change_catalog", json!(["briskars", {"remove": {"pack": "Club"}}]));
    assert_eq!(report["lists"][0]["lost"], json!(["Œil-d’Écume"]));
    let flagged = player.app.library_area().warband(&id).unwrap();
    assert_eq!((&flagged.roster, flagged.sheet.total), (&whole.roster, whole.sheet.total));
    assert!(rules_found(&player, &id).contains(&"card.missing".into()));
    // It stays so through further edits.
    player.call("rename_warband", json!([id, "Morays"]));
    assert_eq!(player.app.library_area().warband(&id).unwrap().sheet.total, whole.sheet.total);

    player.import("briskars", club()).unwrap();
    assert_eq!(player.app.library_area().warband(&id).unwrap().sheet, whole.sheet);
    for on in [false, true] {
        player.call("change_catalog", json!(["briskars", {"switch": {"pack": "Club", "on": on}}]));
        assert_eq!(rules_found(&player, &id).contains(&"card.missing".into()), !on);
    }
}

#[test]
fn a_dearer_card_shows_in_the_preview_then_in_the_list_and_not_in_a_campaign() {
    let player = Player::new();
    let id = player.call("create_example", json!(["briskars"]));
    let id = id.as_str().unwrap();
    let was = player.app.library_area().warband(id).unwrap().sheet.total;
    let roster = player.call("warband_file", json!([id, "json"]));
    std::fs::write(player.home.path().join("eels.json"), roster.as_str().unwrap()).unwrap();
    player.muster(&["campaign", "new", "Winter", "--game", "briskars", "--purse", "400"]);
    assert_eq!(player.muster(&["campaign", "join", "Winter", "eels.json"]).0, 0);

    let cost = player.card("briskars", Kind::Profile, "Tulipe").cost.unwrap();
    let dearer = pack(json!([{"profile": "Tulipe", "cost": cost + 20}]));
    let preview = player.preview("briskars", &dearer).unwrap();
    assert_eq!(changes(&preview), [format!("Tulipe: Cost: {cost} → {}", cost + 20)]);
    let list = &preview.lists[0];
    assert_eq!((list.was, list.now), (was, was + 20));
    assert_eq!((list.before, list.after), (Verdict::Legal, Verdict::Illegal));
    assert_eq!(
        player.app.library_area().warband(id).unwrap().sheet.total,
        was,
        "a preview changes nothing"
    );

    player.import("briskars", &dearer).unwrap();
    let drift = player.call("open_warband", json!([id, null]))["drift"].to_string();
    assert_says(&drift, &format!("was {was} and legal, now {} and illegal", was + 20));
    assert_says(&drift, &format!("Tulipe went from {cost} to {}", cost + 20));
    let shown = player.muster(&["campaign", "show", "Winter", "--json"]).1;
    let shown: Value = serde_json::from_str(&shown).unwrap();
    assert_eq!(shown["warbands"][0]["purse"], 400 - was);
}

#[test]
fn exported_edits_and_lists_stand_alone_on_a_friends_computer() {
    let player = Player::new();
    player.import("briskars", club()).unwrap();
    player.enter("briskars", "profile", Some("oeil-d-ecume"), json!({"stats.mind": 4}));
    player.enter("briskars", "profile", Some("augure"), json!({"ways": [], "cost": null}));
    let list = player.list(&["Major Abelii", "oeil-d-ecume"]);

    let friend = Player::new();
    let roster = player.call("warband_file", json!([list, "json"]));
    let read = friend.app.sharing_area().read_list(roster.as_str().unwrap().as_bytes()).unwrap();
    assert_eq!(
        read.value.sheet.total,
        player.app.library_area().warband(&list).unwrap().sheet.total
    );

    let file = player.app.card_area().edits_as_pack(game("briskars"), "Mine".into()).unwrap();
    assert!(friend.import("briskars", file.bytes).unwrap().warnings.is_empty());
    assert_eq!(friend.cards("briskars"), player.cards("briskars"));
}

#[test]
fn edits_stay_above_packs_and_wait_for_one_that_is_off() {
    let player = Player::new();
    player.enter("briskars", "profile", Some("augure"), json!({"cost": 60}));
    let report =
        player.import("briskars", pack(json!([{"profile": "Augure", "cost": 70}]))).unwrap();
    assert_says(&report.warnings[0], "your own values stay above");
    assert_eq!(player.card("briskars", Kind::Profile, "augure").cost, Some(60));

    assert_says(&player.import("briskars", club()).unwrap().warnings[0], "takes the place");
    player.enter("briskars", "profile", Some("oeil-d-ecume"), json!({"cost": 50}));
    for on in [false, true] {
        player.call("change_catalog", json!(["briskars", {"switch": {"pack": "Club", "on": on}}]));
        assert_eq!(player.call("pack_shelf", json!(["briskars"]))["waiting"], usize::from(!on));
    }
    assert_eq!(player.card("briskars", Kind::Profile, "oeil-d-ecume").cost, Some(50));
}

#[test]
fn an_edit_that_waits_for_a_pack_takes_no_other_with_it() {
    let player = Player::new();
    player.import("briskars", club()).unwrap();
    player.enter("briskars", "profile", Some("tulipe"), json!({"groups": ["vieux-loups"]}));
    player.enter("briskars", "profile", Some("augure"), json!({"cost": 60}));
    player.enter("briskars", "faction", None, json!({"name": "Wreckers"}));
    player.enter("briskars", "profile", Some("augure"), json!({"faction": "wreckers"}));
    player.call("change_catalog", json!(["briskars", {"switch": {"pack": "Club", "on": false}}]));
    let augure = player.card("briskars", Kind::Profile, "augure");
    assert_eq!((augure.cost, augure.faction), (Some(60), Some("wreckers".into())));
}

#[test]
fn a_bad_pack_is_named_and_changes_nothing() {
    let player = Player::new();
    let sound = json!({"profile": "Tulipe", "cost": 1});
    for (card, words) in [
        (json!({"profile": "Augure", "cost": -1}), "card “Augure”, cost: -1 is not between"),
        (json!({"profile": "Augur", "limit": 1}), "Did you mean “Augure”?"),
        (json!({"profile": "Augure", "faction": "Sundar"}), "Did you mean “Sundars”?"),
        (json!({"profile": "Augure", "name": "a".repeat(201)}), "longer than 200"),
    ] {
        assert_says(&player.import("briskars", pack(json!([sound, card]))).unwrap_err(), words);
    }
    let many = pack(vec![sound; 3001].into());
    assert_says(&player.import("briskars", many).unwrap_err(), "at most 3000");
    let fenced = format!("```json\n{}\n```", club());
    assert_says(&player.import("briskars", fenced).unwrap_err(), "curly bracket");
    let newer = r#"{"muster": 3, "cards": []}"#;
    assert_says(&player.import("briskars", newer).unwrap_err(), "newer Muster");
    assert!(!player.app.catalog(game("briskars"), &[]).unwrap().has_overrides());
}
