//! Several warbands of the library in one PDF.

use super::{PrintArea, PrintExtras, PrintOptions, PrintSource};
use crate::{Download, Result, WarbandId};

/// A tournament's worth.
const MOST_PRINTED: usize = 100;

commands! {
    PrintArea:
    #[role(Player, own_selection(&ids))]
    fn mark_warbands_printed(ids: Vec<WarbandId>, options: PrintOptions) -> ();
    files:
    #[role(Player, own_selection(&ids))]
    fn print_warbands(ids: Vec<WarbandId>, options: PrintOptions, one_each: bool);
}

impl PrintArea<'_> {
    /// Once the PDF of `print_warbands` is saved.
    fn mark_warbands_printed(&self, ids: Vec<WarbandId>, options: PrintOptions) -> Result<()> {
        ids.into_iter().take(MOST_PRINTED).try_for_each(|id| {
            let source = PrintSource::Warband(id);
            let cards = self.print(&source, &options)?.fingerprints();
            self.mark_printed(source, cards)
        })
    }

    fn print_warbands(
        &self,
        ids: Vec<WarbandId>,
        options: PrintOptions,
        one_each: bool,
    ) -> Result<Download> {
        let library = self.app.library_area();
        let lists = library.selected_lists(ids, MOST_PRINTED)?;
        let mut printout =
            self.printout(&options, &PrintExtras { one_each, ..PrintExtras::default() });
        for list in &lists {
            printout.add_sheets_with_packs(list.evaluated(), &self.pack_values(list)?);
            printout.add_cards(list.evaluated(), &self.portraits(&list.roster.fighters)?);
        }
        self.job(lists[0].roster.game, &library.title_of(&lists), printout, Vec::new()).pdf()
    }
}
