//! What happened, in words, for a chat, a picture or a page.

use super::Grid;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    /// What sort of sheet it is.
    pub kind: String,
    pub title: String,
    pub subtitle: String,
    pub passages: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Passage {
    Heading(String),
    /// Opens a paragraph, in bold.
    Lead(String),
    Line(String),
    /// A player's own words, on as many lines as he wrote.
    Account(String),
    Table(Grid),
    /// A table to fill in and cut out, with its title and what to write under it.
    Slip(Grid, Vec<String>),
}
