//! The miniatures that the player owns.

use crate::{Changed, Result, Tables};
use muster_rules::{GameId, Id};
use rusqlite::params;
use std::collections::BTreeMap;

impl Tables<'_> {
    /// How many of each profile; one of which he has none is absent.
    pub fn collection(&self, game: GameId) -> Result<BTreeMap<Id, u32>> {
        let sql = "SELECT profile, owned FROM collection WHERE game = ?";
        let mut query = self.db.prepare_cached(sql)?;
        let rows = query
            .query_map([game.id()], |row| Ok((Id::new(&row.get::<_, String>(0)?), row.get(1)?)))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn set_owned(&self, game: GameId, profile: Id, owned: u32) -> Result<()> {
        self.changed(Changed::Collection(game));
        let (game, profile) = (game.id(), profile.as_str());
        if owned == 0 {
            let sql = "DELETE FROM collection WHERE game = ? AND profile = ?";
            self.db.execute(sql, [game, profile])?;
        } else {
            let sql = "INSERT OR REPLACE INTO collection VALUES (?, ?, ?)";
            self.db.execute(sql, params![game, profile, owned])?;
        }
        Ok(())
    }
}
