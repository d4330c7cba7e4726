//! What the cards of a whole Ost demand of it, and which factions they let in.

use crate::{
    Allies, Arg, Card, CardEffect, CardRule, Demand, Demanded, Finding, Id, Kind, Missing, Roster,
    When,
    engine::{Active, Evaluation, Truth, figure},
    phrase,
};
use smallvec::SmallVec;
use std::ptr;

/// The Pacte du Secret is also a card of any list.
pub fn is_pact(card: &Card) -> bool {
    card.is("pact") || card.stats.get("pact") == Some(1)
}

pub fn check(lists: &[Evaluation], found: &mut Vec<Finding>) -> Vec<Demanded> {
    let (first, roster) = (&lists[0], lists[0].roster);
    let card = |id: &Id| first.catalog.get(Kind::Upgrade, *id);
    let mut error = |says| found.push(Finding::error("pact", says));
    let pacts = roster.upgrades.iter().filter_map(card).filter(|card| is_pact(card));
    let pacts: SmallVec<[&Card; 2]> = roster.pact.iter().filter_map(card).chain(pacts).collect();
    if pacts.len() > 1 {
        error(phrase!("pact-several", pacts = Arg::all(pacts.iter().map(|own| own.reference()))));
    }
    for pact in pacts {
        match pact
            .faction
            .filter(|&own| Some(own) != roster.faction)
            .map(|own| Kind::Faction.of(own))
        {
            _ if !is_pact(pact) => error(phrase!("pact-none", card = pact.reference())),
            Some(faction) => {
                error(phrase!("pact-faction", pact = pact.reference(), faction = faction))
            }
            None => {}
        }
    }
    let of_list = first.rules.iter().take_while(|active| active.bearer.is_none());
    let of_list = of_list.filter(|active| active.card.kind != Kind::Faction);
    let mut demands = Vec::new();
    let mut admitting = SmallVec::<[(&Allies, &Active); 1]>::new();
    for active in of_list {
        let unmet = match &active.rule.effect {
            CardEffect::Demands(demand) => count(lists, active, demand, found),
            CardEffect::Requires(when) if active.rule.whom.is_none() && when.is_about_list() => {
                let met = holds(lists, when);
                found.extend((!met).then(|| breach(active, None, None)));
                if met { 0 } else { u32::MAX }
            }
            CardEffect::Allies(allies) => {
                admitting.push((allies, active));
                let over = too_many(lists, allies);
                found.extend((over > 0).then(|| breach(active, None, None).by(over)));
                if over > 0 { u32::MAX } else { 0 }
            }
            _ => continue,
        };
        let rule = active.card.rules.iter().position(|own| ptr::eq(own, active.rule)).unwrap_or(0);
        demands.push(Demanded { card: active.card.reference(), rule, unmet });
    }
    for (number, list) in lists.iter().enumerate().filter(|(_, own)| own.faction != roster.faction)
    {
        if !admitting.iter().any(|(allies, _)| allies.admit(list)) {
            let faction = Kind::Faction.of(list.faction.unwrap_or_default());
            let says =
                phrase!("ost-faction", name = roster.spearhead_name(number), faction = faction);
            found.push(Finding::error("ost.faction", says));
        }
    }
    demands
}

impl Allies {
    fn admit(&self, list: &Evaluation) -> bool {
        let named = |own| self.factions.is_empty() || self.factions.contains(&own);
        list.faction != list.roster.faction && list.faction.is_some_and(named)
    }
}

fn too_many(lists: &[Evaluation], allies: &Allies) -> i32 {
    let minority = allies.minority.then(|| (lists.len() - 1) / 2);
    let most = minority.into_iter().chain(allies.at_most.map(usize::from)).min();
    let count = lists.iter().filter(|list| allies.admit(list)).count();
    figure(count.saturating_sub(most.unwrap_or(count)))
}

/// A condition on the list, asked of all its Spearheads together.
pub fn holds<'a>(lists: &[Evaluation<'a>], when: &'a When) -> bool {
    let (first, Roster { faction, .. }) = (&lists[0], lists[0].roster);
    let present = when.present.iter().all(|presence| {
        let count: i32 = lists.iter().map(|list| list.count(&presence.who)).sum();
        count >= presence.at_least.unwrap_or(1).into()
    });
    present
        && (when.warband.is_empty() || faction.is_some_and(|own| when.warband.contains(&own)))
        && lists.iter().any(|list| list.has_together(when))
        && first.has_pact(&when.pacts)
}

