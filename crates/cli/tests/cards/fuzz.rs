//! Seeded mutations of sound files. `MUSTER_FUZZ=20000` runs that many of each.

use crate::{
    workbook::{rows, workbook},
    *,
};
use fastrand::Rng;

const TABLE: &str = "Cartes\nKind;Nom;Level;Coût;Limit;Skills;Mastery dice;Faction;Hands;Id\n\
    profile;Larbin;1;40;U;Brutalité 2, Spécialiste (tir);attack + defence | none;Fangs\n\
    profil;Œil;2;70 ko;3;aucun;?;\"Khârns\";;oeil\nitem;Pic;;5;;;;;1 ou 2\nfaction;Pillards\n";

const PACK: &str = r#"{"muster": 1, "game": "kharn-ages", "name": "Club", "cards": [
    {"faction": "Pillards", "name": {"en": "Raiders", "fr": "Pillards"}},
    {"profile": "Œil", "faction": "Pillards", "level": 2, "cost": 70, "limit": "unique",
     "stats": {"power": 3, "hp": 9}, "skills": [{"skill": "Brutalité", "value": 2}],
     "rules": [{"whom": {"levels": [1]}, "effect": {"value": {"stat": "ap", "amount": 1,
       "from": {"count": {"factions": ["Fangs"]}, "divided_by": 2}}}}]},
    {"item": "Pic", "cost": 5, "hands": "1 or 2", "texts": {"reach": "1"}}]}"#;

const PIECES: [&str; 24] = [
    "\"",
    ";",
    ",",
    "\n",
    "\r",
    "\t",
    "?",
    "-",
    "'",
    "(",
    ")",
    "|",
    "+",
    "é",
    "İ",
    "\u{feff}",
    "0",
    "999",
    "2147483648",
    "99999999999999999999",
    "null",
    "[]",
    "ZZZZZZZZ",
    "Id",
];

fn mutated(sound: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=bytes.len());
        let end = bytes.len().min(at + rng.usize(..8));
        let piece = match rng.u8(..5) {
            0 => Vec::new(),
            1 => vec![rng.u8(..)],
            2 => sound.iter().skip(rng.usize(..sound.len())).take(20).copied().collect(),
            _ => PIECES[rng.usize(..PIECES.len())].into(),
        };
        bytes.splice(at..if rng.bool() { at } else { end }, piece);
    }
    bytes
}

/// Each file is read or refused in words, and nothing panics.
fn fuzz(sound: &[u8], wrap: impl Fn(&[u8]) -> Vec<u8>) {
    let player = Player::new();
    assert!(player.preview("kharn-ages", wrap(sound)).unwrap().cards.len() >= 3);
    let rounds = std::env::var("MUSTER_FUZZ").map_or(25, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let file = wrap(&mutated(sound, &mut Rng::with_seed(seed)));
        match player.preview("kharn-ages", file) {
            Ok(report) => assert!(report.cards.iter().all(|card| !card.name.is_empty()), "{seed}"),
            Err(message) => assert!(!message.contains("{$") && message.len() < 20_000, "{seed}"),
        }
    }
}

#[test]
fn csv() {
    fuzz(TABLE.as_bytes(), <[u8]>::to_vec);
}

#[test]
fn pack() {
    fuzz(PACK.as_bytes(), <[u8]>::to_vec);
}

#[test]
fn a_workbooks_cells() {
    fuzz(rows(TABLE).as_bytes(), |rows| workbook(&[("Cartes", rows)]));
}

#[test]
fn a_workbooks_archive() {
    fuzz(&workbook(&[("Cartes", rows(TABLE).as_bytes())]), <[u8]>::to_vec);
}
