//! Prices, fields and checks a band.

use super::band::Band;
use super::{
    checks,
    swordsman::{STATS, Swordsman, worsened},
};
use crate::{
    Id, Kind, Line, Priceable, Sheet, Slot,
    engine::{Copies, Evaluation},
};

impl Band<'_> {
    pub fn sheet(&self) -> Sheet {
        let mut list = Evaluation::gather(self.catalog, self.roster);
        (list.alignment, list.sheet.leader) = (Some(self.alignment), self.leader());
        let members = || self.members.iter().copied().enumerate();
        members().for_each(|(at, member)| hire(&mut list, at, member));
        list.grant();
        list.price();
        list.change_values();
        members().for_each(|(at, member)| complete(&mut list, at, member));
        checks::check(self, &mut list.sheet);
        list.check_demands();
        list.check_limits();
        // The rule of one special object already says more than each one's limit does.
        list.check_copies(|card| {
            if card.is("special") { Copies::default() } else { Copies::printed(card) }
        });
        list.finish()
    }
}

/// Sets the values that he is hired with, less his flaws.
fn hire(list: &mut Evaluation, at: usize, member: Swordsman) {
    if member.is_designed() {
        let basis = member.basis();
        let value = |&stat: &Id| Some((stat, member.hired_with(basis, &stat)?));
        list.sheet.fighters[at].stats = STATS.iter().filter_map(value).collect();
    }
    for (pick, flaw) in member.picked(Slot::Flaws) {
        let Some((stat, most)) = pick.on.zip(flaw.stats.get("malus")) else { continue };
        let by = pick.value.map_or(1, i32::from).clamp(0, most);
        if let Some(value) = list.sheet.fighters[at].stats.of(stat) {
            list.set_value(at, stat, worsened(&stat, value, by), flaw.reference());
        }
    }
}

/// Adds the price of his design, his traits, and the values that a campaign has replaced.
fn complete(list: &mut Evaluation, at: usize, member: Swordsman) {
    let printed = member.profile.iter().flat_map(|profile| profile.groups.iter().copied());
    let traits = printed.chain(list.members[at].holding(Kind::Group).map(|given| given.id));
    let fielded = &mut list.sheet.fighters[at];
    fielded.lines.splice(..0, member.design_lines());
    fielded.lines.extend(traits.map(|id| Line::new(Priceable::Given(Kind::Group.of(id)), Some(0))));
    for (stat, value) in member.earned().iter().flat_map(|earned| earned.stats.iter()) {
        fielded.stats.set(stat, value.clamp(0, 99));
        fielded.stat_changes.retain(|change| change.stat != stat);
    }
}
