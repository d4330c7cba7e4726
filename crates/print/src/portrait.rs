//! Photos of miniatures: read with care, turned upright, and cut to a square at print size.

use base64::{Engine, prelude::BASE64_STANDARD};
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage,
    codecs::jpeg::{JpegDecoder, JpegEncoder},
    metadata::Orientation,
};
use muster_rules::{Fault, phrase};
use serde::Deserialize;
use std::{io::Cursor, sync::Arc};
use ts_rs::TS;

/// Over 300 dots an inch on the back of a tarot card, where a portrait is largest.
const PRINT_SIDE: u32 = 600;
/// Lets a player zoom in on a third of his photo and still fill `PRINT_SIDE`.
const WORKING_SIDE: u32 = 1800;
const MOST_MEGABYTES: usize = 50;
/// A small file can claim any size, so this is checked before a pixel is decoded.
const MOST_MEGAPIXELS: u64 = 110;

/// A square RGB JPEG.
#[derive(Clone, Debug)]
pub struct Portrait {
    jpeg: Arc<[u8]>,
    side: u32,
}

impl Portrait {
    /// `None` for bytes that [`Photo::crop`] did not make.
    pub fn stored(jpeg: Vec<u8>) -> Option<Self> {
        let (side, height) = JpegDecoder::new(Cursor::new(&jpeg)).ok()?.dimensions();
        (side == height).then(|| Self { jpeg: jpeg.into(), side })
    }

    pub fn jpeg(&self) -> &[u8] {
        &self.jpeg
    }

    pub(crate) fn side(&self) -> u32 {
        self.side
    }

    pub fn data_url(&self) -> String {
        format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(&self.jpeg))
    }
}

/// A square of a photo, in its pixels.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct PhotoCrop {
    pub x: u32,
    pub y: u32,
    pub side: u32,
}

/// A photo that waits to be cropped: upright, opaque, and with none of its metadata.
pub struct Photo(RgbImage);

impl Photo {
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        Self::read_within(bytes, MOST_MEGAPIXELS)
    }

    pub fn read_within(bytes: &[u8], megapixels: u64) -> Result<Self, Fault> {
        if bytes.len() > MOST_MEGABYTES << 20 {
            return Err(phrase!("photo-too-heavy", most = MOST_MEGABYTES).into());
        }
        let format = match image::guess_format(bytes) {
            Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)) => format,
            _ => return Err(phrase!("photo-not-one").into()),
        };
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.limits(Limits::default());
        let mut decoder = reader.into_decoder().map_err(refusal)?;
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > megapixels * 1_000_000 || decoder.total_bytes() > 512 << 20 {
            return Err(too_large(megapixels));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
        if width.max(height) > WORKING_SIDE {
            image = image.thumbnail(WORKING_SIDE, WORKING_SIDE);
        }
        image.apply_orientation(orientation);
        Ok(Self(on_white(image)))
    }

    pub fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    pub fn jpeg(&self) -> Result<Vec<u8>, Fault> {
        encode(&self.0)
    }

    /// Shrunk, if need be, until neither side is longer than `side`.
    pub fn within(&self, side: u32) -> Self {
        let image = DynamicImage::from(self.0.clone());
        match image.width().max(image.height()) > side {
            true => Self(image.resize(side, side, image::imageops::Triangle).into_rgb8()),
            false => Self(image.into_rgb8()),
        }
    }

    /// After a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self(image::imageops::rotate90(&self.0))
    }

    /// A square that reaches outside the photo is brought back in.
    pub fn crop(self, crop: PhotoCrop) -> Result<Portrait, Fault> {
        let (width, height) = self.size();
        let side = crop.side.min(width).min(height).max(1);
        let (x, y) = (crop.x.min(width - side), crop.y.min(height - side));
        let mut square = DynamicImage::from(self.0).crop_imm(x, y, side, side);
        if side > PRINT_SIDE {
            square = square.resize_exact(PRINT_SIDE, PRINT_SIDE, image::imageops::Triangle);
        }
        Ok(Portrait { side: square.width(), jpeg: encode(&square.into_rgb8())?.into() })
    }
}

/// A miniature cut out of its background would otherwise stand on black.
fn on_white(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0.map(u16::from);
        [red, green, blue].map(|channel| (channel * alpha / 255 + 255 - alpha) as u8).into()
    })
}

fn encode(image: &RgbImage) -> Result<Vec<u8>, Fault> {
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 88).encode_image(image).map_err(refusal)?;
    Ok(jpeg)
}

fn too_large(megapixels: u64) -> Fault {
    phrase!("photo-too-large", most = megapixels as usize).into()
}

fn refusal(error: ImageError) -> Fault {
    match error {
        ImageError::Limits(_) => too_large(MOST_MEGAPIXELS),
        _ => phrase!("photo-damaged").into(),
    }
}
