//! A round's list: drawn from an entry and its reserve in the builder, then sent to the tournament.

use super::ContestArea;
use crate::{
    Result, Role, WarbandId, access,
    campaign::{Action, CampaignId, CampaignPreview},
};
use muster_rules::{Entered, Id, Roster, Voice, phrase};
use muster_store::WarbandQuery;

impl ContestArea<'_> {
    /// For a tournament that is run elsewhere: the entry is a list of the library.
    pub fn draw_from_warband(&self, id: WarbandId) -> Result<WarbandId> {
        self.draw(self.app.library_area().warband(&id)?.roster, None)
    }

    pub fn draw_from_entry(&self, id: CampaignId, warband: Id) -> Result<WarbandId> {
        let open = self.app.campaign_area().campaign(&id)?;
        let warband = open.ledger.state().warband(warband)?;
        let entry = warband.entry.as_deref().ok_or_else(|| phrase!("round-needs-tournament"))?;
        let entry = Roster { name: warband.name().to_owned(), ..entry.clone() };
        self.draw(entry, Some((open.id().to_owned(), warband.id)))
    }

    /// Opens the list that was drawn from this very entry before, if there is one.
    fn draw(&self, entry: Roster, seat: Option<(String, Id)>) -> Result<WarbandId> {
        let name = self.app.words().say(&phrase!("round-list-name", name = entry.name.as_str()));
        let list = Roster { name, ..entry.clone() }.drawn(Entered { roster: entry, seat });
        self.app.write(|tables| {
            let query = WarbandQuery {
                text: &list.name,
                game: Some(list.game),
                deleted: false,
                most: Some(50),
            };
            let (saved, _) =
                tables.labelled_warbands(self.app.player(), query, &Default::default())?;
            match saved.into_iter().find(|own| own.roster.drawn_from == list.drawn_from) {
                Some(earlier) => Ok(earlier.id),
                None => self.app.library_area().add_warband(list.clone()),
            }
        })
    }

    /// Its warband plays it from now on. The tournament checks it against its own copy of the entry.
    pub fn send_round_list(&self, id: WarbandId) -> Result<CampaignPreview> {
        let mut roster = self.app.library_area().warband(&id)?.roster;
        let seat = roster.drawn_from.take().and_then(|entered| entered.seat);
        let (campaign, warband) = seat.ok_or_else(|| phrase!("round-needs-tournament"))?;
        let campaigns = self.app.campaign_area();
        if self.app.role() < Role::Owner {
            access::own_seat(self.app, &campaign, &[warband])?;
            roster = campaigns.as_the_club_has_it(roster)?;
        }
        if self.app.club_area().is_on_the_field(&campaigns.campaign(&campaign)?, warband)? {
            return Err(phrase!("club-report-first").into());
        }
        campaigns.campaign_act(campaign, None, Action::Field { warband, roster: roster.into() })
    }
}
