//! The game has no prices: a crew keeps its loot, its losses and its record, entered by hand.

use crate::{
    Fault,
    ledger::{Customs, Draft, MOST, Reason, Season, aftermath::Aftermath, within},
};

impl Season for super::Argad {
    fn customs(&self) -> &'static Customs {
        &Customs {
            report_keys: &["booty", "lost"],
            trade: false,
            line_up_rules: &["size"],
            rulings: &["by-hand", "standings"],
            ..Customs::PLAIN
        }
    }

    fn after_game(&self, draft: &mut Draft, game: &mut Aftermath) -> Result<(), Fault> {
        for side in &game.sides {
            let loot = within(side.loot, -MOST, MOST);
            let loot = loot.map_err(|fault| draft.blame(side.warband, None, fault.at("loot")))?;
            draft.gold(side.warband, loot, Reason::new("loot"))?;
        }
        Ok(())
    }
}
