//! Puts a condition or a selector into phrases, for the finding that says what is lacking.

use super::{Evaluation, Truth};
use crate::{Alignment, Arg, Hands, Id, Kind, Phrase, Stats, What, When, Who, phrase};

fn cards(kind: Kind, ids: &[Id]) -> impl Iterator<Item = Arg> {
    ids.iter().map(move |&id| kind.of(id).into())
}

fn any(kind: Kind, ids: &[Id]) -> Arg {
    Arg::any(cards(kind, ids))
}

impl<'a> Evaluation<'a> {
    /// The parts of a condition that do not hold, as verbs: "be the leader and have Strength 3".
    pub(super) fn explain(&self, when: &'a When, at: Option<usize>, bearer: Option<usize>) -> Arg {
        let mut parts: Vec<Arg> = Vec::new();
        for (wanted, at) in [(&when.is, at), (&when.bearer, bearer)] {
            if let Some((wanted, at)) = wanted.as_ref().zip(at) {
                let values = &self.sheet.fighters[at].stats;
                parts.extend(
                    (self.fits(wanted, at) == Truth::No).then(|| clauses(wanted, Some(values))),
                );
            }
        }
        if let Some((unwanted, at)) = when.is_not.as_ref().zip(at) {
            let part = || phrase!("who-not", clause = who(unwanted)).into();
            parts.extend(self.fits(unwanted, at).is_yes().then(part));
        }
        for presence in &when.present {
            let count = i32::from(presence.at_least.unwrap_or(1));
            if self.present(&presence.who, count) == Truth::No {
                parts.push(
                    phrase!("when-present", count = count, who = names(&presence.who)).into(),
                );
            }
        }
        if !self.is_in(&when.warband) {
            parts
                .push(phrase!("when-warband", factions = any(Kind::Faction, &when.warband)).into());
        }
        if !when.alignments.is_empty()
            && !self.alignment.is_some_and(|a| when.alignments.contains(&a))
        {
            let word = |alignment: &Alignment| match alignment {
                Alignment::Good => phrase!("when-good"),
                Alignment::Bad => phrase!("when-bad"),
                Alignment::Rogue => phrase!("when-rogue"),
            };
            let alignments = Arg::any(when.alignments.iter().map(word));
            parts.push(phrase!("when-alignment", alignments = alignments).into());
        }
        let together = when.wording_together().filter(|_| !self.has_together(when));
        let pact = when.wording_pacts().filter(|_| !self.has_pact(&when.pacts));
        parts.extend(together.into_iter().chain(pact).map(Arg::from));
        if when.reserve && self.roster.format.reserve().is_none() {
            parts.push(phrase!("when-reserve").into());
        }
        Arg::All(parts)
    }
}

impl When {
    pub(super) fn wording_together(&self) -> Option<Phrase> {
        let all = Arg::all(self.together.iter().map(|presence| match presence.at_least {
            Some(count @ 2..) => {
                phrase!("when-so-many", count = u32::from(count), who = names(&presence.who)).into()
            }
            _ => names(&presence.who),
        }));
        (!self.together.is_empty()).then(|| phrase!("when-together", who = all))
    }

    pub(super) fn wording_pacts(&self) -> Option<Phrase> {
        let pacts = any(Kind::Upgrade, &self.pacts);
        (!self.pacts.is_empty()).then(|| phrase!("when-pact", pacts = pacts))
    }

    /// Those whom it reserves a card to, if that is all that it says.
    pub(super) fn reservation(&self) -> Option<Arg> {
        let plain = self.is_not.is_none()
            && self.bearer.is_none()
            && self.present.is_empty()
            && self.warband.is_empty()
            && self.alignments.is_empty()
            && self.together.is_empty()
            && self.pacts.is_empty()
            && !self.reserve;
        self.is.as_ref().filter(|_| plain).and_then(only_names).map(Arg::All)
    }
}

fn only_names(wanted: &Who) -> Option<Vec<Arg>> {
    let Who { profiles, groups, factions, .. } = wanted.clone();
    let named = cards(Kind::Profile, &wanted.profiles).chain(cards(Kind::Group, &wanted.groups));
    let named = named.chain(cards(Kind::Faction, &wanted.factions));
    (*wanted == Who { profiles, groups, factions, ..Who::default() }).then(|| named.collect())
}

/// Fighters as a noun: their names if that says it all.
pub(crate) fn names(wanted: &Who) -> Arg {
    match only_names(wanted) {
        Some(named) if !named.is_empty() => Arg::Any(named),
        Some(_) => phrase!("who-anyone").into(),
        None if *wanted == (Who { ordnance: Some(true), ..Who::default() }) => {
            phrase!("who-some-ordnance").into()
        }
        None if *wanted == (Who { mage: Some(true), ..Who::default() }) => {
            phrase!("who-some-mage").into()
        }
        None => phrase!("who-such", clause = who(wanted)).into(),
    }
}

