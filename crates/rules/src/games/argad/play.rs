//! Argad! at the table. Its reference sheet has no morale test.

use super::Argad;
use crate::play::{Play, State};

impl Play for Argad {
    fn states(&self) -> &'static [State] {
        const STATES: &[State] =
            &[State::flag("contact"), State::flag("hidden"), State::flag("swimming")];
        STATES
    }
}
