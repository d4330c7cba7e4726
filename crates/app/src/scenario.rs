//! A scenario's card, in words.

use crate::Words;
use muster_rules::{
    Arg, Catalog, Id, Kind, Objective, Scenario, Voice, fold,
    ledger::{Rewards, coins},
    phrase,
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct ScenarioView {
    pub id: Id,
    pub name: String,
    pub turns: Option<i32>,
    pub budget: Option<i32>,
    /// Its table, deployment, format and special rules: a label and a text.
    pub setting: Vec<(String, String)>,
    pub objectives: Vec<ObjectiveView>,
    /// What it pays in a campaign.
    pub rewards: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct ObjectiveView {
    pub key: &'static str,
    pub goal: String,
    pub points: i32,
    pub each_turn: bool,
}

impl ScenarioView {
    pub(crate) fn all(catalog: &Catalog, words: &Words) -> Vec<Self> {
        let mut all: Vec<_> =
            catalog.cards(Kind::Scenario).map(|card| Self::new(Scenario(card), words)).collect();
        all.sort_by_cached_key(|own| fold(&own.name));
        all
    }

    pub(crate) fn new(scenario: Scenario, words: &Words) -> Self {
        let (card, lang) = (scenario.0, words.lang());
        let texts = ["table", "deployment", "format"].map(|key| (key, card.text(key)));
        let texts = texts.into_iter().chain([("special", Some(&card.reminder))]);
        let setting = texts.filter_map(|(key, text)| {
            Some((
                words.show(&Arg::Word("stat", key)),
                text.filter(|own| !own.is_empty())?.get(lang).to_owned(),
            ))
        });
        let objective = |Objective { key, goal, points, each_turn, .. }: Objective| {
            let goal = goal.map_or_else(
                || words.show(&Arg::Word("caption", "goal")),
                |own| own.get(lang).to_owned(),
            );
            ObjectiveView { key, goal, points, each_turn }
        };
        let Rewards { prize, per_point, xp } = Rewards::of(scenario);
        let rewards = [
            (prize, phrase!("scenario-prize", sum = coins(prize))),
            (per_point, phrase!("scenario-prize-point", sum = coins(per_point))),
            (xp, phrase!("scenario-prize-xp", xp = xp)),
        ];
        Self {
            id: card.id,
            name: card.label(lang),
            turns: scenario.turns(),
            budget: scenario.budget(),
            setting: setting.collect(),
            objectives: scenario.objectives().map(objective).collect(),
            rewards: rewards
                .iter()
                .filter(|(sum, _)| *sum > 0)
                .map(|(_, says)| words.say(says))
                .collect(),
        }
    }
}
