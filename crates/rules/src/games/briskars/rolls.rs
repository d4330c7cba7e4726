//! What a Briskar adds to each roll, and which weapons he has. His card, the table and the odds all
//! read them here.

use crate::{Card, Hands, odds::Combatant};

/// The characteristics that a roll adds up, by their keys on a profile.
pub(super) type Sum = &'static [&'static str];

const CONSTITUTION: &str = "stats.constitution";
const DEXTERITY: &str = "stats.dexterity";
const STRENGTH: &str = "stats.strength";
const MIND: &str = "stats.mind";

pub(super) const ATTACK: Sum = &[STRENGTH, STRENGTH];
pub(super) const THRUST: Sum = &[STRENGTH, DEXTERITY];
pub(super) const SHOT: Sum = &[DEXTERITY, DEXTERITY];
pub(super) const DEFENCE: Sum = &[CONSTITUTION];
pub(super) const DODGE: Sum = &[CONSTITUTION, DEXTERITY];
pub(super) const COUNTER: Sum = &[STRENGTH, DEXTERITY];
/// The D10 must show less.
pub(super) const MORALE: Sum = &[CONSTITUTION, MIND];
pub(super) const SPELL: Sum = &[MIND, MIND];
pub(super) const HOLD: Sum = &[STRENGTH];
/// What an enemy opposes to a disengagement, which is rolled as a dodge is.
pub(super) const HOLD_BACK: Sum = &[CONSTITUTION, STRENGTH];

/// Blows with no weapon: the entry of the reference, the roll, and what the damage is taken from.
pub(super) const BRAWLS: [(&str, Sum, &str); 2] = [
    ("kick", &[DEXTERITY, CONSTITUTION], DEXTERITY),
    ("head-butt", &[STRENGTH, CONSTITUTION], CONSTITUTION),
];
pub(super) const BRAWL_LESS: i32 = 2;
/// What a D10 and the AP spent must reach to get out from under a template.
pub(super) const DIVE_NEEDS: i32 = 10;

/// What stands for his Strength in a weapon's damage, in English and in French.
pub(super) const STRENGTH_SIGNS: &[&str] = &["S", "F"];

/// The melee weapons that he bought in place of his card's. One that only parries goes in his other
/// hand, if he has one.
pub(super) fn main_weapons(side: Combatant<'_>) -> Vec<&Card> {
    let one_handed = side.profile().is_some_and(|card| card.hands == Some(Hands::Count(1)));
    side.items_of(|item| item.is("melee") && (one_handed || item.notation("damage") != Some("0")))
}

pub(super) fn keeps_own_weapon(side: Combatant) -> bool {
    main_weapons(side).is_empty()
}

/// The items that he shoots or throws.
pub(super) fn missiles(side: Combatant<'_>) -> Vec<&Card> {
    side.items_of(|item| {
        item.is("firearm")
            || item.is("thrown")
            || (!item.is("melee") && item.notation("damage").is_some())
    })
}

/// What reloading takes for a fighter whose card has no firearm.
pub(super) const UNTRAINED_RELOAD: i32 = 5;

pub(super) fn keeps_own_firearm(side: Combatant) -> bool {
    !side.items().iter().any(|item| item.is("firearm"))
}
