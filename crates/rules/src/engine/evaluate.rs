//! The one evaluation, and the rules that every game shares.

use crate::{
    Arg, CardRef, Catalog, Finding, HouseRule, Override, Roster, Severity, Sheet, ValueChange,
    phrase,
};

/// A roster with the catalogue that it was evaluated in, and the sheet that came of it.
#[derive(Clone, Copy)]
pub struct Evaluated<'a> {
    pub catalog: &'a Catalog,
    pub roster: &'a Roster,
    pub sheet: &'a Sheet,
}

/// Prices and checks a list. `catalog` must already hold its packs and its own cards.
pub fn evaluate(catalog: &Catalog, roster: &Roster) -> Sheet {
    complete(catalog, roster, roster.game.evaluate(catalog, roster))
}

/// Adds what all games share to a game's own sheet.
pub(crate) fn complete(catalog: &Catalog, roster: &Roster, mut sheet: Sheet) -> Sheet {
    if catalog.has_overrides() {
        players_cards(catalog, roster, &mut sheet);
    }
    if let Some(entered) = &roster.drawn_from {
        sheet.findings.splice(..0, super::round_list::check(catalog, &entered.roster, roster));
    }
    house_rules(roster, &mut sheet);
    sheet.findings.sort_by_key(|finding| finding.severity);
    sheet
}

/// `card.missing`, `card.changed` and `card.own`, once a card, on the first fighter who has it.
fn players_cards(catalog: &Catalog, roster: &Roster, sheet: &mut Sheet) {
    let mut seen = Vec::new();
    let reserved = sheet.reserve.iter().flat_map(|reserve| &reserve.lines);
    let of_list = sheet.lines.iter().chain(reserved).filter_map(|line| line.card());
    let of_list = roster.faction.map(|id| crate::Kind::Faction.of(id)).into_iter().chain(of_list);
    let of_fighters = roster.fighters.iter().zip(&sheet.fighters).enumerate();
    let of_fighters = of_fighters.flat_map(|(position, (fighter, fielded))| {
        let cards = fighter.cards_used().chain(fielded.lines.iter().filter_map(|line| line.card()));
        cards.map(move |card| (card, Some(position)))
    });
    for (card, fighter) in of_list.map(|card| (card, None)).chain(of_fighters) {
        let (overridden, waiting) = (catalog.overridden(card), catalog.waiting(card));
        if (overridden.is_some() || !waiting.is_empty()) && !seen.contains(&card) {
            seen.push(card);
            let waits = waiting.first().map(|part| {
                let says = phrase!("card-waits", card = card, missing = part.missing);
                Finding::warning("card.missing", says)
            });
            let findings = overridden.into_iter().flat_map(|own| warnings(catalog, card, own));
            let findings = findings.flatten().chain(waits);
            sheet.findings.extend(findings.map(|finding| Finding { fighter, ..finding }));
        }
    }
}

fn warnings(catalog: &Catalog, card: CardRef, overridden: &Override) -> [Option<Finding>; 2] {
    if overridden.vanished {
        let says = phrase!("card-missing", card = card);
        return [Some(Finding::unsure("card.missing", says, None)), None];
    }
    let Some(official) = &overridden.official else {
        return [Some(Finding::warning("card.own", phrase!("card-own-added", card = card))), None];
    };
    let contradicts = |change: &ValueChange| {
        let field = catalog.game().fields(card.kind).iter().find(|field| change.field == field.key);
        field.zip(change.now.as_ref()).is_some_and(|(field, now)| field.contradicts(official, now))
    };
    // Absent card rules are known to be none, so adding one changes the card.
    let known = |change: &&ValueChange| {
        change.was.is_some() || change.field == "rules" || contradicts(change)
    };
    let (changed, own): (Vec<_>, Vec<_>) = overridden.changes.iter().partition(known);
    let values = |changes: Vec<&ValueChange>| {
        Arg::all(changes.iter().map(|change| change.describe(catalog, card.kind)))
    };
    [
        (!changed.is_empty()).then(|| {
            let says = phrase!("card-changed", card = card, values = values(changed));
            Finding::warning("card.changed", says)
        }),
        (!own.is_empty()).then(|| {
            Finding::warning("card.own", phrase!("card-own", card = card, values = values(own)))
        }),
    ]
}

fn house_rules(roster: &Roster, sheet: &mut Sheet) {
    for (rule, &house_rule) in &roster.format.house_rules {
        sheet.findings.retain_mut(|finding| {
            if finding.rule == rule {
                finding.severity = Severity::Warning;
            }
            finding.rule != rule || house_rule == HouseRule::Warning
        });
        if rule == "budget.under" {
            sheet.floor = None;
        }
        let rule = Arg::Word("rule", crate::Id::new(rule).as_str());
        let says = match house_rule {
            HouseRule::Off => phrase!("house-rule-off", rule = rule),
            HouseRule::Warning => phrase!("house-rule-warning", rule = rule),
        };
        sheet.findings.push(Finding::warning("house-rule", says));
    }
}

/// `budget.over`, for the games that count money.
pub(crate) fn over_budget(roster: &Roster, total: i32) -> Option<Finding> {
    let budget = roster.budget.filter(|&budget| total > budget)?;
    let over = total.saturating_sub(budget);
    let says = phrase!("budget-over", total = money(total), over = over, budget = budget);
    Some(Finding::error("budget.over", says).by(over))
}

/// A sum with the unit of the voice's game.
pub(crate) fn money(amount: i32) -> Arg {
    phrase!("money", amount = amount).into()
}
