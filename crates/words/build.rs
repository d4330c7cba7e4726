//! Joins the Fluent files of each language, to be built into the program.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../locales");
    println!("cargo::rerun-if-changed={}", locales.display());
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    for lang in ["en", "fr"] {
        let files = fs::read_dir(locales.join(lang))?.map(|entry| Ok(entry?.path()));
        let mut files = files.collect::<io::Result<Vec<_>>>()?;
        files.sort();
        // Only the window says what `ui-*.ftl` holds.
        files.retain(|file| {
            !file.file_name().unwrap_or_default().to_string_lossy().starts_with("ui-")
        });
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(Path::new(&out).join(format!("{lang}.ftl")), texts.join("\n"))?;
    }
    Ok(())
}
