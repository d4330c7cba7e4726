//! The ledger in words, each fighter's story, and the figures for charts.

use super::CampaignArea;
use super::{CampaignId, OpenCampaign, PartView};
use crate::Result;
use muster_rules::{
    Id, Voice,
    ledger::{Action, Point, Row, Status},
    phrase,
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct CampaignLog {
    /// The last first.
    pub entries: Vec<EntryView>,
    /// How many match, shown or not.
    pub count: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct EntryView {
    pub id: Id,
    pub number: usize,
    pub date: String,
    pub title: String,
    pub notes: String,
    pub game: bool,
    pub status: EntryStatus,
    /// Why it is set aside.
    pub conflict: Option<String>,
    pub corrected: bool,
    pub may_withdraw: bool,
    pub parts: Vec<PartView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EntryStatus {
    Counts,
    Withdrawn,
    SetAside,
}

/// What one entry did to a fighter.
#[derive(Debug, Serialize, TS)]
pub struct StoryLine {
    pub entry: Id,
    pub date: String,
    /// The game, if it was one.
    pub game: Option<String>,
    pub lines: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct CampaignCharts {
    /// In the order of the standings.
    pub series: Vec<ChartSeries>,
}

#[derive(Debug, Serialize, TS)]
pub struct ChartSeries {
    pub warband: Id,
    pub name: String,
    /// As it joined, then after each of its games.
    pub points: Vec<Point>,
}

impl CampaignArea<'_> {
    pub fn campaign_log(
        &self,
        id: CampaignId,
        warband: Option<Id>,
        games_only: bool,
        most: usize,
    ) -> Result<CampaignLog> {
        let open = self.campaign(&id)?;
        let warband = warband.map(|name| open.ledger.state().warband(name)).transpose()?;
        let sight = open.sight()?;
        let listed = |row: &Row| {
            sight.sees_entry(*row)
                && warband.is_none_or(|warband| row.touches(warband.id))
                && (!games_only || (row.report().is_some() && row.counts()))
        };
        let rows = || open.ledger.rows().filter(listed);
        let entries = rows().rev().take(most).map(|row| open.entry(&sight, row)).collect();
        Ok(CampaignLog { entries, count: rows().count() })
    }

    pub fn campaign_charts(&self, id: CampaignId) -> Result<CampaignCharts> {
        let ledger = self.campaign(&id)?.ledger;
        let series = ledger.state().warbands.iter().zip(ledger.progress());
        let series = series.map(|(warband, points)| ChartSeries {
            warband: warband.id,
            name: warband.name().to_owned(),
            points,
        });
        let (mut series, standings): (Vec<_>, _) = (series.collect(), ledger.state().standings());
        series
            .sort_by_key(|own| standings.iter().position(|place| place.warband.id == own.warband));
        Ok(CampaignCharts { series })
    }
}

impl OpenCampaign<'_> {
    pub(super) fn entry(&self, sight: &super::Sight, row: Row) -> EntryView {
        let words = self.words();
        let (status, conflict) = match row.status {
            Status::Counts => (EntryStatus::Counts, None),
            Status::Withdrawn => (EntryStatus::Withdrawn, None),
            Status::SetAside(fault) => {
                let told = row.followed.iter().all(|part| sight.sees(part.warband));
                (EntryStatus::SetAside, told.then(|| words.fault(fault)))
            }
        };
        // Those whom an entry that does not count would have brought in have no name to show.
        let state = self.ledger.state();
        let shown = row.followed.iter().filter(|part| state.get(part.warband).is_some());
        let shown =
            shown.filter(|part| status != EntryStatus::Withdrawn && sight.sees(part.warband));
        EntryView {
            id: row.entry.id,
            number: row.number,
            date: row.date().to_owned(),
            title: words.say(&self.ledger.title(row)),
            notes: row.report().map(|report| report.notes.clone()).unwrap_or_default(),
            game: row.report().is_some(),
            status,
            conflict,
            corrected: row.corrected_by.is_some(),
            may_withdraw: row.counts()
                && self.may_take_back(sight, row)
                && (!row.followed.is_empty() || matches!(row.entered, Action::Terms(_))),
            parts: shown.map(|part| self.part(state, part)).collect(),
        }
    }

    /// A fighter's story, as far as the first `count` entries tell it.
    pub fn story(&self, warband: Id, fighter: Id, count: usize) -> Result<Vec<StoryLine>> {
        let (state, words) = (self.ledger.state(), self.words());
        let warband = state.warband(warband)?;
        let changes = self.ledger.story(warband.id, warband.member(fighter)?.id);
        let mut story = Vec::<StoryLine>::new();
        for (row, change) in changes.take_while(|(row, _)| row.number <= count) {
            let line = state.describe_change(warband.id, change).map(|says| words.say(&says));
            if line.is_none() && row.report().is_none() {
                continue;
            }
            match story.last_mut().filter(|last| last.entry == row.entry.id) {
                Some(last) => last.lines.extend(line),
                None => story.push(StoryLine {
                    entry: row.entry.id,
                    date: row.date().to_owned(),
                    game: row.report().map(|_| words.say(&self.ledger.title(row))),
                    lines: line.into_iter().collect(),
                }),
            }
        }
        for quiet in story.iter_mut().filter(|line| line.lines.is_empty()) {
            quiet.lines.push(words.say(&phrase!("campaign-told-unscathed")));
        }
        Ok(story)
    }
}
