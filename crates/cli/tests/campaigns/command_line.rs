use crate::{Club, band, crew};
use serde_json::{Value, json};
use std::process::Command;

impl Club {
    /// Runs `muster campaign …` on this computer's database. `|` parts the arguments.
    fn muster(&self, args: &str) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_muster"));
        command.current_dir(self.folder.path()).args(["--data", ".", "--lang", "en", "campaign"]);
        let ran = command.args(args.split('|')).output().unwrap();
        (ran.status.code().unwrap(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
    }

    #[track_caller]
    pub fn runs(&self, args: &str, status: i32, words: &str) -> String {
        let (code, text) = self.muster(args);
        assert!(code == status && text.contains(words), "{args} gave {code}: {text}");
        text
    }

    pub fn write(&self, name: &str, json: Value) {
        std::fs::write(self.folder.path().join(name), json.to_string()).unwrap();
    }
}

#[test]
fn a_briskars_season_from_the_command_line() {
    let club = Club::empty();
    let mut over = crew("B");
    over["budget"] = 200.into();
    club.write("a", crew("A"));
    club.write("b", over);
    club.write("game", json!({"warbands": ["A", "B"], "winer": "A", "fighters": [{"name": "Major B", "outcome": "out"}]}));
    for (args, status, words) in [
        ("new|C|--game|briskars|--option|wage", 2, "Did you mean “wages”?"),
        ("new|C|--game|briskars|--purse|400", 0, "has started"),
        ("new|c|--game|argad", 2, "already a campaign"),
        ("join|C|a|--player|Anne", 0, "Purse: 0 → 111"),
        ("join|C|b", 1, "--force"),
        ("join|C|b|--force", 0, "Forced against a rule"),
        ("report|C|game|--dry-run", 0, "+153 gold · Bounty: Major B"),
        ("report|C|game", 0, "Did you mean “winner”?"),
        ("hire|C|A|Bone Breaker", 2, "Give --with"),
        ("hire|C|A|Bone Breaker|--with|Mate A|--called|Old Gun", 0, "Old Gun is hired"),
        ("offers|C|A|Tulipe A", 0, "8  Stiletto"),
        ("buy|C|A|stylet|--for|Tulipe A", 0, "−8 gold"),
        ("move|C|A|Stiletto|--from|Tulipe A", 0, "goes to the stash"),
        ("sell|C|A|Stiletto|--price|3", 0, "+3 gold · Sale: Stiletto"),
        ("refund|C|A|Rum|--from|Major A", 0, "+5 gold · Refund: Rum (Major A)"),
        ("remove|C|A|Rum|--from|Major A", 2, "There is no Rum here"),
        ("dismiss|C|A|Old Gun|--sell", 0, "+57 gold"),
        ("gold|C|A|-164|--reason|Rum, mostly", 0, "Purse: 264 → 100"),
        ("post|C|A|cook|Mate A", 0, "Mate A becomes cook"),
        ("share|C|A|55", 0, "Mate A · +15 gold in his own purse"),
        ("lead|C|A|Mate A", 2, "The dearest fighter leads"),
        ("line-up|C|A|Major A|Mate A", 0, "In reserve: Tulipe A"),
        ("call|C|A|Tom|--fighter|Mate A", 0, "Tom"),
        ("story|C|A|Tom", 0, "Draw between A and B · comes through unscathed"),
        ("account|C|A", 0, "Rum, mostly"),
        ("undo|C", 0, "Undone"),
        ("log|C", 0, "[withdrawn]"),
        ("show|C|--after|2", 0, "0 games"),
        ("export|C|-o|file", 0, ""),
        ("import|file", 0, "added: 0"),
        ("import|game", 2, "game"),
        ("show|D", 2, "Unknown campaign “D”"),
    ] {
        club.runs(args, status, words);
    }
    let shown: Value = serde_json::from_str(&club.runs("show|C|--json", 0, "")).unwrap();
    assert_eq!((&shown["muster"], &shown["warbands"][0]["purse"]), (&json!(1), &json!(45)));
    let roster: Value = serde_json::from_str(&club.runs("roster|C|A", 0, "")).unwrap();
    assert_eq!(roster["fighters"].as_array().unwrap().len(), 2);
}

#[test]
fn a_pending_advance_and_a_correction_from_the_command_line() {
    let club = Club::new("spadassin", json!({"purse": 100}), &["A", "B"].map(band));
    club.play(json!({"fighters": [{"name": "Chief A", "advances": [{"roll": 7}]}]}));
    club.runs(
        "show|C",
        0,
        "Chief A (A) has an advance to choose: Attacks 2 → 3 or Strength 3 → 4.",
    );
    club.runs("advance|C|A|Chief A|tir|--lang|fr", 2, "Il propose Attaques ou Force.");
    club.runs("export|C|-o|muster.sqlite", 2, "This is the database itself");
    club.runs("export|C|-o|muster.sqlite-wal", 2, "This is the database itself");
    club.runs("advance|C|A|Chief A|force", 0, "Strength 3 → 4");
    let mut report: Value = serde_json::from_str(&club.runs("log|C|--report|3", 0, "")).unwrap();
    report["winner"] = "A".into();
    club.write("fixed", report);
    club.runs("correct|C|3|fixed", 0, "Prize");
    club.runs("xp|C|A|Chief A|5|--reason|A sonnet", 0, "gains 5 XP (A sonnet)");
    let roster: Value = serde_json::from_str(&club.runs("roster|C|A", 0, "")).unwrap();
    assert_eq!(roster["fighters"][0]["earned"], json!({"xp": 25, "stats": {"strength": 4}}));
}
