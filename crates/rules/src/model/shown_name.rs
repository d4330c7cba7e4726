//! Names as screens and paper show them. Files and the ledger keep the plain ones, in which two
//! numbers may follow each other: `Guerrier III I`, `Larbin I 2`.

use crate::{Lang, name_key};

fn is_level(word: &str) -> bool {
    matches!(word, "I" | "II" | "III")
}

/// The name less its last word, and that word, if it is of this kind.
fn ending(name: &str, kind: impl Fn(&str) -> bool) -> Option<(&str, &str)> {
    name.rsplit_once(' ').filter(|(_, last)| !last.is_empty() && kind(last))
}

/// A card's or a fighter's name, for an entry that stands for `heads` alike characters.
pub fn shown_name(name: &str, heads: i32, lang: Lang) -> String {
    let (level, copy, group) = match lang {
        Lang::En => ("level", "#", "group"),
        Lang::Fr => ("niv.", "n° ", "groupe"),
    };
    let levelled = |label: &str| match ending(label, is_level) {
        Some((model, own)) if ending(model, is_level).is_some() => {
            format!("{model} ({level} {own})")
        }
        _ => label.to_owned(),
    };
    match ending(name, |word| word.bytes().all(|byte| byte.is_ascii_digit())) {
        Some((label, number)) if heads > 1 => format!("{label} ({group} {number})"),
        Some((label, number)) if ending(label, is_level).is_some() => {
            format!("{} {copy}{number}", levelled(label))
        }
        _ => levelled(name),
    }
}

/// The [`name_key`] of a name and of each way in which it is shown, so that all of them are read.
pub fn name_keys(name: &str, heads: i32) -> Vec<String> {
    let shown = Lang::ALL.map(|lang| shown_name(name, heads, lang));
    let others = shown.iter().map(String::as_str).filter(|shown| *shown != name);
    [name].into_iter().chain(others).map(name_key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_numbers_never_follow_each_other() {
        let french = |name, heads| shown_name(name, heads, Lang::Fr);
        assert_eq!(french("Guerrier III I", 1), "Guerrier III (niv. I)");
        assert_eq!(french("Guerrier III II 3", 1), "Guerrier III (niv. II) n° 3");
        assert_eq!(french("Larbin I 2", 1), "Larbin I n° 2");
        assert_eq!(french("Matelot 2", 9), "Matelot (groupe 2)");
        assert_eq!(shown_name("Minion I 2", 1, Lang::En), "Minion I #2");
        for plain in ["Garde 2", "Larbin I", "Louis XIII", "2", ""] {
            assert_eq!(french(plain, 1), plain);
        }
    }
}
