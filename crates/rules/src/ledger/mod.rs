//! A campaign: a ledger that only grows, and what replaying it gives.
//!
//! An [`Action`] is what a player enters. [`Ledger::prepare`] works out the [`Change`]s that follow
//! from it, with the cards and the dice, and an [`Entry`] keeps both. [`Ledger::new`] replays the
//! changes alone, so it needs no catalogue and no later change of cards moves the past.

mod action;
pub(crate) mod aftermath;
mod apart;
mod apply;
mod builder;
mod by_hand;
mod campaign_list;
mod change;
mod contest;
mod date;
mod declared;
pub(crate) mod describe;
mod difference;
mod enlist;
mod entry;
mod gear;
mod history;
mod lengths;
mod marks;
mod mend;
mod merge;
mod organising;
pub mod pairing;
mod precondition;
mod privilege;
mod replay;
mod report;
mod reporting;
mod rounds;
pub mod sample;
mod scoring;
pub(crate) mod season;
mod seating;
mod standings;
mod state;
mod tournament;
mod trade;

pub use crate::compat::ledger::*;
pub use action::{Action, Decision, Parting, Terms};
pub use aftermath::{Aftermath, ReportedFighter, ReportedSide};
pub use builder::{Choice, EntryBuilder, EntryContext, NoDice, PreparedEntry, Prompt, Roller};
pub use campaign_list::{CampaignList, Cards};
pub use change::{Change, Event, Gear, Part, Precondition, Reason, Score, Throw, Who};
pub use contest::{Contest, System, TieBreak};
pub use entry::{Campaign, Entry, Renaming, Revision};
pub use history::{AccountLine, Point};
pub use marks::Status;
pub use merge::Merged;

pub use replay::{Ledger, Row};
pub use report::{Advance, Die, FighterReport, Injury, Outcome, Renown, Report, Rewards, Rolls};
pub use rounds::{Draw, Round, RoundStep, Table};
pub use season::{CampaignRules, Season};
pub use standings::{Standing, Tally};
pub use state::{Fate, Member, Record, State, Warband};

/// The most that a player may enter as a sum.
pub const MOST: i32 = 1_000_000;

/// A sum in a purse. Its unit is the game's money, where the game has any.
pub fn coins(amount: i32) -> crate::Arg {
    let money = crate::engine::evaluate::money(amount);
    crate::phrase!("campaign-money", money = money, amount = amount).into()
}

pub(crate) fn within(value: i32, min: i32, max: i32) -> Result<i32, crate::Fault> {
    if (min..=max).contains(&value) {
        return Ok(value);
    }
    Err(crate::phrase!("out-of-range", value = value, min = min, max = max).into())
}
