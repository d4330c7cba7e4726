//! What every game does with its cards: price the lines, and apply what the cards say.
//!
//! A game calls the steps in this order, with its own rules between them: [`Evaluation::gather`],
//! [`Evaluation::grant`], [`Evaluation::price`], [`Evaluation::change_values`], [`Evaluation::check_demands`],
//! [`Evaluation::check_limits`], [`Evaluation::check_copies`], [`Evaluation::finish`].

pub(crate) mod alike;
pub(crate) mod combatant;
mod demands;
pub(crate) mod describe;
pub(crate) mod drift;
pub(crate) mod edit;
mod effects;
pub(crate) mod evaluate;
pub(crate) mod explain;
pub(crate) mod faces;
mod gather;
mod limits;
pub(crate) mod menu;
pub(crate) mod menus;
pub(crate) mod ost_edit;
pub(crate) mod prices;
pub(crate) mod reserve;
pub(crate) mod round_list;
pub mod sample;
mod select;
pub(crate) mod strict;
mod value_change;

pub(crate) use limits::Copies;
pub(crate) use select::Truth;

use crate::{
    Alignment, Card, CardRule, Catalog, Fighter, Finding, Id, Kind, Missing, Pick, Roster, Sheet,
    Slot, engine::evaluate::over_budget,
};
use smallvec::SmallVec;
use std::cell::{OnceCell, RefCell};

/// A list in the middle of its evaluation.
pub(crate) struct Evaluation<'a> {
    pub catalog: &'a Catalog,
    pub roster: &'a Roster,
    /// The list's faction and fighters, or those of one of its Spearheads. Every position in an
    /// evaluation is among these fighters.
    pub faction: Option<Id>,
    pub fighters: &'a [Fighter],
    /// The position in the roster of the first of them.
    pub start: usize,
    /// In the order of `fighters`, as `sheet.fighters` is.
    pub members: Vec<FighterCards<'a>>,
    /// `leader` starts as the first fighter named so.
    pub sheet: Sheet,
    /// The faction's, or else the roster's.
    pub alignment: Option<Alignment>,
    /// The unknown value that leaves it open who leads.
    pub leader_doubt: Option<Missing>,
    /// The rules of every card in the list.
    pub rules: Vec<Active<'a>>,
    /// The conditions whose `together` some Spearhead of the Ost meets.
    pub met_together: Vec<&'a crate::When>,
    /// The cards that each fighter may take although they are reserved.
    opened: Vec<(usize, &'a crate::Opening)>,
    /// Whether conditions read values as fielded; until then they read them as printed.
    values_changed: bool,
    /// Figures of the whole list, kept so that a long list is not counted once a fighter.
    tallies: RefCell<SmallVec<[select::Tally<'a>; 4]>>,
    /// For each fighter, the places in `rules` of those that surely touch him.
    touching: OnceCell<Vec<Vec<usize>>>,
}

pub(crate) struct FighterCards<'a> {
    pub fighter: &'a Fighter,
    pub profile: Option<&'a Card>,
    /// His profile, gear and picks; of his printed skills and groups, those that say something.
    pub held: SmallVec<[Held<'a>; 12]>,
    /// Whether a card rule lets him join, whatever his faction.
    pub joins: Truth,
}

#[derive(Clone, Copy)]
pub(crate) struct Held<'a> {
    pub card: &'a Card,
    pub how: How,
    pub pick: Option<&'a Pick>,
    /// Its place among his lines.
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum How {
    /// His profile or mount, or a card of the whole list.
    Chosen,
    Picked(Slot),
    Printed,
    Given,
    /// From a campaign: no creation rule counts it.
    Earned,
}

/// A rule of a card that is in the list.
#[derive(Clone, Copy)]
pub(crate) struct Active<'a> {
    pub rule: &'a CardRule,
    /// The card that says it: the one held, or a group that it is in.
    pub card: &'a Card,
    pub held: Held<'a>,
    /// `None` for the faction and the cards of the whole list.
    pub bearer: Option<usize>,
}

