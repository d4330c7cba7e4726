//! The cards under `catalog/`, which `build.rs` has gathered. A game is parsed on first use.

use super::{Card, CardEntry, Catalog, Slot};
use crate::{GameId, Id, Roster, Text};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};
use ts_rs::TS;

const DOCUMENTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalog.rs"));

/// Cards that a format can turn on.
#[derive(Debug, Deserialize)]
pub struct BuiltInPack {
    pub name: Text,
    pub cards: Vec<CardEntry>,
}

/// A faction's colour and emblem, which take the place of its game's.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, TS)]
#[serde(deny_unknown_fields)]
pub struct FactionLook {
    /// Its accent on light paper, and on dark, as `#rrggbb`.
    pub light: String,
    pub dark: String,
    /// One filled outline within 50 of the origin, in SVG's absolute `M`, `L`, `C` and `Z`.
    pub emblem: String,
}

#[derive(Default, Deserialize)]
struct Document {
    version: Id,
    cards: Vec<Card>,
    packs: BTreeMap<Id, BuiltInPack>,
    example: Option<String>,
    #[serde(default)]
    looks: BTreeMap<Id, FactionLook>,
}

struct BuiltIn {
    catalog: Arc<Catalog>,
    packs: BTreeMap<Id, BuiltInPack>,
    example: Option<String>,
    looks: BTreeMap<Id, FactionLook>,
}

impl GameId {
    fn built_in(self) -> &'static BuiltIn {
        static LOADED: [OnceLock<BuiltIn>; DOCUMENTS.len() + 1] =
            [const { OnceLock::new() }; DOCUMENTS.len() + 1];
        let position = DOCUMENTS.iter().position(|(game, _)| *game == self.id());
        LOADED[position.unwrap_or(DOCUMENTS.len())].get_or_init(|| {
            let text =
                position.map(|at| DOCUMENTS[at].1).or(Self::guest().map(|guest| guest.cards));
            let text = text.expect("every game has a folder in catalog/");
            let document: Document = serde_json::from_str(text)
                .unwrap_or_else(|error| panic!("catalog/{}: {error}", self.id()));
            let index = document.cards.iter().map(Card::reference).zip(0..).collect();
            let catalog = Catalog {
                game: self,
                version: document.version,
                slots: document.cards.into_iter().map(Slot::new).collect(),
                index: Arc::new(index),
                overrides: Default::default(),
                waiting: Default::default(),
                categories: OnceLock::new(),
            };
            let Document { packs, example, looks, .. } = document;
            BuiltIn { catalog: Arc::new(catalog), packs, example, looks }
        })
    }

    /// The built-in cards, with no layer over them.
    pub fn catalog(self) -> &'static Arc<Catalog> {
        &self.built_in().catalog
    }

    pub fn packs(self) -> &'static BTreeMap<Id, BuiltInPack> {
        &self.built_in().packs
    }

    /// By faction. One that a player has added has none.
    pub fn faction_looks(self) -> &'static BTreeMap<Id, FactionLook> {
        &self.built_in().looks
    }

    /// A legal list to start from.
    pub fn example(self) -> Option<Roster> {
        let json = self.built_in().example.as_ref()?;
        let mut roster: Roster = serde_json::from_str(json)
            .unwrap_or_else(|error| panic!("catalog/{}/example.json: {error}", self.id()));
        roster.number_fighters();
        Some(roster)
    }
}
