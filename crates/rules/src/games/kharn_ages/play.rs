//! Khârn-Âges at the table.

use super::KharnAges;
use crate::{
    TrackKind,
    play::{Band, Event, Morale, Play, State},
};

const DAZED: &str = "dazed";
const FRIGHTENED: &str = "frightened";
const POISON: State = State::count("poison");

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
        Some(Morale { failures: 3, causes: &["terror", "fire", "other"] })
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
                    status.set_state(POISON.key, (poison + 1).min(POISON.most));
                }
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
