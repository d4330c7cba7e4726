//! What a write touched, so that a page reloads just that.

use muster_rules::GameId;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "topic", content = "id", rename_all = "snake_case")]
pub enum Changed {
    Warband(String),
    Campaign(String),
    TableGame(String),
    /// The player's packs and edits.
    Cards(GameId),
    Collection(GameId),
    /// Photos, of miniatures or of cards.
    Portraits,
    Settings,
    Drafts,
    Backups,
    /// Its players, or the card values that they propose.
    Club,
    /// Another program wrote, or the library was replaced.
    Everything,
}
