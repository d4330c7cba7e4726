//! What a Briskars player can do next.

use super::fields::ITEMS;
use crate::{
    Arg, Card, Edit, Evaluated, Fighter, Kind, Offer, Ordnance, Pick, Section, Setting, Slot,
    Subject,
    engine::{menus, reserve},
    phrase,
};

pub fn of(list: Evaluated, subject: Subject) -> Vec<Section> {
    match subject {
        Subject::Recruits => recruits(list),
        Subject::Warband | Subject::Spearhead(_) => Vec::new(),
        Subject::Reserve => reserve::menu(list, ITEMS),
        Subject::Fighter(at) => options(list, at),
    }
}

fn recruits(list: Evaluated) -> Vec<Section> {
    let mut sections = menus::recruits(list, |profile| {
        let mut offer = menus::recruit(list, profile);
        if profile.ordnance == Some(Ordnance::Piece) {
            offer.choices = gunners(list, |gunner| {
                Edit::Recruit(Box::new(Fighter {
                    gunner: Some(gunner.id),
                    ..Fighter::of(profile.id)
                }))
            });
        }
        offer
    });
    // Mercenaries come straight after the crew's own, since any crew may hire them.
    let for_hire = |section: &Section| match section.title {
        Arg::Card(faction) => list.catalog.card(faction).is_some_and(|card| card.is("mercenary")),
        _ => false,
    };
    sections[1..].sort_by_key(|section| !for_hire(section));
    sections
}

fn profile<'a>(list: Evaluated<'a>, fighter: &Fighter) -> Option<&'a Card> {
    list.catalog.get(Kind::Profile, fighter.profile?)
}

fn gunners(list: Evaluated, edit: impl Fn(&Fighter) -> Edit) -> Vec<Offer> {
    let fighters = list.roster.fighters.iter().enumerate();
    let able = fighters.filter(|(_, own)| !profile(list, own).is_some_and(Card::is_ordnance));
    able.map(|(at, gunner)| Offer::new(Arg::Fighter(at), edit(gunner))).collect()
}

fn options(list: Evaluated, at: usize) -> Vec<Section> {
    let fighter = &list.roster.fighters[at];
    let mut sections = Vec::new();
    if profile(list, fighter).is_some_and(|card| card.ordnance == Some(Ordnance::Piece)) {
        let serve = |gunner| Edit::Set { fighter: fighter.id, setting: Setting::Gunner(gunner) };
        let offers = gunners(list, |gunner| serve(Some(gunner.id))).into_iter().map(|offer| {
            let chosen = offer.edit == serve(fighter.gunner);
            offer.chosen(chosen)
        });
        sections.push(Section::new("", phrase!("briskars-menu-gunner"), offers.collect()).one_of());
    }
    let items = || list.catalog.cards(Kind::Item);
    let gear = items().filter(|item| !item.is("grimoire"));
    let buy = |item: &Card| Offer::pick(fighter, Slot::Items, item.id.into());
    sections.extend(menus::by_category("equipment", ITEMS, gear, buy));

    let spells = || list.catalog.cards(Kind::Spell);
    let holder = |item: &Card| {
        let with = |spell: &Card| {
            let pick = Pick { spell: Some(spell.id), ..item.id.into() };
            let spell = spell.reference();
            Offer {
                label: spell.into(),
                card: Some(spell),
                ..Offer::pick(fighter, Slot::Items, pick)
            }
        };
        let own = fighter.items.iter().filter(|pick| pick.item == item.id);
        let give_back = |&pick| Edit::Return { fighter: fighter.id, slot: Slot::Items, pick };
        Offer {
            taken: own.clone().count(),
            undo: own.map(give_back).next_back(),
            choices: spells().map(with).collect(),
            ..buy(item)
        }
    };
    let holders = items().filter(|item| item.is("grimoire")).map(holder).collect();
    let learnt = menus::picks(fighter, Slot::Spells, spells());
    sections.push(Section::new("magic", Arg::Word("section", "grimoire"), holders));
    sections.push(Section::new("magic", Arg::Word("section", "spells"), learnt));
    sections
}
