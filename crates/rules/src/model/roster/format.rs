use crate::Input;
use crate::{Id, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// What the players or the organiser agreed on, besides the budget.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Format {
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    /// Built-in packs that are turned on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub packs: Vec<Id>,
    /// Values for the game's [`crate::FormatOption`]s.
    #[serde(default, skip_serializing_if = "is_default")]
    pub options: BTreeMap<String, OptionValue>,
    /// By the rule's name, such as `item.limit`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_rules: BTreeMap<String, HouseRule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(untagged, expecting = "a boolean or a number")]
pub enum OptionValue {
    Flag(bool),
    Number(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum HouseRule {
    Off,
    Warning,
}

impl Format {
    /// The flag by which the fighter who is named leads, in a game that works its leader out.
    pub const NAMED_LEADER: &str = "named_leader";

    /// The sum that a list's reserve may be worth. Without it, there is no reserve.
    pub const RESERVE: &str = "reserve";
    /// How many turns a battle lasts.
    pub const TURNS: &str = "turns";

    /// What a reserve may be worth, if this format allows one.
    pub fn reserve(&self) -> Option<i32> {
        self.number(Self::RESERVE)
    }

    pub fn flag(&self, option: &str) -> bool {
        self.options.get(option) == Some(&OptionValue::Flag(true))
    }

    pub fn number(&self, option: &str) -> Option<i32> {
        match self.options.get(option) {
            Some(OptionValue::Number(number)) => Some(*number),
            _ => None,
        }
    }
}

/// Something that a format may set, named by the message `<game>-option-<key>`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct FormatOption {
    pub key: &'static str,
    /// A flag or a number.
    pub input: Input,
}
