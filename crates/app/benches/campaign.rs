//! How fast a campaign opens from a real database, on seeded seasons of 30 warbands.

use muster_app::{App, Lang};
use muster_formats::campaign;
use muster_rules::{
    GameId,
    ledger::{Action, Ledger, sample},
};
use std::{hint::black_box, time::Instant};

/// The best of several runs, in milliseconds: other programs can only make a run slower.
fn millis<S, T>(mut set_up: impl FnMut() -> S, mut work: impl FnMut(S) -> T) -> f64 {
    let run = |_| {
        let (input, start) = (set_up(), Instant::now());
        let _kept = black_box(work(input));
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..9).map(run).fold(f64::MAX, f64::min)
}

/// From a new `App` to the JSON that the window gets.
fn opening(game: GameId, games: usize) -> f64 {
    let (ledger, folder) = (sample::season(game, 1, 30, games), tempfile::tempdir().unwrap());
    assert_eq!(ledger.games().count(), games);
    let app = || App::new(Some(folder.path().into()), Some(Lang::Fr));
    let id = app()
        .campaign_area()
        .merge_campaign(campaign::write(ledger.campaign()).as_bytes())
        .unwrap()
        .id;
    let open =
        millis(app, |app| (app.call("open_campaign", serde_json::json!([id])).unwrap(), app));
    let replay = millis(|| ledger.campaign().clone(), Ledger::new);
    println!(
        "campaign, {game:?}, {games} games: open {open:.1} ms, of which replay {replay:.1} ms"
    );

    let (app, rng) = (app(), &mut fastrand::Rng::with_seed(2));
    let report = || Action::Report(Box::new(sample::report(&ledger, rng, false)));
    let record = millis(report, |action| {
        (
            app.campaign_area().campaign_act(id.clone(), None, action).unwrap(),
            app.campaign_area().open_campaign(id.clone()).unwrap(),
        )
    });
    println!("campaign, {game:?}, {games} games: record one more {record:.1} ms");
    open
}

fn main() {
    for game in ["spadassin", "briskars"].map(|game| GameId::find(game).unwrap()) {
        let (short, long) = (opening(game, 1000), opening(game, 10_000));
        println!("campaign, {game:?}: ten times the games take {:.1} times as long", long / short);
    }
}
