//! The rules of the crew as a whole: its gold, its leader, who may join, and gunners.

use super::{EQUIPMENT_MAX, EQUIPMENT_MIN, FIGHTERS_MAX, NO_FLOOR, NO_MERCENARY_LEADER};
use crate::{
    Arg, Catalog, Finding, Kind, Missing, Ordnance, Priceable, Roster,
    engine::evaluate::money,
    engine::{Evaluation, FighterCards, Truth, figure},
    phrase,
};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn check(list: &mut Evaluation) {
    floor(list);
    tournament_caps(list);
    factions(list);
    mercenaries(list);
    gunners(list);
}

pub fn is_piece(member: &FighterCards) -> bool {
    member.profile.is_some_and(|profile| profile.ordnance == Some(Ordnance::Piece))
}

fn is_mercenary(catalog: &Catalog, faction: Option<crate::Id>) -> bool {
    faction.and_then(|id| catalog.get(Kind::Faction, id)).is_some_and(|card| card.is("mercenary"))
}

/// A mercenary in another faction's crew.
fn is_hired(list: &Evaluation, member: &FighterCards) -> bool {
    member.faction() != list.roster.faction && is_mercenary(list.catalog, member.faction())
}

fn may_lead(list: &Evaluation, at: usize) -> bool {
    let member = &list.members[at];
    let barred = list.roster.format.flag(NO_MERCENARY_LEADER) && is_hired(list, member);
    !is_piece(member) && !barred
}

/// The dearest of those who may lead; between equals, the one named, else the first. A format
/// may let the one named lead whatever he costs.
pub fn dearest(list: &Evaluation) -> Option<usize> {
    let by_name = list.roster.format.flag(crate::Format::NAMED_LEADER);
    let rank = |&at: &usize| {
        let named = list.members[at].fighter.leader;
        (by_name && named, list.sheet.fighters[at].cost, named)
    };
    (0..list.members.len()).rev().filter(|&at| may_lead(list, at)).max_by_key(rank)
}

pub fn leader(list: &mut Evaluation) {
    let leader = dearest(list);
    list.sheet.leader = leader;
    let by_name = list.roster.format.flag(crate::Format::NAMED_LEADER)
        && leader.is_some_and(|at| list.roster.fighters[at].leader);
    if !list.sheet.exact && list.members.len() > 1 && !by_name {
        list.leader_doubt = list.sheet.findings.iter().find_map(|finding| finding.missing);
    }
    for at in (0..list.members.len()).filter(|&at| list.roster.fighters[at].leader) {
        let fighter = Arg::Fighter(at);
        let cost = |at: usize| money(list.sheet.fighters[at].cost);
        let finding = match (leader, list.leader_doubt) {
            _ if is_piece(&list.members[at]) => {
                Finding::error("leader", phrase!("briskars-leader-piece", fighter = fighter))
            }
            _ if !may_lead(list, at) => {
                Finding::error("leader", phrase!("briskars-leader-mercenary", fighter = fighter))
            }
            (_, Some(missing)) => {
                let says =
                    phrase!("briskars-leader-unsure", fighter = fighter, card = missing.card);
                Finding::unsure("leader", says, Some(missing))
            }
            (Some(leader), None) if leader != at => {
                let (dearest, his, most) = (Arg::Fighter(leader), cost(at), cost(leader));
                let says = phrase!(
                    "briskars-leader-other",
                    fighter = fighter,
                    cost = his,
                    dearest = dearest,
                    most = most
                );
                Finding::error("leader", says)
            }
            _ => continue,
        };
        list.sheet.findings.push(finding.on(at));
    }
}

/// A pick between equals lapses when someone becomes dearer: the leader is worked out, not chosen.
pub fn forget_outranked_leader(catalog: &Catalog, roster: &mut Roster) {
    if roster.fighters.iter().any(|fighter| fighter.leader) {
        let leader = roster.game.evaluate(catalog, roster).leader;
        for (at, fighter) in roster.fighters.iter_mut().enumerate() {
            fighter.leader &= leader == Some(at);
        }
    }
}

fn floor(list: &mut Evaluation) {
    let Some(budget) = list.roster.budget.filter(|_| !list.roster.format.flag(NO_FLOOR)) else {
        return;
    };
    // 95%, rounded up.
    let (floor, total) = (budget - budget / 20, list.sheet.total);
    list.sheet.floor = Some(floor);
    if list.sheet.exact && total < floor {
        let short = floor.saturating_sub(total);
        let says =
            phrase!("briskars-budget-under", short = money(short), floor = floor, budget = budget);
        list.report(Finding::error("budget.under", says).by(short));
    }
}

