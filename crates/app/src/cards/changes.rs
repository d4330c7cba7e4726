//! Every change to the player's catalogue. Each can be seen before it is made.

use super::CardArea;
use super::{
    differences::{CardDifference, ListDifference, card_differences, list_differences},
    import::{ImportChoices, Notes, SameName, SheetChange, enter_sheet, put_pack, read_pack},
    layers::Layers,
    review::{check_rules, namesakes},
};
use crate::{Result, Upload, Words};
use muster_formats::pack::{fresh_id, value_of};
use muster_rules::{
    Card, CardEntry, CardRef, Catalog, Fault, GameId, Id, Kind, Lang, Text, name_key, phrase,
};
use muster_store::WarbandQuery;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CatalogChange {
    /// A pack, or a spreadsheet, whose values become the player's edits.
    Import(Upload),
    /// Values by field key; a null makes one unknown. Without an id, the card is new.
    Enter {
        kind: Kind,
        id: Option<Id>,
        values: BTreeMap<String, Value>,
    },
    /// Forgets the player's edits of one card, or of all.
    Revert(Option<CardRef>),
    Switch {
        pack: String,
        on: bool,
    },
    Remove {
        pack: String,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct CatalogReport {
    pub game: GameId,
    /// The pack that was imported.
    pub pack: Option<String>,
    /// Whether anything stored changes, even if no card does.
    pub stored: bool,
    pub cards: Vec<CardDifference>,
    pub lists: Vec<ListDifference>,
    pub warnings: Vec<String>,
}

impl CardArea<'_> {
    /// What `change` would do. Only a pack, which names its own, may go without a `game`.
    pub fn preview_catalog(
        &self,
        game: Option<GameId>,
        change: CatalogChange,
    ) -> Result<CatalogReport> {
        Ok(self.rehearse(game, &change, &ImportChoices::default())?.0.report)
    }

    /// Makes the change, whole or not at all, and says what it did.
    pub fn change_catalog(
        &self,
        game: Option<GameId>,
        change: CatalogChange,
    ) -> Result<CatalogReport> {
        Ok(self.make_change(game, &change, &ImportChoices::default())?.report)
    }

    pub(super) fn make_change(
        &self,
        game: Option<GameId>,
        change: &CatalogChange,
        choices: &ImportChoices,
    ) -> Result<ImportReport> {
        use CatalogChange::*;
        // These overwrite or drop much at once. One that is refused needs no backup.
        if matches!(change, Import(_) | Revert(None) | Remove { .. }) {
            let (outcome, ..) = self.rehearse(game, change, choices)?;
            if !outcome.report.stored {
                return Ok(outcome);
            }
            self.app.backup_area().back_up_before_import()?;
        }
        self.app.write(|tables| {
            let (outcome, before, after) = self.rehearse(game, change, choices)?;
            after.write(tables, &before)?;
            Ok(outcome)
        })
    }

    pub(super) fn rehearse(
        &self,
        game: Option<GameId>,
        change: &CatalogChange,
        choices: &ImportChoices,
    ) -> Result<(ImportReport, Layers, Layers)> {
        let in_file = |fault: Fault| match change {
            CatalogChange::Import(file) => fault.at(&*file.name),
            _ => fault,
        };
        let mut notes = Notes::default();
        let pack = match change {
            CatalogChange::Import(file) => read_pack(file, game, &mut notes).map_err(in_file)?,
            _ => None,
        };
        let game = pack.as_ref().and_then(|pack| pack.game).or(game);
        let game = game.ok_or_else(|| in_file(phrase!("cards-need-game").into()))?;
        let query = WarbandQuery { game: Some(game), ..WarbandQuery::default() };
        let stored =
            self.app.peek(|tables| Ok((Layers::read(tables, game)?, tables.warbands(query)?.0)))?;
        let (before, warbands) = stored.unwrap_or_else(|| (Layers::none(game), Vec::new()));
        let mut after = before.clone();
        match pack {
            Some(pack) => put_pack(&mut after, pack, choices, &mut notes),
            None => self.apply_to(&mut after, change, choices, &mut notes),
        }
        .map_err(in_file)?;

        let (old, new) = (before.catalog(&[])?, after.catalog(&[])?);
        if matches!(change, CatalogChange::Import(_) | CatalogChange::Enter { .. }) {
            notes.warnings.extend(namesakes(&old, &new, self.app.lang()));
        }
        for card in new.all().map(Card::reference).filter(|&card| old.waiting(card).is_empty()) {
            let Some(part) = new.waiting(card).first() else { continue };
            let missing = old.label(part.missing, self.app.lang());
            notes.warnings.push(phrase!("cards-will-wait", card = card, missing = missing).into());
        }
        let words = Words::of_catalog(self.app.lang(), &new);
        let report = CatalogReport {
            game,
            pack: notes.pack,
            stored: before != after,
            cards: card_differences(&old, &new, self.app.lang()),
            lists: list_differences(warbands, [&before, &after], self.app.lang())?,
            warnings: notes.warnings.iter().map(|warning| words.fault(warning)).collect(),
        };
        Ok((
            ImportReport { report, changes: notes.changes, same_name: notes.same_name },
            before,
            after,
        ))
    }

    fn apply_to(
        &self,
        layers: &mut Layers,
        change: &CatalogChange,
        choices: &ImportChoices,
        notes: &mut Notes,
    ) -> Result<()> {
        match change {
            CatalogChange::Import(file) => {
                enter_sheet(layers, file, choices, self.app.lang(), notes)?
            }
            CatalogChange::Enter { kind, id, values } => {
                let catalog = layers.catalog(&[])?;
                let id = match id {
                    Some(id) => catalog.find(*kind, id)?.id,
                    None => new_id(layers, &catalog, *kind, values)?,
                };
                let mut entry = CardEntry::new(kind.of(id));
                values.iter().for_each(|(key, value)| entry.set(key, value.clone()));
                if value_of(&entry, "name").is_some_and(Value::is_null) {
                    return Err(phrase!("card-needs-name").into());
                }
                check_rules(&entry)?;
                layers.enter(&[], &[entry])?;
            }
            CatalogChange::Revert(card) => {
                layers.edits.retain(|edit| card.is_some_and(|card| card != edit.card));
            }
            CatalogChange::Switch { pack, on } => {
                let at = layers.position(pack)?;
                layers.packs[at].enabled = *on;
            }
            CatalogChange::Remove { pack } => drop(layers.packs.remove(layers.position(pack)?)),
        }
        Ok(())
    }
}

/// Refuses a card that nobody could tell from one that exists.
fn new_id(
    layers: &Layers,
    catalog: &Catalog,
    kind: Kind,
    values: &BTreeMap<String, Value>,
) -> Result<Id> {
    let value = |key: &str| values.get(key).unwrap_or(&Value::Null);
    let name = Text::deserialize(value("name")).ok().filter(|name| !name.is_empty());
    let card = Card {
        name: name.ok_or_else(|| phrase!("card-needs-name"))?,
        level: Deserialize::deserialize(value("level")).unwrap_or_default(),
        faction: Deserialize::deserialize(value("faction")).unwrap_or_default(),
        ..Card::default()
    };
    let label = card.label(Lang::En);
    let twin = |own: &Card| {
        let named = |&lang: &Lang| name_key(&own.label(lang)) == name_key(&label);
        own.faction == card.faction && Lang::ALL.iter().any(named)
    };
    if catalog.cards(kind).any(twin) {
        return Err(phrase!("cards-exists", name = label).into());
    }
    Ok(fresh_id(kind, &label, |card| catalog.card(card).is_some() || layers.edit(card).is_some()))
}

impl CardArea<'_> {
    /// What [`Self::import_cards`] would do.
    pub fn preview_cards(
        &self,
        game: Option<GameId>,
        file: Upload,
        choices: ImportChoices,
    ) -> Result<ImportReport> {
        Ok(self.rehearse(game, &CatalogChange::Import(file), &choices)?.0)
    }

    /// Imports a pack or a spreadsheet, whole or not at all but for what is left out.
    pub fn import_cards(
        &self,
        game: Option<GameId>,
        file: Upload,
        choices: ImportChoices,
    ) -> Result<ImportReport> {
        self.make_change(game, &CatalogChange::Import(file), &choices)
    }
}

#[derive(Debug, Serialize, TS)]
pub struct ImportReport {
    pub report: CatalogReport,
    /// All that a spreadsheet would change, left out or not.
    pub changes: Vec<SheetChange>,
    /// The name that a pack shares with a different one, and what is done about it.
    pub same_name: Option<(String, SameName)>,
}
