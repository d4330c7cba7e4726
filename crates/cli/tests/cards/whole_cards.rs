//! Briskars cards that a player has copied out whole.

use crate::{
    workbook::{rows, workbook},
    *,
};
use muster_app::{Words, sharing::Form};
use muster_rules::{
    CardEntry, CardRef, Catalog, Evaluated, Face, Figure, Input, Layer, Voice, evaluate,
    odds::{Combatant, Roll, odds},
    sample,
};

const CARDS: [(Kind, &str); 3] =
    [(Kind::Profile, "augure"), (Kind::Item, "leather-armour"), (Kind::Spell, "wall")];

fn read(player: &Player, roster: &Value) -> muster_app::EvaluatedList {
    player.app.sharing_area().read_list(roster.to_string().as_bytes()).unwrap().value
}

fn crew() -> Value {
    json!({"game": "briskars", "name": "Eels", "faction": "Sundars", "budget": 300, "fighters": [
        {"profile": "Augure", "items": ["Leather Armour"], "spells": ["Wall"]}, {"profile": "Tulipe"}]})
}

/// Something that fits the field, and tells it from its neighbours.
fn any_value(catalog: &Catalog, key: &str, input: Input, turn: usize) -> Value {
    let first = |kind| catalog.cards(kind).next().unwrap().id;
    match input {
        Input::Number { min, max } => json!((min + 1 + turn as i32 % 7).min(max)),
        Input::Flag => json!(true),
        Input::Limit => json!(2),
        Input::Word { words } => json!(words[1]),
        Input::Card { kind } => json!(first(kind)),
        Input::Cards { kind } => json!([first(kind)]),
        _ if ["damage", "thrust", "shot"].iter().any(|end| key.ends_with(end)) => {
            json!(format!("1D5+{}", turn % 9))
        }
        _ => json!(format!("Épée n° {turn}, « la Vive » ; 2/3")),
    }
}

/// A player who has filled every field that the builder's form lays out, and his list.
fn with_whole_cards(lang: Lang) -> (Player, String) {
    let player = Player::speaking(lang);
    let list = player.app.library_area().add_warband(read(&player, &crew()).roster).unwrap();
    let briskars = game("briskars");
    for (kind, id) in CARDS {
        let card = json!({"kind": kind, "id": id});
        let form = player.call("card_form", json!([list, card]));
        let mut values = serde_json::Map::new();
        for (turn, field) in muster_formats::spreadsheet::fields(briskars, kind).enumerate() {
            if briskars.layout(kind).iter().any(|block| block.holds(field.key)) {
                let mut shown = form["fields"].as_array().unwrap().iter();
                if shown.find(|own| own["key"] == field.key).unwrap()["value"].is_null() {
                    let value = any_value(briskars.catalog(), field.key, field.input, turn);
                    values.insert(field.key.into(), value);
                }
            }
        }
        player.call("enter_card", json!([list, card, values]));
    }
    (player, list)
}

fn typed_cards(catalog: &Catalog) -> [Card; 3] {
    CARDS.map(|(kind, id)| catalog.find(kind, id).unwrap().clone())
}

fn cards_of(player: &Player) -> [Card; 3] {
    typed_cards(&player.app.catalog(game("briskars"), &[]).unwrap())
}

fn blank_figures<'a>(figures: impl Iterator<Item = &'a Figure>) -> Vec<String> {
    figures.filter(|figure| figure.value.is_none()).map(|figure| figure.key.clone()).collect()
}

fn blanks(face: &Face) -> Vec<String> {
    let tracks = face.tracks.iter().filter(|own| own.boxes.is_none()).map(|own| own.key.clone());
    let rows = face.weapons.rows.iter().filter(|row| row.contains(&None));
    let figures = blank_figures(face.characteristics.iter().chain(&face.derived));
    figures.into_iter().chain(tracks).chain(rows.map(|row| format!("{row:?}"))).collect()
}

