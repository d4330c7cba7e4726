//! What an organiser imposes on every entry.

use super::{MOST_BYTES, bounds};
use crate::json::{self, Read};
use muster_rules::{CardEntry, Fault, Format, GameId, HouseRule, Id, OptionValue, Roster};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A tournament's or a club's format. It takes the place of each list's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct FormatFile {
    /// Lists for another game are refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
    pub name: String,
    /// Without one, each list keeps its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<i32>,
    /// Built-in packs that are turned on.
    pub packs: Vec<Id>,
    pub options: BTreeMap<String, OptionValue>,
    /// By the rule's name, such as `item.limit`.
    pub house_rules: BTreeMap<String, HouseRule>,
    /// Card values that count as official.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<CardEntry>,
}

impl FormatFile {
    pub fn of(roster: &Roster) -> Self {
        let Format { name, packs, options, house_rules } = roster.format.clone();
        let (game, budget) = (Some(roster.game), roster.budget);
        Self { game, name, budget, packs, options, house_rules, cards: Vec::new() }
    }

    pub fn read(bytes: &[u8]) -> Result<Read<Self>, Fault> {
        let mut read = json::read::<Self>(bytes, MOST_BYTES)?;
        let file = &mut read.value;
        bounds::check_budget(file.budget)?;
        bounds::check_cards(&file.cards)?;
        if let Some(game) = file.game {
            file.format(game)?;
            read.warnings.extend(super::unknown_card_keys(game, &mut file.cards));
        }
        Ok(read)
    }

    /// Refuses what this game lacks.
    pub fn format(&self, game: GameId) -> Result<Format, Fault> {
        let Self { name, packs, options, house_rules, .. } = self.clone();
        let mut format = Format { name, packs, options, house_rules };
        bounds::check_format(game, &mut format)?;
        Ok(format)
    }
}
