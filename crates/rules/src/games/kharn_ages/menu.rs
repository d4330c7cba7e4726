//! What a Khârn-Âges player can do next. One offer is one click.

use super::{
    evaluate,
    offers::{bond, enlist, fitting, title},
    ost,
};
use crate::{
    Arg, Card, Edit, Evaluated, Fighter, Id, Kind, Offer, Section, Subject,
    engine::{Evaluation, menus, reserve},
};

pub fn of(evaluated: Evaluated, subject: Subject) -> Vec<Section> {
    let Evaluated { catalog, roster, sheet } = evaluated;
    let lists = evaluate::spearheads(catalog, roster);
    let recruits = |list| recruits(evaluated, list);
    let (number, mut sections) = match subject {
        Subject::Recruits => {
            let totals = sheet.ost.iter().flat_map(|ost| &ost.spearheads).map(|own| own.total);
            let least = totals.enumerate().min_by_key(|&(_, total)| total).map_or(0, |own| own.0);
            (least, recruits(&lists[least]))
        }
        Subject::Spearhead(number) => (number, lists.get(number).map(recruits).unwrap_or_default()),
        Subject::Reserve => {
            return reserve::menu(
                evaluated,
                &[
                    "melee", "shooting", "shield", "armour", "padding", "helmet", "object",
                    "grimoire",
                ],
            );
        }
        Subject::Warband if roster.is_ost() => {
            return [list_cards(&lists[0])].into_iter().chain(ost::menu::choices(&lists)).collect();
        }
        Subject::Warband => return vec![list_cards(&lists[0])],
        Subject::Fighter(at) => {
            let number = roster.unit_of(at).number;
            let mut sections = super::options::of(&lists[number], at - lists[number].start);
            sections
                .extend(roster.is_ost().then(|| ost::menu::orders(&lists, &roster.fighters[at])));
            (number, sections)
        }
    };
    if let Some(list) = lists.get(number).filter(|_| number > 0) {
        let offers = sections.iter_mut().flat_map(|section| &mut section.offers);
        offers.for_each(|offer| place(offer, list.start, number as u8));
    }
    sections
}

fn recruits<'a>(evaluated: Evaluated<'a>, list: &Evaluation<'a>) -> Vec<Section> {
    let mut sections = menus::recruits(evaluated, |profile| recruit(list, profile));
    let own = list.faction.map(|own| Arg::from(Kind::Faction.of(own)));
    sections.sort_by_key(|section| Some(&section.title) != own.as_ref());
    sections
}

/// Makes an offer within one Spearhead an offer of its Ost.
fn place(offer: &mut Offer, start: usize, spearhead: u8) {
    offer.label.renumber(&|at| start + at);
    if let Edit::Recruit(fighter) = &mut offer.edit {
        fighter.spearhead = spearhead;
    }
    offer.choices.iter_mut().for_each(|choice| place(choice, start, spearhead));
}

fn recruit<'a>(list: &Evaluation<'a>, profile: &'a Card) -> Offer {
    let mut offer = menus::recruit_among(list.fighters, profile);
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
    let signed = |card: &Card| list.roster.is_ost() && ost::is_pact(card);
    let held = |card: &Card| list.roster.upgrades.contains(&card.id);
    let cards = list
        .catalog
        .cards(Kind::Upgrade)
        .filter(|card| held(card) || (card.is("list") && of_faction(card) && !signed(card)));
    let offer = |card: &Card| {
        let edit = |taken| Edit::Upgrade { upgrade: card.id, taken };
        Offer {
            undo: held(card).then(|| edit(false)),
            ..Offer::of(card.reference(), edit(true)).chosen(held(card))
        }
    };
    Section::new("cards", title("list-cards"), cards.map(offer).collect())
}
