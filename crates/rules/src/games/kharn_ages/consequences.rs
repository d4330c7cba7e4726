//! What follows from an edit unasked.

use super::{bonds, evaluate, gear, spearhead};
use crate::{
    Card, CardEffect, CardRule, Catalog, Fighter, Id, Kind, Pick, Roster, Sheet, Slot, Unit,
    engine::{Evaluation, FighterCards},
};
use smallvec::SmallVec;

pub fn roster(catalog: &Catalog, roster: &mut Roster) {
    // Most lists have no model whose lot depends on the others, and are spared the work.
    let lots = match models(catalog, roster) {
        true => evaluate::spearheads(catalog, roster).iter().flat_map(lots).collect(),
        false => Vec::new(),
    };
    apply(catalog, roster, &lots);
}

/// Reads a skirmish list once for both, unless settling changes it.
pub fn and_evaluate(catalog: &Catalog, roster: &mut Roster) -> Sheet {
    if roster.is_ost() {
        self::roster(catalog, roster);
        return evaluate::list(catalog, roster);
    }
    let hangs_on_list = models(catalog, roster);
    apply(catalog, roster, &[]);
    let list = evaluate::granted(catalog, roster);
    let lots = if hangs_on_list { lots(&list) } else { Vec::new() };
    if list.members.iter().zip(&lots).all(|(member, lot)| lot.is_had_by(member)) {
        return evaluate::skirmish(list);
    }
    drop(list);
    apply(catalog, roster, &lots);
    evaluate::list(catalog, roster)
}

/// Settles what each model decides alone. True if some model's lot hangs on the whole list.
fn models(catalog: &Catalog, roster: &mut Roster) -> bool {
    let mut hangs_on_list = false;
    for fighter in &mut roster.fighters {
        let home = roster.spearheads.get(usize::from(fighter.spearhead));
        let spearhead = home.and_then(|own| own.faction).or(roster.faction);
        let profile = fighter.profile.and_then(|id| catalog.get(Kind::Profile, id));
        model(catalog, profile, fighter);
        let unseen = |pick: &Pick| pick.on.is_some_and(|on| !carries(profile, fighter, on));
        hangs_on_list = hangs_on_list
            || fighter.master.is_some()
            || profile.is_some_and(|profile| may_need_a_way_in(catalog, profile, spearhead))
            || fighter.items.iter().any(|pick| is(catalog, Kind::Item, pick, "seal"))
            || fighter.upgrades.iter().chain(&fighter.ammunition).any(unseen);
    }
    hangs_on_list
}

/// Whether he is a stranger whom a seal or a master might let in.
fn may_need_a_way_in(catalog: &Catalog, profile: &Card, spearhead: Option<Id>) -> bool {
    let bound = |rule: &CardRule| matches!(rule.effect, CardEffect::Bound(_));
    let mut seals = catalog.of_category(Kind::Item, "seal");
    !spearhead::belongs(profile, spearhead)
        && (profile.rules.iter().any(bound) || seals.any(|seal| seal.may_suit(profile, spearhead)))
}

fn is(catalog: &Catalog, kind: Kind, pick: &Pick, category: &str) -> bool {
    catalog.get(kind, pick.item).is_some_and(|card| card.is(category))
}

fn carries(profile: Option<&Card>, fighter: &Fighter, item: Id) -> bool {
    let among = |picks: &[Pick]| picks.iter().any(|pick| pick.item == item);
    among(&fighter.items)
        || (profile.is_some_and(|card| card.gear.contains(&item)) && !among(&fighter.dropped))
}

/// After a change of level he keeps what he bought; a mount takes its own things away with it.
fn model(catalog: &Catalog, profile: Option<&Card>, fighter: &mut Fighter) {
    if let Some(profile) = profile.filter(|card| is_known(catalog, card)) {
        fighter.dropped.retain(|pick| profile.gear.contains(&pick.item));
        fighter.origin.take_if(|origin| !profile.origins.contains(origin));
    }
    if fighter.mount.is_none() {
        fighter.items.retain(|pick| !is(catalog, Kind::Item, pick, "barding"));
        fighter.upgrades.retain(|pick| !is(catalog, Kind::Upgrade, pick, "mount"));
    }
}

