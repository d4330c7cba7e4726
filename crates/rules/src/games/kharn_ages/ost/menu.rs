//! What a player can choose for a whole Ost, and for its leaders.

use super::{orders::pion_cards, pact};
use crate::{
    Arg, Card, Counter, Edit, Fighter, Format, Kind, Offer, OstEdit, Section,
    engine::{Evaluation, figure},
    phrase,
};

fn title(word: &'static str) -> Arg {
    Arg::Word("section", word)
}

fn turns(list: &Evaluation, used: usize) -> Vec<Counter> {
    let of = list.roster.format.number(Format::TURNS);
    let label = phrase!("ost-menu-one-a-turn").into();
    Vec::from_iter(of.map(|_| Counter { label, used: figure(used), of }))
}

/// The tab `pact` has the Pacts, and `ost` the Formations and PIONs.
pub fn choices<'a>(lists: &[Evaluation<'a>]) -> Vec<Section> {
    let (catalog, roster) = (lists[0].catalog, lists[0].roster);
    let open = |card: &&Card| {
        let own = pact::is_pact(card) && card.faction.is_none_or(|own| Some(own) == roster.faction);
        own && !roster.upgrades.contains(&card.id) || roster.pact == Some(card.id)
    };
    let sign = |card: &Card| {
        let offer = Offer::of(card.reference(), Edit::Ost(OstEdit::Pact(Some(card.id))));
        offer.chosen(roster.pact == Some(card.id))
    };
    let none = Offer::new(phrase!("ost-menu-no-pact"), Edit::Ost(OstEdit::Pact(None)));
    let pacts = catalog.cards(Kind::Upgrade).filter(open).map(sign);
    let pacts = [none.chosen(roster.pact.is_none())].into_iter().chain(pacts).collect();

    let held = |card: &Card| roster.formations.contains(&card.id);
    let open =
        |card: &&'a Card| held(card) || card.requirements().all(|when| pact::holds(lists, when));
    let form = |card: &Card| {
        let edit = |taken| Edit::Ost(OstEdit::Formation { card: card.id, taken });
        let offer = Offer::of(card.reference(), edit(true)).chosen(held(card));
        Offer { undo: held(card).then(|| edit(false)), ..offer }
    };
    let formations = catalog.of_category(Kind::Upgrade, "formation").filter(open).map(form);
    let counters = turns(&lists[0], roster.formations.len());

    let buy = |count: u8| {
        Offer::new(i32::from(count), Edit::Ost(OstEdit::Pions(count))).chosen(roster.pions == count)
    };
    let most = u8::try_from(pion_cards(catalog).len()).unwrap_or(u8::MAX);
    vec![
        Section::new("pact", title("pact"), pacts).one_of(),
        Section { counters, ..Section::new("ost", title("formations"), formations.collect()) },
        Section::new("ost", title("pions"), (0..=most).map(buy).collect()).one_of(),
    ]
}

pub fn orders(lists: &[Evaluation], fighter: &Fighter) -> Section {
    let open = |card: &&Card| {
        let present =
            card.faction.is_none() || lists.iter().any(|list| list.faction == card.faction);
        fighter.leader && present || fighter.orders.contains(&card.id)
    };
    let offer = |card: &Card| {
        let edit = |taken| Edit::Ost(OstEdit::Order { fighter: fighter.id, card: card.id, taken });
        let taken = fighter.orders.iter().filter(|own| **own == card.id).count();
        Offer {
            taken,
            undo: (taken > 0).then(|| edit(false)),
            ..Offer::of(card.reference(), edit(true))
        }
    };
    let orders = lists[0].catalog.of_category(Kind::Upgrade, "order").filter(open).map(offer);
    let counters = turns(&lists[0], fighter.orders.len());
    Section { counters, ..Section::new("orders", title("orders"), orders.collect()) }
}
