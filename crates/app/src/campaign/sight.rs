//! Which of a campaign's warbands a caller acts for, and whose lists he may read.

use super::OpenCampaign;
use crate::{Result, Role};
use muster_rules::{
    Id,
    ledger::{Action, Row},
};
use muster_store::Holding;

#[derive(Default)]
pub(crate) struct Sight {
    runs_it: bool,
    lists_shown: bool,
    pub own: Vec<Id>,
    /// Those that he is playing against, and those that he is paired with, until the game is recorded.
    met: Vec<Id>,
    paired: Vec<Id>,
    /// Whoever saw his opponent's list for the round could still draw his own against it.
    draws_lists: bool,
}

impl Sight {
    pub fn acts_for(&self, warband: Id) -> bool {
        self.runs_it || self.own.contains(&warband)
    }

    pub fn sees(&self, warband: Id) -> bool {
        self.lists_shown
            || self.acts_for(warband)
            || self.met.contains(&warband)
            || self.paired.contains(&warband) && !self.draws_lists
    }

    /// A game that was played away from the Table is still to be reported.
    pub fn may_report(&self, warband: Id) -> bool {
        self.sees(warband) || self.paired.contains(&warband)
    }

    /// Results, rounds and points are public. Any other entry tells of a list.
    pub fn sees_entry(&self, row: Row) -> bool {
        let parts =
            !row.followed.is_empty() && row.followed.iter().all(|part| self.sees(part.warband));
        self.runs_it
            || self.lists_shown
            || parts
            || matches!(
                row.entered,
                Action::Report(_)
                    | Action::Round { .. }
                    | Action::Contest(_)
                    | Action::Points { .. }
                    | Action::Retire { .. }
            )
    }
}

impl OpenCampaign<'_> {
    pub(crate) fn sight(&self) -> Result<Sight> {
        let role = self.app.role();
        let mut sight = Sight { runs_it: role >= Role::Organiser, ..Sight::default() };
        let Some(player) = self.app.player().filter(|_| role >= Role::Player) else {
            return Ok(sight);
        };
        self.app.read(|tables| {
            sight.lists_shown = tables.club_campaign(self.id())? == Some(true);
            let seats = tables.seats(self.id())?.into_iter();
            let own = seats
                .filter(|(id, holder)| holder == player && self.ledger.state().get(*id).is_some());
            sight.own = own.map(|(warband, _)| warband).collect();
            let open = self.ledger.state().rounds.iter().flat_map(|round| &round.tables);
            let his = open.filter(|table| {
                !table.played && table.warbands.iter().any(|id| sight.own.contains(id))
            });
            sight.paired = his.flat_map(|table| table.warbands).collect();
            sight.draws_lists = self.ledger.state().contest.format.reserve().is_some();
            for sides in tables.games_of_campaign(self.id())? {
                if sides.iter().any(|side| sight.own.contains(&side.warband))
                    && sides.iter().all(|side| side.agreed)
                    && self.ledger.of_table_game(&sides[0].game).is_none()
                {
                    sight.met.extend(sides.iter().map(|side| side.warband));
                }
            }
            Ok(sight)
        })
    }

    /// A player takes back his own business, until his next game, unless dice were rolled for it.
    pub(crate) fn may_take_back(&self, sight: &Sight, row: Row) -> bool {
        let own =
            row.entered.own_business(self.ledger.state().game).filter(|&own| sight.acts_for(own));
        let author = || {
            self.app.read(|tables| Ok(tables.holder(Holding::Entry, &row.entry.id)?)).ok().flatten()
        };
        let played_since = |warband| {
            self.ledger
                .games()
                .rev()
                .take_while(|game| game.number > row.number)
                .any(|game| game.touches(warband))
        };
        sight.runs_it
            || own.is_some_and(|warband| !played_since(warband))
                && !matches!(row.entered, Action::Advance { .. })
                && author().as_deref() == self.app.player()
    }
}
