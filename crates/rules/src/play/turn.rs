//! Who opens the game, and whose turn it is.

use super::{Battle, Condition, Place, Side, condition::Note};
use crate::Phrase;

/// How a game starts.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opening {
    /// Each side's; `None` while a value is unknown.
    pub initiative: Vec<Option<u32>>,
    /// The side that picks who deploys and acts first; `None` for a tie, or while it is unknown.
    pub chooser: Option<usize>,
    /// The side that the players named to act first.
    pub first: Option<usize>,
    /// The states that fighters may start in.
    pub states: Vec<(Place, &'static str)>,
    pub notes: Vec<Phrase>,
}

impl Battle {
    /// `None` once somebody has acted, and in a game whose sides do not take turns.
    pub fn opening(&self, sides: &[Side]) -> Option<Opening> {
        let game = sides.first()?.list.roster.game;
        if !game.alternates() || self.round > 1 || self.has_begun_round() {
            return None;
        }
        let everyone = self.actor(sides, Place { side: 0, fighter: 0 }).ok()?.everyone();
        let (mut initiative, mut states) = (vec![Some(0_u32); sides.len()], Vec::new());
        for actor in everyone {
            let sum = &mut initiative[actor.place().side];
            *sum = sum.zip(game.initiative(actor)).map(|(sum, own)| sum.saturating_add(own));
            let own = game.opening_states().iter();
            let own = own.filter(|state| actor.combatant().card_for(state).is_some());
            states.extend(own.map(|&state| (actor.place(), state)));
        }
        let best = initiative.iter().copied().max().filter(|_| !initiative.contains(&None));
        let mut leaders = (0..sides.len()).filter(|&side| Some(initiative[side]) == best);
        let chooser = leaders.next().filter(|_| leaders.next().is_none());
        let notes = game.opening_notes(sides);
        Some(Opening { initiative, chooser, first: self.first_side(), states, notes })
    }

    /// The side that activates the next fighter, if the sides take turns and that is known.
    pub fn turn(&self, sides: &[Side]) -> Option<usize> {
        if !sides.first()?.list.roster.game.alternates() || self.ending.is_some() {
            return None;
        }
        let count = self.statuses.len();
        let latest =
            |side: &usize| self.statuses[*side].iter().map(|it| it.noted(Note::Order, "")).max();
        let last = (0..count).max_by_key(latest).filter(|side| latest(side) > Some(0));
        let standing = |side: usize| self.statuses[side].iter().filter(|it| it.stands()).count();
        let next = match last {
            None => self.first_side()?,
            // Of two sides, the smaller opens a round.
            Some(_) if count == 2 && !self.has_begun_round() && standing(0) != standing(1) => {
                usize::from(standing(1) < standing(0))
            }
            Some(last) => last + 1,
        };
        let waits = |status: &Condition| status.stands() && !status.acted;
        let has_markers =
            |side| self.commanded(sides, side).is_none_or(|ost| ost.left() != Some(0));
        (next..next + count)
            .map(|side| side % count)
            .find(|&side| self.statuses[side].iter().any(waits) && has_markers(side))
    }

    fn first_side(&self) -> Option<usize> {
        self.statuses.iter().position(|side| side.iter().any(|it| it.noted(Note::Starts, "") > 0))
    }

    fn has_begun_round(&self) -> bool {
        self.statuses.iter().flatten().any(|status| status.acted)
    }
}
