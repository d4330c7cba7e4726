//! Three computers report, mend and decide at random, and no game is lost or counted twice.

use fastrand::Rng;
use muster_rules::{
    GameId,
    ledger::{Action, Decision, Ledger, Report, Row, Status, sample},
};
use std::collections::BTreeSet;

/// Each game that was played has its own notes, by which the test knows it in every form.
fn tells(row: &Row, game: &str) -> bool {
    row.report().is_some_and(|report| report.notes == game)
}

fn times_counted(ledger: &Ledger, game: &str) -> usize {
    ledger.counted().filter(|row| tells(row, game)).count()
}

fn is_present(ledger: &Ledger, game: &str) -> bool {
    ledger.rows().any(|row| tells(&row, game) && *row.status != Status::Withdrawn)
}

struct Club {
    copies: [Ledger; 3],
    played: Vec<Report>,
    /// The games that a player saw go from his own copy, by his own act.
    withdrawn: BTreeSet<String>,
    rng: Rng,
}

impl Club {
    fn merge(&mut self, into: usize, from: usize) {
        let mut campaign = self.copies[into].campaign().clone();
        campaign.merge(self.copies[from].campaign().clone()).unwrap();
        self.copies[into] = Ledger::new(campaign);
    }

    fn choose(&mut self, copy: usize) -> Option<Action> {
        let (ledger, rng) = (&self.copies[copy], &mut self.rng);
        let game =
            rng.choice(ledger.rows().filter(|row| row.report().is_some()).collect::<Vec<_>>());
        Some(match rng.u8(..12) {
            0..2 => {
                let (mut report, number) = (sample::report(ledger, rng, true), self.played.len());
                report.date = format!("{}-03-14", 2000 + number);
                report.notes = format!("Game {number}");
                self.played.push(report.clone());
                Action::Report(report.into())
            }
            // The opponent enters it too, on a computer that has not heard of it.
            2..4 => {
                let report = self.played.last()?;
                let is_new = !ledger.rows().any(|row| tells(&row, &report.notes));
                is_new.then(|| Action::Report(report.clone().into()))?
            }
            4 => {
                let mut report = game?.report()?.clone();
                report.winner = report.warbands.get(rng.usize(..3)).copied();
                report.rolls.clear();
                report.fighters.truncate(rng.usize(..3));
                Action::Correct { entry: game?.entry.id, report: report.into() }
            }
            5 => Action::Undo,
            6 => Action::Redo,
            7 => Action::Withdraw { entry: game?.entry.id },
            _ => {
                let entry = rng.choice(ledger.set_aside().collect::<Vec<_>>())?.entry.id;
                let decisions = [Decision::Discard, Decision::Retry, Decision::Prefer];
                Action::Decide { entry, decision: rng.choice(decisions)? }
            }
        })
    }

    fn act(&mut self, copy: usize) {
        let Some(action) = self.choose(copy) else { return };
        let before = &self.copies[copy];
        let after = sample::enter(before.clone(), action, &mut self.rng);
        let games = || self.played.iter().map(|report| &report.notes);
        // Nobody who sees that a game already counts says that its twin is another game.
        if games().any(|game| times_counted(&after, game) > 1)
            && after.rows().last().is_some_and(|row| row.report().is_some())
        {
            return;
        }
        let gone = games().filter(|game| is_present(before, game) && !is_present(&after, game));
        self.withdrawn.extend(gone.cloned());
        self.copies[copy] = after;
    }
}

#[test]
fn each_game_counts_once_or_was_withdrawn_by_one_who_saw_it_or_is_a_conflict() {
    let seeds = std::env::var("MUSTER_FUZZ_ROUNDS").map_or(50, |rounds| rounds.parse().unwrap());
    let (mut counted, mut withdrawn, mut waiting) = (0, 0, 0);
    for (game, seed) in GameId::all().flat_map(|game| (0..seeds).map(move |seed| (game, seed))) {
        let mut rng = Rng::with_seed(seed);
        let start = sample::campaign(game, &mut rng, 2);
        let copies = [start.clone(), start.clone(), start];
        let mut club = Club { copies, played: Vec::new(), withdrawn: BTreeSet::new(), rng };
        for _ in 0..50 {
            let (copy, other) = (club.rng.usize(..3), club.rng.usize(..3));
            if club.rng.u8(..4) == 0 { club.merge(copy, other) } else { club.act(copy) }
        }
        for (into, from) in [(0, 1), (1, 2), (2, 0), (0, 2), (1, 0)] {
            club.merge(into, from);
        }
        let [ledger, others @ ..] = &club.copies;
        assert!(others.iter().all(|other| other.state() == ledger.state()), "{game:?} {seed}");
        for Report { notes, .. } in &club.played {
            if !ledger.rows().any(|row| tells(&row, notes)) {
                continue;
            }
            let decision_waits = ledger.set_aside().any(|row| {
                let taken = row.entry.withdraws.iter().map(|&id| ledger.find(id).unwrap());
                taken.into_iter().any(|row| tells(&row, notes))
            });
            match times_counted(ledger, notes) {
                1 => counted += 1,
                0 if is_present(ledger, notes) || decision_waits => waiting += 1,
                0 if club.withdrawn.contains(notes) => withdrawn += 1,
                times => {
                    panic!("{game:?}, seed {seed}: {notes} counts {times} times\n{}", log(ledger))
                }
            }
        }
    }
    assert!(counted > 0 && withdrawn > 0 && waiting > 0, "{counted} {withdrawn} {waiting}");
}

fn log(ledger: &Ledger) -> String {
    let number = |id| ledger.find(id).unwrap().number;
    let line = |row: Row| {
        let what = match row.entry.entered {
            Action::Report(ref report) => format!("{} won by {:?}", report.notes, report.winner),
            Action::Correct { entry, .. } => format!("Correct {}", number(entry)),
            Action::Decide { entry, decision } => format!("{decision:?} {}", number(entry)),
            ref other => format!("{other:?}").chars().take(8).collect(),
        };
        let withdraws: Vec<_> = row.entry.withdraws.iter().map(|&id| number(id)).collect();
        let status: String = format!("{:?}", row.status).chars().take(8).collect();
        format!(
            "{} (clock {}) {what}, withdraws {withdraws:?}: {status}\n",
            row.number, row.entry.clock
        )
    };
    let apart = ledger.campaign().apart.iter().map(|&(a, b)| (number(a), number(b)));
    ledger.rows().map(line).collect::<String>() + &format!("apart: {:?}", Vec::from_iter(apart))
}
