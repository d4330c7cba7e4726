//! The band as a whole: its alignment, its leader and its sheet.

use super::swordsman::Swordsman;
use crate::{Alignment, Arg, Catalog, Id, Kind, Rank, Roster};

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
    pub members: Vec<Swordsman<'a>>,
}

impl<'a> Band<'a> {
    pub fn new(catalog: &'a Catalog, roster: &'a Roster) -> Self {
        let members =
            roster.fighters.iter().map(|fighter| Swordsman::new(catalog, fighter)).collect();
        Self { catalog, roster, alignment: alignment(catalog, roster), members }
    }

    /// Whoever a campaign's band picked to lead it.
    pub fn successor(&self) -> Option<usize> {
        self.members.iter().position(|member| member.fighter.leader && member.earned().is_some())
    }

    pub fn leader(&self) -> Option<usize> {
        let chiefs =
            (0..self.members.len()).filter(|&at| self.members[at].rank == Some(Rank::Chief));
        let named = chiefs.clone().find(|&at| self.members[at].fighter.leader);
        self.successor().or(named).or(chiefs.min())
    }
}

/// Keeps `from` and the alignment true to the band's faction, which may just have changed.
pub(super) fn apply_consequences(catalog: &Catalog, roster: &mut Roster) {
    if fixed_alignment(catalog, roster.faction).is_some() {
        roster.alignment = None;
    }
    for fighter in &mut roster.fighters {
        if let Some(profile) = Swordsman::new(catalog, fighter).profile {
            fighter.from = profile.faction.filter(|&list| Some(list) != roster.faction);
        }
    }
}
