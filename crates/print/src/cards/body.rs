//! What lies on a card's paper: characteristics, worked-out values, boxes, weapons and reminders.

use super::{dice::Dice, tracks};
use crate::{
    company::Subject,
    design::{Design, Pen},
    draw::{Colour, Drawing, Path, Rect, Style},
    layout::{Align, Flow, Prose, Table},
};
use muster_rules::{Face, Figure, Reminder};

pub fn values(flow: &mut Flow, face: &Face, design: &dyn Design, dice: &Dice, pen: Pen) {
    let gap = pen.em() * 0.5;
    flow.gap(gap);
    characteristics(flow, &face.characteristics, design, pen);
    flow.gap(gap);
    figures(flow, &face.derived, pen);
    flow.gap(gap);
    tracks::set(flow, face, dice, pen);
    flow.gap(gap);
    if !face.weapons.rows.is_empty() {
        let to_fill = face.weapons.rows.iter().flatten().all(|cell| cell.as_deref() == Some(""));
        let table = Table::of_grid(&face.weapons, pen, if to_fill { 0.3 } else { 0.08 });
        Table { ruled: to_fill, ..table }.set(flow, pen);
    }
    flow.gap(gap);
}

/// A line that stands out, after an arrow that points up: an advance is still to be chosen.
pub fn pending(flow: &mut Flow, text: &str, pen: Pen) {
    let (side, style) = (pen.em() * 1.5, pen.lead());
    let text = Prose::new(text, style).block(flow.width - side - 1.5, Align::Left);
    let mut strip = Drawing::new(flow.width, side.max(text.height + 0.4));
    let outline = Path::rounded(strip.bounds().inset(0.12), 0.8);
    strip.shape(outline, pen.palette.tint, pen.palette.accent, 0.24);
    let arrow = Path::sketch("M 50 0 L 100 55 L 68 55 L 68 100 L 32 100 L 32 55 L 0 55 Z");
    let place = Rect::around((side / 2.0 + 0.4, strip.height / 2.0), side * 0.3);
    strip.fill(arrow.over(place), pen.palette.accent);
    strip.place(side + 0.6, (strip.height - text.height) / 2.0, text);
    flow.push(strip);
}

pub fn texts(flow: &mut Flow, subject: &Subject, pen: Pen) {
    reminders(flow, &subject.face.reminders, pen);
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
        let cell = (flow.width / row.len() as f32).min(if row.len() > 2 { 18.0 } else { 28.0 });
        let label = |text: &str| Prose::new(text, pen.label());
        let in_full = row.iter().all(|figure| label(&figure.label).width() <= cell - 0.6);
        let side = (pen.em() * 2.8).min(cell - 0.6);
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

/// A label and its value.
struct Pair {
    label: Prose,
    value: Option<Prose>,
    need: f32,
}

/// Labels and their values, in as many columns as fit; a long one has a line to itself.
pub fn figures(flow: &mut Flow, figures: &[Figure], pen: Pen) {
    let (full, gutter, blank) = (flow.width, pen.em() * 0.8, pen.em() * 1.9);
    let small = Style { size: (pen.size * 0.92).max(Style::SMALLEST), ..pen.plain() };
    let pair = |figure: &Figure| {
        let large = Style { size: pen.size * 1.1, ..pen.bold() };
        let value = figure.value.as_ref().map(|value| Prose::new(value, large));
        let label = Prose::new(&figure.label, small);
        let need = label.width() + 0.7 + value.as_ref().map_or(0.0, Prose::width).max(blank);
        Pair { label, value, need }
    };
    let (long, short): (Vec<_>, Vec<_>) =
        figures.iter().map(pair).partition(|it| it.need > full * 0.6);
    let widths = |columns: usize| -> Vec<f32> {
        let needs = |column| short.iter().skip(column).step_by(columns).map(|it| it.need);
        (0..columns).map(|column| needs(column).fold(0.0, f32::max) + gutter).collect()
    };
    let spare = |widths: &[f32]| full + gutter - widths.iter().sum::<f32>();
    let fits = (2..=short.len().clamp(2, 3)).rev().map(widths).find(|widths| spare(widths) >= 0.0);
    let widths = fits.unwrap_or_else(|| widths(1));
    let each = spare(&widths) / widths.len() as f32;
    let widths: Vec<_> = widths.iter().map(|width| width + each - gutter).collect();

    let height = pen.em() * 1.45;
    let strip = |pairs: &[Pair], widths: &[f32]| {
        let (mut strip, mut left) = (Drawing::new(full, height), 0.0);
        for (Pair { label, value, .. }, width) in pairs.iter().zip(widths) {
            let value = value.as_ref().map_or_else(|| pen.blank(blank, height - 0.1), Prose::label);
            let label = label.label();
            let leader = [left + label.width + 0.4, left + width - value.width - 0.4];
            if leader[1] - leader[0] > 0.8 {
                strip.stroke(Path::line(leader.map(|x| (x, height * 0.77))), pen.palette.rule, 0.1);
            }
            // On the value's baseline.
            let drop = (pen.em() * 1.1 - small.em()) * 0.32;
            strip.place(left, (height - label.height) / 2.0 + drop, label);
            strip.place(left + width - value.width, (height - value.height) / 2.0, value);
            left += width + gutter;
        }
        strip
    };
    short.chunks(widths.len()).for_each(|row| flow.push(strip(row, &widths)));
    for pair in long {
        if pair.need <= full {
            flow.push(strip(&[pair], &[full]));
        } else {
            flow.paragraph(&pair.label.and(" ", small).chain(pair.value.unwrap_or_default()));
        }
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
