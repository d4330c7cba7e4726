//! Verified copies of the database, in `backups/` beside it.
//!
//! Each is taken through a connection of its own, so that the app goes on working meanwhile.

mod restore;
mod rotation;

pub use restore::Snapshot;

use crate::{
    Error, Result, checksums,
    files::{beside, frozen, has_log, reader},
    schema,
};
use chrono::{DateTime, NaiveDateTime, SubsecRound, TimeDelta, Utc};
use rusqlite::Connection;
use std::{
    cmp::Reverse,
    fs::{self, File},
    path::{Path, PathBuf},
};
use tempfile::TempPath;

/// In UTC, and without the colons that Windows forbids.
const STAMP: &str = "%Y-%m-%d_%H-%M-%S%.3f";
/// Starts the name of a copy that is not yet verified.
const PARTIAL: &str = ".partial";

/// The data folder: the database and its backups.
pub struct Folder {
    pub(crate) path: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BackupReason {
    Automatic,
    Manual,
    Import,
    Restore,
    Migration,
}

impl BackupReason {
    const ALL: [Self; 5] =
        [Self::Automatic, Self::Manual, Self::Import, Self::Restore, Self::Migration];

    pub fn key(self) -> &'static str {
        match self {
            Self::Automatic => "automatic",
            Self::Manual => "manual",
            Self::Import => "import",
            Self::Restore => "restore",
            Self::Migration => "migration",
        }
    }
}

/// A file of `backups/`, whose name says all this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backup {
    pub taken: DateTime<Utc>,
    pub reason: BackupReason,
}

impl Backup {
    pub fn name(&self) -> String {
        format!("{}_{}.sqlite", self.taken.format(STAMP), self.reason.key())
    }

    fn of_name(name: &str) -> Option<Self> {
        let (stamp, reason) = name.strip_suffix(".sqlite")?.rsplit_once('_')?;
        let taken = NaiveDateTime::parse_from_str(stamp, STAMP).ok()?.and_utc();
        let reason = BackupReason::ALL.into_iter().find(|known| known.key() == reason)?;
        Some(Self { taken, reason }).filter(|backup| backup.name() == name)
    }
}

/// Enough for a player to recognise a library.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contents {
    pub warbands: u32,
    pub campaigns: u32,
    /// Nothing of the player's at all: no card, collection or deleted warband either.
    pub blank: bool,
}

impl Contents {
    fn of(db: &Connection) -> Result<Self> {
        // Muster fills these by itself.
        let sql = "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'
                   AND name NOT GLOB 'sqlite_*'
                   AND name NOT IN ('settings', 'cards', 'catalog_versions', 'catalog_stamp')";
        let mut contents = Self { blank: true, ..Self::default() };
        for table in db.prepare(sql)?.query_map([], |row| row.get::<_, String>(0))? {
            let table = table?.replace('"', "\"\"");
            contents.blank &= !db.prepare(&format!("SELECT 1 FROM \"{table}\""))?.exists([])?;
            let count = |sql| db.query_row(sql, [], |row| row.get(0));
            match table.as_str() {
                "warbands" => contents.warbands = count(WARBANDS)?,
                "campaigns" => contents.campaigns = count(CAMPAIGNS)?,
                _ => {}
            }
        }
        Ok(contents)
    }
}

const WARBANDS: &str = "SELECT count(*) FROM warbands WHERE deleted_at IS NULL";
const CAMPAIGNS: &str = "SELECT count(*) FROM campaigns WHERE deleted_at IS NULL";

