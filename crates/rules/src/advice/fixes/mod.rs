//! The smallest edits that remove an error and cause no other.
//!
//! The likely edits are tried first; the whole menu only for an error that they leave without a
//! fix; and pairs and triples only where no single edit will do. Taking back the latest purchase
//! is offered first.

mod battle;
mod candidates;
mod purchases;
mod trim;

use super::{Effort, Trial, adds_warning, describe::describe, errors, subject};
use crate::{Arg, Edit, Evaluated, Finding, Phrase, Roster, Severity, Sheet};
use candidates::{CHOICE, Candidate, DISMISSAL};
use purchases::Purchases;
use trim::Outcome;

const MOST_FIXES: usize = 3;
/// Further errors get their fixes as these are mended.
const MOST_ERRORS: usize = 60;
/// For single edits, which must not be missed: enough for the whole menu of a usual list.
const SINGLE_EFFORT: i64 = 40_000;
/// However long a list is, its likely edits get this many trials.
const LEAST_TRIALS: i64 = 300;
/// For better fixes than those found, and for fixes of several edits.
const SPARE_EFFORT: i64 = 900;
/// So many of the latest purchases are tried before anything else.
const RECENT: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub edit: Edit,
    pub says: Phrase,
    /// The list's total after it.
    pub total: i32,
    /// Whether a rule would then need a value that is unknown.
    pub unsure: bool,
}

/// The fixes of each finding, in the sheet's order, best first. Only errors have any.
/// What stands last in the list counts as bought last.
pub fn fixes(list: Evaluated) -> Vec<Vec<Fix>> {
    fixes_with_history(list, &[])
}

/// As [`fixes`], given the list as it was before each of its edits, latest first.
pub fn fixes_with_history(list: Evaluated, earlier: &[Roster]) -> Vec<Vec<Fix>> {
    let mut search = Search::new(list, errors(list.sheet), earlier);
    if !search.cases.is_empty() {
        search.singles();
        search.far_over();
        search.chains();
    }
    let mut cases = search.cases.into_iter();
    let of = |finding: &Finding| match finding.severity {
        Severity::Error => cases.next().map_or_else(Vec::new, |case| case.best(list)),
        _ => Vec::new(),
    };
    list.sheet.findings.iter().map(of).collect()
}

struct Search<'a> {
    start: Evaluated<'a>,
    cases: Vec<Case<'a>>,
    effort: Effort,
    purchases: Purchases,
}

/// One error, and what has been found for it.
struct Case<'a> {
    error: &'a Finding,
    /// The best of each sort, best first.
    fixes: Vec<Found>,
    /// The fix that takes back the latest purchase that it can, which goes before the others.
    latest: Option<Found>,
    /// Edits that remove it but cause another, or that lessen it: a second may finish the job.
    near: Vec<(Rank, Candidate)>,
}

#[derive(Clone)]
struct Found {
    rank: Rank,
    candidate: Candidate,
    total: i32,
    unsure: bool,
}

/// Lower is better: the size of the edit and its drawbacks, the age of the purchase that it takes
/// back, then the distance to the budget.
type Rank = (i32, usize, i64);

impl<'a> Search<'a> {
    fn new(
        start: Evaluated<'a>,
        errors: impl Iterator<Item = &'a Finding>,
        earlier: &[Roster],
    ) -> Self {
        let case = |error| Case { error, fixes: Vec::new(), latest: None, near: Vec::new() };
        Self {
            start,
            cases: errors.take(MOST_ERRORS).map(case).collect(),
            effort: Effort(SINGLE_EFFORT.max(LEAST_TRIALS * start.roster.fighters.len() as i64)),
            purchases: Purchases::of(start.roster, earlier),
        }
    }

