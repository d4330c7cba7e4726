//! Imports run one way: down the layers of `rules`, and never in a circle among a crate's files.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// A module's path within its crate, or an item's.
type Names = Vec<String>;

/// Each imports only those of the rows above it.
const LAYERS: [&[&str]; 5] =
    [&["model"], &["engine"], &["odds", "ledger"], &["advice", "play"], &["games"]];

struct Crate {
    /// Each file's code, without comments and tests.
    files: BTreeMap<Names, String>,
}

fn words(path: &str) -> Names {
    path.split("::").map(str::trim).filter(|name| !name.is_empty()).map(String::from).collect()
}

/// `a::{b, c::d}` is `a::b` and `a::c::d`.
fn flatten(tree: &str) -> Vec<Names> {
    let Some((head, rest)) = tree.split_once('{') else {
        return vec![words(tree.split(" as ").next().unwrap())];
    };
    let mut depth = 0;
    let branches = rest[..rest.rfind('}').unwrap()].split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    });
    let leaves = branches.filter(|branch| !branch.trim().is_empty()).flat_map(flatten);
    leaves.map(|leaf| [words(head), leaf].concat()).collect()
}

impl Crate {
    fn read(&mut self, folder: &Path, module: &Names) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let own = match name {
                "mod" | "lib" | "main" => module.clone(),
                _ => [module.clone(), words(name)].concat(),
            };
            if path.is_dir() {
                self.read(&path, &own);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
                self.files.insert(
                    own,
                    lines
                        .map(|line| line.split("//").next().unwrap())
                        .collect::<Vec<_>>()
                        .join("\n"),
                );
            }
        }
    }

    /// `None` for a path into another crate.
    fn absolute(&self, module: &Names, path: &Names) -> Option<Names> {
        let ups = path.iter().take_while(|name| *name == "super").count();
        match &*path[0] {
            "crate" => Some(path[1..].to_vec()),
            "super" => Some([&module[..module.len().checked_sub(ups)?], &path[ups..]].concat()),
            _ if self.files.contains_key(&[module, &path[..1]].concat()) => {
                Some([module, &path[..]].concat())
            }
            _ => None,
        }
    }

    /// What a file imports, or with `public`, what it passes on.
    fn uses(&self, module: &Names, public: bool) -> Vec<Names> {
        let (mut paths, mut rest) = (Vec::new(), String::new());
        for statement in self.files[module].split(';') {
            match statement
                .split_once("use ")
                .filter(|(before, _)| before.is_empty() || before.ends_with(char::is_whitespace))
            {
                Some((before, tree)) if !tree.contains(['(', '"', '<']) => {
                    if before.contains("pub") == public {
                        paths.extend(flatten(tree));
                    }
                }
                _ => rest += statement,
            }
        }
        let spelt = rest.split(|c: char| !(c.is_alphanumeric() || "_:".contains(c))).map(words);
        paths.extend(
            spelt.filter(|path| {
                !public && path.len() > 1 && ["crate", "super"].contains(&&*path[0])
            }),
        );
        paths.iter().filter_map(|path| self.absolute(module, path)).collect()
    }

    /// The file that defines an item, through any re-exports.
    fn home(&self, path: &Names) -> Option<Names> {
        let length =
            (0..=path.len()).rev().find(|&length| self.files.contains_key(&path[..length]))?;
        let module = path[..length].to_vec();
        let Some(item) = path.get(length).filter(|item| *item != "self") else {
            return Some(module);
        };
        let tokens: Vec<_> = self.files[&module]
            .split(|c: char| !(c.is_alphanumeric() || c == '_' || c == '\''))
            .collect();
        let kinds = ["struct", "enum", "trait", "type", "fn", "const", "static"];
        if tokens.windows(2).any(|two| kinds.contains(&two[0]) && two[1] == item) {
            return Some(module);
        }
        self.uses(&module, true).into_iter().find_map(|mut passed| {
            let last = passed.pop().filter(|last| last == item || last == "*");
            last.and_then(|_| self.home(&[passed, vec![item.clone()]].concat()))
        })
    }

    /// Each file's imports. A folder and its files are one module, and `GameId` is the one way up.
    fn imports(&self) -> BTreeMap<&Names, BTreeSet<Names>> {
        let of = |module: &Names| {
            let paths = self
                .uses(module, false)
                .into_iter()
                .filter(|path| !path.contains(&"GameId".into()));
            let homes = paths.filter_map(|path| self.home(&path));
            homes.filter(|home| !home.starts_with(module) && !module.starts_with(home)).collect()
        };
        self.files.keys().map(|module| (module, of(module))).collect()
    }
}

fn source(folder: &Path) -> Crate {
    let mut source = Crate { files: BTreeMap::new() };
    source.read(&folder.join("src"), &Vec::new());
    source
}

#[test]
fn no_import_runs_up_the_layers() {
    let layer = |module: &Names| {
        LAYERS.iter().position(|row| module.first().is_some_and(|name| row.contains(&&**name)))
    };
    let (source, mut downward) = (source(Path::new(env!("CARGO_MANIFEST_DIR"))), 0);
    for (module, imports) in
        source.imports().into_iter().filter(|(module, _)| layer(module).is_some())
    {
        for import in imports.iter().filter(|import| import[0] != module[0]) {
            assert!(
                layer(import).is_some() && layer(import) < layer(module),
                "{module:?} imports {import:?}"
            );
            downward += 1;
        }
    }
    assert!(downward > 100, "the imports were not found");
}

#[test]
fn no_files_import_each_other() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let crates = fs::read_dir(root.join("crates")).unwrap().map(|entry| entry.unwrap().path());
    for folder in crates.chain([root.join("src-tauri")]) {
        let source = source(&folder);
        let mut left = source.imports();
        // What is left once every file that imports none of the others, or that none imports, is
        // gone, is a circle.
        while let Some(free) = left.iter().find(|(file, own)| {
            own.iter().all(|it| !left.contains_key(it))
                || left.values().all(|other| !other.contains(**file))
        }) {
            left.remove(*free.0);
        }
        assert!(left.is_empty(), "{folder:?}: a circle among {:?}", left.keys());
    }
}

#[test]
fn the_command_line_knows_only_app() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for (module, code) in source(&crates.join("cli")).files {
        assert!(
            !code.contains("rules::") && !code.contains("formats::"),
            "{module:?} goes around `app`"
        );
    }
}
