//! Tables whose columns take the width that their cells need.

use super::{Align, Flow, LEADING, Prose};
use crate::{
    design::Pen,
    draw::{Drawing, Path, Rect},
};
use muster_rules::Grid;

pub enum Cell {
    Text(Prose),
    /// A box to write an unknown value in.
    Blank,
    /// A small box to tick.
    Tick,
}

pub struct Column {
    pub title: String,
    pub align: Align,
    /// Its share of the spare width.
    pub stretch: f32,
}

impl Column {
    pub fn text(title: impl Into<String>) -> Self {
        Self { title: title.into(), align: Align::Left, stretch: 6.0 }
    }

    pub fn figure(title: impl Into<String>) -> Self {
        Self { title: title.into(), align: Align::Centre, stretch: 1.0 }
    }

    pub fn sum(title: impl Into<String>) -> Self {
        Self { title: title.into(), align: Align::Right, stretch: 0.5 }
    }
}

#[derive(Default)]
pub struct Row {
    pub cells: Vec<Cell>,
    /// Strips under the cells, as wide as [`Table::inner_width`].
    pub under: Vec<Drawing>,
    /// No rule parts it from the next row.
    pub open: bool,
}

impl From<Vec<Cell>> for Row {
    fn from(cells: Vec<Cell>) -> Self {
        Self { cells, ..Self::default() }
    }
}

pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    /// Above and below each row, in ems.
    pub padding: f32,
    /// Rules between columns too, for a table to fill in by hand.
    pub ruled: bool,
}

impl Table {
    pub fn new(columns: Vec<Column>, padding: f32) -> Self {
        Self { columns, rows: Vec::new(), padding, ruled: false }
    }

    pub fn of_grid(grid: &Grid, pen: Pen, padding: f32) -> Self {
        let column = |(index, title): (usize, &String)| {
            let mut cells = grid.rows.iter().filter_map(|row| row.get(index)?.as_ref());
            let wordy = index == 0 || cells.any(|cell| cell.chars().count() > 16);
            if wordy { Column::text(title) } else { Column::figure(title) }
        };
        let mut names = grid.rows.iter().filter_map(|row| row.first()?.as_ref());
        let are_names = names.all(|name| name.chars().count() <= 32);
        let cell = |(index, cell): (usize, &Option<String>)| match cell {
            Some(text) if index == 0 && are_names => Cell::Text(Prose::new(text, pen.bold())),
            Some(text) => Cell::Text(Prose::new(text, pen.plain())),
            None => Cell::Blank,
        };
        let row = |row: &Vec<_>| row.iter().enumerate().map(cell).collect::<Vec<_>>().into();
        let columns = grid.columns.iter().enumerate().map(column).collect();
        Self { rows: grid.rows.iter().map(row).collect(), ..Self::new(columns, padding) }
    }

    fn margin(pen: Pen) -> f32 {
        pen.em() * 0.3
    }

    pub fn inner_width(width: f32, pen: Pen) -> f32 {
        width - 2.0 * Self::margin(pen)
    }

    /// The widths of the columns, margins included.
    fn widths(&self, titles: &[Cell], pen: Pen, room: f32) -> Vec<f32> {
        let margins = 2.0 * Self::margin(pen);
        let span_of = |cell: &Cell| match cell {
            Cell::Text(prose) => (prose.least_width(), prose.width()),
            Cell::Blank | Cell::Tick => (1.5 * pen.em(), 2.0 * pen.em()),
        };
        let span = |index: usize| {
            let cells = self.rows.iter().filter_map(|row| row.cells.get(index));
            // In a form, titles wrap so that the room goes to the cells to fill in.
            let title =
                titles.get(index).map(span_of).map(|it| if self.ruled { (it.0, it.0) } else { it });
            let spans = cells.map(span_of).chain(title);
            let widest = |a: (f32, f32), b: (f32, f32)| (a.0.max(b.0), a.1.max(b.1));
            let (least, most) = spans.fold((pen.em(), pen.em()), widest);
            (least.min(room / 2.0) + margins, most.min(room) + margins)
        };
        let (least, most): (Vec<_>, Vec<_>) = (0..self.columns.len()).map(span).unzip();
        // Each column starts from a width, and takes its share of what is left.
        let (start, shares): (Vec<f32>, Vec<f32>) = if most.iter().sum::<f32>() <= room {
            (most, self.columns.iter().map(|column| column.stretch).collect())
        } else if least.iter().sum::<f32>() <= room {
            let wants = most.iter().zip(&least).map(|(most, least)| most - least).collect();
            (least, wants)
        } else {
            let start = pen.em() + margins;
            (vec![start; least.len()], least.iter().map(|least| least - start).collect())
        };
        let each = (room - start.iter().sum::<f32>()) / shares.iter().sum::<f32>().max(0.001);
        start.iter().zip(shares).map(|(start, share)| start + share * each).collect()
    }

