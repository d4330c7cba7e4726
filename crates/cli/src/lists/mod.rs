//! `muster check` and `muster export`.

mod check;

use crate::output::{Status, emit, tell};
use muster_app::{
    App, Arg, EvaluatedList, Fault, Result, Voice, phrase, read_file,
    sharing::{Form, MOST_LIST_BYTES},
};
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prices and checks each list
    Check(check::Check),
    /// Writes a list in another form to standard output
    Export {
        /// A roster file, a text list or a share code; - for standard input
        file: PathBuf,
        #[arg(long = "as", value_name = "FORM")]
        form: As,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum As {
    /// The roster file
    Json,
    /// A list to read, which Muster reads back whole
    Text,
    /// A shorter one, with a line for all the fighters who are alike
    Short,
    /// Muster's share code
    Code,
    /// The Khârn-Âges fan builder's share code
    Ka1,
    /// The cards as one page for a phone, with boxes to tap
    Html,
}

impl Command {
    pub fn run(self, app: App) -> Result<Status> {
        let app = app.only_reading();
        match self {
            Self::Check(check) => check.run(&app),
            Self::Export { file, form } => export(&app, &file, form),
        }
    }
}

/// Reads the list that a command's FILE holds, and tells what the reader passed over.
pub fn read(app: &App, file: &Path) -> Result<EvaluatedList> {
    let in_file = |fault: Fault| fault.at(file.display().to_string());
    let read =
        read_file(file, MOST_LIST_BYTES).and_then(|bytes| app.sharing_area().read_list(&bytes));
    let read = read.map_err(in_file)?;
    read.warnings.into_iter().for_each(|warning| tell(&app.words().fault(&in_file(warning))));
    Ok(read.value)
}

fn export(app: &App, file: &Path, form: As) -> Result<Status> {
    let list = read(app, file)?;
    let words = list.words(app.lang());
    // What is written has today's prices, so this is the last chance to say that they differ.
    if let Some(drift) = list.drift(app.lang()) {
        tell(&drift);
    }
    let form = match form {
        As::Json => Form::Json,
        As::Text => Form::Text,
        As::Code => Form::Code,
        As::Ka1 => Form::Ka1,
        As::Short => return emit(&app.sharing_area().short_text(&list)).map(|()| Status::Fine),
        As::Html => return emit(&app.print_area().phone_page(&list)?).map(|()| Status::Fine),
    };
    let exported = app.sharing_area().export(&list, form)?;
    if !exported.left_out.is_empty() {
        tell(&words.say(&phrase!("export-left-out", what = Arg::all(exported.left_out))));
    }
    emit(&exported.text)?;
    Ok(Status::Fine)
}
