//! The odds screen's commands.

use muster_app::{App, Lang};
use serde_json::json;
use tempfile::TempDir;

#[test]
fn a_refused_value_is_named_by_its_fighter_and_its_label_and_never_its_key() {
    let data = TempDir::new().unwrap();
    let app = App::new(Some(data.path().into()), Some(Lang::En));
    let pick = |profile| json!({"warband": null, "fighter": profile});
    let refusal = |command, key: &str| {
        let question = json!({"game": "kharn-ages", "roll": "melee", "given": {key: "lots"},
            "fighter": pick("martha-1"), "target": pick("balthus-3")});
        app.call(command, json!([question])).unwrap_err().message
    };
    for (key, name) in [("fighter.power", "Martha"), ("target.power", "Balthus")] {
        let said = refusal("work_out_odds", key);
        assert!(said.starts_with(name) && said.contains("Power") && !said.contains(key), "{said}");
        assert!(!refusal("keep_odds_figures", key).contains(key));
    }
}
