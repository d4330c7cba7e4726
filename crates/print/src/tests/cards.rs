use super::{cards_alone, everything, fill, fill_with, flaws, game, lay_out, text};
use crate::{CardBacks, CardSize, InCampaign, PrintOptions, PrintPart, Printout};
use muster_rules::{Class, Fighter, GameId, Id, Input, Kind, Lang, Pick, Roster, Slot, sample};
use serde_json::{Value, json};

/// Each of the game's profiles, with a dozen items and some of everything else, dealt in turn so
/// that every card of the catalogue is printed too.
fn laden(game: GameId) -> Vec<Fighter> {
    let (catalog, keys) = (game.catalog(), game.fighter_keys());
    let ids =
        |kind| catalog.cards(kind).map(|card| card.id).collect::<Vec<_>>().into_iter().cycle();
    let mut stock = [
        (Slot::Items, 12),
        (Slot::Spells, 2),
        (Slot::Skills, 2),
        (Slot::Flaws, 1),
        (Slot::Upgrades, 1),
    ]
    .map(|(slot, count)| (slot, count, ids(slot.kind())));
    let mut mounts = ids(Kind::Mount);
    let equip = |(index, profile): (usize, &muster_rules::Card)| {
        let mut fighter = Fighter::of(profile.id);
        for (slot, count, cards) in &mut stock {
            let pick = |item| Pick { item, spell: None, on: None, value: None };
            fighter.picks_mut(*slot).extend(cards.take(*count).map(pick));
        }
        fighter.mount = if index % 4 == 0 { mounts.next() } else { None };
        fighter.class = keys.contains(&"count").then_some(Class::Number(3));
        fighter
    };
    catalog.cards(Kind::Profile).enumerate().map(equip).collect()
}

/// Advances for two fighters in three, and all that the warband carries in its stash too.
fn in_campaign(roster: &Roster, lang: Lang) -> InCampaign {
    let items = roster.fighters.iter().flat_map(|fighter| &fighter.items);
    let named = |card| (card, roster.game.catalog().label(card, lang));
    InCampaign {
        advances: roster.fighters.iter().enumerate().map(|(at, own)| (own.id, at % 3)).collect(),
        stash: items.map(|pick| named(Kind::Item.of(pick.item))).collect(),
    }
}

/// A player's entry for a card, with a long made-up value for each of its figures and texts.
fn typed_in_full(game: GameId, kind: Kind, id: Id) -> Value {
    let mut entry = json!({kind.key(): id, "stats": {}, "texts": {}});
    for field in game.fields(kind) {
        let Some((table, key)) = field.key.split_once('.') else { continue };
        let ends = |endings: &[&str]| endings.iter().any(|ending| key.ends_with(ending));
        entry[table][key] = match field.input {
            Input::Number { min, max } => json!(max.min(24).max(min)),
            Input::Text if ends(&["damage", "thrust", "shot"]) => json!("2D10+S+12"),
            Input::Text if ends(&["name"]) || key.ends_with(char::is_numeric) => {
                json!("Espingole à triple canon du contremaître")
            }
            Input::Text => json!("Un effet inventé, qui dure jusqu’au tour suivant. ".repeat(3)),
            _ => continue,
        };
    }
    entry
}

#[test]
fn every_briskars_card_fits_when_it_is_typed_in_full() {
    let game = game("briskars");
    for (index, fighters) in laden(game).chunks(12).enumerate() {
        let mut fighters = fighters.to_vec();
        fighters.iter_mut().for_each(|fighter| fighter.items.truncate(index % 3));
        let used = fighters.iter().flat_map(Fighter::cards_used);
        let used = used.filter(|card| matches!(card.kind, Kind::Profile | Kind::Spell));
        let mut cards = Vec::new();
        for entry in used.map(|card| typed_in_full(game, card.kind, card.id)) {
            cards.extend((!cards.contains(&entry)).then_some(entry));
        }
        let mut roster: Roster =
            serde_json::from_value(json!({"game": "briskars", "fighters": [], "cards": cards}))
                .unwrap();
        roster.fighters = fighters;
        roster.number_fighters();
        for (lang, one_each) in Lang::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let backs = if one_each { CardBacks::Fold } else { CardBacks::None };
            let options = PrintOptions { backs, spell_cards: true, ..cards_alone() };
            let printout = fill(Printout::new(&options, lang).one_each(one_each), &roster);
            flaws::assert_none(&printout, &format!("whole cards {index} {lang:?} {one_each}"));
            assert!(all_text(&printout).contains("Espingole"));
        }
    }
}

