//! Which of a list's card values come from the player's packs, for the organiser's list.

use super::PrintArea;
use crate::{EvaluatedList, Result};
use muster_print::PackValue;

impl PrintArea<'_> {
    pub(super) fn pack_values(&self, list: &EvaluatedList) -> Result<Vec<PackValue>> {
        let packs =
            self.app.peek(|tables| Ok(tables.packs(list.roster.game)?))?.unwrap_or_default();
        let mut values = Vec::new();
        // The last pack laid comes first, as its values are those in force.
        for pack in packs.iter().rev().filter(|pack| pack.enabled) {
            for entry in &pack.cards {
                let Some(overridden) = list.catalog.overridden(entry.card) else { continue };
                let given = entry.fields();
                let its = overridden.changes.iter().filter(|change| {
                    let now = change.now.as_ref().unwrap_or_default();
                    given.iter().any(|(field, value)| change.field == &**field && *value == now)
                });
                values.extend(its.map(|change| PackValue {
                    pack: pack.name.clone(),
                    card: entry.card,
                    field: change.field,
                }));
            }
        }
        Ok(values)
    }
}
