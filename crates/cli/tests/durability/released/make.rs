//! Writes this version's fixtures, with the program itself wherever it can write the file.

use super::*;
use muster_app::Upload;

pub const OWN_ITEM: &str = "Œil-de-bœuf";
/// Each is named after its game.
pub const CAMPAIGNS: [&str; 3] = ["briskars", "kharn-ages", "spadassin"];

pub const TOURNAMENT: &str = "geste";

#[test]
#[ignore = "it writes the fixtures: `cargo xtask fixtures`"]
fn make_fixtures() {
    let folder = fixtures().join(env!("CARGO_PKG_VERSION"));
    assert!(!folder.exists(), "{folder:?} is there; remove it only if it was never released");
    let (home, made) = (Home::new(), Home::new());
    let keep = |name: &str, bytes: &[u8]| {
        fs::write(made.path(name), bytes).unwrap();
        made.path(name).to_str().unwrap().to_owned()
    };
    let app = home.app();
    let ids: Vec<_> = GameId::all().map(|game| lists(&home, game, &keep)).collect();
    cards(&home, &keep);
    for game in CAMPAIGNS {
        campaigns(&home, game, made.path(&format!("list-{game}.json")).to_str().unwrap(), &keep);
    }
    let tournament = ost_and_tournament(&home, &keep);
    club(&home, &tournament);
    let crew =
        |faction| json!({"cards": [{"faction": faction, "role": "captain"}], "penalties": 0});
    let round = json!({"muster": 1, "crew": 5, "players": [crew("red"), crew("mercenary")]});
    keep("round.json", round.to_string().as_bytes());

    let battle = call(&app, "table_start", json!([[ids[0], ids[0]]]));
    let revision = &call(&app, "table_game", json!([battle]))["revision"];
    call(&app, "table_act", json!([battle, revision, "next_round"]));
    call(&app, "table_start_race", json!([["Anne", "Mary"], false]));
    call(&app, "set_theme", json!(["dark"]));
    keep("library.muster", &app.backup_area().export_library().unwrap().bytes);
    app.backup_area().close().unwrap();
    keep("muster.sqlite", &fs::read(home.database()).unwrap());

    let expected = serde_json::to_string_pretty(&read_all(made.0.path())).unwrap() + "\n";
    keep("expected.json", expected.as_bytes());
    fs::create_dir_all(&folder).unwrap();
    for name in files(made.0.path()) {
        fs::copy(made.path(&name), folder.join(name)).unwrap();
    }
}

/// Keeps a file, and gives its path.
type Keep<'a> = &'a dyn Fn(&str, &[u8]) -> String;

/// Saves the game's example with a portrait and a step to undo, and exports it in each form.
fn lists(home: &Home, game: GameId, keep: Keep) -> String {
    let (app, example, name) = (home.app(), game.example().unwrap(), game.id());
    let id = app.library_area().add_warband(example).unwrap();
    let first = app.library_area().warband(&id).unwrap().roster.fighters.remove(0);
    let photo =
        Upload::new("photo.png".into(), include_bytes!("../../../../../src-tauri/icons/32.png"));
    let photo = json!({"name": photo.name, "base64": photo.base64});
    let key = call(&app, "add_portrait", json!([photo, {"x": 0, "y": 0, "side": 32}]));
    let portrait = json!({"set": {"fighter": first.id, "setting": {"portrait": key}}});
    app.library_area().save_edit(&id, None, &serde_json::from_value(portrait).unwrap()).unwrap();
    app.library_area().save_edit(&id, None, &rename("Khârn Œil-d’Écume")).unwrap();
    if name == "briskars" {
        call(&app, "set_owned", json!([name, first.profile, 2]));
    }

    let file =
        keep(&format!("list-{name}.json"), &download(&app, "warband_file", json!([id, "json"])));
    for form in ["text", "code"].into_iter().chain((name == "kharn-ages").then_some("ka1")) {
        let written = home.muster(&["export", &file, "--as", form]).fine().out;
        keep(&format!("list-{name}-{form}.txt"), written.as_bytes());
    }
    id
}

fn cards(home: &Home, keep: Keep) {
    let pack = json!({"name": "Club", "cards": [{"item": OWN_ITEM, "cost": 7}]});
    fs::write(home.path("pack.json"), pack.to_string()).unwrap();
    home.muster(&["catalog", "import", "pack.json", "--game", "briskars"]).fine();
    let app = home.app();
    keep("pack.json", &download(&app, "pack_file", json!(["briskars", "Club"])));
    keep("cards.csv", &download(&app, "cards_as_csv", json!(["briskars", "item"])));
    keep("format.json", &download(&app, "format_as_file", json!(["spadassin", 10, {}])));
}

