//! What the Table says before the first activation, and what it asks during the game.

use crate::Words;
use muster_rules::{
    Voice,
    play::{Opening, Place, Prompt},
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub(super) struct BattleOpening {
    /// What the initiative adds up.
    how: String,
    initiative: Vec<Option<u32>>,
    chooser: Option<usize>,
    first: Option<usize>,
    /// The states that fighters may start in.
    states: Vec<(Place, &'static str)>,
    notes: Vec<String>,
}

impl BattleOpening {
    pub fn new(opening: Opening, words: &Words) -> Self {
        let Opening { initiative, chooser, first, states, notes, .. } = opening;
        let (how, notes) =
            (words.word("opening", "how", None), notes.iter().map(|it| words.say(it)));
        Self {
            how: how.unwrap_or_default(),
            initiative,
            chooser,
            first,
            states,
            notes: notes.collect(),
        }
    }
}

#[derive(Debug, Serialize, TS)]
pub(super) struct BattlePrompt {
    key: &'static str,
    title: String,
    how: String,
    /// A key and a label.
    answers: Vec<(&'static str, String)>,
    /// Where a D10 picks the answer: the highest face that gives each.
    faces: Vec<u32>,
}

impl BattlePrompt {
    pub fn new(prompt: &Prompt, words: &Words) -> Self {
        let word = |part| words.word("prompt", prompt.key, part).unwrap_or_default();
        let answer = |&answer: &&'static str| {
            let label = words.word("answer", &format!("{}-{answer}", prompt.key), None);
            (answer, label.unwrap_or_else(|| answer.to_owned()))
        };
        let (answers, faces) = (prompt.answers.iter().map(answer).collect(), prompt.faces.to_vec());
        Self { key: prompt.key, title: word(None), how: word(Some("how")), answers, faces }
    }
}
