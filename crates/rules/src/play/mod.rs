//! A game in progress at the table. The boxes to tick are the tracks of the fighters' cards; what a
//! game adds to them stands behind [`Play`].

mod activation;
mod actor;
mod band;
mod battle;
mod command;
mod condition;
pub(crate) mod manoeuvre;
mod objectives;
mod report;
mod side;
pub(crate) mod spells;
mod tap;
mod turn;

pub use actor::Actor;
pub use band::Band;
pub use battle::{Action, Battle, Command, Deed, Ending, TestResult};
pub use command::Commanded;
pub use condition::{Condition, Culprit, Exit, Fate, Place, Test};
pub use manoeuvre::Manoeuvre;
pub use side::{Gauge, Side};
pub use tap::Tap;
pub use turn::Opening;

use crate::ledger::FighterReport;
use crate::{Evaluated, Id, Markers, Phrase, TrackKind, odds::Roll};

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

    /// The states that end by themselves.
    fn lapses(&self) -> &'static [(&'static str, Lapse)] {
        &[]
    }

    /// What it may ask the players, besides a morale test.
    fn prompts(&self) -> &'static [Prompt] {
        &[]
    }

    /// Whether the sides take turns, a fighter at a time, from the one with the initiative.
    fn alternates(&self) -> bool {
        false
    }

    /// What a fighter adds to his side's initiative; `None` while it is unknown.
    fn initiative(&self, _fighter: Actor) -> Option<u32> {
        None
    }

    /// An Ost's activation markers under this Warlord, with the fighters of whom `stands` holds.
    fn markers(
        &self,
        _list: Evaluated,
        _warlord: usize,
        _stands: &dyn Fn(usize) -> bool,
    ) -> Option<Markers> {
        None
    }

    /// Those who may follow an Ost's fallen Warlord.
    fn heirs(&self, _list: Evaluated, _stands: &dyn Fn(usize) -> bool) -> Vec<usize> {
        Vec::new()
    }

    /// What the players should know before the first activation.
    fn opening_notes(&self, _sides: &[Side]) -> Vec<Phrase> {
        Vec::new()
    }

    /// The states that a fighter may start in, if he has a card for the entry of that name.
    fn opening_states(&self) -> &'static [&'static str] {
        &[]
    }

    /// All that he could do as things stand, whatever it costs.
    fn manoeuvres(&self, _actor: Actor) -> Vec<Manoeuvre> {
        Vec::new()
    }

    /// What the game so far changes in a roll, by the keys of its [`crate::odds::Control`]s.
    fn circumstances(&self, _roll: Roll, _actor: Actor, _target: Actor) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The AP that a column of the odds would cost its target.
    fn defence_cost(&self, _roll: Roll, _column: &str, _target: Actor) -> u32 {
        0
    }

    /// As [`Self::notices`], for what depends on the other sides.
    fn remarks(&self, _actor: Actor) -> Vec<Phrase> {
        Vec::new()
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

/// The HP that he has lost for the rest of the game.
pub(crate) const UNHEALABLE: State = State { key: "unhealable", most: 99 };

/// When a state ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Lapse {
    /// As his next activation opens.
    AtActivation,
    /// With the first activation that he begins in it.
    AfterActivation,
    /// At the next thing that he does.
    AtManoeuvre,
    WithRound,
}

/// A question to the players, worded by the message `<game>-prompt-<key>`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prompt {
    pub key: &'static str,
    /// Each is worded by `<game>-answer-<key>-<answer>`, or stands for itself.
    pub answers: &'static [&'static str],
    /// Where a D10 picks the answer: the highest face that gives each.
    pub faces: &'static [u32],
    /// Only the players can see when it arises.
    pub raised: bool,
    /// His AP wait for its answer.
    pub delays: bool,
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
    /// His activation opens, before any test.
    Activated(usize),
    /// His tests are over, and his AP are back.
    Readied(usize),
    /// He passed a morale test that had this among its causes.
    Overcame(usize, Id),
    /// The players answered a prompt, with the answer at that position, or dismissed it.
    Answered {
        fighter: usize,
        prompt: &'static str,
        answer: Option<usize>,
    },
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
    /// He gave up a mastery die for good.
    Forwent(usize),
}
