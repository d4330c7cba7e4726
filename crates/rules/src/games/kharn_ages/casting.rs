//! Spells at the table: their rate, their duration, and what a mage's path adds.

use crate::{
    Card, Lang, Phrase, fold, phrase,
    play::{
        Actor, Fate,
        spells::{Casting, Lasts, Rate},
    },
};

/// Cards give both as a few words, which players type in either language.
pub fn of(spell: &Card) -> Casting {
    let words = |key| spell.text(key).map(|text| fold(text.get(Lang::En))).unwrap_or_default();
    Casting { spell: spell.id, rate: rate(&words("frequency")), lasts: lasts(&words("duration")) }
}

fn mentions(text: &str, words: [&str; 2]) -> bool {
    text.split(' ').any(|own| words.iter().any(|word| own.starts_with(word)))
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(' ').filter_map(|word| word.parse().ok()).filter(|&count| count > 0).collect()
}

/// `None` where there is no limit, or one for each ally, which the players keep count of.
fn rate(text: &str) -> Option<Rate> {
    match numbers(text)[..] {
        _ if mentions(text, ["ally", "allie"]) => None,
        [casts] if mentions(text, ["game", "partie"]) => Some(Rate { casts, rounds: None }),
        [casts] => Some(Rate { casts, rounds: Some(1) }),
        [casts, rounds] => Some(Rate { casts, rounds: Some(rounds) }),
        _ => None,
    }
}

fn lasts(text: &str) -> Lasts {
    let ends_activation = text.contains("activation");
    match numbers(text)[..] {
        _ if text.is_empty() || mentions(text, ["instant", "immediat"]) => Lasts::Instant,
        _ if ends_activation && mentions(text, ["caster", "lanceur"]) => Lasts::Caster,
        _ if ends_activation && mentions(text, ["target", "cible"]) => Lasts::Target,
        [turns] => Lasts::Rounds(turns.min(99)),
        _ => Lasts::Open,
    }
}

/// What a path gives its mage.
pub struct PathBonus<'a> {
    path: &'a Card,
    count: usize,
    /// It counts only those in his aura, whom the Table cannot see.
    in_aura: bool,
}

impl PathBonus<'_> {
    /// What surely applies.
    pub fn sure(&self) -> i32 {
        if self.in_aura { 0 } else { crate::engine::figure(self.count) }
    }

    pub fn told(&self) -> Phrase {
        let (path, bonus) = (self.path.reference(), self.count);
        match self.in_aura && bonus > 0 {
            true => phrase!("kharn-ages-path-up-to", path = path, bonus = bonus),
            false => phrase!("kharn-ages-path-bonus", path = path, bonus = bonus),
        }
    }
}

pub fn path_bonus(mage: Actor<'_>) -> Option<PathBonus<'_>> {
    let is_ally = |other: Actor| other.place().side == mage.place().side;
    let is_hurt = |other: Actor| other.status().stands() && other.wounds() > 0;
    let is_novice = |other: Actor| {
        let card = other.combatant().profile();
        let people = mage.combatant().profile().and_then(|own| own.faction);
        card.is_some_and(|card| card.level == Some(1) && card.faction == people)
    };
    type Feeds<'a> = &'a dyn Fn(Actor) -> bool;
    let paths: [(_, _, Feeds); 5] = [
        ("path-osteomancy", false, &|it| it.status().exit.is_some_and(|it| it.fate != Fate::Fled)),
        ("path-shamanism", false, &|it| it.status().stands() && is_novice(it)),
        ("path-blood-and-steel", true, &|it| is_hurt(it) && !is_ally(it)),
        ("path-sacrifice", true, &|it| is_hurt(it) && is_ally(it) && it.place() != mage.place()),
        ("path-adansonia", false, &|it| it.status().stands() && is_ally(it)),
    ];
    paths.into_iter().find_map(|(rule, in_aura, counts)| {
        let path = mage.combatant().card_for(rule)?;
        Some(PathBonus { path, count: mage.everyone().filter(|&it| counts(it)).count(), in_aura })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spell_has_the_same_rate_and_duration_in_both_languages() {
        let catalog = crate::GameId::find("kharn-ages").unwrap().catalog();
        for spell in catalog.cards(crate::Kind::Spell) {
            let french = |key| spell.text(key).map(|it| fold(it.get(Lang::Fr))).unwrap_or_default();
            let casting = of(spell);
            assert_eq!(rate(&french("frequency")), casting.rate, "{}", spell.id);
            assert_eq!(lasts(&french("duration")), casting.lasts, "{}", spell.id);
        }
        assert_eq!(rate("1 every 2 turns"), Some(Rate { casts: 1, rounds: Some(2) }));
        assert_eq!(rate("2 par partie"), Some(Rate { casts: 2, rounds: None }));
        assert_eq!(lasts("until it next takes damage"), Lasts::Open);
    }
}
