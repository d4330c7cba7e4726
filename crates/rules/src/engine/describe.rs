//! Puts a card rule into a sentence, for whoever browses or writes cards.

use super::explain::{names, what, who};
use crate::{
    Arg, CardEffect, CardRule, Id, Kind, Measure, Operation, Per, Phrase, Tie, When, phrase,
};

impl CardRule {
    pub fn describe(&self) -> Phrase {
        if let CardEffect::Demands(demand) = &self.effect
            && let Some(says) = &demand.says
        {
            return phrase!("says-own-words", words = says.clone());
        }
        let mut says = effect(&self.effect);
        if let Some(when) = &self.when {
            says = phrase!("says-when", rule = says, needs = condition(when));
        }
        if let Some(unless) = &self.unless {
            says = phrase!("says-unless", rule = says, needs = condition(unless));
        }
        match (&self.whom, self.others) {
            (None, false) => says,
            (None, true) => phrase!("says-others", rule = says),
            (Some(whom), false) => phrase!("says-for", who = names(whom), rule = says),
            (Some(whom), true) => phrase!("says-for-others", who = names(whom), rule = says),
        }
    }
}

fn signed(amount: i32) -> String {
    format!("{amount:+}").replace('-', "−")
}

/// `says`, with its details in brackets.
fn detailed<const N: usize>(says: Phrase, details: [Option<Phrase>; N]) -> Phrase {
    let details: Vec<_> = details.into_iter().flatten().collect();
    if details.is_empty() {
        return says;
    }
    phrase!("what-detailed", noun = says, details = Arg::all(details))
}

fn effect(effect: &CardEffect) -> Phrase {
    use CardEffect::*;
    let most = |most: Option<u16>| most.map(|most| phrase!("says-most", most = u32::from(most)));
    let this_card = || Arg::from(phrase!("says-this-card"));
    match effect {
        Requires(when) => phrase!("says-requires", needs = condition(when)),
        Wants(when) => phrase!("says-wants", needs = condition(when)),
        Forbids(cards) => phrase!("says-forbids", what = what(cards)),
        Keeps(cards) => phrase!("says-keeps", what = what(cards)),
        GoesOn(cards) => phrase!("says-goes-on", what = what(cards)),
        PicksSpell(cards) => phrase!("says-picks", what = what(cards)),
        Gives(card) => phrase!("says-gives", card = *card),
        AtMost(quota) => {
            let (of, most) = (quota.of.as_ref(), u32::from(quota.copies.unwrap_or(1)));
            let says = phrase!("says-at-most", most = most, what = of.map_or_else(this_card, what));
            let per_level = quota.per_level.then(|| phrase!("says-per-level"));
            let levels = quota.per_level_of.as_deref().map(names);
            let levels = levels.map(|who| phrase!("says-per-level-of", who = who));
            let whole = quota.in_warband.then(|| phrase!("says-in-warband"));
            detailed(says, [per_level, levels, whole])
        }
        Skill(grant) => detailed(
            phrase!("says-skill", skill = Kind::Skill.of(grant.skill)),
            [
                grant.value.map(|value| phrase!("says-x", value = value)),
                grant.from.as_ref().map(|from| phrase!("says-x", value = measure(from))),
                grant.about.clone().map(|about| phrase!("says-about", about = about)),
                grant.raise.map(|raise| phrase!("says-raise", amount = signed(raise))),
                grant.mount.then(|| phrase!("says-mount")),
            ],
        ),
        Value(rule) => {
            let (stat, amount) = (Arg::Word("stat", rule.stat.as_str()), rule.amount);
            let says = match rule.how.unwrap_or(Operation::Add) {
                Operation::Add => phrase!("says-add", stat = stat, amount = signed(amount)),
                Operation::Set => phrase!("says-set", stat = stat, amount = amount),
                Operation::AtLeast => phrase!("says-raised", stat = stat, amount = amount),
                Operation::AtMost => phrase!("says-lowered", stat = stat, amount = amount),
            };
            let from = rule.from.as_ref().map(|from| phrase!("says-plus", figure = measure(from)));
            detailed(says, [from, rule.floor.map(|floor| phrase!("says-floor", floor = floor))])
        }
        Price(rule) => {
            let on = rule.on.as_ref().map_or_else(this_card, what);
            let says = match rule.free {
                true => phrase!("says-free", what = on),
                false => phrase!("says-price", what = on, amount = signed(rule.add)),
            };
            let per = rule.per.map(|per| match per {
                Per::Ten => phrase!("says-per-ten"),
                Per::FurtherLevel => phrase!("says-per-further-level"),
                Per::FurtherPoint => phrase!("says-per-further-point"),
            });
            let dearest = rule.dearest.map(|most| phrase!("says-dearest", most = u32::from(most)));
            let shared = rule.shared_per.as_deref().map(names);
            detailed(says, [per, dearest, shared.map(|who| phrase!("says-shared", who = who))])
        }
        Joins(joining) if joining.factions.is_empty() => phrase!("says-joins-any"),
        Joins(joining) => phrase!("says-joins", factions = factions(&joining.factions)),
        Limit(crate::LimitRule { times: Some(times), add, .. }) => detailed(
            phrase!("says-limit-times", times = u32::from(*times)),
            [(*add != 0).then(|| phrase!("says-limit", amount = signed(*add)))],
        ),
        Limit(rule) => match rule.place_of.map(|profile| Kind::Profile.of(profile)) {
            Some(profile) => detailed(
                phrase!("says-place-of", profile = profile),
                [(rule.add != 0).then(|| phrase!("says-limit", amount = signed(rule.add)))],
            ),
            None => phrase!("says-limit", amount = signed(rule.add)),
        },
        Bound(bond) => {
            let tie = bond.by.and_then(|tie| match tie {
                Tie::Presence => None,
                Tie::Levels => Some(phrase!("says-tie-levels")),
                Tie::Slave => Some(phrase!("says-tie-slave")),
            });
            detailed(phrase!("says-bound", who = names(&bond.to)), [tie, most(bond.most)])
        }
        Guards(guard) => {
            let price = match guard.off {
                Some(off) => phrase!("says-off", amount = off),
                None => phrase!("what-free"),
            };
            let says = phrase!("says-guards", who = names(&guard.ward));
            detailed(says, [Some(price), most(guard.most)])
        }
        Opens(opening) => detailed(
            phrase!("says-opens", what = what(&opening.cards)),
            [opening.on.as_ref().map(|on| phrase!("says-also-on", what = what(on)))],
        ),
        Demands(demand) => demanded(demand),
        Allies(allies) => detailed(
            match &allies.factions[..] {
                [] => phrase!("says-allies-any"),
                named => phrase!("says-allies", factions = factions(named)),
            },
            [most(allies.at_most), allies.minority.then(|| phrase!("says-minority"))],
        ),
        Markers(from) => phrase!("says-markers", figure = measure(from)),
        Pages(pages) if pages.unlimited => phrase!("says-pages-unlimited"),
        Pages(pages) => detailed(
            phrase!("says-pages", amount = signed(pages.pages)),
            [pages.way.map(|way| phrase!("says-about", about = Kind::Way.of(way)))],
        ),
        Mastery(rule) => {
            let fields = |ids: &[Id]| {
                (!ids.is_empty())
                    .then(|| Arg::all(ids.iter().map(|f| Arg::Word("mastery", f.as_str()))))
            };
            let new = fields(&rule.new_die).map(|fields| phrase!("says-new-die", fields = fields));
            let every = fields(&rule.every_die).map(|all| phrase!("says-every-die", fields = all));
            detailed(phrase!("says-mastery"), [new, every])
        }
    }
}

