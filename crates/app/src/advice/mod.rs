//! Fixes, ways to fill a budget, odds and comparisons.

mod compare;
mod fill;
mod odds;
mod picks;

pub use fill::{FillWish, Filling, ProposalView};
pub use muster_rules::{advice::Only, odds::Roll};
pub use odds::{Contender, OddsCell, OddsView};

use crate::{Result, WarbandId, library::saved};
use compare::Measured;
use muster_rules::{Edit, GameId, Voice, advice};
use picks::{OddsQuestion, OddsSource};
use serde::Serialize;
use ts_rs::TS;

/// How far back the fixes look for what was bought last: some fifty edits of a usual list.
const MOST_HISTORY_BYTES: usize = 64 * 1024;

area! {
    /// Fixes, filling a budget, odds and comparisons.
    AdviceArea, advice_area
}

commands! {
    AdviceArea:
    #[role(Player, own_warband(&id))]
    fn fixes(id: WarbandId) -> Fixes;
    #[role(Player, own_warband(&id))]
    fn fill_warband(id: WarbandId, wish: FillWish) -> Filling;
    #[role(Player, own_warbands(&warband))]
    fn odds_source(game: GameId, warband: Option<WarbandId>) -> OddsSource;
    #[role(Player, own_warbands(question.warbands()))]
    fn work_out_odds(question: OddsQuestion) -> OddsView;
    #[role(Player, own_warbands(question.warbands()))]
    fn keep_odds_figures(question: OddsQuestion) -> Vec<String>;
    #[role(Player, own_warband(&id))]
    fn measure_warband(id: WarbandId) -> Measured;
}

#[derive(Debug, Serialize, TS)]
pub struct Fixes {
    /// Of the warband that they are for.
    pub revision: i64,
    /// Those of each finding, in the builder's order.
    pub findings: Vec<Vec<FixView>>,
}

#[derive(Debug, Serialize, TS)]
pub struct FixView {
    pub edit: Edit,
    pub label: String,
    /// What the total moves by.
    pub change: i32,
    pub total: i32,
    pub unsure: bool,
}

impl AdviceArea<'_> {
    fn fixes(&self, id: WarbandId) -> Result<Fixes> {
        let (warband, earlier) = self.app.read(|tables| {
            Ok((saved(tables, &id)?, tables.earlier_steps(&id, MOST_HISTORY_BYTES)?))
        })?;
        let list = self.app.list(warband.roster)?;
        let words = list.words(self.app.lang());
        let view = |fix: advice::Fix| FixView {
            label: words.say(&fix.says),
            edit: fix.edit,
            change: fix.total.saturating_sub(list.sheet.total),
            total: fix.total,
            unsure: fix.unsure,
        };
        let findings = advice::fixes_with_history(list.evaluated(), &earlier).into_iter();
        let findings = findings.map(|fixes| fixes.into_iter().map(view).collect()).collect();
        Ok(Fixes { revision: warband.revision, findings })
    }
}
