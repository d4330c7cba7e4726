//! Builds the pages into `ui/dist`, for the window too, and lists them to be built into the program.
//! Where that fails, as without Node, the program has no pages and `muster serve` says so.

use flate2::{Compression, write::GzEncoder};
use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
};

const SOURCES: &[&str] = &[
    "ui/src",
    "ui/public",
    "ui/index.html",
    "ui/package-lock.json",
    "ui/svelte.config.js",
    "ui/vite.config.ts",
    "locales",
    "assets",
];

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    let mut list = String::new();
    match build(&root.join("ui")) {
        Ok(()) => gather(&root.join("ui/dist"), "", &out, &mut list)?,
        Err(error) => {
            println!(
                "cargo::warning=The pages are left out: they need Node.js 20.19 or later, with npm."
            );
            error.to_string().lines().for_each(|line| println!("cargo::warning={line}"));
            // A file that is never there makes the next build try again.
            println!("cargo::rerun-if-changed={}", out.join("again").display());
        }
    }
    fs::write(out.join("pages.rs"), format!("&[{list}]"))
}

fn build(ui: &Path) -> io::Result<()> {
    let lock = fs::read(ui.join("package-lock.json"))?;
    // A copy of the lock file that was last installed. `cargo xtask` keeps it too.
    let installed = ui.join("node_modules/.installed-lock.json");
    if !fs::read(&installed).is_ok_and(|installed| installed == lock) {
        npm(ui, &["ci", "--include=dev"])?;
        fs::write(installed, lock)?;
    }
    npm(ui, &["run", "--silent", "build"])
}

fn npm(folder: &Path, args: &[&str]) -> io::Result<()> {
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let output = Command::new(npm).args(args).current_dir(folder).output()?;
    let said = || String::from_utf8_lossy(&output.stderr);
    output
        .status
        .success()
        .then_some(())
        .ok_or_else(|| io::Error::other(format!("npm {}: {}", args[0], said())))
}

/// Adds each file's address and its gzipped bytes to `list`.
fn gather(folder: &Path, address: &str, out: &Path, list: &mut String) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let address = format!("{address}/{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            gather(&entry.path(), &address, out, list)?;
            continue;
        }
        let packed = out.join(format!("page-{}.gz", list.lines().count()));
        let mut encoder = GzEncoder::new(fs::File::create(&packed)?, Compression::default());
        encoder.write_all(&fs::read(entry.path())?)?;
        encoder.finish()?;
        *list += &format!("({address:?}, include_bytes!({packed:?})),\n");
    }
    Ok(())
}
