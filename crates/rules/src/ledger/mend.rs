//! Undo, corrections and decisions on conflicts. Each is one more entry.

use super::{
    Action, Change, Decision, Entry, EntryBuilder, EntryContext, Event, Ledger, Part,
    PreparedEntry, Report, Revision, Row, State, Status,
};
use crate::{Fault, Id, phrase};
use rustc_hash::{FxHashMap, FxHashSet};

/// How many earlier entries are tried as the cause of a conflict.
const SUSPECTS: usize = 12;

fn is_step(row: &Row) -> bool {
    matches!(row.entered, Action::Undo | Action::Redo)
}

fn is_set_aside(row: &Row) -> bool {
    matches!(row.status, Status::SetAside(_))
}

/// A correction that gives no date keeps the old report's.
fn dated(report: &Report, old: &Report) -> Box<Report> {
    let date = if report.date.is_empty() { &old.date } else { &report.date };
    Box::new(Report { date: date.clone(), ..report.clone() })
}

impl Ledger {
    /// The entry that an undo would take back.
    pub fn undoable(&self) -> Option<Row<'_>> {
        let last = self.rows().rev().find(|row| *row.status != Status::Withdrawn && !is_step(row));
        // A tournament's first entry is what makes it one.
        last.filter(|row| row.number > 1 || !self.state().contest.tournament)
    }

    /// The entry that a redo would bring back: the last one undone, if nothing was entered since.
    pub fn redoable(&self) -> Option<Row<'_>> {
        let since = self.undoable().map_or(0, |row| row.number);
        let mut undos = self.counted().rev().take_while(|row| row.number > since);
        let undo = undos.find(|row| *row.entered == Action::Undo)?;
        self.find(*undo.entry.withdraws.first()?).ok()
    }

    /// The earlier entry without which one that was set aside would count.
    pub fn rival(&self, aside: Row) -> Option<Row<'_>> {
        if let Some(rival) = self.made_apart(aside) {
            return Some(rival).filter(|rival| *rival.status != Status::Withdrawn);
        }
        if let Some(revision) = aside.entry.revises.first() {
            return self.find(self.find(revision.entry).ok()?.corrected_by?).ok();
        }
        let earlier = || self.counted().filter(|row| row.number < aside.number);
        let near = |row: &Row| aside.followed.iter().any(|p| row.touches(p.warband));
        let alike = |row: &Row| match (row.entered, aside.entered) {
            (Action::Round { .. }, Action::Round { .. }) => true,
            (one, other) => one.joining().is_some() && other.joining().is_some(),
        };
        let suspects = earlier().rev().filter(|row| near(row) || alike(row));
        let suspects: Vec<_> = suspects.take(SUSPECTS).collect();
        let first = suspects.last()?.number;
        let start = self.state_after(first - 1);
        suspects.into_iter().find(|suspect| {
            let mut state = start.clone();
            for row in earlier().filter(|row| row.number >= first && row.number != suspect.number) {
                // Those that hang on the suspect fall with it.
                let _ = state.try_apply(row.entered, row.followed);
            }
            state.apply(aside.entered, aside.followed).is_ok()
        })
    }

    /// The entry for an action about other entries; `None` for any other action.
    pub(super) fn mend(
        &self,
        action: &Action,
        context: &mut EntryContext,
    ) -> Result<Option<PreparedEntry>, Fault> {
        let withdraws = match *action {
            Action::Undo => {
                let last = self.undoable().ok_or_else(|| phrase!("campaign-nothing-to-undo"))?;
                self.with_repeats(last).collect()
            }
            Action::Redo => {
                let back = self.redoable().ok_or_else(|| phrase!("campaign-nothing-to-redo"))?;
                // Two computers may each have undone it.
                let undos = self.counted().filter(|row| *row.entered == Action::Undo);
                let undos = undos.filter(|row| row.entry.withdraws.contains(&back.entry.id));
                undos.map(|row| row.entry.id).collect()
            }
            Action::Correct { entry, ref report } => {
                let target = self.find(entry)?;
                return match target.report().filter(|_| is_set_aside(&target)) {
                    Some(old) => self.retry(target, Action::Report(dated(report, old)), context),
                    None => self.rework(target, Some(report), context),
                }
                .map(Some);
            }
            Action::Withdraw { entry } => {
                let target = self.find(entry)?;
                return match is_set_aside(&target) {
                    true => self.decide(target, Decision::Discard, context),
                    false => self.rework(target, None, context),
                }
                .map(Some);
            }
            Action::Decide { entry, decision } => {
                return self.decide(self.find(entry)?, decision, context).map(Some);
            }
            _ => return Ok(None),
        };
        Ok(Some(self.withdrawing(action.clone(), withdraws, context)))
    }

    /// An entry, and the retries from other computers that would count in its place.
    fn with_repeats(&self, row: Row) -> impl Iterator<Item = Id> {
        let repeats = move |other: &Row| {
            *other.status == Status::Withdrawn
                && self.made_apart(*other).is_some_and(|first| first.number == row.number)
        };
        [row.entry.id].into_iter().chain(self.rows().filter(repeats).map(|other| other.entry.id))
    }

    /// What must be withdrawn for an entry to be gone: a retry would else leave its original.
    fn every_form(&self, row: Row) -> Vec<Id> {
        let replaced = row.entry.withdraws.iter().copied().filter(|_| row.entry.is_retry());
        self.with_repeats(row).chain(replaced).collect()
    }

    /// The set-aside decisions that would take `kept` back. Left waiting once its rival is gone,
    /// they could come to count, and leave neither.
    fn waiting_against(&self, kept: Row) -> Vec<Id> {
        let opposes =
            |entry: &&Entry| entry.only_withdraws() && entry.withdraws.contains(&kept.entry.id);
        self.set_aside().map(|row| row.entry).filter(opposes).map(|entry| entry.id).collect()
    }

    /// Enters `action` after everything else, in the place of an entry that was set aside.
    fn retry(
        &self,
        aside: Row,
        mut action: Action,
        context: &mut EntryContext,
    ) -> Result<PreparedEntry, Fault> {
        let mut withdraws = self.every_form(aside);
        let others = self.rows().filter(|row| row.entry.is_retry() && row.number != aside.number);
        let shares = |row: &Row| row.entry.withdraws.iter().any(|id| withdraws.contains(id));
        let others: Vec<_> = others.filter(shares).collect();
        if let Some(counted) = others.iter().find(|row| row.counts()) {
            return Err(phrase!("campaign-already-retried", entry = counted.number).into());
        }
        // No later redo may make two of them count.
        withdraws.extend(others.iter().map(|row| row.entry.id));
        let (id, table) = (context.id, aside.entry.table.clone());
        // Its first id, so that those whom it hired keep theirs.
        let mut builder = EntryBuilder::new(self.state().clone(), context, aside.entry.id);
        builder.corrected = aside.report().cloned();
        builder.act(&mut action)?;
        Ok(builder.finish(Entry { withdraws, table, ..self.blank(action, id) }))
    }

    fn withdrawing(
        &self,
        action: Action,
        withdraws: Vec<Id>,
        context: &EntryContext,
    ) -> PreparedEntry {
        let entry =
            Entry { withdraws, at: context.at.to_owned(), ..self.blank(action, context.id) };
        let after = self.clone().with(entry.clone()).state().clone();
        PreparedEntry { entry, after, notes: Vec::new(), prompts: Vec::new(), unrolled: 0 }
    }

    fn decide(
        &self,
        aside: Row,
        decision: Decision,
        context: &mut EntryContext,
    ) -> Result<PreparedEntry, Fault> {
        let entry = aside.entry.id;
        if !is_set_aside(&aside) {
            return Err(phrase!("campaign-not-set-aside", entry = aside.number).into());
        }
        let decided = Action::Decide { entry, decision };
        match (decision, aside.entered) {
            (Decision::Discard, _) => {
                let mut withdraws = self.every_form(aside);
                let rival = self.rival(aside).filter(|_| !aside.followed.is_empty());
                withdraws.extend(rival.into_iter().flat_map(|rival| self.waiting_against(rival)));
                Ok(self.withdrawing(decided, withdraws, context))
            }
            (Decision::Prefer, _) => {
                let rival = self.rival(aside).ok_or_else(|| phrase!("campaign-no-rival"))?;
                let mut withdraws = self.every_form(rival);
                withdraws.retain(|&id| id != entry);
                withdraws.extend(self.waiting_against(aside));
                Ok(self.withdrawing(decided, withdraws, context))
            }
            (Decision::Retry, _) if aside.entry.only_withdraws() => match self.rival(aside) {
                Some(_) => self.decide(aside, Decision::Prefer, context),
                None => {
                    let withdraws = [&aside.entry.withdraws[..], &[entry]].concat();
                    Ok(self.withdrawing(decided, withdraws, context))
                }
            },
            (Decision::Retry, Action::Correct { entry: target, report }) => {
                let mut prepared = self.rework(self.find(*target)?, Some(report), context)?;
                prepared.entry.withdraws.push(entry);
                Ok(prepared)
            }
            (Decision::Retry, action) => self.retry(aside, action.clone(), context),
        }
    }

    /// Replaces or withdraws an entry, and works out again the later ones that hang on it.
    fn rework(
        &self,
        target: Row,
        report: Option<&Report>,
        context: &mut EntryContext,
    ) -> Result<PreparedEntry, Fault> {
        let (id, number) = (target.entry.id, target.number);
        if !target.counts() {
            return Err(phrase!("campaign-does-not-count", entry = number).into());
        }
        if report.is_some() && target.report().is_none() {
            return Err(phrase!("campaign-not-a-report", entry = number).into());
        }
        if target.followed.is_empty() && !matches!(target.entered, Action::Terms(_)) {
            return Err(phrase!("campaign-only-undo", entry = number).into());
        }
        let mut old = self.state_after(number - 1);
        let mut prepared = match report.zip(target.report()) {
            Some((report, was)) => {
                again(&old, old.clone(), target, Action::Report(dated(report, was)), context)?
            }
            None => {
                EntryBuilder::new(old.clone(), context, id).finish(self.blank(Action::Undo, id))
            }
        };
        let mut revises = Vec::new();
        let action = match prepared.entry.entered.clone() {
            Action::Report(report) => {
                revises.extend(revision(target, &prepared));
                Action::Correct { entry: id, report }
            }
            _ => Action::Withdraw { entry: id },
        };
        let touched = target.followed.iter().chain(&prepared.entry.followed);
        let mut moved: FxHashSet<_> = touched.map(|part| part.warband).collect();
        if target.followed.is_empty() {
            moved.extend(self.state().warbands.iter().map(|warband| warband.id));
        }
        old.apply(target.entered, target.followed)?;
        for row in self.counted().filter(|row| row.number > number) {
            let impossible = |mut fault: Fault| {
                // A stored entry names by ids, which mean nothing to a player.
                if matches!(fault.cause.key, "unknown" | "unknown-near") {
                    fault.cause = phrase!("campaign-names-absent");
                }
                let what = self.title(row);
                fault.at(phrase!("campaign-would-break", entry = row.number, what = what))
            };
            let hangs = row.followed.iter().any(|part| moved.contains(&part.warband));
            if hangs && depends_on_state(row.entered) {
                let later = again(&old, prepared.after.clone(), row, row.entered.clone(), context);
                let later = later.map_err(impossible)?;
                if let Some(revision) = revision(row, &later) {
                    moved.extend(row.followed.iter().map(|part| part.warband));
                    revises.push(revision);
                }
                prepared.after = later.after;
            } else {
                prepared.after.apply(row.entered, row.followed).map_err(impossible)?;
            }
            old.apply(row.entered, row.followed)?;
        }
        let mut withdraws = Vec::new();
        if report.is_none() {
            withdraws = self.every_form(target);
            let is_twin = |row: &Row| self.made_apart(*row).is_some_and(|it| it.number == number);
            withdraws.extend(
                self.set_aside().filter(is_twin).flat_map(|twin| self.waiting_against(twin)),
            );
        }
        let at = context.at.to_owned();
        prepared.entry = Entry { withdraws, revises, at, ..self.blank(action, context.id) };
        Ok(prepared)
    }
}

