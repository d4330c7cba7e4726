//! Who leads a Spearhead, and who may join it.

use super::bonds::Ties;
use crate::{
    Arg, Card, Finding, Kind, Limit, Slot,
    engine::{Evaluation, How, Truth, effect},
    phrase,
};
use smallvec::{SmallVec, smallvec};

pub fn check(list: &mut Evaluation, ties: &Ties) {
    leader(list, ties);
    factions(list, ties);
    origins(list);
    seals(list);
    list_cards(list);
}

pub fn is_personage(profile: &Card) -> bool {
    profile.limit == Some(Limit::Personage)
}

fn leader(list: &mut Evaluation, ties: &Ties) {
    let Some(leader) = list.sheet.leader else {
        let says = match list.members.len() {
            0 => phrase!("kharn-ages-empty"),
            _ => phrase!("kharn-ages-leader-none"),
        };
        return list.report(Finding::error("leader", says));
    };
    let fighter = || Arg::Fighter(leader);
    for at in (leader + 1..list.members.len()).filter(|&at| list.fighters[at].leader) {
        let says =
            phrase!("kharn-ages-leader-second", fighter = fighter(), other = Arg::Fighter(at));
        list.sheet.findings.push(Finding::error("leader", says).on(at));
    }
    let levels = || list.members.iter().map(|member| member.level());
    let highest = levels().max().unwrap_or(1);
    let second = levels().filter(|&level| level < highest).max().unwrap_or(highest);
    let member = &list.members[leader];
    let says = if ties.is_slave(leader) {
        phrase!("kharn-ages-leader-slave", fighter = fighter())
    } else if member.level() < second && !member.profile.is_some_and(is_personage) {
        let (level, fighter) = (member.level(), fighter());
        phrase!(
            "kharn-ages-leader-level",
            fighter = fighter,
            level = level,
            highest = highest,
            second = second
        )
    } else {
        return;
    };
    list.report(Finding::error("leader", says).on(leader));
}

/// Whether he is of the Spearhead's faction, of none, or allied to it.
pub fn belongs(profile: &Card, spearhead: Option<crate::Id>) -> bool {
    let allies = profile.brotherhood.as_deref().unwrap_or_default();
    profile.faction.is_none()
        || spearhead.is_none_or(|own| profile.faction == Some(own) || allies.contains(&own))
}

/// For each model, whether he is let in without counting a gained skill, such as a seal gives.
pub fn admitted_unsealed(list: &Evaluation) -> SmallVec<[bool; 16]> {
    let spearhead = list.faction;
    let mut admitted: SmallVec<_> = smallvec![false; list.members.len()];
    for (at, member) in list.members.iter().enumerate() {
        admitted[at] = member.profile.is_none_or(|profile| belongs(profile, spearhead));
    }
    for (at, joining, active) in list.effects(effect!(Joins)) {
        let gained = active.card.kind == Kind::Skill && active.held.how == How::Given;
        admitted[at] |= joining.opens(spearhead) && !gained && !active.card.is("seal");
    }
    admitted
}

/// The seal that would let him in, if there is one.
pub fn seal_for<'a>(list: &Evaluation<'a>, at: usize) -> Option<&'a Card> {
    list.catalog.of_category(Kind::Item, "seal").find(|seal| list.may_take(seal, at))
}

fn factions(list: &mut Evaluation, ties: &Ties) {
    let Some(spearhead) = list.faction else {
        return list.report(Finding::error("faction", phrase!("faction-none")));
    };
    for (at, member) in list.members.iter().enumerate() {
        let Some(profile) = member.profile.filter(|card| !belongs(card, Some(spearhead))) else {
            continue;
        };
        let (fighter, warband) = (Arg::Fighter(at), Kind::Faction.of(spearhead));
        let own = Kind::Faction.of(profile.faction.unwrap_or(spearhead));
        let finding = match member.joins.or(|| ties.is_slave(at).into()) {
            Truth::Yes => continue,
            Truth::Unknown(missing) => list.doubt("faction", profile, missing),
            Truth::No => Finding::error(
                "faction",
                match seal_for(list, at).map(Card::reference) {
                    Some(seal) => phrase!(
                        "kharn-ages-needs-seal",
                        fighter = fighter,
                        warband = warband,
                        seal = seal
                    ),
                    None => phrase!(
                        "kharn-ages-faction",
                        fighter = fighter,
                        own = own,
                        warband = warband
                    ),
                },
            ),
        };
        list.sheet.findings.push(finding.on(at));
    }
}

fn origins(list: &mut Evaluation) {
    for (at, member) in list.members.iter().enumerate() {
        let Some(profile) = member.profile.filter(|card| card.origins.len() > 1) else { continue };
        if member.origin().is_none() {
            let peoples = Arg::any(profile.origins.iter().map(|&people| Kind::Faction.of(people)));
            let says = phrase!("kharn-ages-origin", fighter = Arg::Fighter(at), peoples = peoples);
            list.sheet.findings.push(Finding::error("faction.origin", says).on(at));
        }
    }
}

fn seals(list: &mut Evaluation) {
    let mut admitted = None;
    for (at, member) in list.members.iter().enumerate() {
        let Some(seal) = member.picked(Slot::Items).find(|held| held.card.is("seal")) else {
            continue;
        };
        // One that he may not take at all is reported as such.
        if admitted.get_or_insert_with(|| admitted_unsealed(list))[at]
            && list.may_take(seal.card, at)
        {
            let (fighter, seal) = (Arg::Fighter(at), seal.card.reference());
            let says = phrase!("kharn-ages-seal-needless", fighter = fighter, seal = seal);
            // He may have needed it when he bought it, before the model who lets him in came.
            let native = member.profile.is_some_and(|card| belongs(card, list.faction));
            let finding = if native { Finding::error } else { Finding::warning };
            list.sheet.findings.push(finding("item.seal", says).on(at));
        }
    }
}

fn list_cards(list: &mut Evaluation) {
    let cards = list.roster.upgrades.iter().filter_map(|&id| list.catalog.get(Kind::Upgrade, id));
    // An Ost reports it once.
    for card in cards.filter(|card| !card.is("list") && list.start == 0) {
        let says = phrase!("kharn-ages-not-list-card", card = card.reference());
        list.sheet.findings.push(Finding::error("card.requires", says));
    }
}
