//! Names that a release had, for programs written against it. Nothing else uses them.

use crate::{
    App, BackupSummary, Backups, Download, EvaluatedList, NewWarband, Replaced, Result, Upload,
    WarbandId, advice::*, builder::*, campaign::*, cards::*, printing::*, sharing::*, table::*,
};
use muster_formats::{json, list::Answers};
use muster_rules::odds::Roll;
use muster_rules::{
    Edit, GameId, Id, Kind, Roster,
    ledger::{Action, Terms},
};
use std::{collections::BTreeMap, io::Read};

#[deprecated(note = "renamed to `EvaluatedList`")]
pub type List = EvaluatedList;

/// The crates below, which the fronts reached through.
pub use {muster_formats as formats, muster_rules as rules};

impl App {
    #[deprecated(note = "call it on `App::card_area`")]
    pub fn search_cards(&self, game: GameId, text: String) -> Result<Vec<muster_rules::CardRef>> {
        self.card_area().search_cards(game, text)
    }

    #[deprecated(note = "call it on `App::advice_area`")]
    pub fn fill(&self, list: &EvaluatedList, wish: FillWish) -> Result<Filling> {
        self.advice_area().fill(list, wish)
    }

    #[deprecated(note = "call it on `App::advice_area`")]
    pub fn blank_list(&self, game: GameId) -> Result<EvaluatedList> {
        self.advice_area().blank_list(game)
    }

    #[deprecated(note = "call it on `App::advice_area`")]
    pub fn odds(
        &self,
        roll: Roll,
        fighter: &Contender,
        target: &Contender,
        given: &BTreeMap<String, String>,
    ) -> Result<OddsView> {
        self.advice_area().odds(roll, fighter, target, given)
    }

    #[deprecated(note = "call it on `App::backup_area`")]
    pub fn back_up_if_due(&self) -> Result<()> {
        self.backup_area().back_up_if_due()
    }

    #[deprecated(note = "call it on `App::backup_area`")]
    pub fn close(&self) -> Result<()> {
        self.backup_area().close()
    }

    #[deprecated(note = "call it on `App::backup_area`")]
    pub fn back_up_now(&self) -> Result<BackupSummary> {
        self.backup_area().back_up_now()
    }

    #[deprecated(note = "call it on `App::backup_area`")]
    pub fn backups(&self) -> Result<Backups> {
        self.backup_area().backups()
    }

    #[deprecated(note = "call it on `App::backup_area`")]
    pub fn restore_backup(&self, name: String) -> Result<Replaced> {
        self.backup_area().restore_backup(name)
    }

    #[deprecated(note = "call it on `App::backup_area`")]
    pub fn start_afresh(&self) -> Result<Replaced> {
        self.backup_area().start_afresh()
    }

    #[deprecated(note = "call it on `App::backup_area`")]
    pub fn export_library(&self) -> Result<Download> {
        self.backup_area().export_library()
    }

    #[deprecated(note = "call it on `App::backup_area`")]
    pub fn replace_library(&self, name: &str, file: impl Read) -> Result<Replaced> {
        self.backup_area().replace_library(name, file)
    }

    #[deprecated(note = "call it on `App::backup_area`")]
    pub fn is_blank(&self) -> Result<bool> {
        self.backup_area().is_blank()
    }

    #[deprecated(note = "call it on `App::builder_area`")]
    pub fn open_warband(&self, id: WarbandId, selected: Option<Id>) -> Result<BuilderView> {
        self.builder_area().open_warband(id, selected)
    }

    #[deprecated(note = "call it on `App::builder_area`")]
    pub fn edit_warband(
        &self,
        id: WarbandId,
        revision: i64,
        edit: Edit,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.builder_area().edit_warband(id, revision, edit, selected)
    }

    #[deprecated(note = "call it on `App::builder_area`")]
    pub fn undo_warband(
        &self,
        id: WarbandId,
        revision: i64,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.builder_area().undo_warband(id, revision, selected)
    }

