//! The figures by which weapons and armour are compared before buying.

use crate::{Card, Hands, Lang, odds::formula::Formula};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum GearColumn {
    Damage,
    Ap,
    Hands,
    Reach,
    Range,
    Armour,
    Boxes,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GearCell {
    pub column: GearColumn,
    /// `None` when unknown.
    pub text: Option<String>,
    /// What it sorts by, such as the mean of its dice; `None` if that depends on the game in hand.
    pub order: Option<f64>,
}

impl GearCell {
    pub(crate) fn new(column: GearColumn, text: impl ToString, order: impl Into<f64>) -> Self {
        Self { column, text: Some(text.to_string()), order: Some(order.into()) }
    }

    /// One of an item's `stats`, if it has it or is known to lack it.
    pub(crate) fn stat(column: GearColumn, item: &Card, stat: &str) -> Option<Self> {
        let known = item.stats.get(stat).map(|value| Self::new(column, value, value));
        known.or_else(|| Self::unknown(column, item, stat))
    }

    pub(crate) fn unknown(column: GearColumn, item: &Card, key: &str) -> Option<Self> {
        let flagged = item.unknown.iter().any(|own| own.rsplit('.').next() == Some(key));
        flagged.then_some(Self { column, text: None, order: None })
    }

    /// An armour roll on a D10, sorted by the damage that it stops on average.
    pub(crate) fn armour(item: &Card, text: impl Fn(i32, i32, i32) -> String) -> Option<Self> {
        let stat = |key| item.stats.get(key);
        let Some((threshold, success)) = stat("armour_threshold").zip(stat("armour_success"))
        else {
            return Self::unknown(GearColumn::Armour, item, "armour_threshold");
        };
        let (fail, holds) =
            (stat("armour_fail").unwrap_or(0), (11.0 - f64::from(threshold)) / 10.0);
        let stopped = holds * f64::from(success) + (1.0 - holds) * f64::from(fail);
        Some(Self::new(GearColumn::Armour, text(fail, threshold, success), stopped.abs()))
    }
}

/// The cells of the keys that mean the same in every game.
pub(crate) fn usual_cells(item: &Card, lang: Lang) -> Vec<GearCell> {
    let text = |column, key, order: fn(&str) -> Option<f64>| {
        let Some(text) = item.text(key) else { return GearCell::stat(column, item, key) };
        let text = text.get(lang);
        Some(GearCell { column, text: Some(text.to_owned()), order: order(text) })
    };
    let mean = |text: &str| Some(Formula::parse(text, &[])?.roll(|_| None)?.mean(f64::from));
    let length = |text: &str| text.replace(',', ".").parse().ok().filter(|n: &f64| n.is_finite());
    let hands = item.hands.map(|hands| match hands {
        Hands::OneOrTwo => GearCell::new(GearColumn::Hands, "1–2", 1),
        Hands::Count(count) => GearCell::new(GearColumn::Hands, count, count),
    });
    let range = match (item.stats.get("range_short"), item.stats.get("range_long")) {
        (short, Some(long)) => {
            Some(GearCell::new(GearColumn::Range, format!("{}/{long}", short.unwrap_or(0)), long))
        }
        _ => GearCell::stat(GearColumn::Range, item, "range_short"),
    };
    let cells = [
        text(GearColumn::Damage, "damage", mean),
        GearCell::stat(GearColumn::Ap, item, "ap"),
        hands,
        text(GearColumn::Reach, "reach", length),
        range,
        GearCell::stat(GearColumn::Boxes, item, "armour_boxes"),
    ];
    cells.into_iter().flatten().collect()
}
