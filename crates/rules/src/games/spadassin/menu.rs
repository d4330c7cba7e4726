//! What can be done to a band.

use super::{
    ITEM_TYPES, SKILL_TYPES,
    band::{self, Band, alignment_name, fixed_alignment},
    checks::specials,
    swordsman::{ROLLS, STATS, Swordsman, TARGETS, rank_name, worsened},
};
use crate::{
    Alignment, Arg, Card, Class, Counter, Edit, Evaluated, Fighter, Kind, Offer, Pick, Rank,
    Section, Setting, Slot,
    engine::{figure, menus},
    phrase,
};

/// Nobody is a hero when a band is created.
const RANKS: [Rank; 3] = [Rank::Chief, Rank::Lieutenant, Rank::Henchman];

pub(super) fn recruits(list: Evaluated) -> Vec<Section> {
    let designed = RANKS.map(|rank| {
        let stats = TARGETS.iter().map(|&stat| (stat.into(), *ROLLS.end())).collect();
        let fighter = Fighter { class: Some(Class::Rank(rank)), stats, ..Fighter::default() };
        Offer::new(rank_name(rank), Edit::Recruit(Box::new(fighter)))
    });
    let mut sections = menus::recruits(list, |profile| menus::recruit(list, profile));
    sections.insert(1, Section::new("recruit", phrase!("spadassin-own-design"), designed.into()));
    sections
}

pub(super) fn alignment(Evaluated { catalog, roster, .. }: Evaluated) -> Vec<Section> {
    if fixed_alignment(catalog, roster.faction).is_some() {
        return Vec::new();
    }
    let offers = [Alignment::Good, Alignment::Bad, Alignment::Rogue].map(|alignment| {
        Offer::new(alignment_name(alignment), Edit::Alignment(Some(alignment)))
            .chosen(band::alignment(catalog, roster) == alignment)
    });
    vec![Section::new("", phrase!("spadassin-alignment"), offers.into()).one_of()]
}

pub(super) fn fighter(list: Evaluated, position: usize) -> Vec<Section> {
    let band = Band::new(list.catalog, list.roster);
    let member = band.members[position];
    let sections = |tab, types, slot: Slot| {
        let offer = |card: &Card| Offer::pick(member.fighter, slot, card.id.into());
        menus::by_category(tab, types, list.catalog.cards(slot.kind()), offer)
    };
    let counter = |label, used, most| Counter { label, used: figure(used), of: Some(most) };
    let mut skills = sections("skills", SKILL_TYPES, Slot::Skills);
    let (taken, most) = (member.fighter.skills.len(), member.skill_allowance());
    skills[0].counters.push(counter(Arg::Word("field", "skills"), taken, most));
    let mut items = sections("equipment", ITEM_TYPES, Slot::Items);
    for section in items.iter_mut().filter(|it| it.title == Arg::Word("section", "special")) {
        let label = phrase!("spadassin-in-the-band").into();
        section.counters.push(counter(label, specials(&band).count(), 1));
    }
    let flaws = list.catalog.cards(Kind::Flaw).flat_map(|card| flaw(member, card)).collect();
    let flaws = Section::new("flaws", Arg::Word("tab", "flaws"), flaws);
    design(member).into_iter().chain(items).chain(skills).chain([flaws]).collect()
}

fn design(member: Swordsman) -> Vec<Section> {
    if !member.is_designed() {
        return Vec::new();
    }
    let fighter = member.fighter;
    let set = |label, setting| Offer::new(label, Edit::Set { fighter: fighter.id, setting });
    let classes = RANKS.map(|rank| {
        set(rank_name(rank), Setting::Class(Class::Rank(rank))).chosen(member.rank == Some(rank))
    });
    let targets = TARGETS.map(|stat| {
        let rolls = ROLLS.rev().map(|roll| {
            set(format!("{roll}+").into(), Setting::Stat(stat.into(), roll))
                .chosen(fighter.stats.get(stat) == Some(roll))
        });
        Section::new("", Arg::Word("stat", stat), rolls.collect())
    });
    let classes = Section::new("", Arg::Word("field", "class"), classes.into());
    [classes].into_iter().chain(targets).map(Section::one_of).collect()
}

/// A flaw that lowers a value is offered with each way to take it, and once for each way taken.
fn flaw(member: Swordsman, card: &Card) -> Vec<Offer> {
    let offer = |pick| Offer::pick(member.fighter, Slot::Flaws, pick);
    let Some(most) = card.stats.get("malus") else { return vec![offer(card.id.into())] };
    let detailed = |pick: Pick| {
        let stat = pick.on.map(|stat| Arg::Word("stat", stat.as_str()));
        let (card, by) = (card.reference(), i32::from(pick.value.unwrap_or(1)));
        let label =
            stat.map(|stat| phrase!("spadassin-flaw-on", card = card, stat = stat, by = by));
        Offer { label: label.map_or(card.into(), Arg::from), ..offer(pick) }
    };
    let basis = member.basis();
    let choices = STATS.iter().flat_map(|&stat| {
        let value = member.hired_with(basis, &stat);
        let bites =
            move |by: &i32| value.is_some_and(|v| (worsened(&stat, v, *by) - v).abs() == *by);
        let pick =
            move |by| Pick { on: Some(stat), value: i16::try_from(by).ok(), ..card.id.into() };
        (1..=most).filter(bites).map(pick)
    });
    let choices = choices.map(detailed).collect();
    let taken = member.fighter.flaws.iter().filter(|pick| pick.item == card.id);
    let fresh = Offer { choices, taken: 0, undo: None, ..offer(card.id.into()) };
    taken.copied().map(detailed).chain([fresh]).collect()
}
