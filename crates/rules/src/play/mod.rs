//! A game in progress at the table. The boxes to tick are the tracks of the fighters' cards; what a
//! game adds to them stands behind [`Play`].

mod battle;
mod condition;
mod report;
mod side;
mod tap;

pub use battle::{Action, Battle, Deed, Ending, TestResult};

pub use condition::{Condition, Culprit, Exit, Fate, Test};

pub use side::{Band, Gauge, Side};
pub use tap::Tap;

use crate::ledger::FighterReport;
use crate::{Evaluated, Phrase, TrackKind};

/// What a game keeps track of while it is played.
pub trait Play {
    /// Each is named by the message `<game>-state-<key>`, whose `hint` says what it does.
    fn states(&self) -> &'static [State] {
        &[]
    }

    /// `None` for a game with no morale tests.
    fn morale(&self) -> Option<Morale> {
        None
    }

    /// Whether a fighter can be called on to test his morale.
    fn tests_morale(&self, _list: Evaluated, _fighter: usize) -> bool {
        true
    }

    /// Whether a comrade is not the last one standing while he stands.
    fn is_company(&self, list: Evaluated, fighter: usize) -> bool {
        self.tests_morale(list, fighter)
    }

    /// Whether this cause calls on him for a test.
    fn tests_for(&self, list: Evaluated, fighter: usize, _cause: &str) -> bool {
        self.tests_morale(list, fighter)
    }

    /// The boxes of a track that a fighter has once he is activated, after so many failed morale
    /// tests in a row; `None` if it stays as it is.
    fn regained(&self, _kind: TrackKind, _boxes: u32, _failures: u32) -> Option<u32> {
        None
    }

    /// Does what the rules say follows from an event.
    fn react(&self, _event: Event, _band: &mut Band) {}

    /// Answers those of its report's questions that the table has kept count of.
    fn answer_from_table(&self, _status: &Condition, _line: &mut FighterReport) {}

    /// What the rules now say of a fighter, or of the whole warband.
    fn notices(
        &self,
        _side: &Side,
        _statuses: &[Condition],
        _fighter: Option<usize>,
    ) -> Vec<Phrase> {
        Vec::new()
    }
}

/// A marker beside a fighter: on or off if `most` is 1, else a count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub key: &'static str,
    pub most: u32,
}

impl State {
    pub(crate) const fn flag(key: &'static str) -> Self {
        Self { key, most: 1 }
    }

    pub(crate) const fn count(key: &'static str) -> Self {
        Self { key, most: 20 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Morale {
    /// So many failed tests in a row, and he leaves the field.
    pub failures: u32,
    /// Causes of a test that only the players can see. Like every cause, each is worded by the
    /// message `<game>-test-<cause>`.
    pub causes: &'static [&'static str],
}

/// Something that has just happened in a warband. Fighters are positions in its roster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Activated(usize),
    /// He lost health and still stands.
    Hurt {
        fighter: usize,
        left: u32,
    },
    Left(usize, Fate),
    Marked(usize, &'static str),
    Tested {
        fighter: usize,
        passed: bool,
    },
    RoundEnded,
}
