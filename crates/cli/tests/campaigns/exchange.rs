use crate::{Club, band, crew, crews, edit, game, gold};

use muster_formats::campaign;
use muster_rules::{
    GameId,
    ledger::{Action, Decision, sample},
};
use serde_json::{Value, json};

/// Each takes the other's file, and both must then agree.
pub fn exchange(here: &Club, there: &Club) {
    let (ours, theirs) = (here.file(), there.file());
    here.app.campaign_area().merge_campaign(&theirs).unwrap();
    there.app.campaign_area().merge_campaign(&ours).unwrap();
    assert_eq!(here.shown(), there.shown());
}

#[test]
fn what_two_computers_did_apart_adds_up_and_importing_twice_is_as_once() {
    let here = crews();
    let there = here.copy();
    here.act(edit("A", json!({"recruit": {"profile": "powder-monkey"}})));
    there.act(edit("A", json!({"recruit": {"profile": "saguis"}})));
    there.play(json!({"winner": "B"}));
    exchange(&here, &there);
    assert_eq!((here.purse("A"), &here.shown()["set_aside"]), (111 - 32 - 67, &json!([])));
    let again = here.app.campaign_area().merge_campaign(&there.file()).unwrap();
    assert_eq!((again.added, again.skipped), (0, 5));
}

#[test]
fn the_later_of_two_that_conflict_waits_for_a_decision() {
    for (decision, purse) in [("discard", 101), ("prefer", 105), ("retry", 95)] {
        let here = crews();
        let there = here.copy();
        here.act(gold("A", -110));
        there.act(gold("B", 1));
        there.act(gold("A", -106));
        exchange(&here, &there);
        let view = here.app.campaign_area().open_campaign("C".into()).unwrap();
        let conflict = &view.conflicts[0];
        assert_eq!(
            conflict.entry.conflict.as_deref(),
            Some("A: That costs 106 gold, and the purse holds 1 gold.")
        );
        assert_eq!(conflict.rival.as_deref(), Some("A · −110 gold · A wager"));
        here.act(gold("A", if decision == "retry" { 200 } else { 100 }));
        here.act(json!({"decide": {"entry": conflict.entry.id, "decision": decision}}));
        exchange(&here, &there);
        assert_eq!((there.purse("A"), &there.shown()["set_aside"]), (purse, &json!([])));
    }
}

#[test]
fn two_corrections_of_one_report_conflict_and_one_game_entered_twice_is_set_aside() {
    let here = crews();
    here.play(json!({}));
    let there = here.copy();
    for (club, winner) in [(&here, "A"), (&there, "B")] {
        club.act(
            json!({"correct": {"entry": "3", "report": game(json!({"winner": winner}))["report"]}}),
        );
        club.play(json!({"date": "2026-05-01"}));
    }
    let merged = here.app.campaign_area().merge_campaign(&there.file()).unwrap();
    assert_eq!((merged.set_aside, merged.warnings.len()), (2, 1));
    assert!(merged.warnings[0].contains("If it is the same game, discard it"));
}

#[test]
fn the_file_carries_the_players_cards_and_a_local_edit_still_wins() {
    let here = crews();
    here.enter_card("item", None, json!({"name": "Lantern", "cost": 7, "category": "object"}));
    here.enter_card("profile", Some("tulipe"), json!({"cost": 70}));
    here.act(edit("A", json!({"take": {"fighter": "f2", "slot": "items", "pick": "lantern"}})));
    let there = here.copy();
    assert_eq!((there.shown(), &there.fighter("Tulipe A")["cost"]), (here.shown(), &json!(87)));
    assert_eq!(there.copy().shown(), here.shown());
    there.enter_card("profile", Some("tulipe"), json!({"cost": 71}));
    assert_eq!(there.fighter("Tulipe A")["cost"], 88);

    // His own cards come back with the file, and are still his to take back. One that is gone
    // stays with its bearer, at its price.
    here.app.campaign_area().merge_campaign(&here.file()).unwrap();
    here.call("change_catalog", json!(["briskars", {"revert": null}]));
    assert_eq!((&here.fighter("Tulipe A")["cost"], here.purse("A")), (&json!(90), 104));
    let account =
        here.app.campaign_area().campaign("C").unwrap().account("A".into(), None).unwrap();
    assert_eq!(account.last().unwrap().reason, "Purchase: Lantern (Tulipe A)");
    assert_eq!(here.copy().shown(), here.shown());
}

