//! What the player decides at an import, and what a spreadsheet is forgiven or refused.

use crate::*;

fn import_file(player: &Player, text: &[u8], flags: &[&str]) -> (i32, String, String) {
    std::fs::write(player.home.path().join("cards"), text).unwrap();
    player.muster(&[&["catalog", "import", "cards", "--game", "briskars"], flags].concat())
}

fn cost(player: &Player, name: &str) -> i32 {
    player.card("briskars", Kind::Profile, name).cost.unwrap()
}

#[test]
fn an_old_export_marks_the_edit_that_it_would_undo_and_each_change_can_be_left_out() {
    let player = Player::new();
    player.enter("briskars", "profile", Some("augure"), json!({"cost": 70}));
    let sheet = b"Name;Cost;Mind\nAugure;64;5\nTulipe;80\nGull;30";
    let told = import_file(&player, sheet, &["--dry-run"]).2;
    assert_says(
        &told,
        "Cost: 70 → 64: replaces a value given in Muster (--leave-out profile:augure:cost",
    );
    assert_says(&told, "One change replaces");

    let (status, _, told) = import_file(&player, sheet, &["--leave-out", "profile:tulip"]);
    assert_eq!(status, 2);
    assert_says(&told, "Did you mean “profile:tulipe”?");
    let flags =
        ["--keep-edits", "--leave-out", "profile:tulipe:cost", "--leave-out", "profile:gull"];
    assert_eq!(import_file(&player, sheet, &flags).0, 0);
    assert_eq!([cost(&player, "augure"), cost(&player, "tulipe")], [70, 73]);
    assert_eq!(player.card("briskars", Kind::Profile, "augure").stats.get("mind"), Some(5));
    assert!(player.cards("briskars").iter().all(|card| card.id != "gull"));
}

#[test]
fn two_packs_of_one_name_can_both_be_kept() {
    let pack = |name: &str, profile: &str| {
        json!({"name": name, "cards": [{"profile": profile, "cost": 1}]}).to_string().into_bytes()
    };
    let names = |player: &Player| -> Vec<_> {
        let shelf = player.app.card_area().pack_shelf(game("briskars")).unwrap();
        shelf.packs.into_iter().map(|pack| pack.name).collect()
    };
    let player = Player::new();
    for profile in ["Augure", "Tulipe", "Tulipe", "Augure"] {
        import_file(&player, &pack("Mes cartes Briskars", profile), &[]);
    }
    assert_eq!(names(&player), ["Mes cartes Briskars", "Mes cartes Briskars (2)"]);
    assert_eq!([cost(&player, "augure"), cost(&player, "tulipe")], [1, 1]);

    let player = Player::new();
    import_file(&player, &pack("Club", "Augure"), &[]);
    assert_says(&import_file(&player, &pack("Club", "Tulipe"), &["--dry-run"]).2, "--keep-both");
    import_file(&player, &pack("Club", "Tulipe"), &["--keep-both"]);
    import_file(&player, &pack("Club", "Maruti"), &[]);
    assert_eq!(names(&player), ["Club", "Club (2)"]);
    assert_eq!([cost(&player, "augure"), cost(&player, "tulipe")], [64, 1]);
}

#[test]
fn a_total_is_passed_over_and_other_headings_are_read() {
    let player = Player::new();
    for table in [
        "Kind,Name,Cost\nProfile,Augure,70\nTotal,,1228",
        "Id,Name,Cost\n,Augure,70\nTOTAL :,,1228",
        "Faction,Name,Cost\n,Augure,70\nSous-total Sundars,12,1228",
    ] {
        assert_eq!(changes(&player.preview("briskars", table).unwrap()), ["Augure: Cost: 64 → 70"]);
    }
    let report = player.preview("briskars", "Name,Warband,Wounds\nGull,Sundars,12").unwrap();
    assert_eq!(changes(&report), ["Gull: Faction: Sundars, Health points: 12"]);
}

#[test]
fn a_figure_that_became_a_date_is_refused_by_its_cell() {
    let player = Player::new();
    let preview = |damage| player.preview("briskars", format!("Item;Damage\nDussack;{damage}"));
    for date in ["02-avr", "2-Apr", "févr.-04", "02-août-26", "02/04/2026", "2026-04-02"] {
        assert_says(
            &preview(date).unwrap_err(),
            "row 2, column B (Damage): The spreadsheet turned",
        );
    }
    for damage in ["2-4", "2/4/6", "1D6-1", "-1"] {
        assert!(preview(damage).unwrap().stored, "{damage}");
    }
}

#[test]
fn a_spreadsheet_is_told_the_limit_that_it_broke() {
    let player = Player::new();
    let cards: Vec<_> = (0..3001).map(|number| format!("Gull {number}x;1")).collect();
    let refusal = player.preview("argad", format!("Name;Class\n{}", cards.join("\n"))).unwrap_err();
    assert_says(&refusal, "row 3002: One file may add at most 3000 cards");
    let wide = |columns: usize| format!("Name,Cost{}\nAugure,70", ",note".repeat(columns - 2));
    assert!(player.preview("briskars", wide(256)).unwrap().stored);
    let refusal = player.preview("briskars", wide(257)).unwrap_err();
    assert_says(&refusal, "row 1: This is too wide: Muster reads at most 256 columns");
}
