//! The scenario of a game at the Table, and its score so far.

use crate::{ScenarioView, Words};
use muster_rules::{
    Id, Kind, Voice, phrase,
    play::{Battle, Side},
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub(super) struct BattleScore {
    /// Those to choose from: an id and a name.
    choices: Vec<(Id, String)>,
    scenario: Option<ScenarioView>,
    /// By side, then by objective: this round's, for one that is scored in each.
    times: Vec<Vec<u32>>,
    points: Vec<i32>,
    notices: Vec<String>,
}

impl BattleScore {
    pub fn new(battle: &Battle, sides: &[Side], words: &Words) -> Self {
        let cards = sides.iter().take(1).flat_map(|side| side.list.catalog.cards(Kind::Scenario));
        let scenario = battle.scenario(sides);
        let each = || {
            scenario
                .into_iter()
                .flat_map(|scenario| (0..sides.len()).map(move |side| (scenario, side)))
        };
        let over = each().filter_map(|(scenario, side)| {
            let (list, budget) = (sides[side].list, scenario.budget()?);
            let (name, total) = (list.roster.name.as_str(), list.sheet.total);
            (total > budget).then(|| {
                phrase!("scenario-over-budget", name = name, total = total, budget = budget)
            })
        });
        Self {
            choices: cards.map(|card| (card.id, card.label(words.lang()))).collect(),
            scenario: scenario.map(|scenario| ScenarioView::new(scenario, words)),
            times: each()
                .map(|(scenario, side)| {
                    scenario.objectives().map(|own| battle.times_scored(side, own)).collect()
                })
                .collect(),
            points: each().map(|(scenario, side)| battle.points(scenario, side)).collect(),
            notices: over.map(|says| words.say(&says)).collect(),
        }
    }
}
