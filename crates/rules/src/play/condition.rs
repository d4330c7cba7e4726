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

/// A fighter of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BattlePlace")]
pub struct Place {
    pub side: usize,
    pub fighter: usize,
}

/// What the Table keeps in mind of a fighter. Notes are stored among his states, and never shown
/// as such; most are told apart by a subject, such as a spell's id.
#[derive(Clone, Copy)]
pub(crate) enum Note {
    /// His activation is the one under way.
    Active,
    /// The rank of his last activation among all.
    Order,
    /// His side opens the game.
    Starts,
    /// An activation of his has opened this round.
    Opened,
    /// He was unmarked in the middle of his activation, and nobody has acted since.
    Paused,
    /// His AP wait for a test.
    Waiting,
    /// He failed this round's test before he was activated.
    Tested,
    /// The HP that this activation's opening took.
    Toll,
    /// A state that ends with this activation.
    Lapsing,
    /// How often he has done something since his activation opened.
    Done,
    Asked,
    /// How often he has cast a spell, and the rounds until that count starts again.
    Cast,
    Rest,
    /// A spell of his that lasts.
    Running,
    /// The game's scenario, and how often his side has met an objective in a round.
    Scenario,
    Scored,
    /// The round in which his Ost played a Formation, or gave an Order.
    Formation,
    Given,
    /// The PIONs that it has used, and the markers spent by hand this round.
    Pions,
    Spent,
    /// His place in the Warlord's succession.
    Heir,
    /// He had left the field when this round began.
    Gone,
}

impl Note {
    fn key(self, subject: &str) -> String {
        let name = match self {
            Self::Active => "active",
            Self::Order => "order",
            Self::Starts => "starts",
            Self::Opened => "opened",
            Self::Paused => "paused",
            Self::Waiting => "waiting",
            Self::Tested => "tested",
            Self::Toll => "toll",
            Self::Lapsing => "lapsing",
            Self::Done => "done",
            Self::Asked => "asked",
            Self::Cast => "cast",
            Self::Rest => "rest",
            Self::Running => "running",
            Self::Scenario => "scenario",
            Self::Scored => "scored",
            Self::Formation => "formation",
            Self::Given => "given",
            Self::Pions => "pions",
            Self::Spent => "spent",
            Self::Heir => "heir",
            Self::Gone => "gone",
        };
        format!("~{name}:{subject}")
    }
}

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

    pub(crate) fn is(&self, state: &str) -> bool {
        self.state(state) > 0
    }

    pub(crate) fn noted(&self, note: Note, subject: &str) -> u32 {
        self.state(&note.key(subject))
    }

    pub(crate) fn note(&mut self, note: Note, subject: &str, value: u32) {
        self.set_state(&note.key(subject), value);
    }

    pub(crate) fn note_more(&mut self, note: Note, subject: &str, more: u32) {
        self.note(note, subject, self.noted(note, subject).saturating_add(more));
    }

    /// Each subject of a note, with its value.
    pub(crate) fn notes(&self, note: Note) -> Vec<(String, u32)> {
        let start = note.key("");
        let own = |(key, &value): (&String, &u32)| Some((key.strip_prefix(&start)?.into(), value));
        self.states.iter().filter_map(own).collect()
    }

    pub(crate) fn forget(&mut self, note: Note) {
        let start = note.key("");
        self.states.retain(|key, _| !key.starts_with(&start));
    }

    /// Whether his activation is the one under way.
    pub fn is_active(&self) -> bool {
        self.noted(Note::Active, "") > 0
    }

    /// Whether he has failed his test, and takes the next only at his next activation.
    pub fn awaits_retest(&self) -> bool {
        let is_settled = self.noted(Note::Tested, "") > 0 || self.acted && !self.is_waiting();
        is_settled && !self.tests.is_empty() && self.tests.iter().all(|test| test.cause == "again")
    }

    /// Whether his AP wait for a test.
    pub fn is_waiting(&self) -> bool {
        self.noted(Note::Waiting, "") > 0
    }

    pub fn is_asked(&self, prompt: &str) -> bool {
        self.noted(Note::Asked, prompt) > 0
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
