//! What a click sends back: the list at once, and the offers in a call of their own.

use super::{
    BuilderView, FighterView, OfferView, SectionView,
    offers::{sections, sections_with_shortcuts},
    parts::{Digest, Part, parts},
};
use crate::{EvaluatedList, Words};
use muster_rules::{Edit, Id, Kind, Subject};
use serde::{Deserialize, Serialize};
use std::{collections::HashSet, mem::take};
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BuilderStep {
    /// Changes nothing.
    Look,
    Edit(Edit),
    /// Replaces the last edit, so that a word saved letter by letter is one step to undo.
    Amend(Edit),
    Undo,
    Redo,
    /// Clears the notice that the catalogue has changed under this list.
    AcceptPrices,
}

impl BuilderStep {
    pub(super) fn edit(&self) -> &Edit {
        static NONE: Edit = Edit::Together(Vec::new());
        if let Self::Edit(edit) | Self::Amend(edit) = self { edit } else { &NONE }
    }
}

/// Where the recruits on offer would go.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RecruitsJoin")]
pub enum Joins {
    Spearhead(usize),
    Reserve,
}

#[derive(Debug, Serialize, TS)]
pub struct ListUpdate {
    /// Without its fighters or any offer.
    pub view: BuilderView,
    pub fighters: Vec<Part<FighterView>>,
}

#[derive(Debug, Serialize, TS)]
pub struct OffersUpdate {
    pub recruits: Vec<SectionUpdate>,
    pub choices: Vec<SectionUpdate>,
    /// The fighter's; none if he has left.
    pub options: Vec<SectionUpdate>,
    /// The tab to show a recruit on, if not the first: a mage is hired for his spells.
    pub opens: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct SectionUpdate {
    /// Without its offers.
    pub section: SectionView,
    pub offers: Vec<Part<OfferView>>,
}

impl ListUpdate {
    pub(super) fn new(mut view: BuilderView, held: &HashSet<Digest>) -> Self {
        Self { fighters: parts(take(&mut view.fighters), held), view }
    }
}

impl OffersUpdate {
    pub(super) fn new(
        list: &EvaluatedList,
        fighter: Option<Id>,
        joins: Option<Joins>,
        words: &Words,
        held: &HashSet<Digest>,
    ) -> Self {
        let position = fighter.and_then(|fighter| list.roster.position(fighter));
        let subject = match joins {
            Some(Joins::Spearhead(number)) if number < list.roster.spearheads.len() => {
                Subject::Spearhead(number)
            }
            Some(Joins::Reserve) if list.sheet.reserve.is_some() => Subject::Reserve,
            _ if list.roster.is_ost() => Subject::Spearhead(0),
            _ => Subject::Recruits,
        };
        let (recruits, options) = rayon::join(
            || sections(list, subject, words),
            || position.map_or_else(Vec::new, |at| sections_with_shortcuts(list, at, words)),
        );
        let is_spell = |offer: &OfferView| {
            offer.card.is_some_and(|card| card.kind == Kind::Spell) && offer.reason.is_none()
        };
        let magic = options.iter().find(|section| section.offers.iter().any(is_spell));
        let update = |sections: Vec<SectionView>| {
            Vec::from_iter(sections.into_iter().map(|mut section| SectionUpdate {
                offers: parts(take(&mut section.offers), held),
                section,
            }))
        };
        Self {
            opens: magic.map(|section| section.tab.clone()),
            recruits: update(recruits),
            choices: update(sections(list, Subject::Warband, words)),
            options: update(options),
        }
    }
}
