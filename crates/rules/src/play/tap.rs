//! A change to a battle that needs no fresh view of it, so that two players can tap at once.

use super::{Action, Battle, Deed, Side};
use crate::{Fault, phrase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tap {
    /// Does nothing if the other player has just done the same.
    Does(Action),
    /// Ends this round, unless it is over already.
    EndRound(u32),
    /// So many more boxes left on a gauge, or fewer.
    Gauge {
        side: usize,
        fighter: usize,
        gauge: String,
        by: i32,
    },
    State {
        side: usize,
        fighter: usize,
        state: String,
        by: i32,
    },
}

impl Battle {
    pub fn tapped(&self, sides: &[Side], tap: &Tap) -> Result<Self, Fault> {
        match self.action_of(sides, tap).ok_or_else(|| phrase!("table-not-here"))? {
            Some(action) => self.after(sides, &action),
            None => Ok(self.clone()),
        }
    }

    /// `None` for a tap on what is not there, and `Some(None)` for one with nothing left to do.
    fn action_of(&self, sides: &[Side], tap: &Tap) -> Option<Option<Action>> {
        let status = |side: usize, fighter: usize| self.statuses.get(side)?.get(fighter);
        Some(match *tap {
            Tap::EndRound(round) => (round == self.round).then_some(Action::NextRound),
            Tap::Does(ref action) => {
                let done = match *action {
                    Action::End(ending) => self.ending == Some(ending),
                    Action::Fighter { side, fighter, deed: Deed::Act(acted) } => {
                        status(side, fighter)?.acted == acted
                    }
                    Action::Fighter { side, fighter, deed: Deed::Test(_) } => status(side, fighter)
                        .map(|own| own.tests.is_empty() || own.awaits_retest())?,
                    Action::Fighter { side, fighter, deed: Deed::Answer { ref prompt, .. } } => {
                        !status(side, fighter)?.is_asked(prompt)
                    }
                    _ => false,
                };
                (!done).then(|| action.clone())
            }
            Tap::Gauge { side, fighter, gauge: ref key, by } => {
                let status = status(side, fighter)?;
                let gauge = sides.get(side)?.gauges[fighter].iter().find(|own| own.key == *key)?;
                let left = gauge.left(status)?.saturating_add_signed(by).min(gauge.boxes(status)?);
                Some(Action::Fighter {
                    side,
                    fighter,
                    deed: Deed::Leave { gauge: key.clone(), left },
                })
            }
            Tap::State { side, fighter, ref state, by } => {
                let states = sides.get(side)?.list.roster.game.states();
                let most = states.iter().find(|own| own.key == state)?.most;
                let value = status(side, fighter)?.state(state).saturating_add_signed(by).min(most);
                Some(Action::Fighter {
                    side,
                    fighter,
                    deed: Deed::State { state: state.clone(), value },
                })
            }
        })
    }
}
