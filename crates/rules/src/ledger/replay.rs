//! Orders the entries, decides which count, and plays them through.

use super::{Action, Campaign, Entry, Part, Report, State};
use crate::{Fault, Id, phrase};
use rustc_hash::FxHashMap;

/// A campaign, replayed.
#[derive(Clone, Debug)]
pub struct Ledger {
    campaign: Campaign,
    marks: Vec<Mark>,
    state: State,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Counts,
    Withdrawn,
    /// It cannot follow the entries before it, and waits for a player's decision.
    SetAside(Box<Fault>),
}

#[derive(Clone, Debug)]
struct Mark {
    status: Status,
    /// The entry that last revised this one, and which of its revisions.
    revised: Option<(usize, usize)>,
}

/// An entry as it now reads.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// Its place in the ledger, from 1. A merge may change it.
    pub number: usize,
    pub entry: &'a Entry,
    pub entered: &'a Action,
    pub followed: &'a [Part],
    pub status: &'a Status,
    pub corrected_by: Option<Id>,
}

impl<'a> Row<'a> {
    pub fn counts(&self) -> bool {
        *self.status == Status::Counts
    }

    pub fn report(&self) -> Option<&'a Report> {
        match self.entered {
            Action::Report(report) => Some(report),
            _ => None,
        }
    }

    /// The day of the game, or else of the entry.
    pub fn date(&self) -> &'a str {
        let at = &self.entry.at;
        self.report().map_or(at.get(..10).unwrap_or(at), |report| &report.date)
    }

    pub fn touches(&self, warband: Id) -> bool {
        self.followed.iter().any(|part| part.warband == warband)
    }
}

impl Ledger {
    pub fn new(mut campaign: Campaign) -> Self {
        campaign.entries.sort_by_key(|entry| (entry.clock, entry.id));
        let state = campaign.start();
        let mut ledger = Self { marks: marks(&campaign.entries), campaign, state };
        // Most ledgers hold no conflict, and need nothing kept to roll back to.
        let mut state = ledger.campaign.start();
        let clean = ledger.counted().try_for_each(|row| state.apply(row.entered, row.followed));
        if clean.is_err() {
            state = ledger.campaign.start();
            for position in 0..ledger.marks.len() {
                let row = ledger.row(position);
                if row.counts()
                    && let Err(fault) = state.try_apply(row.entered, row.followed)
                {
                    ledger.marks[position].status = Status::SetAside(Box::new(fault));
                }
            }
        }
        Self { state, ..ledger }
    }

    /// This ledger and one more entry.
    pub fn with(mut self, entry: Entry) -> Self {
        let last = self.campaign.entries.last().is_none_or(|last| last.clock < entry.clock);
        let plain = last && entry.withdraws.is_empty() && entry.revises.is_empty();
        let follows = plain && self.state.try_apply(&entry.entered, &entry.followed).is_ok();
        self.campaign.entries.push(entry);
        if !follows {
            return Self::new(self.campaign);
        }
        self.marks.push(Mark { status: Status::Counts, revised: None });
        self
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn into_campaign(self) -> Campaign {
        self.campaign
    }

    /// How things stand now.
    pub fn state(&self) -> &State {
        &self.state
    }

    fn row(&self, position: usize) -> Row<'_> {
        let (entries, mark) = (&self.campaign.entries, &self.marks[position]);
        let entry = &entries[position];
        let revision = mark.revised.map(|(by, which)| &entries[by].revises[which]);
        Row {
            number: position + 1,
            entry,
            entered: revision.map_or(&entry.entered, |revision| &revision.entered),
            followed: revision.map_or(&entry.followed, |revision| &revision.followed),
            status: &mark.status,
            corrected_by: mark.revised.map(|(by, _)| entries[by].id),
        }
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> {
        (0..self.marks.len()).map(|position| self.row(position))
    }

    pub fn counted(&self) -> impl DoubleEndedIterator<Item = Row<'_>> {
        self.rows().filter(Row::counts)
    }

    pub fn games(&self) -> impl DoubleEndedIterator<Item = Row<'_>> {
        self.counted().filter(|row| row.report().is_some())
    }

    pub fn set_aside(&self) -> impl Iterator<Item = Row<'_>> {
        self.rows().filter(|row| matches!(row.status, Status::SetAside(_)))
    }

    /// By its id or its number.
    pub fn find(&self, entry: Id) -> Result<Row<'_>, Fault> {
        let position = self.campaign.entries.iter().position(|own| own.id == entry);
        let numbered = || entry.parse::<usize>().ok()?.checked_sub(1);
        let position = position.or_else(numbered).filter(|&at| at < self.marks.len());
        Ok(self.row(position.ok_or_else(|| phrase!("campaign-no-entry", entry = entry))?))
    }

    /// Shows `visit` how things stood after each entry that counts, among the first `count`.
    pub fn walk(&self, count: usize, mut visit: impl FnMut(Row, &State)) -> State {
        let mut state = self.campaign.start();
        for row in self.rows().take(count).filter(Row::counts) {
            let applied = state.apply(row.entered, row.followed);
            debug_assert!(applied.is_ok(), "an entry that counts applied in the first replay");
            visit(row, &state);
        }
        state
    }

    /// How things stood after the first `count` entries.
    pub fn state_after(&self, count: usize) -> State {
        self.walk(count, |_, _| {})
    }
}

impl Campaign {
    pub(super) fn start(&self) -> State {
        State { game: self.game, terms: self.terms.clone(), warbands: Vec::new() }
    }
}

/// Which entries are withdrawn or revised. An entry reaches only those before it.
fn marks(entries: &[Entry]) -> Vec<Mark> {
    let mut marks = vec![Mark { status: Status::Counts, revised: None }; entries.len()];
    let positions: FxHashMap<_, _> = entries.iter().zip(0..).map(|(e, at)| (e.id, at)).collect();
    let before = |id: &Id, position: usize| positions.get(id).copied().filter(|&at| at < position);
    // From the end, since withdrawing an undo brings back what it took.
    for (position, entry) in entries.iter().enumerate().rev() {
        if marks[position].status == Status::Counts {
            for target in entry.withdraws.iter().filter_map(|id| before(id, position)) {
                marks[target].status = Status::Withdrawn;
            }
        }
    }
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
            None => {
                let fault = phrase!("campaign-corrected-twice").into();
                marks[position].status = Status::SetAside(Box::new(fault));
            }
        }
    }
    marks
}
