//! The steps of an evaluation, in order.

use super::{barda, bonds, gear, magic, ost, spearhead};
use crate::{Catalog, Roster, Sheet, engine::Evaluation};

pub fn list(catalog: &Catalog, roster: &Roster) -> Sheet {
    if !roster.is_ost() {
        return skirmish(granted(catalog, roster));
    }
    let mut sheet = ost::judge(catalog, roster, judged(catalog, roster));
    barda::check(catalog, roster, &mut sheet);
    sheet
}

pub fn skirmish(mut list: Evaluation) -> Sheet {
    let (catalog, roster) = (list.catalog, list.roster);
    judge(&mut list);
    ost::check_absent(&mut list);
    let mut sheet = list.finish();
    barda::check(catalog, roster, &mut sheet);
    sheet
}

/// A skirmish list with every card and skill handed out, and nothing priced or checked yet.
pub fn granted<'a>(catalog: &'a Catalog, roster: &'a Roster) -> Evaluation<'a> {
    let mut list = Evaluation::gather(catalog, roster);
    gear::set_aside_orphans(&mut list);
    list.grant();
    list
}

/// As [`granted`], for each Spearhead of any list.
pub fn spearheads<'a>(catalog: &'a Catalog, roster: &'a Roster) -> Vec<Evaluation<'a>> {
    let mut lists = Vec::with_capacity(roster.spearheads.len().max(1));
    lists.extend(roster.units().map(|unit| Evaluation::gather_unit(catalog, roster, &unit)));
    let of_list = lists[0].rules.iter().take_while(|active| active.bearer.is_none());
    let conditions = of_list.flat_map(|active| active.rule.when.iter().chain(&active.rule.unless));
    let met: Vec<_> = conditions
        .map(|when| &**when)
        .filter(|when| !when.together.is_empty() && lists.iter().any(|own| own.has_together(when)))
        .collect();
    for list in &mut lists {
        list.met_together.clone_from(&met);
        gear::set_aside_orphans(list);
        list.grant();
    }
    lists
}

/// Each Spearhead, priced and checked by itself.
pub fn judged<'a>(catalog: &'a Catalog, roster: &'a Roster) -> Vec<Evaluation<'a>> {
    let mut lists = spearheads(catalog, roster);
    lists.iter_mut().for_each(judge);
    lists
}

fn judge(list: &mut Evaluation) {
    let ties = bonds::ties(list);
    list.price();
    gear::price_upgrades(list);
    bonds::bodyguards(list);
    gear::wear_armour(list);
    list.change_values();
    spearhead::check(list, &ties);
    list.check_limits();
    list.check_demands();
    list.check_copies(gear::copies);
    gear::check(list);
    magic::check(list);
    bonds::check(list, &ties);
}
