//! Kills at random moments, and programs that write at once.

use crate::*;
use std::{
    env,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    thread,
    time::{Duration, Instant},
};

const WARBAND: &str = "MUSTER_TEST_WARBAND";

/// Starts this test program again as a writer of that warband: see the first lines of `test`.
fn writer(home: &Home, test: &str, id: &str) -> Child {
    let mut command = home.command(env::current_exe().unwrap());
    command.args(["--exact", test, "--nocapture"]).env(WARBAND, id);
    command.stdout(Stdio::piped()).spawn().unwrap()
}

/// Adds one to the number that a warband is named by, as the window would: from a view of it.
fn count_up(app: &App, id: &str) -> u32 {
    loop {
        let (revision, name) = {
            let db = rusqlite::Connection::open(app_database()).unwrap();
            let sql = "SELECT revision FROM warbands WHERE id = ?";
            let revision = db.query_row(sql, [id], |row| row.get(0)).unwrap();
            (revision, app.library_area().warband(id).unwrap().roster.name)
        };
        let next = name.parse::<u32>().unwrap() + 1;
        match app.library_area().save_edit(id, Some(revision), &rename(next)) {
            Ok(_) => return next,
            Err(fault) => assert_eq!(fault.cause.key, "stale-view"),
        }
    }
}

fn app_database() -> PathBuf {
    Path::new(&env::var_os("MUSTER_DATA").unwrap()).join("muster.sqlite")
}

fn assert_sound(database: &Path) {
    let db = rusqlite::Connection::open(database).unwrap();
    let answer: String = db.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(answer, "ok", "{database:?}");
}

#[test]
fn every_finished_edit_survives_a_kill() {
    if let Ok(id) = env::var(WARBAND) {
        let app = App::new(None, None);
        loop {
            let number = count_up(&app, &id);
            println!("\nsaved {number}");
            if number.is_multiple_of(5) {
                app.backup_area().back_up_now().unwrap();
            }
        }
    }
    let home = Home::new();
    let id = home.add("0");
    let mut dice = fastrand::Rng::with_seed(9);
    for _ in 0..12 {
        let mut child = writer(&home, "crashes::every_finished_edit_survives_a_kill", &id);
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut saved = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
        let first = saved.next().expect("the writer saves");
        thread::sleep(Duration::from_micros(dice.u64(0..40_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let finished = saved.last().unwrap_or(first);

        // The kill may fall between a commit and the line that tells of it.
        let found: u32 =
            home.app().library_area().warband(&id).unwrap().roster.name.parse().unwrap();
        assert!(found == finished || found == finished + 1, "{finished} saved, {found} found");
        assert_sound(&home.database());
    }
    for backup in home.app().backup_area().backups().unwrap().backups {
        assert_sound(&home.data().join("backups").join(backup.name));
    }
}

#[test]
fn two_writers_lose_none_of_each_others_edits() {
    const EACH: u32 = 25;
    if let Ok(id) = env::var(WARBAND) {
        let app = App::new(None, None);
        return (0..EACH).for_each(|_| _ = count_up(&app, &id));
    }
    let home = Home::new();
    let id = home.add("0");
    let window = home.app();
    assert_eq!(names(&window), ["0"]);
    assert!(!window.written_elsewhere());

    let test = "crashes::two_writers_lose_none_of_each_others_edits";
    for child in [writer(&home, test, &id), writer(&home, test, &id)] {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert!(window.written_elsewhere());
    assert_eq!(names(&window), [(2 * EACH).to_string()]);
}

#[test]
fn programs_that_start_together_make_one_database() {
    for _ in 0..3 {
        let home = Home::new();
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| home.muster(&["backup", "create"]).fine());
            }
        });
        assert_sound(&home.database());
    }
}

#[test]
fn a_killed_import_leaves_the_old_library_or_the_new() {
    let (home, other) = (Home::with(&["Old"]), Home::with(&["New", "Newer"]));
    home.muster(&["library", "export", "-o", "old.muster"]).fine();
    other.muster(&["library", "export", "-o", home.path("new.muster").to_str().unwrap()]).fine();
    let import = |file| ["library", "import", "--replace", file];
    let start = Instant::now();
    home.muster(&import("old.muster")).fine();
    let whole = start.elapsed();

    let mut dice = fastrand::Rng::with_seed(4);
    for file in ["new.muster", "old.muster"].repeat(6) {
        let mut child = home
            .command(MUSTER)
            .args(import(file))
            .stderr(Stdio::null())
            .env("TMPDIR", home.0.path())
            .spawn()
            .unwrap();
        thread::sleep(whole.mul_f64(dice.f64() * 1.2));
        child.kill().unwrap();
        child.wait().unwrap();
        let names = home.names();
        assert!(names == ["Old"] || names == ["New", "Newer"], "{names:?}");
        assert_sound(&home.database());
    }
}
