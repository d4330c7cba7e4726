//! Both languages say everything, and everything that the code says is in them.

use fluent_syntax::{ast, parser};
use muster_rules::{GameId, Kind, Lang};
use muster_words::Words;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

fn files(folder: &str, endings: &[&str]) -> Vec<(PathBuf, String)> {
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder)];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|e| endings.iter().any(|ending| e == *ending)) {
                files.push((path.clone(), fs::read_to_string(path).unwrap()));
            }
        }
    }
    files
}

/// Each message's file and attributes.
fn messages(lang: Lang) -> BTreeMap<String, (String, BTreeSet<String>)> {
    let mut messages = BTreeMap::new();
    for (path, text) in files(&format!("locales/{}", lang.code()), &["ftl"]) {
        let resource =
            parser::parse(text.as_str()).unwrap_or_else(|(_, e)| panic!("{path:?}: {e:?}"));
        let file = path.file_name().unwrap().to_string_lossy().into_owned();
        for entry in resource.body {
            if let ast::Entry::Message(message) = entry {
                let attributes = message.attributes.iter().map(|a| a.id.name.to_owned()).collect();
                let twin = messages.insert(message.id.name.to_owned(), (file.clone(), attributes));
                assert_eq!(twin, None, "{} is also in {path:?}", message.id.name);
            }
        }
    }
    messages
}

/// The quoted keys that follow `call` in a source text.
fn keys<'a>(source: &'a str, call: &'a str) -> impl Iterator<Item = &'a str> {
    source.match_indices(call).filter_map(move |(at, _)| {
        let apart = !source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '.' || c == '`');
        let rest = source[at + call.len()..].trim_start().strip_prefix(['"', '\''])?;
        rest.split(['"', '\'']).next().filter(|_| apart)
    })
}

#[test]
fn french_and_english_have_the_same_messages() {
    let (en, fr) = (messages(Lang::En), messages(Lang::Fr));
    let unlike: Vec<_> =
        en.keys().chain(fr.keys()).filter(|key| en.get(*key) != fr.get(*key)).collect();
    assert!(en.len() > 50 && unlike.is_empty(), "{unlike:?}");
}

#[test]
fn every_key_in_the_code_has_a_message() {
    let messages = messages(Lang::En);
    let mut lacking = Vec::new();
    let rust = files("crates", &["rs"]).into_iter().chain(files("src-tauri/src", &["rs"]));
    for (path, source) in rust.filter(|(path, _)| !path.ends_with("locales.rs")) {
        let known =
            |key: &&str| messages.get(*key).is_some_and(|(file, _)| !file.starts_with("ui-"));
        lacking.extend(
            keys(&source, "phrase!(")
                .filter(|key| !known(key))
                .map(|key| format!("{key} in {path:?}")),
        );
    }
    for (path, source) in files("ui/src", &["ts", "svelte"]) {
        let unknown = keys(&source, "t(").filter(|key| !messages.contains_key(*key));
        lacking.extend(unknown.map(|key| format!("{key} in {path:?}")));
    }
    assert!(lacking.is_empty(), "{lacking:#?}");
}

#[test]
fn every_rule_cites_its_source_and_every_field_has_a_name() {
    for (game, lang) in GameId::all().flat_map(|game| Lang::ALL.map(|lang| (game, lang))) {
        let words = Words::of_game(lang, game);
        for rule in game.rules() {
            assert!(words.word("rule", rule, None).is_some(), "{game:?} {rule}");
            assert!(words.word("rule", rule, Some("source")).is_some(), "{game:?} {rule}");
        }
        for field in Kind::IN_CATALOG.into_iter().flat_map(|kind| game.fields(kind)) {
            assert!(words.word("field", field.key, None).is_some(), "{game:?} {}", field.key);
        }
        for option in game.format_options() {
            assert!(words.word("option", option.key, None).is_some(), "{game:?} {}", option.key);
        }
    }
}

/// Fluent's own complaints, such as a missing argument, are assertions in a debug build.
#[test]
fn whatever_a_list_can_show_has_its_words() {
    use muster_rules::{Arg, Evaluated, Status, Subject, Voice, evaluate, menu, sample};
    fn worded(words: &Words, arg: &Arg) -> bool {
        match arg {
            Arg::Word(family, word) => words.word(family, word, None).is_some(),
            Arg::Phrase(phrase) => {
                words.say(phrase) != phrase.key && phrase.args.iter().all(|(_, a)| worded(words, a))
            }
            Arg::All(all) | Arg::Any(all) => all.iter().all(|arg| worded(words, arg)),
            _ => true,
        }
    }
    for (game, seed) in GameId::all().flat_map(|game| (0..6).map(move |seed| (game, seed))) {
        let (catalog, roster) = (game.catalog(), &sample::wild(game, seed, 4));
        let list = Evaluated { catalog, roster, sheet: &evaluate(catalog, roster) };
        let mut shown: Vec<Arg> =
            list.sheet.findings.iter().map(|f| f.says.clone().into()).collect();
        let subjects = [Subject::Recruits, Subject::Warband, Subject::Fighter(0)];
        for section in subjects.into_iter().flat_map(|subject| menu(list, subject)) {
            shown.extend((!section.tab.is_empty()).then_some(Arg::Word("tab", section.tab)));
            shown.push(section.title);
            for offer in section.offers {
                if let Status::Breaks(finding) | Status::Unsure(finding) = offer.status {
                    shown.push(finding.says.into());
                }
                shown.push(offer.label);
            }
        }
        for words in Lang::ALL.map(|lang| Words::of_list(lang, catalog, roster)) {
            shown.iter().for_each(|arg| assert!(worded(&words, arg), "{game:?} {arg:?}"));
            for face in (0..roster.fighters.len()).map(|at| game.face(list, at, &words)) {
                for figure in face.characteristics.iter().chain(&face.derived) {
                    assert_ne!(figure.label, figure.key, "{game:?}");
                }
            }
        }
    }
}

#[test]
fn french_elides_before_a_name() {
    use muster_rules::{Voice, phrase};
    let words = Words::of_game(Lang::Fr, GameId::find("briskars").unwrap());
    let cost_of =
        |id: &str| words.say(&phrase!("card-cost-unknown", card = Kind::Profile.of(id.into())));
    assert!(cost_of("augure").starts_with("Le coût d’Augure "));
    assert!(cost_of("maruti").starts_with("Le coût de Maruti "));
}

#[test]
fn french_elides_before_a_name_that_a_player_typed() {
    use muster_rules::{Voice, phrase};
    let said = Words::new(Lang::Fr).say(&phrase!("campaign-told-reshape", name = "Anne"));
    assert_eq!(said, "La liste d’Anne change");
}

#[test]
fn french_uses_the_books_own_terms() {
    let wrong = [
        "rejeter",
        "Rejette",
        "= sbire",
        "des sbires",
        " coq",
        "meneur",
        "Meneur",
        "Engelure",
        "Fer de lance",
        "ZdC",
        "méchant",
        "un test sur deux",
        " PX",
        "outcome = Sort",
        "fate = Sort",
        "Maître queux",
        "fr = \"Pistolet à répétition",
        "hors de combat ou en fuite",
    ];
    for (path, text) in [files("locales/fr", &["ftl"]), files("catalog", &["toml"])].concat() {
        for term in wrong {
            assert!(!text.contains(term), "{term:?} in {}", path.display());
        }
    }
}
