//! A round's list, held against the list that was entered and its reserve.

use crate::{
    Arg, Card, CardRef, Catalog, Entered, Fighter, Finding, Id, Kind, Roster, Slot, phrase,
};

impl Roster {
    /// This list, held against an entry under the entry's budget and format.
    pub fn drawn(self, entered: Entered) -> Self {
        let (budget, format) = (entered.roster.budget, entered.roster.format.clone());
        let roster = Roster { drawn_from: None, priced: None, ..entered.roster };
        let drawn_from = Some(Box::new(Entered { roster, ..entered }));
        Self { budget, format, reserve: Default::default(), drawn_from, priced: None, ..self }
    }
}

/// One copy of a card that the round may use.
struct Stock {
    card: CardRef,
    /// The model of the entry, or of its reserve, who has it.
    holder: Option<usize>,
    printed: bool,
}

pub(super) fn check(catalog: &Catalog, entry: &Roster, round: &Roster) -> Vec<Finding> {
    let mut found = Vec::new();
    if (entry.faction, entry.is_ost()) != (round.faction, round.is_ost())
        || entry.pact != round.pact
    {
        found.push(Finding::error("round.model", phrase!("round-other-list")));
    }
    let profile = |fighter: &Fighter| catalog.get(Kind::Profile, fighter.profile?);
    let family =
        |fighter: &Fighter| profile(fighter).and_then(|card| card.family).or(fighter.profile);
    let models: Vec<_> = entry.fighters.iter().chain(&entry.reserve.fighters).collect();

    // The very same model first, so that another level of him takes what is left.
    let (mut origins, mut free) = (vec![None; round.fighters.len()], vec![true; models.len()]);
    type Alike<'a> = &'a dyn Fn(&Fighter, &Fighter) -> bool;
    let tests: [Alike; 3] = [
        &|a, b| a.id == b.id && family(a) == family(b),
        &|a, b| a.profile == b.profile,
        &|a, b| family(a) == family(b),
    ];
    for alike in tests {
        for (origin, fighter) in origins.iter_mut().zip(&round.fighters).filter(|it| it.0.is_none())
        {
            *origin = (0..models.len()).find(|&at| free[at] && alike(models[at], fighter));
            origin.iter().for_each(|&at| free[at] = false);
        }
    }
    for at in (0..origins.len()).filter(|&at| origins[at].is_none()) {
        let says = phrase!("round-model", fighter = Arg::Fighter(at));
        found.push(Finding::error("round.model", says).on(at));
    }

    let loose =
        entry.reserve.loose_cards().chain(entry.upgrades.iter().map(|&id| Kind::Upgrade.of(id)));
    let mut stock: Vec<_> =
        loose.map(|card| Stock { card, holder: None, printed: false }).collect();
    for (holder, &model) in models.iter().enumerate() {
        let cards = bought(model).map(|card| (card, false));
        let cards = cards.chain(carried(profile(model), model).map(|card| (card, true)));
        stock.extend(cards.map(|(card, printed)| Stock { card, holder: Some(holder), printed }));
    }
    let mut take = |wanted: &dyn Fn(&Stock) -> bool| {
        stock.iter().position(wanted).map(|at| stock.remove(at)).is_some()
    };
    // What a model still carries as printed is nobody else's to buy.
    for (fighter, &origin) in round.fighters.iter().zip(&origins) {
        for card in carried(profile(fighter), fighter) {
            take(&|own| own.card == card && own.printed && own.holder == origin);
        }
    }
    let wanted = round
        .fighters
        .iter()
        .enumerate()
        .flat_map(|(at, own)| bought(own).map(move |card| (at, card)));
    let mut wanted: Vec<_> = wanted.collect();
    wanted.retain(|&(at, card)| {
        !take(&|own| own.card == card && own.holder.is_some() && own.holder == origins[at])
    });
    for (at, card) in wanted {
        let stays = catalog.card(card).is_some_and(is_reserved);
        if !take(&|own| own.card == card && (own.holder.is_none() || !stays)) {
            let says = phrase!("round-item", fighter = Arg::Fighter(at), card = card);
            found.push(Finding::error("round.item", says).on(at));
        }
    }
    for card in round.upgrades.iter().map(|&id| Kind::Upgrade.of(id)) {
        if !take(&|own| own.card == card) {
            found.push(Finding::error("round.item", phrase!("round-card", card = card)));
        }
    }
    found
}

fn bought(fighter: &Fighter) -> impl Iterator<Item = CardRef> {
    let slots = [Slot::Items, Slot::Spells, Slot::Upgrades, Slot::Ammunition].into_iter();
    let picks = slots.flat_map(|slot| {
        let held = |spell: Id| Kind::Spell.of(spell);
        fighter
            .picks(slot)
            .iter()
            .flat_map(move |own| [Some(slot.kind().of(own.item)), own.spell.map(held)])
    });
    let orders = fighter.orders.iter().map(|&id| Kind::Upgrade.of(id));
    picks.flatten().chain(fighter.mount.map(|id| Kind::Mount.of(id))).chain(orders)
}

fn carried<'a>(profile: Option<&'a Card>, fighter: &'a Fighter) -> impl Iterator<Item = CardRef> {
    let gear = profile.into_iter().flat_map(|card| &card.gear);
    let kept = gear.filter(|&&item| fighter.dropped.iter().all(|own| own.item != item));
    kept.map(|&item| Kind::Item.of(item))
}

/// Whether an item is for one profile alone.
fn is_reserved(card: &Card) -> bool {
    let mut named = card.requirements().filter_map(|when| when.is.as_ref());
    card.kind == Kind::Item
        && named
            .any(|who| who.profiles.len() == 1 && who.groups.is_empty() && who.factions.is_empty())
}
