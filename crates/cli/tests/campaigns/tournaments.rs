use crate::{Club, crew, gold};
use muster_app::Upload;
use serde_json::{Value, json};

/// Crews `A`, `B`… of 289 gold each, in a tournament at 300.
pub fn tournament(count: u8) -> Club {
    let club = Club::empty();
    club.write(
        "format",
        json!({"game": "briskars", "budget": 300, "options": {"equipment_max": 50}}),
    );
    club.runs(
        "new|C|--game|briskars|--tournament|--format|format|--points|5/3/1",
        0,
        "takes entries",
    );
    (b'A'..b'A' + count)
        .for_each(|letter| club.join(&crew(&char::from(letter).to_string())).unwrap());
    club
}

impl Club {
    pub fn pair(&self, args: &str) -> Value {
        serde_json::from_str(&self.runs(&format!("pair|C|--json{args}"), 0, "tables")).unwrap()
    }

    /// The first-named wins at each table.
    pub fn play_round(&self, round: &Value) {
        for table in round["tables"].as_array().unwrap() {
            self.play(json!({"warbands": table["warbands"], "winner": table["warbands"][0]}));
        }
    }

    fn merge(&self, other: &Self) -> usize {
        self.app.campaign_area().merge_campaign(&other.file()).unwrap().set_aside
    }

    fn entries(&self, text: &str) -> Vec<Value> {
        let file = Upload::new(String::new(), text.as_bytes());
        let rows = self
            .call("check_entries", json!(["C", [{"file": {"name": "", "base64": file.base64}}]]));
        rows.as_array().unwrap().clone()
    }
}

fn step(step: Value) -> Value {
    json!({"round": {"round": 0, "step": step}})
}

