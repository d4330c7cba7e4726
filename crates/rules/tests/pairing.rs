//! Swiss pairings against brute force, and standings against a count made apart. All seeded.

use fastrand::Rng;
use muster_rules::{
    GameId, Id,
    ledger::{
        Action, Contest, Draw, Ledger, Outcome, RoundStep, System, TieBreak,
        pairing::{Entrant, Pairing, swiss},
        sample,
    },
};
use std::collections::{BTreeMap, BTreeSet};

/// What the rules weigh, most important first.
fn flaws(entrants: &[Entrant], pairing: &Pairing) -> [i32; 5] {
    let count = |flawed: &dyn Fn(usize, usize) -> i32| {
        pairing.tables.iter().map(|&[a, b]| flawed(a, b)).sum()
    };
    let bye = pairing.bye.map(|at| &entrants[at]);
    [
        bye.map_or(0, |own| own.byes),
        count(&|a, b| entrants[a].met.contains(&b).into()),
        bye.map_or(0, |own| own.points),
        count(&|a, b| (entrants[a].club.is_some() && entrants[a].club == entrants[b].club).into()),
        count(&|a, b| (entrants[a].points - entrants[b].points).pow(2)),
    ]
}

fn every_pairing(left: &[usize]) -> Vec<Pairing> {
    let without =
        |gone: &[usize]| left.iter().copied().filter(|at| !gone.contains(at)).collect::<Vec<_>>();
    if left.len() % 2 == 1 {
        let with = |bye| {
            every_pairing(&without(&[bye]))
                .into_iter()
                .map(move |own| Pairing { bye: Some(bye), ..own })
        };
        return left.iter().copied().flat_map(with).collect();
    }
    let Some((&first, others)) = left.split_first() else { return vec![Pairing::default()] };
    let with = |other| {
        every_pairing(&without(&[first, other])).into_iter().map(move |mut own| {
            own.tables.push([first, other]);
            own
        })
    };
    others.iter().copied().flat_map(with).collect()
}

#[test]
fn each_pairing_is_as_good_as_brute_force() {
    for count in 2..=10 {
        let all = every_pairing(&Vec::from_iter(0..count));
        for seed in 0..40 {
            let rng = &mut Rng::with_seed(seed * 100 + count as u64);
            let entrant = |_| Entrant {
                points: rng.i32(-3..16),
                byes: rng.i32(0..3) / 2,
                met: Vec::new(),
                club: rng.bool().then(|| rng.usize(..2)),
            };
            let mut entrants: Vec<_> = (0..count).map(entrant).collect();
            for _ in 0..rng.usize(..count * count) {
                let (one, other) = (rng.usize(..count), rng.usize(..count));
                entrants[one].met.push(other);
                entrants[other].met.push(one);
            }
            let pairing = swiss(&entrants, seed);
            let seated: BTreeSet<_> = pairing.tables.iter().flatten().chain(&pairing.bye).collect();
            assert_eq!((seated.len(), pairing.tables.len()), (count, count / 2));
            let best = all.iter().map(|own| flaws(&entrants, own)).min().unwrap();
            assert_eq!(flaws(&entrants, &pairing), best, "{count} entrants, seed {seed}");
            assert!(pairing.tables.is_sorted_by_key(|own| {
                -own.map(|at| entrants[at].points).into_iter().max().unwrap()
            }));
            assert_eq!(pairing, swiss(&entrants, seed));
        }
    }
}

#[test]
fn chance_decides_between_equals() {
    let entrants = vec![Entrant::default(); 5];
    let byes: BTreeSet<_> = (0..60).map(|seed| swiss(&entrants, seed).bye).collect();
    assert_eq!(byes.len(), 5);
}

fn league(rng: &mut Rng, count: usize, change: impl FnOnce(&mut Contest)) -> Ledger {
    let (ledger, mut contest) =
        (sample::campaign(GameId::find("kharn-ages").unwrap(), rng, count), Contest::default());
    change(&mut contest);
    sample::enter(ledger, Action::Contest(contest.into()), rng)
}

fn pair() -> Action {
    Action::Round { round: 0, step: RoundStep::Pair(Draw::default()) }
}

