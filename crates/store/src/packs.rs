//! The packs that the player has imported.

use crate::{Changed, Result, Tables, from_json, to_json};
use muster_rules::{CardEntry, GameId};
use rusqlite::params;

#[derive(Clone, Debug, PartialEq)]
pub struct StoredPack {
    /// Unique within a game.
    pub name: String,
    pub enabled: bool,
    pub cards: Vec<CardEntry>,
}

impl Tables<'_> {
    /// In the order in which they are laid.
    pub fn packs(&self, game: GameId) -> Result<Vec<StoredPack>> {
        let sql = "SELECT name, enabled, cards FROM packs WHERE game = ? ORDER BY id";
        let mut query = self.db.prepare_cached(sql)?;
        let rows = query.query_and_then([game.id()], |row| {
            let (name, enabled, cards): (String, bool, String) = row.try_into()?;
            Ok(StoredPack { name, enabled, cards: from_json(&cards)? })
        })?;
        rows.collect()
    }

    /// Adds a pack over the others, or replaces the one of that name where it lies.
    pub fn put_pack(&self, game: GameId, pack: &StoredPack) -> Result<()> {
        self.changed(Changed::Cards(game));
        let sql = "INSERT INTO packs (game, name, enabled, cards) VALUES (?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET enabled = excluded.enabled, cards = excluded.cards";
        self.db.execute(sql, params![game.id(), pack.name, pack.enabled, to_json(&pack.cards)?])?;
        Ok(())
    }

    pub fn remove_pack(&self, game: GameId, name: &str) -> Result<()> {
        self.changed(Changed::Cards(game));
        self.db.execute("DELETE FROM packs WHERE game = ? AND name = ?", [game.id(), name])?;
        Ok(())
    }
}
