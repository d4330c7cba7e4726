//! `muster score`, and games at the table through the window's commands and a real database.

use muster_app::{App, Lang, Reply};
use muster_rules::{GameId, Id, Roster};
use serde_json::{Value, json};
use std::{fs, process::Command};
use tempfile::TempDir;

/// The exit status, standard output and standard error.
fn score(round: &Value, flags: &[&str]) -> (Option<i32>, String, String) {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("round.json"), round.to_string()).unwrap();
    let mut muster = Command::new(env!("CARGO_BIN_EXE_muster"));
    muster.current_dir(&home).args(["--data", "data", "score", "round.json"]).args(flags);
    let output = muster.output().unwrap();
    assert!(!home.path().join("data").exists());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_round_is_scored_for_scripts_and_for_people() {
    let round = json!({"crew": 3, "players": [
        {"name": "Anne", "penalties": 1, "cards": [
            {"faction": "red", "role": "captain", "protected": true},
            {"faction": "red", "role": "cook"}]},
        {"cards": [{"faction": "blue", "role": "gunner"}], "penalty": 1}]});
    let (status, out, err) = score(&round, &["--json", "--lang", "en"]);
    let why = "Anne takes the loot with the highest value, 12.";
    let expected = json!({"muster": 1, "values": [12, 5], "winner": 0, "why": why});
    assert_eq!((status, serde_json::from_str::<Value>(&out).unwrap()), (Some(0), expected));
    assert!(err.contains("penalties"), "{err}");
    let (_, out, _) = score(&round, &["--lang", "fr"]);
    assert!(out.contains("4 PO, −1 de malus, doublé par son capitaine"), "{out}");
}

#[test]
fn what_looks_like_a_slip_is_scored_with_a_warning() {
    let cards =
        ["red", "red", "blue", "mercenery"].map(|of| json!({"faction": of, "role": "fighter"}));
    let (status, _, err) =
        score(&json!({"crew": 3, "players": [{"cards": cards}]}), &["--lang", "en"]);
    assert_eq!(status, Some(0));
    assert!(err.contains("4 cards are more") && err.contains("“mercenery” counts as"), "{err}");
}

#[test]
fn a_card_too_many_is_refused_with_its_player() {
    let crew = json!({"cards": [{"faction": "red", "role": "captain"}]});
    let (status, out, err) = score(&json!({"crew": 3, "players": [crew, crew]}), &["--lang", "en"]);
    assert_eq!((status, out.as_str()), (Some(2), ""));
    assert_eq!(err.trim(), "round.json, Player 2: Captain (red): the deck has only 1.");
}

struct Window(App);

impl Window {
    fn open(home: &TempDir, lang: Lang) -> Self {
        Self(App::new(Some(home.path().into()), Some(lang)))
    }

    #[track_caller]
    fn call(&self, name: &str, args: Value) -> Value {
        match self.0.call(name, args).unwrap() {
            Reply::Json(json) => serde_json::from_str(&json).unwrap(),
            Reply::File(file) => panic!("{name} gave {}", file.name),
        }
    }

    /// A game between a game's example and itself.
    fn start(&self, game: &str) -> (Value, Value) {
        let warband = self.call("create_example", json!([game]));
        let id = self.call("table_start", json!([[warband, warband]]));
        (self.call("table_game", json!([id])), warband)
    }

    fn does(&self, game: &Value, deed: Value) -> Value {
        let action = json!({"fighter": {"side": 0, "fighter": 1, "deed": deed}});
        self.call("table_act", json!([game["id"], game["revision"], action]))
    }
}