/// What a fighter must be or have, as verbs.
pub(crate) fn who(wanted: &Who) -> Arg {
    clauses(wanted, None)
}

fn clauses(who: &Who, values: Option<&Stats>) -> Arg {
    fn given(ids: &[Id], kind: Kind, say: fn(Arg) -> Phrase) -> Option<Phrase> {
        (!ids.is_empty()).then(|| say(any(kind, ids)))
    }
    let flag = |wanted: Option<bool>, clause: fn() -> Phrase| {
        wanted.map(|wanted| if wanted { clause() } else { phrase!("who-not", clause = clause()) })
    };
    let named = [
        given(&who.profiles, Kind::Profile, |names| phrase!("who-profile", names = names)),
        given(&who.groups, Kind::Group, |names| phrase!("who-group", names = names)),
        given(&who.factions, Kind::Faction, |names| phrase!("who-faction", names = names)),
    ];
    let named: Vec<Arg> = named.into_iter().flatten().map(Arg::from).collect();
    let levels = || phrase!("who-level", levels = Arg::any(who.levels.iter().copied()));
    let narrowed = [
        given(&who.origins, Kind::Faction, |names| phrase!("who-origin", names = names)),
        (!who.levels.is_empty()).then(levels),
        given(&who.skills, Kind::Skill, |names| phrase!("who-skill", names = names)),
        flag(who.leader, || phrase!("who-leader")),
        flag(who.generic, || phrase!("who-generic")),
        flag(who.melee, || phrase!("who-melee")),
        flag(who.ordnance, || phrase!("who-ordnance")),
        given(&who.ways, Kind::Way, |names| phrase!("who-way", names = names)),
        flag(who.mage, || phrase!("who-mage")),
        flag(who.warlord, || phrase!("who-warlord")),
        flag(who.personage, || phrase!("who-personage")),
        flag(who.unique, || phrase!("who-unique")),
        flag(who.armoured, || phrase!("who-armoured")),
        flag(who.foreign, || phrase!("who-foreign")),
        who.has.as_ref().map(|has| match has.kind() {
            Kind::Mount if *has == (What { kind: has.kind, ..What::default() }) => {
                phrase!("who-mounted")
            }
            Kind::Mount => phrase!("who-rides", what = what(has)),
            _ => phrase!("who-has", what = what(has)),
        }),
        who.dropped.as_ref().map(|dropped| phrase!("who-dropped", what = what(dropped))),
    ];
    let bound = |(stat, bound): (Id, i32), least: bool| {
        let name = Arg::Word("stat", stat.as_str());
        let clause = match least {
            true => phrase!("who-at-least", stat = name, bound = bound),
            false => phrase!("who-at-most", stat = name, bound = bound),
        };
        match values.and_then(|values| values.of(stat)) {
            Some(value) if value != bound && (value < bound) == least => {
                phrase!("who-instead", clause = clause, value = value)
            }
            _ => clause,
        }
    };
    let bounds = who.at_least.iter().map(|least| bound(least, true));
    let bounds = bounds.chain(who.at_most.iter().map(|most| bound(most, false)));
    let named = (!named.is_empty()).then_some(Arg::Any(named));
    Arg::all(named.into_iter().chain(narrowed.into_iter().flatten().chain(bounds).map(Arg::from)))
}

/// Cards as a noun: "melee weapon (edged and not free)".
pub(crate) fn what(what: &What) -> Arg {
    let noun = match (&what.cards[..], &what.categories[..]) {
        ([], []) => what.kind().into(),
        ([], categories) => {
            Arg::any(categories.iter().map(|word| Arg::Word("word", word.as_str())))
        }
        (named, _) => any(what.kind(), named),
    };
    let hands = |hands| match hands {
        Hands::OneOrTwo => phrase!("what-either-hand"),
        Hands::Count(count) => phrase!("what-hands", count = i32::from(count)),
    };
    let free = |free| if free { phrase!("what-free") } else { phrase!("what-not-free") };
    let except = || phrase!("what-except", names = Arg::all(cards(what.kind(), &what.except)));
    let details = [
        (!what.groups.is_empty()).then(|| any(Kind::Group, &what.groups)),
        (!what.ways.is_empty()).then(|| any(Kind::Way, &what.ways)),
        what.hands.map(hands).map(Arg::from),
        what.free.map(free).map(Arg::from),
        (!what.except.is_empty()).then(except).map(Arg::from),
    ];
    let details: Vec<_> = details.into_iter().flatten().collect();
    if details.is_empty() {
        return noun;
    }
    phrase!("what-detailed", noun = noun, details = Arg::All(details)).into()
}