impl Folder {
    pub fn new(path: &Path) -> Self {
        // SQLite would take a relative path that starts with `file:` for an address.
        Self { path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn database(&self) -> PathBuf {
        self.path.join("muster.sqlite")
    }

    fn shelf(&self) -> PathBuf {
        self.path.join("backups")
    }

    pub fn file_of(&self, backup: &Backup) -> PathBuf {
        self.shelf().join(backup.name())
    }

    /// The newest first.
    pub fn backups(&self) -> Vec<Backup> {
        let files = fs::read_dir(self.shelf()).into_iter().flatten().flatten();
        let mut backups: Vec<_> =
            files.filter_map(|file| Backup::of_name(file.file_name().to_str()?)).collect();
        backups.sort_by_key(|backup| Reverse(backup.taken));
        backups
    }

    /// What the database holds now.
    pub fn contents(&self) -> Result<Contents> {
        if !self.database().exists() {
            return Ok(Contents { blank: true, ..Contents::default() });
        }
        let db = reader(&self.database())?;
        schema::version(&db)?;
        Contents::of(&db)
    }

    pub fn contents_of(&self, backup: &Backup) -> Result<Contents> {
        let db = frozen(&self.file_of(backup))?;
        match schema::version(&db)? {
            0 => Err(Error::Damaged),
            version => checksums::check_entries(&db, version).and_then(|()| Contents::of(&db)),
        }
    }

    /// The copy has its name only once it is whole, verified and on the disk.
    pub fn back_up(&self, reason: BackupReason) -> Result<Backup> {
        fs::create_dir_all(self.shelf())?;
        let backup = Backup { taken: Utc::now().trunc_subsecs(3), reason };
        let copy = self.copy_into(&self.shelf())?;
        File::options().write(true).open(&copy)?.sync_all()?;
        copy.persist(self.file_of(&backup)).map_err(|failed| failed.error)?;
        // Makes the new name last before old ones go. Windows cannot open a folder, and need not.
        let _ = File::open(self.shelf()).and_then(|shelf| shelf.sync_all());
        self.tidy(&backup);
        Ok(backup)
    }

    /// Takes an automatic backup if the last of any kind is that old and the database has
    /// changed since. A blank one is passed over, or it would push out backups that matter.
    pub fn back_up_if_due(&self, age: TimeDelta) -> Result<Option<Backup>> {
        let now = Utc::now();
        // One from the future was taken under a wrong clock.
        let last = self.backups().into_iter().find(|backup| backup.taken <= now);
        let is_current = |last: Backup| {
            now - last.taken < age || self.changed().is_some_and(|at| at < last.taken)
        };
        if last.is_some_and(is_current) || self.contents()?.blank {
            return Ok(None);
        }
        self.back_up(BackupReason::Automatic).map(Some)
    }

    /// The whole library, as the bytes of one file.
    pub fn export(&self) -> Result<Vec<u8>> {
        // Not in the data folder: a full or read-only one is a good reason to export.
        match self.copy_into(&std::env::temp_dir()) {
            Ok(copy) => Ok(fs::read(copy)?),
            // No room there either. With no log, the file itself is the whole library.
            Err(Error::Full) if !has_log(&self.database()) => {
                self.examine()?;
                Ok(fs::read(self.database())?)
            }
            Err(error) => Err(error),
        }
    }

    fn changed(&self) -> Option<DateTime<Utc>> {
        let database = self.database();
        let file = if has_log(&database) { beside(&database, "-wal") } else { database };
        Some(fs::metadata(file).ok()?.modified().ok()?.into())
    }

    fn copy_into(&self, folder: &Path) -> Result<TempPath> {
        let copy = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(folder)?.into_temp_path();
        let db = reader(&self.database())?;
        schema::version(&db)?;
        db.execute("VACUUM INTO CAST(? AS TEXT)", [copy.as_os_str().as_encoded_bytes()])?;
        schema::check_fully(&frozen(&copy)?)?;
        Ok(copy)
    }

    pub fn remove(&self, backup: &Backup) -> Result<()> {
        Ok(fs::remove_file(self.file_of(backup))?)
    }

    /// What cannot be removed now will be next time.
    fn tidy(&self, newest: &Backup) {
        for old in rotation::expired(&self.backups()).filter(|old| old != newest) {
            let _ = self.remove(&old);
        }
        let size = |backup: &Backup| fs::metadata(self.file_of(backup)).map_or(0, |f| f.len());
        for crowded in rotation::over_cap(&self.backups(), size).iter().filter(|b| *b != newest) {
            let _ = self.remove(crowded);
        }
        for file in fs::read_dir(self.shelf()).into_iter().flatten().flatten() {
            let written = file.metadata().and_then(|file| file.modified());
            let is_old = |at| newest.taken - DateTime::<Utc>::from(at) > TimeDelta::days(1);
            if file.file_name().to_string_lossy().starts_with(PARTIAL) && written.is_ok_and(is_old)
            {
                let _ = fs::remove_file(file.path());
            }
        }
    }
}
