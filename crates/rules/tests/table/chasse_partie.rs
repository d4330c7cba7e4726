use muster_rules::chasse_partie::*;
use proptest::prelude::*;
use serde_json::json;

/// `red captain`, with a `!` after a protected one.
fn card(text: &str) -> Briskar {
    let (faction, role) = text.trim().split_once(' ').unwrap();
    let card = json!({"faction": faction, "role": role, "protected": role.ends_with('!')});
    serde_json::from_value(card).unwrap()
}

fn crew(cards: &str, penalties: usize) -> Crew {
    Crew { cards: cards.split(',').map(card).collect(), penalties, ..Crew::default() }
}

fn round(size: usize, crews: &[&str]) -> Round {
    Round {
        crew: size,
        players: crews.iter().map(|cards| crew(cards, 0)).collect(),
        full_crew: false,
    }
}

fn value(cards: &str, penalties: usize) -> i32 {
    let round = Round { crew: 6, players: vec![crew(cards, penalties)], full_crew: false };
    round.score().unwrap().values[0].total
}

fn verdict(round: Round) -> (Option<usize>, &'static str) {
    let score = round.score().unwrap();
    (score.winner, score.why.key.trim_start_matches("chasse-won-"))
}

#[test]
fn a_crew_is_worth_its_largest_faction_less_the_others() {
    assert_eq!(value("red captain, red cook, red fighter, blue cook, mercenary gunner", 0), 16);
    assert_eq!(value("mercenary captain, mercenary gunner", 0), 16);
    assert_eq!(value("mercenary captain, mercenary gunner, red fighter", 0), 3);
    assert_eq!(value("red fighter, red fighter, red fighter, blue captain, blue cook", 0), -5);
    assert_eq!(value("red fighter, blue gunner, yellow marabout", 0), -1);
    assert_eq!(value("Rouge Capitaine, red Maître Queux", 0), 14);
}

#[test]
fn penalties_come_before_doubling_and_stop_at_nothing() {
    assert_eq!(value("red captain, red cook", 1), 5 + 6);
    assert_eq!(value("red captain!, red cook", 1), 6 + 6);
    assert_eq!(value("red gunner, red fighter", 4), 1);
}

#[test]
fn the_winner_comes_with_the_reason() {
    let pure = "red captain, red fighter, red fighter";
    let rich = "blue captain, blue gunner, blue gunner, mercenary cook";
    assert_eq!(verdict(round(3, &[rich, pure])), (Some(1), "outright"));
    assert_eq!(verdict(round(4, &[rich, pure])), (Some(0), "value"));
    let richer = "blue captain, blue gunner, blue gunner";
    assert_eq!(verdict(round(3, &[pure, richer])), (Some(1), "best-outright"));
    assert_eq!(
        verdict(round(3, &["red fighter, red fighter", "blue captain"])),
        (Some(1), "captain")
    );
    let eight = ["red cook, red carpenter", "blue gunner, blue fighter"];
    assert_eq!(verdict(round(3, &eight)), (Some(0), "crew-numbers"));
    let hired = ["red cook", "blue cook, mercenary fighter, mercenary fighter"];
    assert_eq!(verdict(round(3, &hired)), (Some(1), "alike"));
    assert_eq!(verdict(round(3, &["red cook", "blue cook"])), (None, "nobody"));
}

#[test]
fn an_option_keeps_the_loot_for_a_full_crew() {
    let crews = ["red captain, red gunner", "blue fighter, blue cook, yellow cook"];
    assert_eq!(verdict(round(3, &crews)), (Some(0), "value"));
    assert_eq!(verdict(Round { full_crew: true, ..round(3, &crews) }), (Some(1), "full-crew"));
    assert_eq!(verdict(Round { full_crew: true, ..round(4, &crews) }), (None, "no-full-crew"));
}

#[test]
fn a_round_that_the_deck_cannot_give_is_refused() {
    let cause = |round: Round| round.score().unwrap_err().cause.key;
    assert_eq!(cause(round(3, &["red gunner, red gunner", "red gunner"])), "chasse-copies");
    assert_eq!(cause(round(3, &["a cook, b cook", "c cook, d cook"])), "chasse-factions");
    assert_eq!(cause(round(3, &["red cook!"])), "chasse-not-captain");
    assert_eq!(cause(round(7, &["red cook"])), "out-of-range");
    assert_eq!(cause(round(3, &[])), "out-of-range");
    assert_eq!(Briskar::deck().map(|card| card.role.copies()).sum::<usize>(), 52);
}

#[test]
fn the_race_ends_at_the_goal_and_won_loot_leaves_the_deck() {
    let seats = |count| Race::new(&vec![String::new(); count], false);
    assert_eq!([2, 3, 4, 5].map(|count| seats(count).unwrap().goal()), [18, 15, 13, 13]);
    assert!(seats(1).is_err() && seats(6).is_err());
    let add = |text| Move::Add { player: 1, card: card(text) };
    let mut race = seats(2).unwrap();
    for loot in ["red captain", "blue captain", "yellow captain"] {
        assert_eq!(race.victor(), None);
        race = race.after(Move::Loot(card(loot))).unwrap().after(add("red cook")).unwrap();
        assert_eq!(race.after(add("red captain")).unwrap_err().cause.key, "chasse-copies");
        race = race.after(Move::EndRound).unwrap();
    }
    assert_eq!((race.gold(1), race.victor(), race.left(card("red cook"))), (18, Some(1), 1));
    assert_eq!(race.after(Move::EndRound).unwrap_err().cause.key, "chasse-over");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8),
        ..ProptestConfig::default()
    })]

    #[test]
    fn neither_seats_nor_the_order_of_cards_matter(
        deck in Just(Briskar::deck().collect::<Vec<_>>()).prop_shuffle(),
        size in 3..=6usize,
        penalties in 0..3usize,
    ) {
        let crew = |cards: &[Briskar]| Crew { cards: cards.into(), penalties, ..Crew::default() };
        let round = |deck: &[Briskar]| {
            Round { crew: size, players: deck.chunks(size).map(crew).collect(), full_crew: false }
        };
        let mut dealt = deck[..size * 4].to_vec();
        let score = round(&dealt).score().unwrap();
        dealt.reverse();
        let mirrored = round(&dealt).score().unwrap();
        prop_assert_eq!(score.winner, mirrored.winner.map(|seat| 3 - seat));
        let totals = mirrored.values.iter().rev().map(|value| value.total);
        prop_assert!(totals.eq(score.values.iter().map(|value| value.total)));
    }
}

#[test]
fn a_crew_too_large_and_more_penalties_than_the_deck_has_are_warned_of() {
    let race = Race::new(&["Anne".into(), "Tom".into()], false).unwrap();
    let mut race = race.after(Move::Loot(card("blue gunner"))).unwrap();
    let mut warnings = |played| {
        race = race.after(played).unwrap();
        race.oddities().iter().map(|oddity| oddity.cause.key).collect::<Vec<_>>()
    };
    for text in ["red cook", "red gunner", "red fighter"] {
        assert!(warnings(Move::Add { player: 0, card: card(text) }).is_empty());
    }
    assert!(warnings(Move::Penalties { player: 0, penalties: 5 }).is_empty());
    assert_eq!(warnings(Move::Penalties { player: 1, penalties: 1 }), ["chasse-over-penalties"]);
    assert_eq!(
        warnings(Move::Add { player: 0, card: card("red marabout") }),
        ["chasse-over-crew", "chasse-over-penalties"]
    );
}
