//! Finds the header, and what each column holds.

use super::{
    cell,
    grid::{DELIMITERS, HEAD, Row, Sheet, tidy},
};
use crate::json::excerpt;
use muster_rules::{Arg, Fault, GameId, Kind, Lang, Voice, name_key, nearest, phrase};
use muster_words::Words;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Column {
    Kind,
    Id,
    /// Names, under the heading of their kind: `Profile`.
    NameOf(Kind),
    Field(&'static str),
}

const NAME: Column = Column::Field(cell::NAME.key);

/// Every heading that is understood, in either language.
pub(super) struct Headings {
    columns: HashMap<String, (Column, Option<Lang>)>,
    kinds: HashMap<String, Kind>,
    labels: Vec<String>,
}

pub(super) struct Header<'a> {
    pub sheet: &'a Sheet,
    pub row: &'a Row,
    pub columns: Vec<Option<Column>>,
    /// What its cards are, unless a cell says otherwise.
    pub kind: Option<Kind>,
    /// That of its headings, if they tell.
    pub lang: Option<Lang>,
}

impl Headings {
    pub fn of(game: GameId) -> Self {
        let mut all = Self { columns: HashMap::new(), kinds: HashMap::new(), labels: Vec::new() };
        let fields = Kind::IN_CATALOG.into_iter().flat_map(|kind| cell::fields(game, kind));
        let keys: Vec<_> = fields.map(|field| field.key).collect();
        let voices = Lang::ALL.map(|lang| Words::of_game(lang, game));
        // The first meaning given to a heading stands, so the surest come first.
        for words in &voices {
            let own = [(Column::Kind, phrase!("sheet-kind")), (Column::Id, phrase!("sheet-id"))];
            let own = own.map(|(column, label)| (column, words.say(&label)));
            let label = |key| (Column::Field(key), words.show(&Arg::Word("field", key)));
            for (column, label) in own.into_iter().chain(keys.iter().copied().map(label)) {
                all.add(&label, column, Some(words.lang()));
                all.labels.push(label);
            }
        }
        all.add("id", Column::Id, None);
        for &key in &keys {
            all.add(key, Column::Field(key), None);
            all.add(key.rsplit('.').next().unwrap_or(key), Column::Field(key), None);
        }
        for words in &voices {
            for kind in Kind::IN_CATALOG {
                let plural = words.show(&Arg::Word("kinds", kind.key()));
                for name in [words.show(&kind.into()), plural, kind.key().into()] {
                    all.add(&name, Column::NameOf(kind), None);
                    all.kinds.insert(name_key(&name), kind);
                }
            }
            for &key in &keys {
                let others = words.word("heading", key, None).unwrap_or_default();
                let short = words.word("field", key, Some("short"));
                for heading in others.split(',').chain(short.as_deref()) {
                    all.add(heading, Column::Field(key), None);
                }
            }
        }
        all.columns.remove("");
        all
    }

    fn add(&mut self, heading: &str, column: Column, lang: Option<Lang>) {
        let known = self.columns.entry(name_key(heading)).or_insert((column, lang));
        if lang.is_some() && known.1 != lang {
            known.1 = None;
        }
    }

    fn column(&self, heading: &str) -> Option<(Column, Option<Lang>)> {
        // A unit may follow: `Coût (PO)`.
        let bare = heading.split(['(', '[']).next().unwrap_or_default();
        let known = |heading: &str| self.columns.get(&name_key(&excerpt(heading))).copied();
        known(heading).or_else(|| known(bare))
    }

    pub fn kind(&self, name: &str) -> Option<Kind> {
        self.kinds.get(&name_key(name)).copied()
    }

    /// How many headings the row holds; none unless one of them tells the cards apart.
    pub fn likeness(&self, row: &Row) -> usize {
        let known: Vec<_> = row.cells.iter().filter_map(|cell| self.column(cell)).collect();
        let names =
            |(column, _): &(Column, _)| matches!(*column, NAME | Column::Id | Column::NameOf(_));
        if known.iter().any(names) { known.len() } else { 0 }
    }

