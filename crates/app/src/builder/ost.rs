//! What the builder shows of an Ost, of a reserve and of a round's list.

use crate::{EvaluatedList, Words};
use muster_rules::{CardRef, Demanded, Edit, Id, Markers, Voice, phrase};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct OstView {
    pub spearheads: Vec<SpearheadView>,
    /// How the activation markers add up.
    pub markers: String,
    pub pact: Option<PactView>,
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct SpearheadView {
    pub name: String,
    /// Empty while it goes by its number.
    pub given_name: String,
    pub faction: Option<Id>,
    pub total: i32,
    /// What it must be worth, as the others stand.
    pub least: i32,
    pub most: i32,
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct PactView {
    pub name: String,
    pub gains: String,
    pub demands: Vec<DemandView>,
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct DemandView {
    pub text: String,
    pub met: bool,
    /// For a demand of each Spearhead, those that fall short.
    pub short: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct ReserveView {
    /// "Barda", or "Side".
    pub name: String,
    pub total: i32,
    pub exact: bool,
    /// `None` if the format allows no reserve.
    pub most: Option<i32>,
    pub lines: Vec<ReservedLine>,
    /// An Ost's Orders, which come out of it.
    pub orders: i32,
}

#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct ReservedLine {
    pub card: CardRef,
    pub label: String,
    pub cost: Option<i32>,
    pub undo: Edit,
}

/// The entry that a round's list is held against.
#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct DrawnView {
    pub entry: String,
    /// What its reserve holds.
    pub reserve: Vec<String>,
    /// The tournament that it can be sent to.
    pub campaign: Option<String>,
}

pub(crate) fn told_markers(markers: Option<Markers>, words: &Words) -> String {
    words.say(&markers.map_or_else(|| phrase!("ost-markers-unknown"), Markers::told))
}

impl OstView {
    pub(super) fn new(list: &EvaluatedList, words: &Words) -> Option<Self> {
        let (EvaluatedList { catalog, roster, sheet }, lang) = (list, words.lang());
        let ost = sheet.ost.as_deref()?;
        let name = |number| words.show(&roster.spearhead_name(number));
        let spearheads = roster.units().zip(&roster.spearheads).zip(&ost.spearheads).map(
            |((unit, own), sheet)| SpearheadView {
                name: name(unit.number),
                given_name: own.name.clone(),
                faction: unit.faction,
                total: sheet.total,
                least: sheet.least,
                most: sheet.most,
            },
        );
        let demand = |&Demanded { card, rule, unmet, .. }: &Demanded| {
            let short = (0..roster.spearheads.len())
                .filter(|number| unmet != u32::MAX && unmet >> number & 1 == 1);
            let text = words.say(&catalog.card(card)?.rules.get(rule)?.describe());
            Some(DemandView { text, met: unmet == 0, short: short.map(name).collect() })
        };
        let pact =
            roster.pact.and_then(|id| catalog.get(muster_rules::Kind::Upgrade, id)).map(|card| {
                PactView {
                    name: card.label(lang),
                    gains: card.reminder.get(lang).to_owned(),
                    demands: ost.demands.iter().filter_map(demand).collect(),
                }
            });
        Some(Self {
            spearheads: spearheads.collect(),
            markers: told_markers(ost.markers, words),
            pact,
        })
    }
}

impl ReserveView {
    pub(super) fn new(list: &EvaluatedList, words: &Words) -> Option<Self> {
        let EvaluatedList { roster, sheet, .. } = list;
        let reserve = sheet.reserve.as_deref().filter(|_| roster.drawn_from.is_none())?;
        let lines = reserve.lines.iter().filter_map(|line| {
            let card = line.card()?;
            Some(ReservedLine {
                card,
                label: words.show(&card.into()),
                cost: line.cost,
                undo: Edit::Reserve { card, taken: false },
            })
        });
        let most = roster.format.reserve();
        Some(Self {
            name: words.say(&phrase!("reserve-name")),
            total: reserve.total,
            exact: reserve.lines.iter().all(|line| line.cost.is_some()),
            most,
            lines: lines.collect(),
            orders: sheet
                .ost
                .as_ref()
                .filter(|_| most.is_some())
                .map_or(0, |ost| ost.orders_cost()),
        })
    }
}

impl DrawnView {
    pub(super) fn new(list: &EvaluatedList, words: &Words) -> Option<Self> {
        let entered = list.roster.drawn_from.as_deref()?;
        Some(Self {
            entry: entered.roster.name.clone(),
            reserve: entered
                .roster
                .reserve
                .cards_used()
                .map(|card| words.show(&card.into()))
                .collect(),
            campaign: entered.seat.as_ref().map(|seat| seat.0.clone()),
        })
    }
}
