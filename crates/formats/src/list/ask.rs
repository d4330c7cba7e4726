//! What a reader cannot decide alone. The window asks; the command line says where and why.

use crate::json::excerpt;
use muster_rules::{Arg, Fault, Phrase, name_key, phrase};
use std::collections::{BTreeMap, HashMap};

/// The [`Choice::answer`] given to each [`Question::key`].
pub type Answers = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Made of the words in doubt and not of their place, so that it outlasts changes to the text.
    pub key: String,
    /// The line's number and text, unless the question is about the whole list.
    pub line: Option<(usize, String)>,
    pub says: Phrase,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub answer: String,
    pub label: Arg,
}

/// Why there is no list yet.
#[derive(Clone, Debug, PartialEq)]
pub enum Unread {
    Refused(Fault),
    /// Never empty.
    Asks(Vec<Question>),
}

impl<T: Into<Fault>> From<T> for Unread {
    fn from(fault: T) -> Self {
        Self::Refused(fault.into())
    }
}

impl Unread {
    /// For a caller who cannot ask: every question, in one refusal.
    pub fn refusal(self) -> Fault {
        let placed = |question: Question| match question.line {
            Some((line, _)) => {
                phrase!(
                    "fault-at",
                    place = phrase!("place-line", line = line),
                    cause = question.says
                )
            }
            None => question.says,
        };
        let join = |first, next| phrase!("text-and-then", first = first, next = next);
        match self {
            Self::Refused(fault) => fault,
            Self::Asks(questions) => {
                let all = questions.into_iter().map(placed).reduce(join);
                all.unwrap_or_else(|| phrase!("text-no-list")).into()
            }
        }
    }
}

/// Gathers a reading's questions and warnings.
pub(super) struct Asker<'a> {
    answers: &'a Answers,
    pub questions: Vec<Question>,
    pub warnings: Vec<Fault>,
    /// For some words in doubt, the rank of each line that has them.
    lines: HashMap<String, HashMap<usize, usize>>,
}

impl<'a> Asker<'a> {
    /// Near matches are dear to find, and nobody answers more at once.
    const MOST_QUESTIONS: usize = 12;

    pub fn new(answers: &'a Answers) -> Self {
        Self { answers, questions: Vec::new(), warnings: Vec::new(), lines: HashMap::new() }
    }

    /// The key of a question of this `sort` about `words`. Each line that has them is asked apart.
    pub fn key(&mut self, sort: char, line: usize, words: &str) -> String {
        let key = format!("{sort}{}", name_key(&excerpt(words)));
        let lines = self.lines.entry(key.clone()).or_default();
        let next = lines.len() + 1;
        format!("{}{key}", lines.entry(line).or_insert(next))
    }

    pub fn answer(&self, key: &str) -> Option<&'a str> {
        self.answers.get(key).map(String::as_str)
    }

    pub fn has_answered(&self, answer: &str) -> bool {
        self.answers.values().any(|own| own == answer)
    }

    pub fn would_ask(&self, key: &str) -> bool {
        !self.is_full() && self.questions.iter().all(|asked| asked.key != key)
    }

    pub fn is_full(&self) -> bool {
        self.questions.len() >= Self::MOST_QUESTIONS
    }

    pub fn ask(
        &mut self,
        key: &str,
        line: Option<(usize, &str)>,
        says: Phrase,
        choices: Vec<Choice>,
    ) {
        if self.would_ask(key) {
            let line = line.map(|(number, text)| (number, excerpt(text)));
            self.questions.push(Question { key: key.to_owned(), line, says, choices });
        }
    }

    pub fn warn(&mut self, line: usize, says: Phrase) {
        self.warnings.push(Fault::from(says).at(phrase!("place-line", line = line)));
    }

    /// Stops the reading if anything has been asked.
    pub fn settled(&mut self) -> Result<(), Unread> {
        let mut questions = std::mem::take(&mut self.questions);
        questions.sort_by_key(|question| question.line.as_ref().map(|(number, _)| *number));
        if questions.is_empty() { Ok(()) } else { Err(Unread::Asks(questions)) }
    }
}
