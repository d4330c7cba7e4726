//! `cargo xtask`: runs, tests, measures and packages Muster.

mod borrowed;
mod debian;
mod notices;
mod package;
mod setup;
mod shell;
mod windows;

use anyhow::{Result, bail};
use setup::Purpose;
use shell::{Run, cargo, npm};
use std::{
    env,
    process::{Command, ExitCode},
};

const USAGE: &str = "usage: cargo xtask TASK

  run [ARGS…]      build the window and open it
  test             run every check and test
  window [ARGS…]   run the tests that drive the real window: all, or the files named
  bindings         write the TypeScript types of the app's commands
  fixtures         write this version's database and files, which later ones must open
  bench [NAME]     measure a release build: everything, `window`, or one of the `benches/`
  borrowed DIR     look for sentences of the rulebooks, which DIR holds as text
  package          build this system's package
  windows [CASES]  build the command line for Windows, and try it under Wine
  notices          print every licence that travels with the programs";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let outcome = match args.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("run", args)) => run(args),
        Some(("test", [])) => test(),
        Some(("window", args)) => window(args),
        Some(("bindings", [])) => setup::install(Purpose::Build).and_then(|()| bindings()),
        Some(("fixtures", [])) => fixtures(),
        Some(("bench", [])) => bench("*").and_then(|()| bench("window")),
        Some(("bench", [name])) => bench(name),
        Some(("borrowed", [books])) => borrowed::check(books),
        Some(("package", [])) => setup::install(Purpose::Build).and_then(|()| package::build()),
        Some(("windows", cases @ ([] | [_]))) => {
            setup::install_wine().and_then(|()| windows::try_out(cases.first().map(String::as_str)))
        }
        Some(("notices", [])) => setup::install(Purpose::Build).and_then(|()| notices::print()),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = outcome {
        eprintln!("xtask: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(args: &[String]) -> Result<()> {
    setup::install(Purpose::Build)?;
    shell::build_programs("dev")?;
    shell::program("debug/muster-desktop").args(args).run()
}

/// Goes on after a failure, so that one run tells of them all.
fn test() -> Result<()> {
    setup::install(Purpose::Test)?;
    let clippy = ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"];
    let steps: [(&str, &dyn Fn() -> Result<()>); 8] = [
        ("rustfmt", &|| cargo(&["fmt", "--all", "--check"]).run()),
        ("Prettier", &|| npm("format:check").run()),
        ("ESLint", &|| npm("lint").run()),
        ("Rust tests", &|| cargo(&["test", "--locked", "--workspace", "--no-fail-fast"]).run()),
        ("svelte-check", &|| bindings().and_then(|()| npm("check").run())),
        ("vitest", &|| npm("test").run()),
        ("window tests", &|| window(&[])),
        ("clippy", &|| cargo(&clippy).run()),
    ];
    let mut failed = Vec::new();
    for (name, step) in steps {
        eprintln!("\n== {name}");
        if let Err(error) = step() {
            eprintln!("xtask: {error:#}");
            failed.push(name);
        }
    }
    if !failed.is_empty() {
        bail!("failed: {}", failed.join(", "));
    }
    eprintln!("\nEvery check and test passed.");
    Ok(())
}

fn window(args: &[String]) -> Result<()> {
    drive("dev", npm("test:window").args(args))
}

fn bench(name: &str) -> Result<()> {
    if name == "window" {
        return drive(
            "release",
            npm("bench").env("MUSTER_PROGRAMS", shell::target().join("release")),
        );
    }
    setup::install(Purpose::Drive)?;
    cargo(&["bench", "--workspace", "--bench", name]).run()
}

/// Builds both programs for a script that drives the real window.
fn drive(profile: &str, script: &mut Command) -> Result<()> {
    if !cfg!(target_os = "linux") {
        eprintln!(
            "The window is left out: driving it needs WebKitWebDriver, which only Linux has."
        );
        return Ok(());
    }
    setup::install(Purpose::Drive)?;
    shell::build_programs(profile)?;
    script.run()
}

fn fixtures() -> Result<()> {
    let only = ["--", "--ignored", "make_fixtures"];
    cargo(&["test", "--workspace", "--test", "durability"]).args(only).run()
}

fn bindings() -> Result<()> {
    cargo(&["build", "--workspace", "--example", "bindings"]).run()?;
    shell::program("debug/examples/bindings").current_dir(shell::root()).run()
}
