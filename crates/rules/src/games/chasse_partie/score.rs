//! One round: what each crew is worth, and who takes the loot.

use super::deck::{Briskar, Dealt};
use crate::{Arg, Fault, Id, Phrase, is_default, phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub(super) const MOST_PLAYERS: usize = 5;
/// The penalty cards of the deck.
const PENALTY_CARDS: usize = 5;
/// Every action card of the deck: more cannot be scored at all.
const MOST_PENALTIES: usize = 58;

/// The round file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Round {
    /// The loot card's crew number.
    pub crew: usize,
    pub players: Vec<Crew>,
    /// Only a complete crew may take the loot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub full_crew: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Crew {
    #[serde(default)]
    pub name: String,
    pub cards: Vec<Briskar>,
    /// Penalty cards laid beside the crew.
    #[serde(default)]
    pub penalties: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub values: Vec<Value>,
    pub winner: Option<usize>,
    pub why: Phrase,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub total: i32,
    pub complete: bool,
    /// One for each card, in the crew's order.
    pub terms: Vec<Term>,
}

/// What one card does to its crew's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub card: Briskar,
    pub penalty: i32,
    pub doubled: bool,
    /// 1 when added, −1 when subtracted, 0 for a mercenary among others.
    pub sign: i32,
}

impl Term {
    pub fn value(self) -> i32 {
        self.sign * (self.card.role.gold() - self.penalty) * if self.doubled { 2 } else { 1 }
    }

    /// The steps from the card's gold to its value.
    pub fn steps(self) -> Vec<Phrase> {
        if self.sign == 0 {
            return vec![phrase!("chasse-step-mercenary")];
        }
        let steps = [
            Some(phrase!("chasse-step-gold", gold = self.card.role.gold())),
            self.card.protected.then(|| phrase!("chasse-step-protected")),
            (self.penalty > 0).then(|| phrase!("chasse-step-penalty", penalty = self.penalty)),
            self.doubled.then(|| phrase!("chasse-step-doubled")),
            (self.sign < 0).then(|| phrase!("chasse-step-subtracted")),
        ];
        steps.into_iter().flatten().collect()
    }
}

impl Crew {
    fn count(&self, faction: Id) -> usize {
        self.cards.iter().filter(|card| card.faction == faction).count()
    }

    fn has_captain(&self) -> bool {
        self.cards.iter().any(|card| card.is_captain())
    }

    fn terms(&self, added: Id) -> Vec<Term> {
        let penalties = i32::try_from(self.penalties).unwrap_or(i32::MAX);
        let term = |&card: &Briskar| {
            let leads = |other: &Briskar| other.is_captain() && other.faction == card.faction;
            Term {
                card,
                penalty: if card.protected { 0 } else { penalties.min(card.role.gold()) },
                doubled: !card.is_captain() && self.cards.iter().any(leads),
                sign: if card.faction == added { 1 } else { -i32::from(!card.is_mercenary()) },
            }
        };
        self.cards.iter().map(term).collect()
    }

    fn value(&self, size: usize) -> Value {
        let all_mercenaries = self.cards.iter().all(|card| card.is_mercenary());
        let counted = self.cards.iter().filter(|card| all_mercenaries || !card.is_mercenary());
        let sum = |terms: &[Term]| terms.iter().map(|term| term.value()).sum::<i32>();
        let readings = counted.map(|card| (self.count(card.faction), self.terms(card.faction)));
        let best = readings.max_by_key(|(cards, terms)| (*cards, sum(terms)));
        let terms = best.map(|(_, terms)| terms).unwrap_or_default();
        Value { total: sum(&terms), complete: self.cards.len() >= size, terms }
    }

    /// What decides between crews, strongest first.
    fn merits(&self, value: &Value) -> [i64; 5] {
        let counts = self.cards.iter().map(|card| self.count(card.faction));
        let most_alike = counts.max().unwrap_or(0);
        let outright = value.complete && self.has_captain() && most_alike == self.cards.len();
        let crew_numbers: usize = self.cards.iter().map(|card| card.role.crew()).sum();
        let captain = self.has_captain().into();
        [outright.into(), value.total.into(), captain, most_alike as i64, crew_numbers as i64]
    }

