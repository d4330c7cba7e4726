//! The one trait that games stand behind.

use crate::{
    Catalog, Evaluated, Face, Fault, Field, Fighter, Format, Grid, Kind, Lang, Phrase, Roster,
    Section, Sheet, Subject, Voice, games::GAMES, ledger::Season, odds::Dice, phrase, play::Play,
};
use crate::{FormatOption, Scenario, advice::Taste};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::sync::OnceLock;
use std::{borrow::Cow, fmt, hash, ops::Deref};
use ts_rs::TS;

/// Building a warband. Campaigns, odds, advice and the table have a trait each, in the same folder.
pub trait Game: Season + Dice + Play + Taste + Sync {
    fn id(&self) -> &'static str;

    /// The names of its own rules, each described by the message `<game>-rule-<name>`.
    fn rules(&self) -> &'static [&'static str];

    /// The keys of its cards of this kind, besides name, reminder and rules; none if it has no
    /// such cards.
    fn fields(&self, kind: Kind) -> &'static [Field];

    /// Its form for such a card, laid out like the card; none if a plain list of fields will do.
    fn layout(&self, _kind: Kind) -> &'static [crate::Block] {
        &[]
    }

    /// The keys that would print as blanks on this card, though not every card has them: the
    /// damage of a weapon that it names.
    fn blanks(&self, _card: &crate::Card) -> Vec<&'static str> {
        Vec::new()
    }

    /// The keys of its fighters, besides those that every game has.
    fn fighter_keys(&self) -> &'static [&'static str];

    fn abilities(&self) -> Abilities {
        Abilities::USUAL
    }

    fn look(&self) -> Look {
        Look { emblem: "dices", light: "#5e4026", dark: "#dbba8e" }
    }

    /// The first is what a new list starts with.
    fn presets(&self) -> Vec<Preset>;

    /// Tournaments as organisers run them.
    fn contest_presets(&self) -> Vec<ContestPreset> {
        Vec::new()
    }

    fn format_options(&self) -> &'static [FormatOption] {
        &[]
    }

    /// Whether a list may be made of several Spearheads.
    fn has_osts(&self) -> bool {
        false
    }

    /// The kinds of card that a tournament's reserve may hold; none if the game has no reserve.
    fn reserve_holds(&self) -> &'static [Kind] {
        &[]
    }

    /// Prices, fields and checks the list. [`crate::evaluate`] adds what all games share.
    fn evaluate(&self, catalog: &Catalog, roster: &Roster) -> Sheet;

    /// Everything that could be done to `subject`, untried. [`crate::menu`] tries each offer.
    fn menu(&self, list: Evaluated, subject: Subject) -> Vec<Section>;

    /// Does what follows from an edit unasked, such as dropping the arrows with the bow.
    fn apply_consequences(&self, _catalog: &Catalog, _roster: &mut Roster) {}

    /// Moves what went on a fighter's printed gear to that of his new profile. He `was` another.
    fn refit(&self, _catalog: &Catalog, _fighter: &mut Fighter, _was: crate::Id) {}

    /// [`Self::apply_consequences`] then [`Self::evaluate`], for a game that can share work between the two.
    fn apply_consequences_and_evaluate(&self, catalog: &Catalog, roster: &mut Roster) -> Sheet {
        self.apply_consequences(catalog, roster);
        self.evaluate(catalog, roster)
    }

    fn face(&self, list: Evaluated, fighter: usize, voice: &dyn Voice) -> Face;

    /// Every fighter's [`Self::face`], for a game that can share work between them.
    fn faces(&self, list: Evaluated, voice: &dyn Voice) -> Vec<Face> {
        (0..list.roster.fighters.len()).map(|fighter| self.face(list, fighter, voice)).collect()
    }

    /// A spell's card, where its fields cannot be shown one by one.
    fn spell_face(&self, _spell: &crate::Card, _voice: &dyn Voice) -> Option<crate::SpellFace> {
        None
    }

    /// Figures of the whole list for its sheet, such as its total AP: a label and a value.
    fn summary(&self, _list: Evaluated, _voice: &dyn Voice) -> Vec<crate::Figure> {
        Vec::new()
    }

    /// Tables that end the roster sheet.
    fn tables(&self, _voice: &dyn Voice) -> Vec<Grid> {
        Vec::new()
    }

    /// What to call a fighter who has neither name nor profile.
    fn unnamed(&self, _fighter: &Fighter, lang: Lang) -> &'static str {
        match lang {
            Lang::En => "Fighter",
            Lang::Fr => "Combattant",
        }
    }
}

