//! A fighter's rolls, as his skills, traits and gear make them. His card, the table and the odds
//! all read them here.

use super::tables::to_wound;
use crate::{Card, Evaluated, Kind, odds::Combatant};

/// A 1 always fails.
pub(super) const BEST_ROLL: i32 = 2;

/// Each roll starts from a characteristic that the caller gives, since the odds let the player
/// change it.
pub(super) struct Rolls<'a> {
    side: Combatant<'a>,
    /// The cards that the rolls read so far have counted.
    pub counted: Vec<&'a Card>,
}

/// What a hit does, before the enemy's endurance and armour.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub strength: i32,
    /// Added to the roll to wound.
    edge: i32,
}

impl Hit {
    /// The roll that wounds; `None` where nothing can.
    pub fn wounds_on(self, endurance: i32) -> Option<i32> {
        to_wound(self.strength, endurance).map(|needed| (needed - self.edge).max(BEST_ROLL))
    }
}

impl<'a> Rolls<'a> {
    pub fn of(list: Evaluated<'a>, position: usize) -> Self {
        Self { side: Combatant { list, position }, counted: Vec::new() }
    }

    /// What his gear, traits, flaws and skills add under this key.
    pub fn bonus(&mut self, key: &str) -> i32 {
        let side = self.side;
        let traits = side.fielded().lines.iter().filter_map(|line| line.card());
        let traits = traits.filter(|card| matches!(card.kind, Kind::Group | Kind::Flaw));
        let traits = traits.filter_map(|card| side.list.catalog.card(card));
        let cards = side.items_of(|_| true).into_iter().chain(traits).map(|card| (card, 1));
        self.sum(key, cards.chain(side.skills()))
    }

    fn sum(&mut self, key: &str, cards: impl Iterator<Item = (&'a Card, i32)>) -> i32 {
        let mut sum = 0_i32;
        for (card, times) in cards {
            if let Some(bonus) = card.stats.get(key) {
                self.counted.push(card);
                sum = sum.saturating_add(bonus.saturating_mul(times));
            }
        }
        sum.clamp(-30, 30)
    }

    /// His dice if he attacks with them all.
    pub fn attack_dice(&mut self, attacks: i32) -> i32 {
        attacks + self.second_weapon() + self.bonus("attack_dice")
    }

    /// His dice if he parries with them all.
    pub fn parry_dice(&mut self, attacks: i32) -> i32 {
        attacks + self.second_weapon() + self.bonus("parry_dice")
    }

    fn second_weapon(&mut self) -> i32 {
        let mut weapons = self.side.items();
        weapons.retain(|item| item.is("melee"));
        self.counted.extend(&weapons);
        i32::from(weapons.len() > 1)
    }

    /// How many of so many dice must show 1 for him to blunder.
    pub fn blunders_at(&mut self, dice: i32) -> i32 {
        if self.bonus("clumsy") > 0 { 1 } else { ((dice + 1) / 2).max(1) }
    }

    pub fn blow(&mut self, strength: i32) -> Hit {
        let times = 1 + self.bonus("double_strength").clamp(0, 1);
        Hit { strength: strength * times, edge: self.bonus("melee_wound") }
    }

    /// `strength` is the firearm's.
    pub fn bullet(&mut self, strength: i32) -> Hit {
        Hit { strength, edge: self.bonus("shot_wound") }
    }

    pub fn shots(&mut self) -> i32 {
        1 + self.bonus("extra_shots").clamp(0, 3)
    }

    /// May be under [`BEST_ROLL`], which then makes up for a penalty.
    pub fn shoots_on(&mut self, shoot: i32) -> i32 {
        shoot - self.bonus("shot_bonus")
    }

    /// The roll that saves against strength 3, if he wears armour.
    pub fn save(&mut self) -> Option<i32> {
        let worn = self.side.items().into_iter();
        let saves = worn.filter_map(|item| Some((item.stats.get("save")?, item)));
        let (save, armour) = saves.min_by_key(|(save, _)| *save)?;
        self.counted.push(armour);
        Some(save.clamp(BEST_ROLL, 7))
    }

    pub fn tests_morale(&mut self) -> bool {
        self.side.list.sheet.leader != Some(self.side.position) && self.bonus("fearless") <= 0
    }

    /// While his band is not outnumbered. May be under [`BEST_ROLL`], as a shot may.
    pub fn keeps_nerve_on(&mut self, nerve: i32) -> i32 {
        let list = self.side.list;
        let band = (0..list.sheet.fighters.len()).map(|position| Combatant { list, position });
        let relics = band.flat_map(|friend| friend.items_of(|_| true)).map(|item| (item, 1));
        nerve - self.sum("band_morale", relics) - self.bonus("morale")
    }
}
