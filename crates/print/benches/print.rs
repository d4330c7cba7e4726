//! How fast seeded lists become a PDF or a preview, and how large the PDF is.

use muster_print::{Portraits, PrintOptions, PrintPart, Printout};
use muster_rules::{Evaluated, GameId, Lang, Roster, evaluate, sample};
use std::{hint::black_box, time::Instant};

/// The best of a few runs, in milliseconds: other programs can only make a run slower.
fn millis<T>(work: impl Fn() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..7).map(run).fold(f64::MAX, f64::min)
}

/// From the roster, so evaluation and wording count too.
fn lay_out(roster: &Roster, add: impl Fn(&mut Printout, Evaluated)) -> Printout {
    let options =
        PrintOptions { parts: vec![PrintPart::Cards], spell_cards: false, ..Default::default() };
    let (catalog, mut printout) = (roster.game.catalog(), Printout::new(&options, Lang::Fr));
    add(&mut printout, Evaluated { catalog, roster, sheet: &evaluate(catalog, roster) });
    printout
}

fn main() {
    let none = Portraits::new();
    for game in GameId::all() {
        let (id, sample) = (game.id(), sample::wild(game, 1, 20));
        for count in [9, 200] {
            let mut roster = sample.clone();
            roster.fighters = sample.fighters.iter().cycle().take(count).cloned().collect();
            for (number, fighter) in roster.fighters.iter_mut().enumerate() {
                (fighter.id, fighter.name) = (Default::default(), format!("Fighter {number}"));
            }
            roster.number_fighters();
            let pdf = || lay_out(&roster, |printout, list| printout.add_cards(list, &none)).pdf(id);
            println!("print {id}, {count} fighters' cards as a PDF: {:.1} ms", millis(pdf));
            println!("print {id}, {count} fighters' cards, the file: {} KB", pdf().len() / 1000);
        }
        let preview =
            || lay_out(&sample, |printout, list| printout.add_fighter(list, 0, &none)).svg(9);
        println!("print {id}, the builder's preview of a card: {:.2} ms", millis(preview));
    }
}
