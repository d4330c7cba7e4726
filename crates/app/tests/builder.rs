//! The library and the builder, through the window's own commands and a real database.

use muster_app::{App, Lang, Reply};
use serde_json::{Value, json};
use tempfile::TempDir;

struct Player {
    app: App,
    data: TempDir,
}

impl Player {
    fn new() -> Self {
        let data = TempDir::new().unwrap();
        Self { app: App::new(Some(data.path().into()), Some(Lang::En)), data }
    }

    fn other_program(&self) -> App {
        App::new(Some(self.data.path().into()), Some(Lang::En))
    }

    fn call(&self, name: &str, args: Value) -> Value {
        match self.app.call(name, args).unwrap() {
            Reply::Json(json) => serde_json::from_str(&json).unwrap(),
            Reply::File(file) => panic!("{name} gave {}", file.name),
        }
    }

    fn example(&self) -> Value {
        self.open(&self.call("create_example", json!(["briskars"])))
    }

    fn open(&self, id: &Value) -> Value {
        self.call("open_warband", json!([id, null]))
    }

    fn edit(&self, view: &Value, edit: Value) -> Value {
        self.call("edit_warband", json!([view["id"], view["revision"], edit, null]))
    }

    fn step(&self, command: &str, view: &Value) -> Value {
        self.call(command, json!([view["id"], view["revision"], null]))
    }

    fn library(&self, text: &str, deleted: bool) -> Value {
        self.call("library", json!([{"text": text, "game": null, "deleted": deleted, "most": 10}]))
    }
}

fn profile(id: &str) -> Value {
    json!({"kind": "profile", "id": id})
}

#[test]
fn edits_are_undone_and_redone_after_a_restart() {
    let mut player = Player::new();
    let view = player.edit(&player.example(), json!({"recruit": {"profile": "maruti"}}));
    assert_eq!((&view["total"], &view["selected"]["position"]), (&json!(389), &json!(3)));

    player.app = player.other_program();
    let view = player.step("undo_warband", &player.open(&view["id"]));
    assert_eq!((&view["total"], &view["can_undo"]), (&json!(300), &json!(false)));
    let view = player.step("undo_warband", &view);
    let view = player.step("redo_warband", &view);
    assert_eq!(view["total"], 389);

    let view = player.edit(&player.step("undo_warband", &view), json!({"dismiss": "f3"}));
    assert_eq!((&view["total"], &view["can_redo"]), (&json!(244), &json!(false)));
}

#[test]
fn an_edit_from_a_stale_view_is_refused_and_the_window_learns_of_the_other_program() {
    let player = Player::new();
    let view = player.example();
    assert!(!player.app.written_elsewhere());
    player.other_program().call("rename_warband", json!([view["id"], "Elsewhere"])).unwrap();
    assert!(player.app.written_elsewhere() && !player.app.written_elsewhere());

    let args = json!([view["id"], view["revision"], {"dismiss": "f1"}, null]);
    assert_eq!(player.app.call("edit_warband", args).unwrap_err().code, "stale-view");
    let view = player.open(&view["id"]);
    assert_eq!((&view["name"], &view["total"]), (&json!("Elsewhere"), &json!(300)));
}

#[test]
fn raising_the_budget_clears_the_error_at_once() {
    let player = Player::new();
    let view = player.edit(&player.example(), json!({"recruit": {"profile": "maruti"}}));
    assert_eq!(view["findings"][0]["rule"], "budget.over");
    let view = player.edit(&view, json!({"format": {"budget": 400, "format": {}}}));
    assert_eq!((&view["verdict"], &view["findings"]), (&json!("legal"), &json!([])));
}

#[test]
fn a_copy_has_the_same_sheet() {
    let player = Player::new();
    for game in muster_rules::GameId::all() {
        let id = player.call("create_example", json!([game]));
        let (view, copy) =
            (player.open(&id), player.open(&player.call("duplicate_warband", json!([id]))));
        assert_ne!(view["id"], copy["id"]);
        for key in ["total", "verdict", "fighters", "findings", "selected"] {
            assert_eq!(view[key], copy[key], "{game:?} {key}");
        }
    }
}

