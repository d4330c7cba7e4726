//! From a player's photo to a fighter's portrait.

use super::PrintArea;
use crate::{Result, Upload};
use base64::{Engine, prelude::BASE64_STANDARD};
use muster_print::{Photo, PhotoCrop, Portrait, Portraits};
use muster_rules::Fighter;
use serde::Serialize;
use ts_rs::TS;

/// A photo to crop: upright, and small enough to show.
#[derive(Debug, Serialize, TS)]
pub struct OpenPhoto {
    /// A JPEG.
    pub base64: String,
    pub width: u32,
    pub height: u32,
}

impl PrintArea<'_> {
    pub(crate) fn read_photo(&self, file: &Upload) -> Result<Photo> {
        let photo = match self.app.role() {
            crate::Role::Owner => Photo::read(&file.bytes()?),
            _ => Photo::read_within(&file.bytes()?, crate::quota::MOST_MEGAPIXELS),
        };
        photo.map_err(|fault| fault.at(&*file.name))
    }

    pub fn open_photo(&self, file: Upload) -> Result<OpenPhoto> {
        let photo = self.read_photo(&file)?;
        let (width, height) = photo.size();
        Ok(OpenPhoto { base64: BASE64_STANDARD.encode(photo.jpeg()?), width, height })
    }

    /// Gives the key to set on a fighter. `crop` is in the pixels of [`App::open_photo`].
    pub fn add_portrait(&self, photo: Upload, crop: PhotoCrop) -> Result<String> {
        let (portrait, key) =
            (self.read_photo(&photo)?.crop(crop)?, uuid::Uuid::new_v4().to_string());
        self.app.write(|tables| {
            tables.add_portrait(&key, portrait.jpeg())?;
            let hold = |player| {
                tables.hold(muster_store::Holding::Portrait, &key, player, portrait.jpeg().len())
            };
            Ok(self.app.player().map_or(Ok(()), hold)?)
        })?;
        Ok(key)
    }

    /// As a `data:` address; `None` for a photo that is on another computer.
    pub(super) fn portrait(&self, key: String) -> Result<Option<String>> {
        Ok(self.stored_portrait(&key)?.map(|portrait| portrait.data_url()))
    }

    fn stored_portrait(&self, key: &str) -> Result<Option<Portrait>> {
        Ok(self.app.peek(|tables| Ok(tables.portrait(key)?))?.flatten().and_then(Portrait::stored))
    }

    pub(super) fn portraits(&self, fighters: &[Fighter]) -> Result<Portraits> {
        let mut portraits = Portraits::new();
        for key in fighters.iter().filter_map(|fighter| fighter.portrait.as_ref()) {
            if !portraits.contains_key(key) {
                portraits.extend(self.stored_portrait(key)?.map(|found| (key.clone(), found)));
            }
        }
        Ok(portraits)
    }
}
