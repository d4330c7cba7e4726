//! Orders the entries, decides which count, and plays them through.

use super::{
    Action, Campaign, Change, Entry, Event, Part, Report, State, Status,
    apart::same_game,
    marks::{Mark, marks},
};
use crate::{Fault, Id, phrase};
use rustc_hash::FxHashMap;

/// A campaign, replayed.
#[derive(Clone, Debug)]
pub struct Ledger {
    campaign: Campaign,
    marks: Vec<Mark>,
    state: State,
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
        let (marks, pairs) = marks(&campaign);
        let mut ledger = Self { marks, campaign, state };
        // Most ledgers hold no conflict, and need nothing kept to roll back to.
        let mut state = ledger.campaign.start();
        let mut apply = |row: Row| state.apply(row.entered, row.followed).is_ok();
        if !(pairs.is_empty() && ledger.counted().all(&mut apply)) {
            state = ledger.play_with_conflicts(&pairs);
        }
        // Two entries have one clock only if they were made on two computers.
        if ledger.campaign.entries.windows(2).any(|two| two[0].clock == two[1].clock) {
            ledger.restate_values();
        }
        Self { state, ..ledger }
    }

    /// Sets aside each entry that cannot follow those before it, or that tells a game again.
    fn play_with_conflicts(&mut self, mut pairs: &[(usize, usize)]) -> State {
        let mut state = self.campaign.start();
        for position in 0..self.marks.len() {
            let own;
            (own, pairs) = pairs.split_at(pairs.partition_point(|pair| pair.0 == position));
            let row = self.row(position);
            if !row.counts() {
                continue;
            }
            let rivals = || own.iter().map(|pair| self.row(pair.1)).filter(Row::counts);
            // As first entered, or as corrected since.
            let is_twin = |other: &Row<'_>| {
                same_game(&row.entry.entered, &other.entry.entered)
                    || same_game(row.entered, other.entered)
            };
            let twin = rivals().find(is_twin);
            let corrected = twin.is_some_and(|twin| !same_game(row.entered, twin.entered));
            let retried = rivals().find(|rival| rival.entry.retries_as(row.entry));
            let alike = retried.is_some_and(|rival| rival.entry.entered == *row.entered);
            let repeated =
                rivals().find(|rival| super::apart::same_step(rival.entered, row.entered));
            let mut next = state.clone();
            let applied = next.apply(row.entered, row.followed);
            let [twin, retried, repeated] =
                [twin, retried, repeated].map(|rival| Some(rival?.number - 1));
            let mark = &mut self.marks[position];
            match applied {
                _ if alike => (mark.status, mark.rival) = (Status::Withdrawn, retried),
                _ if retried.is_some() => {
                    mark.set_aside(phrase!("campaign-retried-apart"), retried)
                }
                _ if repeated.is_some() => mark.set_aside(phrase!("contest-same-step"), repeated),
                Err(fault) => (mark.status, mark.rival) = (Status::SetAside(fault.into()), twin),
                Ok(()) if corrected => mark.set_aside(phrase!("campaign-twins-differ"), twin),
                Ok(()) if twin.is_some() => mark.set_aside(phrase!("campaign-same-game"), twin),
                Ok(()) => state = next,
            }
        }
        state
    }

    /// Two computers may each have raised a value from 3 to 4: the later then reads 4 to 5.
    fn restate_values(&mut self) {
        let mut values = FxHashMap::default();
        for position in 0..self.marks.len() {
            let (row, mut restated) = (self.row(position), None::<Vec<Part>>);
            for (which, part) in row.followed.iter().enumerate().filter(|_| row.counts()) {
                for (at, change) in part.changes.iter().enumerate() {
                    let &Change::Fighter(id, Event::Stat { stat, from, to, .. }) = change else {
                        continue;
                    };
                    let value = values.entry((part.warband, id, stat)).or_insert(from);
                    let now = (*value, value.saturating_add(to.saturating_sub(from)));
                    *value = now.1;
                    if now.0 != from
                        && let Change::Fighter(_, Event::Stat { from, to, .. }) = &mut restated
                            .get_or_insert_with(|| row.followed.to_vec())[which]
                            .changes[at]
                    {
                        (*from, *to) = now;
                    }
                }
            }
            self.marks[position].restated = restated;
        }
    }

    /// The entry from another computer that sets this one aside, or makes it needless.
    pub fn made_apart(&self, row: Row) -> Option<Row<'_>> {
        Some(self.row(self.marks.get(row.number.checked_sub(1)?)?.rival?))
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
        self.marks.push(Mark::COUNTS);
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
            followed: mark
                .restated
                .as_ref()
                .unwrap_or(revision.map_or(&entry.followed, |revision| &revision.followed)),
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

    /// The entry that records this game of the Table, unless it has been taken back.
    pub fn of_table_game(&self, table: &str) -> Option<Row<'_>> {
        let stands = |row: &Row| *row.status != Status::Withdrawn;
        self.rows().rev().filter(stands).find(|row| row.entry.table.as_deref() == Some(table))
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
        let (warbands, contest, rounds) = Default::default();
        State { game: self.game, terms: self.terms.clone(), warbands, contest, rounds }
    }
}
