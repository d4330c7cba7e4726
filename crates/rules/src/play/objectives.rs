//! A game's scenario, and the points that each side scores in it.

use super::{Battle, Condition, Side, condition::Note};
use crate::{Fault, Id, Kind, Objective, Scenario, phrase};

const MOST_TIMES: u32 = 99;

impl Battle {
    /// A side's first fighter keeps the notes that are about all of it.
    fn keeper(&self, side: usize) -> Option<&Condition> {
        self.statuses.get(side)?.first()
    }

    /// `None` too if its card is gone.
    pub fn scenario<'a>(&self, sides: &'a [Side]) -> Option<Scenario<'a>> {
        let (id, _) = self.keeper(0)?.notes(Note::Scenario).pop()?;
        sides.first()?.list.catalog.get(Kind::Scenario, Id::known(&id)?).map(Scenario)
    }

    pub(super) fn set_scenario(
        &mut self,
        sides: &[Side],
        scenario: Option<Id>,
    ) -> Result<(), Fault> {
        let found = sides
            .first()
            .zip(scenario)
            .map(|(side, id)| side.list.catalog.find(Kind::Scenario, &id));
        let id = found.transpose()?.map(|card| card.id);
        if id == self.scenario(sides).map(|own| own.0.id) {
            return Ok(());
        }
        for (side, keeper) in self.statuses.iter_mut().filter_map(|own| own.first_mut()).enumerate()
        {
            [Note::Scenario, Note::Scored].into_iter().for_each(|note| keeper.forget(note));
            id.iter().filter(|_| side == 0).for_each(|id| keeper.note(Note::Scenario, id, 1));
        }
        Ok(())
    }

    fn subject(&self, objective: Objective) -> String {
        format!("{} {}", objective.key, if objective.each_turn { self.round } else { 0 })
    }

    /// How many times a side has met an objective: this round, if it is scored in each.
    pub fn times_scored(&self, side: usize, objective: Objective) -> u32 {
        self.keeper(side).map_or(0, |keeper| keeper.noted(Note::Scored, &self.subject(objective)))
    }

    pub(super) fn score(
        &mut self,
        sides: &[Side],
        side: usize,
        key: &str,
        by: i32,
    ) -> Result<(), Fault> {
        let mut objectives = self.scenario(sides).into_iter().flat_map(Scenario::objectives);
        let objective =
            objectives.find(|own| own.key == key).filter(|_| self.keeper(side).is_some());
        let objective = objective.ok_or_else(|| phrase!("table-not-here"))?;
        let times = self.times_scored(side, objective).saturating_add_signed(by).min(MOST_TIMES);
        let subject = self.subject(objective);
        self.statuses[side][0].note(Note::Scored, &subject, times);
        Ok(())
    }

    /// A side's points so far.
    pub fn points(&self, scenario: Scenario, side: usize) -> i32 {
        let scored = self.keeper(side).map(|keeper| keeper.notes(Note::Scored)).unwrap_or_default();
        let worth = |(subject, times): &(String, u32)| {
            let key = subject.split(' ').next()?;
            let objective = scenario.objectives().find(|own| own.key == key)?;
            Some(objective.points.saturating_mul(i32::try_from(*times).ok()?))
        };
        scored.iter().filter_map(worth).fold(0, i32::saturating_add)
    }
}
