//! The miniatures that the player owns, and those that a list lacks.

use super::CardArea;
use crate::{Result, WarbandId};
use muster_rules::{Arg, CardRef, GameId, Id, Kind, Voice, phrase};
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

const MOST_OWNED: u32 = 999;
/// What the miniatures of fighters with no profile are counted under. No card's id has a colon.
pub(super) const PLAIN: &str = "fighter:plain";

/// What a card's miniatures are counted under, if it has any.
pub(super) fn miniature(card: CardRef) -> Option<Id> {
    match card.kind {
        Kind::Profile => Some(card.id),
        Kind::Mount => Some(Id::new(&format!("mount:{}", card.id))),
        _ => None,
    }
}

fn is_profile(miniature: &Id) -> bool {
    !miniature.contains(':')
}

/// The collection, beside one list.
#[derive(Debug, Serialize, TS)]
pub struct Shelf {
    /// By miniature; empty if the player has marked nothing for this game.
    pub owned: BTreeMap<Id, u32>,
    pub lacking: Vec<Lack>,
}

#[derive(Debug, Serialize, TS)]
pub struct Lack {
    /// The miniature, as `set_owned` takes it.
    pub profile: Id,
    pub name: String,
    pub fielded: u32,
    pub owned: u32,
}

impl CardArea<'_> {
    /// How many miniatures of each profile the player owns; one of which he has none is absent.
    pub fn collection(&self, game: GameId) -> Result<BTreeMap<Id, u32>> {
        Ok(self.miniatures(game)?.into_iter().filter(|(id, _)| is_profile(id)).collect())
    }

    /// As [`Self::collection`], with mounts and plain fighters.
    pub(super) fn miniatures(&self, game: GameId) -> Result<BTreeMap<Id, u32>> {
        if self.app.role() != crate::Role::Owner {
            return Ok(BTreeMap::new());
        }
        Ok(self.app.peek(|tables| Ok(tables.collection(game)?))?.unwrap_or_default())
    }

    pub(super) fn set_owned(&self, game: GameId, profile: Id, owned: u32) -> Result<()> {
        if owned > MOST_OWNED {
            return Err(phrase!("out-of-range", value = owned, min = 0, max = MOST_OWNED).into());
        }
        self.app.write(|tables| Ok(tables.set_owned(game, profile, owned)?))
    }

    pub(super) fn shelf(&self, id: WarbandId) -> Result<Shelf> {
        let list = self.app.library_area().warband(&id)?;
        let (owned, words) = (self.miniatures(list.roster.game)?, list.words(self.app.lang()));
        let mut lacking: Vec<Lack> = Vec::new();
        for fighter in &list.roster.fighters {
            let mount = fighter.mount.map(|mount| Some(Kind::Mount.of(mount)));
            for card in [fighter.profile.map(|id| Kind::Profile.of(id))].into_iter().chain(mount) {
                let profile = card.and_then(miniature).unwrap_or_else(|| Id::new(PLAIN));
                let fielded = fighter.heads().unsigned_abs();
                match lacking.iter_mut().find(|lack| lack.profile == profile) {
                    Some(lack) => lack.fielded += fielded,
                    None => lacking.push(Lack {
                        profile,
                        name: words.show(&card.map_or(phrase!("cards-plain").into(), Arg::from)),
                        fielded,
                        owned: owned.get(&profile).copied().unwrap_or(0),
                    }),
                }
            }
        }
        // Any miniature that is left over will do for a fighter with no profile.
        let fielded = |id| lacking.iter().find(|lack| lack.profile == id).map_or(0, |l| l.fielded);
        let profiles = owned.iter().filter(|(id, _)| is_profile(id));
        let spare: u32 = profiles.map(|(&id, count)| count.saturating_sub(fielded(id))).sum();
        if let Some(plain) = lacking.iter_mut().find(|lack| lack.profile == PLAIN) {
            plain.owned += spare;
        }
        lacking.retain(|lack| lack.fielded > lack.owned);
        Ok(Shelf { owned, lacking })
    }
}
