//! What the rules have to say, as a key of `locales/` and its figures, never as a sentence.

use crate::Kind;
use crate::{CardRef, Id, Lang, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

/// `phrase!("budget-over", total = 303, budget = 300)`. A test checks each key against `locales/`.
#[macro_export]
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase {
            key: $key,
            args: vec![$((stringify!($name), $crate::Arg::from($value))),*],
        }
    };
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(i64),
    /// Shown as it is: a player's own text, or a word for a message to select on.
    Plain(String),
    Text(Text),
    /// Shown by its name; needs a voice that knows the catalogue.
    Card(CardRef),
    /// A position in the roster, shown by name; needs a voice that knows the roster.
    Fighter(usize),
    /// A family and a word, shown by the message `family-word`, or the game's own
    /// `game-family-word`: `("stat", "strength")`, `("field", "stats.mind")`.
    Word(&'static str, &'static str),
    Phrase(Phrase),
    /// "a, b and c"
    All(Vec<Arg>),
    /// "a, b or c"
    Any(Vec<Arg>),
}

macro_rules! arg_from {
    ($($from:ty => $make:expr),* $(,)?) => {
        $(impl From<$from> for Arg {
            fn from(value: $from) -> Self {
                ($make)(value)
            }
        })*
    };
}

arg_from! {
    i32 => |n| Arg::Number(i64::from(n)),
    u32 => |n| Arg::Number(i64::from(n)),
    i64 => Arg::Number,
    usize => |n| Arg::Number(i64::try_from(n).unwrap_or(i64::MAX)),
    String => Arg::Plain,
    &str => |text: &str| Arg::Plain(text.to_owned()),
    Id => |id: Id| Arg::Plain(id.to_string()),
    Text => Arg::Text,
    CardRef => Arg::Card,
    Phrase => Arg::Phrase,
}

impl Arg {
    /// Moves each fighter whom it names to another position.
    pub(crate) fn renumber(&mut self, to: &impl Fn(usize) -> usize) {
        match self {
            Self::Fighter(at) => *at = to(*at),
            Self::Phrase(phrase) => phrase.args.iter_mut().for_each(|(_, arg)| arg.renumber(to)),
            Self::All(all) | Self::Any(all) => all.iter_mut().for_each(|arg| arg.renumber(to)),
            _ => {}
        }
    }

    pub fn all<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::All(items.into_iter().map(Into::into).collect())
    }

    pub fn any<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::Any(items.into_iter().map(Into::into).collect())
    }
}

/// Puts phrases into one language. `muster-words` has the real one.
pub trait Voice {
    fn lang(&self) -> Lang;
    fn say(&self, phrase: &Phrase) -> String;
    fn show(&self, arg: &Arg) -> String;

    /// A characteristic's abbreviation: the `.short` of the message `stat-<stat>`.
    fn short(&self, stat: &'static str) -> String {
        self.show(&Arg::Word("stat", stat))
    }
}

/// Why something was refused, and where: the one error type of every crate.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// From the widest place to the narrowest: the file, the fighter, the key.
    pub place: Vec<Arg>,
    pub cause: Phrase,
}

impl Fault {
    /// Says in what wider place the fault lies.
    pub fn at(mut self, place: impl Into<Arg>) -> Self {
        self.place.insert(0, place.into());
        self
    }

    /// A name that is not one of those `known`, with the nearest that is.
    pub fn unknown<T: AsRef<str>>(
        what: impl Into<Arg>,
        name: &str,
        known: impl IntoIterator<Item = T>,
    ) -> Self {
        let (what, shown) = (what.into(), name.chars().take(80).collect::<String>());
        match crate::nearest(name, known) {
            Some(near) => phrase!("unknown-near", what = what, name = shown, near = near.as_ref()),
            None => phrase!("unknown", what = what, name = shown),
        }
        .into()
    }
}

impl From<Phrase> for Fault {
    fn from(cause: Phrase) -> Self {
        Self { place: Vec::new(), cause }
    }
}

impl From<Kind> for Arg {
    fn from(kind: Kind) -> Self {
        Arg::Word("kind", kind.key())
    }
}
