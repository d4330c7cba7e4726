//! The roster sheet: a whole warband on one page, ready to play from where there is room.

use super::{
    Stationery, abreast, grid, heading,
    lists::{cost_title, findings, masthead, or_blank, text},
};
use crate::{
    cards::{
        body::{self, reminders},
        dice::Dice,
        tracks,
    },
    company::{Company, Subject},
    design::Pen,
    draw::{Drawing, Style},
    layout::{Align, Cell, Column, Flow, Prose, Row, Table},
};
use muster_rules::{Face, Figure, Id, Kind, Phrase, Priceable, Severity, TrackKind, Voice, phrase};

/// From this size up, each fighter has his rolls, boxes and weapons too.
const ROOMY: f32 = 8.5;

pub fn pages(company: &Company, stationery: &Stationery) -> Vec<Drawing> {
    titled(company, phrase!("print-roster"), stationery)
}

pub fn for_opponent(company: &Company, stationery: &Stationery) -> Vec<Drawing> {
    match company.list.roster.is_ost() {
        true => {
            company.without_orders(|company| titled(company, phrase!("print-opponent"), stationery))
        }
        false => Vec::new(),
    }
}

fn titled(company: &Company, title: Phrase, stationery: &Stationery) -> Vec<Drawing> {
    let (words, list) = (&company.words, company.list);
    let members: Vec<_> = (0..list.roster.fighters.len()).map(|at| company.fighter(at)).collect();
    let summary = list.roster.game.summary(list, words);
    let (tables, own_cards) = (list.roster.game.tables(words), company.list_reminders());
    let masthead = masthead(company, title);
    stationery.pages(&masthead, &[10.0, ROOMY, 8.0, 7.5, 7.0, 6.5, 6.0], |flow, pen| {
        muster(company, &members, flow.width, pen).set(flow, pen);
        flow.gap(pen.em() * 0.7);
        let figure = |prose: Prose, figure: &Figure| {
            let value = format!("\u{a0}{}", figure.value.as_deref().unwrap_or("_____"));
            prose.then(" · ", &figure.label, pen.plain()).and(&value, pen.bold())
        };
        flow.paragraph(&summary.iter().fold(Prose::default(), figure));
        flow.gap(pen.em() * 0.5);
        for fact in company.battle_facts() {
            flow.paragraph(&Prose::new(&fact, pen.plain()));
            flow.gap(pen.em() * 0.5);
        }
        reminders(flow, &own_cards, pen);
        let errors = list.sheet.findings.iter().filter(|it| it.severity == Severity::Error);
        findings(flow, company, phrase!("print-errors"), errors.collect(), pen);
        if !list.roster.notes.trim().is_empty() {
            heading(flow, &words.say(&phrase!("print-notes")), pen);
            flow.paragraph(&Prose::new(list.roster.notes.trim(), pen.plain()));
        }
        let small = Pen { size: pen.size.min(8.0), ..pen };
        abreast(flow, &tables, small, |flow, table| grid(flow, table, small));
    })
}

/// A face's values for a row: its characteristics, then its health and action points.
fn values(face: &Face, company: &Company) -> Vec<Figure> {
    let mut values = face.characteristics.clone();
    let counted = face.tracks.iter().filter(|track| {
        matches!(track.kind, TrackKind::Health | TrackKind::Actions)
            && !company.counts_heads()
            && face.characteristics.iter().all(|figure| figure.key != track.key)
    });
    values.extend(counted.map(|track| Figure {
        key: track.key.clone(),
        short: company.words.short(Id::new(&track.key).as_str()),
        value: track.boxes.map(|boxes| boxes.to_string()),
        ..Figure::default()
    }));
    if face.derived.len() <= 2 && company.counts_heads() {
        values.extend(face.derived.iter().cloned());
    }
    values
}

