//! The rounds of a tournament or a league, as the entries leave them.

use crate::{Id, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Round {
    pub tables: Vec<Table>,
    pub bye: Option<Id>,
    pub scenario: Option<Id>,
    /// When its time is up, in seconds since 1970.
    pub ends: Option<i64>,
    /// As it was paired, before any change by hand.
    pub draw: Draw,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// It stays when another table goes.
    pub number: usize,
    pub warbands: [Id; 2],
    pub played: bool,
}

/// The pairing of a round. Muster works out `replaces`, `tables` and `bye`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
#[ts(rename = "RoundDraw")]
#[non_exhaustive]
pub struct Draw {
    /// Without one, it follows from the campaign and the round, and so is the same on every computer.
    #[ts(optional = nullable)]
    pub seed: Option<u64>,
    pub absent: Vec<Id>,
    /// Pairs the current round anew.
    pub again: bool,
    /// The seed of the pairing that it replaces.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(skip)]
    pub replaces: Option<u64>,
    #[ts(skip)]
    pub tables: Vec<[Id; 2]>,
    #[ts(skip)]
    pub bye: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RoundStep {
    Pair(Draw),
    /// Two warbands change places. One may have the bye, or no place.
    Swap(Id, Id),
    /// A late arrival meets the warband that had the bye, or else has it.
    Seat(Id),
    /// One that does not play after all. Its opponent is seated as a late arrival is.
    Unseat(Id),
    /// A table whose game will not be played.
    Void(usize),
    Scenario(Option<Id>),
    /// Starts the clock, with the second at which it runs out, or stops it.
    Clock(Option<i64>),
}

impl Round {
    pub fn table_of(&self, warband: Id) -> Option<&Table> {
        self.tables.iter().find(|table| table.warbands.contains(&warband))
    }

    pub fn places(&self, warband: Id) -> bool {
        self.bye == Some(warband) || self.table_of(warband).is_some()
    }

    /// The numbers of the tables that have no result yet.
    pub fn awaited(&self) -> Vec<usize> {
        self.tables.iter().filter(|table| !table.played).map(|table| table.number).collect()
    }

    pub(super) fn seat(&mut self, warband: Id) {
        let number = self.tables.last().map_or(0, |last| last.number) + 1;
        match self.bye.take() {
            Some(other) => {
                self.tables.push(Table { number, warbands: [other, warband], played: false })
            }
            None => self.bye = Some(warband),
        }
    }
}

impl Table {
    pub fn opponent(&self, warband: Id) -> Id {
        self.warbands[usize::from(self.warbands[0] == warband)]
    }

    pub(super) fn is_between(&self, warbands: &[Id]) -> bool {
        warbands.len() == 2 && self.warbands.iter().all(|own| warbands.contains(own))
    }
}
