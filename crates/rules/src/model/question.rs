//! What a game asks after a game and between games. One form, one blank printout and one command
//! show any game's questions.

use crate::{Fault, Kind, Roster, phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use ts_rs::TS;

/// Named by the message `<game>-question-<key>`. One with a `.print` is on the blank report too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub key: &'static str,
    pub about: About,
    pub asks: Asks,
    pub asked_of: AskedOf,
    pub times: Times,
    /// Seldom answered, so a form keeps it folded away.
    pub rare: bool,
    /// Other ways in which players write its key in a file, between commas.
    pub spellings: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum About {
    Warband,
    Fighter,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Asks {
    Number {
        min: i32,
        max: i32,
    },
    /// A sum out of the warband's purse; without one, all that it can spare.
    Sum,
    Flag,
    Text,
    /// Each row is a word and then its other spellings. The question's message has an attribute
    /// for each word.
    Word {
        #[serde(skip)]
        rows: &'static [&'static str],
    },
    /// Those of the category `first` are offered first.
    Card {
        kind: Kind,
        first: &'static str,
    },
    /// A fighter of another side.
    Enemy,
    /// The sum of dice. Muster rolls those that the players did not.
    Roll {
        dice: i32,
        sides: i32,
    },
    /// A figure goes up or down by `most` at most, for a reason.
    Change {
        most: i32,
    },
    /// Rolls on a table of advances, each with the choice that it offers.
    Advance,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum AskedOf {
    Anyone,
    Survivor,
    Winner,
    /// An entry that stands for several characters, and is not dead.
    Group,
    /// A fighter, or his warband, if one of his cards has this figure. It is the number of dice.
    Bearer {
        stat: &'static str,
    },
    /// One who gave this word to that question.
    Answered {
        key: &'static str,
        word: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Times {
    Once,
    /// For a roll that is only made if the players say so.
    Maybe,
    /// The answer is a list.
    Many,
}

/// Something that a warband or a fighter may do between games. Its title is the message
/// `<game>-action-<key>`, with a `.button` and perhaps a `.hint`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameAction {
    pub key: &'static str,
    pub about: About,
    pub questions: &'static [Question],
}

/// By the questions' keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Answers(pub BTreeMap<String, Value>);

impl Question {
    pub const fn of_fighter(key: &'static str, asks: Asks) -> Self {
        let (asked_of, times) = (AskedOf::Anyone, Times::Once);
        Self { key, about: About::Fighter, asks, asked_of, times, rare: false, spellings: "" }
    }

    pub const fn of_warband(key: &'static str, asks: Asks) -> Self {
        Self { about: About::Warband, ..Self::of_fighter(key, asks) }
    }

    pub const fn asked_of(self, asked_of: AskedOf) -> Self {
        Self { asked_of, ..self }
    }

    pub const fn times(self, times: Times) -> Self {
        Self { times, ..self }
    }

    pub const fn rare(self) -> Self {
        Self { rare: true, ..self }
    }

    pub const fn spelt(self, spellings: &'static str) -> Self {
        Self { spellings, ..self }
    }

    /// The words that answer it, if it asks for one.
    pub fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        let rows = if let Asks::Word { rows } = self.asks { rows } else { &[] };
        rows.iter().filter_map(|row| row.split(", ").next())
    }

    /// Refuses an answer of the wrong sort. Whether it makes sense is for the game to say.
    fn check(&self, answer: &Value) -> Result<(), Fault> {
        let within = |value: &Value, min: i32, max: i32| {
            let fits = value.as_i64().is_some_and(|n| (min.into()..=max.into()).contains(&n));
            fits.then_some(()).ok_or_else(|| phrase!("answer-number", min = min, max = max).into())
        };
        let one = |value: &Value| match (self.asks, value) {
            (_, Value::Null) | (Asks::Flag, Value::Bool(_)) => Ok(()),
            (Asks::Number { min, max }, _) => within(value, min, max),
            (Asks::Sum, _) => within(value, 0, Roster::MOST_BUDGET),
            (Asks::Roll { .. }, _) if value == "roll" => Ok(()),
            (Asks::Roll { dice, sides }, _) => within(value, dice, dice * sides),
            (Asks::Change { most }, _) => within(&value["change"], -most, most),
            (Asks::Word { .. }, Value::String(word)) if self.words().all(|own| own != word) => {
                Err(Fault::unknown(phrase!("what-answer"), word, self.words()))
            }
            (Asks::Text, Value::String(text)) if text.chars().count() > Roster::MOST_NOTES => {
                Err(phrase!("list-too-long", most = Roster::MOST_NOTES).into())
            }
            (
                Asks::Word { .. } | Asks::Text | Asks::Card { .. } | Asks::Enemy,
                Value::String(_),
            )
            | (Asks::Advance, Value::Array(_)) => Ok(()),
            _ => Err(phrase!("answer-wrong-sort").into()),
        };
        match (self.times, answer) {
            (Times::Many, Value::Array(all)) => all.iter().try_for_each(one),
            (Times::Many, _) => Err(phrase!("answer-wrong-sort").into()),
            _ => one(answer),
        }
    }
}

impl Answers {
    pub fn number(&self, key: &str) -> Option<i32> {
        self.0.get(key)?.as_i64()?.try_into().ok()
    }

    pub fn flag(&self, key: &str) -> bool {
        self.0.get(key) == Some(&Value::Bool(true))
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.as_str()
    }

    /// Refuses what answers none of `questions`, or answers one amiss.
    pub(crate) fn check<'a>(
        &self,
        questions: impl Iterator<Item = &'a Question> + Clone,
    ) -> Result<(), Fault> {
        self.0.iter().try_for_each(|(key, answer)| {
            let unknown = || {
                Fault::unknown(phrase!("what-question"), key, questions.clone().map(|own| own.key))
            };
            let question = questions.clone().find(|own| own.key == key).ok_or_else(unknown)?;
            question.check(answer).map_err(|fault| fault.at(question.key))
        })
    }

    /// Takes from an older report of the same game the dice that this one leaves to be rolled.
    pub(crate) fn keep_dice(&mut self, old: &Self) {
        for (key, answer) in self.0.iter_mut().filter(|(_, answer)| *answer == "roll") {
            answer.clone_from(old.0.get(key).unwrap_or(&"roll".into()));
        }
    }
}
