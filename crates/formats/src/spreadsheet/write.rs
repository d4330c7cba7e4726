//! CSV that Excel opens with a double click.

use super::cell::{self, REMINDER, SOURCE};
use muster_rules::{Arg, Card, Catalog, Field, Id, Input, Kind, Lang, Voice, phrase};
use muster_words::Words;
use serde_json::Value;

/// The cards of one kind, or all that lists use. An unknown value is an empty cell.
pub fn write(catalog: &Catalog, only: Option<Kind>, lang: Lang) -> Vec<u8> {
    write_separated(catalog, only, lang, separator_of(lang))
}

/// The one that is usual where this language is spoken.
pub fn separator_of(lang: Lang) -> u8 {
    if lang == Lang::Fr { b';' } else { b',' }
}

/// As [`write`], with this between the cells.
pub fn write_separated(
    catalog: &Catalog,
    only: Option<Kind>,
    lang: Lang,
    separator: u8,
) -> Vec<u8> {
    let words = Words::of_catalog(lang, catalog);
    let kinds = only.map_or(Kind::ALL.to_vec(), |only| vec![only]).into_iter();
    let mut keys = Vec::new();
    for field in kinds.clone().flat_map(|kind| cell::fields(catalog.game(), kind)) {
        if !keys.contains(&field.key) && field != REMINDER && field != SOURCE {
            keys.push(field.key);
        }
    }
    keys.push(REMINDER.key);

    // Excel reads UTF-8 only after a mark.
    let mut csv = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let mut row = |kind: String, values: Vec<String>, id: String| {
        let cells = [kind].into_iter().chain(values).chain([id]);
        csv.write_record(cells).expect("rows of one length, written to memory");
    };
    let labels = keys.iter().map(|key| words.show(&Arg::Word("field", key))).collect();
    row(words.say(&phrase!("sheet-kind")), labels, words.say(&phrase!("sheet-id")));
    for card in kinds.flat_map(|kind| catalog.cards(kind)) {
        let values = keys.iter().map(|key| guarded(catalog, card, key, &words));
        row(words.show(&card.kind.into()), values.collect(), card.id.to_string());
    }
    csv.into_inner().expect("written to memory")
}

fn guarded(catalog: &Catalog, card: &Card, key: &str, words: &Words) -> String {
    let Some(field) = cell::fields(catalog.game(), card.kind).find(|field| field.key == key) else {
        return String::new();
    };
    let json = Value::Object(card.to_map());
    let text = exported(catalog, field, &json, words);
    let is_number = field.read(&json).is_some_and(Value::is_number);
    if !is_number && cell::needs_guard(&text) { format!("'{text}") } else { text }
}

/// The cell for one field of a card. Another card goes by its id if its name would not read back.
pub(super) fn exported(catalog: &Catalog, field: Field, card: &Value, words: &Words) -> String {
    let name = |kind, id: Id| {
        let label = catalog.label(Kind::of(kind, id), words.lang());
        let alone = matches!(catalog.named(kind, &label)[..], [card] if card.id == id);
        let splits = !matches!(field.input, Input::Card { .. })
            && label.contains([',', ';', '|', '(', ')', '\n']);
        if alone && !splits { label } else { id.to_string() }
    };
    cell::written(field.input, field.read(card).unwrap_or(&Value::Null), words, &name)
}
