use super::{Fighter, Pick};
use crate::{CardRef, Kind, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a tournament lets a player swap in between rounds: a Barda, or a side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Reserve {
    #[serde(default, skip_serializing_if = "is_default")]
    pub fighters: Vec<Fighter>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub items: Vec<Pick>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spells: Vec<Pick>,
}

impl Reserve {
    pub fn is_empty(&self) -> bool {
        self.fighters.is_empty() && self.items.is_empty() && self.spells.is_empty()
    }

    /// The cards that it names, repeats included.
    pub fn cards_used(&self) -> impl Iterator<Item = CardRef> + '_ {
        self.fighters.iter().flat_map(Fighter::cards_used).chain(self.loose_cards())
    }

    /// Its items and spells.
    pub fn loose_cards(&self) -> impl Iterator<Item = CardRef> + '_ {
        let held = |pick: &Pick| pick.spell.map(|spell| Kind::Spell.of(spell));
        let items =
            self.items.iter().flat_map(move |pick| [Some(Kind::Item.of(pick.item)), held(pick)]);
        items.flatten().chain(self.spells.iter().map(|pick| Kind::Spell.of(pick.item)))
    }

    /// Adds a model, an item or a spell, as its card comes.
    pub fn add(&mut self, card: CardRef) {
        match card.kind {
            Kind::Profile => self.fighters.push(Fighter::of(card.id)),
            Kind::Spell => self.spells.push(card.id.into()),
            _ => self.items.push(card.id.into()),
        }
    }

    /// Takes the last copy out; `None` if there is none.
    pub(crate) fn remove(&mut self, card: CardRef) -> Option<()> {
        let picks = match card.kind {
            Kind::Profile => {
                let last = self.fighters.iter().rposition(|own| own.profile == Some(card.id))?;
                self.fighters.remove(last);
                return Some(());
            }
            Kind::Spell => &mut self.spells,
            _ => &mut self.items,
        };
        picks.remove(picks.iter().rposition(|own| own.item == card.id)?);
        Some(())
    }
}