#[test]
fn names_stay_text_and_are_found_whatever_their_spelling() {
    let player = Player::new();
    let name = "'); DROP TABLE warbands; -- Khârn Œil-d’Écume 100%";
    let view = player.edit(&player.example(), json!({"rename": name}));
    player.call("create_example", json!(["spadassin"]));
    for (text, count) in [("oeil d'ECUME", 1), ("abelii", 1), ("'); --", 2), ("kharn zzz", 0)] {
        assert_eq!(player.library(text, false)["count"], count, "{text}");
    }
    player.call("delete_warband", json!([view["id"]]));
    assert_eq!(player.library("oeil", false)["count"], 0);
    assert_eq!(player.library("", true)["warbands"][0]["name"], name);
    player.call("restore_warband", json!([view["id"]]));
    assert_eq!(player.library("oeil", false)["warbands"][0]["total"], 300);
}

#[test]
fn cards_are_searched_in_their_tables_in_either_language() {
    let player = Player::new();
    let found = |game, text| player.call("search_cards", json!([game, text]));
    assert_eq!(found("briskars", "ZHÀN bao"), json!([profile("zhan-bao")]));
    assert_eq!(found("briskars", "epissoir"), found("briskars", "marlinspike"));
    assert_eq!(found("spadassin", "oeil de lynx")[0]["kind"], "skill");
    let db = rusqlite::Connection::open(player.data.path().join("muster.sqlite")).unwrap();
    let sql = "SELECT count(*) FROM cards WHERE game = 'briskars' AND kind = 'profile'";
    assert_eq!(db.query_row(sql, [], |row| row.get(0)), Ok(178));
}

#[test]
fn values_are_entered_once_for_every_warband_and_a_bad_one_changes_nothing() {
    let player = Player::new();
    let (first, second) = (player.example(), player.example());
    let tulipe = profile("tulipe");
    let bad = json!([first["id"], tulipe, {"stats.mind": 4, "stats.strength": 5000}]);
    let refusal = player.app.call("enter_card", bad).unwrap_err();
    assert!(
        refusal.message.contains("strength") && refusal.message.contains("5000"),
        "{refusal:?}"
    );
    assert_eq!(player.open(&first["id"])["findings"], json!([]));

    player.call("enter_card", json!([first["id"], tulipe, {"stats.strength": 3, "ways": []}]));
    let form = player.call("card_form", json!([second["id"], tulipe]));
    let field = |key| form["fields"].as_array().unwrap().iter().find(|f| f["key"] == key).unwrap();
    assert_eq!(
        (&field("stats.strength")["value"], &field("stats.mind")["unknown"]),
        (&json!(3), &json!(true))
    );
    let finding = &player.open(&second["id"])["findings"][0];
    assert_eq!((&finding["rule"], &finding["fighter"]), (&json!("card.own"), &json!(1)));
}

#[test]
fn a_change_of_price_shows_on_other_lists_until_it_is_noted() {
    let player = Player::new();
    let (edited, other) = (player.example(), player.example());
    player.call("enter_card", json!([edited["id"], profile("tulipe"), {"cost": 78}]));
    assert_eq!(player.open(&edited["id"])["drift"], Value::Null);
    let drift = player.open(&other["id"])["drift"].to_string();
    assert!(drift.contains("was 300") && drift.contains("now 305"), "{drift}");
    assert!(drift.contains("Tulipe went from 73 to 78"), "{drift}");
    assert_eq!(player.call("accept_prices", json!([other["id"], null]))["drift"], Value::Null);
}

#[test]
fn the_library_marks_a_total_that_lacks_a_cost() {
    let player = Player::new();
    let view = player.example();
    assert_eq!(player.library("", false)["warbands"][0]["exact"], true);
    let fighter = &view["fighters"][0]["id"];
    player.edit(&view, json!({"take": {"fighter": fighter, "slot": "spells", "pick": "wall"}}));
    assert_eq!(player.library("", false)["warbands"][0]["exact"], false);
}

