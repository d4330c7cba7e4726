//! The rules reference: its search, the words that lead to it, and its play aids.

use crate::{
    Download, Result,
    printing::{Paper, PrintOptions},
};
use muster_formats::safe_file_name;
use muster_print::Printout;
use muster_rules::{
    Arg, Card, GameId, Id, Kind, Voice, fold, phrase,
    reference::{Chapter, Entry, Rulebook},
};
use serde::Serialize;
use ts_rs::TS;

/// Longer than any rule's name.
const MOST_TYPED: usize = 200;

/// A skill of that name comes after the entries that a term names, and before those that mention it.
const SKILL_DISTANCE: u8 = 2;

area! {
    /// The rules that are looked up during a game.
    ReferenceArea, reference_area
}

commands! {
    ReferenceArea:
    #[role(Onlooker)]
    fn rule_entries(game: Option<String>, text: String) -> Vec<RuleEntry>;
    #[role(Onlooker)]
    fn rule_terms(game: String) -> Vec<(String, Id)>;
    files:
    #[role(Player)]
    fn print_aid(game: String, paper: Option<Paper>);
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct RuleEntry {
    pub id: Id,
    pub title: String,
    /// A paragraph a line.
    pub text: String,
    /// Its section of the book.
    pub source: String,
    pub game: &'static str,
    pub chapter: String,
    /// Titles, then rows; empty if it has no table.
    pub table: Vec<Vec<String>>,
}

impl ReferenceArea<'_> {
    /// Those of one game, or of all, that fit `text`, best first; with no text, in the book's order.
    /// A search finds skills by their names too.
    pub fn rule_entries(&self, game: Option<String>, text: String) -> Result<Vec<RuleEntry>> {
        let books = match game {
            Some(game) => vec![Rulebook::find(&game)?],
            None => Rulebook::all().collect(),
        };
        let (words, lang) = (self.app.words(), self.app.lang());
        let typed: String = text.chars().take(MOST_TYPED).collect();
        let shown = |book: &Rulebook, chapter: &Chapter, entry: &Entry| RuleEntry {
            id: entry.id,
            title: entry.title.get(lang).to_owned(),
            text: entry.text.get(lang).to_owned(),
            source: format!("{}, {}", words.show(&Arg::Word("game", book.game)), entry.section),
            game: book.game,
            chapter: chapter.title.get(lang).to_owned(),
            table: Vec::from_iter(
                entry.table(lang).iter().map(|row| row.iter().map(|&cell| cell.into()).collect()),
            ),
        };
        let mut found = Vec::new();
        for (book, chapter) in
            books.iter().flat_map(|&book| book.chapters.iter().map(move |it| (book, it)))
        {
            let near = |entry| Some((Entry::distance(entry, &typed)?, shown(book, chapter, entry)));
            found.extend(chapter.entries.iter().filter_map(near));
        }
        let games = books
            .iter()
            .filter(|_| !fold(&typed).is_empty())
            .filter_map(|book| GameId::find(book.game).ok());
        for game in games {
            let catalog = self.app.catalog(game, &[])?;
            let is_new = |card: &&Card| {
                let known = format!(" {}", card.search_words());
                fold(&typed).split(' ').all(|word| known.contains(&format!(" {word}")))
                    && !card.reminder.is_empty()
                    && found.iter().all(|(_, own)| {
                        own.game != game.id() || own.id != card.id && own.title != card.label(lang)
                    })
            };
            let skills: Vec<_> = catalog.cards(Kind::Skill).filter(is_new).collect();
            let chapter = words.show(&Arg::Word("kinds", "skill"));
            found.extend(skills.into_iter().map(|card| {
                let (title, text) = (card.label(lang), card.reminder.get(lang).to_owned());
                let source = format!("{}, {chapter}", words.game(game));
                (
                    SKILL_DISTANCE,
                    RuleEntry {
                        id: card.id,
                        title,
                        text,
                        source,
                        game: game.id(),
                        chapter: chapter.clone(),
                        table: Vec::new(),
                    },
                )
            }));
        }
        found.sort_by_key(|(distance, _)| *distance);
        Ok(found.into_iter().map(|(_, entry)| entry).collect())
    }

    /// The words of a reminder that lead to an entry. A game with no reference has none.
    fn rule_terms(&self, game: String) -> Result<Vec<(String, Id)>> {
        let entries = Rulebook::of(&game).into_iter().flat_map(Rulebook::entries);
        let terms = entries
            .flat_map(|own| own.terms(self.app.lang()).iter().map(|term| (term.clone(), own.id)));
        Ok(terms.collect())
    }

    /// With no paper named, on the one last printed on.
    pub fn print_aid(&self, game: String, paper: Option<Paper>) -> Result<Download> {
        let (book, words) = (Rulebook::find(&game)?, self.app.words());
        let options = match paper {
            Some(paper) => PrintOptions { paper, ..PrintOptions::default() },
            None => self.app.print_area().print_options()?,
        };
        let mut printout = Printout::new(&options, self.app.lang());
        printout.add_aid(book);
        let title = words.say(&phrase!("print-aid-of", game = Arg::Word("game", book.game)));
        Ok(Download { name: safe_file_name(&title, "pdf"), bytes: printout.pdf(&title) })
    }
}
