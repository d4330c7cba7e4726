//! After a game of Briskars: bounties, treasure and wages, then the articles.

mod articles;

use crate::{
    Fault, FormatOption, Input,
    ledger::{
        Action, Change, Customs, Die, Draft, Event, Outcome, Reason, Season, Who,
        aftermath::{Aftermath, Side},
        season::not_in_game,
    },
    phrase,
};

impl Season for super::Briskars {
    fn customs(&self) -> &'static Customs {
        &Customs {
            purse: 500,
            options: &[
                FormatOption { key: "wages", input: Input::Flag },
                FormatOption { key: "floor", input: Input::Flag },
            ],
            report_keys: &["treasure", "injury", "compensation"],
            keeps_leader: false,
            shares: true,
            posts: &["captain", "quartermaster", "cook"],
            line_up_rules: &["mercenaries"],
            rulings: &["bounty", "wages", "injuries", "shares", "uses", "sale", "standings"],
            ..Customs::PLAIN
        }
    }

    fn after_game(&self, draft: &mut Draft, game: &mut Aftermath) -> Result<(), Fault> {
        bounties(draft, game)?;
        for side in &mut game.sides {
            treasure(draft, side).map_err(|fault| draft.blame(side.warband, None, fault))?;
        }
        if draft.state().terms.flag("wages") {
            wages(draft, game)?;
        }
        for fighter in &game.fighters {
            let compensated = articles::compensate(draft, fighter);
            compensated.map_err(|fault| draft.blame(fighter.warband, Some(fighter.id), fault))?;
        }
        Ok(())
    }

    fn between_games(&self, draft: &mut Draft, action: &mut Action) -> Result<(), Fault> {
        match action {
            Action::Post { warband, post, fighter } => {
                articles::appoint(draft, warband, post, fighter)
            }
            Action::Share { warband, amount } => {
                articles::share(draft, draft.pin(warband)?, *amount)
            }
            _ => Err(not_in_game(draft)),
        }
    }
}

fn bounties(draft: &mut Draft, game: &Aftermath) -> Result<(), Fault> {
    for fighter in game.fighters.iter().filter(|f| f.report.outcome != Outcome::Standing) {
        let Some(victor) = game.victor(fighter) else {
            draft.note(fighter.warband, Some(fighter.id), phrase!("campaign-no-bounty"));
            continue;
        };
        let bounty = fighter.value.max(0);
        draft.gold(victor, bounty, Reason::new("bounty").about(fighter.warband, fighter.id))?;
        if let Some(Who { warband, fighter: Some(by) }) = fighter.by {
            draft.befall(warband, by, Event::Bounty(bounty))?;
        }
    }
    Ok(())
}

fn treasure(draft: &mut Draft, side: &mut Side) -> Result<(), Fault> {
    let Some(die) = &mut side.rolls.treasure else { return Ok(()) };
    let lines = side.list.sheet.fighters.iter().flat_map(|fighter| &fighter.lines);
    let mut cards = lines.filter_map(|line| side.list.catalog.card(line.card()?));
    let dice = cards.find_map(|card| card.stats.get("treasure"));
    let dice = dice.ok_or_else(|| phrase!("campaign-no-map"))?;
    if let Some(gold) = draft.roll(die.sum(), dice, 10)? {
        *die = Die::Sum(gold);
        draft.gold(side.warband, gold, Reason::new("treasure"))?;
    }
    Ok(())
}

/// The game was played, so what the chest cannot pay is owed rather than refused.
fn wages(draft: &mut Draft, game: &Aftermath) -> Result<(), Fault> {
    for side in &game.sides {
        let fielded = game.fighters.iter().filter(|fighter| fighter.warband == side.warband);
        let due = fielded.fold(0_i32, |sum, fighter| sum.saturating_add(fighter.value.max(0)));
        let paid = due.min(draft.warband(side.warband)?.purse);
        draft.gold(side.warband, -paid, Reason::new("wages"))?;
        if paid < due {
            draft.push(side.warband, Change::Owe(None, due - paid))?;
        }
    }
    Ok(())
}
