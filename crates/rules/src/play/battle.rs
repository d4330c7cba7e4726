//! The state of a game, and the one kind of change to it.

use super::{Band, Condition, Culprit, Event, Exit, Fate, Gauge, Side};
use crate::{Fault, GameId, phrase};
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
    Fighter { side: usize, fighter: usize, deed: Deed },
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TestResult {
    Passed,
    Failed,
    /// The rule turns out not to apply: he was too far away, say.
    Waived,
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
                next.round = next.round.saturating_add(1);
                for (side, statuses) in sides.iter().zip(&mut next.statuses) {
                    Band { side, statuses }.react(Event::RoundEnded);
                    for status in statuses {
                        status.acted = false;
                        status.keep_refills();
                    }
                }
            }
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
                let statuses = &mut next.statuses[side];
                let side = sides.get(side).ok_or_else(not_here)?;
                Band { side, statuses }.perform(fighter, deed)?;
            }
        }
        Ok(next)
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
    fn game(&self) -> GameId {
        self.side.list.roster.game
    }

    fn react(&mut self, event: Event) {
        self.game().react(event, self);
    }

    fn gauge(&self, fighter: usize, key: &str) -> Result<&'a Gauge, Fault> {
        self.side.gauges[fighter].iter().find(|gauge| gauge.key == key).ok_or_else(not_here)
    }

    fn perform(&mut self, fighter: usize, deed: &Deed) -> Result<(), Fault> {
        match *deed {
            Deed::Act(acted) => {
                self.statuses[fighter].acted = acted;
                if acted {
                    self.regain(fighter, None);
                    self.react(Event::Activated(fighter));
                }
            }
            Deed::Leave { ref gauge, left } => {
                self.leave(fighter, self.gauge(fighter, gauge)?, left)?;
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
                let was = self.statuses[fighter].state(state.key);
                self.statuses[fighter].set_state(state.key, value);
                if value > was {
                    self.react(Event::Marked(fighter, state.key));
                }
            }
            Deed::MustTest(ref cause) => {
                let morale = self.game().morale().filter(|it| it.causes.contains(&cause.as_str()));
                morale.ok_or_else(not_here)?;
                self.call(fighter, cause, None);
            }
            Deed::Test(result) => self.test(fighter, result)?,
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

    fn leave(&mut self, fighter: usize, gauge: &Gauge, left: u32) -> Result<(), Fault> {
        let status = &mut self.statuses[fighter];
        let boxes = gauge.boxes(status).ok_or_else(|| phrase!("table-boxes-unknown"))?;
        within(left, 0, boxes)?;
        let lost = boxes - left > status.spent(&gauge.key);
        status.spend(&gauge.key, boxes - left);
        // With no test waiting, his activation is under way, and a later one does not open it.
        if status.tests.is_empty() {
            status.keep_refills();
        }
        if gauge.vital && lost && status.stands() {
            match left {
                0 => self.exit(fighter, Exit { fate: Fate::Out, by: None, answered: false }),
                _ => self.react(Event::Hurt { fighter, left }),
            }
        }
        Ok(())
    }

    fn exit(&mut self, fighter: usize, exit: Exit) {
        let status = &mut self.statuses[fighter];
        status.tests.clear();
        if status.exit.replace(exit).is_none() {
            self.react(Event::Left(fighter, exit.fate));
        }
    }

    fn test(&mut self, fighter: usize, result: TestResult) -> Result<(), Fault> {
        let morale = self.game().morale();
        let status = &mut self.statuses[fighter];
        let morale = morale.filter(|_| !status.tests.is_empty()).ok_or_else(not_here)?;
        status.tests.clear();
        if result == TestResult::Failed {
            status.take_back_refills();
        }
        status.keep_refills();
        if result == TestResult::Waived {
            return Ok(());
        }
        let (passed, before) = (result == TestResult::Passed, status.failures);
        status.failures = if passed { 0 } else { before + 1 };
        if status.failures >= morale.failures {
            self.exit(fighter, Exit { fate: Fate::Fled, by: None, answered: false });
            return Ok(());
        }
        // The test opens an activation, but players often tap the activation first.
        if status.acted {
            self.regain(fighter, Some(before));
        }
        self.react(Event::Tested { fighter, passed });
        Ok(())
    }

    /// With `since`, only the gauges that so many failures would have filled otherwise.
    fn regain(&mut self, fighter: usize, since: Option<u32>) {
        let game = self.game();
        let status = &mut self.statuses[fighter];
        for gauge in &self.side.gauges[fighter] {
            let Some(boxes) = gauge.boxes(status) else { continue };
            let regained = |failures| game.regained(gauge.kind, boxes, failures);
            let now = regained(status.failures);
            if let Some(left) = now.filter(|_| since.is_none_or(|was| regained(was) != now)) {
                if since.is_none() && regained(status.failures + 1).is_none() {
                    status.note_refill(&gauge.key);
                }
                status.spend(&gauge.key, boxes.saturating_sub(left));
            }
        }
    }
}

fn within(value: u32, min: u32, max: u32) -> Result<(), Fault> {
    let fault = || phrase!("out-of-range", value = value, min = min, max = max).into();
    (min..=max).contains(&value).then_some(()).ok_or_else(fault)
}
