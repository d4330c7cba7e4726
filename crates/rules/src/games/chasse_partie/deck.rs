//! The 52 Briskar cards: four factions of 13, one of them the mercenaries.

use crate::{Arg, Fault, Id, is_default, name_key, phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

const MERCENARY: &str = "mercenary";

/// The factions that Muster has a word for, with the other spellings that it takes.
const COLOURS: [(&str, &[&str]); 4] = [
    ("red", &["rouge"]),
    ("blue", &["bleu"]),
    ("yellow", &["jaune"]),
    (MERCENARY, &["mercenaries", "mercenaire", "mercenaires", "green", "vert"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "BriskarRole")]
pub enum Role {
    Captain,
    Quartermaster,
    Marabout,
    Carpenter,
    Cook,
    Gunner,
    Fighter,
    Sharpshooter,
}

struct Printed {
    key: &'static str,
    french: &'static str,
    copies: usize,
    crew: usize,
    gold: i32,
}

impl Role {
    pub const ALL: [Self; 8] = {
        use Role::*;
        [Captain, Quartermaster, Marabout, Carpenter, Cook, Gunner, Fighter, Sharpshooter]
    };
    const KEYS: [&str; 8] = {
        let (mut keys, mut at) = ([""; 8], 0);
        while at < keys.len() {
            keys[at] = Self::ALL[at].printed().key;
            at += 1;
        }
        keys
    };

    const fn printed(self) -> Printed {
        let (key, french, copies, crew, gold) = match self {
            Self::Captain => ("captain", "capitaine", 1, 6, 6),
            Self::Quartermaster => ("quartermaster", "quartiermaitre", 1, 5, 5),
            Self::Marabout => ("marabout", "marabout", 1, 5, 3),
            Self::Carpenter => ("carpenter", "charpentier", 1, 4, 4),
            Self::Cook => ("cook", "maitrequeux", 1, 4, 4),
            Self::Gunner => ("gunner", "canonnier", 2, 3, 5),
            Self::Fighter => ("fighter", "combattant", 3, 3, 3),
            Self::Sharpshooter => ("sharpshooter", "tireurdelite", 3, 3, 3),
        };
        Printed { key, french, copies, crew, gold }
    }

    /// How many each faction has.
    pub fn copies(self) -> usize {
        self.printed().copies
    }

    /// As loot: the number of cards that completes a crew.
    pub fn crew(self) -> usize {
        self.printed().crew
    }

    pub fn gold(self) -> i32 {
        self.printed().gold
    }
}

impl From<Role> for Arg {
    fn from(role: Role) -> Self {
        Arg::Word("chasse-role", role.printed().key)
    }
}

impl<'de> Deserialize<'de> for Role {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let typed = String::deserialize(deserializer)?;
        let key = name_key(&typed);
        let named = |role: &Self| [role.printed().key, role.printed().french].contains(&&*key);
        let role = Self::ALL.into_iter().find(named);
        role.ok_or_else(|| de::Error::unknown_variant(&typed, &Self::KEYS))
    }
}

/// One card. Any name will do for a faction, as long as a round has three besides the mercenaries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Briskar {
    #[serde(deserialize_with = "faction")]
    pub faction: Id,
    pub role: Role,
    /// A captain under the card that shields him from every effect.
    #[serde(default, skip_serializing_if = "is_default")]
    pub protected: bool,
}

fn faction<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Id, D::Error> {
    let key = name_key(&String::deserialize(deserializer)?);
    let colour = COLOURS.iter().find(|(_, also)| also.contains(&key.as_str()));
    Ok(Id::new(colour.map_or(&key, |(colour, _)| colour)))
}

impl Briskar {
    /// One of each different card.
    pub fn deck() -> impl Iterator<Item = Self> {
        COLOURS.into_iter().flat_map(|(faction, _)| {
            Role::ALL.map(|role| Self { faction: faction.into(), role, protected: false })
        })
    }

    pub fn is_mercenary(self) -> bool {
        self.faction == MERCENARY
    }

    /// Any name will do for a faction, so a slip in this one would silently make it another.
    pub(super) fn is_nearly_mercenary(self) -> bool {
        !self.is_mercenary() && strsim::damerau_levenshtein(&self.faction, MERCENARY) <= 3
    }

    pub fn is_captain(self) -> bool {
        self.role == Role::Captain
    }

    pub(super) fn is_like(self, other: Self) -> bool {
        (self.faction, self.role) == (other.faction, other.role)
    }
}

impl From<Briskar> for Arg {
    fn from(card: Briskar) -> Self {
        let faction = Arg::Word("chasse-faction", card.faction.as_str());
        phrase!("chasse-card", role = card.role, faction = faction).into()
    }
}

/// The cards seen so far, to refuse one that the deck does not hold.
#[derive(Default)]
pub(super) struct Dealt {
    cards: Vec<Briskar>,
    factions: Vec<Id>,
}

impl Dealt {
    pub fn add(&mut self, card: Briskar) -> Result<(), Fault> {
        if card.faction.is_empty() {
            return Err(phrase!("chasse-no-faction").into());
        }
        if card.protected && !card.is_captain() {
            return Err(phrase!("chasse-not-captain", card = card).into());
        }
        if !card.is_mercenary() && !self.factions.contains(&card.faction) {
            if self.factions.len() == COLOURS.len() - 1 {
                let (name, known) = (card.faction, Arg::all(self.factions.iter().copied()));
                return Err(phrase!("chasse-factions", name = name, known = known).into());
            }
            self.factions.push(card.faction);
        }
        let copies = card.role.copies();
        if self.cards.iter().filter(|dealt| dealt.is_like(card)).count() == copies {
            return Err(phrase!("chasse-copies", card = card, copies = copies).into());
        }
        self.cards.push(card);
        Ok(())
    }
}
