//! What follows from an edit unasked.

use super::{bonds, gear, spearhead};
use crate::{Card, Catalog, Fighter, Id, Kind, Pick, Roster, engine::List};
use smallvec::SmallVec;

pub fn roster(catalog: &Catalog, roster: &mut Roster) {
    let spearhead = roster.faction;
    let mut hangs_on_list = false;
    for fighter in &mut roster.fighters {
        let profile = fighter.profile.and_then(|id| catalog.get(Kind::Profile, id));
        model(catalog, profile, fighter);
        let foreign = profile.is_some_and(|profile| !spearhead::belongs(profile, spearhead));
        let unseen = |pick: &Pick| pick.on.is_some_and(|on| !carries(profile, fighter, on));
        hangs_on_list |= foreign
            || fighter.master.is_some()
            || fighter.items.iter().any(|pick| is(catalog, Kind::Item, pick, "seal"))
            || fighter.upgrades.iter().chain(&fighter.ammunition).any(unseen);
    }
    // Most lists have no model whose lot depends on the others, and are spared the work.
    let slaves = if hangs_on_list { dependants(catalog, roster) } else { SmallVec::new() };
    propose_leader(catalog, roster, &slaves);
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
    // What a saved list remembers of a vanished card is too little to judge by.
    let known = |card: &&Card| !catalog.overridden(card.reference()).is_some_and(|o| o.vanished);
    if let Some(profile) = profile.filter(known) {
        fighter.dropped.retain(|pick| profile.gear.contains(&pick.item));
        fighter.origin.take_if(|origin| !profile.origins.contains(origin));
    }
    if fighter.mount.is_none() {
        fighter.items.retain(|pick| !is(catalog, Kind::Item, pick, "barding"));
        fighter.upgrades.retain(|pick| !is(catalog, Kind::Upgrade, pick, "mount"));
    }
}

/// What the list as a whole decides for one model.
struct Lot {
    seal: Option<Id>,
    has_master: bool,
    orphans: SmallVec<[Pick; 2]>,
}

/// Adds and removes seals, and drops what has lost its item or its tie. Gives the slaves.
fn dependants(catalog: &Catalog, roster: &mut Roster) -> SmallVec<[usize; 4]> {
    let (lots, slaves) = lots(&super::granted(catalog, roster));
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
    slaves
}

fn lots(list: &List) -> (Vec<Lot>, SmallVec<[usize; 4]>) {
    let (ties, admitted) = (bonds::ties(list), spearhead::admitted_unsealed(list));
    let lot = |(at, member): (usize, &crate::engine::Member)| {
        let sealed = member.holding(Kind::Item).any(|item| item.is("seal"));
        let outside = !admitted[at] && !ties.is_slave(at) && (sealed || !member.joins.is_yes());
        let vanished =
            |card: &Card| list.catalog.overridden(card.reference()).is_some_and(|o| o.vanished);
        let known = member.profile.is_some_and(|profile| !vanished(profile));
        let picks = member.fighter.upgrades.iter().chain(&member.fighter.ammunition);
        Lot {
            seal: outside.then(|| spearhead::seal_for(list, at)).flatten().map(|seal| seal.id),
            has_master: !known || ties.of(at).is_some(),
            orphans: picks.filter(|pick| known && gear::is_orphan(member, pick)).copied().collect(),
        }
    };
    let slaves = (0..list.members.len()).filter(|&at| ties.is_slave(at)).collect();
    (list.members.iter().enumerate().map(lot).collect(), slaves)
}

/// Until the player picks: a personage, else the highest level, else the dearest card.
fn propose_leader(catalog: &Catalog, roster: &mut Roster, slaves: &[usize]) {
    if !roster.leader_proposed && roster.fighters.iter().any(|fighter| fighter.leader) {
        return;
    }
    let rank = |(at, fighter): &(usize, &Fighter)| {
        let profile = fighter.profile.and_then(|id| catalog.get(Kind::Profile, id));
        let free = slaves.binary_search(at).is_err();
        (free, profile.map(|card| (spearhead::is_personage(card), card.level, card.cost)))
    };
    let best = roster.fighters.iter().enumerate().rev().max_by_key(rank).map(|(at, _)| at);
    for (at, fighter) in roster.fighters.iter_mut().enumerate() {
        fighter.leader = Some(at) == best;
    }
    roster.leader_proposed = best.is_some();
}
