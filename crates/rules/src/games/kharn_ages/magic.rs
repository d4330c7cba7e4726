//! Casters, generic spells, grimoires and pages.

use crate::{
    Arg, Card, Finding, Id, Kind, Pages, Phrase, Slot, What,
    engine::{Evaluation, FighterCards, effect, figure},
    phrase,
};
use smallvec::SmallVec;

/// What cards add to the models' magic, worked out once for the list.
pub struct Magic<'a> {
    pages: SmallVec<[(usize, &'a Pages); 4]>,
    choices: SmallVec<[(usize, &'a What); 2]>,
}

/// A model's room for grimoire spells.
pub struct Room {
    /// Pages that no store holds.
    pub used: i32,
    /// `None` for any number.
    pub pages: Option<i32>,
    pub stores: SmallVec<[Store; 2]>,
}

/// Pages kept apart for one way.
pub struct Store {
    pub way: Id,
    pub used: i32,
    pub pages: i32,
}

/// The ways that he may learn grimoire spells of; none if he is no caster.
pub fn ways(member: &FighterCards) -> SmallVec<[Id; 4]> {
    let mut ways = SmallVec::new();
    for way in member.ways() {
        if !ways.contains(&way) {
            ways.push(way);
        }
    }
    ways
}

pub fn is_generic(spell: &Card) -> bool {
    spell.is("generic")
}

/// Whether a grimoire spell is of one of these ways, or of none.
pub fn is_of(spell: &Card, ways: &[Id]) -> bool {
    spell.ways.as_ref().is_none_or(|own| own.is_empty() || own.iter().any(|way| ways.contains(way)))
}

fn chosen<'a>(member: &FighterCards<'a>) -> impl Iterator<Item = &'a Card> + Clone {
    member.picked(Slot::Spells).map(|held| held.card)
}

/// The levels that his generic spells take up.
pub fn slots_used(member: &FighterCards) -> i32 {
    let generic = chosen(member).filter(|spell| is_generic(spell));
    generic.map(|spell| spell.stats.get("slots").unwrap_or(1)).fold(0, i32::saturating_add)
}

fn pages(spell: &Card) -> usize {
    spell.stats.get("pages").and_then(|pages| usize::try_from(pages).ok()).unwrap_or(0)
}

fn his<T>(all: &[(usize, T)], at: usize) -> impl Iterator<Item = &T> + Clone {
    let from = all.partition_point(|(own, _)| *own < at);
    all[from..].iter().take_while(move |(own, _)| *own == at).map(|(_, effect)| effect)
}

impl<'a> Magic<'a> {
    pub fn of(list: &Evaluation<'a>) -> Self {
        let mut magic = Self {
            pages: list.effects(effect!(Pages)).iter().map(|&(at, pages, _)| (at, pages)).collect(),
            choices: list
                .effects(effect!(PicksSpell))
                .iter()
                .map(|&(at, what, _)| (at, what))
                .collect(),
        };
        magic.pages.sort_by_key(|&(at, _)| at);
        magic.choices.sort_by_key(|&(at, _)| at);
        magic
    }

    /// What each spell that he may pick outside his allowances must be.
    pub fn choices(&self, at: usize) -> impl Iterator<Item = &'a What> + Clone {
        his(&self.choices, at).copied()
    }

    pub fn room(&self, member: &FighterCards, at: usize) -> Room {
        let mut spells: SmallVec<[&Card; 8]> =
            chosen(member).filter(|spell| !is_generic(spell)).collect();
        let grimoires = member.holding(Kind::Item).filter(|item| item.is("grimoire"));
        let general = his(&self.pages, at)
            .filter(|extra| extra.way.is_none())
            .map(|extra| Some(extra.pages).filter(|_| !extra.unlimited));
        let general = grimoires.map(|grimoire| grimoire.stats.get("pages")).chain(general);
        let total = { general }.try_fold(0, |sum: i32, pages| Some(sum.saturating_add(pages?)));
        let stores = his(&self.pages, at).filter_map(|extra| {
            let way = extra.way?;
            Some(Store { way, used: fill(&mut spells, way, extra.pages), pages: extra.pages })
        });
        let stores = stores.collect();
        Room { used: figure(spells.iter().map(|spell| pages(spell)).sum()), pages: total, stores }
    }
}

