//! What the commander of an Ost keeps track of: markers, Formations, Orders, PIONs and who leads.

use super::{Battle, Command, Condition, Side, condition::Note};
use crate::{Evaluated, Fault, Id, Kind, Markers, phrase};

/// Far more than an Ost has models.
const MOST_SPENT: u32 = 999;

/// How an Ost stands in a game.
#[derive(Debug)]
#[non_exhaustive]
pub struct Commanded {
    /// `None` while nobody on the field has that rank.
    pub warlord: Option<usize>,
    /// Those who may follow a fallen Warlord.
    pub heirs: Vec<usize>,
    /// As the round began; `None` while they are unknown.
    pub markers: Option<Markers>,
    /// What this round's Formation and Orders add to them.
    pub bonus: i32,
    pub activated: u32,
    pub spent: u32,
    /// Each with the round in which it was played.
    pub formations: Vec<(Id, Option<u32>)>,
    /// Each with its bearer, and the round in which it was given.
    pub orders: Vec<(Id, usize, Option<u32>)>,
    pub pions_used: u32,
    /// Whether it has fewer models and fewer levels than each other side.
    pub may_use_pions: bool,
}

impl Commanded {
    /// This round's markers. The Formation and the Orders count before the models cap them.
    pub fn count(&self) -> Option<u32> {
        let markers = self.markers?;
        let moved = Markers { value: markers.value.saturating_add(self.bonus), ..markers };
        Some(moved.count().max(0).unsigned_abs())
    }

    pub fn left(&self) -> Option<u32> {
        Some(self.count()?.saturating_sub(self.activated).saturating_sub(self.spent))
    }
}

/// Its models, and the sum of their levels.
fn strength(list: Evaluated) -> (usize, i32) {
    let level = |id: Option<Id>| list.catalog.get(Kind::Profile, id?)?.level;
    let levels = list.roster.fighters.iter().filter_map(|own| level(own.profile));
    (list.roster.fighters.len(), levels.fold(0, i32::saturating_add))
}

impl Battle {
    /// `None` for a side that is no Ost.
    pub fn commanded(&self, sides: &[Side], side: usize) -> Option<Commanded> {
        let (list, statuses) = (sides.get(side)?.list, self.statuses.get(side)?);
        let Evaluated { catalog, roster, sheet } = list;
        let keeper = statuses.first().filter(|_| roster.is_ost())?;
        let round = |note, subject: &str| Some(keeper.noted(note, subject)).filter(|&own| own > 0);

        let rank = |at: &usize| statuses[*at].noted(Note::Heir, "");
        let mut line: Vec<_> = (0..statuses.len()).filter(|at| rank(at) > 0).collect();
        line.sort_by_key(rank);
        line.splice(..0, sheet.leader);
        let stands = |at: usize| statuses.get(at).is_some_and(Condition::stands);
        let began = |at: usize| {
            stands(at) || statuses.get(at).is_some_and(|own| own.noted(Note::Gone, "") == 0)
        };
        let warlord = line.iter().copied().find(|&at| stands(at));
        let first = line.iter().copied().find(|&at| began(at));

        let formations: Vec<_> =
            roster.formations.iter().map(|&id| (id, round(Note::Formation, &id))).collect();
        let held = roster
            .fighters
            .iter()
            .enumerate()
            .flat_map(|(at, own)| own.orders.iter().map(move |&id| (id, at)));
        let orders: Vec<_> = held
            .enumerate()
            .map(|(number, (id, at))| (id, at, round(Note::Given, &number.to_string())))
            .collect();
        let played =
            formations.iter().copied().chain(orders.iter().map(|&(id, _, round)| (id, round)));
        let adds = |(id, _)| catalog.get(Kind::Upgrade, id)?.stats.get("markers");
        let bonus = played.filter(|(_, round)| *round == Some(self.round)).filter_map(adds);

        let (models, levels) = strength(list);
        let mut others = sides
            .iter()
            .enumerate()
            .filter(|(at, _)| *at != side)
            .map(|(_, own)| strength(own.list));
        Some(Commanded {
            warlord,
            heirs: if warlord.is_some() { Vec::new() } else { roster.game.heirs(list, &stands) },
            markers: first.and_then(|first| roster.game.markers(list, first, &began)),
            bonus: bonus.fold(0, i32::saturating_add),
            activated: statuses.iter().map(|own| u32::from(own.acted)).sum(),
            spent: keeper.noted(Note::Spent, ""),
            pions_used: keeper.noted(Note::Pions, ""),
            may_use_pions: others.all(|other| models < other.0 && levels < other.1),
            formations,
            orders,
        })
    }

    pub(super) fn command(
        &mut self,
        sides: &[Side],
        side: usize,
        command: &Command,
    ) -> Result<(), Fault> {
        let not_here = || Fault::from(phrase!("table-not-here"));
        let now = self.commanded(sides, side).ok_or_else(not_here)?;
        let (round, statuses) = (self.round, &mut self.statuses[side]);
        match *command {
            Command::Formation(formation) => {
                let wanted = formation
                    .map(|id| now.formations.iter().find(|own| own.0 == id).ok_or_else(not_here));
                if let Some(&(id, Some(earlier))) =
                    wanted.transpose()?.filter(|own| own.1 != Some(round))
                {
                    return Err(phrase!(
                        "table-formation-played",
                        card = Kind::Upgrade.of(id),
                        round = earlier
                    )
                    .into());
                }
                for (id, _) in now.formations.iter().filter(|own| own.1 == Some(round)) {
                    statuses[0].note(Note::Formation, id, 0);
                }
                formation.iter().for_each(|id| statuses[0].note(Note::Formation, id, round));
            }
            Command::Order { number, given } => {
                let &(_, bearer, earlier) = now.orders.get(number).ok_or_else(not_here)?;
                if given && earlier.is_none() && !statuses[bearer].stands() {
                    return Err(phrase!("table-order-bearer-gone").into());
                }
                let round = if given { earlier.unwrap_or(round) } else { 0 };
                statuses[0].note(Note::Given, &number.to_string(), round);
            }
            Command::Pions(1..) if !now.may_use_pions => {
                return Err(phrase!("table-pions-barred").into());
            }
            Command::Pions(used) => {
                statuses[0].note(Note::Pions, "", used.min(sides[side].list.roster.pions.into()));
            }
            Command::Spent(spent) => statuses[0].note(Note::Spent, "", spent.min(MOST_SPENT)),
            Command::Heir(heir) if now.warlord == Some(heir) => {}
            Command::Heir(heir) => {
                now.heirs.contains(&heir).then_some(()).ok_or_else(not_here)?;
                let last = statuses.iter().map(|own| own.noted(Note::Heir, "")).max();
                statuses[heir].note(Note::Heir, "", last.unwrap_or(0).saturating_add(1));
            }
        }
        Ok(())
    }

    /// A round's markers are counted as it begins, so an Ost notes who was gone by then.
    pub(super) fn muster_osts(&mut self, sides: &[Side]) {
        let osts =
            sides.iter().zip(&mut self.statuses).filter(|(side, _)| side.list.roster.is_ost());
        for status in osts.flat_map(|(_, statuses)| statuses) {
            status.note(Note::Gone, "", (!status.stands()).into());
            status.forget(Note::Spent);
        }
    }
}
