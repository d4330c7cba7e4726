//! Whose things a caller may touch. A command names its checks; the owner passes them all.

use crate::campaign::Sight;
use crate::{
    App, Fault, Result, Role, Upload, campaign::JoiningList, printing::PrintSource, quota,
    selection,
};
use muster_rules::{
    Edit, Id,
    ledger::{Action, Report},
    phrase,
};
use muster_store::Holding;

pub(crate) fn forbidden() -> Fault {
    phrase!("forbidden").into()
}

pub(crate) fn only_if(allowed: bool) -> Result<()> {
    if allowed { Ok(()) } else { Err(forbidden()) }
}

/// What takes an organiser, such as forcing a rule.
pub(crate) fn organiser_if(app: &App, asked: bool) -> Result<()> {
    only_if(!asked || app.role() >= Role::Organiser)
}

fn holds(app: &App, kind: Holding, thing: &str) -> Result<bool> {
    let holder = app.read(|tables| Ok(tables.holder(kind, thing)?))?;
    Ok(holder.is_some() && holder.as_deref() == app.player())
}

pub(crate) fn own_warband(app: &App, id: &str) -> Result<()> {
    only_if(holds(app, Holding::Warband, id)?)
}

pub(crate) fn own_warbands<'a>(app: &App, ids: impl IntoIterator<Item = &'a String>) -> Result<()> {
    ids.into_iter().try_for_each(|id| own_warband(app, id))
}

pub(crate) fn own_selection(app: &App, ids: &[String]) -> Result<()> {
    selection::check_count(ids.len(), selection::MOST_SELECTED)?;
    own_warbands(app, ids)
}

pub(crate) fn own_list(app: &App, list: &JoiningList) -> Result<()> {
    match list {
        JoiningList::Library(id) => own_warband(app, id),
        JoiningList::File(file) => small_file(app, file),
    }
}

pub(crate) fn own_lists(app: &App, lists: &[JoiningList]) -> Result<()> {
    lists.iter().try_for_each(|list| own_list(app, list))
}

pub(crate) fn small_file(_: &App, file: &Upload) -> Result<()> {
    match file.base64.len() / 4 * 3 > quota::MOST_LIST_KILOBYTES << 10 {
        true => Err(phrase!("club-file-too-large", most = quota::MOST_LIST_KILOBYTES).into()),
        false => Ok(()),
    }
}

pub(crate) fn small_edit(_: &App, edit: &Edit) -> Result<()> {
    fn size(edit: &Edit) -> usize {
        if let Edit::Together(edits) = edit { 1 + edits.iter().map(size).sum::<usize>() } else { 1 }
    }
    match size(edit) > quota::MOST_EDITS {
        true => Err(phrase!("club-edit-too-large", most = quota::MOST_EDITS).into()),
        false => Ok(()),
    }
}

/// By its id alone, so that a name tells nobody which private campaigns there are.
pub(crate) fn club_campaign(app: &App, id: &str) -> Result<()> {
    only_if(app.read(|tables| {
        let binned =
            || Ok::<_, Fault>(tables.campaigns()?.iter().any(|own| own.id == id && own.deleted));
        Ok(tables.club_campaign(id)?.is_some() && (app.role() >= Role::Organiser || !binned()?))
    })?)
}

/// Campaign warbands whose lists he may read.
pub(crate) fn seen_warbands(app: &App, id: &str, warbands: &[Id]) -> Result<()> {
    in_sight(app, id, warbands, Sight::sees)
}

fn in_sight(app: &App, id: &str, warbands: &[Id], may: fn(&Sight, Id) -> bool) -> Result<()> {
    club_campaign(app, id)?;
    let open = app.campaign_area().campaign(id)?;
    let (sight, state) = (open.sight()?, open.ledger.state());
    warbands.iter().try_for_each(|&warband| only_if(may(&sight, state.warband(warband)?.id)))
}

/// He acts for one of these warbands.
pub(crate) fn own_seat(app: &App, id: &str, warbands: &[Id]) -> Result<()> {
    club_campaign(app, id)?;
    let open = app.campaign_area().campaign(id)?;
    let (sight, state) = (open.sight()?, open.ledger.state());
    let own = |&name: &Id| state.warband(name).is_ok_and(|warband| sight.acts_for(warband.id));
    only_if(app.role() >= Role::Organiser || warbands.iter().any(own))
}

pub(crate) fn own_report(app: &App, id: &str, report: &Report) -> Result<()> {
    own_seat(app, id, &report.warbands)?;
    in_sight(app, id, &report.warbands, Sight::may_report)
}

pub(crate) fn own_action(app: &App, id: &str, action: &Action) -> Result<()> {
    club_campaign(app, id)?;
    if let Action::Edit { edit, .. } | Action::Release { edit, .. } = action {
        small_edit(app, edit)?;
    }
    if app.role() >= Role::Organiser {
        return Ok(());
    }
    let open = app.campaign_area().campaign(id)?;
    let (state, sight) = (open.ledger.state(), open.sight()?);
    let done = match *action {
        Action::Undo => open.ledger.undoable(),
        Action::Withdraw { entry } => open.ledger.find(entry).ok(),
        _ => None,
    };
    only_if(done.is_none_or(|row| open.may_take_back(&sight, row)))?;
    let business = done.map_or(action, |row| row.entered).own_business(state.game);
    let warband = business.and_then(|name| state.warband(name).ok()).ok_or_else(forbidden)?.id;
    only_if(sight.acts_for(warband))?;
    // A bounty is what the fallen were worth as they were fielded.
    match !matches!(action, Action::Advance { .. })
        && app.club_area().is_on_the_field(&open, warband)?
    {
        true => Err(phrase!("club-report-first").into()),
        false => Ok(()),
    }
}

/// What he may look at before doing it: a report is only ever proposed.
pub(crate) fn own_preview(app: &App, id: &str, action: &Action) -> Result<()> {
    match action {
        Action::Report(report) => own_report(app, id, report),
        action => own_action(app, id, action),
    }
}

pub(crate) fn own_source(app: &App, source: &PrintSource) -> Result<()> {
    match source {
        PrintSource::Warband(id) => own_warband(app, id),
        PrintSource::Campaign { id, warbands } => seen_warbands(app, id, warbands),
    }
}

pub(crate) fn own_game(app: &App, id: &str) -> Result<()> {
    let players = app.read(|tables| Ok(tables.players_of_game(id)?))?;
    only_if(players.iter().any(|player| Some(player.as_str()) == app.player()))
}

/// One of his games, which every side has agreed to play.
pub(crate) fn agreed_game(app: &App, id: &str) -> Result<()> {
    own_game(app, id)?;
    let sides = app.read(|tables| Ok(tables.sides_of_game(id)?))?;
    organiser_if(app, sides.iter().any(|side| !side.agreed))
}