#[test]
fn a_game_and_its_undo_outlive_the_program_and_the_warband() {
    let home = TempDir::new().unwrap();
    let window = Window::open(&home, Lang::En);
    let (fresh, warband) = window.start("spadassin");
    let hurt = window.does(&fresh, json!({"leave": {"gauge": "wounds", "left": 1}}));
    assert_eq!(hurt["battle"]["sides"][0]["fighters"][1]["tests"], json!(["He was wounded."]));
    window.call("delete_warband", json!([warband]));
    drop(window);

    let window = Window::open(&home, Lang::En);
    assert_eq!(window.call("table_game", json!([hurt["id"]])), hurt);
    let stale = window.0.call("table_act", json!([fresh["id"], fresh["revision"], "next_round"]));
    assert_eq!(stale.unwrap_err().code, "stale-view");
    let undone = window.call("table_undo", json!([hurt["id"], hurt["revision"]]));
    assert_eq!((&undone["battle"], &undone["can_undo"]), (&fresh["battle"], &json!(false)));
    let redone = window.call("table_redo", json!([hurt["id"], undone["revision"]]));
    assert_eq!(redone["battle"], hurt["battle"]);
    window.call("table_delete", json!([hurt["id"]]));
    assert_eq!(window.call("table_games", json!([])), json!([]));
}

#[test]
fn every_state_and_cause_has_its_words() {
    let home = TempDir::new().unwrap();
    for lang in Lang::ALL {
        let window = Window::open(&home, lang);
        for game in GameId::all() {
            let (mut sitting, _) = window.start(game.id());
            let battle = sitting["battle"].clone();
            assert_ne!(battle["morale"], "", "{game:?}");
            for state in battle["states"].as_array().unwrap() {
                assert!(state["label"] != "" && state["hint"] != "", "{game:?} {state}");
            }
            for cause in battle["causes"].as_array().unwrap() {
                sitting = window.does(&sitting, json!({"must_test": cause[0]}));
                let tests = &sitting["battle"]["sides"][0]["fighters"][1]["tests"];
                let why = tests.as_array().unwrap().last().unwrap();
                assert!(cause[1] != "" && *why != cause[0], "{game:?} {cause}");
            }
        }
    }
}

impl Window {
    /// A campaign of two copies of a list, with their ids in it.
    fn campaign(&self, roster: Roster) -> (Value, Vec<Value>) {
        let id = self.call("create_campaign", json!([roster.game, roster.game, {"purse": 900}]));
        for name in ["North", "South"] {
            let list = self
                .0
                .library_area()
                .add_warband(Roster { name: name.into(), ..roster.clone() })
                .unwrap();
            self.call("campaign_join", json!([id, {"library": list}, "", true]));
        }
        let form = self.call("campaign_report_form", json!([id, null]));
        (id, form["warbands"].as_array().unwrap().iter().map(|it| it["id"].clone()).collect())
    }

    fn start_in(&self, campaign: &(Value, Vec<Value>)) -> Value {
        self.call("table_game", json!([self.call("table_start_campaign", json!(campaign))]))
    }

    /// Ends a game, and records its report as it comes.
    fn record(&self, game: &Value) -> Value {
        self.call("table_act", json!([game["id"], game["revision"], {"end": {"winner": 1}}]));
        let report = self.call("table_report", json!([game["id"]]));
        self.call("campaign_act", json!([game["battle"]["campaign"], null, {"report": report}]));
        self.call("table_reported", json!([game["id"]]));
        self.call("table_game", json!([game["id"]]))
    }
}

#[test]
fn every_games_ledger_takes_the_report_of_a_rout() {
    let home = TempDir::new().unwrap();
    let window = Window::open(&home, Lang::En);
    for game in GameId::all() {
        let campaign = window.campaign(game.example().unwrap());
        let mut sitting = window.start_in(&campaign);
        let fighters = sitting["battle"]["sides"][0]["fighters"].clone();
        for (at, fighter) in fighters.as_array().unwrap().iter().enumerate() {
            let gauges = fighter["gauges"].as_array().unwrap().iter();
            let known = gauges.filter(|gauge| !gauge["boxes"].is_null());
            let emptied = known.map(|gauge| json!({"leave": {"gauge": gauge["key"], "left": 0}}));
            let exit = json!({"fate": "out", "by": {"side": 1, "fighter": 0}, "answered": true});
            for deed in emptied.chain([json!({"exit": exit})]) {
                let action = json!({"fighter": {"side": 0, "fighter": at, "deed": deed}});
                sitting =
                    window.call("table_act", json!([sitting["id"], sitting["revision"], action]));
            }
        }
        assert_eq!(sitting["battle"]["last_side"], 1, "{game:?}");
        let ended = window.record(&sitting);
        assert_eq!(
            (&ended["battle"]["reported"], &ended["can_undo"]),
            (&json!(true), &json!(false))
        );
        let open = window.0.campaign_area().campaign(game.id()).unwrap();
        let won: Vec<_> = open.ledger.state().warbands.iter().map(|it| (it.won, it.lost)).collect();
        assert_eq!(won, [(0, 1), (1, 0)], "{game:?}");
    }
}

