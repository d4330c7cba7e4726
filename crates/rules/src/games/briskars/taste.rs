//! What advice should know of a Briskar's gear.

use crate::{
    Card, Lang, Ordnance,
    advice::{GearCell, Taste, shield_clashes, usual_cells},
};

impl Taste for super::Briskars {
    fn gear_cells(&self, item: &Card, lang: Lang) -> Vec<GearCell> {
        let mut cells = usual_cells(item, lang);
        cells.extend(GearCell::armour(item, |fail, roll, success| {
            format!("{fail}/{roll}+/{success}")
        }));
        cells
    }

    fn one_will_do(&self) -> &'static [&'static str] {
        &["melee", "firearm", "shield", "armour", "grimoire"]
    }

    fn prints(&self, profile: &Card, category: &str) -> bool {
        match category {
            "melee" => profile.text("damage").is_some(),
            "firearm" => profile.text("shot").is_some(),
            "armour" => profile.stats.get("armour_threshold").is_some(),
            _ => false,
        }
    }

    fn is_inert(&self, profile: &Card) -> bool {
        profile.ordnance == Some(Ordnance::Piece)
    }

    fn is_wasted(&self, item: &Card, _: Option<&Card>, held: &[&Card]) -> bool {
        shield_clashes(item, held)
    }

    fn holds_spells(&self, item: &Card) -> bool {
        item.is("grimoire")
    }
}
