//! Campaigns: every change is one action, one entry and one transaction.

mod exchange;
mod history;
mod joining;
mod open;
mod preview;
mod purchase;
mod questions;
mod report_form;
mod rounds;
mod shop;
mod shown;
mod sight;
mod view;
mod warband;

pub use exchange::CampaignImport;
pub use history::{CampaignCharts, CampaignLog, EntryStatus, EntryView, StoryLine};
pub use muster_formats::campaign::{MOST_BYTES as MOST_CAMPAIGN_BYTES, MOST_REPORT_BYTES};
pub use muster_rules::{
    About, Answers, Asks, OptionValue,
    ledger::{Action, Advance, Decision, Parting, Report, Terms},
};
pub use open::OpenCampaign;
pub use preview::{CampaignPreview, PartView, PromptView};
pub use purchase::{Purchase, Quote};
pub use questions::{ActionView, QuestionView};
pub use report_form::ReportForm;
pub use rounds::{ContestView, RoundView, SeatView, TableResult, TableView};
pub use shown::{ShownCampaign, ShownFighter, ShownRound, ShownTable, ShownWarband};
pub(crate) use sight::Sight;
pub use view::{CampaignSummary, CampaignView, SeasonView, StandingView};
pub use warband::{AccountView, CampaignWarband, LineUpView, MemberView};

use crate::{Result, Role, Upload, WarbandId};
use muster_rules::{
    Edit, GameId, Id,
    ledger::{Campaign, Renaming},
    name_key, phrase,
};
use muster_store::{Holding, Tables};
use serde::Serialize;
use ts_rs::TS;

/// A campaign's id. The command line passes its name instead.
pub type CampaignId = String;

const MOST_NAME: usize = 200;

area! {
    /// Campaigns and their ledgers.
    CampaignArea, campaign_area
}

commands! {
    CampaignArea:
    #[role(Onlooker)]
    fn campaigns() -> Vec<CampaignSummary>;
    #[role(Onlooker)]
    fn seasons() -> Vec<SeasonView>;
    #[role(Organiser)]
    fn create_campaign(name: String, game: GameId, terms: Terms) -> CampaignId;
    #[role(Organiser, club_campaign(&id))]
    fn rename_campaign(id: CampaignId, name: String) -> ();
    #[role(Organiser, club_campaign(&id))]
    fn delete_campaign(id: CampaignId) -> ();
    #[role(Organiser, club_campaign(&id))]
    fn restore_campaign(id: CampaignId) -> ();
    #[role(Onlooker, club_campaign(&id))]
    fn open_campaign(id: CampaignId) -> CampaignView;
    #[role(Player, seen_warbands(&id, &[warband]))]
    fn campaign_warband(id: CampaignId, warband: Id, after: Option<Id>, selected: Option<Id>) -> CampaignWarband;
    #[role(Player, seen_warbands(&id, &[warband]))]
    fn campaign_line_up(id: CampaignId, warband: Id, fighters: Vec<Id>) -> LineUpView;
    #[role(Onlooker, club_campaign(&id))]
    fn campaign_log(id: CampaignId, warband: Option<Id>, games_only: bool, most: usize) -> CampaignLog;
    #[role(Onlooker, club_campaign(&id))]
    fn campaign_charts(id: CampaignId) -> CampaignCharts;
    #[role(Player, club_campaign(&id), organiser_if(correcting.is_some()))]
    fn campaign_report_form(id: CampaignId, correcting: Option<Id>) -> ReportForm;
    #[role(Player, own_preview(&id, &action), organiser_if(roll))]
    fn campaign_preview(id: CampaignId, action: Action, roll: bool) -> CampaignPreview;
    #[role(Player, own_action(&id, &action))]
    fn campaign_act(id: CampaignId, revision: Option<String>, action: Action) -> CampaignPreview;
    #[role(Player, own_seat(&id, &[warband]), small_edit(&edit))]
    fn campaign_quote(id: CampaignId, warband: Id, edit: Edit) -> Quote;
    #[role(Organiser, club_campaign(&id), small_edit(&purchase.edit))]
    fn campaign_buy(id: CampaignId, revision: Option<String>, purchase: Purchase) -> CampaignPreview;
    #[role(Player, club_campaign(&id), own_list(&list), organiser_if(force))]
    fn campaign_join(id: CampaignId, list: JoiningList, player: String, force: bool) -> CampaignPreview;
    fn import_campaign(file: Upload) -> CampaignImport;
    files:
    fn export_campaign(id: CampaignId);
    #[role(Player, seen_warbands(&id, &[warband]))]
    fn export_account(id: CampaignId, warband: Id, fighter: Option<Id>);
}

#[derive(Debug, serde::Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum JoiningList {
    Library(WarbandId),
    File(Upload),
}

/// Something to pick, with what it stands for in an action.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CampaignChoice {
    pub id: Id,
    pub label: String,
    pub reminder: String,
}

fn new_id() -> Id {
    // The last half of a UUID is random but for two bits, and ids are read by people too.
    Id::new(&format!("{:016x}", uuid::Uuid::new_v4().as_u64_pair().1.rotate_left(4)))
}

