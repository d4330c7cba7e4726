//! A round of Chasse-Partie, from its file.

use super::TableArea;
use super::race::explain;
use crate::{Fault, Result};
use muster_formats::json;
use muster_rules::{Voice, chasse_partie::Round, phrase};
use serde::Serialize;

pub const MOST_ROUND_BYTES: usize = 64 * 1024;

/// What `muster score --json` prints.
#[derive(Debug, Serialize)]
pub struct ScoredRound {
    pub values: Vec<i32>,
    pub winner: Option<usize>,
    pub why: String,
    /// Each crew's sum, card by card, for people.
    #[serde(skip)]
    pub text: String,
    #[serde(skip)]
    pub warnings: Vec<Fault>,
}

impl TableArea<'_> {
    pub fn score_round(&self, file: &[u8]) -> Result<ScoredRound> {
        let json::Read { value: round, mut warnings } =
            json::read::<Round>(file, MOST_ROUND_BYTES)?;
        warnings.extend(round.oddities());
        let (score, words) = (round.score()?, self.app.words());
        let mut text = String::new();
        for (seat, (crew, value)) in round.players.iter().zip(&score.values).enumerate() {
            let (name, cards) = (crew.called(seat), crew.cards.len());
            let heading = phrase!(
                "chasse-crew",
                name = name,
                value = value.total,
                cards = cards,
                of = round.crew
            );
            text += &format!("{}\n", words.say(&heading));
            for &term in &value.terms {
                let line = phrase!("chasse-term", card = term.card, why = explain(term, &words));
                text += &format!("{:>5}  {}\n", term.value(), words.say(&line));
            }
        }
        let (values, why) =
            (score.values.iter().map(|it| it.total).collect(), words.say(&score.why));
        Ok(ScoredRound { values, winner: score.winner, text: text + &why, why, warnings })
    }
}
