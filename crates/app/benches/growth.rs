//! How the work grows with ten times the models, and the largest searches and files.

use muster_app::{App, EvaluatedList, Lang, builder::BuilderView, printing::PrintOptions};
use muster_formats::campaign;
use muster_rules::{
    GameId, HouseRule, Roster,
    advice::{Wish, fill, fixes},
    sample,
};
use std::{hint::black_box, time::Instant};

const RUNS: usize = 5;
const SEEDS: u64 = 3;

/// The best of several runs, in milliseconds: other programs can only make a run slower.
fn millis<T>(work: impl Fn() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..RUNS).map(run).fold(f64::MAX, f64::min)
}

type Sample = fn(GameId, u64) -> Roster;

/// Every rule but the budget's is off, so that its copies have the same one error as it has.
fn tidy(game: GameId, seed: u64) -> Roster {
    let mut roster = sample::tidy(game, seed, 10);
    let rules = game.rules().iter().filter(|rule| **rule != "budget.over");
    roster.format.house_rules.extend(rules.map(|rule| (rule.to_string(), HouseRule::Off)));
    roster
}

/// It breaks many rules, and its copies break more.
fn careless(game: GameId, seed: u64) -> Roster {
    sample::wild(game, seed, 10)
}

/// So many copies of a list's fighters, with a budget that is `spare` above their cost.
fn list(app: &App, roster: &Roster, copies: usize, spare: i32) -> EvaluatedList {
    let mut roster = sample::repeated(roster, copies);
    roster.budget = Some(app.list(roster.clone()).unwrap().sheet.total + spare);
    app.list(roster).unwrap()
}

/// `set_up` gives the work to time on a list that is a little over its budget.
fn growth<W: Fn() -> T, T>(
    app: &App,
    game: GameId,
    what: &str,
    sample: Sample,
    set_up: impl Fn(EvaluatedList) -> W,
) {
    let time = |copies| {
        let each =
            (0..SEEDS).map(|seed| millis(set_up(list(app, &sample(game, seed), copies, -1))));
        each.sum::<f64>() / SEEDS as f64
    };
    let [ten, hundred, thousand] = [1, 10, 100].map(time);
    println!(
        "growth, {game:?}, {what}: 10 to 100 models × {:.1}, 100 to 1,000 × {:.1} \
         ({ten:.1}, {hundred:.1}, {thousand:.1} ms)",
        hundred / ten,
        thousand / hundred
    );
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let app = &App::new(Some(folder.path().into()), Some(Lang::Fr));
    let kharn_ages = GameId::find("kharn-ages").unwrap();
    growth(app, kharn_ages, "print", careless, |list| {
        move || app.print_area().print_list(&list, &PrintOptions::default()).unwrap().pdf().unwrap()
    });
    growth(app, kharn_ages, "phone page", careless, |list| {
        move || app.print_area().phone_page(&list).unwrap()
    });
    for game in GameId::all() {
        growth(app, game, "a click", careless, |list| {
            let id = app.library_area().add_warband(list.roster).unwrap();
            move || -> BuilderView { app.builder_area().open_warband(id.clone(), None).unwrap() }
        });
        growth(app, game, "fixes of one error", tidy, |list| move || fixes(list.evaluated()));
        growth(app, game, "fixes of many errors", careless, |list| move || fixes(list.evaluated()));
    }

    let mut four = sample::tidy(kharn_ages, 1, 4);
    four.budget = Some(30_100);
    let large = |copies| list(app, &tidy(kharn_ages, 1), copies, 1000);
    for list in [app.list(four).unwrap(), large(10), large(99)] {
        let (models, budget) = (list.roster.fighters.len(), list.roster.budget.unwrap());
        let time = millis(|| fill(list.evaluated(), &Wish::default()));
        println!("fill, {models} Khârn-Âges models and a budget of {budget}: {time:.0} ms");
    }

    for size in [20 << 20, campaign::MOST_BYTES - 100] {
        let row = format!("[{}0],", "1234567890,".repeat(999));
        let junk = format!(r#"{{"campaign": "a", "junk": [{}0]}}"#, row.repeat(size / row.len()));
        let time = millis(|| app.campaign_area().merge_campaign(junk.as_bytes()).unwrap_err());
        println!("refuse {} MB of junk as a campaign: {time:.0} ms", junk.len().div_ceil(1 << 20));
    }
}