/// Whether a campaign other than `id` goes by this name.
fn is_taken(tables: &Tables, id: &str, name: &str) -> Result<bool> {
    let mut others =
        tables.campaigns()?.into_iter().filter(|other| other.id != id && !other.deleted);
    Ok(others.any(|other| name_key(&other.name) == name_key(name)))
}

/// The command line finds a campaign by its name, so no two share one.
fn own_name<'a>(tables: &Tables, id: &str, name: &'a str) -> Result<&'a str> {
    match name.trim() {
        "" => Err(phrase!("campaign-needs-name").into()),
        name if name.chars().count() > MOST_NAME => {
            Err(phrase!("list-too-long", most = MOST_NAME).into())
        }
        name if is_taken(tables, id, name)? => Err(phrase!("campaign-exists", name = name).into()),
        name => Ok(name),
    }
}

/// `name`, or `name (2)` if it is taken.
fn free_name(tables: &Tables, id: &str, name: &str) -> Result<String> {
    let name: String = name.trim().chars().take(MOST_NAME).collect();
    let (mut free, mut number) = (name.clone(), 1);
    while is_taken(tables, id, &free)? {
        number += 1;
        free = format!("{name} ({number})");
    }
    Ok(free)
}

impl CampaignArea<'_> {
    /// What a new campaign of this game offers.
    pub fn usual_terms(&self, game: GameId) -> Terms {
        Terms { purse: game.campaign_rules().purse, ..Terms::default() }
    }

    pub fn create_campaign(&self, name: String, game: GameId, terms: Terms) -> Result<CampaignId> {
        terms.check(game)?;
        let campaign = new_id();
        self.app.write(|tables| {
            let name = own_name(tables, &campaign, &name)?.to_owned();
            tables.add_campaign(&Campaign::new(campaign, name, game, terms))?;
            if self.app.role() != Role::Owner {
                tables.set_club_campaign(&campaign, Some(false))?;
            }
            Ok(())
        })?;
        Ok(campaign.to_string())
    }

    /// The name is no entry, so it is not undone, but it travels with the campaign's file.
    pub fn rename_campaign(&self, id: CampaignId, name: String) -> Result<()> {
        self.app.write(|tables| {
            let saved = open::find(tables, &id)?;
            let name = own_name(tables, &saved.id, &name)?;
            if name != saved.name {
                let mut campaign = tables.campaign(&saved.id)?;
                let count = campaign.renamed.map_or(1, |last| last.count.saturating_add(1));
                campaign.renamed = Some(Renaming { count, name: name.to_owned() });
                tables.set_campaign_merges(&campaign)?;
            }
            Ok(tables.file_campaign(&saved.id, name, saved.deleted)?)
        })
    }

    /// Puts it in the bin.
    pub fn delete_campaign(&self, id: CampaignId) -> Result<()> {
        self.app.write(|tables| {
            let saved = open::find(tables, &id)?;
            Ok(tables.file_campaign(&saved.id, &saved.name, true)?)
        })
    }

    pub fn restore_campaign(&self, id: CampaignId) -> Result<()> {
        self.app.write(|tables| {
            let key = name_key(&id);
            let binned =
                tables.campaigns()?.into_iter().find(|c| c.deleted && name_key(&c.name) == key);
            let saved = binned.map_or_else(|| open::find(tables, &id), Ok)?;
            Ok(tables.file_campaign(
                &saved.id,
                &free_name(tables, &saved.id, &saved.name)?,
                false,
            )?)
        })
    }

    /// Records an action, whole or not at all. With a `revision`, a stale view is refused.
    pub fn campaign_act(
        &self,
        id: CampaignId,
        revision: Option<String>,
        action: Action,
    ) -> Result<CampaignPreview> {
        self.record(id, revision, action, None)
    }

    /// `table` is the game of the Table that the action reports.
    pub(crate) fn record(
        &self,
        id: CampaignId,
        revision: Option<String>,
        action: Action,
        table: Option<String>,
    ) -> Result<CampaignPreview> {
        self.app.write(|tables| {
            let open = self.campaign(&id)?;
            // What a player does is checked on his own warband, whatever others have just done.
            let minds = self.app.role() != Role::Player;
            if let Action::Contest(contest) = &action {
                muster_formats::list::check_format(
                    open.ledger.state().game,
                    &mut contest.format.clone(),
                )?;
            }
            if revision.is_some_and(|revision| minds && revision != open.revision) {
                return Err(phrase!("stale-view").into());
            }
            let mut prepared = open.prepare(action, None, new_id(), &mut fastrand::Rng::new())?;
            prepared.entry.table = table.or(prepared.entry.table);
            if matches!(prepared.entry.entered, Action::Correct { .. })
                && prepared.entry.revises.is_empty()
            {
                return Err(phrase!("campaign-changes-nothing").into());
            }
            let preview = open.preview(&prepared);
            let revision = tables.add_entries(open.id(), [&prepared.entry])?;
            if let Some(player) = self.app.player() {
                let bytes = crate::json_line(&prepared.entry).len();
                tables.hold(Holding::Entry, &prepared.entry.id, player, bytes)?;
            }
            self.keep(open, prepared.entry, revision);
            Ok(preview)
        })
    }
}
