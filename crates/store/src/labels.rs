//! The tags and the player's name that file a warband in the library.

use crate::{Changed, Result, Tables, to_json};
use muster_rules::fold;
use rusqlite::Params;
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Labels {
    pub tags: Vec<String>,
    pub player: Option<String>,
}

/// Each label in alphabetical order, with how many warbands bear it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LabelCounts {
    pub tags: Vec<(String, u32)>,
    pub players: Vec<(String, u32)>,
}

/// A condition that holds when the warband `w` has all the [`Labels::keys`] in `:labels`.
pub(crate) const LABELLED: &str = "NOT EXISTS (
    SELECT 1 FROM json_each(:labels) asked WHERE NOT EXISTS (
        SELECT 1 FROM warband_labels
        WHERE warband = w.id AND kind = asked.value ->> 0 AND lower = asked.value ->> 1))";

impl Labels {
    fn each(&self) -> impl Iterator<Item = (&'static str, &String)> {
        let tags = self.tags.iter().map(|tag| ("tag", tag));
        tags.chain(self.player.iter().map(|player| ("player", player)))
    }

    pub(crate) fn keys(&self) -> Result<String> {
        let keys = self.each().map(|(kind, label)| (kind, label.to_lowercase()));
        to_json(&keys.collect::<BTreeSet<_>>())
    }
}

impl Tables<'_> {
    pub fn labels(&self, warband: &str) -> Result<Labels> {
        let sql =
            "SELECT kind, label, 1 FROM warband_labels WHERE warband = ? ORDER BY folded, lower";
        let LabelCounts { tags, mut players } = self.counted(sql, [warband])?;
        Ok(Labels {
            tags: tags.into_iter().map(|(tag, _)| tag).collect(),
            player: players.pop().map(|(player, _)| player),
        })
    }

    /// It is no edit of the list: there is no step to undo, and the warband keeps its date.
    pub fn set_labels(&self, warband: &str, labels: &Labels) -> Result<()> {
        self.changed(Changed::Warband(warband.into()));
        let sql = "DELETE FROM warband_labels WHERE warband = ?";
        self.db.prepare_cached(sql)?.execute([warband])?;
        let sql = "INSERT OR IGNORE INTO warband_labels VALUES (?, ?, ?, ?, ?)";
        for (kind, label) in labels.each() {
            let row = (warband, kind, label.to_lowercase(), label, fold(label));
            self.db.prepare_cached(sql)?.execute(row)?;
        }
        Ok(())
    }

    /// Over one player's library, or his bin. `None` is the owner.
    pub fn label_counts(&self, holder: Option<&str>, deleted: bool) -> Result<LabelCounts> {
        let sql = "SELECT kind, min(label), count(*) FROM warbands w
                   CROSS JOIN warband_labels ON warband = w.id
                   WHERE (deleted_at IS NULL) = ? AND
                   (SELECT player FROM holdings h WHERE h.kind = 'warband' AND thing = w.id) IS ?
                   GROUP BY folded, lower, kind ORDER BY folded, lower, kind";
        self.counted(sql, (!deleted, holder))
    }

    /// Over these warbands.
    pub fn label_counts_of(&self, warbands: &[String]) -> Result<LabelCounts> {
        let sql = "SELECT kind, min(label), count(*) FROM warband_labels
                   WHERE warband IN (SELECT value FROM json_each(?))
                   GROUP BY folded, lower, kind ORDER BY folded, lower, kind";
        self.counted(sql, [to_json(&warbands)?])
    }

    /// `sql` gives a kind, a label and a count.
    fn counted(&self, sql: &str, params: impl Params) -> Result<LabelCounts> {
        let (mut query, mut counts) = (self.db.prepare_cached(sql)?, LabelCounts::default());
        for row in query.query_map(params, |row| row.try_into())? {
            let (kind, label, count): (String, String, u32) = row?;
            if kind == "tag" { &mut counts.tags } else { &mut counts.players }.push((label, count));
        }
        Ok(counts)
    }
}
