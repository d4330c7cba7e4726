//! The short cuts that long lists take give the same answers as the long way.

use super::List;
use muster_rules::{
    Edit, GameId, Offer, Setting, Severity, Status, Subject, Verdict,
    advice::{Wish, fill, fixes},
    menu, sample,
};

fn game(id: &str) -> GameId {
    GameId::find(id).unwrap()
}

fn names_a_fighter(offer: &Offer) -> bool {
    use Setting::{Guards, Gunner, Master};
    match &offer.edit {
        Edit::Recruit(recruit) => recruit.links().iter().any(Option::is_some),
        Edit::Set { setting, .. } => matches!(setting, Gunner(_) | Master(_) | Guards(_)),
        _ => false,
    }
}

#[test]
fn an_offer_that_names_one_of_several_alike_is_judged_as_if_it_were_tried() {
    let (mut tried, mut broken) = (0, 0);
    for (id, seed) in
        (0..12).map(|seed| ("kharn-ages", seed)).chain((0..3).map(|n| ("briskars", n)))
    {
        let list = List::new(sample::repeated(&sample::wild(game(id), seed, 5), 3));
        let fighters = list.roster.fighters.iter().enumerate();
        let linked = fighters.filter(|(_, own)| own.links().iter().any(Option::is_some));
        let subjects =
            linked.map(|(at, _)| Subject::Fighter(at)).take(3).chain([Subject::Recruits]);
        let offers = subjects.flat_map(|own| menu(list.get(), own)).flat_map(|own| own.offers);
        let leaves = |own: Offer| if own.choices.is_empty() { vec![own] } else { own.choices };
        for offer in offers.flat_map(leaves).filter(names_a_fighter) {
            let after = List::new(list.roster.edited(&list.catalog, &offer.edit).unwrap());
            let before = list.get();
            let mut added = before.added_findings(&after.roster, &after.sheet);
            let status = match added.find(|own| !own.rule.starts_with("budget.")).cloned() {
                Some(finding) if finding.severity == Severity::Error => Status::Breaks(finding),
                Some(finding) => Status::Unsure(finding),
                None => Status::Allowed,
            };
            assert_eq!(offer.status, status, "{id} {seed}: {:?}", offer.edit);
            assert!(offer.price.is_none_or(|price| price == after.sheet.total - list.sheet.total));
            (tried, broken) = (tried + 1, broken + usize::from(status != Status::Allowed));
        }
    }
    assert!(tried > 200 && broken > 20, "{tried}, {broken}");
}

#[test]
fn a_list_of_copies_over_its_budget_has_a_fix() {
    let mut roster = sample::repeated(&sample::tidy(game("spadassin"), 1, 4), 8);
    roster.budget = Some(List::new(roster.clone()).sheet.total - 1);
    let list = List::new(roster);
    let over = list.sheet.findings.iter().position(|own| own.rule == "budget.over").unwrap();
    let found = &fixes(list.get())[over];
    assert!(!found.is_empty() && found.iter().all(|fix| fix.total < list.sheet.total));
}

#[test]
fn a_vast_budget_is_filled_in_part_with_a_legal_list() {
    let mut roster = sample::tidy(game("kharn-ages"), 1, 4);
    roster.budget = Some(muster_rules::Roster::MOST_BUDGET);
    let found = fill(List::new(roster).get(), &Wish::default()).unwrap();
    assert_eq!(found[0].sheet.verdict(), Verdict::Legal);
    assert!((20..300).contains(&found[0].roster.fighters.len()));
}
