//! Which entries are withdrawn, revised or in conflict, before any is played through.

use super::{Campaign, Entry};
use crate::{Fault, Id, Phrase, phrase};
use rustc_hash::FxHashMap;

/// Setting a decision aside may revive another that clashes in turn. Only a forged file goes on.
const MOST_ROUNDS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Counts,
    Withdrawn,
    /// It cannot follow the entries before it, and waits for a player's decision.
    SetAside(Box<Fault>),
}

#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub status: Status,
    /// The entry that last revised this one, and which of its revisions.
    pub revised: Option<(usize, usize)>,
    /// The entry from another computer that sets this one aside, or makes it needless.
    pub rival: Option<usize>,
    /// Its changes, with the figures that hold where it now stands.
    pub restated: Option<Vec<super::Part>>,
}

impl Mark {
    pub const COUNTS: Self =
        Self { status: Status::Counts, revised: None, rival: None, restated: None };

    pub fn set_aside(&mut self, why: Phrase, rival: Option<usize>) {
        (self.status, self.rival) = (Status::SetAside(Box::new(why.into())), rival);
    }
}

/// A mark for each entry, and the pairs made apart as positions: the later, then the earlier.
pub(super) fn marks(campaign: &Campaign) -> (Vec<Mark>, Vec<(usize, usize)>) {
    let entries = &campaign.entries;
    let positions: FxHashMap<_, _> = entries.iter().zip(0..).map(|(e, at)| (e.id, at)).collect();
    // An entry reaches only those before it.
    let before = |id: &Id, position: usize| positions.get(id).copied().filter(|&at| at < position);
    let placed = |(a, b): &(Id, Id)| Some((*positions.get(a)?, *positions.get(b)?));
    let pairs = campaign.apart.iter().filter_map(placed).filter(|(a, b)| a != b);
    let mut pairs: Vec<_> = pairs.map(|(a, b): (usize, usize)| (a.max(b), a.min(b))).collect();
    pairs.sort_unstable();

    let (mut marks, mut overruled) = (Vec::new(), Vec::<(usize, usize)>::new());
    for _ in 0..MOST_ROUNDS {
        marks = vec![Mark::COUNTS; entries.len()];
        for &(position, rival) in &overruled {
            marks[position].set_aside(phrase!("campaign-decided-apart"), Some(rival));
        }
        // From the end, since withdrawing an undo brings back what it took.
        for (position, entry) in entries.iter().enumerate().rev() {
            if marks[position].status == Status::Counts {
                for target in entry.withdraws.iter().filter_map(|id| before(id, position)) {
                    marks[target] = Mark { status: Status::Withdrawn, ..Mark::COUNTS };
                }
            }
        }
        let known = overruled.len();
        for (loser, rival) in pairs.iter().filter_map(|&pair| yields(entries, pair)) {
            let stands = |at: usize| {
                marks[at].status == Status::Counts && overruled[known..].iter().all(|o| o.0 != at)
            };
            if stands(loser) && stands(rival) {
                overruled.push((loser, rival));
            }
        }
        if overruled.len() == known {
            break;
        }
    }
    revise(entries, &mut marks, before);
    (marks, pairs)
}

/// Of two decisions made apart, the one that waits and the one that stands. What keeps an entry
/// stands over what takes it back, so that no game goes while its players disagree.
fn yields(entries: &[Entry], (later, earlier): (usize, usize)) -> Option<(usize, usize)> {
    let [second, first] = [&entries[later], &entries[earlier]];
    match (first.only_withdraws(), second.only_withdraws()) {
        // Two entries with changes of their own are compared as they are played through.
        _ if !first.followed.is_empty() && !second.followed.is_empty() => None,
        _ if super::apart::same_step(&first.entered, &second.entered) => None,
        (true, false) => Some((earlier, later)),
        _ => Some((later, earlier)),
    }
}

fn revise(entries: &[Entry], marks: &mut [Mark], before: impl Fn(&Id, usize) -> Option<usize>) {
    for (position, entry) in entries.iter().enumerate() {
        if marks[position].status != Status::Counts {
            continue;
        }
        let targets = entry.revises.iter().map(|revision| {
            let target = before(&revision.entry, position)?;
            let last = marks[target].revised.map(|(by, _)| entries[by].id);
            (last == revision.after).then_some(target)
        });
        match targets.collect::<Option<Vec<_>>>() {
            Some(targets) => {
                for (which, target) in targets.into_iter().enumerate() {
                    marks[target].revised = Some((position, which));
                }
            }
            // What it withdraws stays withdrawn; only the working out of later entries is lost.
            None if !entry.withdraws.is_empty() => {}
            None => marks[position].set_aside(phrase!("campaign-corrected-twice"), None),
        }
    }
}
