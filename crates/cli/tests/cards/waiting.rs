//! A card that leans on another.

use crate::*;

fn club(player: &Player) {
    let cards = json!([
        {"profile": "Lookout", "faction": "Sundars", "cost": 41},
        {"item": "Gaff", "category": "melee", "cost": 7},
    ]);
    player.import("briskars", json!({"name": "Club", "cards": cards}).to_string()).unwrap();
}

fn change(player: &Player, change: Value) -> Value {
    player.call("change_catalog", json!(["briskars", change]))
}

fn switch(player: &Player, on: bool) -> Value {
    change(player, json!({"switch": {"pack": "Club", "on": on}}))
}

fn discount(item: &str) -> Value {
    json!({"effect": {"price": {"on": {"cards": [item]}, "add": -3}}})
}

fn waiting(player: &Player) -> Value {
    player.call("card_details", json!(["briskars", "profile", "augure"]))["waiting"].take()
}

fn augure(player: &Player) -> Card {
    player.card("briskars", Kind::Profile, "augure")
}

#[test]
fn only_the_rule_that_names_a_deleted_item_waits() {
    let player = Player::new();
    player.enter("briskars", "item", None, json!({"name": "Gaff", "cost": 7}));
    let values = json!({"stats.mind": 5, "rules": [discount("gaff"), discount("dussack")]});
    player.enter("briskars", "profile", Some("augure"), values);
    let list = player.list(&["Augure"]);
    let report = change(&player, json!({"revert": {"kind": "item", "id": "gaff"}}));
    assert_says(&report["warnings"].to_string(), "Augure: what names Gaff waits");

    assert_eq!((augure(&player).stats.get("mind"), augure(&player).rules.len()), (Some(5), 1));
    assert_says(&waiting(&player)[0]["reason"].to_string(), "no longer in the catalogue");
    let findings = player.call("open_warband", json!([list, null]))["findings"].to_string();
    assert_says(&findings, "Part of the card of Augure does not apply");
    player.enter("briskars", "profile", Some("augure"), json!({"cost": 70}));
    let friend = Player::new();
    let pack = player.app.card_area().edits_as_pack(game("briskars"), "Mine".into()).unwrap();
    friend.import("briskars", pack.bytes).unwrap();
    assert_eq!((augure(&friend).cost, augure(&friend)), (Some(70), augure(&player)));

    player.call("forget_waiting", json!(["briskars", {"kind": "profile", "id": "augure"}]));
    assert_eq!((waiting(&player), augure(&player).rules.len()), (json!([]), 1));
}

#[test]
fn a_waiting_rule_outlives_an_edit_of_the_others_and_returns_with_its_pack() {
    let player = Player::new();
    club(&player);
    let rules = json!({"rules": [discount("gaff"), discount("dussack")]});
    player.enter("briskars", "profile", Some("augure"), rules);
    switch(&player, false);
    assert_eq!(
        waiting(&player)[0]["reason"],
        "Waits for Gaff, from the pack “Club”, which is off."
    );
    assert_eq!(player.call("pack_shelf", json!(["briskars"]))["waiting"], 1);
    player.enter("briskars", "profile", Some("augure"), json!({"rules": []}));
    switch(&player, true);
    assert_eq!(json!(augure(&player).rules), json!([discount("gaff")]));
}

#[test]
fn a_renamed_profile_goes_with_its_pack_and_the_list_keeps_its_price() {
    for gone in
        [json!({"switch": {"pack": "Club", "on": false}}), json!({"remove": {"pack": "Club"}})]
    {
        let player = Player::new();
        club(&player);
        player.enter("briskars", "profile", Some("lookout"), json!({"name": "Hawkeye"}));
        let list = player.list(&["Hawkeye"]);
        assert_eq!(change(&player, gone)["lists"][0]["lost"], json!(["Hawkeye"]));
        assert!(player.cards("briskars").iter().all(|card| card.id != "lookout"));
        let sheet = player.app.library_area().warband(&list).unwrap().sheet;
        assert_eq!(sheet.total, 41);
        assert!(sheet.findings.iter().any(|finding| finding.rule == "card.missing"));
        club(&player);
        assert_eq!(player.card("briskars", Kind::Profile, "Hawkeye").cost, Some(41));
    }
}

#[test]
fn a_pack_that_renames_anothers_profile_leaves_no_empty_card() {
    let player = Player::new();
    club(&player);
    let names = json!({"name": "Names", "cards": [{"profile": "lookout", "name": "Hawkeye"}]});
    player.import("briskars", names.to_string()).unwrap();
    switch(&player, false);
    assert!(player.cards("briskars").iter().all(|card| card.id != "lookout"));
}

