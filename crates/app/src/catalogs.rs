//! Lays the player's packs and edits over the built-in cards, once for as long as they stand.

use crate::{App, Result, Words};
use muster_rules::{
    CardEntry, CardRef, Catalog, Evaluated, GameId, Id, Lang, Roster, Sheet, evaluate, fold,
};
use parking_lot::Mutex;
use std::{collections::HashMap, sync::Arc};

/// By game and format packs, with the database's stamp at the time.
pub(crate) type Cache = Mutex<HashMap<(GameId, Vec<Id>), (i64, Arc<Catalog>)>>;

/// A roster, the catalogue as it sees it, and its sheet.
#[derive(Clone, Debug)]
pub struct List {
    pub catalog: Arc<Catalog>,
    pub roster: Roster,
    pub sheet: Sheet,
}

impl List {
    pub fn new(catalog: Arc<Catalog>, roster: Roster) -> Self {
        Self { sheet: evaluate(&catalog, &roster), catalog, roster }
    }

    pub fn evaluated(&self) -> Evaluated<'_> {
        Evaluated { catalog: &self.catalog, roster: &self.roster, sheet: &self.sheet }
    }

    pub fn words(&self, lang: Lang) -> Words<'_> {
        Words::of_list(lang, &self.catalog, &self.roster)
    }
}

impl App {
    /// Built-in cards, the player's packs, the format's `packs`, then the player's edits.
    pub fn catalog(&self, game: GameId, packs: &[Id]) -> Result<Arc<Catalog>> {
        let key = (game, packs.to_vec());
        let cached = |stamp, build: &dyn Fn() -> Result<Arc<Catalog>>| {
            if let Some((_, catalog)) =
                self.catalogs.lock().get(&key).filter(|(at, _)| *at == stamp)
            {
                return Ok(catalog.clone());
            }
            let catalog = build()?;
            self.catalogs.lock().insert(key.clone(), (stamp, catalog.clone()));
            Ok(catalog)
        };
        let layered = self.peek(|tables| {
            cached(tables.catalog_stamp()?, &|| {
                let club = tables.enabled_packs(game)?;
                let club = club.iter().fold(game.catalog().clone(), |under, pack| lay(under, pack));
                Ok(lay(club.with_packs(packs)?, &tables.card_edits(game)?))
            })
        })?;
        layered.map_or_else(|| cached(0, &|| game.catalog().with_packs(packs)), Ok)
    }

    /// Evaluates a roster whose cards are named by their ids.
    pub fn list(&self, roster: Roster) -> Result<List> {
        let catalog =
            self.catalog(roster.game, &roster.format.packs)?.with_saved_roster(&roster)?;
        Ok(List::new(catalog, roster))
    }

    /// Loads the built-in cards into their tables, if they have changed.
    pub(crate) fn seed(&self, game: GameId) -> Result<()> {
        if !self.read(|tables| Ok(tables.is_seeded(game.catalog())?))? {
            self.write(|tables| Ok(tables.seed(game.catalog())?))?;
        }
        Ok(())
    }

    /// The cards whose names have every word of `text`, whatever the case, accents or ligatures.
    pub fn search_cards(&self, game: GameId, text: String) -> Result<Vec<CardRef>> {
        self.seed(game)?;
        let mut cards = self.read(|tables| Ok(tables.search_cards(game, &text)?))?;
        // Players' cards, and their names for ours, are not in the table of built-in ones.
        let (catalog, text) = (self.catalog(game, &[])?, fold(&text));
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
}

/// What names a card of a pack that is now off waits for it, and all the rest applies.
pub(crate) fn lay(under: Arc<Catalog>, entries: &[CardEntry]) -> Arc<Catalog> {
    if entries.is_empty() { under } else { Arc::new(under.with_stored(entries)) }
}
