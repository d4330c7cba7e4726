//! Files named on the command line, kept until the page is ready for them.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Serialize;
use std::{
    fs::File,
    io::Read,
    mem,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};
use tauri::{AppHandle, Emitter, Manager, State};

/// Far above any list: only there so that a film given by mistake is not read whole.
const LARGEST: u64 = 32 << 20;

pub struct GivenFiles(Mutex<Vec<PathBuf>>);

impl GivenFiles {
    pub fn new(paths: Vec<PathBuf>) -> Self {
        Self(Mutex::new(paths))
    }

    fn paths(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Serialize)]
pub struct GivenFile {
    name: String,
    /// None if the file cannot be read.
    base64: Option<String>,
}

pub fn add(handle: &AppHandle, paths: impl Iterator<Item = PathBuf>) {
    handle.state::<GivenFiles>().paths().extend(paths);
    let _ = handle.emit("given", ());
}

/// The page calls this as it starts and at each `given` event. A file is handed over once.
#[tauri::command(async)]
pub fn take_files(given: State<GivenFiles>) -> Vec<GivenFile> {
    let paths = mem::take(&mut *given.paths());
    let file = |path: &PathBuf| GivenFile {
        name: path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned(),
        base64: read(path).map(|bytes| STANDARD.encode(bytes)),
    };
    paths.iter().map(file).collect()
}

fn read(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let size = File::open(path).ok()?.take(LARGEST + 1).read_to_end(&mut bytes).ok()?;
    (size as u64 <= LARGEST).then_some(bytes)
}
