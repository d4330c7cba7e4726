//! The changes that only an Ost can take.

use crate::{CardEntry, Fault, Fighter, Id, Roster, Spearhead, Unit, phrase};
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The fewest Spearheads of a legal Ost, which a new one starts with.
pub(crate) const FEWEST_SPEARHEADS: usize = 3;

/// Spearheads are given by their place, from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OstEdit {
    /// Makes an Ost of a list, whose fighters are then its first Spearhead.
    Form,
    /// Makes one Spearhead of them all, without what only an Ost has.
    Dissolve,
    /// One that brings fighters takes the place of an empty Spearhead, if there is one.
    Add {
        spearhead: Spearhead,
        cards: Vec<CardEntry>,
    },
    /// Its fighters leave with it.
    Remove(usize),
    Name {
        spearhead: usize,
        name: String,
    },
    Faction {
        spearhead: usize,
        faction: Id,
    },
    /// Those bound to him follow.
    Transfer {
        fighter: Id,
        to: usize,
    },
    /// He also takes the lead of his Spearhead.
    Warlord(Id),
    Pact(Option<Id>),
    Pions(u8),
    Formation {
        card: Id,
        taken: bool,
    },
    /// Gives him one more copy, or takes one back.
    Order {
        fighter: Id,
        card: Id,
        taken: bool,
    },
}

impl Roster {
    pub(super) fn unit(&self, number: usize) -> Result<Unit, Fault> {
        self.units().nth(number).ok_or_else(|| phrase!("ost-no-spearhead").into())
    }

    pub(super) fn change_ost(&mut self, edit: &OstEdit) -> Result<(), Fault> {
        let mends = matches!(edit, OstEdit::Form | OstEdit::Dissolve);
        if !self.game.has_osts() || !self.is_ost() && !mends {
            return Err(phrase!("ost-none").into());
        }
        match *edit {
            OstEdit::Form if self.is_ost() => {}
            OstEdit::Form => {
                self.spearheads = vec![Spearhead::default(); FEWEST_SPEARHEADS];
                self.spearheads[0].leader_proposed = std::mem::take(&mut self.leader_proposed);
            }
            OstEdit::Dissolve => self.dissolve(),
            OstEdit::Add { ref spearhead, ref cards } => {
                self.add_spearhead(spearhead.clone())?;
                let new = |entry: &&CardEntry| self.cards.iter().all(|own| own.card != entry.card);
                let new: Vec<_> = cards.iter().filter(new).cloned().collect();
                self.cards.extend(new);
            }
            OstEdit::Remove(_) if self.spearheads.len() == 1 => {
                return Err(phrase!("ost-last-spearhead").into());
            }
            OstEdit::Remove(number) => {
                let Unit { fighters, .. } = self.unit(number)?;
                self.fighters.drain(fighters.clone());
                self.spearheads.remove(number);
                for fighter in &mut self.fighters[fighters.start..] {
                    fighter.spearhead = fighter.spearhead.saturating_sub(1);
                }
                self.cut_stray_links();
            }
            OstEdit::Name { spearhead, ref name } => {
                self.unit(spearhead)?;
                self.spearheads[spearhead].name = name.trim().to_owned();
            }
            OstEdit::Faction { spearhead, faction } => {
                self.unit(spearhead)?;
                self.spearheads[spearhead].faction =
                    Some(faction).filter(|&own| Some(own) != self.faction);
            }
            OstEdit::Transfer { fighter, to } => self.transfer(fighter, to)?,
            OstEdit::Warlord(warlord) => {
                self.lead(self.find(warlord)?);
                self.fighters.iter_mut().for_each(|own| own.warlord = own.id == warlord);
            }
            OstEdit::Pact(pact) => self.pact = pact,
            OstEdit::Pions(pions) => self.pions = pions,
            OstEdit::Formation { card, taken } => {
                self.formations.retain(|own| *own != card);
                Self::room_for(self.formations.len(), Self::MOST_RESERVED)?;
                self.formations.extend(taken.then_some(card));
            }
            OstEdit::Order { fighter, card, taken } => {
                let position = self.find(fighter)?;
                let orders = &mut self.fighters[position].orders;
                if taken {
                    Self::room_for(orders.len(), Self::MOST_RESERVED)?;
                    orders.push(card);
                } else {
                    let last = orders.iter().rposition(|own| *own == card);
                    orders.remove(last.ok_or_else(|| phrase!("edit-not-carried"))?);
                }
            }
        }
        Ok(())
    }

