//! Players' own cards: edits, packs, spreadsheets and the collection.

mod editing;
mod fuzz;
mod importing;
mod packs;
mod spreadsheets;
mod undoing;
mod waiting;
mod whole_cards;
mod workbook;

use muster_app::{
    App, Lang, Reply, Upload,
    cards::{CatalogChange, CatalogReport},
};
use muster_rules::{Card, GameId, Kind};
use serde_json::{Value, json};
use std::process::Command;
use tempfile::TempDir;

/// One player's computer.
struct Player {
    home: TempDir,
    app: App,
}

fn game(id: &str) -> GameId {
    GameId::find(id).unwrap()
}

fn import(bytes: impl AsRef<[u8]>) -> CatalogChange {
    CatalogChange::Import(Upload::new("cards".into(), bytes.as_ref()))
}

impl Player {
    fn new() -> Self {
        Self::speaking(Lang::En)
    }

    fn speaking(lang: Lang) -> Self {
        let home = TempDir::new().unwrap();
        Self { app: App::new(Some(home.path().join("data")), Some(lang)), home }
    }

    /// A command of the window's.
    fn ask(&self, name: &str, args: Value) -> Result<Value, String> {
        match self.app.call(name, args).map_err(|refusal| refusal.message)? {
            Reply::Json(json) => Ok(serde_json::from_str(&json).unwrap()),
            Reply::File(file) => Ok(String::from_utf8(file.bytes).unwrap().into()),
        }
    }

    #[track_caller]
    fn call(&self, name: &str, args: Value) -> Value {
        self.ask(name, args).unwrap()
    }

    #[track_caller]
    fn enter(&self, game: &str, kind: &str, id: Option<&str>, values: Value) -> Value {
        let change = json!({"enter": {"kind": kind, "id": id, "values": values}});
        self.call("change_catalog", json!([game, change]))
    }

    fn import(&self, id: &str, bytes: impl AsRef<[u8]>) -> Result<CatalogReport, String> {
        let report = self.app.card_area().change_catalog(Some(game(id)), import(bytes));
        report.map_err(|fault| self.app.words().fault(&fault))
    }

    fn preview(&self, id: &str, bytes: impl AsRef<[u8]>) -> Result<CatalogReport, String> {
        let report = self.app.card_area().preview_catalog(Some(game(id)), import(bytes));
        report.map_err(|fault| self.app.words().fault(&fault))
    }

    #[track_caller]
    fn card(&self, id: &str, kind: Kind, name: &str) -> Card {
        self.app.catalog(game(id), &[]).unwrap().find(kind, name).unwrap().clone()
    }

    fn cards(&self, id: &str) -> Vec<Card> {
        self.app.catalog(game(id), &[]).unwrap().all().cloned().collect()
    }

    /// Saves a Briskars list of these profiles, as the builder would.
    fn list(&self, profiles: &[&str]) -> String {
        let fighters: Vec<_> = profiles.iter().map(|name| json!({"profile": name})).collect();
        let roster = json!({"game": "briskars", "name": "Eels", "faction": "Sundars",
            "budget": 300, "fighters": fighters});
        let read = self.app.sharing_area().read_list(roster.to_string().as_bytes()).unwrap();
        self.app.library_area().add_warband(read.value.roster).unwrap()
    }

    /// The status, standard output and standard error of `muster`.
    fn muster(&self, args: &[&str]) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_muster"));
        command.current_dir(self.home.path()).args(["--data", "data", "--lang", "en"]);
        let output = command.args(args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }
}

/// `Augure: Cost: 64 → 70`, for each card.
fn changes(report: &CatalogReport) -> Vec<String> {
    report.cards.iter().map(|card| format!("{}: {}", card.name, card.values.join(", "))).collect()
}

#[track_caller]
fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "{message:?} lacks {words:?}");
}

#[test]
fn the_command_line_lists_exports_and_imports() {
    let player = Player::new();
    let cost = || {
        let listed = player.muster(&["catalog", "list", "briskars", "--json"]).1;
        let listed: Value = serde_json::from_str(&listed).unwrap();
        assert!(["items", "spells", "skills"].iter().all(|kind| listed[kind].is_array()));
        let augure = listed["profiles"].as_array().unwrap().iter().find(|p| p["id"] == "augure");
        augure.unwrap()["cost"].clone()
    };
    assert_eq!(cost(), 64);
    assert_eq!(player.muster(&["catalog", "export", "--game", "briskars", "-o", "all.csv"]).0, 0);
    let path = player.home.path().join("all.csv");
    let csv = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, csv.replacen(",64,\"Sundars\"", ",70,\"Sundars\"", 1)).unwrap();
    let import = ["catalog", "import", "all.csv", "--game", "briskars"];
    assert_says(&player.muster(&[&import[..], &["--dry-run"]].concat()).1, "Cost: 64 → 70");
    assert!(!player.home.path().join("data").exists(), "only an import makes the database");

    assert_eq!(player.muster(&import).0, 0);
    assert_eq!(cost(), 70);
    let found = player.muster(&["catalog", "list", "briskars", "--search", "AUGÛRE"]).1;
    assert_eq!(found, "Profiles\n  Augure  70  Sundars  augure\n");

    let pack = player.muster(&["catalog", "export", "briskars", "--name", "Club"]).1;
    let friend = Player::new();
    std::fs::write(friend.home.path().join("club.json"), pack).unwrap();
    let (status, _, message) =
        friend.muster(&["catalog", "import", "club.json", "--game", "spadassin"]);
    assert_eq!(
        (status, &*message),
        (2, "club.json: This file is for Briskars, not for Spadassin.\n")
    );
    assert_eq!(friend.muster(&["catalog", "import", "club.json"]).0, 0);
    assert_says(&friend.muster(&["catalog", "packs", "briskars", "--off", "Club"]).1, "70 → 64");
    assert_says(&friend.muster(&["catalog", "packs", "briskars"]).1, "Club: off");
}
