//! The cells of a file, before any is understood.

use muster_rules::{Fault, phrase};

pub(super) const MOST_ROWS: usize = 5000;
pub(super) const MOST_COLUMNS: usize = 256;
/// How far down the header may be.
pub(super) const HEAD: usize = 50;
pub(super) const DELIMITERS: [u8; 4] = *b"|,\t;";

pub(super) struct Sheet {
    /// `None` for a CSV file.
    pub name: Option<String>,
    /// Those that hold something.
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    /// As a spreadsheet numbers it, from 1.
    pub number: usize,
    pub cells: Vec<String>,
}

pub(super) fn too_long() -> Fault {
    phrase!("sheet-too-many-rows", most = MOST_ROWS).into()
}

pub(super) fn too_wide(row: usize) -> Fault {
    let cause = phrase!("sheet-too-many-columns", most = MOST_COLUMNS);
    Fault::from(cause).at(phrase!("place-row", row = row))
}

/// Without the spaces and invisible marks around it.
pub(super) fn tidy(cell: &str) -> String {
    cell.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}\u{1a}".contains(c)).into()
}
