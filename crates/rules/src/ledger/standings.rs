//! Points, tie-breaks and ranks.

use super::{Change, Contest, Event, Part, Report, State, TieBreak, Warband};
use crate::{Id, name_key};
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, sync::Arc};

#[derive(Clone, Copy, Debug)]
pub struct Standing<'a> {
    /// From 1. Warbands that nothing tells apart share one.
    pub rank: usize,
    pub warband: &'a Warband,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Tally {
    pub points: i32,
    pub objectives: i32,
    pub defeated: i32,
    pub opponents: i32,
}

impl Tally {
    pub fn of(self, tie: TieBreak) -> i32 {
        match tie {
            TieBreak::Objectives => self.objectives,
            TieBreak::Defeated => self.defeated,
            TieBreak::Opponents => self.opponents,
        }
    }
}

fn sum(figures: impl IntoIterator<Item = i32>) -> i32 {
    figures.into_iter().fold(0, i32::saturating_add)
}

impl State {
    /// One for each warband, in the state's order.
    pub fn tallies(&self) -> Vec<Tally> {
        let worth = self.contest.scoring().unwrap_or(Contest::USUAL_POINTS);
        let points = |own: &Warband| {
            let games = [own.won, own.drawn, own.lost].into_iter().zip(worth);
            sum(games.map(|(games, each)| games.saturating_mul(each)).chain([own.record.bonus]))
        };
        let points: FxHashMap<_, _> =
            self.warbands.iter().map(|own| (own.id, points(own))).collect();
        let tally = |own: &Arc<Warband>| Tally {
            points: points[&own.id],
            objectives: own.record.objectives,
            defeated: own.record.defeated,
            opponents: sum(own.record.met.iter().filter_map(|id| points.get(id).copied())),
        };
        self.warbands.iter().map(tally).collect()
    }

    /// Each warband's tally, if the campaign counts points.
    pub fn counted_tallies(&self) -> FxHashMap<Id, Tally> {
        let tallies = self.contest.scoring().map(|_| self.tallies()).unwrap_or_default();
        self.warbands.iter().map(|warband| warband.id).zip(tallies).collect()
    }

    /// By points, then tie-breaks. Without points: by wins, then draws, then the worth of defeated
    /// enemies where the game counts it.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let (tallies, ties) = (self.counted_tallies(), self.contest.tie_breaks());
        let merit = |warband: &Warband| match tallies.get(&warband.id) {
            Some(tally) => {
                [tally.points].into_iter().chain(ties.iter().map(|&tie| tally.of(tie))).collect()
            }
            None => vec![warband.won, warband.drawn, warband.defeated],
        };
        let mut all: Vec<_> =
            self.warbands.iter().map(|own| (Reverse(merit(own)), own.as_ref())).collect();
        all.sort_by_cached_key(|(merit, warband)| (merit.clone(), name_key(warband.name())));
        let rank = |merit| 1 + all.partition_point(|(other, _)| other < merit);
        all.iter().map(|(merit, warband)| Standing { rank: rank(merit), warband }).collect()
    }

    /// The value that a warband took out in a game: as typed, or else from the casualties.
    pub fn defeated_in(&self, report: &Report, followed: &[Part], warband: Id) -> i32 {
        let taken_from = |part: &Part| {
            let alone = report.enemies(part.warband).eq([warband]);
            let is_its = |by: Option<Id>| alone || by == Some(warband);
            let fallen = part.changes.iter().filter_map(|change| match *change {
                Change::Fighter(_, Event::Fought { outcome, by, value })
                    if self.game.is_defeat(outcome) && is_its(by.map(|by| by.warband)) =>
                {
                    Some(value)
                }
                _ => None,
            });
            // Groups are in a game whose values count heads.
            let thinned = report.fighters.iter().filter(|line| {
                line.warband == Some(part.warband)
                    && !self.game.is_defeat(line.outcome)
                    && is_its(line.by_warband.or(line.by))
            });
            sum(fallen.chain(thinned.map(|line| line.lost.into())))
        };
        let enemies = followed.iter().filter(|part| part.warband != warband);
        report.defeated.get(&warband).copied().unwrap_or_else(|| sum(enemies.map(taken_from)))
    }

    pub(super) fn count_game(&mut self, report: &Report, followed: &[Part]) {
        for at in 0..self.warbands.len() {
            let id = self.warbands[at].id;
            if report.warbands.contains(&id) {
                let defeated = self.defeated_in(report, followed, id);
                let record = &mut Arc::make_mut(&mut self.warbands[at]).record;
                record.objectives =
                    sum(report.objectives.get(&id).copied().into_iter().chain([record.objectives]));
                record.defeated = record.defeated.saturating_add(defeated);
                record.met.extend(report.enemies(id));
            }
        }
    }
}
