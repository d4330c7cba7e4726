//! Works out an organiser's step in a round: whom he names, and who meets whom.

use super::{
    Action, Contest, Draw, EntryBuilder, Ledger, RoundStep, State, System,
    pairing::{Entrant, on_the_circle, round_robin, swiss},
};
use crate::{Arg, Fault, Id, Kind, Roster, name_key, phrase};
use std::sync::Arc;

impl Ledger {
    /// Two computers that pair the same round with no seed then pair it alike.
    pub(super) fn give_seed(&self, action: &mut Action) {
        let Action::Round { step: RoundStep::Pair(draw), .. } = action else { return };
        let rounds = &self.state().rounds;
        let last = rounds.last().and_then(|round| round.draw.seed);
        let text = format!("{} {} {}", self.campaign().campaign, rounds.len(), last.unwrap_or(0));
        draw.seed.get_or_insert(super::enlist::fingerprint(&text).into());
    }
}

impl EntryBuilder<'_> {
    /// Round 0 stands for the current one, or for the next when it is to be paired.
    pub(super) fn organise(&self, round: &mut usize, step: &mut RoundStep) -> Result<(), Fault> {
        let (state, asked) = (self.state(), *round);
        let next = matches!(step, RoundStep::Pair(Draw { again: false, .. }));
        if asked == 0 {
            *round = state.rounds.len() + usize::from(next);
        }
        let present = |warband: &mut Id| {
            let warband = self.warband(self.pin(warband)?)?;
            let placed = state.rounds.last().is_some_and(|round| round.places(warband.id));
            if placed { Ok(()) } else { warband.must_be_active() }
        };
        match step {
            RoundStep::Pair(draw) => {
                draw.absent.iter_mut().try_for_each(|warband| self.pin(warband).map(drop))?;
                state.ready_to_pair(*round, draw)?.draw(draw)
            }
            RoundStep::Swap(one, other) => present(one).and(present(other)),
            RoundStep::Seat(warband) | RoundStep::Unseat(warband) => present(warband),
            RoundStep::Scenario(Some(scenario)) => {
                let catalog = (self.cards)(&Arc::new(Roster::new(state.game, None, None)))?;
                *scenario = catalog.find(Kind::Scenario, scenario)?.id;
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

impl State {
    /// How things stand without the round that is to be paired.
    fn ready_to_pair(&self, round: usize, draw: &mut Draw) -> Result<Self, Fault> {
        let (mut before, count) = (self.clone(), self.rounds.len());
        draw.replaces = None;
        if draw.again {
            let last = self.rounds.last().filter(|_| round == count);
            let last = last.ok_or_else(|| self.no_table(count + 1, &[]))?;
            draw.replaces = last.draw.seed;
            if let Some(bye) = last.bye {
                before.step_round(round, &RoundStep::Unseat(bye))?;
            }
            before.rounds.pop();
            return Ok(before);
        }
        if round <= count {
            return Err(phrase!("contest-already-paired", round = round).into());
        }
        let awaited = self.rounds.last().map(|last| last.awaited()).unwrap_or_default();
        if !awaited.is_empty() {
            let (count, round, tables) = (awaited.len(), count, Arg::all(awaited));
            return Err(phrase!(
                "contest-too-early",
                round = round,
                count = count,
                tables = tables
            )
            .into());
        }
        let most = self.contest.rounds.unwrap_or(Contest::MOST_ROUNDS);
        match count < most as usize {
            true => Ok(before),
            false => Err(phrase!("contest-all-rounds", count = most).into()),
        }
    }

    fn draw(&self, draw: &mut Draw) -> Result<(), Fault> {
        let seats = self.warbands.iter().zip(self.tallies()).enumerate();
        let mut present: Vec<_> =
            seats.filter(|(_, (own, _))| !own.retired && !draw.absent.contains(&own.id)).collect();
        // By id, so that the order in which they joined changes nothing.
        present.sort_by_key(|(_, (own, _))| own.id);
        if present.len() < 2 {
            return Err(phrase!("contest-needs-two").into());
        }
        let ids: Vec<_> = present.iter().map(|(_, (own, _))| own.id).collect();
        let clubs: Vec<_> = present.iter().map(|(_, (own, _))| name_key(&own.club)).collect();
        let is_robin = self.contest.system == System::RoundRobin;
        let entrants = present.iter().zip(&clubs).map(|((_, (own, tally)), club)| {
            let tables = self.rounds.iter().filter_map(|round| round.table_of(own.id));
            let met = match is_robin {
                true => tables.map(|table| table.opponent(own.id)).collect(),
                false => own.record.met.clone(),
            };
            let kept_apart = self.rounds.is_empty() && !club.is_empty();
            Entrant {
                points: tally.points,
                byes: own.record.byes,
                met: met.iter().filter_map(|id| ids.binary_search(id).ok()).collect(),
                club: clubs.iter().position(|other| other == club).filter(|_| kept_apart),
            }
        });
        let (entrants, seed): (Vec<_>, _) = (entrants.collect(), draw.seed.unwrap_or(0));
        let seat = |at: usize| present[at].0;
        let planned = |one, other: Option<usize>| {
            on_the_circle(self.warbands.len(), self.rounds.len(), seat(one), other.map(seat))
        };
        let pairing =
            if is_robin { round_robin(&entrants, seed, planned) } else { swiss(&entrants, seed) };
        if pairing.tables.is_empty() {
            return Err(phrase!("contest-all-met").into());
        }
        draw.tables = pairing.tables.iter().map(|table| table.map(|at| ids[at])).collect();
        // In a round robin, one who waits for an absentee plays him later: a win now would be one too many.
        let is_odd = self.warbands.iter().filter(|own| !own.retired).count() % 2 == 1;
        let is_due = |&at: &usize| !is_robin || is_odd && entrants[at].byes == 0;
        draw.bye = pairing.bye.filter(is_due).map(|at| ids[at]);
        Ok(())
    }
}
