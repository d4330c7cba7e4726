//! Campaigns on their way to and from other computers, and accounts as spreadsheets.

use super::CampaignArea;
use super::Report;
use super::{CampaignId, free_name};
use crate::Fault;
use crate::{Download, Result, Upload};
use muster_formats::json;
use muster_formats::{
    campaign::{self as file, AccountRow},
    safe_file_name,
};
use muster_rules::{
    Arg, CardEntry, Fighter, Id, Kind, Voice,
    ledger::{Campaign, Merged, Row},
    phrase,
};
use serde::Serialize;
use std::collections::BTreeSet;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct CampaignImport {
    pub id: CampaignId,
    pub name: String,
    pub added: usize,
    pub skipped: usize,
    /// Entries that now wait for a decision.
    pub set_aside: usize,
    pub warnings: Vec<String>,
}

impl CampaignArea<'_> {
    /// The whole ledger, with the players' cards that its warbands need.
    pub fn export_campaign(&self, id: CampaignId) -> Result<Download> {
        let open = self.campaign(&id)?;
        let mut cards = Vec::<CardEntry>::new();
        for warband in &open.ledger.state().warbands {
            let (catalog, mut roster) =
                (open.shared(&warband.list.format.packs)?, warband.roster(|_| true));
            let mut stash = Fighter::default();
            warband.stash.iter().for_each(|gear| stash.picks_mut(gear.slot).push(gear.pick));
            roster.fighters.push(stash);
            for card in roster.cards_needed(&*open.catalog(&warband.list)?) {
                if cards.iter().all(|entry| entry.card != card) {
                    cards.extend(catalog.player_entry(card));
                }
            }
        }
        let (catalog, rounds) = (open.shared(&[])?, &open.ledger.state().rounds);
        let played = open.ledger.games().filter_map(|row| row.report()?.scenario);
        let scenarios: BTreeSet<_> =
            rounds.iter().filter_map(|round| round.scenario).chain(played).collect();
        cards.extend(
            scenarios.into_iter().filter_map(|id| catalog.player_entry(Kind::Scenario.of(id))),
        );
        let mut campaign = Campaign { cards, ..open.ledger.campaign().clone() };
        campaign.entries.iter_mut().for_each(|entry| entry.table = None);
        let bytes = file::write(&campaign).into_bytes();
        Ok(Download {
            name: safe_file_name(&campaign.name, muster_formats::CAMPAIGN_ENDING),
            bytes,
        })
    }

    /// A report file, and what its reader passed over.
    pub fn read_report(&self, bytes: &[u8]) -> Result<(Report, Vec<Fault>)> {
        file::read_report(bytes).map(|read| (read.value, read.warnings))
    }

    /// The report of an entry, as a file to edit and give back as its correction.
    pub fn report_file(&self, id: CampaignId, entry: Id) -> Result<String> {
        Ok(json::write(&self.campaign_report_form(id, Some(entry))?.report.unwrap_or_default()))
    }

    pub(super) fn import_campaign(&self, file: Upload) -> Result<CampaignImport> {
        self.merge_campaign(&file.bytes()?).map_err(|fault| fault.at(file.name))
    }

    /// Adds the entries that this computer lacks, or the whole campaign if it is new here.
    pub fn merge_campaign(&self, bytes: &[u8]) -> Result<CampaignImport> {
        let read = file::read(bytes, &|game, packs| self.app.catalog(game, packs))?;
        let (id, mut theirs) = (read.value.campaign.as_str(), read.value);
        // What this computer's player entered himself stays his to change or take back.
        let own = self.app.catalog(theirs.game, &[])?;
        for entry in &mut theirs.cards {
            let Some(own) = own.player_entry(entry.card) else { continue };
            entry.retain(|field, value| !own.fields().contains(&(field.to_owned(), value)));
        }
        theirs.cards.retain(|entry| !entry.values.is_empty());
        self.app.backup_area().back_up_before_import()?;
        self.app.write(|tables| {
            let merged = match tables.campaigns()?.into_iter().find(|saved| saved.id == id) {
                Some(saved) => {
                    let mut ours = tables.campaign(id)?;
                    let (known, cards) = (ours.entries.len(), ours.cards.clone());
                    let renamed = ours.renamed.clone();
                    let merged = ours.merge(theirs)?;
                    tables.set_campaign_merges(&ours)?;
                    if let Some(new) = ours.renamed.as_ref().filter(|_| ours.renamed != renamed) {
                        let name = free_name(tables, id, &new.name)?;
                        tables.file_campaign(id, &name, saved.deleted)?;
                    }
                    if !merged.added.is_empty() {
                        tables.add_entries(id, &ours.entries[known..])?;
                    }
                    if ours.cards != cards {
                        tables.set_campaign_cards(id, &ours.cards)?;
                    }
                    if saved.deleted {
                        self.restore_campaign(saved.id)?;
                    }
                    merged
                }
                None => {
                    theirs.name = free_name(tables, id, &theirs.name)?;
                    tables.add_campaign(&theirs)?;
                    Merged {
                        added: theirs.entries.iter().map(|e| e.id).collect(),
                        ..Merged::default()
                    }
                }
            };
            let open = self.campaign(id)?;
            let (ledger, words) = (&open.ledger, open.words());
            let is_twin = |row: &Row| {
                let new = |row: Row| merged.twins.contains(&row.entry.id);
                row.report().is_some() && (new(*row) || ledger.made_apart(*row).is_some_and(new))
            };
            let twins = ledger.set_aside().filter(is_twin).map(|row| {
                let (entry, what) = (row.number, ledger.title(row));
                words.say(&phrase!("campaign-twin", entry = entry, what = what))
            });
            let changed = merged
                .changed_cards
                .iter()
                .map(|&card| words.say(&phrase!("campaign-card-changed", card = card)));
            let warnings = read.warnings.iter().map(|warning| words.fault(warning));
            Ok(CampaignImport {
                id: id.to_owned(),
                name: ledger.campaign().name.clone(),
                added: merged.added.len(),
                skipped: merged.skipped,
                set_aside: ledger.set_aside().count(),
                warnings: warnings.chain(twins).chain(changed).collect(),
            })
        })
    }

    /// A warband's account, or a fighter's own, as CSV.
    pub fn export_account(
        &self,
        id: CampaignId,
        warband: Id,
        fighter: Option<Id>,
    ) -> Result<Download> {
        let open = self.campaign(&id)?;
        let (account, words) = (open.account(warband, fighter)?, open.words());
        let header = ["entry", "date", "game", "reason", "amount", "balance"];
        let header = header.map(|column| words.show(&Arg::Word("campaign-column", column)));
        let rows = account.iter().map(|line| AccountRow {
            entry: line.entry,
            date: &line.date,
            what: line.game.as_deref().unwrap_or_default(),
            reason: &line.reason,
            amount: line.amount,
            balance: line.balance,
        });
        let name = safe_file_name(open.ledger.state().warband(warband)?.name(), "csv");
        Ok(Download {
            name,
            bytes: file::write_account_separated(header, rows, self.app.separator()),
        })
    }
}
