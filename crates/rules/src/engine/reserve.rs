//! A tournament's reserve: its worth, and whether the list could ever use it.

use super::{Evaluation, effect, evaluate::money, menus, prices};
use crate::{
    Arg, Card, CardRef, Catalog, Edit, Evaluated, Fighter, Finding, Kind, Limit, Line, Offer,
    ReserveSheet, Roster, Section, Sheet, Slot, phrase,
};

/// What a game adds to the cards' own requirements.
pub(crate) struct Terms {
    /// Whether this fighter's faction lets him join.
    pub joins: fn(&Evaluation, usize) -> bool,
    /// Whether he could have this item or spell.
    pub uses: fn(&Evaluation, usize, &Card) -> bool,
}

/// Gives the sheet its reserve. `orders` is what else comes out of it.
pub(crate) fn check(
    catalog: &Catalog,
    roster: &Roster,
    sheet: &mut Sheet,
    orders: i32,
    terms: Terms,
) {
    let (reserve, most) = (&roster.reserve, roster.format.reserve());
    if reserve.is_empty() && most.is_none() {
        return;
    }
    let cards = reserve.cards_used().filter(|card| card.kind != Kind::Faction);
    let lines: Vec<_> = cards.map(|card| prices::given_line(catalog, card)).collect();
    let total = lines.iter().filter_map(|line| line.cost).fold(orders, i32::saturating_add);
    let found = &mut sheet.findings;
    match most {
        None => {
            found.push(Finding::error("reserve.budget", phrase!("reserve-none")).by(total.max(1)))
        }
        Some(most) if total > most => {
            let over = total.saturating_sub(most);
            let says = phrase!("reserve-over", total = money(total), over = over, most = most);
            found.push(Finding::error("reserve.budget", says).by(over));
        }
        Some(_) => {}
    }
    let unknown = lines.iter().filter(|line| line.cost.is_none()).filter_map(Line::card);
    found.extend(unknown.map(|card| prices::unpriced(catalog, card)));
    found.extend(reserve.fighters.iter().filter_map(|fighter| level(catalog, roster, fighter)));
    if !roster.game.reserve_holds().contains(&Kind::Spell) {
        let says =
            |own: &crate::Pick| phrase!("reserve-cannot-hold", card = Kind::Spell.of(own.item));
        found.extend(reserve.spells.iter().map(|own| Finding::error("reserve.faction", says(own))));
    }
    if !reserve.is_empty() {
        of_no_use(catalog, roster, &terms, found);
    }
    sheet.reserve = Some(Box::new(ReserveSheet { total, lines }));
}

/// The first card of a lower level in his family.
fn lower<'a>(catalog: &'a Catalog, profile: &Card) -> Option<&'a Card> {
    let kin = catalog
        .cards(Kind::Profile)
        .filter(|own| own.family.is_some() && own.family == profile.family);
    kin.filter(|own| own.level < profile.level).min_by_key(|own| own.level)
}

fn level(catalog: &Catalog, roster: &Roster, fighter: &Fighter) -> Option<Finding> {
    let profile = catalog.get(Kind::Profile, fighter.profile?)?;
    let card = profile.reference();
    if !roster.game.reserve_holds().contains(&Kind::Profile) {
        return Some(Finding::error(
            "reserve.faction",
            phrase!("reserve-cannot-hold", card = card),
        ));
    }
    let dressed =
        fighter.mount.is_some() || Slot::ALL.iter().any(|&own| !fighter.picks(own).is_empty());
    let says = match lower(catalog, profile) {
        Some(lowest) => phrase!("reserve-level", card = card, lowest = lowest.reference()),
        None if dressed => phrase!("reserve-dressed", card = card),
        None => return None,
    };
    Some(Finding::error("reserve.level", says))
}

fn of_no_use(catalog: &Catalog, roster: &Roster, terms: &Terms, found: &mut Vec<Finding>) {
    let reserve = &roster.reserve;
    let with_reserve = |unit| {
        let mut list = Evaluation::gather_unit(catalog, roster, &unit);
        reserve.fighters.iter().for_each(|fighter| list.enlist(fighter));
        list.grant();
        list
    };
    let lists: Vec<_> = roster.units().map(with_reserve).collect();
    let mut report = |says| {
        let finding = Finding::error("reserve.faction", says);
        found.extend((!found.contains(&finding)).then_some(finding));
    };
    for (place, fighter) in reserve.fighters.iter().enumerate() {
        let joins = lists.iter().any(|list| (terms.joins)(list, list.fighters.len() + place));
        if let Some(profile) = fighter.profile.filter(|_| !joins) {
            report(phrase!("reserve-stranger", card = Kind::Profile.of(profile)));
        }
    }
    for card in reserve.loose_cards().filter_map(|card| catalog.card(card)) {
        let could = |list: &Evaluation, at: usize| {
            let barred =
                || list.effects_on(at, effect!(Forbids)).iter().any(|it| it.0.covers(card));
            (terms.uses)(list, at, card) && !barred()
        };
        let taken = lists.iter().any(|list| {
            (0..list.members.len()).any(|at| list.may_take(card, at) && could(list, at))
        });
        if !taken || card.limit == Some(Limit::Copies(0)) {
            report(phrase!("reserve-unusable", card = card.reference()));
        }
    }
}

/// All that the reserve could hold. Items are sorted by these categories.
pub(crate) fn menu(list: Evaluated, categories: &[&'static str]) -> Vec<Section> {
    let Evaluated { catalog, roster, .. } = list;
    let held: Vec<CardRef> = roster.reserve.cards_used().collect();
    let offer = |card: &Card| {
        let card = card.reference();
        let taken = held.iter().filter(|own| **own == card).count();
        let undo = (taken > 0).then_some(Edit::Reserve { card, taken: false });
        Offer { taken, undo, ..Offer::of(card, Edit::Reserve { card, taken: true }) }
    };
    let mut sections = Vec::new();
    for kind in roster.game.reserve_holds() {
        let cards = catalog.cards(*kind).filter(|card| card.limit != Some(Limit::Copies(0)));
        match kind {
            Kind::Profile => {
                let is_lowest = |offer: &Offer| {
                    let card = offer.card.and_then(|card| catalog.card(card));
                    offer.taken > 0 || card.is_some_and(|card| lower(catalog, card).is_none())
                };
                sections.extend(menus::recruits(list, offer));
                sections.iter_mut().for_each(|own: &mut Section| own.offers.retain(is_lowest));
            }
            Kind::Item => {
                sections.extend(menus::by_category("equipment", categories, cards, offer))
            }
            _ => {
                let title = Arg::from(phrase!("reserve-spells"));
                sections.push(Section::new("magic", title, cards.map(offer).collect()));
            }
        }
    }
    sections
}

impl Evaluated<'_> {
    /// What the reserve holds and is worth, if it holds anything.
    pub fn told_reserve(&self) -> Option<crate::Phrase> {
        let reserve = self.sheet.reserve.as_deref().filter(|own| !own.lines.is_empty())?;
        let cards = Arg::all(reserve.lines.iter().filter_map(Line::card));
        Some(phrase!(
            "reserve-told",
            name = phrase!("reserve-name"),
            total = money(reserve.total),
            cards = cards
        ))
    }
}