/// What shared code may ask of a game, instead of guessing it from the keys of its files.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abilities {
    /// If not, a budget counts heads.
    pub has_money: bool,
    /// A fighter may have no profile.
    pub plain_fighters: bool,
    /// A player sets the values of a fighter who has no profile.
    pub designs_fighters: bool,
    /// One entry may stand for several alike characters.
    pub groups_fighters: bool,
    /// A fighter may be bound to another.
    pub binds_fighters: bool,
    /// A warband may take profiles from another faction's list.
    pub borrows_profiles: bool,
    pub drops_printed_gear: bool,
    pub picks_skills: bool,
    /// Those of [`crate::CardEffect::PARTICULAR`] that it gives a meaning to.
    pub card_effects: &'static [&'static str],
}

impl Abilities {
    /// Profiles and items, bought with money.
    pub const USUAL: Self = Self {
        has_money: true,
        plain_fighters: false,
        designs_fighters: false,
        groups_fighters: false,
        binds_fighters: false,
        borrows_profiles: false,
        drops_printed_gear: false,
        picks_skills: false,
        card_effects: &[],
    };
}

/// How the pages tell a game from the others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Look {
    /// One of the icons of `GameIcon.svelte`.
    pub emblem: &'static str,
    /// Its accent on light paper, and on dark.
    pub light: &'static str,
    pub dark: &'static str,
}

/// A game from outside this crate, with what `catalog/` and `locales/` hold for the others.
pub struct Guest {
    pub game: &'static dyn Game,
    /// As `build.rs` gathers a game's folder.
    pub cards: &'static str,
    /// In the order of [`Lang::ALL`].
    pub messages: [&'static str; 2],
}

static GUEST: OnceLock<Guest> = OnceLock::new();

/// A budget and a format to start from.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset {
    pub name: Phrase,
    pub budget: Option<i32>,
    pub format: Format,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ContestPreset {
    pub name: Phrase,
    pub budget: Option<i32>,
    pub contest: crate::ledger::Contest,
}

/// A game of the registry. Files hold its id.
#[derive(Clone, Copy, TS)]
#[ts(type = "string")]
pub struct GameId(#[ts(type = "string")] &'static dyn Game);

impl GameId {
    pub fn all() -> impl Iterator<Item = Self> {
        GAMES.iter().copied().chain(Self::guest().map(|guest| guest.game)).map(Self)
    }

    /// Lets a test add one game to the registry, before anything has been said in words.
    #[doc(hidden)]
    pub fn host(guest: Guest) -> Self {
        Self(GUEST.get_or_init(|| guest).game)
    }

    #[doc(hidden)]
    pub fn guest() -> Option<&'static Guest> {
        GUEST.get()
    }

    /// As [`Game::fields`], with the scenario, which every game has.
    pub fn fields(self, kind: Kind) -> &'static [Field] {
        if kind == Kind::Scenario { Scenario::FIELDS } else { self.0.fields(kind) }
    }

    /// As [`Game::layout`], likewise.
    pub fn layout(self, kind: Kind) -> &'static [crate::Block] {
        if kind == Kind::Scenario { Scenario::layout() } else { self.0.layout(kind) }
    }

    /// By its id or its name, however it is typed.
    pub fn find(name: &str) -> Result<Self, Fault> {
        let exact = Self::all().find(|game| game.id() == name);
        let alike = || Self::all().find(|game| crate::name_key(game.id()) == crate::name_key(name));
        let unknown = || Fault::unknown(phrase!("what-game"), name, Self::all().map(|g| g.id()));
        exact.or_else(alike).ok_or_else(unknown)
    }
}

impl Deref for GameId {
    type Target = dyn Game;
    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for GameId {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for GameId {}

impl hash::Hash for GameId {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::find(&name).map_err(|_| de::Error::custom(format!("unknown game `{name}`")))
    }
}

impl JsonSchema for GameId {
    fn schema_name() -> Cow<'static, str> {
        "Game".into()
    }
    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let ids: Vec<_> = Self::all().map(|game| game.id()).collect();
        json_schema!({"type": "string", "enum": ids})
    }
}
