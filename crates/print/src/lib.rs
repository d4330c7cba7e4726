//! Lays out cards and sheets, and draws them as PDF or PNG, as SVG for the preview, and as a phone page.
//!
//! `company` puts a list into words; `cards` and `sheets` lay those out with `layout`, in a game's
//! `design`, as a `draw` display list; `paint` writes that list out.

mod cards;
mod company;
mod design;
mod draw;
mod inventory;
mod layout;
mod options;
mod paint;
mod phone;
mod portrait;
mod sheets;
#[cfg(test)]
mod tests;

pub use company::{CardSort, PackValue, Portraits};
pub use inventory::{CardEntry, InCampaign};
pub use options::{CardBacks, CardSize, Paper, PrintOptions, PrintPart};
pub use phone::phone_page;
pub use portrait::{Photo, PhotoCrop, Portrait};
pub use sheets::records::{BlankReport, Chronicle};

use cards::Deck;
use chrono::{DateTime, Datelike, FixedOffset};
use company::Company;
use draw::Drawing;
use muster_rules::{Evaluated, GameId, Lang, Story, Voice, phrase, reference::Rulebook};
use muster_words::Words;
use sheets::{Stationery, lists, records, roster};
use std::{borrow::Cow, collections::BTreeSet};

/// Pixels to the inch: a card is sharp enough to print, and a sheet to read on any screen.
const CARD_DPI: f32 = 400.0;
const SHEET_DPI: f32 = 200.0;
/// In millimetres. A chat shrinks a taller picture past reading.
const TALLEST_PICTURE: f32 = 1000.0;

/// A page, or one side of a card, as a PNG.
#[non_exhaustive]
pub struct Picture {
    /// The name on the card. A sheet has none.
    pub name: Option<String>,
    pub png: Vec<u8>,
}

