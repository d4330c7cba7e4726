//! Text, as editors and spreadsheets save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use muster_rules::{Fault, phrase};
use std::borrow::Cow;

pub const MB: usize = 1 << 20;
/// The detector is slow, so it reads only this far beyond the first accent.
const SAMPLE: usize = 4096;

/// Reads UTF-8, UTF-16 or a legacy encoding such as Windows-1252.
/// `most` is the size limit, a whole number of [`MB`].
pub fn decode(bytes: &[u8], most: usize) -> Result<Cow<'_, str>, Fault> {
    if bytes.len() > most {
        return Err(phrase!("read-too-large", most = most / MB).into());
    }
    // A byte-order mark overrides the encoding that is asked for.
    let (text, _, damaged) = encoding(bytes).decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(phrase!("read-not-text").into());
    }
    if damaged {
        let line = text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count() + 1;
        return Err(Fault::from(phrase!("read-damaged")).at(phrase!("place-line", line = line)));
    }
    Ok(text)
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    // chardetng never answers UTF-16, in which each Latin letter has a zero byte.
    if let Some(at) =
        bytes.windows(4).take(64).position(|four| matches!(four, [1..=255, 0, 1..=255, 0]))
    {
        return if at % 2 == 0 { UTF_16LE } else { UTF_16BE };
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(b"fr"), Utf8Detection::Allow)
}
