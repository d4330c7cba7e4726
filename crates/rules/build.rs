//! Gathers `catalog/<game>/` into one JSON document a game, so that a start parses no TOML.

use serde_json::{Map, Value, json};
use std::{
    env, fs,
    path::{Path, PathBuf},
};

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../catalog");
    println!("cargo::rerun-if-changed={}", root.display());
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let mut table = String::from("&[\n");
    let mut books = String::from("&[\n");
    for folder in sorted(&root).into_iter().filter(|path| path.is_dir()) {
        let game = stem(&folder);
        let chapters = Value::from_iter(card_files(&folder.join("rules")).map(|file| read(&file)));
        let path = out.join(format!("{game}.rules.json"));
        fs::write(&path, chapters.to_string()).expect("OUT_DIR is writable");
        books += &format!("({game:?}, include_str!({path:?})),\n");
        let cards = Value::from_iter(card_files(&folder).flat_map(|file| cards(&file, true)));
        let packs: Map<_, _> =
            card_files(&folder.join("packs")).map(|file| (stem(&file), pack(&file))).collect();
        let version = fingerprint(json!([cards, packs]).to_string().as_bytes());
        // Every game has them, and no list holds one: they are not part of the version.
        let scenarios = self::cards(&root.join("scenarios.toml"), true);
        let cards =
            Value::from_iter(cards.as_array().into_iter().flatten().cloned().chain(scenarios));
        let example = fs::read_to_string(folder.join("example.json")).ok();
        // Not part of the version: a new colour changes no list.
        let looks: Map<_, _> = card_files(&folder.join("looks"))
            .map(|file| (stem(&file), read(&file).into()))
            .collect();
        let document = json!({
            "version": version, "cards": cards, "packs": packs, "example": example, "looks": looks,
        });
        let path = out.join(format!("{game}.json"));
        fs::write(&path, document.to_string()).expect("OUT_DIR is writable");
        table += &format!("({game:?}, include_str!({path:?})),\n");
    }
    fs::write(out.join("catalog.rs"), table + "]").expect("OUT_DIR is writable");
    fs::write(out.join("rulebooks.rs"), books + "]").expect("OUT_DIR is writable");
}

fn sorted(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn card_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_toml = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "toml");
    sorted(folder).into_iter().filter(is_toml)
}

fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

fn read(file: &Path) -> Map<String, Value> {
    let text = fs::read_to_string(file).unwrap_or_else(|e| panic!("{}: {e}", file.display()));
    toml::from_str(&text).unwrap_or_else(|e| panic!("{}: {e}", file.display()))
}

/// A file holds `[[profile]]`, `[[item]]`… tables. Its `source` and `faction` go on each of them.
/// Whole cards keep `kind` and `id`; a pack's entries take the form that players write.
fn cards(file: &Path, whole: bool) -> Vec<Value> {
    let tables = read(file);
    assert!(tables.contains_key("source"), "{}: no source", file.display());
    let mut all = Vec::new();
    for (kind, list) in &tables {
        for table in list.as_array().into_iter().flatten() {
            let mut card = table.as_object().cloned().unwrap_or_default();
            for shared in ["source", "faction"] {
                if let Some(value) = tables.get(shared).filter(|value| !value.is_array()) {
                    card.entry(shared).or_insert(value.clone());
                }
            }
            if whole {
                card.insert("kind".into(), kind.as_str().into());
            } else if let Some(id) = card.remove("id") {
                card.insert(kind.clone(), id);
            }
            all.push(card.into());
        }
    }
    all
}

fn pack(file: &Path) -> Value {
    json!({"name": read(file).get("name"), "cards": cards(file, false)})
}

/// FNV-1a: the same on every toolchain, which the standard hasher does not promise.
fn fingerprint(bytes: &[u8]) -> String {
    let hash = bytes
        .iter()
        .fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}
