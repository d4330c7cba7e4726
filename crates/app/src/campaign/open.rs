//! A campaign that has been read and replayed, with the cards that its warbands see.

use super::CampaignArea;
use super::Terms;
use crate::{App, EvaluatedList, Fault, Result, Words, catalogs::with_entries};
use muster_rules::{
    Arg, CardEntry, Catalog, GameId, Id, Kind, Layer, Roster, Voice,
    ledger::{
        Action, CampaignList, Contest, Entry, EntryContext, Ledger, Member, PreparedEntry, Roller,
        Warband,
    },
    name_key, phrase,
};
use muster_store::{SavedCampaign, Tables};
use std::{cell::RefCell, sync::Arc};

pub struct OpenCampaign<'a> {
    pub(super) app: &'a App,
    pub ledger: Arc<Ledger>,
    pub revision: String,
    /// Names every card that any warband ever held.
    names: Arc<Catalog>,
    catalogs: RefCell<Vec<(Arc<Roster>, Arc<Catalog>)>>,
}

/// By its id, or by its name unless it is in the bin.
pub(super) fn find(tables: &Tables, id: &str) -> Result<SavedCampaign> {
    let mut all = tables.campaigns()?;
    all.retain(|saved| saved.id == id || !saved.deleted);
    let named = || all.iter().find(|saved| name_key(&saved.name) == name_key(id));
    let names = all.iter().map(|saved| &saved.name);
    let unknown = || Fault::unknown(phrase!("campaign-what-campaign"), id, names);
    all.iter().find(|saved| saved.id == id).or_else(named).cloned().ok_or_else(unknown)
}

impl<'a> CampaignArea<'a> {
    /// Opens a campaign by its id or its name.
    pub fn campaign(&self, id: &str) -> Result<OpenCampaign<'a>> {
        let (revision, ledger) = self.app.read(|tables| {
            let SavedCampaign { id, revision, .. } = find(tables, id)?;
            if let Some(kept) =
                self.app.shared.ledgers.lock().get(&id).filter(|(at, _)| *at == revision)
            {
                return Ok(kept.clone());
            }
            let kept = (revision, Arc::new(Ledger::new(tables.campaign(&id)?)));
            self.app.shared.ledgers.lock().insert(id, kept.clone());
            Ok(kept)
        })?;
        let mut open = OpenCampaign {
            app: self.app,
            names: ledger.state().game.catalog().clone(),
            ledger,
            revision,
            catalogs: RefCell::default(),
        };
        let lists = open.ledger.state().warbands.iter().map(|warband| &warband.list);
        let remembered = lists.flat_map(|list| &list.priced).flat_map(|priced| &priced.cards);
        open.names = remember(open.shared(&[])?, remembered);
        Ok(open)
    }

    /// Saves reading the ledger again after each action.
    pub(super) fn keep(&self, open: OpenCampaign, entry: Entry, revision: String) {
        let (id, mut kept) = (open.id().to_owned(), self.app.shared.ledgers.lock());
        kept.remove(&id);
        kept.insert(id, (revision, Arc::new(Arc::unwrap_or_clone(open.ledger).with(entry))));
    }
}

/// Adds what is remembered of cards that the catalogue lacks, passing over what it cannot take.
fn remember<'a>(
    mut catalog: Arc<Catalog>,
    cards: impl Iterator<Item = &'a CardEntry>,
) -> Arc<Catalog> {
    for card in cards {
        if catalog.card(card.card).is_none() {
            let mut name = card.clone();
            name.retain(|field, _| matches!(field, "name" | "level" | "cost"));
            catalog = catalog.with(Layer::Vanished, &[name]).map_or(catalog, Arc::new);
        }
    }
    catalog
}

