//! A club's cards, as one file.

pub use crate::compat::pack::*;
use crate::{MB, json, list::unknown_card_keys};
use muster_rules::{CardEntry, CardRef, Catalog, Fault, GameId, Id, Kind, Layer, phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The largest pack or spreadsheet.
pub const MOST_BYTES: usize = 4 * MB;
pub(crate) const MOST_CARDS: usize = 3000;
const MOST_NAME: usize = 200;
pub(crate) const MOST_TEXT: usize = 20_000;
const MOST_IN_A_LIST: usize = 200;

/// Cards that fill in, override or add to a game's built-in ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PackFile {
    /// Without one, the game that it is imported into.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
    /// A pack replaces an earlier one of the same name. Without one, the file's.
    #[serde(default)]
    pub name: String,
    pub cards: Vec<CardEntry>,
}

impl PackFile {
    /// Whether these bytes are meant as a pack rather than a spreadsheet.
    pub fn is_one(bytes: &[u8]) -> bool {
        // Byte-order marks, and the zeros of UTF-16, are passed over.
        let head: Vec<_> = bytes.iter().take(1000).copied().filter(u8::is_ascii_graphic).collect();
        head.starts_with(b"{") || head.windows(9).any(|key| key == b"\"cards\":[")
    }

    pub fn write(&self) -> String {
        json::write_versioned(self, self.cards.iter().any(|own| own.card.kind == Kind::Scenario))
    }

    /// `game` is for a file that names none.
    pub fn read(bytes: &[u8], game: Option<GameId>) -> Result<json::Read<Self>, Fault> {
        let mut read = json::read::<Self>(bytes, MOST_BYTES)
            .map_err(|fault| json::mistaken(bytes, "pack", fault))?;
        let pack = &mut read.value;
        pack.game = pack.game.or(game);
        pack.name = pack.name.trim().to_owned();
        short(&pack.name, MOST_NAME).map_err(|fault| fault.at("name"))?;
        check_sizes(&pack.cards)?;
        if let Some(game) = pack.game {
            read.warnings.extend(unknown_card_keys(game, &mut pack.cards));
        }
        Ok(read)
    }
}

/// Checks `entries` against `under`, and gives them as they are stored: one a card, every name
/// turned into an id, and each new card with a name of its own.
pub fn resolve_entries(under: &Catalog, entries: &[CardEntry]) -> Result<Vec<CardEntry>, Fault> {
    check_sizes(entries)?;
    let laid = under.with(Layer::Player, entries)?;
    let mut settled: Vec<CardEntry> = Vec::new();
    for entry in entries {
        let CardRef { kind, id: name } = entry.card;
        let known = || under.find(kind, &name).ok();
        let found = laid.card(entry.card).or_else(|| match under.named(kind, &name)[..] {
            [] => laid.get(kind, Id::slug(&name)),
            _ => known().and_then(|card| laid.card(card.reference())),
        });
        let card = found.map_or_else(|| laid.find(kind, &name), Ok)?;
        let at = settled.iter().position(|own| own.card == card.reference()).unwrap_or_else(|| {
            settled.push(CardEntry::new(card.reference()));
            settled.len() - 1
        });
        let whole = CardEntry::whole(card);
        let mut keys: Vec<_> = entry.fields().into_iter().map(|(key, _)| key).collect();
        if under.card(card.reference()).is_none() {
            keys.insert(0, "name".into());
        }
        for key in keys {
            settled[at].set(&key, value_of(&whole, &key).cloned().unwrap_or_default());
        }
    }
    Ok(settled)
}

/// One value of an entry, by its field's key.
pub fn value_of<'a>(entry: &'a CardEntry, key: &str) -> Option<&'a Value> {
    match key.split_once('.') {
        Some((table, key)) => entry.values.get(table)?.get(key),
        None => entry.values.get(key),
    }
}

/// An id for a new card called `label`, that is not `taken`.
pub fn fresh_id(kind: Kind, label: &str, taken: impl Fn(CardRef) -> bool) -> Id {
    let slug = Id::slug(&label.chars().take(60).collect::<String>());
    let stem = if slug.is_empty() { kind.key() } else { slug.as_str() };
    let numbered = (2..).map(|number| Id::new(&format!("{stem}-{number}")));
    let mut ids = std::iter::once(Id::new(stem)).chain(numbered);
    ids.find(|&id| !taken(kind.of(id))).unwrap_or_default()
}

fn check_sizes(entries: &[CardEntry]) -> Result<(), Fault> {
    few(entries.len(), MOST_CARDS).map_err(|fault| fault.at("cards"))?;
    for entry in entries {
        let place = || phrase!("place-card", name = json::excerpt(&entry.card.id));
        short(&entry.card.id, MOST_NAME).map_err(|fault| fault.at(place()))?;
        for (key, value) in entry.fields() {
            check_size(&key, value).map_err(|fault| fault.at(json::excerpt(&key)).at(place()))?;
        }
    }
    Ok(())
}

pub(crate) fn check_size(key: &str, value: &Value) -> Result<(), Fault> {
    match value {
        Value::String(text) if matches!(key, "reminder" | "source") => short(text, MOST_TEXT),
        Value::String(text) => short(text, if key == "name" { MOST_NAME } else { 1000 }),
        Value::Array(values) => {
            few(values.len(), MOST_IN_A_LIST)?;
            values.iter().try_for_each(|value| check_size(key, value))
        }
        Value::Object(values) => values.values().try_for_each(|value| check_size(key, value)),
        _ => Ok(()),
    }
}

fn few(count: usize, most: usize) -> Result<(), Fault> {
    if count > most {
        return Err(phrase!("list-too-many", count = count, most = most).into());
    }
    Ok(())
}

fn short(text: &str, most: usize) -> Result<(), Fault> {
    if text.chars().nth(most).is_some() {
        return Err(phrase!("list-too-long", most = most).into());
    }
    Ok(())
}
