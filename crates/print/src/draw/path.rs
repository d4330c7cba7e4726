//! Outlines, and the few figures that ornament is made of.

use super::Rect;
use std::f32::consts::TAU;

pub type Point = (f32, f32);

/// How far a quarter circle's control points lie from its ends.
const KAPPA: f32 = 0.5523;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn from(start: Point) -> Self {
        Self(vec![Segment::Move(start)])
    }

    pub fn to(mut self, end: Point) -> Self {
        self.0.push(Segment::Line(end));
        self
    }

    pub fn curve(mut self, first: Point, second: Point, end: Point) -> Self {
        self.0.push(Segment::Curve(first, second, end));
        self
    }

    /// A quarter of an ellipse from `start`, which is where the path stands, bent towards `corner`.
    pub fn bend(self, start: Point, corner: Point, end: Point) -> Self {
        let pull = |(x, y): Point| (x + (corner.0 - x) * KAPPA, y + (corner.1 - y) * KAPPA);
        self.curve(pull(start), pull(end), end)
    }

    pub fn close(mut self) -> Self {
        self.0.push(Segment::Close);
        self
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        let segment = |(n, at)| if n == 0 { Segment::Move(at) } else { Segment::Line(at) };
        Self(points.into_iter().enumerate().map(segment).collect())
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::line(points).close()
    }

    pub fn rect(rect: Rect) -> Self {
        let (right, bottom) = (rect.right(), rect.bottom());
        Self::polygon([(rect.x, rect.y), (right, rect.y), (right, bottom), (rect.x, bottom)])
    }

    /// A rectangle whose corners `turn` draws, given each one's start, tip and end.
    pub fn cornered(rect: Rect, by: f32, turn: impl Fn(Self, Point, Point, Point) -> Self) -> Self {
        let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
        let corners = [
            ((right - by, top), (right, top), (right, top + by)),
            ((right, bottom - by), (right, bottom), (right - by, bottom)),
            ((left + by, bottom), (left, bottom), (left, bottom - by)),
            ((left, top + by), (left, top), (left + by, top)),
        ];
        let next = |path: Self, (start, tip, end)| turn(path.to(start), start, tip, end);
        corners.into_iter().fold(Self::from((left + by, top)), next).close()
    }

    pub fn rounded(rect: Rect, radius: f32) -> Self {
        Self::cornered(rect, radius, Self::bend)
    }

    pub fn circle((x, y): Point, radius: f32) -> Self {
        let [top, right, bottom, left] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        let path = Self::from(top).bend(top, (1.0, -1.0), right).bend(right, (1.0, 1.0), bottom);
        let path = path.bend(bottom, (-1.0, 1.0), left).bend(left, (-1.0, -1.0), top);
        path.close().scaled(radius).moved(x, y)
    }

    /// `count` points on a circle, clockwise from the top.
    pub fn ring((x, y): Point, radius: f32, count: u16) -> impl Iterator<Item = Point> {
        let angle = move |n| f32::from(n) * TAU / f32::from(count);
        (0..count).map(move |n| (x + radius * angle(n).sin(), y - radius * angle(n).cos()))
    }

    /// Reads a drawing of this crate: SVG's absolute `M`, `L`, `C` and `Z`, each one spelled out.
    pub fn sketch(data: &str) -> Self {
        let commands = data.match_indices(['M', 'L', 'C', 'Z']).map(|(at, command)| {
            let figures = data[at + 1..].split(['M', 'L', 'C', 'Z']).next().unwrap_or_default();
            let figures = figures.split([' ', ',', '\n']).filter_map(|n| n.parse().ok());
            match (command, &figures.collect::<Vec<f32>>()[..]) {
                ("M", &[x, y]) => Segment::Move((x, y)),
                ("L", &[x, y]) => Segment::Line((x, y)),
                ("C", &[a, b, c, d, x, y]) => Segment::Curve((a, b), (c, d), (x, y)),
                (command, figures) => {
                    debug_assert!(command == "Z" && figures.is_empty(), "{command} {figures:?}");
                    Segment::Close
                }
            }
        });
        Self(commands.collect())
    }

    pub fn map(mut self, change: impl Fn(Point) -> Point) -> Self {
        for segment in &mut self.0 {
            *segment = match *segment {
                Segment::Move(at) => Segment::Move(change(at)),
                Segment::Line(at) => Segment::Line(change(at)),
                Segment::Curve(a, b, at) => Segment::Curve(change(a), change(b), change(at)),
                Segment::Close => Segment::Close,
            };
        }
        self
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        self.map(|(x, y)| (x + right, y + down))
    }

    pub fn scaled(self, by: f32) -> Self {
        self.map(|(x, y)| (x * by, y * by))
    }

    /// Clockwise about the origin.
    pub fn turned(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.map(|(x, y)| (x * cos - y * sin, x * sin + y * cos))
    }

    pub fn mirrored(self) -> Self {
        self.map(|(x, y)| (-x, y))
    }

    /// Completes the right half of a figure, drawn from its axis back to its axis.
    pub fn symmetric(mut self) -> Self {
        let half = self.clone().mirrored().0;
        for pair in half.windows(2).rev() {
            let (Segment::Move(start) | Segment::Line(start) | Segment::Curve(_, _, start)) =
                pair[0]
            else {
                continue;
            };
            self = match pair[1] {
                Segment::Curve(first, second, _) => self.curve(second, first, start),
                _ => self.to(start),
            };
        }
        self.close()
    }

    /// Stretches a figure drawn from 0 to 100 each way over `rect`.
    pub fn over(self, rect: Rect) -> Self {
        self.map(|(x, y)| (rect.x + x * rect.width / 100.0, rect.y + y * rect.height / 100.0))
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<T: IntoIterator<Item = Path>>(paths: T) -> Self {
        paths.into_iter().fold(Self::default(), Self::and)
    }
}
