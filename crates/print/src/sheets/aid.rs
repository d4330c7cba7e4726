//! A game's play aid: the gist of each rule, and its tables.

use super::{Masthead, Stationery, grid, heading};
use crate::{draw::Drawing, layout::Prose};
use muster_rules::{
    Arg, Grid, Lang, Voice, phrase,
    reference::{Entry, Rulebook},
};

const SIZES: [f32; 10] = [10.5, 10.0, 9.5, 9.0, 8.5, 8.25, 8.0, 7.75, 7.5, 7.0];
/// The two sides of one sheet.
const MOST_PAGES: usize = 2;

pub fn pages(book: &Rulebook, stationery: &Stationery, voice: &dyn Voice) -> Vec<Drawing> {
    let lang = voice.lang();
    let masthead = Masthead {
        kind: voice.say(&phrase!("print-aid")),
        title: voice.show(&Arg::Word("game", book.game)),
        subtitle: voice.say(&phrase!("print-aid-caveat")),
        corner: None,
    };
    let set = |room| {
        stationery.columns(&masthead, room, |flow, pen| {
            for chapter in &book.chapters {
                heading(flow, chapter.title.get(lang), pen);
                for entry in chapter.entries.iter().filter(|entry| !entry.aside) {
                    let title = Prose::new(entry.title.get(lang), pen.lead());
                    flow.gap(pen.em() * 0.35);
                    flow.paragraph(&title.then("\u{2002}", entry.gist(lang), pen.plain()));
                    if let Some(table) = table(entry, lang) {
                        flow.keep();
                        flow.gap(pen.em() * 0.2);
                        grid(flow, &table, pen);
                        flow.gap(pen.em() * 0.6);
                    }
                }
            }
        })
    };
    // A short game takes one side, if it can in type that is easy to read.
    let one_side = set((&SIZES[..5], 1));
    if one_side.len() == 1 { one_side } else { set((&SIZES, MOST_PAGES)) }
}

pub fn table(entry: &Entry, lang: Lang) -> Option<Grid> {
    let mut rows = entry.table(lang).into_iter();
    let columns = rows.next()?.into_iter().map(String::from).collect();
    let rows = rows.map(|row| row.into_iter().map(|cell| Some(cell.to_owned())).collect());
    Some(Grid { title: String::new(), columns, rows: rows.collect() })
}