#[test]
fn a_rename_stored_by_the_first_release_goes_with_its_pack_too() {
    let player = Player::new();
    let folder = player.home.path().join("data");
    std::fs::create_dir(&folder).unwrap();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0/muster.sqlite");
    std::fs::write(folder.join("muster.sqlite"), std::fs::read(released).unwrap()).unwrap();
    let rows = r#"
        INSERT INTO packs (game, name, enabled, cards) VALUES ('briskars', 'Old', 0,
            '[{"profile":"tern","name":"Tern","cost":9},{"profile":"gull","name":"Gull"}]');
        INSERT INTO card_edits VALUES
            ('briskars', 'profile', 'tern', '{"profile":"tern","name":"Hawkeye"}'),
            ('briskars', 'profile', 'gull', '{"profile":"gull","name":"Gull","cost":3}');"#;
    rusqlite::Connection::open(folder.join("muster.sqlite")).unwrap().execute_batch(rows).unwrap();
    assert!(player.cards("briskars").iter().all(|card| card.id != "tern"));
    assert_eq!(player.card("briskars", Kind::Profile, "gull").cost, Some(3));
}

#[test]
fn a_list_whose_own_cards_lean_on_a_removed_pack_is_flagged_in_the_bin_or_out() {
    let player = Player::new();
    club(&player);
    let add = |cards: Value, profile: &str| {
        let roster = json!({"game": "briskars", "faction": "Sundars", "cards": cards,
            "fighters": [{"profile": profile}]});
        let read = player.app.sharing_area().read_list(roster.to_string().as_bytes()).unwrap();
        player.app.library_area().add_warband(read.value.roster).unwrap()
    };
    let binned = add(json!([{"profile": "Gull", "cost": 30, "rules": [discount("gaff")]}]), "Gull");
    let kept = add(json!([{"profile": "Lookout", "stats": {"mind": 4}}]), "Lookout");
    player.call("delete_warband", json!([player.list(&["Tulipe"])]));
    player.call("delete_warband", json!([binned]));
    change(&player, json!({"remove": {"pack": "Club"}}));

    let bin = player.call("library", json!([{"text": "", "deleted": true, "most": 9}]));
    let rows = bin["warbands"].as_array().unwrap().iter();
    let rows: Value = rows.map(|row| json!([row["total"], row["flag"]])).collect();
    assert_eq!(rows, json!([[73, null], [30, "No longer in the catalogue: Gaff."]]));
    assert_eq!(player.app.library_area().warband(&kept).unwrap().sheet.total, 41);
}

#[test]
fn an_unfinished_rule_is_refused_and_a_neighbours_name_is_warned_of() {
    let player = Player::new();
    for rule in [
        json!({"effect": {"requires": {}}}),
        json!({"effect": {"wants": {"is": {}}}}),
        json!({"effect": {"price": {}}}),
        json!({"effect": {"joins": {}}, "unless": {}}),
    ] {
        let values = json!({"rules": [discount("dussack"), rule]});
        let enter = json!({"enter": {"kind": "profile", "id": "augure", "values": values}});
        let refusal = player.ask("change_catalog", json!(["briskars", enter])).unwrap_err();
        assert_says(&refusal, "rule 2: This rule is not finished");
    }
    let report = player.enter("briskars", "profile", Some("augure"), json!({"name": "TULIPE"}));
    assert_says(&report["warnings"][0].to_string(), "Another card is also called “TULIPE”");
    let report = player.enter("briskars", "profile", Some("augure"), json!({"cost": 3}));
    assert_eq!(report["warnings"], json!([]));
}

#[test]
fn mounts_and_fighters_with_no_profile_are_miniatures_too() {
    let player = Player::new();
    let lacking = |list: &Value| player.call("shelf", json!([list]))["lacking"].take();
    let crew = player.call("create_example", json!(["argad"]));
    player.call("set_owned", json!(["argad", "mate", 3]));
    player.call("set_owned", json!(["argad", "boatswain", 1]));
    let plain = &lacking(&crew)[0];
    assert_eq!(json!([plain["fielded"], plain["owned"]]), json!([18, 2]));
    player.call("set_owned", json!(["argad", plain["profile"], 16]));
    assert_eq!(lacking(&crew), json!([]));
    assert_eq!(player.app.card_area().collection(game("argad")).unwrap().len(), 2);

    let mut roster = game("kharn-ages").example().unwrap();
    roster.fighters.truncate(1);
    roster.fighters[0].mount = Some("quagga-1".into());
    player.call("set_owned", json!(["kharn-ages", roster.fighters[0].profile, 1]));
    let rider = json!(player.app.library_area().add_warband(roster).unwrap());
    assert_eq!(lacking(&rider)[0]["name"], "Quagga I");
    let mounts = player.call("card_table", json!(["kharn-ages", "mount"]));
    player.call("set_owned", json!(["kharn-ages", mounts["rows"][0]["miniature"], 1]));
    assert_eq!(lacking(&rider), json!([]));
}
