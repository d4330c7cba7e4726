//! What the player has laid over a game's built-in cards.

use crate::{Result, catalogs::lay};
use muster_formats::pack::{settle, value_of};
use muster_rules::{CardEntry, CardRef, Catalog, Fault, GameId, Id, phrase};
use muster_store::{StoredPack, Tables};
use std::sync::Arc;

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
        packs.fold(self.game.catalog().clone(), |under, pack| lay(under, &pack.cards))
    }

    /// As [`crate::App::catalog`] would give it.
    pub fn catalog(&self, format_packs: &[Id]) -> Result<Arc<Catalog>> {
        Ok(lay(self.club(self.packs.len()).with_packs(format_packs)?, &self.edits))
    }

    /// Adds a pack, turned on, or replaces the one of that name.
    pub fn put_pack(&mut self, name: String, cards: &[CardEntry]) -> Result<()> {
        let at = self.position(&name).unwrap_or(self.packs.len());
        let pack = StoredPack { name, enabled: true, cards: settle(&self.club(at), cards)? };
        self.packs.splice(at..self.packs.len().min(at + 1), [pack]);
        Ok(())
    }

    /// Lays `entries` over the player's edits. A value that is back to what lies under it is no
    /// longer an edit, and follows later updates again.
    pub fn enter(&mut self, entries: &[CardEntry]) -> Result<()> {
        let under = self.club(self.packs.len());
        for entry in settle(&lay(under.clone(), &self.edits), entries)? {
            let base = under.card(entry.card).map(CardEntry::whole);
            let base = base.unwrap_or_else(|| CardEntry::new(entry.card));
            let at = self.edits.iter().position(|edit| edit.card == entry.card);
            let at = at.unwrap_or_else(|| {
                self.edits.push(CardEntry::new(entry.card));
                self.edits.len() - 1
            });
            self.edits[at].merge(&entry);
            self.edits[at].retain(|key, value| {
                let same = value_of(&base, key).map_or(value.is_null(), |base| base == value);
                !same || value_of(&entry, key).is_none()
            });
        }
        self.edits.retain(|edit| !edit.values.is_empty());
        Ok(())
    }
}
