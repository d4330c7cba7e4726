//! Builds the pages, so that `cargo install` needs nothing but Node.

use std::{fs, path::Path, process::Command};
use tauri_build::{AppManifest, Attributes};

/// Listing them closes every other command to the page. `capabilities/main.json` allows these.
const COMMANDS: &[&str] = &["call", "save", "open_saved", "take_files"];

const SOURCES: &[&str] = &[
    "ui/src",
    "ui/index.html",
    "ui/package-lock.json",
    "ui/svelte.config.js",
    "ui/vite.config.ts",
    "locales",
    "assets",
];

fn main() {
    if !tauri_build::is_dev() {
        build_pages();
    }
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    tauri_build::try_build(attributes).expect("the window's configuration is valid");
}

fn build_pages() {
    for source in SOURCES {
        println!("cargo::rerun-if-changed=../{source}");
    }
    let ui = Path::new("../ui");
    let lock = fs::read(ui.join("package-lock.json")).expect("ui/ has a lock file");
    // A copy of the lock file that was last installed. `cargo xtask` keeps it too.
    let installed = ui.join("node_modules/.installed-lock.json");
    if !fs::read(&installed).is_ok_and(|installed| installed == lock) {
        npm(ui, &["ci", "--include=dev"]);
        fs::write(installed, lock).expect("node_modules is writable");
    }
    npm(ui, &["run", "--silent", "build"]);
}

fn npm(folder: &Path, args: &[&str]) {
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let output = Command::new(npm).args(args).current_dir(folder).output();
    let output = output.expect("building the window needs Node.js 20.19 or later, with npm");
    let (said, errors) = (&output.stdout, &output.stderr);
    assert!(
        output.status.success(),
        "npm {} failed:\n{}{}",
        args.join(" "),
        String::from_utf8_lossy(said),
        String::from_utf8_lossy(errors)
    );
}
