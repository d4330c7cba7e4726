//! Prices, used items, the stash, levels and ratings.

use crate::{Club, band, crew, crews, edit, game};
use muster_rules::Roster;
use serde_json::{Value, json};

impl Club {
    fn printed(&self, part: &str) -> String {
        let source = json!({"campaign": {"id": "C", "warbands": ["A"]}});
        self.call("print_preview", json!([source, {"parts": [part]}]))["pages"].to_string()
    }
}

fn mages(items: Value) -> Club {
    let list = |name: &str| {
        json!({"game": "briskars", "name": name, "faction": "Sundars", "fighters": [
            {"profile": "Bog Dan", "name": format!("Dan {name}"), "items": items},
        ]})
    };
    let club = Club::new("briskars", json!({"purse": 300}), &[]);
    for name in ["A", "B"] {
        let roster = club
            .app
            .sharing_area()
            .read_list(list(name).to_string().as_bytes())
            .unwrap()
            .value
            .roster;
        club.app.campaign_area().join_campaign("C".into(), roster, String::new(), true).unwrap();
    }
    club
}

fn take(slot: &str, pick: Value) -> Value {
    json!({"take": {"fighter": "f1", "slot": slot, "pick": pick}})
}

fn purchase(edit: &Value, cost: i32) -> Value {
    let costs = json!([[{"kind": "spell", "id": "swiftness"}, cost]]);
    json!(["C", null, {"warband": "A", "edit": edit, "costs": costs, "force": true}])
}

#[test]
fn a_typed_spell_is_paid_on_top_of_what_holds_it_and_refunded_with_it() {
    for (item, known, cost) in [("scroll", 5, 12), ("spell-book", 15, 10)] {
        let (club, pick) = (mages(json!([])), json!({"item": item, "spell": "swiftness"}));
        let edit = take("items", pick.clone());
        let quote = club.call("campaign_quote", json!(["C", "A", edit]));
        assert_eq!(
            (&quote["known"], &quote["unpriced"][0]["label"]),
            (&json!(known), &json!("Swiftness"))
        );
        club.call("campaign_buy", purchase(&edit, cost));
        assert_eq!(club.purse("A"), i64::from(204 - known - cost));
        let view = club.call("campaign_warband", json!(["C", "A", null, null]));
        assert_eq!(view["members"][0]["gear"][0]["value"], known + cost);
        club.act(json!({"discard": {"warband": "A", "holder": "f1", "slot": "items", "pick": pick, "parting": "refund"}}));
        assert_eq!(club.purse("A"), 204);
    }
}

#[test]
fn a_typed_cost_is_the_cards_unless_the_purchase_is_refused() {
    let (club, spell) = (mages(json!([])), take("spells", json!("swiftness")));
    let refused = club.app.call("campaign_buy", purchase(&spell, 250)).unwrap_err();
    assert_eq!(refused.code, "campaign-overspend");
    assert_eq!(club.call("campaign_quote", json!(["C", "A", spell]))["known"], 0);
    club.call("campaign_buy", purchase(&spell, 20));
    assert_eq!((club.purse("A"), &club.fighter("Dan A")["cost"]), (184, &json!(116)));
    club.play(json!({"fighters": [{"name": "Dan A", "outcome": "out"}]}));
    assert_eq!(club.purse("B"), 204 + 116);
    assert_eq!(club.copy().fighter("Dan A")["cost"], 116);
}

#[test]
fn the_command_line_takes_a_cards_cost_or_the_whole_price() {
    let club = mages(json!([]));
    let buy = |rest| format!("buy|C|A|Scroll|--for|Dan A|--force|--with|{rest}");
    club.runs(&buy("Swiftness|--cost|12"), 0, "204 → 187");
    club.runs(&buy("Acceleration|--price|12"), 0, "No cost is known for Acceleration");
    assert_eq!(club.purse("A"), 204 - 17 - 12);
    club.runs("show|C", 0, "118+");
    club.runs(&buy("Swiftness|--cost|12"), 2, "already known");
}

#[test]
fn the_scroll_and_the_vial_used_at_the_table_are_gone() {
    let scroll = |spell| json!({"item": "scroll", "spell": spell});
    let club = mages(json!([scroll("swiftness"), scroll("acceleration"), "vial-of-poison"]));
    let id = club.call(
        "table_start_campaign",
        json!(["C", [club.warband("A")["id"], club.warband("B")["id"]]]),
    );
    let mut table = club.call("table_game", json!([id]));
    for label in ["Scroll (Acceleration)", "Vial of poison"] {
        let gauges = table["battle"]["sides"][0]["fighters"][0]["gauges"].as_array().unwrap();
        let gauge = gauges.iter().find(|gauge| gauge["label"] == label).expect(label);
        let deed = json!({"leave": {"gauge": gauge["key"], "left": 0}});
        let action = json!({"fighter": {"side": 0, "fighter": 0, "deed": deed}});
        table = club.call("table_act", json!([id, table["revision"], action]));
    }
    let report = club.call("table_report", json!([id]));
    // The form ticks what it offers under the very same pick.
    let form = club.call("campaign_report_form", json!(["C", null]));
    let offered = &form["warbands"][0]["fighters"][0]["uses"];
    assert_eq!(report["fighters"][0]["used"], json!([offered[1]["pick"], offered[2]["pick"]]));
    club.call("table_record", json!([id, null, report]));
    assert_eq!(club.fighter("Dan A")["items"], json!([scroll("swiftness")]));
}

