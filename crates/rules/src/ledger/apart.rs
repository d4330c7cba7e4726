//! Entries that were made on two computers, neither knowing of the other, and that cannot simply
//! both count. Only a merge can tell that they were made apart, so it notes them in pairs.

use super::entry::Pair;
use super::{Action, Entry, RoundStep};
use crate::Id;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// How many entries of each copy are paired on one subject. Only a forged file has more.
pub(super) const MOST_ON_A_SUBJECT: usize = 20;

/// What two reports of the same game have in common.
pub(super) type GameKey<'a> = (&'a str, Vec<Id>, Option<Id>);

#[derive(PartialEq, Eq, Hash)]
enum Subject<'a> {
    Game(GameKey<'a>),
    Entry(Id),
    Step(StepKey),
}

/// What two organisers may each have done for the same reason.
#[derive(PartialEq, Eq, Hash)]
enum StepKey {
    /// A second swap would put the two back.
    Swap(usize, Pair),
    Points(Id, i32),
}

fn step_key(action: &Action) -> Option<StepKey> {
    match *action {
        Action::Round { round, step: RoundStep::Swap(one, other) } => {
            Some(StepKey::Swap(round, pair(one, other)))
        }
        Action::Points { warband, amount, .. } => Some(StepKey::Points(warband, amount)),
        _ => None,
    }
}

pub(super) fn same_step(one: &Action, other: &Action) -> bool {
    step_key(one).is_some_and(|step| step_key(other) == Some(step))
}

pub(super) fn pair(one: Id, other: Id) -> Pair {
    (one.min(other), one.max(other))
}

pub(super) fn game_key(action: &Action) -> Option<GameKey<'_>> {
    let Action::Report(report) = action else { return None };
    Some(report_key(report))
}

pub(super) fn report_key(report: &super::Report) -> GameKey<'_> {
    let mut warbands = report.warbands.clone();
    warbands.sort();
    (&report.date, warbands, report.winner)
}

pub(super) fn same_game(one: &Action, other: &Action) -> bool {
    game_key(one).is_some_and(|game| game_key(other) == Some(game))
}

impl Entry {
    /// Whether it enters again what had been set aside.
    pub(super) fn is_retry(&self) -> bool {
        !self.withdraws.is_empty() && !self.followed.is_empty()
    }

    /// Whether it takes an entry back, and puts nothing in its place.
    pub(super) fn only_withdraws(&self) -> bool {
        let corrects = matches!(self.entered, Action::Correct { .. });
        !self.withdraws.is_empty() && self.followed.is_empty() && !corrects
    }

    /// Whether both enter the same set-aside entry again.
    pub(super) fn retries_as(&self, other: &Self) -> bool {
        let shared = || self.withdraws.iter().any(|id| other.withdraws.contains(id));
        self.is_retry() && other.is_retry() && shared()
    }

    /// The entries that it decides something about.
    fn concerns(&self) -> impl Iterator<Item = Id> {
        let named = match self.entered {
            Action::Correct { entry, .. } | Action::Decide { entry, .. } => Some(entry),
            _ => None,
        };
        named.into_iter().chain(self.withdraws.iter().copied())
    }

    /// What a player chose to withdraw. An undo takes whatever came last, and so chooses between
    /// two rivals only if they had met.
    fn chosen(&self, rivals_had_met: bool) -> Option<Id> {
        let chose = match self.entered {
            Action::Withdraw { .. } | Action::Decide { .. } => true,
            Action::Undo => rivals_had_met,
            _ => false,
        };
        self.withdraws.first().copied().filter(|_| chose)
    }

    /// Whether the replay already makes one outcome of these two decisions.
    fn agrees_with(&self, other: &Self) -> bool {
        let alike = self.withdraws.first() == other.withdraws.first();
        alike && (self.withdraws.is_empty() || self.only_withdraws() && other.only_withdraws())
    }
}

/// Adds to `pairs` the clashes between the entries that only one copy had and only the other had.
pub(super) fn note_clashes(ours: &[&Entry], theirs: &[&Entry], pairs: &mut BTreeSet<Pair>) {
    let had_met = pairs.clone();
    let mut by_subject = FxHashMap::<Subject, [Vec<&Entry>; 2]>::default();
    for (copy, entries) in [ours, theirs].into_iter().enumerate() {
        for &entry in entries {
            let game = game_key(&entry.entered).map(Subject::Game);
            let step = step_key(&entry.entered).map(Subject::Step);
            for subject in game.into_iter().chain(step).chain(entry.concerns().map(Subject::Entry))
            {
                let own = &mut by_subject.entry(subject).or_default()[copy];
                own.extend((own.len() < MOST_ON_A_SUBJECT).then_some(entry));
            }
        }
    }
    for (subject, [ours, theirs]) in &by_subject {
        for (one, other) in ours.iter().flat_map(|one| theirs.iter().map(move |o| (one, o))) {
            if !matches!(subject, Subject::Entry(_)) || !one.agrees_with(other) {
                pairs.insert(pair(one.id, other.id));
            }
        }
    }
    // Each withdrew one of two rivals, and would leave neither.
    let mut opposed = Vec::new();
    for &(a, b) in pairs.iter() {
        let met = had_met.contains(&(a, b));
        let choosers = |target: Id, copy: usize| {
            let entries = by_subject.get(&Subject::Entry(target)).map_or(&[][..], |own| &own[copy]);
            entries.iter().filter(move |entry| entry.chosen(met) == Some(target))
        };
        for (here, there) in [(a, b), (b, a)] {
            for one in choosers(here, 0) {
                opposed.extend(choosers(there, 1).map(|other| pair(one.id, other.id)));
            }
        }
    }
    pairs.extend(opposed);
}
