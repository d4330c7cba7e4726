//! A tournament's reserve of models, items and spells.

use super::{bonds, gear::is_free_weapon, magic, spearhead};
use crate::{
    Arg, Card, Catalog, Finding, Format, Kind, OptionValue, Priceable, Roster, Sheet, Slot,
    engine::{Evaluation, reserve},
    phrase,
};

/// The Geste de Safar's.
pub fn format() -> Format {
    let options = [(Format::RESERVE.to_owned(), OptionValue::Number(100))].into();
    Format { options, ..Format::default() }
}

pub fn check(catalog: &Catalog, roster: &Roster, sheet: &mut Sheet) {
    let has_one = roster.format.reserve().is_some();
    let orders = sheet.ost.as_ref().filter(|_| has_one).map_or(0, |ost| ost.orders_cost());
    reserve::check(catalog, roster, sheet, orders, reserve::Terms { joins, uses });
    let items = roster.reserve.items.iter().filter_map(|pick| catalog.get(Kind::Item, pick.item));
    for weapon in items.filter(|item| is_free_weapon(item)).map(Card::reference) {
        let carries = |line: &crate::Line| {
            line.card() == Some(weapon) && !matches!(line.what, Priceable::Picked(Slot::Dropped, _))
        };
        if let Some(at) = sheet.fighters.iter().position(|own| own.lines.iter().any(carries)) {
            let says = phrase!("reserve-free", weapon = weapon, fighter = Arg::Fighter(at));
            sheet.findings.push(Finding::error("reserve.free", says));
        }
    }
}

fn joins(list: &Evaluation, at: usize) -> bool {
    let member = &list.members[at];
    let seal = spearhead::seal_for(list, at);
    let sealed = seal.is_some_and(|seal| list.roster.reserve.items.contains(&seal.id.into()));
    member.profile.is_none_or(|profile| spearhead::belongs(profile, list.faction))
        || member.joins.is_yes()
        || sealed
        || bonds::ties(list).is_slave(at)
}

fn uses(list: &Evaluation, at: usize, card: &Card) -> bool {
    let ways = magic::ways(&list.members[at]);
    match card.kind {
        Kind::Spell => !ways.is_empty() && (magic::is_generic(card) || magic::is_of(card, &ways)),
        _ => !card.is("grimoire") || !ways.is_empty(),
    }
}
