//! Campaigns and their ledgers. Entries are only ever added.

use crate::{Changed, Error, Result, Tables, checksums::IS_INTACT, from_json, now, to_json};
use muster_rules::{
    CardEntry, Id,
    ledger::{Campaign, Entry},
};
use rusqlite::params;

/// What finds a campaign, without reading its ledger.
#[derive(Clone, Debug)]
pub struct SavedCampaign {
    pub id: String,
    pub name: String,
    pub revision: String,
    pub updated_at: String,
    pub deleted: bool,
}

const NEW_REVISION: &str = "lower(hex(randomblob(8)))";

impl Tables<'_> {
    /// The last changed first, those in the bin included.
    pub fn campaigns(&self) -> Result<Vec<SavedCampaign>> {
        let sql = "SELECT id, name, revision, updated_at, deleted_at IS NOT NULL
                   FROM campaigns ORDER BY updated_at DESC";
        let mut query = self.db.prepare_cached(sql)?;
        let read = |row: &rusqlite::Row| {
            let (id, name, revision, updated_at, deleted) = row.try_into()?;
            Ok(SavedCampaign { id, name, revision, updated_at, deleted })
        };
        query.query_and_then([], read)?.collect()
    }

    pub fn campaign(&self, id: &str) -> Result<Campaign> {
        let sql = "SELECT name, json_quote(game), terms, cards, apart, renamed
                   FROM campaigns WHERE id = ?";
        let (name, game, terms, cards, apart, renamed): (
            String,
            String,
            String,
            String,
            String,
            String,
        ) = self.db.prepare_cached(sql)?.query_row([id], |row| row.try_into())?;
        let sql = format!(
            "SELECT {IS_INTACT}, entry FROM campaign_entries WHERE campaign = ? ORDER BY clock, id"
        );
        let entry = |row: &rusqlite::Row| match row.get(0)? {
            true => from_json(&row.get::<_, String>(1)?),
            false => Err(Error::Damaged),
        };
        Ok(Campaign {
            campaign: Id::new(id),
            name,
            game: from_json(&game)?,
            terms: from_json(&terms)?,
            cards: from_json(&cards)?,
            entries: self
                .db
                .prepare_cached(&sql)?
                .query_and_then([id], entry)?
                .collect::<Result<_>>()?,
            apart: from_json(&apart)?,
            renamed: from_json(&renamed)?,
        })
    }

    pub fn add_campaign(&self, campaign: &Campaign) -> Result<()> {
        let Campaign { campaign: id, name, game, terms, cards, entries, .. } = campaign;
        let sql = "INSERT INTO campaigns (id, name, game, terms, cards, revision, updated_at)
                   VALUES (?, ?, ?, ?, ?, '', '')";
        self.db.execute(sql, [id.as_str(), name, game.id(), &to_json(terms)?, &to_json(cards)?])?;
        self.set_campaign_merges(campaign)?;
        self.add_entries(id, entries).map(drop)
    }

    /// Stores its pairs of entries made apart, and its last renaming.
    pub fn set_campaign_merges(&self, campaign: &Campaign) -> Result<()> {
        self.changed(Changed::Campaign(campaign.campaign.to_string()));
        let sql = format!(
            "UPDATE campaigns SET apart = ?, renamed = ?, revision = {NEW_REVISION}
             WHERE id = ?3 AND (apart, renamed) != (?1, ?2)"
        );
        let (apart, renamed) = (to_json(&campaign.apart)?, to_json(&campaign.renamed)?);
        self.db.execute(&sql, [&apart, &renamed, campaign.campaign.as_str()])?;
        Ok(())
    }

    /// Gives the campaign's new revision.
    pub fn add_entries<'a>(
        &self,
        campaign: &str,
        entries: impl IntoIterator<Item = &'a Entry>,
    ) -> Result<String> {
        self.changed(Changed::Campaign(campaign.into()));
        let mut insert = self.db.prepare_cached(
            "INSERT INTO campaign_entries VALUES (?1, ?2, ?3, ?4, entry_checksum(?1, ?2, ?3, ?4))",
        )?;
        for entry in entries {
            insert.execute(params![campaign, entry.clock, entry.id.as_str(), to_json(entry)?])?;
        }
        let sql = format!(
            "UPDATE campaigns SET revision = {NEW_REVISION}, updated_at = ? WHERE id = ?
             RETURNING revision"
        );
        Ok(self.db.prepare_cached(&sql)?.query_row([&now(), campaign], |row| row.get(0))?)
    }

    pub fn set_campaign_cards(&self, id: &str, cards: &[CardEntry]) -> Result<()> {
        self.changed(Changed::Campaign(id.into()));
        let sql = format!("UPDATE campaigns SET cards = ?, revision = {NEW_REVISION} WHERE id = ?");
        self.db.execute(&sql, [&to_json(&cards)?, id])?;
        Ok(())
    }

    /// Names it, and puts it in the bin or takes it out.
    pub fn file_campaign(&self, id: &str, name: &str, deleted: bool) -> Result<()> {
        self.changed(Changed::Campaign(id.into()));
        let sql = format!(
            "UPDATE campaigns SET name = ?, deleted_at = ?, revision = {NEW_REVISION} WHERE id = ?"
        );
        self.db.execute(&sql, params![name, deleted.then(now), id])?;
        Ok(())
    }
}
