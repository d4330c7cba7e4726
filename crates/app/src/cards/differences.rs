//! What a change of the catalogue does to cards and to saved lists.

use super::{details, layers::Layers};
use crate::{EvaluatedList, Result, WarbandId, Words};
use muster_formats::pack::value_of;
use muster_rules::{
    Arg, Card, CardEntry, CardRef, Catalog, GameId, Id, Lang, Roster, Verdict, Voice, phrase,
};
use muster_store::Warband;
use serde::Serialize;
use serde_json::Value;
use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct CardDifference {
    pub card: CardRef,
    pub name: String,
    #[ts(type = "\"added\" | \"changed\" | \"removed\"")]
    pub fate: &'static str,
    /// Each in words: `Cost 64 → 69`.
    pub values: Vec<String>,
}

/// A saved list whose price or verdict moves, or one of whose cards goes.
#[derive(Debug, Serialize, TS)]
pub struct ListDifference {
    pub id: WarbandId,
    pub name: String,
    pub was: i32,
    pub now: i32,
    pub before: Verdict,
    pub after: Verdict,
    /// Cards that leave the catalogue. The list keeps them, flagged.
    pub lost: Vec<String>,
}

pub(super) fn card_differences(old: &Catalog, new: &Catalog, lang: Lang) -> Vec<CardDifference> {
    let voices = [old, new].map(|catalog| Words::of_catalog(lang, catalog));
    let removed = old.all().filter(|card| new.card(card.reference()).is_none());
    let difference = |card: &Card| {
        let (was, now) = (old.card(card.reference()), new.card(card.reference()));
        let fate = match (was, now) {
            _ if was == now => return None,
            (_, None) => "removed",
            (None, _) => "added",
            _ => "changed",
        };
        let values =
            now.into_iter().flat_map(|now| value_differences(new.game(), was, now, &voices));
        let values = values.map(|(_, said)| said).collect();
        Some(CardDifference { card: card.reference(), name: card.shown(lang), fate, values })
    };
    new.all().chain(removed).filter_map(difference).collect()
}

/// Each field that differs: its key, and the change in words.
pub(super) fn value_differences(
    game: GameId,
    was: Option<&Card>,
    now: &Card,
    voices: &[Words; 2],
) -> Vec<(String, String)> {
    let old = was.map_or_else(|| CardEntry::new(now.reference()), CardEntry::whole);
    let new = CardEntry::whole(now);
    let gone = old.fields().into_iter().filter(|(key, _)| value_of(&new, key).is_none());
    let said = |(key, _): (String, &Value)| {
        let (before, after) = (value_of(&old, &key), value_of(&new, &key));
        if before == after || (was.is_none() && key == "name") {
            return None;
        }
        let shown = |value, words| details::shown(game, now.kind, &key, value, words);
        let field = Arg::Word("field", Id::new(&key).as_str());
        let now = after.map_or("?".into(), |after| shown(after, &voices[1]));
        let said = voices[1].say(&match before {
            Some(was) => {
                phrase!("cards-moved", field = field, was = shown(was, &voices[0]), now = now)
            }
            None => phrase!("cards-given", field = field, now = now),
        });
        Some((key, said))
    };
    new.fields().into_iter().chain(gone).filter_map(said).collect()
}

pub(super) fn list_differences(
    warbands: Vec<Warband>,
    layers: [&Layers; 2],
    lang: Lang,
) -> Result<Vec<ListDifference>> {
    let mut catalogs = HashMap::<(usize, Vec<Id>), Arc<Catalog>>::new();
    let mut list = |side: usize, roster: &Roster| -> Result<EvaluatedList> {
        let catalog = match catalogs.entry((side, roster.format.packs.clone())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(layers[side].catalog(&roster.format.packs)?),
        };
        Ok(EvaluatedList::new(catalog.with_saved_roster(roster)?, roster.clone()))
    };
    let mut differences = Vec::new();
    for Warband { id, roster, .. } in warbands {
        let Ok(old) = list(0, &roster) else { continue };
        let new = list(1, &roster).map_err(|fault| fault.at(&*roster.name))?;
        let is_gone =
            |list: &EvaluatedList, card| list.catalog.overridden(card).is_some_and(|o| o.vanished);
        let lost = roster.cards_used().into_iter();
        let lost = lost.filter(|&card| is_gone(&new, card) && !is_gone(&old, card));
        let lost: Vec<_> = lost.map(|card| old.catalog.label(card, lang)).collect();
        let (was, now) = (old.sheet.total, new.sheet.total);
        let (before, after) = (old.sheet.verdict(), new.sheet.verdict());
        if was != now || before != after || !lost.is_empty() {
            differences.push(ListDifference {
                id,
                name: roster.name,
                was,
                now,
                before,
                after,
                lost,
            });
        }
    }
    Ok(differences)
}
