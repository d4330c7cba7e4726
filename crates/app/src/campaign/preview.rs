//! Every consequence of an action, in words, before or after it is recorded.

use super::CampaignArea;
use super::{CampaignChoice, CampaignId, OpenCampaign};
use crate::Result;
use muster_rules::{
    Arg, Id, Phrase, Voice, fold,
    ledger::{Action, NoDice, Part, PreparedEntry, Prompt, Report, State, Who},
    phrase,
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct CampaignPreview {
    pub entry: Id,
    pub title: String,
    pub parts: Vec<PartView>,
    pub notes: Vec<String>,
    pub prompts: Vec<PromptView>,
    /// How many rolls are still to be made.
    pub unrolled: usize,
    /// The report with ids for names, and the dice that were rolled.
    pub report: Option<Box<Report>>,
    /// Later entries that a correction works out again.
    pub reworked: usize,
}

/// What an entry does to one warband.
#[derive(Debug, Serialize, TS)]
pub struct PartView {
    pub warband: Id,
    pub name: String,
    /// Its purse before and after, for an entry not yet in the ledger.
    pub purse: Option<(i32, i32)>,
    pub lines: Vec<String>,
    pub fighters: Vec<FighterLines>,
}

#[derive(Debug, Serialize, TS)]
pub struct FighterLines {
    pub id: Id,
    pub name: String,
    pub lines: Vec<String>,
}

/// A roll on a table of advances.
#[derive(Debug, Serialize, TS)]
pub struct PromptView {
    pub warband: Id,
    pub warband_name: String,
    pub fighter: Id,
    pub name: String,
    pub dice: i32,
    pub roll: Option<i32>,
    pub choices: Vec<CampaignChoice>,
    pub chosen: Option<Id>,
    /// It follows a change of class, and may be declined.
    pub optional: bool,
}

impl CampaignArea<'_> {
    /// Records nothing. Without `roll`, dice that the players did not give are left unrolled.
    pub fn campaign_preview(
        &self,
        id: CampaignId,
        action: Action,
        roll: bool,
    ) -> Result<CampaignPreview> {
        let open = self.campaign(&id)?;
        // An id is never freed, and a form asks for a preview at every key.
        let id = Id::new("preview");
        let prepared = match roll {
            true => open.prepare(action, None, id, &mut fastrand::Rng::new()),
            false => open.prepare(action, None, id, &mut NoDice),
        };
        Ok(open.preview(&prepared?))
    }
}

impl OpenCampaign<'_> {
    pub(crate) fn preview(&self, prepared: &PreparedEntry) -> CampaignPreview {
        let PreparedEntry { entry, after, notes, prompts, unrolled } = prepared;
        let (before, words) = (self.ledger.state(), self.words());
        let (report, followed, reworked) = match &entry.entered {
            Action::Report(report) => (Some(report.clone()), &entry.followed[..], 0),
            Action::Correct { entry: target, report } => {
                let own = entry.revises.iter().find(|revision| revision.entry == *target);
                let unchanged = || self.ledger.find(*target).map_or(&[][..], |row| row.followed);
                let followed = own.map_or_else(unchanged, |own| &own.followed);
                (Some(report.clone()), followed, entry.revises.len() - usize::from(own.is_some()))
            }
            _ => (None, &entry.followed[..], entry.revises.len()),
        };
        let purse = |state: &State, warband| state.get(warband).map_or(0, |warband| warband.purse);
        let part = |part: &Part| {
            let mut view = self.part(after, part);
            view.purse = Some((purse(before, part.warband), purse(after, part.warband)));
            let scored = report.as_ref().map(|report| scores(report, part.warband));
            view.lines.extend(scored.iter().flatten().map(|says| words.say(says)));
            view
        };
        CampaignPreview {
            entry: entry.id,
            title: words.say(&self.ledger.title_of(entry, after)),
            parts: followed.iter().map(part).collect(),
            notes: notes.iter().map(|note| words.fault(note)).collect(),
            prompts: prompts.iter().map(|prompt| self.prompt(after, prompt)).collect(),
            unrolled: *unrolled,
            report,
            reworked,
        }
    }

    pub(super) fn part(&self, state: &State, part: &Part) -> PartView {
        let (warband, words) = (part.warband, self.words());
        let name = |fighter| words.show(&state.name(Who { warband, fighter }));
        let (lines, fighters) = Default::default();
        let mut view = PartView { warband, name: name(None), purse: None, lines, fighters };
        for change in &part.changes {
            let Some(line) = state.describe_change(warband, change).map(|says| words.say(&says))
            else {
                continue;
            };
            let Some(id) = change.subject() else {
                view.lines.push(line);
                continue;
            };
            match view.fighters.iter_mut().find(|fighter| fighter.id == id) {
                Some(fighter) => fighter.lines.push(line),
                None => {
                    view.fighters.push(FighterLines { id, name: name(Some(id)), lines: vec![line] })
                }
            }
        }
        let members = state.get(warband).map_or(&[][..], |warband| &warband.members);
        view.fighters.sort_by_key(|fighter| members.iter().position(|m| m.id == fighter.id));
        view
    }

    pub(super) fn prompt(&self, state: &State, prompt: &Prompt) -> PromptView {
        let Prompt { warband, fighter, dice, roll, chosen, optional, .. } = *prompt;
        let words = self.words();
        let catalog = state.get(warband).and_then(|warband| self.catalog(&warband.list).ok());
        let choices = prompt.choices.iter().map(|choice| match (&choice.label, &catalog) {
            (&Arg::Card(card), Some(catalog)) => CampaignChoice {
                id: choice.key,
                label: catalog.label(card, words.lang()),
                reminder: catalog
                    .card(card)
                    .map_or("", |card| card.reminder.get(words.lang()))
                    .into(),
            },
            (label, _) => {
                CampaignChoice { id: choice.key, label: words.show(label), reminder: String::new() }
            }
        });
        let mut choices: Vec<_> = choices.collect();
        choices.sort_by_cached_key(|choice| fold(&choice.label));
        let name = |fighter| words.show(&state.name(Who { warband, fighter }));
        let (warband_name, name) = (name(None), name(Some(fighter)));
        PromptView { warband, warband_name, fighter, name, dice, roll, choices, chosen, optional }
    }
}

/// What a report gives a warband for the standings alone, which no change tells.
fn scores(report: &Report, warband: Id) -> Vec<Phrase> {
    let objectives =
        report.objectives.get(&warband).map(|&own| phrase!("contest-told-objectives", count = own));
    let defeated =
        report.defeated.get(&warband).map(|&own| phrase!("contest-told-defeated", count = own));
    objectives.into_iter().chain(defeated).collect()
}
