//! After a game of Spadassin: experience, advances, the prize, reputation and objects.

mod advances;

use super::swordsman;
use crate::{AskedOf, Asks, GameAction, Question, Times};
use crate::{
    Class, Evaluated, Fault, FormatOption, Id, Input, Kind, Rank, Slot,
    ledger::{
        Action, CampaignList, CampaignRules, Change, EntryBuilder, Event, Gear, Member, Outcome,
        Precondition, Prompt, Reason, Score, Season, Who,
        aftermath::{Aftermath, ReportedFighter, ReportedSide},
        within,
    },
    phrase,
};

const MOST_REPUTATION: i32 = 4;
const MOST_DUELS: i32 = 99;
/// What each class is worth, which is also the experience that it takes.
const CLASSES: [(Rank, i32); 4] =
    [(Rank::Henchman, 10), (Rank::Lieutenant, 20), (Rank::Chief, 40), (Rank::Hero, 80)];

const fn of_survivor(key: &'static str, asks: Asks) -> Question {
    Question::of_fighter(key, asks).asked_of(AskedOf::Survivor)
}

const QUESTIONS: &[Question] = &[
    Question::of_warband("prize", Asks::Roll { dice: 1, sides: 6 })
        .asked_of(AskedOf::Winner)
        .spelt("prime, gain"),
    Question::of_fighter("duels", Asks::Number { min: 0, max: MOST_DUELS }).spelt("duels gagnés"),
    of_survivor("advances", Asks::Advance).spelt("progression, progressions"),
    of_survivor("found", Asks::Card { kind: Kind::Item, first: "special" })
        .times(Times::Many)
        .rare()
        .spelt("trouvé, trouvés, trouvaille, trouvailles"),
    of_survivor("reputation", Asks::Change { most: MOST_REPUTATION }).times(Times::Many).rare(),
    of_survivor("refused", Asks::Enemy)
        .times(Times::Many)
        .rare()
        .spelt("refusé, refusés, duels refusés"),
    of_survivor("mutilated", Asks::Flag).rare().spelt("mutilé, mutilée"),
];

const REPUTATION: GameAction = GameAction { key: "reputation", ..GameAction::EXPERIENCE };

impl Season for super::Spadassin {
    fn campaign_rules(&self) -> &'static CampaignRules {
        &CampaignRules {
            purse: 150,
            options: &[FormatOption { key: "rise", input: Input::Flag }],
            questions: QUESTIONS,
            actions: &[GameAction::GOLD, GameAction::EXPERIENCE, REPUTATION],
            experience: true,
            line_up_rules: &["size", "composition"],
            line_up_as_paid: true,
            rulings: &[
                "duels",
                "tables",
                "bests",
                "succession",
                "rise",
                "reputation",
                "earned",
                "rating",
                "sale",
                "standings",
            ],
            ..CampaignRules::PLAIN
        }
    }

    fn after_game(&self, builder: &mut EntryBuilder, game: &mut Aftermath) -> Result<(), Fault> {
        for position in 0..game.fighters.len() {
            let ReportedFighter { warband, id, .. } = game.fighters[position];
            career(builder, game, position)
                .map_err(|fault| builder.blame(warband, Some(id), fault))?;
        }
        for side in &mut game.sides {
            prize(builder, side).map_err(|fault| builder.blame(side.warband, None, fault))?;
        }
        Ok(())
    }

    fn between_games(&self, builder: &mut EntryBuilder, action: &mut Action) -> Result<(), Fault> {
        let (warband, fighter, done) = match action {
            Action::Reputation { warband, fighter, amount, reason } => {
                let (warband, fighter) = builder.pin_both(warband, fighter)?;
                let (list, reason) = (builder.evaluate(warband)?, Reason::by_hand(reason)?);
                (warband, fighter, repute(builder, &list, warband, fighter, *amount, reason))
            }
            Action::Advance { warband, fighter, advances } => {
                let (warband, fighter) = builder.pin_both(warband, fighter)?;
                (warband, fighter, advances::settle(builder, warband, fighter, advances))
            }
            _ => return Err(builder.not_in_game()),
        };
        done.map_err(|fault| builder.blame(warband, Some(fighter), fault))
    }

    fn after_experience(
        &self,
        builder: &mut EntryBuilder,
        warband: Id,
        fighter: Id,
    ) -> Result<(), Fault> {
        rise(builder, &builder.evaluate(warband)?, warband, fighter)
    }

    fn check_holdings(&self, builder: &mut EntryBuilder, warband: Id) -> Result<(), Fault> {
        let band = builder.warband(warband)?;
        let catalog = (builder.cards)(&band.list)?;
        let items = band.holdings().filter(|gear| gear.slot == Slot::Items);
        let cards = items.filter_map(|gear| catalog.card(gear.card()));
        let singles = cards.filter(|card| card.limit.and_then(|limit| limit.most()) == Some(1));
        let singles: Vec<_> = singles.map(|card| Precondition::Single(card.id)).collect();
        singles.into_iter().try_for_each(|single| builder.push(warband, Change::Provided(single)))
    }

    fn rating(&self, list: Evaluated, fighter: usize) -> Option<i32> {
        let rank = swordsman::Swordsman::new(list.catalog, list.roster.fighters.get(fighter)?)
            .risen_to()?;
        let stats = &list.sheet.fighters.get(fighter)?.stats;
        let rolls = swordsman::TARGETS.iter().map(|&stat| swordsman::roll_price(stats.get(stat)?));
        Some(swordsman::class_value(rank) + rolls.sum::<Option<i32>>()?)
    }

    fn pending_advance(&self, list: &CampaignList, warband: Id, member: &Member) -> Option<Prompt> {
        advances::pending(list, warband, member)
    }
}