fn tournament_caps(list: &mut Evaluation) {
    let format = &list.roster.format;
    if format.options.is_empty() {
        return;
    }
    let lines = list.sheet.fighters.iter().flat_map(|fighter| &fighter.lines);
    let cards = lines.filter(|line| matches!(line.what, Priceable::Profile(_)));
    let fighters = cards.filter_map(|line| line.cost).fold(0, i32::saturating_add);
    let equipment = list.sheet.total.saturating_sub(fighters);
    if let Some(most) = format.number(FIGHTERS_MAX).filter(|&most| fighters > most) {
        let says = phrase!("briskars-fighters-over", spent = money(fighters), most = most);
        list.report(Finding::error("budget.fighters", says).by(fighters.saturating_sub(most)));
    }
    if let Some(most) = format.number(EQUIPMENT_MAX).filter(|&most| equipment > most) {
        let says = phrase!("briskars-equipment-over", spent = money(equipment), most = most);
        list.report(Finding::error("budget.equipment", says).by(equipment.saturating_sub(most)));
    }
    let least = format.number(EQUIPMENT_MIN).filter(|_| list.sheet.exact);
    if let Some(least) = least.filter(|&least| equipment < least) {
        let says = phrase!("briskars-equipment-under", spent = money(equipment), least = least);
        list.report(Finding::error("budget.equipment", says).by(least.saturating_sub(equipment)));
    }
}

fn factions(list: &mut Evaluation) {
    let Some(crew) = list.roster.faction else {
        return list.report(Finding::error("faction", phrase!("faction-none")));
    };
    let mut recruited = FxHashMap::default();
    for at in 0..list.members.len() {
        let member = &list.members[at];
        let Some(profile) = member.profile.filter(|profile| profile.faction != Some(crew)) else {
            continue;
        };
        let brother = match &profile.brotherhood {
            Some(factions) => factions.contains(&crew).into(),
            None => list.lacks(at, "brotherhood"),
        };
        let joins = brother.or(|| member.joins).or(|| match profile.faction {
            Some(own) => Truth::from(is_hired(list, member))
                .or(|| *recruited.entry(own).or_insert_with(|| leader_recruits(list, own))),
            None => list.lacks(at, "faction"),
        });
        let (fighter, crew) = (Arg::Fighter(at), Kind::Faction.of(crew));
        let finding = match (joins, profile.faction) {
            (Truth::Unknown(missing @ Missing { card, field }), _) => {
                let field = Arg::Word("field", field);
                let says = phrase!(
                    "faction-unsure",
                    fighter = fighter,
                    warband = crew,
                    field = field,
                    of = card
                );
                Finding::unsure("faction", says, Some(missing))
            }
            (Truth::No, Some(own)) => {
                let own = Kind::Faction.of(own);
                Finding::error(
                    "faction",
                    phrase!("briskars-faction", fighter = fighter, own = own, crew = crew),
                )
            }
            _ => continue,
        };
        list.report(finding.on(at));
    }
}

fn leader_recruits(list: &Evaluation, faction: crate::Id) -> Truth {
    let recruits = |at: &usize| {
        let recruits = list.members[*at].profile.and_then(|profile| profile.recruits.as_ref());
        recruits.is_some_and(|factions| factions.contains(&faction)) && may_lead(list, *at)
    };
    (0..list.members.len()).filter(recruits).fold(Truth::No, |any, at| any.or(|| list.leads(at)))
}

fn mercenaries(list: &mut Evaluation) {
    let counted = list.members.iter().filter(|member| !is_piece(member));
    let hired = figure(counted.clone().filter(|member| is_hired(list, member)).count());
    let rest = figure(counted.count()) - hired;
    if hired > rest {
        let says = phrase!("briskars-mercenaries", hired = hired, rest = rest);
        list.report(Finding::error("mercenaries", says).by(hired - rest));
    }
}

fn gunners(list: &mut Evaluation) {
    if !list.members.iter().any(is_piece) {
        return;
    }
    let positions: FxHashMap<_, _> = list.roster.fighters.iter().map(|f| f.id).zip(0..).collect();
    let mut serving = FxHashSet::default();
    for at in 0..list.members.len() {
        let member = &list.members[at];
        let piece = Arg::Fighter(at);
        let says = match member.fighter.gunner.and_then(|id| positions.get(&id).copied()) {
            _ if !is_piece(member) => continue,
            None => phrase!("briskars-gunner-none", piece = piece),
            Some(gunner) if list.members[gunner].profile.is_some_and(|card| card.is_ordnance()) => {
                phrase!("briskars-gunner-ordnance", piece = piece, gunner = Arg::Fighter(gunner))
            }
            Some(gunner) if !serving.insert(gunner) => {
                phrase!("briskars-gunner-busy", piece = piece, gunner = Arg::Fighter(gunner))
            }
            Some(_) => continue,
        };
        list.report(Finding::error("gunner", says).on(at));
    }
}
