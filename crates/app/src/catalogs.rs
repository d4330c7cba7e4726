//! Lays the player's packs and edits over the built-in cards, once for as long as they stand.

use crate::{App, Result, Words};
use muster_rules::{CardEntry, Catalog, Evaluated, GameId, Id, Lang, Roster, Sheet, evaluate};
use muster_rules::{Voice, drift};
use std::sync::Arc;

/// A format may name its packs in any order, and each order is a catalogue.
const MOST_KEPT: usize = 32;

/// A roster, the catalogue as it sees it, and its sheet.
#[derive(Clone, Debug)]
pub struct EvaluatedList {
    pub catalog: Arc<Catalog>,
    pub roster: Roster,
    pub sheet: Sheet,
}

impl EvaluatedList {
    pub fn new(catalog: Arc<Catalog>, roster: Roster) -> Self {
        Self { sheet: evaluate(&catalog, &roster), catalog, roster }
    }

    pub fn evaluated(&self) -> Evaluated<'_> {
        Evaluated { catalog: &self.catalog, roster: &self.roster, sheet: &self.sheet }
    }

    /// What a change of the catalogue has done to it since it was written.
    pub fn drift(&self, lang: Lang) -> Option<String> {
        Some(self.words(lang).say(&drift(&self.catalog, &self.roster, &self.sheet)?.says))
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
                self.shared.catalogs.lock().get(&key).filter(|(at, _)| *at == stamp)
            {
                return Ok(catalog.clone());
            }
            let catalog = build()?;
            let mut kept = self.shared.catalogs.lock();
            if kept.len() >= MOST_KEPT {
                kept.clear();
            }
            kept.insert(key.clone(), (stamp, catalog.clone()));
            Ok(catalog)
        };
        let layered = self.peek(|tables| {
            cached(tables.catalog_stamp()?, &|| {
                let club = tables.enabled_packs(game)?;
                let club = club
                    .iter()
                    .fold(game.catalog().clone(), |under, pack| with_entries(under, pack));
                Ok(with_entries(club.with_packs(packs)?, &tables.card_edits(game)?))
            })
        })?;
        layered.map_or_else(|| cached(0, &|| game.catalog().with_packs(packs)), Ok)
    }

    /// Evaluates a roster whose cards are named by their ids.
    pub fn list(&self, roster: Roster) -> Result<EvaluatedList> {
        let catalog =
            self.catalog(roster.game, &roster.format.packs)?.with_saved_roster(&roster)?;
        Ok(EvaluatedList::new(catalog, roster))
    }

    /// Loads the built-in cards into their tables, if they have changed.
    pub(crate) fn seed(&self, game: GameId) -> Result<()> {
        if !self.read(|tables| Ok(tables.is_seeded(game.catalog())?))? {
            self.for_owner().write(|tables| Ok(tables.seed(game.catalog())?))?;
        }
        Ok(())
    }
}

/// What names a card of a pack that is now off waits for it, and all the rest applies.
pub(crate) fn with_entries(under: Arc<Catalog>, entries: &[CardEntry]) -> Arc<Catalog> {
    if entries.is_empty() { under } else { Arc::new(under.with_stored(entries)) }
}
