//! `muster rules`.

use crate::{
    output::{Status, emit, save, tell},
    print::Paper,
};
use muster_app::{App, Result, Voice, json_line, phrase, reference::RuleEntry};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Looks up a game's rules, or prints its play aid
    Rules {
        /// briskars, kharn-ages, spadassin, argad or chasse-partie
        game: String,
        /// Keeps the entries with words that start so, in either language
        #[arg(long, value_name = "TEXT")]
        search: Option<String>,
        /// Prints the entries as JSON
        #[arg(long)]
        json: bool,
        /// Writes the play aid there as a PDF
        #[arg(short, long, value_name = "OUT.pdf", conflicts_with_all = ["search", "json"])]
        output: Option<PathBuf>,
        #[arg(long, default_value = "a4")]
        paper: Paper,
    },
}

impl Command {
    pub fn run(self, app: App) -> Result<Status> {
        let Self::Rules { game, search, json, output, paper } = self;
        let app = app.only_reading();
        if let Some(path) = output {
            save(
                &app,
                Some(&path),
                &app.reference_area().print_aid(game, Some(paper.into()))?.bytes,
            )?;
            return Ok(Status::Fine);
        }
        let search = search.unwrap_or_default();
        let mut entries = app.reference_area().rule_entries(Some(game), search.clone())?;
        for entry in &mut entries {
            entry.text.extend(entry.table.iter().map(|row| format!("\n{}", row.join(" | "))));
        }
        if json {
            emit(&json_line(&json!({"entries": entries})))?;
        } else if entries.is_empty() {
            tell(&app.words().say(&phrase!("rules-none-found", text = search)));
        } else {
            emit(&entries.iter().map(described).collect::<Vec<_>>().join("\n\n"))?;
        }
        Ok(Status::Fine)
    }
}

fn described(entry: &RuleEntry) -> String {
    format!("{} ({})\n  {}", entry.title, entry.source, entry.text.replace('\n', "\n  "))
}
