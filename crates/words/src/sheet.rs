//! A sheet's findings and lines, in words.

use crate::Words;
use muster_rules::{
    Arg, CardRef, Finding, Kind, Line, Missing, Priceable, Severity, Slot, Voice, phrase,
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WordedFinding {
    pub rule: &'static str,
    pub severity: Severity,
    pub fighter: Option<usize>,
    pub message: String,
    /// The rulebook's section.
    pub source: String,
    /// What Muster decided where the book is silent.
    pub ruling: Option<String>,
    pub missing: Option<Missing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WordedRule {
    pub rule: &'static str,
    pub title: String,
    pub source: String,
    pub ruling: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WordedLine {
    pub card: Option<CardRef>,
    pub label: String,
    pub cost: Option<i32>,
    /// Each discount or surcharge, with the card that it comes from.
    pub changes: Vec<String>,
}

impl Words<'_> {
    /// From the message `rule-<name>` and its attributes `source` and `ruling`.
    pub fn rule(&self, rule: &'static str) -> WordedRule {
        let game = || self.game.map(|game| self.game(game)).unwrap_or_default();
        WordedRule {
            rule,
            title: self.show(&Arg::Word("rule", rule)),
            source: self.word("rule", rule, Some("source")).unwrap_or_else(game),
            ruling: self.word("rule", rule, Some("ruling")),
        }
    }

    pub fn finding(&self, finding: &Finding) -> WordedFinding {
        let WordedRule { rule, source, ruling, .. } = self.rule(finding.rule);
        let Finding { severity, fighter, missing, .. } = *finding;
        let message = self.say(&finding.says);
        WordedFinding { rule, severity, fighter, message, source, ruling, missing }
    }

    pub fn line(&self, line: &Line) -> WordedLine {
        let name = line.card().map(|card| self.show(&card.into())).unwrap_or_default();
        let label = match &line.what {
            Priceable::Part(part) => self.say(part),
            Priceable::Picked(Slot::Dropped, _) => self.say(&phrase!("line-dropped", item = name)),
            Priceable::Picked(slot, pick) => {
                let mut label = name;
                // A pack's value is its price, which the line shows already.
                if let Some(value) = pick.value.filter(|_| *slot != Slot::Ammunition) {
                    label += &format!(" {value}");
                }
                let spell = pick.spell.map(|spell| Arg::Card(Kind::Spell.of(spell)));
                let on = pick.on.map(|on| match slot {
                    Slot::Flaws => Arg::Word("stat", on.as_str()),
                    _ => Kind::Item.of(on).into(),
                });
                if let Some(detail) = spell.or(on) {
                    label += &format!(" ({})", self.show(&detail));
                }
                label
            }
            _ => name,
        };
        let change = |change: &muster_rules::PriceChange| {
            let amount = format!("{:+}", change.amount).replace('-', "−");
            self.say(&phrase!("line-change", amount = amount, card = change.from))
        };
        WordedLine {
            card: line.card(),
            label,
            cost: line.cost,
            changes: line.changes.iter().map(change).collect(),
        }
    }
}
