//! Games at the table: a battle between warbands, or a game of Chasse-Partie.

mod agreeing;
mod battle;
mod campaign;
mod manoeuvres;
mod opening;
mod ost;
mod race;
mod round;
mod score;

pub use round::{MOST_ROUND_BYTES, ScoredRound};

use crate::{Result, Role, WarbandId, advice::OddsView, campaign::CampaignPreview};
use battle::BattleView;
use manoeuvres::{ManoeuvreGroup, RolledView, TableRoll};
use muster_rules::{
    GameId, Id, Voice,
    chasse_partie::Move,
    ledger::Report,
    phrase,
    play::{Action, Place, Tap},
};
use muster_store::{Progress, SavedGame, Setup, Tables};
use race::RaceView;
use serde::Serialize;
use ts_rs::TS;

area! {
    /// Games at the table.
    TableArea, table_area
}

commands! {
    TableArea:
    #[role(Player)]
    fn table_games() -> Vec<TableEntry>;
    #[role(Player, own_game(&id))]
    fn table_game(id: String) -> TableGame;
    #[role(Player, own_warbands(&warbands))]
    fn table_start(warbands: Vec<WarbandId>) -> String;
    #[role(Player, own_seat(&campaign, &warbands))]
    fn table_start_campaign(campaign: String, warbands: Vec<Id>) -> String;
    #[role(Player, agreed_game(&id))]
    fn table_act(id: String, revision: i64, action: Action) -> TableGame;
    #[role(Player, agreed_game(&id))]
    fn table_tap(id: String, tap: Tap) -> TableGame;
    #[role(Player, agreed_game(&id))]
    fn table_manoeuvres(id: String, who: Place) -> Vec<ManoeuvreGroup>;
    #[role(Player, agreed_game(&id))]
    fn table_roll(id: String, who: Place, manoeuvre: String) -> RolledView;
    #[role(Player, agreed_game(&id))]
    fn table_odds(id: String, asked: TableRoll) -> OddsView;
    #[role(Player, own_game(&id))]
    fn table_agree(id: String) -> ();
    #[role(Player, agreed_game(&id))]
    fn table_report(id: String) -> Report;
    #[role(Organiser, own_game(&id))]
    fn table_record(id: String, revision: Option<String>, report: Report) -> CampaignPreview;
    fn table_reported(id: String) -> ();
    #[role(Player)]
    fn table_start_race(names: Vec<String>, full_crew: bool) -> String;
    #[role(Player, agreed_game(&id))]
    fn table_move(id: String, revision: i64, played: Move) -> TableGame;
    #[role(Player, agreed_game(&id))]
    fn table_undo(id: String, revision: i64) -> TableGame;
    #[role(Player, agreed_game(&id))]
    fn table_redo(id: String, revision: i64) -> TableGame;
    #[role(Player, own_game(&id))]
    fn table_delete(id: String) -> ();
}

#[derive(Debug, Serialize, TS)]
struct TableEntry {
    id: String,
    /// `None` for Chasse-Partie.
    game: Option<GameId>,
    names: Vec<String>,
    round: usize,
    finished: bool,
    winner: Option<usize>,
    updated_at: String,
}

/// Either `battle` or `race` is there, unless a side is `awaited`.
#[derive(Debug, Serialize, TS)]
struct TableGame {
    id: String,
    revision: i64,
    can_undo: bool,
    can_redo: bool,
    battle: Option<BattleView>,
    race: Option<RaceView>,
    /// The warbands that have yet to agree to play.
    awaited: Vec<String>,
    may_agree: bool,
}

fn saved_game(tables: &Tables, id: &str) -> Result<SavedGame> {
    tables.saved_game(id)?.ok_or_else(|| phrase!("table-no-game").into())
}