    /// `None` for a sheet that is not about cards.
    pub fn header<'a>(
        &self,
        sheet: &'a Sheet,
        warnings: &mut Vec<Fault>,
    ) -> Result<Option<Header<'a>>, Fault> {
        let head = sheet.rows.iter().take(HEAD).map(|row| (self.likeness(row), row));
        let best = head.reduce(|best, next| if next.0 > best.0 { next } else { best });
        let Some((1.., row)) = best else { return Ok(None) };
        let known: Vec<_> = row.cells.iter().map(|cell| self.column(cell)).collect();
        let mut header = Header {
            sheet,
            row,
            columns: known.iter().map(|known| known.map(|(column, _)| column)).collect(),
            kind: sheet.name.as_deref().and_then(|name| self.kind(name)),
            lang: known.iter().flatten().find_map(|(_, lang)| *lang),
        };
        for at in 0..row.cells.len() {
            if let Some(Column::NameOf(kind)) = header.columns[at] {
                let first = header.position(NAME).is_none();
                header.columns[at] = first.then_some(NAME);
                header.kind = if first { Some(kind) } else { header.kind };
            }
            match header.columns[at] {
                Some(column) if header.position(column) != Some(at) => {
                    return Err(header.at(row, at, phrase!("sheet-column-twice").into()));
                }
                None if header.rows().any(|row| !text(row, at).is_empty()) => {
                    let cause = match nearest(&row.cells[at], &self.labels) {
                        Some(near) => phrase!("sheet-column-unknown-near", near = near.as_str()),
                        None => phrase!("sheet-column-unknown"),
                    };
                    warnings.push(header.at(row, at, cause.into()));
                }
                _ => {}
            }
        }
        self.find_kinds_under_type(&mut header);
        Ok(Some(header))
    }

    /// People also head the kinds of card "Type", which is our word for the sorts of one kind.
    fn find_kinds_under_type(&self, header: &mut Header) {
        let Some(at) = header.position(Column::Field("category")) else { return };
        let filled = header.rows().map(|row| text(row, at)).filter(|cell| !cell.is_empty());
        let kinds: Option<Vec<_>> = filled.map(|cell| self.kind(cell)).collect();
        // A mount is a sort of profile too.
        let are_kinds = kinds.is_some_and(|kinds| kinds.iter().any(|&kind| kind != Kind::Mount));
        if are_kinds && header.position(Column::Kind).is_none() {
            header.columns[at] = Some(Column::Kind);
        }
    }
}

/// Whether a text has the header of some game's cards. Every refused list comes here, so it takes
/// one rough pass: reading it as CSV for each delimiter is several times slower on a wide text.
pub(crate) fn has_header(text: &str) -> bool {
    // A list copied from a table has a few of them too: a name, a cost, a faction.
    const LEAST_HEADINGS: usize = 6;
    const FIRST_CELLS: usize = 50;
    let delimiters = DELIMITERS.map(char::from);
    let cells = |line: &str| line.split(delimiters).take(FIRST_CELLS).map(tidy).collect();
    let rows = text.lines().take(HEAD).map(|line| Row { number: 0, cells: cells(line) });
    let rows: Vec<_> = rows.filter(|row| row.cells.len() >= LEAST_HEADINGS).collect();
    let heads = |own: Headings| rows.iter().any(|row| own.likeness(row) >= LEAST_HEADINGS);
    !rows.is_empty() && GameId::all().map(Headings::of).any(heads)
}

fn text(row: &Row, at: usize) -> &str {
    cell::unguarded(row.cells.get(at).map_or("", String::as_str))
}

impl<'a> Header<'a> {
    /// Those under it, less any that repeat it.
    pub fn rows(&self) -> impl Iterator<Item = &'a Row> + use<'a> {
        let header = self.row;
        self.sheet.rows.iter().filter(|row| row.number > header.number && row.cells != header.cells)
    }

    pub fn position(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|own| *own == Some(column))
    }

    /// Empty if there is no such column.
    pub fn cell<'r>(&self, row: &'r Row, column: Column) -> &'r str {
        self.position(column).map_or("", |at| text(row, at))
    }

    /// The row's values, each with its column and its field's key.
    pub fn values<'r>(&self, row: &'r Row) -> Vec<(usize, &'static str, &'r str)> {
        let value = |(at, column): (usize, &Option<Column>)| match (column, text(row, at)) {
            (Some(Column::Field(key)), cell) if !cell.is_empty() => Some((at, *key, cell)),
            _ => None,
        };
        self.columns.iter().enumerate().filter_map(value).collect()
    }

    /// Places a fault in a cell: `row 12, column D (Cost)`.
    pub fn at(&self, row: &Row, at: usize, fault: Fault) -> Fault {
        let column = letters(at);
        let place = match text(self.row, at) {
            "" => phrase!("place-letter", column = column),
            heading => phrase!("place-heading", column = column, heading = excerpt(heading)),
        };
        self.in_row(row, fault.at(place))
    }

    pub fn in_row(&self, row: &Row, fault: Fault) -> Fault {
        self.sheet.around(fault.at(phrase!("place-row", row = row.number)))
    }
}

impl Sheet {
    pub fn around(&self, fault: Fault) -> Fault {
        match &self.name {
            Some(name) => fault.at(phrase!("place-sheet", name = excerpt(name))),
            None => fault,
        }
    }
}

/// A, B… Z, AA.
fn letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
