//! Backups, and the library in one file.

use crate::*;

#[test]
fn a_restore_reaches_an_open_window_and_can_itself_be_taken_back() {
    let home = Home::new();
    let id = home.add("Eels");
    let name = home.muster(&["backup", "create"]).fine().out;
    home.add("Gulls");
    let window = home.app();
    assert_eq!(names(&window), ["Eels", "Gulls"]);

    let restored = home.muster(&["backup", "restore", name.trim()]).fine();
    assert!(restored.err.contains("1 warband, 0 campaigns"), "{restored:?}");
    assert!(window.written_elsewhere());
    assert_eq!(names(&window), ["Eels"]);
    let stale =
        window.library_area().save_edit(&id, Some(1), &rename("From an old view")).unwrap_err();
    assert_eq!(stale.cause.key, "stale-view");

    assert_eq!(home.backups(), ["restore", "manual"]);
    home.muster(&["backup", "restore", "latest"]).fine();
    assert_eq!(names(&window), ["Eels", "Gulls"]);
}

#[test]
fn an_automatic_backup_waits_for_an_hour_and_a_change() {
    let home = Home::new();
    assert!(home.names().is_empty());
    home.app().backup_area().back_up_if_due().unwrap();
    assert!(home.backups().is_empty(), "a blank library is not backed up");

    home.add("Eels");
    home.app().backup_area().back_up_if_due().unwrap();
    home.add("Gulls");
    home.app().backup_area().back_up_if_due().unwrap();
    assert_eq!(home.backups(), ["automatic"]);

    let shelf = home.data().join("backups");
    let old = shelf.join("2020-01-01_00-00-00.000_automatic.sqlite");
    fs::rename(shelf.join(&files(&shelf)[0]), old).unwrap();
    let touch = |time| {
        fs::File::options().write(true).open(home.database()).unwrap().set_modified(time).unwrap();
    };
    touch(std::time::UNIX_EPOCH);
    home.app().backup_area().back_up_if_due().unwrap();
    assert_eq!(home.backups(), ["automatic"], "nothing has changed since");
    home.add("Crabs");
    home.app().backup_area().back_up_if_due().unwrap();
    assert_eq!(home.backups(), ["automatic"; 2]);
}

#[test]
fn closing_the_window_backs_up_what_changed_and_leaves_one_whole_file() {
    let home = Home::new();
    let (id, window) = (home.add("Eels"), home.app());
    window.backup_area().back_up_now().unwrap();
    // Files are dated by a coarse clock.
    std::thread::sleep(std::time::Duration::from_millis(30));
    window.library_area().save_edit(&id, None, &rename("Gulls")).unwrap();
    window.backup_area().close().unwrap();
    assert_eq!(files(&home.data()), ["backups", "muster.lock", "muster.sqlite"]);
    assert_eq!(home.backups(), ["automatic", "manual"]);

    assert_eq!(names(&window), ["Gulls"]);
    window.backup_area().close().unwrap();
    assert_eq!(home.backups(), ["automatic", "manual"]);
}

#[test]
fn backups_taken_by_hand_and_other_files_stay() {
    let home = Home::with(&["Eels"]);
    let app = home.app();
    let first = app.backup_area().back_up_now().unwrap().name;
    let shelf = home.data().join("backups");
    fs::write(shelf.join("notes.txt"), "mine").unwrap();
    for _ in 0..9 {
        app.backup_area().back_up_now().unwrap();
    }
    assert_eq!(home.backups(), ["manual"; 10]);
    assert!(shelf.join(first).exists() && shelf.join("notes.txt").exists());

    let listed = home.muster(&["backup", "list", "--json"]).fine().out;
    let listed: Value = serde_json::from_str(&listed).unwrap();
    assert_eq!(listed["muster"], 1);
    assert_eq!(listed["backups"][7]["contents"], json!({"warbands": 1, "campaigns": 0}));
}

