//! The rules that players look up during a game, from `catalog/<game>/rules/`.

use crate::{Fault, Id, Lang, Text, fold, name_key, phrase};
use serde::Deserialize;
use std::sync::OnceLock;

const BOOKS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rulebooks.rs"));

const SHORTEST_STEM: usize = 5;

/// One game's reference. Chasse-Partie has one, though it has no warbands.
#[derive(Debug)]
#[non_exhaustive]
pub struct Rulebook {
    pub game: &'static str,
    pub chapters: Vec<Chapter>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Chapter {
    pub title: Text,
    #[serde(rename = "entry")]
    pub entries: Vec<Entry>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Entry {
    pub id: Id,
    pub title: Text,
    /// Its heading in the book.
    pub section: String,
    #[serde(default)]
    terms: Terms,
    /// A paragraph a line. The play aid has the first alone.
    pub text: Text,
    /// A row a line, titles first, with ` | ` between cells.
    #[serde(default)]
    table: Text,
    /// Left off the play aid.
    #[serde(default)]
    pub aside: bool,
    /// The skills or items without which it does not concern a fighter.
    #[serde(default)]
    pub(crate) cards: Vec<Id>,
    pub(crate) action: Option<PlainAction>,
}

/// Words that lead to an entry, from a reminder or from the search box.
#[derive(Debug, Default, Deserialize)]
struct Terms {
    en: Vec<String>,
    fr: Vec<String>,
}

/// An action that is the same for every fighter but for his figures.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PlainAction {
    pub ap: u32,
    /// Where the Table lists it, if not with the others.
    pub group: Option<Id>,
    /// The characteristics that its roll adds.
    pub adds: Vec<Id>,
    /// What the roll must reach, if there is one.
    pub needs: Option<i32>,
    /// What it must reach rises with a distance, which the Table does not know.
    pub rises: bool,
    /// Only for one who wears armour.
    pub armoured: bool,
    /// A count that it lowers by one, or ends for twice the AP.
    pub eases: Option<Id>,
    /// Rolled with one die, whatever his level.
    pub one_die: bool,
    /// Once an activation.
    pub once: bool,
    /// It counts as one of his moves.
    pub moves: bool,
    /// The state that it puts him in, and those that it ends.
    pub marks: Option<Id>,
    pub clears: Vec<Id>,
}

impl Rulebook {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        BOOKS.iter().filter_map(|(game, _)| Self::of(game))
    }

    pub fn of(game: &str) -> Option<&'static Self> {
        static LOADED: [OnceLock<Rulebook>; BOOKS.len()] = [const { OnceLock::new() }; BOOKS.len()];
        let position = BOOKS.iter().position(|(own, _)| *own == game)?;
        Some(LOADED[position].get_or_init(|| {
            let (game, json) = BOOKS[position];
            let chapters = serde_json::from_str(json)
                .unwrap_or_else(|error| panic!("catalog/{game}/rules: {error}"));
            Self { game, chapters }
        }))
    }

    /// By its game's id or name, however it is typed.
    pub fn find(name: &str) -> Result<&'static Self, Fault> {
        let games = || BOOKS.iter().map(|(game, _)| *game);
        let found = games().find(|game| name_key(game) == name_key(name)).and_then(Self::of);
        found.ok_or_else(|| Fault::unknown(phrase!("what-game"), name, games()))
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries)
    }

    pub fn entry(&self, id: &str) -> Option<&Entry> {
        self.entries().find(|entry| entry.id == id)
    }
}

impl Entry {
    pub fn terms(&self, lang: Lang) -> &[String] {
        match lang {
            Lang::En => &self.terms.en,
            Lang::Fr => &self.terms.fr,
        }
    }

    /// What the play aid says of it.
    pub fn gist(&self, lang: Lang) -> &str {
        self.text.get(lang).lines().next().unwrap_or_default()
    }

    /// Its table's titles, then its rows; nothing if it has none.
    pub fn table(&self, lang: Lang) -> Vec<Vec<&str>> {
        self.table.get(lang).lines().map(|row| row.split(" | ").collect()).collect()
    }

    /// How far it is from what was typed, in either language; `None` unless each typed word starts
    /// one of its own. Its titles come first, then its terms, then its text. Last come
    /// titles and terms that a typed word only shares its stem with, as `escalader` with `escalade`.
    pub fn distance(&self, typed: &str) -> Option<u8> {
        let typed = fold(typed);
        let both = |text: &Text| Lang::ALL.map(|lang| fold(text.get(lang)));
        let titles = both(&self.title);
        if typed.is_empty() || titles.contains(&typed) {
            return Some(0);
        }
        let terms = self.terms.en.iter().chain(&self.terms.fr).map(|term| fold(term));
        let texts = both(&self.text).into_iter().chain(both(&self.table));
        let titled = format!(" {}", titles.join(" "));
        let named = format!("{titled} {}", terms.collect::<Vec<_>>().join(" "));
        let told = format!("{named} {}", texts.collect::<Vec<_>>().join(" "));
        let stem = |word: &str| -> String {
            word.chars().take(word.chars().count().saturating_sub(2).max(SHORTEST_STEM)).collect()
        };
        let stems = typed.split(' ').map(stem).collect::<Vec<_>>().join(" ");
        let rings = [(&titled, &typed), (&named, &typed), (&told, &typed), (&named, &stems)];
        rings.into_iter().zip(1..).find_map(|((words, typed), distance)| {
            typed.split(' ').all(|word| words.contains(&format!(" {word}"))).then_some(distance)
        })
    }

    /// Its titles and terms in both languages, folded.
    pub fn search_words(&self) -> String {
        let terms = self.terms.en.iter().chain(&self.terms.fr).map(String::as_str);
        fold(
            &Lang::ALL
                .map(|lang| self.title.get(lang))
                .into_iter()
                .chain(terms)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}
