//! Chasse-Partie, the Briskars card game: a crew's value, a round's winner and the race for loot.

mod deck;
mod race;
mod score;

pub use deck::{Briskar, Role};
pub use race::{Move, Race, Taken};
pub use score::{Crew, Round, Score, Term, Value};
