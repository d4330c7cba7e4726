//! Makes one list of the fighters that a text names.

use super::{
    choose::choice,
    keywords::Key,
    lexicon::Lexicon,
    pieces::{Fit, Piece},
    quoting::unquoted,
    typed::{TypedFighter, narrow},
};
use crate::{
    json::excerpt,
    list::{
        ask::{Asker, Unread},
        bounds,
        resolve::Callers,
    },
};
use muster_rules::{
    Arg, Catalog, Fault, Fighter, Id, Kind, Roster, Severity, Unit, evaluate, phrase,
};

/// Where the text names no faction, takes the one that its fighters fit best.
pub(super) fn faction(
    catalog: &Catalog,
    roster: &mut Roster,
    drafts: &[TypedFighter],
    asker: &mut Asker,
) -> Result<(), Unread> {
    let all: Vec<_> = catalog.cards(Kind::Faction).map(|card| card.id).collect();
    if roster.faction.is_some() || all.is_empty() {
        return Ok(());
    }
    let answer = |id: &Id| choice(catalog, Kind::Faction.of(*id));
    roster.faction =
        all.iter().copied().find(|id| Some(&*answer(id).answer) == asker.answer("faction"));
    if roster.faction.is_some() {
        return Ok(());
    }
    // The fighters in doubt may be those that would tell.
    asker.settled()?;
    let of = |id| catalog.get(Kind::Profile, id).and_then(|card| card.faction);
    let fit = |faction: Id| {
        let mut tried = Roster::new(roster.game, Some(faction), None);
        let mut natives = 0;
        for draft in drafts.iter().take(50) {
            let mut options = draft.profile.options.clone();
            narrow(&mut options, |&(_, fit)| fit > Fit::Partial);
            let native = options.iter().find(|(id, _)| of(*id) == Some(faction));
            natives += usize::from(native.is_some());
            tried.fighters.extend(native.or(options.first()).map(|&(id, _)| Fighter::of(id)));
        }
        tried.number_fighters();
        let findings = evaluate(catalog, &tried).findings;
        let refused = findings
            .iter()
            .filter(|f| f.severity == Severity::Error && f.rule.starts_with("faction"));
        (natives > 0, std::cmp::Reverse(refused.count()), natives)
    };
    let fits: Vec<_> = all.iter().map(|&id| (fit(id), id)).collect();
    let top = fits.iter().map(|(fit, _)| *fit).max();
    let best: Vec<_> =
        fits.iter().filter(|(fit, _)| Some(*fit) == top).map(|(_, id)| *id).collect();
    if let [faction] = best[..] {
        roster.faction = Some(faction);
        asker
            .warnings
            .push(phrase!("text-faction-assumed", faction = answer(&faction).label).into());
        return Ok(());
    }
    let choices: Vec<_> = best.iter().map(answer).collect();
    let factions = Arg::any(choices.iter().map(|choice| choice.label.clone()));
    let line = drafts.first().map(|draft| (draft.profile.line.number, &*draft.profile.line.text));
    asker.ask("faction", line, phrase!("text-which-faction", factions = factions), choices);
    asker.settled()
}

/// Puts the fighters in the roster, each as many times as the text says, and links them.
pub(super) fn enlist(
    catalog: &Catalog,
    lexicon: &Lexicon,
    roster: &mut Roster,
    drafts: &[TypedFighter],
    fighters: Vec<Fighter>,
) -> Result<(), Fault> {
    let mut origins = Vec::new();
    for (draft, mut fighter) in drafts.iter().zip(fighters) {
        let line = draft.profile.line;
        bounds::within(draft.copies, 1, bounds::MOST_COUNT).map_err(|fault| line.place(fault))?;
        let grouped = roster.game.abilities().groups_fighters && draft.copies > 1;
        fighter.count = u16::try_from(draft.copies).ok().filter(|_| grouped).or(fighter.count);
        if draft.suggested {
            roster.set_leader_proposed(fighter.spearhead.into(), true);
        }
        for _ in 0..if grouped { 1 } else { draft.copies } {
            roster.fighters.push(fighter.clone());
            if std::mem::take(&mut fighter.leader) {
                (fighter.warlord, fighter.orders) = (false, Vec::new());
            }
            origins.push(draft);
        }
        bounds::check_roster(roster).map_err(|fault| line.place(fault))?;
    }
    roster.number_fighters();
    let callers = Callers::of(catalog, roster);
    let ids: Vec<_> = roster.fighters.iter().map(|fighter| fighter.id).collect();
    let profiles: Vec<_> = roster.fighters.iter().map(|fighter| fighter.profile).collect();
    // People call a fighter by his profile, as they typed it: `la goulue 2`.
    let by_profile = |name: &str| {
        let piece = lexicon.loose_pieces(name).ok()?.into_iter().find(Piece::is_fighter)?;
        let fits = |at: &usize| piece.cards(Kind::Profile).any(|id| Some(id) == profiles[*at]);
        let mut found = (0..ids.len()).filter(fits);
        found.next().filter(|_| found.next().is_none()).map(|at| ids[at])
    };
    let mut above = None;
    for (fighter, draft) in roster.fighters.iter_mut().zip(origins) {
        if draft.profile.line.attached && above.is_some() && roster.game.abilities().binds_fighters
        {
            fighter.master = above;
        } else {
            above = Some(fighter.id);
        }
        for &(key, line, name) in &draft.links {
            let other = match name.strip_prefix('#').and_then(|number| number.parse::<usize>().ok())
            {
                Some(number) => ids.get(number.wrapping_sub(1)).copied().ok_or_else(|| {
                    phrase!("unknown", what = phrase!("what-fighter"), name = excerpt(name)).into()
                }),
                None => {
                    callers.find(&unquoted(name)).or_else(|fault| by_profile(name).ok_or(fault))
                }
            };
            let link = match key {
                Key::Gunner => &mut fighter.gunner,
                Key::Master => &mut fighter.master,
                _ => &mut fighter.guards,
            };
            *link = Some(other.map_err(|fault| line.place(fault))?);
        }
    }
    Ok(())
}

/// People seldom type who leads: he is proposed, as in the builder. Says so of an Ost's Warlord.
pub(super) fn propose_leaders(catalog: &Catalog, roster: &mut Roster) -> Option<Fault> {
    let led = |unit: &Unit| roster.fighters[unit.fighters.clone()].iter().any(|own| own.leader);
    let unled: Vec<_> = roster.units().filter(|unit| !led(unit)).collect();
    if !unled.is_empty() {
        let mut settled = roster.clone();
        roster.game.apply_consequences(catalog, &mut settled);
        let leaders = settled.fighters.iter().filter(|own| own.leader);
        for position in leaders.filter_map(|own| roster.position(own.id)).collect::<Vec<_>>() {
            if let Some(unit) = unled.iter().find(|unit| unit.fighters.contains(&position)) {
                roster.fighters[position].leader = true;
                roster.set_leader_proposed(unit.number, true);
            }
        }
    }
    let lacks_one = roster.is_ost() && !roster.fighters.iter().any(|own| own.warlord);
    roster.fighters.iter_mut().find(|own| lacks_one && own.leader)?.warlord = true;
    Some(phrase!("text-warlord-assumed").into())
}
