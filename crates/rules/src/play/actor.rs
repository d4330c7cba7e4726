//! One fighter, with the battle around him.

use super::{Condition, Gauge, Place, Side, condition::Note};
use crate::{
    GameId, Phrase,
    odds::{Combatant, Roll},
    phrase,
};
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub(super) sides: &'a [Side<'a>],
    pub(super) statuses: &'a [Vec<Condition>],
    pub(super) place: Place,
}

impl<'a> Actor<'a> {
    pub fn place(self) -> Place {
        self.place
    }

    pub fn side(self) -> &'a Side<'a> {
        &self.sides[self.place.side]
    }

    pub fn status(self) -> &'a Condition {
        &self.statuses[self.place.side][self.place.fighter]
    }

    pub fn combatant(self) -> Combatant<'a> {
        Combatant { list: self.side().list, position: self.place.fighter }
    }

    pub(crate) fn game(self) -> GameId {
        self.side().list.roster.game
    }

    /// Every fighter of the battle, fallen or not, himself included.
    pub(crate) fn everyone(self) -> impl Iterator<Item = Self> {
        self.statuses.iter().enumerate().flat_map(move |(side, statuses)| {
            (0..statuses.len()).map(move |fighter| Self { place: Place { side, fighter }, ..self })
        })
    }

    pub(crate) fn is(self, state: &str) -> bool {
        self.status().is(state)
    }

    /// A characteristic as he was fielded.
    pub(crate) fn stat(self, key: &str) -> Option<i32> {
        self.combatant().fielded().stats.get(key)
    }

    pub(crate) fn gauges(self) -> &'a [Gauge] {
        &self.side().gauges[self.place.fighter]
    }

    /// The boxes left on a gauge, if he has it and they are known.
    pub(crate) fn left(self, gauge: &str) -> Option<u32> {
        self.side().gauge(self.place.fighter, gauge)?.left(self.status())
    }

    pub fn actions_left(self) -> Option<u32> {
        self.side().actions(self.place.fighter)?.left(self.status())
    }

    pub(crate) fn health_left(self) -> Option<u32> {
        self.side().health(self.place.fighter)?.left(self.status())
    }

    pub(crate) fn wounds(self) -> u32 {
        self.side().health(self.place.fighter).map_or(0, |health| self.status().spent(&health.key))
    }

    /// How often he has done something since his activation opened.
    pub(crate) fn done(self, what: &str) -> u32 {
        self.status().noted(Note::Done, what)
    }

    /// What the game so far changes in a roll of his, by the keys that the odds take.
    pub fn circumstances(self, roll: Roll, target: Self) -> BTreeMap<String, String> {
        self.game().circumstances(roll, self, target).into_iter().collect()
    }

    /// Whether he can pay for the defence that a column of the odds stands for.
    pub fn can_meet(self, roll: Roll, column: &str) -> bool {
        self.actions_left().is_none_or(|left| left >= self.game().defence_cost(roll, column, self))
    }

    /// What the Table has to say of him now.
    pub fn remarks(self) -> Vec<Phrase> {
        let toll = Some(self.status().noted(Note::Toll, "")).filter(|&toll| toll > 0);
        let toll = toll.map(|toll| phrase!("table-toll", toll = toll));
        let waits = self.status().is_waiting() && self.actions_left().is_some();
        let waits = waits.then(|| phrase!("table-waits"));
        toll.into_iter().chain(waits).chain(self.game().remarks(self)).collect()
    }
}
