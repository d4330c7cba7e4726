//! `muster check` and `muster export`, through the real program.

use serde_json::{Value, json};
use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};
use tempfile::TempDir;

struct EntryContext(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn rows(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The first list's findings, as `severity rule`.
    fn findings(&self) -> Vec<String> {
        let named = |f: &Value| format!("{} {}", f["severity"], f["rule"]).replace('"', "");
        self.rows()[0]["findings"].as_array().unwrap().iter().map(named).collect()
    }

    fn has(&self, finding: &str) -> bool {
        self.findings().iter().any(|own| own == finding)
    }
}

impl EntryContext {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, content: impl ToString) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content.to_string()).unwrap();
    }

    fn run(&self, arguments: &str, input: impl ToString) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_muster"));
        command.args(["--data", "data", "--lang", "en"]).args(arguments.split(' '));
        command.current_dir(&self.0).stdin(Stdio::piped());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that is refused may never read its input.
        let _ = child.stdin.take().unwrap().write_all(input.to_string().as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Run { status: output.status.code().unwrap(), out, err }
    }
}

/// A legal crew of 162 gold.
fn crew(more: Value) -> Value {
    let mut crew = json!({"game": "briskars", "name": "Eels", "faction": "Sundars", "budget": 165,
        "fighters": [{"profile": "Maruti"}, {"profile": "Tulipe"}]});
    crew.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    crew
}

#[test]
fn each_file_has_its_line_and_the_worst_gives_the_status() {
    let context = EntryContext::new();
    context.write("legal", crew(json!({})));
    context.write("illegal", crew(json!({"budget": 160})));
    context.write("unsure", crew(json!({"cards": [{"profile": "Tulipe", "cost": null}]})));
    for (files, status) in
        [("legal", 0), ("unsure legal", 3), ("illegal unsure", 1), ("absent illegal", 2)]
    {
        assert_eq!(context.run(&format!("check {files}"), "").status, status, "{files}");
    }
    let run = context.run("check --json illegal absent - legal", "Maruti + rhum");
    let rows = run.rows();
    let verdicts: Vec<_> =
        rows.iter().map(|row| (row["file"].as_str().unwrap(), row["total"].as_i64())).collect();
    assert_eq!(
        verdicts,
        [("illegal", Some(162)), ("absent", None), ("-", Some(94)), ("legal", Some(162))]
    );
    assert!(
        rows[1]["verdict"] == "unreadable"
            && rows[1]["message"].is_string()
            && rows[1]["muster"] == 1
    );
    assert_eq!((&rows[0]["leader"], &rows[0]["fighters"][1]["cost"]), (&json!(0), &json!(73)));
    assert_eq!(run.findings(), ["error budget.over"]);
    assert!(!context.0.path().join("data").exists(), "reading a file makes no database");
}

#[test]
fn a_folder_of_entries_is_held_to_a_format() {
    let context = EntryContext::new();
    let format = json!({"game": "briskars", "budget": 150, "house_rules": {"budget.under": "off"}});
    context.write("entries/format.json", format);
    context.write("entries/.DS_Store", "");
    context
        .write("entries/a.json", crew(json!({"format": {"house_rules": {"budget.over": "off"}}})));
    context.write("entries/b.txt", "Maruti");
    context.write("entries/c.txt", "2 larbins");
    let run = context.run("check --json --format entries/format.json entries", "");
    let verdicts: Vec<_> = run.rows().iter().map(|row| row["verdict"].clone()).collect();
    assert_eq!(verdicts, ["illegal", "legal", "unreadable"]);
    assert!(run.has("error budget.over") && !run.has("warning price.changed"));
    assert!(
        run.err.contains("own house rules") && run.err.contains("format is for Briskars"),
        "{}",
        run.err
    );
    let told = context.run("check --format entries/format.json entries", "").out;
    assert!(told.ends_with("Legal: 1. Illegal: 1. Unsure: 0. Unreadable: 1.\n"), "{told}");

    context.write("slip.json", json!({"game": "briskars", "house_rules": {"budget.undr": "off"}}));
    let run = context.run("check --format slip.json entries", "");
    assert!(
        run.status == 2 && run.out.is_empty() && run.err.contains("“budget.under”?"),
        "{}",
        run.err
    );
}

