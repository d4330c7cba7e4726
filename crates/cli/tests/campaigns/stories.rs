use crate::{Club, band, crews, tournaments::tournament};
use serde_json::{Value, json};
use std::process::Command;

impl Club {
    fn story(&self, subject: Value) -> Vec<String> {
        serde_json::from_value(self.call("story_text", json!(["C", subject]))).unwrap()
    }

    /// Its pages' texts.
    fn sheet(&self, args: &str) -> Vec<String> {
        self.runs(&format!("tell|C|{args}|-o|sheet.pdf"), 0, "");
        let read = Command::new("pdftotext")
            .current_dir(self.folder.path())
            .args(["-layout", "sheet.pdf", "-"])
            .output();
        String::from_utf8(read.unwrap().stdout)
            .unwrap()
            .split_terminator('\u{c}')
            .map(String::from)
            .collect()
    }
}

#[test]
fn a_scenario_is_scored_at_the_table_and_pays_in_the_report() {
    let club = crews();
    let values = json!({"name": "Le phare", "stats.turns": 3, "texts.goal_1": "Tenir le phare", "stats.each_1": 2,
        "texts.goal_2": "Piller", "stats.end_2": 5, "stats.prize": 30, "stats.prize_point": 10});
    club.enter_card("scenario", None, values);
    assert!(
        club.call("edits_as_pack", json!(["briskars", ""]))
            .as_str()
            .unwrap()
            .contains("\"muster\": 2")
    );
    club.pair("");
    club.runs("scenario|C|le phare", 0, "scenario: Le phare");

    // The card travels with the campaign.
    let other = club.copy();
    let view = other.call("open_campaign", json!(["C"]));
    assert_eq!(view["contest"]["scenarios"].as_array().unwrap().len(), 4);
    let game = other.call("table_start_campaign", json!(["C", ["A", "B"]]));
    let score = |side, objective| json!({"does": {"score": {"side": side, "objective": objective, "by": 1}}});
    let taps = [
        score(0, "each_1"),
        json!({"end_round": 1}),
        score(0, "each_1"),
        score(1, "end_2"),
        json!({"does": {"end": {"winner": 1}}}),
    ];
    let views =
        taps.map(|tap| other.call("table_tap", json!([game, tap]))["battle"]["score"].clone());
    assert_eq!(
        (&views[1]["times"], &views[4]["points"]),
        (&json!([[0, 0], [0, 0]]), &json!([4, 5]))
    );
    let report = other.call("table_report", json!([game]));
    other.call("table_record", json!([game, null, report]));
    assert_eq!((other.purse("A"), other.purse("B")), (111 + 40, 111 + 30 + 50));

    // A correction pays as the card did on the day.
    other.enter_card("scenario", None, json!({"name": "Le phare", "stats.prize": 999}));
    let entry = other.call("campaign_log", json!(["C", null, true, 1]))["entries"][0]["id"].clone();
    other.act(
        json!({"correct": {"entry": entry, "report": {"warbands": ["A", "B"], "winner": "A"}}}),
    );
    assert_eq!((other.purse("A"), other.purse("B")), (111 + 30, 111));
}

#[test]
fn a_story_comes_in_short_parts_and_its_names_stay_text() {
    let mut hostile = band("B");
    hostile["name"] = "@everyone **[x](http://a.b)** <@1>".into();
    let club = Club::new("spadassin", json!({"purse": 120}), &[band("A"), hostile.clone()]);
    let notes = format!("# @here\n{}\n{}", "🗡️_".repeat(900), "Quel duel ! ".repeat(150));
    for date in ["2026-03-14", "2026-03-14", "2026-03-21"] {
        club.play(json!({"date": date, "warbands": ["A", hostile["name"]], "winner": "A", "notes": notes}));
    }
    club.play(json!({"date": "2026-03-21", "warbands": ["A", hostile["name"]], "fighters": [{"name": "Valet B", "outcome": "dead", "by": "Blade A"}]}));
    for subject in [
        json!({"evening": "2026-03-14"}),
        json!("standings"),
        json!("season"),
        json!({"game": "3"}),
    ] {
        let parts = club.story(subject);
        assert!(parts.iter().all(|part| (1..2000).contains(&part.encode_utf16().count())));
        let whole = parts.join("\n");
        assert!(
            whole.contains(
                "@\u{200b}everyone \\*\\*\\[x\\](http:\u{200b}//a.b)\\*\\* \\<@\u{200b}1\\>"
            ),
            "{whole}"
        );
        assert!(!whole.contains("@here") && !whole.contains("> #"));
    }
    assert_eq!(
        club.story(json!({"evening": "2026-03-14"})).join("").matches("Victory of A").count(),
        2
    );
    let chronicle = club.sheet("season").concat();
    assert!(
        ["14 March 2026", "Quel duel", "The dead", "Valet B"]
            .iter()
            .all(|own| chronicle.contains(own)),
        "{chronicle}"
    );
    club.runs("tell|C|game|-o|game.png", 0, "");
    assert!(std::fs::read(club.folder.path().join("game.png")).unwrap().starts_with(b"\x89PNG"));
    club.runs("tell|C|evening|2026-01-01", 2, "No game");
}

#[test]
fn pairings_slips_and_standings_take_a_page_each_and_go_into_a_spreadsheet() {
    let club = tournament(9);
    club.runs("player|C|A|=1+1", 0, "");
    let round = club.pair("");
    for (what, words) in
        [("pairings", "Bye"), ("slips", "Table 4 · Round 1"), ("standings", "Tie-break 3")]
    {
        let pages = club.sheet(what);
        assert!(pages.len() == 1 && pages[0].contains(words), "{pages:?}");
    }
    club.play_round(&round);
    club.runs("points|C|A|-9|--reason|Late", 0, "−9 points · Late");
    let csv = |subject: Value| {
        club.call("story_file", json!(["C", subject, "csv"])).as_str().unwrap().to_owned()
    };
    let standings = csv(json!("standings"));
    assert!(
        standings.contains(
            "Rank,Warband,Player,Points,Of which given,Won,Drawn,Lost,Objectives,Defeated,Opponents\r\n"
        ),
        "{standings}"
    );
    assert!(standings.contains("\r\n9,A,'=1+1,-"), "{standings}");
    for (flags, start) in
        [("", "Rank,"), ("|--separator|semicolon", "Rank;"), ("|--separator|region", "Rank")]
    {
        club.runs(&format!("tell|C|standings|-o|ranks.csv{flags}"), 0, "");
        let written = std::fs::read_to_string(club.folder.path().join("ranks.csv")).unwrap();
        assert!(written.starts_with(&format!("\u{feff}{start}")), "{written}");
    }
    assert_eq!(csv(json!({"pairings": 1})).lines().count(), 10);
}
