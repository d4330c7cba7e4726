//! The club: who may come in, what is theirs, and what waits for someone's word.

mod audience;
mod campaigns;
mod cards;
mod keys;
mod links;
mod reports;

pub use audience::Audience;
pub use keys::{Application, Invitation, KeyHolder};
pub use links::{DEFAULT_PORT, qr_text};

use crate::{
    Result, Role, WarbandId,
    campaign::{CampaignId, CampaignPreview, Report},
    card_form::CardForm,
};
use campaigns::CampaignClub;
use cards::CardProposal;
use links::QrCode;
use muster_rules::{CardRef, GameId, Id};
use muster_store::{Holding, Standing};
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;
use ts_rs::TS;

area! {
    /// The players who reach the library over the network.
    ClubArea, club_area
}

commands! {
    ClubArea:
    #[role(Organiser)]
    fn club() -> ClubView;
    fn invite_player(name: String, role: Role) -> Invitation;
    fn admit_player(id: String) -> ();
    fn turn_away(id: String) -> ();
    fn revoke_player(name: String) -> ();
    fn set_player_role(id: String, role: Role) -> ();
    fn qr_code(text: String) -> QrCode;
    fn open_to_club(id: CampaignId, open: bool) -> ();
    #[role(Organiser, club_campaign(&id))]
    fn show_lists(id: CampaignId, shown: bool) -> ();
    #[role(Organiser, club_campaign(&id))]
    fn give_seat(id: CampaignId, warband: Id, player: Option<String>) -> ();
    #[role(Organiser, own_warband(&id))]
    fn give_warband(id: WarbandId, player: String) -> ();
    #[role(Onlooker, club_campaign(&id))]
    fn campaign_club(id: CampaignId) -> CampaignClub;
    #[role(Player, own_report(&id, &report))]
    fn propose_report(id: CampaignId, report: Report, table: Option<String>, amends: Option<String>) -> ();
    #[role(Player, club_campaign(&id))]
    fn confirm_report(id: CampaignId, proposal: String) -> CampaignPreview;
    #[role(Player, club_campaign(&id))]
    fn decline_report(id: CampaignId, proposal: String) -> ();
    #[role(Player)]
    fn blank_values(game: GameId, card: CardRef) -> CardForm;
    #[role(Player)]
    fn propose_values(game: GameId, card: CardRef, values: BTreeMap<String, Value>) -> ();
    #[role(Organiser)]
    fn decide_values(game: GameId, proposal: String, accept: bool) -> ();
}

#[derive(Debug, Serialize, TS)]
pub struct ClubView {
    pub players: Vec<ClubPlayer>,
    /// Only the owner admits them.
    pub applicants: Vec<Applicant>,
    pub campaigns: Vec<ClubCampaign>,
    pub cards: Vec<CardProposal>,
}

#[derive(Debug, Serialize, TS)]
pub struct ClubPlayer {
    pub id: String,
    pub name: String,
    pub role: Role,
    pub revoked: bool,
    pub warbands: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct Applicant {
    pub id: String,
    pub name: String,
    /// His phone shows it too, which tells him from someone who gave his name.
    pub code: String,
    /// Whether a player has that name, whose key this one would replace.
    pub known: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct ClubCampaign {
    pub id: CampaignId,
    pub name: String,
    pub open: bool,
    pub lists_shown: bool,
}

impl ClubArea<'_> {
    pub fn club(&self) -> Result<ClubView> {
        let is_owner = self.app.role() == Role::Owner;
        self.app.read(|tables| {
            let (all, mut players, mut applicants) = (tables.players()?, Vec::new(), Vec::new());
            for player in &all {
                let (id, name) = (player.id.clone(), player.name.clone());
                if let Some(role) = keys::role_of(player.standing) {
                    let warbands = tables.holdings(Holding::Warband, &id)?.len();
                    players.push(ClubPlayer {
                        id,
                        name,
                        role,
                        revoked: player.key_hash.is_none(),
                        warbands,
                    });
                } else if is_owner && player.standing == Standing::Applicant {
                    let known = keys::member_named(&all, &name).is_some();
                    applicants.push(Applicant { code: keys::code_of(&id), id, name, known });
                }
            }
            players.sort_by_cached_key(|player| muster_rules::fold(&player.name));
            let mut campaigns = Vec::new();
            for saved in tables.campaigns()?.into_iter().filter(|saved| !saved.deleted) {
                let shown = tables.club_campaign(&saved.id)?;
                let (open, lists_shown) = (shown.is_some(), shown == Some(true));
                campaigns.extend((open || is_owner).then_some(ClubCampaign {
                    id: saved.id,
                    name: saved.name,
                    open,
                    lists_shown,
                }));
            }
            Ok(ClubView { players, applicants, campaigns, cards: self.card_proposals(tables)? })
        })
    }
}