impl OpenCampaign<'_> {
    pub fn id(&self) -> &'static str {
        self.ledger.campaign().campaign.as_str()
    }

    /// Whether the standings show the worth of defeated enemies.
    pub fn counts_defeated(&self) -> bool {
        self.ledger.state().game.campaign_rules().counts_defeated
    }

    pub fn terms(&self) -> Terms {
        self.ledger.state().terms.clone()
    }

    pub fn contest(&self) -> Contest {
        Contest::clone(&self.ledger.state().contest)
    }

    pub fn words(&self) -> Words<'_> {
        Words::of_catalog(self.app.lang(), &self.names)
    }

    /// This computer's cards. Those that came with the campaign fill in what nobody here entered.
    pub(super) fn shared(&self, packs: &[Id]) -> Result<Arc<Catalog>> {
        let state = self.ledger.state();
        let mut own = self.app.catalog(state.game, packs)?;
        if !state.contest.cards.is_empty() {
            own = own.with(Layer::Official, &state.contest.cards).map_or(own, Arc::new);
        }
        let mut carried = self.ledger.campaign().cards.clone();
        for entry in &mut carried {
            let changes = own.overridden(entry.card).map_or(&[][..], |own| &own.changes);
            entry.retain(|field, _| changes.iter().all(|change| change.field != field));
        }
        carried.retain(|entry| !entry.values.is_empty());
        Ok(with_entries(own, &carried))
    }

    /// As [`Self::shared`], for a list that may be of another game.
    pub(crate) fn cards_for(&self, game: GameId, packs: &[Id]) -> Result<Arc<Catalog>> {
        if game == self.ledger.state().game {
            self.shared(packs)
        } else {
            self.app.catalog(game, packs)
        }
    }

    /// Reads a list in any form, with the cards that the campaign's format adds.
    pub fn read_list(&self, bytes: &[u8]) -> Result<(Roster, Vec<Fault>)> {
        let read = muster_formats::list::read(bytes, &|game, packs| self.cards_for(game, packs))?;
        Ok((read.roster, read.warnings))
    }

    /// A list without a name takes its faction's, or its game's.
    pub(crate) fn named(&self, mut roster: Roster) -> Result<Roster> {
        if roster.name.trim().is_empty() {
            let faction = roster.faction.map(|faction| Kind::Faction.of(faction).into());
            let name = faction.unwrap_or(Arg::Word("game", roster.game.id()));
            let catalog = self.catalog(&Arc::new(roster.clone()))?;
            roster.name = Words::of_catalog(self.app.lang(), &catalog).show(&name);
        }
        Ok(roster)
    }

    /// A list as it would join.
    pub(crate) fn judged(&self, roster: Roster) -> Result<EvaluatedList> {
        let CampaignList { catalog, roster, sheet } =
            self.ledger.state().judged(roster, &|list| self.catalog(list))?;
        Ok(EvaluatedList { catalog, roster, sheet })
    }

    /// The cards that one warband sees. A card that no longer fits never locks a campaign.
    pub(super) fn catalog(&self, list: &Arc<Roster>) -> Result<Arc<Catalog>> {
        let known = |(own, _): &&(Arc<Roster>, _)| Arc::ptr_eq(own, list);
        if let Some((_, catalog)) = self.catalogs.borrow().iter().find(known) {
            return Ok(catalog.clone());
        }
        let shared = self.cards_for(list.game, &list.format.packs)?;
        let remembered = list.priced.iter().flat_map(|priced| &priced.cards);
        let salvaged = |_| remember(with_entries(shared.clone(), &list.cards), remembered);
        let catalog = shared.with_roster(list).unwrap_or_else(salvaged);
        self.catalogs.borrow_mut().push((list.clone(), catalog.clone()));
        Ok(catalog)
    }

    pub(super) fn evaluate(&self, warband: &Warband) -> Result<CampaignList> {
        warband.evaluate(&|list| self.catalog(list))
    }

    /// Only those who act for an Ost may know which its Orders are.
    pub(super) fn to_list(&self, warband: &Warband, list: CampaignList) -> EvaluatedList {
        let mut list = self.with_orders(warband, list);
        if list.roster.is_ost() && !self.sight().is_ok_and(|sight| sight.acts_for(warband.id)) {
            list.roster.fighters.iter_mut().for_each(|fighter| fighter.orders.clear());
            list.sheet.findings.retain(|finding| !finding.rule.starts_with("order."));
        }
        list
    }

    /// As [`Self::line_up`], for the Table, which keeps an Ost's Orders to itself.
    pub(crate) fn fielded(&self, warband: Id) -> Result<EvaluatedList> {
        let (state, cards) = (self.ledger.state(), &|list: &_| self.catalog(list));
        let warband = state.warband(warband)?;
        Ok(self.with_orders(warband, state.line_up(warband, cards, Member::is_fielded)?))
    }

    fn with_orders(&self, warband: &Warband, list: CampaignList) -> EvaluatedList {
        let CampaignList { catalog, mut roster, mut sheet } = list.named(warband, self.app.lang());
        // Rules that are lifted for reserves' sake are no house rules of the player's.
        if roster.format.house_rules != warband.list.format.house_rules {
            sheet.findings.retain(|finding| finding.rule != "house-rule");
            roster.format.house_rules.clone_from(&warband.list.format.house_rules);
        }
        EvaluatedList { catalog, roster, sheet }
    }

    /// A warband's living fighters as they now are, reserves included.
    pub fn list(&self, warband: Id) -> Result<EvaluatedList> {
        let warband = self.ledger.state().warband(warband)?;
        Ok(self.to_list(warband, self.evaluate(warband)?))
    }

    /// Those whom it fields, as they now are, checked as a game's line-up.
    pub fn line_up(&self, warband: Id) -> Result<EvaluatedList> {
        let (state, cards) = (self.ledger.state(), &|list: &_| self.catalog(list));
        let warband = state.warband(warband)?;
        Ok(self.to_list(warband, state.line_up(warband, cards, Member::is_fielded)?))
    }

    /// A report keeps the dice of an `earlier` telling of its game.
    pub(crate) fn prepare(
        &self,
        action: Action,
        earlier: Option<super::Report>,
        id: Id,
        dice: &mut dyn Roller,
    ) -> Result<PreparedEntry> {
        let at = &chrono::Local::now().to_rfc3339_opts(chrono::SecondsFormat::Secs, false);
        let mut context = EntryContext { cards: &|list| self.catalog(list), dice, id, at };
        let joining =
            action.joining().map(|roster| self.catalog(&Arc::new(roster.clone()))).transpose()?;
        let prepared = self.ledger.prepare_again(action, earlier, &mut context);
        let catalog = joining.as_deref().filter(|own| own.game() == self.names.game());
        prepared.map_err(|fault| {
            voiced(fault, &Words::of_catalog(self.app.lang(), catalog.unwrap_or(&self.names)))
        })
    }
}

/// Words a fault's figures now, while the game's money and the players' cards are at hand.
fn voiced(mut fault: Fault, words: &Words) -> Fault {
    let args = fault.cause.args.iter_mut().map(|(_, arg)| arg);
    for arg in args.chain(&mut fault.place).filter(|arg| !matches!(arg, Arg::Number(_))) {
        *arg = Arg::Plain(words.show(arg));
    }
    fault
}
