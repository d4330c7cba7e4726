//! The display list that both painters read. Lengths are millimetres, from the top left corner.

mod font;
mod path;

pub use font::Font;
pub use path::{Path, Point, Segment};

use crate::Portrait;
use std::{collections::BTreeSet, fmt, rc::Rc};

/// A typographer's point, in millimetres.
pub const PT: f32 = 25.4 / 72.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const WHITE: Self = Self(0xffffff);

    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// Tints are mixed here because cheap printers make a mess of transparency.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |(a, b): (u8, u8)| f32::from(a) + (f32::from(b) - f32::from(a)) * share;
        let channels = self.channels().into_iter().zip(other.channels()).map(mix);
        Self(channels.fold(0, |all, channel| all << 8 | channel.round() as u32))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around((x, y): Point, radius: f32) -> Self {
        Self::new(x - radius, y - radius, 2.0 * radius, 2.0 * radius)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub font: Font,
    /// In points.
    pub size: f32,
    pub colour: Colour,
}

impl Style {
    pub const SMALLEST: f32 = 6.0;

    pub fn new(font: Font, size: f32, colour: Colour) -> Self {
        Self { font, size: size.max(Self::SMALLEST), colour }
    }

    pub fn em(self) -> f32 {
        self.size * PT
    }
}

#[derive(Clone, Debug)]
pub enum Mark {
    Shape {
        path: Path,
        fill: Option<Colour>,
        stroke: Option<(Colour, f32)>,
    },
    /// One run in one font, from the left end of its baseline. Text lies above all other marks.
    Text {
        at: Point,
        style: Style,
        text: String,
    },
    Photo(Rect, Portrait),
    Clipped(Path, Drawing),
    /// Shapes that many cards share, which a file holds once.
    Art(Point, Rc<Drawing>),
    /// A box of the layout: it stays inside its parent, and clear of the boxes beside it.
    Placed(Point, Drawing),
}

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
}

impl Drawing {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, marks: Vec::new() }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    pub fn fill(&mut self, path: Path, colour: Colour) {
        self.marks.push(Mark::Shape { path, fill: Some(colour), stroke: None });
    }

    pub fn stroke(&mut self, path: Path, colour: Colour, width: f32) {
        self.marks.push(Mark::Shape { path, fill: None, stroke: Some((colour, width)) });
    }

    pub fn shape(&mut self, path: Path, fill: Colour, stroke: Colour, width: f32) {
        self.marks.push(Mark::Shape { path, fill: Some(fill), stroke: Some((stroke, width)) });
    }

    /// A horizontal line from side to side.
    pub fn rule(&mut self, y: f32, colour: Colour, width: f32) {
        self.stroke(Path::line([(0.0, y), (self.width, y)]), colour, width);
    }

    pub fn place(&mut self, x: f32, y: f32, drawing: Drawing) {
        self.marks.push(Mark::Placed((x, y), drawing));
    }

    pub fn art(&mut self, x: f32, y: f32, art: &Rc<Drawing>) {
        self.marks.push(Mark::Art((x, y), Rc::clone(art)));
    }

    pub fn clipped(&mut self, path: Path, draw: impl FnOnce(&mut Drawing)) {
        let mut inner = Self::new(self.width, self.height);
        draw(&mut inner);
        self.marks.push(Mark::Clipped(path, inner));
    }

    /// Puts a drawing under all that is there, and grows to hold it.
    pub fn append(&mut self, gap: f32, drawing: Drawing) {
        let top = self.height + gap;
        self.height = top + drawing.height;
        self.place(0.0, top, drawing);
    }

    /// Shows `visit` each run of text, in reading order, with its place on the whole drawing.
    pub fn texts(&self, (x, y): Point, visit: &mut impl FnMut(Point, Style, &str)) {
        for mark in &self.marks {
            match mark {
                Mark::Text { at, style, text } => visit((x + at.0, y + at.1), *style, text),
                Mark::Placed(at, inner) => inner.texts((x + at.0, y + at.1), visit),
                _ => {}
            }
        }
    }

    /// Adds the characters that no bundled font has.
    pub fn unprintable(&self, found: &mut BTreeSet<char>) {
        self.texts((0.0, 0.0), &mut |_, style, text| {
            found.extend(text.chars().filter(|&letter| !style.font.has(letter)));
        });
    }
}
