//! A whole game: rounds played for loot, until someone has enough.

use super::{
    deck::{Briskar, Dealt},
    score::{Crew, MOST_PLAYERS, Round, Score, within},
};
use crate::{Fault, phrase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    /// Each player's crew in the round being played.
    pub crews: Vec<Crew>,
    pub full_crew: bool,
    /// The card that this round is played for.
    pub loot: Option<Briskar>,
    pub taken: Vec<Taken>,
}

/// A finished round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Taken {
    pub loot: Briskar,
    pub winner: Option<usize>,
    pub values: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RaceMove")]
pub enum Move {
    Loot(Briskar),
    Add { player: usize, card: Briskar },
    Remove { player: usize, position: usize },
    Protect { player: usize, position: usize, protected: bool },
    Penalties { player: usize, penalties: usize },
    FullCrew(bool),
    EndRound,
}

impl Race {
    pub fn new(names: &[String], full_crew: bool) -> Result<Self, Fault> {
        if !(2..=MOST_PLAYERS).contains(&names.len()) {
            return Err(phrase!("chasse-players").into());
        }
        let crew = |name: &String| Crew { name: name.trim().to_owned(), ..Crew::default() };
        Ok(Self { crews: names.iter().map(crew).collect(), full_crew, loot: None, taken: vec![] })
    }

    /// The gold that wins the game.
    pub fn goal(&self) -> i32 {
        match self.crews.len() {
            2 => 18,
            3 => 15,
            _ => 13,
        }
    }

    pub fn gold(&self, player: usize) -> i32 {
        let won = self.taken.iter().filter(|taken| taken.winner == Some(player));
        won.map(|taken| taken.loot.role.gold()).sum()
    }

    pub fn victor(&self) -> Option<usize> {
        (0..self.crews.len()).find(|&player| self.gold(player) >= self.goal())
    }

    /// The round as it stands, once its loot is known.
    pub fn score(&self) -> Result<Option<Score>, Fault> {
        self.round().map(|round| round.score()).transpose()
    }

    /// What looks like a slip in the round being played.
    pub fn oddities(&self) -> Vec<Fault> {
        self.round().map(|round| round.oddities()).unwrap_or_default()
    }

    fn round(&self) -> Option<Round> {
        let crew = self.loot?.role.crew();
        Some(Round { crew, players: self.crews.clone(), full_crew: self.full_crew })
    }

    /// Copies of a card that are in no crew, and that are not loot, in play or won.
    pub fn left(&self, card: Briskar) -> usize {
        card.role.copies().saturating_sub(self.shown().filter(|seen| seen.is_like(card)).count())
    }

    /// Loot that nobody won goes back into the deck.
    fn shown(&self) -> impl Iterator<Item = Briskar> {
        let kept = self.taken.iter().filter(|taken| taken.winner.is_some()).map(|taken| taken.loot);
        kept.chain(self.loot).chain(self.crews.iter().flat_map(|crew| crew.cards.iter().copied()))
    }

    pub fn after(&self, played: Move) -> Result<Self, Fault> {
        if self.victor().is_some() {
            return Err(phrase!("chasse-over").into());
        }
        let mut next = self.clone();
        next.play(played)?;
        let mut dealt = Dealt::default();
        next.shown().try_for_each(|card| dealt.add(card))?;
        next.score()?;
        Ok(next)
    }

    fn play(&mut self, played: Move) -> Result<(), Fault> {
        match played {
            Move::Loot(card) => self.loot = Some(Briskar { protected: false, ..card }),
            Move::FullCrew(full_crew) => self.full_crew = full_crew,
            Move::Add { player, card } => self.crew(player)?.cards.push(card),
            Move::Penalties { player, penalties } => self.crew(player)?.penalties = penalties,
            Move::Remove { player, position } => {
                self.card(player, position)?;
                self.crews[player].cards.remove(position);
            }
            Move::Protect { player, position, protected } => {
                self.card(player, position)?.protected = protected;
            }
            Move::EndRound => {
                let (Some(Score { values, winner, .. }), Some(loot)) = (self.score()?, self.loot)
                else {
                    return Err(phrase!("chasse-no-loot").into());
                };
                let values = values.iter().map(|value| value.total).collect();
                self.taken.push(Taken { loot, winner, values });
                self.loot = None;
                for crew in &mut self.crews {
                    crew.cards.clear();
                    crew.penalties = 0;
                }
            }
        }
        Ok(())
    }

    fn crew(&mut self, player: usize) -> Result<&mut Crew, Fault> {
        if self.loot.is_none() {
            return Err(phrase!("chasse-no-loot").into());
        }
        within(player.saturating_add(1), 1..=self.crews.len())?;
        Ok(&mut self.crews[player])
    }

    fn card(&mut self, player: usize, position: usize) -> Result<&mut Briskar, Fault> {
        let card = self.crew(player)?.cards.get_mut(position);
        card.ok_or_else(|| phrase!("chasse-no-card").into())
    }
}