#[test]
fn standings_follow_the_rules_for_events() {
    for seed in 0..25 {
        let rng = &mut Rng::with_seed(seed);
        let (points, count) = ([rng.i32(3..6), rng.i32(1..4), rng.i32(0..2)], rng.usize(3..8));
        let mut ties = TieBreak::ALL.to_vec();
        rng.shuffle(&mut ties);
        ties.truncate(rng.usize(0..4));
        let mut ledger =
            league(rng, count, |own| (own.points, own.ties) = (Some(points), Some(ties.clone())));
        // Points, objectives, defeated, and the opponents met.
        let mut counted: BTreeMap<Id, ([i32; 3], Vec<Id>)> =
            ledger.state().warbands.iter().map(|own| (own.id, Default::default())).collect();
        for _ in 0..3 {
            ledger = sample::enter(ledger, pair(), rng);
            let round = ledger.state().rounds.last().unwrap().clone();
            round.bye.iter().for_each(|bye| counted.get_mut(bye).unwrap().0[0] += points[0]);
            for table in &round.tables {
                let winner = rng.choice([Some(0), Some(1), None]).unwrap();
                let mut report = serde_json::json!({"warbands": table.warbands, "winner": winner.map(|at| table.warbands[at]), "fighters": []});
                for (side, id) in table.warbands.into_iter().enumerate() {
                    let (enemy, scored) =
                        (ledger.state().get(table.opponent(id)).unwrap(), rng.i32(0..3));
                    let fallen = &enemy.members[0];
                    let outcome = rng.choice([Outcome::Standing, Outcome::Out]).unwrap();
                    let line = serde_json::json!({"warband": enemy.id, "name": fallen.id, "outcome": outcome});
                    report["fighters"].as_array_mut().unwrap().push(line);
                    let typed = rng.bool().then(|| rng.i32(0..2) * 100);
                    typed.iter().for_each(|&sum| report["defeated"][id.as_str()] = sum.into());
                    report["objectives"][id.as_str()] = scored.into();
                    let (sums, met) = counted.get_mut(&id).unwrap();
                    sums[0] += winner
                        .map_or(points[1], |at| if at == side { points[0] } else { points[2] });
                    sums[1] += scored;
                    sums[2] += typed.unwrap_or(if outcome.fell() { fallen.worth } else { 0 });
                    met.push(enemy.id);
                }
                ledger = sample::enter(
                    ledger,
                    Action::Report(serde_json::from_value(report).unwrap()),
                    rng,
                );
            }
            let (warband, amount) =
                (round.tables[0].warbands[0], rng.i32(1..4) * rng.choice([1, -1]).unwrap());
            counted.get_mut(&warband).unwrap().0[0] += amount;
            ledger = sample::enter(
                ledger,
                Action::Points { warband, amount, reason: "Paint".into() },
                rng,
            );
        }
        let merit = |id: Id| {
            let ([points, objectives, defeated], met) = &counted[&id];
            let tie = |tie: &TieBreak| match tie {
                TieBreak::Objectives => *objectives,
                TieBreak::Defeated => *defeated,
                _ => met.iter().map(|other| counted[other].0[0]).sum(),
            };
            [*points].into_iter().chain(ties.iter().map(tie)).collect::<Vec<_>>()
        };
        let replayed = Ledger::new(ledger.campaign().clone());
        assert_eq!(replayed.state(), ledger.state());
        for place in replayed.state().standings() {
            let ahead =
                counted.keys().filter(|&&other| merit(other) > merit(place.warband.id)).count();
            assert_eq!(place.rank, ahead + 1, "seed {seed}");
        }
        for (id, tally) in replayed.state().counted_tallies() {
            assert_eq!(
                [tally.points, tally.objectives, tally.defeated],
                counted[&id].0,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn in_a_round_robin_everyone_meets_once() {
    for count in 2..=9 {
        let rng = &mut Rng::with_seed(count as u64);
        let mut ledger = league(rng, count, |own| own.system = System::RoundRobin);
        while let Ok(paired) = sample::prepare(&ledger, pair(), rng) {
            ledger = ledger.with(paired.entry);
            for table in ledger.state().rounds.last().unwrap().tables.clone() {
                let report = serde_json::json!({"warbands": table.warbands});
                ledger = sample::enter(
                    ledger,
                    Action::Report(serde_json::from_value(report).unwrap()),
                    rng,
                );
            }
        }
        assert_eq!(ledger.state().rounds.len(), count - 1 + count % 2);
        for warband in &ledger.state().warbands {
            let met = &warband.record.met;
            assert_eq!((met.len(), BTreeSet::from_iter(met).len()), (count - 1, count - 1));
            assert_eq!(warband.record.byes as usize, count % 2);
        }
    }
}
