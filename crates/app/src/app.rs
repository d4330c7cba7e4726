//! What every area stands on: the database, the caller, and the news of what was written.

use crate::{Caller, Role, Separator};
use muster_rules::{Catalog, Fault, GameId, Id, Lang, ledger::Ledger, phrase};
use muster_store::{Changed, Folder, Store, Tables};
use muster_words::Words;
use parking_lot::{Mutex, ReentrantMutex, RwLock};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{cell::RefCell, collections::HashMap, path::PathBuf, sync::Arc};

type Result<T> = std::result::Result<T, Fault>;
type Listener = Box<dyn Fn(&News) + Send + Sync>;
/// By game and format packs, with the database's stamp at the time.
type Catalogs = HashMap<(GameId, Vec<Id>), (i64, Arc<Catalog>)>;

/// A library, as one caller has it. A clone is the same caller.
#[derive(Clone)]
pub struct App {
    pub(crate) shared: Arc<Shared>,
    /// The database is never created or written.
    only_reads: bool,
    /// `None` is the owner, at this computer.
    caller: Option<Caller>,
    /// Whether the caller's request has begun to write.
    writing: Arc<AtomicBool>,
}

/// What all the callers of a library have in common.
#[derive(Default)]
pub(crate) struct Shared {
    folder: PathBuf,
    /// The owner's: `None` until the command line or the settings have chosen.
    pub lang: Mutex<Option<Lang>>,
    pub separator: Mutex<Separator>,
    /// Re-entrant, so that one use case can call another within its transaction.
    pub store: ReentrantMutex<RefCell<Option<Store>>>,
    pub catalogs: Mutex<Catalogs>,
    /// Replayed ledgers by campaign, each with its revision.
    pub ledgers: Mutex<HashMap<String, (String, Arc<Ledger>)>>,
    pub data_version: Mutex<Option<i64>>,
    /// Whether every stored id has been read, and how much visitors have added since.
    pub ids_loaded: AtomicBool,
    pub id_bytes: AtomicUsize,
    listeners: RwLock<Vec<Listener>>,
}

/// What one transaction changed.
#[derive(Clone, Debug, PartialEq)]
pub struct News {
    pub changes: Vec<Changed>,
    /// `None` is the owner, at this computer.
    pub by: Option<Caller>,
}

/// [`News`], as a page gets it.
#[derive(Clone, Debug, serde::Serialize, ts_rs::TS)]
pub struct PageNews {
    pub changes: Vec<Changed>,
    /// This very page made the changes, and has had its answer.
    pub own: bool,
}

impl News {
    /// For the page of this [`Caller::page`]; `None` is the window.
    pub fn heard_by(&self, page: Option<&str>) -> PageNews {
        let by = self.by.as_ref().map(|caller| caller.page.as_deref());
        let own = by == page.map(Some) && !self.changes.contains(&Changed::Everything);
        PageNews { changes: self.changes.clone(), own }
    }
}

impl App {
    /// The owner's. The database, in `data` or the default folder, is opened when first needed.
    pub fn new(data: Option<PathBuf>, lang: Option<Lang>) -> Self {
        let folder = data.unwrap_or_else(muster_store::default_folder);
        let shared = Shared { folder, lang: Mutex::new(lang), ..Shared::default() };
        Self { shared: Arc::new(shared), only_reads: false, caller: None, writing: Arc::default() }
    }

    /// For a command that only reads files: it sees the player's cards, if there is a database.
    pub fn only_reading(self) -> Self {
        Self { only_reads: true, ..self }
    }

    /// The same library, for someone else. Only [`App::call`] checks what his role allows.
    pub fn for_caller(&self, caller: Caller) -> Self {
        Self { caller: Some(caller), writing: Arc::default(), ..self.clone() }
    }

    /// For Muster's own work in the course of someone else's call.
    pub(crate) fn for_owner(&self) -> Self {
        Self { caller: None, ..self.clone() }
    }

    /// The caller's id in the club. The owner has none.
    pub(crate) fn player(&self) -> Option<&str> {
        self.caller.as_ref()?.player.as_deref()
    }

    /// Refuses a request that has written already.
    pub(crate) fn refuse_repeat(&self) -> Result<()> {
        let Some((player, request)) = self.request() else { return Ok(()) };
        match self.read(|tables| Ok(tables.has_receipt(player, request)?))? {
            true => Err(phrase!("already-done").into()),
            false => Ok(()),
        }
    }

    /// Whether the caller's request has written.
    pub fn has_written(&self) -> bool {
        self.writing.load(Relaxed)
    }

