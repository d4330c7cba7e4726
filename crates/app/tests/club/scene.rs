//! A club in mid-season: Tom and Anne are playing, and Bob is in the campaign but not in their game.

use muster_app::{App, Caller, Lang, Reply, Role, Upload};
use serde_json::{Value, json};

pub struct Scene {
    pub owner: App,
    pub organiser: App,
    pub tom: App,
    pub anne: App,
    pub bob: App,
    pub onlooker: App,
    pub campaign: Value,
    /// In Tom's library.
    pub list: Value,
    /// Tom's, Anne's and Bob's, in the campaign.
    pub warbands: [Value; 3],
    pub game: Value,
    _folder: tempfile::TempDir,
}

/// What the command gives, or the code of its refusal.
pub fn attempt(app: &App, name: &str, args: Value) -> Result<Value, &'static str> {
    match app.call(name, args).map_err(|refusal| refusal.code)? {
        Reply::Json(text) => Ok(serde_json::from_str(&text).unwrap()),
        Reply::File(file) => Ok(file.name.into()),
    }
}

#[track_caller]
pub fn call(app: &App, name: &str, args: Value) -> Value {
    attempt(app, name, args).unwrap_or_else(|code| panic!("{name}: {code}"))
}

pub fn upload(text: &str) -> Value {
    json!({"name": "", "base64": Upload::new(String::new(), text.as_bytes()).base64})
}

pub fn caller(owner: &App, name: &str, role: Role) -> Caller {
    let key = owner.club_area().invite_player(name.into(), role).unwrap().key;
    owner.club_area().key_holder(&key).unwrap().unwrap().caller(Lang::En).unwrap()
}

impl Scene {
    pub fn new(game: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let owner = App::new(Some(folder.path().into()), Some(Lang::En));
        let member = |name, role| owner.for_caller(caller(&owner, name, role));
        let [tom, anne, bob] = ["Tom", "Anne", "Bob"].map(|name| member(name, Role::Player));
        let (organiser, onlooker) =
            (member("Olga", Role::Organiser), member("All", Role::Onlooker));
        let campaign = call(&organiser, "create_campaign", json!(["Spring", game, {"purse": 600}]));
        let [(list, toms), (_, annes), (_, bobs)] =
            [(&tom, "T"), (&anne, "A"), (&bob, "B")].map(|(app, name)| {
                let list = call(app, "create_example", json!([game]));
                call(app, "rename_warband", json!([list, name]));
                let joined =
                    call(app, "campaign_join", json!([campaign, {"library": list}, "", false]));
                (list, joined["parts"][0]["warband"].clone())
            });
        let game = call(&tom, "table_start_campaign", json!([campaign, [toms, annes]]));
        call(&anne, "table_agree", json!([game]));
        Self {
            owner,
            organiser,
            tom,
            anne,
            bob,
            onlooker,
            campaign,
            list,
            warbands: [toms, annes, bobs],
            game,
            _folder: folder,
        }
    }

    /// Tom beat Anne.
    pub fn report(&self) -> Value {
        json!({"warbands": self.warbands[..2], "winner": self.warbands[0]})
    }

    pub fn proposal(&self) -> Value {
        call(&self.tom, "campaign_club", json!([self.campaign]))["reports"][0].clone()
    }
}
