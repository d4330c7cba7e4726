//! The parts of a menu that are alike in every game.

use crate::{Arg, Card, Edit, Evaluated, Fighter, Id, Kind, Offer, Section, Slot, phrase};

/// Offers to recruit this profile, and to send the last of its copies away.
pub(crate) fn recruit(list: Evaluated, profile: &Card) -> Offer {
    recruit_among(&list.roster.fighters, profile)
}

/// As [`recruit`], where only these fighters count as its copies.
pub(crate) fn recruit_among(fighters: &[Fighter], profile: &Card) -> Offer {
    let copies = fighters.iter().filter(|own| own.profile == Some(profile.id));
    Offer {
        taken: copies.clone().count(),
        undo: copies.map(|last| Edit::Dismiss(last.id)).next_back(),
        ..Offer::of(profile.reference(), Edit::Recruit(Box::new(Fighter::of(profile.id))))
    }
}

/// A section of the tab `recruit` for each faction, the warband's own first.
pub(crate) fn recruits<'a>(list: Evaluated<'a>, offer: impl Fn(&'a Card) -> Offer) -> Vec<Section> {
    let mut factions: Vec<_> =
        list.catalog.cards(Kind::Faction).map(|card| Some(card.id)).collect();
    factions.sort_by_key(|faction| *faction != list.roster.faction);
    factions.push(None);
    let title = |faction: &Option<Id>| match faction {
        Some(faction) => Arg::from(Kind::Faction.of(*faction)),
        None => phrase!("menu-no-faction").into(),
    };
    let mut sections: Vec<_> = factions
        .iter()
        .map(|faction| Section::new("recruit", title(faction), Vec::new()))
        .collect();
    for profile in list.catalog.cards(Kind::Profile) {
        let section = factions.iter().position(|faction| *faction == profile.faction);
        sections[section.unwrap_or(factions.len() - 1)].offers.push(offer(profile));
    }
    sections
}

/// A section for each of these categories, titled by the message `section-<category>`, and one
/// for cards of no such category.
pub(crate) fn by_category<'a>(
    tab: &'static str,
    categories: &[&'static str],
    cards: impl Iterator<Item = &'a Card>,
    offer: impl Fn(&Card) -> Offer,
) -> Vec<Section> {
    let titles = categories.iter().chain(&["other"]).map(|word| Arg::Word("section", word));
    let mut sections: Vec<_> = titles.map(|title| Section::new(tab, title, Vec::new())).collect();
    for card in cards {
        let section = categories.iter().position(|category| card.is(category));
        sections[section.unwrap_or(categories.len())].offers.push(offer(card));
    }
    sections
}

/// Offers a fighter each of these cards.
pub(crate) fn picks<'a>(
    fighter: &Fighter,
    slot: Slot,
    cards: impl Iterator<Item = &'a Card>,
) -> Vec<Offer> {
    cards.map(|card| Offer::pick(fighter, slot, card.id.into())).collect()
}
