//! What all the cards of a deck share: border, panel, medallion and back.

use crate::{
    CardSize, Portrait,
    design::{self, Design, Palette},
    draw::{Colour, Drawing, Mark, Path, Point, Rect},
};
use std::rc::Rc;

/// The measures of one size of card.
#[derive(Clone, Copy)]
pub struct Cut {
    pub width: f32,
    pub height: f32,
    /// Wide enough to forgive a pair of scissors.
    pub border: f32,
    /// Where the paper starts, on a first side.
    pub head: f32,
    /// The medallion's.
    pub radius: f32,
    /// Sizes of text to try, largest first.
    pub sizes: &'static [f32],
}

impl Cut {
    /// Where the paper starts, on a further side.
    pub const SHORT_HEAD: f32 = 9.4;
    const FOOT: f32 = 5.4;

    pub fn of(size: CardSize) -> Self {
        let poker = &[7.5, 7.0, 6.5, 6.0];
        let tarot = &[8.5, 8.0, 7.5, 7.0, 6.5];
        let (width, height, border, head, radius, sizes): (_, _, _, _, _, &[f32]) = match size {
            CardSize::Poker => (63.0, 88.0, 2.3, 17.8, 8.2, poker),
            CardSize::Tarot => (70.0, 120.0, 2.6, 26.0, 12.4, tarot),
        };
        Self { width, height, border, head, radius, sizes }
    }

    /// The size of values and boxes: the same on every card, so that the eye finds them at once.
    pub fn figures(self) -> f32 {
        self.sizes[2]
    }

    pub fn panel(self, top: f32) -> Rect {
        Rect::new(self.border, top, self.width - 2.0 * self.border, self.height - Self::FOOT - top)
    }

    /// Where the contents go.
    pub fn body(self, first: bool) -> Rect {
        let panel = self.panel(if first { self.head } else { Self::SHORT_HEAD });
        let top = if first { 2.0 } else { 1.5 };
        Rect::new(panel.x + 1.4, panel.y + top, panel.width - 2.8, panel.height - top - 1.3)
    }

    pub fn medallion(self) -> Point {
        (self.border + self.radius + 0.3, self.border + self.radius)
    }
}

pub struct Frame {
    pub cut: Cut,
    pub design: &'static dyn Design,
    pub palette: Palette,
    pub first: Rc<Drawing>,
    pub further: Rc<Drawing>,
    pub device: Rc<Drawing>,
}

impl Frame {
    pub fn new(cut: Cut, design: &'static dyn Design, palette: Palette) -> Self {
        let art = Rc::<Drawing>::default;
        let frame = Self { cut, design, palette, first: art(), further: art(), device: art() };
        Self {
            first: frame.front(cut.head).into(),
            further: frame.front(Cut::SHORT_HEAD).into(),
            device: frame.medallion(cut.radius, None).into(),
            ..frame
        }
    }

    /// The accent from edge to edge, patterned down to `depth`.
    fn ground(&self, depth: f32) -> Drawing {
        let mut art = Drawing::new(self.cut.width, self.cut.height);
        art.fill(Path::rect(art.bounds()), self.palette.band);
        weave(&mut art, self.design, self.palette, Rect::new(0.0, 0.0, self.cut.width, depth));
        art
    }

    fn front(&self, top: f32) -> Drawing {
        let (mut art, panel) = (self.ground(top + 0.5), self.cut.panel(top));
        let (left, right, bottom) = (panel.x, panel.right(), panel.bottom());
        let corner =
            |path: Path, start, tip, end| self.design.corner(path.to(start), start, tip, end);
        let outline = self.design.edge(left, right).moved(0.0, top);
        let outline =
            corner(outline, (right, bottom - 1.7), (right, bottom), (right - 1.7, bottom));
        let outline = corner(outline, (left + 1.7, bottom), (left, bottom), (left, bottom - 1.7));
        let Palette { paper, metal, accent, saves_ink, .. } = self.palette;
        art.shape(outline.close(), paper, if saves_ink { accent } else { metal }, 0.28);
        art
    }

    /// A portrait, or else the emblem, in its rim and centred on the origin.
    pub fn medallion(&self, radius: f32, portrait: Option<&Portrait>) -> Drawing {
        medallion(self.design, self.palette, radius, portrait)
    }

    pub fn back(&self) -> Drawing {
        let mut art = self.ground(self.cut.height);
        let Palette { band, metal, accent, saves_ink, .. } = self.palette;
        let line = if saves_ink { accent } else { metal };
        // Far from the edge, since no printer lines its two sides up exactly.
        for (inset, width) in [(4.0, 0.45), (5.0, 0.15)] {
            art.stroke(self.cornered(art.bounds().inset(inset), 2.6), line, width);
        }
        art.shape(self.cornered(self.plate().inset(-1.6), 1.6), band, line, 0.25);
        art
    }

    /// Where the back bears the warband's name.
    pub fn plate(&self) -> Rect {
        Rect::new(10.0, self.cut.height * 0.7, self.cut.width - 20.0, 12.0)
    }

    fn cornered(&self, rect: Rect, by: f32) -> Path {
        Path::cornered(rect, by, |path, start, tip, end| self.design.corner(path, start, tip, end))
    }
}

/// The game's pattern, barely darker than the accent that it lies on.
pub fn weave(art: &mut Drawing, design: &dyn Design, palette: Palette, area: Rect) {
    if !palette.saves_ink {
        let shade = palette.accent.towards(Colour(0), 0.17);
        art.clipped(Path::rect(area), |inner| inner.stroke(design.pattern(area), shade, 0.22));
    }
}

pub fn medallion(
    design: &dyn Design,
    palette: Palette,
    radius: f32,
    portrait: Option<&Portrait>,
) -> Drawing {
    let Palette { accent, metal, rule, saves_ink, .. } = palette;
    let (rim, dark) = (0.45 + radius * 0.085, accent.towards(Colour(0), 0.38));
    let (ground, line) = if saves_ink { (Colour::WHITE, accent) } else { (dark, dark) };
    let mut art = Drawing::default();
    let window = design.medallion(radius - rim);
    art.shape(design.medallion(radius), metal, line, 0.2);
    art.fill(design.studs(radius - rim / 2.0, rim), accent);
    match portrait {
        Some(portrait) => art.clipped(window.clone(), |inner| {
            inner.marks.push(Mark::Photo(Rect::around((0.0, 0.0), radius - rim), portrait.clone()));
        }),
        None => {
            art.fill(window.clone(), ground);
            let within = Rect::around((0.0, 0.0), (radius - rim) * 0.88);
            let figure = if saves_ink { rule } else { metal };
            art.marks.extend(design::emblem(design, palette, within, (figure, ground)).marks);
        }
    }
    art.stroke(window, line, 0.2);
    Drawing { width: radius, height: radius, ..art }
}

/// The leader's mark, from 0 to 100 each way.
pub fn crown() -> Path {
    Path::sketch("M 12 92 L 0 18 L 29 50 L 50 4 L 71 50 L 100 18 L 88 92 Z")
}
