//! The library of warbands, each with its steps to undo.

use crate::{
    Changed, Labels, Result, Tables, from_json, labels::LABELLED, now, search_words, to_json,
};
use muster_rules::{CardEntry, GameId, Roster};
use rusqlite::{Row, ToSql, named_params, params};

/// How far back a warband can be undone.
const STEPS_KEPT: i64 = 200;

const SELECT: &str = "
    SELECT id, revision, roster, updated_at, deleted_at IS NOT NULL,
           EXISTS (SELECT 1 FROM warband_steps WHERE warband = id AND step = w.step - 1),
           EXISTS (SELECT 1 FROM warband_steps WHERE warband = id AND step = w.step + 1)
    FROM warbands w JOIN warband_steps s ON s.warband = w.id AND s.step = w.step";

#[derive(Clone, Debug)]
pub struct Warband {
    pub id: String,
    pub revision: i64,
    pub roster: Roster,
    pub updated_at: String,
    pub deleted: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WarbandQuery<'a> {
    pub text: &'a str,
    pub game: Option<GameId>,
    /// The bin rather than the library.
    pub deleted: bool,
    /// `None` for all of them.
    pub most: Option<u32>,
}

const ANYONES: &str = ":holder IS NULL";
const HOLDERS: &str =
    "(SELECT player FROM holdings WHERE kind = 'warband' AND thing = w.id) IS :holder";

/// Each word of `:words` is in the warband `w`, or in one of its labels.
const FOUND: &str = "NOT EXISTS (
    SELECT 1 FROM json_each(:words) word WHERE instr(search, word.value) = 0 AND NOT EXISTS (
        SELECT 1 FROM warband_labels WHERE warband = w.id AND instr(folded, word.value)))";

/// A `WHERE` clause on the warbands `w`, with its parameters.
struct Filter<'a> {
    sql: String,
    kept: bool,
    game: Option<&'static str>,
    words: String,
    labels: String,
    holder: Option<&'a str>,
}

impl<'a> Filter<'a> {
    fn new(
        query: WarbandQuery,
        labels: &Labels,
        held: &str,
        holder: Option<&'a str>,
    ) -> Result<Self> {
        Ok(Self {
            // The comparisons with `[]` spare each row a subquery that would find nothing.
            sql: format!(
                "WHERE (deleted_at IS NULL) = :kept AND (:game IS NULL OR game = :game)
                 AND (:labels = '[]' OR {LABELLED}) AND (:words = '[]' OR {FOUND}) AND {held}"
            ),
            kept: !query.deleted,
            game: query.game.map(|game| game.id()),
            words: search_words(query.text)?,
            labels: labels.keys()?,
            holder,
        })
    }

    fn params(&self) -> Vec<(&str, &dyn ToSql)> {
        let Self { kept, game, words, labels, holder, .. } = self;
        vec![
            (":kept", kept),
            (":game", game),
            (":words", words),
            (":labels", labels),
            (":holder", holder),
        ]
    }
}

fn read(row: &Row) -> Result<Warband> {
    let (id, revision, json, updated_at, deleted, can_undo, can_redo) = row.try_into()?;
    let json: String = json;
    Ok(Warband { id, revision, roster: from_json(&json)?, updated_at, deleted, can_undo, can_redo })
}

