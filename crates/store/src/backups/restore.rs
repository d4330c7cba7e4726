//! Putting another library in the database's place.

use super::{BackupReason, Contents, Folder, STAMP};
use crate::{
    Error, Result, Store, Tables, WarbandQuery,
    files::{ENDINGS, beside},
    schema,
};
use chrono::Utc;
use muster_rules::{Fault, phrase};
use rusqlite::{
    Connection,
    backup::{Backup, StepResult},
    config::DbConfig,
};
use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};
use tempfile::TempDir;

/// A private copy of a backup or an exported library, verified and brought up to date.
pub struct Snapshot {
    db: Connection,
    _folder: TempDir,
}

impl Snapshot {
    pub fn read(file: impl Read) -> Result<Self, Fault> {
        Self::stage(file).map_err(|error| match error {
            Error::Foreign => phrase!("backup-not-a-library").into(),
            Error::Damaged => phrase!("backup-damaged").into(),
            Error::Newer => phrase!("backup-newer").into(),
            error => error.into(),
        })
    }

    fn stage(mut file: impl Read) -> Result<Self> {
        const HEADER: &[u8; 16] = b"SQLite format 3\0";
        let mut header = [0; 16];
        if file.read_exact(&mut header).is_err() || header != *HEADER {
            return Err(Error::Foreign);
        }
        let folder = TempDir::new()?;
        let path = folder.path().join("library");
        io::copy(&mut HEADER.chain(file), &mut File::create(&path)?)?;

        let mut db = Connection::open(path)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
        match schema::version(&db)? {
            0 => return Err(Error::Foreign),
            version => schema::check_layout(&db, version)?,
        }
        schema::check_fully(&db)?;
        db.pragma_update(None, "synchronous", "OFF")?;
        schema::migrate(&mut db)?;
        // SQLite's checks do not see inside a row.
        for deleted in [false, true] {
            let query = WarbandQuery { deleted, ..WarbandQuery::default() };
            Tables { db: &db, changes: &Default::default() }
                .warbands(query)
                .map_err(|_| Error::Damaged)?;
        }
        Ok(Self { db, _folder: folder })
    }

    pub fn contents(&self) -> Result<Contents> {
        Contents::of(&self.db)
    }
}

impl Folder {
    /// Replaces the library, whole or not at all, after a backup for that `reason`. A database that
    /// cannot be read is set aside instead, and its new path given.
    pub fn replace(&self, snapshot: &Snapshot, reason: BackupReason) -> Result<Option<PathBuf>> {
        match self.overwrite(snapshot, reason) {
            Err(error) if error.is_unreadable() => {
                let kept = self.set_aside(&error)?;
                self.overwrite(snapshot, reason)?;
                Ok(Some(kept))
            }
            outcome => outcome.map(|()| None),
        }
    }

    /// Sets aside a database that cannot be read, and gives its new path. A sound one stays.
    pub fn start_afresh(&self) -> Result<Option<PathBuf>> {
        match self.examine() {
            Err(error) if error.is_unreadable() => self.set_aside(&error).map(Some),
            outcome => outcome.map(|_| None),
        }
    }

    /// One transaction of the database itself, so that a program which has it open just follows.
    fn overwrite(&self, snapshot: &Snapshot, reason: BackupReason) -> Result<()> {
        let Store { mut db, .. } = Store::open(&self.path)?;
        // An edit from a view of the old library must not pass for one of the new.
        let sql = "SELECT coalesce(max(revision), 0) + 1 FROM warbands";
        let revision: i64 = db.query_row(sql, [], |row| row.get(0))?;
        snapshot.db.execute("UPDATE warbands SET revision = ?", [revision])?;

        let copy = Backup::new(&snapshot.db, &mut db)?;
        // Copying no page takes the write lock: no edit can fall between the backup and the copy.
        if !matches!(copy.step(0)?, StepResult::More) {
            return Err(Error::Busy);
        }
        if !self.contents()?.blank {
            self.back_up(reason)?;
        }
        match copy.step(-1)? {
            StepResult::Done => Ok(()),
            _ => Err(Error::Busy),
        }
    }

    fn set_aside(&self, why: &Error) -> Result<PathBuf> {
        let _turn = self.take_turn()?;
        let why = if matches!(why, Error::Newer) { "newer" } else { "damaged" };
        let kept = self.path.join(format!("{}_{why}.sqlite", Utc::now().format(STAMP)));
        // The file first: were it left without its log, its last edits would be missing.
        for ending in ENDINGS {
            rename_if_there(&beside(&self.database(), ending), &beside(&kept, ending))?;
        }
        Ok(kept)
    }
}

fn rename_if_there(from: &Path, to: &Path) -> io::Result<()> {
    if from.exists() { fs::rename(from, to) } else { Ok(()) }
}
