//! Fixes and fills over seeded lists: empty, half-built, careless, and a little off their budget.

use muster_rules::{
    Evaluated, GameId, Roster,
    advice::{Wish, fill, fixes},
    evaluate, sample,
};
use std::{hint::black_box, time::Instant};

const LISTS: u64 = 100;

fn list(game: GameId, seed: u64) -> Roster {
    let budgets: Vec<_> = game.presets().iter().filter_map(|preset| preset.budget).collect();
    let usual = budgets[seed as usize / 5 % budgets.len()];
    let (mut roster, size) = match seed % 5 {
        0 => (sample::tidy(game, seed, 0), 0),
        1 | 2 => (sample::tidy(game, seed, 1 + seed as usize % 3), 1),
        3 => (sample::tidy(game, seed, 4 + seed as usize % 4), 2),
        _ => (sample::wild(game, seed, 3 + seed as usize % 4), 2),
    };
    let total = evaluate(game.catalog(), &roster).total;
    let off = [-12, 9, 25, 60][seed as usize / 5 % 4];
    roster.budget = Some(if size < 2 { usual.max(total + 10) } else { (total + off).max(0) });
    roster
}

fn report(game: GameId, what: &str, work: impl Fn(Evaluated)) {
    let time = |seed| {
        let (catalog, roster) = (game.catalog(), list(game, seed));
        let sheet = evaluate(catalog, &roster);
        let once = |_| {
            let start = Instant::now();
            work(Evaluated { catalog, roster: &roster, sheet: &sheet });
            start.elapsed()
        };
        // The work is the same each time, so the least is the least disturbed.
        (0..3).map(once).min().unwrap_or_default().as_secs_f64() * 1000.0
    };
    let mut times: Vec<_> = (0..LISTS).map(time).collect();
    times.sort_by(f64::total_cmp);
    let [median, high, most] = [50, 95, 100].map(|percent| times[times.len() * percent / 100 - 1]);
    println!(
        "{what}, {}: {high:.2} ms at the 95th percentile (median {median:.2}, most {most:.2})",
        game.id()
    );
}

fn main() {
    for game in GameId::all() {
        report(game, "fixes", |list| drop(black_box(fixes(list))));
        report(game, "fill", |list| drop(black_box(fill(list, &Wish::default()))));
    }
}
