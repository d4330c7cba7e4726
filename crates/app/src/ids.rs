//! Keeps a server that runs for months from filling up with ids, which are never freed.

use crate::{App, Result, Role};
use muster_rules::{GameId, Id, Roster};
use muster_store::WarbandQuery;
use std::sync::atomic::Ordering::Relaxed;

/// For the ids of their own that visitors' files bring, until the program is started again.
const MOST_BYTES: usize = 8 << 20;

impl App {
    /// The owner's work is not bounded: he is at this computer.
    pub(crate) fn with_bounded_ids<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.role() == Role::Owner {
            return work();
        }
        if !self.shared.ids_loaded.load(Relaxed) {
            self.for_owner().load_ids()?;
            self.shared.ids_loaded.store(true, Relaxed);
        }
        let room = MOST_BYTES.saturating_sub(self.shared.id_bytes.load(Relaxed));
        let (done, left) = Id::within(room, work);
        self.shared.id_bytes.fetch_add(room - left, Relaxed);
        done
    }

    /// Reads all that a page may have been shown before this program started.
    fn load_ids(&self) -> Result<()> {
        // An offer names the recruit that it would make.
        for number in 1..=Roster::MOST_FIGHTERS {
            Id::new(&format!("f{number}"));
        }
        for game in GameId::all() {
            self.catalog(game, &[])?;
        }
        self.read(|tables| {
            for deleted in [false, true] {
                tables.warbands(WarbandQuery { deleted, ..WarbandQuery::default() })?;
            }
            Ok(tables.saved_games().map(drop)?)
        })?;
        self.campaign_area().campaigns().map(drop)
    }
}
