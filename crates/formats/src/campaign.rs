//! The game report, the campaign file, and an account as a spreadsheet.

mod spelling;

use crate::{
    MB,
    json::{self, Read},
    list::{self, Catalogs},
    spreadsheet::needs_guard,
};
use muster_rules::{
    Fault, Grid, Lang,
    ledger::{Action, Campaign, Change, Report},
    phrase,
};

pub const MOST_REPORT_BYTES: usize = 2 * MB;
/// Fifteen thousand games or more.
pub const MOST_BYTES: usize = 64 * MB;
/// A real file has eight to ten bytes a value, so it reaches its size limit first.
const BOUNDS: json::Bounds = json::Bounds {
    values: 10_000_000,
    bulky: &["\"roster\"", "\"found\"", "\"reshape\"", "\"remember\"", "\"cards\""],
    bulky_values: 500_000,
};

pub fn read_report(bytes: &[u8]) -> Result<Read<Report>, Fault> {
    let text = crate::decode(bytes, MOST_REPORT_BYTES)?;
    // Respelling builds the whole tree, so the bounds come first.
    json::Bounds::of_size(MOST_REPORT_BYTES).check(&text)?;
    json::parse(&spelling::respelt(&text), MOST_REPORT_BYTES)
}

/// Reads a campaign file, and refuses one with a list that could not be evaluated.
pub fn read(bytes: &[u8], catalogs: Catalogs) -> Result<Read<Campaign>, Fault> {
    let read = json::parse_within::<Campaign>(&crate::decode(bytes, MOST_BYTES)?, BOUNDS)
        .map_err(|fault| json::mistaken(bytes, "campaign", fault))?;
    read.value.check()?;
    for entry in &read.value.entries {
        if let Action::Contest(contest) = &entry.entered {
            let checked = list::check_format(read.value.game, &mut contest.format.clone());
            checked.map_err(|fault| fault.at(phrase!("campaign-place-entry", entry = entry.id)))?;
        }
        let revised = entry.revises.iter().flat_map(|revision| &revision.followed);
        for change in entry.followed.iter().chain(revised).flat_map(|part| &part.changes) {
            if let Change::Found(list) | Change::Reshape(list) = change {
                let checked = list::check_format(list.game, &mut list.format.clone());
                let checked = checked.and_then(|()| catalogs(list.game, &list.format.packs));
                checked
                    .map_err(|fault| fault.at(phrase!("campaign-place-entry", entry = entry.id)))?;
            }
        }
    }
    Ok(read)
}

/// On one line: it is for Muster to read, and a season's is large.
pub fn write(campaign: &Campaign) -> String {
    json::versioned_line(campaign, campaign.needs_version_2()) + "\n"
}

/// A line of an account, in words.
pub struct AccountRow<'a> {
    pub entry: usize,
    pub date: &'a str,
    pub what: &'a str,
    pub reason: &'a str,
    pub amount: i32,
    pub balance: i32,
}

/// With the byte order mark and the separator that a spreadsheet of that language expects.
pub fn write_account<'a>(
    header: [String; 6],
    rows: impl IntoIterator<Item = AccountRow<'a>>,
    lang: Lang,
) -> Vec<u8> {
    write_account_separated(header, rows, crate::spreadsheet::separator_of(lang))
}

/// As [`write_account`], with this between the cells.
pub fn write_account_separated<'a>(
    header: [String; 6],
    rows: impl IntoIterator<Item = AccountRow<'a>>,
    separator: u8,
) -> Vec<u8> {
    let cells = |AccountRow { entry, date, what, reason, amount, balance }| {
        [
            entry.to_string(),
            // A date is left for the spreadsheet to read as one.
            if date.starts_with(|c: char| c.is_ascii_digit()) {
                date.into()
            } else {
                guarded(date)
            },
            guarded(what),
            guarded(reason),
            amount.to_string(),
            balance.to_string(),
        ]
    };
    write_rows([header].into_iter().chain(rows.into_iter().map(cells)), separator)
}

/// As [`write_account_separated`], for standings or pairings.
pub fn write_grid(grid: &Grid, separator: u8) -> Vec<u8> {
    let cell = |text: &str| {
        if text.parse::<i32>().is_ok_and(|own| own.to_string() == text) {
            text.into()
        } else {
            guarded(text)
        }
    };
    let row = |row: &Vec<Option<String>>| {
        row.iter().map(|own| cell(own.as_deref().unwrap_or_default())).collect()
    };
    let header: Vec<_> = grid.columns.iter().map(|own| guarded(own)).collect();
    write_rows([header].into_iter().chain(grid.rows.iter().map(row)), separator)
}

fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

fn write_rows(
    rows: impl Iterator<Item = impl IntoIterator<Item = String>>,
    separator: u8,
) -> Vec<u8> {
    let mut csv = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        csv.write_record(row).expect("rows of one length are written to memory");
    }
    csv.into_inner().expect("memory takes all that is written")
}
