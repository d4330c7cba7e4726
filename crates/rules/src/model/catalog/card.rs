//! One card, of any kind and game. A game uses the keys that its [`crate::Field`]s list.

use super::{CardRef, Kind};
use super::{CardRule, Hands, Limit, Ordnance, Stats};
use crate::{Alignment, Class, Id, Lang, Text, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A skill as a card prints it: `Brutalité 2`, `Spécialiste (tir)`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PrintedSkill {
    pub skill: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub about: Option<Text>,
}

/// Declares the card's keys once: each may be left out, and is not written when empty.
macro_rules! card {
    ($($(#[$doc:meta])* $key:ident: $type:ty,)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
        pub struct Card {
            pub kind: Kind,
            /// Never changes once given.
            pub id: Id,
            pub name: Text,
            $($(#[$doc])* #[serde(default, skip_serializing_if = "is_default")] pub $key: $type,)*
        }

        impl Card {
            /// Every key that an entry may set.
            pub const KEYS: &[&str] = &["name", $(stringify!($key)),*];
        }
    };
}

card! {
    /// Other spellings to accept.
    also: Vec<String>,
    /// The id that the Khârn-Âges fan builder's share codes use.
    ka1: Option<Id>,
    faction: Option<Id>,
    /// What sort of card it is within its kind: `melee`, `armour`, `colossus`.
    category: Option<Id>,
    /// Gathers the levels and versions of one model.
    family: Option<Id>,
    level: Option<i32>,
    class: Option<Class>,
    /// A faction's own, where the player has no choice.
    alignment: Option<Alignment>,
    cost: Option<i32>,
    /// Copies in a warband.
    limit: Option<Limit>,
    /// Copies on one fighter.
    limit_each: Option<Limit>,
    /// Profiles that share a character count together against a limit.
    characters: Vec<Id>,
    /// The hands that a fighter has, or that an item takes.
    hands: Option<Hands>,
    /// Whether the card has a melee weapon.
    melee: Option<bool>,
    /// Whether the card has a firearm.
    firearm: Option<bool>,
    /// The category of ammunition that a weapon shoots.
    shoots: Option<Id>,
    /// Ways of magic. An empty list on a profile: no mage.
    ways: Option<Vec<Id>>,
    brotherhood: Option<Vec<Id>>,
    /// Factions that may join a warband that he leads.
    recruits: Option<Vec<Id>>,
    ordnance: Option<Ordnance>,
    /// Peoples that he may come from; with several, the player picks.
    origins: Vec<Id>,
    groups: Vec<Id>,
    stats: Stats,
    /// Values that are not plain numbers: dice, a spell's target.
    texts: std::collections::BTreeMap<Id, Text>,
    /// Mastery dice, each with its fields.
    mastery: Vec<Vec<Id>>,
    skills: Vec<PrintedSkill>,
    /// Items that the cost includes.
    gear: Vec<Id>,
    rules: Vec<CardRule>,
    /// Keys that have a default, but whose value is not known for this card.
    unknown: Vec<Id>,
    reminder: Text,
    /// Where the figures come from.
    source: Text,
}

impl Card {
    pub fn reference(&self) -> CardRef {
        self.kind.of(self.id)
    }

    /// The name with its level, which tells apart the cards of one family: `Goulue II`.
    pub fn label(&self, lang: Lang) -> String {
        let name = self.name.get(lang);
        match self.level {
            Some(level @ 1..=3) => format!("{name} {}", "I".repeat(level as usize)),
            Some(level) => format!("{name} {level}"),
            None => name.to_owned(),
        }
    }

    /// Its [`Self::label`] as screens and paper show it.
    pub fn shown(&self, lang: Lang) -> String {
        crate::shown_name(&self.label(lang), 1, lang)
    }

    /// Its names in both languages, folded for search.
    pub fn search_words(&self) -> String {
        let names = Lang::ALL.map(|lang| self.label(lang)).join(" ");
        crate::fold(&format!("{names} {}", self.also.join(" ")))
    }

    pub fn is(&self, category: &str) -> bool {
        self.category.is_some_and(|own| own == category)
    }

    /// One of its `texts`.
    pub fn text(&self, key: &str) -> Option<&Text> {
        self.texts.iter().find(|(own, _)| **own == key).map(|(_, text)| text)
    }

    /// Whether it can be bought for nothing, which a card that only comes with another cannot.
    pub fn is_free(&self) -> bool {
        self.cost == Some(0) && self.limit != Some(Limit::Copies(0))
    }

    pub fn is_ordnance(&self) -> bool {
        self.ordnance.is_some()
    }

    /// Shows `visit` each card that this one names, with the key that names it.
    pub fn visit_references(&mut self, visit: &mut dyn FnMut(&'static str, Kind, &mut Id)) {
        let mut each = |key, kind, ids: &mut dyn Iterator<Item = &mut Id>| {
            ids.for_each(|id| visit(key, kind, id));
        };
        each("faction", Kind::Faction, &mut self.faction.iter_mut());
        each("ways", Kind::Way, &mut self.ways.iter_mut().flatten());
        each("brotherhood", Kind::Faction, &mut self.brotherhood.iter_mut().flatten());
        each("recruits", Kind::Faction, &mut self.recruits.iter_mut().flatten());
        each("origins", Kind::Faction, &mut self.origins.iter_mut());
        each("groups", Kind::Group, &mut self.groups.iter_mut());
        each("skills", Kind::Skill, &mut self.skills.iter_mut().map(|s| &mut s.skill));
        each("gear", Kind::Item, &mut self.gear.iter_mut());
        for rule in &mut self.rules {
            rule.visit_references(&mut |kind, id| visit("rules", kind, id));
        }
    }
}

impl crate::What {
    pub fn covers(&self, card: &Card) -> bool {
        let among = |wanted: &[Id], own: &[Id]| {
            wanted.is_empty() || own.iter().any(|id| wanted.contains(id))
        };
        card.kind == self.kind()
            && among(&self.cards, &[card.id])
            && !self.except.contains(&card.id)
            && among(&self.categories, card.category.as_slice())
            && among(&self.groups, &card.groups)
            && among(&self.ways, card.ways.as_deref().unwrap_or_default())
            && self.hands.is_none_or(|hands| card.hands == Some(hands))
            && self.free.is_none_or(|free| card.is_free() == free)
    }
}
