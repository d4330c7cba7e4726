//! Buying what the catalogue has no cost for: the cost that the player types becomes the card's.

use super::CampaignArea;
use super::{CampaignId, CampaignPreview, OpenCampaign};
use crate::Result;
use muster_rules::{CardRef, Edit, Id, ledger::Action, phrase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What is known of a purchase's price.
#[derive(Debug, Serialize, TS)]
pub struct Quote {
    /// What its known costs come to.
    pub known: i32,
    pub unpriced: Vec<UnpricedCard>,
}

#[derive(Debug, Serialize, TS)]
pub struct UnpricedCard {
    pub card: CardRef,
    pub label: String,
}

#[derive(Debug, Deserialize, TS)]
pub struct Purchase {
    pub warband: Id,
    pub edit: Edit,
    /// For cards of its [`Quote`].
    pub costs: Vec<(CardRef, i32)>,
    /// What is paid in all, if not what the cards say.
    pub price: Option<i32>,
    pub force: bool,
}

impl OpenCampaign<'_> {
    pub fn quote(&self, warband: Id, edit: &Edit) -> Result<Quote> {
        let before = self.evaluate(self.ledger.state().warband(warband)?)?;
        let (after, lang) = (before.edited(edit)?, self.app.lang());
        let cards = after.unpriced_since(&before).into_iter();
        let cards =
            cards.filter_map(|card| after.catalog.card(card)).filter(|card| card.cost.is_none());
        Ok(Quote {
            known: after.sheet.total.saturating_sub(before.sheet.total),
            unpriced: cards
                .map(|card| UnpricedCard { card: card.reference(), label: card.shown(lang) })
                .collect(),
        })
    }

    /// The one card of a purchase that lacks its cost.
    pub fn unpriced(&self, warband: Id, edit: &Edit) -> Result<CardRef> {
        match &self.quote(warband, edit)?.unpriced[..] {
            [one] => Ok(one.card),
            several => Err(phrase!("campaign-cost-of-what", count = several.len()).into()),
        }
    }
}

impl CampaignArea<'_> {
    pub(super) fn campaign_quote(&self, id: CampaignId, warband: Id, edit: Edit) -> Result<Quote> {
        self.campaign(&id)?.quote(warband, &edit)
    }

    /// Enters the costs and buys, in one transaction: a refusal leaves the cards as they were.
    pub fn campaign_buy(
        &self,
        id: CampaignId,
        revision: Option<String>,
        purchase: Purchase,
    ) -> Result<CampaignPreview> {
        let Purchase { warband, edit, costs, price, force } = purchase;
        self.app.write(|_| {
            let open = self.campaign(&id)?;
            let catalog = open.catalog(&open.ledger.state().warband(warband)?.list)?;
            drop(open);
            for (card, cost) in costs {
                self.app.card_area().enter_cost(
                    catalog.game(),
                    catalog.find(card.kind, &card.id)?,
                    cost,
                )?;
            }
            self.campaign_act(id, revision, Action::Edit { warband, edit, price, force })
        })
    }
}
