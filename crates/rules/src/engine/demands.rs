//! What cards demand and forbid.

use super::{Active, Evaluation, Held, How, Truth, explain};
use crate::{Arg, Card, CardEffect, Finding, Kind, Missing, Phrase, Quota, What, When, phrase};
use smallvec::SmallVec;
use std::ptr;

impl<'a> Evaluation<'a> {
    /// Reports each demand of a card that the list breaks, or may.
    pub fn check_demands(&mut self) {
        let mut applied = self.recount();
        let mut found = Vec::new();
        for active in &self.rules {
            use CardEffect::*;
            let of_list = active.bearer.is_none() && active.rule.whom.is_none();
            match &active.rule.effect {
                Requires(when) | Wants(when) if of_list && when.is_about_list() => {
                    // In an Ost, what such a card requires is asked of all Spearheads together.
                    if self.roster.is_ost() && active.card.kind != Kind::Faction {
                        continue;
                    }
                    found.extend(self.requires(active, when, None, self.applies(active, None)));
                }
                AtMost(_) if applied.iter().any(|&done| ptr::eq(done, active.rule)) => {}
                AtMost(quota) if quota.in_warband => {
                    found.extend(self.warband_quota(active, quota));
                    applied.push(active.rule);
                }
                effect @ (Requires(_) | Wants(_) | Forbids(_) | Keeps(_) | GoesOn(_)
                | AtMost(_)) => {
                    for (at, truth) in self.touched(active, &mut applied) {
                        match effect {
                            Requires(when) | Wants(when) => {
                                found.extend(self.requires(active, when, Some(at), truth));
                            }
                            Forbids(what) => self.forbids(active, what, at, truth, &mut found),
                            Keeps(what) => self.keeps(active, what, at, truth, &mut found),
                            GoesOn(what) => self.goes_on(active, what, at, truth, &mut found),
                            AtMost(quota) => found.extend(self.quota(active, quota, at, truth)),
                            _ => {}
                        }
                    }
                }
                _ => {}
            }
        }
        self.sheet.findings.append(&mut found);
    }

    /// `name` if the game has such a rule, else the rule that every game has.
    pub(super) fn known_rule(&self, name: &'static str) -> &'static str {
        if self.roster.game.rules().contains(&name) { name } else { "card.rule" }
    }

    /// An unsure finding: what `card` says hangs on a value that nobody has entered.
    pub fn doubt(&self, rule: &'static str, card: &Card, missing: Missing) -> Finding {
        let field = Arg::Word("field", missing.field);
        let says =
            phrase!("demand-unsure", card = card.reference(), field = field, of = missing.card);
        Finding::unsure(rule, says, Some(missing))
    }

    /// The finding for a breach that is sure or possible.
    fn breach(
        &self,
        active: &Active,
        usual: &'static str,
        broken: Truth,
        says: impl FnOnce() -> Phrase,
    ) -> Option<Finding> {
        let rule = || self.known_rule(active.rule.cites.map_or(usual, |cited| cited.as_str()));
        let warns = matches!(active.rule.effect, CardEffect::Wants(_));
        match broken {
            Truth::Yes if warns => Some(Finding::warning(rule(), says())),
            Truth::Yes => Some(Finding::error(rule(), says())),
            Truth::Unknown(missing) if !warns => {
                Some(self.doubt(rule(), active.held.card, missing))
            }
            _ => None,
        }
    }

    fn requires(
        &self,
        active: &Active,
        when: &'a When,
        at: Option<usize>,
        applies: Truth,
    ) -> Option<Finding> {
        let opened = || at.is_some_and(|at| self.opening(active.held.card, at).is_some());
        let broken =
            applies.and(|| !self.holds(when, at, active.bearer)).and(|| (!opened()).into());
        let card = active.held.card.reference();
        let usual = match card.kind {
            Kind::Item | Kind::Ammunition => "item.requires",
            Kind::Spell => "spell.requires",
            Kind::Skill | Kind::Flaw => "skill.forbidden",
            Kind::Mount => "mount.rider",
            _ => "card.requires",
        };
        let says = || {
            let warns = matches!(active.rule.effect, CardEffect::Wants(_));
            let his_own = at == active.bearer && card.kind != Kind::Profile && !warns;
            if let Some((at, names)) = at.filter(|_| his_own).zip(when.reservation()) {
                let fighter = Arg::Fighter(at);
                return phrase!("demand-reserved", card = card, fighter = fighter, names = names);
            }
            let needs = self.explain(when, at, active.bearer);
            match at.map(Arg::Fighter) {
                _ if warns => {
                    phrase!("demand-wanted", card = card, needs = needs)
                }
                Some(fighter) if card.kind != Kind::Profile => {
                    phrase!("demand-unmet", card = card, fighter = fighter, needs = needs)
                }
                _ => phrase!("demand-unmet-list", card = card, needs = needs),
            }
        };
        Some(Finding { fighter: at, ..self.breach(active, usual, broken, says)? })
    }

    fn forbids(
        &self,
        active: &Active,
        what: &What,
        at: usize,
        truth: Truth,
        found: &mut Vec<Finding>,
    ) {
        let taken = self.members[at].held.iter().filter(|held| held.is_taken());
        for held in taken.filter(|held| what.covers(held.card)) {
            let usual = match held.card.kind {
                Kind::Item | Kind::Ammunition => "item.forbidden",
                Kind::Spell => "spell.requires",
                Kind::Skill | Kind::Flaw => "skill.forbidden",
                Kind::Mount => "mount.rider",
                _ => "card.requires",
            };
            let (fighter, card, by) =
                (Arg::Fighter(at), held.card.reference(), active.card.reference());
            let says = || match by.kind {
                Kind::Profile if active.bearer == Some(at) => {
                    phrase!("demand-forbidden-own", fighter = fighter, card = card)
                }
                _ => phrase!("demand-forbidden", fighter = fighter, card = card, by = by),
            };
            found.extend(self.breach(active, usual, truth, says).map(|finding| finding.on(at)));
        }
    }

    fn keeps(
        &self,
        active: &Active,
        what: &What,
        at: usize,
        truth: Truth,
        found: &mut Vec<Finding>,
    ) {
        let dropped = self.members[at].fighter.dropped.iter();
        let dropped = dropped.filter_map(|pick| self.catalog.get(Kind::Item, pick.item));
        for card in dropped.filter(|card| what.covers(card)) {
            let says =
                || phrase!("demand-kept", fighter = Arg::Fighter(at), card = card.reference());
            found.extend(self.breach(active, "item.dropped", truth, says).map(|f| f.on(at)));
        }
    }

    fn goes_on(
        &self,
        active: &Active,
        what: &What,
        at: usize,
        truth: Truth,
        found: &mut Vec<Finding>,
    ) {
        let member = &self.members[at];
        for held in member.held.iter().filter(|held| ptr::eq(held.card, active.held.card)) {
            let suits = |item: &Card| what.covers(item) || self.opens_on(held.card, item, at);
            let fits = match held.pick.and_then(|pick| pick.on) {
                Some(on) => self.catalog.get(Kind::Item, on).is_some_and(suits),
                None => member.holding(Kind::Item).any(suits),
            };
            let card = held.card.reference();
            let says = || phrase!("demand-goes-on", card = card, what = explain::what(what));
            let broken = truth.and(|| (!fits).into());
            found.extend(self.breach(active, "item.requires", broken, says).map(|f| f.on(at)));
        }
    }

    fn counted(
        &self,
        active: &Active<'a>,
        quota: &'a Quota,
        at: usize,
    ) -> impl Iterator<Item = &Held<'a>> {
        let card = active.card;
        self.members[at].held.iter().filter(move |held| {
            held.how != How::Earned
                && match &quota.of {
                    Some(what) => what.covers(held.card),
                    None if card.kind == Kind::Group => held.card.groups.contains(&card.id),
                    None => ptr::eq(held.card, card),
                }
        })
    }

