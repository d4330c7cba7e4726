//! What a player can do, one method of [`App`] a use case. The window and the command line both
//! come through here, and through nothing below.

#[macro_use]
mod commands;

pub mod advice;
mod backups;
pub mod builder;
pub mod campaign;
mod card_form;
pub mod cards;
mod catalogs;
mod drafts;
mod files;
mod games;
mod library;
pub mod printing;
mod settings;
pub mod sharing;
pub mod table;

pub use backups::{BackupSummary, Backups, LibraryContents, Replaced};
pub use catalogs::List;
pub use commands::{Refusal, Reply, typescript};
pub use files::{Download, Upload, read_file};
pub use library::{NewWarband, WarbandId};
pub use muster_formats as formats;
pub use muster_rules as rules;
pub use muster_rules::{Fault, Lang};
pub use muster_words::Words;

use muster_store::{Store, Tables};
use parking_lot::{Mutex, ReentrantMutex};
use std::{cell::RefCell, path::PathBuf};

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// Every area's commands for the window.
const AREAS: &[commands::Area] = &[
    builder::COMMANDS,
    library::COMMANDS,
    card_form::COMMANDS,
    drafts::COMMANDS,
    games::COMMANDS,
    settings::COMMANDS,
    advice::COMMANDS,
    backups::COMMANDS,
    campaign::COMMANDS,
    cards::COMMANDS,
    printing::COMMANDS,
    sharing::COMMANDS,
    table::COMMANDS,
];

pub struct App {
    folder: PathBuf,
    /// The database is never created or written.
    only_reads: bool,
    /// `None` until the command line or the settings have chosen.
    lang: Mutex<Option<Lang>>,
    /// Re-entrant, so that one use case can call another within its transaction.
    store: ReentrantMutex<RefCell<Option<Store>>>,
    catalogs: catalogs::Cache,
    ledgers: campaign::Cache,
    data_version: Mutex<Option<i64>>,
}

impl App {
    /// The database, in `data` or the default folder, is opened when first needed.
    pub fn new(data: Option<PathBuf>, lang: Option<Lang>) -> Self {
        Self {
            folder: data.unwrap_or_else(muster_store::default_folder),
            only_reads: false,
            lang: Mutex::new(lang),
            store: ReentrantMutex::default(),
            catalogs: catalogs::Cache::default(),
            ledgers: campaign::Cache::default(),
            data_version: Mutex::default(),
        }
    }

    /// For a command that only reads files: it sees the player's cards, if there is a database.
    pub fn only_reading(self) -> Self {
        Self { only_reads: true, ..self }
    }

    pub fn lang(&self) -> Lang {
        *self.lang.lock().get_or_insert_with(muster_words::system_lang)
    }

    pub fn words(&self) -> Words<'static> {
        Words::new(self.lang())
    }

    /// Whether another program has written since the last call, or since the database was opened.
    pub fn written_elsewhere(&self) -> bool {
        let store = self.store.lock();
        let now = store.borrow().as_ref().and_then(|store| store.data_version().ok());
        let before = std::mem::replace(&mut *self.data_version.lock(), now);
        before.is_some() && before != now
    }

    /// One transaction: a fault undoes all of it. Keep long work outside, since others wait.
    fn write<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        self.with_store(|store| store.ok_or_else(no_database)?.write(work))
    }

    fn read<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        self.peek(work)?.ok_or_else(no_database)
    }

    /// As `read`, but `None` when the command only reads and there is no database.
    fn peek<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<Option<T>> {
        self.with_store(|store| store.map(|store| store.read(work)).transpose())
    }

    fn with_store<T>(&self, work: impl FnOnce(Option<&Store>) -> Result<T>) -> Result<T> {
        let store = self.store.lock();
        if store.borrow().is_none() {
            let opened = match self.only_reads {
                true => Store::open_to_read(&self.folder),
                false => Store::open(&self.folder).map(Some),
            };
            let opened = opened.map_err(|error| self.in_folder(error))?;
            let Some(opened) = opened else { return work(None) };
            // From now, not from the next look: another program may write in between.
            *self.data_version.lock() = opened.data_version().ok();
            store.replace(Some(opened));
        }
        work(store.borrow().as_ref())
    }
}

fn no_database() -> Fault {
    muster_rules::phrase!("store-none").into()
}
