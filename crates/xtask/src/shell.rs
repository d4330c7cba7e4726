//! Running other programs from the right folder.

use anyhow::{Context, Result, ensure};
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub const PROGRAMS: [&str; 2] = ["muster", "muster-desktop"];

pub fn root() -> PathBuf {
    let here = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&here).ancestors().nth(2).expect("xtask is in crates/").to_owned()
}

pub fn target() -> PathBuf {
    let named = env::var_os("CARGO_TARGET_DIR").and_then(|dir| std::path::absolute(dir).ok());
    named.unwrap_or_else(|| root().join("target"))
}

/// A program that was built, by its path under the target folder.
pub fn program(path: &str) -> Command {
    Command::new(target().join(path))
}

/// A program of the system, run from the root of the checkout.
pub fn tool(name: &str, args: &[&str]) -> Command {
    let mut command = Command::new(name);
    command.args(args).current_dir(root()).env("CARGO_TARGET_DIR", target());
    command
}

pub fn cargo(args: &[&str]) -> Command {
    let mut command = tool("cargo", args);
    // What cargo told xtask about itself would make some build scripts run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// A script of `ui/package.json`. Further arguments go to the script.
pub fn npm(script: &str) -> Command {
    let mut command = tool(NPM, &["run", "--silent", script, "--"]);
    command.current_dir(root().join("ui"));
    command
}

/// Always for the whole workspace: one package alone has other features, and rebuilds everything.
pub fn build_programs(profile: &str) -> Result<()> {
    let programs = PROGRAMS.iter().flat_map(|name| ["--bin", name]);
    cargo(&["build", "--workspace", "--profile", profile]).args(programs).run()
}

pub fn put(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().context("a file has a folder")?)?;
    fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}

pub trait Run {
    /// Runs to the end, in sight, and fails if the program does.
    fn run(&mut self) -> Result<()>;
    /// The standard output of a run that succeeds.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start {}", line(self)))?;
        ensure!(status.success(), "{} failed ({status})", line(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stdin(Stdio::null()).output();
        let output = output.with_context(|| format!("cannot start {}", line(self)))?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {errors}", line(self));
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn line(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    format!("`{}`", words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "))
}
