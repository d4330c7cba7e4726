//! Turns serde's errors into a place and a cause that a player can act on.

use super::shape::{Shape, Step};
use jsonc_parser::{ParseOptions, ParseStringErrorKind, errors::ParseErrorKind};
use muster_rules::{Arg, Fault, Phrase, nearest, phrase};
use schemars::JsonSchema;
use serde::{
    Deserializer,
    de::{self, DeserializeOwned, IgnoredAny},
};
use serde_json::{Error, Value, value::RawValue};
use std::{collections::HashSet, fmt};

const STRICT: ParseOptions = ParseOptions {
    allow_comments: false,
    allow_loose_object_property_names: false,
    allow_trailing_commas: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// The start of a user's text, short and plain enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut letters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = letters.by_ref().take(60).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

/// serde says where the text stops being JSON, and jsonc-parser, whose errors are typed, why.
pub(super) fn syntax(text: &str, error: &Error) -> Fault {
    let start = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let line = text[start..].lines().next().unwrap_or_default();
    // serde counts bytes, and people letters.
    let before = line.char_indices().take_while(|(at, _)| *at < error.column());
    let (column, letter) = before.fold((0, ' '), |(column, _), (_, letter)| (column + 1, letter));
    let cause = match letter {
        _ if error.is_eof() => phrase!("read-cut-off"),
        _ if line.get(error.column()..).is_some_and(|rest| rest.starts_with('\t')) => {
            phrase!("read-open-quote")
        }
        // jsonc-parser lets a text run over several lines, so it reads no further than this one.
        _ => misspelling(&text[..start + line.len()], letter),
    };
    Fault::from(cause).at(phrase!(
        "place-column",
        line = error.line(),
        column = column.max(1_usize)
    ))
}

/// `letter` is the one at fault.
fn misspelling(text: &str, letter: char) -> Phrase {
    use ParseErrorKind::*;
    let Err(error) = jsonc_parser::parse_to_serde_value::<IgnoredAny>(text, &STRICT) else {
        return phrase!("read-syntax");
    };
    match error.kind() {
        String(ParseStringErrorKind::UnterminatedStringLiteral) => phrase!("read-open-quote"),
        MultipleRootJsonValues => phrase!("read-trailing-text"),
        _ if "“”«»'‘’".contains(letter) => phrase!("read-quotes"),
        _ if letter == '/' || letter == '#' => phrase!("read-comment"),
        String(_) => phrase!("read-backslash"),
        ExpectedColonAfterObjectKey => phrase!("read-no-colon"),
        ExpectedComma => phrase!("read-no-comma"),
        TrailingCommasNotAllowed | UnexpectedCloseBrace | UnexpectedCloseBracket => {
            phrase!("read-trailing-comma")
        }
        ExpectedObjectValue
        | ExpectedStringObjectProperty
        | UnexpectedComma
        | UnexpectedToken
        | UnexpectedTokenInObject
        | UnexpectedWord => phrase!("read-no-value"),
        _ => phrase!("read-syntax"),
    }
}

/// Why `text` is no `T`. It is read again to learn where, so that good files never pay for that.
pub(super) fn refusal<T: DeserializeOwned + JsonSchema>(text: &str, error: &Error) -> Fault {
    let document: &RawValue = match serde_json::from_str(text) {
        Ok(document) => document,
        Err(error) => return syntax(text, &error),
    };
    let tracked = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text));
    let path = tracked.map_or_else(|error| Step::of_error(error.path()), |_: T| Vec::new());
    // The file stays text: as a tree of values, a large one would not fit in memory.
    let written = path.iter().try_fold(document, |outer, step| match step {
        Step::Key(key) => members(outer).into_iter().find(|(own, _)| own == key).map(|own| own.1),
        Step::Index(index) => {
            serde_json::from_str::<Vec<&RawValue>>(outer.get()).ok()?.get(*index).copied()
        }
    });
    let (written, schema) = (written.unwrap_or(RawValue::NULL), super::schema::<T>());
    let shape = Shape::at(schema.as_value(), &path);
    // A fault of a table's keys is noticed where the table ends, which is no help.
    if let Some(cause) = wrong_keys(written, &shape) {
        return Fault { place: place(&path), cause };
    }
    let fault = Fault { place: place(&path), cause: wrong_value(written.get(), &shape) };
    if text.trim().contains('\n') {
        fault.at(phrase!("place-line", line = error.line()))
    } else {
        fault
    }
}

/// A table's keys and values, repeats included; none for another sort of value.
fn members(table: &RawValue) -> Vec<(String, &RawValue)> {
    struct Members;
    impl<'de> de::Visitor<'de> for Members {
        type Value = Vec<(String, &'de RawValue)>;
        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a table")
        }
        fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    table.deserialize_map(Members).unwrap_or_default()
}

fn wrong_keys(written: &RawValue, shape: &Shape) -> Option<Phrase> {
    if !written.get().starts_with('{') {
        return None;
    }
    let mut keys = HashSet::new();
    for (key, _) in members(written) {
        let twice = keys.replace(key).filter(|key| shape.keys().any(|known| known == key));
        if let Some(key) = twice {
            return Some(phrase!("read-key-twice", key = key));
        }
    }
    let missing = shape.required().find(|key| !keys.contains(*key))?;
    Some(phrase!("read-key-missing", key = missing))
}

fn wrong_value(written: &str, shape: &Shape) -> Phrase {
    // Of a table or a list, only its sort matters.
    let value = match written.bytes().next() {
        Some(b'{') => Value::Object(Default::default()),
        Some(b'[') => Value::Array(Vec::new()),
        _ => serde_json::from_str(written).unwrap_or_default(),
    };
    let shown = excerpt(&written.split_whitespace().take(60).collect::<Vec<_>>().join(" "));
    let expected = shape.expected();
    let word = value.as_str().map(excerpt);
    let near = word.and_then(|word| nearest(&word, shape.words()));
    if shape.takes(&value) && value.is_number() {
        phrase!("read-number-out", value = shown)
    } else if shape.takes(&value) || expected.is_empty() {
        phrase!("read-misplaced", value = shown)
    } else if let Some(near) = near {
        phrase!("read-word-near", value = shown, words = Arg::Any(expected), near = near)
    } else {
        phrase!("not-one-of", value = shown, words = Arg::Any(expected))
    }
}

/// The warning for the key at the end of `path`.
pub(super) fn ignored(schema: &Value, path: &[Step]) -> Fault {
    let (key, table) = match path.split_last() {
        Some((Step::Key(key), table)) => (key.as_str(), table),
        _ => ("", path),
    };
    Fault { place: place(table), ..unknown_key(key, Shape::at(schema, table).keys()) }
}

pub(crate) fn unknown_key<T: AsRef<str>>(key: &str, known: impl IntoIterator<Item = T>) -> Fault {
    match nearest(&excerpt(key), known) {
        Some(near) => phrase!("read-key-unknown-near", key = excerpt(key), near = near.as_ref()),
        None => phrase!("read-key-unknown", key = excerpt(key)),
    }
    .into()
}

/// `fighters no. 3, items no. 1`: people count from one.
fn place(path: &[Step]) -> Vec<Arg> {
    let mut place: Vec<Arg> = Vec::new();
    for step in path {
        let next = match step {
            Step::Key(key) => excerpt(key).into(),
            Step::Index(index) => {
                let list = place.pop().unwrap_or_else(|| "".into());
                phrase!("place-entry", list = list, number = index + 1).into()
            }
        };
        place.push(next);
    }
    place
}