    fn singles(&mut self) {
        let errors: Vec<_> = self.cases.iter().map(|case| case.error).collect();
        let mut recent: Vec<_> = self.purchases.refunds.iter().take(RECENT).cloned().collect();
        recent.dedup();
        let mut likely = candidates::likely(self.start, &errors, &mut self.effort);
        likely.retain(|own| !recent.contains(&own.edit));
        for candidate in recent.into_iter().map(Candidate::new).chain(likely) {
            if self.effort.spent() {
                return;
            }
            let mut found = self.cases.iter().flat_map(|case| &case.fixes);
            let mends = |like| found.any(|fix| fix.candidate.edit == Edit::Dismiss(like));
            if candidate.like.is_none_or(mends) {
                self.consider(candidate);
            }
        }
        // An error of the whole list may be mended anywhere.
        let wanting = |case: &Case| {
            case.fixes.is_empty() || (case.error.fighter.is_none() && !case.content())
        };
        let open: Vec<_> =
            self.cases.iter().filter(|case| wanting(case)).map(|case| case.error).collect();
        if open.is_empty() {
            return;
        }
        let mut spare = SPARE_EFFORT;
        for candidate in candidates::others(self.start, &open, &mut self.effort) {
            let mut bare = self.cases.iter().filter(|case| case.fixes.is_empty());
            let needed = bare.any(|case| candidate.may_mend(self.start, case.error));
            if self.effort.spent() || !self.cases.iter().any(wanting) {
                return;
            }
            if needed || spare > 0 {
                let before = self.effort.0;
                self.consider(candidate);
                spare -= if needed { 0 } else { before - self.effort.0 };
            }
        }
    }

    /// For a budget that no one edit meets, short of sending the leader away.
    fn far_over(&mut self) {
        let (start, leaving) = (self.start, self.leaders_dismissal());
        let open = self.cases.iter().position(|case| {
            let drastic = |fix: &Found| Some(&fix.candidate.edit) == leaving.as_ref();
            case.error.rule == "budget.over" && case.fixes.iter().all(drastic)
        });
        let Some(at) = open else { return };
        let edits = match trim::trim(start, &self.purchases) {
            Some(Outcome::Within(within)) => within.refunds,
            Some(Outcome::Short(short)) => {
                let list = short.trial.list(start);
                let under = errors(list.sheet).filter(|error| error.rule == "budget.under");
                let mut topping = Search::new(list, under, &[]);
                topping.singles();
                let leader = trim::leader(list.roster, list.sheet);
                let mut found = topping.cases.into_iter().flat_map(|case| case.fixes);
                let Some(top_up) = found.find(|fix| {
                    let trial = topping.effort.attempt(list, &fix.candidate.edit);
                    trial.is_some_and(|own| trim::leader(&own.roster, &own.sheet) == leader)
                }) else {
                    return;
                };
                short.refunds.into_iter().chain([top_up.candidate.edit]).collect()
            }
            None => return,
        };
        // It is too much for the other errors that it happens to mend.
        let mut alone = Search::new(start, [self.cases[at].error].into_iter(), &[]);
        alone.consider(Candidate::together(edits));
        for found in alone.cases.into_iter().flat_map(|case| case.fixes) {
            self.cases[at].keep(found);
        }
    }

    fn leaders_dismissal(&self) -> Option<Edit> {
        trim::leader(self.start.roster, self.start.sheet).map(Edit::Dismiss)
    }

    /// Follows the near misses of each error that nothing lighter than a dismissal mends.
    fn chains(&mut self) {
        let heavy = |case: &Case| case.fixes.first().is_none_or(|fix| fix.rank.0 >= DISMISSAL);
        let open: Vec<_> =
            (0..self.cases.len()).filter(|&at| heavy(&self.cases[at])).take(6).collect();
        for &at in &open {
            self.effort = Effort(SPARE_EFFORT / open.len() as i64);
            let mut followed = 0;
            while !self.effort.spent() && !self.cases[at].near.is_empty() && followed < 4 {
                let (_, first) = self.cases[at].near.remove(0);
                self.follow(at, &first);
                followed += 1;
            }
        }
    }

