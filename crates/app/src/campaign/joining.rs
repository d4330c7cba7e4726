//! A list becomes a campaign's warband, and whoever brought it acts for it.

use super::{CampaignArea, CampaignId, CampaignPreview, JoiningList};
use crate::{Fault, Result, Role, quota};
use muster_rules::{
    Id, Roster,
    ledger::{Action, Warband},
    name_key, phrase,
};
use std::sync::Arc;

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
            JoiningList::File(file) => self.campaign(&id)?.read_list(&file.bytes()?)?.0,
        };
        match self.app.role() {
            Role::Player => {
                self.enter(id, self.as_the_club_has_it(roster)?, Default::default(), false)
            }
            _ => self.join_campaign(id, roster, player, force),
        }
    }

    /// Buys a copy of the list. One without a name takes its faction's, or its game's.
    pub fn join_campaign(
        &self,
        id: CampaignId,
        roster: Roster,
        player: String,
        force: bool,
    ) -> Result<CampaignPreview> {
        self.join_with_club(id, roster, (player, String::new()), force)
    }

    pub fn join_with_club(
        &self,
        id: CampaignId,
        roster: Roster,
        (player, club): (String, String),
        force: bool,
    ) -> Result<CampaignPreview> {
        let seated = self.app.player().filter(|_| player.trim().is_empty());
        let player = if seated.is_some() { self.app.club_area().own_name()? } else { player };
        self.app.write(|tables| {
            let open = self.campaign(&id)?;
            let (campaign, held) = (open.id(), open.sight()?.own.len());
            let roster = Box::new(open.named(roster)?);
            drop(open);
            if self.app.role() == Role::Player && held >= quota::MOST_SEATS {
                return Err(phrase!("club-too-many-seats", most = quota::MOST_SEATS).into());
            }
            let action = match club.trim() {
                "" => Action::Join { roster, player, force },
                _ => Action::Enter { roster, player, club, force },
            };
            let joined = self.campaign_act(id, None, action)?;
            // Also with nobody, since a warband that was undone may have had the same id.
            joined
                .parts
                .iter()
                .try_for_each(|part| tables.set_seat(campaign, part.warband, seated))?;
            Ok(joined)
        })
    }

    /// As [`Self::join_with_club`]. In a tournament, it takes the place of its player's earlier
    /// list. A name that another warband has gets the player's added.
    pub(crate) fn enter(
        &self,
        id: CampaignId,
        roster: Roster,
        (player, mut club): (String, String),
        force: bool,
    ) -> Result<CampaignPreview> {
        self.app.write(|tables| {
            let open = self.campaign(&id)?;
            let (state, own) = (open.ledger.state(), open.sight()?.own);
            let is_player = self.app.role() == Role::Player;
            let is_his = |warband: &&Arc<Warband>| match is_player {
                true => own.contains(&warband.id),
                false => {
                    !player.trim().is_empty() && name_key(&warband.player) == name_key(&player)
                }
            };
            let earlier =
                state.warbands.iter().find(is_his).filter(|_| state.contest.tournament).cloned();
            let who =
                if is_player { self.app.club_area().own_name()? } else { player.trim().to_owned() };
            let is_named = |own: &Arc<Warband>| name_key(&own.player) == name_key(&who);
            // Anyone may type any name, so only an organiser says that an entry is his.
            if is_player
                && state.contest.tournament
                && earlier.is_none()
                && state.warbands.iter().any(is_named)
            {
                return Err(phrase!("contest-entered-for-you", name = who).into());
            }
            if state.is_locked() && (is_player || earlier.is_some()) {
                let locked = Fault::from(phrase!("contest-locked"));
                return Err(earlier
                    .iter()
                    .fold(locked, |fault, own| fault.at(own.player.as_str())));
            }
            let mut roster = open.named(roster)?;
            let others = || {
                state
                    .warbands
                    .iter()
                    .filter(|own| Some(own.id) != earlier.as_ref().map(|own| own.id))
            };
            let is_taken = |own: &Arc<Warband>| {
                name_key(own.name()) == name_key(&roster.name) && !is_named(own)
            };
            if !who.is_empty() && others().any(is_taken) {
                roster.name = format!("{} ({who})", roster.name.trim());
            }
            let entry = earlier
                .as_ref()
                .and_then(|own| open.ledger.changes(own.id).next())
                .map(|(row, _)| row.entry.id);
            let campaign = open.id();
            drop(open);
            let mut seat = None;
            if let Some((entry, earlier)) = entry.zip(earlier) {
                seat = tables.seats(campaign)?.remove(&earlier.id);
                club = if club.trim().is_empty() { earlier.club.clone() } else { club };
                self.take_out(id.clone(), earlier.id, entry)?;
            }
            let joined = self.join_with_club(id, roster, (player, club), force)?;
            if let Some((part, seat)) = joined.parts.first().zip(seat) {
                tables.set_seat(campaign, part.warband, Some(&seat))?;
            }
            Ok(joined)
        })
    }

    /// Withdraws the entry by which a warband joined, and before it the later ones about it.
    fn take_out(&self, id: CampaignId, warband: Id, joined: Id) -> Result<()> {
        let ledger = self.campaign(&id)?.ledger;
        let later =
            ledger.counted().rev().filter(|row| row.touches(warband)).map(|row| row.entry.id);
        let entries: Vec<_> = later.filter(|&entry| entry != joined).chain([joined]).collect();
        entries.into_iter().try_for_each(|entry| {
            self.campaign_act(id.clone(), None, Action::Withdraw { entry }).map(drop)
        })
    }

    /// A player's list joins with the club's cards and the book's rules, and none of its own.
    pub(crate) fn as_the_club_has_it(&self, mut roster: Roster) -> Result<Roster> {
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
