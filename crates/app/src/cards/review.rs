//! What a catalogue would accept, but a player hardly meant.

use muster_rules::{Card, CardEntry, CardRule, Catalog, Fault, Lang, name_key, phrase};
use serde::Deserialize;
use serde_json::Value;
use std::collections::HashMap;

/// Nobody reads more.
const MOST_WARNINGS: usize = 20;

/// Refuses the first of the entry's rules that was left half filled.
pub(super) fn check_rules(entry: &CardEntry) -> Result<(), Fault> {
    let rules = entry.values.get("rules").and_then(Value::as_array).into_iter().flatten();
    let mut rules = rules.map(CardRule::deserialize);
    match rules.position(|rule| rule.is_ok_and(|rule| !rule.is_finished())) {
        Some(at) => {
            let place = phrase!("place-rule", number = at + 1);
            Err(Fault::from(phrase!("cards-rule-unfinished")).at(place))
        }
        None => Ok(()),
    }
}

/// A warning for each card that has just come to bear another's name.
pub(super) fn namesakes(old: &Catalog, new: &Catalog, lang: Lang) -> Vec<Fault> {
    let labels = |card: &Card| Lang::ALL.map(|lang| card.label(lang));
    let renamed = |card: &&Card| old.card(card.reference()).map(labels) != Some(labels(card));
    let mut bearers = HashMap::<_, Vec<_>>::new();
    for card in new.all() {
        for label in labels(card) {
            bearers.entry((card.kind, name_key(&label))).or_default().push(card.id);
        }
    }
    let shares = |card: &&Card| {
        let keys = labels(card).map(|label| name_key(&label));
        let mut keys = keys.into_iter().filter(|key| !key.is_empty());
        keys.any(|key| bearers[&(card.kind, key)].iter().any(|&id| id != card.id))
    };
    let warning = |card: &Card| phrase!("cards-namesake", name = card.shown(lang)).into();
    new.all().filter(renamed).filter(shares).take(MOST_WARNINGS).map(warning).collect()
}
