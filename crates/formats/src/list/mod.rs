//! Every way that a list is read or written.

mod bounds;
mod keys;
mod resolve;

use crate::{MB, decode, json};
use muster_rules::{Catalog, Fault, GameId, Id, Roster};
use std::sync::Arc;

pub use bounds::check_format;
pub use keys::unknown_card_keys;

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
pub struct List {
    pub roster: Roster,
    pub catalog: Arc<Catalog>,
    /// What the reader passed over or had to assume.
    pub warnings: Vec<Fault>,
}

/// Reads a list in any form.
pub fn read(bytes: &[u8], catalogs: Catalogs) -> Result<List, Fault> {
    let read = json::parse(&decode(bytes, MOST_BYTES)?, MOST_BYTES)?;
    let mut list = resolve(read.value, catalogs)?;
    list.warnings.splice(..0, read.warnings);
    Ok(list)
}

pub use resolve::resolve;

/// The roster file, with the list's prices and the players' cards that it needs.
pub fn write_json(catalog: &Catalog, roster: &Roster) -> String {
    json::write(&roster.for_export(catalog))
}
