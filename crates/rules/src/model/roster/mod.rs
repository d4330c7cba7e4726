//! A list as its player wrote it. Written with serde, it is the roster file.

mod fighter;
mod format;
mod ost;
mod pick;
mod reserve;

pub use fighter::{Alignment, Class, Earned, Fighter, Gait, Load, Rank, Slot};
pub use format::{Format, FormatOption, HouseRule, OptionValue};
pub use ost::{Spearhead, Unit};
pub use pick::Pick;
pub use reserve::Reserve;

use crate::{CardEntry, CardRef, Catalog, GameId, Id, Kind, Lang, Verdict, is_default};
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Roster {
    pub game: GameId,
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub faction: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub alignment: Option<Alignment>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub budget: Option<i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub format: Format,
    /// Cards chosen for the whole list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub upgrades: Vec<Id>,
    /// The builder named the leader, and may name a better one until the player picks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub leader_proposed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
    /// An Ost's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pact: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pions: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub formations: Vec<Id>,
    /// With any, the list is an Ost. A file has these or `fighters`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spearheads: Vec<Spearhead>,
    #[serde(default)]
    pub fighters: Vec<Fighter>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reserve: Reserve,
    /// For a round's list, what it is held against. It stays in the player's library.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(skip)]
    #[ts(skip)]
    pub drawn_from: Option<Box<Entered>>,
    /// The player's own card data, so that the list means the same on any computer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cards: Vec<CardEntry>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub priced: Option<Box<Priced>>,
}

/// A list as it was entered for a tournament, with its reserve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entered {
    pub roster: Roster,
    /// The campaign and the warband, if the tournament is run here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seat: Option<(String, Id)>,
}

/// What the list came to when it was written, so that a later change shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Priced {
    /// The catalogue's version.
    pub catalog: Id,
    pub total: i32,
    pub verdict: Verdict,
    /// Each card's name and price; all of a card that a player added.
    pub cards: Vec<CardEntry>,
}

impl Roster {
    /// Well above the largest crew of any game.
    pub const MOST_FIGHTERS: usize = 1000;
    /// Cards in a reserve, and Orders on one leader.
    pub const MOST_RESERVED: usize = 200;
    pub const MOST_BUDGET: i32 = 1_000_000;
    /// In characters, as is [`Self::MOST_NOTES`].
    pub const MOST_NAME: usize = 500;
    pub const MOST_NOTES: usize = 50_000;

    pub fn new(game: GameId, faction: Option<Id>, budget: Option<i32>) -> Self {
        Self {
            game,
            name: String::new(),
            faction,
            alignment: None,
            budget,
            format: Format::default(),
            upgrades: Vec::new(),
            leader_proposed: false,
            notes: String::new(),
            pact: None,
            pions: 0,
            formations: Vec::new(),
            spearheads: Vec::new(),
            fighters: Vec::new(),
            reserve: Reserve::default(),
            drawn_from: None,
            cards: Vec::new(),
            priced: None,
        }
    }

    pub fn position(&self, fighter: Id) -> Option<usize> {
        self.fighters.iter().position(|own| own.id == fighter)
    }

    /// The id that the next recruit is given.
    pub fn next_fighter_id(&self) -> Id {
        let number = |fighter: &Fighter| fighter.id.strip_prefix('f')?.parse::<u32>().ok();
        let last = self.fighters.iter().filter_map(number).max().unwrap_or(0);
        Id::new(&format!("f{}", u64::from(last) + 1))
    }

    /// Gives an id to each fighter who has none.
    pub fn number_fighters(&mut self) {
        let taken: FxHashSet<_> = self.fighters.iter().map(|fighter| fighter.id).collect();
        let mut free = (1..).map(|n| Id::new(&format!("f{n}"))).filter(|id| !taken.contains(id));
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.id.is_empty()) {
            fighter.id = free.next().unwrap_or_default();
        }
    }

    /// Each fighter's name: his own, or his profile's, numbered from the second on.
    pub fn names(&self, catalog: &Catalog, lang: Lang) -> Vec<String> {
        let given: FxHashSet<_> = self.fighters.iter().map(|f| f.name.as_str()).collect();
        let mut seen = FxHashMap::<String, usize>::default();
        let name = |fighter: &Fighter| {
            if !fighter.name.is_empty() {
                return fighter.name.clone();
            }
            let base = match fighter.profile {
                Some(profile) => catalog.label(Kind::Profile.of(profile), lang),
                None => self.game.unnamed(fighter, lang).to_owned(),
            };
            let count = seen.entry(base.clone()).or_default();
            loop {
                *count += 1;
                let name = if *count == 1 { base.clone() } else { format!("{base} {count}") };
                if !given.contains(name.as_str()) {
                    return name;
                }
            }
        };
        self.fighters.iter().map(name).collect()
    }

    /// Every card that the list names, once each, in order.
    pub fn cards_used(&self) -> Vec<CardRef> {
        let factions = self.spearheads.iter().filter_map(|own| own.faction);
        let own = self.faction.into_iter().chain(factions).map(|id| Kind::Faction.of(id));
        let chosen = self.upgrades.iter().chain(&self.pact).chain(&self.formations);
        let own = own.chain(chosen.map(|&id| Kind::Upgrade.of(id)));
        let mut seen = FxHashSet::default();
        let all = own.chain(self.fighters.iter().flat_map(Fighter::cards_used));
        all.chain(self.reserve.cards_used()).filter(|card| seen.insert(*card)).collect()
    }

    /// The cards used, and those that they name in turn: printed gear, skills, ways.
    pub fn cards_needed(&self, catalog: &Catalog) -> Vec<CardRef> {
        let mut needed = self.cards_used();
        let mut seen: FxHashSet<_> = needed.iter().copied().collect();
        let mut next = 0;
        while let Some(&card) = needed.get(next) {
            next += 1;
            let Some(mut card) = catalog.card(card).cloned() else { continue };
            card.visit_references(&mut |_, kind, id| {
                if seen.insert(kind.of(*id)) {
                    needed.push(kind.of(*id));
                }
            });
        }
        needed
    }

    /// Whether a link to this id could also mean a fighter who bears it as his name.
    pub fn names_another(&self, id: Id) -> bool {
        self.fighters.iter().any(|fighter| fighter.id != id && id == fighter.name.as_str())
    }

    /// A reader refuses a link that fits two fighters, so a writer never leaves one.
    pub(crate) fn replace_ambiguous_ids(&mut self) {
        let links = self.fighters.iter().flat_map(Fighter::links).flatten();
        let ambiguous: FxHashSet<_> = links.filter(|&id| self.names_another(id)).collect();
        for old in ambiguous {
            let mut ids = (2..).map(|n| Id::new(&format!("{old}-{n}")));
            let free = ids.find(|&id| self.position(id).is_none() && !self.names_another(id));
            let new = free.unwrap_or(old);
            for fighter in &mut self.fighters {
                fighter.id = if fighter.id == old { new } else { fighter.id };
                let links = fighter.links_mut().into_iter().flatten();
                links.filter(|id| **id == old).for_each(|id| *id = new);
            }
        }
    }
}
