//! The catalogue screen: cards, packs, spreadsheets and the collection.

mod collection;

use crate::WarbandId;
use collection::Shelf;
use muster_rules::{GameId, Id};

commands! {
    fn set_owned(game: GameId, profile: Id, owned: u32) -> ();
    fn shelf(id: WarbandId) -> Shelf;
}
