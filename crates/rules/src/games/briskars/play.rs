//! Briskars at the table.

use super::{
    Briskars,
    manoeuvres::{
        self, EN_GARDE, GROUND, LAST_HOPE, NETTED, PROSTRATE, REVENGE, SHAKEN_BELOW, STUNNED,
    },
};
use crate::{
    Evaluated, Kind, Ordnance, Phrase, TrackKind,
    odds::{Combatant, Roll},
    phrase,
    play::{
        Actor, Band, Event, Fate, Lapse, Manoeuvre, Morale, Play, Prompt, Side, State, UNHEALABLE,
    },
};

const BLEEDING: &str = "bleeding";
const HP_A_BLEEDING: u32 = 2;
const POISONED: &str = "poisoned";
const COMRADE: &str = "comrade";
/// In hundredths of the dearer crew's value.
const WIDEST_GAP: i64 = 5;

impl Play for Briskars {
    fn states(&self) -> &'static [State] {
        const STATES: &[State] = &[
            State::flag(GROUND),
            State::flag(STUNNED),
            State::flag(PROSTRATE),
            State::flag(POISONED),
            State::count(BLEEDING),
            State::flag(REVENGE),
            State::flag(EN_GARDE),
            State::flag(LAST_HOPE),
            State::flag("hidden"),
            State::flag(NETTED),
            UNHEALABLE,
        ];
        STATES
    }

    fn lapses(&self) -> &'static [(&'static str, Lapse)] {
        &[
            (REVENGE, Lapse::AfterActivation),
            (NETTED, Lapse::AfterActivation),
            (LAST_HOPE, Lapse::AtActivation),
            (EN_GARDE, Lapse::AtManoeuvre),
        ]
    }

    fn prompts(&self) -> &'static [Prompt] {
        &[Prompt {
            key: POISONED,
            answers: &["1", "2", "3", "4", "5"],
            faces: &[2, 4, 6, 8, 10],
            raised: false,
            delays: false,
        }]
    }

    fn alternates(&self) -> bool {
        true
    }

    fn initiative(&self, fighter: Actor) -> Option<u32> {
        fighter.side().actions(fighter.place().fighter)?.boxes(fighter.status())
    }

    fn opening_notes(&self, sides: &[Side]) -> Vec<Phrase> {
        let compass = |side: &Side| {
            let crew =
                (0..side.faces.len()).map(|position| Combatant { list: side.list, position });
            let card = crew.into_iter().find_map(|briskar| briskar.card_for("compass"))?;
            let name = side.list.roster.name.as_str();
            Some(phrase!("briskars-opening-compass", name = name, card = card.name.clone()))
        };
        gap(sides).into_iter().chain(sides.iter().filter_map(compass)).collect()
    }

    fn manoeuvres(&self, actor: Actor) -> Vec<Manoeuvre> {
        manoeuvres::of(actor)
    }

    fn circumstances(&self, roll: Roll, actor: Actor, target: Actor) -> Vec<(String, String)> {
        let mut armours = target.gauges().iter().filter(|gauge| gauge.kind == TrackKind::Armour);
        let is_worn_out = armours.any(|gauge| gauge.left(target.status()) == Some(0));
        let revenge = Some(manoeuvres::revenge(actor)).filter(|_| roll == Roll::Melee);
        let figures = [
            ("fighter.modifier", revenge.map(i64::from)),
            ("target.hp", target.health_left().map(|left| left.min(99).into())),
            ("target.dice", target.is(EN_GARDE).then_some(1)),
            ("target.diving", target.actions_left().map(|left| left.min(12).into())),
            ("target.armour", (is_worn_out || target.is(LAST_HOPE)).then_some(0)),
            ("target.defenceless", (target.is(STUNNED) || target.is(LAST_HOPE)).then_some(1)),
        ];
        let known = |(key, value): (&str, Option<i64>)| Some((key.to_owned(), value?.to_string()));
        figures.into_iter().filter_map(known).collect()
    }

    fn defence_cost(&self, _roll: Roll, column: &str, _target: Actor) -> u32 {
        let mut defences = manoeuvres::DEFENCES.iter();
        defences.find(|(id, ..)| *id == column).map_or(0, |&(_, _, ap, _)| ap)
    }

    fn remarks(&self, actor: Actor) -> Vec<Phrase> {
        let castings = actor.combatant().spells().into_iter().map(super::spell::casting);
        actor.spent_spells(castings).into_iter().collect()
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
                    band.call_all(COMRADE, Some(fallen));
                }
                band.call_last();
            }
            Event::Marked(fighter, PROSTRATE) => band.call(fighter, "again", None),
            Event::Readied(fighter) => {
                band.take_toll(fighter, HP_A_BLEEDING * band.statuses[fighter].state(BLEEDING));
                if band.statuses[fighter].is(POISONED) {
                    band.ask(fighter, POISONED);
                }
            }
            Event::Answered { fighter, answer: Some(position), .. } => {
                band.take_toll(fighter, position as u32 + 1);
            }
            Event::Overcame(fighter, cause) if cause == COMRADE => band.mark(fighter, REVENGE, 1),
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

/// Says so when the crews are too far apart in value.
fn gap(sides: &[Side]) -> Option<Phrase> {
    let value = |side: &&Side| i64::from(side.list.sheet.total);
    let (low, high) = (sides.iter().min_by_key(value)?, sides.iter().max_by_key(value)?);
    let least = (value(&high) * (100 - WIDEST_GAP) + 99) / 100;
    let is_known = sides.iter().all(|side| side.list.sheet.exact);
    (is_known && value(&low) < least).then(|| {
        let name = low.list.roster.name.as_str();
        phrase!(
            "briskars-opening-gap",
            name = name,
            low = value(&low),
            high = value(&high),
            least = least
        )
    })
}
