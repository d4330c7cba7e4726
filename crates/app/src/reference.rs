//! The rules reference: its search, the words that lead to it, and its play aids.

use crate::{
    Download, Result,
    printing::{Paper, PrintOptions},
};
use muster_formats::safe_file_name;
use muster_print::Printout;
use muster_rules::{
    Arg, Id, Voice, phrase,
    reference::{Chapter, Entry, Rulebook},
};
use serde::Serialize;
use ts_rs::TS;

/// Longer than any rule's name.
const MOST_TYPED: usize = 200;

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
