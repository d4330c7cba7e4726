//! Finds sentences of the publishers' books in the project, which has the right to none.

use crate::shell::{self, Run};
use anyhow::{Context, Result, ensure};
use std::{collections::HashSet, fs};

/// So many words in a row are a borrowing. Figures are facts, and are not words.
const RUN: usize = 9;

fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// `books` is a folder of text files.
pub fn check(books: &str) -> Result<()> {
    let mut texts = Vec::new();
    for book in fs::read_dir(books).with_context(|| format!("cannot read {books}"))? {
        texts.push(words(&fs::read_to_string(book?.path())?));
    }
    let runs: HashSet<_> = texts.iter().flat_map(|text| text.windows(RUN)).collect();
    let mut found = 0;
    for file in shell::tool("git", &["ls-files", "-z"]).read()?.split('\0') {
        let Ok(text) = fs::read_to_string(shell::root().join(file)) else { continue };
        for run in words(&text).windows(RUN).filter(|run| runs.contains(run)) {
            eprintln!("{file}: {}", run.join(" "));
            found += 1;
        }
    }
    ensure!(found == 0, "{found} runs of {RUN} words come from a book");
    eprintln!("No run of {RUN} words comes from the {} books.", texts.len());
    Ok(())
}
