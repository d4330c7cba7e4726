//! Orders, Formations and PIONs.

use super::pact;
use crate::{
    Arg, Card, CardRef, Catalog, Finding, Format, Kind, Line, Roster, Sheet,
    engine::{Evaluation, describe::condition, effect, figure, prices},
    phrase,
};
use std::cmp::Reverse;

/// A card's line, with the finding that says why its price is not known.
fn line(catalog: &Catalog, card: CardRef, found: &mut Vec<Finding>) -> Line {
    let line = prices::given_line(catalog, card);
    found.extend(line.cost.is_none().then(|| prices::unpriced(catalog, card)));
    line
}

/// Every Order, priced, with its bearer.
pub fn check(lists: &[Evaluation], found: &mut Vec<Finding>) -> Vec<(usize, Line)> {
    let (catalog, roster) = (lists[0].catalog, lists[0].roster);
    let (mut orders, turns) = (Vec::new(), roster.format.number(Format::TURNS));
    for list in lists {
        for (at, holder) in
            list.fighters.iter().enumerate().filter(|(_, own)| !own.orders.is_empty())
        {
            let (position, first) = (list.start + at, orders.len());
            let (fighter, count) = (|| Arg::Fighter(position), figure(holder.orders.len()));
            let cards = holder.orders.iter().map(|&id| Kind::Upgrade.of(id));
            orders.extend(cards.clone().map(|card| (position, line(catalog, card, found))));
            discount(list, at, &mut orders[first..]);
            let mut error =
                |rule, says, excess| found.push(Finding::error(rule, says).on(position).by(excess));
            if list.sheet.leader != Some(at) {
                error("order.bearer", phrase!("order-bearer", fighter = fighter()), count);
            }
            if let Some(turns) = turns.filter(|&turns| count > turns) {
                let says =
                    phrase!("order-count", fighter = fighter(), count = count, turns = turns);
                error("order.count", says, count - turns);
            }
            for card in cards.filter_map(|card| catalog.card(card)) {
                let absent = |own: &crate::Id| lists.iter().all(|list| list.faction != Some(*own));
                if !card.is("order") {
                    error("order.bearer", phrase!("order-none", card = card.reference()), 1);
                } else if let Some(faction) =
                    card.faction.filter(absent).map(|own| Kind::Faction.of(own))
                {
                    let says =
                        phrase!("order-faction", order = card.reference(), faction = faction);
                    error("order.faction", says, 1);
                }
            }
        }
    }
    let Some(turns) = turns else { return orders };
    let mut held: Vec<_> =
        orders.iter().filter_map(|(at, line)| Some((line.card()?, *at))).collect();
    held.sort_unstable();
    for alike in held.chunk_by(|a, b| a.0 == b.0).filter(|alike| figure(alike.len()) > turns) {
        let ((order, last), count) = (alike[alike.len() - 1], figure(alike.len()));
        let says = phrase!("order-copies", order = order, count = count, turns = turns);
        found.push(Finding::error("order.count", says).on(last).by(count - turns));
    }
    orders
}

fn discount(list: &Evaluation, at: usize, orders: &mut [(usize, Line)]) {
    let prices = list.effects(effect!(Price)).into_iter().filter(|(own, ..)| *own == at);
    for (_, price, active) in prices {
        // A rule about upgrades at large is about a model's own.
        let Some(on) =
            price.on.as_ref().filter(|on| !on.cards.is_empty() || !on.categories.is_empty())
        else {
            continue;
        };
        let covers = |line: &&mut Line| {
            line.card().and_then(|card| list.catalog.card(card)).is_some_and(|card| on.covers(card))
        };
        let mut lines: Vec<_> = orders.iter_mut().map(|(_, line)| line).filter(covers).collect();
        lines.sort_by_key(|line| Reverse(line.list));
        for line in lines.into_iter().take(price.dearest.map_or(usize::MAX, usize::from)) {
            line.change(
                price.amount(line.list, list.members[at].level(), 1),
                active.card.reference(),
            );
            line.floor_cost();
        }
    }
}

/// In the order in which they are bought.
pub fn pion_cards(catalog: &Catalog) -> Vec<&Card> {
    let mut cards: Vec<_> = catalog.of_category(Kind::Upgrade, "pion").collect();
    cards.sort_by_key(|card| card.cost);
    cards
}

pub fn pions(catalog: &Catalog, roster: &Roster, sheet: &mut Sheet) {
    let count = usize::from(roster.pions);
    if count == 0 {
        return;
    }
    let cards = pion_cards(catalog);
    let lines =
        cards.iter().take(count).map(|card| line(catalog, card.reference(), &mut sheet.findings));
    sheet.lines.extend(lines);
    if count > cards.len() {
        let says = phrase!("pion-count", count = count, most = cards.len());
        sheet.findings.push(Finding::error("pion", says).by(figure(count - cards.len())));
    }
}

pub fn formations(lists: &[Evaluation], sheet: &mut Sheet) {
    let (catalog, roster) = (lists[0].catalog, lists[0].roster);
    for (place, &id) in roster.formations.iter().enumerate() {
        let card = Kind::Upgrade.of(id);
        sheet.lines.push(line(catalog, card, &mut sheet.findings));
        let Some(formation) = catalog.card(card) else { continue };
        let says = match formation.requirements().find(|when| !pact::holds(lists, when)) {
            _ if !formation.is("formation") => phrase!("formation-none", card = card),
            _ if roster.formations[..place].contains(&id) => {
                phrase!("formation-twice", card = card)
            }
            Some(when) => phrase!("demand-unmet-list", card = card, needs = condition(when)),
            None => continue,
        };
        sheet.findings.push(Finding::error("formation", says));
    }
    let count = figure(roster.formations.len());
    if let Some(turns) = roster.format.number(Format::TURNS).filter(|&turns| count > turns) {
        let says = phrase!("formation-count", count = count, turns = turns);
        sheet.findings.push(Finding::error("formation", says).by(count - turns));
    }
}
