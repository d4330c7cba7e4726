//! Tags, players' names, and commands on several warbands.

use crate::{FORBIDDEN, scene::*};
use muster_app::{App, Lang, Reply, Upload};
use serde_json::{Value, json};
use std::{collections::BTreeSet, io::Cursor};

fn alone() -> (App, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (App::new(Some(folder.path().into()), Some(Lang::En)), folder)
}

fn named(app: &App, game: &str, name: &str) -> Value {
    let id = call(app, "create_example", json!([game]));
    call(app, "rename_warband", json!([id, name]));
    id
}

fn found(app: &App, mut query: Value) -> Vec<Value> {
    for (key, default) in [("text", json!("")), ("deleted", json!(false)), ("most", json!(99))] {
        query.as_object_mut().unwrap().entry(key).or_insert(default);
    }
    let warbands = call(app, "library", json!([query]))["warbands"].as_array().unwrap().clone();
    let ids: Value = warbands.iter().map(|own| own["id"].clone()).collect();
    assert_eq!(call(app, "library_ids", json!([query])), ids);
    warbands
}

fn names(app: &App, query: Value) -> Value {
    found(app, query).iter().map(|own| own["name"].clone()).collect()
}

fn file(app: &App, name: &str, args: Value) -> (String, Vec<u8>) {
    let Reply::File(file) = app.call(name, args).unwrap() else { panic!("{name} gives a file") };
    (file.name, file.bytes)
}

#[test]
fn labels_are_searched_filtered_on_and_copied_but_do_not_travel() {
    let (app, _folder) = &alone();
    let [a, b] = ["A", "B"].map(|name| named(app, "argad", name));
    let revision = call(app, "open_warband", json!([a]))["revision"].clone();
    call(app, "label_warbands", json!([[a, b], {"add": ["  Tournoi \n d'été ", "", "⚔"]}]));
    call(app, "label_warbands", json!([[a], {"add": ["100%", "TOURNOI D'ÉTÉ"], "player": "Zoé"}]));
    assert_eq!(found(app, json!({}))[1]["tags"], json!(["⚔", "100%", "Tournoi d'été"]));
    assert_eq!(call(app, "open_warband", json!([a]))["revision"], revision);
    assert_eq!(names(app, json!({"text": "ete argad"})), json!(["B", "A"]));
    assert_eq!(names(app, json!({"text": "zoe tourn"})), json!(["A"]));
    assert_eq!(names(app, json!({"tags": ["⚔", "100%"]})), json!(["A"]));
    assert_eq!(names(app, json!({"tags": ["Tournoi"]})), json!([]));
    assert_eq!(names(app, json!({"tags": ["Zoé"]})), json!([]));
    assert!(!call(app, "shares", json!([a])).to_string().contains("Zoé"));

    call(app, "duplicate_warband", json!([a]));
    call(app, "undo_warband", json!([a, revision]));
    assert_eq!(found(app, json!({"player": "zoé", "tags": ["100%"]})).len(), 2);
    call(app, "label_warbands", json!([[a, b], {"remove": ["100%", "⚔"], "player": " "}]));
    call(app, "delete_warband", json!([b]));
    assert_eq!(
        call(app, "library_labels", json!([false])),
        json!({"tags": [["⚔", 1], ["100%", 1], ["Tournoi d'été", 2]], "players": [["Zoé", 1]]})
    );
    assert_eq!(call(app, "library_labels", json!([true]))["tags"], json!([["Tournoi d'été", 1]]));
}

#[test]
fn the_filters_agree_with_the_labels_that_each_warband_was_given() {
    const TAGS: [&str; 4] = ["a", "ab", "é", "e"];
    let ((app, _folder), mut dice) = (alone(), fastrand::Rng::with_seed(15));
    let ids = [(); 5].map(|()| call(&app, "create_example", json!(["argad"])));
    let mut expected = [(); 5].map(|()| BTreeSet::new());
    for _ in 0..40 {
        let [add, remove, asked] = [(); 3].map(|()| {
            let count = dice.usize(..3);
            dice.choose_multiple(TAGS, count)
        });
        let picked = dice.choose_multiple(0..5, 2);
        let change = json!({"add": add, "remove": remove});
        call(&app, "label_warbands", json!([[ids[picked[0]], ids[picked[1]]], change]));
        for at in picked {
            expected[at].retain(|tag| !remove.contains(tag));
            expected[at].extend(add.clone());
        }
        let bear = |&at: &usize| asked.iter().all(|tag| expected[at].contains(tag));
        let bearers: Vec<_> = (0..5).rev().filter(bear).map(|at| ids[at].clone()).collect();
        let shown = found(&app, json!({"tags": asked}));
        assert_eq!(shown.iter().map(|own| own["id"].clone()).collect::<Vec<_>>(), bearers);
    }
}

