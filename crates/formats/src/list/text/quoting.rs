//! A player's own text and card data, written so that they come through a chat app unchanged.

use crate::list::packed::is_invisible;
use muster_rules::Lang;
use serde_json::Value;
use std::fmt::Write;

/// Apps turn straight quotes into any of these.
pub(in crate::list) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '‟' | '″' | '＂' | '«' | '»')
}

/// Whether `text` can go without quotes.
pub(super) fn is_plain(text: &str) -> bool {
    let usual = |c: char| c.is_alphanumeric() || " '’-,.!?()&".contains(c);
    text.starts_with(char::is_alphabetic) && text.chars().all(usual) && escape(text, false) == text
}

/// Apps trim, merge and swap spaces, so all but single ones between words are escaped.
fn escape(text: &str, quotes_too: bool) -> String {
    let mut escaped = String::new();
    let mut letters = text.chars().peekable();
    let mut after_word = false;
    while let Some(c) = letters.next() {
        let between_words = c == ' ' && after_word && letters.peek().is_some();
        let fragile = c.is_whitespace() || c.is_control() || is_invisible(c);
        match c {
            '\\' => escaped.push_str("\\\\"),
            '\n' => escaped.push_str("\\n"),
            _ if (fragile && !between_words) || (quotes_too && is_quote(c)) => {
                write!(escaped, "\\u{:04x}", u32::from(c)).expect("writing to memory");
            }
            _ => escaped.push(c),
        }
        after_word = c != ' ';
    }
    escaped
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", escape(text, false))
}

pub(super) fn quoted_if_needed(text: &str) -> String {
    if is_plain(text) { text.to_owned() } else { quoted(text) }
}

/// What stands between two quotes.
pub(super) fn unescape(inner: &str) -> String {
    let mut text = String::new();
    let mut rest = inner.trim();
    while let Some((before, after)) = rest.split_once('\\') {
        let code =
            after.strip_prefix('u').and_then(|hex| u32::from_str_radix(hex.get(..4)?, 16).ok());
        let (letter, length) = match (code.and_then(char::from_u32), after.bytes().next()) {
            (Some(letter), _) => (letter, 5),
            (_, Some(b'n')) => ('\n', 1),
            (_, Some(b'\\')) => ('\\', 1),
            _ => ('\\', 0),
        };
        text.push_str(before);
        text.push(letter);
        rest = &after[length..];
    }
    text + rest
}

pub(super) fn unquoted(text: &str) -> String {
    let inner = text.trim().strip_prefix(is_quote).and_then(|text| text.strip_suffix(is_quote));
    inner.map_or_else(|| text.trim().to_owned(), unescape)
}

fn is_literal(word: &str) -> bool {
    !word.starts_with(char::is_alphabetic) || matches!(word, "true" | "false" | "null")
}

/// A JSON table without its outer braces, and with no quotes around plain words. `?` is `null`.
pub(super) fn data(table: &Value, lang: Lang) -> String {
    fn word(text: &str) -> String {
        let plain = text.chars().all(|c| c.is_alphanumeric() || "_-. ’()".contains(c));
        let bare =
            !is_literal(text) && plain && escape(text, true) == text && !text.contains(" - ");
        if bare { text.to_owned() } else { format!("\"{}\"", escape(text, true)) }
    }
    fn value(json: &Value, lang: Lang) -> String {
        match json {
            Value::String(text) => word(text),
            Value::Array(list) => {
                format!(
                    "[{}]",
                    list.iter().map(|own| value(own, lang)).collect::<Vec<_>>().join(", ")
                )
            }
            Value::Object(_) => format!("{{{}}}", data(json, lang)),
            Value::Null => "?".into(),
            _ => json.to_string(),
        }
    }
    let colon = if lang == Lang::Fr { " :" } else { ":" };
    let entries = table.as_object().into_iter().flatten();
    entries
        .map(|(key, json)| format!("{}{colon} {}", word(key), value(json, lang)))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The JSON that [`data`] stands for.
pub(super) fn json_of_data(data: &str) -> String {
    const MARKS: [char; 6] = [',', ':', '[', ']', '{', '}'];
    let mut json = String::from("{");
    for (position, part) in data.split(is_quote).enumerate() {
        if position % 2 == 1 {
            json += &format!("\"{}\"", part.trim());
            continue;
        }
        for piece in part.split_inclusive(MARKS) {
            let (words, mark) = piece.split_at(piece.trim_end_matches(MARKS).len());
            match words.trim() {
                "?" => json += "null",
                words if is_literal(words) => json += words,
                words => json += &format!("\"{words}\""),
            }
            json += mark;
        }
    }
    json + "}"
}
