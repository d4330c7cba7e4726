//! Players, the hashes of their keys, and the requests of theirs that are done.

use crate::{Changed, Result, Tables, from_json, now};
use serde::{Deserialize, Serialize};

/// A phone sends one write at a time, so it only ever repeats a recent one.
const RECEIPTS_KEPT: i64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// He has asked to join, and waits.
    Applicant,
    Onlooker,
    Player,
    Organiser,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: String,
    pub name: String,
    pub standing: Standing,
    /// `None` once his key is revoked.
    pub key_hash: Option<String>,
}

impl Tables<'_> {
    /// The first to come first.
    pub fn players(&self) -> Result<Vec<Player>> {
        self.players_where("TRUE ORDER BY since", [])
    }

    pub fn player(&self, id: &str) -> Result<Option<Player>> {
        Ok(self.players_where("id = ?", [id])?.pop())
    }

    pub fn player_with_key(&self, hash: &str) -> Result<Option<Player>> {
        Ok(self.players_where("key_hash = ?", [hash])?.pop())
    }

    fn players_where(&self, test: &str, params: impl rusqlite::Params) -> Result<Vec<Player>> {
        let sql = format!("SELECT id, name, json_quote(role), key_hash FROM players WHERE {test}");
        let read = |row: &rusqlite::Row| {
            let (id, name, role, key_hash): (_, _, String, _) = row.try_into()?;
            Ok(Player { id, name, standing: from_json(&role)?, key_hash })
        };
        self.db.prepare_cached(&sql)?.query_and_then(params, read)?.collect()
    }

    /// Adds him, or replaces what is known of him.
    pub fn put_player(&self, Player { id, name, standing, key_hash }: &Player) -> Result<()> {
        self.changed(Changed::Club);
        let sql = "INSERT INTO players VALUES (?1, ?2, ?3 ->> '$', ?4, ?5)
                   ON CONFLICT (id) DO UPDATE SET name = ?2, role = ?3 ->> '$', key_hash = ?4";
        self.db.execute(sql, (id, name, crate::to_json(standing)?, key_hash, now()))?;
        Ok(())
    }

    pub fn remove_applicant(&self, id: &str) -> Result<()> {
        self.changed(Changed::Club);
        self.db.execute("DELETE FROM players WHERE id = ? AND role = 'applicant'", [id])?;
        Ok(())
    }

    pub fn has_receipt(&self, player: &str, request: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM receipts WHERE player = ? AND request = ?";
        Ok(self.db.prepare_cached(sql)?.exists([player, request])?)
    }

    pub fn add_receipt(&self, player: &str, request: &str) -> Result<()> {
        self.db.prepare_cached("INSERT INTO receipts VALUES (?, ?)")?.execute([player, request])?;
        let sql = "DELETE FROM receipts WHERE player = ?1 AND rowid <=
                   (SELECT rowid FROM receipts WHERE player = ?1 ORDER BY rowid DESC LIMIT 1 OFFSET ?2)";
        self.db.prepare_cached(sql)?.execute((player, RECEIPTS_KEPT))?;
        Ok(())
    }
}