fn demanded(demand: &crate::Demand) -> Phrase {
    let who = names(demand.of.as_ref().unwrap_or(&Default::default()));
    let says = match demand.factions {
        true => phrase!("says-demand-factions", who = who),
        false => phrase!("says-demand", who = who),
    };
    let except = Arg::all(demand.except.iter().map(names));
    let details = [
        (!demand.except.is_empty()).then(|| phrase!("what-except", names = except)),
        demand.at_least.map(|least| phrase!("says-least", least = u32::from(least))),
        demand.at_most.map(|most| phrase!("says-most", most = u32::from(most))),
        demand.per_spearhead.then(|| phrase!("says-per-spearhead")),
        demand.in_each.then(|| phrase!("says-in-each")),
    ];
    detailed(says, details)
}

fn factions(ids: &[Id]) -> Arg {
    Arg::any(ids.iter().map(|&id| Kind::Faction.of(id)))
}

/// As verbs, which follow "must".
pub(crate) fn condition(when: &When) -> Arg {
    let present = when.present.iter().map(|presence| {
        let count = u32::from(presence.at_least.unwrap_or(1));
        phrase!("when-present", count = count, who = names(&presence.who))
    });
    let alignments = when.alignments.iter().map(|alignment| match alignment {
        crate::Alignment::Good => phrase!("when-good"),
        crate::Alignment::Bad => phrase!("when-bad"),
        crate::Alignment::Rogue => phrase!("when-rogue"),
    });
    let others = [
        when.is_not.as_ref().map(|is_not| phrase!("who-not", clause = who(is_not))),
        when.bearer.as_ref().map(|bearer| phrase!("says-bearer", who = names(bearer))),
        (!when.warband.is_empty())
            .then(|| phrase!("when-warband", factions = factions(&when.warband))),
        (!when.alignments.is_empty())
            .then(|| phrase!("when-alignment", alignments = Arg::any(alignments))),
        when.wording_together(),
        when.wording_pacts(),
        when.reserve.then(|| phrase!("when-reserve")),
    ];
    let others = others.into_iter().flatten().chain(present).map(Arg::from);
    let parts: Vec<_> = when.is.iter().map(who).chain(others).collect();
    if parts.is_empty() { "…".into() } else { Arg::All(parts) }
}

fn measure(measure: &Measure) -> Arg {
    let parts = [
        measure.level.then(|| phrase!("says-level")),
        measure.count.as_ref().map(|count| phrase!("says-count", who = names(count))),
        measure.best.as_ref().map(|best| phrase!("says-best", who = names(best))),
    ];
    let sum = Arg::all(parts.into_iter().flatten());
    match measure.divided_by {
        Some(by) => phrase!("says-divided", figure = sum, by = u32::from(by)).into(),
        None => sum,
    }
}
