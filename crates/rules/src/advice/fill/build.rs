//! One seeded run builds one list: fighters while they fit, then gear.

use super::{
    MOST_RUNS, OVERDRAFT, Only, Search,
    partial::{Addition, PartialFill},
};
use crate::{
    Card, CardRef, Edit, Fighter, Slot, Subject,
    advice::{offers::Move, subject},
};
use rustc_hash::{FxHashMap, FxHashSet};

/// Beyond this much room, there is no aiming yet.
const AIMING_RANGE: i32 = 600;

/// What the runs learn of the recruits, and of each other.
#[derive(Default)]
struct Memory {
    /// What each really costs this list; `None` for one whom it may not have.
    prices: FxHashMap<CardRef, Option<i32>>,
    /// How many runs have taken each card.
    taken: FxHashMap<CardRef, u64>,
    /// Whether this run keeps to the list's own faction for as long as it can.
    loyal: bool,
}

impl<'a> Search<'a> {
    pub(super) fn build(&mut self) {
        let start = PartialFill::of(self.start);
        let mut memory = self.survey(&start);
        for run in 0..MOST_RUNS {
            let owed = self.found.len() < 3 && run < 6 && !self.overdrawn();
            if self.effort.spent() && !owed {
                break;
            }
            // Some runs keep gold back for gear, which a format may even demand.
            let share =
                if self.wish.only.is_some() { 0 } else { [0, 8, 0, 16, 0, 45][run as usize % 6] };
            let reserve =
                self.rng.i32(0..=start.room() / 100 * share + share.min(start.room() / 8));
            memory.loyal = run % 4 < 2;
            self.refused.clear();
            let partial = self.run(start.clone(), reserve, &memory);
            if partial.edits.is_empty() && reserve == 0 {
                break;
            }
            for card in partial.trial.roster.cards_used() {
                *memory.taken.entry(card).or_default() += 1;
            }
            self.note(&partial);
        }
    }

    /// Tries each recruit once. What is held against him, and not against the list, rules him out.
    fn survey(&mut self, start: &PartialFill) -> Memory {
        let mut memory = Memory::default();
        let recruit = Some(start.trial.roster.next_fighter_id());
        for addition in self.additions(start, Subject::Recruits) {
            let Some(card) = addition.offer.card.map(Card::reference) else { continue };
            let known = memory.prices.entry(card).or_default();
            if known.is_some()
                || addition.offer.listed > Some(start.room())
                || self.effort.0 < -OVERDRAFT / 2
            {
                continue;
            }
            *known = self.extend(start, &addition).and_then(|PartialFill { trial, .. }| {
                let mut added = self.start.added_findings(&trial.roster, &trial.sheet);
                let barred = added.any(|finding| subject(&trial.roster, finding) == recruit);
                (!barred).then_some(trial.sheet.total - self.start.sheet.total)
            });
        }
        memory
    }

    fn run(&mut self, mut partial: PartialFill, reserve: i32, memory: &Memory) -> PartialFill {
        for reserve in [reserve, 0] {
            let before: FxHashSet<_> =
                partial.trial.roster.fighters.iter().map(|own| own.id).collect();
            while let Some(next) = self.recruit(&partial, reserve, memory) {
                partial = next;
            }
            for position in 0..partial.trial.roster.fighters.len() {
                if !before.contains(&partial.trial.roster.fighters[position].id) {
                    partial = self.dress(partial, position);
                }
            }
            while let Some(next) = self.equip(&partial, memory) {
                partial = next;
            }
            if reserve == 0 {
                break;
            }
        }
        partial
    }

