//! The figures by which two lists are compared.

use crate::odds::Gauge;
use crate::{Evaluated, Kind, Priceable, odds::Combatant};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measures {
    pub heads: i32,
    /// The cost split. The four add up to the total.
    pub fighters: i32,
    pub equipment: i32,
    pub magic: i32,
    pub other: i32,
    /// What the game has of health, action points and initiative.
    pub tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    /// Named by the message `measure-<key>`.
    pub key: &'static str,
    /// Of the values that are known.
    pub sum: i32,
    /// The fighters whose value is not.
    pub unknown: i32,
}

pub fn measures(list: Evaluated) -> Measures {
    let mut measures = Measures::default();
    let lines = list.sheet.fighters.iter().flat_map(|fighter| &fighter.lines);
    for line in lines.chain(&list.sheet.lines) {
        let card = line.card().and_then(|card| list.catalog.card(card));
        let share = match (&line.what, card.map(|card| card.kind)) {
            (Priceable::Profile(_) | Priceable::Mount(_) | Priceable::Part(_), _) => {
                &mut measures.fighters
            }
            (_, Some(Kind::Spell)) => &mut measures.magic,
            _ if card.is_some_and(|card| list.roster.game.holds_spells(card)) => {
                &mut measures.magic
            }
            (_, Some(Kind::Item | Kind::Ammunition)) => &mut measures.equipment,
            _ => &mut measures.other,
        };
        *share = share.saturating_add(line.cost.unwrap_or(0));
    }
    let sides = (0..list.sheet.fighters.len()).map(|position| Combatant { list, position });
    measures.heads = sides.clone().map(|side| side.fighter().heads()).sum();
    for &(key, gauge) in list.roster.game.gauges() {
        let mut tally = Tally { key, sum: 0, unknown: 0 };
        for side in sides.clone() {
            let (heads, profile) = (side.fighter().heads(), side.profile());
            let value = match gauge {
                Gauge::Stat(stat) => side.fielded().stats.get(stat),
                Gauge::Level => profile.and_then(|profile| profile.level),
            };
            match value {
                Some(value) => tally.sum = tally.sum.saturating_add(value.saturating_mul(heads)),
                None if profile.is_some_and(|card| list.roster.game.is_inert(card)) => {}
                None => tally.unknown += heads,
            }
        }
        measures.tallies.push(tally);
    }
    measures
}
