//! Which card a row is about.

use super::{
    cell,
    grid::Row,
    header::{Column, Header, Headings},
    parse::{Parser, excerpt_of_name},
};
use crate::json::excerpt;
use muster_rules::{Arg, Card, CardRef, Fault, Id, Kind, Lang, Text, name_key, phrase};

pub(super) enum Target {
    Known(CardRef),
    /// Its id is the one asked for, and may be empty.
    New(Box<Card>),
    /// A heading, a note or a total.
    NoCard,
}

pub(super) fn target(
    parser: &Parser,
    headings: &Headings,
    header: &Header,
    row: &Row,
) -> Result<Target, Fault> {
    let catalog = parser.catalog;
    let text = |column| excerpt_of_name(header.cell(row, column));
    let fault = |column, fault| match header.position(column) {
        Some(at) => header.at(row, at, fault),
        None => header.in_row(row, fault),
    };
    let name_column = Column::Field(cell::NAME.key);
    let (id, name, values) = (text(Column::Id), text(name_column), header.values(row));
    let alone = row.cells.iter().filter(|cell| !cell.is_empty()).count() == 1
        && header.columns.iter().flatten().count() > 1;
    // A total's label is in the first column, whatever that column is for.
    let first = row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
    let is_total = |label: &str| parser.says(label, phrase!("cell-total-words"));
    if !name.contains(char::is_alphabetic)
        && first.split([' ', ':', '\u{a0}']).take(1).any(is_total)
        && !catalog.all().any(|card| card.id == id.as_str())
    {
        return Ok(Target::NoCard);
    }
    if id.is_empty() && name.is_empty() {
        return match alone || values.is_empty() {
            true => Ok(Target::NoCard),
            false => Err(fault(name_column, phrase!("card-needs-name").into())),
        };
    }

    let kinds: Vec<_> = match (text(Column::Kind).as_str(), header.kind) {
        ("", Some(kind)) => vec![kind],
        ("", None) => {
            // Those that have every value of the row come first.
            let has = |kind, key| cell::fields(catalog.game(), kind).any(|field| field.key == key);
            let mut kinds = Kind::IN_CATALOG.to_vec();
            kinds.sort_by_key(|&kind| values.iter().any(|(_, key, _)| !has(kind, *key)));
            kinds
        }
        (kind, _) => {
            let words = Arg::any(Kind::IN_CATALOG);
            let refused = phrase!("sheet-not-one-of", value = excerpt(kind), words = words);
            vec![headings.kind(kind).ok_or_else(|| fault(Column::Kind, refused.into()))?]
        }
    };
    let slug = Id::slug(&id);
    let by_id = |&kind: &Kind| catalog.get(kind, Id::new(&id)).or_else(|| catalog.get(kind, slug));
    if let Some(card) = kinds.iter().find_map(by_id) {
        return Ok(Target::Known(card.reference()));
    }
    // A file saved in an older encoding has question marks for the letters that it lacks.
    if id.contains('?') {
        let lost = |card: &&Card| kinds.contains(&card.kind) && cell::reads_as(&id, &card.id);
        return match catalog.all().filter(lost).collect::<Vec<_>>()[..] {
            [card] => Ok(Target::Known(card.reference())),
            _ => Err(fault(Column::Id, phrase!("read-damaged").into())),
        };
    }
    if name.is_empty() {
        let found = catalog.find(kinds[0], &id).map_err(|unknown| fault(Column::Id, unknown))?;
        return Ok(Target::Known(found.reference()));
    }

    // An id like ours is a card from another computer; any other is the player's own numbering.
    let own_id = !slug.is_empty() && slug.starts_with(Id::slug(&name).as_str());
    let level = parser.number(&text(Column::Field("level")), 0, 99).ok();
    for &kind in kinds.iter().filter(|_| !own_id) {
        let mut cards = catalog.named(kind, &name);
        cards.retain(|card| level.is_none() || card.level.is_none() || card.level == level);
        if cards.len() > 1 {
            let faction = catalog.find(Kind::Faction, &text(Column::Field("faction")));
            cards.retain(|card| {
                faction.as_ref().ok().is_none_or(|own| card.faction == Some(own.id))
            });
        }
        match cards[..] {
            [] => {}
            [card] => return Ok(Target::Known(card.reference())),
            _ => {
                let ids = Arg::any(cards.iter().map(|card| card.id));
                let ambiguous = phrase!("ambiguous", name = name, ids = ids);
                return Err(fault(name_column, ambiguous.into()));
            }
        }
    }
    if alone || is_total(name.trim_end_matches(':').trim_end()) {
        return Ok(Target::NoCard);
    }
    let id = if slug.contains(char::is_alphabetic) { slug } else { Id::default() };
    let card = Card { kind: kinds[0], id, name: Text::Same(name), level, ..Card::default() };
    Ok(Target::New(Box::new(card)))
}

/// The card that a new one may be a misspelling of.
pub(super) fn look_alike<'a>(names: &'a [(String, &Card)], new: &Card) -> Option<&'a Card> {
    let key = name_key(new.name.get(Lang::En));
    let alike = |(own, card): &&(String, &Card)| {
        let near = card.kind == new.kind && key.len() > 4 && own.len().abs_diff(key.len()) < 2;
        near && strsim::osa_distance(own, &key) == 1
    };
    names.iter().find(alike).map(|(_, card)| *card)
}
