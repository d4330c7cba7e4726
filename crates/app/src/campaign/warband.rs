//! One warband of a campaign, today or as it stood after any entry.

use super::CampaignArea;
use super::{CampaignChoice, CampaignId, OpenCampaign, StoryLine};
use crate::{
    EvaluatedList, Result,
    builder::{FighterView, SectionView, sections},
};
use muster_rules::{
    Arg, Face, Id, Pick, Priceable, Slot, Subject, Verdict, Voice,
    ledger::{Fate, Gear, Member, State, Warband},
};
use muster_words::WordedFinding;
use serde::Serialize;
use std::{borrow::Cow, collections::BTreeMap};
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct CampaignWarband {
    pub id: Id,
    pub name: String,
    pub player: String,
    pub purse: i32,
    pub debts: i32,
    pub value: i32,
    /// False if `value` leaves out an unknown cost.
    pub exact: bool,
    /// Its line-up's, in a game that rates fighters.
    pub rating: Option<i32>,
    pub record: [i32; 3],
    /// The fighter who holds each post.
    pub posts: BTreeMap<Id, Id>,
    pub members: Vec<MemberView>,
    pub stash: Vec<GearView>,
    pub line_up: LineUpView,
    pub account: Vec<AccountView>,
    /// Its games, to look back from.
    pub games: Vec<CampaignChoice>,
    /// Empty when looking back, as are the selected fighter's sections.
    pub recruits: Vec<SectionView>,
    pub choices: Vec<SectionView>,
    pub selected: Option<SelectedMember>,
}

#[derive(Debug, Serialize, TS)]
pub struct MemberView {
    /// His `cost` is his value today, or on the day looked back to.
    pub fighter: FighterView,
    pub fate: Fate,
    pub reserve: bool,
    pub paid: i32,
    pub purse: i32,
    pub owed: i32,
    pub rating: Option<i32>,
    pub xp: i32,
    pub games: i32,
    pub felled: i32,
    pub bounty: i32,
    pub duels: i32,
    pub injuries: Vec<String>,
    pub pending: usize,
    /// How many games he has yet to miss.
    pub misses: i32,
    /// The characteristics that can be changed by hand.
    pub stats: Vec<CampaignChoice>,
    pub gear: Vec<GearView>,
}

#[derive(Debug, Serialize, TS)]
pub struct GearView {
    pub slot: Slot,
    pub pick: Pick,
    pub label: String,
    pub paid: i32,
    /// Today's; `None` when unknown.
    pub value: Option<i32>,
    pub spent: u16,
    pub collected: bool,
    pub movable: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct LineUpView {
    pub total: i32,
    pub budget: Option<i32>,
    pub verdict: Verdict,
    pub findings: Vec<WordedFinding>,
}

#[derive(Debug, Serialize, TS)]
pub struct AccountView {
    pub entry: usize,
    pub date: String,
    /// The game, if it was one.
    pub game: Option<String>,
    pub reason: String,
    pub amount: i32,
    pub balance: i32,
}

#[derive(Debug, Serialize, TS)]
pub struct SelectedMember {
    pub id: Id,
    pub may_lead: bool,
    pub face: Face,
    pub sections: Vec<SectionView>,
    pub story: Vec<StoryLine>,
}

impl CampaignArea<'_> {
    /// As it stood `after` an entry, if one is given.
    pub fn campaign_warband(
        &self,
        id: CampaignId,
        warband: Id,
        after: Option<Id>,
        selected: Option<Id>,
    ) -> Result<CampaignWarband> {
        self.campaign(&id)?.warband(warband, after, selected)
    }

    /// What the rules would say of these fighters as a line-up.
    pub(super) fn campaign_line_up(
        &self,
        id: CampaignId,
        warband: Id,
        fighters: Vec<Id>,
    ) -> Result<LineUpView> {
        let open = self.campaign(&id)?;
        let state = open.ledger.state();
        open.line_up_view(state, state.warband(warband)?, |member| fighters.contains(&member.id))
    }
}

