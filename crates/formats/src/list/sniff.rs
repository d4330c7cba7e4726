//! Tells the forms of a list apart by their content.

use super::{
    Answers, Catalogs, MOST_BYTES, ReadList, Unread, code, ka1, packed, read_json,
    text::{self, Dialect, is_quote},
};
use crate::{decode, json, spreadsheet};
use muster_rules::{Fault, Phrase, phrase};

/// The most codes that one text is cut into. The last part holds any others.
pub const MOST_CODES: usize = 50;

/// Reads a list in any form. What it would have to ask, it refuses.
pub fn read(bytes: &[u8], catalogs: Catalogs) -> Result<ReadList, Fault> {
    read_with(bytes, catalogs, &Answers::new()).map_err(Unread::refusal)
}

/// As [`read`], for a caller who can put questions to the player and come back with `answers`.
pub fn read_with(bytes: &[u8], catalogs: Catalogs, answers: &Answers) -> Result<ReadList, Unread> {
    any_form(bytes, catalogs, answers)
        .map_err(|unread| other_file(bytes).map_or(unread, Unread::from))
}

/// What else of Muster's a file is, by how it starts.
fn other_file(bytes: &[u8]) -> Option<Phrase> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)]);
    let keys = json::top_keys(&start);
    let has = |key| keys.contains(&key);
    Some(match () {
        _ if bytes.starts_with(b"SQLite format 3") => phrase!("list-is-backup"),
        _ if bytes.starts_with(b"PK\x03\x04") => phrase!("list-is-archive"),
        _ if has("campaign") => phrase!("list-is-campaign"),
        _ if has("warbands") => phrase!("list-is-report"),
        _ if has("fighters") || has("spearheads") || has("faction") => return None,
        _ if has("players") => phrase!("list-is-round"),
        _ if has("house_rules") || has("options") => phrase!("list-is-format"),
        _ if has("cards") => phrase!("list-is-pack"),
        _ if spreadsheet::has_header(&decode(bytes, MOST_BYTES).ok()?) => phrase!("list-is-cards"),
        _ => return None,
    })
}

fn any_form(bytes: &[u8], catalogs: Catalogs, answers: &Answers) -> Result<ReadList, Unread> {
    let text = decode(bytes, MOST_BYTES)?;
    let text = unfenced(&text);
    if text.trim().is_empty() {
        return Err(phrase!("read-empty").into());
    }
    if text.trim_start().starts_with('{') {
        return Ok(file(text, catalogs)?);
    }
    // A code is exact, unless it is only something that a note in Muster's text mentions.
    let noted = || is_musters_text(text);
    let coded = codes(text, catalogs);
    match coded {
        Some(list) if !text.trim().contains('\n') || !noted() => Ok(list?),
        _ => match embedded_file(text) {
            Some(json) if !noted() => {
                Ok(file(json, catalogs)?.warned(vec![phrase!("list-around").into()]))
            }
            _ => text::read(&text::lines(text)?, catalogs, answers),
        },
    }
}

/// Without the backquotes that keep a text as it is in a chat. Its lines keep their numbers.
fn unfenced(text: &str) -> &str {
    let Some(inner) = text.trim().strip_prefix('`').and_then(|text| text.strip_suffix('`')) else {
        return text.trim_start_matches('\u{feff}');
    };
    let inner = inner.trim_matches('`');
    inner.strip_prefix("json").unwrap_or(inner)
}

/// Where each code starts, with its prefix, and what follows the prefix; and whether it is Muster's.
fn find_codes(text: &str) -> Vec<(usize, &str, bool)> {
    let of = |prefix, ours| {
        packed::after(text, prefix).take(2 * MOST_CODES).map(move |(at, code)| (at, code, ours))
    };
    let mut found: Vec<_> = of(code::PREFIX, true).chain(of(ka1::PREFIX, false)).collect();
    found.sort();
    // In `my code KA1: KA1:xyz`, the first is no code.
    found.dedup_by(|next, first| {
        let announces = first.1.len() - next.1.len() < 20;
        announces.then(|| *first = *next).is_some()
    });
    found
}

/// Each code of a text that has several, to be read by itself. Else nothing.
pub fn several_codes(bytes: &[u8]) -> Vec<String> {
    let Ok(text) = decode(bytes, MOST_BYTES) else { return Vec::new() };
    let text = unfenced(&text);
    let starts: Vec<_> = find_codes(text).iter().take(MOST_CODES).map(|&(at, ..)| at).collect();
    if starts.len() < 2 || text.trim_start().starts_with('{') || is_musters_text(text) {
        return Vec::new();
    }
    let ends = starts[1..].iter().copied().chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| text[start..end].trim_end().to_owned()).collect()
}

fn is_musters_text(text: &str) -> bool {
    let lines = text::lines(text).unwrap_or_default();
    matches!(text::exported(&lines), Some((.., Dialect::Muster)))
}

fn codes(text: &str, catalogs: Catalogs) -> Option<Result<ReadList, Fault>> {
    let mut found = find_codes(text);
    if found.is_empty() && ka1::is_bare(text) {
        found.push((0, text, false));
    }
    let list = match *found.first()? {
        (_, code, true) => code::read(code, catalogs),
        (_, code, false) => ka1::document(code).and_then(|json| ka1::read(&json, catalogs)),
    };
    let several = (found.len() > 1).then(|| phrase!("code-several").into());
    Some(list.map(|list| list.warned(several.into_iter().collect())))
}

/// A roster file pasted into a message.
fn embedded_file(text: &str) -> Option<&str> {
    let json = text.get(text.find('{')?..=text.rfind('}')?)?;
    let has = |key| json.split(is_quote).any(|word| word.trim() == key);
    (has("game") && (has("fighters") || has("spearheads"))).then_some(json)
}

/// Only an Ost may go without `fighters`.
#[derive(serde::Deserialize, schemars::JsonSchema)]
struct Skirmish {
    #[serde(rename = "fighters")]
    _fighters: Vec<serde_json::Value>,
}

fn file(text: &str, catalogs: Catalogs) -> Result<ReadList, Fault> {
    let read = json::parse(text, MOST_BYTES).or_else(|fault| {
        // Mended only once it fails as it is, since a name may hold such quotes and spaces.
        let mended = mended(text);
        let after = embedded_file(&mended).filter(|json| json.len() < mended.trim().len());
        let mut read = json::parse(after.unwrap_or(&mended), MOST_BYTES).map_err(|_| fault)?;
        read.warnings.extend(after.map(|_| phrase!("list-around").into()));
        Ok::<_, Fault>(read)
    });
    let read = read.and_then(|read: json::Read<muster_rules::Roster>| {
        let is_told = read.value.is_ost() || !read.value.fighters.is_empty();
        if !is_told {
            json::parse::<Skirmish>(&mended(embedded_file(text).unwrap_or(text)), MOST_BYTES)?;
        }
        Ok(read)
    });
    match read {
        Err(_) if text.contains("\"fersDeLance\"") => ka1::read(text, catalogs),
        read => read_json(read?, catalogs),
    }
}

/// Undoes what a chat app or a word processor does to JSON.
fn mended(text: &str) -> String {
    let plain = |c: char| match c {
        '“' | '”' | '„' => '"',
        '\n' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    let text: String = text.chars().filter(|&c| !packed::is_invisible(c)).map(plain).collect();
    if text.contains('"') { text } else { text.replace("« ", "\"").replace(" »", "\"") }
}