#[test]
fn a_list_cannot_talk_its_way_past_a_strict_check() {
    let context = EntryContext::new();
    let cheaper = json!({"budget": 155, "cards": [{"profile": "Maruti", "cost": 80}]});
    let fighters = |profile| json!([{"profile": profile}, {"profile": "Tulipe"}]);
    let twin = json!({"profile": "twin", "name": "Maruti", "faction": "sundars", "cost": 89});
    let remembered = json!({"catalog": "x", "total": 162, "verdict": "legal", "cards": [twin]});
    let tricks = [
        (cheaper.clone(), "error card.changed"),
        (
            json!({"budget": 9, "format": {"house_rules": {"budget.over": "warning"}}}),
            "error budget.over",
        ),
        (json!({"fighters": fighters("twin"), "cards": [twin]}), "error card.changed"),
        (json!({"fighters": fighters("twin"), "priced": remembered}), "error card.missing"),
        (
            json!({"budget": 89, "fighters": [{"profile": "Maruti", "earned": {"items": ["rum"]}}]}),
            "error fighter.earned",
        ),
    ];
    for (trick, finding) in tricks {
        assert!(!context.run("check --json -", crew(trick.clone())).has(finding), "{trick}");
        assert!(
            context.run("check --json --strict -", crew(trick.clone())).has(finding),
            "{trick}"
        );
    }
    let filled_in = crew(json!({"cards": [{"profile": "Maruti", "stats": {"mind": 3}}]}));
    assert_eq!(context.run("check --strict -", filled_in).status, 0);
    context.write("club.json", json!({"cards": cheaper["cards"]}));
    assert_eq!(context.run("check --strict --format club.json -", crew(cheaper)).status, 0);
}

#[test]
fn an_update_shows_in_a_list_written_before_it() {
    let context = EntryContext::new();
    let mut file: Value =
        serde_json::from_str(&context.run("export - --as json", crew(json!({}))).out).unwrap();
    assert!(context.run("check --json -", &file).findings().is_empty());
    file["priced"]["total"] = json!(157);
    file["priced"]["cards"][0]["cost"] = json!(84);
    let told = context.run("check -", &file).out;
    assert!(told.contains("was 157, now 162: Maruti went from 84 to 89"), "{told}");

    // A card that has since left the catalogue keeps its name and its price.
    let gone = file.to_string().replace("\"tulipe\"", "\"tulipe-old\"");
    let run = context.run("check --json -", gone);
    assert!(run.has("unsure card.missing"));
    assert_eq!(
        (&run.rows()[0]["fighters"][1]["name"], &run.rows()[0]["total"]),
        (&json!("Tulipe"), &json!(162))
    );
}

#[test]
fn a_friend_opens_every_form_with_the_senders_cards_and_names() {
    let name = "<b>Khârn</b> =1+1 '); -- Юрий";
    let sent = crew(
        json!({"name": "Who? Me: A/B", "fighters": [{"profile": "Gaston", "name": name}],
        "cards": [{"profile": "Gaston", "faction": "Sundars", "cost": 160, "stats": {"mind": 2}}]}),
    );
    for form in ["json", "text", "code"] {
        let written = EntryContext::new().run(&format!("export - --as {form}"), &sent).out;
        let row = &EntryContext::new().run("check --json -", written).rows()[0];
        assert_eq!(row["fighters"], json!([{"name": name, "cost": 160, "stats": {"mind": 2}}]));
        assert_eq!(row["name"], "Who? Me: A/B");
    }
}

#[test]
fn a_ka1_code_says_what_it_left_out() {
    let context = EntryContext::new();
    let run = context.run("export - --as ka1", "Fangs 300 Ko\nGoulue II \"Rita\"");
    assert!(run.out.starts_with("KA1:") && run.err.contains("Rita"), "{}", run.err);
    assert_eq!(context.run("check -", run.out).status, 0);
    let run = context.run("export - --as ka1", crew(json!({})));
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains("for Briskars"));
}

#[test]
fn an_entrants_name_cannot_forge_a_line_of_the_report() {
    let run =
        EntryContext::new().run("check -", crew(json!({"name": "x\n\u{1b}[2Jb.json: legal"})));
    assert!(run.out.lines().count() == 3 && !run.out.contains('\u{1b}'), "{}", run.out);
}

#[test]
fn a_report_shows_names_as_players_write_them_and_json_keeps_them_plain() {
    let (context, list) = (EntryContext::new(), "Fangs 300\n2 larbins");
    assert!(context.run("check -", list).out.contains("Lackey I #2"));
    let row = &context.run("check --json -", list).rows()[0];
    assert_eq!(row["fighters"][1]["name"], "Lackey I 2");
}
