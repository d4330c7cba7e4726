//! One fighter: his class, the values that he is hired with, and the price of one's own design.

use crate::{
    Arg, Card, Catalog, Class, Earned, Fighter, Id, Kind, Line, Pick, Priceable, Rank, Slot, phrase,
};
use std::{ops::RangeInclusive, sync::LazyLock};

/// In the book's order.
pub(super) static STATS: LazyLock<[Id; 9]> = LazyLock::new(|| {
    ["shoot", "combat", "strength", "endurance", "wounds", "attacks", "nerve", "reputation", "fate"]
        .map(Id::new)
});
/// Rolls to reach on a D6, so that lower is better. A fighter of one's own design pays for these.
pub(super) const TARGETS: [&str; 3] = ["shoot", "combat", "nerve"];
pub(super) const ROLLS: RangeInclusive<i32> = 2..=6;

pub(super) fn rank(class: Class) -> Option<Rank> {
    match class {
        Class::Rank(rank) => Some(rank),
        Class::Number(_) => None,
    }
}

pub(super) fn rank_name(rank: Rank) -> Arg {
    Arg::Word(
        "word",
        match rank {
            Rank::Henchman => "henchman",
            Rank::Lieutenant => "lieutenant",
            Rank::Chief => "chief",
            Rank::Hero => "hero",
        },
    )
}

pub(super) fn class_value(rank: Rank) -> i32 {
    match rank {
        Rank::Henchman => 10,
        Rank::Lieutenant => 20,
        Rank::Chief => 40,
        Rank::Hero => 80,
    }
}

pub(super) fn roll_price(roll: i32) -> Option<i32> {
    ROLLS.contains(&roll).then(|| [16, 9, 4, 2, 1][(roll - 2) as usize])
}

/// The profile that gives a fighter of one's own design his other values.
pub(super) fn template(catalog: &Catalog, rank: Rank) -> Option<&Card> {
    let class = Some(Class::Rank(rank.min(Rank::Chief)));
    catalog.cards(Kind::Profile).find(|card| card.is("template") && card.class == class)
}

#[derive(Clone, Copy)]
pub(super) struct Swordsman<'a> {
    pub catalog: &'a Catalog,
    pub fighter: &'a Fighter,
    pub profile: Option<&'a Card>,
    /// The class that he was hired in.
    pub rank: Option<Rank>,
}

impl<'a> Swordsman<'a> {
    pub fn new(catalog: &'a Catalog, fighter: &'a Fighter) -> Self {
        let profile = fighter.profile.and_then(|id| catalog.get(Kind::Profile, id));
        let class = profile.map_or(fighter.class, |profile| profile.class);
        Self { catalog, fighter, profile, rank: class.and_then(rank) }
    }

    pub fn is_designed(self) -> bool {
        self.fighter.profile.is_none()
    }

    pub fn earned(self) -> Option<&'a Earned> {
        self.fighter.earned.as_deref()
    }

    /// His class today.
    pub fn risen_to(self) -> Option<Rank> {
        self.earned().and_then(|earned| rank(earned.class?)).or(self.rank)
    }

    /// His picks of one slot, each with its card.
    pub fn picked(self, slot: Slot) -> impl Iterator<Item = (Pick, &'a Card)> + Clone {
        let picks = self.fighter.picks(slot).iter();
        picks.filter_map(move |&pick| Some((pick, self.catalog.get(slot.kind(), pick.item)?)))
    }

    pub fn skill_allowance(self) -> i32 {
        match self.rank {
            Some(Rank::Chief | Rank::Hero) => 2,
            Some(Rank::Lieutenant) => 1,
            _ => 0,
        }
    }

    /// The card that his values start from.
    pub fn basis(self) -> Option<&'a Card> {
        if self.is_designed() { template(self.catalog, self.rank?) } else { self.profile }
    }

    /// A value before any flaw or advance.
    pub fn hired_with(self, basis: Option<&Card>, stat: &str) -> Option<i32> {
        if self.is_designed() && TARGETS.contains(&stat) {
            return self.fighter.stats.get(stat).filter(|roll| ROLLS.contains(roll));
        }
        basis?.stats.get(stat)
    }

    /// The parts of the price of a fighter of one's own design.
    pub fn design_lines(self) -> impl Iterator<Item = Line> {
        let rank = self.rank.filter(|_| self.is_designed());
        let class =
            rank.map(|rank| (phrase!("spadassin-own", class = rank_name(rank)), class_value(rank)));
        let rolls = rank.into_iter().flat_map(|_| TARGETS).filter_map(move |stat| {
            let roll = self.fighter.stats.get(stat)?;
            Some((
                phrase!("spadassin-roll", stat = Arg::Word("stat", stat), roll = roll),
                roll_price(roll)?,
            ))
        });
        class
            .into_iter()
            .chain(rolls)
            .map(|(part, cost)| Line::new(Priceable::Part(part), Some(cost)))
    }
}

/// No roll gets worse than 6+, and he keeps at least 1 of what he needs to fight.
pub(super) fn worsened(stat: &str, value: i32, by: i32) -> i32 {
    match stat {
        _ if TARGETS.contains(&stat) => value.saturating_add(by).min(*ROLLS.end()),
        "reputation" | "fate" => value.saturating_sub(by).max(0),
        _ => value.saturating_sub(by).max(1),
    }
}
