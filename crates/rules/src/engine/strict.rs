//! Judges a list as an organiser does.

use crate::{Arg, Catalog, Finding, Lang, Roster, Severity, Sheet, phrase};

/// Makes an error of what a list could say of itself to pass. Without `strict`, only of a
/// card that is gone.
pub fn judge_strictly(catalog: &Catalog, roster: &Roster, sheet: &mut Sheet, strict: bool) {
    for finding in &mut sheet.findings {
        if finding.rule == "card.missing" || strict && finding.rule == "card.changed" {
            finding.severity = Severity::Error;
        }
    }
    for (position, fighter) in roster.fighters.iter().enumerate().filter(|_| strict) {
        if fighter.earned.is_some() {
            let says = phrase!("check-earned", fighter = Arg::Fighter(position));
            sheet.findings.push(Finding::error("fighter.earned", says).on(position));
        }
    }
    // A card of one's own under an official name is that card, changed.
    for card in roster.cards_used().into_iter().filter(|_| strict) {
        let added =
            catalog.overridden(card).is_some_and(|own| own.official.is_none() && !own.vanished);
        let official =
            |lang| !roster.game.catalog().named(card.kind, &catalog.label(card, lang)).is_empty();
        if added && Lang::ALL.into_iter().any(official) {
            sheet
                .findings
                .push(Finding::error("card.changed", phrase!("check-namesake", card = card)));
        }
    }
    sheet.findings.sort_by_key(|finding| finding.severity);
}
