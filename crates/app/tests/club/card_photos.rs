//! Photos of official cards: whose they are, and where they never go.

use crate::scene::*;
use muster_app::{App, Upload};
use serde_json::{Value, json};

fn picture(bytes: &[u8]) -> Value {
    json!({"name": "card.png", "base64": Upload::new(String::new(), bytes).base64})
}

#[test]
fn a_player_sees_his_own_photo_or_the_owners_and_changes_only_his_own() {
    let Scene { owner, tom, anne, list, game, .. } = &Scene::new("spadassin");
    let fighter = &call(tom, "table_game", json!([game]))["battle"]["sides"][0]["fighters"][0];
    let card = &fighter["cards"][0]["card"];
    assert_eq!(card["kind"], "profile");
    let (large, small) = (
        picture(include_bytes!("../../../../src-tauri/icons/512.png")),
        picture(include_bytes!("../../../../src-tauri/icons/32.png")),
    );
    let seen = |app: &App| call(app, "card_photo", json!(["spadassin", card]));
    let shares = call(tom, "shares", json!([list]));

    call(tom, "set_card_photo", json!(["spadassin", card, small]));
    assert_eq!([seen(anne), seen(owner)], [Value::Null, Value::Null]);
    call(owner, "set_card_photo", json!(["spadassin", card, large]));
    let (owners, toms) = (seen(owner), seen(tom));
    assert_eq!(seen(anne), json!({"base64": owners["base64"], "own": false}));
    assert!(toms["own"] == true && toms["base64"] != owners["base64"]);
    assert_eq!(call(tom, "shares", json!([list])), shares);

    assert_eq!(attempt(anne, "turn_card_photo", json!(["spadassin", card])), Err("stale-view"));
    call(anne, "remove_card_photo", json!(["spadassin", card]));
    let no_photo = json!(["spadassin", card, upload("no photo")]);
    assert_eq!(attempt(tom, "set_card_photo", no_photo), Err("photo-not-one"));
    assert_eq!([&seen(owner), &seen(tom)], [&owners, &toms]);

    call(tom, "remove_card_photo", json!(["spadassin", card]));
    assert_eq!(seen(tom), seen(anne));
    let namesake = json!({"kind": "item", "id": card["id"]});
    let thumbnails = call(tom, "card_thumbnails", json!(["spadassin", [namesake, card]]));
    let length = |photo: &Value| photo["base64"].as_str().unwrap().len();
    assert!(thumbnails[0].is_null() && length(&thumbnails[1]) < length(&owners));
}
