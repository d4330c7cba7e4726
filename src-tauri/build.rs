//! Declares the window's commands. Its pages are built by `muster-server`, which serves them too.

use tauri_build::{AppManifest, Attributes};

/// Listing them closes every other command to the page. `capabilities/main.json` allows these.
const COMMANDS: &[&str] = &["call", "save", "open_saved", "take_files", "host_club"];

fn main() {
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    tauri_build::try_build(attributes).expect("the window's configuration is valid");
}
