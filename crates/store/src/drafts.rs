//! What a player has typed and not yet sent.

use crate::{Changed, Result, Tables};

impl Tables<'_> {
    /// Every draft's key and text.
    pub fn drafts(&self) -> Result<Vec<(String, String)>> {
        let mut query = self.db.prepare_cached("SELECT key, value FROM drafts")?;
        Ok(query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    /// `None` drops the draft.
    pub fn set_draft(&self, key: &str, text: Option<&str>) -> Result<()> {
        self.changed(Changed::Drafts);
        match text {
            Some(text) => {
                let sql = "INSERT OR REPLACE INTO drafts (key, value) VALUES (?, ?)";
                self.db.prepare_cached(sql)?.execute([key, text])?
            }
            None => self.db.prepare_cached("DELETE FROM drafts WHERE key = ?")?.execute([key])?,
        };
        Ok(())
    }
}
