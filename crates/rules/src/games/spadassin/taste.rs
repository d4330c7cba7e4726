//! What advice should know of a swordsman's gear.

use crate::advice::Taste;

impl Taste for super::Spadassin {
    fn one_will_do(&self) -> &'static [&'static str] {
        &["melee", "firearm", "armour"]
    }
}
