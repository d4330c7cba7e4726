//! What advice should know of a pirate's gear.

use super::character::bands;
use crate::{
    Card, Lang,
    advice::{GearCell, GearColumn, Taste},
};

impl Taste for super::Argad {
    fn gear_cells(&self, item: &Card, _: Lang) -> Vec<GearCell> {
        let range = bands(item).last().map(|band| band.range);
        let cells = [
            GearCell::stat(GearColumn::Reach, item, "length"),
            range.map(|range| GearCell::new(GearColumn::Range, range, range)),
            GearCell::stat(GearColumn::Armour, item, "armour"),
        ];
        cells.into_iter().flatten().collect()
    }

    fn one_will_do(&self) -> &'static [&'static str] {
        &["melee", "firearm", "armour"]
    }

    fn is_awkward(&self, weapon: &Card) -> bool {
        ["improvised", "load"].iter().any(|key| weapon.stats.get(key).is_some())
    }
}
