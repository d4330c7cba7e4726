//! What follows from a character's class and what he carries.

use crate::{Card, Catalog, Class, Evaluated, Fighter, Gait, Kind, Line, Load};
use std::ops::RangeInclusive;

pub(super) const CLASSES: RangeInclusive<i32> = 1..=5;
/// The most characters on one card.
pub(super) const MOST_ALIKE: u16 = 60;

#[derive(Clone, Copy)]
pub(super) struct Character<'a> {
    pub catalog: &'a Catalog,
    pub fighter: &'a Fighter,
    pub lines: &'a [Line],
}

/// A firearm's range band, before any modifier.
#[derive(Clone, Copy)]
pub(super) struct Band {
    /// In centimetres.
    pub range: i32,
    pub hit: i32,
}

pub(super) fn bands(firearm: &Card) -> impl Iterator<Item = Band> {
    let keys = [("range_1", "hit_1"), ("range_2", "hit_2"), ("range_3", "hit_3")];
    let stats = &firearm.stats;
    keys.into_iter()
        .filter_map(|(range, hit)| Some(Band { range: stats.get(range)?, hit: stats.get(hit)? }))
}

pub(super) fn pace(gait: Gait) -> i32 {
    match gait {
        Gait::Adult => 20,
        Gait::Hampered => 16,
        Gait::Slow => 12,
    }
}

pub(super) fn burden(load: Load) -> i32 {
    match load {
        Load::Heavy => 4,
        Load::VeryHeavy => 8,
    }
}

impl<'a> Character<'a> {
    pub fn of(list: Evaluated<'a>, at: usize) -> Self {
        let (fighter, lines) = (&list.roster.fighters[at], &list.sheet.fighters[at].lines);
        Self { catalog: list.catalog, fighter, lines }
    }

    fn profile(self) -> Option<&'a Card> {
        self.catalog.get(Kind::Profile, self.fighter.profile?)
    }

    /// `None` unless it is one of the five.
    pub fn class(self) -> Option<i32> {
        match self.fighter.class.or_else(|| self.profile()?.class)? {
            Class::Number(class) => CLASSES.contains(&class).then_some(class),
            Class::Rank(_) => None,
        }
    }

    pub fn gait(self) -> Gait {
        self.fighter.gait.unwrap_or(Gait::Adult)
    }

    fn cards(self, kind: Kind) -> impl Iterator<Item = &'a Card> {
        let cards = self.lines.iter().filter_map(Line::card).filter(move |card| card.kind == kind);
        cards.filter_map(move |card| self.catalog.card(card))
    }

    pub fn items(self) -> impl Iterator<Item = &'a Card> {
        self.cards(Kind::Item)
    }

    pub fn skills(self) -> impl Iterator<Item = &'a Card> {
        self.cards(Kind::Skill)
    }

    /// The item that holds him below his gait's pace, and that pace.
    pub fn restraint(self) -> Option<(&'a Card, i32)> {
        let paces = self.items().filter_map(|item| Some((item, item.stats.get("pace")?)));
        paces.min_by_key(|(_, most)| *most).filter(|(_, most)| *most < pace(self.gait()))
    }

    /// Loads do not add: the heaviest counts.
    pub fn load(self) -> Option<Load> {
        let carried = self.items().map(|item| match item.stats.get("load") {
            Some(2) => Some(Load::VeryHeavy),
            Some(1) => Some(Load::Heavy),
            _ => None,
        });
        carried.chain([self.fighter.load]).max().flatten()
    }

    pub fn movement(self) -> i32 {
        let pace = self.restraint().map_or(pace(self.gait()), |(_, most)| most);
        (pace - self.load().map_or(0, burden)).max(0)
    }

    pub fn armour(self) -> Option<i32> {
        self.items().filter_map(|item| item.stats.get("armour")).max()
    }

    /// The D6s that he swims a turn.
    pub fn swimming(self) -> Option<i32> {
        self.skills().filter_map(|skill| skill.stats.get("swimming")).max()
    }

    /// His melee weapons; failing any, the butt of a firearm that he can lift; failing that, his hands.
    pub fn melee_arms(self) -> Vec<MeleeArm<'a>> {
        let mut weapons: Vec<&Card> = Vec::new();
        for weapon in self.items().filter(|item| item.is("melee")) {
            if weapons.iter().all(|own| own.id != weapon.id) {
                weapons.push(weapon);
            }
        }
        if !weapons.is_empty() {
            return weapons.into_iter().map(MeleeArm::Weapon).collect();
        }
        let handy = |item: &&Card| item.is("firearm") && item.stats.get("load") != Some(2);
        vec![self.items().find(handy).map_or(MeleeArm::BareHands, MeleeArm::Butt)]
    }
}

/// What a character strikes with.
#[derive(Clone, Copy)]
pub(super) enum MeleeArm<'a> {
    Weapon(&'a Card),
    /// Of this firearm: an improvised weapon.
    Butt(&'a Card),
    BareHands,
}

impl MeleeArm<'_> {
    /// Class 2's −1 and an improvised weapon's do not add.
    pub fn modifier(self, class: Option<i32>) -> i32 {
        let has = |key| matches!(self, Self::Weapon(weapon) if weapon.stats.get(key) == Some(1));
        let improvised = has("improvised") || matches!(self, Self::Butt(_));
        i32::from(has("heavy")) - i32::from(improvised || class == Some(2))
    }
}

pub(super) fn shooting_modifier(class: Option<i32>) -> i32 {
    -i32::from(class.is_some_and(|class| class <= 2))
}
