//! One card: its values, where each comes from, and its rules.

use super::CardArea;
use super::layers::Layers;
use crate::card_form::{BlockView, capitalised};
use crate::{Result, Words, card_form::FieldView};
use muster_formats::{pack::value_of, spreadsheet};
use muster_rules::{
    Arg, Card, CardEntry, CardRef, CardRule, Field, GameId, Id, Input, Kind, Voice, Waiting, phrase,
};
use muster_store::StoredPack;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct CardDetails {
    pub name: String,
    /// The name, the game's own fields, the reminder and the source.
    pub values: Vec<CardValue>,
    pub blocks: Vec<BlockView>,
    pub rules: Vec<CardRule>,
    pub sentences: Vec<String>,
    pub built_in_rules: Vec<CardRule>,
    pub rules_origin: ValueOrigin,
    /// Who made the card.
    pub origin: ValueOrigin,
    /// Whether the player has an edit of it to take back.
    pub edited: bool,
    pub waiting: Vec<WaitingPart>,
}

/// A rule or value that names a card which is gone.
#[derive(Debug, Serialize, TS)]
pub struct WaitingPart {
    pub text: String,
    pub reason: String,
    /// Whether it is the player's to drop, rather than a pack's.
    pub own: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct CardValue {
    pub field: FieldView,
    pub text: String,
    pub origin: ValueOrigin,
    pub built_in: Value,
    pub built_in_text: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ValueOrigin {
    BuiltIn,
    Pack(String),
    Player,
}

impl CardArea<'_> {
    /// Without an id, a blank card to fill in.
    pub(super) fn card_details(
        &self,
        game: GameId,
        kind: Kind,
        id: Option<Id>,
    ) -> Result<CardDetails> {
        let layers = self.app.read(|tables| Layers::read(tables, game))?;
        let catalog = self.app.catalog(game, &[])?;
        let words = Words::of_catalog(self.app.lang(), &catalog);
        let blank = Card { kind, ..Card::default() };
        let card = id.map_or(Ok(&blank), |id| catalog.find(kind, &id))?;
        let reference = card.reference();
        let built_in = game.catalog().card(reference);
        let origin = |key: &str| {
            let has = |entry: &CardEntry| value_of(entry, key).is_some();
            match layers.pack_with(reference, has) {
                _ if layers.edit(reference).is_some_and(has) => ValueOrigin::Player,
                Some(pack) => ValueOrigin::Pack(pack.to_owned()),
                None => ValueOrigin::BuiltIn,
            }
        };
        let official = built_in.map(Card::to_map).into();
        let value = |field: Field| {
            let view = FieldView::new(&catalog, card, field, &words);
            let built_in = field.read(&official).cloned().unwrap_or_default();
            CardValue {
                text: spreadsheet::show(field.input, &view.value, &words),
                origin: origin(field.key),
                built_in_text: spreadsheet::show(field.input, &built_in, &words),
                built_in,
                field: view,
            }
        };
        Ok(CardDetails {
            name: card.shown(self.app.lang()),
            values: spreadsheet::fields(game, kind).map(value).collect(),
            blocks: BlockView::all(game, kind, &words),
            rules: card.rules.clone(),
            sentences: card.rules.iter().map(|rule| sentence(rule, &words)).collect(),
            built_in_rules: built_in.map(|card| card.rules.clone()).unwrap_or_default(),
            rules_origin: origin("rules"),
            origin: match layers.pack_with(reference, |_| true) {
                _ if built_in.is_some() => ValueOrigin::BuiltIn,
                Some(pack) => ValueOrigin::Pack(pack.to_owned()),
                None => ValueOrigin::Player,
            },
            edited: layers.edit(reference).is_some(),
            waiting: self.waiting_parts(&layers, catalog.waiting(reference), reference),
        })
    }

    fn waiting_parts(&self, layers: &Layers, parts: &[Waiting], card: CardRef) -> Vec<WaitingPart> {
        if parts.is_empty() {
            return Vec::new();
        }
        let names = layers.with_every_pack();
        let words = Words::of_catalog(self.app.lang(), &names);
        let view = |Waiting { field, value, missing }: &Waiting| {
            let has_it = |pack: &&StoredPack| pack.cards.iter().any(|own| own.card == *missing);
            let reason = match layers.packs.iter().filter(|pack| !pack.enabled).find(has_it) {
                Some(pack) => phrase!("cards-waits-off", card = *missing, pack = &*pack.name),
                None => phrase!("cards-waits-gone", card = *missing),
            };
            let now = shown(layers.game, card.kind, field, value, &words);
            let label = Arg::Word("field", field.as_str());
            WaitingPart {
                text: match *field == "rules" {
                    true => now,
                    false => words.say(&phrase!("cards-given", field = label, now = now)),
                },
                reason: words.say(&reason),
                own: layers.edit(card).is_some_and(|edit| value_of(edit, field).is_some()),
            }
        };
        parts.iter().map(view).collect()
    }

    pub(super) fn describe_rule(&self, game: GameId, rule: CardRule) -> Result<String> {
        if !rule.is_finished() {
            return Err(phrase!("cards-rule-unfinished").into());
        }
        Ok(sentence(&rule, &Words::of_catalog(self.app.lang(), &*self.app.catalog(game, &[])?)))
    }
}

fn sentence(rule: &CardRule, words: &Words) -> String {
    capitalised(&words.say(&rule.describe())) + "."
}

/// Any value of a card, in words.
pub(super) fn shown(game: GameId, kind: Kind, key: &str, value: &Value, words: &Words) -> String {
    if key == "rules" {
        let rules = Vec::<CardRule>::deserialize(value).unwrap_or_default();
        return rules.iter().map(|rule| sentence(rule, words)).collect::<Vec<_>>().join(" ");
    }
    let field = game.fields(kind).iter().find(|field| field.key == key);
    spreadsheet::show(field.map_or(Input::Text, |field| field.input), value, words)
}
