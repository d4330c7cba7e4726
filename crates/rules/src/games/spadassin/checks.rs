//! The rules of building a band. What a campaign gave a fighter counts against none of them.

use super::{
    band::{Band, alignment_name, fixed_alignment},
    swordsman::{ROLLS, STATS, Swordsman, TARGETS},
};
use crate::{Arg, Card, Finding, Missing, Rank, Sheet, Slot, engine::figure, phrase};

const SIZE: (i32, i32) = (4, 5);

pub(super) fn check(band: &Band, sheet: &mut Sheet) {
    let found = &mut sheet.findings;
    found.extend(size(band));
    composition(band, found);
    special_objects(band, found);
    for (position, &member) in band.members.iter().enumerate() {
        let (start, name) = (found.len(), || Arg::Fighter(position));
        if member.fighter.leader && sheet.leader != Some(position) {
            found
                .push(Finding::error("composition", phrase!("spadassin-not-chief", name = name())));
        }
        found.extend(coherence(band, member, name()));
        design(member, name(), found);
        skills(member, name(), found);
        flaws(member, name(), found);
        found[start..].iter_mut().for_each(|finding| finding.fighter = Some(position));
    }
}

/// How far a count lies outside its bounds.
fn off(count: i32, (least, most): (i32, i32)) -> i32 {
    (count - count.clamp(least, most)).abs()
}

fn count<T>(all: impl Iterator<Item = T>) -> i32 {
    figure(all.count())
}

fn size(band: &Band) -> Option<Finding> {
    let size = count(band.members.iter());
    let says = || phrase!("spadassin-size", size = size);
    (off(size, SIZE) > 0).then(|| Finding::error("size", says()).by(off(size, SIZE)))
}

/// The least and the most fighters of a class.
fn places(band: &Band, rank: Rank) -> (i32, i32) {
    match rank {
        Rank::Hero => (0, 0),
        Rank::Chief => (band.successor().is_none().into(), 1),
        Rank::Lieutenant => (1, alike_lieutenants(band).unwrap_or(0).max(2)),
        Rank::Henchman => (1, 4),
    }
}

/// Lieutenants who all have one profile may be as many as its limit says.
fn alike_lieutenants(band: &Band) -> Option<i32> {
    let mut all = band.members.iter().filter(|member| member.rank == Some(Rank::Lieutenant));
    let first = all.next()?.profile?;
    all.all(|other| other.fighter.profile == Some(first.id)).then_some(first.limit?.most()?)
}

fn hired_as(band: &Band, rank: Rank) -> i32 {
    count(band.members.iter().filter(|member| member.rank == Some(rank)))
}

fn composition(band: &Band, found: &mut Vec<Finding>) {
    for rank in [Rank::Hero, Rank::Chief, Rank::Lieutenant, Rank::Henchman] {
        let (hired, (least, most)) = (hired_as(band, rank), places(band, rank));
        // A message each, so that making up for one class is never taken for harm to another.
        let says = match rank {
            _ if (least..=most).contains(&hired) => continue,
            Rank::Hero => phrase!("spadassin-hero"),
            Rank::Chief if hired < least => phrase!("spadassin-no-chief"),
            Rank::Chief => phrase!("spadassin-chiefs", count = hired),
            Rank::Lieutenant if hired < least => phrase!("spadassin-no-lieutenant"),
            Rank::Lieutenant => phrase!("spadassin-lieutenants", count = hired, most = most),
            Rank::Henchman if hired < least => phrase!("spadassin-no-henchman"),
            Rank::Henchman => phrase!("spadassin-henchmen", count = hired, most = most),
        };
        found.push(Finding::error("composition", says).by(off(hired, (least, most))));
    }
}

/// The special objects that the band was created with.
pub(super) fn specials<'a>(band: &'a Band) -> impl Iterator<Item = &'a Card> {
    let items = band.members.iter().flat_map(|member| member.picked(Slot::Items));
    items.map(|(_, card)| card).filter(|card| card.is("special"))
}

