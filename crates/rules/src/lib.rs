//! The games' rules: cards, rosters, prices, checks, advice, the ledger and dice.
//!
//! Nothing here touches a file, the clock, SQL or a screen. Start at [`evaluate`].
//!
//! Each layer imports only those before it: `model`; `engine`; `odds` and `ledger`; `advice` and
//! `play`; `games`. The one way up is [`GameId`], and the [`Game`] that it stands for.

pub mod advice;
mod compat;
mod engine;
mod games;
pub mod ledger;
mod model;
pub mod odds;
pub mod play;

pub use engine::drift::{drift, priced};
pub use engine::edit::{Edit, Setting};
pub use engine::evaluate::{Evaluated, evaluate};
pub use engine::menu::{Counter, Offer, Section, Status, Subject, menu};
pub use engine::ost_edit::OstEdit;
#[doc(hidden)]
pub use engine::sample;
pub use engine::strict::judge_strictly;
pub use games::chasse_partie;
#[doc(hidden)]
pub use games::game::Guest;
pub use games::game::{Abilities, ContestPreset, Game, GameId, Look, Preset};
pub use model::*;

/// For `skip_serializing_if`: files leave out what says nothing.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
