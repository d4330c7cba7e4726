//! Pairing 256 warbands, round after round of a seeded Swiss tournament.

use muster_rules::ledger::pairing::{Entrant, swiss};
use std::time::Instant;

const PLAYERS: usize = 256;

fn main() {
    let mut rng = fastrand::Rng::with_seed(1);
    let entrant = |at: usize| Entrant { club: Some(at % 20), ..Entrant::default() };
    let mut entrants: Vec<_> = (0..PLAYERS).map(entrant).collect();
    let mut times = Vec::new();
    for round in 0..8 {
        let start = Instant::now();
        let pairing = swiss(&entrants, round);
        times.push(start.elapsed().as_secs_f64() * 1e3);
        for [one, other] in pairing.tables {
            let scores = rng.choice([[3, 0], [0, 3], [3, 0], [0, 3], [1, 1]]).unwrap();
            for ((own, met), points) in [(one, other), (other, one)].into_iter().zip(scores) {
                entrants[own].met.push(met);
                entrants[own].points += points;
                entrants[own].club = None;
            }
        }
    }
    times.sort_by(f64::total_cmp);
    println!(
        "pairing, {PLAYERS} warbands, 8 rounds: median {:.1} ms, slowest {:.1} ms",
        times[4], times[7]
    );
}
