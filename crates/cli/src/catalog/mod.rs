//! `muster catalog`: a game's cards, and the player's own.

mod change;
mod export;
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
    /// Imports a pack, or a spreadsheet (CSV or XLSX), whole or not at all
    Import(change::Import),
    /// Writes your edits as a pack, or all of a game's cards as CSV
    Export(export::Arguments),
    /// Lists a game's packs, or turns one on or off, or removes it
    Packs(change::Packs),
}

impl Command {
    pub fn run(self, app: App) -> Result<Status> {
        let Self::Catalog(action) = self;
        match action {
            Action::List(arguments) => arguments.run(app),
            Action::Import(arguments) => arguments.run(app),
            Action::Export(arguments) => arguments.run(app),
            Action::Packs(arguments) => arguments.run(app),
        }?;
        Ok(Status::Fine)
    }
}
