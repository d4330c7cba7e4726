use crate::Id;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{borrow::Cow, fmt};
use ts_rs::TS;

/// A card that a fighter took. A file holds its id alone, or a table where there is more to say:
/// `"rum"`, `{"item": "scroll", "spell": "wall"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, TS)]
#[ts(type = "string | { item: string, spell?: string, on?: string, value?: number }")]
pub struct Pick {
    pub item: Id,
    /// The spell that the item holds.
    pub spell: Option<Id>,
    /// The item, or the characteristic, that it goes on.
    pub on: Option<Id>,
    /// A skill's or flaw's X, or the price of a pack of ammunition.
    pub value: Option<i16>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Table {
    #[serde(alias = "skill", alias = "flaw", alias = "upgrade", alias = "ammunition")]
    item: Id,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spell: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    on: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    value: Option<i16>,
}

impl From<Id> for Pick {
    fn from(item: Id) -> Self {
        Self { item, spell: None, on: None, value: None }
    }
}

impl Serialize for Pick {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { item, spell, on, value } = *self;
        if *self == Self::from(item) {
            item.serialize(serializer)
        } else {
            Table { item, spell, on, value }.serialize(serializer)
        }
    }
}

// By hand, since an untagged enum would hide unknown keys and the place of a fault.
impl<'de> Deserialize<'de> for Pick {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Pick;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a string")
            }
            fn visit_str<E: de::Error>(self, name: &str) -> Result<Pick, E> {
                Id::read(name).map(Pick::from)
            }
            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Pick, A::Error> {
                let table = Table::deserialize(de::value::MapAccessDeserializer::new(map))?;
                let Table { item, spell, on, value } = table;
                Ok(Pick { item, spell, on, value })
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

impl JsonSchema for Pick {
    fn schema_name() -> Cow<'static, str> {
        "Pick".into()
    }
    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [{"type": "string"}, Table::json_schema(generator)]})
    }
}
