//! What players send for someone else to accept.

use crate::{Changed, Result, Tables, from_json, to_json};
use serde::{Serialize, de::DeserializeOwned};

/// A kind of thing that can be proposed.
pub trait Proposed: Serialize + DeserializeOwned {
    const KIND: &str;

    /// What a page must load again when one about `subject` comes or goes.
    fn topic(subject: &str) -> Changed;
}

#[derive(Clone, Debug)]
pub struct Proposal<T> {
    pub id: String,
    /// A report's campaign, or a card's game.
    pub subject: String,
    pub player: String,
    pub body: T,
}

impl Tables<'_> {
    /// The oldest first.
    pub fn proposals<T: Proposed>(&self, subject: &str) -> Result<Vec<Proposal<T>>> {
        let sql =
            "SELECT id, player, body FROM proposals WHERE kind = ? AND subject = ? ORDER BY rowid";
        let read = |row: &rusqlite::Row| {
            let (id, player, body): (_, _, String) = row.try_into()?;
            Ok(Proposal { id, subject: subject.into(), player, body: from_json(&body)? })
        };
        self.db.prepare_cached(sql)?.query_and_then([T::KIND, subject], read)?.collect()
    }

    pub fn put_proposal<T: Proposed>(&self, proposal: &Proposal<T>) -> Result<()> {
        let Proposal { id, subject, player, body } = proposal;
        self.changed(T::topic(subject));
        let sql = "INSERT OR REPLACE INTO proposals VALUES (?, ?, ?, ?, ?)";
        self.db.execute(sql, (id, T::KIND, subject, player, to_json(body)?))?;
        Ok(())
    }

    pub fn remove_proposal<T: Proposed>(&self, proposal: &Proposal<T>) -> Result<()> {
        self.changed(T::topic(&proposal.subject));
        self.db.execute("DELETE FROM proposals WHERE id = ?", [&proposal.id])?;
        Ok(())
    }
}
