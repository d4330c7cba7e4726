use super::Pick;
use crate::{CardRef, Id, Kind, Stats, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Declares the fighter's keys once: each may be left out, and is not written when empty.
macro_rules! fighter {
    ($($(#[$doc:meta])* $key:ident: $type:ty,)*) => {
        /// One entry of a roster. A game uses the keys that [`crate::Game::fighter_keys`] lists.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
        pub struct Fighter {
            /// Stable within its roster, and what other fighters refer to.
            #[serde(default)]
            pub id: Id,
            $($(#[$doc])* #[serde(default, skip_serializing_if = "is_default")] pub $key: $type,)*
        }

        impl Fighter {
            pub const KEYS: &[&str] = &["id", $(stringify!($key)),*];
        }
    };
}

fighter! {
    /// Empty for his profile's.
    name: String,
    profile: Option<Id>,
    leader: bool,
    /// He leads the whole Ost.
    warlord: bool,
    /// The Orders that he holds.
    orders: Vec<Id>,
    /// His Spearhead's place in an Ost, from 0. A file puts him inside it instead.
    spearhead: u8,
    /// What he bought. An item bought twice is listed twice.
    items: Vec<Pick>,
    /// Printed gear that he gave up.
    dropped: Vec<Pick>,
    spells: Vec<Pick>,
    /// Spells picked under a card's grant.
    granted_spells: Vec<Pick>,
    skills: Vec<Pick>,
    flaws: Vec<Pick>,
    upgrades: Vec<Pick>,
    ammunition: Vec<Pick>,
    mount: Option<Id>,
    /// His people, where the profile leaves the choice.
    origin: Option<Id>,
    /// The fighter who serves this ordnance piece.
    gunner: Option<Id>,
    /// The fighter he is bound to or owned by.
    master: Option<Id>,
    /// The fighter whose bodyguard he is.
    guards: Option<Id>,
    /// The list that his profile is taken from, if not the band's own.
    from: Option<Id>,
    /// For a fighter who has no profile.
    class: Option<Class>,
    stats: Stats,
    gait: Option<Gait>,
    load: Option<Load>,
    /// How many alike characters this entry stands for; one if absent.
    count: Option<u16>,
    earned: Option<Box<Earned>>,
    /// The key of his photo in the database.
    portrait: Option<String>,
    notes: String,
}

/// What a campaign has made of a fighter. It shows on his card, and no creation rule counts it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Earned {
    #[serde(default, skip_serializing_if = "is_default")]
    pub xp: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: Option<Class>,
    /// Values that replace those he was hired with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stats: Stats,
    #[serde(default, skip_serializing_if = "is_default")]
    pub skills: Vec<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub items: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged, expecting = "a number, `henchman`, `lieutenant`, `chief` or `hero`")]
pub enum Class {
    Number(i32),
    Rank(Rank),
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    Henchman,
    Lieutenant,
    Chief,
    Hero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Gait {
    Adult,
    Hampered,
    Slow,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
pub enum Load {
    #[serde(rename = "heavy")]
    Heavy,
    #[serde(rename = "very heavy")]
    VeryHeavy,
}

/// One of a fighter's lists of picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Items,
    Dropped,
    Spells,
    GrantedSpells,
    Skills,
    Flaws,
    Upgrades,
    Ammunition,
}

impl Slot {
    pub const ALL: [Self; 8] = {
        use Slot::*;
        [Items, Dropped, Spells, GrantedSpells, Skills, Flaws, Upgrades, Ammunition]
    };

    /// The kind of card that it holds.
    pub fn kind(self) -> Kind {
        match self {
            Self::Items | Self::Dropped => Kind::Item,
            Self::Spells | Self::GrantedSpells => Kind::Spell,
            Self::Skills => Kind::Skill,
            Self::Flaws => Kind::Flaw,
            Self::Upgrades => Kind::Upgrade,
            Self::Ammunition => Kind::Ammunition,
        }
    }
}

impl Fighter {
    pub fn of(profile: Id) -> Self {
        Self { profile: Some(profile), ..Self::default() }
    }

    pub fn picks(&self, slot: Slot) -> &[Pick] {
        match slot {
            Slot::Items => &self.items,
            Slot::Dropped => &self.dropped,
            Slot::Spells => &self.spells,
            Slot::GrantedSpells => &self.granted_spells,
            Slot::Skills => &self.skills,
            Slot::Flaws => &self.flaws,
            Slot::Upgrades => &self.upgrades,
            Slot::Ammunition => &self.ammunition,
        }
    }

    pub fn picks_mut(&mut self, slot: Slot) -> &mut Vec<Pick> {
        match slot {
            Slot::Items => &mut self.items,
            Slot::Dropped => &mut self.dropped,
            Slot::Spells => &mut self.spells,
            Slot::GrantedSpells => &mut self.granted_spells,
            Slot::Skills => &mut self.skills,
            Slot::Flaws => &mut self.flaws,
            Slot::Upgrades => &mut self.upgrades,
            Slot::Ammunition => &mut self.ammunition,
        }
    }

    /// His links to other fighters.
    pub fn links(&self) -> [Option<Id>; 3] {
        [self.gunner, self.master, self.guards]
    }

    pub fn links_mut(&mut self) -> [&mut Option<Id>; 3] {
        [&mut self.gunner, &mut self.master, &mut self.guards]
    }

    pub fn heads(&self) -> i32 {
        self.count.map_or(1, i32::from)
    }

    /// The cards that he names, repeats included.
    pub fn cards_used(&self) -> impl Iterator<Item = CardRef> + '_ {
        let singles = [
            (Kind::Profile, self.profile),
            (Kind::Mount, self.mount),
            (Kind::Faction, self.origin),
            (Kind::Faction, self.from),
        ];
        let picks = Slot::ALL.into_iter().flat_map(|slot| {
            self.picks(slot)
                .iter()
                .flat_map(move |pick| [(slot.kind(), Some(pick.item)), (Kind::Spell, pick.spell)])
        });
        let earned = self.earned.iter().flat_map(|earned| {
            let skills = earned.skills.iter().map(|&id| Kind::Skill.of(id));
            skills.chain(earned.items.iter().map(|&id| Kind::Item.of(id)))
        });
        let named = singles.into_iter().chain(picks);
        let orders = self.orders.iter().map(|&id| Kind::Upgrade.of(id));
        named.filter_map(|(kind, id)| Some(kind.of(id?))).chain(earned).chain(orders)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Alignment {
    Good,
    Bad,
    Rogue,
}
