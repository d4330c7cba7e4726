//! Campaigns, on a real database: each game's rules, mending, files, and the command line.

mod briskars;
mod by_hand;
mod command_line;
mod decisions;
mod exchange;
mod gear;
mod mending;
mod other_games;
mod round_lists;
mod spadassin;
mod stories;
mod tournaments;
mod trade;
mod typed_reports;

use muster_app::{App, Lang, Reply, campaign::CampaignPreview};
use muster_rules::{GameId, ledger::Action};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A computer with one campaign, `C`.
struct Club {
    app: App,
    folder: TempDir,
}

impl Club {
    fn empty() -> Self {
        let folder = TempDir::new().unwrap();
        Self { app: App::new(Some(folder.path().into()), Some(Lang::En)), folder }
    }

    fn new(game: &str, terms: Value, lists: &[Value]) -> Self {
        let (club, terms) = (Self::empty(), serde_json::from_value(terms).unwrap());
        club.app
            .campaign_area()
            .create_campaign("C".into(), GameId::find(game).unwrap(), terms)
            .unwrap();
        lists.iter().for_each(|list| club.join(list).unwrap());
        club
    }

    fn join(&self, list: &Value) -> Result<(), String> {
        let roster =
            self.app.sharing_area().read_list(list.to_string().as_bytes()).unwrap().value.roster;
        let joined =
            self.app.campaign_area().join_campaign("C".into(), roster, String::new(), false);
        joined.map(drop).map_err(|fault| self.app.refusal(&fault).message)
    }

    fn attempt(&self, action: Value) -> Result<CampaignPreview, String> {
        let action: Action = serde_json::from_value(action).unwrap();
        self.app
            .campaign_area()
            .campaign_act("C".into(), None, action)
            .map_err(|fault| self.app.refusal(&fault).message)
    }

    #[track_caller]
    fn act(&self, action: Value) -> CampaignPreview {
        self.attempt(action).unwrap()
    }

    /// The action is refused with these words, and changes nothing.
    #[track_caller]
    fn refuses(&self, action: Value, words: &str) {
        let before = self.file();
        let message = self.attempt(action).map(|done| done.title).unwrap_err();
        assert!(message.contains(words), "{message}");
        assert!(self.file() == before, "a refusal changed the ledger");
    }

    /// A game between the warbands `A` and `B`, unless the report names others.
    #[track_caller]
    fn play(&self, report: Value) -> CampaignPreview {
        self.act(game(report))
    }

    fn call(&self, command: &str, args: Value) -> Value {
        match self.app.call(command, args).unwrap() {
            Reply::Json(json) => serde_json::from_str(&json).unwrap(),
            Reply::File(file) => String::from_utf8(file.bytes).unwrap().into(),
        }
    }

    fn shown(&self) -> Value {
        serde_json::to_value(self.app.campaign_area().campaign("C").unwrap().shown(None).unwrap())
            .unwrap()
    }

    fn warband(&self, name: &str) -> Value {
        named(&self.shown()["warbands"], name).expect(name)
    }

    fn purse(&self, warband: &str) -> i64 {
        self.warband(warband)["purse"].as_i64().unwrap()
    }

    fn fighter(&self, name: &str) -> Value {
        let shown = self.shown();
        let mut warbands = shown["warbands"].as_array().unwrap().iter();
        warbands.find_map(|warband| named(&warband["fighters"], name)).expect(name)
    }

    fn file(&self) -> Vec<u8> {
        self.app.campaign_area().export_campaign("C".into()).unwrap().bytes
    }

    /// Another computer, which has imported this one's campaign.
    fn copy(&self) -> Self {
        let other = Self::empty();
        other.app.campaign_area().merge_campaign(&self.file()).unwrap();
        other
    }

    /// Changes a Briskars card on this computer, or without an id adds one.
    fn enter_card(&self, kind: &str, id: Option<&str>, values: Value) {
        let change = json!({"enter": {"kind": kind, "id": id, "values": values}});
        self.call("change_catalog", json!(["briskars", change]));
    }
}

fn named(list: &Value, name: &str) -> Option<Value> {
    list.as_array()?.iter().find(|one| one["name"] == name).cloned()
}

fn game(mut report: Value) -> Value {
    if report["warbands"].is_null() {
        report["warbands"] = json!(["A", "B"]);
    }
    json!({"report": report})
}

fn gold(warband: &str, amount: i32) -> Value {
    json!({"gold": {"warband": warband, "amount": amount, "reason": "A wager"}})
}

fn edit(warband: &str, edit: Value) -> Value {
    json!({"edit": {"warband": warband, "edit": edit, "force": false}})
}

/// Three Sundars worth 153, 83 and 53, whose names end in the crew's.
fn crew(name: &str) -> Value {
    json!({"game": "briskars", "name": name, "faction": "Sundars", "budget": 300, "fighters": [
        {"profile": "Major Abelii", "name": format!("Major {name}"), "items": ["Dussack", "Rum"]},
        {"profile": "Tulipe", "name": format!("Tulipe {name}"), "items": ["Treasure Map"]},
        {"profile": "Mathurin", "name": format!("Mate {name}"), "items": ["Ration"]},
    ]})
}

/// Two crews, each with 111 gold left.
fn crews() -> Club {
    Club::new("briskars", json!({"purse": 400}), &[crew("A"), crew("B")])
}

/// A chief, a lieutenant and two henchmen, for 75 écus.
fn band(name: &str) -> Value {
    json!({"game": "spadassin", "name": name, "faction": "Mousquetaires", "budget": 120, "fighters": [
        {"profile": "Brigadier", "name": format!("Chief {name}"), "skills": ["Botte (parade)"]},
        {"profile": "Mousquetaire", "name": format!("Blade {name}")},
        {"profile": "Valet", "name": format!("Valet {name}")},
        {"profile": "Valet", "name": format!("Groom {name}")},
    ]})
}
