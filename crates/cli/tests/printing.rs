//! `muster print`, read back with qpdf and Poppler.

use serde_json::{Value, json};
use std::{fs, process::Command};
use tempfile::TempDir;

struct Home(TempDir);

impl Home {
    fn with(list: Value) -> Self {
        let home = Self(TempDir::new().unwrap());
        home.write("list.json", list);
        home
    }

    fn write(&self, name: &str, json: Value) {
        fs::write(self.0.path().join(name), json.to_string()).unwrap();
    }

    /// The exit status, standard output and standard error.
    fn run(&self, program: &str, args: &str) -> (Option<i32>, String, String) {
        let output = Command::new(program).current_dir(&self.0).args(args.split(' ')).output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code(), text(output.stdout), text(output.stderr))
    }

    fn muster(&self, args: &str) -> (Option<i32>, String, String) {
        self.run(env!("CARGO_BIN_EXE_muster"), &format!("--data data --lang en {args}"))
    }

    /// The text of a sound PDF, with single spaces, and what was said while printing it.
    fn print(&self, args: &str) -> (String, String) {
        let (status, _, said) = self.muster(&format!("print {args} -o out.pdf"));
        assert_eq!(status, Some(0), "{said}");
        let (status, report, _) = self.run("qpdf", "--check out.pdf");
        assert_eq!(status, Some(0), "{report}");
        let (_, text, complaints) = self.run("pdftotext", "-enc UTF-8 -raw out.pdf -");
        assert_eq!(complaints, "");
        (text.split_whitespace().collect::<Vec<_>>().join(" "), said)
    }

    fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }
}

fn eels() -> Value {
    json!({"game": "briskars", "name": "Eels", "faction": "Sundars", "budget": 300, "fighters": [
        {"profile": "Major Abelii", "items": ["Dussack", "Rum"]},
        {"profile": "Tulipe", "items": ["Flintlock pistol"]},
        {"profile": "Mathurin", "items": ["Grapnel", "Lucky-charm"]}]})
}

fn named(names: &[&str]) -> Value {
    let fighters: Vec<_> =
        names.iter().map(|name| json!({"profile": "Tulipe", "name": name})).collect();
    json!({"game": "briskars", "name": "Who? Me: A/B", "faction": "Sundars", "fighters": fighters})
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no “{part}” in: {text}"));
}

#[test]
fn a_list_prints_as_a_roster_and_cards_with_no_database() {
    let home = Home::with(eels());
    let (text, said) = home.print("list.json");
    assert_has(
        &text,
        &["Crew sheet", "300 / 300 gold", "Legal list", "Dussack 18", "Leader · Sundars"],
    );
    assert_eq!(said, "");
    assert!(!home.has("data"));
    assert!(fs::metadata(home.0.path().join("out.pdf")).unwrap().len() < 300_000);
    assert_has(&home.run("pdfinfo", "out.pdf").1, &["Pages:           2", "(A4)"]);
    let fonts = home.run("pdffonts", "out.pdf").1;
    let embedded: Vec<_> = fonts.lines().skip(2).map(|font| font.contains("yes yes yes")).collect();
    assert_eq!(embedded, [true; 4], "{fonts}");

    assert!(!home.print("list.json --cards").0.contains("Crew sheet"));
    assert!(!home.print("list.json --roster --paper letter").0.contains("Leader · Sundars"));
    assert_has(&home.run("pdfinfo", "out.pdf").1, &["Pages:           1", "(letter)"]);
    home.print(
        "list.json --cards --size tarot --backs duplex --blank-cards 2 --ink-saving --no-cut-marks",
    );
    assert_has(&home.run("pdfinfo", "out.pdf").1, &["Pages:           4"]);
}

#[test]
fn names_come_back_out_with_their_accents() {
    let names = [
        "Khârn Œil-d’Écume",
        "Zhàn Bào",
        "Łucja",
        "Юрий",
        "<b>Tom</b>",
        "=1+1",
        "'); --",
        "a) \\(",
    ];
    let home = Home::with(named(&names));
    for part in ["--cards", "--roster", "--organiser"] {
        let (text, said) = home.print(&format!("list.json {part}"));
        assert_has(&text, &names);
        assert_has(&text, &["Who? Me: A/B"]);
        assert_eq!(said, "");
    }
    home.write("list.json", named(&["Zha\u{300}n"]));
    assert_has(&home.print("list.json --cards").0, &["Zhàn"]);
}

#[test]
fn a_character_that_the_fonts_lack_is_named() {
    let (text, said) = Home::with(named(&["Bao 豹"])).print("list.json");
    assert_has(&said, &["豹 (U+8C79)"]);
    assert!(text.contains('□'), "{text}");
}

