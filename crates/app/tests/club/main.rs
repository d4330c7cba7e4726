//! The club, through the commands that its pages call.

mod card_photos;
mod every_command;
mod library;
mod scene;

use muster_app::{Caller, Role};
use scene::*;
use serde_json::{Value, json};

const FORBIDDEN: Result<Value, &str> = Err("forbidden");

#[test]
fn what_the_owner_had_is_private() {
    let Scene { owner, organiser, .. } = &Scene::new("argad");
    let list = call(owner, "create_example", json!(["argad"]));
    let campaign = call(owner, "create_campaign", json!(["Mine", "argad", {"purse": 0}]));
    call(owner, "keep_draft", json!(["import", "secret"]));
    let all = json!([{"text": "", "deleted": false, "most": 9}]);
    assert_eq!(call(organiser, "library", all.clone())["count"], 0);
    assert_eq!(call(owner, "library", all)["count"], 1);
    assert_eq!(call(organiser, "drafts", json!([])), json!({}));
    assert_eq!(attempt(organiser, "open_warband", json!([list])), FORBIDDEN);
    assert_eq!(attempt(organiser, "open_campaign", json!([campaign])), FORBIDDEN);
    assert!(!call(organiser, "campaigns", json!([])).to_string().contains("Mine"));
    call(owner, "open_to_club", json!([campaign, true]));
    assert_eq!(call(organiser, "open_campaign", json!([campaign]))["name"], "Mine");
}

#[test]
fn a_list_is_hidden_until_its_player_agrees_to_a_game_or_the_lists_are_shown() {
    let Scene { organiser, tom, bob, campaign, warbands: [toms, _, bobs], .. } =
        &Scene::new("briskars");
    let game = call(bob, "table_start_campaign", json!([campaign, [bobs, toms]]));
    let seen = |app| attempt(app, "campaign_warband", json!([campaign, toms])).is_ok();
    assert_eq!(call(bob, "table_game", json!([game]))["battle"], Value::Null);
    assert_eq!(attempt(bob, "table_agree", json!([game])), FORBIDDEN);
    assert_eq!(call(bob, "campaign_log", json!([campaign, null, false, 9]))["count"], 1);
    assert_eq!(
        call(bob, "campaign_report_form", json!([campaign]))["warbands"][0]["fighters"],
        json!([])
    );
    assert!(!seen(bob));
    call(tom, "table_agree", json!([game]));
    assert!(seen(bob));
    call(bob, "table_delete", json!([game]));
    assert!(!seen(bob));
    call(organiser, "show_lists", json!([campaign, true]));
    assert!(seen(bob));
}

#[test]
fn a_report_counts_once_it_is_confirmed_and_its_dice_are_rolled_once() {
    let scene = Scene::new("spadassin");
    let Scene { tom, anne, campaign, .. } = &scene;
    let games = || call(tom, "open_campaign", json!([campaign]))["games"].clone();
    let propose = json!([campaign, scene.report()]);
    assert_eq!(
        attempt(tom, "campaign_act", json!([campaign, null, {"report": scene.report()}])),
        FORBIDDEN
    );
    assert_eq!(
        attempt(tom, "campaign_preview", json!([campaign, {"report": scene.report()}, true])),
        FORBIDDEN
    );
    call(tom, "propose_report", propose.clone());
    let first = scene.proposal();
    assert!(first["report"]["fighters"][0]["advances"][0]["roll"].is_number());
    assert_eq!(attempt(anne, "propose_report", propose.clone()), Err("club-report-waits"));

    call(tom, "decline_report", json!([campaign, first["id"]]));
    call(tom, "propose_report", propose);
    let again = scene.proposal();
    assert_eq!((&again["report"], games()), (&first["report"], json!(0)));
    assert_eq!(
        attempt(anne, "confirm_report", json!([campaign, first["id"]])),
        Err("club-report-gone")
    );
    assert_eq!(
        call(anne, "confirm_report", json!([campaign, again["id"]]))["report"],
        first["report"]
    );
    assert_eq!(
        attempt(anne, "confirm_report", json!([campaign, again["id"]])),
        Err("club-report-gone")
    );
    assert_eq!(games(), 1);
    assert_eq!(call(tom, "table_game", json!([scene.game]))["battle"]["reported"], true);
    assert_eq!(attempt(anne, "campaign_act", json!([campaign, null, "undo"])), FORBIDDEN);
}

#[test]
fn a_player_names_no_price_and_takes_back_only_his_own_business() {
    let Scene { tom, anne, campaign, game, warbands: [warband, ..], .. } = &Scene::new("briskars");
    let act = |app, action: Value| attempt(app, "campaign_act", json!([campaign, null, action]));
    let take = json!({"take": {"fighter": "f1", "slot": "items", "pick": "rum"}});
    for cheat in [
        json!({"edit": {"warband": warband, "edit": take, "price": 0, "force": false}}),
        json!({"edit": {"warband": warband, "edit": take, "force": true}}),
        json!({"gold": {"warband": warband, "amount": 50, "reason": "x"}}),
        json!({"declared": {"action": "gold", "warband": warband, "answers": {"amount": 50}}}),
        json!({"release": {"warband": warband, "edit": {"dismiss": "f2"}, "parting": {"sell": 999}}}),
    ] {
        assert_eq!(act(tom, cheat), FORBIDDEN);
    }
    let rename = json!({"edit": {"warband": warband, "edit": {"rename": "U"}, "force": false}});
    assert_eq!(act(tom, rename.clone()), Err("club-report-first"));
    call(anne, "table_delete", json!([game]));
    let entry = &act(tom, rename).unwrap()["entry"];
    assert_eq!(act(anne, json!({"withdraw": {"entry": entry}})), FORBIDDEN);
    act(tom, json!({"withdraw": {"entry": entry}})).unwrap();
}