    /// A strip for each line of a row, so that even a row taller than a card can be set.
    fn strips(&self, cells: &[Cell], widths: &[f32], pen: Pen) -> Vec<Drawing> {
        let margin = Self::margin(pen);
        let (mut strips, mut x) = (Vec::<Drawing>::new(), margin);
        for ((cell, column), width) in cells.iter().zip(&self.columns).zip(widths) {
            let room = width - 2.0 * margin;
            let lines = match cell {
                Cell::Text(prose) => prose.lines(room, column.align),
                Cell::Blank => vec![boxed(pen, room, 2.4, column.align)],
                Cell::Tick => vec![boxed(pen, room, 1.2, column.align)],
            };
            for (index, line) in lines.into_iter().enumerate() {
                if index == strips.len() {
                    strips.push(Drawing::new(widths.iter().sum(), 0.0));
                }
                strips[index].height = strips[index].height.max(line.height);
                strips[index].place(x, 0.0, line);
            }
            x += width;
        }
        if strips.is_empty() {
            strips.push(Drawing::new(widths.iter().sum(), pen.em() * LEADING));
        }
        strips
    }

    pub fn set(mut self, flow: &mut Flow, pen: Pen) {
        let title = |column: &Column| Cell::Text(Prose::new(&column.title, pen.label()));
        let titles: Vec<_> = self.columns.iter().map(title).collect();
        let widths = self.widths(&titles, pen, flow.width);
        let padding = self.padding * pen.em();
        if self.columns.iter().any(|column| !column.title.is_empty()) {
            let heading = heading(self.strips(&titles, &widths, pen), pen, flow.width);
            flow.push(heading.clone());
            flow.keep();
            flow.repeat(Some(heading));
        }
        let mut follows_open = false;
        for row in std::mem::take(&mut self.rows) {
            let mut strips = self.strips(&row.cells, &widths, pen);
            strips.extend(row.under.into_iter().map(|under| {
                let mut strip = Drawing::new(flow.width, under.height);
                strip.place(Self::margin(pen), 0.0, under);
                strip
            }));
            let count = strips.len();
            for (index, inner) in strips.into_iter().enumerate() {
                let last = index + 1 == count;
                let mut strip = Drawing::new(flow.width, 0.0);
                strip.append(if index == 0 && !follows_open { padding } else { 0.0 }, inner);
                if last && !row.open {
                    strip.height += padding;
                    strip.rule(strip.height, pen.palette.rule, 0.12);
                }
                if self.ruled {
                    rule_columns(&mut strip, &widths, pen);
                }
                flow.push(strip);
                if !last || row.open {
                    flow.keep();
                }
            }
            follows_open = row.open;
        }
        flow.repeat(None);
    }
}

fn heading(strips: Vec<Drawing>, pen: Pen, width: f32) -> Drawing {
    let padding = pen.em() * 0.12;
    let height = strips.iter().map(|strip| strip.height).sum::<f32>() + 2.0 * padding;
    let mut heading = Drawing::new(width, padding);
    heading.fill(Path::rect(Rect::new(0.0, 0.0, width, height)), pen.palette.tint);
    heading.rule(height, pen.palette.accent, 0.2);
    strips.into_iter().for_each(|strip| heading.append(0.0, strip));
    Drawing { height, ..heading }
}

fn rule_columns(strip: &mut Drawing, widths: &[f32], pen: Pen) {
    let mut x = 0.0;
    for width in &widths[..widths.len().saturating_sub(1)] {
        x += width;
        strip.stroke(Path::line([(x, 0.0), (x, strip.height)]), pen.palette.rule, 0.12);
    }
}

fn boxed(pen: Pen, room: f32, ems: f32, align: Align) -> Drawing {
    let (width, height) = (room.min(ems * pen.em()), 1.3 * pen.em());
    let mut line = Drawing::new(room, height);
    let x = match align {
        Align::Left => 0.0,
        Align::Centre => (room - width) / 2.0,
        Align::Right => room - width,
    };
    line.place(x, 0.0, pen.blank(width, height));
    line
}
