//! A seeded mutation fuzzer. `MUSTER_FUZZ=100000 cargo test --workspace --test lists fuzz` runs it
//! for longer.

use crate::{ka1, *};
use fastrand::Rng;
use list::{Answers, FormatFile, Unread};
use std::panic::catch_unwind;

const SPLICES: &[&str] = &[
    "\"",
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    "\\",
    "\\u",
    "\n",
    " ",
    "-1",
    "0",
    "2",
    "2147483647",
    "-2147483648",
    "65535",
    "1e999",
    "null",
    "true",
    "é",
    "💀",
    "\u{301}",
    "«",
    "»",
    "×",
    " x ",
    "#",
    "#1",
    "(",
    ")",
    "·",
    " - ",
    "↳ ",
    "• ",
    "niveau ",
    "sans ",
    "classe ",
    "[b]",
    "KA1:",
    "MU1:",
    "[retiré]",
    "(munitions: ",
    "\nmore: ",
    "\ndata: ",
    "\ncard: ",
    "\nformat: ",
    "\nnote: ",
    "\nbound to: ",
    "\nserved by: ",
    "total ",
    "★",
];

fn mutated(rng: &mut Rng, seeds: &[String], seed: &str) -> Vec<u8> {
    let mut bytes = seed.as_bytes().to_vec();
    for _ in 0..rng.usize(1..4) {
        // Whole words keep more inputs readable, and so reach further.
        let edges = |bytes: &[u8]| {
            let inside = |at: usize| {
                bytes[at].is_ascii_alphanumeric() || b"-_".contains(&bytes[at]) || bytes[at] > 127
            };
            let edges = (1..bytes.len()).filter(|&at| inside(at) != inside(at - 1));
            [0].into_iter().chain(edges).chain([bytes.len()]).collect::<Vec<_>>()
        };
        let mut span = |bytes: &[u8], most: usize| {
            let edges = edges(bytes);
            let start = rng.usize(..edges.len());
            let length = rng.usize(0..=most);
            edges[start]..edges[(start + length).min(edges.len() - 1)]
        };
        let donor = seeds[(seed.len() + bytes.len()) % seeds.len()].as_bytes();
        let (place, taken, own) = (span(&bytes, 1), span(donor, 12), span(&bytes, 1));
        let with = match rng.u8(..10) {
            0..3 => SPLICES[rng.usize(..SPLICES.len())].into(),
            3..5 => donor[taken].to_vec(),
            5..8 => bytes[own].to_vec(),
            8 => vec![rng.u8(..)],
            _ => Vec::new(),
        };
        bytes.splice(place, with);
    }
    bytes
}

/// Whatever is read can be judged, written in every form, and read again as it was.
fn exercise(bytes: &[u8]) {
    let _ = FormatFile::read(bytes);
    let mut answers = Answers::new();
    let list = loop {
        match list::read_with(bytes, &built_in, &answers) {
            Ok(list) => break list,
            Err(Unread::Refused(fault)) => return assert!(!said(&fault).contains("{$")),
            Err(Unread::Asks(questions)) => {
                for question in questions {
                    let choice = &question.choices[bytes.len() % question.choices.len()];
                    let again = answers.insert(question.key, choice.answer.clone());
                    assert_ne!(
                        again.as_ref(),
                        Some(&choice.answer),
                        "an answer settles its question"
                    );
                }
            }
        }
    };
    let _ = list::write_ka1(&list.catalog, &list.roster, "id", "now");
    let written = &forms(&list)[bytes.len() % 4];
    let fighters = |list: &ReadList| {
        meaning(list)
            .fighters
            .into_iter()
            .map(|own| muster_rules::Fighter { portrait: None, ..own })
    };
    let back = read(written);
    assert_eq!(
        fighters(&back).collect::<Vec<_>>(),
        fighters(&list).collect::<Vec<_>>(),
        "{written}"
    );
    assert_eq!((total(&back), &back.roster.name), (total(&list), &list.roster.name), "{written}");
}

#[test]
fn no_input_panics_a_reader_or_is_lost_by_a_writer() {
    let rounds = std::env::var("MUSTER_FUZZ").map_or(80, |rounds| rounds.parse().unwrap());
    let mut seeds = vec![
        ka1::document().to_string(),
        "Ma bande\nFangs 300 Ko\n2 larbins\n- goulue niv 2 + arc (munitions: 3 Simple), meneuse\n↳ likan I".into(),
        "Old Tom (Augure) + 2x rhum\nsorts : mur\nMaruti « La Rousse » - 89 PO\nTotal 200".into(),
        r#"{"game": "briskars", "faction": "Sundars", "format": {"packs": ["2020"], "options": {"equipment_max": 50}},
        "fighters": [{"profile": "Mine", "name": "A", "items": [{"item": "Scroll", "spell": "Wall"}], "earned": {"xp": 2}},
        {"profile": "Bone Breaker", "gunner": "A"}],
        "cards": [{"profile": "Mine", "cost": 5, "limit": 2, "stats": {"mind": 5}, "ways": ["totemism"]}]}"#.into(),
    ];
    for game in GameId::all() {
        let list = listed(muster_rules::sample::wild(game, 3, 4));
        seeds.extend(forms(&list));
    }
    let mut failed = Vec::new();
    for round in 0..rounds {
        let rng = &mut Rng::with_seed(round);
        let chosen = rng.usize(..seeds.len());
        let mut bytes = mutated(rng, &seeds, &seeds[chosen]);
        if chosen == 0 {
            bytes = ka1::code_of(bytes).into();
            if rng.u8(..4) == 0 {
                bytes = mutated(rng, &seeds, &String::from_utf8_lossy(&bytes));
            }
        }
        if catch_unwind(|| exercise(&bytes)).is_err() {
            failed.push(format!("round {round}:\n{}", String::from_utf8_lossy(&bytes)));
        }
        assert!(failed.len() < 5, "{}", failed.join("\n\n"));
    }
    assert!(failed.is_empty(), "{}", failed.join("\n\n"));
}
