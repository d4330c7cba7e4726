//! A list on its way to being filled, and what may be added to it.

use super::{Only, Search};
use crate::{
    Edit, Evaluated, Fighter, Finding, Setting, Slot, Subject,
    advice::{
        Trial, adds_warning, errors,
        offers::Move,
        room,
        taste::{Bearer, Fit},
    },
};

#[derive(Clone)]
pub(super) struct PartialFill {
    pub trial: Trial,
    pub edits: Vec<Edit>,
    /// The purchases that a player would frown at.
    pub clutter: i32,
    /// The recruits who are not of the list's own faction.
    pub strangers: usize,
}

/// An addition that the player's wish allows and that its bearer could use.
pub(super) struct Addition<'a> {
    pub offer: Move<'a>,
    pub clutter: bool,
}

impl PartialFill {
    pub fn of(list: Evaluated) -> Self {
        let trial = Trial { roster: list.roster.clone(), sheet: list.sheet.clone() };
        Self { trial, edits: Vec::new(), clutter: 0, strangers: 0 }
    }

    /// How far it is from legal, leaving aside what it has yet to spend.
    pub fn faults(&self) -> i64 {
        let errors = errors(&self.trial.sheet).filter(|error| !error.is_shortfall());
        errors.map(|error| i64::from(error.excess.max(1))).sum()
    }

    pub fn room(&self) -> i32 {
        self.trial.roster.budget.unwrap_or(0).saturating_sub(self.trial.sheet.total)
    }
}

impl<'a> Search<'a> {
    pub(super) fn additions(
        &mut self,
        partial: &PartialFill,
        subject: Subject,
    ) -> Vec<Addition<'a>> {
        let barred = if subject == Subject::Recruits { Only::Gear } else { Only::Fighters };
        if self.wish.only == Some(barred) || self.overdrawn() {
            return Vec::new();
        }
        let (catalog, list) = (self.start.catalog, partial.trial.list(self.start));
        let bearer = match subject {
            Subject::Fighter(position) => Some(Bearer::of(list, position)),
            _ => None,
        };
        let moves = self.effort.moves(list, subject);
        let addition = |offer: Move| {
            let adds = subject == Subject::Recruits || self.only_adds(list, &offer.edit);
            if !adds || !self.is_owned(list, &offer.edit) {
                return None;
            }
            let fit = bearer
                .as_ref()
                .zip(offer.card)
                .map_or(Fit::Good, |(bearer, card)| bearer.fit(card));
            // Looked up again so as to outlive the draft.
            let card = offer.card.and_then(|card| catalog.card(card.reference()));
            let Move { edit, listed, replaces, .. } = offer;
            let offer = Move { edit, subject, card, listed, replaces };
            // Where there are cards, a fighter without one is for the player to design.
            let blank =
                subject == Subject::Recruits && card.is_none() && list.roster.faction.is_some();
            (fit != Fit::Useless)
                .then_some(Addition { offer, clutter: blank || fit == Fit::Clutter })
        };
        moves.into_iter().filter_map(addition).collect()
    }

    fn only_adds(&self, list: Evaluated, edit: &Edit) -> bool {
        match edit {
            Edit::Take { slot, .. } => !matches!(slot, Slot::Dropped | Slot::Flaws),
            Edit::Upgrade { taken, .. } => *taken,
            // A mount is a miniature too, and the collection holds none.
            Edit::Set { fighter, setting: Setting::Mount(Some(_)) } => {
                let rider = list.roster.position(*fighter).map(|at| &list.roster.fighters[at]);
                self.wish.owned.is_none() && rider.is_some_and(|rider| rider.mount.is_none())
            }
            Edit::Together(edits) => {
                !edits.is_empty() && edits.iter().all(|edit| self.only_adds(list, edit))
            }
            _ => false,
        }
    }

    fn is_owned(&self, list: Evaluated, edit: &Edit) -> bool {
        let (Some(owned), Edit::Recruit(recruit)) = (&self.wish.owned, edit) else { return true };
        let Some(profile) = recruit.profile else {
            // Where fighters need no card, there is nothing to own.
            return list.roster.faction.is_none();
        };
        let fielded =
            list.roster.fighters.iter().filter(|own| own.profile == Some(profile)).count();
        owned.get(&profile).is_some_and(|&owned| fielded < owned as usize)
    }

    /// The draft with one more thing, if that stays within the budget and takes nothing away.
    pub(super) fn extend(
        &mut self,
        partial: &PartialFill,
        addition: &Addition,
    ) -> Option<PartialFill> {
        if self.overdrawn() {
            return None;
        }
        let trial = self.effort.attempt(partial.trial.list(self.start), &addition.offer.edit)?;
        let fits = trial.sheet.exact && room(trial.list(self.start)) >= Some(0);
        let Move { subject, card, .. } = addition.offer;
        let own = card.and_then(|card| card.faction) == trial.roster.faction;
        (fits && self.keeps(&trial)).then(|| PartialFill {
            strangers: partial.strangers + usize::from(subject == Subject::Recruits && !own),
            trial,
            edits: [&partial.edits[..], std::slice::from_ref(&addition.offer.edit)].concat(),
            clutter: partial.clutter + i32::from(addition.clutter),
        })
    }

    /// Whether it adds no error, doubt or warning to the player's list.
    pub(super) fn is_clean(&self, trial: &Trial) -> bool {
        let uneven = |finding: &Finding| finding.is_shortfall() && trial.roster.is_ost();
        self.start.added_findings(&trial.roster, &trial.sheet).all(uneven)
            && !adds_warning(self.start.sheet, &trial.sheet)
    }

    /// A game may drop or change things after an edit; none of them may be the player's.
    pub(super) fn keeps(&self, trial: &Trial) -> bool {
        let (before, after) = (self.start.roster, &trial.roster);
        let kept = |(was, now): (&Fighter, &Fighter)| {
            was.profile == now.profile
                && (now.leader || !was.leader || before.has_proposed_leader(was.spearhead.into()))
                && (was.mount.is_none() || was.mount == now.mount)
                && Slot::ALL.iter().all(|&slot| now.picks(slot).starts_with(was.picks(slot)))
        };
        // In an Ost, recruits come in between.
        let mut now = after.fighters.iter();
        before
            .fighters
            .iter()
            .all(|was| now.find(|own| own.id == was.id).is_some_and(|now| kept((was, now))))
            && before.upgrades.iter().all(|own| after.upgrades.contains(own))
    }
}
