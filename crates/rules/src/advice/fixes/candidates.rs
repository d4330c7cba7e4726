//! The edits that might mend an error.

use super::MOST_FIXES;
use crate::{
    CardEffect, CardRef, Edit, Evaluated, Fighter, Finding, Id, Kind, OstEdit, Setting, Slot,
    Subject,
    advice::{
        Effort,
        offers::{Move, subjects},
        room,
        taste::{Fit, fit},
    },
    engine::alike::Likeness,
};
use rustc_hash::FxHashMap;
use std::mem::{Discriminant, discriminant};

/// The size of sending a fighter away, which every lighter edit is measured against.
pub(super) const DISMISSAL: i32 = 8;
/// The size of naming a leader, a gunner or a master.
pub(super) const CHOICE: i32 = 1;
/// More fighters than any game fields one by one.
const LONG: usize = 30;

#[derive(Clone)]
pub(super) struct Candidate {
    pub edit: Edit,
    /// How much of the player's list it disturbs.
    pub size: i32,
    pub steps: usize,
    /// Of several fixes of one sort, such as rum for one fighter or another, one is offered.
    pub sort: Sort,
    /// For a purchase, its price, where no card rule can change that.
    pub listed: Option<i32>,
    /// For a dismissal, an earlier fighter like him, whose own tells whether it is worth trying.
    pub like: Option<Id>,
    /// Whether it only adds a card that has no rule of its own.
    plain: bool,
}

type Sort = (Discriminant<Edit>, Option<CardRef>, Option<Id>);

impl Candidate {
    pub fn new(edit: Edit) -> Self {
        let (size, sort) = weigh(&edit);
        Self { edit, size, steps: 1, sort, listed: None, like: None, plain: false }
    }

    fn offered(list: Evaluated, offer: Move, fixed_prices: bool) -> Self {
        let buys = match &offer.edit {
            Edit::Take { slot, .. } => *slot != Slot::Dropped,
            edit => matches!(edit, Edit::Recruit(_)),
        };
        let unfit = match (offer.subject, offer.card) {
            (Subject::Fighter(position), Some(card)) if buys => match fit(list, position, card) {
                Fit::Good => 0,
                Fit::Clutter => 2,
                Fit::Useless => DISMISSAL,
            },
            (Subject::Recruits, card) => {
                2 * i32::from(card.and_then(|card| card.faction) != list.roster.faction)
            }
            _ => 0,
        };
        let mut candidate = Self::new(offer.edit);
        // The levels or versions of one model are one idea.
        let model = offer.card.and_then(|card| card.family.or(card.characters.first().copied()));
        if let (Subject::Recruits, Some(model)) = (offer.subject, model) {
            candidate.sort = (candidate.sort.0, None, Some(model));
        }
        Self {
            size: candidate.size + unfit,
            listed: offer.listed.filter(|_| buys && fixed_prices),
            plain: buys && offer.card.is_some_and(|card| card.rules.is_empty()),
            ..candidate
        }
    }

    /// Several edits that go no further, and rank as a light one.
    pub fn together(mut edits: Vec<Edit>) -> Self {
        let edit = if edits.len() == 1 { edits.remove(0) } else { Edit::Together(edits) };
        Self { size: 2, steps: usize::MAX, ..Self::new(edit) }
    }

    pub fn then(&self, next: Self) -> Self {
        let mut edits = match (&self.edit, self.steps) {
            (Edit::Together(edits), 2..) => edits.clone(),
            (edit, _) => vec![edit.clone()],
        };
        edits.push(next.edit);
        let (size, steps) = (self.size + next.size, self.steps + 1);
        Self { edit: Edit::Together(edits), size, steps, ..self.clone() }
    }

    /// False only where the prices alone show that it cannot.
    pub fn may_mend(&self, list: Evaluated, error: &Finding) -> bool {
        let bursts = |price| room(list).is_some_and(|room| (0..price).contains(&room));
        let bounded = !list.roster.format.house_rules.contains_key("budget.over");
        match (error.rule, self.listed) {
            ("budget.over", listed) => listed.is_none() && !self.plain,
            ("budget.under", Some(price)) if price < error.excess => false,
            (_, listed) => !(bounded && listed.is_some_and(bursts)),
        }
    }
}

