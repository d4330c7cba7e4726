//! Games at the table, each with its steps to undo.

use crate::{Changed, Result, Tables, from_json, now, to_json};
use muster_rules::{Id, Roster, chasse_partie::Race, play::Battle};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

/// How far back a game can be undone.
const STEPS_KEPT: i64 = 500;

const SELECT: &str = "
    SELECT id, revision, setup, state, updated_at,
           EXISTS (SELECT 1 FROM table_steps WHERE game = id AND step = g.step - 1),
           EXISTS (SELECT 1 FROM table_steps WHERE game = id AND step = g.step + 1)
    FROM table_games g JOIN table_steps s ON s.game = g.id AND s.step = g.step";

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: String,
    pub revision: i64,
    pub setup: Setup,
    pub state: Progress,
    pub updated_at: String,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// Empty for Chasse-Partie.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub campaign: Option<String>,
    pub sides: Vec<Entrant>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    /// Its id in the campaign, or in the library.
    pub warband: Id,
    /// A copy: editing or deleting the warband does not disturb the game.
    pub roster: Roster,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    Battle(Battle),
    Race(Race),
}

fn read(row: &Row) -> Result<SavedGame> {
    let (id, revision, setup, state, updated_at, can_undo, can_redo) = row.try_into()?;
    let (setup, state): (String, String) = (setup, state);
    let (setup, state) = (from_json(&setup)?, from_json(&state)?);
    Ok(SavedGame { id, revision, setup, state, updated_at, can_undo, can_redo })
}

impl Tables<'_> {
    pub fn saved_game(&self, id: &str) -> Result<Option<SavedGame>> {
        let mut query = self.db.prepare_cached(&format!("{SELECT} WHERE id = ?"))?;
        query.query([id])?.next()?.map(read).transpose()
    }

    /// The last played first.
    pub fn saved_games(&self) -> Result<Vec<SavedGame>> {
        let mut query = self.db.prepare_cached(&format!("{SELECT} ORDER BY updated_at DESC"))?;
        query.query_and_then([], read)?.collect()
    }

    pub fn add_saved_game(&self, id: &str, setup: &Setup, state: &Progress) -> Result<()> {
        let sql = "INSERT INTO table_games VALUES (?, ?, 0, 0, ?)";
        self.db.execute(sql, [id, &to_json(setup)?, &now()])?;
        self.push_saved_game(id, state)
    }

    /// Saves a change as a new step. What could have been redone is forgotten.
    pub fn push_saved_game(&self, id: &str, state: &Progress) -> Result<()> {
        let step = self.step_saved_game(id, 1)?;
        let sql = "DELETE FROM table_steps WHERE game = ? AND (step >= ? OR step < ?)";
        self.db.prepare_cached(sql)?.execute(params![id, step, step - STEPS_KEPT])?;
        let sql = "INSERT INTO table_steps VALUES (?, ?, ?)";
        self.db.prepare_cached(sql)?.execute(params![id, step, to_json(state)?])?;
        Ok(())
    }

    /// Moves along its steps: -1 undoes, 1 redoes. The caller has checked that it can.
    pub fn step_saved_game(&self, id: &str, by: i64) -> Result<i64> {
        self.changed(Changed::TableGame(id.into()));
        let sql = "UPDATE table_games SET step = step + ?, revision = revision + 1, updated_at = ?
                   WHERE id = ? RETURNING step";
        Ok(self.db.prepare_cached(sql)?.query_row(params![by, now(), id], |row| row.get(0))?)
    }

    pub fn delete_saved_game(&self, id: &str) -> Result<()> {
        self.changed(Changed::TableGame(id.into()));
        self.sides_of_game(id)?
            .into_iter()
            .for_each(|side| self.changed(Changed::Campaign(side.campaign)));
        self.db.execute("DELETE FROM table_games WHERE id = ?", [id])?;
        self.release(crate::Holding::Game, id)
    }
}
