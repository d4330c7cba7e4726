//! What lies on a card's paper: characteristics, worked-out values, boxes, weapons and reminders.

use super::tracks;
use crate::{
    company::Subject,
    design::{Design, Pen},
    draw::{Colour, Drawing, Path, Rect, Style},
    layout::{Align, Flow, Prose, Table},
};
use muster_rules::{Figure, Reminder};

pub fn set(flow: &mut Flow, subject: &Subject, design: &dyn Design, pen: Pen) {
    let (face, gap) = (&subject.face, pen.em() * 0.5);
    flow.gap(gap);
    characteristics(flow, &face.characteristics, design, pen);
    flow.gap(gap);
    figures(flow, &face.derived, pen);
    flow.gap(gap);
    tracks::set(flow, &face.tracks, pen);
    flow.gap(gap);
    if !face.weapons.rows.is_empty() {
        let to_fill = face.weapons.rows.iter().flatten().all(|cell| cell.as_deref() == Some(""));
        let table = Table::of_grid(&face.weapons, pen, if to_fill { 0.3 } else { 0.08 });
        Table { ruled: to_fill, ..table }.set(flow, pen);
    }
    flow.gap(gap);
    reminders(flow, &face.reminders, pen);
    for (label, text) in &subject.facts {
        flow.gap(pen.em() * 0.3);
        let label = Prose::new(label, pen.lead());
        match text {
            Some(text) => {
                flow.paragraph(&label.and("\u{2002}", pen.plain()).and(text, pen.plain()))
            }
            None => {
                let mut line = Drawing::new(flow.width, pen.em() * 1.6);
                let taken = label.width() + 1.0;
                line.place(0.0, pen.em() * 0.22, label.label());
                line.place(taken, 0.0, pen.blank(flow.width - taken, line.height));
                flow.push(line);
            }
        }
    }
}

fn characteristics(flow: &mut Flow, figures: &[Figure], design: &dyn Design, pen: Pen) {
    let rows = figures.len().div_ceil(10).max(1);
    for row in figures.chunks(figures.len().div_ceil(rows).max(1)) {
        let cell = (flow.width / row.len() as f32).min(18.0);
        let label = |text: &str| Prose::new(text, pen.label());
        let in_full = row.iter().all(|figure| label(&figure.label).width() <= cell - 0.6);
        let side = (pen.em() * 2.65).min(cell - 0.6);
        let mut strip = Drawing::new(flow.width, 0.0);
        let left = (flow.width - cell * row.len() as f32) / 2.0;
        for (index, figure) in row.iter().enumerate() {
            let mut column = Drawing::new(cell, 0.0);
            let name = if in_full { &figure.label } else { &figure.short };
            column.append(0.0, label(name).block(cell, Align::Centre));
            column.append(0.15, badge(figure, (cell, side), design, pen));
            strip.height = strip.height.max(column.height);
            strip.place(left + index as f32 * cell, 0.0, column);
        }
        flow.push(strip);
    }
}

fn badge(figure: &Figure, (cell, side): (f32, f32), design: &dyn Design, pen: Pen) -> Drawing {
    let text = figure.value.as_deref().unwrap_or_default();
    let style = Style { size: side * 1.62, ..pen.bold() };
    // A long value widens its badge before its figures shrink.
    let width = (Prose::new(text, style).width() + side * 0.36).clamp(side, cell - 0.5);
    let value = Prose::fitted(text, style, (width * 0.84, side * 0.8), Align::Centre);
    let small = || Prose::new(text, Style { size: 6.0, ..style }).block(width, Align::Centre);
    let value = value.unwrap_or_else(small);
    let mut badge = Drawing::new(cell, side.max(value.height));
    let outline = design.badge().over(Rect::new((cell - width) / 2.0, 0.0, width, badge.height));
    let changed = figure.value.is_some() && !figure.changes.is_empty();
    let ground = if changed { pen.palette.tint } else { Colour::WHITE };
    badge.shape(outline, ground, pen.palette.accent, if changed { 0.42 } else { 0.24 });
    badge.place((cell - value.width) / 2.0, (badge.height - value.height) / 2.0, value);
    badge
}

/// Labels and their values, in as many columns as fit; a long one spans several.
pub fn figures(flow: &mut Flow, figures: &[Figure], pen: Pen) {
    let (gutter, blank) = (pen.em() * 0.7, pen.em() * 1.7);
    let small = Style { size: (pen.size * 0.92).max(Style::SMALLEST), ..pen.plain() };
    let pair = |figure: &Figure| {
        let value = figure.value.as_ref().map(|value| Prose::new(value, pen.bold()));
        let label = Prose::new(&figure.label, small);
        let need = label.width() + 0.7 + value.as_ref().map_or(blank, Prose::width);
        (label, value, need)
    };
    let pairs: Vec<_> = figures.iter().map(pair).collect();
    let full = flow.width;
    let step = |columns: usize| (full + gutter) / columns as f32;
    let span = |need: f32, columns: usize| ((need + gutter) / step(columns)).ceil() as usize;
    // Three columns unless too many values would then span two.
    let spanning = |columns| pairs.iter().filter(|pair| span(pair.2, columns) > 1).count();
    let columns = if pairs.len() > 2 && spanning(3) * 4 <= pairs.len() { 3 } else { 2 };
    let height = pen.em() * 1.42;
    let (mut strip, mut used) = (Drawing::new(full, height), 0);
    for (label, value, need) in pairs {
        let span = span(need, columns);
        if used > 0 && used + span > columns {
            flow.push(std::mem::replace(&mut strip, Drawing::new(full, height)));
            used = 0;
        }
        if span > columns {
            flow.paragraph(&label.and(" ", small).chain(value.unwrap_or_default()));
            continue;
        }
        let (left, width) = (used as f32 * step(columns), span as f32 * step(columns) - gutter);
        let value = value.map_or_else(|| pen.blank(blank, height - 0.15), |value| value.label());
        let label = label.label();
        let leader = [left + label.width + 0.4, left + width - value.width - 0.4];
        if leader[1] - leader[0] > 0.8 {
            strip.stroke(Path::line(leader.map(|x| (x, height * 0.72))), pen.palette.rule, 0.1);
        }
        strip.place(left, (height - label.height) / 2.0 + (pen.em() - small.em()) * 0.32, label);
        strip.place(left + width - value.width, (height - value.height) / 2.0, value);
        used += span;
    }
    if used > 0 {
        flow.push(strip);
    }
}

/// Those with no text share a line.
pub fn reminders(flow: &mut Flow, reminders: &[Reminder], pen: Pen) {
    let named = |prose: Prose, reminder: &Reminder| {
        let prose = prose.then(" · ", &reminder.name, pen.lead());
        match &reminder.from {
            Some(from) => prose.and(&format!(" ({from})"), pen.aside()),
            None => prose,
        }
    };
    let (bare, told): (Vec<_>, Vec<_>) = reminders.iter().partition(|it| it.text.is_empty());
    flow.paragraph(&bare.into_iter().fold(Prose::default(), named));
    for reminder in told {
        flow.gap(pen.em() * 0.2);
        let name = named(Prose::default(), reminder).and("\u{2002}", pen.plain());
        flow.paragraph(&name.and(&reminder.text, pen.plain()));
    }
}