impl Held<'_> {
    /// Whether the player chose it, and so must answer for it.
    pub fn is_taken(&self) -> bool {
        matches!(self.how, How::Chosen | How::Picked(_))
    }
}

impl<'a> FighterCards<'a> {
    pub fn level(&self) -> i32 {
        self.profile.and_then(|profile| profile.level).unwrap_or(1)
    }

    pub fn faction(&self) -> Option<Id> {
        self.profile?.faction
    }

    /// His people: the one picked, the card's only one, or else its faction.
    pub fn origin(&self) -> Option<Id> {
        match &self.profile?.origins[..] {
            [] => self.faction(),
            [only] => Some(*only),
            several => self.fighter.origin.filter(|origin| several.contains(origin)),
        }
    }

    /// The ways of magic that he casts from, repeats included.
    pub fn ways(&self) -> impl Iterator<Item = Id> {
        let cards = self.holding(Kind::Skill).chain(self.profile);
        cards.filter_map(|card| card.ways.as_ref()).flatten().copied()
    }

    /// The cards that he picked into a slot, repeats included.
    pub fn picked(&self, slot: Slot) -> impl Iterator<Item = &Held<'a>> + Clone {
        self.held.iter().filter(move |held| held.how == How::Picked(slot))
    }

    /// His cards of a kind, however he came by them.
    pub fn holding(&self, kind: Kind) -> impl Iterator<Item = &'a Card> + Clone {
        self.held.iter().map(|held| held.card).filter(move |card| card.kind == kind)
    }
}

impl Evaluation<'_> {
    pub fn report(&mut self, finding: Finding) {
        self.sheet.findings.push(finding);
    }

    /// The sheet, with its sums and `budget.over`.
    pub fn finish(mut self) -> Sheet {
        self.add_up();
        self.sheet.findings.extend(over_budget(self.roster, self.sheet.total));
        self.sheet
    }

    /// Works out each fighter's cost and the total from the lines as they stand.
    pub fn add_up(&mut self) {
        let mut exact = true;
        let mut sum = |lines: &[crate::Line]| {
            exact &= lines.iter().all(|line| line.cost.is_some());
            lines.iter().filter_map(|line| line.cost).fold(0, i32::saturating_add)
        };
        let mut total = sum(&self.sheet.lines);
        for fighter in &mut self.sheet.fighters {
            fighter.cost = sum(&fighter.lines);
            total = total.saturating_add(fighter.cost);
        }
        (self.sheet.total, self.sheet.exact) = (total, exact);
    }
}

impl Catalog {
    /// What to ask the player for, if this card's want of a value means "unknown" and not "none".
    /// `key` is a field's key, or a characteristic.
    pub(crate) fn missing(&self, card: &Card, key: &str) -> Option<Missing> {
        let fields = self.game().fields(card.kind);
        let field = fields.iter().find(|f| f.key.strip_prefix("stats.").unwrap_or(f.key) == key)?;
        field.is_due(card).then_some(Missing { card: card.reference(), field: field.key })
    }

    /// A card's price: 0 where its kind has none, `None` where it is unknown.
    pub(crate) fn price(&self, card: &Card) -> Option<i32> {
        card.cost.or_else(|| self.missing(card, "cost").is_none().then_some(0))
    }
}

/// Reads one effect, for [`Evaluation::effects`]: `list.effects(effect!(Pages))`.
macro_rules! effect {
    ($variant:ident) => {
        |effect| match effect {
            $crate::CardEffect::$variant(inner) => Some(inner),
            _ => None,
        }
    };
}
pub(crate) use effect;

/// A count as a figure of a finding.
pub(crate) fn figure(count: usize) -> i32 {
    i32::try_from(count).unwrap_or(i32::MAX)
}
