//! A cost that the player copies from a card as he buys it.

use super::CardArea;
use crate::Result;
use muster_rules::{Card, CardEntry, GameId};

impl CardArea<'_> {
    /// Makes `cost` the card's, as one of the player's edits.
    pub(crate) fn enter_cost(&self, game: GameId, card: &Card, cost: i32) -> Result<()> {
        // A card that came with a list or a campaign needs its name to stand in the catalogue.
        let foreign = self.app.catalog(game, &[])?.card(card.reference()).is_none();
        let mut entry = CardEntry::whole(card);
        entry.retain(|field, _| foreign && matches!(field, "name" | "level"));
        entry.set("cost", cost.into());
        self.edit_card(game, &[], &entry).map(drop)
    }
}
