//! The saved warbands.

use crate::{EvaluatedList, Fault, Result};
use muster_rules::{
    Arg, CardRef, Edit, Format, GameId, Id, Kind, Lang, OstEdit, Roster, Spearhead, Verdict, Voice,
    drift, fold, phrase, priced,
};
use muster_store::{Holding, Labels, Tables, Warband, WarbandQuery};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

area! {
    /// The saved warbands.
    LibraryArea, library_area
}

commands! {
    LibraryArea:
    #[role(Player)]
    fn library(query: LibraryQuery) -> Library;
    #[role(Player)]
    fn library_ids(query: LibraryQuery) -> Vec<WarbandId>;
    #[role(Player)]
    fn create_warband(blank: NewWarband) -> WarbandId;
    #[role(Player)]
    fn create_ost(blank: NewWarband) -> WarbandId;
    #[role(Player, own_warband(&id))]
    fn spearhead_from(id: WarbandId) -> Edit;
    #[role(Player)]
    fn create_example(game: GameId) -> WarbandId;
    #[role(Player, own_warband(&id))]
    fn duplicate_warband(id: WarbandId) -> WarbandId;
    #[role(Player, own_warband(&id))]
    fn rename_warband(id: WarbandId, name: String) -> ();
    #[role(Player, own_warband(&id))]
    fn delete_warband(id: WarbandId) -> ();
    #[role(Player, own_warband(&id))]
    fn restore_warband(id: WarbandId) -> ();
    #[role(Player, own_warband(&id))]
    fn purge_warband(id: WarbandId) -> ();
}

pub type WarbandId = String;

#[derive(Debug, Deserialize, TS)]
pub struct NewWarband {
    pub game: GameId,
    pub name: String,
    pub faction: Option<Id>,
    pub budget: Option<i32>,
    pub format: Format,
}

#[derive(Debug, Deserialize, TS)]
pub struct LibraryQuery {
    pub text: String,
    pub game: Option<GameId>,
    pub deleted: bool,
    pub most: u32,
    /// A warband must have them all.
    #[ts(optional)]
    pub tags: Option<Vec<String>>,
    #[ts(optional = nullable)]
    pub player: Option<String>,
}

/// On one warband.
pub(crate) const MOST_TAGS: usize = 20;

impl LibraryQuery {
    fn parts(&self) -> (WarbandQuery<'_>, Labels) {
        let Self { text, game, deleted, most, tags, player } = self;
        // One more than a warband can have already finds none.
        let tags = tags.iter().flatten().take(MOST_TAGS + 1).cloned().collect();
        let query = WarbandQuery { text, game: *game, deleted: *deleted, most: Some(*most) };
        (query, Labels { tags, player: player.clone() })
    }
}

#[derive(Debug, Serialize, TS)]
pub struct Library {
    pub warbands: Vec<WarbandSummary>,
    /// How many match, shown or not.
    pub count: u32,
}

#[derive(Debug, Serialize, TS)]
pub struct WarbandSummary {
    pub id: WarbandId,
    pub game: GameId,
    pub name: String,
    pub faction: Option<String>,
    pub faction_id: Option<Id>,
    pub tags: Vec<String>,
    pub player: Option<String>,
    pub fighters: Vec<String>,
    pub total: i32,
    /// False when a cost is unknown.
    pub exact: bool,
    pub budget: Option<i32>,
    pub verdict: Verdict,
    /// What a change of the catalogue did to it.
    pub drift: Option<String>,
    /// A card that it needs and that is gone, or why it does not open.
    pub flag: Option<String>,
    pub updated_at: String,
}

