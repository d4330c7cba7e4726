//! Takes in another copy of a campaign.

use super::{
    Action, Campaign, Entry,
    apart::{GameKey, MOST_ON_A_SUBJECT, game_key, note_clashes, pair, report_key},
};
use crate::{CardRef, Fault, Id, phrase};
use rustc_hash::{FxHashMap, FxHashSet};

/// What another copy brought.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Merged {
    pub added: Vec<Id>,
    pub skipped: usize,
    /// New reports that look like one that the other copy did not have.
    pub twins: Vec<Id>,
    /// Cards of which it replaced a value.
    pub changed_cards: Vec<CardRef>,
}

impl Campaign {
    /// Adds the entries of another copy that this one lacks.
    pub fn merge(&mut self, other: Self) -> Result<Merged, Fault> {
        if (self.campaign, self.game, &self.terms) != (other.campaign, other.game, &other.terms) {
            return Err(phrase!("campaign-not-a-copy", name = self.name.as_str()).into());
        }

        let mut only_here: FxHashMap<_, _> = self.entries.iter().map(|e| (e.id, e)).collect();
        let (mut merged, mut added) = (Merged::default(), Vec::new());
        for entry in other.entries {
            match only_here.remove(&entry.id) {
                Some(own) if own.reads_as(&entry) => merged.skipped += 1,
                Some(_) => return Err(phrase!("campaign-entry-differs", entry = entry.id).into()),
                None => added.push(entry),
            }
        }
        let behind = added.is_empty() && !only_here.is_empty();
        let ours: Vec<_> = self.entries.iter().filter(|e| only_here.contains_key(&e.id)).collect();
        let games: FxHashSet<_> = ours.iter().filter_map(|e| game_key(&e.entered)).collect();
        let is_twin = |entry: &&Entry| game_key(&entry.entered).is_some_and(|g| games.contains(&g));
        merged.twins = added.iter().filter(is_twin).map(|entry| entry.id).collect();
        let twins = twins(&self.entries, &ours, &added);
        merged.twins.extend(twins.iter().map(|twin| twin.1));
        self.apart.extend(other.apart);
        self.apart.extend(twins.iter().map(|&(ours, theirs)| pair(ours, theirs)));
        note_clashes(&ours, &added.iter().collect::<Vec<_>>(), &mut self.apart);
        self.renamed = self.renamed.take().max(other.renamed);
        merged.added = added.iter().map(|entry| entry.id).collect();
        self.entries.extend(added);
        for mut card in other.cards {
            let Some(own) = self.cards.iter_mut().find(|own| own.card == card.card) else {
                self.cards.push(card);
                continue;
            };
            let known = own.fields();
            if behind {
                // An older file may fill a blank, but does not take a newer value back.
                card.retain(|field, _| known.iter().all(|(own, _)| own != field));
            }
            let replaces = |(field, new): &(String, _)| {
                known.iter().any(|(own, old)| own == field && old != new)
            };
            if card.fields().iter().any(replaces) {
                merged.changed_cards.push(card.card);
            }
            own.merge(&card);
        }
        Ok(merged)
    }
}

impl Entry {
    fn reads_as(&self, other: &Self) -> bool {
        let Self { id, clock, at, entered, followed, withdraws, revises, table: _ } = self;
        (id, clock, at, entered) == (&other.id, &other.clock, &other.at, &other.entered)
            && (followed, withdraws, revises) == (&other.followed, &other.withdraws, &other.revises)
    }
}

/// The game that an entry tells, tells anew or brings back, and the entry that first told it.
fn game_told<'a>(entry: &'a Entry, all: &FxHashMap<Id, &'a Entry>) -> Option<(GameKey<'a>, Id)> {
    let withdrawn = |entry: &Entry| all.get(entry.withdraws.first()?).copied();
    let told = if entry.entered == Action::Redo { withdrawn(withdrawn(entry)?)? } else { entry };
    match &told.entered {
        Action::Correct { entry, report } => Some((report_key(report), *entry)),
        action => Some((game_key(action)?, told.id)),
    }
}

/// A correction or a redo may make twins of two games, as two new reports do.
fn twins(known: &[Entry], ours: &[&Entry], theirs: &[Entry]) -> Vec<(Id, Id)> {
    let all = known.iter().chain(theirs).map(|entry| (entry.id, entry)).collect();
    let mut games = FxHashMap::<_, Vec<Id>>::default();
    for (game, id) in ours.iter().filter_map(|entry| game_told(entry, &all)) {
        let alike = games.entry(game).or_default();
        alike.extend((alike.len() < MOST_ON_A_SUBJECT).then_some(id));
    }
    let told = theirs.iter().filter_map(|entry| game_told(entry, &all));
    let pairs = told
        .flat_map(|(game, id)| games.get(&game).into_iter().flatten().map(move |&own| (own, id)));
    pairs.filter(|(own, id)| own != id && all.contains_key(own) && all.contains_key(id)).collect()
}
