//! One side of a battle, as deeds and a game's rules change it.

use super::{Condition, Event, Exit, Fate, Gauge, Lapse, Side, Test, UNHEALABLE, condition::Note};
use crate::{GameId, Id, odds::Combatant};

/// A side that a game's rules may change.
pub struct Band<'a> {
    pub(crate) side: &'a Side<'a>,
    pub(crate) statuses: &'a mut [Condition],
}

impl<'a> Band<'a> {
    pub(super) fn game(&self) -> GameId {
        self.side.list.roster.game
    }

    pub(super) fn react(&mut self, event: Event) {
        self.game().react(event, self);
    }

    pub(crate) fn combatant(&self, position: usize) -> Combatant<'a> {
        Combatant { list: self.side.list, position }
    }

    pub(crate) fn standing(&self) -> Vec<usize> {
        (0..self.statuses.len()).filter(|&fighter| self.statuses[fighter].stands()).collect()
    }

    /// Calls for a morale test, unless he never takes one.
    pub(crate) fn call(&mut self, fighter: usize, cause: &str, about: Option<usize>) {
        let (list, status) = (self.side.list, &mut self.statuses[fighter]);
        let test = Test { cause: Id::new(cause), about };
        let tests = status.stands() && list.roster.game.tests_for(list, fighter, cause);
        if tests && !status.tests.contains(&test) {
            status.tests.push(test);
        }
    }

    /// Takes a question back, and gives whether it had been asked.
    pub(crate) fn withdraw(&mut self, fighter: usize, prompt: &str) -> bool {
        let asked = self.statuses[fighter].is_asked(prompt);
        self.statuses[fighter].note(super::condition::Note::Asked, prompt, 0);
        asked
    }

    pub(crate) fn call_all(&mut self, cause: &str, about: Option<usize>) {
        (0..self.statuses.len()).for_each(|fighter| self.call(fighter, cause, about));
    }

    /// Calls on the last fighter standing, if there is just one.
    pub(crate) fn call_last(&mut self) {
        let list = self.side.list;
        let mut standing = self.standing();
        standing.retain(|&fighter| list.roster.game.is_company(list, fighter));
        if let [last] = standing[..] {
            self.call(last, "last", None);
        }
    }

    pub(crate) fn ask(&mut self, fighter: usize, prompt: &str) {
        if self.statuses[fighter].stands() {
            self.statuses[fighter].note(Note::Asked, prompt, 1);
        }
    }

    pub(crate) fn mark(&mut self, fighter: usize, state: &'static str, value: u32) {
        let was = self.statuses[fighter].state(state);
        self.statuses[fighter].set_state(state, value);
        if value > was {
            self.react(Event::Marked(fighter, state));
        }
    }

    /// Takes the HP that a lasting wound costs, if his are known.
    pub(crate) fn take_toll(&mut self, fighter: usize, toll: u32) {
        let Some(health) = self.side.health(fighter) else { return };
        if let Some(left) = health.left(&self.statuses[fighter]).filter(|_| toll > 0) {
            self.statuses[fighter].note_more(Note::Toll, "", toll.min(left));
            self.leave(fighter, health, left.saturating_sub(toll));
        }
    }

    /// Takes off the AP that `lost` works out from those that he has left, and from all of his.
    pub(crate) fn lose_actions(&mut self, fighter: usize, lost: impl Fn(u32, u32) -> u32) {
        let (gauge, status) = (self.side.actions(fighter), &self.statuses[fighter]);
        if let Some((gauge, (left, all))) =
            gauge.and_then(|gauge| Some((gauge, gauge.left(status).zip(gauge.boxes(status))?)))
        {
            self.leave(fighter, gauge, left.saturating_sub(lost(left, all)));
        }
    }

    /// Sets the boxes left on a gauge whose size is known.
    pub(super) fn leave(&mut self, fighter: usize, gauge: &Gauge, left: u32) {
        let status = &mut self.statuses[fighter];
        let (boxes, was) = (gauge.boxes(status).unwrap_or(0), gauge.left(status).unwrap_or(0));
        let lasting = if gauge.vital { status.state(UNHEALABLE.key) } else { 0 };
        let left = left.min(was.max(boxes.saturating_sub(lasting)));
        status.spend(&gauge.key, boxes - left);
        if gauge.vital && left < was && status.stands() {
            match left {
                0 => self.fall(fighter),
                _ => self.react(Event::Hurt { fighter, left }),
            }
        }
    }

    pub(crate) fn fall(&mut self, fighter: usize) {
        self.exit(fighter, Exit { fate: Fate::Out, by: None, answered: false });
    }

    pub(super) fn exit(&mut self, fighter: usize, exit: Exit) {
        let status = &mut self.statuses[fighter];
        status.tests.clear();
        [Note::Asked, Note::Waiting].into_iter().for_each(|note| status.forget(note));
        if status.exit.replace(exit).is_none() {
            self.react(Event::Left(fighter, exit.fate));
        }
    }

    /// His states that end at such a moment.
    pub(super) fn lapsing(&self, when: Lapse) -> impl Iterator<Item = &'static str> + use<> {
        let lapses = self.game().lapses().iter();
        lapses.filter(move |(_, own)| *own == when).map(|(state, _)| *state)
    }

    pub(super) fn lapse(&mut self, fighter: usize, when: Lapse) {
        for state in self.lapsing(when) {
            self.statuses[fighter].set_state(state, 0);
        }
    }
}
