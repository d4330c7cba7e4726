//! The SQLite database. Its tables are laid out by `schema/migrations/`.

mod backups;
mod campaigns;
mod card_photos;
mod catalog;
mod changed;
mod checksums;
mod club;
mod collection;
mod compat;
mod drafts;
mod error;
mod files;
mod labels;
mod open;
mod packs;
mod portraits;
mod printings;
mod schema;
mod settings;
mod steps;
mod table;
mod warbands;

pub use backups::{Backup, BackupReason, Contents, Folder, Snapshot};
pub use campaigns::SavedCampaign;
pub use card_photos::CardPhotoKey;
pub use changed::Changed;
pub use club::{GameSide, Holding, Player, Proposal, Proposed, Standing};
pub use compat::*;
pub use error::{Error, Result};
pub use labels::{LabelCounts, Labels};
pub use open::default_folder;
pub use packs::StoredPack;
pub use table::{Entrant, Progress, SavedGame, Setup};
pub use warbands::{Warband, WarbandQuery};

use muster_rules::Fault;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use serde::{Serialize, de::DeserializeOwned};
use std::cell::RefCell;

pub struct Store {
    db: Connection,
    changes: RefCell<Vec<Changed>>,
}

/// The tables, inside a transaction. Each module adds its own methods.
pub struct Tables<'a> {
    db: &'a Connection,
    changes: &'a RefCell<Vec<Changed>>,
}

impl Store {
    fn new(db: Connection) -> Self {
        Self { db, changes: RefCell::default() }
    }

    /// Runs `work` on one consistent state of the database.
    pub fn read<T>(&self, work: impl FnOnce(&Tables) -> Result<T, Fault>) -> Result<T, Fault> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Runs `work` whole or not at all.
    pub fn write<T>(&self, work: impl FnOnce(&Tables) -> Result<T, Fault>) -> Result<T, Fault> {
        // Taking the lock first makes a second writer wait, where upgrading a read would fail.
        self.transact(TransactionBehavior::Immediate, work)
    }

    /// A call within another joins its transaction.
    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Tables) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let tables = Tables { db: &self.db, changes: &self.changes };
        if !self.db.is_autocommit() {
            return work(&tables);
        }
        let transaction = Transaction::new_unchecked(&self.db, behavior).map_err(Error::from)?;
        self.check_version()?;
        self.changes.borrow_mut().clear();
        let rows = self.db.total_changes();
        let done = work(&tables)?;
        debug_assert!(
            rows == self.db.total_changes() || !self.changes.borrow().is_empty(),
            "a write says what it changed"
        );
        transaction.commit().map_err(Error::from)?;
        Ok(done)
    }

    /// What the transaction that has just been committed changed. Nothing while one is under way.
    pub fn take_changes(&self) -> Vec<Changed> {
        if self.db.is_autocommit() { self.changes.take() } else { Vec::new() }
    }

    /// Changes whenever another program has written.
    pub fn data_version(&self) -> Result<i64> {
        Ok(self.db.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }
}

fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    Ok(serde_json::from_str(json)?)
}

/// In UTC, to the microsecond: such texts sort by time.
fn now() -> String {
    chrono::Utc::now().to_rfc3339_opts(chrono::SecondsFormat::Micros, true)
}

/// A condition that holds when the column `search` has every word of the JSON list in `:words`.
const MATCHES: &str = "NOT EXISTS (SELECT 1 FROM json_each(:words) WHERE instr(search, value) = 0)";

fn search_words(text: &str) -> Result<String> {
    to_json(&muster_rules::fold(text).split_whitespace().take(16).collect::<Vec<_>>())
}

impl Tables<'_> {
    /// What this transaction has changed so far.
    pub fn changes(&self) -> Vec<Changed> {
        self.changes.borrow().clone()
    }

    /// The first column of each row.
    fn column<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
    ) -> Result<Vec<T>> {
        let mut query = self.db.prepare_cached(sql)?;
        Ok(query.query_map(params, |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    fn changed(&self, change: Changed) {
        let mut changes = self.changes.borrow_mut();
        if !changes.contains(&change) {
            changes.push(change);
        }
    }

    /// The first column of each row, read as JSON.
    fn json_rows<T: DeserializeOwned>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
    ) -> Result<Vec<T>> {
        let mut query = self.db.prepare_cached(sql)?;
        let rows = query.query_map(params, |row| row.get::<_, String>(0))?;
        rows.map(|json| from_json(&json?)).collect()
    }
}
