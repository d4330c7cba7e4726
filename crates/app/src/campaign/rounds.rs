//! A campaign's rounds, and how its standings are made, in words.

use super::{OpenCampaign, Sight};
use crate::{Result, Words, scenario::ScenarioView};
use muster_rules::{
    Arg, Id, Kind, Voice,
    ledger::{Change, Contest, Round, Row, Table, Tally, TieBreak, Warband},
    phrase,
};
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct ContestView {
    pub terms: Contest,
    /// No list can be changed any more.
    pub locked: bool,
    /// The tie-breaks in their order, if it counts points.
    pub ties: Option<Vec<TieBreak>>,
    /// How the standings are made.
    pub explained: Vec<String>,
    pub rounds: Vec<RoundView>,
    pub scenarios: Vec<ScenarioView>,
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct RoundView {
    pub number: usize,
    pub seed: Option<u64>,
    pub tables: Vec<TableView>,
    pub bye: Option<SeatView>,
    /// Those who were left out when it was paired.
    pub absent: Vec<Id>,
    pub scenario: Option<Id>,
    pub scenario_name: Option<String>,
    /// When its time is up, in seconds since 1970.
    pub ends: Option<i64>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "RoundTable")]
#[non_exhaustive]
pub struct TableView {
    pub number: usize,
    pub seats: [SeatView; 2],
    /// They have met before.
    pub rematch: bool,
    pub result: Option<TableResult>,
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct SeatView {
    pub id: Id,
    pub name: String,
    pub player: String,
    /// Whether the caller is its player.
    pub own: bool,
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct TableResult {
    pub entry: Id,
    pub winner: Option<Id>,
    pub objectives: [Option<i32>; 2],
    pub defeated: [i32; 2],
    pub told: String,
}

impl OpenCampaign<'_> {
    pub(super) fn contest_view(&self, sight: &Sight) -> Result<ContestView> {
        let (state, words) = (self.ledger.state(), self.words());
        let contest = &state.contest;
        // By round and first warband: the game, and whether it was a rematch.
        let (mut results, mut met) = (BTreeMap::new(), std::collections::HashSet::new());
        for row in self.ledger.games().filter(|_| !state.rounds.is_empty()) {
            let Some(report) = row.report() else { continue };
            let pairs = report
                .warbands
                .iter()
                .flat_map(|&one| report.enemies(one).map(move |other| (one, other)));
            for (one, other) in pairs {
                let again = !met.insert((one, other));
                results.extend(report.round.map(|round| ((round, one), (row, again))));
            }
        }
        let seat = |id: Id| {
            let (name, player) = state
                .get(id)
                .map(|own| (own.name().into(), own.player.clone()))
                .unwrap_or_default();
            SeatView { id, name, player, own: sight.own.contains(&id) }
        };
        let round = |(round, number): (&std::sync::Arc<Round>, usize)| {
            let table = |table: &Table| {
                let [one, other] = table.warbands;
                let played = results.get(&(number, one));
                TableView {
                    number: table.number,
                    seats: table.warbands.map(seat),
                    rematch: played.map_or(met.contains(&(one, other)), |&(_, again)| again),
                    result: played.and_then(|&(row, _)| self.result(row, table, &words)),
                }
            };
            RoundView {
                number,
                seed: round.draw.seed,
                tables: round.tables.iter().map(table).collect(),
                bye: round.bye.map(seat),
                absent: round.draw.absent.clone(),
                scenario: round.scenario,
                scenario_name: round.scenario.map(|id| words.show(&Kind::Scenario.of(id).into())),
                ends: round.ends,
            }
        };
        Ok(ContestView {
            terms: Contest::clone(contest),
            locked: state.is_locked(),
            ties: contest.scoring().map(|_| contest.tie_breaks().to_vec()),
            explained: explained(contest, &words),
            rounds: state.rounds.iter().zip(1..).map(round).collect(),
            scenarios: ScenarioView::all(&*self.shared(&[])?, &words),
        })
    }

    fn result(&self, row: Row, table: &Table, words: &Words) -> Option<TableResult> {
        let (report, state) = (row.report()?, self.ledger.state());
        let objectives = table.warbands.map(|id| report.objectives.get(&id).copied());
        let told = match report.winner.and_then(|winner| state.get(winner)) {
            Some(winner) => words.say(&phrase!("contest-won-by", name = winner.name())),
            None => words.say(&phrase!("campaign-told-drawn")),
        };
        let [one, other] = objectives.map(|own| own.unwrap_or(0));
        Some(TableResult {
            entry: row.entry.id,
            winner: report.winner,
            objectives,
            defeated: table.warbands.map(|id| state.defeated_in(report, row.followed, id)),
            told: if objectives == [None; 2] {
                told
            } else {
                format!("{told} ({one} – {other})")
            },
        })
    }

    /// Where a warband's points come from, and what ranks it below the one `above`.
    pub(super) fn why_ranked(
        &self,
        warband: &Warband,
        tally: Tally,
        above: Option<(&Warband, Tally)>,
    ) -> Vec<String> {
        let (state, words) = (self.ledger.state(), self.words());
        let [win, draw, loss] = state.contest.scoring().unwrap_or_default();
        let byes = warband.record.byes;
        let sums = [
            (warband.won - byes, win, "won"),
            (byes, win, "bye"),
            (warband.drawn, draw, "drawn"),
            (warband.lost, loss, "lost"),
        ];
        let sums = sums.into_iter().filter(|&(count, ..)| count > 0).map(|(count, each, what)| {
            let what = Arg::Word("contest-sum", what);
            phrase!(
                "contest-sum",
                what = what,
                count = count,
                each = each,
                sum = count.saturating_mul(each)
            )
        });
        let given = self.ledger.changes(warband.id).take(if warband.record.bonus == 0 {
            0
        } else {
            usize::MAX
        });
        let given = given.filter(|(_, change)| matches!(change, Change::Points(..)));
        let given = given.filter_map(|(_, change)| state.describe_change(warband.id, change));
        let parted = above.filter(|(_, theirs)| theirs.points == tally.points).and_then(
            |(other, theirs)| {
                let tie = *state
                    .contest
                    .tie_breaks()
                    .iter()
                    .find(|&&tie| theirs.of(tie) != tally.of(tie))?;
                let (own, theirs, tie) =
                    (tally.of(tie), theirs.of(tie), Arg::Word("print-column", tie.key()));
                Some(phrase!(
                    "contest-parted",
                    name = other.name(),
                    tie = tie,
                    own = own,
                    theirs = theirs
                ))
            },
        );
        sums.chain(given).chain(parted).map(|line| words.say(&line)).collect()
    }
}

fn explained(contest: &Contest, words: &Words) -> Vec<String> {
    let Some([win, draw, loss]) = contest.scoring() else { return Vec::new() };
    let ties = contest.tie_breaks().iter().zip(1..).map(|(tie, place): (_, usize)| {
        let [name, what] =
            ["print-column", "contest-tie"].map(|family| Arg::Word(family, tie.key()));
        phrase!("contest-tie", place = place, name = name, what = what)
    });
    let points = phrase!("contest-points", win = win, draw = draw, loss = loss);
    [points].into_iter().chain(ties).map(|line| words.say(&line)).collect()
}
