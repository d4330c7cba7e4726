//! Whole pages: a heading in the game's ornament, a flow of text and tables, and a foot.

pub mod aid;
pub mod lists;
pub mod records;
pub mod roster;
pub mod story;

use crate::{
    PrintOptions,
    cards::frame::{medallion, weave},
    design::{self, Design, Palette, Pen},
    draw::{Colour, Drawing, Font, Path, Rect, Style},
    layout::{Align, Flow, Prose, Table},
};
use muster_rules::{GameId, Grid};

const MARGIN: f32 = 13.0;
const BANNER: f32 = 25.0;
const RUNNING_HEAD: f32 = 9.0;
const FOOT: f32 = 6.0;
const GUTTER: f32 = 6.0;
const SCROLL_WIDTH: f32 = 180.0;

/// What a sheet is.
pub struct Masthead {
    pub kind: String,
    pub title: String,
    pub subtitle: String,
    /// A figure and a word, on the right.
    pub corner: Option<(String, String)>,
}

pub struct Stationery {
    design: &'static dyn Design,
    palette: Palette,
    page: (f32, f32),
    /// The day of printing, in words.
    date: Option<String>,
}

impl Stationery {
    pub fn new(game: GameId, options: &PrintOptions) -> Self {
        Self::with_palette(game, Palette::new(design::of(game), options.ink_saving), options)
    }

    /// In the colour of the list's faction.
    pub fn of_list(roster: &muster_rules::Roster, options: &PrintOptions) -> Self {
        Self::with_palette(roster.game, Palette::of_list(roster, options.ink_saving), options)
    }

    fn with_palette(game: GameId, palette: Palette, options: &PrintOptions) -> Self {
        let design = design::of(game);
        let tint = if options.ink_saving {
            palette.tint
        } else {
            Colour::WHITE.towards(palette.accent, 0.1)
        };
        Self {
            design,
            palette: Palette { tint, ..palette },
            page: options.paper.size(),
            date: None,
        }
    }

    pub fn dated(self, date: Option<String>) -> Self {
        Self { date, ..self }
    }

    fn width(&self) -> f32 {
        self.page.0 - 2.0 * MARGIN
    }

    /// Sets `content` in the first of `sizes` that makes one page of it, or else on several.
    pub fn pages(
        &self,
        masthead: &Masthead,
        sizes: &[f32],
        content: impl Fn(&mut Flow, Pen),
    ) -> Vec<Drawing> {
        let (banner, title_fits) = self.banner(masthead);
        let room = |head: f32| self.page.1 - 2.0 * MARGIN - FOOT - head;
        let set = |size: f32| {
            let (mut flow, pen) = (Flow::new(self.width()), Pen { palette: self.palette, size });
            if !title_fits {
                flow.paragraph(&Prose::new(&masthead.title, pen.bold()));
                flow.gap(3.0);
            }
            content(&mut flow, pen);
            flow.frames(room(BANNER + 5.0), room(RUNNING_HEAD))
        };
        let smallest = sizes.last().map(|&size| set(size)).filter(|frames| frames.len() == 1);
        let frames = match smallest {
            Some(smallest) => {
                let larger = sizes[..sizes.len() - 1].iter().map(|&size| set(size));
                larger.into_iter().find(|frames| frames.len() == 1).unwrap_or(smallest)
            }
            None => set(8.0),
        };
        self.dress(masthead, banner, frames)
    }

    /// Sets `content` on one narrow page, as tall as it takes.
    fn scroll(mut self, masthead: &Masthead, content: impl Fn(&mut Flow, Pen)) -> Vec<Drawing> {
        self.page.0 = SCROLL_WIDTH;
        let mut flow = Flow::new(self.width());
        content(&mut flow, Pen { palette: self.palette, size: 11.0 });
        let frame = flow.whole();
        self.page.1 = frame.height + 2.0 * MARGIN + BANNER + FOOT + 7.0;
        self.dress(masthead, self.banner(masthead).0, vec![frame])
    }

