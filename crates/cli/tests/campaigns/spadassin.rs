use crate::{Club, band, edit, game};
use serde_json::{Value, json};

fn bands(options: Value) -> Club {
    Club::new("spadassin", json!({"purse": 200, "options": options}), &["A", "B"].map(band))
}

/// Those whom `told` leaves out gain wounds or attacks, which have no best and no choice.
fn quiet(mut report: Value, told: &[Value]) -> Value {
    let mut fighters = told.to_vec();
    for name in ["Chief", "Blade", "Valet", "Groom"]
        .iter()
        .flat_map(|n| ["A", "B"].map(|w| format!("{n} {w}")))
    {
        if told.iter().all(|line| line["name"] != name) {
            let roll = if name.starts_with("Chief") { 9 } else { 3 };
            fighters.push(json!({"name": name, "advances": [{"roll": roll}]}));
        }
    }
    report["fighters"] = fighters.into();
    game(report)
}

fn rolls(name: &str, advances: Value) -> Value {
    quiet(json!({}), &[json!({"name": name, "advances": advances})])
}

#[test]
fn experience_and_the_prize() {
    let club = bands(json!({}));
    club.act(quiet(json!({"winner": "A", "rolls": {"A": {"prize": 4}}}), &[
        json!({"name": "Chief A", "duels": 1, "outcome": "out", "by": "Valet B", "advances": [{"roll": 9}]}),
        json!({"name": "Valet B", "outcome": "dead", "by": "Chief A", "duels": 2}),
        json!({"name": "Groom B", "outcome": "fled", "by": "Chief A", "advances": [{"roll": 3}]}),
    ]));
    let xp = ["Chief A", "Blade A", "Chief B", "Valet B", "Groom B"]
        .map(|name| club.fighter(name)["xp"].clone());
    assert_eq!(xp, [10 + 10 + 1 + 2, 10, 10, 0, 10]);
    assert_eq!((club.purse("A"), club.purse("B")), (125 + 20, 125));
    club.refuses(rolls("Valet B", json!([{"roll": 3}])), "Valet B is dead");
}

#[test]
fn an_impossible_report_names_its_fault() {
    let club = bands(json!({}));
    let line = |line: Value| game(json!({"fighters": [line]}));
    for (report, words) in [
        (rolls("Chief A", json!([{"roll": 13}])), "A, Chief A: 2D6 cannot give 13."),
        (rolls("Valet A", json!([{"roll": 7}])), "1D6 cannot give 7."),
        (
            rolls("Chief A", json!([{"roll": 7, "choice": "fate"}])),
            "It offers Attacks or Strength.",
        ),
        (rolls("Chief A", json!([{"roll": 2, "choice": "Botte (attaque)"}])), "cannot learn"),
        (rolls("Chief A", json!([{"roll": 2, "choice": "Empoisonneur"}])), "cannot learn"),
        (rolls("Chief A", json!([{"roll": 9}, {"roll": 9}])), "He has one advance"),
        (rolls("Chief A", json!([null])), "can be declined"),
        (line(json!({"warband": "A", "name": "Chef A"})), "Did you mean “Chief A”?"),
        (
            line(json!({"name": "Chief A", "outcome": "out", "by": "Blade A"})),
            "not among his enemies",
        ),
        (line(json!({"name": "Chief A", "by": "Blade B"})), "still standing"),
        (
            line(json!({"name": "Chief A", "injury": "arm"})),
            "injury: A campaign of Spadassin has no such thing",
        ),
        (
            line(json!({"name": "Chief A", "outcome": "dead", "advances": [{"roll": 9}]})),
            "The dead gain nothing",
        ),
        (game(json!({"fighters": [{"name": "Chief A"}, {"name": "chief a"}]})), "listed twice"),
        (
            game(json!({"line_up": {"A": ["Blade A"]}, "fighters": [{"name": "Chief A"}]})),
            "not in the line-up",
        ),
        (game(json!({"rolls": {"A": {"prize": 3}}})), "Only the winner"),
        (game(json!({"warbands": ["A"]})), "at least two"),
        (game(json!({"warbands": ["A", "a"]})), "listed twice"),
        (game(json!({"winner": "Z"})), "winner: Unknown warband “Z”"),
        (game(json!({"date": "2026-02-30"})), "is not a date"),
    ] {
        club.refuses(report, words);
    }
}

