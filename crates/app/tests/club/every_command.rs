//! Runs every command as each role, on Tom's things.

use crate::scene::*;
use muster_app::command_names;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Who may run it besides the owner: the Organiser, Tom, Anne, Bob, and the onLookers.
const ANYONE: &str = "OTABL";
const PLAYERS: &str = "OTAB";
const TOM: &str = "T";
const TOM_OR_ORGANISER: &str = "OT";
const THEIR_GAME: &str = "OTA";
const ORGANISER: &str = "O";
const OWNER: &str = "";

fn commands(scene: &Scene) -> BTreeMap<&'static str, (&'static str, Value)> {
    let Scene { campaign, list, game, warbands: [warband, rival, _], .. } = scene;
    let (file, report, proposal) =
        (upload("Mousquetaires 100\nBrigadier"), scene.report(), &scene.proposal()["id"]);
    let (edit, card) = (json!({"notes": "x"}), json!({"kind": "profile", "id": "maruti"}));
    let (options, source) =
        (call(&scene.owner, "print_options", json!([])), json!({"warband": list}));
    let pick = json!({"warband": list, "fighter": "f1"});
    let question =
        json!({"game": "spadassin", "roll": "melee", "fighter": pick, "target": pick, "given": {}});
    let action = json!({"edit": {"warband": warband, "edit": {"rename": "U"}, "force": false}});
    let rule = &call(&scene.owner, "card_details", json!(["kharn-ages", "profile", "larbin-i"]))["rules"]
        [0];
    let mut all = BTreeMap::new();
    let mut add = |who, names: &'static str, args: Value| {
        all.extend(names.split(' ').map(|name| (name, (who, args.clone()))));
    };
    add(ANYONE, "language start games drafts campaigns seasons", json!([]));
    add(ANYONE, "search_cards rule_entries rule_terms", json!(["briskars", "a"]));
    add(ANYONE, "open_campaign campaign_charts campaign_club", json!([campaign]));
    add(ANYONE, "campaign_log", json!([campaign, null, false, 5]));

    add(PLAYERS, "print_options one_card_each table_games", json!([]));
    add(PLAYERS, "library_labels", json!([false]));
    add(PLAYERS, "library library_ids", json!([{"text": "", "deleted": false, "most": 5}]));
    add(PLAYERS, "create_warband", json!([{"game": "argad", "name": "", "format": {}}]));
    add(PLAYERS, "create_example rule_vocabulary print_aid", json!(["argad"]));
    add(PLAYERS, "keep_draft portrait", json!(["key", "text"]));
    add(PLAYERS, "set_one_card_each", json!([true]));
    add(PLAYERS, "set_print_options", json!([options]));
    add(PLAYERS, "card_table card_details", json!(["briskars", "profile"]));
    add(PLAYERS, "describe_rule", json!(["kharn-ages", rule]));
    add(PLAYERS, "blank_values propose_values", json!(["briskars", card, {}]));
    add(PLAYERS, "card_photo set_card_photo turn_card_photo", json!(["briskars", card, file]));
    add(PLAYERS, "remove_card_photo", json!(["briskars", card]));
    add(PLAYERS, "card_thumbnails", json!(["briskars", [card]]));
    add(PLAYERS, "format_as_file", json!(["briskars", 300, {}]));
    add(PLAYERS, "load_format", json!(["briskars", file]));
    add(PLAYERS, "preview_import import_list several_codes open_photo", json!([file, {}]));
    add(PLAYERS, "add_portrait", json!([file, {"x": 0, "y": 0, "side": 1}]));
    add(PLAYERS, "table_start_race", json!([["a", "b"], false]));
    add(PLAYERS, "campaign_report_form", json!([campaign]));

    add(
        TOM,
        "open_warband accept_prices duplicate_warband delete_warband restore_warband",
        json!([list]),
    );
    add(TOM, "purge_warband fixes measure_warband shelf shares format_file", json!([list]));
    add(TOM, "edit_warband amend_warband", json!([list, 0, edit]));
    add(TOM, "builder_step", json!([list, 0, {"edit": edit}, null, []]));
    add(TOM, "builder_offers", json!([list, null, []]));
    for command in ["spearhead_from", "draw_from_warband", "send_round_list"] {
        add(TOM, command, json!([list]));
    }
    add(TOM, "preview_offer", json!([{"warband": list}, edit, null]));
    add(TOM, "duplicate_warbands delete_warbands restore_warbands purge_warbands", json!([[list]]));
    add(TOM, "warband_labels label_warbands", json!([[list], {"add": ["Spring"]}]));
    add(TOM, "export_warbands", json!([[list], "files"]));
    add(TOM, "print_warbands mark_warbands_printed", json!([[list], options, true]));
    add(TOM, "undo_warband redo_warband", json!([list, 0]));
    add(TOM, "rename_warband warband_file", json!([list, "text"]));
    add(TOM, "card_form enter_card", json!([list, card, {}]));
    add(TOM, "card_preview", json!([list, "f1"]));
    add(TOM, "fill_warband", json!([list, {"owned": false, "seed": 0}]));
    add(TOM, "odds_source", json!(["spadassin", list]));
    add(TOM, "work_out_odds keep_odds_figures", json!([question]));
    add(TOM, "print_preview print_pdf phone_file", json!([source, options]));
    add(TOM, "print_png", json!([source, {"parts": ["cards"]}, {"only": ["fighter:f1"]}]));
    add(PLAYERS, "create_ost", json!([{"game": "kharn-ages", "name": "", "format": {}}]));
    add(TOM, "prints_an_ost", json!([source]));
    add(TOM, "mark_printed", json!([source, []]));
    add(TOM, "table_start", json!([[list, list]]));
    add(TOM, "campaign_join", json!([campaign, {"library": list}, "", false]));

    add(TOM_OR_ORGANISER, "campaign_preview", json!([campaign, action, false]));
    add(TOM_OR_ORGANISER, "campaign_act", json!([campaign, null, action]));
    add(TOM_OR_ORGANISER, "campaign_quote", json!([campaign, warband, edit]));
    add(THEIR_GAME, "table_delete", json!([game]));
    add(THEIR_GAME, "campaign_warband export_account", json!([campaign, warband]));
    add(THEIR_GAME, "campaign_line_up", json!([campaign, warband, []]));
    add(THEIR_GAME, "table_start_campaign", json!([campaign, [warband, rival]]));
    add(THEIR_GAME, "table_game table_report table_agree table_undo table_redo", json!([game, 0]));
    let who = json!({"side": 0, "fighter": 0});
    add(THEIR_GAME, "table_manoeuvres table_roll", json!([game, who, "walk"]));
    let asked = json!({"roll": "melee", "who": who, "target": who, "given": {}});
    add(THEIR_GAME, "table_odds", json!([game, asked]));
    add(THEIR_GAME, "table_act", json!([game, 0, "next_round"]));
    add(THEIR_GAME, "table_tap", json!([game, {"end_round": 1}]));
    add(THEIR_GAME, "table_move", json!([game, 0, {"remove": {"player": 0, "position": 0}}]));
    add(THEIR_GAME, "propose_report", json!([campaign, report]));
    add(THEIR_GAME, "decline_report", json!([campaign, proposal]));
    add("OA", "confirm_report", json!([campaign, proposal]));

    add(TOM_OR_ORGANISER, "draw_from_entry", json!([campaign, warband]));
    add(ANYONE, "story_text", json!([campaign, "standings"]));
    add(PLAYERS, "story_file", json!([campaign, "standings", "csv"]));
    add(THEIR_GAME, "campaign_card", json!([campaign, warband, "f1"]));
    add(ORGANISER, "create_contest", json!(["Open", "argad", {"purse": 0}, {}]));
    add(ORGANISER, "contest_format", json!(["argad", file]));
    add(ORGANISER, "set_contest_terms", json!([campaign, {"purse": -1}, {}]));
    add(ORGANISER, "check_entries enter_lists entered_lists", json!([campaign, []]));
    add(ORGANISER, "club", json!([]));
    add(ORGANISER, "create_campaign", json!(["Summer", "argad", {"purse": 0}]));
    add(ORGANISER, "rename_campaign delete_campaign restore_campaign", json!([campaign, "Autumn"]));
    add(ORGANISER, "show_lists", json!([campaign, false]));
    add(ORGANISER, "give_seat", json!([campaign, warband, "nobody"]));
    add(ORGANISER, "decide_values", json!(["briskars", "none", true]));
    add(ORGANISER, "table_record", json!([game, "stale", report]));
    add(
        ORGANISER,
        "campaign_buy",
        json!([campaign, "stale", {"warband": warband, "edit": edit, "costs": [], "force": false}]),
    );

    add(OWNER, "give_warband", json!([list, "nobody"]));
    add(OWNER, "export_library import_library examine_library backups back_up_now", json!([]));
    add(OWNER, "restore_backup delete_backup start_afresh set_lang set_theme set_owned", json!([]));
    add(
        OWNER,
        "import_campaign export_campaign table_reported forget_waiting pack_shelf",
        json!([]),
    );
    add(OWNER, "preview_catalog change_catalog preview_cards import_cards", json!([]));
    add(OWNER, "edits_as_pack pack_file cards_as_csv open_to_club qr_code", json!([]));
    add(OWNER, "invite_player admit_player turn_away revoke_player set_player_role", json!([]));
    all
}

