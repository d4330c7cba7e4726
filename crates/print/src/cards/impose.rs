//! Puts cards on pages at true size, with their backs and cut marks.

use super::Deck;
use crate::{
    CardBacks, PrintOptions,
    company::Subject,
    draw::{Colour, Drawing, Font, Mark, Path, Rect, Style},
    layout::Prose,
};
use std::collections::VecDeque;

/// What home printers cannot reach.
const MARGIN: f32 = 5.0;
/// The border's colour runs this far beyond the outer cards.
const BLEED: f32 = 1.0;

struct Grid {
    page: (f32, f32),
    card: (f32, f32),
    /// Sides in a row of a place: two for a card that is folded.
    leaves: usize,
    columns: usize,
    rows: usize,
}

impl Grid {
    fn new(page: (f32, f32), card: (f32, f32), leaves: usize) -> Self {
        let count = |room: f32, each: f32| ((room - 2.0 * MARGIN) / each) as usize;
        let (columns, rows) = (count(page.0, card.0 * leaves as f32), count(page.1, card.1));
        Self { page, card, leaves, columns: columns * leaves, rows }
    }

    fn places(&self) -> usize {
        self.columns * self.rows
    }

    /// Centred, so that a sheet that is turned over lines up.
    fn cell(&self, column: usize, row: usize) -> Rect {
        let (width, height) = self.card;
        let left = (self.page.0 - self.columns as f32 * width) / 2.0;
        let top = (self.page.1 - self.rows as f32 * height) / 2.0;
        Rect::new(left + column as f32 * width, top + row as f32 * height, width, height)
    }

    fn page(
        &self,
        sides: Vec<Option<Drawing>>,
        mirrored: bool,
        deck: &Deck,
        marks: bool,
    ) -> Drawing {
        let mut page = Drawing::new(self.page.0, self.page.1);
        let cell = |index: usize| {
            let column = index % self.columns;
            self.cell(
                if mirrored { self.columns - 1 - column } else { column },
                index / self.columns,
            )
        };
        let rows = sides.len().div_ceil(self.columns);
        let placed = sides.into_iter().enumerate().filter_map(|(at, side)| Some((cell(at), side?)));
        let (cells, sides): (Vec<_>, Vec<_>) = placed.unzip();
        // A printer is often a little off on the second side.
        let (palette, bleed) = (deck.frame.palette, if mirrored { 2.5 * BLEED } else { BLEED });
        page.fill(cells.iter().map(|cell| Path::rect(cell.inset(-bleed))).collect(), palette.band);
        for (cell, side) in cells.iter().zip(sides) {
            page.place(cell.x, cell.y, side);
        }
        if marks {
            self.cut_marks(&mut page, rows);
            // The cards touch, so each corner is marked on the border too.
            let corners = cells.iter().step_by(self.leaves).flat_map(|cell| {
                let sides = [cell.x, cell.x + cell.width * self.leaves as f32];
                sides.into_iter().flat_map(|x| [(x, cell.y), (x, cell.bottom())])
            });
            let cross = |(x, y)| {
                Path::line([(x - BLEED, y), (x + BLEED, y)])
                    .and(Path::line([(x, y - BLEED), (x, y + BLEED)]))
            };
            page.stroke(corners.map(cross).collect(), palette.on_band, 0.1);
        }
        page
    }

    /// A line under the cut marks, where a printer can reach it.
    fn note(&self, page: &mut Drawing, rows: usize, text: &str, colour: Colour) {
        let (style, below) = (Style::new(Font::Regular, 7.0, colour), self.cell(0, rows));
        if below.y + 9.5 <= self.page.1 - MARGIN {
            let line = Prose::new(text, style).label();
            line.texts((below.x, below.y + 6.4), &mut |at, style, text| {
                page.marks.push(Mark::Text { at, style, text: text.to_owned() });
            });
        }
    }

    /// A line in the margin at each cut; a fold's is dotted.
    fn cut_marks(&self, page: &mut Drawing, rows: usize) {
        let (first, last) = (self.cell(0, 0), self.cell(self.columns, rows));
        let mut marks = Vec::new();
        for column in 0..=self.columns {
            let x = self.cell(column, 0).x;
            let dashes: &[(f32, f32)] = match column % self.leaves {
                0 => &[(1.6, 6.0)],
                _ => &[(1.6, 2.2), (3.0, 3.6), (4.4, 5.0)],
            };
            for &(near, far) in dashes {
                marks.push(Path::line([(x, first.y - near), (x, first.y - far)]));
                marks.push(Path::line([(x, last.y + near), (x, last.y + far)]));
            }
        }
        for y in (0..=rows).map(|row| self.cell(0, row).y) {
            marks.push(Path::line([(first.x - 1.6, y), (first.x - 6.0, y)]));
            marks.push(Path::line([(last.x + 1.6, y), (last.x + 6.0, y)]));
        }
        page.stroke(marks.into_iter().collect(), Colour(0), 0.12);
    }
}

/// With backs, what does not fit a card's front goes on its back.
pub fn pages(
    deck: &Deck,
    subjects: &[Subject],
    options: &PrintOptions,
    note: &str,
) -> Vec<Drawing> {
    let (paper, card) = (options.paper.size(), (deck.frame.cut.width, deck.frame.cut.height));
    let mut grid = Grid::new(paper, card, if options.backs == CardBacks::Fold { 2 } else { 1 });
    let on_its_side = Grid::new((paper.1, paper.0), card, grid.leaves);
    if options.backs == CardBacks::Fold && on_its_side.places() > grid.places() {
        grid = on_its_side;
    }
    let cards = subjects.iter().map(|subject| deck.sides_and_back(subject));
    let sides = match options.backs {
        CardBacks::None => in_rows(cards.collect(), grid.columns),
        _ => cards.flatten().map(Some).collect(),
    };
    let front = |sides: Vec<_>| {
        let rows = sides.len().div_ceil(grid.columns);
        let mut page = grid.page(sides, false, deck, options.cut_marks);
        grid.note(&mut page, rows, note, deck.frame.palette.muted);
        page
    };
    let (mut pages, mut sides) = (Vec::new(), sides.into_iter().peekable());
    while sides.peek().is_some() {
        if options.backs == CardBacks::Duplex {
            let pairs = std::iter::from_fn(|| sides.next().zip(sides.next()));
            let (fronts, backs) = pairs.take(grid.places()).unzip();
            pages.push(front(fronts));
            pages.push(grid.page(backs, true, deck, false));
        } else {
            let sides = sides.by_ref().take(grid.places()).collect();
            pages.push(front(sides));
        }
    }
    pages
}

/// Keeps each fighter's cards in one row, where a row can hold them. A later card fills the gap
/// that this leaves, or else it stays empty.
fn in_rows(mut cards: VecDeque<Vec<Drawing>>, columns: usize) -> Vec<Option<Drawing>> {
    let mut places = Vec::new();
    while !cards.is_empty() {
        let room = columns - places.len() % columns;
        let next = cards.iter().position(|sides| sides.len() <= room || sides.len() > columns);
        match next.and_then(|at| cards.remove(at)) {
            Some(sides) => places.extend(sides.into_iter().map(Some)),
            None => places.push(None),
        }
    }
    places
}