#[test]
fn the_organiser_sees_each_cost_the_verdict_and_changed_cards() {
    let mut list = eels();
    list["cards"] = json!([{"item": "Dussack", "cost": 30}]);
    let home = Home::with(list);
    let (text, _) = home.print("list.json --organiser");
    let exported: Value =
        serde_json::from_str(&home.muster("export list.json --as json").1).unwrap();
    let version = format!("catalogue {}", exported["priced"]["catalog"].as_str().unwrap());
    assert_has(
        &text,
        &["Dussack 30", "Total 312", "Illegal list", "12 over", "30 instead of 18", &version],
    );
    let (text, _) = home.print("list.json --reference");
    assert!(text.contains("Grapnel") && !text.contains("Pique"), "{text}");
}

#[test]
fn spells_and_mounts_have_cards_of_their_own() {
    let game = muster_rules::GameId::find("kharn-ages").unwrap();
    let first = |kind| game.catalog().cards(kind).next().unwrap();
    let [rider, mount, spell] = {
        use muster_rules::Kind::*;
        [Profile, Mount, Spell].map(first)
    };
    let fighter =
        json!({"profile": rider.id, "name": "Ana", "mount": mount.id, "spells": [spell.id]});
    let home = Home::with(json!({"game": game, "faction": rider.faction, "fighters": [fighter]}));
    assert_has(&home.print("list.json --cards").0, &["Mount of Ana", "Cast by Ana"]);
    assert!(!home.print("list.json --cards --no-spell-cards").0.contains("Cast by"));
}

#[test]
fn a_campaign_prints_as_it_now_stands() {
    let home = Home::with(eels());
    home.write("other.json", json!({"name": "Crabs", "game": "briskars", "faction": "Sundars", "fighters": [{"profile": "Maruti"}]}));
    home.write(
        "report.json",
        json!({"date": "2026-03-14", "warbands": ["Eels", "Crabs"], "winner": "Crabs",
        "fighters": [{"warband": "Eels", "name": "Tulipe", "outcome": "dead", "by": "Maruti"}]}),
    );
    for step in [
        "new Tide --game briskars --purse 400",
        "join Tide list.json",
        "join Tide other.json",
        "report Tide report.json",
    ] {
        let (status, _, said) = home.muster(&format!("campaign {step}"));
        assert_eq!(status, Some(0), "{said}");
    }
    let (text, _) = home.print("--campaign tide");
    assert_has(
        &text,
        &[
            "1 game played",
            "1. Crabs 1 0 0",
            "2. Eels 0 0 1",
            "Tulipe dead",
            "Crabs: account",
            "+91 402",
        ],
    );
    let (text, _) = home.print("--campaign Tide --warband eels --cards");
    assert!(
        text.contains("Mathurin") && !text.contains("Tulipe") && !text.contains("Maruti"),
        "{text}"
    );
    assert_has(
        &home.print("--campaign Tide --report").0,
        &["Winner", "Treasure (5D10)", "Injury", "Mathurin", "Maruti"],
    );
    let (status, _, said) = home.muster("print --campaign Tide --warband Eeels -o no.pdf");
    assert!(status == Some(2) && said.contains("“Eels”") && !home.has("no.pdf"), "{said}");
}

#[test]
fn a_refusal_leaves_every_file_as_it_was() {
    let home = Home::with(eels());
    home.write("empty.json", named(&[]));
    home.write("out.pdf", json!("before"));
    for (args, cause) in [
        ("absent.json -o out.pdf", "absent.json"),
        ("empty.json --cards -o out.pdf", "nothing to print"),
        ("list.json --paper a3 -o out.pdf", "a4, letter"),
        ("list.json -o nowhere/out.pdf", "nowhere"),
        ("list.json -o ./list.json", "the list itself"),
    ] {
        let (status, _, said) = home.muster(&format!("print {args}"));
        assert!(status == Some(2) && said.contains(cause), "{args}: {said}");
    }
    assert_eq!(fs::read_to_string(home.0.path().join("out.pdf")).unwrap(), "\"before\"");
    assert_eq!(fs::read_dir(&home.0).unwrap().count(), 3);
    assert_eq!(home.muster("check list.json").0, Some(0));
}

#[test]
fn a_name_that_promises_another_sort_of_file_is_refused() {
    let home = Home::with(eels());
    for name in ["x.png", "x.HTML", "x.txt", "x.muster", "x.muster-campaign"] {
        let (status, _, said) = home.muster(&format!("print list.json -o {name}"));
        assert!(status == Some(2) && !home.has(name));
        assert_has(&said, &[name, "End its name with .pdf"]);
    }
    assert_has(&home.muster("catalog export argad -o x.pdf").2, &["End its name with .json"]);
    assert_eq!(home.muster("print list.json -o x.PDF").0, Some(0));
    assert_eq!(home.muster("print list.json -o x").0, Some(0));
}