#[test]
fn any_item_can_be_used_up() {
    let club = crews();
    let used = json!({"fighters": [{"name": "Major A", "used": ["Dussack"]}]});
    club.play(used.clone());
    assert_eq!(club.fighter("Major A")["items"], json!(["rum"]));
    club.refuses(game(used), "There is no Dussack here");
}

#[test]
fn the_stash_is_shown_and_printed() {
    let club = Club::new("briskars", json!({"purse": 400}), &[crew("A")]);
    club.runs("move|C|A|Dussack|--from|Major A", 0, "");
    club.runs("show|C", 0, "Stash: Dussack");
    for part in ["standings", "roster"] {
        assert!(club.printed(part).contains("Dussack"), "{part}");
    }
}

fn archers() -> Value {
    let pack = |item| json!({"item": item, "on": "arc", "value": 5});
    json!({"game": "kharn-ages", "name": "A", "faction": "kharns", "fighters": [
        {"profile": "archer-1", "name": "Robin", "ammunition": [pack("fleches-simples"), pack("fleches-enflammees")]},
        {"profile": "archer-1"}, {"profile": "archer-1"},
    ]})
}

fn with_archers() -> (Club, Roster) {
    let club = Club::new("kharn-ages", json!({"purse": 500}), &[]);
    let roster =
        club.app.sharing_area().read_list(archers().to_string().as_bytes()).unwrap().value.roster;
    club.app
        .campaign_area()
        .join_campaign("C".into(), roster.clone(), String::new(), true)
        .unwrap();
    (club, roster)
}

#[test]
fn arrows_follow_an_archer_to_his_new_bow() {
    let (club, _) = with_archers();
    let before = club.purse("A");
    club.runs("raise|C|A|Robin|--force", 0, "");
    let list = club.app.campaign_area().campaign("C").unwrap().list("A".into()).unwrap();
    let packs = list.roster.fighters[0].ammunition.iter().map(|pack| pack.on.unwrap().as_str());
    assert_eq!(packs.collect::<Vec<_>>(), ["arc-composite"; 2]);
    assert_eq!((before - club.purse("A"), &club.fighter("Robin")["paid"]), (30, &json!(110)));
}

#[test]
fn what_cannot_follow_is_named_first() {
    let (club, roster) = with_archers();
    let raise = json!({"set": {"fighter": "f1", "setting": {"profile": "archer-veteran-2"}}});
    let raise = serde_json::from_value(raise).unwrap();
    assert_eq!(roster.left_behind(roster.game.catalog(), &raise), []);
    let bowless = json!({"enter": {"kind": "profile", "id": "archer-veteran-2", "values": {"gear": ["arbalete"]}}});
    club.call("change_catalog", json!(["kharn-ages", bowless]));
    let view = club.call("campaign_warband", json!(["C", "A", null, "f1"]));
    assert!(
        view["selected"]["sections"]
            .to_string()
            .contains(r#""loses":"Plain arrows and Fire arrows""#)
    );
    let before = club.file();
    club.runs("raise|C|A|Robin|--force|--dry-run", 0, "Fire arrows (Bow) cannot follow him");
    assert!(club.file() == before);
}

#[test]
fn show_has_the_shown_names_and_its_json_the_plain_ones() {
    let (club, _) = with_archers();
    club.runs("show|C", 0, "Archer I #2");
    assert_eq!(club.fighter("Archer I 2")["alive"], true);
}

#[test]
fn a_valet_who_becomes_a_chief_is_rated_as_one() {
    let club =
        Club::new("spadassin", json!({"purse": 150, "options": {"rise": true}}), &[band("A")]);
    let ratings =
        || (club.fighter("Valet A")["rating"].clone(), club.warband("A")["rating"].clone());
    assert_eq!(ratings(), (json!(13), json!(62 + 30 + 13 + 13)));
    club.act(json!({"experience": {"warband": "A", "fighter": "Valet A", "amount": 30, "reason": "Deeds"}}));
    assert_eq!(ratings(), (json!(43), json!(148)));
    assert_eq!(club.fighter("Valet A")["paid"], 5);
    club.act(
        json!({"line_up": {"warband": "A", "fighters": ["Chief A", "Valet A"], "force": true}}),
    );
    assert_eq!(club.warband("A")["rating"], 105);
    club.runs("show|C", 0, "Rating");
    assert_eq!(crews().fighter("Major A")["rating"], Value::Null);
}

#[test]
fn typed_texts_have_the_limits_of_a_file() {
    let club = crews();
    let (name, notes) = ("é".repeat(501), "é".repeat(50_001));
    for action in [
        edit("A", json!({"rename": name})),
        edit("A", json!({"set": {"fighter": "f1", "setting": {"name": name}}})),
        edit("A", json!({"together": [{"recruit": {"profile": "mathurin", "name": name}}]})),
        json!({"player": {"warband": "A", "player": name}}),
    ] {
        club.refuses(action, "500");
    }
    for action in [
        edit("A", json!({"notes": notes})),
        json!({"gold": {"warband": "A", "amount": 1, "reason": notes}}),
        json!({"experience": {"warband": "A", "fighter": "f1", "amount": 1, "reason": notes}}),
        game(json!({"notes": notes})),
    ] {
        club.refuses(action, "50");
    }
    club.act(edit("A", json!({"rename": "é".repeat(500)})));
}
