//! The kinds of card, and how one card is referred to.

use crate::Id;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    TS,
)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Profile,
    Item,
    Spell,
    Skill,
    Flaw,
    /// A special card, something added to an item, or a mount's option.
    Upgrade,
    Mount,
    Ammunition,
    /// A way or path of magic.
    Way,
    /// A keyword or trait that rules select by.
    Group,
    Faction,
    Scenario,
}

impl Kind {
    /// [`Self::ALL`] and the scenario.
    pub const IN_CATALOG: [Self; 12] = {
        use Kind::*;
        [
            Profile, Item, Spell, Skill, Flaw, Upgrade, Mount, Ammunition, Way, Group, Scenario,
            Faction,
        ]
    };

    /// Those that a list can name. `Faction` is last, since other cards have a `faction` key too.
    pub const ALL: [Self; 11] = {
        use Kind::*;
        [Profile, Item, Spell, Skill, Flaw, Upgrade, Mount, Ammunition, Way, Group, Faction]
    };

    pub fn key(self) -> &'static str {
        match self {
            Self::Profile => "profile",
            Self::Item => "item",
            Self::Spell => "spell",
            Self::Skill => "skill",
            Self::Flaw => "flaw",
            Self::Upgrade => "upgrade",
            Self::Mount => "mount",
            Self::Ammunition => "ammunition",
            Self::Way => "way",
            Self::Group => "group",
            Self::Faction => "faction",
            Self::Scenario => "scenario",
        }
    }

    pub fn of(self, id: Id) -> CardRef {
        CardRef { kind: self, id }
    }
}

/// Ids are unique within a kind.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
pub struct CardRef {
    pub kind: Kind,
    pub id: Id,
}
