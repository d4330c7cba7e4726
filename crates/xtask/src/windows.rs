//! Builds the command line for Windows on Linux, and tries it under Wine.

use crate::shell::{Run, cargo, put, target, tool};
use anyhow::{Context, Result};
use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
};

const WINDOWS: &str = "x86_64-pc-windows-gnu";
/// Those that need no tool of Linux's, such as Poppler.
const TESTS: [&str; 4] = ["durability", "serving", "sharing", "campaigns"];
/// These are skipped, since two of them read their PDFs with Poppler.
const READING_PDFS: &str = "stories::";

/// Wine 8 lacks the library that Rust takes its random bytes from.
const RANDOM_BYTES: &str = "#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return SystemFunction036(bytes, count);
}
";

/// `cases` is a folder of case files, with the program `run` that checks them.
pub fn try_out(cases: Option<&str>) -> Result<()> {
    let has_target = tool("rustup", &["target", "add", WINDOWS]).read().is_ok();
    let source = env::var_os("MUSTER_RUST_LIBRARY").filter(|_| !has_target);
    let advice = "rustup cannot add the Windows target: set MUSTER_RUST_LIBRARY to the `library` folder of rust-src";
    (has_target || source.is_some()).then_some(()).context(advice)?;
    let cross = |task: &str| {
        let mut cross = cargo(&[task, "--locked", "--target", WINDOWS]);
        if let Some(source) = &source {
            cross.arg("-Zbuild-std=std,panic_unwind").env("RUSTC_BOOTSTRAP", "1");
            cross.env("__CARGO_TESTS_ONLY_SRC_ROOT", source);
        }
        in_wine(&mut cross).env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
        cross
    };
    cross("build").args(["--package", "muster"]).run()?;
    start_wine()?;
    let tried = (|| {
        if let Some(cases) = cases {
            run_cases(&std::path::absolute(cases)?)?;
        }
        let tests = TESTS.iter().flat_map(|name| ["--test", name]);
        let mut test = cross("test");
        test.args(["--package", "muster", "--no-fail-fast"]).args(tests);
        test.args(["--", "--skip", READING_PDFS]).run()
    })();
    in_wine(&mut tool("wineserver", &["--kill"])).run()?;
    tried?;
    cross("check").args(["--workspace", "--all-targets"]).run()
}

fn in_wine(command: &mut Command) -> &mut Command {
    let wine = target().join("wine");
    command.env("WINEPREFIX", wine.join("prefix")).env("WINEPATH", wine).env("WINEDEBUG", "-all");
    // Wine spells file names in the locale's encoding.
    command.env("LC_ALL", "C.UTF-8")
}

fn start_wine() -> Result<()> {
    let wine = target().join("wine");
    put(&wine.join("random.c"), RANDOM_BYTES)?;
    fs::create_dir_all(wine.join("prefix"))?;
    let compile = ["-shared", "-o", "bcryptprimitives.dll", "random.c", "-ladvapi32"];
    tool("x86_64-w64-mingw32-gcc", &compile).current_dir(&wine).run()?;
    // Its services would keep the pipes of whoever starts them, who would then wait for ever.
    [("wineserver", "--persistent"), ("wine", "wineboot")].iter().try_for_each(
        |(name, argument)| {
            in_wine(&mut tool(name, &[argument]))
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .run()
        },
    )
}

fn run_cases(cases: &Path) -> Result<()> {
    let script = target().join("wine/muster");
    put(
        &script,
        format!(
            "#!/bin/sh\nexec wine \"$(dirname \"$0\")/../{WINDOWS}/debug/muster.exe\" \"$@\"\n"
        ),
    )?;
    tool("chmod", &["755"]).arg(&script).run()?;
    let files = tool("find", &["-L"]).arg(cases).args(["-name", "*.jsonl"]).read()?;
    in_wine(Command::new(cases.join("run")).arg(script).args(files.lines())).run()
}