impl LibraryArea<'_> {
    fn library(&self, query: LibraryQuery) -> Result<Library> {
        let (query, labels) = query.parts();
        let (warbands, count) = self.app.read(|tables| {
            let (warbands, count) = tables.labelled_warbands(self.app.player(), query, &labels)?;
            let labelled = warbands.into_iter().map(|own| Ok((tables.labels(&own.id)?, own)));
            Ok((labelled.collect::<Result<Vec<_>>>()?, count))
        })?;
        let warbands = warbands.into_iter().map(|(labels, warband)| self.summary(warband, labels));
        Ok(Library { warbands: warbands.collect(), count })
    }

    /// Of all that match, shown or not.
    fn library_ids(&self, query: LibraryQuery) -> Result<Vec<WarbandId>> {
        let (query, labels) = query.parts();
        self.app.read(|tables| Ok(tables.warband_ids(self.app.player(), query, &labels)?))
    }

    /// A list that does not open is flagged, and keeps no other from being shown.
    fn summary(
        &self,
        Warband { id, roster, updated_at, .. }: Warband,
        labels: Labels,
    ) -> WarbandSummary {
        let bare = WarbandSummary {
            id,
            game: roster.game,
            name: roster.name.clone(),
            faction: None,
            faction_id: roster.faction,
            tags: labels.tags,
            player: labels.player,
            fighters: Vec::new(),
            total: roster.priced.as_ref().map_or(0, |priced| priced.total),
            exact: true,
            budget: roster.budget,
            verdict: Verdict::Unsure,
            drift: None,
            flag: None,
            updated_at,
        };
        let list = match self.app.list(roster) {
            Ok(list) => list,
            Err(fault) => {
                return WarbandSummary { flag: Some(self.app.words().fault(&fault)), ..bare };
            }
        };
        let (roster, words) = (&list.roster, list.words(self.app.lang()));
        WarbandSummary {
            faction: roster.faction.map(|faction| words.show(&Kind::Faction.of(faction).into())),
            fighters: words.shown_names().to_vec(),
            total: list.sheet.total,
            exact: list.sheet.exact,
            verdict: list.sheet.verdict(),
            drift: drift(&list.catalog, roster, &list.sheet).map(|drift| words.say(&drift.says)),
            flag: match &list.cards_gone()[..] {
                [] => None,
                gone => Some(words.say(&phrase!("cards-gone", cards = Arg::all(gone.to_vec())))),
            },
            ..bare
        }
    }

    /// A saved warband, evaluated with today's cards.
    pub fn warband(&self, id: &str) -> Result<EvaluatedList> {
        self.app.list(self.app.read(|tables| saved(tables, id))?.roster)
    }

    /// Adds a list to the library. One without a name takes its faction's, or its game's.
    pub fn add_warband(&self, roster: Roster) -> Result<WarbandId> {
        let mut list = self.app.list(roster)?;
        if list.roster.name.trim().is_empty() {
            let faction = list.roster.faction.map(|faction| Kind::Faction.of(faction).into());
            let name = faction.unwrap_or(Arg::Word("game", list.roster.game.id()));
            list.roster.name = list.words(self.app.lang()).show(&name);
        }
        // An imported list keeps the prices that it was written with, so that a change shows.
        if list.roster.priced.is_none() {
            list.remember_prices();
        }
        let id = uuid::Uuid::new_v4().to_string();
        self.app.write(|tables| {
            tables.add_warband(&id, &list.roster, &list.search_words())?;
            Ok(self
                .app
                .player()
                .map_or(Ok(()), |player| tables.hold(Holding::Warband, &id, player, 0))?)
        })?;
        Ok(id)
    }

    pub fn create_warband(&self, blank: NewWarband) -> Result<WarbandId> {
        self.create(blank, None)
    }

    /// With three empty Spearheads.
    pub fn create_ost(&self, blank: NewWarband) -> Result<WarbandId> {
        self.create(blank, Some(Edit::Ost(OstEdit::Form)))
    }

    /// The edit that brings a copy of a saved list into an Ost.
    fn spearhead_from(&self, id: WarbandId) -> Result<Edit> {
        let Roster { name, faction, leader_proposed, fighters, cards, spearheads, .. } =
            self.warband(&id)?.roster;
        if !spearheads.is_empty() {
            return Err(phrase!("ost-in-ost", name = name).into());
        }
        Ok(Edit::Ost(OstEdit::Add {
            spearhead: Spearhead { name, faction, leader_proposed, fighters },
            cards,
        }))
    }

    fn create(&self, blank: NewWarband, shape: Option<Edit>) -> Result<WarbandId> {
        let NewWarband { game, name, faction, budget, format } = blank;
        let catalog = self.app.catalog(game, &[])?;
        let faction = faction.map(|faction| catalog.find(Kind::Faction, &faction)).transpose()?;
        let mut edits = vec![Edit::Rename(name), Edit::Format { budget, format: Box::new(format) }];
        edits.extend(shape);
        let blank = Roster::new(game, faction.map(|faction| faction.id), None);
        self.add_warband(blank.edited(&catalog, &Edit::Together(edits))?)
    }

    fn create_example(&self, game: GameId) -> Result<WarbandId> {
        self.add_warband(game.example().unwrap_or_else(|| Roster::new(game, None, None)))
    }

    /// The copy has the same tags and player.
    pub(crate) fn duplicate_warband(&self, id: WarbandId) -> Result<WarbandId> {
        self.app.write(|tables| {
            let mut roster = saved(tables, &id)?.roster;
            roster.name =
                self.app.words().say(&phrase!("library-copy", name = roster.name.as_str()));
            let copy = self.add_warband(roster)?;
            tables.set_labels(&copy, &tables.labels(&id)?)?;
            Ok(copy)
        })
    }

    fn rename_warband(&self, id: WarbandId, name: String) -> Result<()> {
        self.save_edit(&id, None, &Edit::Rename(name)).map(drop)
    }

    pub(crate) fn delete_warband(&self, id: WarbandId) -> Result<()> {
        self.app.write(|tables| Ok(tables.set_warband_deleted(&id, true)?))
    }

    pub(crate) fn restore_warband(&self, id: WarbandId) -> Result<()> {
        self.app.write(|tables| Ok(tables.set_warband_deleted(&id, false)?))
    }

    /// Deletes for good a warband that is in the bin.
    pub(crate) fn purge_warband(&self, id: WarbandId) -> Result<()> {
        self.app.write(|tables| match saved(tables, &id)?.deleted {
            true => Ok(tables.purge_warband(&id)?),
            false => Err(phrase!("stale-view").into()),
        })
    }

    /// One edit, one transaction, one step to undo. With a `revision`, a stale view is refused.
    pub fn save_edit(&self, id: &str, revision: Option<i64>, edit: &Edit) -> Result<EvaluatedList> {
        self.app.write(|tables| {
            let roster = current(tables, id, revision)?.roster;
            let catalog =
                self.app.catalog(roster.game, &roster.format.packs)?.with_saved_roster(&roster)?;
            let edited = roster.edited(&catalog, edit)?;
            let changed = edited != roster;
            let mut list = self.app.list(edited)?;
            if changed {
                list.remember_prices();
                tables.push_warband(id, &list.roster, &list.search_words())?;
            }
            Ok(list)
        })
    }
}

