//! Packs of cards.
