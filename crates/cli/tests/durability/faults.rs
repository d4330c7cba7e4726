//! A database that cannot be used is explained, and never overwritten.

use crate::*;

/// Spoils a library that has a backup, then takes each way forward in turn.
fn is_kept_and_explained(words: &str, spoil: impl Fn(&Home)) {
    let ways: [(&[&str], &[&str]); 2] =
        [(&["backup", "restore", "latest"], &["Eels"]), (&["library", "start-afresh"], &[])];
    for (way, left) in ways {
        let home = Home::with(&["Eels"]);
        home.app().backup_area().back_up_now().unwrap();
        spoil(&home);
        let spoilt = fs::read(home.database()).unwrap();

        let refused = home.muster(&["backup", "create"]).refused(words);
        refused.refused(home.data().to_str().unwrap()).refused(&way.join(" "));
        assert!(home.app().call("start", json!([])).unwrap_err().message.contains(words));
        assert!(fs::read(home.database()).unwrap() == spoilt);

        let told = home.muster(way).fine().err;
        assert_eq!(home.names(), left);
        let kept = files(&home.data()).into_iter().find(|name| name.starts_with("20")).unwrap();
        assert!(told.contains(&kept), "{told}");
        assert!(fs::read(home.data().join(kept)).unwrap() == spoilt);
    }
}

fn change_bytes(home: &Home, change: impl Fn(&mut Vec<u8>)) {
    let mut bytes = fs::read(home.database()).unwrap();
    change(&mut bytes);
    fs::write(home.database(), bytes).unwrap();
}

#[test]
fn a_damaged_database() {
    is_kept_and_explained("damaged", |home| change_bytes(home, |bytes| bytes[..100].fill(7)));
    is_kept_and_explained("damaged", |home| change_bytes(home, |bytes| bytes.truncate(10_000)));
    is_kept_and_explained("damaged", |home| change_bytes(home, Vec::clear));
    // One page of a table that a start does not read.
    is_kept_and_explained("damaged", |home| {
        let db = rusqlite::Connection::open(home.database()).unwrap();
        let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'warband_steps'";
        let page: u32 = db.query_row(sql, [], |row| row.get(0)).unwrap();
        drop(db);
        change_bytes(home, |bytes| bytes[(page as usize - 1) * 4096..][..4096].fill(0xAB));
    });
}

#[test]
fn another_programs_database() {
    is_kept_and_explained("not Muster’s", |home| {
        fs::remove_file(home.database()).unwrap();
        home.sql("CREATE TABLE recipes (name TEXT)");
    });
}

#[test]
fn a_newer_database() {
    is_kept_and_explained("newer version", |home| home.sql("PRAGMA user_version = 999"));
}

#[test]
fn a_database_that_a_newer_version_migrates_meanwhile() {
    let home = Home::new();
    let (id, window) = (home.add("Eels"), home.app());
    assert_eq!(names(&window), ["Eels"]);
    home.sql("PRAGMA user_version = 999");
    let refused = window.library_area().save_edit(&id, None, &rename("Gulls")).unwrap_err();
    assert_eq!(refused.cause.key, "store-newer");
}

#[test]
fn a_sound_database_is_never_set_aside() {
    let home = Home::with(&["Eels"]);
    home.muster(&["library", "start-afresh"]).refused("sound");
    assert_eq!(home.names(), ["Eels"]);
}

#[test]
fn reading_leaves_the_folder_as_it_was() {
    let home = Home::new();
    home.app().only_reading().catalog(briskars(), &[]).unwrap();
    assert!(!home.data().exists());

    home.add("Eels");
    let state = || (files(&home.data()), fs::read(home.database()).unwrap());
    let before = state();
    home.app().only_reading().catalog(briskars(), &[]).unwrap();
    assert!(state() == before);
}

#[test]
fn a_file_in_the_folders_place() {
    let home = Home::new();
    fs::write(home.data(), "mine").unwrap();
    home.muster(&["backup", "create"]).refused("Check that it is a folder");
    assert_eq!(fs::read_to_string(home.data()).unwrap(), "mine");
}

