//! Backups, and the whole library in one file.

use crate::{Download, Fault, Refusal, Result, Upload};
use chrono::{Local, SecondsFormat, TimeDelta};
use muster_rules::phrase;
use muster_store::{Backup, BackupReason, Changed, Contents, Folder, Snapshot};
use serde::Serialize;
use std::{
    fs::{self, File},
    io::Read,
    path::PathBuf,
};
use ts_rs::TS;

area! {
    /// Backups, and the whole library in one file.
    BackupArea, backup_area
}

commands! {
    BackupArea:
    fn backups() -> Backups;
    fn back_up_now() -> BackupSummary;
    fn restore_backup(name: String) -> Replaced;
    fn delete_backup(name: String) -> ();
    fn start_afresh() -> Replaced;
    fn examine_library(file: Upload) -> LibraryContents;
    fn import_library(file: Upload) -> Replaced;
    files:
    fn export_library();
}

#[derive(Debug, Serialize, TS)]
pub struct Backups {
    pub folder: String,
    /// `None` if the database cannot be read.
    pub library: Option<LibraryContents>,
    /// Why no backup can be taken, if one is due.
    pub trouble: Option<Refusal>,
    /// The newest first.
    pub backups: Vec<BackupSummary>,
}

#[derive(Debug, Serialize, TS)]
pub struct BackupSummary {
    pub name: String,
    pub taken: String,
    #[ts(type = r#""automatic" | "manual" | "import" | "restore" | "migration""#)]
    pub reason: &'static str,
    pub bytes: u64,
    /// `None` if it is damaged, or from a newer version.
    pub contents: Option<LibraryContents>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct LibraryContents {
    pub warbands: u32,
    pub campaigns: u32,
}

impl From<Contents> for LibraryContents {
    fn from(Contents { warbands, campaigns, .. }: Contents) -> Self {
        Self { warbands, campaigns }
    }
}

#[derive(Debug, Serialize, TS)]
pub struct Replaced {
    /// What the library holds now.
    pub contents: LibraryContents,
    /// Where the old database is kept, if it could not be read.
    pub set_aside: Option<String>,
}

fn named<'a>(backups: &'a [Backup], name: &str) -> Result<&'a Backup> {
    let unknown = || Fault::unknown(phrase!("backup-noun"), name, backups.iter().map(Backup::name));
    backups.iter().find(|backup| backup.name() == name).ok_or_else(unknown)
}

