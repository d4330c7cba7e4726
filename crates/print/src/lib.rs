//! Lays out cards and sheets, and draws them as PDF, as SVG for the preview, and as a phone page.
//!
//! `company` puts a list into words; `cards` and `sheets` lay those out with `layout`, in a game's
//! `design`, as a `draw` display list; `paint` writes that list out.

mod cards;
mod company;
mod design;
mod draw;
mod layout;
mod options;
mod paint;
mod phone;
mod portrait;
mod sheets;
#[cfg(test)]
mod tests;

pub use company::{PackValue, Portraits};
pub use options::{CardBacks, CardSize, Paper, PrintOptions, PrintPart};
pub use phone::phone_page;
pub use portrait::{Photo, PhotoCrop, Portrait};
pub use sheets::records::{BlankReport, Chronicle};

use cards::Deck;
use company::Company;
use draw::Drawing;
use muster_rules::{Evaluated, GameId, Lang};
use muster_words::Words;
use sheets::{Stationery, lists, records, roster};
use std::{borrow::Cow, collections::BTreeSet};

/// Pages, or the sides of one card, laid out and ready to paint.
pub struct Printout {
    options: PrintOptions,
    lang: Lang,
    one_each: bool,
    sheets: Vec<Drawing>,
    /// They come last, so that they can go on thicker paper.
    cards: Vec<Drawing>,
}

impl Printout {
    pub fn new(options: &PrintOptions, lang: Lang) -> Self {
        Self {
            options: options.clone(),
            lang,
            one_each: false,
            sheets: Vec::new(),
            cards: Vec::new(),
        }
    }

    /// One card a fighter. What does not fit keeps its name, and its text goes to the back, if the
    /// cards have backs. Only boxes, weapons and names that overflow by themselves take another.
    pub fn one_each(self, one_each: bool) -> Self {
        Self { one_each, ..self }
    }

    /// Adds those of a warband's sheets that the options ask for.
    pub fn add_sheets(&mut self, list: Evaluated) {
        self.add_sheets_with_packs(list, &[]);
    }

    /// As [`Self::add_sheets`], with the organiser told which values come from packs. Of two for
    /// one field, the first counts.
    pub fn add_sheets_with_packs(&mut self, list: Evaluated, pack_values: &[PackValue]) {
        type Sheet = fn(&Company, &Stationery) -> Vec<Drawing>;
        let sheets: [(_, Sheet); 3] = [
            (PrintPart::Roster, roster::pages),
            (PrintPart::Organiser, lists::organiser),
            (PrintPart::Reference, lists::reference),
        ];
        let stationery = Stationery::of_list(list.roster, &self.options);
        with_alike_grouped(list, &Portraits::new(), self.lang, |company| {
            let company = &Company { pack_values, ..company };
            for (_, sheet) in sheets.iter().filter(|(part, _)| self.options.parts.contains(part)) {
                self.sheets.extend(sheet(company, &stationery));
            }
        });
    }

    /// Adds a warband's cards, if the options ask for them.
    pub fn add_cards(&mut self, list: Evaluated, portraits: &Portraits) {
        let options = &self.options;
        if options.parts.contains(&PrintPart::Cards) {
            with_alike_grouped(list, portraits, self.lang, |company| {
                let subjects = company.subjects(options);
                let deck = Deck::new(&company, options).fitted(&subjects, self.one_each);
                self.cards.extend(cards::impose::pages(&deck, &subjects, options));
            });
        }
    }

    pub fn add_chronicle(&mut self, game: GameId, chronicle: &Chronicle) {
        let (stationery, words) =
            (Stationery::new(game, &self.options), Words::of_game(self.lang, game));
        self.sheets.extend(records::chronicle(chronicle, &stationery, &words));
    }

    pub fn add_report(&mut self, game: GameId, report: &BlankReport) {
        let (stationery, words) =
            (Stationery::new(game, &self.options), Words::of_game(self.lang, game));
        self.sheets.extend(records::report(report, &stationery, &words));
    }

    /// Adds the sides of one fighter's card and of his mount's, each as a page of its own.
    pub fn add_fighter(&mut self, list: Evaluated, position: usize, portraits: &Portraits) {
        let company = Company::of_one(list, position, portraits, self.lang);
        let deck = Deck::new(&company, &self.options);
        self.sheets
            .extend(company.fighter_and_mount(position).iter().flat_map(|it| deck.sides(it)));
    }

    fn pages(&self) -> Vec<Cow<'_, Drawing>> {
        let mut pages: Vec<_> = self.sheets.iter().map(Cow::Borrowed).collect();
        // In duplex, the first cards would otherwise be printed on the back of the last sheet.
        if self.options.backs == CardBacks::Duplex && pages.len() % 2 == 1 && !self.cards.is_empty()
        {
            let (width, height) = self.options.paper.size();
            pages.push(Cow::Owned(Drawing::new(width, height)));
        }
        pages.extend(self.cards.iter().map(Cow::Borrowed));
        pages
    }

    pub fn page_count(&self) -> usize {
        self.pages().len()
    }

    /// The characters that no bundled font has, each of which prints as a square.
    pub fn unprintable(&self) -> Vec<char> {
        let mut found = BTreeSet::new();
        self.pages().iter().for_each(|page| page.unprintable(&mut found));
        found.into_iter().collect()
    }

    pub fn pdf(&self, title: &str) -> Vec<u8> {
        paint::pdf::paint(title, self.pages().iter().map(AsRef::as_ref))
    }

    /// The first pages, up to `most`.
    pub fn svg(&self, most: usize) -> Vec<String> {
        self.pages().iter().take(most).map(|page| paint::svg::paint(page)).collect()
    }
}

fn with_alike_grouped<T>(
    list: Evaluated,
    portraits: &Portraits,
    lang: Lang,
    work: impl FnOnce(Company) -> T,
) -> T {
    let catalog = list.catalog;
    let grouped = company::grouped(list.roster);
    let grouped = grouped.map(|roster| (muster_rules::evaluate(catalog, &roster), roster));
    let list =
        grouped.as_ref().map_or(list, |(sheet, roster)| Evaluated { catalog, roster, sheet });
    work(Company::new(list, portraits, lang))
}
