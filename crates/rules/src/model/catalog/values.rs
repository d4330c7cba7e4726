//! The small value types of a card.

use crate::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use smallvec::SmallVec;
use std::{collections::BTreeMap, fmt};
use ts_rs::TS;

/// Named figures, in order. An unknown one is absent.
#[derive(Debug, Default, JsonSchema, TS)]
#[schemars(with = "BTreeMap<String, i32>")]
#[ts(as = "BTreeMap<String, i32>")]
pub struct Stats(SmallVec<[(Id, i32); 4]>);

impl Stats {
    pub fn get(&self, key: &str) -> Option<i32> {
        self.iter().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    /// As [`Self::get`], without comparing texts.
    pub fn of(&self, key: Id) -> Option<i32> {
        self.iter().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(Id) -> bool) {
        self.0.retain(|(key, _)| keep(*key));
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut i32> {
        self.0.iter_mut().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    pub fn set(&mut self, key: Id, value: i32) {
        match self.0.iter_mut().find(|(own, _)| *own == key) {
            Some(entry) => entry.1 = value,
            None => self.0.push((key, value)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, i32)> + '_ {
        self.0.iter().copied()
    }
}

// The derived one copies entry by entry, and every evaluation clones each fighter's.
impl Clone for Stats {
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl PartialEq for Stats {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|entry| other.0.contains(entry))
    }
}

impl FromIterator<(Id, i32)> for Stats {
    fn from_iter<T: IntoIterator<Item = (Id, i32)>>(entries: T) -> Self {
        let mut stats = Self::default();
        entries.into_iter().for_each(|(key, value)| stats.set(key, value));
        stats
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Stats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Stats;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a map")
            }
            fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Stats, A::Error> {
                let mut stats = Stats::default();
                while let Some((key, value)) = map.next_entry()? {
                    stats.set(key, value);
                    if stats.0.len() > 64 {
                        return Err(de::Error::invalid_length(65, &"at most 64 values"));
                    }
                }
                Ok(stats)
            }
        }
        deserializer.deserialize_map(Visitor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase", expecting = "a number, `unique`, `personage` or `any`")]
pub enum Limit {
    Unique,
    Personage,
    Any,
    #[serde(untagged)]
    Copies(u16),
}

impl Limit {
    /// The most copies allowed; `None` for any number.
    pub fn most(self) -> Option<i32> {
        match self {
            Self::Unique | Self::Personage => Some(1),
            Self::Any => None,
            Self::Copies(copies) => Some(copies.into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(expecting = "a number or `1 or 2`")]
pub enum Hands {
    #[serde(rename = "1 or 2")]
    OneOrTwo,
    #[serde(untagged)]
    Count(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Ordnance {
    /// Needs a gunner.
    Piece,
    Living,
}
