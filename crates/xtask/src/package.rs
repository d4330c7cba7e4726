//! The Debian package: both programs, an icon, a desktop entry, manual pages and completions.

use crate::{
    notices,
    shell::{self, Run, program, root, target, tool},
};
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAMS: [&str; 2] = ["muster", "muster-desktop"];

/// From the checkout, to `usr/share`. Nothing turns the unit on.
const COPIED: &[(&str, &str)] = &[
    ("src-tauri/muster-desktop.desktop", "applications/muster-desktop.desktop"),
    ("crates/server/muster-club.service", "../lib/systemd/system/muster-club.service"),
    ("crates/server/muster-club.sysusers", "../lib/sysusers.d/muster-club.conf"),
    ("src-tauri/icons/icon.svg", "icons/hicolor/scalable/apps/muster-desktop.svg"),
    ("src-tauri/icons/32.png", "icons/hicolor/32x32/apps/muster-desktop.png"),
    ("src-tauri/icons/128.png", "icons/hicolor/128x128/apps/muster-desktop.png"),
    ("src-tauri/icons/512.png", "icons/hicolor/512x512/apps/muster-desktop.png"),
];

const COMPLETIONS: &[(&str, &str)] = &[
    ("bash", "bash-completion/completions/muster"),
    ("fish", "fish/vendor_completions.d/muster.fish"),
    ("zsh", "zsh/vendor-completions/_muster"),
];

pub fn deb() -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "a .deb is built on Linux; see docs/development.md");
    shell::build_programs("release")?;
    let folder = target().join("package");
    // dpkg-shlibdeps wants to be run beside a `debian` folder with a control file.
    let tree = folder.join("debian/muster");
    if tree.exists() {
        fs::remove_dir_all(&tree)?;
    }
    put(&folder.join("debian/control"), "Source: muster\n\nPackage: muster\nArchitecture: any\n")?;
    lay_out(&tree)?;

    let architecture = tool("dpkg", &["--print-architecture"]).read()?.trim().to_owned();
    put(&tree.join("DEBIAN/control"), control(&folder, &tree, &architecture)?)?;
    // Whatever the umask was.
    tool("chmod", &["-R", "u=rwX,go=rX"]).arg(&tree).run()?;
    tool("chmod", &["-R", "755"]).arg(tree.join("usr/bin")).run()?;
    let deb = folder.join(format!("muster_{VERSION}_{architecture}.deb"));
    tool("dpkg-deb", &["--root-owner-group", "-Zxz", "--build"]).arg(&tree).arg(&deb).read()?;
    println!("{}", deb.display());
    Ok(())
}

fn lay_out(tree: &Path) -> Result<()> {
    let share = tree.join("usr/share");
    for name in PROGRAMS {
        put(&tree.join("usr/bin").join(name), fs::read(target().join("release").join(name))?)?;
    }
    for (from, to) in COPIED {
        put(&share.join(to), fs::read(root().join(from)).context(*from)?)?;
    }
    put(&share.join("doc/muster/copyright"), notices::gather()?)?;
    let muster = |args: &[&str]| program("release/muster").args(args).read();
    for (shell, path) in COMPLETIONS {
        put(&share.join(path), muster(&["completions", shell])?)?;
    }
    program("release/muster").arg("manual").arg(share.join("man/man1")).run()?;
    put(
        &share.join("man/man1/muster-desktop.1"),
        fs::read(root().join("src-tauri/muster-desktop.1"))?,
    )?;
    tool("gzip", &["-9", "--no-name", "--recursive"]).arg(share.join("man")).run()
}

fn control(folder: &Path, tree: &Path, architecture: &str) -> Result<String> {
    let programs = PROGRAMS.map(|name| tree.join("usr/bin").join(name));
    fs::create_dir_all(tree.join("DEBIAN"))?;
    let found = tool("dpkg-shlibdeps", &["-O"]).args(programs).current_dir(folder).read()?;
    let depends = found.trim().trim_start_matches("shlibs:Depends=");
    let usage = tool("du", &["-sk"]).arg(tree).read()?;
    let size = usage.split_whitespace().next().unwrap_or("0");
    Ok(format!(
        "Package: muster
Version: {VERSION}
Architecture: {architecture}
Maintainer: The Muster contributors
Installed-Size: {size}
Depends: {depends}
Recommends: xdg-utils
Section: games
Priority: optional
Description: warband builder for skirmish games
 Builds legal warbands for Briskars, Khârn-Âges, Spadassin and Argad!, runs
 their campaigns and prints their cards, in French and English. It holds a
 window, muster-desktop, and a command line, muster.
"
    ))
}

fn put(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().context("a file has a folder")?)?;
    fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}