impl TableArea<'_> {
    /// Once in a ledger, a game is mended there: its steps are no longer undone.
    fn seen(&self, tables: &Tables, id: &str) -> Result<SavedGame> {
        let mut game = saved_game(tables, id)?;
        if self.is_recorded(&game)
            && let Progress::Battle(battle) = &mut game.state
        {
            (battle.reported, game.can_undo, game.can_redo) = (true, false, false);
        }
        Ok(game)
    }

    fn table_games(&self) -> Result<Vec<TableEntry>> {
        let words = self.app.words();
        let entry = |SavedGame { id, setup, state, updated_at, .. }| {
            let game = setup.sides.first().map(|side| side.roster.game);
            let (names, round, ending) = match state {
                Progress::Battle(battle) => (
                    setup.sides.into_iter().map(|side| side.roster.name).collect(),
                    battle.round as usize,
                    battle.ending.map(|ending| ending.winner),
                ),
                Progress::Race(race) => (
                    race.crews.iter().zip(0..).map(|(it, at)| words.show(&it.called(at))).collect(),
                    race.taken.len() + 1,
                    race.victor().map(Some),
                ),
            };
            let (finished, winner) = (ending.is_some(), ending.flatten());
            TableEntry { id, game, names, round, finished, winner, updated_at }
        };
        let games = self.app.read(|tables| match self.app.role() {
            Role::Owner => Ok(tables.saved_games()?),
            _ => {
                let own = tables.games_of_player(self.app.player().unwrap_or_default())?;
                own.iter().map(|id| saved_game(tables, id)).collect()
            }
        })?;
        Ok(games.into_iter().map(entry).collect())
    }

    fn table_game(&self, id: String) -> Result<TableGame> {
        let SavedGame { id, revision, setup, state, can_undo, can_redo, .. } =
            self.app.read(|tables| self.seen(tables, &id))?;
        let (awaited, may_agree) = self.awaited(&id, &setup)?;
        let (battle, race) = match &state {
            _ if !awaited.is_empty() => (None, None),
            Progress::Battle(battle) => (Some(self.battle_view(&setup, battle)?), None),
            Progress::Race(race) => (None, Some(RaceView::new(race, &self.app.words())?)),
        };
        Ok(TableGame { id, revision, can_undo, can_redo, battle, race, awaited, may_agree })
    }

    fn start_game(&self, setup: &Setup, state: &Progress) -> Result<String> {
        let id = uuid::Uuid::new_v4().to_string();
        self.app.write(|tables| {
            tables.add_saved_game(&id, setup, state)?;
            if let Some(player) = self.app.player() {
                tables.hold(
                    muster_store::Holding::Game,
                    &id,
                    player,
                    crate::json_line(setup).len(),
                )?;
                crate::quota::check_share(tables, player)?;
            }
            self.invite_sides(tables, &id, setup)
        })?;
        Ok(id)
    }

    /// One transaction on a game, unless it has changed since the player saw it.
    fn change_game(
        &self,
        id: String,
        revision: i64,
        change: impl FnOnce(&Tables, &SavedGame) -> Result<()>,
    ) -> Result<TableGame> {
        self.app.write(|tables| match self.seen(tables, &id)? {
            seen if seen.revision == revision => change(tables, &seen),
            _ => Err(phrase!("stale-view").into()),
        })?;
        self.table_game(id)
    }

    /// Saves what `next` makes of a game as one step, unless it changes nothing.
    fn advance(
        &self,
        id: String,
        revision: i64,
        next: impl FnOnce(&SavedGame) -> Result<Progress>,
    ) -> Result<TableGame> {
        self.change_game(id, revision, |tables, game| {
            let state = next(game)?;
            if state != game.state {
                tables.push_saved_game(&game.id, &state)?;
            }
            Ok(())
        })
    }

    fn retrace(&self, id: String, revision: i64, by: i64) -> Result<TableGame> {
        self.change_game(id, revision, |tables, game| {
            if if by < 0 { game.can_undo } else { game.can_redo } {
                tables.step_saved_game(&game.id, by)?;
            }
            Ok(())
        })
    }

    fn table_undo(&self, id: String, revision: i64) -> Result<TableGame> {
        self.retrace(id, revision, -1)
    }

    fn table_redo(&self, id: String, revision: i64) -> Result<TableGame> {
        self.retrace(id, revision, 1)
    }

    fn table_delete(&self, id: String) -> Result<()> {
        self.app.write(|tables| Ok(tables.delete_saved_game(&id)?))
    }
}
