//! How each game's cards look. All of the ornament is Muster's own.

mod argad;
mod briskars;
mod kharn_ages;
mod spadassin;

use crate::draw::{Colour, Drawing, Font, PT, Path, Point, Rect, Style};
use muster_rules::{FactionLook, GameId, Roster};

const INK: Colour = Colour(0x241d15);
const PAPER: Colour = Colour(0xfbf6ea);

pub trait Design: Sync {
    fn accent(&self) -> Colour;

    /// The colour of rims and coins.
    fn metal(&self) -> Colour;

    /// The game's device, within 50 of the origin. Later pieces lie over earlier ones.
    fn emblem(&self) -> Vec<(Tone, Path)>;

    /// Lines that cover `area`, faintly, on the accent.
    fn pattern(&self, area: Rect) -> Path;

    /// The edge between the heading and the paper, as points of a path from left to right.
    fn edge(&self, left: f32, right: f32) -> Path;

    /// Draws one of the panel's lower corners, from its start by its tip to its end.
    fn corner(&self, path: Path, start: Point, tip: Point, end: Point) -> Path;

    /// The outline of a portrait, within `radius` of the origin.
    fn medallion(&self, radius: f32) -> Path {
        Path::circle((0.0, 0.0), radius)
    }

    /// Rivets, pearls or strands, for a rim of this width along `medallion(radius)`.
    fn studs(&self, radius: f32, width: f32) -> Path;

    /// What holds a characteristic, from 0 to 100 each way.
    fn badge(&self) -> Path;
}

/// A game with no design of its own borrows the first.
pub fn of(game: GameId) -> &'static dyn Design {
    match game.id() {
        "kharn-ages" => &kharn_ages::Fangs,
        "spadassin" => &spadassin::Court,
        "argad" => &argad::Rigging,
        _ => &briskars::Sea,
    }
}

#[derive(Clone, Copy)]
pub enum Tone {
    /// Filled, and parted from what lies under it by a line of the ground.
    Solid,
    /// Outlined, and filled with the ground.
    Hollow,
    /// Cut out of what lies under it.
    Cut,
}

/// The emblem of the palette's faction, or else the game's.
pub fn emblem(
    design: &dyn Design,
    palette: Palette,
    within: Rect,
    (figure, ground): (Colour, Colour),
) -> Drawing {
    let (mut drawing, (x, y)) = (Drawing::default(), within.centre());
    let scale = within.width / 100.0;
    if let Some(look) = palette.faction {
        drawing.fill(Path::sketch(&look.emblem).scaled(scale).moved(x, y), figure);
        return drawing;
    }
    for (tone, path) in design.emblem() {
        let path = path.scaled(scale).moved(x, y);
        match tone {
            Tone::Solid => {
                drawing.stroke(path.clone(), ground, 3.0 * scale);
                drawing.fill(path, figure);
            }
            Tone::Hollow => drawing.shape(path, ground, figure, 1.3 * scale),
            Tone::Cut => drawing.fill(path, ground),
        }
    }
    drawing
}

/// Repeats a figure, drawn from (0, 0) to (100, 0), about every `step` from `left` to `right`.
fn frieze(figure: &str, step: f32, left: f32, right: f32) -> Path {
    let count = ((right - left) / step).round().max(1.0);
    let (figure, step) = (Path::sketch(figure), (right - left) / count);
    let copy = |n| figure.clone().scaled(step / 100.0).moved(left + n as f32 * step, 0.0);
    Path::from((left, 0.0)).and((0..count as u32).map(copy).collect())
}

/// The tops of rows that cover `area`, each with whether it is an odd one.
fn courses(area: Rect, step: f32) -> impl Iterator<Item = (f32, bool)> {
    (0..=(area.height / step) as u32 + 1).map(move |n| (area.y + n as f32 * step, n % 2 == 1))
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub saves_ink: bool,
    pub ink: Colour,
    pub muted: Colour,
    pub accent: Colour,
    pub metal: Colour,
    pub paper: Colour,
    pub tint: Colour,
    pub rule: Colour,
    /// The ground of headings and borders.
    pub band: Colour,
    pub on_band: Colour,
    /// The look that the accent is taken from, where it is not the game's.
    pub faction: Option<&'static FactionLook>,
}

impl Palette {
    pub fn new(design: &dyn Design, saves_ink: bool) -> Self {
        Self::with_faction(design, None, saves_ink)
    }

    /// In the colour of the list's faction, or of its game if the faction has none.
    pub fn of_list(roster: &Roster, saves_ink: bool) -> Self {
        let faction = roster.faction.and_then(|id| roster.game.faction_looks().get(&id));
        Self::with_faction(of(roster.game), faction, saves_ink)
    }

    fn with_faction(
        design: &dyn Design,
        faction: Option<&'static FactionLook>,
        saves_ink: bool,
    ) -> Self {
        let own = faction.and_then(|look| u32::from_str_radix(look.light.get(1..)?, 16).ok());
        let (accent, white) = (own.map_or(design.accent(), Colour), Colour::WHITE);
        let paper = if saves_ink { white } else { PAPER };
        Self {
            saves_ink,
            ink: INK,
            muted: Colour(0x625646),
            accent,
            metal: if saves_ink { white } else { design.metal() },
            paper,
            tint: if saves_ink { white } else { paper.towards(accent, 0.13) },
            rule: paper.towards(accent, 0.42),
            band: if saves_ink { white } else { accent },
            on_band: if saves_ink { INK } else { PAPER },
            faction,
        }
    }
}

/// A palette and a size of text, in points.
#[derive(Clone, Copy)]
pub struct Pen {
    pub palette: Palette,
    pub size: f32,
}

impl Pen {
    pub fn em(self) -> f32 {
        self.size * PT
    }

    pub fn plain(self) -> Style {
        Style::new(Font::Regular, self.size, self.palette.ink)
    }

    pub fn bold(self) -> Style {
        Style::new(Font::Bold, self.size, self.palette.ink)
    }

    pub fn aside(self) -> Style {
        Style::new(Font::Italic, self.size, self.palette.muted)
    }

    /// A name that opens a paragraph.
    pub fn lead(self) -> Style {
        Style::new(Font::Bold, self.size, self.palette.accent)
    }

    pub fn label(self) -> Style {
        Style::new(Font::Bold, self.size * 0.86, self.palette.accent)
    }

    pub fn display(self, times: f32) -> Style {
        Style::new(Font::Display, self.size * times, self.palette.accent)
    }

    /// A box to write in.
    pub fn blank(self, width: f32, height: f32) -> Drawing {
        let mut blank = Drawing::new(width, height);
        let outline = Path::rounded(blank.bounds().inset(0.12), 0.4);
        blank.shape(outline, Colour::WHITE, self.palette.muted, 0.14);
        blank
    }
}
