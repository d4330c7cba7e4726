//! Looking back: accounts, stories and the figures for charts.

use super::{Change, Event, Ledger, Reason, Row};
use crate::Id;

#[derive(Clone, Copy, Debug)]
pub struct AccountLine<'a> {
    pub row: Row<'a>,
    pub reason: &'a Reason,
    pub amount: i32,
    pub balance: i32,
}

/// A warband when it joined, or after one of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, ts_rs::TS)]
#[ts(rename = "ChartPoint")]
pub struct Point {
    pub gold: i32,
    pub value: i32,
    pub experience: i32,
}

impl Ledger {
    /// Every change to one warband that counts, in order.
    pub fn changes(&self, warband: Id) -> impl Iterator<Item = (Row<'_>, &Change)> {
        self.counted().flat_map(move |row| {
            let parts = row.followed.iter().filter(move |part| part.warband == warband);
            parts.flat_map(|part| &part.changes).map(move |change| (row, change))
        })
    }

    /// The lines of a warband's purse, or of one fighter's own.
    pub fn account(&self, warband: Id, fighter: Option<Id>) -> Vec<AccountLine<'_>> {
        let mut balance = 0_i32;
        let line = |(row, change)| {
            let (amount, reason) = match (change, fighter) {
                (&Change::Gold(amount, ref reason), None) => (amount, reason),
                (&Change::Fighter(id, Event::Purse(amount, ref reason)), Some(own))
                    if id == own =>
                {
                    (amount, reason)
                }
                _ => return None,
            };
            balance = balance.saturating_add(amount);
            Some(AccountLine { row, reason, amount, balance })
        };
        self.changes(warband).filter_map(line).collect()
    }

    /// All that happened to one fighter.
    pub fn story(&self, warband: Id, fighter: Id) -> impl Iterator<Item = (Row<'_>, &Change)> {
        self.changes(warband).filter(move |(_, change)| change.subject() == Some(fighter))
    }

    /// For each warband, in the state's order: how it joined, and stood after each of its games.
    pub fn progress(&self) -> Vec<Vec<Point>> {
        let mut series: Vec<Vec<Point>> = Vec::new();
        self.walk(usize::MAX, |row, state| {
            series.resize_with(state.warbands.len(), Vec::new);
            for (warband, points) in state.warbands.iter().zip(&mut series) {
                if points.is_empty() || (row.report().is_some() && row.touches(warband.id)) {
                    let xp = warband.living().map(|member| member.earned.xp);
                    let experience = xp.fold(0, i32::saturating_add);
                    points.push(Point { gold: warband.purse, value: warband.worth(), experience });
                }
            }
        });
        series
    }
}

impl Change {
    /// The fighter that it happens to.
    pub fn subject(&self) -> Option<Id> {
        match *self {
            Self::Enlist(ref fighter, _) => Some(fighter.id),
            Self::Fighter(id, _) | Self::Lead(id) => Some(id),
            Self::Owe(id, _) | Self::Gain(id, _) | Self::Lose(id, _) | Self::Post(_, id) => id,
            _ => None,
        }
    }
}
