//! The builder. A page takes a step and gets the list back, then asks for the offers.

mod offers;
pub(crate) mod ost;
mod parts;
mod preview;
mod updates;
mod view;

pub use offers::{OfferView, SectionView, sections};
pub use view::{BuilderView, FighterView};

use crate::{
    EvaluatedList, Result, WarbandId,
    library::{current, saved},
    printing::PrintSource,
};
use muster_rules::{Edit, Id};
use parts::Digest;
use preview::OfferPreview;
use std::collections::HashSet;
use updates::{BuilderStep, Joins, ListUpdate, OffersUpdate};

area! {
    /// Building one warband.
    BuilderArea, builder_area
}

commands! {
    BuilderArea:
    #[role(Player, own_warband(&id), small_edit(step.edit()))]
    fn builder_step(id: WarbandId, revision: i64, step: BuilderStep, selected: Option<Id>, held: HashSet<Digest>) -> ListUpdate;
    #[role(Player, own_warband(&id))]
    fn builder_offers(id: WarbandId, fighter: Option<Id>, held: HashSet<Digest>, joins: Option<Joins>) -> OffersUpdate;
    #[role(Player, own_source(&source), small_edit(&edit))]
    fn preview_offer(source: PrintSource, edit: Edit, fighter: Option<Id>) -> OfferPreview;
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
    /// `held` names the rows that the page has. It answers once the step is on the disk.
    fn builder_step(
        &self,
        id: WarbandId,
        revision: i64,
        step: BuilderStep,
        selected: Option<Id>,
        held: HashSet<Digest>,
    ) -> Result<ListUpdate> {
        Ok(ListUpdate::new(self.take_step(&id, revision, step, selected)?.0, &held))
    }

    fn builder_offers(
        &self,
        id: WarbandId,
        fighter: Option<Id>,
        held: HashSet<Digest>,
        joins: Option<Joins>,
    ) -> Result<OffersUpdate> {
        let list = self.app.library_area().warband(&id)?;
        Ok(OffersUpdate::new(&list, fighter, joins, &list.words(self.app.lang()), &held))
    }

    /// Of a campaign, the first warband named.
    fn preview_offer(
        &self,
        source: PrintSource,
        edit: Edit,
        fighter: Option<Id>,
    ) -> Result<OfferPreview> {
        let list = match source {
            PrintSource::Warband(id) => self.app.library_area().warband(&id)?,
            PrintSource::Campaign { id, warbands } => {
                let open = self.app.campaign_area().campaign(&id)?;
                open.list(warbands.first().copied().unwrap_or_default())?
            }
        };
        OfferPreview::new(&list, &edit, fighter, self.app.lang())
    }

    /// `selected` is the fighter whose card and options are shown; failing him, the first.
    pub fn open_warband(&self, id: WarbandId, selected: Option<Id>) -> Result<BuilderView> {
        self.whole_step(&id, 0, BuilderStep::Look, selected)
    }

    /// A fighter who has just joined becomes the selected one.
    pub fn edit_warband(
        &self,
        id: WarbandId,
        revision: i64,
        edit: Edit,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.whole_step(&id, revision, BuilderStep::Edit(edit), selected)
    }

    fn amend_warband(
        &self,
        id: WarbandId,
        revision: i64,
        edit: Edit,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.whole_step(&id, revision, BuilderStep::Amend(edit), selected)
    }

    pub fn undo_warband(
        &self,
        id: WarbandId,
        revision: i64,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.whole_step(&id, revision, BuilderStep::Undo, selected)
    }

    pub fn redo_warband(
        &self,
        id: WarbandId,
        revision: i64,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.whole_step(&id, revision, BuilderStep::Redo, selected)
    }

    fn accept_prices(&self, id: WarbandId, selected: Option<Id>) -> Result<BuilderView> {
        self.whole_step(&id, 0, BuilderStep::AcceptPrices, selected)
    }

    /// For a program, which wants the list and every offer in one answer.
    fn whole_step(
        &self,
        id: &str,
        revision: i64,
        step: BuilderStep,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        let (view, list) = self.take_step(id, revision, step, selected)?;
        Ok(view.with_offers(&list, self.app.lang()))
    }

    fn take_step(
        &self,
        id: &str,
        revision: i64,
        step: BuilderStep,
        mut selected: Option<Id>,
    ) -> Result<(BuilderView, EvaluatedList)> {
        let library = self.app.library_area();
        match step {
            BuilderStep::Look => {}
            BuilderStep::Edit(edit) => {
                let before = self.app.read(|tables| saved(tables, id))?.roster;
                let list = library.save_edit(id, Some(revision), &edit)?;
                let ids = list.roster.fighters.iter().map(|fighter| fighter.id);
                selected = ids.rev().find(|&own| before.position(own).is_none()).or(selected);
            }
            BuilderStep::Amend(edit) => self.app.write(|tables| {
                if current(tables, id, Some(revision))?.can_undo {
                    tables.step_warband(id, -1)?;
                }
                library.save_edit(id, None, &edit).map(drop)
            })?,
            BuilderStep::Undo => self.move_in_history(id, revision, -1)?,
            BuilderStep::Redo => self.move_in_history(id, revision, 1)?,
            BuilderStep::AcceptPrices => self.take_todays_prices(id)?,
        }
        let warband = self.app.read(|tables| saved(tables, id))?;
        let list = self.app.list(warband.roster.clone())?;
        Ok((BuilderView::new(&warband, &list, selected, self.app.lang()), list))
    }

    fn move_in_history(&self, id: &str, revision: i64, by: i64) -> Result<()> {
        self.app.write(|tables| {
            let warband = current(tables, id, Some(revision))?;
            if if by < 0 { warband.can_undo } else { warband.can_redo } {
                let undone = tables.card_step(id)?.map(|(was, now)| (now, was));
                tables.step_warband(id, by)?;
                if let Some((from, to)) = if by < 0 { undone } else { tables.card_step(id)? } {
                    self.app.card_area().replay_edit(warband.roster.game, &from, &to)?;
                }
                // The step's prices may be old, which is no news to who has just pressed Undo.
                self.take_todays_prices(id)?;
            }
            Ok(())
        })
    }

    pub(crate) fn take_todays_prices(&self, id: &str) -> Result<()> {
        self.app.write(|tables| {
            let mut list = self.app.library_area().warband(id)?;
            list.remember_prices();
            Ok(tables.rewrite_warband(id, &list.roster, &list.search_words())?)
        })
    }
}
