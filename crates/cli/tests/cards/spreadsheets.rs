use crate::{
    workbook::{rows, workbook},
    *,
};

use muster_formats::spreadsheet;
use muster_rules::{CardEntry, Layer};

const CLEAN: &str = "Name;Cost;Mind;Faction\nAugure;70;5;\nZhàn l’Œil;41;3;Sundars\n";
const READ: [&str; 2] =
    ["Augure: Cost: 64 → 70, Mind: 5", "Zhàn l’Œil: Faction: Sundars, Cost: 41, Mind: 3"];

fn windows_1252(text: &str) -> Vec<u8> {
    let byte = |c: char| match encoding_rs::WINDOWS_1252.encode(&c.to_string()) {
        (bytes, _, false) => bytes[0],
        _ => b'?',
    };
    text.chars().map(byte).collect()
}

#[test]
fn an_export_that_nobody_touched_changes_nothing() {
    for (game, lang) in GameId::all().flat_map(|game| Lang::ALL.map(|lang| (game, lang))) {
        let csv = spreadsheet::write(game.catalog(), None, lang);
        // It is read by someone who speaks the other language.
        let other = if lang == Lang::En { Lang::Fr } else { Lang::En };
        let read = spreadsheet::read(&csv, game.catalog(), other).unwrap();
        assert_eq!((read.value, read.warnings), (vec![], vec![]), "{game:?} {lang:?}");
    }
}

#[test]
fn an_export_gives_back_every_value_to_a_catalogue_that_lost_them() {
    for (id, lang) in [("kharn-ages", Lang::Fr), ("briskars", Lang::En), ("spadassin", Lang::Fr)] {
        let built_in = game(id).catalog();
        let blank = |card: &Card| {
            let mut entry = CardEntry::new(card.reference());
            let fields = built_in.game().fields(card.kind).iter();
            fields.for_each(|field| entry.set(field.key, Value::Null));
            entry
        };
        let blanks: Vec<_> = built_in.all().map(blank).collect();
        let blanked = built_in.with(Layer::Player, &blanks).unwrap();
        let csv = spreadsheet::write(built_in, Some(Kind::Profile), lang);
        let read = spreadsheet::read(&csv, &blanked, lang).unwrap();
        let mended = blanked.with(Layer::Player, &read.value).unwrap();
        for card in built_in.cards(Kind::Profile) {
            // A text comes back in the spreadsheet's language alone.
            let figures = |card: &Card| {
                let mut card = Card { texts: Default::default(), ..card.clone() };
                card.skills.iter_mut().for_each(|skill| skill.about = None);
                card
            };
            assert_eq!(figures(mended.card(card.reference()).unwrap()), figures(card));
        }
    }
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let player = Player::new();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let titled = format!("Cartes du club, 2026\n\n;;;\n{}\n\n", CLEAN.replace("5;\n", "5;\n;;;\n"));
    let files: [Vec<u8>; 12] = [
        CLEAN.into(),
        CLEAN.replace(';', ",").replace('\n', "\r").into(),
        format!("\u{feff}sep=;\r\n{}", CLEAN.replace('\n', "\r\n")).into(),
        utf16(&format!("\u{feff}{}", CLEAN.replace(';', "\t"))),
        windows_1252(CLEAN),
        titled.clone().into(),
        "FACTION;mental; coût (PO) ;Nom\n;5,0;70 po;AUGURE\nsundars;+3;4,10E+01;Zhàn l’Œil".into(),
        "profile,cost,stats.mind,faction\naugure,70,5\n\"Zhàn l’Œil\",41,3,sundars".into(),
        "Id;Type;Nom;Prix;Mind;Faction\n1;Profil;Augure;70;5\n2;Profil;Zhàn l’Œil;41;3;Sundars"
            .into(),
        format!("{CLEAN}{CLEAN}").into(),
        workbook(&[("Feuil1", rows(&titled).as_bytes())]),
        workbook(&[("Empty", b""), ("Profils", rows(CLEAN).as_bytes())]),
    ];
    for (number, file) in files.iter().enumerate() {
        let report = player.preview("briskars", file).unwrap();
        assert_eq!(changes(&report), READ, "file {number}");
        assert_eq!(report.warnings, [""; 0], "file {number}");
    }
}

#[test]
fn what_is_passed_over_is_said() {
    let table = "Name;Cost;Strenght\nMy heroes\nAugurre;70;3\nTotal;70";
    let report = Player::new().preview("briskars", table).unwrap();
    assert_eq!(changes(&report), ["Augurre: Cost: 70"]);
    assert_eq!(
        report.warnings,
        [
            "row 1, column C (Strenght): This column is not known, and was ignored. Did you mean “Strength”?",
            "row 2: “My heroes” is not a card, and was ignored.",
            "row 3: “Augurre” is taken as a new card. Did you mean “Augure”?",
            "row 4: “Total” is not a card, and was ignored.",
        ]
    );
}

