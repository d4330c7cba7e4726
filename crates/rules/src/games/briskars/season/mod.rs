//! After a game of Briskars: bounties, treasure and wages, then the articles.

mod articles;

use crate::ledger::{Injury, MOST, Report};
use crate::{About, AskedOf, Asks, GameAction, Question, Times};
use crate::{
    Fault, FormatOption, Input,
    ledger::{
        Action, CampaignRules, Change, Die, EntryBuilder, Event, Outcome, Reason, Season, Who,
        aftermath::{Aftermath, ReportedSide},
    },
    phrase,
};

const INJURIES: &[&str] = &[
    "arm, an arm, bras, un bras",
    "leg, a leg, jambe, une jambe",
    "hand, a hand, main, une main",
    "foot, a foot, pied, un pied",
    "eye, an eye, one eye, œil, un œil",
    "both eyes, yeux, deux yeux, les deux yeux",
    "other, autre",
];

const QUESTIONS: &[Question] = &[
    Question::of_warband("treasure", Asks::Roll { dice: 5, sides: 10 })
        .asked_of(AskedOf::Bearer { stat: "treasure" })
        .times(Times::Maybe)
        .spelt("trésor"),
    Question::of_fighter("injury", Asks::Word { rows: INJURIES })
        .asked_of(AskedOf::Survivor)
        .spelt("blessure"),
    Question::of_fighter("compensation", Asks::Number { min: 0, max: MOST })
        .asked_of(AskedOf::Answered { key: "injury", word: "other" })
        .spelt("indemnité, dédommagement"),
];

const SHARE: GameAction = GameAction {
    key: "share",
    about: About::Warband,
    questions: &[Question::of_warband("amount", Asks::Sum)],
};

impl Season for super::Briskars {
    fn campaign_rules(&self) -> &'static CampaignRules {
        &CampaignRules {
            purse: 500,
            options: &[
                FormatOption { key: "wages", input: Input::Flag },
                FormatOption { key: "floor", input: Input::Flag },
                FormatOption { key: "captain", input: Input::Flag },
            ],
            questions: QUESTIONS,
            actions: &[GameAction::GOLD, GameAction::EXPERIENCE, GameAction::PURSE, SHARE],
            floor_option: Some("floor"),
            keeps_leader: false,
            shares: true,
            posts: &["captain", "quartermaster", "cook"],
            line_up_rules: &["mercenaries"],
            rulings: &["bounty", "wages", "injuries", "shares", "uses", "sale", "standings"],
            ..CampaignRules::PLAIN
        }
    }

    /// One who flees is worth his bounty too.
    fn is_defeat(&self, outcome: Outcome) -> bool {
        outcome != Outcome::Standing
    }

    fn leading_post(&self, terms: &crate::ledger::Terms) -> Option<&'static str> {
        terms.flag("captain").then_some("captain")
    }

    fn sample_answers(&self, report: &mut Report, rng: &mut fastrand::Rng, _deadly: bool) {
        for line in report.fighters.iter_mut().filter(|line| line.outcome != Outcome::Dead) {
            line.injury =
                rng.choice([Injury::Arm, Injury::Foot, Injury::Eye]).filter(|_| rng.bool());
        }
    }

    fn after_game(&self, builder: &mut EntryBuilder, game: &mut Aftermath) -> Result<(), Fault> {
        bounties(builder, game)?;
        for side in &mut game.sides {
            treasure(builder, side).map_err(|fault| builder.blame(side.warband, None, fault))?;
        }
        if builder.state().terms.flag("wages") {
            wages(builder, game)?;
        }
        for fighter in &game.fighters {
            let compensated = articles::compensate(builder, fighter);
            compensated.map_err(|fault| builder.blame(fighter.warband, Some(fighter.id), fault))?;
        }
        Ok(())
    }

    fn between_games(&self, builder: &mut EntryBuilder, action: &mut Action) -> Result<(), Fault> {
        match action {
            Action::Post { warband, post, fighter } => {
                articles::appoint(builder, warband, post, fighter)
            }
            Action::Share { warband, amount } => {
                articles::share(builder, builder.pin(warband)?, *amount)
            }
            _ => Err(builder.not_in_game()),
        }
    }
}

fn bounties(builder: &mut EntryBuilder, game: &Aftermath) -> Result<(), Fault> {
    for fighter in game.fighters.iter().filter(|f| f.report.outcome != Outcome::Standing) {
        let Some(victor) = game.victor(fighter) else {
            builder.note(fighter.warband, Some(fighter.id), phrase!("campaign-no-bounty"));
            continue;
        };
        let bounty = fighter.value.max(0);
        builder.gold(victor, bounty, Reason::new("bounty").about(fighter.warband, fighter.id))?;
        if let Some(Who { warband, fighter: Some(by) }) = fighter.by {
            builder.record_event(warband, by, Event::Bounty(bounty))?;
        }
    }
    Ok(())
}

fn treasure(builder: &mut EntryBuilder, side: &mut ReportedSide) -> Result<(), Fault> {
    let Some(die) = &mut side.rolls.treasure else { return Ok(()) };
    let lines = side.list.sheet.fighters.iter().flat_map(|fighter| &fighter.lines);
    let mut cards = lines.filter_map(|line| side.list.catalog.card(line.card()?));
    let dice = cards.find_map(|card| card.stats.get("treasure"));
    let dice = dice.ok_or_else(|| phrase!("campaign-no-map"))?;
    if let Some(gold) = builder.roll(die.sum(), dice, 10)? {
        *die = Die::Sum(gold);
        builder.gold(side.warband, gold, Reason::new("treasure"))?;
    }
    Ok(())
}

/// The game was played, so what the chest cannot pay is owed rather than refused.
fn wages(builder: &mut EntryBuilder, game: &Aftermath) -> Result<(), Fault> {
    for side in &game.sides {
        let fielded = game.fighters.iter().filter(|fighter| fighter.warband == side.warband);
        let due = fielded.fold(0_i32, |sum, fighter| sum.saturating_add(fighter.value.max(0)));
        let paid = due.min(builder.warband(side.warband)?.purse);
        builder.gold(side.warband, -paid, Reason::new("wages"))?;
        if paid < due {
            builder.push(side.warband, Change::Owe(None, due - paid))?;
        }
    }
    Ok(())
}
