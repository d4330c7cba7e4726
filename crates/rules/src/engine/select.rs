//! Whether a fighter fits, and a condition holds: yes, no, or not known.

use super::{Active, Evaluation};
use crate::{
    Card, CardRule, Hands, Id, Kind, Limit, Measure, Missing, Opening, Presence, Stats, When, Who,
};
use smallvec::SmallVec;
use std::{ops::Not, ptr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Truth {
    Yes,
    No,
    /// With the value that would tell.
    Unknown(Missing),
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }
}

impl Not for Truth {
    type Output = Self;
    fn not(self) -> Self {
        match self {
            Self::Yes => Self::No,
            Self::No => Self::Yes,
            unknown => unknown,
        }
    }
}

impl Truth {
    /// For a value that is absent: unknown if it should be there, else no.
    pub fn absent(missing: Option<Missing>) -> Self {
        missing.map_or(Self::No, Self::Unknown)
    }

    pub fn is_yes(self) -> bool {
        matches!(self, Self::Yes)
    }

    pub fn and(self, other: impl FnOnce() -> Self) -> Self {
        match self {
            Self::Yes => other(),
            Self::No => Self::No,
            unknown if other() != Self::No => unknown,
            _ => Self::No,
        }
    }

    pub fn or(self, other: impl FnOnce() -> Self) -> Self {
        !(!self).and(|| !other())
    }

    /// Whether it is as `wanted`, if anything is.
    fn and_is(self, wanted: Option<bool>, truth: impl FnOnce() -> Self) -> Self {
        wanted.map_or(self, |wanted| self.and(|| if wanted { truth() } else { !truth() }))
    }
}

/// What is known of the fighters whom a selector takes.
#[derive(Clone, Copy)]
pub(super) struct Tally<'a> {
    who: &'a Who,
    stat: Option<Id>,
    sure: i32,
    possible: i32,
    doubt: Option<Missing>,
    best: Option<i32>,
}

/// The rules that reach beyond their bearer and have been applied in this step.
pub(crate) type Applied<'a> = SmallVec<[&'a CardRule; 8]>;

impl<'a> Evaluation<'a> {
    /// Whether he is one of those named, by what he is rather than by what he has.
    fn is_named(&self, who: &Who, at: usize) -> bool {
        let member = &self.members[at];
        let among = |ids: &[Id], id: Option<Id>| id.is_some_and(|id| ids.contains(&id));
        let named = (who.profiles.is_empty() && who.groups.is_empty() && who.factions.is_empty())
            || among(&who.profiles, member.fighter.profile)
            || among(&who.factions, member.faction())
            || who.groups.iter().any(|group| {
                member.profile.is_some_and(|profile| profile.groups.contains(group))
                    || member.holding(Kind::Group).any(|given| given.id == *group)
            });
        named && (who.origins.is_empty() || among(&who.origins, member.origin()))
    }

    pub fn fits(&self, who: &Who, at: usize) -> Truth {
        if !self.is_named(who, at) {
            return Truth::No;
        }
        let member = &self.members[at];
        let skills = &self.sheet.fighters[at].skills;
        let dropped = member.fighter.dropped.iter();
        let mut dropped = dropped.filter_map(|pick| self.catalog.get(Kind::Item, pick.item));
        let plain = (who.levels.is_empty() || who.levels.contains(&member.level()))
            && (who.skills.is_empty() || skills.iter().any(|own| who.skills.contains(&own.skill)))
            && (who.ways.is_empty() || member.ways().any(|way| who.ways.contains(&way)))
            && who.has.as_ref().is_none_or(|what| member.held.iter().any(|h| what.covers(h.card)))
            && who.dropped.as_ref().is_none_or(|what| dropped.any(|card| what.covers(card)))
            && who.ordnance.is_none_or(|is| is == member.profile.is_some_and(Card::is_ordnance));
        if !plain {
            return Truth::No;
        }
        self.within(at, &who.at_least, i32::ge)
            .and(|| self.within(at, &who.at_most, i32::le))
            .and_is(who.leader, || self.leads(at))
            .and_is(who.generic, || self.has_limit(at, |limit| matches!(limit, Limit::Copies(_))))
            .and_is(who.melee, || self.has_melee_weapon(at))
            .and_is(who.warlord, || member.fighter.warlord.into())
            .and_is(who.personage, || self.has_limit(at, |limit| limit == Limit::Personage))
            .and_is(who.unique, || self.has_limit(at, |limit| limit == Limit::Unique))
            .and_is(who.mage, || member.ways().next().is_some().into())
            .and_is(who.armoured, || member.profile.is_some_and(|it| self.is_armoured(it)).into())
            .and_is(who.foreign, || (member.faction() != self.faction).into())
    }

