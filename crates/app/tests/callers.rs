//! Every call has a caller, and every write says what it changed.

use muster_app::{App, Caller, Changed, Id, Lang, Reply, Role, Upload};
use serde_json::json;
use std::sync::{Arc, Mutex};

fn library() -> (App, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (App::new(Some(folder.path().into()), Some(Lang::En)), folder)
}

#[test]
fn each_caller_has_his_own_language_and_his_own_rights() {
    let (owner, _folder) = library();
    let visitor = owner.for_caller(Caller::new(Lang::Fr, Role::Onlooker));
    assert!(
        matches!(visitor.call("language", json!([])), Ok(Reply::Json(lang)) if lang == "\"fr\"")
    );
    assert_eq!(visitor.call("export_library", json!([])).unwrap_err().code, "forbidden");
    assert_eq!(owner.lang(), Lang::En);
}

#[test]
fn a_write_says_what_it_changed_and_a_refusal_says_nothing() {
    let (app, _folder) = library();
    let heard = Arc::new(Mutex::new(Vec::new()));
    let ear = heard.clone();
    app.listen(move |news| ear.lock().unwrap().push(news.changes.clone()));
    let create = || {
        app.campaign_area().create_campaign(
            "C".into(),
            muster_app::GameId::find("argad").unwrap(),
            Default::default(),
        )
    };
    let id = create().unwrap();
    create().unwrap_err();
    assert_eq!(*heard.lock().unwrap(), [[Changed::Campaign(id)]]);
}

#[test]
fn what_a_player_types_is_not_made_an_id() {
    let (owner, _folder) = library();
    let organiser = owner.for_caller(Caller::new(Lang::En, Role::Organiser));
    owner.call("create_campaign", json!(["C", "briskars", {"purse": 0}])).unwrap();
    organiser.call("search_cards", json!(["briskars", "zzsearch"])).unwrap();
    organiser.call("campaign_warband", json!(["C", "zzwarband"])).unwrap_err();
    organiser.call("open_campaign", json!(["zzcampaign"])).unwrap_err();
    let typed =
        Upload::new(String::new(), b"zztitle\nSundars 300\nzzname (Maruti) + zzitem\nzzprofile");
    owner.sharing_area().preview_import(typed, Default::default()).unwrap();
    for typed in ["zzsearch", "zzwarband", "zzcampaign", "zztitle", "zzname", "zzitem", "zzprofile"]
    {
        assert_eq!(Id::known(typed), None);
    }
    assert!(Id::known("maruti").is_some());
}
