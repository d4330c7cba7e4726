//! `muster backup` and `muster library`.

use crate::output::{Status, emit, save, tell};
use clap::Subcommand;
use muster_app::{
    App, Arg, BackupSummary, Fault, LibraryContents, Phrase, Replaced, Result, Voice, json_line,
    phrase, read_file,
};
use std::path::{Path, PathBuf};

/// SQLite's own limit is far higher, but no library comes near this one.
const LARGEST_LIBRARY: usize = 2_000_000_000;

#[derive(Subcommand)]
pub enum Command {
    /// Takes, lists, restores and deletes backups
    #[command(subcommand)]
    Backup(BackupCommand),
    /// Carries the whole library to another computer, or starts a new one
    #[command(subcommand)]
    Library(LibraryCommand),
}

#[derive(Subcommand)]
pub enum BackupCommand {
    /// Takes a backup now, and prints its name
    Create,
    /// Lists the backups, the newest first
    List {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Puts a backup in the library's place, after a backup of that
    Restore {
        /// A name from `muster backup list`, or `latest` for the newest that is sound
        name: String,
    },
    /// Deletes a backup. Those taken on request are never deleted otherwise
    Delete {
        /// A name from `muster backup list`
        name: String,
    },
}

#[derive(Subcommand)]
pub enum LibraryCommand {
    /// Writes every warband, campaign, card and setting to one file
    Export {
        /// The file to write, by custom NAME.muster
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Puts an exported library in the place of this one
    Import {
        /// The file that `muster library export` wrote
        file: PathBuf,
        /// Go on even if this library is not empty; it is backed up first
        #[arg(long)]
        replace: bool,
    },
    /// Sets aside a database that cannot be read, and starts an empty one
    StartAfresh,
}

impl Command {
    pub fn run(self, app: App) -> Result<Status> {
        use {BackupCommand::*, LibraryCommand::*};
        match self {
            Self::Backup(Create) => emit(&app.backup_area().back_up_now()?.name)?,
            Self::Backup(List { json }) => list(&app, json)?,
            Self::Backup(Restore { name }) => report(&app, app.backup_area().restore_backup(name)?),
            Self::Backup(Delete { name }) => app.backup_area().delete_backup(name)?,
            Self::Library(Export { output }) => {
                save(&app, Some(&output), &app.backup_area().export_library()?.bytes)?
            }
            Self::Library(Import { file, replace }) => import(&app, &file, replace)?,
            Self::Library(StartAfresh) => report(&app, app.backup_area().start_afresh()?),
        }
        Ok(Status::Fine)
    }
}

/// The commands that lead out of a fault of the database, if it is one.
pub fn way_forward(fault: &Fault) -> Option<Phrase> {
    match fault.cause.key {
        "store-damaged" | "store-newer" => Some(phrase!("backup-way-restore")),
        "store-full" | "store-read-only" => Some(phrase!("backup-way-elsewhere")),
        _ => None,
    }
}

fn list(app: &App, as_json: bool) -> Result<()> {
    let (backups, words) = (app.backup_area().backups()?.backups, app.words());
    if as_json {
        return emit(&json_line(&serde_json::json!({"backups": backups})));
    }
    if backups.is_empty() {
        tell(&words.say(&phrase!("backup-none")));
    }
    for BackupSummary { name, contents, .. } in backups {
        let contents = contents.map_or_else(|| phrase!("backup-unreadable"), holding);
        emit(&format!("{name:<42}{}", words.show(&Arg::Phrase(contents))))?;
    }
    Ok(())
}

fn import(app: &App, file: &Path, replace: bool) -> Result<()> {
    let name = file.display().to_string();
    let bytes = read_file(file, LARGEST_LIBRARY).map_err(|fault| fault.at(&*name))?;
    // One that cannot be read needs no consent: it is set aside, not replaced.
    if !replace && app.backup_area().is_blank().is_ok_and(|blank| !blank) {
        return Err(phrase!("backup-needs-replace").into());
    }
    report(app, app.backup_area().replace_library(&name, &*bytes)?);
    Ok(())
}

fn holding(LibraryContents { warbands, campaigns }: LibraryContents) -> Phrase {
    phrase!("backup-holding", warbands = warbands, campaigns = campaigns)
}

fn report(app: &App, Replaced { contents, set_aside }: Replaced) {
    if let Some(path) = set_aside {
        tell(&app.words().say(&phrase!("backup-set-aside", path = path)));
    }
    tell(&app.words().say(&phrase!("backup-replaced", holding = holding(contents))));
}
