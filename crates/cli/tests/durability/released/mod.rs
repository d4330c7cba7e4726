//! What each released version wrote still opens, and means the same.
//!
//! A folder of `tests/fixtures/` holds one version's database, one of each file that players
//! exchange, and in `expected.json` what that version read from them. Prices and verdicts are left
//! out of it, since a corrected card may rightly change those.

mod make;

use crate::*;
use serde_json::Map;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

#[test]
fn every_released_file_opens() {
    let versions = files(&fixtures());
    assert!(!versions.is_empty());
    for version in versions {
        let folder = fixtures().join(&version);
        let expected = fs::read(folder.join("expected.json")).unwrap();
        assert_holds(&read_all(&folder), &serde_json::from_slice(&expected).unwrap(), &version);
    }
}

/// A later version may add keys, and nothing else.
fn assert_holds(found: &Value, expected: &Value, place: &str) {
    match expected {
        Value::Object(keys) => {
            for (key, value) in keys {
                assert_holds(&found[key], value, &format!("{place}/{key}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{place}");
            for (at, item) in items.iter().enumerate() {
                assert_holds(&found[at], item, &format!("{place}/{at}"));
            }
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

/// By file name. Each file is read into a library of its own.
fn read_all(folder: &Path) -> Value {
    let path = |name: &str| folder.join(name).to_str().unwrap().to_owned();
    let mut found = Map::new();
    for name in files(folder).into_iter().filter(|name| name != "expected.json") {
        let (home, file) = (Home::new(), &*path(&name));
        let meaning = match name.split(['-', '.']).next().unwrap() {
            "list" => roster(&home.muster(&["export", file, "--as", "json"]).fine().out),
            "format" => {
                let list = path("list-spadassin.json");
                let checked =
                    parse(&home.muster(&["check", "--json", "--format", file, &list]).out);
                let mut findings = checked["findings"].as_array().unwrap().iter();
                json!({"over budget": findings.any(|finding| finding["rule"] == "budget.over")})
            }
            "pack" | "cards" => {
                home.muster(&["catalog", "import", file, "--game", "briskars"]).fine();
                own_card(&home)
            }
            "campaign" => {
                home.muster(&["campaign", "import", file]).fine();
                campaign(&home, name.trim_start_matches("campaign-").split('.').next().unwrap())
            }
            "report" => {
                home.muster(&["campaign", "import", &path("campaign-spadassin.json")]).fine();
                home.muster(&["campaign", "report", "spadassin", file]).fine();
                json!({"won": campaign(&home, "spadassin")[0]["won"]})
            }
            "round" => {
                let scored = parse(&home.muster(&["score", file, "--json"]).fine().out);
                only(&scored, &["values", "winner"])
            }
            "library" => {
                home.muster(&["library", "import", file]).fine();
                library(&home)
            }
            "muster" => {
                fs::create_dir(home.data()).unwrap();
                fs::write(home.database(), fs::read(file).unwrap()).unwrap();
                library(&home)
            }
            _ => panic!("nothing reads {name}"),
        };
        found.insert(name, meaning);
    }
    found.into()
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

fn only(value: &Value, keys: &[&str]) -> Value {
    keys.iter().filter_map(|&key| Some((key, value.get(key)?.clone()))).collect()
}

fn roster(json: &str) -> Value {
    let keys = "game name faction budget fighters spearheads pact pions formations reserve";
    let mut roster = only(&parse(json), &Vec::from_iter(keys.split(' ')));
    // Some forms have no ids, so the reader makes them up.
    for fighter in roster.get_mut("fighters").and_then(Value::as_array_mut).into_iter().flatten() {
        fighter.as_object_mut().unwrap().remove("id");
    }
    roster
}

fn own_card(home: &Home) -> Value {
    let cards = parse(&home.muster(&["catalog", "list", "briskars", "--json"]).fine().out);
    let mut items = cards["items"].as_array().unwrap().iter();
    only(items.find(|item| item["name"] == make::OWN_ITEM).unwrap(), &["id", "name", "cost"])
}

fn campaign(home: &Home, name: &str) -> Value {
    let shown = parse(&home.muster(&["campaign", "show", name, "--json"]).fine().out);
    let warband = |warband: &Value| {
        let mut kept = only(
            warband,
            &["name", "purse", "won", "drawn", "lost", "points", "objectives", "club"],
        );
        let fighters = warband["fighters"].as_array().unwrap().iter();
        kept["fighters"] =
            fighters.map(|one| only(one, &["name", "alive", "purse", "xp"])).collect();
        kept
    };
    shown["warbands"].as_array().unwrap().iter().map(warband).collect()
}

fn library(home: &Home) -> Value {
    let app = home.app();
    let settings = call(&app, "start", json!([]));
    let listed = call(&app, "library", json!([{"text": "", "deleted": false, "most": 100}]));
    let warband = |summary: &Value| {
        let id = summary["id"].as_str().unwrap();
        let saved = app.library_area().warband(id).unwrap().roster;
        let portrait = saved.fighters[0].portrait.as_ref();
        let has_portrait =
            portrait.is_some_and(|key| call(&app, "portrait", json!([key])).is_string());
        let revision = &call(&app, "open_warband", json!([id, null]))["revision"];
        call(&app, "undo_warband", json!([id, revision, null]));
        json!({
            "roster": roster(&serde_json::to_string(&saved).unwrap()),
            "has a portrait": has_portrait,
            "name once undone": app.library_area().warband(id).unwrap().roster.name,
            "owned": call(&app, "shelf", json!([id]))["owned"],
        })
    };
    let game = |game: &Value| {
        call(&app, "table_game", json!([game["id"]]));
        only(game, &["id", "game", "names", "round"])
    };
    let members = call(&app, "club", json!([]))["players"].clone();
    let members = members.as_array().unwrap().iter().map(|own| only(own, &["name", "role"]));
    let has_tournament = app.campaign_area().campaign(make::TOURNAMENT).is_ok();
    let tournament = has_tournament.then(|| {
        let seats = call(&app, "campaign_club", json!([make::TOURNAMENT]));
        json!([campaign(home, make::TOURNAMENT), only(&seats, &["open", "seats"])])
    });
    json!({
        "club": Value::from_iter(members),
        "tournament": tournament,
        "theme": settings["theme"],
        "warbands": Value::from_iter(listed["warbands"].as_array().unwrap().iter().map(warband)),
        "campaigns": Value::from_iter(make::CAMPAIGNS.map(|name| campaign(home, name))),
        "own card": own_card(home),
        "games at the table": Value::from_iter(call(&app, "table_games", json!([])).as_array().unwrap().iter().map(game)),
    })
}
