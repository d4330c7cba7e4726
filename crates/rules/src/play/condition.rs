//! How one fighter stands.

use crate::{Id, is_default};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Condition {
    #[serde(skip_serializing_if = "is_default")]
    pub acted: bool,
    /// Boxes ticked, by track.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: BTreeMap<String, u32>,
    /// Boxes that the players read off his card, or that earlier games have left him.
    #[serde(skip_serializing_if = "is_default")]
    pub sizes: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub states: BTreeMap<String, u32>,
    /// Why he must test his morale. One roll answers them all.
    #[serde(skip_serializing_if = "is_default")]
    pub tests: Vec<Test>,
    /// Morale tests failed in a row.
    #[serde(skip_serializing_if = "is_default")]
    pub failures: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub exit: Option<Exit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub cause: Id,
    /// The comrade whose fall calls for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub about: Option<usize>,
}

/// How he left the field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Exit {
    pub fate: Fate,
    pub by: Option<Culprit>,
    /// False until the players have said who did it, or that nobody did.
    pub answered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Out,
    Fled,
    Dead,
}

/// A warband, or one of its fighters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Culprit {
    pub side: usize,
    pub fighter: Option<usize>,
}

/// Starts the key of a state that is never shown: the boxes of a track that he had spent before his
/// activation refilled it.
const REFILLED: &str = "refilled:";

impl Condition {
    pub fn stands(&self) -> bool {
        self.exit.is_none()
    }

    pub fn state(&self, key: &str) -> u32 {
        self.states.get(key).copied().unwrap_or(0)
    }

    pub fn spent(&self, track: &str) -> u32 {
        self.spent.get(track).copied().unwrap_or(0)
    }

    pub(crate) fn set_state(&mut self, key: &str, value: u32) {
        set(&mut self.states, key, value);
    }

    /// Notes what he has spent of a track, should a failed test take its refill back.
    pub(super) fn note_refill(&mut self, track: &str) {
        self.set_state(&format!("{REFILLED}{track}"), self.spent(track));
    }

    pub(super) fn take_back_refills(&mut self) {
        let noted = self.states.iter();
        let noted =
            noted.filter_map(|(key, &spent)| Some((key.strip_prefix(REFILLED)?.to_owned(), spent)));
        self.spent.extend(noted);
    }

    pub(super) fn keep_refills(&mut self) {
        self.states.retain(|key, _| !key.starts_with(REFILLED));
    }

    pub(super) fn spend(&mut self, track: &str, boxes: u32) {
        set(&mut self.spent, track, boxes);
    }
}

fn set(counts: &mut BTreeMap<String, u32>, key: &str, value: u32) {
    match value {
        0 => counts.remove(key),
        _ => counts.insert(key.to_owned(), value),
    };
}