    fn quota(
        &self,
        active: &Active<'a>,
        quota: &'a Quota,
        at: usize,
        truth: Truth,
    ) -> Option<Finding> {
        let each = if quota.per_level { self.members[at].level() } else { 1 };
        let cards = self.counted(active, quota, at).map(|held| (held.card, 1)).collect();
        self.over_quota(active, quota, each, cards, Some(at), truth)
    }

    fn warband_quota(&self, active: &Active<'a>, quota: &'a Quota) -> Option<Finding> {
        let (mut cards, mut truth, mut last) = (SmallVec::new(), Truth::Yes, None);
        for (at, member) in self.members.iter().enumerate() {
            for held in self.counted(active, quota, at) {
                let whom = active.rule.whom.as_ref().map_or(Truth::Yes, |who| self.fits(who, at));
                let counts = whom.and(|| self.applies(active, Some(at)));
                if counts != Truth::No {
                    cards.push((held.card, member.fighter.heads()));
                    (truth, last) = (truth.and(|| counts), Some(at));
                }
            }
        }
        Some(self.over_quota(active, quota, 1, cards, None, truth)?.on(last?))
    }

    fn over_quota(
        &self,
        active: &Active,
        quota: &Quota,
        each: i32,
        cards: SmallVec<[(&Card, i32); 4]>,
        at: Option<usize>,
        truth: Truth,
    ) -> Option<Finding> {
        let levels = quota.per_level_of.as_ref().map_or(1, |who| {
            let fitting = (0..self.members.len()).filter(|&at| self.fits(who, at).is_yes());
            fitting.map(|at| self.members[at].level()).fold(0, i32::saturating_add)
        });
        let most = each.saturating_mul(levels).saturating_mul(quota.copies.unwrap_or(1).into());
        let count = cards.iter().map(|(_, heads)| *heads).fold(0, i32::saturating_add);
        let usual = super::limits::rule_for(cards.first().filter(|_| count > most)?.0.kind);
        let says = || {
            let what = quota.of.as_ref().map_or(active.card.reference().into(), explain::what);
            match at.map(Arg::Fighter) {
                Some(fighter) => {
                    phrase!(
                        "copies-each",
                        fighter = fighter,
                        what = what,
                        count = count,
                        most = most
                    )
                }
                None if quota.per_level_of.is_some() => {
                    let who = quota.per_level_of.as_deref().map_or("".into(), explain::names);
                    phrase!("copies-levels", what = what, count = count, most = most, who = who)
                }
                None => phrase!("copies-warband", what = what, count = count, most = most),
            }
        };
        let finding = self.breach(active, usual, truth, says)?.by(count.saturating_sub(most));
        Some(Finding { fighter: at, ..finding })
    }
}

impl When {
    pub(crate) fn is_about_list(&self) -> bool {
        self.is.is_none() && self.is_not.is_none()
    }
}
