//! The keys of Khârn-Âges cards, in the order that a card prints them.

use crate::{Field, Input, Kind};

pub const CHARACTERISTICS: [&str; 9] =
    ["velocity", "power", "agility", "corpulence", "temerity", "intellect", "stature", "ap", "hp"];

/// The change to damage on a failed roll, the roll needed, the change on a success, and the boxes.
pub const ARMOUR: [&str; 4] = ["armour_fail", "armour_threshold", "armour_success", "armour_boxes"];

/// `padding` is worn on top of an armour, `barding` by the mount, and a `seal` is added unasked.
const ITEMS: &[&str] = &[
    "melee", "shooting", "shield", "armour", "padding", "helmet", "object", "grimoire", "barding",
    "seal",
];

/// A card that comes with a profile, or one bought for a model, the list, an item or a mount; then
/// those of an Ost.
const UPGRADES: &[&str] =
    &["automatic", "model", "list", "item", "mount", "pact", "order", "formation", "pion"];

const AMMUNITION_SORTS: Input = Input::Word { words: &["arrows", "bolts"] };
const FACTIONS: Input = Input::Cards { kind: Kind::Faction };
const GROUPS: Field = Field::new("groups", Input::Cards { kind: Kind::Group });
const WAYS: Field = Field::new("ways", Input::Cards { kind: Kind::Way });
const LEVEL: Field = Field::number("level", 1, 3).expected();
const PRICE: Field = Field::number("cost", 0, 9999);
const STATURE: Field = Field::number("stats.stature", 0, 20).expected();
const HP: Field = Field::number("stats.hp", 1, 200).expected();
const SKILLS: Field = Field::new("skills", Input::Skills);
const REACH: Field = Field::new("texts.reach", Input::Text);
const LIMIT: Field = Field::new("limit", Input::Limit);
const LIMIT_EACH: Field = Field::new("limit_each", Input::Limit);
const FEARLESS: Field = Field::number("stats.fearless", 0, 1);
const ARMOUR_FAIL: Field = Field::number("stats.armour_fail", -20, 0);
const ARMOUR_THRESHOLD: Field = Field::number("stats.armour_threshold", 1, 10);
const ARMOUR_SUCCESS: Field = Field::number("stats.armour_success", -20, 0);
const ARMOUR_BOXES: Field = Field::number("stats.armour_boxes", 0, 99);

// A Likan's card has no figure from power to intellect, so their absence is not "unknown".
const PROFILE: &[Field] = &[
    Field::new("faction", Input::Card { kind: Kind::Faction }),
    LEVEL,
    Field::COST,
    LIMIT.expected(),
    Field::number("stats.velocity", 0, 20).expected(),
    Field::number("stats.power", 0, 20),
    Field::number("stats.agility", 0, 20),
    Field::number("stats.corpulence", 0, 20),
    Field::number("stats.temerity", 0, 20),
    Field::number("stats.intellect", 0, 20),
    STATURE,
    Field::number("stats.ap", 0, 30).expected(),
    HP,
    ARMOUR_FAIL,
    ARMOUR_THRESHOLD,
    ARMOUR_SUCCESS,
    ARMOUR_BOXES,
    Field::new("mastery", Input::Mastery),
    SKILLS,
    Field::new("gear", Input::Cards { kind: Kind::Item }),
    GROUPS,
    WAYS,
    Field::new("origins", FACTIONS),
    Field::new("brotherhood", FACTIONS),
    Field::new("family", Input::Text),
    // A `plain` profile has no rule of its own in play: its reminder is for the recruiter.
    Field::new("category", Input::Word { words: &["plain"] }),
];

