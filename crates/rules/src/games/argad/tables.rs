//! The tables that end a crew sheet.

use crate::{Grid, Voice, engine::faces::worded_table};

const TABLES: [(&str, &[&str]); 4] = [
    ("terrain", &["bushes", "woods", "slope", "water", "building", "slowing-die"]),
    (
        "shooting",
        &[
            "cover",
            "loophole",
            "long-range",
            "furtive",
            "worst",
            "moving",
            "untrained",
            "afloat",
            "grapeshot",
        ],
    ),
    ("melee", &["improvised", "heavy-tool", "obstacle", "lower"]),
    ("blows", &["above", "equal", "below", "armoured", "naturals", "order", "both"]),
];

pub(super) fn tables(voice: &dyn Voice) -> Vec<Grid> {
    TABLES.map(|(name, rows)| worded_table(voice, name, rows)).into()
}
