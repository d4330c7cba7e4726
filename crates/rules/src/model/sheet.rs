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
    pub ost: Option<Box<OstSheet>>,
    /// Where the list has one, or its format allows one. `total` leaves it out.
    pub reserve: Option<Box<ReserveSheet>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct OstSheet {
    pub spearheads: Vec<SpearheadSheet>,
    /// `None` without a Warlord, or while his Intellect is unknown.
    pub markers: Option<Markers>,
    /// Each with its bearer. They are secret, and so on no fighter's card and in no fighter's cost.
    pub orders: Vec<(usize, Line)>,
    pub demands: Vec<Demanded>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpearheadSheet {
    /// Without Orders or PIONs.
    pub total: i32,
    pub leader: Option<usize>,
    /// What it must be worth, as the others stand.
    pub least: i32,
    pub most: i32,
}

/// An Ost's activation markers, and what they are made of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Markers {
    pub intellect: i32,
    pub spearheads: i32,
    /// The Warlord's own value.
    pub value: i32,
    pub models: i32,
}

/// One demand of a Pact.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Demanded {
    pub card: CardRef,
    /// Its place among the card's rules.
    pub rule: usize,
    /// The Spearheads that fall short of it, a bit each. All bits for the Ost as a whole.
    pub unmet: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReserveSheet {
    /// The known costs, with an Ost's Orders where they come out of it.
    pub total: i32,
    pub lines: Vec<Line>,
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

impl Markers {
    /// The sum, spelt out.
    pub fn told(self) -> Phrase {
        let Self { intellect, spearheads, value, models } = self;
        let sum = intellect.saturating_add(spearheads).saturating_add(value);
        let told = crate::phrase!(
            "ost-markers",
            sum = sum,
            intellect = intellect,
            spearheads = spearheads,
            value = value
        );
        if sum > models {
            crate::phrase!("ost-markers-capped", sum = told, models = models)
        } else {
            told
        }
    }

    pub fn count(self) -> i32 {
        self.intellect.saturating_add(self.spearheads).saturating_add(self.value).min(self.models)
    }
}

impl OstSheet {
    pub fn orders_cost(&self) -> i32 {
        self.orders.iter().filter_map(|(_, line)| line.cost).fold(0, i32::saturating_add)
    }
}

impl Sheet {
    /// Whether he leads the list, or a Spearhead of it. An Ost's `leader` is its Warlord.
    pub fn leads(&self, fighter: usize) -> bool {
        match &self.ost {
            Some(ost) => ost.spearheads.iter().any(|own| own.leader == Some(fighter)),
            None => self.leader == Some(fighter),
        }
    }

    /// The total and the reserve together.
    pub(crate) fn spent(&self) -> i32 {
        self.total.saturating_add(self.reserve.as_ref().map_or(0, |reserve| reserve.total))
    }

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

    /// Whether it is only about a sum, which a gauge shows and a player gets right last.
    pub(crate) fn is_about_sums(&self) -> bool {
        self.rule.starts_with("budget.")
            || matches!(self.rule, "ost.value" | "ost.half" | "reserve.budget")
    }

    /// Whether spending more, and nothing else, may mend it.
    pub(crate) fn is_shortfall(&self) -> bool {
        matches!(self.rule, "budget.under" | "ost.half") || self.says.key == "ost-value-low"
    }

    /// Moves each fighter whom it names to another position.
    pub(crate) fn renumber(&mut self, to: &impl Fn(usize) -> usize) {
        self.fighter = self.fighter.map(to);
        self.says.args.iter_mut().for_each(|(_, arg)| arg.renumber(to));
    }

    pub fn by(self, excess: i32) -> Self {
        Self { excess, ..self }
    }
}
