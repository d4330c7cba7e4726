//! A player's word on one card, as rosters, packs and the database hold it.

use crate::{Card, CardRef, Id, Kind};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::borrow::Cow;
use ts_rs::TS;

/// Fills in, overrides or adds a card: `{"profile": "Augure", "stats": {"mind": 5}}`.
/// A `null` makes a value unknown again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(try_from = "Map<String, Value>", into = "Map<String, Value>")]
#[ts(type = "Record<string, unknown>")]
pub struct CardEntry {
    /// Its id may be a name, until a catalogue has resolved it.
    pub card: CardRef,
    pub values: Map<String, Value>,
}

/// Keys whose own keys are set one by one.
const TABLES: [&str; 2] = ["stats", "texts"];

impl CardEntry {
    pub fn new(card: CardRef) -> Self {
        Self { card, values: Map::new() }
    }

    /// The entry that adds all of `card`.
    pub fn whole(card: &Card) -> Self {
        let mut values = card.to_map();
        values.retain(|key, _| key != "kind" && key != "id");
        Self { card: card.reference(), values }
    }

    /// Sets one value by its [`crate::Field`] key.
    pub fn set(&mut self, field: &str, value: Value) {
        let Some((table, key)) = field.split_once('.') else {
            self.values.insert(field.to_owned(), value);
            return;
        };
        let table = self.values.entry(table).or_insert(Value::Null);
        if !table.is_object() {
            *table = Map::new().into();
        }
        table[key] = value;
    }

    /// Every value, by its [`crate::Field`] key.
    pub fn fields(&self) -> Vec<(String, &Value)> {
        let mut fields = Vec::new();
        for (key, value) in &self.values {
            match value.as_object().filter(|_| TABLES.contains(&key.as_str())) {
                Some(table) => fields.extend(table.iter().map(|(k, v)| (format!("{key}.{k}"), v))),
                None => fields.push((key.clone(), value)),
            }
        }
        fields
    }

    /// Lays `later` over this entry.
    pub fn merge(&mut self, later: &Self) {
        for (field, value) in later.fields() {
            self.set(&field, value.clone());
        }
    }

    /// Keeps the fields that `keep` accepts.
    pub fn retain(&mut self, mut keep: impl FnMut(&str, &Value) -> bool) {
        let mut kept = Self::new(self.card);
        for (field, value) in self.fields() {
            if keep(&field, value) {
                kept.set(&field, value.clone());
            }
        }
        *self = kept;
    }
}

impl Card {
    pub fn to_map(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(map)) => map,
            _ => unreachable!("a card is a struct with string keys"),
        }
    }
}

impl TryFrom<Map<String, Value>> for CardEntry {
    type Error = &'static str;

    fn try_from(mut values: Map<String, Value>) -> Result<Self, Self::Error> {
        let kind = Kind::IN_CATALOG.into_iter().find(|kind| values.contains_key(kind.key()));
        let kind = kind.ok_or("missing field `profile`")?;
        match values.shift_remove(kind.key()) {
            Some(Value::String(name)) => {
                let id = Id::read::<serde::de::value::Error>(&name).map_err(|_| "unknown id")?;
                Ok(Self { card: kind.of(id), values })
            }
            _ => Err("invalid type: expected a string"),
        }
    }
}

impl From<CardEntry> for Map<String, Value> {
    fn from(CardEntry { card, values }: CardEntry) -> Self {
        let name = (card.kind.key().to_owned(), card.id.as_str().into());
        std::iter::once(name).chain(values).collect()
    }
}

impl JsonSchema for CardEntry {
    fn schema_name() -> Cow<'static, str> {
        "CardEntry".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let card = Card::json_schema(generator);
        let keys = card.get("properties").and_then(Value::as_object);
        let mut keys = keys.cloned().unwrap_or_default();
        keys.retain(|key, _| key != "kind" && key != "id");
        for kind in Kind::IN_CATALOG {
            keys.entry(kind.key()).or_insert(String::json_schema(generator).into());
        }
        let named = Kind::IN_CATALOG.map(|kind| serde_json::json!({"required": [kind.key()]}));
        json_schema!({"type": "object", "properties": keys, "anyOf": named})
    }
}
