//! A warband as it was before each of its edits.

use crate::{Result, Tables, from_json};
use muster_rules::Roster;

impl Tables<'_> {
    /// The steps that can be undone to, latest first, until `most_bytes` of them have been read.
    pub fn earlier_steps(&self, id: &str, most_bytes: usize) -> Result<Vec<Roster>> {
        let sql = "SELECT roster FROM warband_steps
                   WHERE warband = ?1 AND step < (SELECT step FROM warbands WHERE id = ?1)
                   ORDER BY step DESC";
        let mut query = self.db.prepare_cached(sql)?;
        let (mut rows, mut steps, mut bytes) = (query.query([id])?, Vec::new(), 0);
        while bytes < most_bytes
            && let Some(row) = rows.next()?
        {
            let json: String = row.get(0)?;
            bytes += json.len();
            steps.push(from_json(&json)?);
        }
        Ok(steps)
    }
}
