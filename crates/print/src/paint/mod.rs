//! The painters of one display list. PDF and SVG hold whole hundredths of a millimetre, so they agree.

pub mod pdf;
pub mod png;
pub mod svg;

use crate::draw::Point;
use std::fmt::Write;

fn units(millimetres: f32) -> i32 {
    (millimetres * 100.0).round() as i32
}

/// Writes points, moved by `origin`, each followed by a space.
fn write_points(out: &mut String, origin: Point, points: &[Point]) {
    for (x, y) in points {
        let _ = write!(out, "{} {} ", units(origin.0 + x), units(origin.1 + y));
    }
}

/// Text that stays text in SVG and HTML.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            // As on paper, a name cannot turn the text around it.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ if letter.is_control() && letter != '\n' => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}