/// Arrows and upgrades follow from the weapon that his old level printed to the new level's.
pub fn refit(catalog: &Catalog, fighter: &mut Fighter, was: Id) {
    let profile = |id| catalog.get(Kind::Profile, id);
    let (Some(old), Some(new)) = (profile(was), fighter.profile.and_then(profile)) else { return };
    let before = fighter.clone();
    let item = |id| catalog.get(Kind::Item, id);
    let carried = |id: &Id| carries(Some(new), &before, *id);
    let fresh: Vec<_> = new.gear.iter().copied().filter(|id| !old.gear.contains(id)).collect();
    let others = new.gear.iter().copied().chain(before.items.iter().map(|pick| pick.item));
    let all: Vec<_> = fresh.iter().copied().chain(others).collect();
    for (slot, places) in [(Slot::Ammunition, &all), (Slot::Upgrades, &fresh)] {
        for pick in fighter.picks_mut(slot) {
            let gone = pick.on.filter(|on| old.gear.contains(on) && !carried(on)).and_then(item);
            let (Some(gone), Some(card)) = (gone, catalog.get(slot.kind(), pick.item)) else {
                continue;
            };
            let suits = |place: &&Card| match slot {
                Slot::Ammunition => place.shoots.is_some() && place.shoots == card.category,
                _ => place.category == gone.category && gear::goes_on(card, place),
            };
            let has_one = |place: &&Card| {
                before.picks(slot).iter().any(|own| (own.item, own.on) == (card.id, Some(place.id)))
            };
            let mut places = places.iter().copied().filter(carried).filter_map(item);
            if let Some(place) = places.find(|place| suits(place) && !has_one(place)) {
                pick.on = Some(place.id);
            }
        }
    }
}

/// What a saved list remembers of a vanished card is too little to judge by.
fn is_known(catalog: &Catalog, card: &Card) -> bool {
    !catalog.overridden(card.reference()).is_some_and(|overridden| overridden.vanished)
}

/// What the list as a whole decides for one model.
struct Lot {
    seal: Option<Id>,
    has_master: bool,
    is_slave: bool,
    orphans: Vec<Pick>,
}

impl Lot {
    fn is_had_by(&self, member: &FighterCards) -> bool {
        let seals = member.picked(Slot::Items).filter(|held| held.card.is("seal"));
        seals.map(|held| held.card.id).eq(self.seal)
            && (self.has_master || member.fighter.master.is_none())
            && !(self.is_slave && member.fighter.leader)
            && self.orphans.is_empty()
    }
}

fn lots(list: &Evaluation) -> Vec<Lot> {
    let (ties, admitted) = (bonds::ties(list), spearhead::admitted_unsealed(list));
    let lot = |(at, member): (usize, &FighterCards)| {
        let sealed = || member.holding(Kind::Item).any(|item| item.is("seal"));
        let outside = !admitted[at] && !ties.is_slave(at) && (!member.joins.is_yes() || sealed());
        let known = member.profile.is_some_and(|profile| is_known(list.catalog, profile));
        let picks = member.fighter.upgrades.iter().chain(&member.fighter.ammunition);
        Lot {
            seal: outside.then(|| spearhead::seal_for(list, at)).flatten().map(|seal| seal.id),
            has_master: !known || ties.of(at).is_some(),
            is_slave: ties.is_slave(at),
            orphans: picks.filter(|pick| known && gear::is_orphan(member, pick)).copied().collect(),
        }
    };
    list.members.iter().enumerate().map(lot).collect()
}

/// Adds and removes seals, drops what has lost its item or its tie, and proposes leaders
/// and a Warlord.
fn apply(catalog: &Catalog, roster: &mut Roster, lots: &[Lot]) {
    for (fighter, lot) in roster.fighters.iter_mut().zip(lots) {
        fighter
            .items
            .retain(|pick| Some(pick.item) == lot.seal || !is(catalog, Kind::Item, pick, "seal"));
        if let Some(seal) = lot.seal.map(Pick::from).filter(|seal| !fighter.items.contains(seal)) {
            fighter.items.insert(0, seal);
        }
        fighter.master.take_if(|_| !lot.has_master);
        fighter.upgrades.retain(|pick| !lot.orphans.contains(pick));
        fighter.ammunition.retain(|pick| !lot.orphans.contains(pick));
    }
    for unit in SmallVec::<[Unit; 5]>::from_iter(roster.units()) {
        let is_led = roster.fighters[unit.fighters.clone()].iter().any(|fighter| fighter.leader);
        if roster.has_proposed_leader(unit.number) || !is_led {
            propose_leader(catalog, roster, &unit, lots);
        }
    }
    if roster.is_ost() && roster.fighters.iter().all(|fighter| !fighter.warlord) {
        roster
            .fighters
            .iter_mut()
            .find(|own| own.leader)
            .into_iter()
            .for_each(|own| own.warlord = true);
    }
}

/// A personage, else the highest level, else the dearest card.
fn propose_leader(catalog: &Catalog, roster: &mut Roster, unit: &Unit, lots: &[Lot]) {
    let rank = |&at: &usize| {
        let profile = roster.fighters[at].profile.and_then(|id| catalog.get(Kind::Profile, id));
        let free = lots.get(at).is_none_or(|lot| !lot.is_slave);
        (free, profile.map(|card| (spearhead::is_personage(card), card.level, card.cost)))
    };
    let best = unit.fighters.clone().rev().max_by_key(rank);
    roster.appoint(unit, best);
    roster.set_leader_proposed(unit.number, best.is_some());
}