#[test]
fn typed_values_reach_everyone_once_an_organiser_accepts_them() {
    let Scene { organiser, tom, anne, list, .. } = &Scene::new("briskars");
    let card = json!({"kind": "profile", "id": "tulipe"});
    let lacks = |app| {
        call(app, "blank_values", json!(["briskars", card]))["fields"]
            .to_string()
            .contains("stats.hp")
    };
    assert_eq!(
        attempt(tom, "enter_card", json!([list, card, {"cost": 1}])),
        Err("club-value-known")
    );
    call(tom, "enter_card", json!([list, card, {"stats.hp": 17}]));
    assert!(lacks(anne));
    let waiting = &call(organiser, "club", json!([]))["cards"][0];
    assert_eq!((&waiting["by"], &waiting["values"][0]["text"]), (&json!("Tom"), &json!("17")));
    call(organiser, "decide_values", json!(["briskars", waiting["id"], true]));
    assert!(!lacks(anne));
}

#[test]
fn a_request_writes_once_and_two_players_taps_both_count() {
    let Scene { owner, anne, game, .. } = &Scene::new("kharn-ages");
    let tom = Caller { request: Some("one".into()), ..caller(owner, "Tom", Role::Player) };
    let gauge = || {
        call(anne, "table_game", json!([game]))["battle"]["sides"][0]["fighters"][0]["gauges"][0]
            .clone()
    };
    let before = gauge();
    let tap = json!([game, {"gauge": {"side": 0, "fighter": 0, "gauge": before["key"], "by": -1}}]);
    call(&owner.for_caller(tom.clone()), "table_tap", tap.clone());
    assert_eq!(attempt(&owner.for_caller(tom), "table_tap", tap.clone()), Err("already-done"));
    call(anne, "table_tap", tap);
    assert_eq!(gauge()["left"], before["left"].as_i64().unwrap() - 2);
    for _ in 0..2 {
        assert_eq!(call(anne, "table_tap", json!([game, {"end_round": 1}]))["battle"]["round"], 2);
    }
}

#[test]
fn a_restored_backup_does_not_bring_a_revoked_key_back() {
    let Scene { owner, .. } = &Scene::new("argad");
    let key = owner.club_area().invite_player("Eve".into(), Role::Organiser).unwrap().key;
    let backup = owner.backup_area().back_up_now().unwrap().name;
    owner.club_area().revoke_player("eve".into()).unwrap();
    owner.backup_area().restore_backup(backup).unwrap();
    assert_eq!(owner.club_area().key_holder(&key).unwrap(), None);
}

#[test]
fn a_players_share_has_its_limits() {
    let Scene { owner, list, campaign, tom, .. } = &Scene::new("argad");
    let eve = caller(owner, "Eve", Role::Player);
    let until_refused = |name, args: &dyn Fn(usize) -> Value| {
        (0..200)
            .find_map(|done| {
                Some((done, attempt(&owner.for_caller(eve.clone()), name, args(done)).err()?))
            })
            .unwrap()
    };
    let blank = json!([{"game": "argad", "name": "", "format": {}}]);
    assert_eq!(
        until_refused("create_warband", &|_| blank.clone()),
        (100, "club-too-many-warbands")
    );
    assert_eq!(
        until_refused("table_start_race", &|_| json!([["a", "b"], false])),
        (100, "club-too-many-games")
    );
    assert_eq!(
        until_refused("keep_draft", &|at| json!([at.to_string(), "x".repeat(7 << 20)])),
        (7, "club-share-full")
    );

    let revision = &call(tom, "open_warband", json!([list]))["revision"];
    let copies = |count| {
        attempt(
            tom,
            "edit_warband",
            json!([list, revision, {"together": vec![json!({"duplicate": "f1"}); count]}]),
        )
    };
    assert_eq!(
        (copies(200), copies(500)),
        (Err("club-too-many-fighters"), Err("club-edit-too-large"))
    );
    assert_eq!(
        attempt(tom, "import_list", json!([upload(&" ".repeat(300_000)), {}])),
        Err("club-file-too-large")
    );
    let joined = ["U", "V", "W"].map(|name| {
        call(tom, "rename_warband", json!([list, name]));
        attempt(tom, "campaign_join", json!([campaign, {"library": list}, "", false])).err()
    });
    assert_eq!(joined, [None, None, Some("club-too-many-seats")]);
}

#[test]
fn a_waiting_report_holds_its_warbands_as_fielded_until_the_game_is_dropped() {
    let scene = Scene::new("briskars");
    let Scene { tom, anne, campaign, warbands: [toms, annes, _], .. } = &scene;
    let dismiss = json!([campaign, null, {"release": {"warband": annes, "edit": {"dismiss": "f3"}, "parting": "refund"}}]);
    call(tom, "propose_report", json!([campaign, scene.report()]));
    assert_eq!(attempt(anne, "campaign_act", dismiss.clone()), Err("club-report-first"));
    let draw = json!({"warbands": [toms, annes]});
    call(anne, "propose_report", json!([campaign, draw, null, scene.proposal()["id"]]));
    let amended = scene.proposal();
    assert!(
        amended["may_confirm"] == true
            && amended["earlier"]["title"] != amended["preview"]["title"]
    );
    for _ in 0..2 {
        call(tom, "decline_report", json!([campaign, amended["id"]]));
    }
    assert_eq!(scene.proposal(), Value::Null);
    assert_eq!(attempt(tom, "campaign_warband", json!([campaign, annes])), FORBIDDEN);
    call(anne, "campaign_act", dismiss);
}
