//! The Spearheads of an Ost. Their fighters are the roster's, one Spearhead after another.

use super::{Fighter, Roster};
use crate::{Arg, Id, is_default, phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Spearhead {
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// The Ost's, if absent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub faction: Option<Id>,
    /// The builder named its leader, and may name a better one until the player picks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub leader_proposed: bool,
    /// Only in a roster file: a list that has been read holds all its fighters together.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fighters: Vec<Fighter>,
}

/// The fighters whom one evaluation judges: a Spearhead of an Ost, or all of any other list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Unit {
    pub number: usize,
    pub faction: Option<Id>,
    /// Positions in the roster.
    pub fighters: Range<usize>,
}

impl Roster {
    /// Well above the five that the rules allow.
    pub const MOST_SPEARHEADS: usize = 20;

    pub fn is_ost(&self) -> bool {
        !self.spearheads.is_empty()
    }

    /// At least one, and between them every fighter.
    pub fn units(&self) -> impl Iterator<Item = Unit> + '_ {
        let (count, mut end) = (self.spearheads.len().max(1), 0);
        (0..count).map(move |number| {
            let (start, rest) = (end, self.fighters[end..].iter());
            end += match number + 1 == count {
                true => rest.len(),
                false => rest.take_while(|own| usize::from(own.spearhead) <= number).count(),
            };
            let faction = self.spearheads.get(number).and_then(|own| own.faction).or(self.faction);
            Unit { number, faction, fighters: start..end }
        })
    }

    /// The unit of the fighter at this position; the last if there is no such fighter.
    pub fn unit_of(&self, position: usize) -> Unit {
        let found = self.units().find(|unit| position < unit.fighters.end);
        found.or_else(|| self.units().last()).expect("a list has at least one unit")
    }

    /// Whether the builder, and not the player, named the leader of this unit.
    pub fn has_proposed_leader(&self, unit: usize) -> bool {
        self.spearheads.get(unit).map_or(self.leader_proposed, |own| own.leader_proposed)
    }

    pub fn set_leader_proposed(&mut self, unit: usize, proposed: bool) {
        let own = self.spearheads.get_mut(unit).map(|own| &mut own.leader_proposed);
        *own.unwrap_or(&mut self.leader_proposed) = proposed;
    }

    /// Its own name, or "Spearhead 2".
    pub fn spearhead_name(&self, number: usize) -> Arg {
        match self.spearheads.get(number).filter(|own| !own.name.is_empty()) {
            Some(own) => own.name.as_str().into(),
            None => phrase!("ost-spearhead-numbered", number = number + 1).into(),
        }
    }

    /// Makes one fighter of a unit its leader, or none. In an Ost, the rank of Warlord and the
    /// Orders go with the lead.
    pub(crate) fn appoint(&mut self, unit: &Unit, leader: Option<usize>) {
        let heir = leader.filter(|_| self.is_ost());
        for at in unit.fighters.clone() {
            let led = std::mem::replace(&mut self.fighters[at].leader, Some(at) == leader);
            if let Some(heir) = heir.filter(|&heir| led && heir != at) {
                let former = &mut self.fighters[at];
                let (warlord, orders) =
                    (std::mem::take(&mut former.warlord), std::mem::take(&mut former.orders));
                self.fighters[heir].warlord |= warlord;
                self.fighters[heir].orders.extend(orders);
            }
        }
    }

    /// Whether it holds something that format version 1 has no key for.
    pub fn needs_version_2(&self) -> bool {
        self.is_ost() || !self.reserve.is_empty() || self.has_battle_choices()
    }

    /// Whether it holds something that only an Ost may.
    pub(crate) fn has_battle_choices(&self) -> bool {
        self.pact.is_some()
            || self.pions > 0
            || !self.formations.is_empty()
            || self.fighters.iter().any(|own| own.warlord || !own.orders.is_empty())
    }
}
