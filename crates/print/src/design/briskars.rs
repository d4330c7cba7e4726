//! Briskars: a swell, a brass porthole and a compass rose.

use super::{Design, Tone, courses, frieze};
use crate::draw::{Colour, Path, Point, Rect};

pub struct Sea;

impl Design for Sea {
    fn accent(&self) -> Colour {
        Colour(0x17616b)
    }

    fn metal(&self) -> Colour {
        Colour(0xe0bd6e)
    }

    fn emblem(&self) -> Vec<(Tone, Path)> {
        let ring = |radius| Path::circle((0.0, 0.0), radius);
        let mut pieces = vec![(Tone::Hollow, ring(36.0)), (Tone::Hollow, ring(31.0))];
        for (first, length, waist) in [(45.0, 37.0, 6.5), (0.0, 50.0, 8.5)] {
            for quarter in [0.0, 90.0, 180.0, 270.0] {
                let half = Path::polygon([(0.0, 0.0), (0.0, -length), (waist, -waist)]);
                let point = Path::line([(0.0, -length), (waist, -waist), (0.0, 0.0)]).symmetric();
                let turned = |path: Path| path.turned(first + quarter);
                pieces.push((Tone::Hollow, turned(point)));
                pieces.push((Tone::Solid, turned(half)));
            }
        }
        pieces.push((Tone::Hollow, ring(3.0)));
        pieces
    }

    fn pattern(&self, area: Rect) -> Path {
        let swell = |(y, odd): (f32, bool)| {
            let left = area.x - if odd { 3.0 } else { 0.0 };
            let right = left + (area.width / 6.0 + 1.0).ceil() * 6.0;
            frieze("C 15 45 85 45 100 0", 6.0, left, right).moved(0.0, y)
        };
        courses(area, 2.05).map(swell).collect()
    }

    fn edge(&self, left: f32, right: f32) -> Path {
        frieze("C 35 2 48 -30 86 -27 C 68 -20 72 0 100 0", 4.6, left, right)
    }

    fn corner(&self, path: Path, start: Point, tip: Point, end: Point) -> Path {
        path.bend(start, tip, end)
    }

    fn studs(&self, radius: f32, width: f32) -> Path {
        Path::ring((0.0, 0.0), radius, 12).map(|at| Path::circle(at, width * 0.24)).collect()
    }

    fn badge(&self) -> Path {
        Path::circle((50.0, 50.0), 50.0)
    }
}
