//! The lines of a Briskar's card, his weapons and his abilities, and the keys that hold them.

use super::rolls;
use crate::{Card, Field, Input, Text, odds::Combatant};

/// What a thrust and a reloading take, unless the card says otherwise.
const USUAL_AP: i32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    Melee,
    Thrust,
    Shot,
    /// It shoots if it has a range.
    Other,
}

/// The keys of one weapon of a profile. `None` where such a weapon has no such figure.
pub(super) struct Weapon {
    pub id: &'static str,
    pub sort: Sort,
    pub name: &'static str,
    pub ap: &'static str,
    pub damage: &'static str,
    pub range: &'static str,
    pub long: Option<&'static str>,
    pub reload: Option<&'static str>,
    pub rate: Option<&'static str>,
    /// A reminder that holds only while he has not replaced the weapon.
    pub note: &'static str,
}

macro_rules! weapon {
    ($id:literal, $sort:ident) => {
        Weapon {
            id: $id,
            sort: Sort::$sort,
            name: concat!("texts.", $id, "_name"),
            ap: concat!("stats.", $id, "_ap"),
            damage: concat!("texts.", $id, "_damage"),
            range: concat!("stats.", $id, "_range"),
            long: Some(concat!("stats.", $id, "_long")),
            reload: Some(concat!("stats.", $id, "_reload")),
            rate: Some(concat!("stats.", $id, "_rate")),
            note: concat!("texts.", $id, "_note"),
        }
    };
}

pub(super) const MELEE: Weapon =
    Weapon { damage: "texts.damage", ..weapon!("melee", Melee).without_shots() };
pub(super) const THRUST: Weapon =
    Weapon { damage: "texts.thrust", ..weapon!("thrust", Thrust).without_shots() };
pub(super) const SHOT: Weapon =
    Weapon { damage: "texts.shot", note: "texts.firearm_note", ..weapon!("shot", Shot) };
pub(super) static WEAPONS: [Weapon; 5] =
    [MELEE, THRUST, SHOT, weapon!("weapon_1", Other), weapon!("weapon_2", Other)];

/// The keys of one named ability.
pub(super) struct Ability {
    pub name: &'static str,
    pub ap: &'static str,
    pub text: &'static str,
}

macro_rules! abilities {
    ($($number:literal)*) => {
        [$(Ability {
            name: concat!("texts.ability_", $number),
            ap: concat!("stats.ability_", $number, "_ap"),
            text: concat!("texts.ability_", $number, "_text"),
        }),*]
    };
}

pub(super) static ABILITIES: [Ability; 6] = abilities!(1 2 3 4 5 6);

/// The figure under a field's key.
pub(super) fn number(card: &Card, key: &str) -> Option<i32> {
    card.stats.get(key.strip_prefix("stats.")?)
}

/// The text under a field's key.
pub(super) fn text<'a>(card: &'a Card, key: &str) -> Option<&'a Text> {
    let text = key.strip_prefix("texts.").map_or(Some(&card.reminder), |key| card.text(key));
    text.filter(|text| !text.is_empty())
}

pub(super) fn has(card: &Card, key: &str) -> bool {
    if key.starts_with("stats.") { number(card, key).is_some() } else { text(card, key).is_some() }
}

/// The weapons of his card that he has not replaced.
pub(super) fn kept_weapons(side: Combatant<'_>) -> Vec<(&'static Weapon, &Card)> {
    let Some(profile) = side.profile() else { return Vec::new() };
    let kept = |weapon: &&Weapon| match weapon.sort {
        Sort::Melee => rolls::keeps_own_weapon(side),
        Sort::Thrust => true,
        Sort::Other if !weapon.reloads(profile) => true,
        Sort::Shot | Sort::Other => rolls::keeps_own_firearm(side),
    };
    WEAPONS.iter().filter(kept).map(|weapon| (weapon, profile)).collect()
}

impl Weapon {
    const fn without_shots(self) -> Self {
        Self { long: None, reload: None, rate: None, ..self }
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        let text = |key| Some(Field::new(key, Input::Text));
        let number = |key: Option<_>, min, max| Some(Field::number(key?, min, max));
        [
            text(self.name),
            number(Some(self.ap), 0, 30),
            text(self.damage),
            number(Some(self.range), 0, 99),
            number(self.long, 0, 99),
            number(self.reload, 0, 30),
            number(self.rate, 1, 20),
            text(self.note),
        ]
        .into_iter()
        .flatten()
    }

    /// Whether the card is known to have it.
    pub fn is_on(&self, card: &Card) -> bool {
        (self.sort == Sort::Melee && card.melee == Some(true))
            || self.reloads(card)
            || self.fields().any(|field| field.key != self.note && has(card, field.key))
    }

    pub fn reloads(&self, card: &Card) -> bool {
        (self.sort == Sort::Shot && card.firearm == Some(true))
            || [self.reload, self.rate].into_iter().flatten().any(|key| has(card, key))
    }

    pub fn shoots(&self, card: &Card) -> bool {
        let has_range =
            [Some(self.range), self.long].into_iter().flatten().any(|key| has(card, key));
        self.sort == Sort::Shot || (self.sort == Sort::Other && (has_range || self.reloads(card)))
    }

    pub fn action_points(&self, card: &Card) -> Option<i32> {
        number(card, self.ap).or((self.sort == Sort::Thrust).then_some(USUAL_AP))
    }

    /// The AP that reloading takes; `None` for a weapon that needs none.
    pub fn reloading(&self, card: &Card) -> Option<i32> {
        let printed = self.reload.and_then(|key| number(card, key));
        self.reloads(card).then_some(printed.unwrap_or(USUAL_AP))
    }
}

impl Ability {
    pub fn fields(&self) -> [Field; 3] {
        [
            Field::new(self.name, Input::Text),
            Field::number(self.ap, 0, 30),
            Field::new(self.text, Input::Text),
        ]
    }

    pub fn is_on(&self, card: &Card) -> bool {
        self.fields().iter().any(|field| has(card, field.key))
    }
}