    fn dissolve(&mut self) {
        let was_ost = !std::mem::take(&mut self.spearheads).is_empty();
        (self.pact, self.pions, self.formations) = (None, 0, Vec::new());
        for fighter in &mut self.fighters {
            fighter.leader &= fighter.warlord || !was_ost;
            (fighter.warlord, fighter.orders, fighter.spearhead) = (false, Vec::new(), 0);
        }
    }

    fn add_spearhead(&mut self, mut spearhead: Spearhead) -> Result<(), Fault> {
        let fighters = std::mem::take(&mut spearhead.fighters);
        spearhead.faction.take_if(|own| Some(*own) == self.faction);
        let empty = self.units().find(|unit| unit.fighters.is_empty() && !fighters.is_empty());
        let number = empty.map_or(self.spearheads.len(), |unit| unit.number);
        Self::room_for(number, Self::MOST_SPEARHEADS)?;
        self.spearheads.resize(self.spearheads.len().max(number + 1), Spearhead::default());
        self.spearheads[number] = spearhead;
        let (start, mut ids) = (self.unit(number)?.fighters.end, FxHashMap::default());
        let brought = start..start + fighters.len();
        for (fighter, at) in fighters.into_iter().zip(start..) {
            ids.insert(fighter.id, self.next_fighter_id());
            self.enlist(at, Fighter { spearhead: number as u8, warlord: false, ..fighter })?;
        }
        for link in self.fighters[brought].iter_mut().flat_map(Fighter::links_mut) {
            *link = link.and_then(|old| ids.get(&old).copied());
        }
        Ok(())
    }

    /// He comes last, and leads only a Spearhead that had nobody.
    pub(super) fn transfer(&mut self, fighter: Id, to: usize) -> Result<(), Fault> {
        let (position, empty) = (self.find(fighter)?, self.unit(to)?.fighters.is_empty());
        let from = self.unit_of(position);
        if from.number == to {
            return Ok(());
        }
        let moved = &mut self.fighters[position];
        let keeps_rank = moved.leader && (empty || moved.warlord);
        if keeps_rank {
            let unit = self.unit(to)?;
            self.set_leader_proposed(to, false);
            self.hand_on(unit.fighters, position);
        } else if moved.leader {
            // His Orders stay with his Spearhead, whose next leader is yet to be proposed.
            let heir = from.fighters.clone().find(|&at| at != position);
            self.set_leader_proposed(from.number, true);
            self.appoint(&from, heir);
            self.fighters[position].orders.clear();
        }
        for own in &mut self.fighters[from.fighters] {
            if own.id == fighter || own.master == Some(fighter) {
                own.spearhead = to as u8;
            }
        }
        let gone = |own: &Fighter| own.id == fighter || own.master == Some(fighter);
        self.fighters.sort_by_key(|own| (own.spearhead, gone(own)));
        self.cut_stray_links();
        Ok(())
    }

    /// These fighters lead no more, and their Orders go to the one at `heir`.
    fn hand_on(&mut self, fighters: std::ops::Range<usize>, heir: usize) {
        for at in fighters {
            self.fighters[at].leader = false;
            let orders = std::mem::take(&mut self.fighters[at].orders);
            self.fighters[heir].orders.extend(orders);
        }
    }

    /// No tie holds between two Spearheads.
    fn cut_stray_links(&mut self) {
        let homes: FxHashMap<_, _> = self.fighters.iter().map(|it| (it.id, it.spearhead)).collect();
        for fighter in &mut self.fighters {
            let home = fighter.spearhead;
            for link in fighter.links_mut() {
                link.take_if(|other| homes.get(other) != Some(&home));
            }
        }
    }
}
