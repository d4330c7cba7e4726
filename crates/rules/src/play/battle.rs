//! The state of a game, and the one kind of change to it.

use super::{Actor, Band, Condition, Culprit, Event, Exit, Gauge, Place, Side, condition::Note};
use crate::{Fault, Id, TrackKind, phrase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const MOST_BOXES: u32 = 999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    pub round: u32,
    /// By side, then in the roster's order.
    pub statuses: Vec<Vec<Condition>>,
    pub ending: Option<Ending>,
    /// Its report is in the campaign's ledger.
    #[serde(default)]
    pub reported: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "BattleEnding")]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BattleAction")]
pub enum Action {
    NextRound,
    End(Ending),
    Fighter {
        side: usize,
        fighter: usize,
        deed: Deed,
    },
    /// Names the side that acts first.
    Starts(usize),
    /// Another scenario wipes the score.
    Scenario(Option<crate::Id>),
    /// A side has met an objective so many times more, or fewer.
    Score {
        side: usize,
        objective: String,
        by: i32,
    },
    Command {
        side: usize,
        command: Command,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// `true` activates him, and gives back what an activation does.
    Act(bool),
    /// Sets the boxes left on a gauge.
    Leave {
        gauge: String,
        left: u32,
    },
    /// Gives the boxes of a gauge that the catalogue does not know.
    Size {
        gauge: String,
        boxes: u32,
    },
    State {
        state: String,
        value: u32,
    },
    /// One of the game's [`super::Morale::causes`].
    MustTest(String),
    Test(TestResult),
    /// Takes him off the field, or answers how he left it.
    Exit(Exit),
    Return,
    /// Pays for one of his [`super::Manoeuvre`]s, by its key.
    Perform {
        manoeuvre: String,
        target: Option<Place>,
    },
    /// Pays for one whose roll failed, and which so leaves no state.
    Miss(String),
    /// Raises one of the game's [`super::Prompt`]s.
    Ask(String),
    /// With no answer, the players keep it to themselves.
    Answer {
        prompt: String,
        answer: Option<String>,
    },
    /// Loses a mastery die for the rest of the game, by its gauge.
    Forgo(String),
    /// Ends a spell of his, by the key that [`super::Actor::running`] gives.
    Dispel(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TestResult {
    Passed,
    Failed,
    /// The rule turns out not to apply: he was too far away, say.
    Waived,
}

/// What an Ost's player does. Each says how things are to stand, so that a second tap changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "OstCommand")]
#[non_exhaustive]
pub enum Command {
    /// This round's.
    Formation(Option<Id>),
    /// By its place among the Ost's Orders.
    Order { number: usize, given: bool },
    /// How many have been used in the game.
    Pions(u32),
    /// The markers spent this round on something else than a model's activation.
    Spent(u32),
    /// Follows the fallen Warlord.
    Heir(usize),
}

fn not_here() -> Fault {
    phrase!("table-not-here").into()
}

impl Battle {
    pub fn new(sides: &[Side]) -> Result<Self, Fault> {
        let [first, _, ..] = sides else { return Err(phrase!("table-two-warbands").into()) };
        for roster in sides.iter().map(|side| side.list.roster) {
            if roster.game != first.list.roster.game {
                return Err(phrase!("table-one-game", name = roster.name.as_str()).into());
            }
            if roster.fighters.is_empty() {
                return Err(phrase!("table-empty-warband", name = roster.name.as_str()).into());
            }
        }
        let statuses = sides.iter().map(|side| vec![Condition::default(); side.faces.len()]);
        Ok(Self { round: 1, statuses: statuses.collect(), ending: None, reported: false })
    }

    /// `sides` are those that the battle began with.
    pub fn after(&self, sides: &[Side], action: &Action) -> Result<Self, Fault> {
        if self.ending.is_some() {
            return Err(phrase!("table-ended").into());
        }
        let mut next = self.clone();
        match *action {
            Action::NextRound => {
                next.close_activation(sides);
                next.round = next.round.saturating_add(1);
                for (side, statuses) in sides.iter().zip(&mut next.statuses) {
                    Band { side, statuses }.end_round();
                }
                next.muster_osts(sides);
            }
            Action::Command { side, ref command } => next.command(sides, side, command)?,
            Action::Starts(first) => {
                self.check(Culprit { side: first, fighter: Some(0) })?;
                for (side, statuses) in next.statuses.iter_mut().enumerate() {
                    statuses.iter_mut().take(1).for_each(|status| {
                        status.note(Note::Starts, "", (side == first).into());
                    });
                }
            }
            Action::Scenario(scenario) => next.set_scenario(sides, scenario)?,
            Action::Score { side, ref objective, by } => next.score(sides, side, objective, by)?,
            Action::End(ending) => {
                ending
                    .winner
                    .map(|side| self.check(Culprit { side, fighter: None }))
                    .transpose()?;
                next.ending = Some(ending);
            }
            Action::Fighter { side, fighter, ref deed } => {
                self.check(Culprit { side, fighter: Some(fighter) })?;
                if let Deed::Exit(Exit { by: Some(by), .. }) = *deed {
                    self.check(by)?;
                    if by.side == side {
                        return Err(phrase!("table-by-an-enemy").into());
                    }
                }
                let place = Place { side, fighter };
                let actor = self.actor(sides, place)?;
                let mut band = next.band(sides, side);
                if let Deed::Perform { ref manoeuvre, target } = *deed {
                    let target = target.map(|target| self.actor(sides, target)).transpose()?;
                    band.manoeuvre(actor, &actor.manoeuvre(manoeuvre)?, target);
                } else if let Deed::Miss(manoeuvre) = deed {
                    band.manoeuvre(actor, &actor.manoeuvre(manoeuvre)?.missed(), None);
                } else {
                    band.perform(fighter, deed)?;
                }
                if next.statuses[side][fighter].acted && !actor.status().acted {
                    next.open_activation(sides, place);
                }
            }
        }
        Ok(next)
    }

    pub fn actor<'a>(&'a self, sides: &'a [Side], place: Place) -> Result<Actor<'a>, Fault> {
        self.check(Culprit { side: place.side, fighter: Some(place.fighter) })?;
        sides.get(place.side).ok_or_else(not_here)?;
        Ok(Actor { sides, statuses: &self.statuses, place })
    }

    fn band<'a>(&'a mut self, sides: &'a [Side], side: usize) -> Band<'a> {
        Band { side: &sides[side], statuses: &mut self.statuses[side] }
    }

    fn open_activation(&mut self, sides: &[Side], place: Place) {
        self.close_activation(sides);
        let last = self.statuses.iter().flatten().map(|own| own.noted(Note::Order, "")).max();
        if self.statuses[place.side][place.fighter].noted(Note::Opened, "") == 0 {
            super::spells::tick(&mut self.statuses, place);
        }
        self.band(sides, place.side).open(place.fighter, last.unwrap_or(0).saturating_add(1));
        self.statuses.iter_mut().flatten().for_each(|status| status.forget(Note::Paused));
    }

    fn close_activation(&mut self, sides: &[Side]) {
        for side in 0..sides.len().min(self.statuses.len()) {
            if let Some(fighter) = self.statuses[side].iter().position(Condition::is_active) {
                self.band(sides, side).close(fighter);
                super::spells::tick(&mut self.statuses, Place { side, fighter });
            }
        }
    }

    /// The one side that still has someone on the field.
    pub fn last_side(&self) -> Option<usize> {
        let stands = |side: &usize| self.statuses[*side].iter().any(Condition::stands);
        let mut standing = (0..self.statuses.len()).filter(stands);
        standing.next().filter(|_| standing.next().is_none())
    }

    fn check(&self, who: Culprit) -> Result<(), Fault> {
        let side = self.statuses.get(who.side).ok_or_else(not_here)?;
        who.fighter.is_none_or(|fighter| fighter < side.len()).then_some(()).ok_or_else(not_here)
    }
}

impl<'a> Band<'a> {
    fn gauge(&self, fighter: usize, key: &str) -> Result<&'a Gauge, Fault> {
        self.side.gauge(fighter, key).ok_or_else(not_here)
    }

    fn perform(&mut self, fighter: usize, deed: &Deed) -> Result<(), Fault> {
        match *deed {
            Deed::Act(acted) => {
                let status = &mut self.statuses[fighter];
                status.acted = acted;
                if !acted {
                    status.note(Note::Paused, "", status.is_active().into());
                    [Note::Active, Note::Order].into_iter().for_each(|note| status.forget(note));
                    self.ready(fighter);
                }
            }
            Deed::Leave { ref gauge, left } => {
                let gauge = self.gauge(fighter, gauge)?;
                let boxes = gauge.boxes(&self.statuses[fighter]);
                within(left, 0, boxes.ok_or_else(|| phrase!("table-boxes-unknown"))?)?;
                // Whoever counts his AP by hand has settled the test in his head.
                if gauge.kind == TrackKind::Actions {
                    self.ready(fighter);
                }
                self.leave(fighter, gauge, left);
            }
            Deed::Size { ref gauge, boxes } => {
                let gauge = self.gauge(fighter, gauge)?;
                let status = &mut self.statuses[fighter];
                within(boxes, 1, MOST_BOXES)?;
                status.sizes.insert(gauge.key.clone(), boxes);
                status.spend(&gauge.key, status.spent(&gauge.key).min(boxes - 1));
            }
            Deed::State { ref state, value } => {
                let state = self.game().states().iter().find(|known| known.key == state);
                let state = state.ok_or_else(not_here)?;
                within(value, 0, state.most)?;
                self.mark(fighter, state.key, value);
            }
            Deed::MustTest(ref cause) => {
                let morale = self.game().morale().filter(|it| it.causes.contains(&cause.as_str()));
                morale.ok_or_else(not_here)?;
                self.call(fighter, cause, None);
            }
            Deed::Test(result) => {
                let morale = self.game().morale();
                let morale = morale.filter(|_| !self.statuses[fighter].tests.is_empty());
                self.test(fighter, result, morale.ok_or_else(not_here)?.failures);
            }
            Deed::Ask(ref key) => {
                let mut prompts = self.game().prompts().iter();
                prompts.find(|prompt| prompt.raised && prompt.key == key).ok_or_else(not_here)?;
                self.ask(fighter, key);
            }
            Deed::Answer { ref prompt, ref answer } => {
                self.answer(fighter, prompt, answer.as_deref()).ok_or_else(not_here)?;
            }
            Deed::Forgo(ref key) => {
                let die =
                    Some(self.gauge(fighter, key)?).filter(|it| it.kind == TrackKind::Mastery);
                self.statuses[fighter].sizes.insert(die.ok_or_else(not_here)?.key.clone(), 0);
                self.statuses[fighter].spend(key, 0);
                self.react(Event::Forwent(fighter));
                self.go_on(fighter);
            }
            Deed::Dispel(ref key) => self.statuses[fighter].note(Note::Running, key, 0),
            Deed::Perform { .. } | Deed::Miss(_) => return Err(not_here()),
            Deed::Exit(exit) => self.exit(fighter, exit),
            Deed::Return => {
                let status = &mut self.statuses[fighter];
                (status.exit, status.failures) = (None, 0);
                let health = self.side.health(fighter);
                if let Some(health) = health.filter(|health| health.left(status) == Some(0)) {
                    status.spend(&health.key, status.spent(&health.key).saturating_sub(1));
                }
            }
        }
        Ok(())
    }

    fn answer(&mut self, fighter: usize, key: &str, answer: Option<&str>) -> Option<()> {
        let mut prompts = self.game().prompts().iter();
        let prompt = prompts.find(|own| own.key == key && self.statuses[fighter].is_asked(key))?;
        let answer = match answer {
            Some(answer) => Some(prompt.answers.iter().position(|own| *own == answer)?),
            None => None,
        };
        self.statuses[fighter].note(Note::Asked, key, 0);
        self.react(Event::Answered { fighter, prompt: prompt.key, answer });
        self.go_on(fighter);
        Some(())
    }
}

fn within(value: u32, min: u32, max: u32) -> Result<(), Fault> {
    let fault = || phrase!("out-of-range", value = value, min = min, max = max).into();
    (min..=max).contains(&value).then_some(()).ok_or_else(fault)
}