impl Tables<'_> {
    pub fn warband(&self, id: &str) -> Result<Option<Warband>> {
        let mut query = self.db.prepare_cached(&format!("{SELECT} WHERE id = ?"))?;
        query.query([id])?.next()?.map(read).transpose()
    }

    /// Those that match, the last changed first, and how many do in all.
    pub fn warbands(&self, query: WarbandQuery) -> Result<(Vec<Warband>, u32)> {
        self.page_of(&Filter::new(query, &Labels::default(), ANYONES, None)?, query.most)
    }

    /// As [`Self::warbands`], among one player's. `None` is the owner.
    pub fn warbands_of(
        &self,
        holder: Option<&str>,
        query: WarbandQuery,
    ) -> Result<(Vec<Warband>, u32)> {
        self.labelled_warbands(holder, query, &Labels::default())
    }

    /// As [`Self::warbands_of`], among those that have all these labels.
    pub fn labelled_warbands(
        &self,
        holder: Option<&str>,
        query: WarbandQuery,
        labels: &Labels,
    ) -> Result<(Vec<Warband>, u32)> {
        self.page_of(&Filter::new(query, labels, HOLDERS, holder)?, query.most)
    }

    /// The ids of all the [`Self::labelled_warbands`], whatever the query's `most`.
    pub fn warband_ids(
        &self,
        holder: Option<&str>,
        query: WarbandQuery,
        labels: &Labels,
    ) -> Result<Vec<String>> {
        let filter = Filter::new(query, labels, HOLDERS, holder)?;
        let sql = format!("SELECT id FROM warbands w {} ORDER BY updated_at DESC", filter.sql);
        self.column(&sql, &*filter.params())
    }

    fn page_of(&self, filter: &Filter, most: Option<u32>) -> Result<(Vec<Warband>, u32)> {
        let (params, most) = (filter.params(), most.map_or(-1, i64::from));
        let count = format!("SELECT count(*) FROM warbands w {}", filter.sql);
        let count = self.db.prepare_cached(&count)?.query_row(&*params, |row| row.get(0))?;
        let page = format!("{SELECT} {} ORDER BY updated_at DESC LIMIT :most", filter.sql);
        let mut page = self.db.prepare_cached(&page)?;
        let rows =
            page.query_and_then(&*[&params, named_params! {":most": most}].concat(), read)?;
        Ok((rows.collect::<Result<_>>()?, count))
    }

    /// `search` holds the folded words that find it.
    pub fn add_warband(&self, id: &str, roster: &Roster, search: &str) -> Result<()> {
        let sql = "INSERT INTO warbands VALUES (?, ?, 0, 0, ?, ?, NULL)";
        self.db.prepare_cached(sql)?.execute([id, roster.game.id(), search, &now()])?;
        self.rewrite_warband(id, roster, search)
    }

    /// Saves an edit as a new step. What could have been redone is forgotten.
    pub fn push_warband(&self, id: &str, roster: &Roster, search: &str) -> Result<()> {
        let step = self.step_warband(id, 1)?;
        let sql = "DELETE FROM warband_steps WHERE warband = ? AND (step >= ? OR step < ?)";
        self.db.prepare_cached(sql)?.execute(params![id, step, step - STEPS_KEPT])?;
        let sql = "DELETE FROM card_steps WHERE warband = ? AND (step >= ? OR step < ?)";
        self.db.prepare_cached(sql)?.execute(params![id, step, step - STEPS_KEPT])?;
        self.rewrite_warband(id, roster, search)
    }

    /// Notes that the current step also changed the player's edit of a card.
    pub fn set_card_step(&self, id: &str, was: &CardEntry, now: &CardEntry) -> Result<()> {
        let sql = "INSERT INTO card_steps SELECT id, step, ?, ? FROM warbands WHERE id = ?";
        self.db.execute(sql, [&to_json(was)?, &to_json(now)?, id])?;
        Ok(())
    }

    /// The edit of a card before and after the current step, if that step changed one.
    pub fn card_step(&self, id: &str) -> Result<Option<(CardEntry, CardEntry)>> {
        let sql = "SELECT json_array(json(was), json(now)) FROM card_steps
                   WHERE (warband, step) = (SELECT id, step FROM warbands WHERE id = ?)";
        Ok(self.json_rows(sql, [id])?.pop())
    }

    /// Replaces the current step, for what is no edit of the list.
    pub fn rewrite_warband(&self, id: &str, roster: &Roster, search: &str) -> Result<()> {
        self.changed(Changed::Warband(id.into()));
        let sql =
            "INSERT OR REPLACE INTO warband_steps SELECT id, step, ? FROM warbands WHERE id = ?";
        self.db.prepare_cached(sql)?.execute([&to_json(roster)?, id])?;
        let sql = "UPDATE warbands SET search = ?, revision = revision + 1 WHERE id = ?";
        self.db.prepare_cached(sql)?.execute([search, id])?;
        Ok(())
    }

    /// Moves along its steps: -1 undoes, 1 redoes. The caller has checked that it can.
    pub fn step_warband(&self, id: &str, by: i64) -> Result<i64> {
        self.changed(Changed::Warband(id.into()));
        let sql = "UPDATE warbands SET step = step + ?, revision = revision + 1, updated_at = ?
                   WHERE id = ? RETURNING step";
        Ok(self.db.prepare_cached(sql)?.query_row(params![by, now(), id], |row| row.get(0))?)
    }

    /// Deletes it for good.
    pub fn purge_warband(&self, id: &str) -> Result<()> {
        self.changed(Changed::Warband(id.into()));
        self.db.execute("DELETE FROM warbands WHERE id = ?", [id])?;
        self.release(crate::Holding::Warband, id)
    }

    /// Puts it in the bin, or takes it out.
    pub fn set_warband_deleted(&self, id: &str, deleted: bool) -> Result<()> {
        self.changed(Changed::Warband(id.into()));
        let sql = "UPDATE warbands SET deleted_at = ?, revision = revision + 1 WHERE id = ?";
        self.db.execute(sql, params![deleted.then(now), id])?;
        Ok(())
    }
}
