//! The two tables of advances, with their choices, bests and re-rolls.

use super::{MOST_REPUTATION, rank, stat};
use crate::{
    Arg, Card, Fault, Fighter, Id, Kind, Rank, Roster, evaluate,
    ledger::{
        Advance, CampaignList, Change, Choice, EntryBuilder, Event, Member, Precondition, Prompt,
        Throw, describe::stat_change,
    },
    name_key, phrase,
};

/// Each characteristic, the way that it improves, its best, and its name in the book.
const STATS: [(&str, i32, Option<i32>, &str); 9] = [
    ("shoot", -1, Some(2), "tir"),
    ("combat", -1, Some(2), "combat"),
    ("nerve", -1, Some(2), "cran"),
    ("strength", 1, Some(9), "force"),
    ("endurance", 1, Some(9), "endurance"),
    ("wounds", 1, None, "blessures"),
    ("attacks", 1, None, "attaques"),
    ("reputation", 1, Some(MOST_REPUTATION), "reputation"),
    ("fate", 1, Some(3), "destin"),
];

/// Some result of each table always applies, so only loaded dice come near this.
const MOST_REROLLS: usize = 1000;

enum Row {
    Stats(&'static [&'static str]),
    Skill,
    Becomes(Rank),
}

fn row(Throw { dice, roll }: Throw) -> Row {
    match (dice, roll) {
        (2, 2..=4) => Row::Skill,
        (2, 5) => Row::Stats(&["shoot"]),
        (2, 6) | (1, 4) => Row::Stats(&["combat"]),
        (2, 7) => Row::Stats(&["attacks", "strength"]),
        (2, 8) => Row::Stats(&["endurance"]),
        (2, 9) => Row::Stats(&["wounds"]),
        (2, 10) | (1, 5) => Row::Stats(&["nerve"]),
        (2, 11) => Row::Stats(&["reputation", "fate"]),
        (2, 12) => Row::Becomes(Rank::Hero),
        (1, 1) => Row::Stats(&["strength", "endurance"]),
        (1, 2) => Row::Stats(&["shoot", "wounds"]),
        (1, 3) => Row::Stats(&["attacks"]),
        (1, 6) => Row::Becomes(Rank::Chief),
        _ => Row::Stats(&[]),
    }
}

fn dice(rank: Rank) -> i32 {
    if rank >= Rank::Chief { 2 } else { 1 }
}

/// One thing that a roll may do to him.
struct Gain {
    choice: Choice,
    event: Event,
}

/// The gains, by the names that a player may type.
fn offered(gains: &[Gain]) -> Arg {
    Arg::any(gains.iter().map(|gain| match gain.event {
        Event::Stat { stat, .. } => Arg::Word("stat", stat.as_str()),
        Event::Skill(skill) => Kind::Skill.of(skill).into(),
        _ => gain.choice.key.into(),
    }))
}

fn grant(
    builder: &mut EntryBuilder,
    list: &CampaignList,
    warband: Id,
    fighter: Id,
    event: Event,
) -> Result<(), Fault> {
    let bottes = || list.catalog.cards(Kind::Skill).filter(|card| card.is("botte"));
    if bottes().any(|botte| event == Event::Skill(botte.id)) {
        let skills = bottes().map(|botte| botte.id).collect();
        builder.push(warband, Change::Provided(Precondition::Unlearnt { fighter, skills }))?;
    }
    builder.record_event(warband, fighter, event)
}

