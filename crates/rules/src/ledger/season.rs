//! What each game does between games.

use super::Report;
use super::{Action, CampaignList, EntryBuilder, Member, Prompt, aftermath::Aftermath};
use crate::{Evaluated, Fault, FormatOption, Id};
use crate::{GameAction, Question};
use serde::Serialize;
use ts_rs::TS;

pub trait Season {
    fn campaign_rules(&self) -> &'static CampaignRules;

    /// What follows from a game, besides the result, who fell, what was used and who died.
    fn after_game(&self, builder: &mut EntryBuilder, game: &mut Aftermath) -> Result<(), Fault>;

    /// An action that only some games have.
    fn between_games(&self, builder: &mut EntryBuilder, _action: &mut Action) -> Result<(), Fault> {
        Err(builder.not_in_game())
    }

    /// What follows when a fighter has gained experience.
    fn after_experience(
        &self,
        _: &mut EntryBuilder,
        _warband: Id,
        _fighter: Id,
    ) -> Result<(), Fault> {
        Ok(())
    }

    /// Refuses what a warband may never hold, however it came by it.
    fn check_holdings(&self, _builder: &mut EntryBuilder, _warband: Id) -> Result<(), Fault> {
        Ok(())
    }

    /// Whether a fighter who left the field so counts for the enemy, in the tie-breaks.
    fn is_defeat(&self, outcome: super::Outcome) -> bool {
        outcome.fell()
    }

    /// The post whose holder leads, under these terms.
    fn leading_post(&self, _terms: &super::Terms) -> Option<&'static str> {
        None
    }

    /// Answers its own questions at random, for [`super::sample`].
    #[doc(hidden)]
    fn sample_answers(&self, _report: &mut Report, _rng: &mut fastrand::Rng, _deadly: bool) {}

    /// What a fighter's progress makes him worth, in a game where his cost does not follow it.
    fn rating(&self, _list: Evaluated, _fighter: usize) -> Option<i32> {
        None
    }

    /// What a fighter's oldest pending advance offers.
    fn pending_advance(
        &self,
        _list: &CampaignList,
        _warband: Id,
        _member: &Member,
    ) -> Option<Prompt> {
        None
    }
}

/// What a game's campaigns have, for the ledger and for the screens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct CampaignRules {
    /// A starting purse to offer.
    pub purse: i32,
    /// Each is named by the message `campaign-option-<key>`.
    pub options: &'static [FormatOption],
    /// What its reports ask, besides the result, who fell and what was used.
    #[serde(skip)]
    pub questions: &'static [Question],
    /// What can be done between games, besides trade. [`Season::between_games`] does its own.
    #[serde(skip)]
    pub actions: &'static [GameAction],
    /// The option without which a line-up may be far below its budget.
    #[serde(skip)]
    pub floor_option: Option<&'static str>,
    /// Whether fighters and gear are paid for.
    pub trade: bool,
    /// Whether a leader stays one until he is replaced, rather than being worked out.
    pub keeps_leader: bool,
    pub experience: bool,
    /// Whether fighters have purses of their own, and share loot.
    pub shares: bool,
    /// Whether the worth of defeated enemies breaks ties.
    pub counts_defeated: bool,
    pub posts: &'static [&'static str],
    /// Rules that bind a game's line-up, but not a warband with its reserves.
    #[serde(skip)]
    pub line_up_rules: &'static [&'static str],
    /// Whether a line-up counts against the budget at the price paid.
    #[serde(skip)]
    pub line_up_as_paid: bool,
    /// Each is worded by the message `campaign-ruling-<ruling>`.
    #[serde(skip)]
    pub rulings: &'static [&'static str],
}

impl CampaignRules {
    /// Warbands trade and keep their leader, and a report asks nothing more.
    pub const PLAIN: Self = Self {
        purse: 0,
        options: &[],
        questions: &[],
        actions: &[GameAction::GOLD, GameAction::EXPERIENCE],
        floor_option: None,
        trade: true,
        keeps_leader: true,
        experience: false,
        shares: false,
        counts_defeated: false,
        posts: &[],
        line_up_rules: &[],
        line_up_as_paid: false,
        rulings: &[],
    };
}