fn spell_blanks(spell: &Card, words: &Words) -> Vec<String> {
    let face = game("briskars").spell_face(spell, words).unwrap();
    blank_figures(face.characteristics.iter().chain(&face.facts))
}

#[test]
fn a_whole_form_leaves_no_blank_and_every_text_is_on_the_face() {
    for lang in Lang::ALL {
        let (player, id) = with_whole_cards(lang);
        let list = player.app.library_area().warband(&id).unwrap();
        let words = list.words(lang);
        let face = list.roster.game.face(list.evaluated(), 0, &words);
        let [profile, _, spell] = cards_of(&player);
        assert_eq!((blanks(&face), spell_blanks(&spell, &words)), (vec![], vec![]));
        let typed = face.weapons.rows.iter().filter(|row| format!("{:?}", row[0]).contains("Épée"));
        assert_eq!(typed.count(), 5, "{:?}", face.weapons);
        let shown = serde_json::to_string(&face).unwrap();
        let texts =
            profile.texts.iter().chain(spell.texts.iter().filter(|own| *own.0 != "duration"));
        for text in texts.map(|(_, text)| text).chain([&spell.reminder]) {
            assert_says(&shown, text.get(lang));
        }
        let form = player.call("card_form", json!([id, {"kind": "profile", "id": "tulipe"}]));
        assert_eq!(form["lacking"], json!([]));
    }
}

#[test]
fn whatever_is_begun_the_form_marks_every_value_that_would_print_as_a_blank() {
    let briskars = game("briskars");
    let base =
        std::sync::Arc::new(briskars.catalog().clone()).with_packs(&["2020".into()]).unwrap();
    for seed in 0..40 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut roster = sample::wild(briskars, seed, 3);
        roster.fighters.retain(|fighter| fighter.profile.is_some());
        let items: Vec<_> = base.cards(Kind::Item).collect();
        for fighter in &mut roster.fighters {
            fighter.items.push(dice.choice(&items).unwrap().id.into());
        }
        let used: Vec<CardRef> = roster.fighters.iter().flat_map(|own| own.cards_used()).collect();
        let mut catalog = Catalog::clone(&base);
        // A few fields at random; then what that leaves lacking, which may call for more.
        for pass in 0..3 {
            for &card in &used {
                let lacking = catalog.lacking_keys(catalog.card(card).unwrap());
                let mut entry = CardEntry::new(card);
                for field in muster_formats::spreadsheet::fields(briskars, card.kind) {
                    let is_placed =
                        briskars.layout(card.kind).iter().any(|own| own.holds(field.key));
                    if lacking.contains(&field.key) || (pass == 0 && is_placed && dice.u8(..8) == 0)
                    {
                        entry.set(
                            field.key,
                            any_value(&catalog, field.key, field.input, dice.usize(..9)),
                        );
                    }
                }
                catalog = catalog.with(Layer::Player, &[entry]).unwrap();
            }
        }
        let sheet = evaluate(&catalog, &roster);
        let words = Words::of_list(Lang::Fr, &catalog, &roster);
        for face in
            briskars.faces(Evaluated { catalog: &catalog, roster: &roster, sheet: &sheet }, &words)
        {
            assert_eq!(blanks(&face), [""; 0], "{seed} {}", face.name);
        }
        for card in used.iter().map(|&card| catalog.card(card).unwrap()) {
            assert_eq!(catalog.lacking_keys(card), [""; 0], "{seed}");
            assert!(card.kind != Kind::Spell || spell_blanks(card, &words).is_empty(), "{seed}");
        }
    }
}

