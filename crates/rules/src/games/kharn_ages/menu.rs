//! What a Khârn-Âges player can do next. One offer is one click.

use crate::{
    Arg, Bond, Card, CardEffect, Edit, Evaluated, Fighter, Id, Kind, Offer, Section, Subject, Who,
    engine::{List, Truth, menus},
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

pub fn title(word: &'static str) -> Arg {
    Arg::Word("section", word)
}

pub fn enlist(fighter: Fighter) -> Edit {
    Edit::Recruit(Box::new(fighter))
}

/// The tie that this profile would need in this Spearhead.
pub fn bond<'a>(list: &List<'a>, profile: &'a Card) -> Option<&'a Bond> {
    profile.rules.iter().find_map(|rule| match &rule.effect {
        CardEffect::Bound(bond) => rule
            .when
            .as_ref()
            .is_none_or(|when| list.holds(when, None, None).is_yes())
            .then_some(&**bond),
        _ => None,
    })
}

/// The models who fit, with their ids.
pub fn fitting(list: &List, who: &Who) -> Vec<(usize, Id)> {
    let ids = list.roster.fighters.iter().map(|fighter| fighter.id).enumerate();
    ids.filter(|&(at, _)| list.fits(who, at) != Truth::No).collect()
}

fn recruit<'a>(evaluated: Evaluated, list: &List<'a>, profile: &'a Card) -> Offer {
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

fn list_cards(list: &List) -> Section {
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
