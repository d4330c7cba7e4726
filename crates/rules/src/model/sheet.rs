//! What an evaluation gives: every priced line, fielded value and finding.

use crate::{CardRef, Id, Missing, Phrase, Pick, Slot, Stats, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// The known costs.
    pub total: i32,
    /// False when a cost is unknown.
    pub exact: bool,
    /// The least that the total may be, where the game has such a rule.
    pub floor: Option<i32>,
    pub leader: Option<usize>,
    /// In the roster's order.
    pub fighters: Vec<Fielded>,
    /// Cards of the whole list.
    pub lines: Vec<Line>,
    pub findings: Vec<Finding>,
}

/// A fighter as he takes the field.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fielded {
    /// The sum of his lines' known costs.
    pub cost: i32,
    /// His profile first, then all that he has.
    pub lines: Vec<Line>,
    pub stats: Stats,
    pub stat_changes: Vec<StatChange>,
    pub skills: Vec<FieldedSkill>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub what: Priceable,
    /// The price on the card; `None` when unknown.
    pub list: Option<i32>,
    /// What it adds to the fighter, after `changes`. A refund is negative.
    pub cost: Option<i32>,
    pub changes: Vec<PriceChange>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Priceable {
    Profile(Id),
    Mount(Id),
    /// Something that the player picked, and can give back.
    Picked(Slot, Pick),
    /// Gear that the profile's cost includes.
    Printed(Id),
    /// A card that comes with another, or that a campaign gave.
    Given(CardRef),
    /// A part of the price of a fighter who has no profile.
    Part(Phrase),
}

/// A discount or a surcharge, and the card that says so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PriceChange {
    pub amount: i32,
    pub from: CardRef,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatChange {
    pub stat: Id,
    pub was: Option<i32>,
    pub now: i32,
    pub from: CardRef,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FieldedSkill {
    pub skill: Id,
    pub value: Option<i32>,
    pub about: Option<Text>,
    /// The card that gives or raises it, if it is not simply printed or picked.
    pub from: Option<CardRef>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Stable, and one of [`crate::Game::rules`] or the shared ones.
    pub rule: &'static str,
    pub severity: Severity,
    pub fighter: Option<usize>,
    pub says: Phrase,
    /// How far off the list is, so that an edit can be seen to make things better or worse.
    pub excess: i32,
    /// The value that would settle an unsure finding.
    pub missing: Option<Missing>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Unsure,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Legal,
    Unsure,
    Illegal,
}

impl Verdict {
    pub fn key(self) -> &'static str {
        match self {
            Self::Legal => "legal",
            Self::Unsure => "unsure",
            Self::Illegal => "illegal",
        }
    }
}

impl Sheet {
    pub fn verdict(&self) -> Verdict {
        match self.findings.iter().map(|finding| finding.severity).min() {
            Some(Severity::Error) => Verdict::Illegal,
            Some(Severity::Unsure) => Verdict::Unsure,
            _ => Verdict::Legal,
        }
    }
}

impl Line {
    /// A line at its list price.
    pub fn new(what: Priceable, cost: Option<i32>) -> Self {
        Self { what, list: cost, cost, changes: Vec::new() }
    }

    pub fn card(&self) -> Option<CardRef> {
        use crate::Kind;
        match self.what {
            Priceable::Profile(id) => Some(Kind::Profile.of(id)),
            Priceable::Mount(id) => Some(Kind::Mount.of(id)),
            Priceable::Picked(slot, pick) => Some(slot.kind().of(pick.item)),
            Priceable::Printed(id) => Some(Kind::Item.of(id)),
            Priceable::Given(card) => Some(card),
            Priceable::Part(_) => None,
        }
    }
}

impl Finding {
    fn new(rule: &'static str, severity: Severity, says: Phrase) -> Self {
        Self { rule, severity, fighter: None, says, excess: 1, missing: None }
    }

    pub fn error(rule: &'static str, says: Phrase) -> Self {
        Self::new(rule, Severity::Error, says)
    }

    pub fn warning(rule: &'static str, says: Phrase) -> Self {
        Self::new(rule, Severity::Warning, says)
    }

    pub fn unsure(rule: &'static str, says: Phrase, missing: Option<Missing>) -> Self {
        Self { missing, ..Self::new(rule, Severity::Unsure, says) }
    }

    pub fn on(self, fighter: usize) -> Self {
        Self { fighter: Some(fighter), ..self }
    }

    pub fn by(self, excess: i32) -> Self {
        Self { excess, ..self }
    }
}
