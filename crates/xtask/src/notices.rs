//! One text with every licence that must travel with the programs.

use crate::shell::{NPM, Run, cargo, root, tool};
use anyhow::Result;
use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

const OWN: [&str; 4] =
    ["LICENSE", "NOTICE", "assets/fonts/SourceSans3-OFL.txt", "assets/fonts/Vollkorn-OFL.txt"];

pub fn print() -> Result<()> {
    Ok(io::stdout().write_all(gather()?.as_bytes())?)
}

pub fn gather() -> Result<String> {
    let mut sections = Vec::new();
    for file in OWN {
        sections.push(fs::read_to_string(root().join(file))?);
    }
    // Many libraries carry the same text, which is given once.
    let mut users: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (name, folder) in crates()?.into_iter().chain(npm_packages()?) {
        for text in licence_texts(&folder) {
            users.entry(text).or_default().insert(name.clone());
        }
    }
    for (text, names) in users {
        sections.push(format!("{}\n\n{text}\n", Vec::from_iter(names).join("\n")));
    }
    Ok(sections.join(&format!("\n{}\n\n", "=".repeat(78))))
}

/// The crates linked on this system, each with its licence's name and the folder of its source.
fn crates() -> Result<Vec<(String, PathBuf)>> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or(env::home_dir().map(|home| home.join(".cargo"))).unwrap_or_default();
    let edges = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p} ({l})"];
    let tree = cargo(&["tree", "--workspace"]).args(edges).read()?;
    let registries: Vec<_> = fs::read_dir(home.join("registry/src"))?.flatten().collect();
    let found = tree.lines().filter_map(|line| {
        let (name, rest) = line.split_once(" v")?;
        let source = format!("{name}-{}", rest.split(' ').next()?);
        let folder = registries.iter().map(|at| at.path().join(&source)).find(|at| at.is_dir())?;
        Some((line.trim_end_matches(" (*)").to_owned(), folder))
    });
    Ok(found.collect())
}

fn npm_packages() -> Result<Vec<(String, PathBuf)>> {
    let ui = root().join("ui");
    let listed =
        tool(NPM, &["ls", "--omit=dev", "--all", "--parseable"]).current_dir(&ui).read()?;
    let found = listed.lines().filter_map(|folder| {
        let (_, name) = folder.rsplit_once("node_modules")?;
        Some((name.get(1..)?.to_owned(), PathBuf::from(folder)))
    });
    Ok(found.collect())
}

fn licence_texts(folder: &Path) -> Vec<String> {
    let is_licence = |file: &fs::DirEntry| {
        let name = file.file_name().to_string_lossy().to_uppercase();
        ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten().filter(is_licence);
    let texts = files.filter_map(|file| fs::read_to_string(file.path()).ok());
    let texts: Vec<_> = texts.map(|text| text.replace('\r', "").trim().to_owned()).collect();
    if texts.is_empty() {
        vec!["These name their licence but carry no text of it.".into()]
    } else {
        texts
    }
}
