//! A warband's three sheets: for its player, for the organiser, and the rules that it uses.

use super::{Masthead, Stationery, abreast, grid, heading};
use crate::{
    cards::body::reminders,
    company::{Company, Subject},
    design::Pen,
    draw::{Drawing, Style},
    layout::{Align, Cell, Column, Flow, Prose, Row, Table},
};
use muster_rules::{
    Arg, Evaluated, Face, Figure, Finding, Id, Kind, Line, Phrase, Priceable, Reminder, Severity,
    TrackKind, Voice, phrase,
};

fn masthead(company: &Company, kind: Phrase) -> Masthead {
    let (words, Evaluated { roster, sheet, .. }) = (&company.words, company.list);
    let mut parts = vec![words.game(roster.game), company.allegiance(), roster.format.name.clone()];
    parts.dedup();
    parts.retain(|part| !part.is_empty());
    let verdict = words.say(&phrase!("print-verdict", verdict = sheet.verdict().key()));
    Masthead {
        kind: words.say(&kind),
        title: company.name(),
        subtitle: parts.join(" · "),
        corner: Some((company.total(), verdict)),
    }
}

fn text(text: &str, style: Style) -> Cell {
    Cell::Text(Prose::new(text, style))
}

fn or_blank(value: Option<&str>, style: Style) -> Cell {
    value.map_or(Cell::Blank, |value| text(value, style))
}

