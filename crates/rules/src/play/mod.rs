//! A game in progress at the table.

/// What a game keeps track of while it is played.
pub trait Play {}
