//! What the .deb holds beside the window: the command line, manual pages, completions and a unit.

use crate::shell::{PROGRAMS, Run, program, put, root, target, tool};
use anyhow::Result;
use serde_json::{Map, Value, json};
use std::{fs, path::Path};

/// From the checkout, to `usr`. Nothing turns the unit on.
const COPIED: &[(&str, &str)] = &[
    ("src-tauri/muster.xml", "share/mime/packages/muster.xml"),
    ("src-tauri/muster-desktop.1", "share/man/man1/muster-desktop.1"),
    ("src-tauri/icons/icon.svg", "share/icons/hicolor/scalable/apps/muster-desktop.svg"),
    ("crates/server/muster-club.service", "lib/systemd/system/muster-club.service"),
    ("crates/server/muster-club.sysusers", "lib/sysusers.d/muster-club.conf"),
];

const COMPLETIONS: &[(&str, &str)] = &[
    ("bash", "bash-completion/completions/muster"),
    ("fish", "fish/vendor_completions.d/muster.fish"),
    ("zsh", "zsh/vendor-completions/_muster"),
];

/// Lays those files out in `staged`, and gives the bundler's settings for them.
pub fn settings(staged: &Path, licences: &Path) -> Result<Value> {
    let usr = staged.join("usr");
    put(&usr.join("bin/muster"), fs::read(target().join("release/muster"))?)?;
    put(&usr.join("share/doc/muster/copyright"), fs::read(licences)?)?;
    for (from, to) in COPIED {
        put(&usr.join(to), fs::read(root().join(from))?)?;
    }
    for (shell, path) in COMPLETIONS {
        put(
            &usr.join("share").join(path),
            program("release/muster").args(["completions", shell]).read()?,
        )?;
    }
    program("release/muster").arg("manual").arg(usr.join("share/man/man1")).run()?;
    tool("gzip", &["-9", "--no-name", "--recursive"]).arg(usr.join("share/man")).run()?;
    // Whatever the umask was.
    tool("chmod", &["-R", "u=rwX,go=rX"]).arg(&usr).run()?;
    tool("chmod", &["755"]).arg(usr.join("bin/muster")).run()?;

    let listed = tool("find", &["usr", "-type", "f"]).current_dir(staged).read()?;
    let files: Map<_, _> =
        listed.lines().map(|file| (format!("/{file}"), json!(staged.join(file)))).collect();
    Ok(json!({"linux": {"deb": {"files": files, "depends": libraries(staged)?}}}))
}

/// The packages of the libraries that the programs link to, with their least versions.
fn libraries(staged: &Path) -> Result<Vec<String>> {
    // dpkg-shlibdeps wants to be run beside a `debian` folder with a control file.
    put(&staged.join("debian/control"), "Source: muster\n\nPackage: muster\nArchitecture: any\n")?;
    let programs = PROGRAMS.map(|name| target().join("release").join(name));
    let found = tool("dpkg-shlibdeps", &["-O"]).args(programs).current_dir(staged).read()?;
    Ok(found.trim().trim_start_matches("shlibs:Depends=").split(", ").map(str::to_owned).collect())
}
