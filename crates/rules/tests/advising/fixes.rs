use crate::List;
use muster_rules::{
    Edit, Finding, GameId, Roster, Severity, Slot, Subject,
    advice::{Fix, fixes},
    evaluate, sample,
};
use serde_json::json;

/// Each error by its rule, its wording and its fighter's id.
fn errors(list: &List, roster: &Roster) -> Vec<String> {
    let sheet = evaluate(&list.catalog, roster);
    let errors = sheet.findings.iter().filter(|finding| finding.severity == Severity::Error);
    errors.map(|error| name(roster, error)).collect()
}

fn name(roster: &Roster, error: &Finding) -> String {
    format!(
        "{} {} {:?}",
        error.rule,
        error.says.key,
        error.fighter.map(|at| roster.fighters[at].id)
    )
}

/// Whether the edit leaves fewer of this error, and no more of any.
fn mends(list: &List, error: &Finding, edit: &Edit) -> bool {
    let Ok(edited) = list.roster.edited(&list.catalog, edit) else { return false };
    let (before, after) = (errors(list, &list.roster), errors(list, &edited));
    let count = |errors: &[String], name: &String| errors.iter().filter(|own| *own == name).count();
    let error = name(&list.roster, error);
    count(&after, &error) < count(&before, &error)
        && after.iter().all(|own| count(&after, own) <= count(&before, own))
}

/// Careless lists, and careful ones a little over or under their budget.
fn lists(seeds: u64) -> impl Iterator<Item = List> {
    let each = move |game| {
        (0..seeds).map(move |seed| {
            let size = seed as usize % 6;
            if seed % 2 == 0 {
                return List::new(sample::wild(game, seed, size));
            }
            let mut roster = sample::tidy(game, seed, size);
            let off = [-9, 30, -2, 90][seed as usize / 2 % 4];
            roster.budget = roster.budget.map(|budget| (budget + off).max(0));
            List::new(roster)
        })
    };
    GameId::all().flat_map(each)
}

#[test]
fn every_fix_removes_its_error_and_adds_none() {
    let mut offered = 0;
    for list in lists(16) {
        for (finding, fixes) in list.sheet.findings.iter().zip(fixes(list.get())) {
            assert!(fixes.len() <= if finding.severity == Severity::Error { 3 } else { 0 });
            for fix in fixes {
                assert!(
                    mends(&list, finding, &fix.edit),
                    "{fix:?} for {finding:?} in {:?}",
                    list.roster
                );
                let edited = list.roster.edited(&list.catalog, &fix.edit).unwrap();
                assert_eq!(evaluate(&list.catalog, &edited).total, fix.total);
                assert!(!format!("{:?}", fix.says).contains("fix-other"), "{fix:?}");
                offered += 1;
            }
        }
    }
    assert!(offered > 150, "{offered}");
}

#[test]
fn an_error_has_a_fix_whenever_one_edit_would_do() {
    for list in lists(8) {
        let fighters = list.roster.fighters.iter();
        let subjects =
            (0..fighters.len()).map(Subject::Fighter).chain([Subject::Recruits, Subject::Warband]);
        let own = fighters.flat_map(|own| {
            let picks = Slot::ALL
                .into_iter()
                .flat_map(|slot| own.picks(slot).iter().map(move |&pick| (slot, pick)));
            let returns = picks.map(|(slot, pick)| Edit::Return { fighter: own.id, slot, pick });
            returns.chain([Edit::Dismiss(own.id), Edit::Lead(Some(own.id))])
        });
        let edits: Vec<_> =
            subjects.flat_map(|subject| sample::edits(list.get(), subject)).chain(own).collect();
        for (error, fixes) in list.sheet.findings.iter().zip(fixes(list.get())) {
            if error.severity == Severity::Error && fixes.is_empty() {
                // A card of unknown cost silences the budget, and mends nothing.
                let sure = |edit: &Edit| {
                    let edited = list.roster.edited(&list.catalog, edit).unwrap();
                    evaluate(&list.catalog, &edited).exact >= list.sheet.exact
                };
                let missed = edits.iter().find(|edit| mends(&list, error, edit) && sure(edit));
                assert_eq!(missed, None, "for {error:?} in {:?}", list.roster);
            }
        }
    }
}

fn fixes_of(list: &List, rule: &str) -> Vec<Fix> {
    let at = list.sheet.findings.iter().position(|finding| finding.rule == rule);
    fixes(list.get()).swap_remove(at.unwrap_or_else(|| panic!("{:?}", list.sheet.findings)))
}

fn wordings(list: &List, rule: &str) -> Vec<&'static str> {
    fixes_of(list, rule).iter().map(|fix| fix.says.key).collect()
}

fn crew(budget: Option<i32>, fighters: serde_json::Value) -> List {
    List::of(
        json!({"game": "briskars", "faction": "sundars", "budget": budget, "fighters": fighters,
        "cards": [{"profile": "tulipe", "ways": ["totemism"]}, {"spell": "wall", "cost": 6, "ways": ["alchemy"]},
            {"profile": "gun", "faction": "sundars", "cost": 40, "ordnance": "piece"}]}),
    )
}

#[test]
fn offers_what_a_player_would_do() {
    let led =
        crew(None, json!([{"profile": "major-abelii"}, {"profile": "tulipe", "leader": true}]));
    assert_eq!(fixes_of(&led, "leader")[0].edit, Edit::Lead(Some("f1".into())));

    let unserved = crew(None, json!([{"profile": "tulipe"}, {"profile": "gun"}]));
    assert_eq!(wordings(&unserved, "gunner")[0], "fix-gunner");

    let mage = crew(None, json!([{"profile": "tulipe", "spells": ["wall"]}]));
    assert_eq!(wordings(&mage, "spell.way"), ["fix-return", "fix-move-spell", "fix-move-spell"]);
    let totals: Vec<_> = fixes_of(&mage, "spell.way").iter().map(|fix| fix.total).collect();
    assert_eq!(totals, [73, 73 + 6 + 5, 73 + 6 + 15]);

    let over = crew(Some(90), json!([{"profile": "tulipe", "items": ["dussack", "rum"]}, ]));
    assert_eq!(over.sheet.total, 96);
    assert!(fixes_of(&over, "budget.over").iter().all(|fix| (86..=90).contains(&fix.total)));
}

#[test]
fn tops_the_crew_up_where_dropping_an_item_would_leave_it_short() {
    let list = crew(Some(108), json!([{"profile": "tulipe", "items": ["pique", "dussack"]}]));
    let fixes = fixes_of(&list, "item.hands");
    assert!(fixes[0].says.key == "fix-swap" && (103..=108).contains(&fixes[0].total), "{fixes:?}");
}

#[test]
fn a_house_rule_opens_a_fix() {
    let file = |rules| {
        json!({"game": "briskars", "faction": "sundars", "budget": 103, "format": {"house_rules": rules},
            "fighters": [{"profile": "tulipe"}]})
    };
    let armour = |list: List| {
        let fixes = fixes_of(&list, "budget.under");
        fixes.iter().any(|fix| {
            fix.total == 103 && !fix.unsure && format!("{:?}", fix.edit).contains("plate")
        })
    };
    assert!(!armour(List::of(file(json!({})))));
    assert!(armour(List::of(file(json!({"item.requires": "off"})))));
}
