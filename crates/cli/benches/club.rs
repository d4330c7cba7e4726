//! Forty phones in twenty games, each tapping once a second, until the server is killed.

#[path = "../tests/serving/club.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod club;

use club::*;
use serde_json::{Value, json};
use std::{
    io::Write,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

const PHONES: usize = 40;
const SECONDS: u64 = 60;

#[derive(Default)]
struct Game {
    id: Value,
    gauge: Value,
    /// When each tap was sent, and the revision that its answer gave.
    taps: Mutex<Vec<(usize, Instant, i64)>>,
    /// When each phone had each revision.
    views: Mutex<Vec<(usize, Instant, i64)>>,
}

fn seat(club: &Club) -> (Vec<String>, Vec<Game>) {
    let keys: Vec<_> = (0..PHONES).map(|at| club.invite(&[&format!("Player {at}")])).collect();
    let organiser = club.invite(&["Organiser", "--organiser"]);
    let campaign = club
        .call(&organiser, "create_campaign", json!(["C", "kharn-ages", {"purse": 1000}]))
        .json();
    club.call(&organiser, "show_lists", json!([campaign, true]));
    let join = |key: &String| {
        let list = club.call(key, "create_example", json!(["kharn-ages"])).json();
        club.call(key, "rename_warband", json!([list, key[..8]]));
        club.call(key, "campaign_join", json!([campaign, {"library": list}, "", false])).json()["parts"][0]["warband"].clone()
    };
    let start = |pair: &[String]| {
        let id = club
            .call(
                &pair[0],
                "table_start_campaign",
                json!([campaign, Vec::from_iter(pair.iter().map(join))]),
            )
            .json();
        let view = club.call(&pair[0], "table_game", json!([id])).json();
        Game {
            id,
            gauge: view["battle"]["sides"][0]["fighters"][0]["gauges"][0]["key"].clone(),
            ..Game::default()
        }
    };
    let games = keys.chunks(2).map(start).collect();
    (keys, games)
}

/// Reads no more of a view than its revision, so as to leave the cores to the server.
fn revision(answer: &Answer) -> i64 {
    assert_eq!(answer.status, 200);
    let start = String::from_utf8_lossy(&answer.body[..100]);
    start
        .split("\"revision\":")
        .nth(1)
        .and_then(|rest| rest.split(',').next()?.parse().ok())
        .unwrap()
}

fn resident_megabytes(process: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok()).unwrap_or(0) / 1024
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3;
    println!(
        "{what}: median {:.1} ms, 95th percentile {:.1} ms, slowest {:.1} ms, of {}",
        at(50),
        at(95),
        at(100),
        times.len()
    );
}

fn main() {
    let mut club = Club::start();
    let (keys, games) = seat(&club);
    let answers = Mutex::new(Vec::new());
    let lines: Vec<_> =
        keys.iter().map(|key| (club.open(""), club.open(""), club.news(key))).collect();
    thread::scope(|scope| {
        for (phone, (mut tapping, mut loading, mut news)) in lines.into_iter().enumerate() {
            let (game, key, answers) = (&games[phone / 2], bearer(&keys[phone]), &answers);
            let load = call_request(&key, "table_game", &json!([game.id]));
            scope.spawn(move || {
                thread::sleep(Duration::from_millis(fastrand::Rng::with_seed(phone as u64).u64(..1000)));
                for count in 0..2 * SECONDS {
                    let by = if count % 2 == 0 { -1 } else { 1 };
                    let tap = json!([game.id, {"gauge": {"side": phone % 2, "fighter": 0, "gauge": game.gauge, "by": by}}]);
                    let request = call_request(&format!("{key}Muster-Request: {count}\r\n"), "table_tap", &tap);
                    let sent = Instant::now();
                    let Ok(got) = tapping.get_mut().write_all(request.as_bytes()).and_then(|()| answer(&mut tapping)) else { return };
                    answers.lock().unwrap().push(sent.elapsed());
                    game.taps.lock().unwrap().push((phone, sent, revision(&got)));
                    thread::sleep(Duration::from_secs(1).saturating_sub(sent.elapsed()));
                }
            });
            // As the page does, but after its own taps too.
            scope.spawn(move || {
                while next_event(&mut news).is_some() {
                    let Ok(got) = loading
                        .get_mut()
                        .write_all(load.as_bytes())
                        .and_then(|()| answer(&mut loading))
                    else {
                        return;
                    };
                    game.views.lock().unwrap().push((phone, Instant::now(), revision(&got)));
                }
            });
        }
        let memory = (0..6).map(|_| {
            thread::sleep(Duration::from_secs(SECONDS / 6));
            resident_megabytes(club.server.id())
        });
        println!("Memory, every {} s: {:?} MB", SECONDS / 6, Vec::from_iter(memory));
        club.kill();
    });
    club.restart();
    let (mut seen, mut lost) = (Vec::new(), 0);
    for (game, key) in games.iter().zip(keys.iter().step_by(2)) {
        let (kept, views) =
            (revision(&club.call(key, "table_game", json!([game.id]))), game.views.lock().unwrap());
        for &(phone, sent, made) in game.taps.lock().unwrap().iter() {
            lost += usize::from(made > kept);
            seen.extend(
                views
                    .iter()
                    .find(|&&(other, _, has)| other != phone && has >= made)
                    .map(|view| view.1 - sent),
            );
        }
    }
    report("A tap is answered", answers.into_inner().unwrap());
    report("The other phone has it", seen);
    println!("Acknowledged taps lost to the kill: {lost}");
}