fn campaigns(home: &Home, game: &str, list: &str, keep: Keep) {
    home.muster(&["campaign", "new", game, "--game", game, "--purse", "600"]).fine();
    for name in ["Les Lames", "La Garde"] {
        let mut roster = parse(&fs::read_to_string(list).unwrap());
        roster["name"] = name.into();
        fs::write(home.path("joining.json"), roster.to_string()).unwrap();
        home.muster(&["campaign", "join", game, "joining.json"]).fine();
    }
    let out = &campaign(home, game)[1]["fighters"][1]["name"];
    let report = json!({
        "muster": 1, "date": "2026-03-14", "warbands": ["Les Lames", "La Garde"], "winner": "Les Lames",
        "fighters": [{"warband": "La Garde", "name": out, "outcome": "dead", "by": "Les Lames"}],
    });
    fs::write(home.path("report.json"), report.to_string()).unwrap();
    // Once taken back, so that the ledger holds an undo too.
    let [play, undo]: [&[&str]; 2] =
        [&["campaign", "report", game, "report.json"], &["campaign", "undo", game]];
    for step in [play, undo, play] {
        home.muster(step).fine();
    }
    let exported = home.muster(&["campaign", "export", game]).fine().out;
    keep(&format!("campaign-{game}.json"), exported.as_bytes());
    if game == "spadassin" {
        let mut next = report;
        next["date"] = "2026-03-21".into();
        next["fighters"][0]["name"] = campaign(home, game)[1]["fighters"][2]["name"].clone();
        keep("report.json", next.to_string().as_bytes());
    }
}

/// Gives the tournament's id.
fn ost_and_tournament(home: &Home, keep: Keep) -> Value {
    let led = |profile| json!({"fighters": [{"profile": profile, "leader": true}]});
    let warlord =
        json!({"profile": "Tarsak", "leader": true, "warlord": true, "orders": ["À moi !"]});
    let ost = json!({"game": "kharn-ages", "name": "Les Steppes", "faction": "Khérops", "budget": 900,
        "pact": "Pacte des Steppes", "pions": 1, "formations": ["Tortue"],
        "spearheads": [{"name": "Avant-garde", "fighters": [warlord]}, led("Capitaine"), led("Lieutenant")]});
    fs::write(home.path("ost.json"), ost.to_string()).unwrap();
    for (form, name) in [
        ("json", "list-ost.muster-list"),
        ("text", "list-ost-text.txt"),
        ("code", "list-ost-code.txt"),
    ] {
        keep(name, home.muster(&["export", "ost.json", "--as", form]).fine().out.as_bytes());
    }
    let app = home.app();
    let read = app.sharing_area().read_list(ost.to_string().as_bytes()).unwrap();
    app.library_area().add_warband(read.value.roster).unwrap();

    let format = json!({"game": "kharn-ages", "budget": 500, "options": {"reserve": 100}});
    fs::write(home.path("format.json"), format.to_string()).unwrap();
    home.muster(&[
        "campaign",
        "new",
        TOURNAMENT,
        "--game",
        "kharn-ages",
        "--tournament",
        "--format",
        "format.json",
    ])
    .fine();
    for name in ["Loups", "Ours", "Aigles"] {
        let entry =
            format!("Les {name}\nKhérops 500\nCapitaine\nTambour\nBarda : Arbalétrier I, Rondache");
        fs::write(home.path("entry.txt"), entry).unwrap();
        home.muster(&["campaign", "join", TOURNAMENT, "entry.txt", "--club", name]).fine();
    }
    keep(
        "list-barda.muster-list",
        home.muster(&["export", "entry.txt", "--as", "json"]).fine().out.as_bytes(),
    );
    let round =
        parse(&home.muster(&["campaign", "pair", TOURNAMENT, "--seed", "1", "--json"]).fine().out);
    let pair = &round["tables"][0]["warbands"];
    let drawn = call(&app, "draw_from_entry", json!([TOURNAMENT, pair[0]]));
    let swap = json!({"together": [{"dismiss": "f2"}, {"recruit": {"profile": "arbaletrier-1"}}]});
    app.library_area()
        .save_edit(drawn.as_str().unwrap(), None, &serde_json::from_value(swap).unwrap())
        .unwrap();
    call(&app, "send_round_list", json!([drawn]));
    let result =
        json!({"warbands": pair, "winner": pair[0], "objectives": {pair[0].as_str().unwrap(): 7}});
    fs::write(home.path("result.json"), result.to_string()).unwrap();
    home.muster(&["campaign", "report", TOURNAMENT, "result.json"]).fine();
    keep(
        "campaign-geste.muster-campaign",
        home.muster(&["campaign", "export", TOURNAMENT]).fine().out.as_bytes(),
    );
    call(&app, "open_campaign", json!([TOURNAMENT]))["id"].clone()
}

fn club(home: &Home, tournament: &Value) {
    home.muster(&["club", "invite", "Olive", "--organiser"]).fine();
    home.muster(&["club", "invite", "Anne"]).fine();
    call(&home.app(), "open_to_club", json!([tournament, true]));
    home.muster(&["club", "give", TOURNAMENT, "Les Loups", "Anne"]).fine();
}

fn download(app: &App, command: &str, args: Value) -> Vec<u8> {
    match app.call(command, args).unwrap() {
        Reply::File(file) => file.bytes,
        Reply::Json(json) => panic!("{command} gave {json}"),
    }
}
