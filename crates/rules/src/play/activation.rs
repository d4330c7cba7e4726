//! An activation's steps: it opens, waits for any test, gives back AP, and closes with the next.

use super::{Band, Event, Exit, Fate, Lapse, TestResult, condition::Note};

/// The values of [`Note::Waiting`]. A second activation in one round gives back AP, and takes no toll.
const FIRST: u32 = 1;
const AGAIN: u32 = 2;

impl Band<'_> {
    pub(super) fn open(&mut self, fighter: usize, order: u32) {
        let status = &mut self.statuses[fighter];
        let is_first = status.noted(Note::Opened, "") == 0;
        let resumes = status.noted(Note::Paused, "") > 0;
        if !resumes {
            status.forget(Note::Done);
        }
        let waiting = if is_first { FIRST } else { AGAIN * u32::from(!resumes) };
        for (note, value) in
            [(Note::Active, 1), (Note::Opened, 1), (Note::Order, order), (Note::Waiting, waiting)]
        {
            status.note(note, "", value);
        }
        if is_first {
            self.react(Event::Activated(fighter));
            self.lapse(fighter, Lapse::AtActivation);
        }
        self.go_on(fighter);
    }

    /// Readies him, unless something is still asked of him.
    pub(super) fn go_on(&mut self, fighter: usize) {
        let status = &self.statuses[fighter];
        let must_test = !status.tests.is_empty() && status.noted(Note::Tested, "") == 0;
        let mut prompts = self.game().prompts().iter();
        if !must_test && !prompts.any(|prompt| prompt.delays && status.is_asked(prompt.key)) {
            self.ready(fighter);
        }
    }

    /// Gives back what his activation does, if it waits to.
    pub(super) fn ready(&mut self, fighter: usize) {
        let (game, lapsing) = (self.game(), self.lapsing(Lapse::AfterActivation));
        let status = &mut self.statuses[fighter];
        let waiting @ 1.. = status.noted(Note::Waiting, "") else { return };
        [Note::Waiting, Note::Tested].into_iter().for_each(|note| status.forget(note));
        for gauge in &self.side.gauges[fighter] {
            let Some(boxes) = gauge.boxes(status) else { continue };
            if let Some(left) = game.regained(gauge.kind, boxes, status.failures) {
                status.spend(&gauge.key, boxes.saturating_sub(left));
            }
        }
        for state in lapsing {
            status.note(Note::Lapsing, state, status.state(state));
        }
        if waiting == FIRST {
            self.react(Event::Readied(fighter));
        }
    }

    /// A test that the players have kept in their heads holds nothing up.
    pub(super) fn close(&mut self, fighter: usize) {
        self.ready(fighter);
        let status = &mut self.statuses[fighter];
        for (state, _) in status.notes(Note::Lapsing) {
            status.set_state(&state, 0);
        }
        [Note::Active, Note::Lapsing, Note::Toll].into_iter().for_each(|note| status.forget(note));
    }

    pub(super) fn end_round(&mut self) {
        self.react(Event::RoundEnded);
        for fighter in 0..self.statuses.len() {
            self.lapse(fighter, Lapse::WithRound);
            let status = &mut self.statuses[fighter];
            status.acted = false;
            [Note::Opened, Note::Tested, Note::Paused]
                .into_iter()
                .for_each(|note| status.forget(note));
            super::spells::rest(status);
        }
    }

    /// `most` failures in a row rout him.
    pub(super) fn test(&mut self, fighter: usize, result: TestResult, most: u32) {
        let status = &mut self.statuses[fighter];
        let tests = std::mem::take(&mut status.tests);
        if result != TestResult::Waived {
            let passed = result == TestResult::Passed;
            status.failures = if passed { 0 } else { status.failures + 1 };
            if status.failures >= most {
                return self.exit(fighter, Exit { fate: Fate::Fled, by: None, answered: false });
            }
            // Players often answer the test before they tap the activation that it opens.
            let opens = !passed && (status.is_waiting() || !status.acted);
            status.note(Note::Tested, "", opens.into());
            self.react(Event::Tested { fighter, passed });
            for test in tests.iter().filter(|_| passed) {
                self.react(Event::Overcame(fighter, test.cause));
            }
        }
        self.go_on(fighter);
    }
}
