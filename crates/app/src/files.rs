//! Files on their way in and out.

use crate::{App, Fault, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use muster_rules::phrase;
use serde::Deserialize;
use std::{
    fs,
    io::{self, Read, Write},
    path::Path,
};
use ts_rs::TS;

/// A file that the player picked or dropped in the window.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Upload {
    pub name: String,
    pub base64: String,
}

impl Upload {
    pub fn new(name: String, bytes: &[u8]) -> Self {
        Self { name, base64: BASE64_STANDARD.encode(bytes) }
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        BASE64_STANDARD.decode(&self.base64).map_err(|error| {
            Fault::from(phrase!("file-unreadable", detail = error.to_string())).at(&*self.name)
        })
    }
}

/// A file to save, under a name that is safe on every system.
#[derive(Clone, Debug, TS)]
#[ts(type = "ArrayBuffer")]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Reads a file, or standard input for `-`. It stops one byte past `most`, so that the reader
/// sees that the file is too large without the whole of it being in memory.
pub fn read_file(path: &Path, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = most as u64 + 1;
    let read = match path.to_str() {
        Some("-") => io::stdin().take(most).read_to_end(&mut bytes),
        _ => fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
    };
    read.map(|_| bytes).map_err(|error| {
        Fault::from(match error.kind() {
            io::ErrorKind::NotFound => phrase!("file-not-found"),
            io::ErrorKind::IsADirectory => phrase!("file-is-folder"),
            io::ErrorKind::PermissionDenied => phrase!("file-forbidden"),
            _ => phrase!("file-unreadable", detail = error.to_string()),
        })
    })
}

impl App {
    /// Saves a file where the player asks, but never over the database.
    pub fn write_file(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        if self.data_folder().is_database(path) {
            return Err(Fault::from(phrase!("backup-is-database")).at(path.display().to_string()));
        }
        write_whole(path, bytes)
    }
}

/// Writes beside the file, then renames: the file is whole, or as it was.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        // A device or a pipe is written to, never replaced.
        if fs::metadata(path).is_ok_and(|target| !target.is_file()) {
            return fs::write(path, bytes);
        }
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut file = tempfile::Builder::new()
            .prefix(".muster")
            .make_in(folder.unwrap_or(Path::new(".")), |path| fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&path).map(drop).map_err(|failed| match is_held_open(&path, &failed.error) {
            true => io::ErrorKind::ResourceBusy.into(),
            false => failed.error,
        })
    };
    write().map_err(|error| {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => phrase!("file-no-folder"),
            io::ErrorKind::IsADirectory => phrase!("file-is-folder"),
            io::ErrorKind::PermissionDenied => phrase!("file-forbidden"),
            io::ErrorKind::ResourceBusy => phrase!("file-in-use"),
            io::ErrorKind::StorageFull => phrase!("file-disk-full"),
            kind => phrase!("file-unwritable", detail = kind.to_string()),
        };
        Fault::from(cause).at(path.display().to_string())
    })
}

/// Windows will not replace a file that a viewer has open, and says "access denied" or "sharing violation".
fn is_held_open(path: &Path, error: &io::Error) -> bool {
    let is_writable = || fs::metadata(path).is_ok_and(|own| !own.permissions().readonly());
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33)) && is_writable()
}

/// One line of a command's JSON output, with the format's version.
pub fn json_line(value: &impl serde::Serialize) -> String {
    muster_formats::json::line(value)
}
