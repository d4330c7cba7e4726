//! Khârn-Âges: fangs, hewn corners and a double axe.

use super::{Design, Tone, courses, frieze};
use crate::draw::{Colour, Path, Point, Rect};

pub struct Fangs;

impl Design for Fangs {
    fn accent(&self) -> Colour {
        Colour(0x8c2f23)
    }

    fn metal(&self) -> Colour {
        Colour(0xe8d3a6)
    }

    fn emblem(&self) -> Vec<(Tone, Path)> {
        let blade = Path::sketch(
            "M 3 -17 C 14 -16 22 -23 23 -36 C 36 -28 42 -18 42 -8 L 37 -6 L 42 -3 \
             C 41 7 34 17 22 23 C 22 9 14 1 3 2 Z",
        );
        let bevel = Path::sketch("M 26 -27 C 37 -15 37 3 25 15 C 33 2 33 -14 26 -27 Z");
        let eye = Path::circle((16.0, -7.5), 2.6);
        let haft = "M 0 -50 L 5.5 -34 L 2.8 -29 L 2.8 38 L 6 42 L 0 50";
        let socket = "M 0 -21 L 6 -21 L 4.5 -7 L 6 6 L 0 6";
        let wraps = [16.0, 21.0, 26.0, 31.0]
            .map(|y| Path::polygon([(-4.0, y + 1.5), (4.0, y - 1.5), (4.0, y), (-4.0, y + 3.0)]));
        vec![
            (Tone::Solid, Path::sketch(haft).symmetric()),
            (Tone::Solid, blade.clone().mirrored().and(blade)),
            (Tone::Solid, Path::sketch(socket).symmetric()),
            (Tone::Cut, bevel.clone().mirrored().and(bevel)),
            (Tone::Cut, eye.clone().mirrored().and(eye)),
            (Tone::Cut, wraps.into_iter().collect()),
        ]
    }

    fn pattern(&self, area: Rect) -> Path {
        let chevrons = |(y, _)| frieze("L 50 -42 L 100 0", 7.0, area.x, area.right()).moved(0.0, y);
        courses(Rect { height: area.height + 3.0, ..area }, 2.2).map(chevrons).collect()
    }

    fn edge(&self, left: f32, right: f32) -> Path {
        frieze("L 22 -26 L 38 -8 L 50 -17 L 62 -8 L 78 -26 L 100 0", 5.8, left, right)
            .moved(0.0, 0.4)
    }

    fn corner(&self, path: Path, _: Point, _: Point, end: Point) -> Path {
        path.to(end)
    }

    fn medallion(&self, radius: f32) -> Path {
        Path::polygon(Path::ring((0.0, 0.0), radius * 1.04, 8)).turned(22.5)
    }

    fn studs(&self, radius: f32, width: f32) -> Path {
        let stud = |at| Path::polygon(Path::ring(at, width * 0.27, 4));
        Path::ring((0.0, 0.0), radius * 0.96, 8).map(stud).collect()
    }

    fn badge(&self) -> Path {
        Path::sketch("M 14 2 L 86 2 L 98 14 L 98 70 L 50 104 L 2 70 L 2 14 Z")
    }
}
