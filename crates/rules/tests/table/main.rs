//! Spadassin, Argad!, Chasse-Partie, and games at the table.

mod activation;
mod argad;
mod battle;
mod cards;
mod chasse_partie;
#[path = "../support/ost.rs"]
mod one_line;
mod osts;
mod reference;
mod scene;
mod spadassin;
#[path = "../support/mod.rs"]
mod support;

use muster_rules::*;
use support::*;

#[test]
fn the_examples_are_legal_and_warn_of_nothing() {
    for game in ["spadassin", "argad"] {
        let list = List::of(GameId::find(game).unwrap().example().unwrap());
        assert_eq!(list.sheet.findings, []);
    }
}
