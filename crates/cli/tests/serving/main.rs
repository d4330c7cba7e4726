//! `muster serve` and `muster club`, over real connections.

mod club;

use club::*;
use serde_json::json;
use std::io::{Read, Write};

#[test]
fn a_key_opens_what_is_its_own_until_it_is_revoked() {
    let club = Club::start();
    let (key, organiser) = (club.invite(&["Anne"]), club.invite(&["Olga", "--organiser"]));
    assert_eq!(club.call(&key, "language", json!([])).json(), "en");
    let french = bearer(&key) + "Accept-Language: de, fr-FR;q=0.9\r\n";
    assert_eq!(club.send(&call_request(&french, "language", &json!({}))).json(), "fr");
    for (key, name, status) in [
        ("", "language", 401),
        (&*organiser, "export_library", 403),
        (&*key, "import_library", 403),
        (&*key, "nothing", 400),
    ] {
        let answer = club.call(key, name, json!([]));
        assert_eq!((answer.status, answer.json()["message"].is_string()), (status, true), "{name}");
    }
    for file in std::fs::read_dir(club.folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&bytes).contains(&key), "a key is stored as it is");
    }

    let mut news = club.news(&key);
    club.run(&["club", "revoke", "anne"]);
    assert_eq!(club.call(&key, "language", json!([])).status, 401);
    while next_event(&mut news).is_some() {}
    assert!(club.run(&["club", "list"]).contains("revoked"));
}

#[test]
fn an_applicant_waits_until_he_is_admitted() {
    let club = Club::start();
    let join =
        |name: &str| club.send(&request("POST /api/join", "", &json!({"name": name}).to_string()));
    let asked = join("Tom").json();
    let key = asked["key"].as_str().unwrap();
    assert_eq!(club.call(key, "language", json!([])).status, 403);
    club.run(&["club", "admit", asked["code"].as_str().unwrap()]);
    assert_eq!(club.call(key, "create_example", json!(["argad"])).status, 200);
    assert_eq!(
        [" ", "\u{1b}[2J", &"x".repeat(61), &"x".repeat(3000)].map(|name| join(name).status),
        [400, 400, 400, 413]
    );
    assert!((0..200).any(|_| join("Eve").status == 429));
}

#[test]
fn other_sites_and_other_names_are_refused() {
    let club = Club::start();
    let key = bearer(&club.invite(&["Anne"]));
    let status = |headers: &str| {
        club.send(&call_request(&format!("{key}{headers}\r\n"), "language", &json!([]))).status
    };
    let headers = [
        "Origin: http://127.0.0.1",
        "Host: localhost:1",
        "Origin: http://other.example",
        "Origin: null",
        "Host: other.example",
    ];
    assert_eq!(headers.map(status), [200, 200, 403, 403, 403]);
    let page = club.send(&request("GET /", "", ""));
    assert!(page.head.contains("default-src 'none'") && page.body.starts_with(b"<!doctype html>"));
    assert_eq!(club.send(&request("GET /../Cargo.toml", "", "")).status, 404);
}

#[test]
fn a_write_is_done_once_and_told_to_those_it_concerns_across_a_kill() {
    let mut club = Club::start();
    let (anne, tom) = (club.invite(&["Anne"]), club.invite(&["Tom"]));
    let mut news = club.news(&tom);
    let create = call_request(
        &(bearer(&anne) + "Muster-Request: one\r\n"),
        "create_example",
        &json!(["argad"]),
    );
    let (hers, again) = (club.send(&create).json(), club.send(&create).json());
    assert_eq!(hers, again);
    let his = club.call(&tom, "create_example", json!(["argad"])).json();
    let told = std::iter::from_fn(|| next_event(&mut news)).find(|event| event.contains("warband"));
    assert!(told.unwrap().contains(his.as_str().unwrap()));

    club.restart();
    assert_eq!(club.send(&create).json()["code"], "already-done");
    let library = club.call(&anne, "library", json!([{"text": "", "deleted": false, "most": 9}]));
    assert_eq!(library.json()["count"], 1);
}

#[test]
fn bodies_and_calls_a_second_have_their_limits() {
    let club = Club::start();
    let key = club.invite(&["Anne"]);
    let status = |args| club.call(&key, "language", args).status;
    assert_eq!(
        [json!(["x".repeat(3 << 20)]), json!(["x".repeat(5 << 20)]), json!(vec![0; 200_000])]
            .map(status),
        [200, 413, 413]
    );
    assert_eq!(club.send(&request("POST /api/call", &bearer(&key), "{")).status, 400);
    assert!((0..3000).any(|_| status(json!([])) == 429));
    assert!((0..3000).any(|_| club.call("wrong", "language", json!([])).status == 429));
    assert_eq!(club.call(&club.invite(&["Tom"]), "language", json!([])).status, 200);
}

#[test]
fn calls_at_once_heavy_work_and_open_pages_have_their_limits() {
    let club = Club::start();
    let (anne, tom) = (club.invite(&["Anne"]), club.invite(&["Tom"]));
    // Each call waits for the last byte of its body.
    let whole = call_request(&bearer(&anne), "language", &json!([]));
    let (most, last) = whole.split_at(whole.len() - 1);
    let mut held: Vec<_> = (0..24).map(|_| club.open(most)).collect();
    assert!((0..100).any(|_| club.call(&anne, "language", json!([])).status == 429));
    held.iter_mut().for_each(|stream| drop(stream.get_mut().write_all(last.as_bytes())));

    let source =
        json!({"warband": club.call(&tom, "create_example", json!(["kharn-ages"])).json()});
    let print = call_request(
        &bearer(&tom),
        "print_pdf",
        &json!([source, club.call(&tom, "print_options", json!([])).json()]),
    );
    let mut printing: Vec<_> = (0..10).map(|_| club.open(&print)).collect();
    let statuses: Vec<_> =
        printing.iter_mut().map(|stream| answer(stream).unwrap().status).collect();
    assert!(statuses.contains(&200) && statuses.contains(&429), "{statuses:?}");

    let mut pages: Vec<_> = (0..5).map(|_| club.news(&tom)).collect();
    assert!(
        std::iter::from_fn(|| next_event(&mut pages[0])).count() < 9,
        "the oldest page is ended"
    );
}

#[test]
fn connections_have_their_limit_and_silent_ones_are_dropped() {
    let club = Club::start();
    let mut silent: Vec<_> = (0..500).map(|_| club.open("")).collect();
    assert_eq!(club.send("").status, 429);
    silent.iter_mut().for_each(|stream| drop(stream.read_to_end(&mut Vec::new())));
    assert_eq!(club.send(&request("GET /", "", "")).status, 200);
}
