//! Carries a round's steps out. The same checks refuse a new step and set a merged one aside.

use super::{Contest, Draw, Report, Round, RoundStep, State, Table, Warband};
use crate::{Arg, Fault, Id, phrase};
use std::sync::Arc;

impl State {
    /// The round in which these warbands have a table without a result. A tournament has no other
    /// game, and nor has a warband that has retired.
    pub fn table_for(&self, warbands: &[Id]) -> Result<Option<usize>, Fault> {
        let is_open = |table: &Table| !table.played && table.is_between(warbands);
        match self.rounds.iter().rposition(|round| round.tables.iter().any(is_open)) {
            Some(at) => Ok(Some(at + 1)),
            None if self.contest.tournament => Err(self.no_table(self.rounds.len(), warbands)),
            None => warbands
                .iter()
                .try_for_each(|&id| self.must_have(id)?.must_be_active())
                .map(|()| None),
        }
    }

    /// Why these warbands have no table that waits for a result in a round.
    pub(super) fn no_table(&self, round: usize, warbands: &[Id]) -> Fault {
        let Some(own) = round.checked_sub(1).and_then(|at| self.rounds.get(at)) else {
            return phrase!("contest-not-paired", round = round.max(1)).into();
        };
        let names = Arg::all(warbands.iter().filter_map(|&id| self.get(id)).map(Warband::name));
        match own.tables.iter().find(|table| table.is_between(warbands)) {
            Some(table) => {
                phrase!("contest-has-result", round = round, table = table.number).into()
            }
            None => phrase!("contest-no-table", round = round, names = names).into(),
        }
    }

    pub(super) fn close_table(&mut self, report: &Report) -> Result<(), Fault> {
        let Some(round) = report.round else { return Ok(()) };
        let own = round.checked_sub(1).and_then(|at| self.rounds.get_mut(at));
        let mut tables = own.into_iter().flat_map(|own| &mut Arc::make_mut(own).tables);
        match tables.find(|table| !table.played && table.is_between(&report.warbands)) {
            Some(table) => table.played = true,
            None => return Err(self.no_table(round, &report.warbands)),
        }
        Ok(())
    }

    pub(super) fn step_round(&mut self, number: usize, step: &RoundStep) -> Result<(), Fault> {
        let old = number.checked_sub(1).and_then(|at| self.rounds.get(at)).cloned();
        let new = match (step, &old) {
            (RoundStep::Pair(draw), _) => self.paired(number, old.as_deref(), draw)?,
            (_, Some(old)) => self.changed(number, Round::clone(old), step)?,
            (_, None) => return Err(self.no_table(number, &[])),
        };
        // A bye is a win.
        for (bye, by) in [(old.and_then(|old| old.bye), -1), (new.bye, 1)] {
            if let Some(warband) = self.warbands.iter_mut().find(|own| Some(own.id) == bye) {
                let warband = Arc::make_mut(warband);
                warband.won += by;
                warband.record.byes += by;
            }
        }
        match self.rounds.get_mut(number - 1) {
            Some(own) => *own = Arc::new(new),
            None => self.rounds.push(Arc::new(new)),
        }
        Ok(())
    }

    fn paired(&self, number: usize, old: Option<&Round>, draw: &Draw) -> Result<Round, Fault> {
        match old {
            None if number != self.rounds.len() + 1 || number > Contest::MOST_ROUNDS as usize => {
                return Err(self.no_table(self.rounds.len() + 1, &[]));
            }
            None => {}
            Some(old) if draw.again && draw.replaces == old.draw.seed => {
                let has_results = old.tables.iter().any(|table| table.played);
                if number < self.rounds.len() || has_results {
                    return Err(phrase!("contest-results-in", round = number).into());
                }
            }
            // Two computers paired it alike.
            Some(old) if (&old.draw.tables, old.draw.bye) == (&draw.tables, draw.bye) => {
                return Ok(old.clone());
            }
            Some(_) => return Err(phrase!("contest-already-paired", round = number).into()),
        }
        let mut seen = Vec::new();
        for &id in draw.tables.iter().flatten().chain(&draw.bye) {
            let name = self.must_have(id)?.name();
            if seen.contains(&id) {
                return Err(phrase!("campaign-listed-twice", name = name).into());
            }
            seen.push(id);
        }
        let table = |(&warbands, number)| Table { number, warbands, played: false };
        let tables = draw.tables.iter().zip(1..).map(table).collect();
        Ok(Round { tables, bye: draw.bye, draw: draw.clone(), ..old.cloned().unwrap_or_default() })
    }

    fn must_have(&self, warband: Id) -> Result<&Warband, Fault> {
        self.get(warband).ok_or_else(|| phrase!("campaign-no-warband").into())
    }

    fn changed(&self, number: usize, mut round: Round, step: &RoundStep) -> Result<Round, Fault> {
        let open = |table: &Table| match table.played {
            true => Err(Fault::from(phrase!(
                "contest-has-result",
                round = number,
                table = table.number
            ))),
            false => Ok(()),
        };
        let unplaced = |name: &str| phrase!("contest-no-place", name = name, round = number).into();
        match *step {
            RoundStep::Pair(_) => {}
            RoundStep::Swap(one, other) => {
                let (name, _) = (self.must_have(one)?.name(), self.must_have(other)?);
                if !round.places(one) && !round.places(other) {
                    return Err(unplaced(name));
                }
                [one, other].iter().filter_map(|&id| round.table_of(id)).try_for_each(open)?;
                let seats = round.tables.iter_mut().flat_map(|table| &mut table.warbands);
                for seat in seats.chain(&mut round.bye).filter(|seat| [one, other].contains(seat)) {
                    *seat = if *seat == one { other } else { one };
                }
            }
            RoundStep::Seat(warband) => {
                let name = self.must_have(warband)?.name();
                if round.places(warband) {
                    return Err(phrase!("contest-has-place", name = name, round = number).into());
                }
                round.seat(warband);
            }
            RoundStep::Unseat(warband) if round.bye == Some(warband) => round.bye = None,
            RoundStep::Unseat(warband) => {
                let name = self.must_have(warband)?.name();
                let table = round.table_of(warband).ok_or_else(|| unplaced(name))?.clone();
                open(&table)?;
                let (opponent, bye) = (table.opponent(warband), round.bye.take());
                round.tables.retain_mut(|own| {
                    if let Some(bye) = bye.filter(|_| *own == table) {
                        own.warbands = [opponent, bye];
                    }
                    *own != table
                });
                round.bye = bye.is_none().then_some(opponent);
            }
            RoundStep::Void(table) => {
                let at = round.tables.iter().position(|own| own.number == table);
                let lacking = || phrase!("contest-no-such-table", round = number, table = table);
                open(&round.tables.remove(at.ok_or_else(lacking)?))?;
            }
            RoundStep::Scenario(scenario) => round.scenario = scenario,
            RoundStep::Clock(ends) => round.ends = ends,
        }
        Ok(round)
    }
}
