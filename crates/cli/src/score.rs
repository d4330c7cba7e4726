//! `muster score`.

use crate::output::{Status, emit, tell};
use muster_app::{App, Fault, Result, json_line, read_file, table::MOST_ROUND_BYTES};
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Scores a round of Chasse-Partie
    Score {
        /// The round file, or - for standard input
        round: PathBuf,
        /// Prints the crews' values and the winner as JSON
        #[arg(long)]
        json: bool,
    },
}

impl Command {
    pub fn run(self, app: App) -> Result<Status> {
        let Self::Score { round, json } = self;
        let app = app.only_reading();
        let in_file = |fault: Fault| fault.at(round.display().to_string());
        let file = read_file(&round, MOST_ROUND_BYTES).map_err(in_file)?;
        let scored = app.table_area().score_round(&file).map_err(in_file)?;
        for warning in &scored.warnings {
            tell(&app.words().fault(&in_file(warning.clone())));
        }
        emit(&if json { json_line(&scored) } else { scored.text })?;
        Ok(Status::Fine)
    }
}
