//! Finds and opens the database. Nothing is written to a file before it has proved sound.

use crate::files::{ENDINGS, PATIENCE, beside, has_log, reader};
use crate::{BackupReason, Error, Folder, Result, Store, checksums, schema};
use rusqlite::{Connection, MAIN_DB, backup::Backup};
use std::{
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
};

/// `MUSTER_DATA`, or else Muster's folder in the platform's data folder.
pub fn default_folder() -> PathBuf {
    let named = std::env::var_os("MUSTER_DATA").filter(|folder| !folder.is_empty());
    named.map_or_else(|| dirs::data_dir().unwrap_or_default().join("muster"), PathBuf::from)
}

impl Store {
    /// Creates or migrates the database if need be.
    pub fn open(folder: &Path) -> Result<Self> {
        let folder = Folder::new(folder);
        let _turn = folder.take_turn()?;
        let version = folder.examine()?;
        if (1..schema::LATEST).contains(&version) {
            folder.back_up(BackupReason::Migration)?;
        }
        let mut db = Connection::open(folder.database())?;
        if db.is_readonly(MAIN_DB)? {
            return Err(Error::ReadOnly);
        }
        db.busy_timeout(PATIENCE)?;
        db.set_prepared_statement_cache_capacity(128);
        db.pragma_update(None, "journal_mode", "WAL")?;
        db.pragma_update(None, "synchronous", "FULL")?;
        // On macOS a plain sync stops at the drive's cache, which a power cut empties.
        db.pragma_update(None, "fullfsync", true)?;
        schema::migrate(&mut db)?;
        Ok(Self::new(db))
    }

    /// For commands that only read a file: `None` if there is no database.
    pub fn open_to_read(folder: &Path) -> Result<Option<Self>> {
        let path = Folder::new(folder).database();
        if !path.is_file() {
            return Ok(None);
        }
        let db = reader(&path)?;
        checksums::define(&db)?;
        match schema::version(&db)? {
            0 => Ok(None),
            schema::LATEST => Ok(Some(Self::new(db))),
            // The file stays as it is until a command that writes has backed it up.
            _ => {
                let mut copy = Connection::open_in_memory()?;
                Backup::new(&db, &mut copy)?.step(-1)?;
                schema::migrate(&mut copy)?;
                Ok(Some(Self::new(copy)))
            }
        }
    }
}

impl Folder {
    /// Whether writing to `path` would replace the database, or a log beside it.
    pub fn is_database(&self, path: &Path) -> bool {
        let database = fs::canonicalize(self.database());
        let (Ok(database), Ok(path)) = (database, fs::canonicalize(path)) else { return false };
        ENDINGS.iter().any(|ending| path == beside(&database, ending))
    }

    /// Two programs that start together must not both create or migrate the database.
    /// The turn ends when the file is dropped, or its program dies.
    pub(crate) fn take_turn(&self) -> Result<File> {
        fs::create_dir_all(&self.path)?;
        let file = File::create(self.path.join("muster.lock"))?;
        match file.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error.into()),
            _ => Ok(file),
        }
    }

    /// The database's version, 0 if there is none yet, or why it cannot be used.
    pub(crate) fn examine(&self) -> Result<usize> {
        let path = self.database();
        let Ok(file) = fs::metadata(&path) else { return Ok(0) };
        // SQLite takes an empty file for a new database, and deletes the log beside it.
        if file.len() == 0 && (has_log(&path) || !self.backups().is_empty()) {
            return Err(Error::Damaged);
        }
        let db = reader(&path)?;
        let version = schema::version(&db)?;
        schema::check_quickly(&db)?;
        Ok(version)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_commit_is_synced_to_the_log() {
        let folder = tempfile::tempdir().unwrap();
        let Store { db, .. } = Store::open(folder.path()).unwrap();
        let sql = "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys";
        let modes: (String, u8, bool) = db.query_row(sql, [], |row| row.try_into()).unwrap();
        assert_eq!(modes, ("wal".into(), 2, true));
    }

    /// A cap on the file's pages gives the very error that a full disk does.
    #[test]
    fn a_full_disk_refuses_the_whole_edit_and_spares_the_earlier_ones() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let edit = |text: &str| {
            store.write(|tables| {
                tables.set_setting("length", &text.len())?;
                Ok(tables.set_setting("text", &text)?)
            })
        };
        let length = || store.read(|tables| Ok(tables.setting::<usize>("length")?)).unwrap();
        edit("short").unwrap();

        let long = "long".repeat(50_000);
        store.db.pragma_update(None, "max_page_count", 1).unwrap();
        assert_eq!(edit(&long).unwrap_err().cause.key, "store-full");
        assert_eq!(length(), Some(5));

        store.db.pragma_update(None, "max_page_count", 1_000_000).unwrap();
        edit(&long).unwrap();
        assert_eq!(length(), Some(long.len()));
    }
}
