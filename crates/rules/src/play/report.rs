//! A campaign's game: what it starts from, and what the table already knows of its report.

use super::{Battle, Condition, Fate, Gauge, Side};
use crate::{
    Id, Slot,
    ledger::{FighterReport, Outcome, Report, Warband},
};

impl Battle {
    /// Takes off a side's boxes the uses that its campaign's earlier games have spent.
    pub fn carry_over(&mut self, position: usize, side: &Side, warband: &Warband) {
        let fighters = side.list.roster.fighters.iter().zip(&side.gauges);
        for ((fighter, gauges), status) in fighters.zip(&mut self.statuses[position]) {
            for gear in warband.get(fighter.id).iter().flat_map(|member| &member.gear) {
                let of_it = |it: &&Gauge| gear.slot == Slot::Items && it.pick == Some(gear.pick);
                if let Some(gauge) = gauges.iter().find(of_it).filter(|_| gear.spent > 0) {
                    let left = gauge.boxes(status).unwrap_or(0).saturating_sub(gear.spent.into());
                    status.sizes.insert(gauge.key.clone(), left);
                }
            }
        }
    }

    /// `warbands` are the ids that the campaign knows the sides by.
    pub fn report(&self, sides: &[Side], warbands: &[Id]) -> Report {
        let mut report = Report { warbands: warbands.to_vec(), ..Report::default() };
        report.winner = self.ending.and_then(|ending| warbands.get(ending.winner?).copied());
        if let Some(scenario) = self.scenario(sides) {
            report.scenario = Some(scenario.0.id);
            let points = (0..).map(|side| self.points(scenario, side));
            report.objectives = warbands.iter().copied().zip(points).collect();
        }
        for ((side, statuses), &warband) in sides.iter().zip(&self.statuses).zip(warbands) {
            let fighters = &side.list.roster.fighters;
            report.line_up.insert(warband, fighters.iter().map(|fighter| fighter.id).collect());
            for (at, (fighter, status)) in fighters.iter().zip(statuses).enumerate() {
                let mut line = line(side, at, status);
                if let Some(by) = status.exit.and_then(|exit| exit.by) {
                    let enemy = by.fighter.map(|at| sides[by.side].list.roster.fighters[at].id);
                    line.by = enemy.or(Some(warbands[by.side]));
                    line.by_warband = enemy.map(|_| warbands[by.side]);
                }
                if line != FighterReport::default() {
                    (line.warband, line.name) = (Some(warband), Some(fighter.id));
                    report.fighters.push(line);
                }
            }
        }
        report
    }
}

fn line(side: &Side, at: usize, status: &Condition) -> FighterReport {
    let outcome = status.exit.map_or(Outcome::Standing, |exit| match exit.fate {
        Fate::Out => Outcome::Out,
        Fate::Fled => Outcome::Fled,
        Fate::Dead => Outcome::Dead,
    });
    let used = side.gauges[at].iter().flat_map(|gauge| {
        let spent = status.spent(&gauge.key).min(gauge.boxes(status).unwrap_or(0));
        (0..spent).filter_map(|_| gauge.pick)
    });
    let group = side.list.roster.fighters[at].heads() > 1 && outcome != Outcome::Dead;
    let lost = side.health(at).filter(|_| group).map_or(0, |health| status.spent(&health.key));
    let small = |count: u32| u16::try_from(count).unwrap_or(u16::MAX);
    let mut line = FighterReport {
        outcome,
        used: used.collect(),
        lost: small(lost),
        ..FighterReport::default()
    };
    side.list.roster.game.answer_from_table(status, &mut line);
    line
}
