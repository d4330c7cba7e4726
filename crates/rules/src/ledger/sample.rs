//! Seeded random seasons, for property tests and benchmarks.

use super::{
    Action, Advance, Campaign, EntryContext, FighterReport, Ledger, Member, Outcome, Parting,
    PreparedEntry, Report, Terms, Warband,
};
pub use crate::compat::sample::*;
use crate::{Catalog, Edit, Fault, GameId, Id, Roster, Subject, sample};
use fastrand::Rng;
use std::sync::Arc;

fn built_in(list: &Arc<Roster>) -> Result<Arc<Catalog>, Fault> {
    list.game.catalog().with_roster(list)
}

/// A campaign that `warbands` have joined, with gold to spare.
pub fn campaign(game: GameId, rng: &mut Rng, warbands: usize) -> Ledger {
    let (name, terms) = ("Sample".to_owned(), Terms { purse: 1500, ..Terms::default() });
    let id = Id::new(&format!("{:016x}", rng.u64(..)));
    let mut ledger = Ledger::new(Campaign::new(id, name, game, terms));
    while ledger.state().warbands.len() < warbands {
        let roster = Box::new(sample::tidy(game, rng.u64(..1_000_000), 5));
        ledger = enter(ledger, Action::Join { roster, player: String::new(), force: true }, rng);
    }
    ledger
}

/// A campaign of that many games, in which nobody dies and every advance is chosen.
pub fn season(game: GameId, seed: u64, warbands: usize, games: usize) -> Ledger {
    let rng = &mut Rng::with_seed(seed);
    let mut ledger = campaign(game, rng, warbands);
    for _ in 0..games {
        let mut action = Action::Report(Box::new(report(&ledger, rng, false)));
        if let Ok(PreparedEntry { entry, prompts, .. }) = prepare(&ledger, action.clone(), rng) {
            action = entry.entered;
            let Action::Report(report) = &mut action else { continue };
            let advances = report.fighters.iter_mut().flat_map(|line| &mut line.advances).flatten();
            for (advance, prompt) in advances.zip(prompts) {
                advance.choice = rng.choice(prompt.choices).map(|choice| choice.key);
            }
        }
        ledger = enter(ledger, action, rng);
    }
    ledger
}

pub fn prepare(ledger: &Ledger, action: Action, rng: &mut Rng) -> Result<PreparedEntry, Fault> {
    let id = Id::new(&format!("{:016x}", rng.u64(..)));
    ledger.prepare(
        action,
        &mut EntryContext { cards: &built_in, dice: rng, id, at: "2026-03-14T20:00:00" },
    )
}

/// The ledger with that action, or as it was if the action is refused.
pub fn enter(ledger: Ledger, action: Action, rng: &mut Rng) -> Ledger {
    match prepare(&ledger, action, rng) {
        Ok(prepared) => ledger.with(prepared.entry),
        Err(_) => ledger,
    }
}

/// A game between two of the warbands, with the dice left to be rolled.
pub fn report(ledger: &Ledger, rng: &mut Rng, deadly: bool) -> Report {
    let state = ledger.state();
    let sides = rng.choose_multiple(state.warbands.iter(), 2);
    let mut report = Report { warbands: sides.iter().map(|w| w.id).collect(), ..Report::default() };
    report.winner = report.warbands.get(rng.usize(..3)).copied();
    for (warband, enemy) in sides.iter().zip(sides.iter().rev()) {
        for member in warband.living() {
            if rng.u8(..3) > 0 {
                continue;
            }
            let dies = deadly && rng.u8(..5) == 0;
            let by = any_living(enemy, rng).map(|foe| foe.id);
            report.fighters.push(FighterReport {
                warband: Some(warband.id),
                name: Some(member.id),
                outcome: if dies { Outcome::Dead } else { Outcome::Out },
                by,
                by_warband: by.map(|_| enemy.id),
                ..FighterReport::default()
            });
        }
    }
    state.game.sample_answers(&mut report, rng, deadly);
    report
}

fn any_living<'a>(warband: &'a Warband, rng: &mut Rng) -> Option<&'a Member> {
    rng.choice(warband.living().collect::<Vec<_>>())
}

/// Anything that a player might try. Some of it will be refused.
pub fn action(ledger: &Ledger, rng: &mut Rng) -> Action {
    try_action(ledger, rng).unwrap_or(Action::Redo)
}

fn try_action(ledger: &Ledger, rng: &mut Rng) -> Option<Action> {
    let band = rng.choice(&ledger.state().warbands)?;
    let (warband, member) = (band.id, any_living(band, rng)?);
    let (fighter, reason) = (member.id, "By hand".to_owned());
    let parting = rng.choice([Parting::Remove, Parting::Sell(None), Parting::Refund])?;
    let holder = rng.choice([None, Some(rng.clone().choice(&band.members)?.id)])?;
    let gear = rng.choice(holder.and_then(|id| band.get(id)).map_or(&band.stash, |own| &own.gear));
    let entry = rng.choice(&ledger.campaign().entries)?.id;
    Some(match rng.u8(..17) {
        0..4 => Action::Report(Box::new(report(ledger, rng, true))),
        roll @ 4..7 => {
            let list = band.evaluate(&built_in).ok()?;
            let own = Subject::Fighter(list.roster.position(fighter)?);
            let edits = sample::edits(list.list(), if roll == 4 { Subject::Recruits } else { own });
            Action::Edit { warband, edit: rng.choice(edits)?, price: None, force: true }
        }
        7 => Action::Release { warband, edit: Edit::Dismiss(fighter), parting },
        8 => Action::Discard { warband, holder, slot: gear?.slot, pick: gear?.pick, parting },
        9 => {
            let to = rng.bool().then_some(fighter);
            Action::Move {
                warband,
                from: holder,
                to,
                slot: gear?.slot,
                pick: gear?.pick,
                force: true,
            }
        }
        10 => Action::Gold { warband, fighter: None, amount: rng.i32(-band.purse..100), reason },
        11 => Action::Experience { warband, fighter, amount: rng.i32(-10..20), reason },
        12 if ledger.state().game.campaign_rules().shares => {
            Action::Share { warband, amount: Some(rng.i32(0..200)) }
        }
        12 => {
            let prompt = ledger.state().game.pending_advance(
                &band.evaluate(&built_in).ok()?,
                warband,
                member,
            )?;
            let choice = rng.choice(prompt.choices).map(|choice| choice.key);
            Action::Advance {
                warband,
                fighter,
                advances: vec![Some(Advance { choice, ..Advance::default() })],
            }
        }
        13 => {
            let row = rng.choice(ledger.games().collect::<Vec<_>>())?;
            let mut report = row.report()?.clone();
            report.winner = report.warbands.get(rng.usize(..3)).copied();
            report.rolls.clear();
            report.fighters.truncate(rng.usize(..10));
            Action::Correct { entry: row.entry.id, report: Box::new(report) }
        }
        14 => Action::Withdraw { entry },
        15 => Action::Undo,
        _ => Action::Edit { warband, edit: Edit::Lead(Some(fighter)), price: None, force: true },
    })
}
