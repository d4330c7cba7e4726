//! A warband's sheets for the organiser and for looking rules up, and what its sheets share.

use super::{Masthead, Stationery, abreast, grid, heading};
use crate::{
    company::{Company, Subject},
    design::Pen,
    draw::{Drawing, Style},
    layout::{Cell, Column, Flow, Prose, Row, Table},
};
use muster_rules::{
    Arg, CardRef, Evaluated, Finding, Kind, Line, Phrase, Reminder, Severity, Voice, phrase,
};

pub(super) fn masthead(company: &Company, kind: Phrase) -> Masthead {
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

pub(super) fn text(text: &str, style: Style) -> Cell {
    Cell::Text(Prose::new(text, style))
}

pub(super) fn or_blank(value: Option<&str>, style: Style) -> Cell {
    value.map_or(Cell::Blank, |value| text(value, style))
}

pub(super) fn cost_title(company: &Company) -> Phrase {
    if company.counts_heads() { phrase!("print-heads") } else { phrase!("field-cost") }
}

pub(super) fn findings(
    flow: &mut Flow,
    company: &Company,
    title: Phrase,
    findings: Vec<&Finding>,
    pen: Pen,
) {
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
        let itemise = |table: &mut Table, name: Prose, lines: &[Line], total: Option<String>| {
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
            if let Some((name, total)) = company.spearhead_at(at) {
                itemise(&mut table, Prose::new(&name, pen.lead()), &[], Some(total.to_string()));
            }
            let leader = match roster.fighters[at].warlord {
                true => say(phrase!("ost-warlord")),
                false if sheet.leads(at) => say(phrase!("print-leader")),
                false => String::new(),
            };
            let name = Prose::new(&words.shown_names()[at], pen.bold()).then(
                "\u{2002}",
                &leader,
                pen.label(),
            );
            itemise(&mut table, name, &fielded.lines, company.cost(at));
        }
        if !sheet.lines.is_empty() {
            let total: i64 = sheet.lines.iter().filter_map(|line| line.cost).map(i64::from).sum();
            let name = Prose::new(&say(phrase!("print-whole-list")), pen.bold());
            itemise(&mut table, name, &sheet.lines, Some(total.to_string()));
        }
        let itemise_orders = |table: &mut Table| {
            for held in Vec::from_iter(company.orders()).chunk_by(|a, b| a.0 == b.0) {
                let lines: Vec<_> = held.iter().map(|(_, line)| line.clone()).collect();
                let total: i64 = lines.iter().filter_map(|line| line.cost).map(i64::from).sum();
                let name = Prose::new(&words.show(&Arg::Word("section", "orders")), pen.bold());
                let name = name.then("\u{2002}", &words.shown_names()[held[0].0], pen.aside());
                itemise(table, name, &lines, Some(total.to_string()));
            }
        };
        // With a reserve, an Ost's Orders come out of it.
        let most = roster.format.reserve();
        if most.is_none() {
            itemise_orders(&mut table);
        }
        let total = format!("{}{}", sheet.total, if sheet.exact { "" } else { "+" });
        let label = text(&say(phrase!("print-total")), pen.lead());
        table.rows.push(vec![label, empty(), empty(), text(&total, pen.lead())].into());
        if let Some(reserve) =
            sheet.reserve.as_deref().filter(|own| own.total > 0 || !own.lines.is_empty())
        {
            let total = most.iter().fold(reserve.total.to_string(), |total, most| {
                format!("{total}\u{a0}/\u{a0}{most}")
            });
            let name = Prose::new(&say(phrase!("reserve-name")), pen.lead());
            itemise(&mut table, name, &reserve.lines, Some(total));
            most.iter().for_each(|_| itemise_orders(&mut table));
        }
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
        let from_pack = |finding: &&Finding| {
            company.pack_values.iter().any(|value| Some(value.card) == card_of(finding))
        };
        let (packed, typed): (Vec<_>, Vec<_>) = changed.into_iter().partition(from_pack);
        findings(flow, company, phrase!("print-changed"), typed, pen);
        let mut packed: Vec<_> = packed.into_iter().filter_map(card_of).collect();
        packed.dedup();
        if !packed.is_empty() {
            heading(flow, &say(phrase!("print-from-packs")), pen);
        }
        for source in packed.into_iter().flat_map(|card| sources(company, card)) {
            flow.paragraph(&Prose::new(&say(source), pen.plain()));
            flow.gap(pen.em() * 0.3);
        }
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

fn card_of(finding: &Finding) -> Option<CardRef> {
    finding.says.args.iter().find_map(|(_, arg)| match arg {
        Arg::Card(card) => Some(*card),
        _ => None,
    })
}

/// A sentence for each pack that gave a card some values, and one for the player's own.
fn sources(company: &Company, card: CardRef) -> Vec<Phrase> {
    let catalog = company.list.catalog;
    let mut sources = Vec::<(Option<&str>, Vec<Arg>)>::new();
    for change in catalog.overridden(card).iter().flat_map(|own| &own.changes) {
        let mut given = company.pack_values.iter();
        let given = given.find(|own| (own.card, own.field) == (card, change.field));
        let (pack, value) = (given.map(|own| &*own.pack), change.describe(catalog, card.kind));
        match sources.iter_mut().find(|(own, _)| *own == pack) {
            Some((_, values)) => values.push(value),
            None => sources.push((pack, vec![value])),
        }
    }
    let sentence = |(pack, values): (Option<&str>, _)| match pack {
        Some(pack) => {
            phrase!("print-pack-values", card = card, pack = pack, values = Arg::All(values))
        }
        None => phrase!("card-own", card = card, values = Arg::All(values)),
    };
    sources.into_iter().map(sentence).collect()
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
    let mut notes = Vec::new();
    for Subject { face, facts, .. } in faces {
        notes.extend(facts.into_iter().filter_map(|(_, text)| Some((face.name.clone(), text?))));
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
        // A fighter's one card may have had no room for them.
        if !notes.is_empty() {
            heading(flow, &words.say(&phrase!("print-notes")), pen);
        }
        for (name, text) in &notes {
            flow.paragraph(&Prose::new(name, pen.lead()).then("\u{2002}", text, pen.plain()));
            flow.gap(pen.em() * 0.4);
        }
        let small = Pen { size: pen.size.min(8.0), ..pen };
        abreast(flow, &tables, small, |flow, table| grid(flow, table, small));
    })
}
