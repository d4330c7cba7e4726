//! Fixes and fills over seeded lists: empty, half-built, careless, and a little off their budget.
//! Only lists that give the search work are timed.

use muster_rules::{
    Evaluated, GameId, Roster, Verdict,
    advice::{Wish, fill, fixes},
    evaluate, sample,
};
use std::{fs, hint::black_box, thread, time::Instant};

const LISTS: usize = 100;

fn list(game: GameId, seed: u64) -> Roster {
    let budgets: Vec<_> = game.presets().iter().filter_map(|preset| preset.budget).collect();
    let (turn, size) = (seed as usize / 5, seed as usize / 7 % 4);
    let mut roster = match seed % 5 {
        0 => sample::tidy(game, seed, 0),
        1 | 2 => sample::tidy(game, seed, 1 + size % 3),
        3 => sample::tidy(game, seed, 4 + size),
        _ => sample::wild(game, seed, 3 + size),
    };
    // A spell of unknown cost would leave nothing to search for.
    if !evaluate(game.catalog(), &roster).exact {
        for fighter in &mut roster.fighters {
            fighter.spells.clear();
            fighter.items.retain(|item| item.spell.is_none());
        }
    }
    let total = evaluate(game.catalog(), &roster).total;
    roster.budget = Some(match seed % 5 {
        0..=2 => budgets[turn % budgets.len()].max(total + 10),
        _ => (total + [-12, 9, 25, 60][turn % 4]).max(0),
    });
    roster
}

/// Milliseconds of this thread's own work, where the system tells; else of the clock.
fn timed(work: impl FnOnce()) -> f64 {
    let busy = || {
        // Yielding brings the kernel's count up to date.
        thread::yield_now();
        let counts = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        counts.split(' ').next()?.parse::<f64>().ok().filter(|&nanoseconds| nanoseconds > 0.0)
    };
    let (before, start) = (busy(), Instant::now());
    work();
    let clock = start.elapsed().as_secs_f64() * 1e3;
    busy().zip(before).map_or(clock, |(after, before)| clock.min((after - before) / 1e6))
}

fn report(game: GameId, what: &str, needed: impl Fn(Evaluated) -> bool, work: impl Fn(Evaluated)) {
    let time = |seed| {
        let (catalog, roster) = (game.catalog(), list(game, seed));
        let list = Evaluated { catalog, roster: &roster, sheet: &evaluate(catalog, &roster) };
        needed(list).then(|| timed(|| work(list)))
    };
    let mut times: Vec<_> = (0..).filter_map(time).take(LISTS).collect();
    times.sort_by(f64::total_cmp);
    let [median, high, most] = [50, 95, 100].map(|percent| times[LISTS * percent / 100 - 1]);
    println!(
        "{what}, {}: {high:.2} ms at the 95th percentile (median {median:.2}, most {most:.2})",
        game.id()
    );
}

fn main() {
    for game in GameId::all() {
        let illegal = |list: Evaluated| list.sheet.verdict() == Verdict::Illegal;
        report(game, "fixes", illegal, |list| drop(black_box(fixes(list))));
        let has_room =
            |list: Evaluated| list.sheet.exact && Some(list.sheet.total) < list.roster.budget;
        report(game, "fill", has_room, |list| drop(black_box(fill(list, &Wish::default()))));
    }
}
