//! What stands between the cells of a CSV file. Excel splits on its system's choice, whatever its language.

use muster_formats::spreadsheet::separator_of;
use muster_rules::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Separator {
    /// A semicolon in French, and a comma in English.
    #[default]
    Language,
    /// The one that the system's regional settings give.
    Region,
    Comma,
    Semicolon,
}

impl Separator {
    pub const NAMES: [&str; 4] = ["language", "region", "comma", "semicolon"];

    /// By one of [`Self::NAMES`].
    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Language, Self::Region, Self::Comma, Self::Semicolon];
        Some(all[Self::NAMES.iter().position(|own| *own == name)?])
    }

    pub(crate) fn byte(self, lang: Lang) -> u8 {
        let chosen = match self {
            Self::Language => None,
            Self::Region => of_region(),
            Self::Comma => Some(b','),
            Self::Semicolon => Some(b';'),
        };
        chosen.unwrap_or_else(|| separator_of(lang))
    }
}

#[cfg(windows)]
fn of_region() -> Option<u8> {
    let settings = winreg::HKCU.open_subkey(r"Control Panel\International").ok()?;
    settings.get_value::<String, _>("sList").ok()?.bytes().next().filter(u8::is_ascii_punctuation)
}

/// Where a comma marks decimals, it cannot part cells too.
#[cfg(not(windows))]
fn of_region() -> Option<u8> {
    let asking: &[&str] = match cfg!(target_os = "macos") {
        true => {
            &["osascript", "-l", "JavaScript", "-e", "$.NSLocale.currentLocale.decimalSeparator.js"]
        }
        false => &["locale", "decimal_point"],
    };
    let mark =
        *std::process::Command::new(asking[0]).args(&asking[1..]).output().ok()?.stdout.first()?;
    Some(if mark == b',' { b';' } else { b',' })
}