    /// Sets `content` in two columns, in the first of `sizes` that fits `most` pages.
    fn columns(
        &self,
        masthead: &Masthead,
        (sizes, most): (&[f32], usize),
        content: impl Fn(&mut Flow, Pen),
    ) -> Vec<Drawing> {
        let room = |head: f32| self.page.1 - 2.0 * MARGIN - FOOT - head;
        let half = (self.width() - GUTTER) / 2.0;
        let mut columns = Vec::new();
        for &size in sizes {
            let mut flow = Flow::new(half);
            content(&mut flow, Pen { palette: self.palette, size });
            columns = flow.frames_after(&[room(BANNER + 5.0); 2], room(RUNNING_HEAD));
            if columns.len() <= 2 * most {
                break;
            }
        }
        let mut frames = Vec::new();
        for (index, column) in columns.into_iter().enumerate() {
            if index % 2 == 0 {
                frames.push(Drawing::new(self.width(), 0.0));
            }
            let frame = &mut frames[index / 2];
            frame.height = frame.height.max(column.height);
            frame.place((index % 2) as f32 * (half + GUTTER), 0.0, column);
        }
        self.dress(masthead, self.banner(masthead).0, frames)
    }

    /// Puts each frame on a page, between a head and a foot.
    fn dress(&self, masthead: &Masthead, banner: Drawing, frames: Vec<Drawing>) -> Vec<Drawing> {
        let (count, mut banner) = (frames.len(), Some(banner));
        let page = |(index, frame): (usize, Drawing)| {
            let mut page = Drawing::new(self.page.0, self.page.1);
            let top = if index == 0 { BANNER + 5.0 } else { RUNNING_HEAD };
            page.place(
                MARGIN,
                MARGIN,
                banner.take().unwrap_or_else(|| self.running_head(masthead)),
            );
            page.place(MARGIN, MARGIN + top, frame);
            page.place(
                MARGIN,
                self.page.1 - MARGIN - FOOT + 2.5,
                self.foot(masthead, index + 1, count),
            );
            page
        };
        frames.into_iter().enumerate().map(page).collect()
    }

    /// With whether the whole title is on it.
    fn banner(&self, masthead: &Masthead) -> (Drawing, bool) {
        let (palette, width) = (self.palette, self.width());
        let mut banner = Drawing::new(width, BANNER + 1.0);
        let outline =
            self.design.edge(0.0, width).moved(0.0, BANNER).to((width, 0.0)).to((0.0, 0.0));
        let outline = outline.close();
        banner.shape(outline.clone(), palette.band, palette.accent, 0.25);
        let area = banner.bounds();
        banner.clipped(outline, |inner| weave(inner, self.design, palette, area));
        banner.art(13.0, 11.8, &medallion(self.design, palette, 9.5, None).into());

        let style = |font, size| Style::new(font, size, palette.on_band);
        let mut right = width - 5.0;
        if let Some((figure, word)) = &masthead.corner {
            let room = Prose::new(figure, style(Font::Bold, 14.0)).width().clamp(28.0, 70.0) + 0.1;
            banner.place(
                right - room,
                7.3,
                Prose::abridged(figure, style(Font::Bold, 14.0), room, Align::Right),
            );
            banner.place(
                right - room,
                13.4,
                Prose::abridged(word, style(Font::Italic, 9.5), room, Align::Right),
            );
            right -= room + 4.0;
        }
        let (left, room) = (26.5, right - 26.5);
        let kind = Style::new(
            Font::Bold,
            8.0,
            if palette.saves_ink { palette.accent } else { palette.metal },
        );
        banner.place(left, 2.8, Prose::abridged(&masthead.kind, kind, room, Align::Left));
        let title =
            Prose::fitted(&masthead.title, style(Font::Display, 23.0), (room, 10.0), Align::Left);
        let fits = title.is_some();
        let abridged =
            || Prose::abridged(&masthead.title, style(Font::Display, 14.0), room, Align::Left);
        let title = title.unwrap_or_else(abridged);
        banner.place(left, 11.3 - title.height / 2.0, title);
        banner.place(
            left,
            16.5,
            Prose::abridged(&masthead.subtitle, style(Font::Italic, 9.5), room, Align::Left),
        );
        (banner, fits)
    }

