//! Boxes to tick with a dry-erase pen: a shape for each sort.

use super::dice::Dice;
use crate::{
    design::Pen,
    draw::{Colour, Drawing, Font, Path, Rect, Style},
    layout::{Align, Flow, Prose},
};
use muster_rules::{Face, Track, TrackKind};

/// Above this, a number to cross out and write again serves better than boxes.
pub const MOST_BOXES: u32 = 99;
const SPACING: f32 = 0.3;
const SHORT_LABEL: f32 = 4.2;
const KEY_HEIGHT: f32 = 2.7;
const KEY_GAP: f32 = 1.1;

/// How many faint boxes stand for an unknown number of them.
pub fn spare_boxes(kind: TrackKind) -> u32 {
    match kind {
        TrackKind::Health => 30,
        TrackKind::Actions => 10,
        _ => 5,
    }
}

/// Short tracks share a line; a long one wraps under its label.
pub fn set(flow: &mut Flow, face: &Face, dice: &Dice, pen: Pen) {
    // Fifteen to a line, after a short label.
    let side = (flow.width - SHORT_LABEL) / 15.0 - SPACING;
    let mut line = Line { strip: Drawing::new(flow.width, side), x: 0.0 };
    for track in face.tracks.iter().filter(|track| track.boxes != Some(0)) {
        // A track that is a characteristic too has its name and its blank up there.
        let above = face.characteristics.iter().find(|figure| figure.label == track.label);
        let is_long = track.boxes.is_none_or(|count| count > 4);
        let label = above.filter(|_| is_long).map_or(&track.label, |figure| &figure.short);
        let label = Prose::new(label, pen.label());
        let mut boxes = boxes(track, side, flow.width, dice, pen);
        if above.is_some() && track.boxes.is_none() {
            boxes.remove(0);
        }
        let indent = (label.width() + 1.0).max(SHORT_LABEL);
        let length: f32 = boxes.iter().map(|(gap, tick)| gap + tick.width).sum();
        if line.x > 0.0 && line.x + indent + length > flow.width {
            line.end(flow, 0.7);
        }
        let indent = if indent > flow.width * 0.4 && indent + length > flow.width {
            flow.paragraph(&label);
            flow.keep();
            0.0
        } else {
            let label = label.label();
            line.strip.place(line.x, (side - label.height) / 2.0, label);
            line.x += indent;
            indent
        };
        let in_a_row = match track
            .boxes
            .filter(|&count| track.kind == TrackKind::Health && count <= MOST_BOXES)
        {
            Some(count) => even_row(
                count as usize,
                ((flow.width - indent + SPACING + 0.001) / (side + SPACING)) as usize,
            ),
            None => usize::MAX,
        };
        let mut boxes = boxes.into_iter().enumerate().peekable();
        while let Some((at, (gap, tick))) = boxes.next() {
            if tick.width > flow.width - indent {
                line.end(flow, SPACING);
            } else if line.x + gap + tick.width > flow.width + 0.001 || at > 0 && at % in_a_row == 0
            {
                line.end(flow, SPACING);
                flow.keep();
                line.x = indent;
            } else {
                line.x += gap;
            }
            let left = line.x;
            line.x += tick.width + if boxes.peek().is_none() { 2.2 } else { 0.0 };
            line.strip.place(left, 0.0, tick);
        }
        line.key(flow, dice.key(track, KEY_HEIGHT.min(side), pen));
        if line.x > 0.0 && indent + length > flow.width {
            line.end(flow, 0.7);
        }
    }
    line.end(flow, 0.0);
}

/// How many of `count` boxes go in a row of at most `most`, so that no row is left a stub.
fn even_row(count: usize, most: usize) -> usize {
    count.div_ceil(count.div_ceil(most.max(1)))
}

struct Line {
    strip: Drawing,
    x: f32,
}

