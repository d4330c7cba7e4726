//! The date of a game, as players write it.

use crate::{Fault, phrase};
use chrono::{Datelike, NaiveDate};

/// As `2026-03-14`. With the year last, only one order of day and month may make a date.
pub(super) fn read(typed: &str) -> Result<String, Fault> {
    let dashed = typed.trim().replace(['/', '.'], "-");
    let parse = |form: &str| {
        let date = NaiveDate::parse_from_str(&dashed, form).ok()?;
        // chrono takes a year of any length, and `14/03/26` is not of the year 14.
        let whole_year = date.year() >= 1000 || date.to_string() == dashed;
        (whole_year && (0..=9999).contains(&date.year())).then(|| date.to_string())
    };
    let date: String = typed.chars().take(40).collect();
    match ["%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y"].map(parse) {
        [None, Some(one), Some(other)] if one != other => {
            Err(phrase!("campaign-two-dates", date = date, one = one, other = other).into())
        }
        read => {
            let read = read.into_iter().flatten().next();
            read.ok_or_else(|| phrase!("campaign-bad-date", date = date).into())
        }
    }
}
