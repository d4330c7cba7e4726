//! How many copies of a card a list, and a fighter, may hold.

use super::{Evaluation, How, effect};
use crate::{Arg, Card, Finding, Id, Kind, Limit, Missing, phrase};
use smallvec::SmallVec;
use std::ptr;

/// The most copies of a picked card; `None` for any number.
#[derive(Clone, Copy, Default)]
pub(crate) struct Copies {
    pub in_warband: Option<i32>,
    pub on_fighter: Option<i32>,
}

impl Copies {
    /// As the card's `limit` and `limit_each` say; any number where it is silent.
    pub fn printed(card: &Card) -> Self {
        Self {
            in_warband: card.limit.and_then(Limit::most),
            on_fighter: card.limit_each.and_then(Limit::most),
        }
    }
}

pub(super) fn rule_for(kind: Kind) -> &'static str {
    match kind {
        Kind::Profile => "limit",
        Kind::Item | Kind::Ammunition | Kind::Mount => "item.limit",
        Kind::Skill | Kind::Flaw => "skill.conflict",
        Kind::Spell => "spell.twice",
        _ => "card.limit",
    }
}

/// A fighter counted against a profile's limit, under its own id or a character's.
#[derive(Clone, Copy)]
struct Place<'a> {
    key: (bool, usize),
    at: usize,
    profile: &'a Card,
    raised: i32,
}

/// Sorts like with like, without comparing texts.
fn address(id: Id) -> usize {
    id.as_str().as_ptr().addr()
}

impl<'a> Evaluation<'a> {
    /// `limit`: copies of each profile. Versions of one character count together, against their
    /// lowest limit.
    pub fn check_limits(&mut self) {
        let mut raised: SmallVec<[i32; 16]> = smallvec::smallvec![0; self.members.len()];
        let mut stand_ins: SmallVec<[(usize, &Card); 4]> = SmallVec::new();
        for (at, rule, _) in self.effects(effect!(Limit)) {
            let printed = self.members[at].profile.and_then(|profile| profile.limit?.most());
            let more = i32::from(rule.times.unwrap_or(1)) - 1;
            let more = printed.unwrap_or(0).saturating_mul(more).saturating_add(rule.add);
            raised[at] = raised[at].saturating_add(more);
            let place = rule.place_of.and_then(|id| self.catalog.get(Kind::Profile, id));
            stand_ins.extend(place.map(|profile| (at, profile)));
        }
        let own = self.members.iter().enumerate().filter_map(|(at, m)| Some((at, m.profile?)));
        let mut places: SmallVec<[Place; 16]> = SmallVec::new();
        for (at, profile) in own.chain(stand_ins) {
            let characters = profile.characters.iter().map(|&id| (true, address(id)));
            let alone = profile.characters.is_empty().then(|| (false, address(profile.id)));
            places.extend(characters.chain(alone).map(|key| Place {
                key,
                at,
                profile,
                raised: raised[at],
            }));
        }
        places.sort_unstable_by_key(|place| (place.key, place.at));
        let mut found: Vec<_> = places
            .chunk_by(|a, b| a.key == b.key)
            .filter_map(|alike| self.over_limit(alike))
            .collect();
        found.sort_by_key(|finding| finding.fighter);
        found.dedup();
        self.sheet.findings.append(&mut found);
    }

    fn over_limit(&self, alike: &[Place]) -> Option<Finding> {
        let heads = alike.iter().map(|place| self.members[place.at].fighter.heads());
        let count = heads.fold(0, i32::saturating_add);
        let most = |place: &Place| match place.profile.limit? {
            Limit::Copies(copies) => Some(i32::from(copies).saturating_add(place.raised)),
            limit => limit.most(),
        };
        let names = || {
            let mut names = Vec::new();
            for card in alike.iter().filter_map(|place| self.members[place.at].profile) {
                let name = Arg::from(card.reference());
                names.extend((!names.contains(&name)).then_some(name));
            }
            Arg::All(names)
        };
        let last = alike.last()?.at;
        if let Some(most) = alike.iter().filter_map(most).min().filter(|&most| count > most) {
            let says = phrase!("copies-warband", what = names(), count = count, most = most);
            return Some(Finding::error("limit", says).on(last).by(count.saturating_sub(most)));
        }
        let unknown = alike.iter().filter(|place| count > 1 && place.profile.limit.is_none());
        let missing: Missing =
            unknown.filter_map(|p| self.catalog.missing(p.profile, "limit")).next()?;
        let says = phrase!("copies-unsure", what = names(), count = count, of = missing.card);
        Some(Finding::unsure("limit", says, Some(missing)).on(last))
    }

    /// Copies of each picked card, in the warband and on one fighter. [`Copies::printed`] is the
    /// usual `allowed`.
    pub fn check_copies(&mut self, allowed: impl Fn(&Card) -> Copies) {
        let mut found = Vec::new();
        let mut capped: SmallVec<[(&Card, usize, i32); 8]> = SmallVec::new();
        let mut his: SmallVec<[(&Card, usize, i32); 8]> = SmallVec::new();
        let key = |&(card, at, _): &(&Card, usize, i32)| (ptr::from_ref(card).addr(), at);
        for (at, member) in self.members.iter().enumerate() {
            let picked = member.held.iter().filter(|held| match held.how {
                How::Chosen => held.card.kind == Kind::Mount,
                how => matches!(how, How::Picked(_)),
            });
            for held in picked {
                let Copies { in_warband, on_fighter } = allowed(held.card);
                capped.extend(in_warband.map(|most| (held.card, at, most)));
                his.extend(on_fighter.map(|most| (held.card, at, most)));
            }
        }
        capped.sort_unstable_by_key(key);
        his.sort_unstable_by_key(key);
        let in_warband = capped.chunk_by(|a, b| ptr::eq(a.0, b.0)).map(|alike| (alike, false));
        let on_fighter = his.chunk_by(|a, b| key(a) == key(b)).map(|alike| (alike, true));
        for (alike, each) in in_warband.chain(on_fighter) {
            let (card, at, most) = alike[alike.len() - 1];
            let count = super::figure(alike.len());
            if count > most {
                let (what, fighter) = (card.reference(), Arg::Fighter(at));
                let says = match each {
                    true => phrase!(
                        "copies-each",
                        fighter = fighter,
                        what = what,
                        count = count,
                        most = most
                    ),
                    false => phrase!("copies-warband", what = what, count = count, most = most),
                };
                let rule = self.known_rule(rule_for(card.kind));
                found.push((card.id, Finding::error(rule, says).on(at).by(count - most)));
            }
        }
        found.sort_by_key(|(card, finding)| (finding.fighter, *card));
        self.sheet.findings.extend(found.into_iter().map(|(_, finding)| finding));
    }
}