pub fn roster(company: &Company, stationery: &Stationery) -> Vec<Drawing> {
    let (words, list) = (&company.words, company.list);
    let members: Vec<_> = (0..list.roster.fighters.len()).map(|at| company.fighter(at)).collect();
    let summary = list.roster.game.summary(list, words);
    let (tables, own_cards) = (list.roster.game.tables(words), company.list_reminders());
    let masthead = masthead(company, phrase!("print-roster"));
    stationery.pages(&masthead, &[10.0, 9.0, 8.0, 7.5, 7.0, 6.5, 6.0], |flow, pen| {
        muster(company, &members, flow.width, pen).set(flow, pen);
        flow.gap(pen.em() * 0.7);
        let figure = |prose: Prose, figure: &Figure| {
            let value = format!("\u{a0}{}", figure.value.as_deref().unwrap_or("_____"));
            prose.then(" · ", &figure.label, pen.plain()).and(&value, pen.bold())
        };
        flow.paragraph(&summary.iter().fold(Prose::default(), figure));
        flow.gap(pen.em() * 0.5);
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
    let cells = |name: Prose, face: &Face, cost: Cell| {
        let own = values(face, company);
        let value = |key: &Figure| match own.iter().find(|figure| figure.key == key.key) {
            Some(figure) => or_blank(figure.value.as_deref(), pen.bold()),
            None => text("", pen.plain()),
        };
        let name = name.then("\u{2002}", &face.descriptors.join(" · "), pen.aside());
        [Cell::Text(name)].into_iter().chain(keys.iter().map(value)).chain([cost]).collect()
    };
    for (at, Subject { face, leader, .. }) in members.iter().enumerate() {
        let mut name = Prose::new(&face.name, Style { size: pen.size * 1.1, ..pen.display(1.0) });
        let word = words.say(&phrase!("print-leader"));
        if *leader && !face.descriptors.contains(&word) {
            name = name.then("\u{2002}", &word, pen.label());
        }
        let lines = company.list.sheet.fighters[at].lines.iter();
        let gear =
            lines.filter(|line| !matches!(line.what, Priceable::Profile(_) | Priceable::Part(_)));
        let gear: Vec<_> = gear.map(|line| words.line(line)).collect();
        let mut kit = Prose::default();
        for line in &gear {
            kit = kit.then(" · ", &line.label, pen.plain());
            kit = match line.cost {
                Some(0) => kit,
                Some(cost) => kit.and(&format!("\u{a0}{cost}"), pen.aside()),
                None => kit.and("\u{a0}___", pen.aside()),
            };
        }
        let unlisted =
            face.reminders.iter().filter(|it| gear.iter().all(|line| line.card != Some(it.card)));
        let kit = unlisted.fold(kit, |kit, it| kit.then(" · ", &it.name, pen.aside()));
        table.rows.push(Row {
            cells: cells(name, face, or_blank(company.cost(at).as_deref(), pen.bold())),
            under: kit.lines(Table::inner_width(width, pen), Align::Left),
            open: face.mount.is_some(),
        });
        if let Some(mount) = &face.mount {
            let name = Prose::new(&mount.name, pen.lead());
            table
                .rows
                .push(Row { cells: cells(name, mount, text("", pen.plain())), ..Row::default() });
        }
    }
    table
}

fn cost_title(company: &Company) -> Phrase {
    if company.counts_heads() { phrase!("print-heads") } else { phrase!("field-cost") }
}

fn findings(flow: &mut Flow, company: &Company, title: Phrase, findings: Vec<&Finding>, pen: Pen) {
    if !findings.is_empty() {
        heading(flow, &company.words.say(&title), pen);
    }
    for finding in findings {
        let finding = company.words.finding(finding);
        let prose = Prose::new(&finding.message, pen.plain());
        flow.paragraph(&prose.then(" ", &format!("({})", finding.source), pen.aside()));
        flow.gap(pen.em() * 0.3);
    }
}

pub fn organiser(company: &Company, stationery: &Stationery) -> Vec<Drawing> {
    let (words, Evaluated { catalog, roster, sheet }) = (&company.words, company.list);
    let say = |phrase: Phrase| words.say(&phrase);
    let masthead = masthead(company, phrase!("print-organiser"));
    stationery.pages(&masthead, &[9.5, 9.0, 8.5, 8.0, 7.5], |flow, pen| {
        let columns = vec![
            Column::text(say(phrase!("print-fighter"))),
            Column::text(say(phrase!("print-item"))),
            Column::sum(say(phrase!("print-price"))),
            Column::sum(say(cost_title(company))),
        ];
        let mut table = Table::new(columns, 0.3);
        let empty = || text("", pen.plain());
        let mut itemise = |name: Prose, lines: &[Line], total: Option<String>| {
            let mut first = Some((Cell::Text(name), or_blank(total.as_deref(), pen.bold())));
            for index in 0..lines.len().max(1) {
                let (name, total) = first.take().unwrap_or_else(|| (empty(), empty()));
                let (label, cost) = lines.get(index).map_or((empty(), empty()), |line| {
                    let line = words.line(line);
                    let label = Prose::new(&line.label, pen.plain());
                    let cost = line.cost.map(|cost| cost.to_string().replace('-', "−"));
                    let label = label.then("\u{2002}", &line.changes.join(", "), pen.aside());
                    (Cell::Text(label), or_blank(cost.as_deref(), pen.plain()))
                });
                let open = index + 1 < lines.len();
                table.rows.push(Row { open, ..vec![name, label, cost, total].into() });
            }
        };
        for (at, fielded) in sheet.fighters.iter().enumerate() {
            let leader =
                if sheet.leader == Some(at) { say(phrase!("print-leader")) } else { String::new() };
            let name =
                Prose::new(&words.names()[at], pen.bold()).then("\u{2002}", &leader, pen.label());
            itemise(name, &fielded.lines, company.cost(at));
        }
        if !sheet.lines.is_empty() {
            let total: i64 = sheet.lines.iter().filter_map(|line| line.cost).map(i64::from).sum();
            let name = Prose::new(&say(phrase!("print-whole-list")), pen.bold());
            itemise(name, &sheet.lines, Some(total.to_string()));
        }
        let total = format!("{}{}", sheet.total, if sheet.exact { "" } else { "+" });
        let label = text(&say(phrase!("print-total")), pen.lead());
        table.rows.push(vec![label, empty(), empty(), text(&total, pen.lead())].into());
        table.set(flow, pen);

        heading(flow, &say(phrase!("print-checked")), pen);
        let verdict = say(phrase!("print-verdict", verdict = sheet.verdict().key()));
        let version = say(phrase!("print-catalog", version = catalog.version()));
        flow.paragraph(&Prose::new(&format!("{verdict}."), pen.bold()).then(
            " ",
            &version,
            pen.plain(),
        ));
        flow.paragraph(&Prose::new(&terms(company).join(" · "), pen.plain()));
        let of_cards = |finding: &&Finding| matches!(finding.rule, "card.changed" | "card.own");
        let (changed, others): (Vec<_>, Vec<_>) = sheet.findings.iter().partition(of_cards);
        if changed.is_empty() {
            flow.paragraph(&Prose::new(&say(phrase!("print-none-changed")), pen.plain()));
        }
        for (severity, title) in [
            (Severity::Error, phrase!("print-errors")),
            (Severity::Unsure, phrase!("print-doubts")),
            (Severity::Warning, phrase!("print-warnings")),
        ] {
            let own = others.iter().copied().filter(|finding| finding.severity == severity);
            findings(flow, company, title, own.collect(), pen);
        }
        findings(flow, company, phrase!("print-changed"), changed, pen);
        if !roster.fighters.is_empty() {
            flow.gap(pen.em() * 2.0);
            super::records::write_in(
                flow,
                &[say(phrase!("print-player")), say(phrase!("print-approved"))],
                pen,
            );
        }
    })
}

/// The packs and options of the list's format.
fn terms(company: &Company) -> Vec<String> {
    let (words, roster) = (&company.words, company.list.roster);
    let format = &roster.format;
    let packs = format.packs.iter().map(|&pack| words.say(&phrase!("print-pack", pack = pack)));
    let options = roster.game.format_options().iter().filter_map(|option| {
        let name = words.show(&Arg::Word("option", option.key));
        let number = format.number(option.key).map(|number| format!("{name} {number}"));
        number.or(format.flag(option.key).then_some(name))
    });
    packs.chain(options).collect()
}

/// Every rule that somebody has, once, by kind and then by name.
pub fn reference(company: &Company, stationery: &Stationery) -> Vec<Drawing> {
    let (words, list) = (&company.words, company.list);
    let mut rules: Vec<(Reminder, Vec<String>)> =
        company.list_reminders().into_iter().map(|rule| (rule, Vec::new())).collect();
    let faces = (0..list.roster.fighters.len()).flat_map(|at| company.fighter_and_mount(at));
    for Subject { face, .. } in faces {
        for reminder in face.reminders {
            let same = |own: &Reminder| own.name == reminder.name && own.text == reminder.text;
            match rules.iter_mut().find(|(own, _)| same(own)) {
                Some((_, bearers)) if bearers.last() == Some(&face.name) => {}
                Some((_, bearers)) => bearers.push(face.name.clone()),
                None => rules.push((reminder, vec![face.name.clone()])),
            }
        }
    }
    rules.sort_by_cached_key(|(rule, _)| (rule.card.kind, muster_rules::fold(&rule.name)));
    let tables = list.roster.game.tables(words);
    let masthead = Masthead { corner: None, ..masthead(company, phrase!("print-reference")) };
    stationery.pages(&masthead, &[10.0, 9.0, 8.5, 8.0, 7.5, 7.0], |flow, pen| {
        if rules.is_empty() {
            flow.paragraph(&Prose::new(&words.say(&phrase!("print-no-rules")), pen.aside()));
        }
        for kind in rules.chunk_by(|a, b| a.0.card.kind == b.0.card.kind) {
            let key = Kind::key(kind[0].0.card.kind);
            heading(flow, &words.say(&phrase!("print-kinds", kind = key)), pen);
            for (rule, bearers) in kind {
                let name =
                    Prose::new(&rule.name, pen.lead()).then("\u{2002}", &rule.text, pen.plain());
                flow.paragraph(&name.then("\u{2002}", &bearers.join(", "), pen.aside()));
                flow.gap(pen.em() * 0.4);
            }
        }
        let small = Pen { size: pen.size.min(8.0), ..pen };
        abreast(flow, &tables, small, |flow, table| grid(flow, table, small));
    })
}
