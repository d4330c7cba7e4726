//! How much of the owner's disk and time one player may take.

use muster_rules::{Fault, phrase};
use muster_store::{Changed, Holding, Tables};

const MOST_MEGABYTES: u64 = 50;
/// Those in the bin included.
const MOST_WARBANDS: usize = 100;
const MOST_GAMES: usize = 100;
pub(crate) const MOST_FIGHTERS: usize = 200;
/// In one edit, and so in one transaction.
pub(crate) const MOST_EDITS: usize = 500;
pub(crate) const MOST_LIST_KILOBYTES: usize = 256;
/// A page shrinks a photo before it sends it.
pub(crate) const MOST_MEGAPIXELS: u64 = 8;
/// Warbands that he may enter in one campaign.
pub(crate) const MOST_SEATS: usize = 3;

/// Refuses a transaction that takes a player past his share.
pub(crate) fn check_changes(tables: &Tables, player: &str) -> Result<(), Fault> {
    let changes = tables.changes();
    for change in &changes {
        if let Changed::Warband(id) = change
            && tables.warband(id)?.is_some_and(|saved| saved.roster.fighters.len() > MOST_FIGHTERS)
        {
            return Err(phrase!("club-too-many-fighters", most = MOST_FIGHTERS).into());
        }
    }
    if tables.holdings(Holding::Game, player)?.len() > MOST_GAMES {
        return Err(phrase!("club-too-many-games", most = MOST_GAMES).into());
    }
    // A game keeps so many steps and no more, and a tap must be quick.
    match changes.iter().all(|change| matches!(change, Changed::TableGame(_))) {
        true => Ok(()),
        false => check_share(tables, player),
    }
}

pub(crate) fn check_share(tables: &Tables, player: &str) -> Result<(), Fault> {
    if tables.holdings(Holding::Warband, player)?.len() > MOST_WARBANDS {
        return Err(phrase!("club-too-many-warbands", most = MOST_WARBANDS).into());
    }
    if tables.stored_bytes(player)? > MOST_MEGABYTES << 20 {
        return Err(phrase!("club-share-full", most = MOST_MEGABYTES as usize).into());
    }
    Ok(())
}
