//! What holds of any list, tried on seeded generated ones.

use super::*;

fn samples(seeds: u64) -> impl Iterator<Item = List> {
    let both = |game, seed| [sample::tidy(game, seed, 4), sample::wild(game, seed, 4)];
    GameId::all()
        .flat_map(move |game| (0..seeds).flat_map(move |seed| both(game, seed)))
        .map(List::of)
}

fn offers(list: &List) -> Vec<Offer> {
    let subjects = [
        Subject::Recruits,
        Subject::Warband,
        Subject::Fighter(0),
        Subject::Fighter(list.roster.fighters.len() - 1),
    ];
    let sections = subjects.into_iter().flat_map(|subject| menu(list.evaluated(), subject));
    let leaves = |offer: Offer| if offer.choices.is_empty() { vec![offer] } else { offer.choices };
    sections.flat_map(|section| section.offers).flat_map(leaves).collect()
}

/// How badly a rule is broken, over the whole list.
fn weight(sheet: &Sheet, rule: &str) -> i32 {
    let errors = sheet.findings.iter().filter(|finding| finding.severity == Severity::Error);
    errors.filter(|finding| finding.rule == rule).map(|finding| finding.excess).sum()
}

#[test]
fn an_allowed_offer_adds_no_error_but_the_budgets_and_costs_what_it_says() {
    let mut tried = 0;
    for list in samples(3) {
        for offer in offers(&list).into_iter().filter(|offer| offer.status == Status::Allowed) {
            let after = list.edited(&offer.edit);
            for rule in after.errors().into_iter().filter(|rule| !rule.starts_with("budget.")) {
                assert!(
                    weight(&after.sheet, rule) <= weight(&list.sheet, rule),
                    "{rule}: {offer:?} in {:?}",
                    list.roster
                );
            }
            assert!(offer.price.is_none_or(|price| price == after.sheet.total - list.sheet.total));
            tried += 1;
        }
    }
    assert!(tried > 1000, "{tried}");
}

#[test]
fn a_game_that_settles_and_evaluates_at_once_gives_what_it_would_in_two_steps() {
    for list in samples(3) {
        for edit in sample::edits(list.evaluated(), Subject::Recruits) {
            let Edit::Recruit(recruit) = &edit else { continue };
            let mut at_once = list.roster.clone();
            at_once.fighters.push(Fighter { id: at_once.next_fighter_id(), ..*recruit.clone() });
            let sheet =
                list.roster.game.apply_consequences_and_evaluate(&list.catalog, &mut at_once);
            assert_eq!(at_once, list.roster.edited(&list.catalog, &edit).unwrap());
            assert_eq!(sheet, list.roster.game.evaluate(&list.catalog, &at_once));
        }
    }
}

#[test]
fn adding_then_removing_leaves_no_trace() {
    for list in samples(3) {
        for subject in [Subject::Recruits, Subject::Fighter(0), Subject::Fighter(1)] {
            for edit in sample::edits(list.evaluated(), subject) {
                let back = match edit {
                    // Printed gear that is given up takes its upgrades with it, for good.
                    Edit::Take { slot: Slot::Dropped, .. } => continue,
                    Edit::Take { fighter, slot, pick } => Edit::Return { fighter, slot, pick },
                    Edit::Recruit(_) => Edit::Dismiss(list.roster.next_fighter_id()),
                    _ => continue,
                };
                let after = list.roster.edited(&list.catalog, &edit).unwrap();
                assert_eq!(after.edited(&list.catalog, &back).unwrap(), list.roster, "{edit:?}");
            }
        }
    }
}

#[test]
fn a_copy_has_the_same_sheet_and_the_order_of_purchases_does_not_matter() {
    for list in samples(6) {
        let copy = List::read(serde_json::to_value(&list.roster).unwrap());
        assert_eq!(copy.sheet, list.sheet);
        assert_eq!(list.edited(&Edit::Rename(list.roster.name.clone())).roster, list.roster);
        let reversed = list.changed(|roster| {
            for fighter in &mut roster.fighters {
                Slot::ALL.into_iter().for_each(|slot| fighter.picks_mut(slot).reverse());
            }
        });
        assert_eq!((reversed.costs(), reversed.errors()), (list.costs(), list.errors()));
    }
}

#[test]
fn lines_add_up_and_findings_are_of_the_games_rules() {
    for list in samples(6) {
        let lines = list.sheet.fighters.iter().flat_map(|fighter| &fighter.lines);
        assert_eq!(
            lines.chain(&list.sheet.lines).filter_map(|line| line.cost).sum::<i32>(),
            list.sheet.total
        );
        for finding in &list.sheet.findings {
            assert!(list.roster.game.rules().contains(&finding.rule), "{finding:?}");
            assert!(
                finding.excess > 0
                    && finding.fighter.is_none_or(|at| at < list.roster.fighters.len())
            );
            assert_eq!(
                finding.missing.is_some(),
                finding.severity == Severity::Unsure,
                "{finding:?}"
            );
        }
        for face in (0..list.roster.fighters.len()).map(|at| list.face(at)) {
            let mount = face.mount.iter().flat_map(|mount| &mount.tracks);
            let keys: Vec<_> = face.tracks.iter().chain(mount).map(|track| &track.key).collect();
            assert_eq!(keys.iter().collect::<std::collections::HashSet<_>>().len(), keys.len());
        }
    }
}
