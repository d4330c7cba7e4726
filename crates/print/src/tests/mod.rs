//! Layouts are checked on the display list; the command line's tests read the PDF itself.

mod cards;
mod chosen;
mod flaws;
mod paper;
mod photos;
mod pictures;

use crate::{CardEntry, InCampaign, Portraits, PrintOptions, PrintPart, Printout};
use muster_rules::{Evaluated, GameId, Lang, Roster, evaluate};

fn game(id: &str) -> GameId {
    GameId::find(id).unwrap()
}

fn cards_alone() -> PrintOptions {
    PrintOptions { parts: vec![PrintPart::Cards], spell_cards: false, ..PrintOptions::default() }
}

fn everything() -> PrintOptions {
    use PrintPart::*;
    let parts = vec![Roster, Organiser, Reference, Cards];
    PrintOptions { parts, blank_cards: 1, ..PrintOptions::default() }
}

fn lay_out(roster: &Roster, options: &PrintOptions, lang: Lang) -> Printout {
    fill(Printout::new(options, lang), roster)
}

fn fill(printout: Printout, roster: &Roster) -> Printout {
    fill_with(printout, roster, &InCampaign::default(), |_| true)
}

fn fill_with(
    mut printout: Printout,
    roster: &Roster,
    campaign: &InCampaign,
    wanted: impl FnMut(CardEntry) -> bool,
) -> Printout {
    let catalog = &roster.game.catalog().with_roster(roster).unwrap();
    let list = Evaluated { catalog, roster, sheet: &evaluate(catalog, roster) };

    printout.add_sheets(list);
    printout.add_chosen_cards(list, &Portraits::new(), campaign, wanted);
    printout
}

/// Every run of text, one space apart.
fn text(drawing: &crate::Drawing) -> String {
    let mut runs = Vec::new();
    drawing.texts((0.0, 0.0), &mut |_, _, run| runs.push(run.trim().to_owned()));
    runs.join(" ")
}
