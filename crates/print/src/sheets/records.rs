//! A campaign's sheet, and the report of a game to fill in at the table.

use super::{Masthead, Stationery, grid, heading};
use crate::{
    design::Pen,
    draw::{Drawing, Path},
    layout::{Cell, Column, Flow, Prose, Table},
};
use muster_rules::{Grid, Voice, phrase};

/// A campaign's standings, accounts and careers, in words.
#[derive(Clone, Debug, Default)]
pub struct Chronicle {
    pub title: String,
    pub subtitle: String,
    pub tables: Vec<Grid>,
}

/// What a game's report asks for, in words.
#[derive(Clone, Debug, Default)]
pub struct BlankReport {
    pub title: String,
    pub subtitle: String,
    /// Asked once.
    pub of_game: Vec<String>,
    pub of_warband: Vec<String>,
    /// Boxes to tick for each fighter, then cells to write in.
    pub ticks: Vec<String>,
    pub of_fighter: Vec<String>,
    /// Each warband's name and fighters; an empty name is one to write in.
    pub sides: Vec<(String, Vec<String>)>,
}

pub fn chronicle(
    chronicle: &Chronicle,
    stationery: &Stationery,
    voice: &dyn Voice,
) -> Vec<Drawing> {
    let Chronicle { title, subtitle, tables } = chronicle.clone();
    let kind = voice.say(&phrase!("print-standings"));
    stationery.pages(
        &Masthead { kind, title, subtitle, corner: None },
        &[9.5, 8.5, 7.5],
        |flow, pen| {
            tables.iter().for_each(|table| grid(flow, table, pen));
        },
    )
}

pub fn report(report: &BlankReport, stationery: &Stationery, voice: &dyn Voice) -> Vec<Drawing> {
    let (title, subtitle) = (report.title.clone(), report.subtitle.clone());
    let masthead =
        Masthead { kind: voice.say(&phrase!("print-report")), title, subtitle, corner: None };
    stationery.pages(&masthead, &[9.5, 8.5, 7.5], |flow, pen| {
        write_in(flow, &report.of_game, pen);
        for (name, fighters) in &report.sides {
            let mut asked = report.of_warband.clone();
            if name.is_empty() {
                asked.insert(0, voice.say(&phrase!("field-name")));
                heading(flow, &voice.say(&phrase!("print-warband")), pen);
            } else {
                heading(flow, name, pen);
            }
            write_in(flow, &asked, pen);
            flow.keep();
            flow.gap(pen.em() * 0.7);
            let first =
                Column { stretch: 9.0, ..Column::text(voice.say(&phrase!("print-fighter"))) };
            let ticks =
                report.ticks.iter().map(|title| Column { stretch: 0.2, ..Column::figure(title) });
            let cells = report
                .of_fighter
                .iter()
                .map(|title| Column { stretch: 4.0, ..Column::figure(title) });
            let columns = [first].into_iter().chain(ticks).chain(cells).collect();
            let mut table = Table { ruled: true, ..Table::new(columns, 0.42) };
            for fighter in fighters {
                let ticks = report.ticks.iter().map(|_| Cell::Tick);
                let name = Cell::Text(Prose::new(fighter, pen.bold()));
                table.rows.push([name].into_iter().chain(ticks).collect::<Vec<_>>().into());
            }
            table.set(flow, pen);
        }
    })
}

/// Labels, up to three abreast, each with a line to write on.
pub(super) fn write_in(flow: &mut Flow, labels: &[String], pen: Pen) {
    for row in labels.chunks(3) {
        let step = (flow.width + 5.0) / row.len().max(2) as f32;
        let mut strip = Drawing::new(flow.width, pen.em() * 2.4);
        for (index, label) in row.iter().enumerate() {
            let (left, label) = (index as f32 * step, Prose::new(label, pen.lead()));
            let label = label.block(label.width().min(step * 0.7), crate::layout::Align::Left);
            let ends = [left + label.width + 1.5, left + step - 5.0];
            strip.stroke(
                Path::line(ends.map(|x| (x, strip.height - 0.5))),
                pen.palette.muted,
                0.12,
            );
            strip.place(left, strip.height - label.height, label);
        }
        flow.push(strip);
    }
}
