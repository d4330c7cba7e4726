//! `muster fill` and `muster odds`, through the real binary.

use serde_json::{Value, json};
use std::{fs, process::Command};
use tempfile::TempDir;

struct Ran {
    status: i32,
    out: String,
    err: String,
}

/// Runs `line`, split at each `|`, in a folder that holds `list.json`.
fn run(list: &Value, line: &str) -> Ran {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("list.json"), list.to_string()).unwrap();
    let mut muster = Command::new(env!("CARGO_BIN_EXE_muster"));
    muster.current_dir(home.path()).args(["--data", "data"]).args(line.split('|'));
    let output = muster.args((!line.contains("--lang")).then_some("--lang=en")).output().unwrap();
    assert!(!home.path().join("data").exists(), "it only reads");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn crew(budget: Option<i32>) -> Value {
    json!({"game": "briskars", "name": "Eels", "faction": "Sundars", "budget": budget,
        "fighters": [{"profile": "Old Salt", "name": "Tom", "items": ["Dussack"]}, {"profile": "Tulipe"}],
        "cards": [{"profile": "Old Salt", "faction": "Sundars", "cost": 60, "stats": {"strength": 4}}]})
}

#[test]
fn each_proposal_is_a_whole_legal_roster_file() {
    let filled = run(&crew(Some(300)), "fill|list.json|--json");
    assert_eq!((filled.status, filled.err.as_str()), (0, ""));
    assert!((3..=5).contains(&filled.out.lines().count()));
    for line in filled.out.lines() {
        let proposal: Value = serde_json::from_str(line).unwrap();
        assert_eq!(
            (&proposal["muster"], &proposal["fighters"][0]["name"]),
            (&json!(1), &json!("Tom"))
        );
        let checked = run(&proposal, "check|list.json|--json");
        let total = serde_json::from_str::<Value>(&checked.out).unwrap()["total"].as_i64().unwrap();
        assert!(checked.status == 0 && (285..=300).contains(&total), "{}", checked.out);
    }
    assert_eq!(run(&crew(Some(300)), "fill|list.json|--json").out, filled.out);
    assert_ne!(run(&crew(Some(300)), "fill|list.json|--json|--seed|1").out, filled.out);
}

#[test]
fn fill_says_what_it_adds_or_why_it_cannot() {
    let gear = run(&crew(Some(160)), "fill|list.json|--only|gear");
    assert!(gear.out.starts_with("Proposal 1: 160 gold of 160\n"), "{}", gear.out);

    let over = run(&crew(Some(100)), "fill|list.json|--json|--lang|fr");
    assert!(
        over.status == 1
            && over.out.is_empty()
            && over.err.contains("dépasse déjà son budget de 51")
    );
    let full = run(&crew(Some(153)), "fill|list.json|--json");
    assert!(
        full.status == 0 && full.out.is_empty() && full.err.contains("fits in the 2 gold left")
    );
    assert_eq!(run(&crew(None), "fill|list.json").status, 2);
}

#[test]
fn odds_answer_what_they_can_and_ask_for_the_rest() {
    let asked = run(
        &crew(None),
        "odds|melee|tom|Tulipe|--list|list.json|--set|target.constitution=4|--json",
    );
    assert!(asked.status == 3 && asked.err.contains("--set target.dexterity="), "{}", asked.err);
    let answer: Value = serde_json::from_str(&asked.out).unwrap();
    let (row, defended) = (&answer["rows"][0], &answer["rows"][0]["cells"][0]);
    assert_eq!((&row["id"], &answer["columns"][0]["id"]), (&json!("dussack"), &json!("defend")));
    assert!((defended["chance"].as_f64().unwrap() - 0.7175).abs() < 5e-5);
    assert_eq!((&defended["damage"][4], &row["cells"][1]["chance"]), (&json!(0.62), &Value::Null));

    let nerve = run(&Value::Null, "odds|morale|Valet|--game|spadassin|--lang|fr");
    assert!(nerve.status == 0 && nerve.out.contains("33,33\u{a0}%"), "{}", nerve.out);
}

#[test]
fn odds_name_what_they_refuse() {
    for (line, words) in [
        ("melee|Tomm|Tulipe", "Did you mean “Tom”?"),
        ("melee|Tom|Tulipe|--set|target.constitutoin=4", "Did you mean “target.constitution”?"),
        (
            "melee|Tom|Tulipe|--set|fighter.boost=99",
            "Boost (+1 an AP) (fighter.boost): “99” should be",
        ),
        ("melee|Tom|Tulipe|--set|boost", "should be KEY=VALUE"),
        ("shot|Tom", "<TARGET>"),
    ] {
        let refused = run(&crew(None), &format!("odds|{line}|--list|list.json"));
        assert!(
            refused.status == 2 && refused.out.is_empty() && refused.err.contains(words),
            "{}",
            refused.err
        );
    }
}
