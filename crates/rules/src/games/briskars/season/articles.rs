//! The articles of Chasse-Partie: IX, injuries, and X, the sharing of loot.

use crate::{
    Fault, Id, Kind,
    ledger::{
        Change, EntryBuilder, Event, Injury, MOST, Member, Outcome, Precondition, Reason,
        aftermath::ReportedFighter, coins, within,
    },
    name_key, phrase,
};

/// What the loss of none, one and both eyes is worth in all.
const EYES: [i32; 3] = [0, 15, 50];

/// The posts as the articles name them.
const FRENCH_POSTS: [(&str, &str); 4] = [
    ("capitaine", "captain"),
    ("quartiermaitre", "quartermaster"),
    ("maitrequeux", "cook"),
    ("coq", "cook"),
];

pub fn compensate(builder: &mut EntryBuilder, fighter: &ReportedFighter) -> Result<(), Fault> {
    let ReportedFighter { warband, id, ref report, .. } = *fighter;
    let (injury, due) = match (report.injury, report.compensation) {
        (None, None) => return Ok(()),
        _ if report.outcome == Outcome::Dead => {
            return Err(phrase!("campaign-dead-gain-nothing").into());
        }
        (Some(Injury::Other), Some(due)) => (Injury::Other, within(due, 0, MOST)?),
        (Some(Injury::Other), None) => return Err(phrase!("campaign-needs-compensation").into()),
        (_, Some(_)) => return Err(phrase!("campaign-fixed-compensation").into()),
        (Some(limb @ (Injury::Arm | Injury::Leg)), None) => (limb, 50),
        (Some(limb @ (Injury::Hand | Injury::Foot)), None) => (limb, 30),
        (Some(eye), None) => {
            let before = builder.member(warband, id)?.eyes_lost();
            builder.push(
                warband,
                Change::Provided(Precondition::EyesLost { fighter: id, eyes: before }),
            )?;
            if before >= 2 {
                builder.note(warband, Some(id), phrase!("campaign-eyes-paid"));
            }
            (eye, EYES[(before + eye.eyes()).min(2)] - EYES[before.min(2)])
        }
    };
    builder.record_event(warband, id, Event::Injured(injury))?;
    let paid = pay(builder, warband, id, due, "injury")?;
    if paid < due {
        builder.push(warband, Change::Owe(Some(id), due - paid))?;
    }
    Ok(())
}

/// Moves as much of `due` as the chest holds into a fighter's own purse.
fn pay(
    builder: &mut EntryBuilder,
    warband: Id,
    fighter: Id,
    due: i32,
    why: &str,
) -> Result<i32, Fault> {
    let paid = due.min(builder.warband(warband)?.purse);
    if paid > 0 {
        builder.gold(warband, -paid, Reason::new(why).about(warband, fighter))?;
        builder.record_event(warband, fighter, Event::Purse(paid, Reason::new(why)))?;
    }
    Ok(paid)
}

pub fn appoint(
    builder: &mut EntryBuilder,
    warband: &mut Id,
    post: &mut Id,
    fighter: &mut Option<Id>,
) -> Result<(), Fault> {
    let posts = builder.state().game.campaign_rules().posts;
    let key = name_key(post);
    let key = FRENCH_POSTS.iter().find(|(french, _)| *french == key).map_or(&*key, |(_, own)| own);
    let known = posts.iter().find(|known| **known == key);
    *post =
        Id::new(known.ok_or_else(|| Fault::unknown(phrase!("campaign-what-post"), post, posts))?);
    if let Some(fighter) = fighter {
        let (warband, fighter) = builder.pin_both(warband, fighter)?;
        let catalog = builder.evaluate(warband)?.catalog;
        if is_ordnance(&catalog, builder.member(warband, fighter)?) {
            return Err(builder.blame(
                warband,
                Some(fighter),
                phrase!("campaign-ordnance-post").into(),
            ));
        }
    }
    let warband = builder.pin(warband)?;
    if builder.warband(warband)?.posts.get(post) == fighter.as_ref() {
        return Ok(());
    }
    builder.push(warband, Change::Post(*post, *fighter))
}

fn is_ordnance(catalog: &crate::Catalog, member: &Member) -> bool {
    let card = member.hired.profile.and_then(|profile| catalog.get(Kind::Profile, profile));
    card.is_some_and(|card| card.ordnance.is_some())
}

pub fn share(builder: &mut EntryBuilder, warband: Id, amount: Option<i32>) -> Result<(), Fault> {
    pay_debts(builder, warband)?;
    let (list, crew) = (builder.evaluate(warband)?, builder.warband(warband)?);
    let loot = amount.map_or(Ok(crew.purse), |amount| within(amount, 0, MOST))?;
    if loot > crew.purse {
        let cause =
            phrase!("campaign-share-too-much", loot = coins(loot), left = coins(crew.purse));
        return Err(builder.blame(warband, None, cause.into()));
    }
    let holder = |post: &str| crew.posts.get(&Id::new(post)).copied();
    // In half shares, for the cook's sake.
    let more = [
        (holder("captain").or(list.leader()), 4),
        (holder("quartermaster"), 2),
        (holder("cook"), 1),
    ];
    let halves =
        |id| 2 + more.iter().filter(|(holder, _)| *holder == Some(id)).map(|(_, n)| n).sum::<i64>();
    let hands = crew.living().filter(|member| !is_ordnance(&list.catalog, member));
    let hands: Vec<_> = hands.map(|member| (member.id, halves(member.id))).collect();
    let all: i64 = hands.iter().map(|(_, halves)| halves).sum();
    for (id, halves) in hands {
        let part = i32::try_from(i64::from(loot) * halves / all).unwrap_or(loot);
        pay(builder, warband, id, part, "share")?;
    }
    Ok(())
}

/// The injured first, then wages in arrears.
fn pay_debts(builder: &mut EntryBuilder, warband: Id) -> Result<(), Fault> {
    let members = builder.warband(warband)?.members.iter();
    for (id, owed) in members.map(|member| (member.id, member.owed)).collect::<Vec<_>>() {
        let paid = pay(builder, warband, id, owed, "debt")?;
        if paid > 0 {
            builder.push(warband, Change::Owe(Some(id), -paid))?;
        }
    }
    let crew = builder.warband(warband)?;
    let paid = crew.arrears.min(crew.purse);
    if paid > 0 {
        builder.gold(warband, -paid, Reason::new("arrears"))?;
        builder.push(warband, Change::Owe(None, -paid))?;
    }
    Ok(())
}
