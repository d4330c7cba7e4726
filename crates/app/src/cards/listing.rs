//! A game's cards by name: a search, and the command line's list.

use super::CardArea;
use crate::{Result, Words};
use muster_rules::{Card, CardRef, GameId, Id, Kind, Voice, fold};
use serde_json::Value;

pub struct ListedCard {
    pub id: Id,
    pub name: String,
    pub cost: Option<i32>,
    pub faction: Option<String>,
    /// Its keys as a pack writes them, but with its name in one language.
    pub entry: Value,
}

impl CardArea<'_> {
    /// The cards whose names have every word of `text`, whatever the case, accents or ligatures.
    pub fn search_cards(&self, game: GameId, text: String) -> Result<Vec<CardRef>> {
        self.app.seed(game)?;
        let mut cards = self.app.read(|tables| Ok(tables.search_cards(game, &text)?))?;
        // Players' cards, and their names for ours, are not in the table of built-in ones.
        let (catalog, text) = (self.app.catalog(game, &[])?, fold(&text));
        for card in catalog.all().filter(|card| catalog.overridden(card.reference()).is_some()) {
            let names = card.search_words();
            if text.split(' ').all(|word| names.contains(word))
                && !cards.contains(&card.reference())
            {
                cards.push(card.reference());
            }
        }
        Ok(cards)
    }

    /// Every card, or those that `search` finds, kind by kind.
    pub fn list_cards(
        &self,
        game: GameId,
        search: Option<String>,
    ) -> Result<Vec<(Kind, Vec<ListedCard>)>> {
        let found = search.map(|text| self.search_cards(game, text)).transpose()?;
        let catalog = self.app.catalog(game, &[])?;
        let words = Words::of_catalog(self.app.lang(), &catalog);
        let wanted = |card: &&Card| found.as_ref().is_none_or(|f| f.contains(&card.reference()));
        let listed = |card: &Card| {
            let (name, mut entry) = (card.label(words.lang()), card.to_map());
            entry.shift_remove("kind");
            entry.insert("name".into(), name.clone().into());
            let faction = card.faction.map(|faction| words.show(&Kind::Faction.of(faction).into()));
            ListedCard { id: card.id, name, cost: card.cost, faction, entry: entry.into() }
        };
        Ok(Kind::IN_CATALOG
            .map(|kind| (kind, catalog.cards(kind).filter(wanted).map(listed).collect()))
            .into())
    }
}
