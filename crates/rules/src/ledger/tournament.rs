//! What a tournament fixes: its format, and its warbands.

use super::{Action, CampaignList, Cards, Contest, Part, State};
use crate::{Edit, Fault, Roster, judge_strictly, phrase};
use std::sync::Arc;

impl State {
    pub(super) fn set_contest(&mut self, contest: &Contest) -> Result<(), Fault> {
        contest.check()?;
        let old = &self.contest;
        let alike = (old.tournament, &old.format, &old.cards)
            == (contest.tournament, &contest.format, &contest.cards);
        if !alike && !self.warbands.is_empty() {
            return Err(phrase!("contest-format-fixed").into());
        }
        self.contest = Arc::new(contest.clone());
        Ok(())
    }

    /// A tournament keeps each list as it was entered, to hold the rounds' lists against.
    pub(super) fn keep_entry(&mut self, roster: &Roster, followed: &[Part]) {
        let joined = followed.first().filter(|_| self.contest.tournament).map(|part| part.warband);
        if let Some(warband) = self.warbands.iter_mut().find(|own| Some(own.id) == joined) {
            Arc::make_mut(warband).entry = Some(Arc::new(roster.clone()));
        }
    }

    /// Whether a tournament has begun, so that no list can be changed.
    pub fn is_locked(&self) -> bool {
        self.contest.tournament && !self.rounds.is_empty()
    }

    /// A list as it would join: a tournament imposes its format, and judges strictly.
    pub fn judged(&self, mut roster: Roster, cards: Cards) -> Result<CampaignList, Fault> {
        let imposes = self.contest.tournament && roster.game == self.game;
        if imposes {
            roster.format = self.contest.format.clone();
            roster.budget = self.terms.budget.or(roster.budget);
        }
        let mut list = CampaignList::new(cards(&Arc::new(roster.clone()))?, roster);
        if imposes {
            judge_strictly(&list.catalog, &list.roster, &mut list.sheet, true);
        }
        Ok(list)
    }
}

impl Action {
    /// Whether it leaves every entry and purse as it is, as a tournament demands.
    pub(super) fn suits_a_tournament(&self) -> bool {
        matches!(
            self,
            Self::Terms(_)
                | Self::Contest(_)
                | Self::Join { .. }
                | Self::Enter { .. }
                | Self::Player { .. }
                | Self::Club { .. }
                | Self::Edit { edit: Edit::Rename(_), .. }
                | Self::Field { .. }
                | Self::Report(_)
                | Self::Round { .. }
                | Self::Points { .. }
                | Self::Retire { .. }
        )
    }
}