#[cfg(windows)]
#[test]
fn a_file_that_a_viewer_holds_is_to_be_closed_first() {
    use std::os::windows::fs::OpenOptionsExt;
    let home = Home::new();
    let print = || home.muster(&["rules", "argad", "-o", "aid.pdf"]);
    print().fine();
    // A viewer lets others read, and no more.
    let viewer =
        fs::OpenOptions::new().read(true).share_mode(1).open(home.path("aid.pdf")).unwrap();
    assert!(print().err.contains("open in another program"));
    drop(viewer);
    print().fine();
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_can_still_be_exported() {
    use std::os::unix::{fs::MetadataExt, process::CommandExt};
    let home = Home::with(&["Eels"]);
    let chmod = |mode, path: &Path| Ran::of(Command::new("chmod").args(["-R", mode]).arg(path));
    // Root may write anywhere, so it runs the program as nobody, from where nobody can reach it.
    let is_root = fs::metadata(home.data()).unwrap().uid() == 0;
    let program = home.path("muster");
    if fs::hard_link(MUSTER, &program).is_err() {
        Ran::of(Command::new("cp").arg(MUSTER).arg(&program)).fine();
    }
    Ran::of(Command::new("chmod").arg("777").arg(home.0.path())).fine();
    chmod("a=rX", &home.data()).fine();
    let muster = |args: &[&str]| {
        let mut command = home.command(&program);
        if is_root {
            command.uid(65534);
        }
        Ran::of(command.env("TMPDIR", home.0.path()).args(["--lang", "fr"]).args(args))
    };
    let before = fs::read(home.database()).unwrap();

    muster(&["backup", "create"]).refused("ne peut pas écrire").refused("library export");
    muster(&["library", "export", "-o", "saved.muster"]).fine();
    let moved = muster(&["--data", "elsewhere", "library", "import", "saved.muster"]).fine();
    assert!(moved.err.contains("1 bande"), "{moved:?}");
    assert!(fs::read(home.database()).unwrap() == before);
    chmod("u+w", &home.data()).fine();
}

/// A purse of 4321 in one entry, which `change_digit` makes 4329.
fn with_a_ledger() -> Home {
    let home = Home::new();
    let list = home.path("list.json");
    fs::write(&list, serde_json::to_vec(&briskars().example().unwrap()).unwrap()).unwrap();
    home.muster(&["campaign", "new", "C", "--game", "briskars", "--purse", "900"]).fine();
    home.muster(&["campaign", "join", "C", list.to_str().unwrap()]).fine();
    home.muster(&["campaign", "terms", "C", "--purse", "4321"]).fine();
    home
}

fn change_digit(file: &Path) {
    let mut bytes = fs::read(file).unwrap();
    let at = bytes.windows(12).rposition(|text| text == b"\"purse\":4321").unwrap();
    bytes[at + 11] = b'9';
    fs::write(file, bytes).unwrap();
}

#[test]
fn a_changed_byte_in_the_ledger_is_noticed_and_never_the_latest_backup() {
    let home = with_a_ledger();
    home.muster(&["backup", "create"]).fine();
    let newer = home.muster(&["backup", "create"]).fine().out;
    change_digit(&home.data().join("backups").join(newer.trim()));
    change_digit(&home.database());
    let backups = home.backups();

    home.muster(&["campaign", "show", "C"]).refused("damaged");
    home.muster(&["backup", "create"]).refused("damaged");
    assert_eq!(home.backups(), backups);
    home.muster(&["backup", "restore", "latest"]).fine();
    let shown = home.muster(&["campaign", "show", "C", "--json"]).fine().out;
    assert!(shown.contains("4321"), "{shown}");
}

#[test]
fn a_binned_campaign_is_not_counted_in_a_backup_and_a_backup_can_be_deleted() {
    let home = with_a_ledger();
    home.muster(&["campaign", "delete", "C"]).fine();
    let backup = home.app().backup_area().back_up_now().unwrap();
    assert_eq!(backup.contents.unwrap().campaigns, 0);
    home.muster(&["backup", "delete", &backup.name]).fine();
    assert!(!home.backups().contains(&"manual".into()));
    home.muster(&["backup", "delete", "../muster.sqlite"]).refused("backup");
}
