//! A game of Chasse-Partie, as the score keeper shows it.

use super::TableArea;
use super::TableGame;
use crate::{Result, Words};
use muster_rules::{
    Arg, Voice,
    chasse_partie::{Briskar, Crew, Move, Race, Term},
    phrase,
};
use muster_store::{Progress, Setup};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub(super) struct RaceView {
    full_crew: bool,
    goal: i32,
    loot: Option<RaceCard>,
    /// One of each card, faction by faction.
    deck: Vec<RaceCard>,
    players: Vec<RacePlayer>,
    /// Who would take the loot if the round ended now, and why.
    winner: Option<usize>,
    why: Option<String>,
    /// What can be scored, but looks like a slip.
    warnings: Vec<String>,
    rounds: Vec<RaceRound>,
    victor: Option<usize>,
}

#[derive(Debug, Serialize, TS)]
struct RaceCard {
    card: Briskar,
    name: String,
    role: String,
    faction: String,
    gold: i32,
    crew: usize,
    /// Copies still in the deck.
    left: usize,
}

#[derive(Debug, Serialize, TS)]
struct RacePlayer {
    name: String,
    gold: i32,
    penalties: usize,
    cards: Vec<RaceTerm>,
    value: i32,
    complete: bool,
}

/// A card of a crew, and how it counts.
#[derive(Debug, Serialize, TS)]
struct RaceTerm {
    card: RaceCard,
    value: i32,
    why: String,
    can_be_protected: bool,
}

#[derive(Debug, Serialize, TS)]
struct RaceRound {
    loot: RaceCard,
    winner: Option<usize>,
    values: Vec<i32>,
}

pub(super) fn explain(term: Term, words: &Words) -> String {
    term.steps().iter().map(|step| words.say(step)).collect::<Vec<_>>().join(", ")
}

impl RaceView {
    pub(super) fn new(race: &Race, words: &Words) -> Result<Self> {
        let card = |card: Briskar| RaceCard {
            card,
            name: words.show(&card.into()),
            role: words.show(&card.role.into()),
            faction: words.show(&Arg::Word("chasse-faction", card.faction.as_str())),
            gold: card.role.gold(),
            crew: card.role.crew(),
            left: race.left(card),
        };
        let term = |&term: &Term| RaceTerm {
            card: card(term.card),
            value: term.value(),
            why: explain(term, words),
            can_be_protected: term.card.is_captain(),
        };
        let score = race.score()?;
        let player = |(seat, crew): (usize, &Crew)| {
            let value = score.as_ref().map(|score| &score.values[seat]);
            RacePlayer {
                name: words.show(&crew.called(seat)),
                gold: race.gold(seat),
                penalties: crew.penalties,
                cards: value.iter().flat_map(|value| &value.terms).map(term).collect(),
                value: value.map_or(0, |value| value.total),
                complete: value.is_some_and(|value| value.complete),
            }
        };
        let rounds = race.taken.iter().map(|taken| RaceRound {
            loot: card(taken.loot),
            winner: taken.winner,
            values: taken.values.clone(),
        });
        let begun = score.as_ref().filter(|_| race.crews.iter().any(|it| !it.cards.is_empty()));
        Ok(Self {
            full_crew: race.full_crew,
            goal: race.goal(),
            loot: race.loot.map(card),
            deck: Briskar::deck().map(card).collect(),
            players: race.crews.iter().enumerate().map(player).collect(),
            winner: begun.and_then(|score| score.winner),
            why: begun.map(|score| words.say(&score.why)),
            warnings: race.oddities().iter().map(|oddity| words.fault(oddity)).collect(),
            rounds: rounds.collect(),
            victor: race.victor(),
        })
    }
}

impl TableArea<'_> {
    pub(super) fn table_start_race(&self, names: Vec<String>, full_crew: bool) -> Result<String> {
        self.start_game(&Setup::default(), &Progress::Race(Race::new(&names, full_crew)?))
    }

    pub(super) fn table_move(&self, id: String, revision: i64, played: Move) -> Result<TableGame> {
        self.advance(id, revision, |game| match &game.state {
            Progress::Race(race) => race.after(played).map(Progress::Race),
            Progress::Battle(_) => Err(phrase!("table-no-game").into()),
        })
    }
}
