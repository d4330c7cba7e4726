//! Tells what the rules alone decide from what takes an organiser's word.

use super::{Action, Parting};
use crate::{Edit, GameAction, GameId, Id};

impl Action {
    /// The warband that may take this action by itself: it names no price, die or sum of its own,
    /// and lifts no rule.
    pub fn own_business(&self, game: GameId) -> Option<Id> {
        let fair = |parting: &Parting| !matches!(parting, Parting::Sell(Some(_)));
        let (warband, allowed) = match self {
            Self::Edit { warband, edit, price, force } => {
                (warband, price.is_none() && !force && is_bought(edit))
            }
            Self::Release { warband, edit, parting } => (warband, fair(parting) && is_bought(edit)),
            Self::Discard { warband, parting, .. } => (warband, fair(parting)),
            Self::Move { warband, force, .. } | Self::LineUp { warband, force, .. } => {
                (warband, !force)
            }
            Self::Post { warband, .. }
            | Self::Share { warband, .. }
            | Self::Give { warband, .. } => (warband, true),
            Self::Advance { warband, advances, .. } => {
                (warband, advances.iter().flatten().all(|own| own.roll.or(own.dice).is_none()))
            }
            Self::Declared { warband, action, .. } => {
                let mut actions = game.campaign_rules().actions.iter();
                (warband, actions.any(|own| own.key == action && !own.is_by_hand()))
            }
            _ => return None,
        };
        allowed.then_some(*warband)
    }
}

impl GameAction {
    /// Whether it moves a figure for a reason that no rule checks.
    pub fn is_by_hand(&self) -> bool {
        self.questions == Self::BY_HAND
    }
}

/// Whether all that the edit brings has its price.
fn is_bought(edit: &Edit) -> bool {
    match edit {
        Edit::Together(edits) => edits.iter().all(is_bought),
        Edit::Recruit(fighter) => fighter.earned.is_none(),

        Edit::Format { .. } | Edit::Faction(_) | Edit::Alignment(_) | Edit::Duplicate(_) => false,
        _ => true,
    }
}