#[test]
fn a_half_eaten_ration_comes_to_the_next_game_half_eaten() {
    let home = TempDir::new().unwrap();
    let window = Window::open(&home, Lang::En);
    let mut roster = GameId::find("briskars").unwrap().example().unwrap();
    roster.fighters[1].items = vec![Id::new("ration").into()];
    let campaign = window.campaign(roster);
    for boxes in [Some(2), Some(1), None] {
        let game = window.start_in(&campaign);
        let gauges = game["battle"]["sides"][0]["fighters"][1]["gauges"].as_array().unwrap();
        let ration = gauges.iter().find(|gauge| gauge["key"] == "uses:ration");
        assert_eq!(ration.and_then(|gauge| gauge["boxes"].as_i64()), boxes);
        if let Some(boxes) = boxes {
            let bite = json!({"leave": {"gauge": "uses:ration", "left": boxes - 1}});
            window.record(&window.does(&game, bite));
        }
    }
}

#[test]
fn a_game_is_recorded_once_and_offered_again_when_the_campaign_undoes_it() {
    let home = TempDir::new().unwrap();
    let window = Window::open(&home, Lang::En);
    let campaign = window.campaign(GameId::find("briskars").unwrap().example().unwrap());
    let game = window.start_in(&campaign);
    let id = &game["id"];
    let ended = window.call("table_act", json!([id, game["revision"], {"end": {"winner": 1}}]));
    let record = json!([id, null, window.call("table_report", json!([id]))]);
    let games = || window.0.campaign_area().campaign("briskars").unwrap().ledger.games().count();
    let reported = || window.call("table_game", json!([id]))["battle"]["reported"] == true;

    // The report was still open when the ending was undone.
    window.call("table_undo", json!([id, ended["revision"]]));
    window.call("table_record", record.clone());
    let again = window.0.call("table_record", record.clone()).unwrap_err();
    assert_eq!((again.code, games(), reported()), ("table-already-recorded", 1, true));

    window.call("campaign_act", json!([campaign.0, null, "undo"]));
    assert_eq!((games(), reported()), (0, false));
    window.call("table_record", record);
    assert_eq!((games(), reported()), (1, true));
}

#[test]
fn rules_are_looked_up_in_either_language_and_printed() {
    let home = TempDir::new().unwrap();
    let rules = |args: &[&str]| {
        let mut muster = Command::new(env!("CARGO_BIN_EXE_muster"));
        muster.current_dir(&home).args(["--data", "data", "--lang", "en", "rules"]).args(args);
        muster.output().unwrap()
    };
    let found = |args: &[&str]| serde_json::from_slice::<Value>(&rules(args).stdout).unwrap();
    let cover = found(&["Khârn-Âges", "--search", "COUV", "--json"]);
    assert_eq!((&cover["muster"], &cover["entries"][0]["title"]), (&json!(1), &json!("Cover")));
    assert_eq!(cover["entries"][0]["source"], "Khârn-Âges, Cover");
    let climbing = found(&["spadassin", "--search", "escalade", "--json"]);
    assert!(climbing["entries"][0]["text"].as_str().unwrap().contains("2–5 | Gets up"));
    assert_eq!(found(&["argad", "--search", "zzz", "--json"])["entries"], json!([]));
    assert_eq!(rules(&["brisquars"]).status.code(), Some(2));
    assert!(rules(&["chasse-partie", "-o", "aid.pdf"]).status.success());
    assert!(fs::read(home.path().join("aid.pdf")).unwrap().starts_with(b"%PDF"));
    assert!(!home.path().join("data").exists());
}
