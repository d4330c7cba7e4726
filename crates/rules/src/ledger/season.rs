//! What each game does between games.

use super::{Action, Draft, Member, Mustered, Prompt, aftermath::Aftermath};
use crate::{Arg, Evaluated, Fault, FormatOption, Id, phrase};
use serde::Serialize;
use ts_rs::TS;

pub trait Season {
    fn customs(&self) -> &'static Customs;

    /// What follows from a game, besides the result, who fell, what was used and who died.
    fn after_game(&self, draft: &mut Draft, game: &mut Aftermath) -> Result<(), Fault>;

    /// An action that only some games have.
    fn between_games(&self, draft: &mut Draft, _action: &mut Action) -> Result<(), Fault> {
        Err(not_in_game(draft))
    }

    /// What follows when a fighter has gained experience.
    fn after_experience(&self, _: &mut Draft, _warband: Id, _fighter: Id) -> Result<(), Fault> {
        Ok(())
    }

    /// Refuses what a warband may never hold, however it came by it.
    fn check_holdings(&self, _draft: &mut Draft, _warband: Id) -> Result<(), Fault> {
        Ok(())
    }

    /// What a fighter's progress makes him worth, in a game where his cost does not follow it.
    fn rating(&self, _list: Evaluated, _fighter: usize) -> Option<i32> {
        None
    }

    /// What a fighter's oldest pending advance offers.
    fn pending_advance(&self, _list: &Mustered, _warband: Id, _member: &Member) -> Option<Prompt> {
        None
    }
}

/// What a game's campaigns have, for the ledger and for the screens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Customs {
    /// A starting purse to offer.
    pub purse: i32,
    /// Each is named by the message `campaign-option-<key>`.
    pub options: &'static [FormatOption],
    /// The keys of its reports, besides those that every game has.
    pub report_keys: &'static [&'static str],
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

impl Customs {
    pub(crate) const PLAIN: Self = Self {
        purse: 0,
        options: &[],
        report_keys: &[],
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

pub(crate) fn not_in_game(draft: &Draft) -> Fault {
    phrase!("campaign-not-in-game", game = Arg::Word("game", draft.state().game.id())).into()
}
