//! How fast lists are evaluated and their options judged, on seeded generated lists.

use muster_rules::*;
use std::{hint::black_box, time::Instant};

const SEEDS: u64 = 20;
const RUNS: u32 = 41;

fn seconds<T>(times: u32, work: &impl Fn() -> T) -> f64 {
    let start = Instant::now();
    (0..times).for_each(|_| drop(black_box(work())));
    start.elapsed().as_secs_f64() / f64::from(times)
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn micros<T>(times: u32, work: impl Fn() -> T) -> f64 {
    median((0..RUNS).map(|_| seconds(times, &work))) * 1e6
}

/// Timed in turns, since a shared machine's speed drifts by more than is being measured.
fn ratio<T>(large: impl Fn() -> T, small: impl Fn() -> T) -> f64 {
    median((0..RUNS).map(|_| seconds(1, &large) / seconds(10, &small)))
}

fn evaluate_all(catalog: &Catalog, lists: &[Roster]) {
    lists.iter().for_each(|roster| drop(black_box(evaluate(catalog, roster))));
}

/// What the builder asks for after a click: who could join, and what one fighter could take.
fn click(catalog: &Catalog, roster: &Roster, fighter: usize) -> [Vec<Section>; 2] {
    let list = Evaluated { catalog, roster, sheet: &evaluate(catalog, roster) };
    [menu(list, Subject::Recruits), menu(list, Subject::Fighter(fighter))]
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

/// Five Spearheads of eight against one of six.
fn osts(game: GameId, six: impl Fn()) {
    let catalog = game.catalog();
    let osts: Vec<_> = (0..SEEDS).map(|seed| sample::ost(game, seed, 5, 8)).collect();
    let models: usize = osts.iter().map(|ost| ost.fighters.len()).sum();
    let times = ratio(|| evaluate_all(catalog, &osts), six);
    println!("an Ost of {} models: {times:.1} times as long", models / osts.len());
    let clicks = osts.iter().enumerate().map(|(n, ost)| micros(1, || click(catalog, ost, n)) / 1e3);
    println!("an Ost: all the options of one click: {:.2} ms", median(clicks));
}

fn main() {
    for game in ["kharn-ages", "briskars"].map(|id| GameId::find(id).expect("a game")) {
        let (id, catalog) = (game.id(), game.catalog());
        let lists: Vec<_> = (0..SEEDS).map(|seed| sample::tidy(game, seed, 6)).collect();
        let six = || evaluate_all(catalog, &lists);
        println!("{id}: evaluate 6 fighters: {:.1} µs", micros(100, six) / lists.len() as f64);

        let time = |(n, list)| micros(1, || click(catalog, list, n % 6)) / 1e3;
        let clicks: Vec<_> = lists.iter().enumerate().map(time).collect();
        let slowest = clicks.iter().copied().fold(0.0, f64::max);
        let usual = median(clicks.into_iter());
        println!("{id}: all the options of one click: {usual:.2} ms, at worst {slowest:.2} ms");

        // A copy breaks limits, so the long lists also pay for their findings.
        let long: Vec<_> = lists.iter().map(|list| sample::repeated(list, 10)).collect();
        let times = ratio(|| evaluate_all(catalog, &long), six);
        println!("{id}: evaluate 10 times the fighters: {times:.1} times as long");

        if game.has_osts() {
            osts(game, six);
        }

        let large = ten_times_the_cards(catalog);
        let times = ratio(|| evaluate_all(&large, &lists), six);
        println!("{id}: evaluate among 10 times the cards: {times:.1} times as long");
        let options = |catalog| (0..3).for_each(|n| drop(black_box(click(catalog, &lists[n], n))));
        let times = ratio(|| options(&large), || options(catalog));
        println!("{id}: options among 10 times the cards: {times:.1} times as long");
    }
}
