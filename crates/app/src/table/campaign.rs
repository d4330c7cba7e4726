//! A campaign's game: from its ledger to the table, and back as a report.

use super::TableArea;
use super::{
    battle::{battle, entrants},
    saved_game,
};
use crate::{Result, campaign::CampaignPreview};
use muster_rules::{
    Id, Kind,
    ledger::{Action, Report},
    phrase,
    play::{self, Battle, Ending},
};
use muster_store::{Progress, SavedGame, Setup};

impl TableArea<'_> {
    /// Each warband fields its line-up, without its reserves.
    pub(super) fn table_start_campaign(
        &self,
        campaign: String,
        warbands: Vec<Id>,
    ) -> Result<String> {
        let open = self.app.campaign_area().campaign(&campaign)?;
        let state = open.ledger.state();
        let warbands: Vec<_> =
            warbands.into_iter().map(|name| Ok(state.warband(name)?.id)).collect::<Result<_>>()?;
        let mut sides = entrants(&warbands, |warband| open.fielded(warband))?;
        let round = state.table_for(&warbands)?.and_then(|round| state.rounds.get(round - 1));
        let cards = open.cards_for(state.game, &[])?;
        let scenario = round.and_then(|round| cards.get(Kind::Scenario, round.scenario?));
        if let Some((first, scenario)) = sides.first_mut().zip(scenario) {
            // Its card may have come with the campaign alone.
            first.roster.cards.extend(cards.player_entry(scenario.reference()));
        }
        let setup = Setup { campaign: Some(open.id().to_owned()), sides };
        let battle = self.with_sides(&setup, |sides| {
            let opening = play::Action::Scenario(scenario.map(|card| card.id));
            let mut battle = Battle::new(sides)?.after(sides, &opening)?;
            for (position, (side, &warband)) in sides.iter().zip(&warbands).enumerate() {
                battle.carry_over(position, side, open.ledger.state().warband(warband)?);
            }
            Ok(battle)
        })?;
        self.start_game(&setup, &Progress::Battle(battle))
    }

    pub(super) fn table_report(&self, id: String) -> Result<Report> {
        let game = self.app.read(|tables| saved_game(tables, &id))?;
        let warbands: Vec<_> = game.setup.sides.iter().map(|side| side.warband).collect();
        self.with_sides(&game.setup, |sides| Ok(battle(&game)?.report(sides, &warbands)))
    }

    /// Records the game's report in its campaign and ends it, in one transaction, and once.
    pub(crate) fn table_record(
        &self,
        id: String,
        revision: Option<String>,
        report: Report,
    ) -> Result<CampaignPreview> {
        self.app.write(|tables| {
            let game = saved_game(tables, &id)?;
            if self.is_recorded(&game) {
                return Err(phrase!("table-already-recorded").into());
            }
            let campaign = game.setup.campaign.clone().ok_or_else(|| phrase!("table-no-game"))?;
            let recorded = self.app.campaign_area().record(
                campaign,
                revision,
                Action::Report(report.into()),
                Some(id),
            )?;
            let won = recorded.report.as_ref().and_then(|report| report.winner);
            let winner = game.setup.sides.iter().position(|side| Some(side.warband) == won);
            let ended = Battle { ending: Some(Ending { winner }), ..battle(&game)?.clone() };
            if ended != *battle(&game)? {
                tables.push_saved_game(&game.id, &Progress::Battle(ended))?;
            }
            Ok(recorded)
        })
    }

    /// The ledger says so, and therefore no longer once the report is undone there.
    pub(super) fn is_recorded(&self, game: &SavedGame) -> bool {
        let open =
            game.setup.campaign.as_ref().and_then(|id| self.app.campaign_area().campaign(id).ok());
        battle(game).is_ok_and(|battle| battle.reported)
            || open.is_some_and(|open| open.ledger.of_table_game(&game.id).is_some())
    }

    /// Marks a game whose report reached the ledger in some other way than `table_record`.
    pub(super) fn table_reported(&self, id: String) -> Result<()> {
        self.app.write(|tables| {
            let reported = Battle { reported: true, ..battle(&saved_game(tables, &id)?)?.clone() };
            Ok(tables.push_saved_game(&id, &Progress::Battle(reported))?)
        })
    }
}
