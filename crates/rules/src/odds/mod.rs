//! Exact chances of attacks, spells and morale tests.
//!
//! A game works out its sums against a [`Form`], which notes each value that it reads. The answer
//! thus carries its own questions, and one screen and one command serve every game.

pub(crate) mod chances;
pub(crate) mod d10;
pub(crate) mod damage;
pub(crate) mod fixed;
mod form;
pub(crate) mod formula;

pub use crate::compat::odds::*;
pub use crate::engine::combatant::Combatant;
pub use form::{Control, Entry, Form, Role};

use crate::{Arg, Card, Fault, Phrase, phrase};
use chances::Chances;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// How a game rolls.
pub trait Dice {
    /// The first is what the screen starts with.
    fn rolls(&self) -> &'static [Roll];

    /// `roll` is one of [`Self::rolls`].
    fn odds(&self, roll: Roll, form: &mut Form) -> Table;

    /// What is summed over a list to compare it, each named by the message `measure-<key>`.
    fn gauges(&self) -> &'static [(&'static str, Gauge)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "OddsRoll")]
pub enum Roll {
    Melee,
    Shot,
    Spell,
    Morale,
    /// A blow with no weapon: a kick, a head-butt.
    Brawl,
    /// To hold an enemy, or to get away from him.
    Grapple,
    /// What hits all within an area: a template, a grenade.
    Blast,
    /// An action against a fixed difficulty.
    Test,
}

impl Roll {
    pub fn key(self) -> &'static str {
        match self {
            Self::Melee => "melee",
            Self::Shot => "shot",
            Self::Spell => "spell",
            Self::Morale => "morale",
            Self::Brawl => "brawl",
            Self::Grapple => "grapple",
            Self::Blast => "blast",
            Self::Test => "test",
        }
    }
}

pub struct Odds {
    pub table: Table,
    /// Every value and circumstance that the sums read.
    pub controls: Vec<Control>,
    /// Each with the side whose cards it may name.
    pub left_out: Vec<(Role, Phrase)>,
    /// What Muster decided where the book is silent.
    pub rulings: Vec<Phrase>,
}

/// Each way to act against each way to meet it.
#[derive(Default)]
pub struct Table {
    pub rows: Vec<Heading>,
    pub columns: Vec<Heading>,
    /// Row by row.
    pub cells: Vec<Vec<Outcome>>,
    /// The damage that takes the target out.
    pub health: Option<i32>,
}

pub struct Heading {
    pub id: String,
    pub label: Arg,
    /// The sum that is rolled.
    pub detail: Option<Phrase>,
}

/// What is `None` needs a value that nobody has entered, or does not apply.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub chance: Option<f64>,
    /// The chance of each amount of damage, from 0, misses included.
    pub damage: Option<Vec<f64>>,
    /// Other ends that the roll may have, each named by the message `odds-end-<key>`.
    pub also: Vec<(&'static str, f64)>,
}

/// Works out a roll. `given` holds the player's values, by [`Control::key`].
pub fn odds(
    roll: Roll,
    fighter: Combatant,
    target: Combatant,
    given: &BTreeMap<String, String>,
) -> Result<Odds, Fault> {
    odds_or_fault(roll, fighter, target, given).map_err(
        |OddsFault { fault, control }| match control {
            Some(control) => fault.at(control.place()),
            None => fault,
        },
    )
}

/// Why a roll was not worked out.
pub struct OddsFault {
    pub fault: Fault,
    /// The value at fault, which `fault` does not name.
    pub control: Option<Box<Control>>,
}

impl From<OddsFault> for Fault {
    fn from(refusal: OddsFault) -> Self {
        refusal.fault
    }
}

impl From<Phrase> for OddsFault {
    fn from(cause: Phrase) -> Self {
        Self { fault: cause.into(), control: None }
    }
}

/// As [`odds`], for a caller who names a refused value in his own way.
pub fn odds_or_fault(
    roll: Roll,
    fighter: Combatant,
    target: Combatant,
    given: &BTreeMap<String, String>,
) -> Result<Odds, OddsFault> {
    let game = fighter.list.roster.game;
    if target.list.roster.game != game {
        return Err(phrase!("odds-two-games").into());
    }
    if !game.rolls().contains(&roll) {
        let rolls = Arg::any(game.rolls().iter().map(|roll| roll.key()));
        let game = Arg::Word("game", game.id());
        return Err(phrase!("odds-no-such-roll", game = game, rolls = rolls).into());
    }
    if [fighter, target].iter().any(|side| side.position >= side.list.sheet.fighters.len()) {
        return Err(phrase!("edit-no-fighter").into());
    }
    let mut form = Form::new(fighter, target, given);
    let table = game.odds(roll, &mut form);
    form.finish(table)
}

impl Card {
    /// A value of its `texts` that is the same in both languages, such as dice.
    pub(crate) fn notation(&self, key: &str) -> Option<&str> {
        Some(self.text(key)?.get(crate::Lang::En))
    }
}

impl Heading {
    pub(crate) fn new(id: impl Into<String>, label: impl Into<Arg>) -> Self {
        Self { id: id.into(), label: label.into(), detail: None }
    }

    pub(crate) fn with(self, detail: impl Into<Option<Phrase>>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

/// `2D10 + 8`, as a heading's detail.
pub(crate) fn sum(dice: i32, sides: i32, value: i32) -> Phrase {
    let added = match value {
        0 => String::new(),
        1.. => format!(" + {value}"),
        _ => format!(" − {}", -value),
    };
    phrase!("odds-sum", sum = format!("{dice}D{sides}{added}"))
}

impl Table {
    /// Crosses what each row and each column stands for.
    pub(crate) fn cross<R, C>(
        rows: Vec<(Heading, R)>,
        columns: Vec<(Heading, C)>,
        cell: impl Fn(&R, &C) -> Outcome,
    ) -> Self {
        let line = |row| columns.iter().map(|(_, column)| cell(row, column)).collect();
        let cells = rows.iter().map(|(_, row)| line(row)).collect();
        let rows = rows.into_iter().map(|(heading, _)| heading).collect();
        let columns = columns.into_iter().map(|(heading, _)| heading).collect();
        Self { rows, columns, cells, health: None }
    }

    /// One chance a row.
    pub(crate) fn of_chances(rows: Vec<(Heading, Option<f64>)>) -> Self {
        let column = (Heading::new("pass", phrase!("odds-passes")), ());
        Self::cross(rows, vec![column], |&chance, ()| Outcome::of(chance))
    }
}

impl Outcome {
    pub(crate) fn of(chance: Option<f64>) -> Self {
        Self { chance, ..Self::default() }
    }

    pub(crate) fn dealing(chance: f64, damage: Option<Chances<i32>>) -> Self {
        Self { chance: Some(chance), damage: damage.map(Chances::spread), also: Vec::new() }
    }

    pub fn mean_damage(&self) -> Option<f64> {
        let damage = self.damage.as_ref()?;
        Some((0..).zip(damage).map(|(amount, chance)| f64::from(amount) * chance).sum())
    }

    /// The chance of `amount` damage or more.
    pub fn at_least(&self, amount: i32) -> Option<f64> {
        let amount = usize::try_from(amount).unwrap_or(0);
        Some(self.damage.as_ref()?.iter().skip(amount).fold(0.0, |sum, chance| sum + chance))
    }
}

/// Where each fighter's share of a measure comes from.
#[derive(Clone, Copy, Debug)]
pub enum Gauge {
    Stat(&'static str),
    Level,
}
