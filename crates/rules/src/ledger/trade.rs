//! Hiring, buying and parting: the builder's edits, paid from the purse.

use super::{
    CampaignList, Change, EntryBuilder, Event, Gear, MOST, Member, Parting, Reason,
    difference::{Difference, bare},
    within,
};
use crate::{
    Arg, Edit, Fault, Fighter, Finding, Id, Kind, Lang, Roster, Severity, Slot, Text, phrase,
    priced,
};

pub(super) fn without_fighters(roster: &Roster) -> Roster {
    Roster { fighters: Vec::new(), leader_proposed: false, priced: None, ..roster.clone() }
}

/// What a list's findings say, with its fighters' names filled in.
pub(super) fn said<'a>(
    list: &CampaignList,
    findings: impl Iterator<Item = &'a Finding>,
) -> Vec<Arg> {
    fn fill(arg: &mut Arg, names: &[Text]) {
        match arg {
            Arg::Fighter(at) if *at < names.len() => *arg = Arg::Text(names[*at].clone()),
            Arg::Phrase(phrase) => phrase.args.iter_mut().for_each(|(_, arg)| fill(arg, names)),
            Arg::All(args) | Arg::Any(args) => args.iter_mut().for_each(|arg| fill(arg, names)),
            _ => {}
        }
    }
    let errors = findings.filter(|finding| finding.severity == Severity::Error);
    let mut said: Vec<_> = errors.map(|finding| Arg::from(finding.says.clone())).collect();
    if !said.is_empty() {
        let names = names(list, &list.roster);
        said.iter_mut().for_each(|arg| fill(arg, &names));
    }
    said
}

pub(super) fn names(list: &CampaignList, roster: &Roster) -> Vec<Text> {
    let [en, fr] = Lang::ALL.map(|lang| roster.names(&list.catalog, lang));
    let text = |(en, fr)| if en == fr { Text::Same(en) } else { Text::Each { en, fr } };
    en.into_iter().zip(fr).map(text).collect()
}

