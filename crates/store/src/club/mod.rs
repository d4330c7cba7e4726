//! The club: its players, what each holds, and what they propose.

mod holdings;
mod players;
mod proposals;
mod seats;

pub use holdings::Holding;
pub use players::{Player, Standing};
pub use proposals::{Proposal, Proposed};
pub use seats::GameSide;
