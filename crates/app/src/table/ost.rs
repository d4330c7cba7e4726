//! An Ost's markers, Formations, Orders, PIONs and Warlord, at the Table.

use crate::{Words, builder::ost::told_markers};
use muster_rules::{
    Id, Kind, Voice,
    play::{Battle, Side},
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub(super) struct BattleOst {
    /// This round's, and those still to spend; `None` while they are unknown.
    markers: Option<(u32, u32)>,
    /// How they add up, before the Formation and the Orders.
    sum: String,
    bonus: i32,
    spent: u32,
    warlord: Option<usize>,
    heirs: Vec<usize>,
    formations: Vec<OstCard>,
    /// For anyone but its player, only those that were given.
    orders: Vec<OstCard>,
    orders_cost: i32,
    /// Used, and bought.
    pions: (u32, u8),
    may_use_pions: bool,
}

#[derive(Debug, Serialize, TS)]
struct OstCard {
    id: Id,
    number: usize,
    name: String,
    reminder: String,
    bearer: Option<usize>,
    /// The round in which it was played.
    round: Option<u32>,
}

impl BattleOst {
    pub fn new(
        battle: &Battle,
        sides: &[Side],
        side: usize,
        commands: bool,
        words: &Words,
    ) -> Option<Self> {
        let (ost, list) = (battle.commanded(sides, side)?, sides[side].list);
        let card = |number, id, bearer, round| OstCard {
            id,
            number,
            name: words.show(&Kind::Upgrade.of(id).into()),
            reminder: list
                .catalog
                .get(Kind::Upgrade, id)
                .map_or("", |card| card.reminder.get(words.lang()))
                .into(),
            bearer,
            round,
        };
        let formations =
            ost.formations.iter().enumerate().map(|(at, &(id, round))| card(at, id, None, round));
        let orders = ost
            .orders
            .iter()
            .enumerate()
            .map(|(at, &(id, bearer, round))| card(at, id, Some(bearer), round));
        Some(Self {
            markers: ost.count().zip(ost.left()),
            sum: told_markers(ost.markers, words),
            bonus: ost.bonus,
            spent: ost.spent,
            warlord: ost.warlord,
            heirs: ost.heirs.clone(),
            formations: formations.collect(),
            orders: orders.filter(|order| commands || order.round.is_some()).collect(),
            orders_cost: list.sheet.ost.as_ref().map_or(0, |own| own.orders_cost()),
            pions: (ost.pions_used, list.roster.pions),
            may_use_pions: ost.may_use_pions,
        })
    }
}
