//! `muster`: arguments in, `muster_app`, text out.

mod advice;
mod campaign;
mod catalog;
mod club;
mod folder;
mod library;
mod lists;
mod manual;
mod output;
mod print;
mod reference;
mod score;

use clap::{Parser, Subcommand, ValueEnum};
use muster_app::{App, Lang, Result, Separator, Voice, phrase};
use output::Status;
use std::{path::PathBuf, process::ExitCode};

/// Checks, prints and shares warbands for Briskars, Khârn-Âges, Spadassin and Argad!
#[derive(Parser)]
#[command(
    name = "muster",
    version,
    after_help = "Exit status: 0 fine, 1 a list is illegal, 2 bad input or usage, 3 a list is unsure."
)]
struct Arguments {
    /// The folder of the database [default: MUSTER_DATA, or the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The language of messages [default: the system's]
    #[arg(long, global = true)]
    lang: Option<Language>,
    /// What parts the cells of a CSV file: by the language, by the system's region, or as named
    #[arg(long, global = true, default_value = "language", value_parser = Separator::NAMES)]
    separator: String,
    #[command(subcommand)]
    command: Command,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    En,
    Fr,
}

/// Each area brings its own subcommands.
#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Lists(lists::Command),
    #[command(flatten)]
    Print(print::Command),
    #[command(flatten)]
    Advice(advice::Command),
    #[command(flatten)]
    Catalog(catalog::Command),
    #[command(flatten)]
    Campaign(campaign::Command),
    #[command(flatten)]
    Club(club::Command),
    #[command(flatten)]
    Score(score::Command),
    #[command(flatten)]
    Rules(reference::Command),
    #[command(flatten)]
    Library(library::Command),
    #[command(flatten)]
    Manual(manual::Command),
}

impl Command {
    /// A command that only reads files starts with `app.only_reading()`.
    fn run(self, app: App) -> Result<Status> {
        match self {
            Self::Lists(command) => command.run(app),
            Self::Print(command) => command.run(app),
            Self::Advice(command) => command.run(app),
            Self::Catalog(command) => command.run(app),
            Self::Campaign(command) => command.run(app),
            Self::Club(command) => command.run(app),
            Self::Score(command) => command.run(app),
            Self::Rules(command) => command.run(app),
            Self::Library(command) => command.run(app),
            Self::Manual(command) => command.run(),
        }
    }
}

fn main() -> ExitCode {
    let Arguments { data, lang, separator, command } = Arguments::parse();
    let lang = lang.map(|lang| match lang {
        Language::En => Lang::En,
        Language::Fr => Lang::Fr,
    });
    let may_write = matches!(command, Command::Catalog(_) | Command::Campaign(_));
    let app = App::new(data.clone(), lang)
        .with_separator(Separator::named(&separator).unwrap_or_default());
    let words = app.words();
    let status = command.run(app).unwrap_or_else(|fault| {
        output::tell(&words.fault(&fault));
        if let Some(way) = library::way_forward(&fault) {
            output::tell(&words.say(&way));
        }
        Status::BadInput
    });
    // The command's own work is done, so a backup that fails is only a warning.
    if may_write
        && status != Status::BadInput
        && let Err(fault) = App::new(data, lang).backup_area().back_up_if_due()
    {
        output::tell(&words.say(&phrase!("backup-failed", why = words.fault(&fault))));
    }
    status.into()
}
