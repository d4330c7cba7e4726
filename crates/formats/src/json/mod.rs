//! The one reader and writer of Muster's JSON files. They alone know of the key `muster`.

mod explain;
mod shape;

use crate::decode;
use muster_rules::{Fault, phrase};
use schemars::{JsonSchema, Schema};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned},
};
use serde_json::{Value, json, value::RawValue};
use shape::Step;
use std::fmt;

pub(crate) use explain::{excerpt, unknown_key};

const VERSION: u64 = 1;
/// Only for a file that a reader of [`VERSION`] would misread.
const LATEST_VERSION: u64 = 2;
const MOST_DEPTH: usize = 32;
/// A parsed value takes many times the room of its text, so their number is bounded too.
const BYTES_A_VALUE: usize = 16;
/// Each is compared with the known keys, and nobody reads more.
pub(crate) const MOST_WARNINGS: usize = 50;

/// What was read, and what the reader passed over.
#[derive(Clone, Debug, PartialEq)]
pub struct Read<T> {
    pub value: T,
    pub warnings: Vec<Fault>,
}

/// Reads a file of at most `most` bytes. `T` needs no `muster` key, and should not deny unknown
/// ones: they become warnings, except under `flatten` and untagged or internally tagged enums.
pub fn read<T: DeserializeOwned + JsonSchema>(bytes: &[u8], most: usize) -> Result<Read<T>, Fault> {
    parse(&decode(bytes, most)?, most)
}

pub(crate) fn parse<T>(text: &str, most: usize) -> Result<Read<T>, Fault>
where
    T: DeserializeOwned + JsonSchema,
{
    check_outline(text, most / BYTES_A_VALUE)?;
    check_version(text)?;
    let mut ignored = Vec::new();
    let mut note = |path: serde_ignored::Path| {
        let steps = Step::of_ignored(&path);
        let ours = matches!(&steps[..], [Step::Key(key)] if key == "muster" || key == "$schema");
        if !ours && ignored.len() < MOST_WARNINGS {
            ignored.push(steps);
        }
    };
    let mut json = serde_json::Deserializer::from_str(text);
    let value = T::deserialize(serde_ignored::Deserializer::new(&mut json, &mut note));
    let value = value.map_err(|error| explain::refusal::<T>(text, &error))?;
    let mut warnings = Vec::new();
    if !ignored.is_empty() {
        let schema = schema::<T>();
        warnings.extend(ignored.iter().map(|path| explain::ignored(schema.as_value(), path)));
    }
    Ok(Read { value, warnings })
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    muster: u64,
    #[serde(flatten)]
    body: &'a T,
}

/// A file's text. `body` is a struct, or a map with string keys.
pub fn write<T: Serialize>(body: &T) -> String {
    let text = serde_json::to_string_pretty(&Versioned { muster: VERSION, body });
    text.expect("a file's body is a struct") + "\n"
}

/// As [`write`], on one line and with no line end.
pub fn line<T: Serialize>(body: &T) -> String {
    versioned_line(body, false)
}

/// As [`line`]. With `latest`, the first release refuses the file rather than misread it.
pub(crate) fn versioned_line<T: Serialize>(body: &T, latest: bool) -> String {
    let muster = if latest { LATEST_VERSION } else { VERSION };
    serde_json::to_string(&Versioned { muster, body }).expect("a file's body is a struct")
}

/// The JSON Schema of the file that holds a `T`.
pub fn schema<T: JsonSchema>() -> Schema {
    let mut schema = schemars::schema_for!(T);
    if let Some(Value::Object(keys)) = schema.get_mut("properties") {
        let version = json!({"description": "The version of the file format.", "enum": [VERSION, LATEST_VERSION]});
        keys.shift_insert(0, "muster".into(), version);
    }
    schema
}

/// Bounds nesting and the number of values, before anything is built.
pub(crate) fn check_outline(text: &str, most_values: usize) -> Result<(), Fault> {
    match text.trim_start().bytes().next() {
        None => return Err(phrase!("read-empty").into()),
        Some(b'{') => {}
        Some(_) => return Err(phrase!("read-not-json").into()),
    }
    let (mut depth, mut values, mut line) = (0_usize, 0, 1);
    let (mut quoted, mut escaped) = (false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            b'\n' => line += 1,
            _ if quoted => {}
            b'{' | b'[' => (depth, values) = (depth + 1, values + 1),
            b'}' | b']' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            _ => {}
        }
        if depth > MOST_DEPTH {
            let cause = phrase!("read-too-deep", most = MOST_DEPTH);
            return Err(Fault::from(cause).at(phrase!("place-line", line = line)));
        }
    }
    if values > most_values {
        return Err(phrase!("read-too-many-values", most = most_values).into());
    }
    Ok(())
}

/// The first keys of a JSON text's outer table, even if it is cut off.
pub(crate) fn top_keys(text: &str) -> Vec<&str> {
    struct Keys<'a, 'de>(&'a mut Vec<&'de str>);
    impl<'de> de::Visitor<'de> for Keys<'_, 'de> {
        type Value = ();
        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a table")
        }
        fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
            while let Some(key) = map.next_key()?.filter(|_| self.0.len() < 50) {
                self.0.push(key);
                map.next_value::<de::IgnoredAny>()?;
            }
            Ok(())
        }
    }
    let mut keys = Vec::new();
    let mut json = serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}'));
    // The keys met before a fault are still keys.
    let _ = json.deserialize_map(Keys(&mut keys));
    keys
}

/// Comes before the rest, since a newer file may differ in any way.
fn check_version(text: &str) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Head<'a> {
        #[serde(borrow)]
        muster: Option<&'a RawValue>,
    }
    let head: Head = serde_json::from_str(text).map_err(|error| explain::syntax(text, &error))?;
    let Some(written) = head.muster.map(RawValue::get) else { return Ok(()) };
    match written.parse::<f64>() {
        Ok(version) if [VERSION, LATEST_VERSION].map(|known| known as f64).contains(&version) => {
            Ok(())
        }
        Ok(version) if version > LATEST_VERSION as f64 => {
            Err(phrase!("read-newer", version = excerpt(written), known = LATEST_VERSION as i64)
                .into())
        }
        _ => {
            let cause = phrase!("not-one-of", value = excerpt(written), words = VERSION as i64);
            Err(Fault::from(cause).at("muster"))
        }
    }
}

/// Reads a JSON text of another program's, with the same limits and messages but no warnings.
pub(crate) fn parse_foreign<T>(text: &str, most: usize) -> Result<T, Fault>
where
    T: DeserializeOwned + JsonSchema,
{
    check_outline(text, most / BYTES_A_VALUE)?;
    serde_json::from_str(text).map_err(|error| explain::refusal::<T>(text, &error))
}
