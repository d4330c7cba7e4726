//! A campaign that has been read and replayed, with the cards that its warbands see.

use super::new_id;
use crate::{App, Fault, List, Result, Words, catalogs::lay};
use muster_rules::{
    Arg, CardEntry, Catalog, Id, Layer, Roster, Voice,
    ledger::{Action, Desk, Drafted, Entry, Ledger, Mustered, Roller, Warband},
    name_key, phrase,
};
use muster_store::{SavedCampaign, Tables};
use parking_lot::Mutex;
use std::{cell::RefCell, collections::HashMap, sync::Arc};

/// Replayed ledgers by campaign, each with its revision.
pub(crate) type Cache = Mutex<HashMap<String, (String, Arc<Ledger>)>>;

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

impl App {
    /// Opens a campaign by its id or its name.
    pub fn campaign(&self, id: &str) -> Result<OpenCampaign<'_>> {
        let (revision, ledger) = self.read(|tables| {
            let SavedCampaign { id, revision, .. } = find(tables, id)?;
            if let Some(kept) = self.ledgers.lock().get(&id).filter(|(at, _)| *at == revision) {
                return Ok(kept.clone());
            }
            let kept = (revision, Arc::new(Ledger::new(tables.campaign(&id)?)));
            self.ledgers.lock().insert(id, kept.clone());
            Ok(kept)
        })?;
        let mut open = OpenCampaign {
            app: self,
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
        let (id, mut kept) = (open.id().to_owned(), self.ledgers.lock());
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

    pub fn words(&self) -> Words<'_> {
        Words::of_catalog(self.app.lang(), &self.names)
    }

    /// This computer's cards. Those that came with the campaign fill in what nobody here entered.
    pub(super) fn shared(&self, packs: &[Id]) -> Result<Arc<Catalog>> {
        let own = self.app.catalog(self.ledger.state().game, packs)?;
        let mut carried = self.ledger.campaign().cards.clone();
        for entry in &mut carried {
            let changes = own.overridden(entry.card).map_or(&[][..], |own| &own.changes);
            entry.retain(|field, _| changes.iter().all(|change| change.field != field));
        }
        carried.retain(|entry| !entry.values.is_empty());
        Ok(lay(own, &carried))
    }

    /// The cards that one warband sees. A card that no longer fits never locks a campaign.
    pub(super) fn catalog(&self, list: &Arc<Roster>) -> Result<Arc<Catalog>> {
        let known = |(own, _): &&(Arc<Roster>, _)| Arc::ptr_eq(own, list);
        if let Some((_, catalog)) = self.catalogs.borrow().iter().find(known) {
            return Ok(catalog.clone());
        }
        let shared = match list.game == self.ledger.state().game {
            true => self.shared(&list.format.packs)?,
            false => self.app.catalog(list.game, &list.format.packs)?,
        };
        let remembered = list.priced.iter().flat_map(|priced| &priced.cards);
        let salvaged = |_| remember(lay(shared.clone(), &list.cards), remembered);
        let catalog = shared.with_roster(list).unwrap_or_else(salvaged);
        self.catalogs.borrow_mut().push((list.clone(), catalog.clone()));
        Ok(catalog)
    }

    pub(super) fn muster(&self, warband: &Warband) -> Result<Mustered> {
        warband.muster(&|list| self.catalog(list))
    }

    pub(super) fn to_list(&self, warband: &Warband, mustered: Mustered) -> List {
        let Mustered { catalog, mut roster, mut sheet } = mustered.named(warband, self.app.lang());
        // Rules that are lifted for reserves' sake are no house rules of the player's.
        if roster.format != warband.list.format {
            sheet.findings.retain(|finding| finding.rule != "house-rule");
            roster.format = warband.list.format.clone();
        }
        List { catalog, roster, sheet }
    }

    /// A warband's living fighters as they now are, reserves included.
    pub fn list(&self, warband: Id) -> Result<List> {
        let warband = self.ledger.state().warband(warband)?;
        Ok(self.to_list(warband, self.muster(warband)?))
    }

    /// Those whom it fields, as they now are, checked as a game's line-up.
    pub fn line_up(&self, warband: Id) -> Result<List> {
        let (state, cards) = (self.ledger.state(), &|list: &_| self.catalog(list));
        let warband = state.warband(warband)?;
        Ok(self.to_list(warband, state.line_up(warband, cards, |member| !member.reserve)?))
    }

    pub(super) fn draft(&self, action: Action, dice: &mut dyn Roller) -> Result<Drafted> {
        let at = &chrono::Local::now().to_rfc3339_opts(chrono::SecondsFormat::Secs, false);
        let mut desk = Desk { cards: &|list| self.catalog(list), dice, id: new_id(), at };
        let joining = match &action {
            Action::Join { roster, .. } => Some(self.catalog(&Arc::new(Roster::clone(roster)))?),
            _ => None,
        };
        let drafted = self.ledger.draft(action, &mut desk);
        let catalog = joining.as_deref().filter(|own| own.game() == self.names.game());
        drafted.map_err(|fault| {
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