/// What a roll can still change.
fn gains(list: &CampaignList, member: &Member, throw: Throw) -> Vec<Gain> {
    let gain =
        |key: &str, label: Arg, event| Gain { choice: Choice { key: key.into(), label }, event };
    match row(throw) {
        Row::Stats(keys) => {
            let improve = |key: &&str| {
                let &(_, step, bound, _) = STATS.iter().find(|(own, ..)| own == key)?;
                let (stat, from) = (Id::new(key), stat(list, member, key)?);
                let to = from + step;
                let label = stat_change(stat, from, to, step < 0).into();
                let event = Event::Stat { stat, from, to, bound, reason: None };
                bound.is_none_or(|best| (best - to) * step >= 0).then(|| gain(key, label, event))
            };
            keys.iter().filter_map(improve).collect()
        }
        Row::Skill => {
            let open = list.catalog.cards(Kind::Skill).filter(|card| may_learn(list, member, card));
            open.map(|card| gain(&card.id, card.reference().into(), Event::Skill(card.id)))
                .collect()
        }
        Row::Becomes(to) => {
            let (from, label) =
                (rank(list, member), phrase!("campaign-told-promoted", rank = to.word()));
            let key = if to == Rank::Hero { "hero" } else { "chief" };
            (from < to)
                .then(|| gain(key, label.into(), Event::Promoted { from, to }))
                .into_iter()
                .collect()
        }
    }
}

/// Asks the builder's own rules, all but the number of skills, of him alone with that skill more.
fn may_learn(list: &CampaignList, member: &Member, skill: &Card) -> bool {
    let mut fighter = Fighter { earned: None, items: Vec::new(), ..member.fighter() };
    fighter.skills.extend(member.earned.skills.iter().map(|&id| crate::Pick::from(id)));
    let held = |pick: &crate::Pick| list.catalog.get(Kind::Skill, pick.item);
    let clashes = |own: &Card| own.id == skill.id || (own.is("botte") && skill.is("botte"));
    if fighter.skills.iter().filter_map(held).any(clashes) {
        return false;
    }
    fighter.skills = vec![skill.id.into()];
    let Roster { game, faction, alignment, ref format, .. } = list.roster;
    let (format, fighters) = (format.clone(), vec![fighter]);
    let alone = Roster { alignment, format, fighters, ..Roster::new(game, faction, None) };
    let findings = evaluate(&list.catalog, &alone).findings;
    !findings.iter().any(|f| f.rule == "skill.forbidden" && f.severity == crate::Severity::Error)
}

/// The gain that the player means, or the only one. `None` leaves the choice for later.
fn chosen<'a>(
    list: &CampaignList,
    gains: &'a [Gain],
    throw: Throw,
    choice: Option<Id>,
) -> Result<Option<&'a Gain>, Fault> {
    let Some(choice) = choice else {
        return Ok(if let [only] = gains { Some(only) } else { None });
    };
    if let Row::Skill = row(throw) {
        let skill = list.catalog.find(Kind::Skill, &choice)?;
        let gain = gains.iter().find(|gain| gain.choice.key == skill.id);
        let barred = || phrase!("campaign-skill-barred", skill = skill.reference()).into();
        return gain.map(Some).ok_or_else(barred);
    }
    let key = name_key(&choice);
    let key = STATS.iter().find(|(.., french)| *french == key).map_or(&*key, |(own, ..)| own);
    let refused = phrase!(
        "campaign-not-offered",
        roll = throw.roll,
        choice = choice,
        offered = offered(gains)
    );
    gains.iter().find(|gain| gain.choice.key == key).map(Some).ok_or_else(|| refused.into())
}

fn prompt(warband: Id, fighter: Id, dice: i32, roll: Option<i32>, gains: &[Gain]) -> Prompt {
    let choices = gains.iter().map(|gain| gain.choice.clone()).collect();
    Prompt { warband, fighter, dice, roll, choices, chosen: None, optional: false }
}