/// The class that he was hired in.
fn first_rank(list: &CampaignList, member: &Member) -> Rank {
    let card = || list.catalog.get(Kind::Profile, member.hired.profile?)?.class;
    match member.hired.class.or_else(card) {
        Some(Class::Rank(rank)) => rank,
        _ => Rank::Henchman,
    }
}

fn rank(list: &CampaignList, member: &Member) -> Rank {
    match member.earned.class {
        Some(Class::Rank(rank)) => rank,
        _ => first_rank(list, member),
    }
}

fn stat(list: &CampaignList, member: &Member, stat: &str) -> Option<i32> {
    member.earned.stats.get(stat).or_else(|| list.fielded(member.id)?.stats.get(stat))
}

/// All that a game brings one fighter, in the book's order.
fn career(builder: &mut EntryBuilder, game: &mut Aftermath, position: usize) -> Result<(), Fault> {
    let ReportedFighter { side, warband, id, ref report, .. } = game.fighters[position];
    let list = &game.sides[side].list;
    within(report.duels.into(), 0, MOST_DUELS).map_err(|fault| fault.at("duels"))?;
    if report.duels > 0 {
        builder.record_event(warband, id, Event::Duels(report.duels))?;
    }
    if report.outcome == Outcome::Dead {
        let gains = report.advances.iter().any(Option::is_some) || !report.found.is_empty();
        return if gains { Err(phrase!("campaign-dead-gain-nothing").into()) } else { Ok(()) };
    }
    let led = game.sides[side].score == Score::Won && builder.warband(warband)?.leader == Some(id);
    let fallen = game.fighters.iter().filter(|enemy| enemy.report.outcome.fell());
    let felled = fallen.filter(|enemy| enemy.by == Some(Who::new(warband, id))).map(|_| 1).sum();
    let duels = 2 * i32::from(report.duels);
    for (xp, why) in
        [(10, "survived"), (10 * i32::from(led), "led"), (felled, "felled"), (duels, "duels")]
    {
        if xp > 0 {
            builder.record_event(warband, id, Event::Xp(xp, Reason::new(why)))?;
        }
    }
    rise(builder, list, warband, id)?;
    advances::roll(builder, list, warband, id, &mut game.fighters[position].report.advances)?;

    let report = &game.fighters[position].report;
    for renown in &report.reputation {
        repute(builder, list, warband, id, renown.change, Reason::by_hand(&renown.reason)?)?;
    }
    let mut challengers = Vec::new();
    for &name in &report.refused {
        let (who, reputation) = challenger(builder, game, side, name)?;
        repute(
            builder,
            list,
            warband,
            id,
            -reputation,
            Reason { who: Some(who), ..Reason::new("refused") },
        )?;
        challengers.push(Id::new(&format!("{}/{}", who.warband, who.fighter.unwrap_or_default())));
    }
    if report.mutilated {
        repute(builder, list, warband, id, -1, Reason::new("mutilated"))?;
    }
    let report = &mut game.fighters[position].report;
    report.refused = challengers;
    for item in &mut report.found {
        *item = list.catalog.find(Kind::Item, item)?.id;
        let gear = Gear { collected: true, ..Gear::new(Slot::Items, (*item).into()) };
        builder.push(warband, Change::Gain(Some(id), gear))?;
        super::Spadassin.check_holdings(builder, warband)?;
    }
    Ok(())
}