    fn running_head(&self, masthead: &Masthead) -> Drawing {
        let style = Style::new(Font::Display, 12.0, self.palette.accent);
        let mut head = Prose::abridged(&masthead.title, style, self.width(), Align::Left);
        head.rule(6.0, self.palette.accent, 0.3);
        head
    }

    fn foot(&self, masthead: &Masthead, number: usize, count: usize) -> Drawing {
        let style = Style::new(Font::Regular, 7.0, self.palette.muted);
        let mut foot = Drawing::new(self.width(), 3.5);
        let signed = Prose::new(&format!("Muster · {}", masthead.kind), style);
        let signed = signed.then(" · ", self.date.as_deref().unwrap_or_default(), style);
        foot.place(0.0, 0.5, signed.label());
        if count > 1 {
            let number = Prose::new(&format!("{number}/{count}"), style).label();
            foot.place(foot.width - number.width, 0.5, number);
        }
        foot
    }
}

/// A section's title, with a line that runs on to the margin.
fn heading(flow: &mut Flow, title: &str, pen: Pen) {
    let title = Prose::new(title, pen.display(1.35));
    let mut lines = title.lines(flow.width, Align::Left);
    if let [line] = &mut lines[..]
        && title.width() + 6.0 < line.width
    {
        let (left, y) = (title.width() + 3.0, line.height * 0.58);
        line.stroke(Path::line([(left, y), (line.width, y)]), pen.palette.rule, 0.15);
        let lozenge = Path::polygon([(0.0, 50.0), (50.0, 0.0), (100.0, 50.0), (50.0, 100.0)]);
        line.fill(lozenge.over(Rect::around((left, y), 0.7)), pen.palette.accent);
    }
    flow.gap(pen.em() * 1.3);
    for line in lines {
        flow.push(line);
        flow.keep();
    }
    flow.gap(pen.em() * 0.35);
}

fn grid(flow: &mut Flow, grid: &Grid, pen: Pen) {
    if !grid.title.is_empty() {
        heading(flow, &grid.title, pen);
    }
    Table::of_grid(grid, pen, 0.18).set(flow, pen);
}

/// Short sections two abreast, each under the shorter column; a long one takes the whole width.
fn abreast<T>(flow: &mut Flow, sections: &[T], pen: Pen, set: impl Fn(&mut Flow, &T)) {
    const TALLEST: f32 = 150.0;
    let (whole, half) = (flow.width, (flow.width - GUTTER) / 2.0);
    let fresh = || [Drawing::new(half, 0.0), Drawing::new(half, 0.0)];
    let flush = |flow: &mut Flow, [left, right]: [Drawing; 2]| {
        let mut strip = Drawing::new(whole, left.height.max(right.height));
        if strip.height > 0.0 {
            strip.place(0.0, 0.0, left);
            strip.place(half + GUTTER, 0.0, right);
            flow.gap(pen.em() * 1.3);
            flow.push(strip);
        }
    };
    let mut columns = fresh();
    for section in sections {
        let mut narrow = Flow::new(half);
        set(&mut narrow, section);
        let narrow = narrow.whole();
        let shorter = |columns: &[Drawing; 2]| usize::from(columns[1].height < columns[0].height);
        if columns[shorter(&columns)].height + narrow.height > TALLEST {
            flush(flow, std::mem::replace(&mut columns, fresh()));
        }
        if narrow.height > TALLEST {
            set(flow, section);
        } else {
            let column = &mut columns[shorter(&columns)];
            column.append(if column.height > 0.0 { pen.em() * 1.3 } else { 0.0 }, narrow);
        }
    }
    flush(flow, columns);
}
