//! Installs what a task needs and the machine lacks, saying so.

use crate::shell::{NPM, Run, cargo, root, tool};
use anyhow::{Context, Result, bail, ensure};
use std::{env, fs};

/// Each needs all that the one before it does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Purpose {
    Build,
    /// Driving and measuring the real programs.
    Drive,
    Test,
}

enum Need {
    Program(&'static str),
    Library(&'static str),
}
use Need::{Library, Program};

/// What is looked for on Linux, and the Debian package that has it.
const NEEDS: &[(Purpose, Need, &str)] = &[
    (Purpose::Build, Program("cc"), "build-essential"),
    (Purpose::Build, Program("pkg-config"), "pkg-config"),
    (Purpose::Build, Library("webkit2gtk-4.1"), "libwebkit2gtk-4.1-dev"),
    (Purpose::Build, Library("dbus-1"), "libdbus-1-dev"),
    (Purpose::Drive, Program("WebKitWebDriver"), "webkit2gtk-driver"),
    (Purpose::Drive, Program("Xvfb"), "xvfb"),
    (Purpose::Drive, Program("xdotool"), "xdotool"),
    (Purpose::Drive, Program("dbus-daemon"), "dbus"),
    (Purpose::Drive, Program("pdftotext"), "poppler-utils"),
    (Purpose::Drive, Program("qpdf"), "qpdf"),
    (Purpose::Drive, Program("chromium"), "chromium"),
    (Purpose::Drive, Program("time"), "time"),
    (Purpose::Drive, Program("/usr/sbin/nginx"), "nginx-light"),
    (Purpose::Drive, Program("openssl"), "openssl"),
];

pub fn install(purpose: Purpose) -> Result<()> {
    if cfg!(target_os = "linux") {
        system_packages(purpose)?;
    } else if purpose == Purpose::Test && !(on_path("pdftotext") && on_path("qpdf")) {
        bail!("the tests need Poppler and qpdf: `brew install poppler qpdf`, or the same in Scoop");
    }
    if purpose == Purpose::Test {
        rust_component("fmt", "rustfmt")?;
        rust_component("clippy", "clippy")?;
    }
    node_modules()
}

pub fn install_wine() -> Result<()> {
    let programs = [
        ("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64"),
        ("wine", "wine"),
        ("wineserver", "wine64"),
    ];
    let missing = programs.iter().filter(|(program, _)| !on_path(program));
    install(Purpose::Build)
        .and_then(|()| apt_install(missing.map(|(_, package)| *package).collect()))
}

fn on_path(program: &str) -> bool {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|dir| dir.join(&file).is_file())
}

fn system_packages(purpose: Purpose) -> Result<()> {
    let is_there = |need: &Need| match need {
        Program(name) => on_path(name),
        Library(name) => tool("pkg-config", &["--exists", name]).read().is_ok(),
    };
    let wanted = NEEDS.iter().filter(|(from, need, _)| *from <= purpose && !is_there(need));
    apt_install(wanted.map(|(.., package)| *package).collect())
}

fn apt_install(missing: Vec<&str>) -> Result<()> {
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    ensure!(on_path("apt-get"), "install your system's equivalent of the Debian packages {names}");
    eprintln!("Installing the missing system packages: {names}");
    let is_root = tool("id", &["-u"]).read()?.trim() == "0";
    let apt = |args: &[&str]| {
        let mut command = if is_root { tool("env", &[]) } else { tool("sudo", &["env"]) };
        command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]).args(args);
        command
    };
    // One unreachable source fails the update, and may well not be the one that is needed.
    if let Err(error) = apt(&["update"]).run() {
        eprintln!("xtask: {error:#}");
    }
    let installed = apt(&["install", "--yes", "--no-install-recommends"]).args(missing).run();
    installed.with_context(|| format!("as root, run `apt-get install {names}`"))
}

fn rust_component(subcommand: &str, component: &str) -> Result<()> {
    if cargo(&[subcommand, "--version"]).read().is_ok() {
        return Ok(());
    }
    eprintln!("Installing {component}");
    tool("rustup", &["component", "add", component]).run()
}

fn node_modules() -> Result<()> {
    let ui = root().join("ui");
    let lock = fs::read(ui.join("package-lock.json"))?;
    // A copy of the lock file that was last installed. `crates/server/build.rs` keeps it too.
    let installed = ui.join("node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    let advice = "install Node.js 20.19 or later, with npm";
    let version = tool("node", &["--version"]).read().context(advice)?;
    let numbers = version.trim().trim_start_matches('v').split('.').flat_map(str::parse::<u32>);
    ensure!(numbers.ge([20, 19]), "this is Node.js {}: {advice}", version.trim());
    eprintln!("Installing the window's packages in ui/node_modules");
    tool(NPM, &["ci", "--include=dev"]).current_dir(&ui).run()?;
    Ok(fs::write(installed, lock)?)
}
