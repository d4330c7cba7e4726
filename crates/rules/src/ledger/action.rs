//! What a player enters. A warband or a fighter may be given by name; an entry keeps their ids.

use super::{Advance, Contest, MOST, Report, RoundStep, within};
use crate::{Edit, Fault, GameId, Id, Input, OptionValue, Pick, Roster, Slot, is_default, phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// What the organiser decides for the whole campaign.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(rename = "CampaignTerms")]
pub struct Terms {
    /// What each warband starts with.
    pub purse: i32,
    /// The budget of a game's line-up, in place of each list's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub budget: Option<i32>,
    /// Values for the game's [`super::CampaignRules::options`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub options: BTreeMap<String, OptionValue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "CampaignAction")]
pub enum Action {
    Terms(Terms),
    Join {
        roster: Box<Roster>,
        player: String,
        force: bool,
    },
    Player {
        warband: Id,
        player: String,
    },
    /// Hires, buys, raises a level or names a leader, for what the list's total goes up by.
    Edit {
        warband: Id,
        edit: Edit,
        /// In place of the cards' price.
        price: Option<i32>,
        force: bool,
    },
    /// An edit that takes something away: a fighter, a mount, a card of the whole list.
    Release {
        warband: Id,
        edit: Edit,
        parting: Parting,
    },
    /// Parts with gear, wherever it is. No `holder` means the stash.
    Discard {
        warband: Id,
        holder: Option<Id>,
        slot: Slot,
        pick: Pick,
        parting: Parting,
    },
    /// Hands gear over. `None` is the stash.
    Move {
        warband: Id,
        from: Option<Id>,
        to: Option<Id>,
        slot: Slot,
        pick: Pick,
        force: bool,
    },
    LineUp {
        warband: Id,
        fighters: Vec<Id>,
        force: bool,
    },
    /// Into or out of the warband's purse, or a fighter's own.
    Gold {
        warband: Id,
        fighter: Option<Id>,
        amount: i32,
        reason: String,
    },
    Experience {
        warband: Id,
        fighter: Id,
        amount: i32,
        reason: String,
    },
    Reputation {
        warband: Id,
        fighter: Id,
        amount: i32,
        reason: String,
    },
    Post {
        warband: Id,
        post: Id,
        fighter: Option<Id>,
    },
    /// Pays the debts, then shares `amount`, or all that is left.
    Share {
        warband: Id,
        amount: Option<i32>,
    },
    /// Settles a fighter's oldest pending advance.
    Advance {
        warband: Id,
        fighter: Id,
        advances: Vec<Option<Advance>>,
    },
    Report(Box<Report>),
    Undo,
    Redo,
    /// Replaces an old report.
    Correct {
        entry: Id,
        report: Box<Report>,
    },
    /// Takes an old entry back.
    Withdraw {
        entry: Id,
    },
    /// Decides about an entry that was set aside.
    Decide {
        entry: Id,
        decision: Decision,
    },
    /// One of the game's [`crate::GameAction`]s. An entry keeps it as the variant above that has
    /// its key, if there is one.
    Declared {
        action: String,
        warband: Id,
        fighter: Option<Id>,
        answers: crate::Answers,
    },
    Contest(Box<Contest>),
    /// As `Join`, with the player's club.
    Enter {
        roster: Box<Roster>,
        player: String,
        club: String,
        force: bool,
    },
    Club {
        warband: Id,
        club: String,
    },
    /// Round 0 is the current one, or the next if the step pairs it.
    Round {
        round: usize,
        step: RoundStep,
    },
    /// Points of the standings, given or taken.
    Points {
        warband: Id,
        amount: i32,
        reason: String,
    },
    /// It keeps its games and is paired no more, or comes back.
    Retire {
        warband: Id,
        retired: bool,
    },
    /// Passes gold and gear to another warband. No `holder` means the stash.
    Give {
        warband: Id,
        to: Id,
        gold: i32,
        holder: Option<Id>,
        gear: Option<(Slot, Pick)>,
    },
    /// Moves a characteristic for good. Without one, notes a lasting injury.
    Alter {
        warband: Id,
        fighter: Id,
        stat: Option<Id>,
        by: i32,
        reason: String,
    },
    /// He misses his warband's next games.
    Rest {
        warband: Id,
        fighter: Id,
        games: i32,
        reason: String,
    },
    /// In a tournament, it plays this list from now on, drawn from its entry and its reserve.
    Field {
        warband: Id,
        roster: Box<Roster>,
    },
}

/// What comes back to the purse when something goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Parting {
    /// Nothing.
    Remove,
    /// This price, or its value today.
    Sell(Option<i32>),
    /// What was paid for it.
    Refund,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "CampaignDecision")]
pub enum Decision {
    Discard,
    /// Enters it again, after everything else.
    Retry,
    /// Takes back the earlier entry that stands in its way.
    Prefer,
}

impl Action {
    /// The list that it brings into the campaign.
    pub fn joining(&self) -> Option<&Roster> {
        match self {
            Self::Join { roster, .. } | Self::Enter { roster, .. } => Some(roster),
            _ => None,
        }
    }
}

impl Terms {
    pub fn flag(&self, option: &str) -> bool {
        self.options.get(option) == Some(&OptionValue::Flag(true))
    }

    pub fn number(&self, option: &str) -> i32 {
        match self.options.get(option) {
            Some(OptionValue::Number(number)) => *number,
            _ => 0,
        }
    }

    pub fn check(&self, game: GameId) -> Result<(), Fault> {
        within(self.purse, 0, MOST).map_err(|fault| fault.at("purse"))?;
        within(self.budget.unwrap_or(0), 0, MOST).map_err(|fault| fault.at("budget"))?;
        let known = game.campaign_rules().options;
        for (key, value) in &self.options {
            let keys = known.iter().map(|option| option.key);
            let option = known.iter().find(|option| option.key == key);
            let option =
                option.ok_or_else(|| Fault::unknown(phrase!("campaign-what-option"), key, keys))?;
            let checked = match (option.input, *value) {
                (Input::Flag, OptionValue::Flag(_)) => Ok(0),
                (Input::Number { min, max }, OptionValue::Number(n)) => within(n, min, max),
                (Input::Flag, _) => Err(phrase!("campaign-option-is-flag").into()),
                _ => Err(phrase!("campaign-option-is-number").into()),
            };
            checked.map_err(|fault| fault.at(key.as_str()))?;
        }
        Ok(())
    }
}
