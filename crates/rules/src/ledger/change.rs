//! What followed from an action, with its names, prices and dice as they were.
//!
//! Changes are small, and say how much a figure moves rather than where it ends, so that two
//! computers' entries conflict only when they really cannot both hold.

use super::{Injury, Outcome};
use crate::{CardEntry, CardRef, Fighter, Id, Pick, Rank, Roster, Slot, Text, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One warband's part in an entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Part {
    pub warband: Id,
    pub changes: Vec<Change>,
}

/// Where a change names an optional fighter, `None` is the warband itself, or its stash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The warband enters the campaign, as a list without fighters.
    Found(Box<Roster>),
    /// Its name, notes or cards of the whole list change.
    Reshape(Box<Roster>),
    Player(String),
    /// Names and prices of cards that it now holds, in case they leave the catalogue.
    Remember(Vec<CardEntry>),
    Gold(i32, Reason),
    /// What the purse owes him goes up or down.
    Owe(Option<Id>, i32),
    /// What was paid for him, his gear apart, goes up or down.
    Paid(Option<Id>, i32),
    Gain(Option<Id>, Gear),
    Lose(Option<Id>, Gear),
    Lead(Id),
    /// Leaves the choice of leader to the rules.
    Unlead,
    Reserves(Vec<Id>),
    Post(Id, Option<Id>),
    Played(Score),
    /// The worth of the enemies that it defeated.
    Defeated(i32),
    /// A fighter without his gear, and his name in each language.
    Enlist(Box<Fighter>, Text),
    Fighter(Id, Event),
    /// Changes nothing, but must hold at this point.
    Provided(Precondition),
    Club(String),
    /// Points of the standings.
    Points(i32, Reason),
    Retired(bool),
}

/// What happens to one fighter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// His name, level, mount or links change.
    Recast(Box<Fighter>, Text),
    /// His value with his gear is now this.
    Worth(i32),
    Fought {
        #[serde(default, skip_serializing_if = "is_default")]
        outcome: Outcome,
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<Who>,
        /// As fielded.
        value: i32,
    },
    Felled(Who),
    Bounty(i32),
    Duels(u16),
    Xp(i32, Reason),
    Purse(i32, Reason),
    Injured(Injury),
    /// One use of an item that has more left.
    Spent(Pick),
    /// The last use of an item.
    UsedUp(Pick),
    Rolled(Throw),
    /// An advance waits for a choice.
    Pending(Throw),
    Settled(Throw),
    Stat {
        stat: Id,
        from: i32,
        to: i32,
        /// How far it can go in that direction.
        #[serde(default, skip_serializing_if = "is_default")]
        bound: Option<i32>,
        #[serde(default, skip_serializing_if = "is_default")]
        reason: Option<Box<Reason>>,
    },
    Skill(Id),
    Promoted {
        from: Rank,
        to: Rank,
    },
    /// Some of a group died.
    Lost(u16),
    Died,
    Left,
    /// A lasting injury, in a player's words.
    Scarred(Reason),
    /// How many games he now has to miss.
    Misses(i32, Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    Won,
    Drawn,
    Lost,
}

/// A warband, or one of its fighters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Who {
    pub warband: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fighter: Option<Id>,
}

/// A roll on a table of advances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Throw {
    pub dice: i32,
    pub roll: i32,
}

/// Something that a fighter or the stash holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Gear {
    pub slot: Slot,
    pub pick: Pick,
    pub paid: i32,
    /// Uses gone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: u16,
    /// Found during the campaign: it has no price, and no creation rule counts it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub collected: bool,
}

/// Why a sum moved: a line of an account.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Reason {
    /// Worded by the message `campaign-why-<why>`.
    pub why: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub who: Option<Who>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cards: Vec<CardRef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll: Option<i32>,
    /// A player's own words.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
}

impl Who {
    pub fn new(warband: Id, fighter: Id) -> Self {
        Self { warband, fighter: Some(fighter) }
    }
}

impl Gear {
    pub fn new(slot: Slot, pick: Pick) -> Self {
        Self { slot, pick, paid: 0, spent: 0, collected: false }
    }

    pub fn card(&self) -> CardRef {
        self.slot.kind().of(self.pick.item)
    }
}

impl Reason {
    pub fn new(why: &str) -> Self {
        Self { why: Id::new(why), who: None, cards: Vec::new(), roll: None, note: String::new() }
    }

    pub fn about(self, warband: Id, fighter: Id) -> Self {
        Self { who: Some(Who::new(warband, fighter)), ..self }
    }

    pub fn rolled(self, roll: i32) -> Self {
        Self { roll: Some(roll), ..self }
    }

    /// What is entered by hand needs its reason.
    pub(crate) fn by_hand(note: &str) -> Result<Self, crate::Fault> {
        match note.trim() {
            "" => Err(crate::phrase!("campaign-needs-reason").into()),
            note => Ok(Self { note: note.to_owned(), ..Self::new("hand") }),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Precondition {
    /// He has lost just so many eyes: what the next is worth hangs on it.
    EyesLost { fighter: Id, eyes: usize },
    /// No more than `most` uses of his item are gone.
    Spent { fighter: Id, pick: Pick, most: u16 },
    /// He has learnt none of these skills.
    Unlearnt { fighter: Id, skills: Vec<Id> },
    /// The warband holds this item once at most.
    Single(Id),
}
