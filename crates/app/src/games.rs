//! What the window needs to know of each game before any list exists.

use crate::settings::SettingsArea;
use crate::{Result, Words};
use muster_rules::{Arg, Format, GameId, Id, Input, Kind, Voice, phrase};
use muster_rules::{FactionLook, Look};
use muster_words::WordedRule;
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

commands! {
    SettingsArea:
    #[role(Onlooker)]
    fn games() -> Vec<GameView>;
}

#[derive(Debug, Serialize, TS)]
pub struct GameView {
    pub id: GameId,
    pub name: String,
    pub look: Look,
    pub faction_looks: BTreeMap<Id, FactionLook>,
    /// "New crew", and "The crew".
    pub new_label: String,
    pub heading: String,
    /// What the budget counts: money, or heads.
    pub budget_label: String,
    pub factions: Vec<Labelled>,
    pub presets: Vec<PresetView>,
    pub options: Vec<OptionView>,
    /// Built-in packs that a format can turn on.
    pub packs: Vec<Labelled>,
    pub rules: Vec<WordedRule>,
    /// Whether a list may be an Ost.
    pub osts: bool,
}

/// Something to pick from a list.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Labelled {
    pub id: Id,
    pub label: String,
}

#[derive(Debug, Serialize, TS)]
pub struct PresetView {
    pub name: String,
    pub budget: Option<i32>,
    pub format: Format,
}

#[derive(Debug, Serialize, TS)]
pub struct OptionView {
    pub key: &'static str,
    pub label: String,
    pub input: Input,
}

impl SettingsArea<'_> {
    pub(crate) fn games(&self) -> Result<Vec<GameView>> {
        GameId::all().map(|game| self.game(game)).collect()
    }

    fn game(&self, game: GameId) -> Result<GameView> {
        let (catalog, lang) = (self.app.catalog(game, &[])?, self.app.lang());
        let words = Words::of_catalog(lang, &catalog);
        let factions = catalog.cards(Kind::Faction);
        let presets = game.presets().into_iter().map(|preset| PresetView {
            name: words.say(&preset.name),
            budget: preset.budget,
            format: preset.format,
        });
        let options = game.format_options().iter().map(|option| OptionView {
            key: option.key,
            label: words.show(&Arg::Word("option", option.key)),
            input: option.input,
        });
        let packs = game.packs().iter();
        Ok(GameView {
            id: game,
            name: words.game(game),
            look: game.look(),
            osts: game.has_osts(),
            faction_looks: game.faction_looks().clone(),
            new_label: words.say(&phrase!("warband-new")),
            heading: words.say(&phrase!("warband-heading")),
            budget_label: words.say(&phrase!("budget-label")),
            factions: factions
                .map(|card| Labelled { id: card.id, label: card.label(lang) })
                .collect(),
            presets: presets.collect(),
            options: options.collect(),
            packs: packs
                .map(|(&id, pack)| Labelled { id, label: pack.name.get(lang).into() })
                .collect(),
            rules: game.rules().iter().map(|rule| words.rule(rule)).collect(),
        })
    }
}
