//! Spadassin: a lace collar, a pearled cameo, and a lily over crossed rapiers.

use super::{Design, Tone, frieze};
use crate::draw::{Colour, Path, Point, Rect};

/// The cameo's width, for a height of one.
const OVAL: f32 = 0.88;

pub struct Court;

impl Design for Court {
    fn accent(&self) -> Colour {
        Colour(0x2f4390)
    }

    fn metal(&self) -> Colour {
        Colour(0xe6c878)
    }

    fn emblem(&self) -> Vec<(Tone, Path)> {
        let rapier = Path::sketch(
            "M 0 -50 L 1.3 -40 L 1.5 29 C 5 29 7 31 7.5 34 L 11 34 L 11 36 L 1.6 36 L 1.6 44 \
             C 4.5 45 3.5 50 0 50",
        )
        .symmetric();
        let petal = Path::sketch("M 0 -44 C 5 -36 11 -29 11 -20 C 11 -11 4 -4 3.5 6 L 0 6");
        let side = Path::sketch(
            "M 5.5 6 C 7 -8 14 -16 23 -16 C 35 -16 38 0 28 5 C 25 6.5 21 6 19.5 4 \
             C 25 2 24 -5 19 -4.5 C 14 -4 11.5 1 11 6 Z",
        );
        let foot = Path::sketch("M 0 12 L 3 12 C 3 19 7 22 6.5 27 C 6 31 2 34 0 39");
        let spur = Path::sketch("M 5 12 L 9.5 12 C 10 18 14 19 17 16 C 18 26 6 27 5 12 Z");
        vec![
            (Tone::Solid, rapier.clone().turned(42.0)),
            (Tone::Solid, rapier.turned(-42.0)),
            (Tone::Solid, side.clone().mirrored().and(side)),
            (Tone::Solid, spur.clone().mirrored().and(spur)),
            (Tone::Solid, petal.symmetric().and(foot.symmetric())),
            (Tone::Solid, Path::rounded(Rect::new(-13.0, 6.5, 26.0, 5.0), 2.4)),
        ]
    }

    fn pattern(&self, area: Rect) -> Path {
        let (run, (middle, _)) = (area.height * 0.62, area.centre());
        let reach = ((area.width / 2.0 + run) / 4.4) as i32 + 1;
        let cross = |n: i32| {
            let from = (middle + n as f32 * 4.4, area.y);
            [run, -run].map(|run| Path::line([from, (from.0 + run, area.bottom())]))
        };
        (-reach..=reach).flat_map(cross).collect()
    }

    fn edge(&self, left: f32, right: f32) -> Path {
        let lace = "C 2 -12 16 -16 24 -10 C 32 -30 68 -30 76 -10 C 84 -16 98 -12 100 0";
        frieze(lace, 5.3, left, right)
    }

    fn corner(&self, path: Path, start: Point, tip: Point, end: Point) -> Path {
        path.bend(start, (start.0 + end.0 - tip.0, start.1 + end.1 - tip.1), end)
    }

    fn medallion(&self, radius: f32) -> Path {
        Path::circle((0.0, 0.0), radius).map(|(x, y)| (x * OVAL, y))
    }

    fn studs(&self, radius: f32, width: f32) -> Path {
        let pearl = |(x, y): Point| Path::circle((x * OVAL, y), width * 0.17);
        Path::ring((0.0, 0.0), radius, 44).map(pearl).collect()
    }

    fn badge(&self) -> Path {
        let notch = |path, start, tip, end| Court.corner(path, start, tip, end);
        Path::cornered(Rect::new(0.0, 0.0, 100.0, 100.0), 17.0, notch)
    }
}