#[test]
fn a_fighter_is_shown_under_one_name_and_exported_under_his_plain_one() {
    let player = Player::new();
    let list = json!({"game": "kharn-ages", "faction": "Khérops", "fighters": [
        {"profile": "Guerrier III I"}, {"profile": "Warrior III (level I)"}]});
    let read = player.app.sharing_area().read_list(list.to_string().as_bytes()).unwrap();
    let view = player
        .open(&json!(player.app.library_area().add_warband(read.value.roster.clone()).unwrap()));
    assert_eq!(view["fighters"][1]["name"], "Warrior III (level I) #2");
    assert_eq!(read.value.words(Lang::En).names()[1], "Warrior III I 2");
}

/// The rows of a reply that were sent whole, and the digests of all of them.
fn sent(parts: impl IntoIterator<Item = Value>) -> (Vec<Value>, Vec<Value>) {
    let parts: Vec<_> = parts.into_iter().collect();
    let digests = parts.iter().map(|part| part.get(0).unwrap_or(part).clone()).collect();
    (parts.iter().filter_map(|part| part.get(1).cloned()).collect(), digests)
}

fn offers(update: &Value, menu: &str) -> (Vec<Value>, Vec<Value>) {
    let sections = update[menu].as_array().unwrap().iter();
    sent(sections.flat_map(|section| section["offers"].as_array().unwrap().clone()))
}

#[test]
fn a_step_sends_only_the_rows_that_changed() {
    let player = Player::new();
    let id = player.call("create_example", json!(["kharn-ages"]));
    let first = player.call("builder_step", json!([id, 0, "look", null, []]));
    let (fighters, held) = sent(first["fighters"].as_array().unwrap().clone());
    let (recruits, offered) =
        offers(&player.call("builder_offers", json!([id, null, []])), "recruits");
    assert_eq!((fighters.len(), first["view"]["recruits"].clone()), (4, json!([])));

    let step = json!({"edit": {"recruit": {"profile": "shaman-1"}}});
    let next =
        player.call("builder_step", json!([id, first["view"]["revision"], step, null, held]));
    let (changed, all) = sent(next["fighters"].as_array().unwrap().clone());
    assert_eq!((changed.len(), all.len()), (1, 5));
    assert_eq!(next["view"]["total"], 298 + 75);
    assert_eq!(
        player.other_program().library_area().warband(id.as_str().unwrap()).unwrap().sheet.total,
        373
    );

    let update = player.call("builder_offers", json!([id, changed[0]["id"], offered]));
    let (changed, all) = offers(&update, "recruits");
    assert_eq!(all.len(), recruits.len());
    assert!(changed.iter().any(|offer| offer["label"] == "Shaman I") && changed.len() < 10);
    assert_eq!(update["opens"], "Magic");
}

#[test]
fn every_shortcut_costs_what_it_says_and_breaks_no_rule() {
    let player = Player::new();
    for (game, recruit) in [("kharn-ages", "shaman-1"), ("briskars", "maruti")] {
        let view = player.open(&player.call("create_example", json!([game])));
        let roomy = player.edit(&view, json!({"format": {"budget": null, "format": {}}}));
        let mut view = player.edit(&roomy, json!({"recruit": {"profile": recruit}}));
        let mut tried = 0;
        for fighter in view["fighters"].as_array().unwrap().clone() {
            let update = player.call("builder_offers", json!([view["id"], fighter["id"], []]));
            let options = offers(&update, "options").0;
            let both = options.iter().map(|offer| offer.get("swap").unwrap_or(offer));
            for offer in both.filter(|own| own["edit"].get("together").is_some()).take(6) {
                let after = player.edit(&view, offer["edit"].clone());
                let moved = after["total"].as_i64().unwrap() - view["total"].as_i64().unwrap();
                assert_eq!(offer["price"], moved, "{offer}");
                assert_ne!(after["verdict"], "illegal", "{offer}");
                view = player.step("undo_warband", &after);
                tried += 1;
            }
        }
        assert!(tried > 0, "{game}");
    }
}