/// Whether what followed was worked out from purses and fighters. A price paid never moves.
fn depends_on_state(action: &Action) -> bool {
    matches!(
        action,
        Action::Report(_)
            | Action::Share { .. }
            | Action::Advance { .. }
            | Action::Experience { .. }
            | Action::Reputation { .. }
            | Action::Declared { .. }
    )
}

fn revision(row: Row, prepared: &PreparedEntry) -> Option<Revision> {
    let Entry { entered, followed, .. } = &prepared.entry;
    (entered != row.entered || followed != row.followed).then(|| Revision {
        entry: row.entry.id,
        after: row.corrected_by,
        entered: entered.clone(),
        followed: followed.clone(),
    })
}

/// Works `action` out on `new`, at the prices of the day when `row` followed `old`.
fn again(
    old: &State,
    new: State,
    row: Row,
    mut action: Action,
    context: &mut EntryContext,
) -> Result<PreparedEntry, Fault> {
    let mut repriced = FxHashMap::default();
    let named = if let Action::Report(report) = &action { &report.warbands[..] } else { &[] };
    for band in named.iter().filter_map(|&name| old.warband(name).ok()) {
        let then = fielded_values(row.followed, band.id);
        let fielded = old.line_up(band, context.cards, |member| then.contains_key(&member.id))?;
        let all = band.evaluate(context.cards)?;
        for member in band.living() {
            let today = fielded.fielded(member.id).or(all.fielded(member.id)).map_or(0, |f| f.cost);
            let then = then.get(&member.id).copied().unwrap_or(member.worth);
            repriced.insert((band.id, member.id), then.saturating_sub(today));
        }
    }
    let mut builder = EntryBuilder::new(new, context, row.entry.id);
    (builder.repriced, builder.corrected) = (repriced, row.report().cloned());
    builder.act(&mut action)?;
    let (followed, withdraws, revises) = Default::default();
    let (id, clock, at) = (row.entry.id, row.entry.clock, String::new());
    Ok(builder.finish(Entry {
        id,
        clock,
        at,
        entered: action,
        followed,
        withdraws,
        revises,
        table: None,
    }))
}

fn fielded_values(followed: &[Part], warband: Id) -> FxHashMap<Id, i32> {
    let changes = followed.iter().filter(|part| part.warband == warband).flat_map(|p| &p.changes);
    let value = |change: &Change| match *change {
        Change::Fighter(id, Event::Fought { value, .. }) => Some((id, value)),
        _ => None,
    };
    changes.filter_map(value).collect()
}
