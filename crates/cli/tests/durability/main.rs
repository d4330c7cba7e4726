//! Nothing is lost: kills, two writers, backups, faults of the database, and older versions' files.

mod backups;
mod crashes;
mod faults;
mod released;

use muster_app::{App, Lang, Reply};
use muster_rules::{Edit, GameId};
use serde_json::{Value, json};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};
use tempfile::TempDir;

/// A folder for a test's files, with the data folder inside it.
struct Home(TempDir);

/// How `muster` ended.
#[derive(Debug)]
struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Ran {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn fine(self) -> Self {
        assert_eq!(self.status, Some(0), "{self:?}");
        self
    }

    #[track_caller]
    fn refused(self, words: &str) -> Self {
        assert!(self.status == Some(2) && self.err.contains(words), "{self:?}");
        self
    }
}

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With one warband of each of those names.
    fn with(names: &[&str]) -> Self {
        let home = Self::new();
        for name in names {
            home.add(name);
        }
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn data(&self) -> PathBuf {
        // Characters that mean something in SQLite's addresses.
        self.path("données #1 %20")
    }

    fn database(&self) -> PathBuf {
        self.data().join("muster.sqlite")
    }

    fn app(&self) -> App {
        App::new(Some(self.data()), Some(Lang::En))
    }

    fn add(&self, name: &str) -> String {
        let mut roster = briskars().example().unwrap();
        roster.name = name.into();
        self.app().library_area().add_warband(roster).unwrap()
    }

    fn names(&self) -> Vec<String> {
        names(&self.app())
    }

    fn sql(&self, sql: &str) {
        rusqlite::Connection::open(self.database()).unwrap().execute_batch(sql).unwrap();
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.0.path()).env("MUSTER_DATA", self.data());
        command
    }

    fn muster(&self, args: &[&str]) -> Ran {
        Ran::of(self.command(MUSTER).args(["--lang", "en"]).args(args))
    }

    /// The reasons of the backups, the newest first.
    fn backups(&self) -> Vec<String> {
        let names = files(&self.data().join("backups"));
        let reason = |name: &String| Some(name.rsplit_once('_')?.1.replace(".sqlite", ""));
        names.iter().rev().filter_map(reason).collect()
    }
}

const MUSTER: &str = env!("CARGO_BIN_EXE_muster");

fn briskars() -> GameId {
    GameId::all().find(|game| game.id() == "briskars").unwrap()
}

fn call(app: &App, name: &str, args: Value) -> Value {
    match app.call(name, args).unwrap() {
        Reply::Json(json) => serde_json::from_str(&json).unwrap(),
        Reply::File(file) => panic!("{name} gave the file {}", file.name),
    }
}

/// The names of the warbands, sorted.
fn names(app: &App) -> Vec<String> {
    let library = call(app, "library", json!([{"text": "", "deleted": false, "most": 1000}]));
    let warbands = library["warbands"].as_array().unwrap().iter();
    let mut names: Vec<_> = warbands.map(|one| one["name"].as_str().unwrap().to_owned()).collect();
    names.sort();
    names
}

fn rename(name: impl ToString) -> Edit {
    Edit::Rename(name.to_string())
}

/// The names in a folder, sorted.
fn files(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = files.map(|file| file.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
