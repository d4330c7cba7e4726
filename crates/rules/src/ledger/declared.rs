//! The actions that games declare, and the entries that keep them.

use super::{Action, Campaign, MOST, Report, Terms};
use crate::{About, Asks, Fault, GameAction, GameId, Question, phrase};

impl GameAction {
    /// A figure moves by hand, for a reason.
    pub const BY_HAND: &[Question] = &[
        Question::of_fighter("amount", Asks::Number { min: -MOST, max: MOST }),
        Question::of_fighter("reason", Asks::Text),
    ];
    pub const GOLD: Self = Self { key: "gold", about: About::Warband, questions: Self::BY_HAND };
    /// Into or out of a fighter's own purse.
    pub const PURSE: Self = Self { key: "purse", about: About::Fighter, questions: Self::BY_HAND };
    pub const EXPERIENCE: Self = Self { key: "experience", ..Self::PURSE };
}

impl Action {
    /// Checks a declared action, and gives it the form that format version 1 has for it, if any.
    pub(super) fn into_stored(self, game: GameId) -> Result<Self, Fault> {
        let Self::Declared { ref action, warband, fighter, ref answers } = self else {
            return Ok(self);
        };
        let known = game.campaign_rules().actions;
        let unknown =
            || Fault::unknown(phrase!("what-action"), action, known.iter().map(|own| own.key));
        let declared = known.iter().find(|own| own.key == action).ok_or_else(unknown)?;
        answers.check(declared.questions.iter())?;
        match (declared.about, fighter) {
            (About::Fighter, None) => return Err(phrase!("action-needs-fighter").into()),
            (About::Warband, Some(_)) => return Err(phrase!("action-takes-no-fighter").into()),
            _ => {}
        }
        let given = answers.number("amount");
        let (amount, reason) =
            (given.unwrap_or(0), answers.text("reason").unwrap_or("").to_owned());
        Ok(match (declared.key, fighter) {
            ("gold" | "purse", _) => Self::Gold { warband, fighter, amount, reason },
            ("experience", Some(fighter)) => Self::Experience { warband, fighter, amount, reason },
            ("reputation", Some(fighter)) => Self::Reputation { warband, fighter, amount, reason },
            ("share", None) => Self::Share { warband, amount: given },
            _ => self,
        })
    }
}

impl Campaign {
    /// Whether a reader of format version 1 would replay it differently, or not at all.
    pub fn needs_version_2(&self) -> bool {
        let is_new = |entry: &super::Entry| {
            entry.entered.is_new() || entry.revises.iter().any(|own| own.entered.is_new())
        };
        self.terms.has_new_option() || self.entries.iter().any(is_new) || !self.apart.is_empty()
    }
}

impl Terms {
    fn has_new_option(&self) -> bool {
        const FIRST: [&str; 6] = ["wages", "floor", "rise", "win", "draw", "loss"];
        self.options.keys().any(|key| !FIRST.contains(&key.as_str()))
    }
}

impl Action {
    /// Whether format version 1 lacks it.
    fn is_new(&self) -> bool {
        match self {
            Self::Terms(terms) => terms.has_new_option(),
            Self::Report(report) | Self::Correct { report, .. } => {
                let first = Report::KEYS.split(|&key| key == "round").next().unwrap_or_default();
                report.given().any(|key| !first.contains(&key))
            }
            Self::Declared { .. }
            | Self::Contest(_)
            | Self::Enter { .. }
            | Self::Club { .. }
            | Self::Round { .. }
            | Self::Points { .. }
            | Self::Retire { .. }
            | Self::Give { .. }
            | Self::Alter { .. }
            | Self::Field { .. }
            | Self::Rest { .. } => true,
            Self::Join { roster, .. } => {
                roster.needs_version_2() || roster.format.reserve().is_some()
            }
            _ => false,
        }
    }
}
