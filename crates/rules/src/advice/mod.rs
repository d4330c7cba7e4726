//! Fixes for errors, ways to spend the rest of the budget, and a list's measures.
//!
//! No rule is written here: candidates come from each game's menu, and are judged by evaluating
//! them. So the advice holds for players' cards and house rules too.

mod compare;
mod describe;
mod fill;
mod fixes;
mod gear_table;
mod offers;
mod shortcuts;
mod taste;

pub use crate::odds::Gauge;
pub use compare::{Measures, Tally, measures};
pub use fill::{Only, Proposal, Wish, fill};
pub use fixes::{Fix, fixes, fixes_with_history};
pub(crate) use gear_table::usual_cells;
pub use gear_table::{GearCell, GearColumn};
pub use shortcuts::{Shortcut, ShortcutKind, shortcuts};
pub use taste::Taste;
pub(crate) use taste::shield_clashes;

use crate::{Edit, Evaluated, Finding, Id, Roster, Severity, Sheet, evaluate};

/// A list after some edits, evaluated.
#[derive(Clone)]
struct Trial {
    roster: Roster,
    sheet: Sheet,
}

/// The work that a search may still do, counted in fighters evaluated and not in time, so that
/// the same list gets the same advice on every computer.
struct Effort(i64);

impl Trial {
    /// This list, in the catalogue of `base`.
    fn list<'a>(&'a self, base: Evaluated<'a>) -> Evaluated<'a> {
        Evaluated { catalog: base.catalog, roster: &self.roster, sheet: &self.sheet }
    }
}

impl Effort {
    fn attempt(&mut self, list: Evaluated, edit: &Edit) -> Option<Trial> {
        self.0 -= 2 + weight(list) as i64;
        let roster = list.roster.edited(list.catalog, edit).ok()?;
        Some(Trial { sheet: evaluate(list.catalog, &roster), roster })
    }

    fn spent(&self) -> bool {
        self.0 <= 0
    }
}

/// What evaluating a list takes, in fighters with the usual amount of gear.
fn weight(list: Evaluated) -> usize {
    let lines: usize = list.sheet.fighters.iter().map(|fighter| fighter.lines.len()).sum();
    list.roster.fighters.len().max(lines / 8)
}

fn errors(sheet: &Sheet) -> impl Iterator<Item = &Finding> + Clone {
    sheet.findings.iter().filter(|finding| finding.severity == Severity::Error)
}

/// The id of the fighter whom a finding is about, which outlives his position.
fn subject(roster: &Roster, finding: &Finding) -> Option<Id> {
    Some(roster.fighters.get(finding.fighter?)?.id)
}

/// What is left of the budget; `None` if there is none.
fn room(list: Evaluated) -> Option<i32> {
    Some(list.roster.budget?.saturating_sub(list.sheet.total))
}

/// Whether `after` warns of something that `before` did not, besides using a player's card.
fn adds_warning(before: &Sheet, after: &Sheet) -> bool {
    let count = |sheet: &Sheet, like: &Finding| {
        let alike = |own: &&Finding| (own.rule, own.says.key) == (like.rule, like.says.key);
        sheet.findings.iter().filter(alike).count()
    };
    after.findings.iter().any(|finding| {
        finding.severity == Severity::Warning
            && !matches!(finding.rule, "card.own" | "card.changed")
            && count(after, finding) > count(before, finding)
    })
}
