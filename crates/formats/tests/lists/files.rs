use crate::*;
use muster_formats::safe_file_name;

const EELS: &str = r#"{
  "muster": 1, "game": "briskars", "name": "Les Murènes d’Œil", "faction": "SUNDARS", "budget": 300,
  "fighters": [
    {"profile": "major abelii", "items": ["Dussack", "Rhum"]},
    {"profile": "Augure", "name": "Old Tom", "items": [{"item": "Scroll", "spell": "Transfer"}]},
    {"profile": "Bone Breaker", "gunner": "old tom"}
  ],
  "cards": [{"profile": "Augure", "stats": {"mind": 5}}, {"spell": "Transfer", "cost": 3}]
}"#;

#[test]
fn names_become_ids_and_links_point_at_fighters() {
    let list = read(EELS);
    let [major, tom, piece] = &list.roster.fighters[..] else { panic!() };
    assert_eq!(
        (major.profile.unwrap().as_str(), major.items[1].item.as_str()),
        ("major-abelii", "rum")
    );
    assert_eq!(piece.gunner, Some(tom.id));
    assert!(list.warnings.is_empty());
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{}", EELS.replace('\n', "\r\n"));
    let saved: [Vec<u8>; 8] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(EELS, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(EELS).0.into(),
        format!("```json\n{EELS}\n```").into(),
        format!("Here it is: {EELS} Enjoy!").into(),
        EELS.replace('"', "”").replace("  ", "\u{a0}\u{a0}").into(),
    ];
    for bytes in saved {
        assert_eq!(read(bytes).roster, read(EELS).roster);
    }
}