#[test]
fn a_change_of_class_gives_a_roll_on_the_new_table_which_may_be_declined() {
    let club = bands(json!({}));
    club.act(quiet(json!({"winner": "A"}), &[
        json!({"name": "Valet A", "advances": [{"roll": 6}, {"roll": 12}, {"roll": 11, "choice": "Destin"}]}),
        json!({"name": "Groom A", "advances": [{"roll": 6}, null]}),
    ]));
    let (valet, groom) = (club.fighter("Valet A"), club.fighter("Groom A"));
    assert_eq!(
        (&valet["class"], &valet["stats"]["fate"], &valet["cost"]),
        (&json!("hero"), &json!(1), &json!(5))
    );
    assert_eq!(
        (&groom["class"], &groom["stats"]),
        (
            &json!("chief"),
            &club
                .app
                .campaign_area()
                .campaign("C")
                .unwrap()
                .shown(Some("2".into()))
                .map(|then| json!(then.warbands[0].fighters[3].stats))
                .unwrap()
        )
    );
    // Neither takes over, and the band is as legal as it was.
    assert_eq!(club.warband("A")["leader"], club.fighter("Chief A")["id"]);
    assert_eq!(
        club.app.campaign_area().campaign("C").unwrap().line_up("A".into()).unwrap().sheet.findings,
        []
    );
    club.refuses(rolls("Valet A", json!([{"roll": 12}])), "Roll again");
}

#[test]
fn a_best_is_never_passed_whoever_rolls() {
    let club = bands(json!({}));
    club.act(rolls("Chief A", json!([{"roll": 6}])));
    club.refuses(rolls("Chief A", json!([{"roll": 6}])), "can change nothing");
    for _ in 0..2 {
        club.act(rolls("Chief A", json!([{"roll": 11, "choice": "reputation"}])));
    }
    // Only fate is left to offer, so there is nothing to wait for.
    club.act(rolls("Chief A", json!([{"roll": 11}])));
    assert_eq!(club.fighter("Chief A")["stats"]["fate"], 2);
    for _ in 0..40 {
        club.play(json!({}));
    }
    let (shown, worst) =
        (club.shown(), |fighter: &Value, stat: &str| fighter["stats"][stat].as_i64().unwrap());
    for fighter in
        shown["warbands"].as_array().unwrap().iter().flat_map(|w| w["fighters"].as_array().unwrap())
    {
        assert!(
            ["shoot", "combat", "nerve"].iter().all(|stat| worst(fighter, stat) >= 2),
            "{fighter}"
        );
        assert!(worst(fighter, "endurance") <= 9 && worst(fighter, "fate") <= 3, "{fighter}");
    }
}

#[test]
fn an_advance_without_its_choice_waits_in_view() {
    let club = bands(json!({}));
    club.act(rolls("Chief A", json!([{"roll": 3}])));
    let pending = club.app.campaign_area().open_campaign("C".into()).unwrap().pending;
    // Of 26 skills: not his own, no other Botte, and no poisoner in a good band.
    assert_eq!((pending.len(), &*pending[0].name, pending[0].choices.len()), (1, "Chief A", 20));
    let choose = json!({"advance": {"warband": "A", "fighter": "Chief A", "advances": [{"choice": "oeil de lynx"}]}});
    club.act(choose.clone());
    assert_eq!(club.fighter("Chief A")["skills"], json!(["botte-parade", "oeil-de-lynx"]));
    club.refuses(choose, "no such advance waiting");
}

