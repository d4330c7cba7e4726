//! Two computers settle the same thing apart, then swap files.

use crate::{Club, band, crews, exchange::exchange, game, gold};
use serde_json::{Value, json};

impl Club {
    fn games(&self) -> i64 {
        self.shown()["games"].as_i64().unwrap()
    }

    fn waiting(&self) -> Vec<Value> {
        self.shown()["set_aside"].as_array().unwrap().clone()
    }

    fn decide(&self, decision: &str) {
        self.act(json!({"decide": {"entry": self.waiting()[0], "decision": decision}}));
    }
}

/// Two copies that agree, after each did one of these things.
fn after(here: Club, [ours, theirs]: [Value; 2]) -> (Club, Club) {
    let there = here.copy();
    here.act(ours);
    there.act(theirs);
    exchange(&here, &there);
    (here, there)
}

fn twins() -> (Club, Club) {
    let report = game(json!({"date": "2026-03-14", "winner": "A"}));
    after(crews(), [report.clone(), report])
}

#[test]
fn a_game_entered_on_both_counts_once_when_both_discard_the_twin() {
    let (here, there) = twins();
    assert_eq!((here.games(), here.waiting().len()), (1, 1));
    here.decide("discard");
    there.decide("discard");
    exchange(&here, &there);
    assert_eq!((here.games(), here.waiting().len()), (1, 0));
}

#[test]
fn a_game_stays_when_each_withdraws_a_different_twin() {
    let (here, there) = twins();
    here.act(json!({"withdraw": {"entry": "3"}}));
    there.act(json!({"withdraw": {"entry": "4"}}));
    exchange(&here, &there);
    assert_eq!(here.games(), 1);
}

#[test]
fn two_games_that_look_alike_can_both_be_kept() {
    let (here, there) = twins();
    here.decide("retry");
    exchange(&here, &there);
    assert_eq!((there.games(), there.waiting().len()), (2, 0));
}

#[test]
fn an_entry_that_both_retry_counts_once() {
    let (here, there) = after(crews(), [gold("A", -100), gold("A", -100)]);
    here.act(gold("A", 500));
    exchange(&here, &there);
    here.decide("retry");
    there.decide("retry");
    exchange(&here, &there);
    assert_eq!((here.purse("A"), here.waiting().len()), (111 + 500 - 200, 0));
}

#[test]
fn when_one_prefers_what_the_other_discards_one_rival_stands_and_the_dispute_shows() {
    let (here, there) = after(crews(), [gold("A", -100), gold("A", -101)]);
    here.decide("prefer");
    there.decide("discard");
    exchange(&here, &there);
    assert!([10, 11].contains(&here.purse("A")) && !here.waiting().is_empty());
}

#[test]
fn a_game_that_one_corrects_and_the_other_undoes_stays_until_they_agree() {
    let club = crews();
    club.play(json!({"winner": "A"}));
    let correct =
        json!({"correct": {"entry": "3", "report": game(json!({"winner": "B"}))["report"]}});
    let (here, _) = after(club, [correct, json!("undo")]);
    assert_eq!((&here.warband("B")["won"], here.waiting().len()), (&json!(1), 1));
    here.decide("retry");
    assert_eq!((here.games(), here.waiting().len()), (0, 0));
}

#[test]
fn a_game_played_by_a_man_who_died_elsewhere_is_corrected_and_both_count() {
    let (here, day) = (crews(), |day| format!("2026-03-0{day}"));
    let there = here.copy();
    here.play(json!({"date": day(1), "fighters": [{"name": "Mate A", "outcome": "dead"}]}));
    there.act(gold("B", 1));
    there.play(json!({"date": day(2), "fighters": [{"name": "Mate A", "outcome": "out"}]}));
    exchange(&here, &there);
    let entry = &here.waiting()[0];
    here.call("campaign_report_form", json!(["C", entry]));
    here.act(json!({"correct": {"entry": entry, "report": game(json!({}))["report"]}}));
    exchange(&here, &there);
    assert_eq!((there.games(), there.waiting().len()), (2, 0));
}

#[test]
fn a_wound_given_on_both_reads_as_two_steps() {
    let club = Club::new("spadassin", json!({"purse": 120}), &[band("A"), band("B")]);
    let before = club.fighter("Chief A")["stats"]["strength"].as_i64().unwrap();
    let stronger = |date| {
        let advances = json!([{"roll": 7, "choice": "strength"}]);
        // Nobody else plays: dice rolled on both copies could bring a conflict of their own.
        let chiefs = ["Chief A", "Chief B"].map(|name| json!({"name": name, "advances": advances}));
        let line_up = json!({"A": ["Chief A"], "B": ["Chief B"]});
        game(json!({"date": date, "winner": "A", "line_up": line_up, "fighters": chiefs}))
    };
    let (here, _) = after(club, [stronger("2026-03-01"), stronger("2026-03-02")]);
    let open = here.app.campaign_area().campaign("C").unwrap();
    let story = format!("{:?}", open.story("A".into(), "Chief A".into(), usize::MAX).unwrap());
    for from in [before, before + 1] {
        assert_eq!(story.matches(&format!("{from} → {}", from + 1)).count(), 1, "{story}");
    }
}

#[test]
fn a_new_name_travels() {
    let here = crews();
    let (there, id) =
        (here.copy(), here.app.campaign_area().campaign("C").unwrap().id().to_owned());
    let older = there.file();
    here.call("rename_campaign", json!([id, "Winter"]));
    let file = here.app.campaign_area().export_campaign(id).unwrap().bytes;
    assert_eq!(there.app.campaign_area().merge_campaign(&file).unwrap().name, "Winter");
    assert_eq!(there.app.campaign_area().merge_campaign(&older).unwrap().name, "Winter");
}

#[test]
fn twins_that_the_first_release_merged_still_both_count() {
    let (here, _) = twins();
    let mut file: Value = serde_json::from_slice(&here.file()).unwrap();
    assert_eq!(file["muster"], 2);
    file["muster"] = json!(1);
    file.as_object_mut().unwrap().remove("apart");
    let club = Club::empty();
    club.app.campaign_area().merge_campaign(file.to_string().as_bytes()).unwrap();
    assert_eq!((club.games(), club.waiting().len()), (2, 0));
}

#[test]
fn a_correction_or_a_redo_that_makes_a_twin_is_noticed() {
    let report =
        |winner: &str, date: &str| json!({"warbands": ["A", "B"], "winner": winner, "date": date});
    let played = report("A", "2026-03-14");
    let enter = json!({"report": played});
    let correct = json!({"correct": {"entry": "3", "report": played}});
    let wrong = json!({"report": report("B", "2026-03-15")});
    for (both, here, there) in [
        (vec![], vec![&wrong, &correct], vec![&enter]),
        (vec![&enter, &json!("undo")], vec![&json!("redo")], vec![&enter]),
        (vec![&wrong], vec![&json!("undo"), &enter], vec![&correct]),
    ] {
        let first = crate::crews();
        both.into_iter().for_each(|action| drop(first.act(action.clone())));
        let second = first.copy();
        here.into_iter().for_each(|action| drop(first.act(action.clone())));
        there.into_iter().for_each(|action| drop(second.act(action.clone())));
        let files = [second.file(), first.file()];
        for (club, file) in [&first, &second].into_iter().zip(files) {
            assert!(club.app.campaign_area().merge_campaign(&file).unwrap().set_aside > 0);
            assert_eq!(club.shown()["games"], 1);
        }
    }
}
