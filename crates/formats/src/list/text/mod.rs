//! Lists as text. One reader takes Muster's own, the fan builder's, and what people type.
//!
//! `lines` cuts the text up, `lexicon` finds names in it, `head` and `line_reader` take what they
//! say of the list and of each fighter, and `choose` tells namesakes apart.

mod choose;
mod doubts;
mod draft;
mod head;
mod keywords;
mod lexicon;
mod line_reader;
mod lines;
mod quoting;
mod read;
mod whole;
mod write;

pub(super) use head::exported;
pub(super) use lines::lines;
pub(super) use quoting::is_quote;
pub(super) use read::read;
pub use write::write_text;

/// Who wrote a text, which says how far its names and prices can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dialect {
    Muster,
    Fan,
    Typed,
}
