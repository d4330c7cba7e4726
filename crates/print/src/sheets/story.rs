//! A story: standings, pairings, result slips or a season's chronicle.

use super::{Masthead, Stationery, grid, heading, records::write_in};
use crate::{
    design::Pen,
    draw::{Drawing, Font, Path, Style},
    layout::{Cell, Column, Flow, Prose, Table},
};
use muster_rules::{Grid, Passage, Story};

/// Pairings and standings are read on a wall.
const SIZES: [f32; 7] = [13.0, 11.5, 10.5, 9.5, 8.5, 7.5, 6.5];

fn masthead(story: &Story) -> Masthead {
    let (kind, title, subtitle) = (story.kind.clone(), story.title.clone(), story.subtitle.clone());
    Masthead { kind, title, subtitle, corner: None }
}

pub fn pages(story: &Story, stationery: &Stationery) -> Vec<Drawing> {
    let is_table = |own: &Passage| matches!(own, Passage::Table(_) | Passage::Line(_));
    let columns = story.passages.iter().map(|own| match own {
        Passage::Table(table) => table.columns.len(),
        _ => 0,
    });
    // Past eight columns, the largest letters would break the names.
    let largest = columns.max().unwrap_or(0).saturating_sub(8).min(3);
    let sizes = if story.passages.iter().all(is_table) { &SIZES[largest..] } else { &SIZES[2..5] };
    stationery.pages(&masthead(story), sizes, |flow, pen| set(flow, story, pen))
}

pub fn picture(story: &Story, stationery: Stationery) -> Vec<Drawing> {
    stationery.scroll(&masthead(story), |flow, pen| set(flow, story, pen))
}

fn set(flow: &mut Flow, story: &Story, pen: Pen) {
    for passage in &story.passages {
        match passage {
            Passage::Heading(title) => heading(flow, title, pen),
            Passage::Lead(text) => {
                flow.gap(pen.em() * 0.8);
                flow.paragraph(&Prose::new(text, pen.lead()));
                flow.keep();
            }
            Passage::Line(text) => flow.paragraph(&Prose::new(text, pen.plain())),
            Passage::Account(text) => {
                let style = Style::new(Font::Italic, pen.size, pen.palette.muted);
                flow.gap(pen.em() * 0.25);
                text.lines().for_each(|line| flow.paragraph(&Prose::new(line, style)));
                flow.gap(pen.em() * 0.25);
            }
            Passage::Table(table) => {
                grid(flow, table, pen);
                flow.gap(pen.em());
            }
            Passage::Slip(table, blanks) => {
                let slip = slip(flow.width, table, blanks, pen);
                flow.push(slip);
                flow.gap(pen.em());
            }
            _ => {}
        }
    }
}

/// In one piece, above a line to cut along.
fn slip(width: f32, grid: &Grid, blanks: &[String], pen: Pen) -> Drawing {
    let mut flow = Flow::new(width);
    flow.paragraph(&Prose::new(&grid.title, pen.lead()));
    let column = |(at, title): (usize, &String)| match at {
        0 => Column { stretch: 6.0, ..Column::text(title) },
        _ => Column { stretch: 1.0, ..Column::figure(title) },
    };
    let columns = grid.columns.iter().enumerate().map(column).collect();
    let mut table = Table { ruled: true, ..Table::new(columns, 0.45) };
    let cell = |text: &Option<String>| {
        text.as_ref().map_or(Cell::Tick, |text| Cell::Text(Prose::new(text, pen.bold())))
    };
    table.rows.extend(grid.rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().into()));
    table.set(&mut flow, pen);
    write_in(&mut flow, blanks, pen);
    let mut cut = Drawing::new(width, pen.em() * 1.4);
    for dash in 0..(width / 3.0) as usize {
        let ends = [0.0, 1.5].map(|along| (dash as f32 * 3.0 + along, cut.height));
        cut.stroke(Path::line(ends), pen.palette.muted, 0.15);
    }
    flow.push(cut);
    flow.whole()
}
