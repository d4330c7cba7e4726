//! What advice should know of a model's gear.

use crate::{
    Card, Lang,
    advice::{GearCell, GearColumn, Taste, shield_clashes, usual_cells},
    engine::faces::signed,
};

impl Taste for super::KharnAges {
    fn gear_cells(&self, item: &Card, lang: Lang) -> Vec<GearCell> {
        let mut cells = usual_cells(item, lang);
        // A melee weapon's damage comes from the roll, and most add nothing to it.
        if item.text("damage").is_none() {
            let bonus = item.stats.get("damage_bonus");
            cells
                .extend(bonus.map(|bonus| GearCell::new(GearColumn::Damage, signed(bonus), bonus)));
        }
        let roll = |fail, roll, success| format!("{fail}/{roll}/{success}").replace('-', "−");
        cells.extend(GearCell::armour(item, roll));
        cells
    }

    fn one_will_do(&self) -> &'static [&'static str] {
        &["melee", "shooting", "shield", "armour", "helmet", "grimoire"]
    }

    fn prints(&self, profile: &Card, category: &str) -> bool {
        match category {
            "melee" => profile.text("damage").is_some(),
            "armour" => profile.stats.get("armour_threshold").is_some(),
            _ => false,
        }
    }

    fn is_wasted(&self, item: &Card, profile: Option<&Card>, held: &[&Card]) -> bool {
        // An item with mastery fields betters the dice of those fields.
        let masters = |field| profile.is_some_and(|own| own.mastery.concat().contains(field));
        !item.mastery.iter().flatten().all(masters) || shield_clashes(item, held)
    }

    fn holds_spells(&self, item: &Card) -> bool {
        item.is("grimoire")
    }

    fn needs_holder(&self, spell: &Card) -> bool {
        spell.stats.get("pages").is_some()
    }
}