    fn is_armoured(&self, profile: &Card) -> bool {
        let mut gear = profile.gear.iter().filter_map(|&id| self.catalog.get(Kind::Item, id));
        profile.stats.get("armour_threshold").is_some() || gear.any(|item| item.is("armour"))
    }

    pub fn leads(&self, at: usize) -> Truth {
        self.leader_doubt.map_or((self.sheet.leader == Some(at)).into(), Truth::Unknown)
    }

    /// The truth of a test on a value that his card lacks.
    pub fn lacks(&self, at: usize, key: &str) -> Truth {
        Truth::absent(self.members[at].profile.and_then(|card| self.catalog.missing(card, key)))
    }

    fn has_limit(&self, at: usize, test: fn(Limit) -> bool) -> Truth {
        match self.members[at].profile.and_then(|profile| profile.limit) {
            Some(limit) => test(limit).into(),
            None => self.lacks(at, "limit"),
        }
    }

    fn has_melee_weapon(&self, at: usize) -> Truth {
        let member = &self.members[at];
        let on_card = || match member.profile.map(|profile| (profile.melee, profile.hands)) {
            Some((Some(melee), _)) => melee.into(),
            Some((None, Some(Hands::Count(0)))) => Truth::No,
            _ => self.lacks(at, "melee"),
        };
        Truth::from(member.holding(Kind::Item).any(|item| item.is("melee"))).or(on_card)
    }

    /// A value as conditions read it: as printed while values are changing, so that the order of
    /// the changes does not matter.
    pub(super) fn value(&self, at: usize, stat: Id) -> Option<i32> {
        let fielded = &self.sheet.fighters[at];
        match fielded.stat_changes.iter().find(|change| change.stat == stat) {
            Some(first) if !self.values_changed => first.was,
            _ => fielded.stats.of(stat),
        }
    }

    fn within(&self, at: usize, bounds: &Stats, test: fn(&i32, &i32) -> bool) -> Truth {
        bounds.iter().fold(Truth::Yes, |all, (stat, bound)| {
            all.and(|| match self.value(at, stat) {
                Some(value) => test(&value, &bound).into(),
                None => self.lacks(at, &stat),
            })
        })
    }

    fn tally(&self, who: &'a Who, stat: Option<Id>) -> Tally<'a> {
        let same = |tally: &&Tally| ptr::eq(tally.who, who) && tally.stat == stat;
        if let Some(&tally) = self.tallies.borrow().iter().find(same) {
            return tally;
        }
        let mut tally = Tally { who, stat, sure: 0, possible: 0, doubt: None, best: None };
        for (at, member) in self.members.iter().enumerate() {
            match self.fits(who, at) {
                Truth::No => continue,
                Truth::Unknown(missing) => tally.doubt = Some(missing),
                Truth::Yes => {
                    tally.sure = tally.sure.saturating_add(member.fighter.heads());
                    tally.best = tally.best.max(stat.and_then(|stat| self.value(at, stat)));
                }
            }
            tally.possible = tally.possible.saturating_add(member.fighter.heads());
        }
        self.tallies.borrow_mut().push(tally);
        tally
    }

    /// Starts a step: what the last one changed is counted afresh.
    pub fn recount(&mut self) -> Applied<'a> {
        self.tallies.get_mut().clear();
        self.touching.take();
        Applied::new()
    }

    /// Whether the list holds at least so many of these.
    pub fn present(&self, who: &'a Who, at_least: i32) -> Truth {
        let tally = self.tally(who, None);
        let doubt = tally.doubt.filter(|_| tally.possible >= at_least);
        Truth::from(tally.sure >= at_least).or(|| Truth::absent(doubt))
    }