    fn request(&self) -> Option<(&str, &str)> {
        self.player().zip(self.caller.as_ref()?.request.as_deref())
    }

    /// A player's first write takes its receipt with it, and must leave him within his share.
    fn accounted<T>(&self, tables: &Tables, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        let Some(player) = self.player() else { return work(tables) };
        let first = !self.writing.swap(true, Relaxed);
        if first {
            self.refuse_repeat()?;
        }
        let done = work(tables)?;
        crate::quota::check_changes(tables, player)?;
        if let Some((player, request)) =
            self.request().filter(|_| first && !tables.changes().is_empty())
        {
            tables.add_receipt(player, request)?;
        }
        Ok(done)
    }

    pub fn role(&self) -> Role {
        self.caller.as_ref().map_or(Role::Owner, |caller| caller.role)
    }

    pub fn with_separator(self, separator: Separator) -> Self {
        *self.shared.separator.lock() = separator;
        self
    }

    /// A visitor's region is not this computer's, so his language decides.
    pub(crate) fn separator(&self) -> u8 {
        let owners = (self.role() == Role::Owner).then(|| *self.shared.separator.lock());
        owners.unwrap_or_default().byte(self.lang())
    }

    pub fn lang(&self) -> Lang {
        let owners = || *self.shared.lang.lock().get_or_insert_with(muster_words::system_lang);
        self.caller.as_ref().map_or_else(owners, |caller| caller.lang)
    }

    pub fn words(&self) -> Words<'static> {
        Words::new(self.lang())
    }

    /// `listener` hears of each write once it is committed. Others wait meanwhile, so it must be
    /// quick, and must not call back.
    pub fn listen(&self, listener: impl Fn(&News) + Send + Sync + 'static) {
        self.shared.listeners.write().push(Box::new(listener));
    }

    pub(crate) fn announce(&self, changes: Vec<Changed>) {
        if changes.contains(&Changed::Everything) {
            self.shared.ids_loaded.store(false, Relaxed);
        }
        if !changes.is_empty() {
            let news = News { changes, by: self.caller.clone() };
            self.shared.listeners.read().iter().for_each(|listener| listener(&news));
        }
    }

    /// Whether another program has written since the last call, or since the database was opened.
    /// If so, the listeners hear that everything may have changed.
    pub fn written_elsewhere(&self) -> bool {
        let store = self.shared.store.lock();
        let now = store.borrow().as_ref().and_then(|store| store.data_version().ok());
        let before = std::mem::replace(&mut *self.shared.data_version.lock(), now);
        let written = before.is_some() && before != now;
        self.announce(Vec::from_iter(written.then_some(Changed::Everything)));
        written
    }

    pub(crate) fn data_folder(&self) -> Folder {
        Folder::new(&self.shared.folder)
    }

    /// Names the folder to the owner, who needs it in order to mend the fault.
    pub(crate) fn in_folder(&self, error: muster_store::Error) -> Fault {
        match self.role() {
            Role::Owner => Fault::from(error).at(self.shared.folder.display().to_string()),
            _ => error.into(),
        }
    }

    /// One transaction: a fault undoes all of it. Keep long work outside, since others wait.
    pub(crate) fn write<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        self.with_store(|store| {
            let store = store.ok_or_else(no_database)?;
            let done = store.write(|tables| self.accounted(tables, work))?;
            self.announce(store.take_changes());
            Ok(done)
        })
    }

    pub(crate) fn read<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<T> {
        self.peek(work)?.ok_or_else(no_database)
    }

    /// As `read`, but `None` when the command only reads and there is no database.
    pub(crate) fn peek<T>(&self, work: impl FnOnce(&Tables) -> Result<T>) -> Result<Option<T>> {
        self.with_store(|store| store.map(|store| store.read(work)).transpose())
    }

    fn with_store<T>(&self, work: impl FnOnce(Option<&Store>) -> Result<T>) -> Result<T> {
        let (store, folder) = (self.shared.store.lock(), &self.shared.folder);
        if store.borrow().is_none() {
            let opened = match self.only_reads {
                true => Store::open_to_read(folder),
                false => Store::open(folder).map(Some),
            };
            let opened = opened.map_err(|error| self.in_folder(error))?;
            let Some(opened) = opened else { return work(None) };
            // From now, not from the next look: another program may write in between.
            *self.shared.data_version.lock() = opened.data_version().ok();
            store.replace(Some(opened));
        }
        work(store.borrow().as_ref())
    }
}

pub(crate) fn no_database() -> Fault {
    phrase!("store-none").into()
}
