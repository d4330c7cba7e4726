//! A campaign's game: from its ledger to the table, and back as a report.

use super::{
    battle::{battle, entrants},
    sitting,
};
use crate::{App, Result};
use muster_rules::{Id, ledger::Report, play::Battle};
use muster_store::{Progress, Setup};

impl App {
    /// Each warband fields its line-up, without its reserves.
    pub(super) fn table_start_campaign(
        &self,
        campaign: String,
        warbands: Vec<Id>,
    ) -> Result<String> {
        let open = self.campaign(&campaign)?;
        let sides = entrants(&warbands, |warband| open.line_up(warband))?;
        let setup = Setup { campaign: Some(open.id().to_owned()), sides };
        let battle = self.with_sides(&setup, |sides| {
            let mut battle = Battle::new(sides)?;
            for (position, (side, &warband)) in sides.iter().zip(&warbands).enumerate() {
                battle.carry_over(position, side, open.ledger.state().warband(warband)?);
            }
            Ok(battle)
        })?;
        self.sit_down(&setup, &Progress::Battle(battle))
    }

    pub(super) fn table_report(&self, id: String) -> Result<Report> {
        let game = self.read(|tables| sitting(tables, &id))?;
        let warbands: Vec<_> = game.setup.sides.iter().map(|side| side.warband).collect();
        self.with_sides(&game.setup, |sides| Ok(battle(&game)?.report(sides, &warbands)))
    }

    /// Notes that its report is in the ledger, so that it is not offered twice.
    pub(super) fn table_reported(&self, id: String) -> Result<()> {
        self.write(|tables| {
            let reported = Battle { reported: true, ..battle(&sitting(tables, &id)?)?.clone() };
            Ok(tables.push_sitting(&id, &Progress::Battle(reported))?)
        })
    }
}