#[test]
fn a_namesake_from_elsewhere_is_kept_apart_and_an_altered_copy_refused() {
    let here = crews();
    let other = Club::new("briskars", json!({"purse": 300}), &[crew("Z")]);
    assert_eq!(here.app.campaign_area().merge_campaign(&other.file()).unwrap().name, "C (2)");
    let altered = String::from_utf8(here.file()).unwrap().replace("-153", "-1");
    let refused = here.app.campaign_area().merge_campaign(altered.as_bytes()).unwrap_err();
    assert_eq!((refused.cause.key, here.purse("A")), ("campaign-entry-differs", 111));
}

/// Every place in a JSON value, as a pointer.
fn places(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items.iter().zip(0..).for_each(|(v, i)| places(v, format!("{at}/{i}"), found))
        }
        Value::Object(keys) => {
            keys.iter().for_each(|(key, v)| places(v, format!("{at}/{key}"), found))
        }
        _ => {}
    }
    found.push(at);
}

fn mutate(file: &mut Value, places: &[String], rng: &mut fastrand::Rng) {
    let Some(old) = file.pointer(&places[rng.usize(..places.len())]).cloned() else { return };
    // Something of its own kind gets past the reader, and so tests the replay.
    let alike = |at: &&String| {
        file.pointer(at).map(std::mem::discriminant) == Some(std::mem::discriminant(&old))
    };
    let Some(at) = rng.choose_multiple(places.iter(), 20).into_iter().find(alike) else { return };
    let Some(value) = file.pointer_mut(at) else { return };
    match value {
        Value::Number(_) => {
            *value = json!(rng.choice([0, -1, 7, 999, 65_535, 999_999_999, i32::MAX, i32::MIN]))
        }
        Value::Array(items) if rng.bool() => drop(items.pop()),
        Value::Array(items) => items.extend(items.clone()),
        Value::Object(keys) if rng.bool() => keys.retain(|_, _| rng.u8(..3) > 0),
        _ => *value = old,
    }
}

#[test]
fn an_altered_file_is_refused_or_opens_everywhere_and_never_panics() {
    let rounds = std::env::var("MUSTER_FUZZ_ROUNDS").map_or(25, |rounds| rounds.parse().unwrap());
    let (club, mut opened) = (Club::empty(), 0);
    for (game, seed) in GameId::all().zip(1..) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let ledger = (0..14).fold(sample::campaign(game, rng, 2), |ledger, _| {
            let action = sample::action(&ledger, rng);
            sample::enter(ledger, action, rng)
        });
        let (sound, mut all): (Value, _) =
            (serde_json::from_str(&campaign::write(ledger.campaign())).unwrap(), Vec::new());
        places(&sound, String::new(), &mut all);
        all.retain(|at| at.starts_with("/entries/"));
        for round in 0..rounds {
            let (mut file, id) = (sound.clone(), format!("{seed}-{round}"));
            (0..rng.usize(1..4)).for_each(|_| mutate(&mut file, &all, rng));
            (file["campaign"], file["name"]) = (json!(id), json!(id));
            println!("campaign {id}");
            if club.app.campaign_area().merge_campaign(file.to_string().as_bytes()).is_err() {
                continue;
            }
            opened += 1;
            let open = club.app.campaign_area().campaign(&id).unwrap();
            open.view().unwrap();
            open.shown(None).unwrap();
            for warband in &open.ledger.state().warbands {
                open.account(warband.id, None).unwrap();
                open.line_up(warband.id).unwrap();
            }
            for (command, args) in [
                ("campaign_log", json!([id, null, false, 99])),
                ("campaign_charts", json!([id])),
                ("campaign_report_form", json!([id, null])),
                ("export_campaign", json!([id])),
            ] {
                club.call(command, args);
            }
            for row in open.ledger.set_aside() {
                let retry = Action::Decide { entry: row.entry.id, decision: Decision::Retry };
                let _ = club.app.campaign_area().campaign_preview(id.clone(), retry, true);
            }
            for _ in 0..3 {
                let _ = club.app.campaign_area().campaign_preview(
                    id.clone(),
                    sample::action(&open.ledger, rng),
                    true,
                );
            }
        }
    }
    assert!(opened > rounds, "only {opened} files got past the reader");
}

