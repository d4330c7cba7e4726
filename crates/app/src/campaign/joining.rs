//! A list becomes a campaign's warband, and whoever brought it acts for it.

use super::{CampaignArea, CampaignId, CampaignPreview, JoiningList};
use crate::{Result, Role, quota};
use muster_rules::{Arg, Kind, Roster, Voice, ledger::Action, phrase};

impl CampaignArea<'_> {
    pub(super) fn campaign_join(
        &self,
        id: CampaignId,
        list: JoiningList,
        player: String,
        force: bool,
    ) -> Result<CampaignPreview> {
        let roster = match list {
            JoiningList::Library(warband) => self.app.library_area().warband(&warband)?.roster,
            JoiningList::File(file) => {
                self.app.sharing_area().read_list(&file.bytes()?)?.value.roster
            }
        };
        match self.app.role() {
            Role::Player => {
                self.join_campaign(id, self.as_the_club_has_it(roster)?, String::new(), false)
            }
            _ => self.join_campaign(id, roster, player, force),
        }
    }

    /// Buys a copy of the list. One without a name takes its faction's, or its game's.
    pub fn join_campaign(
        &self,
        id: CampaignId,
        mut roster: Roster,
        player: String,
        force: bool,
    ) -> Result<CampaignPreview> {
        if roster.name.trim().is_empty() {
            let faction = roster.faction.map(|faction| Kind::Faction.of(faction).into());
            let name = faction.unwrap_or(Arg::Word("game", roster.game.id()));
            roster.name = self.app.list(roster.clone())?.words(self.app.lang()).show(&name);
        }
        let seated = self.app.player().filter(|_| player.trim().is_empty());
        let player = if seated.is_some() { self.app.club_area().own_name()? } else { player };
        self.app.write(|tables| {
            let open = self.campaign(&id)?;
            let (campaign, held) = (open.id(), open.sight()?.own.len());
            drop(open);
            if self.app.role() == Role::Player && held >= quota::MOST_SEATS {
                return Err(phrase!("club-too-many-seats", most = quota::MOST_SEATS).into());
            }
            let joined = self.campaign_act(
                id,
                None,
                Action::Join { roster: Box::new(roster), player, force },
            )?;
            // Also with nobody, since a warband that was undone may have had the same id.
            joined
                .parts
                .iter()
                .try_for_each(|part| tables.set_seat(campaign, part.warband, seated))?;
            Ok(joined)
        })
    }

    /// A player's list joins with the club's cards and the book's rules, and none of its own.
    fn as_the_club_has_it(&self, mut roster: Roster) -> Result<Roster> {
        if roster.fighters.len() > quota::MOST_FIGHTERS {
            return Err(phrase!("club-too-many-fighters", most = quota::MOST_FIGHTERS).into());
        }
        if let Some(at) = roster.fighters.iter().position(|fighter| fighter.earned.is_some()) {
            let list = self.app.list(roster)?;
            let fighter = list.words(self.app.lang()).shown_names()[at].clone();
            return Err(phrase!("check-earned", fighter = fighter).into());
        }
        let own = self.app.list(roster.clone())?;
        let shared = self.app.catalog(roster.game, &roster.format.packs)?;
        let cost = |catalog: &muster_rules::Catalog, card| catalog.card(card).map(|card| card.cost);
        if let Some(card) = roster
            .cards_used()
            .into_iter()
            .find(|&card| cost(&own.catalog, card) != cost(&shared, card))
        {
            return Err(
                phrase!("club-own-cost", card = own.catalog.label(card, self.app.lang())).into()
            );
        }
        roster.cards.clear();
        roster.format.house_rules.clear();
        roster.priced = None;
        Ok(roster)
    }
}
