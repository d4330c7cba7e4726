//! Photos of the publishers' cards: the owner's, and each player's own.

use crate::{Changed, Result, Tables};
use muster_rules::{CardRef, GameId};

/// Whose photo, of which card.
#[derive(Clone, Copy, Debug)]
pub struct CardPhotoKey<'a> {
    /// `None` is the owner.
    pub holder: Option<&'a str>,
    pub game: GameId,
    pub card: CardRef,
}

const WHERE: &str = "WHERE (holder, game, kind, card) = (?, ?, ?, ?)";

impl<'a> CardPhotoKey<'a> {
    fn columns(self) -> (&'a str, &'static str, &'static str, &'static str) {
        let Self { holder, game, card } = self;
        (holder.unwrap_or_default(), game.id(), card.kind.key(), card.id.as_str())
    }
}

impl Tables<'_> {
    /// A JPEG.
    pub fn card_photo(&self, key: CardPhotoKey) -> Result<Option<Vec<u8>>> {
        Ok(self.column(&format!("SELECT jpeg FROM card_photos {WHERE}"), key.columns())?.pop())
    }

    /// A small JPEG.
    pub fn card_thumbnail(&self, key: CardPhotoKey) -> Result<Option<Vec<u8>>> {
        Ok(self.column(&format!("SELECT thumbnail FROM card_photos {WHERE}"), key.columns())?.pop())
    }

    pub fn set_card_photo(&self, key: CardPhotoKey, thumbnail: &[u8], jpeg: &[u8]) -> Result<()> {
        self.changed(Changed::Portraits);
        let (holder, game, kind, card) = key.columns();
        let sql = "INSERT OR REPLACE INTO card_photos VALUES (?, ?, ?, ?, ?, ?)";
        self.db.execute(sql, (holder, game, kind, card, thumbnail, jpeg))?;
        Ok(())
    }

    pub fn remove_card_photo(&self, key: CardPhotoKey) -> Result<()> {
        self.changed(Changed::Portraits);
        self.db.execute(&format!("DELETE FROM card_photos {WHERE}"), key.columns())?;
        Ok(())
    }
}
