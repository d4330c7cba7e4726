//! Every change to the player's catalogue. Each can be seen before it is made.

use super::{
    differences::{CardDifference, ListDifference, card_differences, list_differences},
    layers::Layers,
};
use crate::{App, Result, Upload, Words};
use muster_formats::{
    pack::{PackFile, fresh_id, value_of},
    spreadsheet,
};
use muster_rules::{
    Arg, Card, CardEntry, CardRef, Catalog, Fault, GameId, Id, Kind, Lang, Text, name_key, phrase,
};
use muster_store::WarbandQuery;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{collections::BTreeMap, path::Path};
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

#[derive(Default)]
struct Notes {
    pack: Option<String>,
    warnings: Vec<Fault>,
}

impl App {
    /// What `change` would do. Only a pack, which names its own, may go without a `game`.
    pub fn preview_catalog(
        &self,
        game: Option<GameId>,
        change: CatalogChange,
    ) -> Result<CatalogReport> {
        Ok(self.rehearse(game, &change)?.0)
    }

    /// Makes the change, whole or not at all, and says what it did.
    pub fn change_catalog(
        &self,
        game: Option<GameId>,
        change: CatalogChange,
    ) -> Result<CatalogReport> {
        use CatalogChange::*;
        // These overwrite or drop much at once. One that is refused needs no backup.
        if matches!(change, Import(_) | Revert(None) | Remove { .. }) {
            let (report, ..) = self.rehearse(game, &change)?;
            if !report.stored {
                return Ok(report);
            }
            self.back_up_before_import()?;
        }
        self.write(|tables| {
            let (report, before, after) = self.rehearse(game, &change)?;
            after.write(tables, &before)?;
            Ok(report)
        })
    }

    fn rehearse(
        &self,
        game: Option<GameId>,
        change: &CatalogChange,
    ) -> Result<(CatalogReport, Layers, Layers)> {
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
            self.peek(|tables| Ok((Layers::read(tables, game)?, tables.warbands(query)?.0)))?;
        let (before, warbands) = stored.unwrap_or_else(|| (Layers::none(game), Vec::new()));
        let mut after = before.clone();
        match pack {
            Some(pack) => put_pack(&mut after, pack, &mut notes),
            None => self.apply_to(&mut after, change, &mut notes),
        }
        .map_err(in_file)?;

        let (old, new) = (before.catalog(&[])?, after.catalog(&[])?);
        let words = Words::of_catalog(self.lang(), &new);
        let report = CatalogReport {
            game,
            pack: notes.pack,
            stored: before != after,
            cards: card_differences(&old, &new, self.lang()),
            lists: list_differences(warbands, [&before, &after], self.lang())?,
            warnings: notes.warnings.iter().map(|warning| words.fault(warning)).collect(),
        };
        Ok((report, before, after))
    }

    fn apply_to(
        &self,
        layers: &mut Layers,
        change: &CatalogChange,
        notes: &mut Notes,
    ) -> Result<()> {
        match change {
            CatalogChange::Import(file) => {
                let catalog = layers.catalog(&[])?;
                let words = Words::of_catalog(self.lang(), &catalog);
                let read = spreadsheet::read(&file.bytes()?, &catalog, self.lang());
                let read = read.map_err(|faults| {
                    let faults: Vec<_> = faults.iter().map(|fault| words.fault(fault)).collect();
                    phrase!("sheet-refused", faults = format!("\n{}", faults.join("\n")))
                })?;
                notes.warnings = read.warnings;
                layers.enter(&read.value)?;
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
                layers.enter(&[entry])?;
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

/// `None` for a file that is not meant as a pack.
fn read_pack(file: &Upload, game: Option<GameId>, notes: &mut Notes) -> Result<Option<PackFile>> {
    let bytes = file.bytes()?;
    if !PackFile::is_one(&bytes) {
        return Ok(None);
    }
    let read = PackFile::read(&bytes, game)?;
    let mut pack = read.value;
    if let Some((own, wanted)) = pack.game.zip(game).filter(|(own, wanted)| own != wanted) {
        let [own, wanted] = [own, wanted].map(|game| Arg::Word("game", game.id()));
        return Err(phrase!("pack-other-game", own = own, wanted = wanted).into());
    }
    if pack.name.is_empty() {
        let stem = Path::new(&file.name).file_stem().unwrap_or_default();
        pack.name = stem.to_string_lossy().into_owned();
    }
    notes.warnings = read.warnings;
    Ok(Some(pack))
}

fn put_pack(layers: &mut Layers, pack: PackFile, notes: &mut Notes) -> Result<()> {
    if layers.position(&pack.name).is_ok() {
        notes.warnings.push(phrase!("pack-replaces", name = &*pack.name).into());
    }
    layers.put_pack(pack.name.clone(), &pack.cards)?;
    for entry in &layers.packs[layers.position(&pack.name)?].cards {
        let Some(edit) = layers.edit(entry.card) else { continue };
        let hidden = entry.fields().into_iter();
        let hidden =
            hidden.filter(|(key, value)| value_of(edit, key).is_some_and(|own| own != *value));
        let fields: Vec<_> =
            hidden.map(|(key, _)| Arg::Word("field", Id::new(&key).as_str())).collect();
        if !fields.is_empty() {
            let says = phrase!("pack-hidden", card = entry.card, fields = Arg::All(fields));
            notes.warnings.push(says.into());
        }
    }
    notes.pack = Some(pack.name);
    Ok(())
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
