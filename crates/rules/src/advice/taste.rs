//! What a player would think of a legal purchase, judged from the cards' data alone.

use super::gear_table::{GearCell, usual_cells};
use crate::{Card, Evaluated, Hands, Kind, Lang, odds::Combatant};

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

/// What a game knows of its gear, beyond what is legal.
pub trait Taste {
    /// An item's row in the builder's table, in any order.
    fn gear_cells(&self, item: &Card, lang: Lang) -> Vec<GearCell> {
        usual_cells(item, lang)
    }

    /// The categories of item of which one is all that a fighter needs.
    fn one_will_do(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a profile's card prints something of this category.
    fn prints(&self, _profile: &Card, _category: &str) -> bool {
        false
    }

    /// Whether a profile is a thing, which uses no gear and has no health of its own.
    fn is_inert(&self, _profile: &Card) -> bool {
        false
    }

    /// Whether an item would do nothing for one who has this profile and these items.
    fn is_wasted(&self, _item: &Card, _profile: Option<&Card>, _held: &[&Card]) -> bool {
        false
    }

    /// Whether an item is of no use without a spell in it.
    fn holds_spells(&self, _item: &Card) -> bool {
        false
    }

    /// Whether a spell of a fighter's goes into such an item.
    fn needs_holder(&self, _spell: &Card) -> bool {
        false
    }

    /// Whether a recruit would rather not be given this weapon, even for free.
    fn is_awkward(&self, _weapon: &Card) -> bool {
        false
    }
}

/// Whether `item` and one of those `held` are a shield and a weapon for both hands.
pub(crate) fn shield_clashes(item: &Card, held: &[&Card]) -> bool {
    let two_handed = |item: &Card| item.is("melee") && item.hands == Some(Hands::Count(2));
    held.iter()
        .any(|own| (item.is("shield") && two_handed(own)) || (own.is("shield") && two_handed(item)))
}

/// How one more `card` would suit the fighter at `position`.
pub(super) fn fit(list: Evaluated, position: usize, card: &Card) -> Fit {
    Bearer::of(list, position).fit(card)
}

pub(super) struct Bearer<'a> {
    side: Combatant<'a>,
    items: Vec<&'a Card>,
}

impl<'a> Bearer<'a> {
    pub fn of(list: Evaluated<'a>, position: usize) -> Self {
        let side = Combatant { list, position };
        Self { side, items: side.items() }
    }

    /// Whether he has an item of this category, or his card prints one.
    fn has(&self, category: &str) -> bool {
        let game = self.side.list.roster.game;
        let printed = self.side.profile().is_some_and(|profile| game.prints(profile, category));
        printed || self.items.iter().any(|item| item.is(category))
    }

    pub fn fit(&self, card: &Card) -> Fit {
        let (game, profile) = (self.side.list.roster.game, self.side.profile());
        if profile.is_some_and(|profile| game.is_inert(profile)) {
            return Fit::Useless;
        }
        if card.kind != Kind::Item {
            let twice = self.side.fighter().cards_used().any(|own| own == card.reference());
            return if twice { Fit::Clutter } else { Fit::Good };
        }
        let carried = self.items.iter().filter(|item| item.id == card.id).count();
        let spent_with_use = card.stats.get("uses").is_some();
        let most = if spent_with_use { MOST_FLASKS } else { 1 };
        if carried >= most || game.is_wasted(card, profile, &self.items) {
            return Fit::Useless;
        }
        let doubles =
            game.one_will_do().iter().any(|category| card.is(category) && self.has(category));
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
