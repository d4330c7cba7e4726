//! Models that depend on another: beasts, slaves and bodyguards.

use super::gear::is_free_weapon;
use crate::{
    Arg, Bond, Card, Finding, Id, Kind, Tie,
    engine::{Evaluation, How, Truth, effect, explain, figure},
    phrase,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The models who need a master, by position.
pub struct Ties<'a>(SmallVec<[(usize, &'a Bond); 4]>);

pub fn ties<'a>(list: &Evaluation<'a>) -> Ties<'a> {
    let bonds = list.effects(effect!(Bound)).into_iter();
    let mut ties: SmallVec<_> = bonds.map(|(at, bond, _)| (at, &**bond)).collect();
    ties.sort_by_key(|&(at, _)| at);
    ties.dedup_by_key(|&mut (at, _)| at);
    Ties(ties)
}

impl<'a> Ties<'a> {
    pub fn of(&self, at: usize) -> Option<&'a Bond> {
        self.0.binary_search_by_key(&at, |&(own, _)| own).ok().map(|found| self.0[found].1)
    }

    pub fn is_slave(&self, at: usize) -> bool {
        self.of(at).is_some_and(|bond| bond.by == Some(Tie::Slave))
    }
}

fn positions(list: &Evaluation) -> FxHashMap<Id, usize> {
    list.fighters.iter().map(|fighter| fighter.id).zip(0..).collect()
}

/// What the models bound to one master take up.
#[derive(Default)]
struct Retinue {
    levels: i32,
    slaves: i32,
    alike: SmallVec<[(Id, i32); 2]>,
}

pub fn check<'a>(list: &mut Evaluation<'a>, ties: &Ties<'a>) {
    if ties.0.is_empty() {
        return;
    }
    let positions = positions(list);
    let mut retinues = FxHashMap::<usize, Retinue>::default();
    for &(at, bond) in &ties.0 {
        let master = list.members[at].fighter.master.and_then(|id| positions.get(&id).copied());
        let master =
            master.filter(|&master| master != at && list.fits(&bond.to, master) != Truth::No);
        let fighter = Arg::Fighter(at);
        let finding = match (bond.by.unwrap_or(Tie::Presence), master) {
            (_, Some(master)) => {
                overload(list, bond, at, master, retinues.entry(master).or_default())
            }
            (Tie::Presence, None) => (list.present(&bond.to, 1) == Truth::No).then(|| {
                let says = phrase!(
                    "kharn-ages-companion",
                    fighter = fighter,
                    who = explain::names(&bond.to)
                );
                Finding::error("bond.master", says)
            }),
            (tie, None) => {
                let says =
                    phrase!("kharn-ages-master", fighter = fighter, needs = explain::who(&bond.to));
                Some(Finding::error(
                    if tie == Tie::Slave { "slave.owner" } else { "bond.master" },
                    says,
                ))
            }
        };
        list.sheet.findings.extend(finding.map(|finding| finding.on(at)));
        if bond.by == Some(Tie::Slave) {
            slave_gear(list, at);
        }
    }
    let slaves = figure(ties.0.iter().filter(|(_, bond)| bond.by == Some(Tie::Slave)).count());
    let others = figure(list.members.len()) - slaves;
    if slaves > others {
        let says = phrase!("kharn-ages-slaves-outnumber", slaves = slaves, others = others);
        list.report(Finding::error("slave.count", says).by(slaves - others));
    }
}

