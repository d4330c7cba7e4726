//! Every way that a list is read or written.

mod ask;
mod bounds;
mod code;
mod format_file;
mod ka1;
mod keys;
mod nesting;
mod packed;
mod resolve;
mod sniff;
mod text;

use crate::{MB, json};
use muster_rules::{Catalog, Fault, GameId, Id, Roster};
use std::sync::Arc;

pub use crate::compat::list::*;
pub use ask::{Answers, Choice, Question, Unread};
pub use bounds::check_format;
pub use code::write_code;
pub use format_file::FormatFile;
pub use ka1::{Ka1, write_ka1};
pub use keys::unknown_card_keys;
pub use resolve::resolve;
pub use sniff::{MOST_CODES, read, read_with, several_codes};
pub use text::{Message, messages, write_short_text, write_text};

/// The largest list, in any form. A crew of a thousand takes a quarter of it.
pub const MOST_BYTES: usize = 2 * MB;

/// Gives a game's cards with these built-in packs, and any that the player added or changed.
pub type Catalogs<'a> = &'a dyn Fn(GameId, &[Id]) -> Result<Arc<Catalog>, Fault>;

/// The [`Catalogs`] of a player who has no cards of his own.
pub fn built_in(game: GameId, packs: &[Id]) -> Result<Arc<Catalog>, Fault> {
    game.catalog().with_packs(packs)
}

/// A list that was read: every name is an id of `catalog`, which holds the list's own cards.
#[derive(Clone, Debug)]
pub struct ReadList {
    pub roster: Roster,
    pub catalog: Arc<Catalog>,
    /// What the reader passed over or had to assume.
    pub warnings: Vec<Fault>,
}

impl ReadList {
    fn warned(mut self, earlier: Vec<Fault>) -> Self {
        self.warnings.splice(..0, earlier);
        self.warnings.truncate(json::MOST_WARNINGS);
        self
    }
}

fn read_json(read: json::Read<Roster>, catalogs: Catalogs) -> Result<ReadList, Fault> {
    Ok(resolve(read.value, catalogs)?.warned(read.warnings))
}

/// The roster file, with the list's prices and the players' cards that it needs.
pub fn write_json(catalog: &Catalog, roster: &Roster) -> String {
    json::write_versioned(&nesting::filed(&roster.for_export(catalog)), roster.needs_version_2())
}

/// As [`write_json`], on one line and with no line end.
pub fn write_json_line(catalog: &Catalog, roster: &Roster) -> String {
    json::versioned_line(&nesting::filed(&roster.for_export(catalog)), roster.needs_version_2())
}
