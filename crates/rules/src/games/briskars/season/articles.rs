//! The articles of Chasse-Partie: IX, injuries, and X, the sharing of loot.

use crate::{
    Fault, Id, Kind,
    ledger::{
        Change, Draft, Event, Injury, MOST, Member, Outcome, Proviso, Reason, aftermath::Fighting,
        coins, within,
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

pub fn compensate(draft: &mut Draft, fighter: &Fighting) -> Result<(), Fault> {
    let Fighting { warband, id, ref report, .. } = *fighter;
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
            let before = draft.member(warband, id)?.eyes_lost();
            draft
                .push(warband, Change::Provided(Proviso::EyesLost { fighter: id, eyes: before }))?;
            if before >= 2 {
                draft.note(warband, Some(id), phrase!("campaign-eyes-paid"));
            }
            (eye, EYES[(before + eye.eyes()).min(2)] - EYES[before.min(2)])
        }
    };
    draft.befall(warband, id, Event::Injured(injury))?;
    let paid = pay(draft, warband, id, due, "injury")?;
    if paid < due {
        draft.push(warband, Change::Owe(Some(id), due - paid))?;
    }
    Ok(())
}

/// Moves as much of `due` as the chest holds into a fighter's own purse.
fn pay(draft: &mut Draft, warband: Id, fighter: Id, due: i32, why: &str) -> Result<i32, Fault> {
    let paid = due.min(draft.warband(warband)?.purse);
    if paid > 0 {
        draft.gold(warband, -paid, Reason::new(why).about(warband, fighter))?;
        draft.befall(warband, fighter, Event::Purse(paid, Reason::new(why)))?;
    }
    Ok(paid)
}

pub fn appoint(
    draft: &mut Draft,
    warband: &mut Id,
    post: &mut Id,
    fighter: &mut Option<Id>,
) -> Result<(), Fault> {
    let posts = draft.state().game.customs().posts;
    let key = name_key(post);
    let key = FRENCH_POSTS.iter().find(|(french, _)| *french == key).map_or(&*key, |(_, own)| own);
    let known = posts.iter().find(|known| **known == key);
    *post =
        Id::new(known.ok_or_else(|| Fault::unknown(phrase!("campaign-what-post"), post, posts))?);
    if let Some(fighter) = fighter {
        let (warband, fighter) = draft.pin_both(warband, fighter)?;
        let catalog = draft.muster(warband)?.catalog;
        if is_ordnance(&catalog, draft.member(warband, fighter)?) {
            return Err(draft.blame(
                warband,
                Some(fighter),
                phrase!("campaign-ordnance-post").into(),
            ));
        }
    }
    let warband = draft.pin(warband)?;
    if draft.warband(warband)?.posts.get(post) == fighter.as_ref() {
        return Ok(());
    }
    draft.push(warband, Change::Post(*post, *fighter))
}

fn is_ordnance(catalog: &crate::Catalog, member: &Member) -> bool {
    let card = member.hired.profile.and_then(|profile| catalog.get(Kind::Profile, profile));
    card.is_some_and(|card| card.ordnance.is_some())
}

pub fn share(draft: &mut Draft, warband: Id, amount: Option<i32>) -> Result<(), Fault> {
    pay_debts(draft, warband)?;
    let (list, crew) = (draft.muster(warband)?, draft.warband(warband)?);
    let loot = amount.map_or(Ok(crew.purse), |amount| within(amount, 0, MOST))?;
    if loot > crew.purse {
        let cause =
            phrase!("campaign-share-too-much", loot = coins(loot), left = coins(crew.purse));
        return Err(draft.blame(warband, None, cause.into()));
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
        pay(draft, warband, id, part, "share")?;
    }
    Ok(())
}

/// The injured first, then wages in arrears.
fn pay_debts(draft: &mut Draft, warband: Id) -> Result<(), Fault> {
    let members = draft.warband(warband)?.members.iter();
    for (id, owed) in members.map(|member| (member.id, member.owed)).collect::<Vec<_>>() {
        let paid = pay(draft, warband, id, owed, "debt")?;
        if paid > 0 {
            draft.push(warband, Change::Owe(Some(id), -paid))?;
        }
    }
    let crew = draft.warband(warband)?;
    let paid = crew.arrears.min(crew.purse);
    if paid > 0 {
        draft.gold(warband, -paid, Reason::new("arrears"))?;
        draft.push(warband, Change::Owe(None, -paid))?;
    }
    Ok(())
}