fn breach(active: &Active, place: Option<Arg>, count: Option<i32>) -> Finding {
    let (card, demand) = (active.card.reference(), CardRule::describe(active.rule));
    let says = match (place, count) {
        (Some(name), Some(count)) => {
            phrase!("pact-unmet-in", card = card, demand = demand, name = name, count = count)
        }
        (Some(name), None) => phrase!("pact-unmet-at", card = card, demand = demand, name = name),
        (_, Some(count)) => {
            phrase!("pact-unmet-count", card = card, demand = demand, count = count)
        }
        _ => phrase!("pact-unmet", card = card, demand = demand),
    };
    Finding::error(if is_pact(active.card) { "pact" } else { "card.requires" }, says)
}

/// Those whom a demand counts.
#[derive(Default)]
struct Counted {
    sure: i32,
    /// How many more it may count, and the value that would tell.
    doubt: Option<(i32, Missing)>,
    last: Option<usize>,
    factions: SmallVec<[Option<Id>; 4]>,
}

impl Counted {
    fn add(&mut self, list: &Evaluation, demand: &Demand) {
        for (at, member) in list.members.iter().enumerate() {
            let fits = demand.of.as_ref().map_or(Truth::Yes, |who| list.fits(who, at));
            match demand.except.iter().fold(fits, |fits, who| fits.and(|| !list.fits(who, at))) {
                Truth::No => {}
                Truth::Unknown(missing) => {
                    self.doubt = Some((self.doubt.map_or(1, |(count, _)| count + 1), missing));
                }
                Truth::Yes if demand.factions && self.factions.contains(&member.faction()) => {}
                Truth::Yes => {
                    self.factions.extend(demand.factions.then(|| member.faction()));
                    (self.sure, self.last) = (self.sure + 1, Some(list.start + at));
                }
            }
        }
    }
}

/// Gives the Spearheads that fall short, as [`Demanded::unmet`].
fn count<'a>(
    lists: &[Evaluation<'a>],
    active: &Active<'a>,
    demand: &Demand,
    found: &mut Vec<Finding>,
) -> u32 {
    let times = if demand.per_spearhead { figure(lists.len()) } else { 1 };
    let bound = |bound: Option<u16>| bound.map(|bound| i32::from(bound) * times);
    let (least, most) =
        (bound(demand.at_least).unwrap_or(0), bound(demand.at_most).unwrap_or(i32::MAX));
    let mut unmet = 0;
    for (number, part) in lists.chunks(if demand.in_each { 1 } else { lists.len() }).enumerate() {
        let (mut counted, mut asked) = (Counted::default(), false);
        for list in part.iter().filter(|list| list.applies(active, None).is_yes()) {
            counted.add(list, demand);
            asked = true;
        }
        let (count, possible) = (counted.sure, counted.sure + counted.doubt.map_or(0, |own| own.0));
        let place = || demand.in_each.then(|| lists[0].roster.spearhead_name(number));
        let finding = match counted.doubt {
            _ if !asked => continue,
            _ if count > 0 && most == 0 => {
                let (card, fighter) =
                    (active.card.reference(), Arg::Fighter(counted.last.unwrap_or(0)));
                let says = phrase!(
                    "pact-unmet-by",
                    card = card,
                    demand = active.rule.describe(),
                    fighter = fighter
                );
                Finding { says, fighter: counted.last, ..breach(active, None, None).by(count) }
            }
            _ if count > most => Finding {
                fighter: counted.last,
                ..breach(active, place(), Some(count)).by(count - most)
            },
            _ if possible < least => {
                breach(active, place(), (least > 1).then_some(count)).by(least - count)
            }
            Some((_, missing)) if count < least || possible > most => {
                lists[0].doubt("pact", active.card, missing)
            }
            _ => continue,
        };
        found.push(finding);
        unmet |= if demand.in_each { 1 << number.min(31) } else { u32::MAX };
    }
    unmet
}
