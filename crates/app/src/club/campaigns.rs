//! Opens a campaign to the club, gives its warbands to players, and shows what waits in it.

use super::{ClubArea, keys::playing_member, reports::ProposedReport};
use crate::{
    Result, Role, WarbandId,
    campaign::{Action, CampaignId},
    library::saved,
    quota,
};
use muster_rules::Id;
use muster_store::Holding;
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct CampaignClub {
    pub open: bool,
    pub lists_shown: bool,
    /// Each warband's player, for an organiser.
    pub seats: BTreeMap<Id, String>,
    pub reports: Vec<ProposedReport>,
    pub games: Vec<OpenGame>,
}

/// A game at the Table that has no report yet.
#[derive(Debug, Serialize, TS)]
pub struct OpenGame {
    pub id: String,
    pub names: Vec<String>,
    pub agreed: bool,
    pub may_agree: bool,
}

impl ClubArea<'_> {
    pub fn open_to_club(&self, id: CampaignId, open: bool) -> Result<()> {
        self.app.write(|tables| {
            let id = self.app.campaign_area().campaign(&id)?.id();
            let shown = tables.club_campaign(id)?.unwrap_or(false);
            Ok(tables.set_club_campaign(id, open.then_some(shown))?)
        })
    }

    /// Opens the campaign too.
    pub fn show_lists(&self, id: CampaignId, shown: bool) -> Result<()> {
        self.app.write(|tables| {
            Ok(tables
                .set_club_campaign(self.app.campaign_area().campaign(&id)?.id(), Some(shown))?)
        })
    }

    /// With no player, only organisers act for the warband.
    pub fn give_seat(&self, id: CampaignId, warband: Id, player: Option<String>) -> Result<()> {
        self.app.write(|tables| {
            let open = self.app.campaign_area().campaign(&id)?;
            let warband = open.ledger.state().warband(warband)?;
            let name = player
                .as_ref()
                .map(|id| playing_member(tables, id))
                .transpose()?
                .map(|own| own.name);
            tables.set_seat(open.id(), warband.id, player.as_deref())?;
            if let Some(player) = name.filter(|name| *name != warband.player) {
                self.app.campaign_area().campaign_act(
                    id,
                    None,
                    Action::Player { warband: warband.id, player },
                )?;
            }
            Ok(())
        })
    }

    /// Gives him a copy, without its steps to undo, which could take back the catalogue's edits.
    pub(super) fn give_warband(&self, id: WarbandId, player: String) -> Result<()> {
        self.app.write(|tables| {
            let player = playing_member(tables, &player)?.id;
            let copy = self.app.library_area().add_warband(saved(tables, &id)?.roster)?;
            tables.hold(Holding::Warband, &copy, &player, 0)?;
            quota::check_changes(tables, &player)
        })
    }

    pub(super) fn campaign_club(&self, id: CampaignId) -> Result<CampaignClub> {
        let open = self.app.campaign_area().campaign(&id)?;
        let sight = open.sight()?;
        self.app.read(|tables| {
            let shown = tables.club_campaign(open.id())?;
            let reports = self.proposed_reports(tables, &open, &sight)?;
            let name = |warband| open.ledger.state().get(warband).map(|own| own.name().to_owned());
            let mut games = Vec::new();
            for sides in
                tables.games_of_campaign(open.id())?.into_iter().filter(|_| shown.is_some())
            {
                let id = sides[0].game.clone();
                let told = open.ledger.of_table_game(&id).is_some()
                    || reports.iter().any(|own| own.table.as_ref() == Some(&id));
                if !told && sides.iter().any(|side| sight.acts_for(side.warband)) {
                    games.push(OpenGame {
                        id,
                        names: sides.iter().filter_map(|side| name(side.warband)).collect(),
                        agreed: sides.iter().all(|side| side.agreed),
                        may_agree: sides
                            .iter()
                            .any(|side| !side.agreed && sight.acts_for(side.warband)),
                    });
                }
            }
            let seats = if self.app.role() >= Role::Organiser {
                tables.seats(open.id())?
            } else {
                BTreeMap::new()
            };
            Ok(CampaignClub {
                open: shown.is_some(),
                lists_shown: shown == Some(true),
                seats,
                reports,
                games,
            })
        })
    }
}
