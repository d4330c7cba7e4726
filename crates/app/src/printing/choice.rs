//! Which cards to print, and which have changed since they were last printed.

use super::{PrintArea, PrintOptions, PrintPart, PrintSource};
use crate::Result;
use muster_print::{CardEntry, CardSort};
use muster_rules::{Id, fold};
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
use ts_rs::TS;

/// The options that are no field of [`PrintOptions`], which programs build whole.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, TS)]
#[serde(default)]
#[non_exhaustive]
pub struct PrintExtras {
    /// One card a fighter.
    pub one_each: bool,
    /// A card for each campaign warband's stash, unless it is empty.
    pub stash: bool,
    /// Just these cards, each by its key or its name.
    pub only: Option<Vec<String>>,
    /// Just the cards that are new, or have changed since they were last printed.
    pub changed: bool,
    /// Each side of a card on its own, as a picture, and not placed on paper.
    pub pictures: bool,
}

impl PrintExtras {
    /// With a command's own argument for one card a fighter.
    pub(super) fn of_call(one_each: Option<bool>, extras: Option<Self>) -> Self {
        let extras = extras.unwrap_or_default();
        Self { one_each: one_each.unwrap_or(extras.one_each), ..extras }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum SincePrinting {
    /// It was never printed.
    New,
    Changed,
    Same,
}

/// A card that could be printed.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct PrintCard {
    pub key: String,
    pub sort: CardSort,
    pub name: String,
    /// The name of its warband, in a campaign.
    pub warband: Option<String>,
    pub fingerprint: String,
    pub since: SincePrinting,
    pub chosen: bool,
}

/// Says of each card in turn whether it is printed, and keeps the list.
pub(super) struct Chooser<'a> {
    extras: &'a PrintExtras,
    only: Option<HashSet<String>>,
    printed: HashMap<String, String>,
    pub cards: Vec<PrintCard>,
}

impl<'a> Chooser<'a> {
    pub fn new(extras: &'a PrintExtras, printed: HashMap<String, String>) -> Self {
        let spellings = |name: &String| [name.clone(), fold(name)];
        let only = extras.only.as_ref().map(|only| only.iter().flat_map(spellings).collect());
        Self { extras, only, printed, cards: Vec::new() }
    }

    /// `warband` is the id and the name that it has in a campaign.
    pub fn wants(&mut self, warband: Option<(Id, &str)>, entry: CardEntry) -> bool {
        let CardEntry { key, sort, name, fingerprint, .. } = entry;
        let key = warband.map_or(key.clone(), |(id, _)| format!("{id}/{key}"));
        let since = match self.printed.get(&key) {
            None => SincePrinting::New,
            Some(printed) if *printed == fingerprint => SincePrinting::Same,
            Some(_) => SincePrinting::Changed,
        };
        let named = |only: &HashSet<_>| only.contains(&key) || only.contains(&fold(&name));
        let chosen = self.only.as_ref().is_none_or(named)
            && !(self.extras.changed && since == SincePrinting::Same);
        let warband = warband.map(|(_, name)| name.to_owned());
        self.cards.push(PrintCard { key, sort, name, warband, fingerprint, since, chosen });
        chosen
    }
}

impl PrintArea<'_> {
    pub(super) fn last_printed(&self, source: &str) -> Result<HashMap<String, String>> {
        self.app.read(|tables| Ok(tables.printed_cards(source, self.app.player())?))
    }

    /// Remembers these cards, each a key and a fingerprint, once their PDF is saved. One that has
    /// changed meanwhile stays to be printed.
    pub fn mark_printed(&self, source: PrintSource, cards: Vec<(String, String)>) -> Result<()> {
        let options = PrintOptions { parts: vec![PrintPart::Cards], ..PrintOptions::default() };
        let none = PrintExtras { stash: true, only: Some(Vec::new()), ..PrintExtras::default() };
        let (now, saved) =
            (self.lay_out_with(&source, &options, &none)?, HashMap::<_, _>::from_iter(cards));
        let id = match source {
            PrintSource::Warband(id) => id,
            PrintSource::Campaign { id, .. } => {
                self.app.campaign_area().campaign(&id)?.id().to_owned()
            }
        };
        self.app.write(|tables| {
            let printed = now.cards.iter().filter(|it| saved.get(&it.key) == Some(&it.fingerprint));
            for card in printed {
                tables.set_printed(&id, self.app.player(), &card.key, &card.fingerprint)?;
            }
            Ok(())
        })
    }
}
