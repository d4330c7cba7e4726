//! What makes a campaign a tournament or a league.

use super::within;
use crate::{CardEntry, Fault, Format, is_default, phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
#[non_exhaustive]
pub struct Contest {
    /// Its warbands never change: no purse, no death, no experience.
    pub tournament: bool,
    /// A tournament's, in place of each list's own.
    pub format: Format,
    /// Values of the format that count as official.
    #[serde(skip_serializing_if = "is_default")]
    #[ts(as = "Option<Vec<serde_json::Value>>", optional)]
    pub cards: Vec<CardEntry>,
    /// For a win, a draw and a loss.
    pub points: Option<[i32; 3]>,
    pub ties: Option<Vec<TieBreak>>,
    pub system: System,
    /// How many rounds there will be, and how long each lasts.
    pub rounds: Option<i32>,
    pub minutes: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TieBreak {
    Objectives,
    Defeated,
    Opponents,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PairingSystem")]
#[non_exhaustive]
pub enum System {
    #[default]
    Swiss,
    RoundRobin,
}

impl TieBreak {
    pub const ALL: &[Self] = &[Self::Objectives, Self::Defeated, Self::Opponents];

    pub fn key(self) -> &'static str {
        ["objectives", "defeated", "opponents"][self as usize]
    }
}

impl Contest {
    pub const USUAL_POINTS: [i32; 3] = [3, 1, 0];
    pub const MOST_ROUNDS: i32 = 500;
    const MOST_POINTS: i32 = 1000;

    pub fn tournament(format: Format) -> Self {
        Self { tournament: true, format, ..Self::default() }
    }

    /// The points of a win, a draw and a loss, if the standings count any.
    pub fn scoring(&self) -> Option<[i32; 3]> {
        self.points.or((self.tournament || self.ties.is_some()).then_some(Self::USUAL_POINTS))
    }

    pub fn tie_breaks(&self) -> &[TieBreak] {
        self.ties.as_deref().unwrap_or(TieBreak::ALL)
    }

    pub fn check(&self) -> Result<(), Fault> {
        let bounded =
            |value, min, max, place: &str| within(value, min, max).map_err(|f| f.at(place));
        for points in self.points.into_iter().flatten() {
            bounded(points, -Self::MOST_POINTS, Self::MOST_POINTS, "points")?;
        }
        if self.points.is_some_and(|[win, draw, loss]| win < draw || draw < loss) {
            return Err(phrase!("contest-points-order").into());
        }
        bounded(self.rounds.unwrap_or(1), 1, Self::MOST_ROUNDS, "rounds")?;
        bounded(self.minutes.unwrap_or(1), 1, 24 * 60, "minutes")?;
        let ties = self.tie_breaks();
        if let Some(at) = (1..ties.len()).find(|&at| ties[..at].contains(&ties[at])) {
            return Err(phrase!("campaign-listed-twice", name = ties[at].key()).into());
        }
        match self.tournament || self.format == Format::default() && self.cards.is_empty() {
            true => Ok(()),
            false => Err(phrase!("contest-format-needs-tournament").into()),
        }
    }
}
