//! After a game of Spadassin: experience, advances, the prize, reputation and objects.

mod advances;

use super::member;
use crate::{
    Class, Evaluated, Fault, FormatOption, Id, Input, Kind, Rank, Slot,
    ledger::{
        Action, Change, Customs, Draft, Event, Gear, Member, Mustered, Outcome, Prompt, Proviso,
        Reason, Score, Season, Who,
        aftermath::{Aftermath, Fighting, Side},
        season::not_in_game,
        within,
    },
    phrase,
};

const MOST_REPUTATION: i32 = 4;
const MOST_DUELS: i32 = 99;
/// What each class is worth, which is also the experience that it takes.
const CLASSES: [(Rank, i32); 4] =
    [(Rank::Henchman, 10), (Rank::Lieutenant, 20), (Rank::Chief, 40), (Rank::Hero, 80)];

impl Season for super::Spadassin {
    fn customs(&self) -> &'static Customs {
        &Customs {
            purse: 150,
            options: &[FormatOption { key: "rise", input: Input::Flag }],
            report_keys: &[
                "prize",
                "duels",
                "advances",
                "found",
                "reputation",
                "refused",
                "mutilated",
            ],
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
            ..Customs::PLAIN
        }
    }

    fn after_game(&self, draft: &mut Draft, game: &mut Aftermath) -> Result<(), Fault> {
        for position in 0..game.fighters.len() {
            let Fighting { warband, id, .. } = game.fighters[position];
            career(draft, game, position).map_err(|fault| draft.blame(warband, Some(id), fault))?;
        }
        for side in &mut game.sides {
            prize(draft, side).map_err(|fault| draft.blame(side.warband, None, fault))?;
        }
        Ok(())
    }

    fn between_games(&self, draft: &mut Draft, action: &mut Action) -> Result<(), Fault> {
        let (warband, fighter, done) = match action {
            Action::Reputation { warband, fighter, amount, reason } => {
                let (warband, fighter) = draft.pin_both(warband, fighter)?;
                let (list, reason) = (draft.muster(warband)?, Reason::by_hand(reason)?);
                (warband, fighter, repute(draft, &list, warband, fighter, *amount, reason))
            }
            Action::Advance { warband, fighter, advances } => {
                let (warband, fighter) = draft.pin_both(warband, fighter)?;
                (warband, fighter, advances::settle(draft, warband, fighter, advances))
            }
            _ => return Err(not_in_game(draft)),
        };
        done.map_err(|fault| draft.blame(warband, Some(fighter), fault))
    }

    fn after_experience(&self, draft: &mut Draft, warband: Id, fighter: Id) -> Result<(), Fault> {
        rise(draft, &draft.muster(warband)?, warband, fighter)
    }

    fn check_holdings(&self, draft: &mut Draft, warband: Id) -> Result<(), Fault> {
        let band = draft.warband(warband)?;
        let catalog = (draft.cards)(&band.list)?;
        let items = band.holdings().filter(|gear| gear.slot == Slot::Items);
        let cards = items.filter_map(|gear| catalog.card(gear.card()));
        let singles = cards.filter(|card| card.limit.and_then(|limit| limit.most()) == Some(1));
        let singles: Vec<_> = singles.map(|card| Proviso::Single(card.id)).collect();
        singles.into_iter().try_for_each(|single| draft.push(warband, Change::Provided(single)))
    }

    fn rating(&self, list: Evaluated, fighter: usize) -> Option<i32> {
        let rank =
            member::Member::new(list.catalog, list.roster.fighters.get(fighter)?).risen_to()?;
        let stats = &list.sheet.fighters.get(fighter)?.stats;
        let rolls = member::TARGETS.iter().map(|&stat| member::roll_price(stats.get(stat)?));
        Some(member::class_value(rank) + rolls.sum::<Option<i32>>()?)
    }

    fn pending_advance(&self, list: &Mustered, warband: Id, member: &Member) -> Option<Prompt> {
        advances::pending(list, warband, member)
    }
}

/// The class that he was hired in.
fn first_rank(list: &Mustered, member: &Member) -> Rank {
    let card = || list.catalog.get(Kind::Profile, member.hired.profile?)?.class;
    match member.hired.class.or_else(card) {
        Some(Class::Rank(rank)) => rank,
        _ => Rank::Henchman,
    }
}

fn rank(list: &Mustered, member: &Member) -> Rank {
    match member.earned.class {
        Some(Class::Rank(rank)) => rank,
        _ => first_rank(list, member),
    }
}

fn stat(list: &Mustered, member: &Member, stat: &str) -> Option<i32> {
    member.earned.stats.get(stat).or_else(|| list.fielded(member.id)?.stats.get(stat))
}

