//! The campaigns that the club sees, who acts for each warband, and who is at each table.

use crate::{Changed, Result, Tables};
use muster_rules::Id;
use std::collections::BTreeMap;

/// Who may play each game: in a campaign of the club, its warbands' players and the organisers;
/// outside any campaign, whoever started it.
const PLAYS: &str = "
    SELECT s.game, p.id AS player FROM game_sides s JOIN club_campaigns USING (campaign)
    JOIN players p ON p.role = 'organiser'
      OR p.id IN (SELECT player FROM seats WHERE (campaign, warband) = (s.campaign, s.warband))
    UNION ALL SELECT thing, player FROM holdings
    WHERE kind = 'game' AND NOT EXISTS (SELECT 1 FROM game_sides WHERE game = thing)";

/// One warband of a campaign's game.
#[derive(Clone, Debug)]
pub struct GameSide {
    pub game: String,
    pub campaign: String,
    pub warband: Id,
    pub agreed: bool,
}

impl Tables<'_> {
    /// Whether its lists are shown; `None` for a campaign that the club does not see.
    pub fn club_campaign(&self, campaign: &str) -> Result<Option<bool>> {
        let sql = "SELECT lists_shown FROM club_campaigns WHERE campaign = ?";
        Ok(self.column(sql, [campaign])?.pop())
    }

    pub fn set_club_campaign(&self, campaign: &str, lists_shown: Option<bool>) -> Result<()> {
        self.changed(Changed::Campaign(campaign.into()));
        self.changed(Changed::Club);
        self.db.execute("DELETE FROM club_campaigns WHERE campaign = ?", [campaign])?;
        let sql = "INSERT INTO club_campaigns SELECT ?1, ?2 WHERE ?2 NOT NULL";
        self.db.execute(sql, (campaign, lists_shown))?;
        Ok(())
    }

    /// The player of each warband that has one.
    pub fn seats(&self, campaign: &str) -> Result<BTreeMap<Id, String>> {
        let mut query =
            self.db.prepare_cached("SELECT warband, player FROM seats WHERE campaign = ?")?;
        let seat = |row: &rusqlite::Row| Ok((Id::new(&row.get::<_, String>(0)?), row.get(1)?));
        query.query_and_then([campaign], seat)?.collect()
    }

    pub fn set_seat(&self, campaign: &str, warband: Id, player: Option<&str>) -> Result<()> {
        self.changed(Changed::Campaign(campaign.into()));
        self.db.execute(
            "DELETE FROM seats WHERE campaign = ? AND warband = ?",
            [campaign, &warband],
        )?;
        let sql = "INSERT INTO seats SELECT ?1, ?2, ?3 WHERE ?3 NOT NULL";
        self.db.execute(sql, (campaign, warband.as_str(), player))?;
        Ok(())
    }

    pub fn put_game_side(
        &self,
        GameSide { game, campaign, warband, agreed }: &GameSide,
    ) -> Result<()> {
        self.changed(Changed::TableGame(game.clone()));
        self.changed(Changed::Campaign(campaign.clone()));
        let sql =
            "INSERT INTO game_sides VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET agreed = ?4";
        self.db.execute(sql, (game, campaign, warband.as_str(), agreed))?;
        Ok(())
    }

    pub fn sides_of_game(&self, game: &str) -> Result<Vec<GameSide>> {
        self.sides_where("game", game)
    }

    /// The sides of each of its games, the first started first.
    pub fn games_of_campaign(&self, campaign: &str) -> Result<Vec<Vec<GameSide>>> {
        let sides = self.sides_where("campaign", campaign)?;
        Ok(sides.chunk_by(|a, b| a.game == b.game).map(Vec::from).collect())
    }

    fn sides_where(&self, column: &str, value: &str) -> Result<Vec<GameSide>> {
        let sql = format!("SELECT * FROM game_sides WHERE {column} = ? ORDER BY rowid");
        let read = |row: &rusqlite::Row| {
            let (game, campaign, warband, agreed): (_, _, String, _) = row.try_into()?;
            Ok(GameSide { game, campaign, warband: Id::new(&warband), agreed })
        };
        self.db.prepare_cached(&sql)?.query_and_then([value], read)?.collect()
    }

    pub fn players_of_game(&self, game: &str) -> Result<Vec<String>> {
        self.column(&format!("SELECT DISTINCT player FROM ({PLAYS}) WHERE game = ?"), [game])
    }

    /// The last played first.
    pub fn games_of_player(&self, player: &str) -> Result<Vec<String>> {
        let sql = format!(
            "SELECT id FROM table_games WHERE id IN (SELECT game FROM ({PLAYS}) WHERE player = ?)
             ORDER BY updated_at DESC"
        );
        self.column(&sql, [player])
    }
}