fn weigh(edit: &Edit) -> (i32, Sort) {
    let (size, card, other) = match edit {
        Edit::Lead(leader) => (CHOICE, None, *leader),
        Edit::Set { fighter, setting } => match *setting {
            Setting::Profile(profile) => (4, Some(Kind::Profile.of(profile)), None),
            Setting::Mount(mount) => (4, mount.map(|mount| Kind::Mount.of(mount)), None),
            Setting::Gunner(other)
            | Setting::Master(other)
            | Setting::Guards(other)
            | Setting::Origin(other) => (CHOICE, None, other.or(Some(*fighter))),
            _ => (3, None, Some(*fighter)),
        },
        Edit::Take { slot, pick, .. } | Edit::Return { slot, pick, .. } => {
            (2, Some(slot.kind().of(pick.item)), None)
        }
        Edit::Upgrade { upgrade, .. } => (2, Some(Kind::Upgrade.of(*upgrade)), None),
        Edit::Recruit(fighter) => {
            let class = fighter.profile.is_none().then(|| Id::new(&format!("{:?}", fighter.class)));
            (3, fighter.profile.map(|profile| Kind::Profile.of(profile)), class)
        }
        Edit::Dismiss(fighter) => (DISMISSAL, None, Some(*fighter)),
        Edit::Ost(edit) => super::battle::weigh(edit),
        Edit::Reserve { card, .. } => (2, Some(*card), None),
        Edit::Faction(faction) => (DISMISSAL + 1, None, Some(*faction)),
        Edit::Together(edits) => {
            let last = edits.last().map(weigh).map(|(_, (_, card, other))| (card, other));
            let (card, other) = last.unwrap_or_default();
            (3, card, other)
        }
        _ => (3, None, None),
    };
    (size, (discriminant(edit), card, other))
}

/// For each fighter, the first of those like him who come earlier, and how many they are. An edit
/// gives the same on each of them, unless an error names him.
fn forerunners(list: Evaluated, errors: &[&Finding]) -> Vec<Option<(Id, usize)>> {
    let (likeness, mut seen) = (Likeness::of(list), FxHashMap::default());
    let forerunners = |(at, fighter): (usize, &Fighter)| {
        if errors.iter().any(|error| error.fighter == Some(at)) {
            return None;
        }
        let (first, count) = seen.entry(likeness.first(at)).or_insert((fighter.id, 0));
        *count += 1;
        (*count > 1).then_some((*first, *count - 1))
    };
    list.roster.fighters.iter().enumerate().map(forerunners).collect()
}

/// Taking things away, and whatever concerns the fighters whom the errors name.
pub(super) fn likely(list: Evaluated, errors: &[&Finding], effort: &mut Effort) -> Vec<Candidate> {
    let roster = list.roster;
    let named = |at: usize| errors.iter().any(|error| error.fighter == Some(at));
    let shortfall = errors.iter().all(|error| error.rule == "budget.under");
    let mut edits = Vec::new();
    let (forerunners, mut repeats) = (forerunners(list, errors), Vec::new());
    // A long list is not searched to its end, so those whom the errors name come first.
    let mut fighters: Vec<_> = roster.fighters.iter().enumerate().collect();
    if fighters.len() > LONG {
        fighters.sort_by_cached_key(|&(at, _)| !named(at));
    }
    for (at, fighter) in fighters {
        if let Some((first, count)) = forerunners[at] {
            let repeat =
                Candidate { like: Some(first), ..Candidate::new(Edit::Dismiss(fighter.id)) };
            repeats.extend((count < MOST_FIXES).then_some(repeat));
            continue;
        }
        if named(at) {
            edits.extend(hand_overs(list, fighter));
        }
        edits.extend(removals(fighter));
        edits.push(Edit::Dismiss(fighter.id));
        let over = errors.iter().filter(|error| error.fighter.is_none_or(|own| own == at));
        let smaller = over.filter_map(|error| u16::try_from(fighter.heads() - error.excess).ok());
        let smaller = smaller.filter(|&heads| heads > 0).map(Setting::Count);
        edits.extend(smaller.map(|setting| Edit::Set { fighter: fighter.id, setting }));
    }
    edits.extend(roster.upgrades.iter().map(|&upgrade| Edit::Upgrade { upgrade, taken: false }));
    edits.extend(super::battle::edits(list, errors));
    if !shortfall {
        let leaders = roster.fighters.iter().zip(forerunners).filter(|(_, like)| like.is_none());
        edits.extend(leaders.map(|(fighter, _)| Edit::Lead(Some(fighter.id))));
        edits.extend(roster.fighters.iter().any(|own| own.leader).then_some(Edit::Lead(None)));
        let factions = list.catalog.cards(Kind::Faction).map(|faction| faction.id);
        edits.extend(factions.filter(|&id| Some(id) != roster.faction).map(Edit::Faction));
    }
    let mut candidates: Vec<_> = edits.into_iter().map(Candidate::new).chain(repeats).collect();

    let fighters = (0..roster.fighters.len()).filter(|&at| named(at)).take(60);
    let formations =
        roster.formations.iter().map(|&card| OstEdit::Formation { card, taken: false });
    candidates.extend(formations.map(|edit| Candidate::new(Edit::Ost(edit))));
    for subject in fighters.map(Subject::Fighter).chain([Subject::Warband]) {
        for offer in effort.moves(list, subject) {
            candidates.extend(into_holder(list, &offer).map(Candidate::new));
            if is_likely(list, &offer) {
                candidates.push(Candidate::offered(list, offer, false));
            }
        }
    }
    candidates
}

