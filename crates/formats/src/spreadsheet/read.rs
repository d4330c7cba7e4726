//! What a spreadsheet changes in a catalogue.

use super::{
    cell::{self, NAME, REMINDER, SOURCE},
    grid::Row,
    header::{Column, Header, Headings},
    open,
    parse::{Parser, excerpt_of_name},
    target::{Target, look_alike, target},
    write::exported,
};
use crate::{
    json::{MOST_WARNINGS, Read, excerpt},
    pack::{MOST_CARDS, check_size, fresh_id},
};
use muster_rules::{
    Card, CardEntry, CardRef, Catalog, Fault, Field, Input, Lang, Layer, Text, name_key, phrase,
};
use muster_words::Words;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::{HashMap, HashSet};

/// Enough to mend a file in a few goes.
const MOST_FAULTS: usize = 20;

/// An entry for each card that differs from `catalog`, or else the first bad cells. An empty cell
/// changes nothing. Texts are taken to be in `lang`, unless the headings say otherwise.
pub fn read(
    bytes: &[u8],
    catalog: &Catalog,
    lang: Lang,
) -> Result<Read<Vec<CardEntry>>, Vec<Fault>> {
    let headings = Headings::of(catalog.game());
    let sheets = open::sheets(bytes, |row| headings.likeness(row)).map_err(|fault| vec![fault])?;
    let mut reading = Reading::default();
    let mut headers = Vec::new();
    for sheet in sheets.iter().filter(|sheet| !sheet.rows.is_empty()) {
        match headings.header(sheet, &mut reading.warnings).map_err(|fault| vec![fault])? {
            Some(header) => headers.push(header),
            None => reading.warnings.push(sheet.around(phrase!("sheet-passed-over").into())),
        }
    }
    if headers.is_empty() {
        return Err(vec![phrase!("sheet-no-header").into()]);
    }
    // New cards are known first, so that rows may name each other in any order.
    let rows = reading.targets(catalog, &headings, &headers);
    let known = catalog.with(Layer::Player, &reading.added).map_err(|fault| vec![fault])?;
    let parser = Parser::new(&known);
    let mut entries = Vec::new();
    for (header, row, card) in rows {
        let added = reading.added.iter().find(|entry| entry.card == card).cloned();
        let mut entry = added.unwrap_or_else(|| CardEntry::new(card));
        reading.fill(&mut entry, &parser, header, row, header.lang.unwrap_or(lang));
        entries.extend((!entry.values.is_empty()).then_some(entry));
    }
    let Reading { mut faults, mut warnings, .. } = reading;
    if faults.is_empty() {
        warnings.truncate(MOST_WARNINGS);
        return Ok(Read { value: entries, warnings });
    }
    faults.sort_by_key(|(row, _)| *row);
    Err(faults.into_iter().take(MOST_FAULTS).map(|(_, fault)| fault).collect())
}

#[derive(Default)]
struct Reading {
    /// Each with its row.
    faults: Vec<(usize, Fault)>,
    warnings: Vec<Fault>,
    /// The new cards, by name alone.
    added: Vec<CardEntry>,
}

