//! What holds of every ledger, on seeded random seasons of each game.

use fastrand::Rng;
use muster_rules::{
    GameId,
    ledger::{Action, Campaign, Decision, Ledger, Status, sample},
};

fn seasons(seeds: u64, mut check: impl FnMut(Ledger, &mut Rng)) {
    for (game, seed) in GameId::all().flat_map(|game| (0..seeds).map(move |seed| (game, seed))) {
        println!("{game:?}, seed {seed}");
        let rng = &mut Rng::with_seed(seed);
        check(sample::campaign(game, rng, 3), rng);
    }
}

fn played(ledger: Ledger, rng: &mut Rng, actions: usize) -> Ledger {
    (0..actions).fold(ledger, |ledger, _| {
        let action = sample::action(&ledger, rng);
        sample::enter(ledger, action, rng)
    })
}

fn merged(ours: &Ledger, theirs: &Ledger) -> Ledger {
    let mut campaign = ours.campaign().clone();
    campaign.merge(theirs.campaign().clone()).unwrap();
    Ledger::new(campaign)
}

fn statuses(ledger: &Ledger) -> Vec<&Status> {
    ledger.rows().map(|row| row.status).collect()
}

#[track_caller]
fn assert_balanced(ledger: &Ledger) {
    for warband in &ledger.state().warbands {
        let purses = warband.members.iter().map(|member| (Some(member.id), member.purse));
        for (fighter, purse) in purses.chain([(None, warband.purse)]) {
            let account = ledger.account(warband.id, fighter);
            assert_eq!(account.iter().map(|line| line.amount).sum::<i32>(), purse);
            assert!(account.iter().all(|line| line.balance >= 0));
        }
    }
}

#[test]
fn every_purse_is_the_sum_of_its_lines_and_a_draft_is_what_the_replay_gives() {
    let mut entered = 0;
    seasons(4, |mut ledger, rng| {
        for _ in 0..40 {
            let Ok(prepared) = sample::prepare(&ledger, sample::action(&ledger, rng), rng) else {
                continue;
            };
            ledger = ledger.with(prepared.entry);
            assert_eq!(*ledger.state(), prepared.after);
            assert_eq!(ledger.set_aside().count(), 0, "one computer alone makes no conflict");
            assert_balanced(&ledger);
            entered += 1;
        }
        let text = serde_json::to_string(ledger.campaign()).unwrap();
        let read = Ledger::new(serde_json::from_str::<Campaign>(&text).unwrap());
        assert_eq!((read.state(), read.campaign()), (ledger.state(), ledger.campaign()));
    });
    assert!(entered > 300, "only {entered} actions were accepted");
}

#[test]
fn an_entry_and_its_undo_leave_no_trace_and_a_redo_brings_it_back() {
    seasons(3, |mut ledger, rng| {
        for _ in 0..30 {
            let action = sample::action(&ledger, rng);
            if matches!(action, Action::Undo | Action::Redo) {
                continue;
            }
            let Ok(prepared) = sample::prepare(&ledger, action, rng) else { continue };
            let before = ledger.state().clone();
            ledger = sample::enter(ledger.with(prepared.entry), Action::Undo, rng);
            assert_eq!(*ledger.state(), before);
            ledger = sample::enter(ledger, Action::Redo, rng);
            assert_eq!(*ledger.state(), prepared.after);
        }
    });
}

#[test]
fn merging_copies_agrees_in_any_order_and_twice_is_as_once() {
    let mut conflicts = 0;
    seasons(3, |ledger, rng| {
        let shared = played(ledger, rng, 8);
        let [a, b, c] = [(); 3].map(|()| played(shared.clone(), rng, 10));
        let (ab, ba) = (merged(&a, &b), merged(&b, &a));
        assert_eq!((ab.state(), statuses(&ab)), (ba.state(), statuses(&ba)));
        assert_eq!(merged(&ab, &b).campaign(), ab.campaign());
        let mut all = merged(&ab, &c);
        assert_eq!(all.campaign(), merged(&a, &merged(&c, &b)).campaign());
        all.campaign().check().unwrap();
        assert_balanced(&all);

        // Whatever the players decide, every conflict can be settled.
        conflicts += all.set_aside().count();
        for _ in 0..100 {
            let Some(entry) = all.set_aside().next().map(|row| row.entry.id) else { break };
            let decision =
                rng.choice([Decision::Retry, Decision::Prefer, Decision::Discard]).unwrap();
            all = sample::enter(all, Action::Decide { entry, decision }, rng);
        }
        assert_eq!(all.set_aside().count(), 0);
        assert_balanced(&all);
    });
    assert!(conflicts > 10, "only {conflicts} conflicts were tried");
}

#[test]
fn correcting_a_report_to_itself_revises_nothing() {
    seasons(2, |ledger, rng| {
        let ledger = sample::season(ledger.state().game, rng.u64(..), 3, 8);
        assert_eq!(ledger.games().count(), 8);
        for row in ledger.games() {
            let (entry, report) = (row.entry.id, Box::new(row.report().unwrap().clone()));
            let prepared =
                sample::prepare(&ledger, Action::Correct { entry, report }, rng).unwrap();
            assert_eq!(prepared.entry.revises, []);
        }
    });
}
