//! Photos of the publishers' cards. They are the publishers' art, so they stay in the database:
//! no pack, code, roster or printout carries one.
//!
//! A club's player sees his own photo of a card, or else the owner's. He changes only his own.

use crate::{Result, Upload};
use base64::{Engine, prelude::BASE64_STANDARD};
use muster_print::Photo;
use muster_rules::{CardRef, GameId, Kind, phrase};
use muster_store::{CardPhotoKey, Tables};
use serde::Serialize;
use ts_rs::TS;

/// Over 300 dots an inch on a tarot card, so that its smallest print can be read.
const SIDE: u32 = 1600;
const THUMBNAIL_SIDE: u32 = 320;
/// More cards than a fighter has.
const MOST_THUMBNAILS: usize = 64;

area! {
    /// Photos of the publishers' cards.
    CardPhotoArea, card_photo_area
}

commands! {
    CardPhotoArea:
    #[role(Player)]
    fn card_photo(game: GameId, card: CardRef) -> Option<CardPhoto>;
    #[role(Player)]
    fn card_thumbnails(game: GameId, cards: Vec<CardRef>) -> Vec<Option<CardPhoto>>;
    #[role(Player)]
    fn set_card_photo(game: GameId, card: CardRef, file: Upload) -> ();
    #[role(Player)]
    fn turn_card_photo(game: GameId, card: CardRef) -> ();
    #[role(Player)]
    fn remove_card_photo(game: GameId, card: CardRef) -> ();
}

#[derive(Debug, Serialize, TS)]
struct CardPhoto {
    /// A JPEG.
    base64: String,
    /// False for the owner's photo, as a club's player sees it.
    own: bool,
}

/// Whether a card of this kind is printed by itself, and so can have a photo.
pub(crate) fn takes_photo(card: &CardRef) -> bool {
    matches!(card.kind, Kind::Profile | Kind::Item | Kind::Spell)
}

impl CardPhotoArea<'_> {
    fn key(&self, game: GameId, card: CardRef) -> CardPhotoKey<'_> {
        CardPhotoKey { holder: self.app.player(), game, card }
    }

    /// The caller's own picture, or else the owner's.
    fn shown(
        &self,
        key: CardPhotoKey,
        read: impl Fn(&Tables, CardPhotoKey) -> muster_store::Result<Option<Vec<u8>>>,
    ) -> Result<Option<CardPhoto>> {
        let found = self.app.read(|tables| {
            Ok(match read(tables, key)? {
                Some(jpeg) => Some((jpeg, true)),
                None => read(tables, CardPhotoKey { holder: None, ..key })?.zip(Some(false)),
            })
        })?;
        Ok(found.map(|(jpeg, own)| CardPhoto { base64: BASE64_STANDARD.encode(jpeg), own }))
    }

    fn card_photo(&self, game: GameId, card: CardRef) -> Result<Option<CardPhoto>> {
        self.shown(self.key(game, card), |tables, key| tables.card_photo(key))
    }

    /// In the order of `cards`.
    fn card_thumbnails(&self, game: GameId, cards: Vec<CardRef>) -> Result<Vec<Option<CardPhoto>>> {
        let keys = cards.into_iter().take(MOST_THUMBNAILS).map(|card| self.key(game, card));
        keys.map(|key| self.shown(key, |tables, key| tables.card_thumbnail(key))).collect()
    }

    fn set_card_photo(&self, game: GameId, card: CardRef, file: Upload) -> Result<()> {
        if !takes_photo(&card) {
            return Err(phrase!("card-photo-wrong-kind").into());
        }
        self.keep(self.key(game, card), &self.app.print_area().read_photo(&file)?)
    }

    /// A quarter turn clockwise: a camera that points straight down does not know which way is up.
    fn turn_card_photo(&self, game: GameId, card: CardRef) -> Result<()> {
        let key = self.key(game, card);
        let jpeg = self.app.read(|tables| Ok(tables.card_photo(key)?))?;
        self.keep(key, &Photo::read(&jpeg.ok_or_else(|| phrase!("stale-view"))?)?.turned())
    }

    fn keep(&self, key: CardPhotoKey, photo: &Photo) -> Result<()> {
        let (thumbnail, jpeg) = (photo.within(THUMBNAIL_SIDE).jpeg()?, photo.within(SIDE).jpeg()?);
        self.app.write(|tables| Ok(tables.set_card_photo(key, &thumbnail, &jpeg)?))
    }

    fn remove_card_photo(&self, game: GameId, card: CardRef) -> Result<()> {
        self.app.write(|tables| Ok(tables.remove_card_photo(self.key(game, card))?))
    }
}
