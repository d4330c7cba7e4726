//! The report of one game, as players write it.

use crate::{About, Answers, Id, Pick, Question, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// Declares a table of a report: each key may be left out, and is not written when empty.
macro_rules! table {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $key:ident: $type:ty,)* }) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
        $(#[$meta])*
        pub struct $name {
            $($(#[$doc])* #[serde(default, skip_serializing_if = "is_default")] pub $key: $type,)*
        }

        impl $name {
            pub const KEYS: &[&str] = &[$(stringify!($key)),*];

            /// The keys that say something.
            pub fn given(&self) -> impl Iterator<Item = &'static str> {
                let given = [$(!is_default(&self.$key)),*];
                Self::KEYS.iter().zip(given).filter_map(|(key, given)| given.then_some(*key))
            }
        }
    };
}

table! {
    /// One game between two or more warbands. Warbands and fighters go by name or by id.
    #[ts(rename = "GameReport")]
    Report {
        /// As `2026-03-14`; today if absent.
        date: String,
        warbands: Vec<Id>,
        /// Null for a draw.
        winner: Option<Id>,
        /// Who played, by warband. Every living fighter of a warband that is not listed.
        line_up: BTreeMap<Id, Vec<Id>>,
        /// Dice rolled at the table, by warband.
        rolls: BTreeMap<Id, Rolls>,
        /// Argad!: what each crew carried off, or lost.
        loot: BTreeMap<Id, i32>,
        /// Those to whom something happened.
        fighters: Vec<FighterReport>,
        /// Who takes over from a dead leader, by warband.
        successors: BTreeMap<Id, Id>,
        notes: String,
        /// By warband, to a game's questions that have no key of their own here.
        answers: BTreeMap<Id, Answers>,
        /// The round whose table it is. Muster finds it.
        round: Option<usize>,
        /// The scenario's points, by warband.
        objectives: BTreeMap<Id, i32>,
        /// The value that each warband took out, in place of what the casualties add up to.
        defeated: BTreeMap<Id, i32>,
        /// Warbands that win or lose together.
        allies: Vec<Vec<Id>>,
        /// The round's, if absent.
        scenario: Option<Id>,
        /// The scenario's, if absent.
        rewards: Option<Rewards>,
    }
}

table! {
    #[ts(rename = "ScenarioRewards")]
    Rewards {
        /// Gold for each winner.
        prize: i32,
        /// Gold for each objective point.
        per_point: i32,
        /// For each survivor of the winners.
        xp: i32,
    }
}

table! {
    #[ts(rename = "ReportRolls")]
    Rolls {
        /// Spadassin: the winner's D6.
        prize: Option<i32>,
        /// Briskars: the sum of a treasure map's 5D10.
        treasure: Option<Die>,
    }
}

table! {
    FighterReport {
        /// May be left out where his name is the only one of its kind in the game.
        warband: Option<Id>,
        name: Option<Id>,
        outcome: Outcome,
        /// The enemy fighter or warband that he fell to.
        by: Option<Id>,
        /// The warband of `by`, where two enemies share a name.
        by_warband: Option<Id>,
        /// Items used up, once for each use.
        used: Vec<Pick>,
        /// Argad!: how many of a group died.
        lost: u16,
        /// Briskars.
        injury: Option<Injury>,
        /// Briskars: what the chest pays for an `other` injury.
        compensation: Option<i32>,
        /// Khârn-Âges: the sum of 2D5 for each carcass that he looted.
        loot: Vec<Die>,
        /// Spadassin: duels won.
        duels: u16,
        /// Spadassin: final rolls. A further one follows a change of class; null declines it.
        advances: Vec<Option<Advance>>,
        /// Spadassin: objects collected.
        found: Vec<Id>,
        /// Spadassin: changes of reputation.
        reputation: Vec<Renown>,
        /// Spadassin: the enemies whose challenge he refused.
        refused: Vec<Id>,
        /// Spadassin: mutilated by a Botte.
        mutilated: bool,
        /// To a game's questions that have no key of their own here.
        answers: Answers,
    }
}

table! {
    #[ts(rename = "AdvanceRoll")]
    Advance {
        /// Rolled by Muster if absent.
        roll: Option<i32>,
        /// A characteristic or a skill. Without it, a roll that offers several stays pending.
        choice: Option<Id>,
        /// How many D6 were rolled, which tells the table.
        dice: Option<i32>,
    }
}

table! {
    Renown {
        change: i32,
        reason: String,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ReportOutcome")]
pub enum Outcome {
    #[default]
    Standing,
    Out,
    Fled,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Injury {
    Arm,
    Leg,
    Hand,
    Foot,
    Eye,
    #[serde(rename = "both eyes")]
    BothEyes,
    Other,
}

/// The sum of dice rolled at the table, or `"roll"` to have Muster roll them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase", expecting = "a number or `roll`")]
#[ts(rename = "ReportDie")]
pub enum Die {
    Roll,
    #[serde(untagged)]
    Sum(i32),
}

impl Die {
    pub(crate) fn sum(self) -> Option<i32> {
        match self {
            Self::Roll => None,
            Self::Sum(sum) => Some(sum),
        }
    }
}

impl Outcome {
    /// Out of action or dead.
    pub fn fell(self) -> bool {
        matches!(self, Self::Out | Self::Dead)
    }

    pub fn key(self) -> &'static str {
        ["standing", "out", "fled", "dead"][self as usize]
    }
}

impl Injury {
    pub fn key(self) -> &'static str {
        ["arm", "leg", "hand", "foot", "eye", "both eyes", "other"][self as usize]
    }

    pub(crate) fn eyes(self) -> usize {
        match self {
            Self::Eye => 1,
            Self::BothEyes => 2,
            _ => 0,
        }
    }
}

impl Question {
    /// The keys that lead to its answer, from a fighter's line or from the report, where `*` is
    /// the warband. The questions of format version 1 keep their keys; others go under `answers`.
    pub fn path(&self) -> Vec<&'static str> {
        match (self.about, self.key) {
            (About::Fighter, key) if FighterReport::KEYS.contains(&key) => vec![key],
            (About::Fighter, key) => vec!["answers", key],
            (About::Warband, key) if Rolls::KEYS.contains(&key) => vec!["rolls", "*", key],
            (About::Warband, Report::LOOT) => vec!["loot", "*"],
            (About::Warband, key) => vec!["answers", "*", key],
        }
    }
}

impl Report {
    /// The question that [`Self::loot`] answers.
    pub(crate) const LOOT: &str = "booty";
}