pub(crate) fn saved(tables: &Tables, id: &str) -> Result<Warband> {
    tables.warband(id)?.ok_or_else(|| phrase!("library-no-warband").into())
}

/// The warband, unless it has changed since the player saw it.
pub(crate) fn current(tables: &Tables, id: &str, revision: Option<i64>) -> Result<Warband> {
    let warband = saved(tables, id)?;
    match revision {
        Some(revision) if revision != warband.revision => Err(Fault::from(phrase!("stale-view"))),
        _ => Ok(warband),
    }
}

impl EvaluatedList {
    /// The cards that it uses, or that those name, and that have left the catalogue.
    fn cards_gone(&self) -> Vec<CardRef> {
        let (catalog, mut gone) = (&self.catalog, Vec::new());
        if !catalog.has_overrides() {
            return gone;
        }
        for card in self.roster.cards_needed(catalog) {
            let vanished = catalog.overridden(card).filter(|own| own.vanished).map(|_| card);
            for card in catalog.waiting(card).iter().map(|part| part.missing).chain(vanished) {
                if !gone.contains(&card) {
                    gone.push(card);
                }
            }
        }
        gone
    }

    pub(crate) fn remember_prices(&mut self) {
        self.roster.priced = Some(Box::new(priced(&self.catalog, &self.roster, &self.sheet)));
    }

    /// What finds it in the library, in either language.
    pub(crate) fn search_words(&self) -> String {
        let roster = &self.roster;
        let cards = roster.cards_used().into_iter();
        let cards = cards.filter(|card| matches!(card.kind, Kind::Faction | Kind::Profile));
        let labels = cards.flat_map(|card| Lang::ALL.map(|lang| self.catalog.label(card, lang)));
        let given = roster.fighters.iter().map(|fighter| fighter.name.clone());
        let mut words: Vec<_> = labels.chain(given).collect();
        words.dedup();
        fold(&format!("{} {} {}", roster.name, roster.game.id(), words.join(" ")))
    }
}
