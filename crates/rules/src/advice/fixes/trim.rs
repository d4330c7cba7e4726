//! Brings a list that is far over its budget back within it, by taking back several purchases.

use super::{caused, purchases::Purchases};
use crate::{
    Edit, Evaluated, Id, Roster, Sheet,
    advice::{Effort, Trial, errors, subject, weight},
    evaluate,
};
use rustc_hash::FxHashSet;

/// For the search, and as much again for putting back what need not go.
const EFFORT: i64 = 900;
/// However long a list is, it gets this many trials.
const LEAST_TRIALS: i64 = 40;
/// Of more fighters than this, several at a time are tried.
const FEW: usize = 12;

/// The list after some refunds.
#[derive(Clone)]
pub(super) struct Trimmed {
    pub refunds: Vec<Edit>,
    pub trial: Trial,
}

pub(super) enum Outcome {
    Within(Trimmed),
    /// Each way that was found leaves the list under its least total. This one comes nearest.
    Short(Trimmed),
}

/// The latest purchases go first. A chosen leader stays, and no other rule is broken on the way.
pub(super) fn trim(start: Evaluated, purchases: &Purchases) -> Option<Outcome> {
    let effort = EFFORT.max(LEAST_TRIALS * weight(start) as i64);
    let leader = leader(start.roster, start.sheet);
    let mut search = Trimming { start, leader, effort: Effort(effort), short: None };
    // Those who break a rule go before the others, so that the list ends legal.
    let at_fault: FxHashSet<_> =
        errors(start.sheet).filter_map(|error| subject(start.roster, error)).collect();
    let mut refunds: Vec<_> = purchases
        .refunds
        .iter()
        .filter(|&own| leader.is_none_or(|id| *own != Edit::Dismiss(id)))
        .collect();
    refunds.sort_by_key(|own| !bearer(own).is_some_and(|id| at_fault.contains(&id)));

    let thinned = search.thin(&refunds);
    let Some(within) = search.descend(&thinned, &refunds) else {
        return search.short.map(|short| Outcome::Short(without_idle(short)));
    };
    search.effort = Effort(EFFORT);
    Some(Outcome::Within(search.put_back(without_idle(within))))
}

/// The leader, if the player chose him.
pub(super) fn leader(roster: &Roster, sheet: &Sheet) -> Option<Id> {
    let leader = roster.fighters.get(sheet.leader?)?;
    (leader.leader && !roster.has_proposed_leader(leader.spearhead.into())).then_some(leader.id)
}

struct Trimming<'a> {
    start: Evaluated<'a>,
    leader: Option<Id>,
    effort: Effort,
    short: Option<Trimmed>,
}

#[derive(PartialEq)]
enum Standing {
    Over,
    Within,
    Short,
}

impl Trimming<'_> {
    fn whole(&self) -> Trimmed {
        let trial = Trial { roster: self.start.roster.clone(), sheet: self.start.sheet.clone() };
        Trimmed { refunds: Vec::new(), trial }
    }

    /// `None` if the refunds save nothing, break another rule or change the leader.
    fn attempt(&mut self, from: &Trimmed, refunds: &[&Edit]) -> Option<(Trimmed, Standing)> {
        let (start, mut roster) = (self.start, from.trial.roster.clone());
        self.effort.0 -= 2 + weight(from.trial.list(start)) as i64;
        // A fighter may have left already, with his master.
        let made = refunds.iter().filter(|own| roster.change(start.catalog, own).is_ok());
        let refunds = from.refunds.iter().chain(made.copied()).cloned().collect();
        start.roster.game.apply_consequences(start.catalog, &mut roster);
        let trial = Trial { sheet: evaluate(start.catalog, &roster), roster };
        let led = self.leader.is_none() || leader(&trial.roster, &trial.sheet) == self.leader;
        let sound = led
            && trial.sheet.total < from.trial.sheet.total
            && caused(start, &trial).all(|error| error.rule == "budget.under");
        let breaks = |rule| errors(&trial.sheet).any(|error| error.rule == rule);
        let standing = match (breaks("budget.over"), breaks("budget.under")) {
            (true, _) => Standing::Over,
            (_, true) => Standing::Short,
            _ => Standing::Within,
        };
        sound.then_some((Trimmed { refunds, trial }, standing))
    }

    /// Dismisses the latest of a long list by batches, as long as it stays over.
    fn thin(&mut self, refunds: &[&Edit]) -> Trimmed {
        let dismissals = refunds.iter().copied().filter(|own| matches!(own, Edit::Dismiss(_)));
        let dismissals: Vec<_> = dismissals.collect();
        let (mut thinned, mut rest, mut batch) =
            (self.whole(), &dismissals[..], dismissals.len() / 2);
        while batch > 1 && rest.len() > FEW && !self.effort.spent() {
            match self.attempt(&thinned, &rest[..batch]) {
                Some((next, Standing::Over)) => (thinned, rest) = (next, &rest[batch..]),
                _ => batch /= 2,
            }
            batch = batch.min(rest.len() / 2);
        }
        thinned
    }

    /// Takes each refund in turn, and goes back on one that leads nowhere.
    fn descend(&mut self, from: &Trimmed, refunds: &[&Edit]) -> Option<Trimmed> {
        let present: FxHashSet<_> = from.trial.roster.fighters.iter().map(|own| own.id).collect();
        for (at, &refund) in refunds.iter().enumerate() {
            if self.effort.spent() {
                break;
            }
            if bearer(refund).is_some_and(|id| !present.contains(&id)) {
                continue;
            }
            match self.attempt(from, &[refund]) {
                Some((next, Standing::Within)) => return Some(next),
                Some((next, Standing::Over)) => {
                    if let Some(within) = self.descend(&next, &refunds[at + 1..]) {
                        return Some(within);
                    }
                }
                Some((next, Standing::Short)) => {
                    let total = |own: &Trimmed| own.trial.sheet.total;
                    if self.short.as_ref().is_none_or(|best| total(best) < total(&next)) {
                        self.short = Some(next);
                    }
                }
                None => {}
            }
        }
        None
    }

    /// Keeps, oldest first, each purchase that the budget has room for after all.
    fn put_back(&mut self, mut best: Trimmed) -> Trimmed {
        let (whole, broken) = (self.whole(), errors(&best.trial.sheet).count());
        for at in (0..best.refunds.len()).rev() {
            if self.effort.spent() {
                break;
            }
            let mut fewer: Vec<_> = best.refunds.iter().collect();
            fewer.remove(at);
            if let Some((next, Standing::Within)) = self.attempt(&whole, &fewer)
                && next.refunds.len() == fewer.len()
                && errors(&next.trial.sheet).count() <= broken
            {
                best = next;
            }
        }
        best
    }
}

/// Leaves out the refunds of gear whose bearer goes too.
fn without_idle(mut trimmed: Trimmed) -> Trimmed {
    let staying: FxHashSet<_> = trimmed.trial.roster.fighters.iter().map(|own| own.id).collect();
    trimmed.refunds.retain(|own| {
        matches!(own, Edit::Dismiss(_)) || bearer(own).is_none_or(|id| staying.contains(&id))
    });
    trimmed
}

fn bearer(refund: &Edit) -> Option<Id> {
    match *refund {
        Edit::Dismiss(fighter) | Edit::Return { fighter, .. } | Edit::Set { fighter, .. } => {
            Some(fighter)
        }
        _ => None,
    }
}
