//! Whose each thing is, and how much each player has stored.

use crate::{Changed, Result, Tables};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Warband,
    /// A game at the table that he started.
    Game,
    Portrait,
    /// An entry of a ledger that he made.
    Entry,
}

impl Holding {
    fn key(self) -> &'static str {
        ["warband", "game", "portrait", "entry"][self as usize]
    }
}

impl Tables<'_> {
    /// `None` is the owner.
    pub fn holder(&self, kind: Holding, thing: &str) -> Result<Option<String>> {
        let sql = "SELECT player FROM holdings WHERE kind = ? AND thing = ?";
        Ok(self.column(sql, [kind.key(), thing])?.pop())
    }

    pub fn holdings(&self, kind: Holding, player: &str) -> Result<Vec<String>> {
        self.column(
            "SELECT thing FROM holdings WHERE player = ? AND kind = ?",
            [player, kind.key()],
        )
    }

    /// `bytes` is the size of a thing that never changes; that of a warband is counted anew.
    pub fn hold(&self, kind: Holding, thing: &str, player: &str, bytes: usize) -> Result<()> {
        if kind == Holding::Warband {
            self.changed(Changed::Warband(thing.into()));
        }
        let sql = "INSERT OR REPLACE INTO holdings VALUES (?, ?, ?, ?)";
        self.db.prepare_cached(sql)?.execute((kind.key(), thing, player, bytes as i64))?;
        Ok(())
    }

    pub(crate) fn release(&self, kind: Holding, thing: &str) -> Result<()> {
        self.db
            .execute("DELETE FROM holdings WHERE kind = ? AND thing = ?", [kind.key(), thing])?;
        Ok(())
    }

    /// His warbands with their steps to undo, photos, games, entries, drafts and proposals.
    pub fn stored_bytes(&self, player: &str) -> Result<u64> {
        // His drafts' keys start with `@ID/`, and `0` comes just after `/`.
        let sql = "SELECT (SELECT total(bytes) FROM holdings WHERE player = ?1)
            + (SELECT total(octet_length(roster)) FROM holdings JOIN warband_steps ON warband = thing
               WHERE player = ?1 AND kind = 'warband')
            + (SELECT total(octet_length(key) + octet_length(value) + 64) FROM drafts
               WHERE key > '@' || ?1 AND key < '@' || ?1 || '0')
            + (SELECT total(octet_length(thumbnail) + octet_length(jpeg)) FROM card_photos
               WHERE holder = ?1)
            + (SELECT total(octet_length(lower || label || folded) + 64)
               FROM holdings h JOIN warband_labels ON warband = thing
               WHERE player = ?1 AND h.kind = 'warband')
            + (SELECT total(octet_length(body)) FROM proposals WHERE player = ?1)";
        Ok(self.column::<f64>(sql, [player])?.pop().unwrap_or_default() as u64)
    }
}
