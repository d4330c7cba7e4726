//! The games' rules: cards, rosters, prices, checks, advice, the ledger and dice.
//!
//! Nothing here touches a file, the clock, SQL or a screen. Start at [`evaluate`].

pub mod advice;
mod alike;
mod catalog;
pub mod chasse_partie;
mod drift;
mod edit;
mod engine;
mod evaluate;
mod face;
mod game;
mod games;
mod id;
pub mod ledger;
mod menu;
pub mod odds;
mod phrase;
pub mod play;
mod roster;
#[doc(hidden)]
pub mod sample;
mod sheet;
mod shown_name;
mod text;
mod value_change;

pub use catalog::*;
pub use drift::{drift, priced};
pub use edit::{Edit, Setting};
pub use evaluate::{Evaluated, evaluate};
pub use face::*;
pub use game::{FormatOption, Game, GameId, Preset};
pub use id::Id;
pub use menu::{Counter, Offer, Section, Status, Subject, menu};
pub use phrase::{Arg, Fault, Phrase, Voice};
pub use roster::*;
pub use sheet::*;
pub use shown_name::{name_keys, shown_name};
pub use text::{Lang, Text, fold, name_key, nearest};

/// For `skip_serializing_if`: files leave out what says nothing.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