    fn follow(&mut self, at: usize, first: &Candidate) {
        let start = self.start;
        let Some(trial) = self.effort.attempt(start, &first.edit) else { return };
        let (list, error) = (trial.list(start), self.cases[at].error);
        let remaining =
            errors(list.sheet).filter(|own| alike(start.roster, error, list.roster, own));
        let open: Vec<_> = remaining.chain(caused(start, &trial)).collect();
        let likely = candidates::likely(list, &open, &mut self.effort);
        let others = candidates::others(list, &open, &mut self.effort);
        let helps = |next: &Candidate| {
            next.listed.is_none() || open.iter().any(|error| next.may_mend(list, error))
        };
        let found = self.cases[at].fixes.len();
        for next in others.into_iter().filter(helps).take(12).chain(likely).take(40) {
            if self.effort.spent() || self.cases[at].fixes.len() > found {
                return;
            }
            self.consider(first.then(next));
        }
    }

    fn consider(&mut self, candidate: Candidate) {
        let start = self.start;
        let Some(trial) = self.effort.attempt(start, &candidate.edit) else { return };
        // With a cost unknown, a budget rule falls silent without being met.
        if start.sheet.exact && !trial.sheet.exact {
            return;
        }
        let mut judged = None;
        let age = self.purchases.age(&candidate.edit);
        let last_bought = age == Some(0) && self.purchases.dated;
        let refunds = age.is_some() && Some(&candidate.edit) != self.leaders_dismissal().as_ref();
        for case in &mut self.cases {
            let Some(left) = case.left(start, &trial) else { continue };
            let (causes, unsure, drawbacks) =
                *judged.get_or_insert_with(|| judge(start, &trial, last_bought));
            let aim = start.roster.budget.unwrap_or(start.sheet.total);
            let gap = i64::from(aim) - i64::from(trial.sheet.total);
            let rank = (candidate.size + drawbacks, age.unwrap_or(usize::MAX), gap.abs());
            if left == 0 && !causes {
                let found =
                    Found { rank, candidate: candidate.clone(), total: trial.sheet.total, unsure };
                // A fighter at fault is better mended than sent away, unless he has just come.
                let fitting = candidate.size < DISMISSAL || case.error.fighter.is_none();
                let later = case.latest.as_ref().is_none_or(|own| rank.1 < own.rank.1);
                if later && (last_bought || refunds && fitting && drawbacks < DISMISSAL) {
                    case.latest = Some(found.clone());
                }
                case.keep(found);
            } else if (left == 0 || !causes) && candidate.steps < 3 {
                let rank = if left == 0 { rank } else { (DISMISSAL, usize::MAX, left) };
                let place = case.near.partition_point(|(own, _)| *own <= rank);
                case.near.insert(place, (rank, candidate.clone()));
                case.near.truncate(4);
            }
        }
    }
}

