//! What the player has laid over a game's built-in cards.

use super::CardArea;
use crate::{Result, catalogs::with_entries};
use muster_formats::pack::{resolve_entries, value_of};
use muster_rules::{CardEntry, CardRef, Catalog, Fault, GameId, Id, phrase};
use muster_store::{StoredPack, Tables};
use serde_json::Value;
use std::{slice, sync::Arc};

/// A copy that can be changed and looked at before anything is written.
#[derive(Clone, PartialEq)]
pub(super) struct Layers {
    pub game: GameId,
    pub packs: Vec<StoredPack>,
    pub edits: Vec<CardEntry>,
}

impl Layers {
    pub fn none(game: GameId) -> Self {
        Self { game, packs: Vec::new(), edits: Vec::new() }
    }

    pub fn read(tables: &Tables, game: GameId) -> Result<Self> {
        Ok(Self { game, packs: tables.packs(game)?, edits: tables.card_edits(game)? })
    }

    /// Writes what differs from `before`.
    pub fn write(&self, tables: &Tables, before: &Self) -> Result<()> {
        for pack in before.packs.iter().filter(|pack| self.position(&pack.name).is_err()) {
            tables.remove_pack(self.game, &pack.name)?;
        }
        for pack in self.packs.iter().filter(|pack| !before.packs.contains(pack)) {
            tables.put_pack(self.game, pack)?;
        }
        for edit in before.edits.iter().filter(|edit| self.edit(edit.card).is_none()) {
            tables.set_card_edit(self.game, &CardEntry::new(edit.card))?;
        }
        for edit in self.edits.iter().filter(|edit| before.edit(edit.card) != Some(edit)) {
            tables.set_card_edit(self.game, edit)?;
        }
        Ok(())
    }

    pub fn edit(&self, card: CardRef) -> Option<&CardEntry> {
        self.edits.iter().find(|edit| edit.card == card)
    }

    pub fn position(&self, pack: &str) -> Result<usize> {
        let names = self.packs.iter().map(|own| &own.name);
        let unknown = || Fault::unknown(phrase!("what-pack"), pack, names.clone());
        names.clone().position(|name| name == pack).ok_or_else(unknown)
    }

    /// The topmost pack that is on and says something of this card that `wanted` accepts.
    pub fn pack_with(&self, card: CardRef, wanted: impl Fn(&CardEntry) -> bool) -> Option<&str> {
        let has = |pack: &&StoredPack| pack.cards.iter().any(|own| own.card == card && wanted(own));
        self.packs.iter().rev().filter(|pack| pack.enabled).find(has).map(|pack| &*pack.name)
    }

    /// The built-in cards under the first `count` packs.
    fn club(&self, count: usize) -> Arc<Catalog> {
        let packs = self.packs.iter().take(count).filter(|pack| pack.enabled);
        packs.fold(self.game.catalog().clone(), |under, pack| with_entries(under, &pack.cards))
    }

    /// As [`crate::App::catalog`] would give it.
    pub fn catalog(&self, format_packs: &[Id]) -> Result<Arc<Catalog>> {
        Ok(with_entries(self.club(self.packs.len()).with_packs(format_packs)?, &self.edits))
    }

    /// With every pack on, for the names of the cards that others wait for.
    pub fn with_every_pack(&self) -> Arc<Catalog> {
        let packs = self.packs.iter().map(|pack| &pack.cards).chain([&self.edits]);
        packs.fold(self.game.catalog().clone(), |under, cards| with_entries(under, cards))
    }

    /// Whether a pack of this name is there, with other cards than these.
    pub fn has_other_pack(&self, name: &str, cards: &[CardEntry]) -> bool {
        let same = |at| self.settle_pack(at, cards).is_ok_and(|new| new == self.packs[at].cards);
        self.position(name).is_ok_and(|at| !same(at))
    }

    /// A pack's entries as they are stored at this position. One that names another pack's card
    /// anew, without a cost of its own, cannot stand without that pack.
    fn settle_pack(&self, at: usize, cards: &[CardEntry]) -> Result<Vec<CardEntry>> {
        let under = self.club(at);
        let mut cards = resolve_entries(&under, cards)?;
        for entry in cards.iter_mut().filter(|own| self.game.catalog().card(own.card).is_none()) {
            let priced = under.card(entry.card).is_some_and(|card| card.cost.is_some());
            if priced && entry.values.contains_key("name") && !entry.values.contains_key("cost") {
                entry.set(CardEntry::RENAMES, true.into());
            }
        }
        Ok(cards)
    }

    /// Adds a pack, turned on, or replaces the one of that name.
    pub fn put_pack(&mut self, name: String, cards: &[CardEntry]) -> Result<()> {
        let at = self.position(&name).unwrap_or(self.packs.len());
        let pack = StoredPack { name, enabled: true, cards: self.settle_pack(at, cards)? };
        self.packs.splice(at..self.packs.len().min(at + 1), [pack]);
        Ok(())
    }

