//! The things that every other layer speaks of: ids, texts, cards, rosters, sheets, faces and questions.

mod catalog;
mod face;
mod id;
mod phrase;
mod question;
pub mod reference;
mod roster;
mod sheet;
mod shown_name;
mod story;
mod text;

pub use catalog::*;
pub use face::*;
pub use id::Id;
pub use phrase::{Arg, Fault, Phrase, Voice};
pub use question::*;
pub use roster::*;
pub use sheet::*;
pub use shown_name::{name_keys, shown_name};
pub use story::{Passage, Story};
pub use text::{Lang, Text, fold, name_key, nearest};
