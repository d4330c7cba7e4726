//! What to print, and on what.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct PrintOptions {
    pub parts: Vec<PrintPart>,
    pub paper: Paper,
    pub size: CardSize,
    pub backs: CardBacks,
    pub ink_saving: bool,
    pub cut_marks: bool,
    pub portraits: bool,
    pub spell_cards: bool,
    /// Cards to fill in by hand, after the warband's.
    pub blank_cards: u8,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            parts: vec![PrintPart::Roster, PrintPart::Cards],
            paper: Paper::A4,
            size: CardSize::Poker,
            backs: CardBacks::None,
            ink_saving: false,
            cut_marks: true,
            portraits: true,
            spell_cards: true,
            blank_cards: 0,
        }
    }
}

/// In the order in which they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PrintPart {
    Standings,
    Roster,
    Organiser,
    Reference,
    Report,
    Cards,
    /// An Ost's roster sheet, without its Orders. It follows the roster sheet.
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// Upright, in millimetres.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum CardSize {
    Poker,
    Tarot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum CardBacks {
    None,
    /// On the next page, for a printer that turns the sheet on its long edge.
    Duplex,
    /// Beside the front, to fold and glue.
    Fold,
}
