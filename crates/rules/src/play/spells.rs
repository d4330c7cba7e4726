//! How often a spell may be cast, and how long it lasts.

use super::{Actor, Condition, Place, condition::Note};
use crate::{Arg, Id, Kind, phrase};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Casting {
    pub spell: Id,
    pub rate: Option<Rate>,
    pub lasts: Lasts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rate {
    pub casts: u32,
    /// `None` for the whole game.
    pub rounds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lasts {
    Instant,
    /// Until so many activations of the caster have opened.
    Rounds(u32),
    /// Until the next activation of the caster, or of the target, closes.
    Caster,
    Target,
    /// Until the players end it.
    Open,
}

impl Casting {
    pub fn is_allowed(self, caster: Actor) -> bool {
        self.rate.is_none_or(|rate| caster.status().noted(Note::Cast, &self.spell) < rate.casts)
    }

    /// A running spell counts the openings and closings left to the activations of one fighter.
    pub(super) fn note(self, status: &mut Condition, caster: Actor, target: Option<Actor>) {
        if let Some(rate) = self.rate {
            if status.noted(Note::Cast, &self.spell) == 0 {
                status.note(Note::Rest, &self.spell, rate.rounds.unwrap_or(0));
            }
            status.note_more(Note::Cast, &self.spell, 1);
        }
        let clock = match self.lasts {
            Lasts::Instant => return,
            Lasts::Rounds(rounds) => Some((caster, rounds.saturating_mul(2).saturating_sub(1))),
            Lasts::Caster => Some((caster, 2)),
            Lasts::Target => target.map(|target| (target, 2)),
            Lasts::Open => None,
        };
        match clock {
            Some((fighter, steps)) => {
                let key = format!("{}{}", self.spell, suffix(fighter.place()));
                status.note(Note::Running, &key, steps + u32::from(fighter.status().is_active()));
            }
            None => status.note(Note::Running, &self.spell, 1),
        }
    }
}

fn suffix(place: Place) -> String {
    format!("@{}.{}", place.side, place.fighter)
}

/// An activation of the fighter at `place` opens or closes.
pub(super) fn tick(statuses: &mut [Vec<Condition>], place: Place) {
    let suffix = suffix(place);
    for status in statuses.iter_mut().flatten() {
        for (key, steps) in status.notes(Note::Running) {
            status.note(Note::Running, &key, steps.saturating_sub(key.ends_with(&suffix).into()));
        }
    }
}

/// A round ends.
pub(super) fn rest(status: &mut Condition) {
    for (spell, rounds) in status.notes(Note::Rest) {
        status.note(Note::Rest, &spell, rounds.saturating_sub(1));
        if rounds <= 1 {
            status.note(Note::Cast, &spell, 0);
        }
    }
}

impl Actor<'_> {
    /// His spells that last: a key, a name, and the fighter whose activation ends it.
    pub fn running(self) -> Vec<(String, Arg, Option<Place>)> {
        let told = |(key, _): (String, u32)| {
            let clock = self.everyone().map(Actor::place).find(|&own| key.ends_with(&suffix(own)));
            let id = clock.and_then(|own| key.strip_suffix(&suffix(own))).unwrap_or(&key);
            let name = Kind::Spell.of(Id::new(id)).into();
            (key, name, clock)
        };
        self.status().notes(Note::Running).into_iter().map(told).collect()
    }

    /// Names the spells that he has cast as often as their rate allows.
    pub(crate) fn spent_spells(
        self,
        castings: impl Iterator<Item = Casting>,
    ) -> Option<crate::Phrase> {
        let spent = castings.filter(|casting| !casting.is_allowed(self));
        let spent: Vec<_> = spent.map(|casting| Kind::Spell.of(casting.spell)).collect();
        (!spent.is_empty()).then(|| phrase!("table-spells-spent", spells = Arg::all(spent)))
    }
}
