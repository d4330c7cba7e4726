//! The keys of Briskars cards, in the order that a card prints them.

use crate::{Field, Implied, Input, Kind};

pub const CHARACTERISTICS: [&str; 7] =
    ["constitution", "dexterity", "strength", "mind", "movement", "ap", "hp"];

/// Damage stopped below the threshold, the threshold, damage stopped from it on, and the life cycle.
pub const ARMOUR: [&str; 4] = ["armour_fail", "armour_threshold", "armour_success", "armour_boxes"];

/// A `grimoire` holds one spell, as a spell book or a scroll does.
pub const ITEMS: &[&str] =
    &["melee", "thrown", "firearm", "shield", "armour", "object", "grimoire"];

const WAYS: Field = Field::new("ways", Input::Cards { kind: Kind::Way }).expected();
const FACTIONS: Input = Input::Cards { kind: Kind::Faction };
const GROUPS: Field = Field::new("groups", Input::Cards { kind: Kind::Group });
const ARMOUR_FAIL: Field = Field::number("stats.armour_fail", 0, 20);
const ARMOUR_THRESHOLD: Field = Field::number("stats.armour_threshold", 1, 10);
const ARMOUR_SUCCESS: Field = Field::number("stats.armour_success", 0, 20);
const ARMOUR_BOXES: Field = Field::number("stats.armour_boxes", 0, 99);

const PROFILE: &[Field] = &[
    Field::number("stats.constitution", 0, 20).expected(),
    Field::number("stats.dexterity", 0, 20).expected(),
    Field::number("stats.strength", 0, 20).expected(),
    Field::number("stats.mind", 0, 20).expected(),
    Field::number("stats.movement", 0, 20).expected(),
    Field::number("stats.ap", 0, 30).expected(),
    Field::number("stats.hp", 1, 200).expected(),
    ARMOUR_FAIL,
    ARMOUR_THRESHOLD,
    ARMOUR_SUCCESS,
    ARMOUR_BOXES,
    Field::COST,
    Field::new("faction", Input::Card { kind: Kind::Faction }).expected(),
    Field::new("limit", Input::Limit).expected(),
    WAYS,
    Field::new("melee", Input::Flag).expected(),
    Field::new("firearm", Input::Flag).expected(),
    Field::new("texts.damage", Input::Text),
    Field::new("texts.shot", Input::Text),
    Field::new("texts.thrust", Input::Text),
    // Reminders that hold only while he has not replaced the weapon.
    Field::new("texts.melee_note", Input::Text),
    Field::new("texts.firearm_note", Input::Text),
    Field::number("hands", 0, 8).implies(Implied::Number(2)),
    Field::new("brotherhood", FACTIONS),
    Field::new("recruits", FACTIONS),
    Field::new("ordnance", Input::Word { words: &["piece", "living"] }).implies(Implied::Nothing),
    Field::new("category", Input::Word { words: &["colossus", "mount", "rider"] }),
    GROUPS,
];

const ITEM: &[Field] = &[
    Field::new("category", Input::Word { words: ITEMS }),
    Field::COST,
    Field::new("limit", Input::Limit),
    Field::new("limit_each", Input::Limit),
    Field::number("hands", 0, 2),
    Field::number("stats.ap", 0, 30),
    Field::new("texts.damage", Input::Text),
    Field::number("stats.least", 0, 20),
    Field::number("stats.reach", 0, 20),
    Field::number("stats.range_short", 0, 99),
    Field::number("stats.range_long", 0, 99),
    Field::number("stats.reload", 0, 30),
    Field::number("stats.rate", 1, 20),
    Field::number("stats.uses", 1, 20),
    Field::number("stats.treasure", 1, 20),
    ARMOUR_FAIL,
    ARMOUR_THRESHOLD,
    ARMOUR_SUCCESS,
    ARMOUR_BOXES,
    GROUPS,
];

pub fn of(kind: Kind) -> &'static [Field] {
    const FACTION: &[Field] = &[Field::new("category", Input::Word { words: &["mercenary"] })];
    const SPELL: &[Field] = &[Field::COST, WAYS, Field::number("stats.difficulty", 1, 99)];
    match kind {
        Kind::Profile => PROFILE,
        Kind::Item => ITEM,
        Kind::Spell => SPELL,
        Kind::Faction => FACTION,
        _ => &[],
    }
}