/// The enemy who goes by `name` or `warband/name`, and his reputation as the game began.
fn challenger(
    builder: &EntryBuilder,
    game: &Aftermath,
    side: usize,
    name: Id,
) -> Result<(Who, i32), Fault> {
    let who =
        game.enemy(builder, side, name, None).or_else(|fault| match name.split_once('/') {
            Some((warband, name)) => game.enemy(builder, side, name.into(), Some(warband.into())),
            None => Err(fault),
        })?;
    let list = game.sides.iter().find(|side| side.warband == who.warband).map(|side| &side.list);
    let fielded = who.fighter.and_then(|id| list?.fielded(id));
    let fielded = fielded.ok_or_else(|| phrase!("campaign-not-an-enemy", name = name))?;
    Ok((who, fielded.stats.get("reputation").unwrap_or(0).clamp(0, MOST_REPUTATION)))
}

/// The campaign's option: a class that his experience has reached is his.
fn rise(
    builder: &mut EntryBuilder,
    list: &CampaignList,
    warband: Id,
    fighter: Id,
) -> Result<(), Fault> {
    let member = builder.member(warband, fighter)?;
    let worth = CLASSES[first_rank(list, member) as usize].1.saturating_add(member.earned.xp);
    let from = rank(list, member);
    match CLASSES.iter().rev().find(|(_, value)| worth >= *value) {
        Some(&(to, _)) if to > from && builder.state().terms.flag("rise") => {
            builder.record_event(warband, fighter, Event::Promoted { from, to })
        }
        _ => Ok(()),
    }
}

fn repute(
    builder: &mut EntryBuilder,
    list: &CampaignList,
    warband: Id,
    fighter: Id,
    change: i32,
    reason: Reason,
) -> Result<(), Fault> {
    within(change, -MOST_REPUTATION, MOST_REPUTATION).map_err(|fault| fault.at("reputation"))?;
    let from = stat(list, builder.member(warband, fighter)?, "reputation").unwrap_or(0);
    let to = (from + change).clamp(from.min(0), from.max(MOST_REPUTATION));
    if to != from + change {
        builder.note(warband, Some(fighter), phrase!("campaign-reputation-stops", value = to));
    }
    if to == from {
        return Ok(());
    }
    let bound = Some(if to < from { 0 } else { MOST_REPUTATION });
    let (stat, reason) = (Id::new("reputation"), Some(Box::new(reason)));
    builder.record_event(warband, fighter, Event::Stat { stat, from, to, bound, reason })
}

fn prize(builder: &mut EntryBuilder, side: &mut ReportedSide) -> Result<(), Fault> {
    if side.score != Score::Won {
        return side.rolls.prize.map_or(Ok(()), |_| Err(phrase!("campaign-no-prize").into()));
    }
    side.rolls.prize = builder.roll(side.rolls.prize, 1, 6).map_err(|fault| fault.at("prize"))?;
    let Some(roll) = side.rolls.prize else { return Ok(()) };
    builder.gold(side.warband, roll * 5, Reason::new("prize").rolled(roll))
}
