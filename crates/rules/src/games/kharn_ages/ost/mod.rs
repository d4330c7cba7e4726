//! The pass over a whole Ost, once each of its Spearheads has been judged.

mod markers;
pub mod menu;
mod orders;
mod pact;
mod shape;

pub use markers::{heirs, markers};
pub use pact::is_pact;

use crate::{
    Catalog, Finding, OstSheet, Roster, Sheet,
    engine::{Evaluation, evaluate::over_budget},
    phrase,
};

pub fn judge(catalog: &Catalog, roster: &Roster, mut lists: Vec<Evaluation>) -> Sheet {
    lists.iter_mut().for_each(Evaluation::add_up);
    let mut sheet = Sheet { exact: lists.iter().all(|list| list.sheet.exact), ..Sheet::default() };
    let found = &mut sheet.findings;
    for (number, list) in lists.iter_mut().enumerate() {
        let (start, name) = (list.start, || roster.spearhead_name(number));
        for mut finding in list.sheet.findings.drain(..) {
            finding.renumber(&|at| start + at);
            if finding.fighter.is_none() && finding.rule != "card.missing" {
                finding.says = phrase!("fault-at", place = name(), cause = finding.says);
            }
            found.push(finding);
        }
    }
    let spearheads = shape::check(roster, &lists, found);
    let warlord = roster.fighters.iter().position(|fighter| fighter.warlord);
    let ost = OstSheet {
        spearheads,
        demands: pact::check(&lists, found),
        orders: orders::check(&lists, found),
        markers: warlord.and_then(|warlord| markers(&lists, warlord, &|_| true)),
    };
    sheet.lines = std::mem::take(&mut lists[0].sheet.lines);
    orders::pions(catalog, roster, &mut sheet);
    orders::formations(&lists, &mut sheet);

    // With a reserve, the Orders come out of it.
    let paid = ost.orders.iter().filter(|_| roster.format.reserve().is_none());
    let lines = sheet.lines.iter().chain(paid.map(|(_, line)| line));
    sheet.exact &= lines.clone().all(|line| line.cost.is_some());
    let costs =
        lines.filter_map(|line| line.cost).chain(ost.spearheads.iter().map(|own| own.total));
    sheet.total = costs.fold(0, i32::saturating_add);
    sheet.findings.extend(over_budget(roster, sheet.total));
    sheet.fighters.reserve_exact(roster.fighters.len());
    lists.iter_mut().for_each(|list| sheet.fighters.append(&mut list.sheet.fighters));
    Sheet { leader: warlord, ost: Some(Box::new(ost)), ..sheet }
}

/// A skirmish has none of what makes an Ost.
pub fn check_absent(list: &mut Evaluation) {
    if list.roster.has_battle_choices() {
        list.report(Finding::error("ost.size", phrase!("ost-in-skirmish")));
    }
}