    pub fn count(&self, who: &'a Who) -> i32 {
        self.tally(who, None).sure
    }

    pub(super) fn measure(&self, measure: &'a Measure, at: usize, stat: Option<Id>) -> i32 {
        let level = measure.level.then(|| self.members[at].level());
        let count = measure.count.as_ref().map(|who| self.count(who));
        let best = measure.best.as_ref().and_then(|who| self.tally(who, stat).best);
        let sum = [level, count, best].into_iter().flatten().fold(0, i32::saturating_add);
        sum.div_euclid(measure.divided_by.unwrap_or(1).max(1).into())
    }

    /// `at` is the fighter concerned, if there is one.
    pub fn holds(&self, when: &'a When, at: Option<usize>, bearer: Option<usize>) -> Truth {
        let fits = |who: &Option<Who>, at: Option<usize>| Some(self.fits(who.as_ref()?, at?));
        let of_list = self.is_in(&when.warband)
            && self.has_pact(&when.pacts)
            && (!when.reserve || self.roster.format.reserve().is_some())
            && (when.together.is_empty()
                || self.met_together.iter().any(|&met| ptr::eq(met, when))
                || self.has_together(when))
            && (when.alignments.is_empty()
                || self.alignment.is_some_and(|own| when.alignments.contains(&own)));
        let truth = Truth::from(of_list)
            .and(|| fits(&when.is, at).unwrap_or(Truth::Yes))
            .and(|| !fits(&when.is_not, at).unwrap_or(Truth::No))
            .and(|| fits(&when.bearer, bearer).unwrap_or(Truth::Yes));
        when.present.iter().fold(truth, |all, presence| {
            all.and(|| self.present(&presence.who, presence.at_least.unwrap_or(1).into()))
        })
    }

    pub fn has_together(&self, when: &'a When) -> bool {
        let here = |own: &'a Presence| self.present(&own.who, own.at_least.unwrap_or(1).into());
        when.together.iter().all(|presence| here(presence).is_yes())
    }

    pub fn has_pact(&self, pacts: &[Id]) -> bool {
        pacts.is_empty() || self.roster.pact.is_some_and(|own| pacts.contains(&own))
    }

