//! This system's packages, in `target/package`. Cargo builds the programs, and Tauri's bundler wraps them.

use crate::{
    debian, notices,
    shell::{self, NPM, Run, cargo, program, put, root, target, tool},
};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::{
    env, fs,
    path::{Path, PathBuf},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const BUNDLER: &str = "@tauri-apps/cli@2.13.1";
const MACS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
const BOTH_MACS: &str = "universal-apple-darwin";

pub fn build() -> Result<()> {
    let (out, staged) = (target().join("package"), target().join("staged"));
    for folder in [&out, &staged] {
        fs::remove_dir_all(folder).ok();
        fs::create_dir_all(folder)?;
    }
    // Building the programs builds the pages, which must be there before the bundler runs.
    let built = if cfg!(target_os = "macos") { for_both_macs()? } else { for_this_system()? };
    ensure!(root().join("ui/dist/index.html").exists(), "the pages were not built");
    let muster = format!("muster{}", env::consts::EXE_SUFFIX);
    program(&format!("{built}/{muster}"))
        .arg("check")
        .arg(root().join("catalog/briskars/example.json"))
        .read()?;

    let (built, licences) = (target().join(built), staged.join("NOTICES.txt"));
    put(&licences, notices::gather()?)?;
    let shipped = json!({"resources": {licences.to_string_lossy(): "NOTICES.txt"}});
    let (kind, ending, settings) = match env::consts::OS {
        "windows" => ("nsis", "exe", shipped),
        "macos" => ("dmg", "dmg", shipped),
        _ => ("deb", "deb", debian::settings(&staged, &licences)?),
    };
    let package = bundle(kind, ending, settings, &built, &staged)?;
    let name = package
        .file_name()
        .context("a package has a name")?
        .to_string_lossy()
        .replace("Muster", "muster");
    fs::copy(&package, out.join(name))?;
    if kind != "deb" {
        // On these systems `tar` is bsdtar, which writes a ZIP archive too.
        let windows = env::var("SystemRoot").map(|folder| format!("{folder}/System32/tar.exe"));
        let archive = out.join(format!("muster-command-line_{VERSION}_{}.zip", env::consts::OS));
        fs::copy(built.join(&muster), staged.join(&muster))?;
        let mut tar = tool(windows.as_deref().unwrap_or("tar"), &["-a", "-c", "-f"]);
        tar.arg(archive).args([&muster, "NOTICES.txt"]).current_dir(&staged).run()?;
    }
    fs::read_dir(out)?
        .try_for_each(|file| file.map(|file| println!("{}", file.path().display())))?;
    Ok(())
}

/// This and the next give the programs' folder, under the target folder.
fn for_this_system() -> Result<String> {
    shell::build_programs("release").map(|()| "release".into())
}

fn for_both_macs() -> Result<String> {
    tool("rustup", &["target", "add"]).args(MACS).run()?;
    let mut build = cargo(&["build", "--locked", "--workspace", "--release"]);
    build.args(shell::PROGRAMS.iter().flat_map(|name| ["--bin", name]));
    build.args(MACS.iter().flat_map(|mac| ["--target", mac])).run()?;
    let both = format!("{BOTH_MACS}/release");
    fs::create_dir_all(target().join(&both))?;
    for name in shell::PROGRAMS {
        let each = MACS.map(|mac| target().join(mac).join("release").join(name));
        tool("lipo", &["-create", "-output"])
            .arg(target().join(&both).join(name))
            .args(each)
            .run()?;
    }
    Ok(both)
}

/// `settings` are laid over the `bundle` of `tauri.conf.json`.
fn bundle(
    kind: &str,
    ending: &str,
    settings: Value,
    built: &Path,
    staged: &Path,
) -> Result<PathBuf> {
    let (config, folder) = (staged.join("bundle.json"), built.join("bundle").join(kind));
    put(&config, json!({"bundle": settings}).to_string())?;
    fs::remove_dir_all(&folder).ok();
    let mut bundler =
        tool(NPM, &["exec", "--yes", "--", BUNDLER, "bundle", "--ci", "--bundles", kind]);
    if cfg!(target_os = "macos") {
        bundler.args(["--target", BOTH_MACS]);
    }
    bundler.arg("--config").arg(config).run()?;
    let mut made = fs::read_dir(folder)?.flatten().map(|file| file.path());
    made.find(|file| file.extension().is_some_and(|own| own == ending))
        .context("the bundler made no package")
}
