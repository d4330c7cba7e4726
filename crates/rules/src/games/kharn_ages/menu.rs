//! What a Khârn-Âges player can do next. One offer is one click.

use super::offers::{bond, enlist, fitting, title};
use crate::{
    Arg, Card, Edit, Evaluated, Fighter, Id, Kind, Offer, Section, Subject,
    engine::{Evaluation, menus},
};

pub fn of(evaluated: Evaluated, subject: Subject) -> Vec<Section> {
    let list = super::granted(evaluated.catalog, evaluated.roster);
    match subject {
        Subject::Recruits => {
            menus::recruits(evaluated, |profile| recruit(evaluated, &list, profile))
        }
        Subject::Warband => vec![list_cards(&list)],
        Subject::Fighter(at) => super::options::of(&list, at),
    }
}

fn recruit<'a>(evaluated: Evaluated, list: &Evaluation<'a>, profile: &'a Card) -> Offer {
    let mut offer = menus::recruit(evaluated, profile);
    let plain = || Fighter::of(profile.id);
    if let Some(bond) = bond(list, profile) {
        let serve = |&(at, id): &(usize, Id)| {
            Offer::new(Arg::Fighter(at), enlist(Fighter { master: Some(id), ..plain() }))
        };
        match &fitting(list, &bond.to)[..] {
            [only] => offer.edit = serve(only).edit,
            masters => offer.choices = masters.iter().map(serve).collect(),
        }
    } else if profile.origins.len() > 1 {
        let born = |&people| {
            Offer::of(Kind::Faction.of(people), enlist(Fighter { origin: Some(people), ..plain() }))
        };
        offer.choices = profile.origins.iter().map(born).collect();
    }
    offer
}

fn list_cards(list: &Evaluation) -> Section {
    let of_faction = |card: &&Card| card.faction.is_none() || card.faction == list.roster.faction;
    let held = |card: &Card| list.roster.upgrades.contains(&card.id);
    let cards = list
        .catalog
        .cards(Kind::Upgrade)
        .filter(|card| held(card) || (card.is("list") && of_faction(card)));
    let offer = |card: &Card| {
        let edit = |taken| Edit::Upgrade { upgrade: card.id, taken };
        Offer {
            undo: held(card).then(|| edit(false)),
            ..Offer::of(card.reference(), edit(true)).chosen(held(card))
        }
    };
    Section::new("cards", title("list-cards"), cards.map(offer).collect())
}
