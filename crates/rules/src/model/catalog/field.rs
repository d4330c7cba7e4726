//! The keys that a game's cards have. Forms, spreadsheets and checks are all made from these.

use crate::{Card, CardRef, Kind};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Field {
    /// A key of the card, or a path into one: `cost`, `stats.mind`, `texts.damage`.
    pub key: &'static str,
    pub input: Input,
    /// Whether every such card has this value, so that leaving it out means "unknown".
    pub expected: bool,
    #[serde(skip)]
    pub implied: Option<Implied>,
}

/// What a built-in card is known to have when it leaves a key out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Implied {
    Nothing,
    Number(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Input {
    Number {
        min: i32,
        max: i32,
    },
    Flag,
    Limit,
    Hands,
    Text,
    /// One of these words, each shown by the message `word-<word>`.
    Word {
        words: &'static [&'static str],
    },
    Card {
        kind: Kind,
    },
    Cards {
        kind: Kind,
    },
    Skills,
    Mastery,
}

/// A value that a rule needs and nobody has entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Missing {
    pub card: CardRef,
    pub field: &'static str,
}

impl Field {
    pub const COST: Self = Self::number("cost", 0, 9999).expected();

    pub const fn new(key: &'static str, input: Input) -> Self {
        Self { key, input, expected: false, implied: None }
    }

    pub const fn number(key: &'static str, min: i32, max: i32) -> Self {
        Self::new(key, Input::Number { min, max })
    }

    pub const fn expected(self) -> Self {
        Self { expected: true, ..self }
    }

    pub const fn implies(self, implied: Implied) -> Self {
        Self { implied: Some(implied), ..self }
    }

    /// Whether `value` contradicts what `card` says by leaving this key out.
    pub(crate) fn contradicts(&self, card: &Card, value: &Value) -> bool {
        let differs = |implied| !matches!(implied, Implied::Number(usual) if *value == usual);
        self.implied.is_some_and(differs) && !self.is_flagged(card)
    }

    /// Whether the card itself says that this value is unknown.
    fn is_flagged(&self, card: &Card) -> bool {
        card.unknown.iter().any(|key| *key == self.key)
    }

    /// Whether the card's want of this value means "unknown", and not "none".
    pub(crate) fn is_due(&self, card: &Card) -> bool {
        self.expected || self.is_flagged(card)
    }

    /// This field's value in a card written as JSON.
    pub fn read<'a>(&self, card: &'a Value) -> Option<&'a Value> {
        self.key.split('.').try_fold(card, |value, key| value.get(key))
    }

    pub fn is_unknown(&self, card: &Card, json: &Value) -> bool {
        self.is_due(card) && self.read(json).is_none()
    }
}
