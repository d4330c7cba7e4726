//! Legal ways to spend the rest of the budget, by adding to the list and nothing else.
//!
//! Seeded runs each build one list as a player would. Where they find too little, a search goes
//! through every combination, for as long as its effort lasts: on a small choice, to the end.

mod build;
mod choose;
mod exhaust;
mod partial;

use super::{Effort, errors, room};
use crate::{CardRef, Edit, Evaluated, Id, Phrase, Roster, Sheet, engine::evaluate::money, phrase};
use fastrand::Rng;
use partial::PartialFill;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

const BUILD_EFFORT: i64 = 14_000;
const EXHAUST_EFFORT: i64 = 8_000;
/// Before saying that fewer than three lists exist.
const LAST_EFFORT: i64 = 30_000;
/// A very large list takes this much more than its share, and is then filled only in part.
const OVERDRAFT: i64 = 50_000;
const MOST_RUNS: u32 = 48;

#[derive(Clone, Debug, Default)]
pub struct Wish {
    pub only: Option<Only>,
    /// How many of each profile the player owns; `None` to recruit anyone.
    pub owned: Option<BTreeMap<Id, u32>>,
    /// Another seed gives other proposals.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "FillOnly")]
pub enum Only {
    Fighters,
    Gear,
}

#[derive(Clone, Debug)]
pub struct Proposal {
    /// Turns the list into `roster`.
    pub edit: Edit,
    pub roster: Roster,
    pub sheet: Sheet,
}

/// Up to five completions, the nearest to the budget first; or why there is none.
pub fn fill(list: Evaluated, wish: &Wish) -> Result<Vec<Proposal>, Phrase> {
    let room = room(list).ok_or_else(|| phrase!("fill-no-budget"))?;
    if !list.sheet.exact {
        return Err(phrase!("fill-unknown-cost"));
    }
    if room < 0 {
        return Err(phrase!("fill-over", over = money(room.saturating_neg())));
    }
    if room == 0 {
        return Err(phrase!("fill-spent"));
    }
    if wish.only == Some(Only::Gear) && list.roster.fighters.is_empty() {
        return Err(phrase!("fill-nobody"));
    }
    let mut search = Search {
        start: list,
        wish,
        rng: Rng::with_seed(wish.seed),
        effort: Effort(BUILD_EFFORT),
        found: Vec::new(),
        nearest: PartialFill::of(list),
        refused: FxHashSet::default(),
    };
    search.build();
    let overdrawn = search.overdrawn();
    let chosen = search.choose();
    if overdrawn && !chosen.is_empty() {
        return Ok(chosen);
    }
    if chosen.len() < 3
        || chosen.iter().any(|proposal| Some(proposal.sheet.total) < list.roster.budget)
    {
        search.effort = Effort(if chosen.len() < 3 { LAST_EFFORT } else { EXHAUST_EFFORT });
        search.exhaust();
        let chosen = search.choose();
        return if chosen.is_empty() { Err(search.why_not(room, overdrawn)) } else { Ok(chosen) };
    }
    Ok(chosen)
}

struct Search<'a> {
    start: Evaluated<'a>,
    wish: &'a Wish,
    rng: Rng,
    effort: Effort,
    found: Vec<PartialFill>,
    /// Of the lists that add no fault, the one with the least left to mend.
    nearest: PartialFill,
    /// The recruits whom this run has tried in vain since its effort was spent.
    refused: FxHashSet<CardRef>,
}

impl Search<'_> {
    fn overdrawn(&self) -> bool {
        self.effort.0 < -OVERDRAFT
    }

    /// Keeps a list that adds no fault, if it is finished.
    fn note(&mut self, partial: &PartialFill) {
        let sheet = &partial.trial.sheet;
        let legal = errors(sheet).next().is_none();
        if legal && sheet.total > self.start.sheet.total {
            self.found.push(partial.clone());
        }
        if (partial.faults(), -sheet.total)
            < (self.nearest.faults(), -self.nearest.trial.sheet.total)
        {
            self.nearest = partial.clone();
        }
    }

    fn why_not(&self, room: i32, overdrawn: bool) -> Phrase {
        let (start, nearest) = (self.start.sheet, &self.nearest.trial.sheet);
        let stays = |error: &&crate::Finding| {
            !error.is_shortfall() && errors(nearest).any(|own| own.says.key == error.says.key)
        };
        let among = match (self.wish.only, &self.wish.owned) {
            (Some(Only::Gear), _) => "gear",
            (_, Some(_)) => "owned",
            (Some(Only::Fighters), _) => "fighters",
            (None, None) => "any",
        };
        let nothing = nearest.total == start.total;
        if among == "owned" && self.wish.owned.as_ref().is_some_and(BTreeMap::is_empty) {
            return phrase!("fill-none-owned");
        }
        let floor = nearest.floor.filter(|&floor| nearest.total < floor);
        match (errors(start).find(stays), floor) {
            (Some(error), _) if !nothing || error.fighter.is_some() => {
                phrase!("fill-error-stays", error = error.says.clone())
            }
            (Some(error), _) if overdrawn => phrase!("fill-mend-first", error = error.says.clone()),
            _ if overdrawn => phrase!("fill-too-large"),
            (_, Some(floor)) if !nothing => {
                phrase!("fill-short", among = among, best = money(nearest.total), floor = floor)
            }
            _ => phrase!("fill-nothing-fits", among = among, room = money(room)),
        }
    }
}
