//! Turns a file into sheets of rows, whether it is CSV or a workbook.

use super::grid::{
    DELIMITERS, HEAD, MOST_COLUMNS, MOST_ROWS, Row, Sheet, tidy, too_long, too_wide,
};
use super::xlsx;
use crate::{decode, pack::MOST_BYTES};
use muster_rules::{Fault, phrase};

/// `likeness` says how much a row looks like a header, which shows what separates the cells.
pub(super) fn sheets(bytes: &[u8], likeness: impl Fn(&Row) -> usize) -> Result<Vec<Sheet>, Fault> {
    if bytes.starts_with(b"PK\x03\x04") {
        return xlsx::sheets(bytes);
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(phrase!("sheet-other-format").into());
    }
    let text = decode(bytes, MOST_BYTES)?.replace("\r\n", "\n").replace('\r', "\n");
    if text.trim().is_empty() {
        return Err(phrase!("read-empty").into());
    }
    // `decode` lets no zero through, so this last row is ours: an open quote would swallow it.
    let text = text + "\n\0";
    let best = |&delimiter: &u8| {
        let head = rows(&text, delimiter).take(HEAD).map_while(Result::ok);
        head.map(|row| likeness(&row)).max()
    };
    let delimiter = DELIMITERS.into_iter().max_by_key(best).unwrap_or(b';');
    let narrow = |row: Row| match row.cells.len() > MOST_COLUMNS {
        true => Err(too_wide(row.number)),
        false => Ok(row),
    };
    let rows = rows(&text, delimiter).take(MOST_ROWS + 1).map(|row| row.and_then(narrow));
    let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
    if rows.len() > MOST_ROWS {
        return Err(too_long());
    }
    Ok(vec![Sheet { name: None, rows }])
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row, Fault>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut record, mut number) = (csv::StringRecord::new(), 0);
    std::iter::from_fn(move || {
        loop {
            // The reader skips empty lines, which a spreadsheet counts.
            let rest = text.as_bytes().get(reader.position().byte() as usize..)?;
            number += 1 + rest.iter().take_while(|&&byte| byte == b'\n').count();
            if !reader.read_record(&mut record).ok()? || record.get(0) == Some("\0") {
                return None;
            }
            if record.as_slice().ends_with('\0') {
                let fault = Fault::from(phrase!("sheet-open-quote"));
                return Some(Err(fault.at(phrase!("place-row", row = number))));
            }
            if record.as_slice().trim().is_empty() {
                continue;
            }
            // One filled cell past the limit is enough for the row to be refused.
            let beyond = record.iter().skip(MOST_COLUMNS).find(|cell| !cell.trim().is_empty());
            let cells = record.iter().take(MOST_COLUMNS).chain(beyond).map(tidy).collect();
            return Some(Ok(Row { number, cells }));
        }
    })
}
