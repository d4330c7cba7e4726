//! The best of the lists found, and really different from one another.

use super::{Proposal, Search, partial::PartialFill};
use crate::{CardRef, Class, Edit, Kind, Priceable, Roster, Sheet, advice::errors};
use std::{cmp::Reverse, collections::BTreeMap};

/// What a list spends on each card, or on each class where fighters have no card.
type Basket = BTreeMap<(Option<CardRef>, i32), i64>;

impl Search<'_> {
    pub(super) fn choose(&mut self) -> Vec<Proposal> {
        let start = self.start;
        let before = basket(start.roster, start.sheet);
        let mut found = std::mem::take(&mut self.found);
        found.sort_by_cached_key(|partial| (partial.clutter, partial.room(), frills(partial)));
        found.truncate(400);
        let added = |partial: &PartialFill| {
            let mut basket = basket(&partial.trial.roster, &partial.trial.sheet);
            basket.iter_mut().for_each(|(key, spent)| *spent -= before.get(key).unwrap_or(&0));
            basket.retain(|_, spent| *spent > 0);
            basket
        };
        let baskets: Vec<_> = found.iter().map(added).collect();
        let Some(best) = found.first() else { return Vec::new() };
        let budget = start.roster.budget.unwrap_or(0);
        let (near, nearish) = (best.room() + budget / 100, best.room() + budget / 20);

        // Each round asks less, and settles for fewer proposals.
        let rounds = [
            (5, 25, near, 0),
            (4, 50, near, 0),
            (3, 50, nearish, 0),
            (3, 80, nearish, 1),
            (3, 99, i32::MAX, i32::MAX),
        ];
        let mut chosen: Vec<(usize, Proposal)> = Vec::new();
        // Beside the best, the best that keeps to the faction, unless it falls far behind.
        let loyal = found.iter().position(|partial| {
            partial.strangers == 0
                && partial.clutter == best.clutter
                && partial.room() <= best.room() + budget / 10
        });
        for at in [0].into_iter().chain(loyal.filter(|&at| shared(&baskets[0], &baskets[at]) <= 80))
        {
            chosen.extend(self.replay(&found[at]).map(|proposal| (at, proposal)));
        }
        for (wanted, most_shared, most_left, most_clutter) in rounds {
            for (at, partial) in found.iter().enumerate() {
                let good =
                    partial.room() <= most_left && partial.clutter - best.clutter <= most_clutter;
                let differs =
                    |(own, _): &(usize, _)| shared(&baskets[*own], &baskets[at]) <= most_shared;
                if chosen.len() < wanted && good && chosen.iter().all(differs) {
                    chosen.extend(self.replay(partial).map(|proposal| (at, proposal)));
                }
            }
        }
        self.found = found;
        chosen.sort_by_key(|(at, proposal)| (Reverse(proposal.sheet.total), *at));
        chosen.into_iter().map(|(_, proposal)| proposal).collect()
    }

    /// Makes the draft's edits in one step, as the player will, and checks what comes of that.
    fn replay(&mut self, partial: &PartialFill) -> Option<Proposal> {
        let edit = Edit::Together(partial.edits.clone());
        let trial = self.effort.attempt(self.start, &edit)?;
        let legal =
            errors(&trial.sheet).next().is_none() && trial.sheet.total == partial.trial.sheet.total;
        (legal && self.is_clean(&trial) && self.keeps(&trial)).then_some(Proposal {
            edit,
            roster: trial.roster,
            sheet: trial.sheet,
        })
    }
}

/// Between lists equally near the budget, the one with fewer strangers and purchases is plainer.
fn frills(partial: &PartialFill) -> usize {
    let fighters = partial.trial.sheet.fighters.iter();
    let lines = fighters.flat_map(|fighter| &fighter.lines);
    lines.filter(|line| matches!(line.what, Priceable::Picked(..)) && line.cost > Some(0)).count()
        + 2 * partial.strangers
}

fn basket(roster: &Roster, sheet: &Sheet) -> Basket {
    let mut basket = Basket::new();
    let of_fighters =
        roster.fighters.iter().zip(&sheet.fighters).flat_map(|(fighter, fielded)| {
            fielded.lines.iter().map(move |line| (line, fighter.class))
        });
    for (line, class) in of_fighters.chain(sheet.lines.iter().map(|line| (line, None))) {
        let class = match class.filter(|_| line.card().is_none()) {
            Some(Class::Number(number)) => number,
            Some(Class::Rank(rank)) => rank as i32,
            None => 0,
        };
        // What is free counts a little, so that two lists are not alike for that alone.
        let weight = (4 * i64::from(line.cost.unwrap_or(0))).max(1);
        *basket.entry((line.card(), class)).or_default() += weight;
        if let Priceable::Picked(_, crate::Pick { spell: Some(spell), .. }) = line.what {
            *basket.entry((Some(Kind::Spell.of(spell)), 0)).or_default() += 1;
        }
    }
    basket
}

/// How much of the larger basket the other also holds, in percent.
fn shared(a: &Basket, b: &Basket) -> i64 {
    let common: i64 = a.iter().map(|(key, spent)| *spent.min(b.get(key).unwrap_or(&0))).sum();
    100 * common / a.values().sum::<i64>().max(b.values().sum()).max(1)
}
