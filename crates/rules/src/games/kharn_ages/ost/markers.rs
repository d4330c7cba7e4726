//! An Ost's activation markers, and who follows a fallen Warlord.

use crate::{
    Card, CardEffect, Evaluated, Kind, Markers, Measure, engine::Evaluation,
    games::kharn_ages::spearhead::is_personage,
};

/// Whether the X of this skill adds to its Warlord's markers.
fn commands(skill: &Card) -> bool {
    skill.stats.get("commands") == Some(1)
}

/// `lists` are judged. `stands` says whether the fighter at a position is still on the field.
pub fn markers(
    lists: &[Evaluation],
    warlord: usize,
    stands: &dyn Fn(usize) -> bool,
) -> Option<Markers> {
    let list = lists.iter().find(|list| warlord < list.start + list.members.len())?;
    let (catalog, at) = (list.catalog, warlord - list.start);
    let (member, fielded) = (&list.members[at], &list.sheet.fighters[at]);
    let standing = |list: &Evaluation, who: Option<&crate::Who>| {
        let fits = |&at: &usize| {
            stands(list.start + at) && who.is_none_or(|who| list.fits(who, at).is_yes())
        };
        crate::engine::figure((0..list.members.len()).filter(fits).count())
    };
    let counted = |measure: &Measure| {
        let count =
            measure.count.iter().flat_map(|who| lists.iter().map(|list| standing(list, Some(who))));
        let sum = count.chain(measure.level.then(|| member.level())).fold(0, i32::saturating_add);
        sum / i32::from(measure.divided_by.unwrap_or(1).max(1))
    };
    // His own people's rule holds in any Spearhead.
    let people = member.faction().and_then(|own| catalog.get(Kind::Faction, own));
    let of_list = list.rules.iter().take_while(|active| active.bearer.is_none());
    let of_list =
        of_list.filter(|active| active.card.kind != Kind::Faction).map(|active| active.rule);
    let own = member.held.iter().map(|held| held.card).chain(people).flat_map(|card| &card.rules);
    let measures = own.chain(of_list).filter_map(|rule| match &rule.effect {
        CardEffect::Markers(measure) => rule
            .whom
            .as_ref()
            .is_none_or(|who| list.fits(who, at).is_yes())
            .then(|| counted(measure)),
        _ => None,
    });
    let skills = fielded.skills.iter().filter(|own| own.value.is_some());
    let skills = skills.filter(|own| catalog.get(Kind::Skill, own.skill).is_some_and(commands));
    // A figure that follows a head count was worked out with every model standing.
    let value = measures.max().map_or(0, |counted| counted.max(0));
    let printed = skills.filter(|own| value == 0 || own.from.is_none()).filter_map(|own| own.value);
    Some(Markers {
        intellect: fielded.stats.get("intellect")?,
        spearheads: lists.iter().map(|list| standing(list, None).min(1)).sum(),
        value: printed.fold(value, i32::max),
        models: lists.iter().map(|list| standing(list, None)).sum(),
    })
}

/// Those who may follow him: the Vassals, else whoever has his skill, else the personages, else
/// the dearest.
pub fn heirs(list: Evaluated, stands: &dyn Fn(usize) -> bool) -> Vec<usize> {
    let Evaluated { catalog, roster, sheet } = list;
    let rank = |&at: &usize| {
        let skill =
            |own: &crate::FieldedSkill| catalog.get(Kind::Skill, own.skill).is_some_and(commands);
        let profile = roster.fighters[at].profile.and_then(|id| catalog.get(Kind::Profile, id));
        match () {
            _ if sheet.leads(at) => (3, 0),
            _ if sheet.fighters[at].skills.iter().any(skill) => (2, 0),
            _ if profile.is_some_and(is_personage) => (1, 0),
            _ => (0, sheet.fighters[at].cost),
        }
    };
    let standing = (0..roster.fighters.len()).filter(|&at| stands(at));
    let best = standing.clone().map(|at| rank(&at)).max();
    standing.filter(|at| Some(rank(at)) == best).collect()
}
