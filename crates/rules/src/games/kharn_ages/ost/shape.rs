//! How many Spearheads an Ost has, what each is worth, and who commands it.

use crate::{
    Arg, Card, Finding, Id, Roster, SpearheadSheet,
    engine::{Evaluation, evaluate::money, figure, ost_edit::FEWEST_SPEARHEADS},
    games::kharn_ages::spearhead::is_personage,
    phrase,
};
use smallvec::SmallVec;

const MOST_ALLOWED: usize = 5;
const MOST_VALUE: i32 = 600;
/// Once one Spearhead is worth more, none may be worth less.
const PIVOT: i32 = 300;

pub fn check(
    roster: &Roster,
    lists: &[Evaluation],
    found: &mut Vec<Finding>,
) -> Vec<SpearheadSheet> {
    let (count, least, most) = (lists.len(), FEWEST_SPEARHEADS, MOST_ALLOWED);
    if !(least..=most).contains(&count) {
        let says = phrase!("ost-size", count = count, least = least, most = most);
        let off = count.abs_diff(count.clamp(least, most));
        found.push(Finding::error("ost.size", says).by(figure(off)));
    }
    warlord(roster, lists, found);
    personages(lists, found);
    values(roster, lists, found)
}

fn values(roster: &Roster, lists: &[Evaluation], found: &mut Vec<Finding>) -> Vec<SpearheadSheet> {
    let value = |list: &Evaluation| {
        list.sheet.fighters.iter().map(|own| own.cost).fold(0, i32::saturating_add)
    };
    let totals: SmallVec<[i32; 8]> = lists.iter().map(value).collect();
    let sum = totals.iter().copied().fold(0, i32::saturating_add);
    let large = totals.iter().position(|&total| total > PIVOT);
    let sheet = |(number, (list, &total)): (usize, (&Evaluation, &i32))| {
        let (name, others) = (|| roster.spearhead_name(number), sum.saturating_sub(total));
        if total > MOST_VALUE {
            let says =
                phrase!("ost-value-high", name = name(), total = money(total), most = MOST_VALUE);
            found.push(Finding::error("ost.value", says).by(total - MOST_VALUE));
        }
        if let Some(large) = large.filter(|_| total < PIVOT).map(|own| roster.spearhead_name(own)) {
            let says = phrase!(
                "ost-value-low",
                name = name(),
                total = money(total),
                least = PIVOT,
                large = large
            );
            found.push(Finding::error("ost.value", says).by(PIVOT.saturating_sub(total)));
        }
        if total > others {
            let says = phrase!("ost-half", name = name(), total = money(total), others = others);
            found.push(Finding::error("ost.half", says).by(total.saturating_sub(others)));
        }
        SpearheadSheet {
            total,
            leader: list.sheet.leader.map(|at| list.start + at),
            least: if large.is_some() { PIVOT } else { 0 },
            most: MOST_VALUE,
        }
    };
    lists.iter().zip(&totals).enumerate().map(sheet).collect()
}

fn warlord(roster: &Roster, lists: &[Evaluation], found: &mut Vec<Finding>) {
    let mut warlords = (0..roster.fighters.len()).filter(|&at| roster.fighters[at].warlord);
    let Some(first) = warlords.next() else {
        return found.push(Finding::error("ost.warlord", phrase!("ost-warlord-none")));
    };
    let fighter = || Arg::Fighter(first);
    if lists.iter().all(|list| list.sheet.leader.map(|at| list.start + at) != Some(first)) {
        let says = phrase!("ost-warlord-follows", fighter = fighter());
        found.push(Finding::error("ost.warlord", says).on(first));
    }
    for other in warlords {
        let says = phrase!("ost-warlord-second", fighter = fighter(), other = Arg::Fighter(other));
        found.push(Finding::error("ost.warlord", says).on(other));
    }
}

/// Two of him in one Spearhead have been reported there.
fn personages(lists: &[Evaluation], found: &mut Vec<Finding>) {
    let mut seen = SmallVec::<[(Id, usize, &Card); 16]>::new();
    for (number, list) in lists.iter().enumerate() {
        for (at, member) in list.members.iter().enumerate() {
            let Some(profile) = member.profile.filter(|card| is_personage(card)) else { continue };
            let person = profile.characters.first().copied().unwrap_or(profile.id);
            match seen.iter().find(|(own, home, _)| *own == person && *home != number) {
                Some(&(_, home, card)) => {
                    let name = list.roster.spearhead_name(home);
                    let says = phrase!("ost-personage", card = card.reference(), name = name);
                    found.push(Finding::error("limit", says).on(list.start + at));
                }
                None => seen.push((person, number, profile)),
            }
        }
    }
}
