//! What a player types into a campaign has the limits of a roster file, so that it can go into one.

use super::Action;
use crate::{Edit, Fault, Fighter, Roster, Setting, phrase};

fn at_most(text: &str, most: usize, field: &'static str) -> Result<(), Fault> {
    if text.trim().chars().count() <= most {
        return Ok(());
    }
    let field = crate::Arg::Word("campaign-text", field);
    Err(Fault::from(phrase!("list-too-long", most = most)).at(field))
}

fn name(text: &str) -> Result<(), Fault> {
    at_most(text, Roster::MOST_NAME, "name")
}

fn notes(text: &str) -> Result<(), Fault> {
    at_most(text, Roster::MOST_NOTES, "notes")
}

fn reason(text: &str) -> Result<(), Fault> {
    at_most(text, Roster::MOST_NOTES, "reason")
}

fn player(text: &str) -> Result<(), Fault> {
    at_most(text, Roster::MOST_NAME, "player")
}

fn fighter(fighter: &Fighter) -> Result<(), Fault> {
    name(&fighter.name).and(notes(&fighter.notes))
}

fn edit(change: &Edit) -> Result<(), Fault> {
    match change {
        Edit::Rename(text) | Edit::Set { setting: Setting::Name(text), .. } => name(text),
        Edit::Notes(text) | Edit::Set { setting: Setting::Notes(text), .. } => notes(text),
        Edit::Set { setting: Setting::Portrait(Some(key)), .. } => name(key),
        Edit::Recruit(recruit) => fighter(recruit),
        Edit::Together(edits) => edits.iter().try_for_each(edit),
        _ => Ok(()),
    }
}

impl Action {
    /// Only for a new action: a longer text that is already in a ledger stays.
    pub(super) fn check_lengths(&self) -> Result<(), Fault> {
        match self {
            Self::Enter { club, .. } | Self::Club { club, .. } if name(club).is_err() => name(club),
            Self::Contest(contest) => name(&contest.format.name),
            Self::Join { roster, player: who, .. } | Self::Enter { roster, player: who, .. } => {
                name(&roster.name).and(notes(&roster.notes)).and(player(who))?;
                roster.fighters.iter().try_for_each(fighter)
            }
            Self::Field { roster, .. } => roster.fighters.iter().try_for_each(fighter),
            Self::Player { player: who, .. } => player(who),
            Self::Edit { edit: change, .. } | Self::Release { edit: change, .. } => edit(change),
            Self::Gold { reason: why, .. }
            | Self::Experience { reason: why, .. }
            | Self::Points { reason: why, .. }
            | Self::Alter { reason: why, .. }
            | Self::Rest { reason: why, .. }
            | Self::Reputation { reason: why, .. } => reason(why),
            Self::Report(report) | Self::Correct { report, .. } => {
                notes(&report.notes)?;
                let mut renowns = report.fighters.iter().flat_map(|line| &line.reputation);
                renowns.try_for_each(|renown| reason(&renown.reason))
            }
            _ => Ok(()),
        }
    }
}
