//! Keys that a roster file may hold, but that its game has no use for.

use crate::json::{MOST_WARNINGS, excerpt, unknown_key};
use muster_rules::{Arg, Card, CardEntry, Fault, Fighter, GameId, Kind, Roster, Stats, phrase};
use std::mem::take;

pub(super) fn unused(game: GameId, key: &str) -> Fault {
    phrase!("list-key-unused", key = excerpt(key), game = Arg::Word("game", game.id())).into()
}

pub(super) fn uses(game: GameId, key: &str) -> bool {
    game.fighter_keys().contains(&key)
}

/// The characteristics of the game's fighters.
pub(super) fn stats(game: GameId) -> impl Iterator<Item = &'static str> + Clone {
    let fields = game.fields(Kind::Profile).iter();
    fields.filter_map(|field| field.key.strip_prefix("stats."))
}

/// Empties the keys that the game ignores, and says which they were.
pub(super) fn clear_unused(game: GameId, fighter: &mut Fighter) -> Vec<Fault> {
    fn clear<T: Default + PartialEq>(value: &mut T) -> bool {
        take(value) != T::default()
    }
    let mut warnings = Vec::new();
    macro_rules! each {
        ($($key:ident)*) => {$(
            if !uses(game, stringify!($key)) && clear(&mut fighter.$key) {
                warnings.push(unused(game, stringify!($key)));
            }
        )*};
    }
    each!(dropped spells granted_spells skills flaws upgrades ammunition mount origin);
    each!(gunner master guards from class stats gait load count warlord orders);
    let mut known = Stats::default();
    for (stat, value) in fighter.stats.iter() {
        if stats(game).any(|key| stat == key) {
            known.set(stat, value);
        } else {
            warnings.push(unknown_key(&stat, stats(game)).at("stats"));
        }
    }
    fighter.stats = known;
    warnings
}

/// As [`clear_unused`], for the keys of the whole list. Its Spearheads would change its verdict.
pub(super) fn clear_unused_in_list(roster: &mut Roster) -> Result<Vec<Fault>, Fault> {
    let (game, mut keys) = (roster.game, Vec::new());
    if !game.has_osts() {
        if roster.is_ost() {
            return Err(phrase!("ost-other-game", game = Arg::Word("game", game.id())).into());
        }
        keys.extend(roster.pact.take().map(|_| "pact"));
        keys.extend((take(&mut roster.pions) > 0).then_some("pions"));
        keys.extend((!take(&mut roster.formations).is_empty()).then_some("formations"));
    }
    if game.reserve_holds().is_empty() && !take(&mut roster.reserve).is_empty() {
        keys.push("reserve");
    }
    Ok(keys.into_iter().map(|key| unused(game, key)).collect())
}

/// Takes out of `entries` the keys that no card has, and says which they were.
pub fn unknown_card_keys(game: GameId, entries: &mut [CardEntry]) -> Vec<Fault> {
    let mut warnings = Vec::new();
    for entry in entries {
        let (card, fields) = (entry.card, game.fields(entry.card.kind));
        let listed = || fields.iter().map(|field| field.key);
        // A game's own cards may hold more than its forms show.
        let printed = |key: &str| {
            let (table, key) = key.split_once('.').unwrap_or_default();
            game.catalog().cards(card.kind).any(|card| match table {
                "stats" => card.stats.get(key).is_some(),
                "texts" => card.texts.keys().any(|own| *own == key),
                _ => false,
            })
        };
        entry.retain(|key, _| {
            let known = Card::KEYS.contains(&key) || listed().any(|k| k == key) || printed(key);
            if !known && warnings.len() < MOST_WARNINGS {
                let warning = unknown_key(key, listed().chain(["name", "rules", "reminder"]));
                warnings.push(warning.at(phrase!("place-card", name = excerpt(&card.id))));
            }
            known
        });
    }
    warnings
}
