//! A warband's figures, to set beside another's.

use super::AdviceArea;
use crate::{Result, WarbandId};
use muster_rules::{Arg, GameId, Id, Kind, Verdict, Voice, advice::measures};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct Measured {
    pub game: GameId,
    pub name: String,
    pub faction: Option<String>,
    pub faction_id: Option<Id>,
    pub verdict: Verdict,
    pub total: i32,
    pub exact: bool,
    /// What it spends on fighters, equipment, magic and the rest.
    pub split: Vec<MeasureView>,
    /// Its head count, then what its game has of health, action points and initiative.
    pub measures: Vec<MeasureView>,
    pub fighters: Vec<MeasuredFighter>,
}

#[derive(Debug, Serialize, TS)]
pub struct MeasureView {
    pub key: &'static str,
    pub label: String,
    pub value: i32,
    /// The fighters whose share is not known, and not in `value`.
    pub unknown: i32,
}

#[derive(Debug, Serialize, TS)]
pub struct MeasuredFighter {
    pub name: String,
    pub heads: i32,
    pub cost: i32,
}

impl AdviceArea<'_> {
    pub(super) fn measure_warband(&self, id: WarbandId) -> Result<Measured> {
        let list = self.app.library_area().warband(&id)?;
        let (words, found) = (list.words(self.app.lang()), measures(list.evaluated()));
        let view = |key, value, unknown| MeasureView {
            key,
            label: words.show(&Arg::Word("measure", key)),
            value,
            unknown,
        };
        let split = [
            ("fighters", found.fighters),
            ("equipment", found.equipment),
            ("magic", found.magic),
            ("other", found.other),
        ];
        let tallies = found.tallies.iter().map(|tally| view(tally.key, tally.sum, tally.unknown));
        let fighters =
            words.shown_names().iter().zip(&list.roster.fighters).zip(&list.sheet.fighters);
        let fighters = fighters.map(|((name, fighter), fielded)| MeasuredFighter {
            name: name.clone(),
            heads: fighter.heads(),
            cost: fielded.cost,
        });
        Ok(Measured {
            game: list.roster.game,
            name: list.roster.name.clone(),
            faction_id: list.roster.faction,
            faction: list
                .roster
                .faction
                .map(|faction| words.show(&Kind::Faction.of(faction).into())),
            verdict: list.sheet.verdict(),
            total: list.sheet.total,
            exact: list.sheet.exact,
            split: split.into_iter().map(|(key, value)| view(key, value, 0)).collect(),
            measures: [view("heads", found.heads, 0)].into_iter().chain(tallies).collect(),
            fighters: fighters.collect(),
        })
    }
}
