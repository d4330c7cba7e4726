//! Lays entries over a catalogue, and remembers what players changed.

use super::{Card, CardEntry, CardRef, Catalog, Input, Slot};
use crate::{Arg, Fault, Id, Lang, Phrase, Roster, Text, nearest, phrase};
use serde::Deserialize;
use serde_json::Value;
use serde_value::DeserializerError;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// A built-in pack: nobody is warned of it.
    Official,
    /// A club's pack, a player's edits or a roster's own cards.
    Player,
    /// What a saved list remembers of cards that are gone.
    Vanished,
}

/// How a card differs from the official one.
#[derive(Clone, Debug, PartialEq)]
pub struct Override {
    /// `None` for a card that a player added.
    pub official: Option<Card>,
    pub changes: Vec<ValueChange>,
    pub vanished: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ValueChange {
    pub field: Id,
    /// `None` where the value was not known.
    pub was: Option<Value>,
    pub now: Option<Value>,
}

impl Catalog {
    /// This catalogue with `entries` over it. They may name cards as a player would.
    pub fn with(&self, layer: Layer, entries: &[CardEntry]) -> Result<Self, Fault> {
        self.with_layers(&entries.iter().map(|entry| (layer, entry)).collect::<Vec<_>>())
    }

    fn with_layers(&self, entries: &[(Layer, &CardEntry)]) -> Result<Self, Fault> {
        let mut next = self.to_lay_over();
        // New cards are known first, so that entries may name each other in any order.
        let mut targets = Vec::new();
        for &(layer, entry) in entries {
            let target = next.target(entry, layer);
            targets.push(target.map_err(|fault| fault.at(place(entry)))?);
        }
        for (&(layer, entry), card) in entries.iter().zip(targets) {
            next.apply_entry(layer, card, entry).map_err(|fault| fault.at(place(entry)))?;
        }
        Ok(next)
    }

    pub(super) fn to_lay_over(&self) -> Self {
        Self { categories: Default::default(), ..self.clone() }
    }

    /// The built-in packs of the roster's format, over this catalogue.
    pub fn with_packs(self: &Arc<Self>, packs: &[Id]) -> Result<Arc<Self>, Fault> {
        let known = self.game.packs();
        packs.iter().try_fold(self.clone(), |catalog, id| {
            let unknown =
                || Fault::unknown(phrase!("what-pack"), id, known.keys().map(|k| k.as_str()));
            let pack = known.get(id).ok_or_else(unknown)?;
            Ok(Arc::new(catalog.with(Layer::Official, &pack.cards)?))
        })
    }

    /// The last layers: the roster's own cards, and what it remembers of any that are gone.
    pub fn with_roster(self: &Arc<Self>, roster: &Roster) -> Result<Arc<Self>, Fault> {
        match &self.roster_layers(roster)[..] {
            [] => Ok(self.clone()),
            entries => self.with_layers(entries).map(Arc::new),
        }
    }

    /// The cards that are gone come first, since the roster's own may change or name them.
    pub(super) fn roster_layers<'a>(&self, roster: &'a Roster) -> Vec<(Layer, &'a CardEntry)> {
        let is_own = |known: &CardEntry| {
            let has = |entry: &CardEntry, key| entry.values.contains_key(key);
            roster.cards.iter().any(|own| {
                own.card.kind == known.card.kind
                    && (own.card == known.card || Id::slug(&own.card.id) == known.card.id)
                    && (has(own, "name") || has(own, "cost") || !has(known, "cost"))
            })
        };
        let remembered = roster.priced.iter().flat_map(|priced| &priced.cards);
        let gone = remembered.filter(|entry| self.card(entry.card).is_none() && !is_own(entry));
        let own = roster.cards.iter().map(|entry| (Layer::Player, entry));
        gone.map(|entry| (Layer::Vanished, entry)).chain(own).collect()
    }

    /// The entry that gives another computer what players did to this card.
    pub fn player_entry(&self, card: CardRef) -> Option<CardEntry> {
        let mut entry = CardEntry::new(card);
        for change in &self.overridden(card)?.changes {
            entry.set(&change.field, change.now.clone().unwrap_or(Value::Null));
        }
        Some(entry)
    }

    /// The card that an entry is about, added blank if it is new.
    pub(super) fn target(&mut self, entry: &CardEntry, layer: Layer) -> Result<CardRef, Fault> {
        let CardRef { kind, id: name } = entry.card;
        let has = |key| entry.values.contains_key(key);
        // An id with a name of its own is a new card, even if an older one is spelt alike.
        let stands_alone = layer == Layer::Vanished || (has("name") && Id::slug(&name) == name);
        if self.card(entry.card).is_some() {
            return Ok(entry.card);
        }
        if !stands_alone {
            let labels = self.cards(kind).flat_map(|card| Lang::ALL.map(|l| card.label(l)));
            // With neither a name nor a price, a near miss is a slip rather than a new card.
            let slip = || !has("name") && !has("cost") && nearest(&name, labels).is_some();
            if !self.named(kind, &name).is_empty() || slip() {
                return self.find(kind, &name).map(Card::reference);
            }
        }
        let id = if stands_alone { name } else { Id::slug(&name) };
        if id.is_empty() {
            return Err(phrase!("card-needs-name").into());
        }
        let name = entry.values.get("name").and_then(|name| Text::deserialize(name).ok());
        let name = name.unwrap_or_else(|| Text::Same(entry.card.id.to_string()));
        Arc::make_mut(&mut self.index).insert(kind.of(id), self.slots.len());
        self.slots.push(Slot::new(Card { kind, id, name, ..Card::default() }));
        if layer != Layer::Official {
            let vanished = layer == Layer::Vanished;
            let added = Override { official: None, changes: Vec::new(), vanished };
            self.overrides.insert(kind.of(id), Arc::new(added));
        }
        Ok(kind.of(id))
    }

