//! Small choices that are remembered: the language, print options.

use crate::{Changed, Result, Tables, from_json, to_json};
use rusqlite::OptionalExtension;
use serde::{Serialize, de::DeserializeOwned};

impl Tables<'_> {
    /// A value that no longer reads is as good as unset.
    pub fn setting<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let mut query = self.db.prepare_cached("SELECT value FROM settings WHERE key = ?")?;
        let json: Option<String> = query.query_row([key], |row| row.get(0)).optional()?;
        Ok(json.and_then(|json| from_json(&json).ok()))
    }

    pub fn set_setting(&self, key: &str, value: &impl Serialize) -> Result<()> {
        self.changed(Changed::Settings);
        self.db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, to_json(value)?))?;
        Ok(())
    }
}