#[test]
fn a_fault_gives_the_place_and_the_cause() {
    let faults: &[(&str, &str, &[&str])] = &[
        ("\"muster\": 1", "\"muster\": 3, \"fighters\": 3", &["newer Muster"]),
        ("300,", "300", &["line 3, column 3", "comma"]),
        ("\"Rhum\"]", "\"Rhum\",]", &["line 4", "comma too many"]),
        ("300", "\"300\"", &["line 2, budget", "a whole number"]),
        ("300", "99999999999", &["budget", "too large"]),
        ("300", "-1", &["budget", "between 0 and"]),
        ("\"briskars\"", "\"briskar\"", &["game", "Did you mean “briskars”"]),
        ("\"game\": \"briskars\",", "", &["“game” is missing"]),
        ("\"faction\": \"SUNDARS\",", "", &["“faction” is missing"]),
        ("\"budget\":", "\"budget\"", &["line 2", "colon"]),
        ("\"budget\"", "budget", &["line 2", "double quotes"]),
        ("300", "trois", &["line 2", "double quotes"]),
        ("300,", "300, // gold", &["line 2", "comments"]),
        ("300,", "300, \"notes\": \"a", &["line 2", "closing quote"]),
        ("Old Tom", "Old\\Tom", &["line 5", "backslash"]),
        ("\"budget\"", "\"muster\"", &["“muster” is given twice"]),
        ("\"item\": \"Scroll\",", "", &["fighters no. 2, items no. 1", "“item” is missing"]),
        ("\"budget\"", "\"name\"", &["“name” is given twice"]),
        ("\"Rhum\"", "7", &["line 4, fighters no. 1, items no. 2", "a text in quotes"]),
        ("Dussack", "Dussakc", &["fighter 1", "Did you mean “Dussack”"]),
        ("\"old tom\"", "\"Old Tim\"", &["fighter 3", "Did you mean “Old Tom”"]),
        ("abelii\",", "abelii\", \"name\": \"Old-Tom\",", &["fighter 3", "fits several fighters"]),
        ("\"profile\": \"Bone Breaker\",", "", &["fighter 3", "“profile” is missing"]),
        (
            "{\"profile\": \"B",
            "{\"id\": \"a\", \"profile\": \"Lepus\"}, {\"id\": \"a\", \"profile\": \"B",
            &["fighter 4", "“a”"],
        ),
        (
            "\"budget\": 300",
            "\"format\": {\"house_rules\": {\"card.changed\": \"off\"}}",
            &["house_rules", "Unknown rule"],
        ),
        (
            "\"budget\": 300",
            "\"format\": {\"options\": {\"no_floor\": 1}}",
            &["no_floor", "true or false"],
        ),
        ("\"budget\": 300", "\"format\": {\"packs\": [\"2021\"]}", &["Did you mean “2020”"]),
    ];
    for (good, bad, says) in faults {
        assert_says(&refusal(EELS.replacen(good, bad, 1)), says);
    }
    assert_says(&refusal(&EELS[..200]), &["cut off"]);
    assert_says(&refusal(r#"{"muster": 1, "game": "argad", "cards": []}"#), &["a pack of cards"]);
    assert_says(&refusal(r#"{"campaign": "a", "entries": [{"cut off"#), &["a campaign"]);
    assert_says(&refusal(" \n"), &["empty"]);
    assert_says(&refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), &["not text"]);
}

#[test]
fn a_spreadsheet_of_cards_is_not_taken_for_a_typed_list() {
    use muster_rules::{GameId, Lang};
    for game in GameId::all() {
        for lang in Lang::ALL {
            let csv = muster_formats::spreadsheet::write(game.catalog(), None, lang);
            assert_says(&refusal(csv), &["a spreadsheet of cards"]);
        }
    }
    assert_eq!(read("Name;Cost;Faction\nMaruti;89;Sundars").roster.fighters.len(), 1);
}

#[test]
fn a_key_that_is_not_known_or_not_used_is_warned_of() {
    let odd = EELS.replace("budget", "buget").replace("\"mind\"", "\"mnid\"");
    let list = read(odd.replace("\"gunner\"", "\"gait\": \"slow\", \"guner\""));
    let said = warnings(&list).join("\n");
    assert_says(&said, &["“budget”?", "fighters no. 3: The unknown key “guner”", "“gunner”?"]);
    assert_says(&said, &["“stats.mind”?", "Briskars has no use for the key “gait”"]);
    assert_eq!(list.roster.fighters[2].gait, None);
}

#[test]
fn namesakes_are_told_apart_by_the_list_and_the_fighter() {
    let band = |fighter: &str| {
        format!(r#"{{"game": "spadassin", "faction": "Nobles", "fighters": [{fighter}]}}"#)
    };
    let faction = |fighter| {
        let ReadList { roster, catalog, .. } = read(band(fighter));
        let profile = catalog.get(muster_rules::Kind::Profile, roster.fighters[0].profile.unwrap());
        profile.unwrap().faction.unwrap().as_str()
    };
    assert_eq!(faction(r#"{"profile": "Noble"}"#), "nobles");
    assert_eq!(faction(r#"{"profile": "Noble", "from": "Conspirateurs"}"#), "conspirateurs");
    assert_says(&refusal(band(r#"{"profile": "Brigadier"}"#)), &["fits several cards"]);
}

#[test]
fn any_name_gives_a_safe_file_name() {
    let names = [
        ("Who? Me: A/B", "Who Me A B.json"),
        ("Khârn Œil-d’Écume", "Khârn Œil-d’Écume.json"),
        ("../../etc/passwd", "etc passwd.json"),
        ("CON?", "Muster.json"),
        (" . ", "Muster.json"),
        ("-rf\n\u{202e}x.", "rf x.json"),
    ];
    for (name, safe) in names {
        assert_eq!(safe_file_name(name, "json"), safe);
    }
    assert!(safe_file_name(&"💀".repeat(500), "json").len() < 255);
}

#[test]
fn a_link_that_is_one_fighters_id_and_anothers_name_is_refused_and_never_written() {
    let file = r#"{"game": "briskars", "faction": "Sundars", "fighters": [
        {"profile": "Augure", "id": "Tom"}, {"profile": "Tulipe", "name": "Tim"},
        {"profile": "Bone Breaker", "gunner": "Tom"}]}"#;
    assert_says(&refusal(file.replace("Tim", "Tom")), &["“Tom”", "fits several fighters"]);

    let mut list = read(file);
    list.roster.fighters[1].name = "Tom".into();
    for form in forms(&list) {
        let fighters = read(form).roster.fighters;
        assert_eq!(fighters[2].gunner, Some(fighters[0].id));
    }
}

#[test]
fn every_name_saved_in_windows_1252_is_read_even_alone() {
    let cards = GameId::all().flat_map(|game| game.catalog().all());
    let names = cards.flat_map(|card| Lang::ALL.map(|lang| card.label(lang)));
    let typed = [
        "è",
        "à",
        "Ève",
        "Où",
        "Cœur",
        "Noël",
        "Maël",
        "« Zoé »",
        "12 €",
        "n° 2",
        "Aÿ",
        "Muñoz",
        "Søren",
        "1\u{a0}000",
        "ÉPÉE",
        "Åsa",
        "João",
        "3 × Garde",
    ];
    let mut misread = Vec::new();
    for name in names.chain(typed.map(String::from)) {
        for text in [name.clone(), format!("Name;Cost\r\n{name};12\r\n")] {
            let (bytes, _, lossy) = encoding_rs::WINDOWS_1252.encode(&text);
            let read = muster_formats::decode(&bytes, muster_formats::MB);
            if !lossy && read.as_deref().ok() != Some(&text) {
                misread.push(format!("{text:?} {read:?}"));
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}
