//! Finds, opens and migrates the database.

use crate::{Result, Store};
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};
use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

const FILE: &str = "muster.sqlite";

/// Add to the end. A released migration is never edited.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("../../../schema/migrations/0001-catalog.sql")),
    M::up(include_str!("../../../schema/migrations/0002-warbands.sql")),
    M::up(include_str!("../../../schema/migrations/0003-campaigns.sql")),
    M::up(include_str!("../../../schema/migrations/0004-portraits.sql")),
    M::up(include_str!("../../../schema/migrations/0005-collection.sql")),
    M::up(include_str!("../../../schema/migrations/0006-table.sql")),
];

/// `MUSTER_DATA`, or else Muster's folder in the platform's data folder.
pub fn default_folder() -> PathBuf {
    let named = std::env::var_os("MUSTER_DATA").filter(|folder| !folder.is_empty());
    named.map_or_else(|| dirs::data_dir().unwrap_or_default().join("muster"), PathBuf::from)
}

impl Store {
    /// Creates the database if need be.
    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let mut db = Connection::open(folder.join(FILE))?;
        db.busy_timeout(Duration::from_secs(20))?;
        db.set_prepared_statement_cache_capacity(64);
        db.pragma_update(None, "journal_mode", "WAL")?;
        db.pragma_update(None, "synchronous", "FULL")?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut db)?;
        db.pragma_update(None, "foreign_keys", true)?;
        Ok(Self { db })
    }

    /// For commands that only read a file: `None` if there is no database.
    pub fn open_to_read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(FILE);
        if !path.is_file() {
            return Ok(None);
        }
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        db.busy_timeout(Duration::from_secs(20))?;
        Ok(Some(Self { db }))
    }
}
