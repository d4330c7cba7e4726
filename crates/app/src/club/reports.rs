//! A player's report counts once his opponent or an organiser confirms it.

use super::ClubArea;
use crate::{
    Changed, Result, Role,
    access::{forbidden, only_if},
    campaign::{Action, CampaignId, CampaignPreview, OpenCampaign, Report, Sight},
};
use muster_rules::{Id, ledger::NoDice, phrase};
use muster_store::{Proposal, Proposed, Tables};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Told {
    /// With every die rolled.
    report: Report,
    table: Option<String>,
    /// The report that it amends.
    earlier: Option<Report>,
    state: State,
}

/// A report that does not count is kept for its dice, so that sending it again rolls nothing anew.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Waiting,
    Declined,
    Dropped,
}

impl Proposed for Told {
    const KIND: &str = "report";

    fn topic(campaign: &str) -> Changed {
        Changed::Campaign(campaign.into())
    }
}

#[derive(Debug, Serialize, TS)]
pub struct ProposedReport {
    pub id: String,
    pub by: String,
    pub report: Report,
    pub table: Option<String>,
    pub declined: bool,
    pub may_confirm: bool,
    /// What confirming it would do, or why it no longer can be.
    pub preview: Option<CampaignPreview>,
    pub trouble: Option<String>,
    /// What the report that it amends would have done.
    pub earlier: Option<CampaignPreview>,
}

fn sides(report: &Report) -> BTreeSet<Id> {
    report.warbands.iter().copied().collect()
}

/// An id is never freed, so an entry that is only tried out takes no new one.
fn trial_id() -> Id {
    Id::new("preview")
}

/// Without those whose game an organiser has recorded meanwhile.
fn waiting(tables: &Tables, open: &OpenCampaign) -> Result<Vec<Proposal<Told>>> {
    let mut all = tables.proposals::<Told>(open.id())?;
    all.retain(|own| {
        own.body.table.as_ref().is_none_or(|id| open.ledger.of_table_game(id).is_none())
    });
    Ok(all)
}

