//! Standard output, standard error and the exit status. Unlike `println!`, nothing here panics
//! when the reader has gone.

use muster_app::{
    App, Result,
    rules::{Verdict, phrase},
};
use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

/// In rising order: over several files, the highest stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine,
    Unsure,
    Illegal,
    BadInput,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Legal => Self::Fine,
            Verdict::Unsure => Self::Unsure,
            Verdict::Illegal => Self::Illegal,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Fine => 0,
            Status::Illegal => 1,
            Status::BadInput => 2,
            Status::Unsure => 3,
        })
    }
}

/// Writes the command's result to standard output, ending with one new line.
pub fn emit(text: &str) -> Result<()> {
    written(writeln!(io::stdout().lock(), "{}", text.trim_end_matches('\n')))
}

/// Writes a file, or for `-` or no path the same bytes to standard output.
pub fn save(app: &App, path: Option<&Path>, bytes: &[u8]) -> Result<()> {
    match path.filter(|&path| path != "-") {
        Some(path) => app.write_file(path, bytes),
        None => written(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())),
    }
}

fn written(outcome: io::Result<()>) -> Result<()> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(phrase!("file-unwritable", detail = error.to_string()).into())
        }
        _ => Ok(()),
    }
}

/// Writes a message for people to standard error.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr().lock(), "{message}");
}
