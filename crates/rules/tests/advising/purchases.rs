//! Fixes that take back what was bought last.

use crate::List;
use muster_rules::{
    Edit, GameId, Id, Roster, Setting, Slot, Verdict,
    advice::{Fix, fixes_with_history},
    sample,
};
use serde_json::json;

fn over_budget(list: &List, earlier: &[Roster]) -> Vec<Fix> {
    let at = list.sheet.findings.iter().position(|own| own.rule == "budget.over").unwrap();
    fixes_with_history(list.get(), earlier).swap_remove(at)
}

/// The list after the edits, and before each of them, latest first.
fn edited(mut list: List, edits: &[Edit]) -> (List, Vec<Roster>) {
    let mut earlier = Vec::new();
    for edit in edits {
        let next = List::new(list.roster.edited(&list.catalog, edit).unwrap());
        earlier.insert(0, std::mem::replace(&mut list, next).roster);
    }
    (list, earlier)
}

fn take(fighter: &str, item: &str) -> Edit {
    Edit::Take { fighter: fighter.into(), slot: Slot::Items, pick: Id::new(item).into() }
}

fn give_back(fighter: &str, item: &str) -> Edit {
    Edit::Return { fighter: fighter.into(), slot: Slot::Items, pick: Id::new(item).into() }
}

fn crew(budget: i32) -> List {
    List::of(json!({"game": "briskars", "faction": "sundars", "budget": budget,
        "fighters": [{"profile": "major-abelii"}, {"profile": "tulipe"}]}))
}

#[test]
fn what_was_bought_last_comes_first_and_in_a_file_what_stands_last() {
    let budget = crew(0).sheet.total + 9;
    let edits = [take("f2", "rum"), take("f1", "rum"), Edit::Rename("Eels".into())];
    let (list, earlier) = edited(crew(budget), &edits);
    assert_eq!(over_budget(&list, &earlier)[0].edit, give_back("f1", "rum"));
    assert_eq!(over_budget(&list, &[])[0].edit, give_back("f2", "rum"));
}

#[test]
fn the_last_recruit_may_leave_a_crew_as_short_as_he_found_it() {
    let recruit = Edit::Recruit(Box::new(muster_rules::Fighter::of("maruti".into())));
    let (list, earlier) = edited(crew(crew(0).sheet.total + 60), &[take("f1", "rum"), recruit]);
    assert_eq!(over_budget(&list, &earlier)[0].edit, Edit::Dismiss("f3".into()));
}

#[test]
fn a_level_is_a_purchase() {
    let mut roster = List::of(json!({"game": "kharn-ages", "faction": "fangs",
        "fighters": [{"profile": "executeur-1"}, {"profile": "goulue-1"}]}));
    roster.roster.budget = Some(roster.sheet.total);
    let level = |id: &str| Edit::Set { fighter: "f1".into(), setting: Setting::Profile(id.into()) };
    let (list, earlier) = edited(roster, &[level("executeur-2")]);
    assert_eq!(over_budget(&list, &earlier)[0].edit, level("executeur-1"));
}

#[test]
fn a_list_at_twice_its_budget_is_brought_back_legal_under_its_leader() {
    let leader = |list: &List| list.sheet.leader.map(|at| list.roster.fighters[at].id);
    for game in GameId::all().filter(|game| game.abilities().has_money) {
        let mut tried = 0;
        for seed in 0..40 {
            let mut roster = Roster { budget: None, ..sample::tidy(game, seed, 8) };
            let full = List::new(roster.clone());
            let budget = full.sheet.total / 2;
            let affordable =
                full.sheet.leader.is_some_and(|at| full.sheet.fighters[at].cost * 3 / 2 < budget);
            if full.sheet.verdict() == Verdict::Illegal || !affordable {
                continue;
            }
            (roster.budget, roster.leader_proposed) = (Some(budget), false);
            roster.fighters[full.sheet.leader.unwrap()].leader = true;
            let list = List::new(roster);
            let found = over_budget(&list, &[]);
            // Half its budget may not pay for the least that a band must field.
            if found.is_empty() && game.rules().contains(&"size") {
                continue;
            }
            let fix = found
                .first()
                .unwrap_or_else(|| panic!("{} {seed}: {}", game.id(), json!(list.roster)));
            let after = List::new(list.roster.edited(&list.catalog, &fix.edit).unwrap());
            assert_ne!(after.sheet.verdict(), Verdict::Illegal, "{} {seed}: {fix:?}", game.id());
            assert_eq!(leader(&after), leader(&list), "{} {seed}: {fix:?}", game.id());
            tried += 1;
        }
        // A Spadassin band has four or five swordsmen: none can lose half of its worth.
        assert!(tried >= 5 || game.id() == "spadassin", "{}: {tried}", game.id());
    }
}

#[test]
fn a_long_list_loses_its_last_fighters_and_no_more_than_it_must() {
    let mut fighters = vec![json!({"profile": "goulue-1", "leader": true})];
    fighters.extend(vec![json!({"profile": "goulue-1"}); 299]);
    let file = |budget: Option<i32>| {
        List::of(
            json!({"game": "kharn-ages", "faction": "fangs", "budget": budget, "fighters": fighters}),
        )
    };
    let each = file(None).sheet.total / 300;
    let list = file(Some(each * 100));
    let fix = &over_budget(&list, &[])[0];
    let after = list.roster.edited(&list.catalog, &fix.edit).unwrap();
    assert_eq!((after.fighters.len(), fix.says.key), (100, "fix-dismiss-many"));
    assert_eq!(after.fighters[0].id, list.roster.fighters[0].id);
}
