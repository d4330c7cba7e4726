//! A game's cards of one kind, as a table to sort and compare.

use super::CardArea;
use super::collection::{PLAIN, miniature};
use crate::card_form::{capitalised, is_in_row};
use crate::{Result, Words};
use muster_formats::spreadsheet;
use muster_rules::{Arg, Card, Catalog, Field, GameId, Id, Input, Kind, Voice};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct CardTable {
    pub game: GameId,
    /// The one asked for, or the first that the game has.
    pub kind: Kind,
    pub kinds: Vec<KindTab>,
    pub columns: Vec<CardColumn>,
    pub rows: Vec<CardRow>,
    /// Where fighters may have no profile: what their miniatures are counted under, and how many.
    pub plain: Option<(Id, u32)>,
}

#[derive(Debug, Serialize, TS)]
pub struct KindTab {
    pub id: Kind,
    pub label: String,
    pub count: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct CardColumn {
    pub key: &'static str,
    pub label: String,
    pub short: String,
    /// Whether it holds figures rather than words.
    pub narrow: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct CardRow {
    pub id: Id,
    pub name: String,
    /// Null where the value is unknown, and empty where the card has none.
    pub cells: Vec<Option<String>>,
    /// The columns whose value is a player's or a club's.
    pub own: Vec<usize>,
    pub changed: bool,
    pub added: bool,
    /// How many of its values are unknown, in these columns or not.
    pub unknown: usize,
    /// What `set_owned` counts it under, if it is a miniature.
    pub miniature: Option<Id>,
    pub owned: u32,
}

/// The kinds of card that a game has.
pub(super) fn kinds(catalog: &Catalog) -> impl Iterator<Item = Kind> {
    let has = |&kind: &Kind| {
        !catalog.game().fields(kind).is_empty() || catalog.cards(kind).next().is_some()
    };
    Kind::IN_CATALOG.into_iter().filter(has)
}

impl CardArea<'_> {
    pub(super) fn card_table(&self, game: GameId, kind: Kind) -> Result<CardTable> {
        let catalog = self.app.catalog(game, &[])?;
        let words = Words::of_catalog(self.app.lang(), &catalog);
        let kind = kinds(&catalog).find(|&own| own == kind).unwrap_or_default();
        let owned = self.miniatures(game)?;
        let count = |miniature: Id| owned.get(&miniature).copied().unwrap_or(0);
        let built_in = std::cell::LazyCell::new(|| {
            game.catalog().cards(kind).map(|card| card.to_map().into()).collect::<Vec<Value>>()
        });
        let has_built_in = |field: &Field| built_in.iter().any(|card| field.read(card).is_some());
        let fits_a_cell = |field: &&Field| match field.input {
            Input::Flag | Input::Skills | Input::Mastery => false,
            Input::Cards { kind: of } => of == Kind::Way && kind == Kind::Spell,
            // One word or none is a flag too.
            Input::Word { words: [_] } if kind == Kind::Profile => false,
            // A column for each key of each weapon would be mostly empty.
            _ if is_in_row(game, kind, field.key) => has_built_in(field),
            // A card's name already says these.
            _ => !matches!(field.key, "family" | "level"),
        };
        let mut fields: Vec<_> = game.fields(kind).iter().filter(fits_a_cell).collect();
        let first = ["faction", "category", "class", "cost"];
        fields.sort_by_key(|f| first.iter().position(|key| *key == f.key).unwrap_or(first.len()));
        fields.sort_by_key(|field| field.input == Input::Limit);

        let column = |field: &&Field| {
            let label = words.show(&Arg::Word("field", field.key));
            CardColumn {
                key: field.key,
                short: words
                    .word("field", field.key, Some("short"))
                    .unwrap_or_else(|| label.clone()),
                narrow: matches!(field.input, Input::Number { .. } | Input::Limit | Input::Hands),
                label,
            }
        };
        let row = |card: &Card| {
            let json = Value::Object(card.to_map());
            let cell = |field: &&Field| {
                let value = field.read(&json).unwrap_or(&Value::Null);
                let text = capitalised(&spreadsheet::show(field.input, value, &words));
                (!field.is_unknown(card, &json)).then_some(text)
            };
            let overridden = catalog.overridden(card.reference());
            let changes = overridden.map_or(&[][..], |overridden| &overridden.changes);
            let is_own = |&at: &usize| changes.iter().any(|change| change.field == fields[at].key);
            CardRow {
                id: card.id,
                name: card.shown(self.app.lang()),
                cells: fields.iter().map(cell).collect(),
                own: (0..fields.len()).filter(is_own).collect(),
                changed: overridden.is_some() || !catalog.waiting(card.reference()).is_empty(),
                added: overridden.is_some_and(|overridden| overridden.official.is_none()),
                unknown: catalog.lacking_keys(card).len(),
                miniature: miniature(card.reference()),
                owned: miniature(card.reference()).map_or(0, count),
            }
        };
        let tab = |id: Kind| KindTab {
            id,
            label: words.show(&Arg::Word("kinds", id.key())),
            count: catalog.cards(id).count(),
        };
        Ok(CardTable {
            game,
            kind,
            kinds: kinds(&catalog).map(tab).collect(),
            columns: fields.iter().map(column).collect(),
            rows: catalog.cards(kind).map(row).collect(),
            plain: (kind == Kind::Profile && game.abilities().plain_fighters)
                .then(|| (Id::new(PLAIN), count(Id::new(PLAIN)))),
        })
    }
}