/// One advance, and one more for each change of class. `advances` ends with the dice filled in.
pub fn roll(
    builder: &mut EntryBuilder,
    list: &CampaignList,
    warband: Id,
    fighter: Id,
    advances: &mut Vec<Option<Advance>>,
) -> Result<(), Fault> {
    let mut given = std::mem::take(advances).into_iter();
    loop {
        let optional = !advances.is_empty();
        let dice = dice(rank(list, builder.member(warband, fighter)?));
        let blank = Prompt { optional, ..prompt(warband, fighter, dice, None, &[]) };
        let mut advance = match given.next() {
            Some(None) if !optional => return Err(phrase!("campaign-advance-declined").into()),
            Some(None) => {
                advances.push(None);
                builder.prompts.push(blank);
                break;
            }
            advance => advance.flatten().unwrap_or_default(),
        };
        let Some((throw, gains)) = throw(builder, list, warband, fighter, &advance, dice)? else {
            advances.push(Some(advance));
            builder.prompts.push(blank);
            return Ok(());
        };
        let gain = chosen(list, &gains, throw, advance.choice)?;
        let key = gain.map(|gain| gain.choice.key);
        builder.record_event(warband, fighter, Event::Rolled(throw))?;
        let event = gain.map_or(Event::Pending(throw), |gain| gain.event.clone());
        grant(builder, list, warband, fighter, event)?;
        let asked = prompt(warband, fighter, dice, Some(throw.roll), &gains);
        builder.prompts.push(Prompt { chosen: key, optional, ..asked });
        advance =
            Advance { roll: Some(throw.roll), dice: Some(dice), choice: advance.choice.and(key) };
        advances.push(Some(advance));
        if !matches!(row(throw), Row::Becomes(_)) {
            break;
        }
    }
    if given.any(|advance| advance.is_some_and(|advance| advance != Advance::default())) {
        return Err(phrase!("campaign-one-advance").into());
    }
    Ok(())
}

/// The players' roll, or Muster's, rolled again until it can change something.
fn throw(
    builder: &mut EntryBuilder,
    list: &CampaignList,
    warband: Id,
    fighter: Id,
    advance: &Advance,
    dice: i32,
) -> Result<Option<(Throw, Vec<Gain>)>, Fault> {
    if advance.roll.is_some() && advance.dice.is_some_and(|rolled| rolled != dice) {
        return Err(phrase!("campaign-other-table", dice = dice).into());
    }
    if advance.roll.is_none() && advance.choice.is_some() {
        return Err(phrase!("campaign-choice-needs-roll").into());
    }
    for _ in 0..MOST_REROLLS {
        let Some(roll) = builder.roll(advance.roll, dice, 6)? else { return Ok(None) };
        let throw = Throw { dice, roll };
        let gains = gains(list, builder.member(warband, fighter)?, throw);
        if !gains.is_empty() {
            return Ok(Some((throw, gains)));
        }
        if advance.roll.is_some() {
            return Err(phrase!("campaign-roll-again", roll = roll).into());
        }
    }
    Err(phrase!("campaign-no-advance").into())
}

/// With no roll in it, what waited can no longer change anything, and is rolled again.
pub fn pending(list: &CampaignList, warband: Id, member: &Member) -> Option<Prompt> {
    let throw = *member.pending.first()?;
    let gains = gains(list, member, throw);
    Some(match gains[..] {
        [] => prompt(warband, member.id, dice(rank(list, member)), None, &[]),
        _ => prompt(warband, member.id, throw.dice, Some(throw.roll), &gains),
    })
}

pub fn settle(
    builder: &mut EntryBuilder,
    warband: Id,
    fighter: Id,
    advances: &mut Vec<Option<Advance>>,
) -> Result<(), Fault> {
    let (list, member) = (builder.evaluate(warband)?, builder.member(warband, fighter)?);
    let throw = *member.pending.first().ok_or_else(|| phrase!("campaign-none-pending"))?;
    let gains = gains(&list, member, throw);
    builder.record_event(warband, fighter, Event::Settled(throw))?;
    if gains.is_empty() {
        return roll(builder, &list, warband, fighter, advances);
    }
    let advance = advances.first().cloned().flatten().unwrap_or_default();
    if advance.roll.is_some_and(|roll| roll != throw.roll) {
        return Err(phrase!("campaign-already-rolled", roll = throw.roll).into());
    }
    let gain = chosen(&list, &gains, throw, advance.choice)?;
    let gain = gain.ok_or_else(|| phrase!("campaign-needs-choice", offered = offered(&gains)))?;
    let (roll, dice, choice) = (Some(throw.roll), Some(throw.dice), Some(gain.choice.key));
    *advances = vec![Some(Advance { roll, dice, choice })];
    grant(builder, &list, warband, fighter, gain.event.clone())
}