impl Case<'_> {
    /// How much of the error the trial still has; `None` if no less than before.
    fn left(&self, start: Evaluated, trial: &Trial) -> Option<i64> {
        let error = self.error;
        let of = |roster, sheet| {
            errors(sheet).filter(move |own| alike(start.roster, error, roster, own))
        };
        let (before, after) = (of(start.roster, start.sheet), of(&trial.roster, &trial.sheet));
        let same_cards = |own: &Finding| cards(own).eq(cards(error));
        let gone = after.clone().count() < before.clone().count() && !after.clone().any(same_cards);
        // An error that merely turns unsure is still there.
        let doubted = |sheet: &Sheet| {
            let unsure = sheet.findings.iter().filter(|own| own.severity == Severity::Unsure);
            unsure.filter(|own| own.rule == error.rule).count()
        };
        if gone {
            return (doubted(&trial.sheet) <= doubted(start.sheet)).then_some(0);
        }
        let excess = |own: &Finding| i64::from(own.excess.max(1));
        let left: i64 = after.clone().map(excess).sum();
        (left < before.map(excess).sum() && after.count() == 1).then_some(left)
    }

    fn keep(&mut self, found: Found) {
        let twin = self.fixes.iter().position(|own| own.candidate.sort == found.candidate.sort);
        if twin.is_some_and(|twin| self.fixes[twin].rank <= found.rank) {
            return;
        }
        twin.map(|twin| self.fixes.remove(twin));
        self.fixes.insert(self.fixes.partition_point(|own| own.rank <= found.rank), found);
        self.fixes.truncate(MOST_FIXES);
    }

    fn content(&self) -> bool {
        self.fixes.get(MOST_FIXES - 1).is_some_and(|last| last.rank.0 < DISMISSAL)
    }

    fn best(mut self, list: Evaluated) -> Vec<Fix> {
        if let Some(latest) = self.latest {
            self.fixes.retain(|own| own.candidate.sort != latest.candidate.sort);
            // A choice that costs nothing, such as a gunner, is better than any refund.
            let choices = self.fixes.partition_point(|own| own.rank.0 <= CHOICE);
            self.fixes.insert(choices.min(MOST_FIXES - 1), latest);
            self.fixes.truncate(MOST_FIXES);
        }
        let fix = |Found { candidate, total, unsure, .. }| Fix {
            says: describe(list, &candidate.edit),
            edit: candidate.edit,
            total,
            unsure,
        };
        self.fixes.into_iter().map(fix).collect()
    }
}

/// Whether a trial causes an error, whether it adds a doubt, and what else counts against it.
/// Taking back what was `last_bought` may leave the list short of gold, as it was just before.
fn judge(start: Evaluated, trial: &Trial, last_bought: bool) -> (bool, bool, i32) {
    let added = || start.added_findings(&trial.roster, &trial.sheet);
    let unsure = added().any(|finding| finding.severity == Severity::Unsure);
    let worsens = added().any(|own| own.severity == Severity::Error && own.rule != "budget.under");
    let warns = adds_warning(start.sheet, &trial.sheet);
    let drawbacks = DISMISSAL * (i32::from(unsure) + i32::from(warns)) + 2 * i32::from(worsens);
    let causes = caused(start, trial).any(|error| !(last_bought && error.rule == "budget.under"));
    (causes, unsure, drawbacks)
}

/// The trial's new errors. A list that was short of gold or fighters may become shorter: that is
/// the same error, and the price of dropping something.
fn caused<'a>(start: Evaluated<'a>, trial: &'a Trial) -> impl Iterator<Item = &'a Finding> {
    let added: Vec<_> = start.added_findings(&trial.roster, &trial.sheet).cloned().collect();
    errors(&trial.sheet).filter(move |error| {
        let count = |roster, sheet| {
            errors(sheet).filter(|own| alike(&trial.roster, error, roster, own)).count()
        };
        let more = || count(&trial.roster, &trial.sheet) > count(start.roster, start.sheet);
        // A limit is blamed on the last copy, who changes as copies leave.
        let lessened = errors(start.sheet).any(|own| {
            own.rule == "limit" && own.excess > error.excess && cards(own).eq(cards(error))
        });
        let lessened = lessened && error.rule == "limit";
        added.contains(error) && !lessened && (error.fighter.is_some() || more())
    })
}

/// The same rule, broken in the same way, by the same fighter.
fn alike(roster: &Roster, error: &Finding, other_roster: &Roster, other: &Finding) -> bool {
    (error.rule, error.says.key) == (other.rule, other.says.key)
        && subject(roster, error) == subject(other_roster, other)
}

fn cards(finding: &Finding) -> impl Iterator<Item = &Arg> {
    finding.says.args.iter().map(|(_, arg)| arg).filter(|arg| matches!(arg, Arg::Card(_)))
}