/// The table of fighters, each with his values and, under them, all that he has.
fn muster(company: &Company, members: &[Subject], width: f32, pen: Pen) -> Table {
    let words = &company.words;
    let mut keys = Vec::<Figure>::new();
    for figure in members.iter().flat_map(|member| values(&member.face, company)) {
        if keys.iter().all(|known| known.key != figure.key) {
            keys.push(figure);
        }
    }
    let title = |key: &Figure| match keys.len() <= 6 && !key.label.is_empty() {
        true => Column::figure(&key.label),
        false => Column::figure(&key.short),
    };
    let mut columns = vec![Column::text(words.say(&phrase!("print-fighter")))];
    columns.extend(keys.iter().map(title));
    columns.push(Column::sum(words.say(&cost_title(company))));
    let mut table = Table::new(columns, if members.len() > 12 { 0.2 } else { 0.45 });
    let roster = company.list.roster;
    let homes: Vec<_> =
        (0..roster.spearheads.len()).map(|own| words.show(&roster.spearhead_name(own))).collect();
    let cells = |name: Prose, face: &Face, cost: Cell| {
        let own = values(face, company);
        let value = |key: &Figure| match own.iter().find(|figure| figure.key == key.key) {
            Some(figure) => or_blank(figure.value.as_deref(), pen.bold()),
            None => text("", pen.plain()),
        };
        let told = face.descriptors.iter().filter(|word| !homes.contains(word)).map(String::as_str);
        let name = name.then("\u{2002}", &told.collect::<Vec<_>>().join(" · "), pen.aside());
        [Cell::Text(name)].into_iter().chain(keys.iter().map(value)).chain([cost]).collect()
    };
    for (at, Subject { face, leader, .. }) in members.iter().enumerate() {
        if let Some((name, total)) = company.spearhead_at(at) {
            let cells = [text(&name, pen.lead())]
                .into_iter()
                .chain(keys.iter().map(|_| text("", pen.plain())));
            table.rows.push(Row {
                open: true,
                ..Vec::from_iter(cells.chain([text(&total.to_string(), pen.lead())])).into()
            });
        }
        let mut name = Prose::new(&face.name, Style { size: pen.size * 1.1, ..pen.display(1.0) });
        let word = words.say(&phrase!("print-leader"));
        if *leader && !face.descriptors.contains(&word) {
            name = name.then("\u{2002}", &word, pen.label());
        }
        let width = Table::inner_width(width, pen);
        let mut under = kit(company, at, face, pen).lines(width, Align::Left);
        under.extend(playing_aids(company, face, width, pen));
        table.rows.push(Row {
            cells: cells(name, face, or_blank(company.cost(at).as_deref(), pen.bold())),
            under,
            open: face.mount.is_some(),
        });
        if let Some(mount) = &face.mount {
            let name = Prose::new(&mount.name, pen.lead());
            table.rows.push(Row {
                cells: cells(name, mount, text("", pen.plain())),
                under: Vec::from_iter(playing_aids(company, mount, width, pen)),
                open: false,
            });
        }
    }
    table
}

/// What he bought and came with, then the names of his other rules.
fn kit(company: &Company, at: usize, face: &Face, pen: Pen) -> Prose {
    let lines = company.list.sheet.fighters[at].lines.iter();
    let gear =
        lines.filter(|line| !matches!(line.what, Priceable::Profile(_) | Priceable::Part(_)));
    let gear: Vec<_> = gear.map(|line| company.words.line(line)).collect();
    let mut kit = Prose::default();
    for line in &gear {
        let is_its = |row: &&Vec<Option<String>>| row.first() == Some(&Some(line.label.clone()));
        let aside = match line.cost {
            // With no price to give, a weapon shows its roll.
            _ if company.counts_heads() => {
                face.weapons.rows.iter().find(is_its).and_then(|row| row.get(1)?.clone())
            }
            Some(0) => None,
            Some(cost) => Some(cost.to_string().replace('-', "−")),
            None => Some("___".to_owned()),
        };
        kit = kit.then(" · ", &line.label, pen.plain()).then(
            "\u{a0}",
            &aside.unwrap_or_default(),
            pen.aside(),
        );
    }
    let listed = |card| gear.iter().any(|line| line.card == Some(card));
    let others =
        face.reminders.iter().filter(|it| it.card.kind != Kind::Profile && !listed(it.card));
    others.fold(kit, |kit, it| kit.then(" · ", &it.name, pen.aside()))
}

/// His boxes, worked-out values and weapons, abreast.
fn playing_aids(company: &Company, face: &Face, width: f32, pen: Pen) -> Option<Drawing> {
    const GUTTER: f32 = 5.0;
    if pen.size < ROOMY || company.counts_heads() {
        return None;
    }
    let (each, pen) = ((width - 2.0 * GUTTER) / 3.0, Pen { size: 7.0, ..pen });
    let mut columns = [(); 3].map(|()| Flow::new(each));
    tracks::set(&mut columns[0], face, &Dice::new(&company.words), pen);
    body::figures(&mut columns[1], &face.derived, pen);
    if !face.weapons.rows.is_empty() {
        Table::of_grid(&face.weapons, pen, 0.08).set(&mut columns[2], pen);
    }
    let mut aids = Drawing::new(width, 0.0);
    for (index, column) in columns.map(Flow::whole).into_iter().enumerate() {
        aids.height = aids.height.max(column.height + 2.0);
        aids.place(index as f32 * (each + GUTTER), 1.5, column);
    }
    Some(aids)
}
