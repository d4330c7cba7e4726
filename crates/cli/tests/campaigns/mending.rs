use crate::{crews, edit, game, gold};
use serde_json::{Value, json};

fn correct(entry: impl ToString, report: Value) -> Value {
    json!({"correct": {"entry": entry.to_string(), "report": game(report)["report"]}})
}

#[test]
fn undo_walks_back_and_a_new_entry_ends_the_redo() {
    let club = crews();
    for step in [gold("A", 1), gold("A", 10), json!("undo"), json!("undo"), json!("redo")] {
        club.act(step);
    }
    assert_eq!(club.purse("A"), 112);
    club.act(gold("A", 100));
    club.refuses(json!("redo"), "nothing to redo");
    for _ in 0..4 {
        club.act(json!("undo"));
    }
    assert_eq!(club.shown()["warbands"], json!([]));
    club.refuses(json!("undo"), "nothing to undo");
}

#[test]
fn a_correction_works_the_later_games_out_again_and_can_be_undone() {
    let club = crews();
    club.play(json!({"date": "2026-01-02", "winner": "A", "fighters": [{"name": "Major B", "used": ["Rum"]}]}));
    club.play(json!({"fighters": [{"name": "Major B", "outcome": "out"}]}));
    let before = club.shown();
    assert_eq!(club.purse("A"), 111 + 148);
    let done = club.act(correct(3, json!({"winner": "B"})));
    assert_eq!((done.reworked, &*done.report.unwrap().date), (1, "2026-01-02"));
    assert_eq!((club.purse("A"), &club.warband("B")["won"]), (111 + 153, &json!(1)));
    club.refuses(correct(3, json!({"winner": "B"})), "changes nothing");
    club.act(json!("undo"));
    assert_eq!(club.shown(), before);
}

#[test]
fn a_correction_that_makes_a_later_entry_impossible_names_it() {
    let club = crews();
    club.play(json!({"fighters": [{"name": "Major B", "outcome": "out"}]}));
    club.act(edit("A", json!({"recruit": {"profile": "big-pongo"}})));
    club.play(json!({"winner": "B"}));
    club.refuses(
        correct(3, json!({})),
        "entry 4 impossible (A · Big Pongo is hired), A: That costs 200 gold",
    );
    club.refuses(json!({"withdraw": {"entry": "3"}}), "entry 4 impossible");
    let dead = json!({"fighters": [{"name": "Major B", "outcome": "dead"}]});
    club.refuses(correct(3, dead), "entry 5 impossible (Victory of B over A), B: Major B is dead");
    club.refuses(correct(4, json!({})), "not a game report");
    club.refuses(correct(99, json!({})), "no entry 99");
}

#[test]
fn an_old_entry_can_be_withdrawn_and_the_past_looked_at() {
    let club = crews();
    club.act(gold("A", 9));
    club.play(json!({"winner": "A", "rolls": {"A": {"treasure": 30}}}));
    club.play(json!({"fighters": [{"name": "Mate A", "outcome": "dead"}]}));
    club.act(json!({"withdraw": {"entry": "3"}}));
    let then = club.call("campaign_warband", json!(["C", "A", "4", null]));
    assert_eq!((&then["purse"], &then["members"][2]["fate"]), (&json!(141), &json!("serving")));
    let points = &club.call("campaign_charts", json!(["C"]))["series"][0]["points"];
    let point = |gold, value| json!({"gold": gold, "value": value, "experience": 0});
    assert_eq!(*points, json!([point(111, 289), point(141, 289), point(141, 236)]));
}

#[test]
fn a_correction_keeps_the_dice_that_it_does_not_give() {
    let club = crate::Club::new("spadassin", json!({"purse": 100}), &["A", "B"].map(crate::band));
    let first = club.play(json!({"winner": "A"})).report.unwrap();
    let second =
        club.act(correct(3, json!({"winner": "A", "notes": "In the rain"}))).report.unwrap();
    assert_eq!((first.rolls, first.fighters), (second.rolls, second.fighters));
}
