//! What a cell says, as a card's value.

use super::{cell, xlsx};
use crate::json::excerpt;
use muster_rules::{
    Arg, Catalog, Fault, Id, Input, Kind, Lang, Phrase, PrintedSkill, Text, Voice, name_key, phrase,
};
use muster_words::Words;
use serde_json::{Value, json};

/// Reads cells in either language.
pub(super) struct Parser<'a> {
    pub catalog: &'a Catalog,
    pub voices: [Words<'a>; 2],
}

impl<'a> Parser<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        Self { catalog, voices: Lang::ALL.map(|lang| Words::of_catalog(lang, catalog)) }
    }

    /// A null makes the value unknown, or takes it away.
    pub fn value(&self, input: Input, text: &str) -> Result<Value, Fault> {
        if text == xlsx::DATE {
            return Err(phrase!("sheet-date").into());
        }
        if is_error(text) {
            return Err(phrase!("sheet-formula-error", value = text).into());
        }
        let none = self.means_none(text);
        Ok(match input {
            _ if text == "?" => Value::Null,
            Input::Cards { .. } | Input::Skills | Input::Mastery if none => json!([]),
            Input::Number { .. } | Input::Text if is_dash(text) => Value::Null,
            Input::Number { min, max } => self.number(text, min, max)?.into(),
            Input::Text => text.into(),
            Input::Flag if self.says(text, phrase!("cell-yes-words")) => true.into(),
            Input::Flag if none || self.says(text, phrase!("cell-no-words")) => false.into(),
            Input::Flag => return Err(not_one_of(text, [phrase!("cell-yes"), phrase!("cell-no")])),
            Input::Limit => self.limit(text)?,
            Input::Hands if self.says(text, phrase!("cell-either-hand-words")) => "1 or 2".into(),
            Input::Hands => self.number(text, 0, 2)?.into(),
            Input::Word { .. } | Input::Card { .. } if none => Value::Null,
            Input::Word { words } => self.word(text, words)?.into(),
            Input::Card { kind } => json!(self.card(kind, text)?),
            Input::Cards { kind } => each(text, |name| Ok(json!(self.card(kind, name)?)))?,
            Input::Skills => each(text, |skill| Ok(json!(self.skill(skill)?)))?,
            Input::Mastery => each(text, |die| self.die(die))?,
        })
    }

    /// `02-avr`, `Apr-02`, `02/04/2026`: what a spreadsheet makes of `2-4` or `2/4`.
    pub fn is_date(&self, text: &str) -> bool {
        let parts: Vec<_> = text.split(['-', '/']).take(4).collect();
        let figures = |part: &&&str| part.bytes().all(|byte| byte.is_ascii_digit());
        let words: Vec<_> = parts.iter().filter(|part| !figures(part)).collect();
        match (parts.len(), &words[..]) {
            _ if parts.contains(&"") => false,
            (2 | 3, [month]) => self.says(month.trim_end_matches('.'), phrase!("cell-month-words")),
            (3, []) => parts.iter().any(|part| part.len() == 4),
            _ => false,
        }
    }

    pub fn means_none(&self, text: &str) -> bool {
        is_dash(text) || self.says(text, phrase!("cell-none-words"))
    }

    /// Whether `text` is one of the message's words, which commas separate.
    pub fn says(&self, text: &str, words: Phrase) -> bool {
        let spelling = |text: &str| muster_rules::fold(text) + text.trim_matches(is_wordy);
        let text = spelling(text);
        self.voices.iter().any(|voice| voice.say(&words).split(',').any(|w| spelling(w) == text))
    }

    pub fn number(&self, text: &str, min: i32, max: i32) -> Result<i32, Fault> {
        let refused = || Fault::from(phrase!("sheet-not-a-number", value = excerpt(text)));
        let figure = text.trim_end_matches(|c: char| c.is_alphabetic() || c == '+');
        let unit = &text[figure.len()..];
        if !matches!(unit, "" | "+") && !self.says(unit, phrase!("cell-unit-words")) {
            return Err(refused());
        }
        let mut figure = figure.trim().replace(['−', '–'], "-");
        // A cell in the scientific format is saved as it shows: `1,20E+03`.
        if figure.contains("E+") {
            figure = figure.replace(',', ".").parse::<f64>().map_err(|_| refused())?.to_string();
        }
        let (whole, decimals) = figure.split_once(['.', ',']).unwrap_or((&figure, ""));
        // Three zeros may be thousands.
        if decimals.len() == 3 || decimals.chars().any(|c| c != '0') {
            return Err(refused());
        }
        let mut groups = whole.split(char::is_whitespace);
        let first = groups.next().unwrap_or_default();
        if groups.clone().any(|thousands| thousands.len() != 3) {
            return Err(refused());
        }
        let value: i64 =
            groups.fold(first.to_owned(), |a, b| a + b).parse().map_err(|_| refused())?;
        let within = i32::try_from(value).ok().filter(|value| (min..=max).contains(value));
        within.ok_or_else(|| phrase!("out-of-range", value = value, min = min, max = max).into())
    }

    fn limit(&self, text: &str) -> Result<Value, Fault> {
        if text.starts_with(|c: char| c.is_ascii_digit()) {
            return Ok(self.number(text, 0, 999)?.into());
        }
        let spellings = [
            phrase!("cell-unique-words"),
            phrase!("cell-personage-words"),
            phrase!("cell-any-words"),
        ];
        let limits = cell::limit_words();
        match spellings.into_iter().position(|words| self.says(text, words)) {
            Some(at) => Ok(limits[at].0.into()),
            None if is_dash(text) => Ok(Value::Null),
            None => {
                let number = [phrase!("read-a-number")].into_iter();
                Err(not_one_of(text, number.chain(limits.map(|(_, says)| says))))
            }
        }
    }

    fn word(&self, text: &str, words: &[&'static str]) -> Result<&'static str, Fault> {
        let key = name_key(text);
        let spelt = |word: &&str| {
            let families = |voice: &Words| ["word", "mastery"].map(|f| voice.word(f, word, None));
            let labels = self.voices.iter().flat_map(families).flatten();
            labels.chain([word.to_string()]).any(|label| name_key(&label) == key)
        };
        let found = words.iter().copied().find(spelt);
        found.ok_or_else(|| not_one_of(text, words.iter().map(|word| Arg::Word("word", word))))
    }

    fn card(&self, kind: Kind, name: &str) -> Result<Id, Fault> {
        Ok(self.catalog.find(kind, &excerpt_of_name(name))?.id)
    }

    /// `Brutalité 2`, `Spécialiste (tir)`.
    fn skill(&self, text: &str) -> Result<PrintedSkill, Fault> {
        if let [card] = self.catalog.named(Kind::Skill, &excerpt_of_name(text))[..] {
            return Ok(PrintedSkill { skill: card.id, value: None, about: None });
        }
        let (name, about) = text.split_once('(').unwrap_or((text, ""));
        let about = about.trim_end().trim_end_matches(')').trim();
        let (name, figure) = match name.trim().rsplit_once(' ') {
            Some((name, figure)) if figure.parse::<i64>().is_ok() => (name, figure),
            _ if about.parse::<i64>().is_ok() => (name, about),
            _ => (name, ""),
        };
        Ok(PrintedSkill {
            skill: self.card(Kind::Skill, name.trim())?,
            value: (!figure.is_empty()).then(|| self.number(figure, -99, 99)).transpose()?,
            about: (!about.is_empty() && about != figure).then(|| Text::Same(about.into())),
        })
    }

    /// `attack + defence`.
    fn die(&self, text: &str) -> Result<Value, Fault> {
        let known = cell::mastery_fields(self.catalog.game());
        let known: Vec<_> = known.into_iter().map(Id::as_str).collect();
        let fields = text.split(['+', '/']).map(str::trim).filter(|field| !self.means_none(field));
        fields.map(|field| self.word(field, &known).map(Value::from)).collect()
    }
}

/// Names are interned when looked up, and no card's is this long.
pub(super) fn excerpt_of_name(name: &str) -> String {
    name.chars().take(250).collect()
}

/// Signs such as `∞` and `-` have no letters to compare, so they count for themselves.
fn is_wordy(c: char) -> bool {
    c.is_alphanumeric() || c.is_whitespace()
}

fn is_dash(text: &str) -> bool {
    matches!(text, "-" | "–" | "—")
}

/// `#REF!`, `#NOM?`, `#N/A`.
fn is_error(text: &str) -> bool {
    let shouts = text.len() < 12 && !text.chars().any(char::is_lowercase);
    text == "#N/A" || (shouts && text.starts_with('#') && text.ends_with(['!', '?']))
}

fn not_one_of<T: Into<Arg>>(text: &str, words: impl IntoIterator<Item = T>) -> Fault {
    phrase!("sheet-not-one-of", value = excerpt(text), words = Arg::any(words)).into()
}

/// Reads each entry of a list. A separator in brackets is part of its entry.
fn each(text: &str, read: impl Fn(&str) -> Result<Value, Fault>) -> Result<Value, Fault> {
    let mut depth = 0_u32;
    let entries = text.split(|c| {
        depth = (depth + u32::from(c == '(')).saturating_sub(u32::from(c == ')'));
        depth == 0 && matches!(c, ',' | ';' | '|' | '\n')
    });
    // One more than a card may hold is enough for the cell to be refused.
    entries.map(str::trim).filter(|entry| !entry.is_empty()).take(201).map(read).collect()
}
