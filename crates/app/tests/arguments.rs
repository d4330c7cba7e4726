//! What a player is told when a command cannot take its arguments.

use muster_app::{App, Lang};
use serde_json::{Value, json};

#[test]
fn a_number_that_does_not_fit_is_named_in_a_players_words() {
    let data = tempfile::tempdir().unwrap();
    let app = App::new(Some(data.path().into()), Some(Lang::En));
    let said = |count: Value| {
        let edit = json!({"set": {"fighter": "f1", "setting": {"count": count}}});
        let refusal = app.call("edit_warband", json!(["a", 1, edit, null])).unwrap_err();
        assert_eq!(refusal.code, "bad-call");
        refusal.message
    };
    assert_eq!(said(json!(2.5)), "2.5 is not a whole number.");
    assert_eq!(said(json!(-1)), "-1 cannot go here: the number must be 0 or more.");
    assert_eq!(said(json!(70_000)), "The number 70000 is too large or too small here.");
    assert_eq!(said(Value::Null), "A field is empty. Fill it in, then try again.");
    assert!(said(json!("two")).starts_with("Muster did not understand"));
}
