//! What both kinds of share code need: finding one in a message, and DEFLATE with a bound.

use super::MOST_BYTES;
use crate::MB;
use flate2::{Decompress, FlushDecompress, Status};
use muster_rules::{Fault, phrase};

/// Where each `prefix` starts and what follows its colon, however a keyboard or a chat app spelt them.
pub(super) fn after<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    text.match_indices([':', '：']).filter_map(move |(at, colon)| {
        let before = text[..at].trim_end();
        let start = before.len().checked_sub(prefix.len())?;
        before
            .get(start..)?
            .eq_ignore_ascii_case(prefix)
            .then(|| (start, &text[at + colon.len()..]))
    })
}

/// What wrapping, quoting and Markdown put inside a long word.
pub(super) fn is_filler(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || matches!(c, '\\' | '>' | '`')
}

pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Inflates into `out` up to the stream's own end, so that words after a code do no harm.
/// Gives the number of bytes that the stream took.
pub(super) fn inflate(packed: &[u8], out: &mut Vec<u8>) -> Result<usize, Fault> {
    let mut stream = Decompress::new(false);
    loop {
        out.reserve(out.len().max(4096));
        let (taken, given) = (stream.total_in() as usize, out.len());
        let status = stream.decompress_vec(&packed[taken..], out, FlushDecompress::None);
        let status = status.map_err(|_| phrase!("code-damaged"))?;
        if out.len() > MOST_BYTES {
            return Err(phrase!("code-too-large", most = MOST_BYTES / MB).into());
        }
        if status == Status::StreamEnd {
            return Ok(stream.total_in() as usize);
        }
        if (taken, given) == (stream.total_in() as usize, out.len()) {
            return Err(phrase!("code-cut-off").into());
        }
    }
}