/// Both computers take `action` apart; the second to be counted must then wait, for this cause.
#[track_caller]
fn clash(here: &Club, [first, second]: [Value; 2], cause: &str) -> Value {
    let there = here.copy();
    here.act(first);
    there.act(second);
    exchange(here, &there);
    let view = here.app.campaign_area().open_campaign("C".into()).unwrap();
    let [conflict] = &view.conflicts[..] else { panic!("{:?}", view.conflicts) };
    assert!(conflict.entry.conflict.as_ref().unwrap().contains(cause), "{conflict:?}");
    json!({"decide": {"entry": conflict.entry.id, "decision": "retry"}})
}

#[test]
fn eyes_lost_on_two_computers_are_paid_as_a_first_and_a_second() {
    let club = crews();
    let report = game(json!({"fighters": [{"name": "Mate A", "injury": "eye"}]}));
    club.act(clash(&club, [report.clone(), report], "eyes"));
    assert_eq!(club.fighter("Mate A")["purse"], 50);
}

#[test]
fn a_ration_used_on_two_computers_is_used_up() {
    let club = crews();
    let report = game(json!({"fighters": [{"name": "Mate A", "used": ["Ration"]}]}));
    club.act(clash(&club, [report.clone(), report], "last use"));
    assert_eq!(club.fighter("Mate A")["items"], json!([]));
}

#[test]
fn two_computers_cannot_give_a_band_two_relics_or_a_chief_two_bottes() {
    let bands = || Club::new("spadassin", json!({"purse": 120}), &[band("A"), band("B")]);
    // Nobody plays both games: his advances, rolled on each copy, could conflict too.
    let finds = |rank: &str| {
        let [name, foe] = ["A", "B"].map(|band| format!("{rank} {band}"));
        game(
            json!({"line_up": {"A": [name], "B": [foe]}, "fighters": [{"name": name, "found": ["Relique"]}]}),
        )
    };
    clash(&bands(), [finds("Chief"), finds("Blade")], "never holds two");

    let mut plain = band("A");
    plain["fighters"][0]["skills"] = json!([]);
    let club = Club::new("spadassin", json!({"purse": 120}), &[plain, band("B")]);
    let learns = |botte| {
        let advances = json!([{"roll": 3, "choice": botte}]);
        game(json!({"winner": "A", "fighters": [{"name": "Chief A", "advances": advances}]}))
    };
    clash(&club, [learns("Botte (parade)"), learns("Botte (attaque)")], "already has");
}

#[test]
fn a_newer_file_says_which_cards_it_changes_and_an_older_one_takes_nothing_back() {
    let here = crews();
    here.enter_card("profile", Some("tulipe"), json!({"cost": 70}));
    let (older, there) = (here.file(), here.copy());
    here.enter_card("profile", Some("tulipe"), json!({"cost": 75}));
    here.act(gold("A", 1));
    let warnings = there.app.campaign_area().merge_campaign(&here.file()).unwrap().warnings;
    assert!(matches!(&warnings[..], [only] if only.contains("Tulipe")), "{warnings:?}");
    assert_eq!(there.app.campaign_area().merge_campaign(&older).unwrap().warnings, [""; 0]);
    assert_eq!(there.shown(), here.shown());
}
