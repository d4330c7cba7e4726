//! The miniatures that the player owns, and those that a list lacks.

use crate::{App, Result, WarbandId};
use muster_rules::{GameId, Id, Kind, phrase};
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

const MOST_OWNED: u32 = 999;

/// The collection, beside one list.
#[derive(Debug, Serialize, TS)]
pub struct Shelf {
    /// By profile; empty if the player has marked nothing for this game.
    pub owned: BTreeMap<Id, u32>,
    pub lacking: Vec<Lack>,
}

#[derive(Debug, Serialize, TS)]
pub struct Lack {
    pub profile: Id,
    pub name: String,
    pub fielded: u32,
    pub owned: u32,
}

impl App {
    /// How many miniatures of each profile the player owns; one of which he has none is absent.
    pub fn collection(&self, game: GameId) -> Result<BTreeMap<Id, u32>> {
        Ok(self.peek(|tables| Ok(tables.collection(game)?))?.unwrap_or_default())
    }

    pub(super) fn set_owned(&self, game: GameId, profile: Id, owned: u32) -> Result<()> {
        if owned > MOST_OWNED {
            return Err(phrase!("out-of-range", value = owned, min = 0, max = MOST_OWNED).into());
        }
        self.write(|tables| Ok(tables.set_owned(game, profile, owned)?))
    }

    pub(super) fn shelf(&self, id: WarbandId) -> Result<Shelf> {
        let list = self.warband(&id)?;
        let owned = self.collection(list.roster.game)?;
        let mut lacking: Vec<Lack> = Vec::new();
        for fighter in &list.roster.fighters {
            let Some(profile) = fighter.profile else { continue };
            let fielded = fighter.heads().unsigned_abs();
            match lacking.iter_mut().find(|lack| lack.profile == profile) {
                Some(lack) => lack.fielded += fielded,
                None => lacking.push(Lack {
                    profile,
                    name: muster_rules::Voice::show(
                        &list.words(self.lang()),
                        &Kind::Profile.of(profile).into(),
                    ),
                    fielded,
                    owned: owned.get(&profile).copied().unwrap_or(0),
                }),
            }
        }
        lacking.retain(|lack| lack.fielded > lack.owned);
        Ok(Shelf { owned, lacking })
    }
}
