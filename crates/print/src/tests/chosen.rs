//! One card a fighter, a choice of cards, and what a campaign adds to them.

use super::{cards_alone, fill, fill_with, flaws, game, text};
use crate::{CardBacks, CardEntry, InCampaign, PrintOptions, PrintPart, Printout, paint};
use muster_rules::{Fighter, Id, Kind, Lang, Roster};

fn loose(options: &PrintOptions) -> Printout {
    Printout::new(options, Lang::Fr).one_each(true).loose(true)
}

fn example() -> Roster {
    let mut roster = game("kharn-ages").example().unwrap();
    roster.number_fighters();
    roster
}

fn entries(roster: &Roster, options: &PrintOptions, campaign: &InCampaign) -> Vec<CardEntry> {
    let mut entries = Vec::new();
    fill_with(loose(options), roster, campaign, |entry| {
        entries.push(entry);
        false
    });
    entries
}

#[test]
fn every_kharn_ages_profile_takes_one_card_with_the_key_to_its_dice() {
    let game = game("kharn-ages");
    let profiles: Vec<_> = game.catalog().cards(Kind::Profile).collect();
    for (lang, profiles) in
        Lang::ALL.into_iter().flat_map(|it| profiles.chunks(6).map(move |six| (it, six)))
    {
        let fighters = profiles.iter().map(|card| Fighter::of(card.id)).collect();
        let mut roster = Roster { fighters, ..Roster::new(game, None, None) };
        roster.number_fighters();
        let printout =
            fill(Printout::new(&cards_alone(), lang).one_each(true).loose(true), &roster);
        flaws::assert_none(&printout, "one each");
        assert_eq!(printout.page_count(), profiles.len(), "{:?}", printout.loose);
        for (profile, card) in profiles.iter().zip(&printout.cards) {
            let attacks = profile.mastery.iter().flatten().any(|field| *field == "attack");
            let word = if lang == Lang::Fr { "attaque" } else { "attack" };
            assert!(!attacks || text(card).contains(word), "{}", profile.id);
            assert!(!text(card).contains("Att ·"), "{}", profile.id);
        }
    }
}

#[test]
fn long_notes_give_way_first_and_are_on_the_back_and_the_rules_sheet() {
    let mut roster = example();
    roster.fighters.truncate(1);
    roster.fighters[0].notes = "mot ".repeat(150) + "terminus";
    let print = |parts: &[PrintPart], backs| {
        let options = PrintOptions { parts: parts.to_vec(), backs, ..cards_alone() };
        Vec::from_iter(fill(loose(&options), &roster).pages().iter().map(|page| text(page)))
    };
    let alone = print(&[PrintPart::Cards], CardBacks::None);
    assert!(alone.len() == 1 && alone[0].contains("Notes") && !alone[0].contains("terminus"));
    assert!(print(&[PrintPart::Cards], CardBacks::Duplex)[1].contains("terminus"));
    assert!(print(&[PrintPart::Reference], CardBacks::None).concat().contains("terminus"));
}

#[test]
fn a_card_printed_alone_or_previewed_is_the_one_printed_among_the_others() {
    let roster = example();
    let all = fill(loose(&cards_alone()), &roster);
    let catalog = &roster.game.catalog().with_roster(&roster).unwrap();
    let sheet = &muster_rules::evaluate(catalog, &roster);
    let list = muster_rules::Evaluated { catalog, roster: &roster, sheet };
    for (at, fighter) in roster.fighters.iter().enumerate() {
        let wanted = |entry: CardEntry| entry.key == format!("fighter:{}", fighter.id);
        let alone =
            fill_with(loose(&cards_alone()), &roster, &InCampaign::default(), wanted).svg(9);
        let mut preview = loose(&cards_alone());
        preview.add_fighter(list, at, &crate::Portraits::new());
        assert!(alone.len() == 1 && alone[0] == preview.svg(1)[0], "{at}");
        assert!(all.cards.iter().any(|card| paint::svg::paint(card) == alone[0]), "{at}");
    }
}

#[test]
fn a_fingerprint_follows_what_the_card_says_and_not_how_it_is_printed() {
    let (mut roster, mut campaign) = (example(), InCampaign::default());
    let before = entries(&roster, &cards_alone(), &campaign);
    let changed = |now: Vec<CardEntry>| {
        let differs =
            |at: &usize| before.get(*at).is_none_or(|old| old.fingerprint != now[*at].fingerprint);
        Vec::from_iter((0..now.len()).filter(differs))
    };
    let plain = PrintOptions { ink_saving: true, backs: CardBacks::Fold, ..cards_alone() };
    assert!(changed(entries(&roster, &plain, &campaign)).is_empty());
    roster.fighters[0].notes = "Boite".into();
    campaign.advances.insert(roster.fighters[1].id, 1);
    campaign.stash.push((Kind::Item.of(Id::new("rope")), "Corde".into()));
    assert_eq!(changed(entries(&roster, &plain, &campaign)), [0, 1, before.len()]);
}

#[test]
fn a_campaign_marks_advances_and_counts_the_stash() {
    let mut roster = game("spadassin").example().unwrap();
    roster.number_fighters();
    let thing = |name: &str| (Kind::Item.of(Id::new("rope")), name.to_owned());
    let campaign = InCampaign {
        advances: [(roster.fighters[0].id, 2), (roster.fighters[1].id, 0)].into(),
        stash: vec![thing("Corde"), thing("Lanterne"), thing("Corde")],
    };
    let printout = fill_with(loose(&cards_alone()), &roster, &campaign, |_| true);
    let cards: Vec<_> = printout.cards.iter().map(text).collect();
    assert!(cards[0].contains("2 progressions à choisir"), "{}", cards[0]);
    assert!(!cards[1..].concat().contains("à choisir"));
    let stash = cards.last().unwrap();
    assert!(stash.starts_with("Réserve") && stash.contains("Corde 2 Lanterne 1"), "{stash}");
}
