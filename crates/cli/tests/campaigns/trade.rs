use crate::{Club, crew, crews, edit, game, gold};
use muster_rules::GameId;
use serde_json::{Value, json};

fn discard(holder: Option<&str>, item: &str, parting: Value) -> Value {
    json!({"discard": {"warband": "A", "holder": holder, "slot": "items", "pick": item, "parting": parting}})
}

fn hand(item: &str, from: Option<&str>, to: Option<&str>) -> Value {
    json!({"move": {"warband": "A", "from": from, "to": to, "slot": "items", "pick": item, "force": false}})
}

#[test]
fn a_warband_that_joins_has_the_sheet_of_its_original_which_stays() {
    for game in GameId::all() {
        let club = Club::new(game.id(), json!({"purse": 1000}), &[]);
        let id = club.app.library_area().add_warband(game.example().unwrap()).unwrap();
        let original = club.app.library_area().warband(&id).unwrap();
        club.call("campaign_join", json!(["C", {"library": id}, "Anne", false]));
        let name = original.roster.name.as_str();
        let joined = club.app.campaign_area().campaign("C").unwrap().line_up(name.into()).unwrap();
        assert_eq!(
            (&joined.sheet.fighters, joined.sheet.leader),
            (&original.sheet.fighters, original.sheet.leader)
        );
        let paid = if game.campaign_rules().trade { original.sheet.total } else { 0 };
        assert_eq!(club.purse(name), i64::from(1000 - paid));
        assert_eq!(club.app.library_area().warband(&id).unwrap().roster, original.roster);
    }
}

#[test]
fn joining_is_refused_to_a_namesake_a_poor_an_illegal_and_a_foreign_list() {
    let club = Club::new("briskars", json!({"purse": 289}), &[crew("A")]);
    let with = |key: &str, value| {
        let mut list = crew("B");
        list[key] = value;
        club.join(&list).unwrap_err()
    };
    assert!(with("name", json!("a")).contains("already has a warband called"));
    assert!(with("budget", json!(200)).contains("289 gold is 89 over the budget"));
    assert!(club.join(&crate::band("B")).unwrap_err().contains("This is a list for Spadassin"));
    club.act(json!({"terms": {"purse": 288}}));
    assert_eq!(with("name", json!("B")), "B: That costs 289 gold, and the purse holds 288 gold.");
}

#[test]
fn overspending_is_refused_and_a_broken_rule_needs_forcing() {
    let club = crews();
    club.refuses(
        edit("A", json!({"recruit": {"profile": "big-pongo"}})),
        "That costs 200 gold, and the purse holds 111 gold",
    );
    club.refuses(gold("A", -112), "the purse holds 111 gold");
    club.refuses(gold("A", i32::MAX), "is not between");
    let mut second =
        edit("A", json!({"take": {"fighter": "f2", "slot": "items", "pick": "dussack"}}));
    club.refuses(second.clone(), "breaks a rule");
    second["edit"]["force"] = true.into();
    assert_eq!((club.act(second).notes.len(), club.purse("A")), (1, 93));
}

#[test]
fn a_dearer_card_moves_the_value_but_neither_the_price_paid_nor_the_past() {
    let club = crews();
    let fall = json!({"fighters": [{"name": "Major A", "outcome": "out"}]});
    let first = club.play(fall.clone()).entry;
    club.enter_card("item", Some("dussack"), json!({"cost": 23}));
    let major = club.fighter("Major A");
    assert_eq!(
        (&major["cost"], &major["paid"], club.purse("B")),
        (&json!(158), &json!(153), 111 + 153)
    );
    club.play(fall.clone());
    assert_eq!(club.purse("B"), 111 + 153 + 158);
    assert_eq!(club.call("campaign_warband", json!(["C", "A", first, null]))["value"], 289);

    // A correction keeps the prices of the day, too.
    let mut report = game(fall)["report"].take();
    report["winner"] = "B".into();
    club.act(json!({"correct": {"entry": first, "report": report}}));
    assert_eq!(club.purse("B"), 111 + 153 + 158);

    for (parting, back) in [
        (json!("refund"), 18),
        (json!({"sell": null}), 23),
        (json!({"sell": 9}), 9),
        (json!("remove"), 0),
    ] {
        club.act(discard(Some("Major A"), "dussack", parting));
        assert_eq!((club.purse("A"), &club.fighter("Major A")["cost"]), (111 + back, &json!(135)));
        club.act(json!("undo"));
    }
}

#[test]
fn gear_keeps_its_price_through_the_stash_and_a_dismissal_can_refund_all() {
    let club = crews();
    club.act(hand("dussack", Some("Major A"), None));
    assert_eq!(
        (&club.warband("A")["stash"], &club.warband("A")["value"]),
        (&json!(["dussack"]), &json!(271))
    );
    club.act(hand("dussack", None, Some("Mate A")));
    club.refuses(hand("dussack", None, Some("Tulipe A")), "There is no Dussack here");
    club.act(json!({"release": {"warband": "A", "edit": {"dismiss": "f3"}, "parting": "refund"}}));
    assert_eq!(club.purse("A"), 111 + 53 + 18);
    assert_eq!(club.warband("A")["fighters"].as_array().unwrap().len(), 2);
    club.refuses(discard(Some("Mate A"), "dussack", json!("refund")), "has left the warband");
}

#[test]
fn the_dead_leave_the_totals_keep_their_story_and_come_back_with_an_undo() {
    let club = crews();
    let before = club.shown();
    club.play(json!({"fighters": [{"name": "Major A", "outcome": "dead", "by": "Mate B", "used": ["Rum"]}]}));
    let view = club.app.campaign_area().open_campaign("C".into()).unwrap();
    assert_eq!((&*view.dead[0].name, &*view.dead[0].end), ("Major A", "is killed by Mate B"));
    assert_eq!(
        (&club.warband("A")["value"], &club.fighter("Major A")["cost"]),
        (&json!(136), &json!(148))
    );
    club.act(hand("dussack", Some("Major A"), None));
    club.act(discard(None, "dussack", json!({"sell": null})));
    assert_eq!(club.purse("A"), 111 + 18);
    for _ in 0..3 {
        club.act(json!("undo"));
    }
    assert_eq!(club.shown(), before);
}

#[test]
fn an_action_from_a_stale_view_is_refused() {
    let club = crews();
    let revision = club.app.campaign_area().open_campaign("C".into()).unwrap().revision;
    muster_app::App::new(Some(club.folder.path().into()), None)
        .campaign_area()
        .campaign_act("C".into(), None, serde_json::from_value(gold("A", 1)).unwrap())
        .unwrap();
    let refused = club.app.call("campaign_act", json!(["C", revision, "undo"])).unwrap_err();
    assert_eq!((refused.code, club.purse("A")), ("stale-view", 112));
}

#[test]
fn the_account_has_each_balance_and_its_texts_stay_texts_in_a_spreadsheet() {
    let club = crews();
    club.act(
        json!({"gold": {"warband": "A", "amount": -11, "reason": "=1+1, \"<b>Tom</b>\"'); --"}}),
    );
    let csv = club.call("export_account", json!(["C", "A", null]));
    let lines: Vec<_> = csv.as_str().unwrap().lines().collect();
    assert_eq!(lines[0], "\u{feff}Entry,Date,Game,Reason,Amount,Balance");
    assert!(lines[2].ends_with(",Hire: Major A,-153,247"), "{csv}");
    assert!(lines[5].ends_with(r#","'=1+1, ""<b>Tom</b>""'); --",-11,100"#), "{csv}");
}