    /// Lays `entries` over the player's edits. A value that is back to what lies under it is no
    /// longer an edit, and follows later updates again.
    pub fn enter(&mut self, format_packs: &[Id], entries: &[CardEntry]) -> Result<()> {
        let under = self.club(self.packs.len()).with_packs(format_packs)?;
        let seen = with_entries(under.clone(), &self.edits);
        for mut entry in resolve_entries(&seen, entries)? {
            // The player did not see what waits in a list, so he has not taken it out.
            for part in seen.waiting(entry.card) {
                if let (Some(list), Value::Array(waiting)) =
                    (entry.values.get_mut(part.field.as_str()), &part.value)
                {
                    *list = list.as_array().into_iter().flatten().chain(waiting).cloned().collect();
                }
            }
            let base = under.card(entry.card).map(CardEntry::whole);
            let is_own = base.is_none();
            let of_a_pack = !is_own && self.game.catalog().card(entry.card).is_none();
            let base = base.unwrap_or_else(|| CardEntry::new(entry.card));
            let edit = self.edit_mut(entry.card);
            let was_named = edit.values.contains_key("name");
            edit.merge(&entry);
            edit.retain(|key, value| {
                let same = value_of(&base, key).map_or(value.is_null(), |base| base == value);
                !same || value_of(&entry, key).is_none()
            });
            if is_own || !edit.values.contains_key("name") {
                edit.values.shift_remove(CardEntry::RENAMES);
            } else if of_a_pack && !was_named {
                edit.set(CardEntry::RENAMES, true.into());
            }
        }
        self.edits.retain(|edit| !edit.values.is_empty());
        Ok(())
    }

    /// Takes each value in which they differ from `from` to `to`, unless it has changed since.
    fn replay(&mut self, from: &CardEntry, to: &CardEntry) {
        let edit = self.edit_mut(to.card);
        for (key, _) in from.fields().into_iter().chain(to.fields()) {
            if value_of(edit, &key) == value_of(from, &key) {
                match value_of(to, &key) {
                    Some(value) => edit.set(&key, value.clone()),
                    None => edit.retain(|own, _| own != key),
                }
            }
        }
        self.edits.retain(|edit| !edit.values.is_empty());
    }

    /// Drops from the player's edit of `card` what waits for another card.
    fn forget_waiting(&mut self, card: CardRef) -> Result<()> {
        let catalog = self.catalog(&[])?;
        let edit = self.edit_mut(card);
        for part in catalog.waiting(card) {
            match (edit.values.get_mut(part.field.as_str()), &part.value) {
                (Some(Value::Array(list)), Value::Array(gone)) => {
                    list.retain(|own| !gone.contains(own));
                }
                _ => edit.retain(|key, value| part.field != key || *value != part.value),
            }
        }
        // Entered again, a list that is now as it was built is no longer an edit.
        let mut rest = edit.clone();
        rest.retain(|key, _| catalog.waiting(card).iter().any(|part| part.field == key));
        self.enter(&[], &[rest])
    }

    fn edit_mut(&mut self, card: CardRef) -> &mut CardEntry {
        let at = self.edits.iter().position(|edit| edit.card == card).unwrap_or_else(|| {
            self.edits.push(CardEntry::new(card));
            self.edits.len() - 1
        });
        &mut self.edits[at]
    }
}

impl CardArea<'_> {
    /// Enters values on a card as a list with these `format_packs` sees it. Gives the player's
    /// edit of that card before and after.
    pub(crate) fn edit_card(
        &self,
        game: GameId,
        format_packs: &[Id],
        entry: &CardEntry,
    ) -> Result<[CardEntry; 2]> {
        let enter = |layers: &mut Layers| layers.enter(format_packs, slice::from_ref(entry));
        Ok(self.change_layers(game, enter)?.map(|layers| {
            layers.edit(entry.card).cloned().unwrap_or_else(|| CardEntry::new(entry.card))
        }))
    }

    /// Undoes or redoes what [`Self::edit_card`] did.
    pub(crate) fn replay_edit(&self, game: GameId, from: &CardEntry, to: &CardEntry) -> Result<()> {
        let replay = |layers: &mut Layers| {
            layers.replay(from, to);
            Ok(())
        };
        self.change_layers(game, replay).map(drop)
    }

    pub(super) fn forget_waiting(&self, game: GameId, card: CardRef) -> Result<()> {
        self.change_layers(game, |layers| {
            let id = layers.catalog(&[])?.find(card.kind, &card.id)?.id;
            layers.forget_waiting(card.kind.of(id))
        })
        .map(drop)
    }

    /// Gives the layers before and after.
    fn change_layers(
        &self,
        game: GameId,
        change: impl FnOnce(&mut Layers) -> Result<()>,
    ) -> Result<[Layers; 2]> {
        self.app.write(|tables| {
            let before = Layers::read(tables, game)?;
            let mut after = before.clone();
            change(&mut after)?;
            after.write(tables, &before)?;
            Ok([before, after])
        })
    }
}
