//! The builder: each command changes a warband and gives back all that the screen shows.

mod offers;
mod view;

pub use offers::{OfferView, SectionView, sections};
pub use view::{BuilderView, FighterView};

use crate::{
    Result, WarbandId,
    library::{current, saved},
};
use muster_rules::{Edit, Id};

area! {
    /// Building one warband.
    BuilderArea, builder_area
}

commands! {
    BuilderArea:
    #[role(Player, own_warband(&id))]
    fn open_warband(id: WarbandId, selected: Option<Id>) -> BuilderView;
    #[role(Player, own_warband(&id), small_edit(&edit))]
    fn edit_warband(id: WarbandId, revision: i64, edit: Edit, selected: Option<Id>) -> BuilderView;
    #[role(Player, own_warband(&id), small_edit(&edit))]
    fn amend_warband(id: WarbandId, revision: i64, edit: Edit, selected: Option<Id>) -> BuilderView;
    #[role(Player, own_warband(&id))]
    fn undo_warband(id: WarbandId, revision: i64, selected: Option<Id>) -> BuilderView;
    #[role(Player, own_warband(&id))]
    fn redo_warband(id: WarbandId, revision: i64, selected: Option<Id>) -> BuilderView;
    #[role(Player, own_warband(&id))]
    fn accept_prices(id: WarbandId, selected: Option<Id>) -> BuilderView;
}

impl BuilderArea<'_> {
    /// `selected` is the fighter whose card and options are shown; failing him, the first.
    pub fn open_warband(&self, id: WarbandId, selected: Option<Id>) -> Result<BuilderView> {
        let warband = self.app.read(|tables| saved(tables, &id))?;
        let list = self.app.list(warband.roster.clone())?;
        Ok(BuilderView::new(&warband, &list, selected, self.app.lang()))
    }

    /// A fighter who has just joined becomes the selected one.
    pub fn edit_warband(
        &self,
        id: WarbandId,
        revision: i64,
        edit: Edit,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        let before = self.app.read(|tables| saved(tables, &id))?.roster;
        let list = self.app.library_area().save_edit(&id, Some(revision), &edit)?;
        let ids = list.roster.fighters.iter().map(|fighter| fighter.id);
        let joined = ids.rev().find(|&fighter| before.position(fighter).is_none());
        self.open_warband(id, joined.or(selected))
    }

    /// Replaces the last edit, so that a word saved letter by letter is one step to undo.
    fn amend_warband(
        &self,
        id: WarbandId,
        revision: i64,
        edit: Edit,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.app.write(|tables| {
            if current(tables, &id, Some(revision))?.can_undo {
                tables.step_warband(&id, -1)?;
            }
            self.app.library_area().save_edit(&id, None, &edit)
        })?;
        self.open_warband(id, selected)
    }

    pub fn undo_warband(
        &self,
        id: WarbandId,
        revision: i64,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.step(id, revision, -1, selected)
    }

    pub fn redo_warband(
        &self,
        id: WarbandId,
        revision: i64,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.step(id, revision, 1, selected)
    }

    fn step(
        &self,
        id: WarbandId,
        revision: i64,
        by: i64,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.app.write(|tables| {
            let warband = current(tables, &id, Some(revision))?;
            if if by < 0 { warband.can_undo } else { warband.can_redo } {
                let undone = tables.card_step(&id)?.map(|(was, now)| (now, was));
                tables.step_warband(&id, by)?;
                if let Some((from, to)) = if by < 0 { undone } else { tables.card_step(&id)? } {
                    self.app.card_area().replay_edit(warband.roster.game, &from, &to)?;
                }
                // The step's prices may be old, which is no news to who has just pressed Undo.
                self.take_todays_prices(&id)?;
            }
            Ok(())
        })?;
        self.open_warband(id, selected)
    }

    /// Clears the notice that the catalogue has changed under this list.
    fn accept_prices(&self, id: WarbandId, selected: Option<Id>) -> Result<BuilderView> {
        self.take_todays_prices(&id)?;
        self.open_warband(id, selected)
    }

    pub(crate) fn take_todays_prices(&self, id: &str) -> Result<()> {
        self.app.write(|tables| {
            let mut list = self.app.library_area().warband(id)?;
            list.remember_prices();
            Ok(tables.rewrite_warband(id, &list.roster, &list.search_words())?)
        })
    }
}
