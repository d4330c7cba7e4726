//! Argad!: tarred planks, a torn chart, a rope grommet and the black flag's skull.

use super::{Design, Tone, courses, frieze};
use crate::draw::{Colour, Path, Point, Rect};

pub struct Rigging;

impl Design for Rigging {
    fn accent(&self) -> Colour {
        Colour(0x7a5410)
    }

    fn metal(&self) -> Colour {
        Colour(0xecd6a0)
    }

    fn emblem(&self) -> Vec<(Tone, Path)> {
        let bone = Path::sketch(
            "M 0 -45 C 3 -52 11 -48 8 -41 C 7 -38 3.4 -37 3.2 -32 L 3.2 32 \
             C 3.4 37 7 38 8 41 C 11 48 3 52 0 45",
        )
        .symmetric();
        let skull = Path::sketch(
            "M 0 -35 C 16 -35 26 -25 26 -11 C 26 -5 23 -2 23 2 C 26 9 20 13 14 13 L 13 24 \
             C 9 26 4 26.5 0 26.5",
        );
        let eye = Path::sketch("M 4 -6 C 6 -11 18 -14 19 -6 C 19.5 4 3 5 4 -6 Z");
        let nose = Path::sketch("M 0 1 C 3 5 5 9 3.5 11 L 0 9.5");
        let gap = |x: f32| Path::rect(Rect::new(x - 0.8, 17.0, 1.6, 10.0));
        vec![
            (Tone::Solid, bone.clone().turned(52.0).moved(0.0, 3.0).scaled(0.95)),
            (Tone::Solid, bone.turned(-52.0).moved(0.0, 3.0).scaled(0.95)),
            (Tone::Solid, skull.symmetric()),
            (Tone::Cut, eye.clone().mirrored().and(eye)),
            (Tone::Cut, nose.symmetric()),
            (Tone::Cut, [-7.8, -2.6, 2.6, 7.8].map(gap).into_iter().collect()),
        ]
    }

    fn pattern(&self, area: Rect) -> Path {
        const PLANK: f32 = 4.2;
        let strake = |(row, (y, _)): (usize, (f32, bool))| {
            let first = area.x + [5.0, 19.0, 12.0, 26.0][row % 4];
            let butts = (0..=(area.width / 28.0) as u32).map(move |n| first + n as f32 * 28.0);
            let butt = move |x: f32| {
                let nails = [(-0.9, 1.2), (-0.9, 3.0), (0.9, 1.2), (0.9, 3.0)];
                let nails = nails.map(|(right, down)| Path::circle((x + right, y + down), 0.1));
                nails.into_iter().fold(Path::line([(x, y), (x, y + PLANK)]), Path::and)
            };
            butts.map(butt).fold(Path::line([(area.x, y), (area.right(), y)]), Path::and)
        };
        courses(area, PLANK).enumerate().map(strake).collect()
    }

    fn edge(&self, left: f32, right: f32) -> Path {
        let tear = "L 6 -2 L 11 -1 L 17 -3.2 L 24 -2.4 L 26 0.8 L 28 -2.8 L 37 -3.6 L 43 -1.4 \
                    L 50 -2.6 L 55 -0.6 L 63 -3 L 68 -2 L 74 -3.8 L 79 -2.8 L 80 0.4 L 83 -2.2 \
                    L 91 -1.2 L 95 -2.4 L 100 0";
        frieze(tear, 30.0, left, right)
    }

    fn corner(&self, path: Path, start: Point, tip: Point, end: Point) -> Path {
        let between =
            |a: Point, share: f32| (a.0 + (tip.0 - a.0) * share, a.1 + (tip.1 - a.1) * share);
        let middle = ((start.0 + end.0) / 2.0, (start.1 + end.1) / 2.0);
        path.to(between(start, 0.5)).to(between(middle, 0.2)).to(between(end, 0.3)).to(end)
    }

    fn studs(&self, radius: f32, width: f32) -> Path {
        let lay = Path::sketch("M -55 50 C -10 35 -5 -35 55 -50 C 10 -20 15 35 -55 50 Z");
        let lay = lay.scaled(width / 100.0).moved(0.0, -radius);
        (0..40u8).map(|n| lay.clone().turned(f32::from(n) * 9.0)).collect()
    }

    /// A keg.
    fn badge(&self) -> Path {
        Path::sketch("M 12 0 L 88 0 C 104 30 104 70 88 100 L 12 100 C -4 70 -4 30 12 0 Z")
    }
}