impl Line {
    /// Sets a key to icons after the boxes if all of it fits there, and else under them.
    fn key(&mut self, flow: &mut Flow, entries: Vec<Drawing>) {
        let Some(height) = entries.first().map(|entry| entry.height) else { return };
        let length = entries.iter().map(|entry| entry.width + KEY_GAP).sum::<f32>() - KEY_GAP;
        let side = self.strip.height;
        if self.x + length > flow.width {
            self.end(flow, 0.1);
            flow.keep();
            self.strip.height = height;
        }
        for entry in entries {
            if self.x + entry.width > flow.width {
                self.end(flow, 0.0);
            }
            let left = self.x;
            self.x += entry.width + KEY_GAP;
            self.strip.place(left, (self.strip.height - height) / 2.0, entry);
        }
        self.end(flow, 0.7);
        self.strip.height = side;
    }

    fn end(&mut self, flow: &mut Flow, gap: f32) {
        let fresh = Drawing::new(self.strip.width, self.strip.height);
        let strip = std::mem::replace(&mut self.strip, fresh);
        if !strip.marks.is_empty() {
            flow.push(strip);
            flow.gap(gap);
        }
        self.x = 0.0;
    }
}

/// Each box, with the space before it.
fn boxes(track: &Track, side: f32, room: f32, dice: &Dice, pen: Pen) -> Vec<(f32, Drawing)> {
    let palette = pen.palette;
    let figure = Style::new(Font::Regular, 6.0, palette.muted);
    let tick = |width: f32, text: &str, (ground, line, weight): (Colour, Colour, f32)| {
        let mut tick = Drawing::new(width, side);
        let shape = outline(track.kind, tick.bounds().inset(0.1));
        tick.shape(shape, ground, line, weight);
        let text = Prose::abridged(text, figure, width, Align::Centre);
        tick.place(0.0, (side - text.height) / 2.0, text);
        tick
    };
    let plain = (Colour::WHITE, palette.accent, 0.18);
    let gap = |n: u32| match n {
        0 => 0.0,
        _ if n.is_multiple_of(5) && track.kind != TrackKind::Health => 3.0 * SPACING,
        _ => SPACING,
    };
    let blank = || {
        let mut spaced = Drawing::new(side * 2.0 + SPACING, side);
        spaced.place(0.0, 0.0, pen.blank(side * 1.8, side));
        (0.0, spaced)
    };
    match track.boxes {
        Some(count) if count > MOST_BOXES => {
            let count = Prose::new(&count.to_string(), pen.bold()).label();
            vec![(0.0, count), (1.0, pen.blank(side * 4.0, side))]
        }
        Some(count) => (0..count)
            .map(|n| {
                let left = count - n;
                let low = track.mark.is_some_and(|mark| left <= mark);
                let ground = if low { palette.tint } else { Colour::WHITE };
                let look =
                    (ground, palette.accent, if track.mark == Some(left) { 0.45 } else { 0.18 });
                let drawn = match (track.captions.get(n as usize), track.kind) {
                    (Some(caption), _) => dice.die(caption, side, room, pen).unwrap_or_else(|| {
                        let width = Prose::new(caption, figure).width() + 1.8;
                        tick(width.clamp(side, room), caption, plain)
                    }),
                    (None, TrackKind::Health) if count > 5 => tick(side, &left.to_string(), look),
                    (None, _) => tick(side, "", look),
                };
                (gap(n), drawn)
            })
            .collect(),
        None => {
            let faint = (Colour::WHITE, palette.rule, 0.14);
            let spare = |n| (gap(n), tick(side, "", faint));
            [blank()].into_iter().chain((0..spare_boxes(track.kind)).map(spare)).collect()
        }
    }
}

fn outline(kind: TrackKind, rect: Rect) -> Path {
    let round = || Path::rounded(rect, rect.width.min(rect.height) / 2.0);
    match kind {
        TrackKind::Health | TrackKind::Uses => Path::rounded(rect, 0.4),
        TrackKind::Actions | TrackKind::Ammunition => round(),
        TrackKind::Armour => {
            Path::sketch("M 4 2 L 96 2 L 96 45 C 96 75 72 92 50 100 C 28 92 4 75 4 45 Z").over(rect)
        }
        TrackKind::Mastery => Path::cornered(rect, 0.9, |path, _, _, end| path.to(end)),
    }
}
