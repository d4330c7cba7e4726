//! What the shell and `man` know of `muster`.

use crate::{
    Arguments,
    output::{Status, emit},
};
use clap::CommandFactory;
use muster_app::{Fault, Result, phrase};
use std::{fs, path::PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Writes the manual pages, one a command, into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "muster", &mut script);
                emit(&String::from_utf8_lossy(&script))?;
            }
            Self::Manual { folder } => {
                let pages = |()| clap_mangen::generate_to(Arguments::command(), &folder);
                fs::create_dir_all(&folder).and_then(pages).map_err(|error| {
                    let cause = phrase!("file-unwritable", detail = error.to_string());
                    Fault::from(cause).at(folder.display().to_string())
                })?;
            }
        }
        Ok(Status::Fine)
    }
}
