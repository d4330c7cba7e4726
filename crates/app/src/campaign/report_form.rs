//! What the report's screen offers: who may have played, and what each could use up.

use super::CampaignArea;
use super::QuestionView;
use super::{CampaignId, OpenCampaign};
use crate::Result;
use muster_rules::AskedOf;
use muster_rules::{
    Id, Pick, Slot, Voice,
    ledger::{Member, Report, Warband},
    phrase,
};
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct ReportForm {
    pub warbands: Vec<FormWarband>,
    pub questions: Vec<QuestionView>,
    /// Names the questions that are folded away.
    pub rare_label: String,
    /// The report to correct; `warbands` are then as they stood before it.
    pub report: Option<Report>,
}

#[derive(Debug, Serialize, TS)]
pub struct FormWarband {
    pub id: Id,
    pub name: String,
    /// Its list is not the caller's to read, so it shows no fighter.
    pub hidden: bool,
    pub leader: Option<Id>,
    pub fighters: Vec<FormFighter>,
}

#[derive(Debug, Serialize, TS)]
pub struct FormFighter {
    pub id: Id,
    pub name: String,
    pub descriptor: String,
    pub reserve: bool,
    pub heads: i32,
    pub rating: Option<i32>,
    /// The figures of his cards that a question is asked for.
    pub bears: BTreeMap<&'static str, i32>,
    /// One for each use that he has left. An item whose card counts none has one, and comes last.
    pub uses: Vec<FormUse>,
}

#[derive(Debug, Serialize, TS)]
pub struct FormUse {
    pub pick: Pick,
    pub label: String,
}

/// Keeps a player's card of 9,999 uses from filling the screen.
const MOST_USES: i32 = 9;

impl CampaignArea<'_> {
    pub fn campaign_report_form(
        &self,
        id: CampaignId,
        correcting: Option<Id>,
    ) -> Result<ReportForm> {
        let open = self.campaign(&id)?;
        let (state, report) = match correcting.map(|entry| open.ledger.find(entry)).transpose()? {
            Some(row) => {
                let report = row
                    .report()
                    .ok_or_else(|| phrase!("campaign-not-a-report", entry = row.number))?;
                // One that is set aside will be entered after all the others.
                let before = if row.counts() { row.number - 1 } else { usize::MAX };
                (open.ledger.state_after(before), Some(report.clone()))
            }
            None => (open.ledger.state().clone(), None),
        };
        let catalog = open.shared(&[])?;
        let words = open.words();
        let lasts = !state.contest.tournament;
        let questions = state.game.campaign_rules().questions.iter().filter(|_| lasts);
        let sight = open.sight()?;
        let warbands = state.warbands.iter().map(|warband| match sight.may_report(warband.id) {
            true => open.form(warband, lasts),
            false => Ok(FormWarband {
                id: warband.id,
                name: warband.name().to_owned(),
                hidden: true,
                leader: None,
                fighters: Vec::new(),
            }),
        });
        Ok(ReportForm {
            warbands: warbands.collect::<Result<_>>()?,
            questions: questions
                .map(|question| QuestionView::new(question, &catalog, &words))
                .collect(),
            rare_label: words.say(&phrase!("campaign-rare")),
            report,
        })
    }
}

impl OpenCampaign<'_> {
    /// Nothing is used up unless the game `lasts`.
    fn form(&self, warband: &Warband, lasts: bool) -> Result<FormWarband> {
        let (list, lang) = (self.to_list(warband, self.evaluate(warband)?), self.app.lang());
        let words = list.words(lang);
        let fighter = |(position, member): (usize, &Member)| {
            // An answer names an enemy so, and a visitor's arguments make no new id.
            Id::new(&format!("{}/{}", warband.id, member.id));
            let stat = |card, key| list.catalog.card(card)?.stats.get(key);
            let mut items: Vec<_> =
                member.gear.iter().filter(|gear| lasts && gear.slot == Slot::Items).collect();
            items.sort_by_key(|gear| stat(gear.card(), "uses").is_none());
            let uses = items.into_iter().flat_map(|gear| {
                let left = (stat(gear.card(), "uses").unwrap_or(1) - i32::from(gear.spent)).max(1);
                (0..left.min(MOST_USES))
                    .map(|_| FormUse { pick: gear.pick, label: words.show(&gear.label()) })
            });
            let cards = list.sheet.fighters[position].lines.iter().filter_map(|line| line.card());
            let borne = |question: &muster_rules::Question| match question.asked_of {
                AskedOf::Bearer { stat: key } => {
                    Some((key, cards.clone().find_map(|card| stat(card, key))?))
                }
                _ => None,
            };
            let face = list.roster.game.face(list.evaluated(), position, &words);
            FormFighter {
                id: member.id,
                name: member.shown(lang),
                descriptor: face.descriptors.join(" · "),
                reserve: !member.is_fielded(),
                heads: member.hired.heads(),
                rating: list.roster.game.rating(list.evaluated(), position),
                bears: list
                    .roster
                    .game
                    .campaign_rules()
                    .questions
                    .iter()
                    .filter_map(borne)
                    .collect(),
                uses: uses.collect(),
            }
        };
        Ok(FormWarband {
            id: warband.id,
            name: warband.name().to_owned(),
            hidden: false,
            leader: warband.leader,
            fighters: warband.living().enumerate().map(fighter).collect(),
        })
    }
}
