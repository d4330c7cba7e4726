//! What each card said when it was last printed.

use crate::{Changed, Result, Tables};
use std::collections::HashMap;

impl Tables<'_> {
    /// Fingerprints by card. `source` is a warband or a campaign; the owner is no `player`.
    pub fn printed_cards(
        &self,
        source: &str,
        player: Option<&str>,
    ) -> Result<HashMap<String, String>> {
        let sql = "SELECT card, fingerprint FROM printed_cards WHERE source = ? AND player = ?";
        let mut query = self.db.prepare_cached(sql)?;
        let rows = query.query_map((source, player.unwrap_or_default()), |row| row.try_into())?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn set_printed(
        &self,
        source: &str,
        player: Option<&str>,
        card: &str,
        fingerprint: &str,
    ) -> Result<()> {
        self.changed(Changed::Settings);
        let mut insert =
            self.db.prepare_cached("INSERT OR REPLACE INTO printed_cards VALUES (?, ?, ?, ?)")?;
        insert.execute((source, player.unwrap_or_default(), card, fingerprint))?;
        Ok(())
    }
}
