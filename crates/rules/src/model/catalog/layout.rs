//! Where a card's values stand on its form, for a game whose cards players copy out.

use serde::Serialize;
use ts_rs::TS;

/// A part of the printed card.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Block {
    /// Shown by the message `block-<title>`. Without one, it goes on from the block before.
    pub title: Option<&'static str>,
    pub shape: BlockShape,
    pub lines: Vec<Vec<Place>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BlockShape {
    /// Large figures.
    Figures,
    Values,
    /// A weapon or an ability. Its values are no characteristics.
    Row,
    /// A row that many cards lack: the form shows its first field until it is begun.
    Spare,
    /// A spare row that shows once the one before is begun.
    NextSpare,
}

/// Where one field stands in its line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// As [`crate::Field::key`].
    pub key: &'static str,
    /// Shown by the message `caption-<caption>`, in place of the field's whole name.
    pub caption: Option<&'static str>,
    /// Its share of the line.
    pub width: u8,
    /// Whether it holds sentences.
    pub prose: bool,
}

impl Block {
    pub fn new(title: Option<&'static str>, shape: BlockShape, lines: Vec<Vec<Place>>) -> Self {
        Self { title, shape, lines }
    }

    pub fn places(&self) -> impl Iterator<Item = &Place> {
        self.lines.iter().flatten()
    }

    pub fn holds(&self, key: &str) -> bool {
        self.places().any(|place| place.key == key)
    }

    pub fn is_row(&self) -> bool {
        matches!(self.shape, BlockShape::Row | BlockShape::Spare | BlockShape::NextSpare)
    }
}

impl Place {
    pub const fn new(key: &'static str, width: u8) -> Self {
        Self { key, caption: None, width, prose: false }
    }

    pub const fn captioned(self, caption: &'static str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    pub const fn prose(self) -> Self {
        Self { prose: true, ..self }
    }
}