#[test]
fn as_an_option_experience_raises_the_class() {
    for (rise, classes) in [(true, ["lieutenant", "chief"]), (false, ["henchman"; 2])] {
        let club = bands(json!({"rise": rise}));
        club.act(quiet(json!({}), &[]));
        let first = club.fighter("Valet A")["class"].clone();
        club.act(json!({"experience": {"warband": "A", "fighter": "Valet A", "amount": 20, "reason": "A feat"}}));
        assert_eq!([first, club.fighter("Valet A")["class"].clone()], classes);
    }
}

#[test]
fn reputation_moves_for_a_reason_and_stays_between_0_and_4() {
    let club = bands(json!({}));
    let told = [
        json!({"name": "Chief A", "advances": [{"roll": 9}], "reputation": [{"change": 3, "reason": "Panache"}], "refused": ["Chief B"]}),
        json!({"name": "Blade A", "advances": [{"roll": 3}], "mutilated": true}),
        json!({"name": "Valet A", "advances": [{"roll": 3}], "mutilated": true}),
    ];
    club.act(quiet(json!({}), &told));
    assert_eq!(
        ["Chief A", "Blade A", "Valet A"].map(|n| club.fighter(n)["stats"]["reputation"].clone()),
        [4 - 2, 0, 0]
    );
    let by_hand =
        json!({"reputation": {"warband": "A", "fighter": "Chief A", "amount": 1, "reason": " "}});
    club.refuses(by_hand, "Give a reason");
}

#[test]
fn collected_objects_count_against_no_creation_rule_but_some_are_never_two() {
    let club = bands(json!({}));
    let finds = |name, found| {
        quiet(json!({}), &[json!({"name": name, "advances": [{"roll": 3}], "found": found})])
    };
    club.act(finds("Valet A", json!(["Relique", "Trahison", "Trahison"])));
    assert_eq!(
        club.app.campaign_area().campaign("C").unwrap().line_up("A".into()).unwrap().sheet.findings,
        []
    );
    club.refuses(finds("Groom A", json!(["Relique"])), "never holds two");
    club.act(json!({"move": {"warband": "A", "from": "Valet A", "slot": "items", "pick": "relique", "force": false}}));
    club.refuses(
        edit("A", json!({"take": {"fighter": "f1", "slot": "items", "pick": "relique"}})),
        "never holds two",
    );
    club.act(quiet(
        json!({}),
        &[json!({"name": "Valet A", "advances": [{"roll": 3}], "used": ["Trahison"]})],
    ));
    assert_eq!(club.fighter("Valet A")["items"], json!(["trahison"]));
}

#[test]
fn a_band_picks_its_leader_when_he_dies_and_fields_four_or_five() {
    let club = bands(json!({}));
    for _ in 0..2 {
        club.act(edit("A", json!({"recruit": {"profile": "mousquetaires-valet"}})));
    }
    let line_up = |fighters: &[&str]| json!({"line_up": {"warband": "A", "fighters": fighters, "force": false}});
    club.refuses(
        line_up(&["Chief A", "Blade A", "Valet A", "Groom A", "Valet", "Valet 2"]),
        "breaks a rule",
    );
    club.play(json!({"fighters": [{"name": "Chief A", "outcome": "dead"}]}));
    assert!(club.app.campaign_area().open_campaign("C".into()).unwrap().standings[0].needs_leader);
    club.act(edit("A", json!({"lead": "f2"})));
    club.act(line_up(&["Blade A", "Valet A", "Groom A", "Valet 2"]));
    club.play(json!({"winner": "A", "fighters": [{"name": "Chief B", "outcome": "dead"}], "successors": {"B": "Groom B"}}));
    assert_eq!(
        (&club.fighter("Blade A")["xp"], &club.warband("B")["leader"]),
        (&json!(30), &json!("f4"))
    );
}
