//! What `muster campaign show --json` prints. Scripts rely on it: add to it, and never take away.

use super::OpenCampaign;
use crate::{EvaluatedList, Result};
use muster_rules::{
    Class, GameId, Id, Kind, Pick, Slot, Stats,
    ledger::{
        CampaignRules, Contest, Fate, Gear, Injury, Member, Standing, State, Terms, Throw, Warband,
    },
};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Debug, Serialize)]
pub struct ShownCampaign {
    pub name: String,
    pub game: GameId,
    pub terms: Terms,
    pub games: usize,
    /// In the order of the standings.
    pub warbands: Vec<ShownWarband>,
    /// The ids of the entries that wait for a decision.
    pub set_aside: Vec<Id>,
    /// In a tournament or a league.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contest: Option<Contest>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<ShownRound>,
}

/// Also what `muster campaign pair --json` prints. Warbands go by name.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct ShownRound {
    pub round: usize,
    pub tables: Vec<ShownTable>,
    pub bye: Option<String>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct ShownTable {
    pub table: usize,
    pub warbands: [String; 2],
}

#[derive(Debug, Serialize)]
pub struct ShownWarband {
    pub id: Id,
    pub name: String,
    pub player: String,
    pub rank: usize,
    pub purse: i32,
    pub debts: i32,
    pub value: i32,
    /// Its line-up's, in a game that rates fighters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<i32>,
    /// Whether `value` leaves out an unknown cost.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub inexact: bool,
    pub won: i32,
    pub drawn: i32,
    pub lost: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defeated: Option<i32>,
    /// These three, and `defeated`, where the campaign counts points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objectives: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponents: Option<i32>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub club: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub retired: bool,
    pub losses: i32,
    pub leader: Option<Id>,
    pub posts: BTreeMap<Id, Id>,
    pub stash: Vec<Pick>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stash_ammunition: Vec<Pick>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stash_upgrades: Vec<Pick>,
    /// The living and the dead, but not those who left.
    pub fighters: Vec<ShownFighter>,
}

#[derive(Debug, Serialize)]
pub struct ShownFighter {
    pub id: Id,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Id>,
    pub alive: bool,
    pub reserve: bool,
    pub cost: i32,
    /// Whether `cost` leaves out an unknown one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub inexact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<i32>,
    pub paid: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u16>,
    pub games: i32,
    pub felled: i32,
    #[serde(flatten)]
    pub articles: Option<Articles>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub xp: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<Class>,
    pub stats: Stats,
    pub skills: Vec<Id>,
    pub items: Vec<Pick>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pending: Vec<Throw>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scars: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misses: Option<i32>,
}

/// In a game whose fighters have purses of their own.
#[derive(Debug, Serialize)]
pub struct Articles {
    pub purse: i32,
    pub owed: i32,
    pub bounty: i32,
    pub injuries: Vec<Injury>,
}

fn picks(gear: &[Gear], slot: Slot) -> Vec<Pick> {
    gear.iter().filter(|gear| gear.slot == slot).map(|gear| gear.pick).collect()
}

fn shown_rounds(state: &State) -> Vec<ShownRound> {
    let name = |id| state.get(id).map(|own| own.name().to_owned()).unwrap_or_default();
    let rounds = state.rounds.iter().zip(1..).map(|(own, round)| {
        let tables = own
            .tables
            .iter()
            .map(|own| ShownTable { table: own.number, warbands: own.warbands.map(name) });
        ShownRound { round, tables: tables.collect(), bye: own.bye.map(name) }
    });
    rounds.collect()
}

