//! Turns serde's errors into a place and a cause that a player can act on.

use super::shape::{Shape, Step};
use muster_rules::{Arg, Fault, Phrase, nearest, phrase};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Error, Value};

/// The start of a user's text, short and plain enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut letters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = letters.by_ref().take(60).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

pub(super) fn syntax(text: &str, error: &Error) -> Fault {
    let message = error.to_string();
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    // serde counts bytes, and people letters.
    let before = line.char_indices().take_while(|(at, _)| *at < error.column());
    let (column, letter) = before.fold((0, ' '), |(column, _), (_, letter)| (column + 1, letter));
    let cause = match message.split(" at line").next().unwrap_or_default() {
        _ if error.is_eof() => phrase!("read-cut-off"),
        "trailing comma" => phrase!("read-trailing-comma"),
        "trailing characters" => phrase!("read-trailing-text"),
        _ if "“”«»'‘’".contains(letter) => phrase!("read-quotes"),
        _ if letter == '/' || letter == '#' => phrase!("read-comment"),
        "key must be a string" | "expected value" if letter == '}' || letter == ']' => {
            phrase!("read-trailing-comma")
        }
        "key must be a string" | "expected value" | "expected ident" => phrase!("read-no-value"),
        "expected `:`" => phrase!("read-no-colon"),
        other if other.starts_with("expected `,`") => phrase!("read-no-comma"),
        other if other.starts_with("control character") => phrase!("read-open-quote"),
        other if other.contains("escape") => phrase!("read-backslash"),
        other if other.starts_with("duplicate") => phrase!("read-key-twice", key = quoted(other)),
        _ => phrase!("read-syntax"),
    };
    Fault::from(cause).at(phrase!(
        "place-column",
        line = error.line(),
        column = column.max(1_usize)
    ))
}

/// Why `text` is no `T`. It is read again to learn where, so that good files never pay for that.
pub(super) fn refusal<T: DeserializeOwned + JsonSchema>(text: &str, error: &Error) -> Fault {
    let document: Value = match serde_json::from_str(text) {
        Ok(document) => document,
        Err(error) => return syntax(text, &error),
    };
    let tracked = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text));
    let path = tracked.map_or_else(|error| Step::of_error(error.path()), |_: T| Vec::new());
    let value = path.iter().fold(&document, |value, step| match step {
        Step::Key(key) => &value[key],
        Step::Index(index) => &value[index],
    });
    let schema = super::schema::<T>();
    let message = error.to_string();
    let message = message.rsplit_once(" at line").map_or(&*message, |(message, _)| message);
    let cause = cause(message, value, &Shape::at(schema.as_value(), &path));
    let fault = Fault { place: place(&path), cause };
    // A missing key is noticed where its table ends, which is no help.
    if message.starts_with("missing field") || !text.trim().contains('\n') {
        return fault;
    }
    fault.at(phrase!("place-line", line = error.line()))
}

fn cause(message: &str, value: &Value, shape: &Shape) -> Phrase {
    let shown = excerpt(&value.to_string());
    let expected = shape.expected();
    let near = value.as_str().and_then(|word| nearest(word, shape.words()));
    if message.starts_with("missing field") {
        phrase!("read-key-missing", key = quoted(message))
    } else if message.starts_with("duplicate field") {
        phrase!("read-key-twice", key = quoted(message))
    } else if message.starts_with("unknown field") {
        phrase!("read-key-refused", key = quoted(message))
    } else if shape.takes(value) && value.is_number() {
        phrase!("read-number-out", value = shown)
    } else if shape.takes(value) || expected.is_empty() {
        phrase!("read-misplaced", value = shown)
    } else if let Some(near) = near {
        phrase!("read-word-near", value = shown, words = Arg::Any(expected), near = near)
    } else {
        phrase!("not-one-of", value = shown, words = Arg::Any(expected))
    }
}

fn quoted(message: &str) -> String {
    excerpt(message.split('`').nth(1).unwrap_or_default())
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
    match nearest(key, known) {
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
