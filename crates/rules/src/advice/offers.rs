//! A game's menu as a flat list of edits, not yet tried.

use super::Effort;
use crate::{Card, CardRef, Edit, Evaluated, Offer, Subject};

pub(super) struct Move<'a> {
    pub edit: Edit,
    pub subject: Subject,
    /// The card on offer; for a gunner or a spell to choose, the card that asks for the choice.
    pub card: Option<&'a Card>,
    /// What the cards say it costs, if they do. Only trying it tells for sure.
    pub listed: Option<i32>,
    /// Whether it replaces another choice.
    pub replaces: bool,
}

impl Effort {
    pub(super) fn moves<'a>(&mut self, list: Evaluated<'a>, subject: Subject) -> Vec<Move<'a>> {
        let mut moves = Vec::new();
        let sections = list.roster.game.menu(list, subject);
        let subject =
            if matches!(subject, Subject::Spearhead(_)) { Subject::Recruits } else { subject };
        for section in sections {
            let replaces = section.one_of;
            for offer in section.offers.into_iter().filter(|offer| !replaces || offer.taken == 0) {
                let card = offer.card.and_then(|card| list.catalog.card(card));
                leaves(offer, &mut |edit, chosen| {
                    let further =
                        chosen.filter(|chosen| Some(*chosen) != card.map(Card::reference));
                    let further = further.and_then(|chosen| list.catalog.card(chosen));
                    let further = further.and_then(|further| further.cost).unwrap_or(0);
                    let listed = card.and_then(|card| card.cost?.checked_add(further));
                    moves.push(Move { edit, subject, card, listed, replaces });
                });
            }
        }
        // Building an offer costs a small part of trying one.
        self.0 -= (1 + super::weight(list) + moves.len() / 8) as i64;
        moves
    }
}

fn leaves(offer: Offer, each: &mut dyn FnMut(Edit, Option<CardRef>)) {
    if offer.choices.is_empty() {
        return each(offer.edit, offer.card);
    }
    offer.choices.into_iter().for_each(|choice| leaves(choice, each));
}

/// Every part of the menu.
pub(super) fn subjects(list: Evaluated) -> impl Iterator<Item = Subject> + use<> {
    let fighters = (0..list.roster.fighters.len()).map(Subject::Fighter);
    let spearheads = (0..list.roster.spearheads.len()).map(Subject::Spearhead);
    let recruits =
        (!list.roster.is_ost()).then_some(Subject::Recruits).into_iter().chain(spearheads);
    recruits.chain([Subject::Warband]).chain(fighters)
}
