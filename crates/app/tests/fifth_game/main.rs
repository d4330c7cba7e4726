//! A fifth game, which this folder alone knows, is built, printed and played in a campaign.

mod harvest;

use muster_app::{App, Lang, Reply};
use serde_json::{Value, json};

fn call(app: &App, name: &str, args: Value) -> Value {
    match app.call(name, args).unwrap() {
        Reply::Json(json) => serde_json::from_str(&json).unwrap(),
        Reply::File(file) => String::from_utf8_lossy(&file.bytes).into(),
    }
}

/// Recruits by the builder's own offers: a reaper for 30, and a gleaner for 10.
fn build(app: &App, name: &str) -> Value {
    let id = call(app, "create_warband", json!([{"game": "harvest", "name": name, "format": {}}]));
    let mut view = call(app, "open_warband", json!([id]));
    for offer in 0..2 {
        let edit = &view["recruits"][0]["offers"][offer]["edit"];
        view = call(app, "edit_warband", json!([id, view["revision"], edit]));
    }
    assert_eq!((&view["total"], &view["verdict"]), (&json!(40), &json!("legal")));
    id
}

#[test]
fn a_game_needs_nothing_outside_its_folder() {
    harvest::register();
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [app, other] =
        &folders.each_ref().map(|it| App::new(Some(it.path().into()), Some(Lang::Fr)));
    assert_eq!(call(app, "games", json!([]))[4]["name"], "Moisson");
    let warbands = ["Nord", "Sud"].map(|name| build(app, name));

    let print = json!([{"warband": warbands[0]}, {"parts": ["roster", "cards", "report"]}]);
    let pages = call(app, "print_preview", print.clone())["pages"].to_string();
    assert!(pages.contains("Faucheur") && pages.to_lowercase().contains("gerbes"));
    assert!(call(app, "print_pdf", print).as_str().unwrap().starts_with("%PDF"));

    let id = call(app, "create_campaign", json!(["Été", "harvest", {"purse": 100}]));
    for warband in &warbands {
        call(app, "campaign_join", json!([id, {"library": warband}, "", false]));
    }
    let question = &call(app, "campaign_report_form", json!([id]))["questions"][0];
    assert_eq!(
        (&question["label"], &question["path"]),
        (&json!("Gerbes rentrées"), &json!(["answers", "sheaves"]))
    );

    let report = |sheaves: i32| {
        let typed = json!({"bandes": ["Nord", "Sud"], "réponses": {"Sud": {"Temps": "humide"}}, "combattants": [
            {"bande": "Nord", "nom": "Faucheur", "réponses": {"gerbes": sheaves}},
            {"bande": "Sud", "nom": "Glaneur", "réponses": {"gerbes": 2}},
        ]});
        json!([id, null, {"report": app.campaign_area().read_report(typed.to_string().as_bytes()).unwrap().0}])
    };
    assert!(app.call("campaign_act", report(10)).unwrap_err().message.contains("de 0 à 9"));
    call(app, "campaign_act", report(4));
    let feast =
        json!({"declared": {"action": "feast", "warband": "Nord", "answers": {"barrels": 2}}});
    call(app, "campaign_act", json!([id, null, feast]));

    let file = app.campaign_area().export_campaign("Été".into()).unwrap().bytes;
    assert!(file.starts_with(br#"{"muster":2"#));
    other.campaign_area().merge_campaign(&file).unwrap();
    let standings = &call(other, "open_campaign", json!([id]))["standings"];
    assert_eq!(
        [&standings[0]["purse"], &standings[1]["purse"]],
        [100 - 40 + 4 * 5 - 2 * 7, 100 - 40 + 2 * 3]
    );
}
