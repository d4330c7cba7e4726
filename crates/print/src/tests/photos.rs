use crate::{Photo, PhotoCrop, Portrait};
use image::{DynamicImage, ImageFormat, RgbImage, RgbaImage};
use std::io::Cursor;

const WHOLE: PhotoCrop = PhotoCrop { x: 0, y: 0, side: u32::MAX };

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Red on the left, blue on the right.
fn flag() -> RgbImage {
    RgbImage::from_fn(64, 32, |x, _| if x < 32 { [255, 0, 0] } else { [0, 0, 255] }.into())
}

/// Which channels are lit in the middle of a portrait.
fn middle(portrait: &Portrait) -> [bool; 3] {
    let image = image::load_from_memory(portrait.jpeg()).unwrap().into_rgb8();
    image.get_pixel(image.width() / 2, image.height() / 2).0.map(|channel| channel > 200)
}

fn refusal(bytes: &[u8]) -> &'static str {
    Photo::read(bytes).err().expect("a refusal").cause.key
}

#[test]
fn each_format_is_read_and_cropped_where_asked() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let crop = |crop| Photo::read(&encoded(flag(), format)).unwrap().crop(crop).unwrap();
        assert_eq!(middle(&crop(WHOLE)), [true, false, false]);
        assert_eq!(middle(&crop(PhotoCrop { x: u32::MAX, y: 9, side: 20 })), [false, false, true]);
        assert_eq!(crop(PhotoCrop { side: 0, ..WHOLE }).side(), 1);
    }
}

#[test]
fn a_photo_is_turned_as_the_phone_took_it_and_loses_its_metadata() {
    let mut jpeg = encoded(flag(), ImageFormat::Jpeg);
    // Orientation 8: the right side of the pixels is the top of the picture.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x08\0\0\0\0\0\0";
    jpeg.splice(2..2, *exif);
    let photo = Photo::read(&jpeg).unwrap();
    assert_eq!(photo.size(), (32, 64));
    let portrait = photo.crop(WHOLE).unwrap();
    assert_eq!(middle(&portrait), [false, false, true]);
    assert!(!portrait.jpeg().windows(4).any(|bytes| bytes == b"Exif"));
}

#[test]
fn a_portrait_is_stored_at_print_size_and_on_white() {
    let clear = encoded(RgbaImage::new(610, 610), ImageFormat::Png);
    let portrait = Photo::read(&clear).unwrap().crop(WHOLE).unwrap();
    assert_eq!(middle(&portrait), [true; 3]);
    assert_eq!(Portrait::stored(portrait.jpeg().to_vec()).unwrap().side(), 600);
}

#[test]
fn a_whole_photo_keeps_its_shape_as_it_shrinks_and_turns() {
    let photo = Photo::read(&encoded(flag(), ImageFormat::Png)).unwrap();
    assert_eq!((photo.within(16).size(), photo.within(999).size()), ((16, 8), (64, 32)));
    assert_eq!(photo.turned().size(), (32, 64));
    let thin = Photo::read(&encoded(RgbImage::new(900, 1), ImageFormat::Png)).unwrap();
    assert_eq!(thin.within(16).size(), (16, 1));
}

#[test]
fn a_very_thin_picture_still_gives_a_portrait() {
    let thin = encoded(RgbImage::new(9000, 1), ImageFormat::Png);
    assert_eq!(Photo::read(&thin).unwrap().crop(WHOLE).unwrap().side(), 1);
}

#[test]
fn what_is_no_photo_is_refused_with_its_cause() {
    let png = encoded(flag(), ImageFormat::Png);
    assert_eq!(refusal(b""), "photo-not-one");
    assert_eq!(refusal(b"GIF89a\x01\0\x01\0"), "photo-not-one");
    assert_eq!(refusal(&png[..png.len() / 2]), "photo-damaged");
    assert_eq!(refusal(&vec![0; 51 << 20]), "photo-too-heavy");
    // A few hundred bytes that claim 16,000 pixels each way.
    let mut jpeg = encoded(flag(), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|bytes| bytes == b"\xff\xc0").unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(b"\x3e\x80\x3e\x80");
    assert_eq!(refusal(&jpeg), "photo-too-large");
}

#[test]
fn a_damaged_byte_never_panics() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let sound = encoded(RgbImage::new(4, 4), format);
        for at in (0..sound.len()).step_by(3) {
            let mut bytes = sound.clone();
            bytes[at] ^= 0x05;
            match Photo::read(&bytes) {
                Ok(photo) => assert!(photo.size().0 > 0),
                Err(fault) => assert!(fault.cause.key.starts_with("photo-")),
            }
        }
    }
}
