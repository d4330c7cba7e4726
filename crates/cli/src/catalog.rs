use crate::output::Status;
use muster_app::{App, Result};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _app: App) -> Result<Status> {
        match self {}
    }
}
