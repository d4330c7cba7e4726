//! Lists as text. One reader takes Muster's own, the fan builder's, and what people type.
//!
//! `lines` cuts the text up, `chat` drops what apps add, and `lexicon` finds names. `outline` tells
//! titles, headings and talk from fighters, `head` and `line_reader` take what is said of the list
//! and of each fighter, and `choose` tells namesakes apart.

mod alike;
mod chat;
mod choose;
mod doubts;
mod head;
mod keywords;
mod lexicon;
mod line_reader;
mod lines;
mod naming;
mod outline;
mod partial;
mod pieces;
mod quoting;
mod read;
mod reader;
mod senders;
mod thread;
mod typed;
mod whole;
mod worded;
mod write;

pub(super) use head::exported;
pub(super) use lines::lines;
pub(super) use quoting::is_quote;
pub(super) use read::read;
pub use thread::{Message, messages};
pub use write::{write_short_text, write_text};

/// Who wrote a text, which says how far its names and prices can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dialect {
    Muster,
    Fan,
    Typed,
}
