//! Turns phrases, findings and faults into French or English, from the Fluent files of `locales/`.

mod bundle;
mod sheet;

pub use sheet::{WordedFinding, WordedLine, WordedRule};

use fluent_bundle::{FluentArgs, FluentValue};
use muster_rules::{
    Arg, Catalog, Fault, Fighter, GameId, Lang, Phrase, Roster, Voice, phrase, shown_name,
};
use std::sync::OnceLock;

/// French if the system speaks it, else English.
pub fn system_lang() -> Lang {
    match sys_locale::get_locale() {
        Some(locale) if locale.to_lowercase().starts_with("fr") => Lang::Fr,
        _ => Lang::En,
    }
}

/// A voice. The more it is told about (a game, its cards, a list), the more it can name.
///
/// A game's own message `<game>-<key>` wins over `<key>`: that is how `money` is in gold or écus.
#[derive(Clone)]
pub struct Words<'a> {
    lang: Lang,
    game: Option<GameId>,
    catalog: Option<&'a Catalog>,
    roster: Option<&'a Roster>,
    names: OnceLock<Vec<String>>,
    shown_names: OnceLock<Vec<String>>,
}

impl<'a> Words<'a> {
    pub fn new(lang: Lang) -> Self {
        let (names, shown_names) = Default::default();
        Self { lang, game: None, catalog: None, roster: None, names, shown_names }
    }

    pub fn of_game(lang: Lang, game: GameId) -> Self {
        Self { game: Some(game), ..Self::new(lang) }
    }

    pub fn of_catalog(lang: Lang, catalog: &'a Catalog) -> Self {
        Self { catalog: Some(catalog), ..Self::of_game(lang, catalog.game()) }
    }

    pub fn of_list(lang: Lang, catalog: &'a Catalog, roster: &'a Roster) -> Self {
        Self { roster: Some(roster), ..Self::of_catalog(lang, catalog) }
    }

    /// The names of the list's fighters, as files have them.
    pub fn names(&self) -> &[String] {
        self.names.get_or_init(|| match (self.catalog, self.roster) {
            (Some(catalog), Some(roster)) => roster.names(catalog, self.lang),
            _ => Vec::new(),
        })
    }

    /// [`Self::names`] as screens and paper show them.
    pub fn shown_names(&self) -> &[String] {
        self.shown_names.get_or_init(|| {
            let fighters = self.roster.iter().flat_map(|roster| &roster.fighters);
            let shown =
                |(name, fighter): (&String, &Fighter)| shown_name(name, fighter.heads(), self.lang);
            self.names().iter().zip(fighters).map(shown).collect()
        })
    }

    /// The place, then the cause.
    pub fn fault(&self, fault: &Fault) -> String {
        let cause = self.say(&fault.cause);
        let place: Vec<_> = fault.place.iter().map(|place| self.show(place)).collect();
        if place.is_empty() {
            return cause;
        }
        self.say(&phrase!("fault-at", place = place.join(", "), cause = cause))
    }

    /// A phrase about this list with one more fighter, who is not in it yet and goes by `recruit`.
    pub fn say_with_recruit(&self, phrase: &Phrase, recruit: &str) -> String {
        let named = |(name, arg): &(&'static str, Arg)| match arg {
            Arg::Fighter(position) if *position >= self.names().len() => (*name, recruit.into()),
            _ => (*name, arg.clone()),
        };
        self.say(&Phrase { key: phrase.key, args: phrase.args.iter().map(named).collect() })
    }

    /// A sum in the game's money: `300 gold`.
    pub fn money(&self, amount: i32) -> String {
        self.say(&phrase!("money", amount = amount))
    }

    /// The name of a game.
    pub fn game(&self, game: GameId) -> String {
        self.show(&Arg::Word("game", game.id()))
    }

    /// The message `family-word`, or one of its attributes.
    pub fn word(&self, family: &str, word: &str, attribute: Option<&str>) -> Option<String> {
        // A field of a table is named as what it holds: `stats.mind` by `stat-mind`.
        let key = match word.split_once('.') {
            Some(("stats" | "texts", stat)) if family == "field" => format!("stat-{stat}"),
            _ => format!("{family}-{word}"),
        };
        self.message(&key.replace(['.', '_', ' '], "-"), attribute, None)
    }

    fn message(
        &self,
        key: &str,
        attribute: Option<&str>,
        args: Option<&FluentArgs>,
    ) -> Option<String> {
        let format = |key: &str| bundle::format(self.lang, key, attribute, args);
        self.game.and_then(|game| format(&format!("{}-{key}", game.id()))).or_else(|| format(key))
    }

    fn list(&self, items: &[Arg], join: fn(String, String) -> Phrase) -> String {
        let mut shown: Vec<_> = items.iter().map(|item| self.show(item)).collect();
        let last = shown.pop().unwrap_or_default();
        if shown.is_empty() { last } else { self.say(&join(shown.join(", "), last)) }
    }
}

/// French drops the e of `de` and `que` before a vowel, which a message cannot foresee of a name.
fn elide(said: String, name: &str) -> String {
    if !name.starts_with(|first| "AEIOUÀÂÉÈÊÎÔŒ".contains(first)) {
        return said;
    }
    let before = |said: String, (whole, short)| {
        said.replace(&format!(" {whole} {name}"), &format!(" {short}’{name}"))
    };
    [("de", "d"), ("que", "qu")].into_iter().fold(said, before)
}

impl Voice for Words<'_> {
    fn lang(&self) -> Lang {
        self.lang
    }

    fn say(&self, phrase: &Phrase) -> String {
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(*number),
            _ => self.show(arg).into(),
        };
        let args = phrase.args.iter().map(|(name, arg)| (*name, value(arg))).collect();
        let said = self.message(phrase.key, None, Some(&args));
        let mut said = said.unwrap_or_else(|| phrase.key.to_owned());
        let is_name = |arg: &Arg| {
            matches!(arg, Arg::Card(_) | Arg::Fighter(_) | Arg::Text(_) | Arg::Plain(_))
        };
        for (key, _) in phrase.args.iter().filter(|(_, arg)| self.lang == Lang::Fr && is_name(arg))
        {
            if let Some(FluentValue::String(name)) = args.get(*key) {
                said = elide(said, name);
            }
        }
        said
    }

    fn short(&self, stat: &'static str) -> String {
        let short = self.word("stat", stat, Some("short"));
        short.unwrap_or_else(|| self.show(&Arg::Word("stat", stat)))
    }

    fn show(&self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Plain(text) => text.clone(),
            Arg::Text(text) => shown_name(text.get(self.lang), 1, self.lang),
            Arg::Card(card) => match self.catalog.or(self.game.map(|game| &**game.catalog())) {
                Some(catalog) => shown_name(&catalog.label(*card, self.lang), 1, self.lang),
                None => card.id.to_string(),
            },
            Arg::Fighter(position) => match self.shown_names().get(*position) {
                Some(name) => name.clone(),
                None => self.say(&phrase!("place-fighter", number = position + 1)),
            },
            Arg::Word(family, word) => {
                self.word(family, word, None).unwrap_or_else(|| (*word).to_owned())
            }
            Arg::Phrase(phrase) => self.say(phrase),
            Arg::All(items) => self.list(items, |a, b| phrase!("list-all", first = a, last = b)),
            Arg::Any(items) => self.list(items, |a, b| phrase!("list-any", first = a, last = b)),
        }
    }
}
