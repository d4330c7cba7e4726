//! What advice should know of a swordsman's gear.

use crate::{
    Card, Lang,
    advice::{GearCell, GearColumn, Taste},
};

impl Taste for super::Spadassin {
    /// The book gives weapons no figures of their own, and a lower save is the better.
    fn gear_cells(&self, item: &Card, _: Lang) -> Vec<GearCell> {
        let cell =
            |save: i32| GearCell::new(GearColumn::Armour, format!("{save}+"), -f64::from(save));
        Vec::from_iter(item.stats.get("save").map(cell))
    }

    fn one_will_do(&self) -> &'static [&'static str] {
        &["melee", "firearm", "armour"]
    }
}
