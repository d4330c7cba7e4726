//! What the page may ask. It never names a path: the player does, in the system's own dialog.

use muster_app::{App, Download, Refusal, Reply, phrase};
use serde_json::Value;
use std::{
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};
use tauri::{
    AppHandle, Manager, WebviewWindow,
    async_runtime::spawn_blocking,
    ipc::{InvokeError, Response},
};
use tauri_plugin_dialog::DialogExt;

#[derive(Default)]
pub struct LastSaved(Mutex<Option<PathBuf>>);

impl LastSaved {
    fn path(&self) -> MutexGuard<'_, Option<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Does the work off the window's thread, which keeps painting.
async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, InvokeError> {
    Ok(spawn_blocking(work).await??)
}

#[tauri::command]
pub async fn call(handle: AppHandle, name: String, args: Value) -> Result<Response, InvokeError> {
    Ok(match aside(move || handle.state::<App>().call(&name, args)).await? {
        Reply::Json(json) => Response::new(json),
        Reply::File(file) => Response::new(file.bytes),
    })
}

/// Runs a command that gives a file, and asks where to put it. Gives its name, unless cancelled.
#[tauri::command]
pub async fn save(
    window: WebviewWindow,
    name: String,
    args: Value,
) -> Result<Option<String>, InvokeError> {
    aside(move || {
        let app = window.state::<App>();
        let Reply::File(file) = app.call(&name, args)? else { return Ok(None) };
        let Some(path) = ask_where(&window, &file) else { return Ok(None) };
        app.write_file(&path, &file.bytes).map_err(|fault| app.refusal(&fault))?;
        let name = path.file_name().map(|name| name.to_string_lossy().into_owned());
        *window.state::<LastSaved>().path() = Some(path);
        Ok(name)
    })
    .await
}

fn ask_where(window: &WebviewWindow, file: &Download) -> Option<PathBuf> {
    let mut dialog = window.dialog().file().set_parent(window).set_file_name(&file.name);
    if let Some((_, ending)) = file.name.rsplit_once('.') {
        // Windows adds the ending to a name typed without one, given a filter.
        dialog = dialog.add_filter(ending.to_uppercase(), &[ending]);
    }
    let last = window.state::<LastSaved>().path().clone();
    let folder = last.and_then(|path| Some(path.parent()?.to_owned()));
    if let Ok(folder) =
        folder.ok_or(()).or(window.path().document_dir()).or(window.path().home_dir())
    {
        dialog = dialog.set_directory(folder);
    }
    dialog.set_title(&file.name).blocking_save_file()?.into_path().ok()
}

/// Shows the file last saved in the system's own viewer.
#[tauri::command]
pub async fn open_saved(handle: AppHandle) -> Result<(), InvokeError> {
    aside(move || {
        let Some(path) = handle.state::<LastSaved>().path().clone() else { return Ok(()) };
        tauri_plugin_opener::open_path(&path, None::<&str>).map_err(|_| {
            let cause = phrase!("window-no-viewer", file = path.display().to_string());
            handle.state::<App>().refusal(&cause.into())
        })
    })
    .await
}
