//! Exact chances of attacks, spells and morale tests.

/// How a game rolls.
pub trait Dice {}
