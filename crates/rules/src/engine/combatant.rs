//! One fighter of an evaluated list, and the cards that he fights with.

use crate::{Card, Evaluated, Fielded, Fighter, Kind, Priceable, Slot, reference::Rulebook};

/// A fighter of a list, by position.
#[derive(Clone, Copy)]
pub struct Combatant<'a> {
    pub list: Evaluated<'a>,
    pub position: usize,
}

impl<'a> Combatant<'a> {
    pub(crate) fn fighter(self) -> &'a Fighter {
        &self.list.roster.fighters[self.position]
    }

    pub(crate) fn fielded(self) -> &'a Fielded {
        &self.list.sheet.fighters[self.position]
    }

    pub(crate) fn profile(self) -> Option<&'a Card> {
        self.list.catalog.get(Kind::Profile, self.fighter().profile?)
    }

    /// The items that he has on him, printed or bought, repeats included.
    pub(crate) fn items(self) -> Vec<&'a Card> {
        let mut items = Vec::new();
        let mut dropped: Vec<_> = self.fighter().dropped.iter().map(|pick| pick.item).collect();
        for line in &self.fielded().lines {
            let card = line.card().filter(|card| card.kind == Kind::Item);
            let Some(card) = card.and_then(|card| self.list.catalog.card(card)) else { continue };
            match (&line.what, dropped.iter().position(|id| *id == card.id)) {
                (Priceable::Picked(Slot::Dropped, _), _) => {}
                (Priceable::Printed(_), Some(position)) => _ = dropped.swap_remove(position),
                _ => items.push(card),
            }
        }
        items
    }

    /// His items that `keep` accepts, once each.
    pub(crate) fn items_of(self, keep: impl Fn(&Card) -> bool) -> Vec<&'a Card> {
        let mut items: Vec<&Card> = Vec::new();
        for item in self.items() {
            if keep(item) && !items.iter().any(|own| own.id == item.id) {
                items.push(item);
            }
        }
        items
    }

    /// The spells that he knows or holds, once each.
    pub(crate) fn spells(self) -> Vec<&'a Card> {
        let given = self.fielded().lines.iter().filter_map(|line| line.card());
        let mut spells = Vec::new();
        for card in self.fighter().cards_used().chain(given) {
            if card.kind == Kind::Spell && !spells.contains(&card) {
                spells.push(card);
            }
        }
        spells.into_iter().filter_map(|card| self.list.catalog.card(card)).collect()
    }

    /// His skill or item that brings an entry of the rules reference into play.
    pub(crate) fn card_for(self, rule: &str) -> Option<&'a Card> {
        let entry = Rulebook::of(self.list.roster.game.id())?.entry(rule)?;
        let mut own = self.skills().map(|(card, _)| card).chain(self.items());
        own.find(|card| entry.cards.contains(&card.id))
    }

    /// His skills, each with its X, or 1.
    pub(crate) fn skills(self) -> impl Iterator<Item = (&'a Card, i32)> {
        self.fielded().skills.iter().filter_map(move |skill| {
            Some((self.list.catalog.get(Kind::Skill, skill.skill)?, skill.value.unwrap_or(1)))
        })
    }
}
