//! The miniatures that the player owns.