/// Pages, or the sides of one card, laid out and ready to paint.
pub struct Printout {
    options: PrintOptions,
    lang: Lang,
    one_each: bool,
    date: Option<DateTime<FixedOffset>>,
    /// The name on each of `cards`, when they are loose.
    loose: Option<Vec<String>>,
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
            date: None,
            loose: None,
            sheets: Vec::new(),
            cards: Vec::new(),
        }
    }

    /// One card a fighter. What does not fit keeps its name, and its text goes to the back, if the
    /// cards have backs. Only boxes, weapons and names that overflow by themselves take another.
    pub fn one_each(self, one_each: bool) -> Self {
        Self { one_each, ..self }
    }

    /// The moment of printing, for the foot of each page and for the PDF's properties.
    pub fn dated(self, date: DateTime<FixedOffset>) -> Self {
        Self { date: Some(date), ..self }
    }

    /// Each side of a card is a page of its own, for pictures, and is not placed on paper.
    pub fn loose(self, loose: bool) -> Self {
        Self { loose: loose.then(Vec::new), ..self }
    }

    fn day(&self) -> Option<String> {
        let date = self.date?;
        let [day, month] = [date.day(), date.month()].map(|figure| figure as usize);
        let said = phrase!("print-date", day = day, month = month, year = date.year().to_string());
        Some(Words::new(self.lang).say(&said))
    }

    /// Adds those of a warband's sheets that the options ask for.
    pub fn add_sheets(&mut self, list: Evaluated) {
        self.add_sheets_with_packs(list, &[]);
    }

    /// As [`Self::add_sheets`], with the organiser told which values come from packs. Of two for
    /// one field, the first counts.
    pub fn add_sheets_with_packs(&mut self, list: Evaluated, pack_values: &[PackValue]) {
        type Sheet = fn(&Company, &Stationery) -> Vec<Drawing>;
        let sheets: [(_, Sheet); 4] = [
            (PrintPart::Roster, roster::pages),
            (PrintPart::Opponent, roster::for_opponent),
            (PrintPart::Organiser, lists::organiser),
            (PrintPart::Reference, lists::reference),
        ];
        let stationery = Stationery::of_list(list.roster, &self.options).dated(self.day());
        with_alike_grouped(list, &Portraits::new(), self.lang, |company| {
            let company = &Company { pack_values, ..company };
            let asks = |part| self.options.parts.contains(&part);
            // The rules that go with the opponent's sheet alone are for him too.
            let hides =
                list.roster.is_ost() && asks(PrintPart::Opponent) && !asks(PrintPart::Roster);
            for &(part, sheet) in sheets.iter().filter(|(part, _)| asks(*part)) {
                self.sheets.extend(match hides && part == PrintPart::Reference {
                    true => company.without_orders(|company| sheet(company, &stationery)),
                    false => sheet(company, &stationery),
                });
            }
        });
    }

    /// Adds a warband's cards, if the options ask for them.
    pub fn add_cards(&mut self, list: Evaluated, portraits: &Portraits) {
        self.add_chosen_cards(list, portraits, &InCampaign::default(), |_| true);
    }

    /// As [`Self::add_cards`], for those that `wanted` keeps. Each looks as it does among them all.
    pub fn add_chosen_cards(
        &mut self,
        list: Evaluated,
        portraits: &Portraits,
        campaign: &InCampaign,
        mut wanted: impl FnMut(CardEntry) -> bool,
    ) {
        let options = &self.options;
        if !options.parts.contains(&PrintPart::Cards) {
            return;
        }
        let day = self.day();
        with_alike_grouped(list, portraits, self.lang, |company| {
            let mut subjects = company.inventory(options, campaign);
            let deck = Deck::new(&company, options).fitted(&subjects, self.one_each);
            subjects.retain(|subject| wanted(company.entry(subject)));
            if !options.portraits {
                subjects.iter_mut().for_each(|subject| subject.portrait = None);
            }
            subjects.extend((0..options.blank_cards).map(|_| company.blank()));
            let Some(names) = &mut self.loose else {
                let note = ["Muster".to_owned()].into_iter().chain(day);
                let note = note.chain([company.words.say(&phrase!("print-true-size"))]);
                let note = Vec::from_iter(note).join(" · ");
                return self.cards.extend(cards::impose::pages(&deck, &subjects, options, &note));
            };
            for subject in &subjects {
                self.cards.extend(deck.sides_and_back(subject));
                names.resize(self.cards.len(), subject.face.name.clone());
            }
        });
    }

    pub fn add_chronicle(&mut self, game: GameId, chronicle: &Chronicle) {
        let (stationery, words) = (
            Stationery::new(game, &self.options).dated(self.day()),
            Words::of_game(self.lang, game),
        );
        self.sheets.extend(records::chronicle(chronicle, &stationery, &words));
    }

    pub fn add_story(&mut self, game: GameId, story: &Story) {
        let stationery = Stationery::new(game, &self.options).dated(self.day());
        self.sheets.extend(sheets::story::pages(story, &stationery));
    }

    /// Adds it as one page, to make a picture of. Gives false, and adds nothing, if it is too long.
    pub fn add_story_in_one_piece(&mut self, game: GameId, story: &Story) -> bool {
        let stationery = Stationery::new(game, &self.options).dated(self.day());
        let pages = sheets::story::picture(story, stationery);
        let fits = pages.iter().all(|page| page.height <= TALLEST_PICTURE);
        self.sheets.extend(pages.into_iter().filter(|_| fits));
        fits
    }

    pub fn add_aid(&mut self, book: &Rulebook) {
        // A card game has no ornament of its own, and takes the first.
        let game = GameId::find(book.game).ok().or(GameId::all().next());
        let stationery = game.map(|game| Stationery::new(game, &self.options).dated(self.day()));
        let words = Words::new(self.lang);
        self.sheets.extend(stationery.iter().flat_map(|own| sheets::aid::pages(book, own, &words)));
    }

    pub fn add_report(&mut self, game: GameId, report: &BlankReport) {
        let (stationery, words) = (
            Stationery::new(game, &self.options).dated(self.day()),
            Words::of_game(self.lang, game),
        );
        self.sheets.extend(records::report(report, &stationery, &words));
    }

    /// Adds the sides of one fighter's card and of his mount's, each as a page of its own, as they
    /// would print among the warband's.
    pub fn add_fighter(&mut self, list: Evaluated, position: usize, portraits: &Portraits) {
        let company = Company::new(list, portraits, self.lang);
        let fighters = (0..list.roster.fighters.len()).flat_map(|at| company.fighter_and_mount(at));
        let deck =
            Deck::new(&company, &self.options).fitted(&Vec::from_iter(fighters), self.one_each);
        self.sheets
            .extend(company.fighter_and_mount(position).iter().flat_map(|it| deck.sides(it)));
    }

    fn pages(&self) -> Vec<Cow<'_, Drawing>> {
        let mut pages: Vec<_> = self.sheets.iter().map(Cow::Borrowed).collect();
        // In duplex, the first cards would otherwise be printed on the back of the last sheet.
        let is_duplex = self.options.backs == CardBacks::Duplex && self.loose.is_none();
        if is_duplex && pages.len() % 2 == 1 && !self.cards.is_empty() {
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
        paint::pdf::paint(title, self.date, self.pages().iter().map(AsRef::as_ref))
    }

    /// One for each page, painted when it is asked for.
    pub fn pictures(&self) -> impl Iterator<Item = Picture> {
        let sheets = self.sheets.iter().map(|sheet| (sheet, None));
        let name = |at| self.loose.as_ref()?.get(at).cloned();
        let cards = self.cards.iter().enumerate().map(move |(at, card)| (card, name(at)));
        sheets.chain(cards).filter_map(|(page, name): (_, Option<String>)| {
            let dpi = if name.is_some() { CARD_DPI } else { SHEET_DPI };
            Some(Picture { name, png: paint::png::paint(page, dpi)? })
        })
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
