//! The one reader and writer of Muster's JSON files. They alone know of the key `muster`.

mod explain;
mod outline;
mod shape;

use crate::decode;
use muster_rules::{Arg, Fault, phrase};
use schemars::{JsonSchema, Schema};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned},
};
use serde_json::{Value, json, value::RawValue};
use shape::Step;
use std::fmt;

pub(crate) use explain::{excerpt, unknown_key};
pub(crate) use outline::Bounds;

const VERSION: u64 = 1;
/// Only for a file that a reader of [`VERSION`] would misread.
const LATEST_VERSION: u64 = 2;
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
    parse_within(text, Bounds::of_size(most))
}

pub(crate) fn parse_within<T>(text: &str, bounds: Bounds) -> Result<Read<T>, Fault>
where
    T: DeserializeOwned + JsonSchema,
{
    bounds.check(text)?;
    check_version(text)?;
    let mut ignored = Vec::new();
    let mut note = |path: serde_ignored::Path| {
        if ignored.len() == MOST_WARNINGS {
            return;
        }
        let steps = Step::of_ignored(&path);
        let ours = matches!(&steps[..], [Step::Key(key)] if key == "muster" || key == "$schema");
        if !ours {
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
    write_versioned(body, false)
}

/// As [`write`]. With `latest`, the first release refuses the file rather than misread it.
pub(crate) fn write_versioned<T: Serialize>(body: &T, latest: bool) -> String {
    let muster = if latest { LATEST_VERSION } else { VERSION };
    let text = serde_json::to_string_pretty(&Versioned { muster, body });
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

/// Where a file is refused because it is a list, a pack or a campaign other than the one `wanted`, says that.
pub(crate) fn mistaken(bytes: &[u8], wanted: &'static str, refusal: Fault) -> Fault {
    const MARKS: [(&str, &str); 4] =
        [("entries", "campaign"), ("fighters", "list"), ("spearheads", "list"), ("cards", "pack")];
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 20)]);
    let keys = top_keys(&start);
    match MARKS.iter().find(|(key, _)| keys.contains(key)) {
        Some(&(_, sort)) if sort != wanted && keys.contains(&"game") => {
            let [sort, wanted] = [sort, wanted].map(|sort| Arg::Word("file-sort", sort));
            phrase!("file-mistaken", sort = sort, wanted = wanted).into()
        }
        _ => refusal,
    }
}

/// Comes before the rest, since a newer file may differ in any way.
fn check_version(text: &str) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Head<'a> {
        #[serde(borrow)]
        muster: Option<&'a RawValue>,
    }
    let head: Head = serde_json::from_str(text).map_err(|error| match error.is_data() {
        // Any value will do, so only a second one is refused.
        true => phrase!("read-key-twice", key = "muster").into(),
        false => explain::syntax(text, &error),
    })?;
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
            let known = Arg::any([VERSION, LATEST_VERSION].map(|known| known as i64));
            let cause = phrase!("not-one-of", value = excerpt(written), words = known);
            Err(Fault::from(cause).at("muster"))
        }
    }
}

/// Reads a JSON text of another program's, with the same limits and messages but no warnings.
pub(crate) fn parse_foreign<T>(text: &str, most: usize) -> Result<T, Fault>
where
    T: DeserializeOwned + JsonSchema,
{
    Bounds::of_size(most).check(text)?;
    serde_json::from_str(text).map_err(|error| explain::refusal::<T>(text, &error))
}
