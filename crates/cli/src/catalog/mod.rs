//! `muster catalog`: a game's cards, and the player's own.

mod list;

use crate::output::Status;
use muster_app::{App, Result};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Lists a game's cards, and imports or exports your own
    #[command(subcommand)]
    Catalog(Action),
}

#[derive(clap::Subcommand)]
pub enum Action {
    /// Lists a game's cards, with your packs and edits
    List(list::Arguments),
}

impl Command {
    pub fn run(self, app: App) -> Result<Status> {
        let Self::Catalog(action) = self;
        match action {
            Action::List(arguments) => arguments.run(app),
        }?;
        Ok(Status::Fine)
    }
}
