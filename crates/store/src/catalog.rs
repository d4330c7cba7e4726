//! The built-in cards, and the layers that a player lays over them.

use crate::{Changed, MATCHES, Result, Tables, from_json, search_words, to_json};
use muster_rules::{CardEntry, CardRef, Catalog, GameId, Id, Kind, Lang};
use rusqlite::{OptionalExtension, named_params, params};

impl Tables<'_> {
    pub fn is_seeded(&self, built_in: &Catalog) -> Result<bool> {
        let sql = "SELECT 1 FROM catalog_versions WHERE game = ? AND version = ?";
        let key = [built_in.game().id(), built_in.version().as_str()];
        Ok(self.db.prepare_cached(sql)?.exists(key)?)
    }

    /// Replaces a game's built-in cards. Packs and edits stay as they are.
    pub fn seed(&self, built_in: &Catalog) -> Result<()> {
        self.changed(Changed::Cards(built_in.game()));
        let game = built_in.game().id();
        self.db.execute("DELETE FROM cards WHERE game = ?", [game])?;
        let mut insert = self.db.prepare("INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
        for card in built_in.all() {
            insert.execute(params![
                game,
                card.kind.key(),
                card.id.as_str(),
                card.label(Lang::En),
                card.label(Lang::Fr),
                card.faction.map(Id::as_str),
                card.cost,
                card.search_words(),
                to_json(card)?,
            ])?;
        }
        let version = [game, built_in.version().as_str()];
        self.db.execute("INSERT OR REPLACE INTO catalog_versions VALUES (?, ?)", version)?;
        Ok(())
    }

    /// The built-in cards whose names have every word of `text`.
    pub fn search_cards(&self, game: GameId, text: &str) -> Result<Vec<CardRef>> {
        let sql =
            format!("SELECT kind, id FROM cards WHERE game = :game AND {MATCHES} ORDER BY rowid");
        let mut query = self.db.prepare_cached(&sql)?;
        let mut rows =
            query.query(named_params! {":game": game.id(), ":words": search_words(text)?})?;
        let mut cards = Vec::new();
        while let Some(row) = rows.next()? {
            let (kind, id): (String, String) = row.try_into()?;
            let kind = Kind::IN_CATALOG.into_iter().find(|known| known.key() == kind);
            cards.extend(kind.map(|kind| kind.of(Id::new(&id))));
        }
        Ok(cards)
    }

    /// Differs after any change to packs or edits.
    pub fn catalog_stamp(&self) -> Result<i64> {
        let mut query = self.db.prepare_cached("SELECT stamp FROM catalog_stamp")?;
        Ok(query.query_row([], |row| row.get(0))?)
    }

    /// The cards of each pack that is turned on, in order.
    pub fn enabled_packs(&self, game: GameId) -> Result<Vec<Vec<CardEntry>>> {
        self.json_rows(
            "SELECT cards FROM packs WHERE game = ? AND enabled ORDER BY id",
            [game.id()],
        )
    }

    pub fn card_edits(&self, game: GameId) -> Result<Vec<CardEntry>> {
        self.json_rows("SELECT entry FROM card_edits WHERE game = ? ORDER BY rowid", [game.id()])
    }

    pub fn card_edit(&self, game: GameId, card: CardRef) -> Result<Option<CardEntry>> {
        let sql = "SELECT entry FROM card_edits WHERE game = ? AND kind = ? AND id = ?";
        let key = [game.id(), card.kind.key(), card.id.as_str()];
        let json: Option<String> = self.db.query_row(sql, key, |row| row.get(0)).optional()?;
        json.as_deref().map(from_json).transpose()
    }

    /// Replaces the player's edit of that card; an entry with no value removes it.
    pub fn set_card_edit(&self, game: GameId, entry: &CardEntry) -> Result<()> {
        self.changed(Changed::Cards(game));
        let (game, kind, id) = (game.id(), entry.card.kind.key(), entry.card.id.as_str());
        if entry.values.is_empty() {
            let sql = "DELETE FROM card_edits WHERE game = ? AND kind = ? AND id = ?";
            self.db.execute(sql, [game, kind, id])?;
        } else {
            let sql = "INSERT INTO card_edits VALUES (?, ?, ?, ?)
                       ON CONFLICT DO UPDATE SET entry = excluded.entry";
            self.db.execute(sql, [game, kind, id, &to_json(entry)?])?;
        }
        Ok(())
    }
}
