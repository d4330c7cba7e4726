//! Bardas and Osts in a tournament.

use crate::Club;
use serde_json::{Value, json};

fn entry(name: &str) -> Value {
    json!({"game": "kharn-ages", "name": name, "faction": "Khérops", "budget": 500, "format": {"options": {"reserve": 100}},
        "fighters": [{"profile": "Capitaine", "leader": true}, {"profile": "Tambour"}],
        "reserve": {"fighters": [{"profile": "Arbalétrier I"}], "items": ["Rondache"]}})
}

fn tournament(format: Value) -> Club {
    let club = Club::empty();
    club.write("format", format);
    club.runs("new|C|--game|kharn-ages|--tournament|--format|format", 0, "takes entries");
    club
}

#[test]
fn a_warband_plays_the_list_that_it_drew_and_keeps_its_entry() {
    let club =
        tournament(json!({"game": "kharn-ages", "budget": 500, "options": {"reserve": 100}}));
    ["A", "B"].into_iter().for_each(|name| club.join(&entry(name)).unwrap());
    club.pair("");
    let id = club.call("draw_from_entry", json!(["C", "A"]));
    assert_eq!(club.call("draw_from_entry", json!(["C", "A"])), id);
    let edit = |edit: Value| {
        let revision = club.call("open_warband", json!([id, null]))["revision"].clone();
        club.call("edit_warband", json!([id, revision, edit, null]))["verdict"].clone()
    };
    let fielded = || {
        let list = club.app.campaign_area().campaign("C").unwrap().line_up("A".into()).unwrap();
        (list.sheet.total, list.sheet.verdict().key())
    };
    edit(json!({"dismiss": "f2"}));
    assert_eq!(edit(json!({"recruit": {"profile": "arbaletrier-1"}})), "legal");
    // Twice, as after a second click.
    (0..2).for_each(|_| drop(club.call("send_round_list", json!([id]))));
    assert_eq!(fielded(), (239, "legal"));
    assert_eq!(edit(json!({"recruit": {"profile": "berserker-2"}})), "illegal");
    assert!(club.app.contest_area().send_round_list(id.as_str().unwrap().into()).is_err());

    club.play(json!({"warbands": ["A", "B"], "winner": "B", "fighters": [{"warband": "A", "name": "Crossbowman I", "outcome": "out"}]}));
    assert_eq!(
        (&club.warband("B")["defeated"], &club.call("entered_lists", json!(["C"]))[0]["total"]),
        (&json!(89), &json!(264))
    );
    assert_eq!(club.copy().shown(), club.shown());
    (0..3).for_each(|_| drop(club.act(json!("undo"))));
    assert_eq!(fielded(), (264, "legal"));
}

#[test]
fn an_ost_enters_a_tournament_whole_and_no_campaign() {
    let led = |profile, warlord| json!({"fighters": [{"profile": profile, "leader": true, "warlord": warlord, "orders": ["À moi !"]}]});
    let ost = json!({"game": "kharn-ages", "name": "A", "faction": "Khérops", "pact": "Détachement des Steppes", "pions": 1,
        "spearheads": [led("Capitaine", false), led("Commandant", true), led("Lieutenant", false)]});
    let club = tournament(json!({"game": "kharn-ages", "budget": 900}));
    club.join(&ost).unwrap();
    let list = club.app.campaign_area().campaign("C").unwrap().line_up("A".into()).unwrap();
    assert_eq!(
        (list.sheet.total, list.sheet.leader, list.sheet.verdict().key()),
        (438, Some(1), "legal")
    );
    let filled = club.app.advice_area().fill(&list, Default::default()).unwrap();
    let proposal = &filled.proposals[0];
    assert_eq!(proposal.additions.iter().map(|own| own.cost).sum::<i32>(), proposal.total - 438);
    assert!(proposal.additions.iter().all(|own| own.cost >= 0), "{proposal:?}");
    assert!(club.file().starts_with(br#"{"muster":2"#));
    assert!(Club::new("kharn-ages", json!({"purse": 900}), &[]).join(&ost).is_err());
}

#[test]
fn the_command_line_holds_a_round_against_its_entry() {
    let club = Club::empty();
    club.write("entry", entry("A"));
    let check = |models: &str| {
        std::fs::write(club.folder.path().join("round"), format!("Khérops\nCapitaine\n{models}"))
            .unwrap();
        let mut muster = std::process::Command::new(env!("CARGO_BIN_EXE_muster"));
        muster
            .args(["check", "round", "--entry", "entry", "--json"])
            .current_dir(club.folder.path());
        let output = muster.env("MUSTER_DATA", club.folder.path()).output().unwrap();
        let row: Value = serde_json::from_slice(&output.stdout).unwrap();
        (output.status.code().unwrap(), row["budget"].clone(), row["findings"][0]["rule"].clone())
    };
    assert_eq!(check("Arbalétrier I"), (0, json!(500), Value::Null));
    assert_eq!(check("Berserker"), (1, json!(500), json!("round.model")));
}