#[test]
fn every_bad_cell_is_named_and_nothing_is_imported() {
    let player = Player::new();
    let table = "Title\n\nName;Cost;Faction;Reminder\nAugure;70;;\"two\nlines\"\n\nTulipe;7O\n\
                 Maruti;1,000;Sundar\nMathurin;-3\naugure;71\n;5;Sundars\nVirunga;#REF!\nLepus;1;;a;b";
    let message = player.import("briskars", table).unwrap_err();
    let lines: Vec<_> = message.lines().collect();
    let expected = [
        "cards: Nothing was imported.",
        "row 6, column B (Cost): “7O” should be a whole number.",
        "row 7, column B (Cost): “1,000” should be a whole number.",
        "row 7, column C (Faction): Unknown faction “Sundar”. Did you mean “Sundars”?",
        "row 8, column B (Cost): -3 is not between 0 and 9999.",
        "row 9: Row 4 is about the same card.",
        "row 10, column A (Name): A card needs a name.",
        "row 11, column B (Cost): This cell holds a formula’s error (#REF!).",
        "row 12, column E: This row has more cells than the header.",
    ];
    assert_eq!(lines.len(), expected.len(), "{message}");
    lines.iter().zip(expected).for_each(|(line, words)| assert_says(line, words));

    let open = "Name;Reminder\nAugure;\"Sees far\nTulipe;Quick";
    assert_says(&player.import("briskars", open).unwrap_err(), "row 2: A quotation mark");
    let dated = rows("Name;Damage\nDussack;46000").replace(r#"r="B2""#, r#"r="B2" s="1""#);
    let message = player.import("briskars", workbook(&[("Arms", dated.as_bytes())])).unwrap_err();
    assert_says(&message, "sheet “Arms”, row 2, column B (Damage): The spreadsheet turned this");
    assert!(!player.app.catalog(game("briskars"), &[]).unwrap().has_overrides());
}

#[test]
fn names_stay_text_and_come_back() {
    let (player, friend) = (Player::speaking(Lang::Fr), Player::new());
    let names = ["=1+1", "<b>Tom</b>", "'); --", "'=A1", "@cmd", "3/4", "a;\"b\"", "Юрий"];
    for name in names {
        player.enter("briskars", "profile", None, json!({"name": name, "cost": 5}));
    }
    let csv =
        player.app.card_area().cards_as_csv(game("briskars"), Some(Kind::Profile)).unwrap().bytes;
    let text = String::from_utf8(csv.clone()).unwrap();
    assert!(text.starts_with("\u{feff}\"Sorte de carte\";\"Nom\";") && text.ends_with("\r\n"));
    assert!(![";\"=", ";\"@", ";\"3/4"].iter().any(|formula| text.contains(formula)), "{text}");
    friend.import("briskars", &csv).unwrap();
    assert_eq!(friend.cards("briskars"), player.cards("briskars"));
    // Saved in an encoding that lacks its letters, a name is not lost.
    assert!(!player.preview("briskars", windows_1252(&text[3..])).unwrap().stored);
}

#[test]
fn rows_may_name_each_other_and_a_question_mark_forgets() {
    let player = Player::new();
    let table = "Kind;Name;Faction;Cost;Ways\nprofile;Gull;Wreckers;30;none\nfaction;Wreckers\n\
                 ;Augure;;?";
    player.import("briskars", table).unwrap();
    let gull = player.card("briskars", Kind::Profile, "Gull");
    assert_eq!((gull.faction, gull.ways), (Some("wreckers".into()), Some(vec![])));
    assert_eq!(player.card("briskars", Kind::Profile, "Augure").cost, None);
    assert!(!player.import("briskars", table).unwrap().stored, "a second import is no change");
}

#[test]
fn files_past_the_limits_are_refused() {
    let player = Player::new();
    let refusal = |file: &[u8]| player.preview("briskars", file).unwrap_err();
    assert_says(&refusal(&vec![b'a'; (4 << 20) + 1]), "larger than 4 MB");
    assert_says(&refusal(format!("Name\n{}", "Augure\n".repeat(5000)).as_bytes()), "5000 rows");
    assert_says(&refusal(b"\xd0\xcf\x11\xe0 an old workbook"), "Save it as XLSX or CSV");
    assert_says(&refusal(b"Augure;70"), "No header");
    let far = br#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_says(&refusal(&workbook(&[("Far", far)])), "256 columns");

    let mut bomb = workbook(&[("Bomb", &vec![b' '; 33 << 20])]);
    assert!(bomb.len() < 1 << 20);
    assert_says(&refusal(&bomb), "unpacks to more than 32 MB");
    // The same, with its directory claiming that the part is small.
    let entry = bomb.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&100_u32.to_le_bytes());
    let message = refusal(&bomb);
    assert!(message.contains("unpacks to more") || message.contains("damaged"), "{message}");
}
