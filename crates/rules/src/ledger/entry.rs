//! A campaign as it is stored and carried: its terms and its entries.

use super::{
    Action, Part, Terms,
    apart::{Pair, game_key, note_clashes},
};
use crate::{CardEntry, CardRef, Fault, GameId, Id, is_default, phrase};
use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Written with serde, it is the campaign file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Campaign {
    /// The same on every computer, whatever the campaign is called there.
    pub campaign: Id,
    pub name: String,
    pub game: GameId,
    /// As they were at the start.
    pub terms: Terms,
    /// Players' own card data that came with it from another computer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cards: Vec<CardEntry>,
    pub entries: Vec<Entry>,
    /// Pairs of entries that were made on two computers, and that cannot simply both count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub apart: BTreeSet<Pair>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub renamed: Option<Renaming>,
}

/// The name that a player last gave the campaign. Of two copies' renamings, the greater stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Renaming {
    /// How many times it had been renamed by then.
    pub count: u32,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Entry {
    pub id: Id,
    /// One more than the highest that its author had seen. With the id, it orders the ledger.
    pub clock: u32,
    /// When it was entered, for people to read.
    pub at: String,
    pub entered: Action,
    #[serde(default, skip_serializing_if = "is_default")]
    pub followed: Vec<Part>,
    /// Earlier entries that no longer count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withdraws: Vec<Id>,
    /// Earlier entries that now read differently.
    #[serde(default, skip_serializing_if = "is_default")]
    pub revises: Vec<Revision>,
    /// The game of this computer's Table that it records. Files leave it out.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(skip)]
    pub table: Option<String>,
}

/// An earlier entry, worked out again by a correction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Revision {
    pub entry: Id,
    /// The correction that had last revised it, so that two made apart do not hide each other.
    #[serde(default, skip_serializing_if = "is_default")]
    pub after: Option<Id>,
    pub entered: Action,
    pub followed: Vec<Part>,
}

/// What another copy brought.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Merged {
    pub added: Vec<Id>,
    pub skipped: usize,
    /// New reports that look like one that the other copy did not have.
    pub twins: Vec<Id>,
    /// Cards of which it replaced a value.
    pub changed_cards: Vec<CardRef>,
}

impl Campaign {
    /// One with no entry yet.
    pub fn new(campaign: Id, name: String, game: GameId, terms: Terms) -> Self {
        let (cards, entries, apart, renamed) = Default::default();
        Self { campaign, name, game, terms, cards, entries, apart, renamed }
    }

    /// Refuses a file that Muster cannot have written. What its entries say is for the replay.
    pub fn check(&self) -> Result<(), Fault> {
        self.terms.check(self.game)?;
        let renamed = self.renamed.iter().map(|renamed| &renamed.name);
        if self.campaign.is_empty() || renamed.chain([&self.name]).any(|n| n.trim().is_empty()) {
            return Err(phrase!("campaign-needs-name").into());
        }
        let mut seen = FxHashSet::default();
        for entry in &self.entries {
            // A copy holds every entry that its entries' authors had seen.
            let possible = (1..=self.entries.len()).contains(&(entry.clock as usize));
            if !possible || entry.id.is_empty() || !seen.insert(entry.id) {
                return Err(phrase!("campaign-entry-damaged", entry = entry.id).into());
            }
        }
        match self.apart.iter().flat_map(|&(a, b)| [a, b]).find(|id| !seen.contains(id)) {
            Some(entry) => Err(phrase!("campaign-entry-damaged", entry = entry).into()),
            None => Ok(()),
        }
    }

    /// Adds the entries of another copy that this one lacks.
    pub fn merge(&mut self, other: Self) -> Result<Merged, Fault> {
        if (self.campaign, self.game, &self.terms) != (other.campaign, other.game, &other.terms) {
            return Err(phrase!("campaign-not-a-copy", name = self.name.as_str()).into());
        }
        let mut only_here: FxHashMap<_, _> = self.entries.iter().map(|e| (e.id, e)).collect();
        let (mut merged, mut added) = (Merged::default(), Vec::new());
        for entry in other.entries {
            match only_here.remove(&entry.id) {
                Some(own) if own.reads_as(&entry) => merged.skipped += 1,
                Some(_) => return Err(phrase!("campaign-entry-differs", entry = entry.id).into()),
                None => added.push(entry),
            }
        }
        let behind = added.is_empty() && !only_here.is_empty();
        let ours: Vec<_> = self.entries.iter().filter(|e| only_here.contains_key(&e.id)).collect();
        let games: FxHashSet<_> = ours.iter().filter_map(|e| game_key(&e.entered)).collect();
        let is_twin = |entry: &&Entry| game_key(&entry.entered).is_some_and(|g| games.contains(&g));
        merged.twins = added.iter().filter(is_twin).map(|entry| entry.id).collect();
        self.apart.extend(other.apart);
        note_clashes(&ours, &added.iter().collect::<Vec<_>>(), &mut self.apart);
        self.renamed = self.renamed.take().max(other.renamed);
        merged.added = added.iter().map(|entry| entry.id).collect();
        self.entries.extend(added);
        for mut card in other.cards {
            let Some(own) = self.cards.iter_mut().find(|own| own.card == card.card) else {
                self.cards.push(card);
                continue;
            };
            let known = own.fields();
            if behind {
                // An older file may fill a blank, but does not take a newer value back.
                card.retain(|field, _| known.iter().all(|(own, _)| own != field));
            }
            let replaces = |(field, new): &(String, _)| {
                known.iter().any(|(own, old)| own == field && old != new)
            };
            if card.fields().iter().any(replaces) {
                merged.changed_cards.push(card.card);
            }
            own.merge(&card);
        }
        Ok(merged)
    }
}

impl Entry {
    fn reads_as(&self, other: &Self) -> bool {
        let Self { id, clock, at, entered, followed, withdraws, revises, table: _ } = self;
        (id, clock, at, entered) == (&other.id, &other.clock, &other.at, &other.entered)
            && (followed, withdraws, revises) == (&other.followed, &other.withdraws, &other.revises)
    }
}
