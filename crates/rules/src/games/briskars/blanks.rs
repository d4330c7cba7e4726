//! What a card must hold, given what it already does, for nothing to print as a blank.

use super::{
    fields::ARMOUR,
    gear::is_weapon,
    lines::{Sort, WEAPONS, has},
    spell,
};
use crate::{Card, Kind};

pub fn of(card: &Card) -> Vec<&'static str> {
    let mut due = Vec::new();
    match card.kind {
        Kind::Profile => {
            for weapon in WEAPONS.iter().filter(|weapon| weapon.is_on(card)) {
                due.extend((weapon.sort != Sort::Thrust).then_some(weapon.ap));
                due.push(weapon.damage);
                due.extend(weapon.shoots(card).then_some(weapon.range));
                due.extend(weapon.rate.filter(|_| weapon.reloads(card)));
            }
        }
        Kind::Item if is_listed_as_weapon(card) => {
            due.extend(["stats.ap", "texts.damage"]);
            due.extend((card.is("thrown") || card.is("firearm")).then_some("stats.range_short"));
            due.extend(["stats.reload", "stats.rate"].iter().filter(|_| card.is("firearm")));
        }
        Kind::Spell => due.extend(spell::due(card)),
        _ => {}
    }
    if card.is("armour") || (card.kind == Kind::Profile && has_armour(card)) {
        due.extend(["stats.armour_threshold", "stats.armour_success", "stats.armour_boxes"]);
    }
    due.retain(|key| !has(card, key));
    due
}

/// Whether the item has a row among its bearer's weapons.
pub fn is_listed_as_weapon(item: &Card) -> bool {
    is_weapon(item) || item.text("damage").is_some()
}

/// Zeros alone are how some players write "none".
pub fn has_armour(profile: &Card) -> bool {
    ARMOUR.iter().any(|stat| profile.stats.get(stat).is_some_and(|value| value > 0))
}