/// A choice, or a card that changes what its bearer may do.
fn is_likely(list: Evaluated, offer: &Move) -> bool {
    let enables = offer.card.is_some_and(|card| {
        let allows =
            |effect: &CardEffect| matches!(effect, CardEffect::Joins(_) | CardEffect::Pages(_));
        card.rules.iter().any(|rule| allows(&rule.effect))
            || list.roster.game.holds_spells(card)
            || card.kind == Kind::Skill
    });
    match &offer.edit {
        Edit::Take { slot, pick, .. } => {
            *slot == Slot::Dropped || (enables && pick.spell.is_none())
        }
        _ => true,
    }
}

/// The rest of the menu, from what lands nearest to the budget.
pub(super) fn others(list: Evaluated, errors: &[&Finding], effort: &mut Effort) -> Vec<Candidate> {
    let prices =
        |effect: &CardEffect| matches!(effect, CardEffect::Price(_) | CardEffect::Guards(_));
    let fixed_prices =
        !list.catalog.all().flat_map(|card| &card.rules).any(|rule| prices(&rule.effect));
    let mut candidates = Vec::new();
    let forerunners = forerunners(list, errors);
    let worth = |subject: &Subject| match *subject {
        Subject::Fighter(at) => forerunners[at].is_none(),
        subject => subject != Subject::Warband,
    };
    for subject in subjects(list).filter(worth).take(62) {
        for offer in effort.moves(list, subject) {
            let gap = room(list).zip(offer.listed).map(|(room, price)| room.abs_diff(price));
            // A purchase of unknown cost mends nothing for sure.
            let unknown =
                offer.card.is_some_and(|card| card.cost.is_none() && card.kind == Kind::Spell);
            let spell = match &offer.edit {
                Edit::Take { pick, .. } => {
                    pick.spell.and_then(|spell| list.catalog.get(Kind::Spell, spell))
                }
                _ => None,
            };
            if unknown || spell.is_some_and(|spell| spell.cost.is_none()) {
                continue;
            }
            let candidate = Candidate::offered(list, offer, fixed_prices);
            if errors.iter().any(|error| candidate.may_mend(list, error)) {
                candidates.push((gap, candidate));
            }
        }
    }
    candidates.sort_by_key(|(gap, candidate)| (candidate.size, *gap));
    candidates.into_iter().map(|(_, candidate)| candidate).collect()
}

fn removals(fighter: &Fighter) -> Vec<Edit> {
    let mut edits = Vec::new();
    for slot in Slot::ALL {
        let picks = fighter.picks(slot).iter().enumerate();
        let once = picks.filter(|(at, pick)| !fighter.picks(slot)[..*at].contains(pick));
        edits.extend(once.map(|(_, &pick)| Edit::Return { fighter: fighter.id, slot, pick }));
    }
    let settings = [
        fighter.mount.and(Some(Setting::Mount(None))),
        fighter.master.and(Some(Setting::Master(None))),
        fighter.guards.and(Some(Setting::Guards(None))),
        fighter.origin.and(Some(Setting::Origin(None))),
    ];
    edits.extend(
        settings.into_iter().flatten().map(|setting| Edit::Set { fighter: fighter.id, setting }),
    );
    edits
}

/// His items, each given to someone who could use it.
fn hand_overs(list: Evaluated, from: &Fighter) -> Vec<Edit> {
    let (slot, mut edits) = (Slot::Items, Vec::new());
    for &pick in from.items.iter().take(6) {
        let Some(card) = list.catalog.get(Kind::Item, pick.item) else { continue };
        // The leader first, since some items are his alone.
        let others = list.sheet.leader.into_iter().chain(0..list.roster.fighters.len());
        let others = others.filter(|&at| list.roster.fighters[at].id != from.id);
        for to in others.filter(|&at| fit(list, at, card) == Fit::Good).take(3) {
            let take = Edit::Take { fighter: list.roster.fighters[to].id, slot, pick };
            edits.push(Edit::Together(vec![Edit::Return { fighter: from.id, slot, pick }, take]));
        }
    }
    edits
}

/// For an offer of an item that holds a spell which he knows: moves the spell into it.
fn into_holder(list: Evaluated, offer: &Move) -> Option<Edit> {
    let Edit::Take { fighter, pick, .. } = offer.edit else { return None };
    let known = &list.roster.fighters[list.roster.position(fighter)?].spells;
    let &spell = known.iter().find(|own| Some(own.item) == pick.spell)?;
    Some(Edit::Together(vec![
        Edit::Return { fighter, slot: Slot::Spells, pick: spell },
        offer.edit.clone(),
    ]))
}
