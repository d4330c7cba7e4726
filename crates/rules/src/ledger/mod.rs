//! A campaign: a ledger that only grows, and what replaying it gives.

/// What a game does between games.
pub trait Season {}
