//! What a player would think of a legal purchase, judged from the cards' data alone.

use crate::{Card, Evaluated, Hands, Kind, Ordnance, odds::Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Good,
    /// Of use, but he has one like it, or a lot already.
    Clutter,
    /// He could not use it.
    Useless,
}

/// Items beyond so many weigh a fighter down.
const PLENTY: usize = 4;
/// Of one item that is used up, he gets through no more in a game.
const MOST_FLASKS: usize = 3;
/// Of these, one is all that he needs.
const ONE_WILL_DO: [&str; 7] =
    ["melee", "firearm", "shooting", "shield", "armour", "helmet", "grimoire"];

/// How one more `card` would suit the fighter at `position`.
pub(super) fn fit(list: Evaluated, position: usize, card: &Card) -> Fit {
    Bearer::of(list, position).fit(card)
}

pub(super) struct Bearer<'a> {
    side: Side<'a>,
    items: Vec<&'a Card>,
}

impl<'a> Bearer<'a> {
    pub fn of(list: Evaluated<'a>, position: usize) -> Self {
        let side = Side { list, position };
        Self { side, items: side.items() }
    }

    /// Whether he has an item of this category, or his card prints one.
    fn has(&self, category: &str) -> bool {
        let printed = self.side.profile().is_some_and(|profile| match category {
            "melee" => profile.text("damage").is_some(),
            "firearm" => profile.text("shot").is_some(),
            "armour" => profile.stats.get("armour_threshold").is_some(),
            _ => false,
        });
        printed || self.items.iter().any(|item| item.is(category))
    }

    pub fn fit(&self, card: &Card) -> Fit {
        let profile = self.side.profile();
        if profile.is_some_and(|profile| profile.ordnance == Some(Ordnance::Piece)) {
            return Fit::Useless;
        }
        if card.kind != Kind::Item {
            let twice = self.side.fighter().cards_used().any(|own| own == card.reference());
            return if twice { Fit::Clutter } else { Fit::Good };
        }
        let carried = self.items.iter().filter(|item| item.id == card.id).count();
        let two_handed = |item: &Card| item.is("melee") && item.hands == Some(Hands::Count(2));
        let clash = |item: &&Card| {
            (card.is("shield") && two_handed(item)) || (item.is("shield") && two_handed(card))
        };
        // An item with mastery fields betters the dice of those fields.
        let masters = |field| profile.is_some_and(|own| own.mastery.concat().contains(field));
        let wasted = !card.mastery.iter().flatten().all(masters);
        let spent_with_use = card.stats.get("uses").is_some();
        let most = if spent_with_use { MOST_FLASKS } else { 1 };
        if carried >= most || wasted || self.items.iter().any(clash) {
            return Fit::Useless;
        }
        let doubles = ONE_WILL_DO.iter().any(|category| card.is(category) && self.has(category));
        let fighters = self.side.list.roster.fighters.iter();
        let copies = fighters.flat_map(|own| &own.items).filter(|own| own.item == card.id).count();
        let common = spent_with_use && copies >= 2;
        if carried > 0 || doubles || common || self.items.len() >= PLENTY {
            Fit::Clutter
        } else {
            Fit::Good
        }
    }
}
