//! Text, as editors and spreadsheets save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use muster_rules::{Fault, phrase};
use std::borrow::Cow;

pub const MB: usize = 1 << 20;

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
/// `most` is the size limit, a whole number of [`MB`].
pub fn decode(bytes: &[u8], most: usize) -> Result<Cow<'_, str>, Fault> {
    if bytes.len() > most {
        return Err(phrase!("read-too-large", most = most / MB).into());
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(phrase!("read-not-text").into());
    }
    if damaged {
        let line = text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count() + 1;
        return Err(Fault::from(phrase!("read-damaged")).at(phrase!("place-line", line = line)));
    }
    Ok(text)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, every other byte of a Latin text is zero.
    let head = &bytes[..bytes.len().min(256)];
    let zeros = |from| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    if zeros(1) * 4 > head.len() {
        return UTF_16LE;
    }
    if zeros(0) * 4 > head.len() {
        return UTF_16BE;
    }
    // Windows-1252 seldom forms a UTF-8 sequence by chance: a text with several is damaged UTF-8.
    let (mut sequences, mut strays) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sequences += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        strays += usize::from(!chunk.invalid().is_empty());
    }
    if sequences >= strays { UTF_8 } else { WINDOWS_1252 }
}
