//! Many lists at once: read from a chat thread or from files, judged, and entered.

use super::ContestArea;
use crate::{
    EvaluatedList, Fault, Result, Upload,
    campaign::{Action, CampaignId, JoiningList, OpenCampaign},
};
use muster_formats::{
    decode, json,
    list::{self, Message, Unread},
};
use muster_rules::{Id, Roster, Severity, Verdict, Voice, ledger::NoDice, name_key, phrase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// More than a campaign holds.
const MOST_LISTS: usize = 400;
/// Talk included.
const MOST_MESSAGES: usize = 5000;
/// A message with fewer lines that does not read as a list is talk.
const FEWEST_LINES: usize = 3;
/// Each message of a list that came in several is read again on its own.
const MOST_PIECES: usize = 30;

#[derive(Debug, Default, Serialize, TS)]
#[non_exhaustive]
pub struct EntryRow {
    /// The file that it came from, or else how its message begins.
    pub source: String,
    pub player: String,
    pub club: String,
    pub name: String,
    pub total: Option<i32>,
    /// False if the total leaves out an unknown cost.
    pub exact: bool,
    pub budget: Option<i32>,
    /// `None` for one that cannot be entered, even by force.
    pub verdict: Option<Verdict>,
    pub reasons: Vec<String>,
    /// What the reader passed over or assumed.
    pub notices: Vec<String>,
    /// What to answer its player.
    pub reply: String,
    /// Its player sent another list later.
    pub superseded: bool,
    /// The same list of the same player is in the campaign.
    pub known: bool,
    /// The list as a roster file.
    pub roster: String,
    /// Once it is entered: its warband, and the entry by which it joined.
    pub entered: Option<(Id, Id)>,
}

#[derive(Debug, Deserialize, TS)]
pub struct EntryList {
    /// As [`EntryRow::roster`].
    pub roster: String,
    pub player: String,
    pub club: String,
    pub force: bool,
}

impl ContestArea<'_> {
    /// Changes nothing. A file may hold one list, or a whole conversation.
    pub fn check_entries(&self, id: CampaignId, lists: Vec<JoiningList>) -> Result<Vec<EntryRow>> {
        let open = self.app.campaign_area().campaign(&id)?;
        let mut rows = Vec::new();
        for list in lists {
            match list {
                JoiningList::Library(id) => {
                    let list = self.app.library_area().warband(&id)?;
                    let player =
                        self.app.read(|tables| Ok(tables.labels(&id)?))?.player.unwrap_or_default();
                    let row = EntryRow { player, ..EntryRow::default() };
                    rows.push(self.judge(&open, row, Ok(list.roster.for_export(&list.catalog))));
                }
                JoiningList::File(file) => rows.extend(self.entries_in(&open, &file)?),
            }
            few(rows.len())?;
        }
        for at in 0..rows.len() {
            let player = name_key(&rows[at].player);
            let later =
                |other: &EntryRow| other.verdict.is_some() && name_key(&other.player) == player;
            rows[at].superseded = !player.is_empty() && rows[at + 1..].iter().any(later);
        }
        Ok(rows)
    }

    /// A tournament's lists, in the order that they came.
    pub fn entered_lists(&self, id: CampaignId) -> Result<Vec<EntryRow>> {
        let open = self.app.campaign_area().campaign(&id)?;
        let state = open.ledger.state();
        let joins = open
            .ledger
            .counted()
            .filter(|row| state.contest.tournament && row.entered.joining().is_some());
        let rows = joins.filter_map(|row| {
            let warband = state.get(row.followed.first()?.warband)?;
            let (player, club, entered) =
                (warband.player.clone(), warband.club.clone(), Some((warband.id, row.entry.id)));
            let roster =
                Roster { name: warband.name().to_owned(), ..row.entered.joining()?.clone() };
            Some(self.judge(
                &open,
                EntryRow { player, club, entered, ..EntryRow::default() },
                Ok(roster),
            ))
        });
        Ok(rows.collect())
    }

    fn entries_in(&self, open: &OpenCampaign, file: &Upload) -> Result<Vec<EntryRow>> {
        let blank = || EntryRow { source: file.name.clone(), ..EntryRow::default() };
        let messages = match decode(&file.bytes()?, list::MOST_BYTES) {
            Ok(text) => list::messages(&text),
            Err(fault) => return Ok(vec![self.judge(open, blank(), Err(fault))]),
        };
        if messages.len() > MOST_MESSAGES {
            return Err(phrase!("contest-too-many-messages", most = MOST_MESSAGES).into());
        }
        let (alone, mut rows) = (messages.len() == 1, Vec::new());
        let answers = [("game".to_owned(), open.ledger.state().game.id().to_owned())].into();
        for message in messages {
            let lines = message.text.lines().filter(|line| !line.trim().is_empty()).count();
            let is_meant = alone || message.is_whole();
            if !is_meant && lines < 2 {
                continue;
            }
            let catalogs = |game, packs: &[Id]| open.cards_for(game, packs);
            let read_text = |text: &str| list::read_with(text.as_bytes(), &catalogs, &answers);
            let mut read = read_text(&message.text);
            let pieces = message.pieces();
            let mut talk = Vec::new();
            if read.is_err() && (2..MOST_PIECES).contains(&pieces.len()) {
                let says_nothing = |piece: &&str| matches!(read_text(piece), Err(Unread::Refused(fault)) if fault.cause.key == "text-no-list");
                let (said, kept): (Vec<&str>, Vec<&str>) =
                    pieces.into_iter().partition(says_nothing);
                if let Ok(rest) = read_text(&kept.concat()) {
                    let said = said.iter().map(|own| own.trim()).filter(|own| !own.is_empty());
                    talk.extend(
                        said.map(|text| open.words().say(&phrase!("contest-talk", text = text))),
                    );
                    read = Ok(rest);
                }
            }
            let is_talk = match &read {
                Ok(read) => read.roster.fighters.is_empty(),
                Err(Unread::Refused(fault)) => {
                    lines < FEWEST_LINES || fault.cause.key == "text-no-list"
                }
                Err(_) => lines < FEWEST_LINES,
            };
            if is_talk && !is_meant {
                continue;
            }
            let Message { mut player, club, text, .. } = message;
            let stem = file.name.rsplit('/').next().and_then(|name| name.rsplit_once('.'));
            let named = read.as_ref().ok().map(|read| name_key(&read.roster.name));
            if let Some((stem, _)) =
                stem.filter(|(stem, _)| alone && player.is_empty() && Some(name_key(stem)) != named)
            {
                player = stem.to_owned();
            }
            let mut row = EntryRow { player, club, notices: talk, ..blank() };
            if row.source.is_empty() {
                row.source =
                    text.trim().lines().next().unwrap_or_default().chars().take(40).collect();
            }
            row.notices.extend(
                read.iter().flat_map(|read| &read.warnings).map(|own| open.words().fault(own)),
            );
            let roster = read.map(|read| read.roster.for_export(&read.catalog));
            rows.push(self.judge(open, row, roster.map_err(Unread::refusal)));
            few(rows.len())?;
        }
        if rows.is_empty() {
            rows.push(self.judge(open, blank(), Err(phrase!("text-no-list").into())));
        }
        Ok(rows)
    }

    fn judge(&self, open: &OpenCampaign, mut row: EntryRow, roster: Result<Roster>) -> EntryRow {
        let words = open.words();
        if let Err(fault) = roster.and_then(|roster| self.weigh(open, &mut row, roster)) {
            (row.verdict, row.reasons) = (None, vec![words.fault(&fault)]);
        }
        let total = row.total.map(|total| format!("{total}{}", if row.exact { "" } else { "+" }));
        let (name, total) = (row.name.as_str(), total.unwrap_or_default());
        let answer = words.say(&match row.verdict {
            Some(Verdict::Legal) => phrase!("contest-reply-legal", name = name, total = total),
            Some(Verdict::Unsure) => phrase!("contest-reply-unsure", name = name, total = total),
            Some(Verdict::Illegal) => phrase!("contest-reply-illegal", name = name, total = total),
            None => phrase!("contest-reply-unread"),
        });
        let title = match row.player.as_str() {
            "" => open.ledger.campaign().name.clone(),
            player => format!("{} · {player}", open.ledger.campaign().name),
        };
        let passages = row.reasons.iter().cloned().map(muster_rules::Passage::Line).collect();
        let reply = muster_rules::Story { title, subtitle: answer, passages, ..Default::default() };
        row.reply = muster_formats::markdown::parts(&reply).join("\n");
        row
    }

    fn weigh(&self, open: &OpenCampaign, row: &mut EntryRow, roster: Roster) -> Result<()> {
        row.roster = json::line(&roster);
        row.known = row.entered.is_none() && is_known(open, &row.player, &roster);
        let list: EvaluatedList = open.judged(open.named(roster)?)?;
        let words = list.words(self.app.lang());
        (row.name, row.budget) = (list.roster.name.clone(), list.roster.budget);
        (row.total, row.exact) = (Some(list.sheet.total), list.sheet.exact);
        let findings = list.sheet.findings.iter().filter(|own| own.severity != Severity::Warning);
        row.reasons = findings.map(|finding| words.say(&finding.says)).collect();
        row.verdict = Some(list.sheet.verdict());
        if row.entered.is_some() {
            return Ok(());
        }
        // A name that is taken is changed on entry, so it must not stop this trial.
        let roster = Roster { name: "\u{fffd}trial".into(), ..list.roster.clone() };
        let trial = Action::Join { roster: roster.into(), player: String::new(), force: true };
        let tried = open.prepare(trial, None, Id::new("preview"), &mut NoDice);
        tried.map(drop).map_err(|fault| Fault::from(fault.cause))
    }

    /// All of them or none. Gives how many.
    pub fn enter_lists(&self, id: CampaignId, lists: Vec<EntryList>) -> Result<usize> {
        few(lists.len())?;
        let (campaigns, count) = (self.app.campaign_area(), lists.len());
        self.app.write(|_| {
            for EntryList { roster, player, club, force } in lists {
                let open = campaigns.campaign(&id)?;
                let catalogs = |game, packs: &[Id]| open.cards_for(game, packs);
                let roster = list::read(roster.as_bytes(), &catalogs)?.roster;
                drop(open);
                campaigns.enter(id.clone(), roster, (player, club), force)?;
            }
            Ok(count)
        })
    }
}

/// A thread that is pasted again brings the lists that it brought before.
fn is_known(open: &OpenCampaign, player: &str, roster: &Roster) -> bool {
    open.ledger.counted().any(|row| {
        let (Action::Join { roster: own, player: first, .. }
        | Action::Enter { roster: own, player: first, .. }) = row.entered
        else {
            return false;
        };
        let now = row.followed.first().and_then(|part| open.ledger.state().get(part.warband));
        let is_his = match name_key(player) {
            key if key.is_empty() => own.name == roster.name,
            key => name_key(first) == key || now.is_some_and(|now| name_key(&now.player) == key),
        };
        is_his && own.fighters == roster.fighters && own.name.starts_with(roster.name.trim())
    })
}

fn few(count: usize) -> Result<()> {
    match count > MOST_LISTS {
        true => Err(phrase!("contest-too-many-lists", most = MOST_LISTS).into()),
        false => Ok(()),
    }
}
