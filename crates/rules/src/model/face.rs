//! What a fighter's card shows, in words and with no layout. The builder, the printed card, the
//! phone page and the table all read it.

use crate::{CardRef, Missing};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Face {
    pub name: String,
    /// What he is, in a few words each: his profile, class, origin.
    pub descriptors: Vec<String>,
    pub characteristics: Vec<Figure>,
    /// The values worked out from the characteristics.
    pub derived: Vec<Figure>,
    pub tracks: Vec<Track>,
    pub weapons: Grid,
    pub reminders: Vec<Reminder>,
    /// His mount, which has a card of its own.
    pub mount: Option<Box<Face>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Figure {
    pub key: String,
    pub label: String,
    /// One to four letters.
    pub short: String,
    /// `None` when unknown: a blank on the screen, a box to write in on paper.
    pub value: Option<String>,
    pub missing: Option<Missing>,
    /// Where each change to the printed value comes from.
    pub changes: Vec<String>,
}

/// What a spell's own card shows.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SpellFace {
    pub characteristics: Vec<Figure>,
    /// Those that are told in words.
    pub facts: Vec<Figure>,
}

/// A row of boxes to tick.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Track {
    /// Unique on this card, and the same in every language.
    pub key: String,
    pub kind: TrackKind,
    pub label: String,
    /// `None` when unknown.
    pub boxes: Option<u32>,
    /// The number of boxes left at which something happens, such as a morale test.
    pub mark: Option<u32>,
    /// A caption for each box, where they differ: a mastery die's fields.
    pub captions: Vec<String>,
    /// The card that the boxes belong to, if not the profile.
    pub card: Option<CardRef>,
    pub missing: Option<Missing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum TrackKind {
    Health,
    Actions,
    Armour,
    Ammunition,
    Uses,
    Mastery,
}

/// A small table. The first column names the row; a `None` cell is unknown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Grid {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Option<String>>>,
}

/// A skill, spell, item or rule of his, and what it does.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reminder {
    pub card: CardRef,
    /// With its value: `Brutalité 2`.
    pub name: String,
    /// Empty when not known.
    pub text: String,
    /// Where it comes from, if another card gives it.
    pub from: Option<String>,
}
