//! What cards take off prices, and add to them.

use super::{Active, Evaluation, Held, Truth, effect};
use crate::{
    Card, CardEffect, CardRef, Catalog, Finding, Line, Missing, Per, PriceChange, PriceRule,
    Priceable, phrase,
};
use smallvec::SmallVec;
use std::{cmp::Reverse, ptr};

impl<'a> Evaluation<'a> {
    /// Applies discounts and surcharges, adds the list up, and reports `card.cost`.
    pub fn price(&mut self) {
        let mut applied = self.recount();
        let (mut changed, mut shared) = (false, false);
        for next in 0..self.rules.len() {
            let active = self.rules[next];
            let CardEffect::Price(price) = &active.rule.effect else { continue };
            if active.bearer.is_none() && price.on.is_none() {
                self.reprice_list_card(price, &active);
                continue;
            }
            if price.shared_per.is_some() {
                shared = true;
                continue;
            }
            for (at, truth) in self.touched(&active, &mut applied) {
                changed |= self.reprice(at, price, &active, truth);
            }
        }
        if changed {
            self.sheet.fighters.iter_mut().flat_map(|f| &mut f.lines).for_each(Line::floor_cost);
        }
        if shared {
            self.share_discounts();
        }
        self.add_up();
        if !self.sheet.exact {
            self.report_unknown_costs();
        }
    }

    /// These come last, so that none is spent on what another card makes free.
    fn share_discounts(&mut self) {
        let mut spent = SmallVec::<[(&PriceRule, i32); 2]>::new();
        for (at, price, active) in self.effects(effect!(Price)) {
            let Some(who) = &price.shared_per else { continue };
            let sum = price.add.saturating_neg().saturating_mul(self.count(who));
            let used = spent.iter().filter(|(own, _)| ptr::eq(*own, price)).map(|(_, used)| used);
            let mut left = sum.saturating_sub(used.sum()).max(0);
            for held in self.priced_by(at, price, &active) {
                let Some(line) = held.line else { continue };
                let line = &mut self.sheet.fighters[at].lines[line as usize];
                let off = line.cost.unwrap_or(0).clamp(0, left);
                line.change(-off, active.card.reference());
                spent.push((price, off));
                left -= off;
            }
        }
    }

    fn priced_by(&self, at: usize, price: &PriceRule, active: &Active) -> SmallVec<[Held<'a>; 4]> {
        let covers = |card: &Card| match &price.on {
            Some(what) => what.covers(card),
            None => ptr::eq(card, active.held.card),
        };
        let held = self.members[at].held.iter();
        let mut held: SmallVec<[Held; 4]> =
            held.filter(|held| held.is_taken() && covers(held.card)).copied().collect();
        if let Some(most) = price.dearest {
            held.sort_by_key(|held| Reverse(held.card.cost));
            held.truncate(most.into());
        }
        held
    }

    fn reprice_list_card(&mut self, price: &PriceRule, active: &Active<'a>) {
        if let Some(line) = active.held.line.filter(|_| self.applies(active, None).is_yes()) {
            let line = &mut self.sheet.lines[line as usize];
            line.change(price.amount(line.list, 1, 1), active.card.reference());
            line.floor_cost();
        }
    }

    fn reprice(&mut self, at: usize, price: &PriceRule, active: &Active, truth: Truth) -> bool {
        let (level, mut touches) = (self.members[at].level(), false);
        for held in self.priced_by(at, price, active) {
            touches = true;
            if let Some(line) = held.line.filter(|_| truth.is_yes()) {
                let line = &mut self.sheet.fighters[at].lines[line as usize];
                let points = held.pick.and_then(|pick| pick.value).unwrap_or(1).into();
                line.change(price.amount(line.list, level, points), active.card.reference());
            }
        }
        if let (true, Truth::Unknown(missing)) = (touches, truth) {
            self.report(self.doubt("card.cost", active.card, missing).on(at));
        }
        touches
    }

    fn report_unknown_costs(&mut self) {
        let of_list = self.sheet.lines.iter().map(|line| (None, line));
        let fighters = self.sheet.fighters.iter().enumerate();
        let of_fighters = fighters.flat_map(|(at, f)| f.lines.iter().map(move |l| (Some(at), l)));
        for (fighter, line) in of_list.chain(of_fighters).filter(|(_, line)| line.cost.is_none()) {
            if let Some(card) = line.card().filter(|&card| self.catalog.card(card).is_some()) {
                self.sheet.findings.push(Finding { fighter, ..unpriced(self.catalog, card) });
            }
        }
    }
}

/// A card that no fighter holds, at its list price.
pub(crate) fn given_line(catalog: &Catalog, card: CardRef) -> Line {
    Line::new(Priceable::Given(card), catalog.card(card).and_then(|own| catalog.price(own)))
}

/// Says why a card's line has no price.
pub(crate) fn unpriced(catalog: &Catalog, card: CardRef) -> Finding {
    if catalog.card(card).is_none() {
        return Finding::unsure("card.missing", phrase!("card-not-found", card = card), None);
    }
    let says = phrase!("card-cost-unknown", card = card);
    Finding::unsure("card.cost", says, Some(Missing { card, field: "cost" }))
}

impl PriceRule {
    pub(crate) fn amount(&self, list: Option<i32>, level: i32, points: i32) -> i32 {
        let list = list.unwrap_or(0).max(0);
        let times = match self.per {
            None => 1,
            Some(Per::Ten) => list / 10,
            Some(Per::FurtherLevel) => level.saturating_sub(1).max(0),
            Some(Per::FurtherPoint) => (points - 1).max(0),
        };
        if self.free { -list } else { self.add.saturating_mul(times) }
    }
}

impl Line {
    /// Adds a discount or a surcharge. [`Self::floor_cost`] must follow.
    pub(crate) fn change(&mut self, amount: i32, from: CardRef) {
        if let Some(cost) = self.cost.as_mut().filter(|_| amount != 0) {
            *cost = cost.saturating_add(amount);
            self.changes.push(PriceChange { amount, from });
        }
    }

    /// Trims the last discounts so that the price is not below 0.
    pub(crate) fn floor_cost(&mut self) {
        let Some(cost @ ..0) = self.cost.filter(|_| !self.changes.is_empty()) else { return };
        let mut short = cost.saturating_neg();
        self.cost = Some(0);
        for change in self.changes.iter_mut().rev() {
            let back = change.amount.saturating_neg().clamp(0, short);
            change.amount += back;
            short -= back;
        }
        self.changes.retain(|change| change.amount != 0);
    }
}
