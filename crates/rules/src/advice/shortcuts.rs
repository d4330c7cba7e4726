//! Two edits that a player means as one: a weapon for another, a spell with its first grimoire.

use crate::{
    Card, CardRef, Edit, Evaluated, Kind, Offer, Priceable, Slot, Status, engine::menu::judge,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Shortcut {
    pub kind: ShortcutKind,
    /// The item that is given up, or that comes along.
    pub other: CardRef,
    /// Both edits as one, tried. It breaks no rule.
    pub offer: Offer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShortcutKind {
    Swap,
    Bundle,
}

/// For each of these offers to a fighter, its shortcut if it has one.
pub fn shortcuts(list: Evaluated, position: usize, offers: &[Offer]) -> Vec<Option<Shortcut>> {
    let mut found = Vec::new();
    for (place, offer) in offers.iter().enumerate().filter(|(_, offer)| offer.taken == 0) {
        let card = offer.card.and_then(|card| list.catalog.card(card));
        let Some(card) = card.filter(|_| matches!(offer.edit, Edit::Take { .. })) else { continue };
        let (kind, firsts) = match (card.kind, &offer.status) {
            (Kind::Item, _) => (ShortcutKind::Swap, Vec::from_iter(rival(list, position, card))),
            (Kind::Spell, Status::Breaks(_)) => {
                (ShortcutKind::Bundle, holders(list, position, card))
            }
            _ => continue,
        };
        found.extend(firsts.into_iter().map(|(other, first)| {
            let both = Edit::Together(vec![first, offer.edit.clone()]);
            (place, Shortcut { kind, other, offer: Offer::of(card.reference(), both) })
        }));
    }
    judge(list, found.iter_mut().map(|(_, shortcut)| &mut shortcut.offer));
    let mut best = vec![None; offers.len()];
    for (place, shortcut) in found {
        if !matches!(shortcut.offer.status, Status::Breaks(_)) {
            best[place].get_or_insert(shortcut);
        }
    }
    best
}

/// The last item of his that does the job of this one, and how he gives it up.
fn rival(list: Evaluated, position: usize, item: &Card) -> Option<(CardRef, Edit)> {
    let (game, fighter) = (list.roster.game, list.roster.fighters[position].id);
    let category = game.one_will_do().iter().find(|category| item.is(category))?;
    list.sheet.fighters[position].lines.iter().rev().find_map(|line| {
        let own = list.catalog.card(line.card()?)?;
        let give_up = match line.what {
            _ if !own.is(category) || own.id == item.id || game.holds_spells(own) => return None,
            Priceable::Picked(slot @ Slot::Items, pick) => Edit::Return { fighter, slot, pick },
            Priceable::Printed(item) if game.abilities().drops_printed_gear => {
                Edit::Take { fighter, slot: Slot::Dropped, pick: item.into() }
            }
            _ => return None,
        };
        Some((own.reference(), give_up))
    })
}

/// The items that could hold this spell, cheapest first; none if he has one already.
fn holders(list: Evaluated, position: usize, spell: &Card) -> Vec<(CardRef, Edit)> {
    let (game, fighter) = (list.roster.game, &list.roster.fighters[position]);
    let mut holders: Vec<_> =
        list.catalog.cards(Kind::Item).filter(|item| game.holds_spells(item)).collect();
    let has = |item: &&Card| fighter.items.iter().any(|pick| pick.item == item.id);
    if !game.needs_holder(spell) || holders.iter().any(has) {
        return Vec::new();
    }
    holders.sort_by_key(|item| item.cost.unwrap_or(i32::MAX));
    let take =
        |item: &Card| Edit::Take { fighter: fighter.id, slot: Slot::Items, pick: item.id.into() };
    holders.into_iter().map(|item| (item.reference(), take(item))).collect()
}