fn every_profile_fits(id: &str) {
    let fighters = laden(game(id));
    assert!(!fighters.is_empty());
    for (index, fighters) in fighters.chunks(12).enumerate() {
        let mut roster =
            Roster { fighters: fighters.to_vec(), ..Roster::new(game(id), None, None) };
        roster.number_fighters();
        for lang in Lang::ALL {
            // All on the smaller card, and the first dozen on every sheet and the larger card too.
            let tarot =
                (index == 0).then(|| PrintOptions { size: CardSize::Tarot, ..everything() });
            for options in
                [PrintOptions { spell_cards: true, ..cards_alone() }].into_iter().chain(tarot)
            {
                let printout = lay_out(&roster, &options, lang);
                flaws::assert_none(&printout, &format!("{id} {lang:?} {:?}", options.size));
                assert_eq!(printout.unprintable(), [], "{id} {lang:?}");
            }
            let backs = PrintOptions { backs: CardBacks::Fold, ..cards_alone() };
            let printout = Printout::new(&backs, lang).one_each(true);
            let printout = fill_with(printout, &roster, &in_campaign(&roster, lang), |_| true);
            flaws::assert_none(&printout, &format!("{id} {lang:?}, one each"));
        }
    }
}

#[test]
fn every_briskars_profile_fits() {
    every_profile_fits("briskars");
}

#[test]
fn every_kharn_ages_profile_fits() {
    every_profile_fits("kharn-ages");
}

#[test]
fn every_spadassin_and_argad_profile_fits() {
    every_profile_fits("spadassin");
    every_profile_fits("argad");
}

fn all_text(printout: &Printout) -> String {
    printout.pages().iter().map(|page| text(page) + " ").collect()
}

#[test]
fn twelve_items_and_six_hundred_words_continue_on_further_cards() {
    let words: Vec<_> = (0..600).map(|n| format!("règle{n}")).collect();
    let mut roster: Roster = serde_json::from_value(json!({"game": "briskars", "fighters": [],
        "cards": [{"profile": "maruti", "reminder": words.join(" ")}]}))
    .unwrap();
    let (profile, items) = (Some(Id::new("maruti")), laden(roster.game).remove(0).items);
    roster.fighters.push(Fighter { profile, items: items.clone(), ..Fighter::default() });
    let printout = lay_out(&roster, &cards_alone(), Lang::Fr);
    flaws::assert_none(&printout, "600 words");
    let text = all_text(&printout);
    let printed: Vec<_> =
        text.split(' ').filter(|word| words.iter().any(|own| own == word)).collect();
    assert_eq!(printed, words);
    for pick in items {
        let name = roster.game.catalog().label(Kind::Item.of(pick.item), Lang::Fr);
        assert!(name.split([' ', '-']).all(|word| text.contains(word)), "{name}");
    }
    assert!(text.contains("· 1/") && text.contains("· 3/"), "{text}");
}

