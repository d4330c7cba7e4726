//! The visible sheets of an Excel workbook.

use super::grid::{MOST_COLUMNS, MOST_ROWS, Row, Sheet, tidy, too_long, too_wide};
use crate::{MB, pack::MOST_BYTES};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use muster_rules::{Fault, phrase};
use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

const MOST_UNPACKED: usize = 32 * MB;
const MOST_PARTS: usize = 1000;
const MOST_SHEETS: usize = 32;

/// Stands for a cell that Excel took for a date: what was typed there is lost.
pub(super) const DATE: &str = "#DATE!";

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    if bytes.len() > MOST_BYTES {
        return Err(phrase!("read-too-large", most = MOST_BYTES / MB).into());
    }
    check_archive(bytes)?;
    // The library trusts some of a workbook's figures.
    std::panic::catch_unwind(|| cells(bytes)).unwrap_or_else(|_| Err(damaged(())))
}

fn damaged<E>(_: E) -> Fault {
    phrase!("sheet-damaged").into()
}

/// Unpacks everything once, into nothing: the sizes that an archive declares may be false.
fn check_archive(bytes: &[u8]) -> Result<(), Fault> {
    let swollen = || Fault::from(phrase!("sheet-swollen", most = MOST_UNPACKED / MB));
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(phrase!("sheet-other-format").into());
    }
    if archive.len() > MOST_PARTS {
        return Err(swollen());
    }
    let mut room = MOST_UNPACKED as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        if part.size() > room {
            return Err(swollen());
        }
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(swollen)?;
    }
    Ok(())
}

/// Cell by cell: a whole range would be as large as its farthest cell says.
fn cells(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let shown = book.sheets_metadata().iter();
    let shown =
        shown.filter(|s| s.visible == SheetVisible::Visible && s.typ == SheetType::WorkSheet);
    let names: Vec<_> = shown.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MOST_SHEETS {
        return Err(phrase!("list-too-many", count = names.len(), most = MOST_SHEETS).into());
    }
    let (mut sheets, mut rows_read, mut text_read) = (Vec::new(), 0, 0);
    for name in names {
        let mut rows = BTreeMap::<usize, Vec<String>>::new();
        let mut reader = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let text = text(cell.get_value());
            if text.is_empty() {
                continue;
            }
            let (row, column) = cell.get_position();
            let (row, column) = (row as usize, column as usize);
            // One shared string may fill any number of cells.
            text_read += text.len();
            if column >= MOST_COLUMNS {
                return Err(too_wide(row + 1));
            }
            if text_read > MOST_BYTES {
                return Err(phrase!("sheet-too-much-text", most = MOST_BYTES / MB).into());
            }
            let cells = rows.entry(row + 1).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
            if rows_read + rows.len() > MOST_ROWS {
                return Err(too_long());
            }
        }
        rows_read += rows.len();
        let rows = rows.into_iter().map(|(number, cells)| Row { number, cells }).collect();
        sheets.push(Sheet { name: Some(name), rows });
    }
    Ok(sheets)
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        // A formula's result may be a hair off the figure that Excel shows.
        DataRef::Float(number) => ((number * 1e9).round() / 1e9).to_string(),
        DataRef::Bool(flag) => flag.to_string(),
        DataRef::String(text) => tidy(text),
        DataRef::SharedString(text) => tidy(text),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => DATE.into(),
    }
}
