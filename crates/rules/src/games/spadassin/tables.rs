//! The book's tables for wounding and saving, and those that end a band's sheet.

use crate::{
    Grid, Voice,
    engine::faces::{signed, worded_table},
    phrase,
};

/// The roll that wounds; `None` where nothing can.
pub(super) fn to_wound(strength: i32, endurance: i32) -> Option<i32> {
    let gap = endurance.saturating_sub(strength);
    (gap < 7).then(|| (4 + gap).clamp(2, 6))
}

/// What a blow's strength adds to the enemy's saving roll. The table starts at strength 2.
pub(super) fn save_modifier(strength: i32) -> i32 {
    3 - strength.max(2)
}

pub(super) fn roll(target: Option<i32>) -> String {
    target.map_or_else(|| "–".to_owned(), |target| format!("{target}+"))
}

pub(super) fn tables(voice: &dyn Voice) -> Vec<Grid> {
    let row = |strength: i32| {
        let rolls = (1..=9).map(|endurance| roll(to_wound(strength, endurance)));
        let cells = [strength.to_string()].into_iter().chain(rolls);
        cells.chain([signed(save_modifier(strength))]).map(Some).collect()
    };
    let endurances = (1..=9).map(|endurance| format!("{}{endurance}", voice.short("endurance")));
    let columns = [voice.short("strength")].into_iter().chain(endurances);
    let wounds = Grid {
        title: voice.say(&phrase!("spadassin-wound-table")),
        columns: columns.chain([voice.short("pierce")]).collect(),
        rows: (1..=9).map(row).collect(),
    };
    vec![
        wounds,
        worded_table(voice, "round", &["moves", "detection", "shots", "melee", "morale"]),
        worded_table(voice, "extra-dice", &["charge", "two-weapons", "above", "behind", "worn"]),
        worded_table(voice, "blunders", &["blunder-1", "blunder-2", "blunder-5"]),
    ]
}
