//! Building a list: the catalogue, card rules, Briskars and Khârn-Âges.

mod briskars;
mod card_rules;
mod catalog;
mod kharn_ages;
mod kharn_ages_builder;
mod kharn_ages_magic;
mod kharn_ages_values;
mod looks;
#[path = "../support/ost.rs"]
mod one_line;
mod osts;
mod pacts;
mod properties;
mod reserves;
#[path = "../support/mod.rs"]
mod support;

use muster_rules::*;
use one_line::ost;
use serde_json::{Value, json};
use support::*;

/// A list with no budget. A fighter may be given by his profile's id alone.
fn list(game: &str, faction: &str, fighters: Value, cards: Value) -> List {
    let whole = |fighter: &Value| {
        if fighter.is_string() { json!({"profile": fighter}) } else { fighter.clone() }
    };
    let fighters: Vec<_> = fighters.as_array().unwrap().iter().map(whole).collect();
    let list =
        List::read(json!({"game": game, "faction": faction, "fighters": fighters, "cards": cards}));
    assert!(!list.rules(Severity::Unsure).contains(&"card.missing"), "{:?}", list.sheet.findings);
    list
}

/// A Khârn-Âges list led by its first model.
fn spearhead(faction: &str, models: Value) -> List {
    let mut roster = list("kharn-ages", faction, models, json!([])).roster;
    roster.fighters.iter_mut().take(1).for_each(|first| first.leader = true);
    List::of(roster)
}

const NONE: [&str; 0] = [];

impl List {
    fn costs(&self) -> Vec<i32> {
        self.sheet.fighters.iter().map(|fighter| fighter.cost).collect()
    }

    fn changed(&self, change: impl FnOnce(&mut Roster)) -> Self {
        let mut roster = self.roster.clone();
        change(&mut roster);
        let catalog = roster.game.catalog().with_packs(&roster.format.packs).unwrap();
        let catalog = catalog.with_roster(&roster).unwrap();
        Self { sheet: evaluate(&catalog, &roster), catalog, roster }
    }

    /// Takes the offer of that label.
    fn click(&self, subject: Subject, label: &str) -> Self {
        self.edited(&self.offer(subject, label).edit)
    }

    /// `Some(None)` for a skill that has no X.
    fn skill(&self, fighter: usize, skill: &str) -> Option<Option<i32>> {
        self.sheet.fighters[fighter]
            .skills
            .iter()
            .find(|own| own.skill == skill)
            .map(|own| own.value)
    }
}
