//! The game has no prices: a crew keeps its loot, its losses and its record, entered by hand.

use crate::ledger::Report;
use crate::{AskedOf, Asks, Question};
use crate::{
    Fault,
    ledger::{CampaignRules, EntryBuilder, MOST, Reason, Season, aftermath::Aftermath, within},
};

const QUESTIONS: &[Question] = &[
    Question::of_warband(Report::LOOT, Asks::Number { min: -MOST, max: MOST }),
    Question::of_fighter("lost", Asks::Number { min: 0, max: 999 })
        .asked_of(AskedOf::Group)
        .spelt("pertes, nombre de pertes, perdus, morts"),
];

impl Season for super::Argad {
    fn sample_answers(&self, report: &mut Report, rng: &mut fastrand::Rng, _deadly: bool) {
        report.loot = report.warbands.iter().map(|&warband| (warband, rng.i32(0..50))).collect();
    }

    fn campaign_rules(&self) -> &'static CampaignRules {
        &CampaignRules {
            questions: QUESTIONS,
            trade: false,
            line_up_rules: &["size"],
            rulings: &["by-hand", "standings"],
            ..CampaignRules::PLAIN
        }
    }

    fn after_game(&self, builder: &mut EntryBuilder, game: &mut Aftermath) -> Result<(), Fault> {
        for side in &game.sides {
            let loot = within(side.loot, -MOST, MOST);
            let loot = loot.map_err(|fault| builder.blame(side.warband, None, fault.at("loot")))?;
            builder.gold(side.warband, loot, Reason::new("loot"))?;
        }
        Ok(())
    }
}
