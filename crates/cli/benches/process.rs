//! `muster` as a whole process, start-up included: its time, and its memory where GNU time is there.

use muster_app::{App, sharing::Form};
use muster_rules::{GameId, sample};
use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

const MUSTER: &str = env!("CARGO_BIN_EXE_muster");
const LISTS: u64 = 600;
const RUNS: usize = 21;

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let folder = folder.path();
    let app = App::new(Some(folder.join("data")), None).only_reading();
    let game = GameId::all().find(|game| game.id() == "kharn-ages").expect("a built-in game");
    let lists: Vec<_> = (0..LISTS).map(|seed| app.list(sample::tidy(game, seed, 6))).collect();

    for (form, what) in [(Form::Ka1, "KA1 share codes"), (Form::Code, "Muster share codes")] {
        let mut args = vec!["check".to_owned(), "--json".to_owned()];
        for (number, list) in lists.iter().flatten().enumerate() {
            let name = format!("{number}.txt");
            let code = app.sharing_area().export(list, form).expect("a sample exports").text;
            fs::write(folder.join(&name), code).expect("the folder is writable");
            args.push(name);
        }
        let output = muster(MUSTER, folder).args(&args).output().expect("muster starts");
        let lines = String::from_utf8_lossy(&output.stdout).lines().count() as u64;
        assert!(lines == LISTS && output.status.code() != Some(2), "every list must be read");
        measure(&format!("muster check, {LISTS} {what} of six models"), folder, &args);
    }
    measure("muster check, one list", folder, &["check", "0.txt"].map(String::from));
    measure("muster print, one list", folder, &["print", "0.txt", "-o", "0.pdf"].map(String::from));
    assert!(folder.join("0.pdf").exists(), "the list must be printed");
}

fn muster(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env("MUSTER_DATA", folder.join("data")).stderr(Stdio::null());
    command
}

fn measure(what: &str, folder: &Path, args: &[String]) {
    let time = |_| {
        let start = Instant::now();
        muster(MUSTER, folder).args(args).stdout(Stdio::null()).status().expect("muster starts");
        start.elapsed()
    };
    let mut times: Vec<_> = (0..RUNS).map(time).collect();
    times.sort();
    let [least, median] = [0, RUNS / 2].map(|rank| times[rank].as_secs_f64() * 1e3);
    let memory = peak_megabytes(folder, args).map(|peak| format!(", {peak:.1} MB at its peak"));
    println!("{what}: {median:.1} ms median (least {least:.1}){}", memory.unwrap_or_default());
}

fn peak_megabytes(folder: &Path, args: &[String]) -> Option<f64> {
    let mut time = muster("time", folder);
    time.args(["--quiet", "--format=%M", "--output=peak", MUSTER]).args(args).output().ok()?;
    let kibibytes: f64 = fs::read_to_string(folder.join("peak")).ok()?.trim().parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
