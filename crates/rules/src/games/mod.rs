//! The registry. A game is a folder here, a folder in `catalog/`, and its messages in `locales/`.

mod argad;
mod briskars;
pub mod chasse_partie;
pub(crate) mod game;
mod kharn_ages;
mod spadassin;

pub(crate) static GAMES: &[&dyn crate::Game] =
    &[&briskars::Briskars, &kharn_ages::KharnAges, &spadassin::Spadassin, &argad::Argad];