    /// His name, or his seat's.
    pub fn called(&self, seat: usize) -> Arg {
        match self.name.replace(char::is_control, " ").trim() {
            "" => phrase!("chasse-player", number = seat + 1).into(),
            name => name.into(),
        }
    }
}

pub(super) fn within(value: usize, range: RangeInclusive<usize>) -> Result<(), Fault> {
    let (min, max) = (*range.start(), *range.end());
    let fault = || phrase!("out-of-range", value = value, min = min, max = max).into();
    range.contains(&value).then_some(()).ok_or_else(fault)
}

impl Round {
    /// What can be scored, but looks like a slip.
    pub fn oddities(&self) -> Vec<Fault> {
        let mut odd = Vec::new();
        for (seat, crew) in self.players.iter().enumerate() {
            let (cards, of) = (crew.cards.len(), self.crew);
            let too_many =
                (cards > of).then(|| phrase!("chasse-over-crew", cards = cards, of = of));
            let near = crew.cards.iter().find(|card| card.is_nearly_mercenary());
            let near = near.map(|card| phrase!("chasse-nearly-mercenary", name = card.faction));
            let causes = too_many.into_iter().chain(near);
            odd.extend(causes.map(|cause| Fault::from(cause).at(crew.called(seat))));
        }
        let count = self.players.iter().map(|crew| crew.penalties).fold(0, usize::saturating_add);
        if count > PENALTY_CARDS {
            odd.push(phrase!("chasse-over-penalties", count = count, most = PENALTY_CARDS).into());
        }
        odd
    }

    /// Refuses a round that the deck cannot give.
    pub fn score(&self) -> Result<Score, Fault> {
        self.check()?;
        let values: Vec<_> = self.players.iter().map(|crew| crew.value(self.crew)).collect();
        let (winner, why) = self.decide(&values);
        Ok(Score { values, winner, why })
    }

    fn check(&self) -> Result<(), Fault> {
        let mut dealt = Dealt::default();
        within(self.crew, 3..=6).map_err(|fault| fault.at("crew"))?;
        within(self.players.len(), 1..=MOST_PLAYERS).map_err(|fault| fault.at("players"))?;
        self.players.iter().enumerate().try_for_each(|(seat, crew)| {
            let penalties = within(crew.penalties, 0..=MOST_PENALTIES);
            let cards = crew.cards.iter().try_for_each(|&card| dealt.add(card));
            let checked = penalties.map_err(|fault| fault.at("penalties")).and(cards);
            checked.map_err(|fault| fault.at(crew.called(seat)))
        })
    }

    fn decide(&self, values: &[Value]) -> (Option<usize>, Phrase) {
        let seats = (0..values.len()).filter(|&seat| values[seat].complete || !self.full_crew);
        let mut ranked: Vec<_> =
            seats.map(|seat| (self.players[seat].merits(&values[seat]), seat)).collect();
        ranked.sort_unstable();
        let Some((merits, seat)) = ranked.pop() else {
            return (None, phrase!("chasse-won-no-full-crew"));
        };
        let deciding = match ranked.last() {
            Some((next, _)) => (0..merits.len()).find(|&at| merits[at] != next[at]),
            None => Some(usize::from(merits[0] == 0)),
        };
        let (name, value) = (self.players[seat].called(seat), values[seat].total);
        let beaten_by_incomplete =
            values.iter().any(|other| other.total >= value && !other.complete);
        let why = match deciding {
            None => return (None, phrase!("chasse-won-nobody", value = value)),
            Some(0) => phrase!("chasse-won-outright", name = name),
            Some(1) if merits[0] == 1 => phrase!("chasse-won-best-outright", name = name),
            Some(1) if self.full_crew && beaten_by_incomplete => {
                phrase!("chasse-won-full-crew", name = name, value = value)
            }
            Some(1) => phrase!("chasse-won-value", name = name, value = value),
            Some(2) => phrase!("chasse-won-captain", name = name, value = value),
            Some(3) => phrase!("chasse-won-alike", name = name, value = value),
            Some(_) => phrase!("chasse-won-crew-numbers", name = name, value = value),
        };
        (Some(seat), why)
    }
}
