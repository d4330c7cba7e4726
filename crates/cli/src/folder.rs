//! A folder stands for its files, since Windows has no shell to spell out `*`.

use muster_app::{Result, phrase};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The file itself, or a folder's files by name, less `except` and what systems leave there.
pub fn files_of(path: &Path, except: Option<&Path>) -> Result<Vec<PathBuf>> {
    if path == Path::new("-") || !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let except = except.and_then(|file| fs::canonicalize(file).ok());
    let entered = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let litter = name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini";
        !litter && (except.is_none() || fs::canonicalize(file).ok() != except)
    };
    let listed =
        fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<_> =
        listed.map_err(|error| phrase!("file-unreadable", detail = error.to_string()))?;
    files.retain(entered);
    files.sort();
    if files.is_empty() { Err(phrase!("check-empty-folder").into()) } else { Ok(files) }
}