/// All that a game brings one fighter, in the book's order.
fn career(draft: &mut Draft, game: &mut Aftermath, position: usize) -> Result<(), Fault> {
    let Fighting { side, warband, id, ref report, .. } = game.fighters[position];
    let list = &game.sides[side].list;
    within(report.duels.into(), 0, MOST_DUELS).map_err(|fault| fault.at("duels"))?;
    if report.duels > 0 {
        draft.befall(warband, id, Event::Duels(report.duels))?;
    }
    if report.outcome == Outcome::Dead {
        let gains = report.advances.iter().any(Option::is_some) || !report.found.is_empty();
        return if gains { Err(phrase!("campaign-dead-gain-nothing").into()) } else { Ok(()) };
    }
    let led = game.sides[side].score == Score::Won && draft.warband(warband)?.leader == Some(id);
    let fallen = game.fighters.iter().filter(|enemy| enemy.report.outcome.fell());
    let felled = fallen.filter(|enemy| enemy.by == Some(Who::new(warband, id))).map(|_| 1).sum();
    let duels = 2 * i32::from(report.duels);
    for (xp, why) in
        [(10, "survived"), (10 * i32::from(led), "led"), (felled, "felled"), (duels, "duels")]
    {
        if xp > 0 {
            draft.befall(warband, id, Event::Xp(xp, Reason::new(why)))?;
        }
    }
    rise(draft, list, warband, id)?;
    advances::roll(draft, list, warband, id, &mut game.fighters[position].report.advances)?;

    let report = &game.fighters[position].report;
    for renown in &report.reputation {
        repute(draft, list, warband, id, renown.change, Reason::by_hand(&renown.reason)?)?;
    }
    let mut challengers = Vec::new();
    for &name in &report.refused {
        let (who, reputation) = challenger(draft, game, side, name)?;
        repute(
            draft,
            list,
            warband,
            id,
            -reputation,
            Reason { who: Some(who), ..Reason::new("refused") },
        )?;
        challengers.push(Id::new(&format!("{}/{}", who.warband, who.fighter.unwrap_or_default())));
    }
    if report.mutilated {
        repute(draft, list, warband, id, -1, Reason::new("mutilated"))?;
    }
    let report = &mut game.fighters[position].report;
    report.refused = challengers;
    for item in &mut report.found {
        *item = list.catalog.find(Kind::Item, item)?.id;
        let gear = Gear { collected: true, ..Gear::new(Slot::Items, (*item).into()) };
        draft.push(warband, Change::Gain(Some(id), gear))?;
        super::Spadassin.check_holdings(draft, warband)?;
    }
    Ok(())
}

/// The enemy who goes by `name` or `warband/name`, and his reputation as the game began.
fn challenger(draft: &Draft, game: &Aftermath, side: usize, name: Id) -> Result<(Who, i32), Fault> {
    let who = game.enemy(draft, side, name, None).or_else(|fault| match name.split_once('/') {
        Some((warband, name)) => game.enemy(draft, side, name.into(), Some(warband.into())),
        None => Err(fault),
    })?;
    let list = game.sides.iter().find(|side| side.warband == who.warband).map(|side| &side.list);
    let fielded = who.fighter.and_then(|id| list?.fielded(id));
    let fielded = fielded.ok_or_else(|| phrase!("campaign-not-an-enemy", name = name))?;
    Ok((who, fielded.stats.get("reputation").unwrap_or(0).clamp(0, MOST_REPUTATION)))
}

/// The campaign's option: a class that his experience has reached is his.
fn rise(draft: &mut Draft, list: &Mustered, warband: Id, fighter: Id) -> Result<(), Fault> {
    let member = draft.member(warband, fighter)?;
    let worth = CLASSES[first_rank(list, member) as usize].1.saturating_add(member.earned.xp);
    let from = rank(list, member);
    match CLASSES.iter().rev().find(|(_, value)| worth >= *value) {
        Some(&(to, _)) if to > from && draft.state().terms.flag("rise") => {
            draft.befall(warband, fighter, Event::Promoted { from, to })
        }
        _ => Ok(()),
    }
}

fn repute(
    draft: &mut Draft,
    list: &Mustered,
    warband: Id,
    fighter: Id,
    change: i32,
    reason: Reason,
) -> Result<(), Fault> {
    within(change, -MOST_REPUTATION, MOST_REPUTATION).map_err(|fault| fault.at("reputation"))?;
    let from = stat(list, draft.member(warband, fighter)?, "reputation").unwrap_or(0);
    let to = (from + change).clamp(from.min(0), from.max(MOST_REPUTATION));
    if to != from + change {
        draft.note(warband, Some(fighter), phrase!("campaign-reputation-stops", value = to));
    }
    if to == from {
        return Ok(());
    }
    let bound = Some(if to < from { 0 } else { MOST_REPUTATION });
    let (stat, reason) = (Id::new("reputation"), Some(Box::new(reason)));
    draft.befall(warband, fighter, Event::Stat { stat, from, to, bound, reason })
}

fn prize(draft: &mut Draft, side: &mut Side) -> Result<(), Fault> {
    if side.score != Score::Won {
        return side.rolls.prize.map_or(Ok(()), |_| Err(phrase!("campaign-no-prize").into()));
    }
    side.rolls.prize = draft.roll(side.rolls.prize, 1, 6).map_err(|fault| fault.at("prize"))?;
    let Some(roll) = side.rolls.prize else { return Ok(()) };
    draft.gold(side.warband, roll * 5, Reason::new("prize").rolled(roll))
}
