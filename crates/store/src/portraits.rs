//! Photos of miniatures, at print size.

use crate::{Changed, Result, Tables};
use rusqlite::OptionalExtension;

impl Tables<'_> {
    pub fn portrait(&self, key: &str) -> Result<Option<Vec<u8>>> {
        let mut query = self.db.prepare_cached("SELECT jpeg FROM portraits WHERE key = ?")?;
        Ok(query.query_row([key], |row| row.get(0)).optional()?)
    }

    pub fn add_portrait(&self, key: &str, jpeg: &[u8]) -> Result<()> {
        self.changed(Changed::Portraits);
        self.db.execute("INSERT INTO portraits VALUES (?, ?)", (key, jpeg))?;
        Ok(())
    }
}
