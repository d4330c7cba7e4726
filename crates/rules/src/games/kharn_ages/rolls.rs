//! Which of a model's cards bear on a roll. The table and the odds both read them here.

use crate::{Card, FieldedSkill, Kind, Lang, name_key, odds::Combatant};

/// A field of mastery, which is also what a skill's X may name.
#[derive(Clone, Copy)]
pub(super) enum MasteryField<'a> {
    Attack,
    Defence,
    Shooting,
    /// Casting or resisting. With a spell, its paths count as fields too.
    Magic(Option<&'a Card>),
}

impl MasteryField<'_> {
    /// As cards and players write it.
    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Attack => &["attack", "attaque", "offensive", "offensif"],
            Self::Defence => &["defence", "defense", "defensive", "defensif"],
            Self::Shooting => &["shooting", "tir"],
            Self::Magic(_) => &["magic", "magie", "esoteric", "esoterique", "esoterisme"],
        }
    }

    /// A skill that names no field holds in all of them.
    fn concerns(self, side: Combatant, skill: &FieldedSkill) -> bool {
        let Some(about) = &skill.about else { return true };
        let ways = match self {
            Self::Magic(Some(spell)) => spell.ways.as_deref().unwrap_or_default(),
            _ => &[],
        };
        let ways = ways.iter().filter_map(|&way| side.list.catalog.get(Kind::Way, way));
        let ways: Vec<_> =
            ways.flat_map(|way| Lang::ALL.map(|lang| name_key(way.name.get(lang)))).collect();
        let mut named =
            Lang::ALL.into_iter().flat_map(|lang| about.get(lang).split([',', ';', '/']));
        named.any(|name| {
            ways.contains(&name_key(name))
                || crate::fold(name).split(' ').any(|word| self.words().contains(&word))
        })
    }

    /// His skills that hold in this field, each once.
    pub fn skills<'a>(self, side: Combatant<'a>) -> Vec<(&'a Card, i32)> {
        let mut skills: Vec<(&Card, i32)> = Vec::new();
        for skill in side.fielded().skills.iter().filter(|skill| self.concerns(side, skill)) {
            if skills.iter().all(|(own, _)| own.id != skill.skill) {
                skills
                    .extend(side.list.catalog.get(Kind::Skill, skill.skill).map(|card| (card, 1)));
            }
        }
        skills
    }
}

pub(super) fn is_held(item: &Card) -> bool {
    item.is("melee") || item.is("shooting") || item.is("shield")
}

/// What counts without being held: his skills, and gear that is neither weapon nor shield.
pub(super) fn always<'a>(side: Combatant<'a>) -> Vec<(&'a Card, i32)> {
    let worn = side.items_of(|item| !is_held(item)).into_iter().map(|item| (item, 1));
    worn.chain(side.skills()).collect()
}

/// What a model may have to test against.
#[derive(Clone, Copy)]
pub(super) enum Threat {
    Terror,
    Fright,
    /// Any other cause of a temerity test.
    Other,
}

impl Threat {
    /// The card that spares him the test.
    pub fn spared_by<'a>(self, side: Combatant<'a>) -> Option<&'a Card> {
        let keys: &[&str] = match self {
            Self::Terror => &["fearless", "terrorless"],
            Self::Fright => &["frightless"],
            Self::Other => &["fearless"],
        };
        let spares = |card: &&Card| keys.iter().any(|key| card.stats.get(key) > Some(0));
        always(side).into_iter().map(|(card, _)| card).find(spares)
    }
}
