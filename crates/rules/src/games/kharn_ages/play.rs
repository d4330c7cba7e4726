//! Khârn-Âges at the table.

use super::{KharnAges, rolls::Threat};
use crate::{
    Evaluated, TrackKind,
    odds::Combatant,
    play::{Band, Event, Morale, Play, State},
};

const DAZED: &str = "dazed";
const FRIGHTENED: &str = "frightened";
const POISON: State = State::count("poison");
/// He has not been activated since he was poisoned. Never shown.
const JUST_POISONED: &str = "just-poisoned";
const TERROR: &str = "terror";

impl Play for KharnAges {
    fn states(&self) -> &'static [State] {
        const STATES: &[State] = &[
            State::flag("ground"),
            State::flag("stunned"),
            State::flag(DAZED),
            State::flag(FRIGHTENED),
            State::flag("fire"),
            State::flag("frostbite"),
            State::count("bleeding"),
            POISON,
        ];
        STATES
    }

    fn morale(&self) -> Option<Morale> {
        Some(Morale { failures: 3, causes: &[TERROR, "fire", "other"] })
    }

    fn tests_morale(&self, list: Evaluated, position: usize) -> bool {
        Threat::Other.spared_by(Combatant { list, position }).is_none()
    }

    fn is_company(&self, _list: Evaluated, _fighter: usize) -> bool {
        true
    }

    fn tests_for(&self, list: Evaluated, position: usize, cause: &str) -> bool {
        let threat = if cause == TERROR { Threat::Terror } else { Threat::Other };
        threat.spared_by(Combatant { list, position }).is_none()
    }

    fn regained(&self, kind: TrackKind, boxes: u32, failures: u32) -> Option<u32> {
        match (kind, failures) {
            (TrackKind::Mastery, _) | (TrackKind::Actions, 0) => Some(boxes),
            (TrackKind::Actions, 1) => Some(boxes / 2),
            (TrackKind::Actions, _) => Some(0),
            _ => None,
        }
    }

    fn react(&self, event: Event, band: &mut Band) {
        match event {
            Event::Activated(fighter) => {
                let status = &mut band.statuses[fighter];
                status.set_state(DAZED, 0);
                if let poison @ 1.. = status.state(POISON.key) {
                    let worse = u32::from(status.state(JUST_POISONED) == 0);
                    status.set_state(POISON.key, (poison + worse).min(POISON.most));
                }
                status.set_state(JUST_POISONED, 0);
            }
            Event::Marked(fighter, state) if state == POISON.key => {
                let status = &mut band.statuses[fighter];
                status.set_state(JUST_POISONED, (status.state(POISON.key) == 1).into());
            }
            Event::Left(..) => band.call_last(),
            Event::Tested { fighter, passed } => {
                band.statuses[fighter].set_state(FRIGHTENED, (!passed).into());
                if !passed {
                    band.call(fighter, "again", None);
                }
            }
            _ => {}
        }
    }
}