#[test]
fn a_command_on_several_does_them_all_or_none() {
    let (app, _folder) = &alone();
    let [a, b] = ["A", "B"].map(|name| named(app, "argad", name));
    let twenty: Vec<_> = (0..20).map(|number| number.to_string()).collect();
    call(app, "label_warbands", json!([[b], {"add": twenty}]));
    let before = found(app, json!({}));
    for (name, args, code) in [
        ("label_warbands", json!([[a, b], {"add": ["x"]}]), "library-too-many-tags"),
        ("label_warbands", json!([[a], {"player": "x".repeat(41)}]), "library-label-too-long"),
        ("delete_warbands", json!([[a, "gone"]]), "library-no-warband"),
        ("duplicate_warbands", json!([["gone", a]]), "library-no-warband"),
        ("delete_warbands", json!([vec![&a; 1001]]), "library-too-many-selected"),
        ("export_warbands", json!([[], "files"]), "library-none-selected"),
        ("purge_warbands", json!([[a]]), "stale-view"),
    ] {
        assert_eq!(attempt(app, name, args), Err(code), "{name}");
        assert_eq!(found(app, json!({})), before, "{name}");
    }
    call(app, "delete_warbands", json!([[a, b]]));
    assert_eq!(names(app, json!({})), json!([]));
    call(app, "restore_warbands", json!([[a, b]]));
    assert_eq!(found(app, json!({})), before);
    call(app, "duplicate_warbands", json!([[b, a, a]]));
    assert_eq!(names(app, json!({})), json!(["B (copy)", "A (copy)", "B", "A"]));
}

#[test]
fn several_lists_leave_in_one_file_that_reads_back() {
    let (app, _folder) = &alone();
    let ids = [("argad", "a/b"), ("spadassin", "A/B"), ("briskars", "Eels")]
        .map(|(game, name)| named(app, game, name));
    let name_in = |bytes: &[u8]| app.sharing_area().read_list(bytes).unwrap().value.roster.name;

    let (name, bytes) = file(app, "export_warbands", json!([ids, "files"]));
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    assert_eq!((&*name, archive.len()), ("3 warbands.zip", 3));
    for (file, list) in [("a b", "a/b"), ("A B 2", "A/B"), ("Eels", "Eels")] {
        let text =
            std::io::read_to_string(archive.by_name(&format!("{file}.muster-list")).unwrap())
                .unwrap();
        assert_eq!(name_in(text.as_bytes()), list);
    }

    let (name, bytes) = file(app, "export_warbands", json!([ids, "codes"]));
    let codes = app.sharing_area().several_codes(Upload::new(name, &bytes)).unwrap();
    let read: Vec<_> = codes.iter().map(|code| name_in(code.as_bytes())).collect();
    assert_eq!(read, ["a/b", "A/B", "Eels"]);

    let options = call(app, "print_options", json!([]));
    let (name, all) = file(app, "print_warbands", json!([ids, options, true]));
    let (_, first) = file(app, "print_warbands", json!([ids[..1], options, true]));
    assert!(name == "3 warbands.pdf" && all.starts_with(b"%PDF") && all.len() > first.len());
}

#[test]
fn a_player_has_his_own_labels_and_acts_on_his_own_lists_alone() {
    let Scene { owner, tom, anne, list, .. } = &Scene::new("argad");
    let (annes, owners) = (named(anne, "argad", "Hers"), named(owner, "argad", "His"));
    call(tom, "label_warbands", json!([[list], {"add": ["secret"], "player": "T"}]));
    call(owner, "label_warbands", json!([[owners], {"add": ["private"]}]));
    assert_eq!(call(anne, "library_labels", json!([false])), json!({"tags": [], "players": []}));
    assert_eq!(call(owner, "library_labels", json!([false]))["tags"], json!([["private", 1]]));
    assert_eq!(names(anne, json!({"tags": ["secret"]})), json!([]));
    assert_eq!(attempt(anne, "delete_warbands", json!([[annes, list]])), FORBIDDEN);
    assert_eq!(names(anne, json!({"deleted": true})), json!([]));

    // His copies are his, and count against his hundred.
    let mut his = vec![list.clone()];
    while his.len() < 64 {
        his.extend(call(tom, "duplicate_warbands", json!([his])).as_array().unwrap().clone());
    }
    assert_eq!(attempt(tom, "duplicate_warbands", json!([his])), Err("club-too-many-warbands"));
    assert_eq!(call(tom, "library_labels", json!([false]))["tags"], json!([["secret", 64]]));
}