impl OpenCampaign<'_> {
    /// How things stood after an entry, or stand now, and how many entries that takes in.
    pub(super) fn state_at(&self, after: Option<Id>) -> Result<(State, usize)> {
        let Some(entry) = after else { return Ok((self.ledger.state().clone(), usize::MAX)) };
        let count = self.ledger.find(entry)?.number;
        Ok((self.ledger.state_after(count), count))
    }

    /// The list that holds him, and where: the warband's own while he serves.
    pub(super) fn placed<'a>(
        &self,
        warband: &Warband,
        living: &'a EvaluatedList,
        member: &Member,
    ) -> Result<(Cow<'a, EvaluatedList>, usize)> {
        if let Some(position) = living.roster.position(member.id) {
            return Ok((Cow::Borrowed(living), position));
        }
        let mut alone =
            self.to_list(warband, warband.evaluate_alone(&|list| self.catalog(list), member.id)?);
        alone.sheet.leader = None;
        Ok((Cow::Owned(alone), 0))
    }

    pub fn warband(
        &self,
        name: Id,
        after: Option<Id>,
        selected: Option<Id>,
    ) -> Result<CampaignWarband> {
        let id = self.ledger.state().warband(name)?.id;
        let ((state, count), lang) = (self.state_at(after)?, self.app.lang());
        let warband = state.get(id).ok_or_else(|| muster_rules::phrase!("campaign-not-yet"))?;
        let (list, today) = (self.evaluate(warband)?, after.is_none());
        // Offers are tried on the list with its line-up's rules lifted.
        let trading = list.clone().named(warband, lang);
        let trading = EvaluatedList {
            catalog: trading.catalog,
            roster: trading.roster,
            sheet: trading.sheet,
        };
        let offers = |subject| {
            if today && !state.contest.tournament {
                sections(&trading, subject, &trading.words(lang))
            } else {
                Vec::new()
            }
        };
        let rating = list.line_up_rating(warband);
        let chosen = selected.and_then(|id| warband.get(id)).or(warband.living().next());
        let may_lead = chosen.is_some_and(|member| list.may_lead(member.id))
            && warband.leader_by_post().is_none();
        let living = self.to_list(warband, list);
        let member = |member| self.member(warband, &living, member, today);
        // In a tournament nobody leaves: he has only made way for a round's list.
        let listed =
            warband.members.iter().filter(|own| own.is_alive() || !state.contest.tournament);
        let members = listed.map(member).collect::<Result<Vec<_>>>()?;

        let selected = chosen.map(|member| -> Result<_> {
            let (list, position) = self.placed(warband, &living, member)?;
            Ok(SelectedMember {
                id: member.id,
                may_lead,
                face: state.game.face(list.evaluated(), position, &list.words(lang)),
                sections: if member.is_alive() {
                    offers(Subject::Fighter(position))
                } else {
                    Vec::new()
                },
                story: self.story(id, member.id, count)?,
            })
        });
        let words = self.words();
        let games = self.ledger.games().filter(|row| row.touches(id)).map(|row| CampaignChoice {
            id: row.entry.id,
            label: words.say(&self.ledger.title(row)),
            reminder: row.date().to_owned(),
        });
        let mut account = self.account(id, None)?;
        account.retain(|line| line.entry <= count);
        Ok(CampaignWarband {
            id,
            name: warband.name().to_owned(),
            player: warband.player.clone(),
            purse: warband.purse,
            debts: warband.debts(),
            value: if today { living.sheet.total } else { warband.worth() },
            exact: living.sheet.exact,
            rating,
            record: [warband.won, warband.drawn, warband.lost],
            posts: warband.posts.clone(),
            members,
            stash: warband
                .stash
                .iter()
                .map(|gear| gear_view(&living, None, gear, &living.words(lang)))
                .collect(),
            line_up: self.line_up_view(&state, warband, Member::is_fielded)?,
            account,
            games: games.collect(),
            recruits: offers(Subject::Recruits),
            choices: offers(Subject::Warband),
            selected: selected.transpose()?,
        })
    }

    fn line_up_view(
        &self,
        state: &State,
        warband: &Warband,
        fielded: impl Fn(&Member) -> bool,
    ) -> Result<LineUpView> {
        let list =
            self.to_list(warband, state.line_up(warband, &|list| self.catalog(list), fielded)?);
        let (sheet, words) = (&list.sheet, list.words(self.app.lang()));
        Ok(LineUpView {
            total: sheet.total,
            budget: list.roster.budget,
            verdict: sheet.verdict(),
            findings: sheet.findings.iter().map(|finding| words.finding(finding)).collect(),
        })
    }

    fn member(
        &self,
        warband: &Warband,
        living: &EvaluatedList,
        member: &Member,
        today: bool,
    ) -> Result<MemberView> {
        let (list, position) = self.placed(warband, living, member)?;
        let words = &list.words(self.app.lang());
        let mut fighter = FighterView::new(&list, position, words);
        if list.roster.game.campaign_rules().keeps_leader {
            fighter.leader = warband.leader == Some(member.id);
        }
        if !today {
            fighter.cost = member.worth;
        }
        let injuries =
            member.injuries.iter().map(|injury| Arg::Word("campaign-injury", injury.key()));
        Ok(MemberView {
            fighter,
            fate: member.fate,
            reserve: member.reserve,
            paid: member.paid_in_all(),
            purse: member.purse,
            owed: member.owed,
            rating: list.roster.game.rating(list.evaluated(), position),
            xp: member.earned.xp,
            games: member.games,
            felled: member.felled,
            bounty: member.bounty,
            duels: member.duels,
            injuries: injuries
                .map(|injury| words.show(&injury))
                .chain(member.scars.clone())
                .collect(),
            misses: member.misses,
            stats: (list.sheet.fighters[position].stats.iter())
                .filter_map(|(id, value)| {
                    Some(CampaignChoice {
                        id,
                        label: words.word("stat", &id, None)?,
                        reminder: value.to_string(),
                    })
                })
                .collect(),
            pending: member.pending.len(),
            gear: member
                .gear
                .iter()
                .map(|gear| gear_view(&list, Some(position), gear, words))
                .collect(),
        })
    }

    /// What the stash holds, in one line; `None` if it is empty.
    pub fn stash_line(&self, warband: Id, after: Option<Id>) -> Result<Option<String>> {
        let (state, words) = (self.state_at(after)?.0, self.words());
        let mut counted: Vec<(String, usize)> = Vec::new();
        for label in state.warband(warband)?.stash.iter().map(|gear| words.show(&gear.label())) {
            match counted.iter_mut().find(|(own, _)| *own == label) {
                Some((_, copies)) => *copies += 1,
                None => counted.push((label, 1)),
            }
        }
        let told = |(label, copies): &(String, usize)| match copies {
            1 => label.clone(),
            _ => format!("{copies} × {label}"),
        };
        let line =
            muster_rules::phrase!("campaign-stash", items = Arg::all(counted.iter().map(told)));
        Ok((!counted.is_empty()).then(|| words.say(&line)))
    }

    /// The lines of a warband's purse, or of one fighter's own.
    pub fn account(&self, warband: Id, fighter: Option<Id>) -> Result<Vec<AccountView>> {
        let (state, words) = (self.ledger.state(), self.words());
        let warband = state.warband(warband)?;
        let fighter = fighter.map(|name| warband.member(name)).transpose()?;
        let lines = self.ledger.account(warband.id, fighter.map(|member| member.id)).into_iter();
        let lines = lines.map(|line| AccountView {
            entry: line.row.number,
            date: line.row.date().to_owned(),
            game: line.row.report().map(|_| words.say(&self.ledger.title(line.row))),
            reason: words.show(&state.why(line.reason)),
            amount: line.amount,
            balance: line.balance,
        });
        Ok(lines.collect())
    }
}

fn gear_view(
    list: &EvaluatedList,
    bearer: Option<usize>,
    gear: &Gear,
    words: &crate::Words,
) -> GearView {
    let Gear { slot, pick, paid, spent, collected } = *gear;
    let lines = bearer.map_or(&[][..], |position| &list.sheet.fighters[position].lines);
    let line = lines.iter().find(|line| line.what == Priceable::Picked(slot, pick));
    let line = line.filter(|_| !collected);
    GearView {
        slot,
        pick,
        label: line.map_or_else(|| words.show(&gear.label()), |line| words.line(line).label),
        paid,
        value: match bearer.filter(|_| line.is_some()) {
            // Without its spell's cost, a scroll's value is unknown.
            Some(_) if pick.spell.is_some() && gear.value(&list.catalog).is_none() => None,
            Some(position) => gear.cost_on(&list.sheet.fighters[position], 0),
            None => gear.value(&list.catalog),
        },
        spent,
        collected,
        movable: gear.is_movable(),
    }
}