#[test]
fn only_an_illegal_lists_phone_page_has_a_notice() {
    let mut list = eels();
    let page = |list| Home::with(list).muster("export list.json --as html").1;
    assert!(!page(list.clone()).contains("<details class=\"verdict"));
    list["budget"] = 200.into();
    assert_has(&page(list), &["<summary>Illegal list</summary>", "<li>", "100"]);
}

#[test]
fn the_organiser_sees_typed_words_and_which_values_come_from_a_pack() {
    let mut list = eels();
    list["cards"] = json!([{"profile": "Tulipe", "limit": "unique", "texts": {"damage": "1D5+2"}}]);
    let home = Home::with(list);
    let cards = json!([{"profile": "Mathurin", "cost": 12}]);
    home.write("pack.json", json!({"game": "briskars", "name": "Club", "cards": cards}));
    let (status, _, said) = home.muster("catalog import pack.json");
    assert_eq!(status, Some(0), "{said}");
    let (text, _) = home.print("list.json --organiser");
    assert_has(&text, &[" unique", " 1D5+2", "Mathurin, from the pack “Club”: Cost 12 instead of"]);
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let name = "A\u{1b}[2J\u{202e}\u{9b}B";
    let mut list = named(&[name]);
    list["name"] = name.into();
    list["cards"] = json!([{"item": "x", "name": name, "cost": 1}]);
    let home = Home::with(list.clone());
    home.write("pack.json", json!({"game": "briskars", "name": name, "cards": list["cards"]}));
    let commands = [
        "check list.json",
        "export list.json --as html",
        "export list.json --as text",
        "catalog import pack.json",
        &format!("campaign new {name} --game briskars"),
        "campaign list",
        &format!("campaign export {name}"),
    ];
    for command in commands {
        let (status, out, said) = home.muster(command);
        assert_ne!(status, Some(2), "{command}: {said}");
        assert!(!(out + &said).contains(['\u{1b}', '\u{202e}', '\u{9b}']), "{command}");
    }
    let file = home.muster("export list.json --as json").1;
    assert_eq!(serde_json::from_str::<Value>(&file).unwrap()["name"], name);
}

#[test]
fn a_pdf_is_dated_and_asks_for_true_size() {
    let home = Home::with(eels());
    let (text, _) = home.print("list.json");
    let (_, info, _) = home.run("pdfinfo", "-rawdates out.pdf");
    let year = &info.split("D:").nth(1).unwrap()[..4];
    assert!(year > "2020", "{info}");
    assert_has(&text, &[&format!("{year} · Print at 100%"), "Muster · Crew sheet · "]);
    home.run("qpdf", "--qdf --object-streams=disable out.pdf plain.pdf");
    let plain = fs::read(home.0.path().join("plain.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&plain).contains("/PrintScaling /None"));
}

#[test]
fn chosen_cards_are_saved_as_pictures() {
    let home = Home::with(eels());
    let start = |name: &str| fs::read(home.0.path().join(name)).unwrap()[..4].to_vec();
    let print = |args: &str| home.muster(&format!("print list.json --png {args}"));
    assert_eq!(print("--only tulipe -o one.png").0, Some(0));
    assert_has(&print("--only Tulipe --only Mathurin -o two.png").2, &["two-1.png", "two-2.png"]);
    assert_eq!(print("--only Tulipe -o all.zip").0, Some(0));
    assert_eq!(
        [start("one.png"), start("two-2.png"), start("all.zip")],
        [b"\x89PNG", b"\x89PNG", b"PK\x03\x04"]
    );
    for (args, cause) in
        [("--only Tulip -o no.png", "Tulipe and Mathurin"), ("-o no.pdf", "with .png")]
    {
        let (status, _, said) = print(args);
        assert!(status == Some(2) && said.contains(cause), "{said}");
    }
    assert_eq!(fs::read_dir(&home.0).unwrap().count(), 5);
}

#[test]
fn only_the_cards_that_changed_are_printed_again() {
    let home = Home::with(eels());
    let campaign = |step: &str| assert_eq!(home.muster(&format!("campaign {step}")).0, Some(0));
    campaign("new Tide --game briskars --purse 400");
    campaign("join Tide list.json");
    let changed = "--campaign Tide --changed --stash";
    // A file that is not saved is no printing.
    assert_eq!(home.muster(&format!("print {changed} -o nowhere/out.pdf")).0, Some(2));
    assert_has(&home.print(changed).0, &["Abelii", "Tulipe", "Mathurin"]);
    let (status, _, said) = home.muster(&format!("print {changed} -o no.pdf"));
    assert!(status == Some(2) && said.contains("No card has changed") && !home.has("no.pdf"));

    campaign("move Tide Eels Grapnel --from Mathurin");
    let (text, _) = home.print(changed);
    assert_has(&text, &["Mathurin", "Stash", "Grapnel 1"]);
    assert!(!text.contains("Tulipe") && !text.contains("Abelii"), "{text}");
}