impl Reading {
    fn targets<'a>(
        &mut self,
        catalog: &Catalog,
        headings: &Headings,
        headers: &'a [Header<'a>],
    ) -> Vec<(&'a Header<'a>, &'a Row, CardRef)> {
        let parser = Parser::new(catalog);
        let keys = |card: &Card| Lang::ALL.map(|lang| name_key(card.name.get(lang)));
        let names: Vec<_> = catalog.all().flat_map(|c| keys(c).map(|key| (key, c))).collect();
        let (mut rows, mut seen) = (Vec::new(), HashMap::<CardRef, &Row>::new());
        let (mut new_cards, mut new_ids) = (HashMap::new(), HashSet::new());
        for (header, row) in headers.iter().flat_map(|h| h.rows().map(move |row| (h, row))) {
            if self.faults.len() >= MOST_FAULTS {
                break;
            }
            self.check_width(header, row);
            let card = match target(&parser, headings, header, row) {
                Ok(Target::Known(card)) => card,
                Ok(Target::New(_)) if self.added.len() >= MOST_CARDS => {
                    let says = phrase!("sheet-too-many-cards", most = MOST_CARDS);
                    self.faults.push((row.number, header.in_row(row, says.into())));
                    break;
                }
                Ok(Target::New(new)) => {
                    let (label, kind) = (new.label(Lang::En), new.kind);
                    let faction = name_key(header.cell(row, Column::Field("faction")));
                    let key = (kind.of(new.id), name_key(&label), faction);
                    *new_cards.entry(key).or_insert_with(|| {
                        let taken = |card| catalog.card(card).is_some() || new_ids.contains(&card);
                        let wanted = if new.id.is_empty() { &label } else { new.id.as_str() };
                        let mut entry = CardEntry::new(kind.of(fresh_id(kind, wanted, taken)));
                        entry.set(NAME.key, json!(new.name));
                        if let Some(near) = look_alike(&names, &new) {
                            let near = near.reference();
                            let says = phrase!("sheet-look-alike", name = &*label, near = near);
                            self.warnings.push(header.in_row(row, says.into()));
                        }
                        let card = entry.card;
                        new_ids.insert(card);
                        self.added.push(entry);
                        card
                    })
                }
                Ok(Target::NoCard) => {
                    let text = row.cells.iter().find(|cell| !cell.is_empty());
                    let text = text.map(|text| excerpt(text)).unwrap_or_default();
                    let says = phrase!("sheet-row-passed-over", text = text);
                    self.warnings.push(header.in_row(row, says.into()));
                    continue;
                }
                Err(fault) => {
                    self.faults.push((row.number, fault));
                    continue;
                }
            };
            match seen.insert(card, row) {
                None => rows.push((header, row, card)),
                Some(first) if first.cells == row.cells => {}
                Some(first) => {
                    let says = phrase!("sheet-card-twice", row = first.number);
                    self.faults.push((row.number, header.in_row(row, says.into())));
                }
            }
        }
        rows
    }

    /// In CSV, a cell past the header means that a stray separator has moved the others too.
    fn check_width(&mut self, header: &Header, row: &Row) {
        let mut beyond = header.columns.len()..row.cells.len();
        let Some(at) = beyond.find(|&at| !row.cells[at].is_empty()) else { return };
        if header.sheet.name.is_some() {
            self.warnings.push(header.at(row, at, phrase!("sheet-column-unknown").into()));
        } else {
            self.faults.push((row.number, header.at(row, at, phrase!("sheet-row-long").into())));
        }
    }

    fn fill(
        &mut self,
        entry: &mut CardEntry,
        parser: &Parser,
        header: &Header,
        row: &Row,
        lang: Lang,
    ) {
        let Some(card) = parser.catalog.card(entry.card) else { return };
        let json = Value::Object(card.to_map());
        let by_id = header.cell(row, Column::Id) == card.id.as_str();
        for (at, key, text) in header.values(row) {
            // A name that has found its card is only a spelling of it.
            let spelt = |own: &&Card| own.id == card.id;
            let found =
                || parser.catalog.named(card.kind, &excerpt_of_name(text)).iter().any(spelt);
            let is_added = || entry.values.contains_key(NAME.key);
            if self.faults.len() >= 2 * MOST_FAULTS
                || (key == NAME.key && !is_added() && (!by_id || found()))
            {
                continue;
            }
            let field = cell::fields(parser.catalog.game(), card.kind).find(|own| own.key == key);
            let changed = match field {
                Some(field) => change(parser, field, &json, text, lang),
                None if text == "?" || parser.means_none(text) => Ok(None),
                None => Err(phrase!("sheet-field-unused", kind = card.kind).into()),
            };
            match changed {
                Ok(Some(value)) => entry.set(key, value),
                Ok(None) => {}
                Err(fault) => self.faults.push((row.number, header.at(row, at, fault))),
            }
        }
    }
}

/// The field's new value, unless the cell says what the card does.
fn change(
    parser: &Parser,
    field: Field,
    card: &Value,
    text: &str,
    lang: Lang,
) -> Result<Option<Value>, Fault> {
    let was = field.read(card).unwrap_or(&Value::Null);
    let as_exported = |words| cell::reads_as(text, &exported(parser.catalog, field, card, words));
    if !was.is_null() && parser.voices.iter().any(as_exported) {
        check_size(field.key, was)?;
        return Ok(None);
    }
    if ![NAME, REMINDER, SOURCE].contains(&field) && parser.is_date(text) {
        return Err(phrase!("sheet-date").into());
    }
    let mut value = parser.value(field.input, text)?;
    check_size(field.key, &value)?;
    match (field.input, Text::deserialize(was)) {
        _ if field == NAME && value.is_null() => return Err(phrase!("card-needs-name").into()),
        // Wording is changed in one language; a figure, in both.
        (_, Ok(Text::Each { .. })) if [NAME, REMINDER].contains(&field) && !value.is_null() => {
            let typed = std::mem::replace(&mut value, was.clone());
            value[lang.code()] = typed;
        }
        // A skill that has not changed keeps its words in both languages.
        (Input::Skills, _) => {
            for skill in value.as_array_mut().into_iter().flatten() {
                let shown = |skill: &Value, words: &Words| cell::show(field.input, skill, words);
                let typed = skill.clone();
                let same = |old: &&Value| {
                    parser.voices.iter().any(|words| shown(old, words) == shown(&typed, words))
                };
                *skill =
                    was.as_array().and_then(|old| old.iter().find(same)).unwrap_or(&typed).clone();
            }
        }
        _ => {}
    }
    Ok((value != *was).then_some(value))
}
