//! A report's part in a contest: its table, its alliances, and its scenario's score and rewards.

use super::{
    EntryBuilder, Event, FighterReport, MOST, Outcome, Reason, Report, Rewards, Score,
    aftermath::Aftermath, within,
};
use crate::{Fault, Id, Kind, Scenario, phrase};

impl Report {
    pub fn are_allies(&self, one: Id, other: Id) -> bool {
        one == other || self.allies.iter().any(|team| team.contains(&one) && team.contains(&other))
    }

    pub fn enemies(&self, warband: Id) -> impl Iterator<Item = Id> {
        self.warbands.iter().copied().filter(move |&other| !self.are_allies(warband, other))
    }

    /// The winner and its allies.
    pub fn has_won(&self, warband: Id) -> bool {
        self.winner.is_some_and(|winner| self.are_allies(winner, warband))
    }
}

impl EntryBuilder<'_> {
    /// Names become ids.
    pub(super) fn read_allies(
        &self,
        playing: &[Id],
        allies: &mut Vec<Vec<Id>>,
    ) -> Result<(), Fault> {
        let mut seen = Vec::new();
        for ally in allies.iter_mut().flatten() {
            let name = self.warband(self.pin(ally)?)?.name();
            if !playing.contains(ally) {
                return Err(phrase!("campaign-did-not-play", name = name).into());
            }
            if seen.contains(ally) {
                return Err(phrase!("campaign-listed-twice", name = name).into());
            }
            seen.push(*ally);
        }
        allies.retain(|team| team.len() > 1);
        match allies.iter().any(|team| team.len() == playing.len()) {
            true => Err(phrase!("campaign-all-allies").into()),
            false => Ok(()),
        }
    }

    pub(super) fn find_table(&self, report: &mut Report, playing: &[Id]) -> Result<(), Fault> {
        let state = self.state();
        report.round =
            report.round.map_or_else(|| state.table_for(playing), |round| Ok(Some(round)))?;
        Ok(())
    }

    pub(super) fn read_scores(&self, report: &mut Report, playing: &[Id]) -> Result<(), Fault> {
        for (scores, least, key) in
            [(&mut report.objectives, -MOST, "objectives"), (&mut report.defeated, 0, "defeated")]
        {
            *scores = self.by_warband(playing, scores).map_err(|fault| fault.at(key))?;
            for (&warband, &score) in scores.iter() {
                within(score, least, MOST)
                    .map_err(|fault| self.blame(warband, None, fault.at(key)))?;
            }
        }
        Ok(())
    }

    /// The rewards stay with the report, so that no later change of the card moves the past.
    pub(super) fn read_scenario(&self, report: &mut Report, game: &Aftermath) -> Result<(), Fault> {
        let (state, old) = (self.state(), self.corrected.as_ref());
        let round = report.round.and_then(|round| state.rounds.get(round.checked_sub(1)?));
        let of_round = round.and_then(|round| round.scenario);
        let Some(name) = report.scenario.or(of_round) else {
            report.rewards = None;
            return Ok(());
        };
        let known = [of_round, old.and_then(|old| old.scenario)].contains(&Some(name));
        let card = match game.sides[0].list.catalog.find(Kind::Scenario, &name) {
            Ok(card) => Some(card),
            Err(_) if known => None,
            Err(fault) => return Err(fault.at("scenario")),
        };
        report.scenario = Some(card.map_or(name, |card| card.id));
        let kept = match old {
            Some(old) if old.scenario != report.scenario => None,
            _ => report.rewards.clone().or(old.and_then(|old| old.rewards.clone())),
        };
        let printed = || card.map(Scenario).map(Rewards::of).unwrap_or_default();
        report.rewards = Some(kept.unwrap_or_else(printed)).filter(|_| !state.contest.tournament);
        Ok(())
    }

    pub(super) fn reward(&mut self, report: &Report, game: &Aftermath) -> Result<(), Fault> {
        let (Some(scenario), Some(rewards)) = (report.scenario, &report.rewards) else {
            return Ok(());
        };
        let bounded = |sum| within(sum, 0, MOST).map_err(|fault| fault.at("rewards"));
        let [prize, each, xp] =
            [bounded(rewards.prize)?, bounded(rewards.per_point)?, bounded(rewards.xp)?];
        let reason =
            || Reason { cards: vec![Kind::Scenario.of(scenario)], ..Reason::new("scenario") };
        for side in &game.sides {
            let scored = report.objectives.get(&side.warband).map_or(0, |&points| points.max(0));
            let prize = if side.score == Score::Won { prize } else { 0 };
            self.gold(side.warband, prize.saturating_add(scored.saturating_mul(each)), reason())?;
        }
        let winners = game.fighters.iter().filter(|own| game.sides[own.side].score == Score::Won);
        for fighter in winners.filter(|own| xp > 0 && own.report.outcome != Outcome::Dead) {
            self.record_event(fighter.warband, fighter.id, Event::Xp(xp, reason()))?;
            game.sides[fighter.side].list.roster.game.after_experience(
                self,
                fighter.warband,
                fighter.id,
            )?;
        }
        Ok(())
    }
}

impl Rewards {
    pub fn of(scenario: Scenario) -> Self {
        let figure = |key| scenario.0.stats.get(key).unwrap_or(0);
        Self { prize: figure("prize"), per_point: figure("prize_point"), xp: figure("prize_xp") }
    }
}

impl Aftermath {
    /// A tournament keeps only who fell, and to whom.
    pub(super) fn leave_no_mark(&mut self) {
        for side in &mut self.sides {
            (side.rolls, side.loot, side.answers) = Default::default();
        }
        for fighter in &mut self.fighters {
            let FighterReport { outcome, by, by_warband, lost, .. } = fighter.report;
            let outcome = if outcome == Outcome::Dead { Outcome::Out } else { outcome };
            fighter.report = FighterReport { outcome, by, by_warband, lost, ..Default::default() };
        }
    }
}
