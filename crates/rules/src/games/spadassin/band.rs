//! The band as a whole: its alignment, its leader and its sheet.

use super::{
    checks,
    member::{Member, STATS, worsened},
};
use crate::{
    Alignment, Arg, Catalog, Id, Kind, Line, Priceable, Rank, Roster, Sheet, Slot,
    engine::{Copies, List},
};

pub(super) fn alignment_name(alignment: Alignment) -> Arg {
    Arg::Word(
        "word",
        match alignment {
            Alignment::Good => "good",
            Alignment::Bad => "bad",
            Alignment::Rogue => "rogue",
        },
    )
}

/// `None` for a list that leaves the choice to the player.
pub(super) fn fixed_alignment(catalog: &Catalog, list: Option<Id>) -> Option<Alignment> {
    catalog.get(Kind::Faction, list?)?.alignment
}

pub(super) fn alignment(catalog: &Catalog, roster: &Roster) -> Alignment {
    fixed_alignment(catalog, roster.faction).or(roster.alignment).unwrap_or(Alignment::Good)
}

pub(super) struct Band<'a> {
    pub catalog: &'a Catalog,
    pub roster: &'a Roster,
    pub alignment: Alignment,
    pub members: Vec<Member<'a>>,
}

impl<'a> Band<'a> {
    pub fn new(catalog: &'a Catalog, roster: &'a Roster) -> Self {
        let members = roster.fighters.iter().map(|fighter| Member::new(catalog, fighter)).collect();
        Self { catalog, roster, alignment: alignment(catalog, roster), members }
    }

    /// Whoever a campaign's band picked to lead it.
    pub fn successor(&self) -> Option<usize> {
        self.members.iter().position(|member| member.fighter.leader && member.earned().is_some())
    }

    fn leader(&self) -> Option<usize> {
        let chiefs =
            (0..self.members.len()).filter(|&at| self.members[at].rank == Some(Rank::Chief));
        let named = chiefs.clone().find(|&at| self.members[at].fighter.leader);
        self.successor().or(named).or(chiefs.min())
    }

    pub fn sheet(&self) -> Sheet {
        let mut list = List::gather(self.catalog, self.roster);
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
fn hire(list: &mut List, at: usize, member: Member) {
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
fn complete(list: &mut List, at: usize, member: Member) {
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

/// Keeps `from` and the alignment true to the band's faction, which may just have changed.
pub(super) fn settle(catalog: &Catalog, roster: &mut Roster) {
    if fixed_alignment(catalog, roster.faction).is_some() {
        roster.alignment = None;
    }
    for fighter in &mut roster.fighters {
        if let Some(profile) = Member::new(catalog, fighter).profile {
            fighter.from = profile.faction.filter(|&list| Some(list) != roster.faction);
        }
    }
}