impl EntryBuilder<'_> {
    /// Refuses what breaks a rule, unless it is forced.
    pub(super) fn permit(
        &mut self,
        warband: Id,
        errors: Vec<Arg>,
        force: bool,
    ) -> Result<(), Fault> {
        for error in errors {
            if !force {
                return Err(phrase!("campaign-illegal", error = error).into());
            }
            self.note(warband, None, phrase!("campaign-forced", error = error));
        }
        Ok(())
    }

    pub(super) fn buy(
        &mut self,
        warband: Id,
        edit: &Edit,
        price: Option<i32>,
        force: bool,
    ) -> Result<(), Fault> {
        let (before, after, difference) = self.tried(warband, edit)?;
        if let (Edit::Lead(_), Some(holder)) = (edit, self.warband(warband)?.leader_by_post()) {
            return Err(self.blame(
                warband,
                Some(holder),
                phrase!("campaign-leads-by-post").into(),
            ));
        }
        if let Edit::Lead(Some(named)) = *edit
            && after.leader() != Some(named)
            && !after.roster.game.campaign_rules().keeps_leader
        {
            return Err(self.blame(warband, Some(named), phrase!("campaign-outranked").into()));
        }
        self.judge(warband, &before, &after, force)?;
        let unpriced = after.unpriced_since(&before);
        let mut left = match price {
            Some(price) => within(price, 0, MOST)?,
            None if !after.roster.game.campaign_rules().trade => 0,
            None if !unpriced.is_empty() => {
                return Err(phrase!("campaign-needs-price", cards = Arg::all(unpriced)).into());
            }
            None => (after.sheet.total - before.sheet.total).max(0),
        };
        if !unpriced.is_empty() && after.roster.game.campaign_rules().trade {
            self.note(warband, None, phrase!("campaign-value-lacks", cards = Arg::all(unpriced)));
        }
        if difference.cards.iter().any(|card| card.kind == Kind::Profile) {
            for &(id, gear) in difference.lost.iter().filter(|(_, gear)| gear.is_movable()) {
                self.note(
                    warband,
                    Some(id),
                    phrase!("campaign-cannot-follow", item = gear.label()),
                );
            }
        }
        if left > self.warband(warband)?.purse || difference.hired.is_empty() {
            self.gold(warband, -left, difference.reason(warband, "buy"))?;
        }
        self.take_away(warband, &difference)?;
        for (place, &id) in difference.hired.iter().enumerate() {
            let Some(position) = after.roster.position(id) else { continue };
            let (fighter, fielded) =
                (&after.roster.fighters[position], &after.sheet.fighters[position]);
            let last = place + 1 == difference.hired.len();
            let paid = if last { left } else { fielded.cost.clamp(0, left) };
            left -= paid;
            self.enlist(warband, fighter, fielded, self.name_for(warband, &after, fighter)?, paid)?;
        }
        for (place, &(id, gear)) in difference.gained.iter().enumerate() {
            if place + 1 == difference.gained.len() && difference.cards.is_empty() {
                let paid = std::mem::take(&mut left);
                self.push(warband, Change::Gain(Some(id), Gear { paid, ..gear }))?;
            } else if let Some(fielded) = after.fielded(id) {
                self.acquire(warband, id, fielded, gear, &mut left)?;
            }
        }
        if !difference.cards.is_empty() {
            // Gear that a new level replaces was traded in: its price is now part of his.
            left =
                difference.lost.iter().fold(left, |sum, (_, gear)| sum.saturating_add(gear.paid));
        }
        if left > 0 {
            self.push(warband, Change::Paid(difference.recast.first().copied(), left))?;
        }
        self.conclude(warband, &before, &after, &difference)
    }

    pub(super) fn release(
        &mut self,
        warband: Id,
        edit: &Edit,
        parting: Parting,
    ) -> Result<(), Fault> {
        let (before, after, difference) = self.tried(warband, edit)?;
        let worth = before.sheet.total - after.sheet.total;
        let takes = !difference.gone.is_empty() || !difference.lost.is_empty() || worth >= 0;
        let bought = difference.gained.iter().any(|(_, gear)| gear.slot != Slot::Dropped);
        if !takes || bought || !difference.hired.is_empty() {
            return Err(phrase!("campaign-not-a-parting").into());
        }
        let band = self.warband(warband)?;
        let gone = difference.gone.iter().filter_map(|&id| band.get(id)).map(Member::paid_in_all);
        let lost = difference.lost.iter().map(|(_, gear)| gear.paid);
        let mut paid = gone.chain(lost).fold(0, i32::saturating_add);
        // A mount or a card of the whole list has no price paid of its own: its bearer has.
        if difference.gone.is_empty() && difference.lost.is_empty() {
            let bearer = difference.recast.first().or(difference.gained.first().map(|(id, _)| id));
            let bearer = bearer.copied();
            paid = worth.min(bearer.and_then(|id| band.get(id)).map_or(band.paid, |m| m.paid));
            if paid > 0 {
                self.push(warband, Change::Paid(bearer, -paid))?;
            }
        }
        self.take_away(warband, &difference)?;
        for &(id, gear) in &difference.gained {
            self.push(warband, Change::Gain(Some(id), gear))?;
        }
        self.recover(warband, parting, worth, paid, difference.reason(warband, "sell"))?;
        self.conclude(warband, &before, &after, &difference)
    }

    /// Pays back what `parting` says, for something of this `worth` that cost `paid`.
    pub(super) fn recover(
        &mut self,
        warband: Id,
        parting: Parting,
        worth: i32,
        paid: i32,
        sale: Reason,
    ) -> Result<(), Fault> {
        match parting {
            Parting::Remove => Ok(()),
            Parting::Sell(Some(price)) => self.gold(warband, within(price, 0, MOST)?, sale),
            Parting::Sell(None) if !self.state().game.campaign_rules().trade => Ok(()),
            Parting::Sell(None) => self.gold(warband, worth.max(0), sale),
            Parting::Refund => self.gold(warband, paid, Reason { why: "refund".into(), ..sale }),
        }
    }

    /// Refuses an edit that breaks a rule that the warband kept, unless it is forced.
    pub(super) fn judge(
        &mut self,
        warband: Id,
        before: &CampaignList,
        after: &CampaignList,
        force: bool,
    ) -> Result<(), Fault> {
        let list = before.list();
        let errors = said(after, list.added_findings(&after.roster, &after.sheet));
        self.permit(warband, errors, force).map_err(|fault| self.blame(warband, None, fault))
    }

    fn take_away(&mut self, warband: Id, difference: &Difference) -> Result<(), Fault> {
        for &(id, gear) in &difference.lost {
            self.push(warband, Change::Lose(Some(id), gear))?;
        }
        for &(id, gear, pick) in &difference.refitted {
            self.push(warband, Change::Lose(Some(id), gear))?;
            self.push(warband, Change::Gain(Some(id), Gear { pick, ..gear }))?;
        }
        difference.gone.iter().try_for_each(|&id| self.record_event(warband, id, Event::Left))
    }

    /// His own name, or his profile's with a number that nobody in the warband ever bore.
    fn name_for(&self, warband: Id, list: &CampaignList, fighter: &Fighter) -> Result<Text, Fault> {
        let others = self.warband(warband)?.members.iter().filter(|m| m.id != fighter.id);
        let taken = others.flat_map(|member| Lang::ALL.map(|lang| member.name.get(lang)));
        let taken = taken.map(|name| Fighter { name: name.to_owned(), ..Fighter::default() });
        let fighters = taken.chain([bare(fighter)]).collect();
        let roster = Roster { fighters, ..Roster::new(list.roster.game, None, None) };
        Ok(names(list, &roster).pop().unwrap_or_default())
    }

    /// Records the rest of an edit: settings, the leader, the list's own cards and new values.
    pub(super) fn conclude(
        &mut self,
        warband: Id,
        before: &CampaignList,
        after: &CampaignList,
        difference: &Difference,
    ) -> Result<(), Fault> {
        let fighters = &after.roster.fighters;
        for fighter in fighters.iter().filter(|fighter| difference.recast.contains(&fighter.id)) {
            let member = self.member(warband, fighter.id)?;
            let name = match (&member.hired.name, member.hired.profile) {
                same if same == (&fighter.name, fighter.profile) => member.name.clone(),
                _ => self.name_for(warband, after, fighter)?,
            };
            self.record_event(warband, fighter.id, Event::Recast(bare(fighter).into(), name))?;
        }
        let leader = fighters.iter().find(|fighter| fighter.leader).map(|fighter| fighter.id);
        let band = self.warband(warband)?;
        if leader != band.leader && band.leader_by_post().is_none() {
            self.push(warband, leader.map_or(Change::Unlead, Change::Lead))?;
        }
        let list = self.warband(warband)?.list.clone();
        let new = without_fighters(&after.roster);
        if new != without_fighters(&before.roster) {
            let (budget, format, cards) = (list.budget, list.format.clone(), list.cards.clone());
            self.push(warband, Change::Reshape(Roster { budget, format, cards, ..new }.into()))?;
        }
        let known = || list.priced.iter().flat_map(|priced| &priced.cards);
        let mut cards = priced(&after.catalog, &after.roster, &after.sheet).cards;
        cards.retain(|card| known().all(|own| own.card != card.card));
        if !cards.is_empty() {
            self.push(warband, Change::Remember(cards))?;
        }
        if !difference.gained.is_empty() || !difference.hired.is_empty() {
            after.roster.game.check_holdings(self, warband)?;
        }
        self.appraise(warband)
    }
}
