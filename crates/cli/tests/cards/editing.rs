use crate::*;
use muster_app::Words;
use muster_rules::Voice;

#[test]
fn a_value_that_is_back_to_the_built_in_one_is_no_longer_an_edit() {
    let player = Player::new();
    let built_in = player.cards("briskars");
    let edits = || player.call("pack_shelf", json!(["briskars"]))["edits"].clone();
    player.enter("briskars", "profile", Some("augure"), json!({"cost": 70, "stats.mind": 5}));
    let details = player.call("card_details", json!(["briskars", "profile", "augure"]));
    let cost = details["values"].as_array().unwrap().iter().find(|v| v["field"]["key"] == "cost");
    let cost = cost.unwrap();
    assert_eq!(
        json!([cost["text"], cost["origin"], cost["built_in"]]),
        json!(["70", "player", 64])
    );
    player.enter("briskars", "profile", Some("augure"), json!({"cost": 64, "stats.mind": null}));
    assert_eq!(edits(), 0);

    player.enter("briskars", "profile", Some("augure"), json!({"cost": null, "name": "Seer"}));
    assert_eq!(player.card("briskars", Kind::Profile, "Seer").cost, None);
    let revert = json!({"revert": {"kind": "profile", "id": "augure"}});
    player.call("change_catalog", json!(["briskars", revert]));
    assert_eq!((edits(), player.cards("briskars")), (json!(0), built_in));
}

#[test]
fn a_new_card_never_takes_the_place_of_another() {
    let player = Player::new();
    let add = |values: Value| {
        let change = json!({"enter": {"kind": "profile", "id": null, "values": values}});
        let report = player.ask("change_catalog", json!(["briskars", change]));
        report.map(|report| report["cards"][0]["card"]["id"].clone())
    };
    assert_says(&add(json!({"name": "AUGURE", "faction": "sundars"})).unwrap_err(), "already");
    assert_eq!(add(json!({"name": "Augure", "faction": "bannis"})).unwrap(), "augure-2");
    assert_eq!(add(json!({"name": "★"})).unwrap(), "profile");
    assert_says(&add(json!({"cost": 3})).unwrap_err(), "needs a name");
    assert_says(&add(json!({"name": "Giant", "stats.hp": 5000})).unwrap_err(), "between 1 and 200");
    assert_eq!(player.card("briskars", Kind::Profile, "augure").cost, Some(64));
}

#[test]
fn a_rule_that_a_player_writes_is_applied() {
    let player = Player::new();
    let list = player.list(&["Major Abelii", "Tulipe"]);
    let total = player.app.library_area().warband(&list).unwrap().sheet.total;
    let rule = json!({"whom": {"profiles": ["tulipe"]},
        "effect": {"price": {"on": {"kind": "profile"}, "add": -5}}});
    let report =
        player.enter("briskars", "profile", Some("major-abelii"), json!({"rules": [rule]}));
    assert_eq!(report["lists"][0]["now"], total - 5);
    let sentence = player.call("describe_rule", json!(["briskars", rule]));
    assert_eq!(sentence, "For Tulipe: −5 to the price of: profile.");
}

/// Whether the form for `shape` has a place for every part of `value`.
fn fits(shape: &Value, value: &Value) -> bool {
    match shape["type"].as_str().unwrap() {
        "table" | "one_of" => value.as_object().unwrap().iter().all(|(key, value)| {
            let own = shape["keys"].as_array().unwrap().iter().find(|own| own["key"] == *key);
            own.is_some_and(|own| own["label"] != *key && fits(&own["shape"], value))
        }),
        "list" => value.as_array().unwrap().iter().all(|entry| fits(&shape["of"], entry)),
        "pick" => shape["many"] == value.is_array(),
        "number" => value.is_number(),
        "flag" => value == true,
        "stats" => value.is_object(),
        _ => value.is_string() || value.get("fr").is_some(),
    }
}

fn all_labelled(shape: &Value) -> bool {
    let keys = shape["keys"].as_array().into_iter().flatten();
    keys.clone().all(|key| key["label"] != key["key"] && all_labelled(&key["shape"]))
        && shape.get("of").is_none_or(all_labelled)
}

#[test]
fn the_forms_can_hold_every_built_in_rule_and_say_it() {
    let player = Player::speaking(Lang::Fr);
    let mut rules = 0;
    for game in GameId::all() {
        let form = &player.call("rule_vocabulary", json!([game]))["rule"];
        assert!(all_labelled(form), "{form}");
        for rule in game.catalog().all().flat_map(|card| &card.rules) {
            assert!(fits(form, &json!(rule)), "{game:?} {}", json!(rule));
            assert!(rule.is_finished(), "{game:?} {}", json!(rule));
            for lang in Lang::ALL {
                let said = Words::of_game(lang, game).say(&rule.describe());
                assert!(!said.contains(['{', '…']) && !said.contains("says-"), "{said}");
            }
            rules += 1;
        }
    }
    assert!(rules > 100);
}

#[test]
fn a_list_lacks_what_the_collection_does_not_hold() {
    let player = Player::new();
    let list = player.list(&["Major Abelii", "Mathurin", "Mathurin", "Mathurin"]);
    player.call("set_owned", json!(["briskars", "major-abelii", 1]));
    player.call("set_owned", json!(["briskars", "mathurin", 1]));
    let lacking = json!([{"profile": "mathurin", "name": "Mathurin", "fielded": 3, "owned": 1}]);
    assert_eq!(player.call("shelf", json!([list]))["lacking"], lacking);
    player.call("set_owned", json!(["briskars", "mathurin", 0]));
    assert_eq!(player.call("shelf", json!([list]))["owned"], json!({"major-abelii": 1}));
}

#[test]
fn a_format_comes_back_from_its_file() {
    let player = Player::new();
    let format =
        json!({"name": "Open", "packs": ["2020"], "house_rules": {"budget.over": "warning"}});
    let text = player.call("format_as_file", json!(["briskars", 250, format]));
    let file = Upload::new("open.json".into(), text.as_str().unwrap().as_bytes());
    let file = json!({"name": file.name, "base64": file.base64});
    let loaded = player.call("load_format", json!(["briskars", file]));
    assert_eq!(loaded, json!({"budget": 250, "format": format, "warnings": []}));
    assert_says(
        &player.ask("load_format", json!(["spadassin", file])).unwrap_err(),
        "for Briskars",
    );
}
