//! What advice should know of a pirate's gear.

use crate::{Card, advice::Taste};

impl Taste for super::Argad {
    fn one_will_do(&self) -> &'static [&'static str] {
        &["melee", "firearm", "armour"]
    }

    fn is_awkward(&self, weapon: &Card) -> bool {
        ["improvised", "load"].iter().any(|key| weapon.stats.get(key).is_some())
    }
}