/// Adds a model to his master's retinue, and reports if that is one too many.
fn overload(
    list: &Evaluation,
    bond: &Bond,
    at: usize,
    master: usize,
    retinue: &mut Retinue,
) -> Option<Finding> {
    let (fighter, name) = (Arg::Fighter(at), Arg::Fighter(master));
    let profile = list.members[at].fighter.profile.unwrap_or_default();
    let known = retinue.alike.iter().position(|(own, _)| *own == profile);
    let slot = known.unwrap_or_else(|| {
        retinue.alike.push((profile, 0));
        retinue.alike.len() - 1
    });
    retinue.alike[slot].1 += 1;
    let mut caps: SmallVec<[_; 2]> =
        bond.most.map(|most| (retinue.alike[slot].1, most.into())).into_iter().collect();
    match bond.by {
        Some(Tie::Levels) => {
            retinue.levels += list.members[at].level();
            let (levels, level) = (retinue.levels, list.members[master].level());
            if levels > level {
                let says = phrase!(
                    "kharn-ages-bond-levels",
                    master = name,
                    levels = levels,
                    level = level
                );
                return Some(Finding::error("bond.levels", says).by(levels - level));
            }
        }
        Some(Tie::Slave) => {
            retinue.slaves += 1;
            let skills = list.sheet.fighters[master].skills.iter();
            let skills = skills.filter(|own| bond.to.skills.contains(&own.skill));
            caps.push((retinue.slaves, skills.filter_map(|own| own.value).max().unwrap_or(1)));
        }
        _ => {}
    }
    let (_, most) = caps.into_iter().find(|(count, most)| count > most)?;
    let rule = if bond.by == Some(Tie::Slave) { "slave.owner" } else { "bond.levels" };
    Some(Finding::error(
        rule,
        phrase!("kharn-ages-master-full", master = name, fighter = fighter, most = most),
    ))
}

fn slave_gear(list: &mut Evaluation, at: usize) {
    let allowed =
        |card: &Card| card.kind == Kind::Profile || (card.is("melee") && is_free_weapon(card));
    let bought = list.members[at]
        .held
        .iter()
        .filter(|held| matches!(held.how, How::Chosen | How::Picked(_)));
    let cards: Vec<Arg> = bought
        .filter(|held| !allowed(held.card))
        .map(|held| held.card.reference().into())
        .collect();
    if let count @ 1.. = figure(cards.len()) {
        let says =
            phrase!("kharn-ages-slave-gear", fighter = Arg::Fighter(at), cards = Arg::All(cards));
        list.report(Finding::error("slave.gear", says).on(at).by(count));
    }
}

/// Checks each bodyguard, and takes his discount off his card's cost.
pub fn bodyguards(list: &mut Evaluation) {
    if list.fighters.iter().all(|fighter| fighter.guards.is_none()) {
        return;
    }
    let positions = positions(list);
    let mut terms = list.effects(effect!(Guards));
    terms.sort_by_key(|&(at, ..)| at);
    let mut guarded = FxHashMap::<usize, usize>::default();
    let mut discounts = FxHashMap::<Id, u16>::default();
    for (at, fighter) in list.fighters.iter().enumerate() {
        let Some(ward) = fighter.guards else { continue };
        let guard = Arg::Fighter(at);
        let Some(&ward) = positions.get(&ward).filter(|&&ward| ward != at) else {
            list.report(
                Finding::error("bond.guard", phrase!("kharn-ages-guard-nobody", guard = guard))
                    .on(at),
            );
            continue;
        };
        let his = terms[terms.partition_point(|&(own, ..)| own < at)..]
            .iter()
            .take_while(|term| term.0 == at);
        let term = { his }.find(|(_, terms, _)| list.fits(&terms.ward, ward) != Truth::No);
        let says = match (term, guarded.get(&ward)) {
            (None, _) => {
                phrase!("kharn-ages-guard-unfit", guard = guard, ward = Arg::Fighter(ward))
            }
            (_, Some(&first)) => {
                phrase!(
                    "kharn-ages-guard-second",
                    ward = Arg::Fighter(ward),
                    first = Arg::Fighter(first)
                )
            }
            (Some((_, terms, active)), None) => {
                guarded.insert(ward, at);
                let given = discounts.entry(active.card.id).or_default();
                *given += 1;
                let from = list.members[ward].profile.unwrap_or(active.card).reference();
                let line = list.sheet.fighters[at].lines.first_mut();
                if let Some(line) = line.filter(|_| terms.most.is_none_or(|most| *given <= most)) {
                    line.change(terms.off.or(line.list).unwrap_or(0).saturating_neg(), from);
                    line.floor_cost();
                }
                continue;
            }
        };
        list.report(Finding::error("bond.guard", says).on(at));
    }
}