fn special_objects(band: &Band, found: &mut Vec<Finding>) {
    let all = count(specials(band));
    if all > 1 {
        let objects = Arg::all(specials(band).map(Card::reference));
        let says = phrase!("spadassin-one-object", objects = objects);
        found.push(Finding::error("item.limit", says).by(all - 1));
    }
}

fn coherence(band: &Band, member: Swordsman, name: Arg) -> Option<Finding> {
    let list = member.profile?.faction;
    let theirs = fixed_alignment(band.catalog, list).filter(|&theirs| theirs != band.alignment)?;
    let (list, theirs) = (crate::Kind::Faction.of(list?), alignment_name(theirs));
    let ours = alignment_name(band.alignment);
    let says =
        phrase!("spadassin-stranger", name = name, list = list, theirs = theirs, ours = ours);
    Some(Finding::warning("coherence", says))
}

fn design(member: Swordsman, name: Arg, found: &mut Vec<Finding>) {
    let stat = |stat| Arg::Word("stat", stat);
    if member.rank.is_none() {
        let says = phrase!("spadassin-no-class", name = name);
        let missing = member.profile.map(|card| Missing { card: card.reference(), field: "class" });
        return found.push(match missing {
            Some(_) => Finding::unsure("design", says, missing),
            None => Finding::error("design", says),
        });
    }
    let given = &member.fighter.stats;
    let lacks = |key: &&str| !given.get(key).is_some_and(|roll| ROLLS.contains(&roll));
    if member.is_designed() && TARGETS.iter().any(lacks) {
        let stats = TARGETS.into_iter().filter(lacks);
        let says =
            phrase!("spadassin-rolls", name = name, stats = Arg::all(stats.clone().map(stat)));
        return found.push(Finding::error("design", says).by(count(stats)));
    }
    if given.iter().next().is_some() {
        let basis = member.basis();
        let ignored = given.iter().filter(|&(key, to)| member.hired_with(basis, &key) != Some(to));
        let ignored: Vec<_> = ignored.map(|(key, _)| stat(key.as_str())).collect();
        if !ignored.is_empty() {
            let says = phrase!("spadassin-ignored", name = name, stats = Arg::All(ignored));
            found.push(Finding::warning("design", says));
        }
    }
}

fn skills(member: Swordsman, name: Arg, found: &mut Vec<Finding>) {
    let (taken, most) = (count(member.fighter.skills.iter()), member.skill_allowance());
    if member.rank.is_some() && taken > most {
        let name = name.clone();
        let says = phrase!("spadassin-skills", name = name, most = most);
        found.push(Finding::error("skill.count", says).by(taken - most));
    }
    let picked = member.picked(Slot::Skills).map(|(_, card)| card);
    for (before, skill) in picked.clone().enumerate() {
        let clashes =
            |other: &&Card| other.id == skill.id || other.is("botte") && skill.is("botte");
        let Some(other) = picked.clone().take(before).find(clashes) else { continue };
        let (name, first, second) = (name.clone(), other.reference(), skill.reference());
        let says = if first == second {
            phrase!("spadassin-twice", name = name, card = first)
        } else {
            phrase!("spadassin-bottes", name = name, first = first, second = second)
        };
        found.push(Finding::error("skill.conflict", says));
    }
}

fn flaws(member: Swordsman, name: Arg, found: &mut Vec<Finding>) {
    for (before, (pick, flaw)) in member.picked(Slot::Flaws).enumerate() {
        let (name, card) = (name.clone(), flaw.reference());
        let mut earlier = member.picked(Slot::Flaws).take(before);
        if earlier.any(|(other, _)| (other.item, other.on) == (pick.item, pick.on)) {
            found
                .push(Finding::error("flaw", phrase!("spadassin-twice", name = name, card = card)));
        } else if let Some(most) = flaw.stats.get("malus") {
            let says = phrase!("spadassin-malus", name = name, card = card, most = most);
            let sized = pick.value.is_none_or(|value| (1..=most).contains(&value.into()));
            match pick.on {
                None if sized => found.push(Finding::warning("flaw", says)),
                Some(stat) if sized && STATS.contains(&stat) => {}
                _ => found.push(Finding::error("flaw", says)),
            }
        }
    }
}
