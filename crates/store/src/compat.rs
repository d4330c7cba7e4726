//! Names that a release had, for programs written against it. Nothing else uses them.

use crate::{Progress, Result, SavedGame, Setup, Tables};

#[deprecated(note = "renamed to `SavedGame`")]
pub type Sitting = SavedGame;

impl Tables<'_> {
    #[deprecated(note = "renamed to `saved_game`")]
    pub fn sitting(&self, id: &str) -> Result<Option<SavedGame>> {
        self.saved_game(id)
    }

    #[deprecated(note = "renamed to `saved_games`")]
    pub fn sittings(&self) -> Result<Vec<SavedGame>> {
        self.saved_games()
    }

    #[deprecated(note = "renamed to `add_saved_game`")]
    pub fn add_sitting(&self, id: &str, setup: &Setup, state: &Progress) -> Result<()> {
        self.add_saved_game(id, setup, state)
    }

    #[deprecated(note = "renamed to `push_saved_game`")]
    pub fn push_sitting(&self, id: &str, state: &Progress) -> Result<()> {
        self.push_saved_game(id, state)
    }

    #[deprecated(note = "renamed to `step_saved_game`")]
    pub fn step_sitting(&self, id: &str, by: i64) -> Result<i64> {
        self.step_saved_game(id, by)
    }

    #[deprecated(note = "renamed to `delete_saved_game`")]
    pub fn delete_sitting(&self, id: &str) -> Result<()> {
        self.delete_saved_game(id)
    }
}
