//! Ways to spend the rest of a budget, each told by what it adds.

use super::AdviceArea;
use crate::{EvaluatedList, Result, WarbandId};
use muster_rules::{
    Class, Edit, Lang, Line, Priceable, Roster, Voice,
    advice::{Only, Proposal, Wish, fill},
    phrase,
};
use muster_words::WordedLine;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
pub struct FillWish {
    pub only: Option<Only>,
    /// Recruits only miniatures of the player's collection.
    pub owned: bool,
    /// Another seed gives other proposals.
    pub seed: u32,
}

#[derive(Debug, Serialize, TS)]
pub struct Filling {
    /// The nearest to the budget first.
    pub proposals: Vec<ProposalView>,
    /// Why there is none.
    pub why_not: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct ProposalView {
    pub edit: Edit,
    pub total: i32,
    pub additions: Vec<FillAddition>,
    #[serde(skip)]
    #[ts(skip)]
    pub roster: Roster,
}

/// What a proposal adds to one fighter, or to the list as a whole.
#[derive(Debug, Serialize, TS)]
pub struct FillAddition {
    pub name: String,
    /// How many of him join; 0 for a fighter who is there already.
    pub joining: i32,
    pub cost: i32,
    pub lines: Vec<WordedLine>,
}

impl AdviceArea<'_> {
    pub fn fill(&self, list: &EvaluatedList, wish: FillWish) -> Result<Filling> {
        let owned =
            wish.owned.then(|| self.app.card_area().collection(list.roster.game)).transpose()?;
        let wish = Wish { only: wish.only, owned, seed: wish.seed.into() };
        let view = |proposal| ProposalView::new(list, proposal, self.app.lang());
        Ok(match fill(list.evaluated(), &wish) {
            Ok(found) => {
                Filling { proposals: found.into_iter().map(view).collect(), why_not: None }
            }
            Err(why) => Filling {
                proposals: Vec::new(),
                why_not: Some(list.words(self.app.lang()).say(&why)),
            },
        })
    }

    pub(super) fn fill_warband(&self, id: WarbandId, wish: FillWish) -> Result<Filling> {
        self.fill(&self.app.library_area().warband(&id)?, wish)
    }
}

impl ProposalView {
    /// The whole roster file that it would make of `list`, on one line.
    pub fn file(&self, list: &EvaluatedList) -> String {
        muster_formats::list::write_json_line(&list.catalog, &self.roster)
    }

    fn new(before: &EvaluatedList, Proposal { edit, roster, sheet }: Proposal, lang: Lang) -> Self {
        let after = EvaluatedList { catalog: before.catalog.clone(), roster, sheet };
        let words = after.words(lang);
        let gained = |was: &[Line], now: &[Line]| -> Vec<_> {
            let mut was: Vec<_> = was.iter().map(|line| &line.what).collect();
            let is_new = |line: &&Line| {
                let old = was.iter().position(|what| **what == line.what);
                old.map(|old| was.swap_remove(old)).is_none()
            };
            let chosen = |line: &&Line| {
                matches!(line.what, Priceable::Picked(..) | Priceable::Mount(_))
                    || line.cost > Some(0)
            };
            let himself =
                |line: &&Line| matches!(line.what, Priceable::Profile(_) | Priceable::Part(_));
            let lines = now.iter().filter(is_new).filter(chosen).filter(|line| !himself(line));
            lines.map(|line| words.line(line)).collect()
        };
        let mut additions = Vec::new();
        for (at, (fighter, now)) in
            after.roster.fighters.iter().zip(&after.sheet.fighters).enumerate()
        {
            // A recruit joins in the middle of an Ost.
            let was = before
                .roster
                .position(fighter.id)
                .map(|at| (&before.roster.fighters[at], &before.sheet.fighters[at]));
            let (heads, cost, lines) =
                was.map_or((0, 0, &[][..]), |(own, was)| (own.heads(), was.cost, &was.lines));
            let name = words.shown_names()[at].as_str();
            let name = match fighter.class {
                Some(Class::Number(class)) => {
                    words.say(&phrase!("fill-of-class", name = name, class = class))
                }
                _ if was.is_none() && after.roster.is_ost() => {
                    let home = after.roster.spearhead_name(fighter.spearhead.into());
                    words.say(&phrase!("what-detailed", noun = name, details = home))
                }
                _ => name.to_owned(),
            };
            let (joining, cost, lines) =
                (fighter.heads() - heads, now.cost - cost, gained(lines, &now.lines));
            additions.push(FillAddition { name, joining, cost, lines });
        }
        let of_list = |list: &EvaluatedList| {
            let orders = list.sheet.ost.iter().flat_map(|ost| &ost.orders).map(|(_, line)| line);
            Vec::from_iter(list.sheet.lines.iter().chain(orders).cloned())
        };
        let lines = gained(&of_list(before), &of_list(&after));
        let cost = lines.iter().filter_map(|line| line.cost).sum();
        let name = words.say(&phrase!("fill-whole-list"));
        additions.push(FillAddition { name, joining: 0, cost, lines });
        additions.retain(|own| own.joining > 0 || own.cost != 0 || !own.lines.is_empty());
        Self { edit, total: after.sheet.total, additions, roster: after.roster }
    }
}