    fn recruit(
        &mut self,
        partial: &PartialFill,
        reserve: i32,
        memory: &Memory,
    ) -> Option<PartialFill> {
        let (room, roster) = (partial.room() - reserve, &partial.trial.roster);
        if room <= 0 || self.overdrawn() {
            return None;
        }
        let price = |addition: &Addition| match addition.offer.card {
            Some(card) => *memory.prices.get(&card.reference())?,
            None => Some(1),
        };
        let additions = self.additions(partial, Subject::Recruits).into_iter();
        let mut pool: Vec<_> = additions.filter_map(|own| Some((price(&own)?, own))).collect();
        pool.retain(|(price, _)| (1..=room).contains(price));
        let is_own = |card: Option<&Card>| card.and_then(|card| card.faction) == roster.faction;
        let copies = |card: Option<&Card>| {
            let alike = |own: &&Fighter| card.is_some_and(|card| own.profile == Some(card.id));
            roster.fighters.iter().filter(alike).count() as i32
        };
        let likely = pool.iter().filter(|(_, Addition { offer: Move { card, .. }, clutter })| {
            let limit = card.and_then(|card| card.limit?.most());
            !clutter
                && (is_own(*card) || !memory.loyal)
                && limit.is_none_or(|most| copies(*card) < most)
        });
        let aim = Aim::new(room, likely.map(|(price, _)| *price));
        let slack = if self.wish.only == Some(Only::Fighters) { 0 } else { self.rng.i32(0..=12) };
        pool.sort_by_cached_key(|&(price, Addition { offer: Move { card, .. }, clutter })| {
            // Without factions, a card is an officer, and a crew wants one of each.
            let repeat: u64 = if roster.faction.is_some() { 2 } else { 40 };
            let worn = repeat.pow(copies(card).min(6) as u32) * memory.wear(card);
            let luck = self.rng.u64(1..1000) * worn * if is_own(card) { 1 } else { 40 };
            (clutter, memory.loyal && !is_own(card), (aim.miss(price) - slack).max(0), luck)
        });
        // While the list lacks something, a recruit who brings it comes first.
        let (faults, mut fallback) = (partial.faults(), None);
        for (_, addition) in &pool {
            let card = addition.offer.card.map(Card::reference).filter(|_| self.effort.spent());
            if card.is_some_and(|card| self.refused.contains(&card)) {
                continue;
            }
            let Some(next) = self.clean_step(partial, addition) else {
                self.refused.extend(card);
                continue;
            };
            if faults == 0 || next.faults() < faults {
                return Some(next);
            }
            fallback = fallback.or(Some(next));
        }
        fallback
    }

    /// Buys one thing, for whoever has least. Clutter only where the list would fall short.
    fn equip(&mut self, partial: &PartialFill, memory: &Memory) -> Option<PartialFill> {
        let (room, sheet) = (partial.room(), &partial.trial.sheet);
        if room <= 0 || self.overdrawn() {
            return None;
        }
        let mut subjects: Vec<_> = (0..sheet.fighters.len()).map(Subject::Fighter).collect();
        subjects.push(Subject::Warband);
        subjects.sort_by_cached_key(|subject| match *subject {
            Subject::Fighter(position) => {
                2 * sheet.fighters[position].lines.len() + self.rng.usize(..5)
            }
            _ => self.rng.usize(4..40),
        });
        let short = sheet.floor.is_some_and(|floor| sheet.total < floor);
        let passes = [false, true].into_iter().take(1 + usize::from(short));
        for (clutter, &subject) in
            passes.flat_map(|pass| subjects.iter().map(move |own| (pass, own)))
        {
            let additions =
                self.additions(partial, subject).into_iter().filter(|own| own.clutter == clutter);
            let mut pool: Vec<_> = additions.filter_map(|own| Some((price(&own)?, own))).collect();
            pool.retain(|(price, _)| (1..=room).contains(price));
            let aim = Aim::new(room, pool.iter().map(|(price, _)| *price));
            pool.sort_by_cached_key(|(price, addition)| {
                // A few dear things before many trinkets.
                (
                    aim.miss(*price),
                    self.rng.u64(1000..9000) * memory.wear(addition.offer.card) / *price as u64,
                )
            });
            for (_, addition) in &pool {
                let next = self.clean_step(partial, addition);
                let next = next
                    .filter(|next| next.room() < room)
                    .and_then(|next| self.stock(next, addition));
                if next.is_some() {
                    return next;
                }
            }
        }
        None
    }

    /// What holds spells is of no use empty: it gets some, or is not bought.
    fn stock(&mut self, partial: PartialFill, bought: &Addition) -> Option<PartialFill> {
        let game = self.start.roster.game;
        if !bought.is_empty_holder(game) {
            return Some(partial);
        }
        let mut spells = self.additions(&partial, bought.offer.subject);
        spells.retain(|own| {
            let paged = own.offer.card.is_some_and(|card| game.needs_holder(card));
            matches!(own.offer.edit, Edit::Take { slot: Slot::Spells, .. }) && paged && !own.clutter
        });
        self.rng.shuffle(&mut spells);
        let (mut stocked, mut learnt) = (partial, 0);
        for spell in &spells {
            if let Some(next) = self.clean_step(&stocked, spell) {
                (stocked, learnt) = (next, learnt + 1);
            }
            if learnt == 4 {
                break;
            }
        }
        (learnt > 0).then_some(stocked)
    }