#[test]
fn outlandish_names_notes_and_values_stay_in_their_boxes() {
    let long = [
        "W".repeat(300),
        "Zhàn Bào ".repeat(60),
        "a\n".repeat(90),
        " \u{200b}\t".into(),
        "龍🐉".repeat(40),
    ];
    let games: Vec<_> = GameId::all().collect();
    for (&game, (seed, long)) in games.iter().cycle().zip((0..10).zip(long.iter().cycle())) {
        let mut roster = sample::wild(game, seed, 2);
        (roster.name, roster.notes, roster.format.name) =
            (long.clone(), long.clone(), long.clone());
        roster.budget = Some(Roster::MOST_BUDGET);
        let fighter = &mut roster.fighters[0];
        (fighter.name, fighter.notes) = (long.clone(), long.clone());
        fighter.count = game.fighter_keys().contains(&"count").then_some(999);
        let size = if seed % 2 == 0 { CardSize::Poker } else { CardSize::Tarot };
        let options = PrintOptions { backs: CardBacks::Fold, size, ..everything() };
        flaws::assert_none(&lay_out(&roster, &options, Lang::Fr), &format!("{game:?} {seed}"));
    }
}

#[test]
fn a_name_too_long_for_the_heading_is_still_printed_whole() {
    let mut roster = sample::tidy(game("spadassin"), 1, 1);
    let words: Vec<_> = (0..40).map(|n| format!("nom{n}")).collect();
    roster.fighters[0].name = words.join(" ");
    assert!(all_text(&lay_out(&roster, &cards_alone(), Lang::En)).contains(&words.join(" ")));
}

#[test]
fn a_roster_of_any_usual_size_takes_one_page() {
    let options = PrintOptions { parts: vec![PrintPart::Roster], ..PrintOptions::default() };
    for (id, fighters) in [("briskars", 12), ("kharn-ages", 12), ("spadassin", 5), ("argad", 10)] {
        for (fighters, lang) in [(3, Lang::En), (fighters, Lang::Fr)] {
            let printout = lay_out(&sample::tidy(game(id), 7, fighters), &options, lang);
            flaws::assert_none(&printout, id);
            assert_eq!(printout.page_count(), 1, "{id} {fighters}");
        }
    }
}

#[test]
fn alike_hands_share_a_card_and_the_crew_sheet_has_the_tables() {
    let hand = |items: &[&str]| json!({"class": 3, "items": items});
    let mut fighters =
        vec![json!({"class": 3, "leader": true, "items": ["sabre", "pistol"]}), hand(&["musket"])];
    fighters.extend(
        [hand(&["sabre", "pistol"]), hand(&["pistol", "sabre"])].into_iter().cycle().take(58),
    );
    let mut roster: Roster =
        serde_json::from_value(json!({"game": "argad", "fighters": fighters})).unwrap();
    roster.number_fighters();
    let printout = lay_out(&roster, &PrintOptions::default(), Lang::En);
    flaws::assert_none(&printout, "sixty hands");
    let (sheet, cards) = (text(&printout.sheets[0]), text(&printout.cards[0]));
    assert_eq!(printout.page_count(), 2);
    assert!(cards.contains("×58") && cards.contains("Captain"), "{cards}");
    assert!(
        sheet.contains("60 characters")
            && sheet.contains("Terrain")
            && sheet.contains("60\u{a0}cm"),
        "{sheet}"
    );
}

#[test]
fn one_card_each_keeps_every_name_and_moves_texts_to_the_back() {
    let roster = game("kharn-ages").example().unwrap();
    let print = |backs, one_each| {
        let options = PrintOptions { backs, ..cards_alone() };
        all_text(&fill(Printout::new(&options, Lang::Fr).one_each(one_each), &roster))
    };
    let (long, short, backed) =
        (print(CardBacks::None, false), print(CardBacks::None, true), print(CardBacks::Fold, true));
    assert!(long.contains("· 2/2") && !short.contains("· 1/"));
    for spell in roster.fighters.iter().flat_map(|fighter| &fighter.spells) {
        let name = roster.game.catalog().label(Kind::Spell.of(spell.item), Lang::Fr);
        assert!(name.split(' ').all(|word| short.contains(word)), "{name}");
    }
    assert!(long.split(' ').all(|word| backed.contains(word)) && short.len() < long.len());
}