    #[deprecated(note = "call it on `App::builder_area`")]
    pub fn redo_warband(
        &self,
        id: WarbandId,
        revision: i64,
        selected: Option<Id>,
    ) -> Result<BuilderView> {
        self.builder_area().redo_warband(id, revision, selected)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn export_campaign(&self, id: CampaignId) -> Result<Download> {
        self.campaign_area().export_campaign(id)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn merge_campaign(&self, bytes: &[u8]) -> Result<CampaignImport> {
        self.campaign_area().merge_campaign(bytes)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn export_account(
        &self,
        id: CampaignId,
        warband: Id,
        fighter: Option<Id>,
    ) -> Result<Download> {
        self.campaign_area().export_account(id, warband, fighter)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn campaign_log(
        &self,
        id: CampaignId,
        warband: Option<Id>,
        games_only: bool,
        most: usize,
    ) -> Result<CampaignLog> {
        self.campaign_area().campaign_log(id, warband, games_only, most)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn campaign_charts(&self, id: CampaignId) -> Result<CampaignCharts> {
        self.campaign_area().campaign_charts(id)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn create_campaign(&self, name: String, game: GameId, terms: Terms) -> Result<CampaignId> {
        self.campaign_area().create_campaign(name, game, terms)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn rename_campaign(&self, id: CampaignId, name: String) -> Result<()> {
        self.campaign_area().rename_campaign(id, name)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn delete_campaign(&self, id: CampaignId) -> Result<()> {
        self.campaign_area().delete_campaign(id)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn restore_campaign(&self, id: CampaignId) -> Result<()> {
        self.campaign_area().restore_campaign(id)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn campaign_act(
        &self,
        id: CampaignId,
        revision: Option<String>,
        action: Action,
    ) -> Result<CampaignPreview> {
        self.campaign_area().campaign_act(id, revision, action)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn join_campaign(
        &self,
        id: CampaignId,
        roster: Roster,
        player: String,
        force: bool,
    ) -> Result<CampaignPreview> {
        self.campaign_area().join_campaign(id, roster, player, force)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn campaign(&self, id: &str) -> Result<OpenCampaign<'_>> {
        self.campaign_area().campaign(id)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn campaign_preview(
        &self,
        id: CampaignId,
        action: Action,
        roll: bool,
    ) -> Result<CampaignPreview> {
        self.campaign_area().campaign_preview(id, action, roll)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn campaign_report_form(
        &self,
        id: CampaignId,
        correcting: Option<Id>,
    ) -> Result<ReportForm> {
        self.campaign_area().campaign_report_form(id, correcting)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn campaigns(&self) -> Result<Vec<CampaignSummary>> {
        self.campaign_area().campaigns()
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn open_campaign(&self, id: CampaignId) -> Result<CampaignView> {
        self.campaign_area().open_campaign(id)
    }

    #[deprecated(note = "call it on `App::campaign_area`")]
    pub fn campaign_warband(
        &self,
        id: CampaignId,
        warband: Id,
        after: Option<Id>,
        selected: Option<Id>,
    ) -> Result<CampaignWarband> {
        self.campaign_area().campaign_warband(id, warband, after, selected)
    }

    #[deprecated(note = "call it on `App::card_area`")]
    pub fn preview_catalog(
        &self,
        game: Option<GameId>,
        change: CatalogChange,
    ) -> Result<CatalogReport> {
        self.card_area().preview_catalog(game, change)
    }

    #[deprecated(note = "call it on `App::card_area`")]
    pub fn change_catalog(
        &self,
        game: Option<GameId>,
        change: CatalogChange,
    ) -> Result<CatalogReport> {
        self.card_area().change_catalog(game, change)
    }

    #[deprecated(note = "call it on `App::card_area`")]
    pub fn collection(&self, game: GameId) -> Result<BTreeMap<Id, u32>> {
        self.card_area().collection(game)
    }

    #[deprecated(note = "call it on `App::card_area`")]
    pub fn pack_shelf(&self, game: GameId) -> Result<PackShelf> {
        self.card_area().pack_shelf(game)
    }

    #[deprecated(note = "call it on `App::card_area`")]
    pub fn edits_as_pack(&self, game: GameId, name: String) -> Result<Download> {
        self.card_area().edits_as_pack(game, name)
    }

    #[deprecated(note = "call it on `App::card_area`")]
    pub fn cards_as_csv(&self, game: GameId, kind: Option<Kind>) -> Result<Download> {
        self.card_area().cards_as_csv(game, kind)
    }

    #[deprecated(note = "call it on `App::library_area`")]
    pub fn warband(&self, id: &str) -> Result<EvaluatedList> {
        self.library_area().warband(id)
    }

    #[deprecated(note = "call it on `App::library_area`")]
    pub fn add_warband(&self, roster: Roster) -> Result<WarbandId> {
        self.library_area().add_warband(roster)
    }

    #[deprecated(note = "call it on `App::library_area`")]
    pub fn create_warband(&self, blank: NewWarband) -> Result<WarbandId> {
        self.library_area().create_warband(blank)
    }

    #[deprecated(note = "call it on `App::library_area`")]
    pub fn save_edit(&self, id: &str, revision: Option<i64>, edit: &Edit) -> Result<EvaluatedList> {
        self.library_area().save_edit(id, revision, edit)
    }

    #[deprecated(note = "call it on `App::print_area`")]
    pub fn print_options(&self) -> Result<PrintOptions> {
        self.print_area().print_options()
    }

    #[deprecated(note = "call it on `App::print_area`")]
    pub fn print_list(&self, list: &EvaluatedList, options: &PrintOptions) -> Result<PrintJob> {
        self.print_area().print_list(list, options)
    }

    #[deprecated(note = "call it on `App::print_area`")]
    pub fn print(&self, source: &PrintSource, options: &PrintOptions) -> Result<PrintJob> {
        self.print_area().print(source, options)
    }

    #[deprecated(note = "call it on `App::print_area`")]
    pub fn card_preview(&self, id: WarbandId, fighter: Id) -> Result<PrintPreview> {
        self.print_area().card_preview(id, fighter)
    }

    #[deprecated(note = "call it on `App::print_area`")]
    pub fn phone_page(&self, list: &EvaluatedList) -> Result<String> {
        self.print_area().phone_page(list)
    }

    #[deprecated(note = "call it on `App::print_area`")]
    pub fn open_photo(&self, file: Upload) -> Result<OpenPhoto> {
        self.print_area().open_photo(file)
    }

    #[deprecated(note = "call it on `App::print_area`")]
    pub fn add_portrait(&self, photo: Upload, crop: PhotoCrop) -> Result<String> {
        self.print_area().add_portrait(photo, crop)
    }

    #[deprecated(note = "call it on `App::settings_area`")]
    pub fn warm_up(&self) {
        self.settings_area().warm_up()
    }

    #[deprecated(note = "call it on `App::sharing_area`")]
    pub fn check(&self, bytes: &[u8], judging: &Judging) -> Result<Checked> {
        self.sharing_area().check(bytes, judging)
    }

    #[deprecated(note = "call it on `App::sharing_area`")]
    pub fn export(&self, list: &EvaluatedList, form: Form) -> Result<Exported> {
        self.sharing_area().export(list, form)
    }

    #[deprecated(note = "call it on `App::sharing_area`")]
    pub fn preview_import(&self, file: Upload, answers: Answers) -> Result<ImportPreview> {
        self.sharing_area().preview_import(file, answers)
    }

    #[deprecated(note = "call it on `App::sharing_area`")]
    pub fn import_list(&self, file: Upload, answers: Answers) -> Result<WarbandId> {
        self.sharing_area().import_list(file, answers)
    }

    #[deprecated(note = "call it on `App::sharing_area`")]
    pub fn read_list(&self, bytes: &[u8]) -> Result<json::Read<EvaluatedList>> {
        self.sharing_area().read_list(bytes)
    }

    #[deprecated(note = "call it on `App::table_area`")]
    pub fn score_round(&self, file: &[u8]) -> Result<ScoredRound> {
        self.table_area().score_round(file)
    }
}