impl ClubArea<'_> {
    /// Rolls the dice that it leaves out. `amends` is the proposal that it replaces.
    pub(super) fn propose_report(
        &self,
        id: CampaignId,
        report: Report,
        table: Option<String>,
        amends: Option<String>,
    ) -> Result<()> {
        let player = self.app.player().ok_or_else(forbidden)?.to_owned();
        self.app.write(|tables| {
            let open = self.app.campaign_area().campaign(&id)?;
            let state = open.ledger.state();
            let warbands = report.warbands.iter().map(|&name| Ok(state.warband(name)?.id));
            let warbands: BTreeSet<_> = warbands.collect::<Result<_>>()?;
            let earlier =
                waiting(tables, &open)?.into_iter().find(|own| sides(&own.body.report) == warbands);
            match &earlier {
                Some(own)
                    if own.body.state == State::Waiting && amends.as_ref() != Some(&own.id) =>
                {
                    return Err(phrase!("club-report-waits").into());
                }
                None if amends.is_some() => return Err(phrase!("club-report-gone").into()),
                Some(own) => tables.remove_proposal(own)?,
                None => {}
            }
            let table = table_of(tables, &open, &warbands, table)?;
            let earlier = earlier.map(|own| own.body.report);
            let prepared = open.prepare(
                Action::Report(report.into()),
                earlier.clone(),
                trial_id(),
                &mut fastrand::Rng::new(),
            )?;
            let report = open.preview(&prepared).report.map(|rolled| *rolled).unwrap_or_default();
            // A new id, so that nobody confirms what he has not read.
            let (id, subject) = (uuid::Uuid::new_v4().to_string(), open.id().to_owned());
            Ok(tables.put_proposal(&Proposal {
                id,
                subject,
                player,
                body: Told {
                    report,
                    table,
                    earlier: earlier.filter(|_| amends.is_some()),
                    state: State::Waiting,
                },
            })?)
        })
    }

    pub(super) fn confirm_report(
        &self,
        id: CampaignId,
        proposal: String,
    ) -> Result<CampaignPreview> {
        self.app.write(|tables| {
            let proposal = self.own_proposal(tables, &id, &proposal)?;
            only_if(self.may_confirm(&proposal))?;
            if proposal.body.state != State::Waiting {
                return Err(phrase!("club-report-gone").into());
            }
            tables.remove_proposal(&proposal)?;
            let Told { report, table, .. } = proposal.body;
            match table {
                Some(table) if tables.saved_game(&table)?.is_some() => {
                    self.app.table_area().table_record(table, None, report)
                }
                _ => self.app.campaign_area().campaign_act(id, None, Action::Report(report.into())),
            }
        })
    }

    /// Declined a second time, it is dropped with its game. An organiser clears its dice too.
    pub(super) fn decline_report(&self, id: CampaignId, proposal: String) -> Result<()> {
        self.app.write(|tables| {
            let mut proposal = self.own_proposal(tables, &id, &proposal)?;
            proposal.body.state = match proposal.body.state {
                State::Waiting => State::Declined,
                _ => State::Dropped,
            };
            if proposal.body.state == State::Dropped {
                proposal
                    .body
                    .table
                    .take()
                    .map_or(Ok(()), |game| tables.delete_saved_game(&game))?;
                if self.app.role() >= Role::Organiser {
                    return Ok(tables.remove_proposal(&proposal)?);
                }
            }
            Ok(tables.put_proposal(&proposal)?)
        })
    }

    /// Whether the warband is in a game that has begun and is not recorded.
    pub(crate) fn is_on_the_field(&self, open: &OpenCampaign, warband: Id) -> Result<bool> {
        self.app.read(|tables| {
            let told = |own: &Proposal<Told>| {
                own.body.state == State::Waiting && own.body.report.warbands.contains(&warband)
            };
            let playing = |sides: &Vec<muster_store::GameSide>| {
                sides.iter().any(|side| side.warband == warband)
                    && sides.iter().all(|side| side.agreed)
                    && open.ledger.of_table_game(&sides[0].game).is_none()
            };
            Ok(waiting(tables, open)?.iter().any(told)
                || tables.games_of_campaign(open.id())?.iter().any(playing))
        })
    }

    /// One that tells a game of the caller's.
    fn own_proposal(&self, tables: &Tables, campaign: &str, id: &str) -> Result<Proposal<Told>> {
        let open = self.app.campaign_area().campaign(campaign)?;
        let proposal = waiting(tables, &open)?.into_iter().find(|own| own.id == id);
        let (proposal, sight) =
            (proposal.ok_or_else(|| phrase!("club-report-gone"))?, open.sight()?);
        only_if(proposal.body.report.warbands.iter().any(|&own| sight.acts_for(own)))?;
        Ok(proposal)
    }

    fn may_confirm(&self, proposal: &Proposal<Told>) -> bool {
        self.app.role() >= Role::Organiser || self.app.player() != Some(&proposal.player)
    }

    pub(super) fn proposed_reports(
        &self,
        tables: &Tables,
        open: &OpenCampaign,
        sight: &Sight,
    ) -> Result<Vec<ProposedReport>> {
        let mut all = waiting(tables, open)?;
        all.retain(|own| {
            own.body.state != State::Dropped
                && own.body.report.warbands.iter().any(|&own| sight.acts_for(own))
        });
        let view = |proposal: Proposal<Told>| {
            let may_confirm = self.may_confirm(&proposal);
            let Told { report, table, earlier, state } = proposal.body;
            let tried = |report: Report| {
                open.prepare(Action::Report(report.into()), None, trial_id(), &mut NoDice)
            };
            let (prepared, declined) = (tried(report.clone()), state == State::Declined);
            Ok(ProposedReport {
                id: proposal.id,
                by: tables.player(&proposal.player)?.map(|own| own.name).unwrap_or_default(),
                report,
                table,
                declined,
                may_confirm,
                trouble: prepared.as_ref().err().map(|fault| open.words().fault(fault)),
                earlier: earlier.and_then(|own| tried(own).ok()).map(|own| open.preview(&own)),
                preview: prepared.ok().map(|prepared| open.preview(&prepared)),
            })
        };
        all.into_iter().map(view).collect()
    }
}

/// The Table's game that a report tells: the one `named`, or else these warbands' last.
fn table_of(
    tables: &Tables,
    open: &OpenCampaign,
    warbands: &BTreeSet<Id>,
    named: Option<String>,
) -> Result<Option<String>> {
    if named.as_ref().is_some_and(|id| open.ledger.of_table_game(id).is_some()) {
        return Err(phrase!("table-already-recorded").into());
    }
    let mut games = tables.games_of_campaign(open.id())?;
    games.retain(|sides| {
        sides.iter().all(|side| side.agreed)
            && sides.iter().map(|side| side.warband).collect::<BTreeSet<_>>() == *warbands
            && open.ledger.of_table_game(&sides[0].game).is_none()
    });
    let ids: Vec<_> = games.into_iter().map(|mut sides| sides.swap_remove(0).game).collect();
    Ok(named.filter(|id| ids.contains(id)).or(ids.last().cloned()))
}
