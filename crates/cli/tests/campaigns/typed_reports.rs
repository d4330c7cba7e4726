//! Reports as players write them.

use crate::{crews, game};
use muster_formats::campaign::read_report;
use serde_json::json;

#[test]
fn keys_and_words_are_read_in_french_and_in_any_case() {
    let typed = json!({"Bandes": ["A", "Mort"], "vainqueur": "Mort", "Jets": {"Nom": {"Trésor": "Lancer"}},
    "combattants": [
        {"Nom": "Bras", "issue": "mort", "par": "Main"},
        {"NAME": "b", "Outcome": "Dead", "consommés": [{"objet": "Parchemin", "sort": "Célérité"}]},
        {"nom": "c", "sort": "Hors de combat", "blessure": "bras"},
        {"nom": "d", "Injury": "ŒIL"},
    ]});
    let read = read_report(typed.to_string().as_bytes()).unwrap();
    let plain = json!({"warbands": ["A", "Mort"], "winner": "Mort", "rolls": {"Nom": {"treasure": "roll"}},
    "fighters": [
        {"name": "Bras", "outcome": "dead", "by": "Main"},
        {"name": "b", "outcome": "dead", "used": [{"item": "Parchemin", "spell": "Célérité"}]},
        {"name": "c", "outcome": "out", "injury": "arm"},
        {"name": "d", "injury": "eye"},
    ]});
    assert_eq!((serde_json::to_value(read.value).unwrap(), read.warnings), (plain, vec![]));
}

#[test]
fn an_unknown_key_is_warned_of_and_two_winners_are_refused() {
    let read = read_report(br#"{"Winner": "A", "champion": "B"}"#).unwrap();
    assert_eq!((read.value.winner, read.warnings.len()), (Some("A".into()), 1));
    let twice = read_report(br#"{"winner": "A", "vainqueur": "B"}"#).unwrap_err();
    assert_eq!(twice.cause.key, "read-key-twice");
}

#[test]
fn a_date_is_read_unless_it_could_be_either_way_round() {
    let club = crews();
    for (typed, read) in [
        ("14/03/2026", "2026-03-14"),
        ("3/15/2026", "2026-03-15"),
        ("4.4.2026", "2026-04-04"),
        ("2026/3/4", "2026-03-04"),
        ("29-02-2028", "2028-02-29"),
    ] {
        assert_eq!(club.play(json!({"date": typed})).report.unwrap().date, read);
    }
    club.refuses(game(json!({"date": "03/04/2026"})), "Write 2026-04-03 or 2026-03-04");
    for typed in ["29/02/2100", "14/03/26", "13/13/2026", "+12026-03-14"] {
        club.refuses(game(json!({"date": typed})), "is not a date");
    }
}

#[test]
fn an_account_guards_its_texts_as_a_spreadsheet_of_cards_does() {
    let club = crews();
    for reason in ["＝1+1", "1/2"] {
        club.act(json!({"gold": {"warband": "A", "amount": 1, "reason": reason}}));
    }
    let csv = club.call("export_account", json!(["C", "A", null]));
    let csv = csv.as_str().unwrap();
    assert!(csv.contains(",'＝1+1,") && csv.contains(",'1/2,") && !csv.contains("'20"), "{csv}");
}
