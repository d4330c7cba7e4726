//! Bounds a JSON text before anything is built, since a parsed value takes many times its room.

use muster_rules::{Fault, Phrase, phrase};

const MOST_DEPTH: usize = 32;
const MOST_IN_ONE: usize = 200_000;

/// What a kind of file may hold.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub values: usize,
    /// The keys, with their quotes, of lists and cards: each of their values takes far more room.
    pub bulky: &'static [&'static str],
    pub bulky_values: usize,
}

impl Bounds {
    /// For a file of a few megabytes.
    pub fn of_size(bytes: usize) -> Self {
        Self { values: bytes / 16, bulky: &[], bulky_values: 0 }
    }

    pub fn check(self, text: &str) -> Result<(), Fault> {
        match text.trim_start().bytes().next() {
            None => return Err(phrase!("read-empty").into()),
            Some(b'{') => {}
            Some(_) => return Err(phrase!("read-not-json").into()),
        }
        let bytes = text.as_bytes();
        // For each open bracket, its values so far and whether they are bulky.
        let mut open: Vec<(usize, bool)> = Vec::new();
        let (mut values, mut bulky_values) = (0, 0);
        let (mut at, mut key) = (0, &bytes[..0]);
        while let Some(&byte) = bytes.get(at) {
            let start = at;
            at += 1;
            match byte {
                b'"' => {
                    at = end_of_text(bytes, at);
                    key = &bytes[start..at];
                    continue;
                }
                b'}' | b']' => {
                    open.pop();
                    continue;
                }
                b'{' | b'[' => {
                    let within = open.last().is_some_and(|&(_, bulky)| bulky);
                    open.push((0, within || self.bulky.iter().any(|own| own.as_bytes() == key)));
                }
                b',' => {}
                _ => continue,
            }
            let Some((in_one, bulky)) = open.last_mut() else { continue };
            (*in_one, values, key) = (*in_one + 1, values + 1, &[]);
            bulky_values += usize::from(*bulky);
            let here = |cause: Phrase| {
                let line = text[..start].matches('\n').count() + 1;
                Err(Fault::from(cause).at(phrase!("place-line", line = line)))
            };
            if values > self.values {
                return Err(phrase!("read-too-many-values", most = self.values).into());
            } else if bulky_values > self.bulky_values {
                return Err(phrase!("read-too-many-cards", most = self.bulky_values).into());
            } else if *in_one > MOST_IN_ONE {
                return here(phrase!("read-too-many-in-one", most = MOST_IN_ONE));
            } else if open.len() > MOST_DEPTH {
                return here(phrase!("read-too-deep", most = MOST_DEPTH));
            }
        }
        Ok(())
    }
}

/// Just past the quote that closes the text in which `at` lies.
fn end_of_text(bytes: &[u8], mut at: usize) -> usize {
    while let Some(&byte) = bytes.get(at) {
        at += if byte == b'\\' { 2 } else { 1 };
        if byte == b'"' {
            break;
        }
    }
    at.min(bytes.len())
}