#[test]
fn a_list_is_imported_after_a_backup_and_a_refused_one_takes_none() {
    let home = Home::with(&["Eels"]);
    let import = |text: &str| {
        let file = muster_app::Upload::new("list.txt".into(), text.as_bytes());
        home.app().sharing_area().import_list(file, Default::default())
    };
    import(r#"{"game": "chess"}"#).unwrap_err();
    assert!(home.backups().is_empty());

    import(r#"{"game": "briskars", "faction": "Sundars", "fighters": []}"#).unwrap();
    assert_eq!(home.backups(), ["import"]);
    home.muster(&["backup", "restore", "latest"]).fine();
    assert_eq!(home.names(), ["Eels"]);
}

#[test]
fn the_latest_backup_is_the_newest_that_is_sound() {
    let home = Home::with(&["Eels"]);
    home.app().backup_area().back_up_now().unwrap();
    home.add("Gulls");
    let name = home.app().backup_area().back_up_now().unwrap().name;
    let file = home.data().join("backups").join(&name);
    fs::write(&file, &fs::read(&file).unwrap()[..9000]).unwrap();

    assert!(home.muster(&["backup", "list"]).fine().out.contains("cannot be read"));
    home.muster(&["backup", "restore", &name]).refused("damaged");
    home.muster(&["backup", "restore", "../muster.sqlite"]).refused("../muster.sqlite");
    assert_eq!(home.names(), ["Eels", "Gulls"]);
    home.muster(&["backup", "restore", "latest"]).fine();
    assert_eq!(home.names(), ["Eels"]);
}

#[test]
fn an_older_database_is_backed_up_before_its_migration() {
    let home = Home::new();
    fs::create_dir(home.data()).unwrap();
    home.sql(include_str!("../../../../schema/migrations/0001-catalog.sql"));
    home.sql("PRAGMA user_version = 1; INSERT INTO settings VALUES ('theme', '\"dark\"')");
    let before = fs::read(home.database()).unwrap();
    home.app().only_reading().catalog(briskars(), &[]).unwrap();
    assert_eq!(fs::read(home.database()).unwrap(), before, "reading alone migrates nothing");

    home.add("Eels");
    assert_eq!(home.backups(), ["migration"]);
    home.muster(&["backup", "restore", "latest"]).fine();
    assert!(home.names().is_empty());
    assert_eq!(call(&home.app(), "start", json!([]))["theme"], "dark");
}

#[test]
fn the_library_travels_in_one_file_with_its_undo() {
    let (home, other) = (Home::new(), Home::new());
    let id = home.add("Eels");
    home.app().library_area().save_edit(&id, None, &rename("Khârn Œil-d’Écume")).unwrap();
    let file = other.path("club.muster");
    home.muster(&["library", "export", "-o", file.to_str().unwrap()]).fine();
    let itself = home.database();
    home.muster(&["library", "export", "-o", itself.to_str().unwrap()]).refused("itself");

    other.muster(&["library", "import", "club.muster"]).fine();
    assert_eq!(other.names(), ["Khârn Œil-d’Écume"]);
    assert_eq!(
        other.app().library_area().warband(&id).unwrap().roster,
        home.app().library_area().warband(&id).unwrap().roster
    );
    let steps = "SELECT count(*) FROM warband_steps";
    let db = rusqlite::Connection::open(other.database()).unwrap();
    assert_eq!(db.query_row(steps, [], |row| row.get(0)), Ok(2));

    other.add("Gulls");
    other.muster(&["library", "import", "club.muster"]).refused("--replace");
    other.muster(&["library", "import", "club.muster", "--replace"]).fine();
    assert_eq!(other.names(), ["Khârn Œil-d’Écume"]);
    assert_eq!(other.backups(), ["import"]);
}

#[test]
fn a_bad_library_file_is_named_and_changes_nothing() {
    let home = Home::with(&["Eels"]);
    let good = home.app().backup_area().export_library().unwrap().bytes;
    let altered = |sql| {
        fs::write(home.path("altered"), &good).unwrap();
        rusqlite::Connection::open(home.path("altered")).unwrap().execute_batch(sql).unwrap();
        fs::read(home.path("altered")).unwrap()
    };
    for (bytes, words) in [
        (Vec::new(), "not a library"),
        (br#"{"muster": 1, "game": "briskars"}"#.to_vec(), "not a library"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (altered("PRAGMA user_version = 999"), "newer version"),
        (altered("DROP TABLE packs"), "not a library"),
        (altered("UPDATE warband_steps SET roster = '{'"), "damaged"),
    ] {
        fs::write(home.path("bad.muster"), bytes).unwrap();
        let import = home.muster(&["library", "import", "--replace", "bad.muster"]);
        import.refused(words).refused("bad.muster");
    }
    assert_eq!(home.names(), ["Eels"]);
    assert!(home.backups().is_empty());
}
