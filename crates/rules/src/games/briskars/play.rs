//! Briskars at the table.

use super::Briskars;
use crate::{
    Evaluated, Kind, Ordnance, TrackKind,
    play::{Band, Event, Fate, Morale, Play, State},
};

/// Every injury that leaves him below this calls for a morale test.
const SHAKEN_BELOW: u32 = 10;
const PROSTRATE: &str = "prostrate";

impl Play for Briskars {
    fn states(&self) -> &'static [State] {
        const STATES: &[State] = &[
            State::flag("ground"),
            State::flag("stunned"),
            State::flag(PROSTRATE),
            State::flag("poisoned"),
            State::count("bleeding"),
        ];
        STATES
    }

    fn morale(&self) -> Option<Morale> {
        Some(Morale { failures: 2, causes: &["other"] })
    }

    fn tests_morale(&self, list: Evaluated, fighter: usize) -> bool {
        let profile = list.roster.fighters[fighter].profile;
        let card = profile.and_then(|profile| list.catalog.get(Kind::Profile, profile));
        card.is_none_or(|card| card.ordnance != Some(Ordnance::Piece))
    }

    fn regained(&self, kind: TrackKind, boxes: u32, failures: u32) -> Option<u32> {
        (kind == TrackKind::Actions && failures == 0).then_some(boxes)
    }

    fn react(&self, event: Event, band: &mut Band) {
        match event {
            Event::Hurt { fighter, left } if left < SHAKEN_BELOW => {
                band.call(fighter, "hurt", None)
            }
            Event::Left(fallen, fate) => {
                if fate != Fate::Fled && self.tests_morale(band.side.list, fallen) {
                    band.call_all("comrade", Some(fallen));
                }
                band.call_last();
            }
            Event::Marked(fighter, PROSTRATE) => band.call(fighter, "again", None),
            Event::Tested { fighter, passed } => {
                band.statuses[fighter].set_state(PROSTRATE, (!passed).into());
                if !passed {
                    band.statuses[fighter].acted = true;
                    band.call(fighter, "again", None);
                }
            }
            _ => {}
        }
    }
}
