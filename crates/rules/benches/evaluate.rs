//! How fast lists are evaluated and their options judged, on seeded generated lists.

use muster_rules::*;
use std::{
    hint::black_box,
    time::{Duration, Instant},
};

const SEEDS: u64 = 20;
const RUNS: u32 = 20;

/// The time that this thread has run, where the system tells: Linux does, to a few milliseconds.
fn thread_time() -> Option<Duration> {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(figures.split(' ').next()?.parse().ok()?))
}

/// The best of many runs, in microseconds: other programs can only make a run slower. Work too
/// long to ever run undisturbed is judged by the thread's own time.
fn micros<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut run = |times: u32| {
        let start = Instant::now();
        (0..times).for_each(|_| drop(black_box(work())));
        start.elapsed() / times
    };
    let once = run(1).max(Duration::from_nanos(100));
    let times = (Duration::from_micros(200).as_nanos() / once.as_nanos()).max(1) as u32;
    let start = thread_time();
    let best = (0..RUNS).map(|_| run(times)).min().unwrap_or_default();
    let own = thread_time().zip(start).map(|(end, start)| end - start);
    let own = own.filter(|own| own.as_millis() > 50).map(|own| own / (RUNS * times));
    own.map_or(best, |own| own.min(best)).as_secs_f64() * 1e6
}

fn mean(figures: impl Iterator<Item = f64>) -> f64 {
    let figures: Vec<_> = figures.collect();
    figures.iter().sum::<f64>() / figures.len() as f64
}

fn evaluation(catalog: &Catalog, lists: &[Roster]) -> f64 {
    mean(lists.iter().map(|roster| micros(|| evaluate(catalog, roster))))
}

/// What the builder asks for after a click: who could join, and what one fighter could take.
fn click(catalog: &Catalog, roster: &Roster, fighter: usize) -> f64 {
    micros(|| {
        let list = Evaluated { catalog, roster, sheet: &evaluate(catalog, roster) };
        (menu(list, Subject::Recruits), menu(list, Subject::Fighter(fighter)))
    })
}

fn ten_times_the_fighters(roster: &Roster) -> Roster {
    let mut long = roster.clone();
    for round in 1..10 {
        let rename = |id: Id| Id::new(&format!("{id}-{round}"));
        for mut copy in roster.fighters.clone() {
            (copy.id, copy.leader) = (rename(copy.id), false);
            copy.links_mut().into_iter().for_each(|link| *link = link.map(rename));
            long.fighters.push(copy);
        }
    }
    long
}

fn ten_times_the_cards(catalog: &Catalog) -> Catalog {
    let copy = |card: &Card, round| {
        CardEntry::whole(&Card {
            id: Id::new(&format!("{}-copy-{round}", card.id)),
            ..card.clone()
        })
    };
    // Each spell book offers every spell, so ten times both would be a hundred times the offers.
    let bought = |card: &&Card| {
        matches!(card.kind, Kind::Profile | Kind::Item | Kind::Spell) && !card.is("grimoire")
    };
    let copies =
        (1..10).flat_map(|round| catalog.all().filter(bought).map(move |card| copy(card, round)));
    catalog.with(Layer::Official, &copies.collect::<Vec<_>>()).expect("copies of valid cards")
}

fn main() {
    for game in ["kharn-ages", "briskars"].map(|id| GameId::find(id).expect("a game")) {
        let (id, catalog) = (game.id(), game.catalog());
        let lists: Vec<_> = (0..SEEDS).map(|seed| sample::tidy(game, seed, 6)).collect();
        let six = evaluation(catalog, &lists);
        println!("{id}: evaluate 6 fighters: {six:.1} µs");

        // A copy breaks limits, so the long lists also pay for wording their findings.
        let long: Vec<_> = lists.iter().map(ten_times_the_fighters).collect();
        let sixty = evaluation(catalog, &long);
        println!("{id}: evaluate 60 fighters: {sixty:.1} µs, {:.1} times as long", sixty / six);

        let clicks: Vec<_> =
            lists.iter().zip(0..).map(|(list, n)| click(catalog, list, n % 6)).collect();
        let slowest = clicks.iter().copied().fold(0.0, f64::max) / 1e3;
        let usual = mean(clicks.iter().copied()) / 1e3;
        println!("{id}: all the options of one click: {usual:.2} ms, at worst {slowest:.2} ms");

        let large = ten_times_the_cards(catalog);
        let among = evaluation(&large, &lists);
        println!(
            "{id}: evaluate among 10 times the cards: {among:.1} µs, {:.1} times as long",
            among / six
        );
        let many = mean(lists.iter().zip(0..3).map(|(list, n)| click(&large, list, n)));
        let ratio = many / mean(clicks[..3].iter().copied());
        println!(
            "{id}: options among 10 times the cards: {:.2} ms, {ratio:.1} times as long",
            many / 1e3
        );
    }
}
