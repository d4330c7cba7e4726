//! Fighters whom no rule can tell apart, so that an edit tried on one need not be tried on all.

use crate::{Evaluated, Fighter, Id, Slot};
use rustc_hash::FxHashMap;

pub(crate) struct Likeness {
    positions: FxHashMap<Id, usize>,
    /// For each fighter, the position of the first who is like him.
    first: Vec<usize>,
    /// For each fighter, those who name him as their gunner, master or ward, and by which link.
    dependants: Vec<Vec<(usize, usize)>>,
}

impl Likeness {
    pub fn of(list: Evaluated) -> Self {
        let fighters = &list.roster.fighters;
        let positions: FxHashMap<_, _> = fighters.iter().map(|own| own.id).zip(0..).collect();
        let links = |at: usize| fighters[at].links().map(|id| positions.get(&id?).copied());
        let mut dependants = vec![Vec::new(); fighters.len()];
        for at in 0..fighters.len() {
            for (link, other) in links(at).into_iter().enumerate() {
                other.into_iter().for_each(|other| dependants[other].push((at, link)));
            }
        }
        let kits = kits(fighters);
        let mut seen = FxHashMap::default();
        let first = (0..fighters.len()).map(|at| {
            let followers = dependants[at].iter().map(|&(other, link)| (kits[other], link));
            let followed = links(at).map(|other| other.map(|other| kits[other]));
            let (leads, cost) = (list.sheet.leads(at), list.sheet.fighters[at].cost);
            *seen.entry((kits[at], leads, cost, followed, Vec::from_iter(followers))).or_insert(at)
        });
        Self { first: first.collect(), positions, dependants }
    }

    pub fn position(&self, fighter: Id) -> Option<usize> {
        self.positions.get(&fighter).copied()
    }

    pub fn first(&self, at: usize) -> usize {
        self.first[at]
    }

    /// A fighter and those who depend on him, in the same order for all who are like him.
    pub fn party(&self, at: usize) -> impl Iterator<Item = usize> {
        [at].into_iter().chain(self.dependants[at].iter().map(|&(other, _)| other))
    }
}

/// For each fighter, the position of the first with the same cards and values.
fn kits(fighters: &[Fighter]) -> Vec<usize> {
    let mut seen = FxHashMap::<_, Vec<(Fighter, usize)>>::default();
    let first = |(at, fighter): (usize, &Fighter)| {
        let (id, name, notes, portrait) = (fighters[0].id, String::new(), String::new(), None);
        let mut kit = Fighter { id, name, notes, portrait, ..fighter.clone() };
        kit.links_mut().into_iter().for_each(|link| *link = link.and(Some(id)));
        let picks = Slot::ALL.map(|slot| fighter.picks(slot).to_vec());
        let similar = seen.entry((fighter.profile, picks)).or_default();
        similar.iter().find(|(own, _)| *own == kit).map(|&(_, first)| first).unwrap_or_else(|| {
            similar.push((kit, at));
            at
        })
    };
    fighters.iter().enumerate().map(first).collect()
}