impl BackupArea<'_> {
    /// None is taken if there is nothing to lose.
    pub(crate) fn back_up_before_import(&self) -> Result<()> {
        self.app.read(|_| Ok(()))?;
        // A player's import only adds, and must not push the owner's backups out.
        if self.app.role() == crate::Role::Owner && !self.is_blank()? {
            self.app
                .data_folder()
                .back_up(BackupReason::Import)
                .map_err(|e| self.app.in_folder(e))?;
        }
        Ok(())
    }

    /// Costs next to nothing when none is due, and never holds up an edit.
    pub fn back_up_if_due(&self) -> Result<()> {
        let backup = self.app.data_folder().back_up_if_due(TimeDelta::hours(1));
        backup.map(drop).map_err(|error| self.app.in_folder(error))
    }

    /// As the window closes: folds the log into the main file, which a player may well copy alone,
    /// and backs up the evening's work.
    pub fn close(&self) -> Result<()> {
        let store = self.app.shared.store.lock();
        store.take();
        let backup = self.app.data_folder().back_up_if_due(TimeDelta::zero());
        backup.map(drop).map_err(|error| self.app.in_folder(error))
    }

    pub fn back_up_now(&self) -> Result<BackupSummary> {
        self.app.read(|_| Ok(()))?;
        let backup = self.app.data_folder().back_up(BackupReason::Manual);
        self.app.announce(vec![Changed::Backups]);
        Ok(self.backup_summary(&backup.map_err(|error| self.app.in_folder(error))?))
    }

    /// Works without the database, since it is the way out of a damaged one.
    pub fn backups(&self) -> Result<Backups> {
        let folder = self.app.data_folder();
        Ok(Backups {
            trouble: self.back_up_if_due().err().map(|fault| self.app.refusal(&fault)),
            folder: folder.path().display().to_string(),
            library: folder.contents().ok().map(Into::into),
            backups: folder.backups().iter().map(|backup| self.backup_summary(backup)).collect(),
        })
    }

    fn backup_summary(&self, backup: &Backup) -> BackupSummary {
        let folder = self.app.data_folder();
        BackupSummary {
            name: backup.name(),
            taken: backup.taken.to_rfc3339_opts(SecondsFormat::Millis, true),
            reason: backup.reason.key(),
            bytes: fs::metadata(folder.file_of(backup)).map_or(0, |file| file.len()),
            contents: folder.contents_of(backup).ok().map(Into::into),
        }
    }

    /// By its name, or `latest` for the newest that is sound.
    pub fn restore_backup(&self, name: String) -> Result<Replaced> {
        let folder = self.app.data_folder();
        let read = |backup: &Backup| {
            let file =
                File::open(folder.file_of(backup)).map_err(|e| self.app.in_folder(e.into()))?;
            Snapshot::read(file).map_err(|fault| fault.at(backup.name()))
        };
        let backups = folder.backups();
        let snapshot = if name == "latest" {
            backups.iter().find_map(|backup| read(backup).ok()).ok_or(phrase!("backup-none"))?
        } else {
            read(named(&backups, &name)?)?
        };
        self.replace(|folder| folder.replace(&snapshot, BackupReason::Restore))
    }

    pub fn delete_backup(&self, name: String) -> Result<()> {
        let folder = self.app.data_folder();
        folder
            .remove(named(&folder.backups(), &name)?)
            .map_err(|error| self.app.in_folder(error))?;
        self.app.announce(vec![Changed::Backups]);
        Ok(())
    }

    /// Sets aside a database that cannot be read, for an empty one.
    pub fn start_afresh(&self) -> Result<Replaced> {
        let replaced = self.replace(Folder::start_afresh)?;
        match replaced.set_aside {
            Some(_) => Ok(replaced),
            None => Err(phrase!("backup-library-sound").into()),
        }
    }

    pub fn export_library(&self) -> Result<Download> {
        let folder = self.app.data_folder();
        if !folder.database().exists() {
            return Err(crate::app::no_database());
        }
        let bytes = folder.export().map_err(|error| self.app.in_folder(error))?;
        Ok(Download { name: format!("Muster {}.muster", Local::now().date_naive()), bytes })
    }

    fn examine_library(&self, file: Upload) -> Result<LibraryContents> {
        let snapshot = Snapshot::read(&*file.bytes()?).map_err(|fault| fault.at(file.name))?;
        Ok(snapshot.contents()?.into())
    }

    fn import_library(&self, file: Upload) -> Result<Replaced> {
        self.replace_library(&file.name, &*file.bytes()?)
    }

    /// Puts an exported library in the place of this one.
    pub fn replace_library(&self, name: &str, file: impl Read) -> Result<Replaced> {
        let snapshot = Snapshot::read(file).map_err(|fault| fault.at(name))?;
        self.replace(|folder| folder.replace(&snapshot, BackupReason::Import))
    }

    /// Whether the library holds nothing of the player's.
    pub fn is_blank(&self) -> Result<bool> {
        Ok(self.app.data_folder().contents().map_err(|error| self.app.in_folder(error))?.blank)
    }

    fn replace(
        &self,
        work: impl FnOnce(&Folder) -> muster_store::Result<Option<PathBuf>>,
    ) -> Result<Replaced> {
        // The file may be moved, so it is closed until the next use.
        let store = self.app.shared.store.lock();
        let players =
            self.app.clone().only_reading().peek(|tables| Ok(tables.players()?)).ok().flatten();
        store.take();
        *self.app.shared.data_version.lock() = None;
        let set_aside = work(&self.app.data_folder()).map_err(|error| self.app.in_folder(error))?;
        self.app.club_area().keep_keys(&players.unwrap_or_default())?;
        self.app.announce(vec![Changed::Everything]);
        Ok(Replaced {
            contents: self.app.data_folder().contents()?.into(),
            set_aside: set_aside.map(|path| path.display().to_string()),
        })
    }
}
