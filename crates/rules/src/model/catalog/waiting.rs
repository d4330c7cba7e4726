//! Lays entries that were sound when stored. The part of one that names a card which has since
//! gone waits for it, and the rest applies.

use super::{
    Card, CardEntry, CardRef, Catalog, Layer,
    layers::{as_card, place},
};
use crate::{Fault, Id, Roster};
use serde::Deserialize;
use serde_json::Value;
use std::sync::Arc;

/// A value of a card, or one entry of a list such as its rules, that does not apply for now.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    pub field: Id,
    /// The field's value, if it had this part alone.
    pub value: Value,
    /// The card that it names, and that the catalogue lacks.
    pub missing: CardRef,
}

impl CardEntry {
    /// The key that marks a stored `name` as a new one for a pack's card. Without it, an entry
    /// with a name is a card of its own.
    pub const RENAMES: &str = "renames";

    fn adds_a_card(&self) -> bool {
        self.values.contains_key("name") && !self.values.contains_key(Self::RENAMES)
    }
}

impl Catalog {
    /// As [`Self::with`], for a stored pack or edits. An entry whose card is gone waits whole.
    pub fn with_stored(&self, entries: &[CardEntry]) -> Self {
        let stands = |entry: &&CardEntry| self.card(entry.card).is_some() || entry.adds_a_card();
        let entries: Vec<_> = entries.iter().filter(stands).map(|e| (Layer::Player, e)).collect();
        self.with_what_stands(&entries).0
    }

    /// As [`Self::with_roster`], for a list that was saved: no card's going keeps it from opening.
    pub fn with_saved_roster(self: &Arc<Self>, roster: &Roster) -> Result<Arc<Self>, Fault> {
        let entries = self.roster_layers(roster);
        if entries.is_empty() {
            return Ok(self.clone());
        }
        let (catalog, fault) = self.with_what_stands(&entries);
        fault.map_or_else(|| Ok(Arc::new(catalog)), Err)
    }

    /// The parts of this card that wait for another.
    pub fn waiting(&self, card: CardRef) -> &[Waiting] {
        self.waiting.get(&card).map_or(&[], Vec::as_slice)
    }

    /// Also gives the first value that was left out for another reason than a missing card.
    fn with_what_stands(&self, entries: &[(Layer, &CardEntry)]) -> (Self, Option<Fault>) {
        let (mut next, mut first_fault) = (self.to_lay_over(), None);
        let targets: Vec<_> =
            entries.iter().map(|&(layer, entry)| next.target(entry, layer).ok()).collect();
        for (&(layer, entry), card) in entries.iter().zip(targets) {
            let Some(card) = card else { continue };
            if next.apply_entry(layer, card, entry).is_ok() {
                continue;
            }
            for (field, value) in entry.fields() {
                let (standing, waiting) = next.sort_out(card, &field, value);
                let mut alone = CardEntry::new(card);
                standing.into_iter().for_each(|value| alone.set(&field, value));
                if let Err(fault) = next.apply_entry(layer, card, &alone) {
                    first_fault.get_or_insert(fault.at(place(entry)));
                }
                if !waiting.is_empty() {
                    next.waiting.entry(card).or_default().extend(waiting);
                }
            }
        }
        (next, first_fault)
    }

    /// What applies of one value, and what waits.
    fn sort_out(&self, card: CardRef, field: &str, value: &Value) -> (Option<Value>, Vec<Waiting>) {
        let waits = |value: Value| {
            let mut alone = CardEntry::new(card);
            alone.set("name", "".into());
            alone.set(field, value.clone());
            let mut missing = None;
            Card::deserialize(&as_card(alone)).ok()?.visit_references(&mut |_, kind, id| {
                if self.named(kind, id).len() != 1 {
                    missing.get_or_insert(kind.of(*id));
                }
            });
            Some(Waiting { field: Id::new(field), value, missing: missing? })
        };
        let Value::Array(parts) = value else {
            let waiting = waits(value.clone());
            return (waiting.is_none().then(|| value.clone()), waiting.into_iter().collect());
        };
        let (mut standing, mut waiting) = (Vec::new(), Vec::new());
        for part in parts {
            match waits(vec![part.clone()].into()) {
                Some(part) => waiting.push(part),
                None => standing.push(part.clone()),
            }
        }
        (Some(standing.into()), waiting)
    }
}
