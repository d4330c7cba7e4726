//! Every combination of additions, the most promising first.
//!
//! It also goes through lists that are illegal on the way: a second mercenary may come before the
//! fighter who makes room for him.

use super::{Search, build::price, partial::PartialFill};
use crate::{Fighter, Roster, Slot, Subject, advice::offers::subjects};
use rustc_hash::{FxBuildHasher, FxHashSet};
use std::{collections::BTreeMap, hash::BuildHasher};

/// A menu this short is tried whole, since a discount may bring a dear card within reach.
const SHORT_MENU: usize = 40;

impl Search<'_> {
    pub(super) fn exhaust(&mut self) {
        let mut seen = FxHashSet::default();
        let mut queue = BTreeMap::from([((false, 0, 0, 0), PartialFill::of(self.start))]);
        while let Some(((dirty, ..), partial)) = queue.pop_first() {
            let subjects = subjects(partial.trial.list(self.start)).take(62);
            let mut additions: Vec<_> =
                subjects.flat_map(|own| self.additions(&partial, own)).collect();
            let (room, faults) = (partial.room(), partial.faults());
            let short = additions.len() <= SHORT_MENU;
            additions.retain(|own| match price(own) {
                _ if own.is_empty_holder(self.start.roster.game) => false,
                Some(1..) => short || price(own) <= Some(room),
                // What is free, or of unknown cost, can only serve to mend.
                _ => faults > 0 || own.offer.subject == Subject::Recruits,
            });
            additions
                .sort_by_key(|own| (own.clutter, price(own).map(|price| room.abs_diff(price))));
            for addition in &additions {
                if self.effort.spent() {
                    return;
                }
                let Some(next) = self.extend(&partial, addition) else { continue };
                let advances = next.room() < room || next.faults() < faults;
                if !advances || !seen.insert(self.fingerprint(&next.trial.roster)) {
                    continue;
                }
                let clean = self.is_clean(&next.trial);
                if clean {
                    self.note(&next);
                }
                // Lists that stay wrong wait until the others are done.
                let wrong = if clean { 0 } else { 1 + i64::from(dirty) } + next.faults();
                queue.insert((!clean, wrong, next.room(), seen.len()), next);
            }
        }
    }

    /// The same for two lists that differ only in the order of what was added.
    fn fingerprint(&self, roster: &Roster) -> u64 {
        let hash = |position: usize, own: &Fighter| {
            let picks = Slot::ALL
                .iter()
                .flat_map(|&slot| own.picks(slot).iter().map(move |pick| (slot, pick)));
            let picks = picks.map(mixed).fold(0, u64::wrapping_add);
            let class = own.class.map(|class| match class {
                crate::Class::Number(number) => number,
                crate::Class::Rank(rank) => -1 - rank as i32,
            });
            let place = position.min(self.start.roster.fighters.len());
            let links = (own.links(), own.origin);
            mixed((
                place,
                own.spearhead,
                own.profile,
                own.mount,
                own.count,
                own.leader,
                class,
                links,
                picks,
            ))
        };
        let fighters = roster.fighters.iter().enumerate().map(|(at, own)| hash(at, own));
        fighters.chain(roster.upgrades.iter().map(mixed)).fold(0, u64::wrapping_add)
    }
}

/// A hash that may be added up: Fx alone is nearly linear, so that sums of it collide.
fn mixed(value: impl std::hash::Hash) -> u64 {
    fastrand::Rng::with_seed(FxBuildHasher.hash_one(value)).u64(..)
}