#[test]
fn whole_cards_come_back_from_a_spreadsheet_a_pack_and_each_form_of_a_list() {
    for lang in Lang::ALL {
        let (player, id) = with_whole_cards(lang);
        let (cards, briskars) = (player.app.card_area(), game("briskars"));
        for file in
            [cards.cards_as_csv(briskars, None), cards.edits_as_pack(briskars, "Club".into())]
        {
            let (friend, file) = (Player::new(), file.unwrap());
            friend.import("briskars", &file.bytes).unwrap();
            assert_eq!(cards_of(&friend), cards_of(&player), "{}", file.name);
        }
        let list = player.app.library_area().warband(&id).unwrap();
        for form in [Form::Json, Form::Code, Form::Text] {
            let text = player.app.sharing_area().export(&list, form).unwrap().text;
            let read = Player::new().app.sharing_area().read_list(text.as_bytes()).unwrap();
            assert_eq!(read.warnings, [], "{text}");
            assert_eq!(typed_cards(&read.value.catalog), cards_of(&player), "{text}");
        }
    }
}

#[test]
fn columns_typed_in_a_workbook_reach_the_face_and_the_odds() {
    let player = Player::speaking(Lang::Fr);
    let profiles = rows(
        "Profil;Force;Dextérité;Nom de l'arme de mêlée;PA de mêlée;Dégâts;Nom de l'arme de tir;PA du tir;\
         Tir;Portée du tir;Portée longue du tir;Cadence du tir;Autre arme 1;PA de l'autre arme 1;\
         Dégâts de l'autre arme 1;Capacité 1;PA de la capacité 1;Texte de la capacité 1\n\
         Augure;4;3;Bourdon;2;F;Pétoire;2;1D5;4;7;2;Croc;1;3;Présage;1;Relance un dé.",
    );
    let spells = rows(
        "Sort;Portée;Durée en tours;Cadence;Tours de la cadence;Difficulté;Effet;RC\n\
         Wall;4;2;1;4;16;Un mur se lève.;Deux murs.",
    );
    let book = workbook(&[("Profils", profiles.as_bytes()), ("Sorts", spells.as_bytes())]);
    player.import("briskars", book).unwrap();
    let plain = |text: String| text.replace(['\u{a0}', '\u{202f}'], " ");
    let rows_of = |face: &Face| -> Vec<String> {
        let row =
            |row: &Vec<Option<String>>| row.iter().flatten().cloned().collect::<Vec<_>>().join(" ");
        face.weapons.rows.iter().map(row).collect()
    };

    let list = read(&player, &crew());
    let words = list.words(Lang::Fr);
    let face = list.roster.game.face(list.evaluated(), 0, &words);
    assert_eq!(rows_of(&face), ["Bourdon 2 4 – – –", "Pétoire 2 1D5 4/7 3 2", "Croc 1 3 – – –"]);
    assert!(face.tracks.iter().any(|own| own.label == "Pétoire" && own.boxes == Some(2)));
    let told =
        |at: usize| plain(format!("{} | {}", face.reminders[at].name, face.reminders[at].text));
    assert_eq!(told(0), "Présage (1 PA) | Relance un dé.");
    assert_says(
        &told(2),
        "Portée 4 · Difficulté 16 · 2 tours · 1 / 4 tours. Un mur se lève. RC : Deux murs.",
    );

    let side = |position| Combatant { list: list.evaluated(), position };
    let given = [("target.constitution".to_owned(), "4".to_owned())].into();
    let table = odds(Roll::Melee, side(0), side(1), &given).unwrap().table;
    let names: Vec<_> = table.rows.iter().map(|row| words.show(&row.label)).collect();
    assert_eq!(names, ["Bourdon", "Croc", "Botte"]);
    let dealt = |row: usize| table.cells[row][0].mean_damage().unwrap();
    // Strength 4 hits Constitution 4 that often, and one weapon deals 1 more than the other.
    assert!((dealt(0) - dealt(1) - 0.7175).abs() < 1e-3);

    let mut armed = crew();
    armed["fighters"][0]["items"] = json!(["Stiletto", "Pocket Pistol"]);
    let list = read(&player, &armed);
    let face = list.roster.game.face(list.evaluated(), 0, &words);
    assert_eq!(rows_of(&face)[2..], ["Croc 1 3 – – –"]);
    assert!(face.tracks.iter().all(|own| own.label != "Pétoire"));
}
