//! Keeps score in the card game.