    /// Gives a recruit what costs nothing: his skills and spells, and arms where all are free.
    fn dress(&mut self, mut partial: PartialFill, position: usize) -> PartialFill {
        let mut offers = self.additions(&partial, Subject::Fighter(position));
        offers.retain(|own| !own.offer.replaces);
        let is_free = |own: &Addition| own.offer.listed.unwrap_or(0) == 0;
        for category in ["melee", "firearm"].into_iter().take(self.rng.usize(1..=2)) {
            let of_sort =
                |card: &Card| card.is(category) && !self.start.roster.game.is_awkward(card);
            let arms: Vec<_> =
                offers.iter().filter(|own| own.offer.card.is_some_and(of_sort)).collect();
            if !arms.is_empty() && arms.iter().all(|own| is_free(own) && !own.clutter) {
                // Of only two, the menu lists the usual one first.
                let pick = if arms.len() > 2 { self.rng.usize(..arms.len()) } else { 0 };
                partial = self.free_step(&partial, arms[pick]).unwrap_or(partial);
            }
        }
        offers.retain(|own| match own.offer.edit {
            Edit::Take { slot: Slot::Skills, .. } => is_free(own),
            Edit::Take { slot: Slot::Spells | Slot::GrantedSpells, .. } => {
                own.offer.listed == Some(0)
            }
            _ => false,
        });
        self.rng.shuffle(&mut offers);
        // A few tries: his allowance shows only by being refused.
        for addition in offers.iter().filter(|own| !own.clutter).take(4) {
            partial = self.free_step(&partial, addition).unwrap_or(partial);
        }
        partial
    }

    fn free_step(&mut self, partial: &PartialFill, addition: &Addition) -> Option<PartialFill> {
        self.clean_step(partial, addition).filter(|next| next.room() == partial.room())
    }

    fn clean_step(&mut self, partial: &PartialFill, addition: &Addition) -> Option<PartialFill> {
        let next = self.extend(partial, addition)?;
        (next.faults() <= partial.faults() && self.is_clean(&next.trial)).then_some(next)
    }
}

/// What gear is listed at. A pack of ammunition carries its price itself.
pub(super) fn price(addition: &Addition) -> Option<i32> {
    match addition.offer.edit {
        Edit::Take { slot: Slot::Ammunition, pick, .. } if pick.value.is_some() => {
            pick.value.map(i32::from)
        }
        _ => addition.offer.listed,
    }
}

impl Addition<'_> {
    pub(super) fn is_empty_holder(&self, game: crate::GameId) -> bool {
        self.offer.card.is_some_and(|card| game.holds_spells(card))
            && !matches!(self.offer.edit, Edit::Take { pick, .. } if pick.spell.is_some())
    }
}

impl Memory {
    /// Cards that earlier runs took come later, so that the runs differ.
    fn wear(&self, card: Option<&Card>) -> u64 {
        1 + card.and_then(|card| self.taken.get(&card.reference())).unwrap_or(&0)
    }
}

/// The sums that a pool's prices can make, each price used once.
struct Aim {
    room: i32,
    /// For each amount, the least that must be left of it.
    left: Vec<i32>,
}

impl Aim {
    fn new(room: i32, prices: impl Iterator<Item = i32>) -> Self {
        if room > AIMING_RANGE {
            return Self { room, left: Vec::new() };
        }
        let mut left: Vec<_> = (0..=room).collect();
        for price in prices.filter_map(|price| usize::try_from(price).ok()) {
            for amount in (price..left.len()).rev() {
                left[amount] = left[amount].min(left[amount - price]);
            }
        }
        Self { room, left }
    }

    /// The least that will be left after paying this.
    fn miss(&self, price: i32) -> i32 {
        let rest = usize::try_from(self.room - price).ok();
        rest.and_then(|rest| self.left.get(rest).copied()).unwrap_or(0)
    }
}