impl OpenCampaign<'_> {
    pub fn shown_rounds(&self) -> Vec<ShownRound> {
        shown_rounds(self.ledger.state())
    }

    /// As it stood `after` an entry, if one is given.
    pub fn shown(&self, after: Option<Id>) -> Result<ShownCampaign> {
        let ((state, count), today) = (self.state_at(after)?, after.is_none());
        let (rules, tallies) = (state.game.campaign_rules(), state.counted_tallies());
        let warband = |Standing { rank, warband }| {
            let evaluated = self.evaluate(warband)?;
            let tally = tallies.get(&warband.id);
            let rating = evaluated.line_up_rating(warband);
            let list = self.to_list(warband, evaluated);
            let members = warband.members.iter().filter(|member| member.fate != Fate::Left);
            let fighters =
                members.map(|member| self.shown_fighter(warband, &list, member, rules, today));
            let worked_out = list.sheet.leader.filter(|_| !rules.keeps_leader);
            Ok(ShownWarband {
                id: warband.id,
                name: warband.name().to_owned(),
                player: warband.player.clone(),
                rank,
                purse: warband.purse,
                debts: warband.debts(),
                value: if today { list.sheet.total } else { warband.worth() },
                rating,
                inexact: !list.sheet.exact,
                won: warband.won,
                drawn: warband.drawn,
                lost: warband.lost,
                defeated: tally
                    .map(|own| own.defeated)
                    .or(rules.counts_defeated.then_some(warband.defeated)),
                points: tally.map(|own| own.points),
                objectives: tally.map(|own| own.objectives),
                opponents: tally.map(|own| own.opponents),
                club: warband.club.clone(),
                retired: warband.retired,
                losses: warband.losses(),
                leader: worked_out.map(|at| list.roster.fighters[at].id).or(warband.leader),
                posts: warband.posts.clone(),
                stash: picks(&warband.stash, Slot::Items),
                stash_ammunition: picks(&warband.stash, Slot::Ammunition),
                stash_upgrades: picks(&warband.stash, Slot::Upgrades),
                fighters: fighters.collect::<Result<_>>()?,
            })
        };
        Ok(ShownCampaign {
            name: self.ledger.campaign().name.clone(),
            game: state.game,
            terms: state.terms.clone(),
            games: self.ledger.games().filter(|row| row.number <= count).count(),
            warbands: state.standings().into_iter().map(warband).collect::<Result<_>>()?,
            set_aside: self.ledger.set_aside().map(|row| row.entry.id).collect(),
            contest: Some(Contest::clone(&state.contest)).filter(|own| *own != Contest::default()),
            rounds: shown_rounds(&state),
        })
    }

    fn shown_fighter(
        &self,
        warband: &Warband,
        living: &EvaluatedList,
        member: &Member,
        rules: &CampaignRules,
        today: bool,
    ) -> Result<ShownFighter> {
        let (list, position) = self.placed(warband, living, member)?;
        let (hired, fielded) = (&member.hired, &list.sheet.fighters[position]);
        let profile = hired.profile.and_then(|profile| list.catalog.get(Kind::Profile, profile));
        let Member { purse, owed, bounty, .. } = *member;
        Ok(ShownFighter {
            id: member.id,
            name: member.name.get(self.app.lang()).to_owned(),
            profile: hired.profile,
            alive: member.is_alive(),
            reserve: member.reserve,
            cost: if today { fielded.cost } else { member.worth },
            inexact: fielded.lines.iter().any(|line| line.cost.is_none()),
            rating: list.roster.game.rating(list.evaluated(), position),
            paid: member.paid_in_all(),
            count: hired.count,
            games: member.games,
            felled: member.felled,
            articles: rules.shares.then(|| Articles {
                purse,
                owed,
                bounty,
                injuries: member.injuries.clone(),
            }),
            xp: (rules.experience || member.earned.xp != 0).then_some(member.earned.xp),
            class: member.earned.class.or(hired.class).or(profile.and_then(|card| card.class)),
            stats: fielded.stats.clone(),
            skills: fielded.skills.iter().map(|skill| skill.skill).collect(),
            items: picks(&member.gear, Slot::Items),
            pending: member.pending.clone(),
            scars: member.scars.clone(),
            misses: Some(member.misses).filter(|&games| games > 0),
        })
    }
}
