//! Names that are free to copy. They are never freed, so text that a player typed is not made one.

use crate::fold;
use internment::Intern;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::cell::Cell;
use std::{borrow::Cow, cmp::Ordering, fmt, ops::Deref};
use ts_rs::TS;

/// An interned name: free to copy, compare and hash.
#[derive(Clone, Copy, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Id(#[ts(type = "string")] Intern<String>);

thread_local! {
    /// The bytes of new text that reading may still make ids of, if that is bounded.
    static ROOM: Cell<Option<usize>> = const { Cell::new(None) };
}

/// What an id takes besides its text.
const OVERHEAD: usize = 64;

impl Id {
    /// The id that this text already is. Use it to look up what a player typed.
    pub fn known(text: &str) -> Option<Self> {
        Intern::<String>::is_interned(text).then(|| Self::new(text))
    }

    /// Runs `work`, in which reading JSON refuses ids that are new, beyond `room` bytes of them.
    /// Gives the room that is left.
    pub fn within<T>(room: usize, work: impl FnOnce() -> T) -> (T, usize) {
        struct Restore(Option<usize>);
        impl Drop for Restore {
            fn drop(&mut self) {
                ROOM.set(self.0);
            }
        }
        let _outer = Restore(ROOM.replace(Some(room)));
        (work(), ROOM.get().unwrap_or(0))
    }

    /// An id that comes from outside.
    pub(crate) fn read<E: de::Error>(text: &str) -> Result<Self, E> {
        if let Some(room) = ROOM.get().filter(|_| !Intern::<String>::is_interned(text)) {
            let left = room.checked_sub(text.len() + OVERHEAD);
            ROOM.set(Some(
                left.ok_or_else(|| E::invalid_value(de::Unexpected::Str(text), &"a known id"))?,
            ));
        }
        Ok(Self::new(text))
    }

    /// Takes a lock: keep it out of evaluation, and compare with a `&str` instead.
    pub fn new(text: &str) -> Self {
        Self(Intern::from_ref(text))
    }

    /// The id that a card of this name is given: `Œil de lynx` is `oeil-de-lynx`.
    pub fn slug(name: &str) -> Self {
        Self::new(&fold(name).replace(' ', "-"))
    }

    pub fn as_str(self) -> &'static str {
        self.0.as_ref()
    }
}

impl Default for Id {
    fn default() -> Self {
        Self::new("")
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl Deref for Id {
    type Target = str;
    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq<&str> for Id {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl Ord for Id {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl PartialOrd for Id {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl de::Visitor<'_> for Visitor {
            type Value = Id;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a string")
            }
            fn visit_str<E: de::Error>(self, text: &str) -> Result<Id, E> {
                Id::read(text)
            }
        }
        deserializer.deserialize_str(Visitor)
    }
}

impl JsonSchema for Id {
    fn inline_schema() -> bool {
        true
    }
    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }
    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}