    pub(super) fn apply_entry(
        &mut self,
        layer: Layer,
        target: CardRef,
        entry: &CardEntry,
    ) -> Result<(), Fault> {
        let slot = self.index[&target];
        let before = &self.slots[slot].card;
        let card = self.patched(before, entry)?;
        let known = self.overridden(target);
        let mut official = known.map_or_else(|| Some(before.clone()), |o| o.official.clone());
        if layer == Layer::Official {
            let under = official.as_ref().unwrap_or(before);
            official = Some(self.patched(under, entry)?);
        }
        let vanished = known.is_some_and(|known| known.vanished);
        let changes = differences(official.as_ref(), &card);
        if changes.is_empty() {
            self.overrides.remove(&target);
        } else {
            self.overrides.insert(target, Arc::new(Override { official, changes, vanished }));
        }
        self.slots[slot] = Slot::new(card);
        if let Some(waiting) = self.waiting.get_mut(&target) {
            let fields = entry.fields();
            waiting.retain(|part| fields.iter().all(|(field, _)| part.field != field.as_str()));
        }
        Ok(())
    }

    fn patched(&self, card: &Card, entry: &CardEntry) -> Result<Card, Fault> {
        let mut merged = CardEntry::whole(card);
        merged.merge(entry);
        let mut patched = Card::deserialize(&as_card(merged)).map_err(|_| misfit(card, entry))?;
        let mut fault = None;
        patched.visit_references(&mut |key, kind, id| match self.find(kind, id) {
            Ok(found) => *id = found.id,
            Err(unknown) => drop(fault.get_or_insert(unknown.at(key))),
        });
        fault.map_or_else(|| self.check_ranges(&patched), Err)?;
        Ok(patched)
    }

    /// Bounds keep a slip of the keyboard out, and every sum far from overflowing.
    fn check_ranges(&self, card: &Card) -> Result<(), Fault> {
        if card.name.is_empty() {
            return Err(phrase!("card-needs-name").into());
        }
        let fields = self.game.fields(card.kind);
        for (key, value) in CardEntry::whole(card).fields() {
            let input = fields.iter().find(|field| field.key == key).map(|field| field.input);
            let (min, max) = match input {
                Some(Input::Number { min, max }) => (min, max),
                Some(Input::Word { words }) if !words.iter().any(|word| value == word) => {
                    let words = Arg::any(words.iter().copied());
                    let cause = phrase!("not-one-of", value = value.to_string(), words = words);
                    return Err(Fault::from(cause).at(key));
                }
                _ => (-9999, 9999),
            };
            if let Some(value) = number_outside(value, min.into(), max.into()) {
                let cause = phrase!("out-of-range", value = value, min = min, max = max);
                return Err(Fault::from(cause).at(key));
            }
        }
        Ok(())
    }
}

fn number_outside(value: &Value, min: i64, max: i64) -> Option<i64> {
    match value {
        Value::Array(values) => values.iter().find_map(|v| number_outside(v, min, max)),
        Value::Object(values) => values.values().find_map(|v| number_outside(v, min, max)),
        _ => value.as_i64().filter(|number| !(min..=max).contains(number)),
    }
}

fn differences(official: Option<&Card>, card: &Card) -> Vec<ValueChange> {
    let was = official.map_or_else(|| CardEntry::new(card.reference()), CardEntry::whole);
    let now = CardEntry::whole(card);
    let (was, now) = (was.fields(), now.fields());
    let value = |fields: &[(String, &Value)], key: &str| {
        fields.iter().find(|(own, _)| own == key).map(|(_, value)| (*value).clone())
    };
    let removed = was.iter().filter(|(key, _)| value(&now, key).is_none());
    now.iter()
        .chain(removed)
        .map(|(key, _)| ValueChange {
            field: Id::new(key),
            was: value(&was, key),
            now: value(&now, key),
        })
        .filter(|change| change.was != change.now)
        .collect()
}

pub(super) fn place(entry: &CardEntry) -> Phrase {
    phrase!("place-card", name = entry.card.id)
}

/// A whole card's entry, as the JSON of a [`Card`].
pub(super) fn as_card(mut entry: CardEntry) -> Value {
    entry.retain(|_, value| !value.is_null());
    entry.values.insert("kind".into(), entry.card.kind.key().into());
    entry.values.insert("id".into(), entry.card.id.as_str().into());
    Value::Object(entry.values)
}

/// Why `card` cannot take `entry`. Each value is tried alone, to name the one at fault.
fn misfit(card: &Card, entry: &CardEntry) -> Fault {
    let misplaced = |value: &Value| {
        let value: String = value.to_string().chars().take(60).collect();
        Fault::from(phrase!("read-misplaced", value = value))
    };
    let refusal = |(field, value): (String, &Value)| {
        let mut alone = CardEntry::whole(card);
        alone.set(&field, value.clone());
        let read = serde_value::to_value(as_card(alone)).ok()?.deserialize_into::<Card>();
        let fault = match read.err()? {
            DeserializerError::UnknownField(word, known)
            | DeserializerError::UnknownVariant(word, known) => {
                Fault::unknown(phrase!("what-word"), &word, known)
            }
            DeserializerError::MissingField(key) => phrase!("read-key-missing", key = key).into(),
            _ => misplaced(value),
        };
        Some(fault.at(field))
    };
    let fault = entry.fields().into_iter().find_map(refusal);
    fault.unwrap_or_else(|| misplaced(&entry.values.clone().into()))
}