#[test]
fn each_command_is_run_by_those_whose_it_is_and_by_nobody_else() {
    let mut wrong = Vec::new();
    for who in "OTABLW".chars() {
        let scene = Scene::new("spadassin");
        call(&scene.tom, "propose_report", json!([scene.campaign, scene.report()]));
        let commands = commands(&scene);
        let app = match who {
            'O' => &scene.organiser,
            'T' => &scene.tom,
            'A' => &scene.anne,
            'B' => &scene.bob,
            'L' => &scene.onlooker,
            _ => &scene.owner,
        };
        // These end the scene that the others need.
        let last = ["decline_report", "confirm_report", "table_delete", "delete_campaign"];
        let mut names: Vec<_> = command_names().collect();
        names.sort_by_key(|name| last.iter().position(|own| own == name));
        assert_eq!(names.len(), commands.len(), "a command is unknown to this test, or gone");
        for name in names.into_iter().filter(|&name| (who, name) != ('W', "propose_report")) {
            let (allowed, args) =
                commands.get(name).unwrap_or_else(|| panic!("who may run {name}?"));
            let outcome = attempt(app, name, args.clone()).err();
            // Arguments that do not read would show nothing of who may run it.
            let unread = outcome == Some("bad-call") && !allowed.is_empty();
            if unread || (outcome != Some("forbidden")) != (who == 'W' || allowed.contains(who)) {
                wrong.push(format!("{who} {name}: {outcome:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