fn name(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn a_tournament_judges_strictly_and_never_changes_a_warband() {
    let club = tournament(2);
    let mut lax = crew("L");
    lax["fighters"].as_array_mut().unwrap().push(json!({"profile": "Maruti"}));
    (lax["budget"], lax["format"]) =
        (1000.into(), json!({"house_rules": {"budget.over": "off", "budget.under": "off"}}));
    club.write("lax", lax);
    club.runs("join|C|lax", 1, "300");
    club.refuses(json!({"report": {"warbands": ["A", "B"]}}), "Round 1 has not been paired");
    club.refuses(gold("A", 5), "never change");
    club.pair("");
    club.play(json!({"winner": "A", "objectives": {"A": 7, "B": 3}, "defeated": {"B": 10}, "fighters": [
        {"name": "Major B", "outcome": "dead", "used": ["Rum"]}, {"name": "Mate B", "outcome": "fled"}]}));
    let figures = |name| {
        ["points", "objectives", "defeated", "opponents", "purse"]
            .map(|key| club.warband(name)[key].as_i64().unwrap())
    };
    assert_eq!([figures("A"), figures("B")], [[5, 7, 153 + 53, 1, 0], [1, 3, 10, 5, 0]]);
    assert_eq!(
        (&club.fighter("Major B")["alive"], &club.fighter("Major B")["cost"]),
        (&json!(true), &json!(153))
    );
    club.refuses(
        json!({"report": {"warbands": ["B", "A"]}}),
        "Table 1 of round 1 already has its result",
    );
    assert!(club.file().starts_with(br#"{"muster":2"#));
    assert_eq!(club.copy().shown(), club.shown());
    (0..4).for_each(|_| drop(club.act(json!("undo"))));
    club.refuses(json!("undo"), "othing");
}

#[test]
fn a_round_waits_for_its_results_and_a_correction_leaves_later_rounds_alone() {
    let club = tournament(5);
    let first = club.pair("|--seed|7");
    assert_eq!(first["muster"], 1);
    let [one, other] = [0, 1].map(|at| first["tables"][at]["warbands"].clone());
    club.refuses(step(json!({"pair": {}})), "still waits for the results of tables 1 and 2");
    club.refuses(
        json!({"report": {"warbands": [one[0], other[0]]}}),
        "Round 1 has no table between",
    );
    let entry = club.play(json!({"warbands": one, "winner": one[0]})).entry;
    club.refuses(step(json!({"pair": {"again": true}})), "has results");
    club.play(json!({"warbands": other}));
    assert_eq!(club.warband(name(&first["bye"]))["points"], 5);

    let second = club.pair("");
    assert_ne!(second["bye"], first["bye"]);
    club.act(json!({"correct": {"entry": entry, "report": {"warbands": one, "winner": one[1]}}}));
    assert_eq!(club.shown()["rounds"][1]["tables"], second["tables"]);
    assert_eq!(club.warband(name(&one[0]))["lost"], 1);
    club.play_round(&second);
    club.runs("drop|C|A", 0, "Retires");
    let third = club.pair("|--absent|B").to_string();
    assert!(
        !third.contains("\"A\"") && !third.contains("\"B\"") && third.contains("\"C\""),
        "{third}"
    );
}

#[test]
fn seats_change_by_hand_and_the_bye_follows() {
    let club = tournament(3);
    let round = club.pair("");
    let (bye, seated) = (name(&round["bye"]), name(&round["tables"][0]["warbands"][0]));
    club.runs(&format!("swap|C|{bye}|{seated}"), 0, "change places");
    assert_eq!([bye, seated].map(|own| club.warband(own)["points"].clone()), [0, 5]);
    club.join(&crew("Late")).unwrap();
    club.runs("seat|C|Late", 0, "gets a place");
    assert_eq!(
        club.shown()["rounds"][0]["tables"][1],
        json!({"table": 2, "warbands": [seated, "Late"]})
    );
    assert_eq!(club.warband(seated)["points"], 0);
    club.runs(&format!("unseat|C|{seated}"), 0, "does not play");
    assert_eq!(club.shown()["rounds"][0]["bye"], "Late");
    club.runs("void|C|4", 2, "Round 1 has no table 4");
    assert_eq!(club.pair("|--again")["tables"].as_array().unwrap().len(), 2);
    assert_eq!(club.warband("Late")["points"], 0);
}

#[test]
fn players_of_one_club_do_not_meet_first() {
    let club = tournament(0);
    for (warband, own) in [("A", "Brest"), ("B", "brest"), ("C", "Vannes"), ("D", "Vannes")] {
        club.write("list", crew(warband));
        club.runs(&format!("join|C|list|--club|{own}"), 0, "joins");
    }
    for seed in 0..8 {
        let round = club.pair(&format!("|--seed|{seed}"));
        let [one, other] = [0, 1].map(|at| name(&round["tables"][0]["warbands"][at]) < "C");
        assert_ne!(one, other, "{round}");
        club.act(json!("undo"));
    }
}

#[test]
fn two_copies_that_pair_a_round_merge_into_one_pairing_or_a_conflict() {
    let club = tournament(6);
    let [alike, unlike] = [club.copy(), club.copy()];
    let round = club.pair("");
    assert_eq!(alike.pair(""), round);
    alike.play_round(&round);
    assert_eq!((club.merge(&alike), alike.merge(&club)), (0, 0));
    assert_eq!((club.shown(), &club.shown()["games"]), (alike.shown(), &json!(3)));
    assert_eq!(club.shown()["rounds"].as_array().unwrap().len(), 1);

    let other = unlike.copy();
    let rounds = [unlike.pair("|--absent|A"), other.pair("|--absent|B")];
    assert_eq!((unlike.merge(&other), other.merge(&unlike)), (1, 1));
    assert_eq!(unlike.shown(), other.shown());
    let conflict = &unlike.call("open_campaign", json!(["C"]))["conflicts"][0];
    assert_eq!(conflict["entry"]["conflict"], "Round 1 has already been paired.");
    let kept = unlike.shown()["rounds"][0]["tables"].clone();
    unlike.act(json!({"decide": {"entry": conflict["entry"]["id"], "decision": "prefer"}}));
    let preferred = rounds.iter().find(|own| own["tables"] != kept).unwrap();
    assert_eq!(
        (&unlike.shown()["rounds"][0]["tables"], &unlike.shown()["set_aside"]),
        (&preferred["tables"], &json!([]))
    );
}

#[test]
fn a_league_pairs_those_who_came_and_takes_other_games_too() {
    let club = Club::new("briskars", json!({"purse": 400}), &[crew("A"), crew("B"), crew("C")]);
    club.play(json!({"winner": "B"}));
    (0..4).for_each(|_| drop(club.play(json!({"warbands": ["A", "C"]}))));
    let order = || {
        club.shown()["warbands"]
            .as_array()
            .unwrap()
            .iter()
            .map(|own| name(&own["name"]).to_owned())
            .collect::<String>()
    };
    assert_eq!((order(), club.warband("A").get("points")), ("BAC".into(), None));
    assert!(club.file().starts_with(br#"{"muster":1"#));
    club.runs("terms|C|--points|3/1", 2, "not three numbers");
    club.runs("terms|C|--ties|opponent", 2, "Did you mean “opponents”?");
    club.runs("terms|C|--points|3/1/0|--ties|opponents", 0, "points");
    assert_eq!(order(), "ACB");
    assert_eq!(club.pair("|--absent|A")["bye"], Value::Null);
    club.play(json!({"winner": "A"}));
    club.play(json!({"warbands": ["B", "C"], "winner": "C", "fighters": [{"name": "Mate B", "outcome": "out"}]}));
    assert_eq!(club.purse("C"), 111 + 53);
    assert_eq!(club.pair("")["round"], 2);
}

#[test]
fn a_thread_gives_one_row_a_list_whatever_the_chat() {
    let club = tournament(0);
    let export = |list: Value, form| {
        let list = club.app.sharing_area().read_list(list.to_string().as_bytes()).unwrap().value;
        club.app.sharing_area().export(&list, form).unwrap().text
    };
    use muster_app::sharing::Form::{Code, Text};
    let mut over = crew("Too many");
    over["fighters"].as_array_mut().unwrap().push(json!({"profile": "Maruti"}));
    let said = [
        ("Erwan", "Salut, à samedi !".to_owned()),
        ("Anne", export(over, Code)),
        ("Erwan", format!("{}\nClub : Brest", export(crew("Murènes"), Text).trim())),
        (
            "Zoé",
            "Sundars 300\nMajor Abelii, Dussack, Rum\nTulipe, Treasure Map\nMathurin, Ration"
                .into(),
        ),
        ("Anne", export(crew("Murènes"), Code)),
        ("Loïc", "MU1:cut-short".into()),
    ];
    let chats: [fn(&str, &str) -> String; 5] = [
        |who, text| format!("[14/03/2026 18:30:12] {who} : {text}\n"),
        |who, text| format!("14/03/2026, 18:30 - {who}: {text}\r\n"),
        |who, text| format!("{who} — Hier à 18:30\n{text}\n"),
        |who, text| format!("{who}\n18:30\n{text}\n\n"),
        |who, text| format!("{who}\n — \n14/03/2026 18:30\n{text}\n").replace('\n', "\r"),
    ];
    for chat in chats {
        let thread: String = said.iter().map(|(who, text)| chat(who, text)).collect();
        let rows = club.entries(&thread);
        let cells: Vec<_> = rows
            .iter()
            .map(|row| {
                json!([
                    row["player"],
                    row["club"],
                    row["total"] == 289,
                    row["verdict"] == "illegal",
                    row["superseded"]
                ])
            })
            .collect();
        let wanted = json!([
            ["Anne", "", false, true, true],
            ["Erwan", "Brest", true, false, false],
            ["Zoé", "", true, false, false],
            ["Anne", "", true, false, false],
            ["Loïc", "", false, false, false],
        ]);
        assert_eq!(json!(cells), wanted, "{thread}\n{rows:#?}");
        assert!(
            name(&rows[0]["reply"]).contains("breaks the format") && rows[4]["verdict"].is_null()
        );
        std::fs::write(club.folder.path().join("thread.txt"), thread).unwrap();
    }
    let unsigned = [crew("A"), crew("B")].map(|list| export(list, Text)).join("\n");
    assert_eq!(
        club.entries(&unsigned).iter().map(|row| name(&row["name"])).collect::<Vec<_>>(),
        ["A", "B"]
    );

    let folder = club.folder.path();
    std::fs::create_dir(folder.join("sent")).unwrap();
    std::fs::copy(folder.join("thread.txt"), folder.join("sent/thread.txt")).unwrap();
    for (from, told) in [("sent", "3 lists are entered"), ("thread.txt", "already entered")] {
        club.runs(&format!("entries|C|{from}|--enter"), 0, told);
        assert_eq!(club.shown()["warbands"].as_array().unwrap().len(), 3);
        assert_eq!(
            (&club.warband("Murènes")["club"], &club.warband("Murènes (Anne)")["player"]),
            (&json!("Brest"), &json!("Anne"))
        );
    }
    let renamed = format!("Erwan : {}", export(crew("Congres"), Code));
    std::fs::write(club.folder.path().join("thread.txt"), renamed).unwrap();
    club.pair("");
    club.runs("entries|C|thread.txt|--enter", 2, "its lists are locked");
}

#[test]
fn typed_lists_keep_their_players_through_talk_and_corrections() {
    let club = tournament(0);
    let typed = "Sundars 300\nMajor Abelii, Dussack, Rum\nTulipe, Treasure Map\nMathurin, Ration";
    let cells = |thread: &str| -> Value {
        let rows = club.entries(thread);
        rows.iter()
            .map(|row| json!([row["player"], row["club"], row["total"], row["superseded"]]))
            .collect()
    };
    let said = [
        ("Hugo 29", format!("{typed}\nMathurin\nClub : Brest")),
        ("Hugo 29", format!("pardon, corrigée :\n{typed}")),
        ("Hugo 29", "À samedi tout le monde !".into()),
    ];
    let thread: String =
        said.iter().map(|(who, text)| format!("{who} — 14/03/2026 18:30\n{text}\n")).collect();
    let rows = cells(&thread);
    assert_eq!(
        (&rows[0][3], &rows[1]),
        (&json!(true), &json!(["Hugo 29", "Brest", 289, false])),
        "{rows}"
    );
    assert_eq!(
        cells(&format!("Joueur : Zoé\n{typed}\n\nJoueur : Anne\n{typed}")),
        json!([["Zoé", "", 289, false], ["Anne", "", 289, false]])
    );
}

#[test]
fn a_step_taken_on_two_computers_counts_once() {
    let club = tournament(4);
    let round = club.pair("");
    let other = club.copy();
    let [one, two] = [0, 1].map(|at| name(&round["tables"][at]["warbands"][0]));
    for (copy, swap) in
        [(&club, format!("swap|C|{one}|{two}")), (&other, format!("swap|C|{two}|{one}"))]
    {
        copy.runs(&swap, 0, "");
        copy.runs("points|C|A|2|--reason|painted", 0, "");
    }
    let before = club.shown();
    assert_eq!(club.merge(&other), 2);
    assert_eq!(
        (&club.shown()["rounds"], &club.warband("A")["points"]),
        (&before["rounds"], &json!(2))
    );
    club.runs("tell|C|standings", 0, "painted");
}

#[test]
fn an_absence_from_a_round_robin_gives_nobody_a_win() {
    let club = tournament(4);
    club.runs("terms|C|--round-robin", 0, "");
    let round = club.pair("|--absent|A");
    assert_eq!((round["tables"].as_array().unwrap().len(), &round["bye"]), (1, &Value::Null));
}
