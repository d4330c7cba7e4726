//! What an offer would bring, before it is taken: a recruit's card, or the changes to a fighter.

use crate::{EvaluatedList, Result, Words};
use muster_print::{Portraits, PrintOptions, Printout};
use muster_rules::{Edit, Face, Id, Kind, Lang, Voice, phrase};
use serde::Serialize;
use ts_rs::TS;

/// A fighter's card, its continuation and his mount's.
const MOST_SIDES: usize = 3;

#[derive(Debug, Default, Serialize, TS)]
pub struct OfferPreview {
    /// The sides of a recruit's card, as SVG.
    pub cards: Vec<String>,
    pub changes: Vec<ValueChange>,
    /// Skills and weapons, by name.
    pub gains: Vec<String>,
    pub losses: Vec<String>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct ValueChange {
    pub label: String,
    pub was: String,
    pub now: String,
}

impl OfferPreview {
    pub(super) fn new(
        list: &EvaluatedList,
        edit: &Edit,
        fighter: Option<Id>,
        lang: Lang,
    ) -> Result<Self> {
        let roster = list.roster.edited(&list.catalog, edit)?;
        let after = EvaluatedList::new(list.catalog.clone(), roster);
        let mut fighters = after.roster.fighters.iter();
        if let Some(recruit) = fighters.position(|own| list.roster.position(own.id).is_none()) {
            let mut printout = Printout::new(&PrintOptions::default(), lang);
            printout.add_fighter(after.evaluated(), recruit, &Portraits::new());
            return Ok(Self { cards: printout.svg(MOST_SIDES), ..Self::default() });
        }
        let profile = |list: &EvaluatedList| {
            let (position, words) = (list.roster.position(fighter?)?, list.words(lang));
            let face = list.roster.game.face(list.evaluated(), position, &words);
            let cost = list.sheet.fighters[position].cost;
            let priced = list.roster.game.abilities().has_money.then_some(cost);
            Some((values(&face, priced, &words), names(&face)))
        };
        let (Some((was, had)), Some((now, has))) = (profile(list), profile(&after)) else {
            return Ok(Self::default());
        };
        let beyond = |all: &[String], others: &[String]| {
            all.iter().filter(|name| !others.contains(name)).cloned().collect()
        };
        let (gains, losses) = (beyond(&has, &had), beyond(&had, &has));
        Ok(Self { cards: Vec::new(), changes: changes(&was, &now), gains, losses })
    }
}

struct Value {
    key: String,
    label: String,
    text: String,
}

fn values(face: &Face, cost: Option<i32>, words: &Words) -> Vec<Value> {
    let value = |key: &str, label: String, text: Option<String>| Value {
        key: key.to_owned(),
        label,
        text: text.unwrap_or_else(|| "?".to_owned()),
    };
    let figures = face.characteristics.iter().chain(&face.derived);
    let mut values: Vec<_> =
        figures.map(|own| value(&own.key, own.label.clone(), own.value.clone())).collect();
    for track in &face.tracks {
        if !face.characteristics.iter().any(|figure| figure.key == track.key) {
            let label = words.say(&phrase!("offer-boxes", what = track.label.as_str()));
            let boxes = track.boxes.map(|boxes| boxes.to_string());
            values.push(value(&format!("boxes {}", track.key), label, boxes));
        }
    }
    let label = words.say(&phrase!("offer-cost"));
    values.extend(cost.map(|cost| value("cost", label, Some(cost.to_string()))));
    values
}

fn changes(was: &[Value], now: &[Value]) -> Vec<ValueChange> {
    let text = |values: &[Value], key: &str| {
        values.iter().find(|own| own.key == key).map_or("–".to_owned(), |own| own.text.clone())
    };
    let gone = was.iter().filter(|old| now.iter().all(|new| new.key != old.key));
    let all = gone.chain(now).map(|Value { key, label, .. }| ValueChange {
        label: label.clone(),
        was: text(was, key),
        now: text(now, key),
    });
    all.filter(|change| change.was != change.now).collect()
}

fn names(face: &Face) -> Vec<String> {
    let skills = face.reminders.iter().filter(|own| own.card.kind == Kind::Skill);
    let weapons = face.weapons.rows.iter().filter_map(|row| row.first()?.clone());
    skills.map(|skill| skill.name.clone()).chain(weapons).collect()
}
