//! Whom a change concerns, so that no phone hears of what is not its own.

use super::ClubArea;
use crate::{Changed, Result};
use muster_store::Holding;

#[derive(Debug, PartialEq)]
pub enum Audience {
    Everyone,
    Players(Vec<String>),
}

impl ClubArea<'_> {
    pub fn audience(&self, change: &Changed) -> Result<Audience> {
        self.app.read(|tables| {
            Ok(match change {
                Changed::Everything | Changed::Club | Changed::Cards(_) => Audience::Everyone,
                Changed::Campaign(id) if tables.club_campaign(id)?.is_some() => Audience::Everyone,
                Changed::Warband(id) => {
                    Audience::Players(Vec::from_iter(tables.holder(Holding::Warband, id)?))
                }
                Changed::TableGame(id) => match tables.players_of_game(id)? {
                    // Nothing says any longer who played a game that has been deleted.
                    none if none.is_empty() && tables.saved_game(id)?.is_none() => {
                        Audience::Everyone
                    }
                    players => Audience::Players(players),
                },
                _ => Audience::Players(Vec::new()),
            })
        })
    }
}
