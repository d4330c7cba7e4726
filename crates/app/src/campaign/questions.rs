//! A game's questions and its actions between games, in words.

use super::CampaignChoice;
use crate::Words;
use muster_rules::{About, Arg, AskedOf, Asks, Catalog, GameAction, Question, Times, Voice, fold};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct QuestionView {
    pub key: &'static str,
    pub label: String,
    pub about: About,
    pub asks: Asks,
    pub asked_of: AskedOf,
    pub times: Times,
    pub rare: bool,
    /// Where a report holds its answer: see [`Question::path`].
    pub path: Vec<&'static str>,
    /// The words or the cards that answer it.
    pub choices: Vec<CampaignChoice>,
    /// Its own names for the field of its dice, and for the buttons that add and remove an answer.
    pub sum: Option<String>,
    pub add: Option<String>,
    pub remove: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct ActionView {
    pub key: &'static str,
    pub about: About,
    pub title: String,
    pub button: String,
    pub hint: Option<String>,
    /// Whether it takes an organiser.
    pub by_hand: bool,
    pub questions: Vec<QuestionView>,
}

impl QuestionView {
    pub(super) fn new(question: &Question, catalog: &Catalog, words: &Words) -> Self {
        let Question { key, about, asks, asked_of, times, rare, .. } = *question;
        let (part, lang) = (|part: &str| words.word("question", key, Some(part)), words.lang());
        let choices = match asks {
            Asks::Card { kind, first } => {
                let mut cards: Vec<_> = catalog.cards(kind).collect();
                cards.sort_by_cached_key(|card| (!card.is(first), fold(&card.label(lang))));
                Vec::from_iter(cards.into_iter().map(|card| CampaignChoice {
                    id: card.id,
                    label: card.label(lang),
                    reminder: card.reminder.get(lang).to_owned(),
                }))
            }
            _ => Vec::from_iter(question.words().map(|word| CampaignChoice {
                id: word.into(),
                label: part(&word.replace(' ', "-")).unwrap_or_else(|| word.to_owned()),
                reminder: String::new(),
            })),
        };
        let (sum, add, remove) = (part("sum"), part("add"), part("remove"));
        let (label, path) = (words.show(&Arg::Word("question", key)), question.path());
        Self { key, label, about, asks, asked_of, times, rare, path, choices, sum, add, remove }
    }
}

impl ActionView {
    pub(super) fn new(
        action @ &GameAction { key, about, questions }: &GameAction,
        catalog: &Catalog,
        words: &Words,
    ) -> Self {
        let (title, part) =
            (words.show(&Arg::Word("action", key)), |part| words.word("action", key, Some(part)));
        let question = |question: &Question| {
            let view = QuestionView::new(question, catalog, words);
            QuestionView { label: part(question.key).unwrap_or(view.label), ..view }
        };
        let questions = questions.iter().map(question).collect();
        Self {
            key,
            about,
            button: part("button").unwrap_or_else(|| title.clone()),
            title,
            hint: part("hint"),
            by_hand: action.is_by_hand(),
            questions,
        }
    }
}