const ITEM: &[Field] = &[
    Field::new("category", Input::Word { words: ITEMS }),
    Field::COST,
    LIMIT,
    LIMIT_EACH,
    Field::new("hands", Input::Hands),
    REACH,
    Field::new("texts.piercing", Input::Text),
    Field::number("stats.range_short", 0, 99),
    Field::number("stats.range_long", 0, 99),
    Field::number("stats.range_max", 0, 99),
    Field::number("stats.rate", 1, 20),
    Field::number("stats.reload", 0, 30),
    Field::new("shoots", AMMUNITION_SORTS),
    Field::number("stats.ammunition", 0, 99),
    ARMOUR_FAIL,
    ARMOUR_THRESHOLD,
    ARMOUR_SUCCESS,
    ARMOUR_BOXES,
    Field::number("stats.pages", 0, 99),
    Field::number("stats.uses", 1, 20),
    // What the odds read.
    Field::new("texts.damage", Input::Text),
    Field::number("stats.damage_bonus", -9, 9),
    Field::number("stats.bow", 0, 1),
    Field::number("stats.attack", -9, 9),
    Field::number("stats.defence", -9, 9),
    Field::number("stats.ap_least", 1, 3),
    Field::number("stats.ap_most", 1, 3),
    Field::new("texts.barred", Input::Text),
    Field::number("stats.keen", 1, 3),
    Field::number("stats.sure_attack", 0, 1),
    Field::number("stats.sure_defence", 0, 1),
    Field::number("stats.any_defence", 0, 1),
    Field::number("stats.armour_ignored", 1, 9),
    Field::number("stats.armour_ease", 1, 9),
    Field::number("stats.casting", -9, 9),
    FEARLESS,
    Field::new("mastery", Input::Mastery),
    GROUPS,
];

const SPELL: &[Field] = &[
    Field::new("category", Input::Word { words: &["generic", "grimoire"] }),
    WAYS,
    Field::number("stats.pages", 0, 99),
    Field::number("stats.slots", 0, 9),
    PRICE,
    Field::new("texts.thresholds", Input::Text),
    Field::new("texts.target", Input::Text),
    Field::new("texts.frequency", Input::Text),
    Field::new("texts.duration", Input::Text),
];

const UPGRADE: &[Field] = &[
    Field::new("category", Input::Word { words: UPGRADES }),
    PRICE,
    LIMIT,
    LIMIT_EACH,
    Field::number("stats.highest", 1, 9),
    Field::new("faction", Input::Card { kind: Kind::Faction }),
    Field::number("stats.markers", -9, 9),
    Field::number("stats.pact", 0, 1),
    GROUPS,
];

const MOUNT: &[Field] =
    &[Field::new("category", Input::Text), LEVEL, Field::COST, STATURE, HP, REACH, SKILLS];

const AMMUNITION: &[Field] = &[
    Field::new("category", AMMUNITION_SORTS),
    Field::number("stats.small_pack", 0, 99),
    Field::number("stats.large_pack", 0, 99),
];

const SKILL: &[Field] = &[
    WAYS,
    Field::number("hands", 0, 8),
    Field::number("stats.power_damage", 1, 9),
    Field::number("stats.magic_defence", 1, 9),
    Field::number("stats.magic_intellect", 1, 3),
    FEARLESS,
    Field::number("stats.terrorless", 0, 1),
    Field::number("stats.frightless", 0, 1),
    Field::number("stats.extra_dice", 1, 3),
    Field::number("stats.plain_one", 0, 1),
    Field::number("stats.caps_defence", 0, 1),
    Field::number("stats.bow_damage", 1, 9),
    Field::number("stats.shoots_upward", 0, 1),
    Field::number("stats.commands", 0, 1),
];
const FACTION: &[Field] = &[Field::number("stats.loot", 0, 9)];

pub fn of(kind: Kind) -> &'static [Field] {
    match kind {
        Kind::Scenario => &[],
        Kind::Profile => PROFILE,
        Kind::Item => ITEM,
        Kind::Spell => SPELL,
        Kind::Skill => SKILL,
        Kind::Upgrade => UPGRADE,
        Kind::Mount => MOUNT,
        Kind::Ammunition => AMMUNITION,
        Kind::Faction => FACTION,
        Kind::Flaw | Kind::Way | Kind::Group => &[],
    }
}