/// Takes out of `spells` those that fill a store best, each whole, and gives the pages used.
fn fill(spells: &mut SmallVec<[&Card; 8]>, way: Id, room: i32) -> i32 {
    let fits = |spell: &Card| spell.ways.as_ref().is_some_and(|ways| ways.contains(&way));
    let wanted: usize = spells.iter().filter(|spell| fits(spell)).map(|spell| pages(spell)).sum();
    let room = usize::try_from(room).unwrap_or(0).min(wanted);
    // For each number of pages that some spells add up to, the last spell of such a set.
    let mut last: SmallVec<[Option<usize>; 16]> = smallvec::smallvec![None; room + 1];
    for (index, spell) in spells.iter().enumerate().filter(|(_, spell)| fits(spell)) {
        let size = pages(spell);
        for sum in (size.max(1)..=room).rev() {
            if size > 0 && last[sum].is_none() && (sum == size || last[sum - size].is_some()) {
                last[sum] = Some(index);
            }
        }
    }
    let best = last.iter().rposition(Option::is_some).unwrap_or(0);
    let mut sum = best;
    while let Some(index) = last[sum] {
        sum -= pages(spells.remove(index));
    }
    figure(best)
}

pub fn check(list: &mut Evaluation) {
    let mut magic = None;
    let mut found = Vec::new();
    for (at, member) in list.members.iter().enumerate() {
        let mut error =
            |rule, says: Phrase, excess| found.push(Finding::error(rule, says).on(at).by(excess));
        let grimoires =
            member.picked(Slot::Items).map(|held| held.card).filter(|item| item.is("grimoire"));
        let learnt = chosen(member).chain(grimoires);
        if learnt.clone().next().is_some() {
            match &ways(member)[..] {
                [] => {
                    let cards = Arg::all(learnt.clone().map(Card::reference));
                    let says =
                        phrase!("kharn-ages-no-caster", fighter = Arg::Fighter(at), cards = cards);
                    error("spell.caster", says, figure(learnt.count()));
                }
                ways => caster(
                    member,
                    at,
                    ways,
                    magic.get_or_insert_with(|| Magic::of(list)),
                    &mut error,
                ),
            }
        }
        if member.picked(Slot::GrantedSpells).next().is_some() {
            granted(member, at, magic.get_or_insert_with(|| Magic::of(list)), &mut error);
        }
    }
    list.sheet.findings.append(&mut found);
}

fn caster(
    member: &FighterCards,
    at: usize,
    ways: &[Id],
    magic: &Magic,
    error: &mut impl FnMut(&'static str, Phrase, i32),
) {
    let fighter = || Arg::Fighter(at);
    for spell in chosen(member).filter(|spell| !is_generic(spell) && !is_of(spell, ways)) {
        let way = Arg::any(spell.ways.iter().flatten().map(|&way| Kind::Way.of(way)));
        let says = phrase!(
            "kharn-ages-spell-way",
            fighter = fighter(),
            spell = spell.reference(),
            way = way
        );
        error("spell.way", says, 1);
    }
    let (used, level) = (slots_used(member), member.level());
    if used > level {
        let says = phrase!("kharn-ages-slots", fighter = fighter(), used = used, level = level);
        error("spell.slots", says, used - level);
    }
    let Room { used, pages, .. } = magic.room(member, at);
    if let Some(pages) = pages.filter(|&pages| used > pages.max(0)) {
        let says = phrase!("kharn-ages-pages", fighter = fighter(), used = used, pages = pages);
        error("spell.pages", says, used.saturating_sub(pages));
    }
}

fn granted(
    member: &FighterCards,
    at: usize,
    magic: &Magic,
    error: &mut impl FnMut(&'static str, Phrase, i32),
) {
    let spells = member.picked(Slot::GrantedSpells).map(|held| held.card);
    let (count, most) = (figure(spells.clone().count()), figure(magic.choices(at).count()));
    let fighter = || Arg::Fighter(at);
    if count > most {
        let says =
            phrase!("kharn-ages-granted-count", fighter = fighter(), count = count, most = most);
        return error("spell.granted", says, count - most);
    }
    for spell in spells.filter(|spell| !magic.choices(at).any(|what| what.covers(spell))) {
        let says =
            phrase!("kharn-ages-granted-other", fighter = fighter(), spell = spell.reference());
        error("spell.granted", says, 1);
    }
}
