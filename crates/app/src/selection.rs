//! Several warbands at once. Each command is one transaction: it does all of them, or none.

use crate::{EvaluatedList, LibraryArea, Result, WarbandId, library::saved};
use muster_rules::{Voice, phrase};
use std::collections::HashSet;

pub(crate) const MOST_SELECTED: usize = 1000;

commands! {
    LibraryArea:
    #[role(Player, own_selection(&ids))]
    fn duplicate_warbands(ids: Vec<WarbandId>) -> Vec<WarbandId>;
    #[role(Player, own_selection(&ids))]
    fn delete_warbands(ids: Vec<WarbandId>) -> ();
    #[role(Player, own_selection(&ids))]
    fn restore_warbands(ids: Vec<WarbandId>) -> ();
    #[role(Player, own_selection(&ids))]
    fn purge_warbands(ids: Vec<WarbandId>) -> ();
}

pub(crate) fn check_count(count: usize, most: usize) -> Result<()> {
    match count {
        0 => Err(phrase!("library-none-selected").into()),
        _ if count > most => Err(phrase!("library-too-many-selected", most = most).into()),
        _ => Ok(()),
    }
}

/// Each once, in their order: at least one, and no more than `most`.
pub(crate) fn selected(mut ids: Vec<WarbandId>, most: usize) -> Result<Vec<WarbandId>> {
    check_count(ids.len(), most)?;
    let mut seen = HashSet::new();
    ids.retain(|id| seen.insert(id.clone()));
    Ok(ids)
}

impl LibraryArea<'_> {
    /// A refusal names the warband at fault.
    fn each<T>(
        &self,
        ids: Vec<WarbandId>,
        work: impl Fn(WarbandId) -> Result<T>,
    ) -> Result<Vec<T>> {
        let ids = selected(ids, MOST_SELECTED)?;
        self.app.write(|tables| {
            let one = |id: WarbandId| {
                let name = saved(tables, &id)?.roster.name;
                work(id).map_err(|fault| fault.at(name))
            };
            ids.into_iter().map(one).collect()
        })
    }

    /// The last is copied first, so that the library shows the copies in the order of `ids`.
    fn duplicate_warbands(&self, mut ids: Vec<WarbandId>) -> Result<Vec<WarbandId>> {
        ids.reverse();
        let copies = self.each(ids, |id| self.duplicate_warband(id))?;
        Ok(copies.into_iter().rev().collect())
    }

    fn delete_warbands(&self, ids: Vec<WarbandId>) -> Result<()> {
        self.each(ids, |id| self.delete_warband(id)).map(drop)
    }

    fn restore_warbands(&self, ids: Vec<WarbandId>) -> Result<()> {
        self.each(ids, |id| self.restore_warband(id)).map(drop)
    }

    fn purge_warbands(&self, ids: Vec<WarbandId>) -> Result<()> {
        self.each(ids, |id| self.purge_warband(id)).map(drop)
    }

    /// Evaluated with today's cards. A refusal names the warband that does not open.
    pub(crate) fn selected_lists(
        &self,
        ids: Vec<WarbandId>,
        most: usize,
    ) -> Result<Vec<EvaluatedList>> {
        let list = |id: WarbandId| {
            let roster = self.app.read(|tables| saved(tables, &id))?.roster;
            let name = roster.name.clone();
            self.app.list(roster).map_err(|fault| fault.at(name))
        };
        selected(ids, most)?.into_iter().map(list).collect()
    }

    /// What a file of these lists is called.
    pub(crate) fn title_of(&self, lists: &[EvaluatedList]) -> String {
        match lists {
            [list] => list.roster.name.clone(),
            _ => self.app.words().say(&phrase!("library-several", count = lists.len())),
        }
    }
}
