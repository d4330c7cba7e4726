//! Texts in two languages, and the comparing of names as people type them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Fr,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Fr];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Fr => "fr",
        }
    }
}

/// A card's text: one string for both languages, or one for each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged, expecting = "a string, or a table with `en` and `fr`")]
pub enum Text {
    Same(String),
    Each {
        #[serde(default)]
        en: String,
        #[serde(default)]
        fr: String,
    },
}

impl Text {
    /// Falls back on the other language, since players write their cards in one.
    pub fn get(&self, lang: Lang) -> &str {
        match self {
            Self::Same(text) => text,
            Self::Each { en, fr } if fr.is_empty() || (lang == Lang::En && !en.is_empty()) => en,
            Self::Each { fr, .. } => fr,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.get(Lang::En).is_empty()
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Same(String::new())
    }
}

/// Lower-case words without accents, ligatures or punctuation, one space apart.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let letters = text.nfkd().filter(|&c| !is_combining_mark(c));
    for letter in letters.flat_map(char::to_lowercase) {
        match letter {
            'œ' => folded.push_str("oe"),
            'æ' => folded.push_str("ae"),
            'ß' => folded.push_str("ss"),
            'ł' => folded.push('l'),
            'ø' => folded.push('o'),
            // Unicode files the modifier apostrophe among the letters.
            c if c.is_alphanumeric() && c != 'ʼ' => folded.push(c),
            _ if folded.is_empty() || folded.ends_with(' ') => {}
            _ => folded.push(' '),
        }
    }
    folded.truncate(folded.trim_end().len());
    folded
}

/// Equal for two spellings of one name, whatever their case, accents, spacing or apostrophes.
pub fn name_key(name: &str) -> String {
    let key = fold(name).replace(' ', "");
    if key.is_empty() { name.trim().to_owned() } else { key }
}

/// The candidate that `typed` most looks like, unless none does.
pub fn nearest<T: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    // The distance is quadratic, and no name is this long.
    let typed: String = name_key(typed).chars().take(80).collect();
    let likeness = |candidate: &T| {
        let key: String = name_key(candidate.as_ref()).chars().take(80).collect();
        let part = typed.len().min(key.len()) > 2 && (key.contains(&typed) || typed.contains(&key));
        strsim::normalized_damerau_levenshtein(&typed, &key) + if part { 0.3 } else { 0.0 }
    };
    candidates
        .into_iter()
        .map(|candidate| (likeness(&candidate), candidate))
        .filter(|(likeness, _)| *likeness >= 0.45)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_share_a_key() {
        assert_eq!(fold("  Khârn Œil-d’Écume "), "kharn oeil d ecume");
        assert_eq!(name_key("NERFS Dʼ ACIER"), name_key("Nerfs d'acier"));
        assert_eq!(name_key("Zha\u{300}n\u{a0}Bào"), name_key("zhanbao"));
        assert_ne!(name_key("★"), name_key("☠"));
    }

    #[test]
    fn the_nearest_name_is_a_near_one() {
        let names = ["Maruti", "Mathurin", "Major Abelii"];
        assert_eq!(nearest("Marutti", names), Some("Maruti"));
        assert_eq!(nearest("abelii", names), Some("Major Abelii"));
        assert_eq!(nearest("zzz", names), None);
    }
}
