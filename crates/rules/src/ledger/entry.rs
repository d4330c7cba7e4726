//! A campaign as it is stored and carried: its terms and its entries.

use super::{Action, Part, Terms};
use crate::{CardEntry, Fault, GameId, Id, is_default, phrase};
use rustc_hash::FxHashSet;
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
}

/// Two entries' ids, the lesser first.
pub type Pair = (Id, Id);