    /// The terms on which he may take a card although it is reserved.
    pub fn opening(&self, card: &Card, at: usize) -> Option<&'a Opening> {
        let mut all = self.opened.iter();
        all.find(|(own, opening)| *own == at && opening.cards.covers(card)).map(|&(_, it)| it)
    }

    /// Whether an [`Self::opening`] lets him put a card on an item.
    pub fn opens_on(&self, card: &Card, item: &Card, at: usize) -> bool {
        self.opening(card, at).and_then(|own| own.on.as_ref()).is_some_and(|on| on.covers(item))
    }

    /// Whether a card's plain requirements hold for him, whether he has it or not.
    pub fn may_take(&self, card: &'a Card, at: usize) -> bool {
        card.requirements().all(|when| self.holds(when, Some(at), Some(at)) != Truth::No)
            || self.opening(card, at).is_some()
    }

    /// Whether a card is meant for the likes of him, even if he cannot take it as the list stands.
    pub fn is_meant_for(&self, card: &Card, at: usize) -> bool {
        card.requirements().all(|when| {
            when.is.as_ref().is_none_or(|who| self.is_named(who, at))
                && self.is_in(&when.warband)
                && self.has_pact(&when.pacts)
        }) || self.opening(card, at).is_some()
    }

    /// Whether the warband is of one of these factions, if any are named.
    pub(super) fn is_in(&self, factions: &[Id]) -> bool {
        factions.is_empty() || self.faction.is_some_and(|own| factions.contains(&own))
    }

    /// Whether a rule's `when` and `unless` let it apply.
    pub fn applies(&self, active: &Active<'a>, at: Option<usize>) -> Truth {
        if active.rule.when.is_none() && active.rule.unless.is_none() {
            return Truth::Yes;
        }
        let holds =
            |when: &'a Option<Box<When>>| Some(self.holds(when.as_ref()?, at, active.bearer));
        let when = holds(&active.rule.when).unwrap_or(Truth::Yes);
        when.and(|| !holds(&active.rule.unless).unwrap_or(Truth::No))
    }

    /// The fighters whom a rule touches, or may.
    pub fn touched(
        &self,
        active: &Active<'a>,
        applied: &mut Applied<'a>,
    ) -> SmallVec<[(usize, Truth); 2]> {
        let Active { rule, bearer, .. } = *active;
        if let Some(at) = bearer.filter(|_| rule.whom.is_none() && !rule.others) {
            let truth = self.applies(active, bearer);
            return SmallVec::from_buf_and_len([(at, truth); 2], (truth != Truth::No).into());
        }
        let asked = rule.when.as_ref().and_then(|when| when.bearer.as_ref()).zip(bearer);
        let unfit = asked.is_some_and(|(who, at)| self.fits(who, at) == Truth::No);
        if unfit || applied.iter().any(|&done| ptr::eq(done, rule)) {
            return SmallVec::new();
        }
        applied.push(rule);
        let mut touched = SmallVec::new();
        for at in (0..self.members.len()).filter(|&at| !(rule.others && bearer == Some(at))) {
            let fits = rule.whom.as_ref().map_or(Truth::Yes, |who| self.fits(who, at));
            match fits.and(|| self.applies(active, Some(at))) {
                Truth::No => {}
                truth => touched.push((at, truth)),
            }
        }
        touched
    }

    /// Each rule whose effect `read` accepts, with each fighter whom it surely touches.
    pub fn effects<T: Copy>(
        &self,
        read: impl Fn(&'a crate::CardEffect) -> Option<T>,
    ) -> SmallVec<[(usize, T, Active<'a>); 4]> {
        let mut applied = Applied::new();
        let mut found = SmallVec::new();
        for active in &self.rules {
            let Some(effect) = read(&active.rule.effect) else { continue };
            let touched = self.touched(active, &mut applied).into_iter();
            let sure = touched.filter(|(_, truth)| truth.is_yes());
            found.extend(sure.map(|(at, _)| (at, effect, *active)));
        }
        found
    }

    /// [`Self::effects`] on one fighter. Asking it of each costs no more than asking that once.
    pub fn effects_on<T>(
        &self,
        at: usize,
        read: impl Fn(&'a crate::CardEffect) -> Option<T>,
    ) -> Vec<(T, Active<'a>)> {
        let touching = self.touching.get_or_init(|| {
            let (mut applied, mut touching) =
                (Applied::new(), vec![Vec::new(); self.members.len()]);
            for (place, active) in self.rules.iter().enumerate() {
                let touched = self.touched(active, &mut applied).into_iter();
                touched
                    .filter(|(_, truth)| truth.is_yes())
                    .for_each(|(at, _)| touching[at].push(place));
            }
            touching
        });
        let his = touching[at].iter().map(|&place| self.rules[place]);
        his.filter_map(|active| Some((read(&active.rule.effect)?, active))).collect()
    }
}

impl Card {
    /// False if its requirements rule out this profile or warband, whatever else is in the list.
    pub(crate) fn may_suit(&self, profile: &Card, warband: Option<Id>) -> bool {
        let among = |ids: &[Id], id: Option<Id>| id.is_some_and(|id| ids.contains(&id));
        let by_faction = |who: &&Who| {
            !who.factions.is_empty() && who.profiles.is_empty() && who.groups.is_empty()
        };
        self.requirements().all(|when| {
            (when.warband.is_empty() || among(&when.warband, warband))
                && when
                    .is
                    .iter()
                    .filter(by_faction)
                    .all(|who| among(&who.factions, profile.faction))
        })
    }

    /// What it always requires of whoever takes it.
    pub fn requirements(&self) -> impl Iterator<Item = &When> {
        let plain =
            |rule: &&CardRule| rule.whom.is_none() && rule.when.is_none() && rule.unless.is_none();
        self.rules.iter().filter(plain).filter_map(|rule| match &rule.effect {
            crate::CardEffect::Requires(when) => Some(&**when),
            _ => None,
        })
    }
}
