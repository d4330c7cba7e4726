//! A cost that the player copies from a card as he buys it.

use super::layers::Layers;
use crate::{App, Result};
use muster_rules::{Card, CardEntry, GameId};

impl App {
    /// Makes `cost` the card's, as one of the player's edits.
    pub(crate) fn enter_cost(&self, game: GameId, card: &Card, cost: i32) -> Result<()> {
        self.write(|tables| {
            let before = Layers::read(tables, game)?;
            // A card that came with a list or a campaign needs its name to stand in the catalogue.
            let foreign = before.catalog(&[])?.card(card.reference()).is_none();
            let mut entry = CardEntry::whole(card);
            entry.retain(|field, _| foreign && matches!(field, "name" | "level"));
            entry.set("cost", cost.into());
            let mut after = before.clone();
            after.enter(&[entry])?;
            after.write(tables, &before)
        })
    }
}
