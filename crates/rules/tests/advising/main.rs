//! Fixes, ways to fill a budget, and odds.

mod fill;
mod fixes;
mod long_lists;
mod odds;
mod purchases;
mod rulebooks;
mod simulated;

use muster_rules::{Catalog, Evaluated, Roster, Sheet, evaluate};
use serde_json::Value;
use std::sync::Arc;

struct List {
    catalog: Arc<Catalog>,
    roster: Roster,
    sheet: Sheet,
}

impl List {
    fn new(roster: Roster) -> Self {
        Self::within(roster.game.catalog(), roster)
    }

    fn within(catalog: &Arc<Catalog>, roster: Roster) -> Self {
        let catalog = catalog.clone().with_roster(&roster).unwrap();
        Self { sheet: evaluate(&catalog, &roster), catalog, roster }
    }

    /// From a roster file that names its cards by their ids.
    fn of(file: Value) -> Self {
        let mut roster: Roster = serde_json::from_value(file).unwrap();
        roster.number_fighters();
        Self::new(roster)
    }

    fn get(&self) -> Evaluated<'_> {
        Evaluated { catalog: &self.catalog, roster: &self.roster, sheet: &self.sheet }
    }
}
