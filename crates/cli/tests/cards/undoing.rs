//! Cards that are edited from the builder.

use crate::*;

fn enter(player: &Player, list: &str, values: Value) {
    player.call("enter_card", json!([list, {"kind": "profile", "id": "augure"}, values]));
}

/// Gives the total after it.
fn step(player: &Player, list: &str, command: &str) -> Value {
    let revision = &player.call("open_warband", json!([list, null]))["revision"];
    player.call(command, json!([list, revision, null]))["total"].take()
}

fn edits(player: &Player) -> Value {
    player.call("pack_shelf", json!(["briskars"]))["edits"].take()
}

#[test]
fn a_cost_that_is_changed_back_is_no_longer_an_edit() {
    let player = Player::new();
    let list = player.list(&["Augure"]);
    enter(&player, &list, json!({"cost": 70}));
    enter(&player, &list, json!({"cost": 64}));
    assert_eq!(edits(&player), 0);
}

#[test]
fn undo_takes_back_a_card_edit_before_an_earlier_purchase_even_after_a_restart() {
    let mut player = Player::new();
    let list = player.list(&["Augure"]);
    let recruit = json!({"recruit": {"profile": "tulipe"}});
    let revision = &player.call("open_warband", json!([list, null]))["revision"];
    player.call("edit_warband", json!([list, revision, recruit, null]));
    enter(&player, &list, json!({"cost": 640}));
    enter(&player, &list, json!({"cost": 640}));
    player.app = App::new(Some(player.home.path().join("data")), Some(Lang::En));

    assert_eq!((step(&player, &list, "undo_warband"), edits(&player)), (json!(64 + 73), json!(0)));
    assert_eq!(step(&player, &list, "undo_warband"), 64);
    assert_eq!(step(&player, &list, "redo_warband"), 64 + 73);
    assert_eq!(step(&player, &list, "redo_warband"), 640 + 73);

    // A later step takes the place of the card's.
    step(&player, &list, "undo_warband");
    player.call("rename_warband", json!([list, "Morays"]));
    step(&player, &list, "undo_warband");
    assert_eq!(step(&player, &list, "redo_warband"), 64 + 73);
}

#[test]
fn undo_leaves_what_was_entered_elsewhere_since() {
    let player = Player::new();
    let list = player.list(&["Augure"]);
    enter(&player, &list, json!({"cost": 640, "stats.mind": 5}));
    player.enter("briskars", "profile", Some("augure"), json!({"cost": 70}));
    assert_eq!(step(&player, &list, "undo_warband"), 70);
    assert_eq!(player.card("briskars", Kind::Profile, "augure").stats.get("mind"), None);
}
