//! The window's language and theme.

use crate::{Lang, Result, Role};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

area! {
    /// What a page needs to start: settings, the games and drafts.
    SettingsArea, settings_area
}

commands! {
    SettingsArea:
    #[role(Onlooker)]
    fn start() -> Settings;
    #[role(Onlooker)]
    fn language() -> Lang;
    fn set_lang(lang: Lang) -> ();
    fn set_theme(theme: Option<Theme>) -> ();
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Debug, Serialize, TS)]
pub struct Settings {
    pub lang: Lang,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    pub role: Role,
    /// The caller's name in the club.
    pub name: Option<String>,
}

impl SettingsArea<'_> {
    /// The window's first call: opens the database and takes up the remembered choices.
    fn start(&self) -> Result<Settings> {
        let role = self.app.role();
        if role != Role::Owner {
            let name = self.app.club_area().own_name().ok();
            return Ok(Settings { lang: self.app.lang(), theme: None, role, name });
        }
        let (lang, theme) =
            self.app.read(|tables| Ok((tables.setting("lang")?, tables.setting("theme")?)))?;
        {
            // `--lang` wins over what is remembered.
            let mut chosen = self.app.shared.lang.lock();
            *chosen = chosen.or(lang);
        }
        for game in muster_rules::GameId::all() {
            self.app.seed(game)?;
        }
        Ok(Settings { lang: self.app.lang(), theme, role, name: None })
    }

    /// Does the slow part of the window's first calls while it opens. They report any fault.
    pub fn warm_up(&self) {
        let _ = self.start().and_then(|_| self.games());
    }

    /// Needs no database, so that even a fault in opening it is shown in the right language.
    fn language(&self) -> Result<Lang> {
        Ok(self.app.lang())
    }

    fn set_lang(&self, lang: Lang) -> Result<()> {
        *self.app.shared.lang.lock() = Some(lang);
        self.app.write(|tables| Ok(tables.set_setting("lang", &lang)?))
    }

    fn set_theme(&self, theme: Option<Theme>) -> Result<()> {
        self.app.write(|tables| Ok(tables.set_setting("theme", &theme)?))
    }
}
