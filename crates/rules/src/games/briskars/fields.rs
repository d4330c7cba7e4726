//! The keys of Briskars cards, in the order that a card prints them.

use super::{
    lines::{ABILITIES, WEAPONS},
    spell,
};
use crate::{Field, Implied, Input, Kind};
use std::sync::LazyLock;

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

const SPELL: &[Field] = &[
    Field::COST,
    WAYS,
    Field::number(spell::DIFFICULTY, 1, 99),
    Field::number(spell::RANGE, 0, 99),
    Field::new(spell::DURATION, Input::Word { words: spell::DURATIONS }),
    Field::number(spell::ROUNDS, 1, 99),
    Field::number(spell::RATE, 1, 20),
    Field::number(spell::RATE_ROUNDS, 1, 99),
    Field::new("category", Input::Word { words: &["passive", "active"] }),
    Field::number("stats.ap", 0, 30),
    Field::new(spell::CRITICAL_HIT, Input::Text),
    Field::new(spell::CRITICAL_FAILURE, Input::Text),
];

pub fn of(kind: Kind) -> &'static [Field] {
    const FACTION: &[Field] = &[Field::new("category", Input::Word { words: &["mercenary"] })];
    static WHOLE_PROFILE: LazyLock<Vec<Field>> = LazyLock::new(|| {
        let weapons = WEAPONS.iter().flat_map(|weapon| weapon.fields());
        let abilities = ABILITIES.iter().flat_map(|ability| ability.fields());
        PROFILE.iter().copied().chain(weapons).chain(abilities).collect()
    });
    match kind {
        Kind::Profile => &WHOLE_PROFILE,
        Kind::Item => ITEM,
        Kind::Spell => SPELL,
        Kind::Faction => FACTION,
        _ => &[],
    }
}
