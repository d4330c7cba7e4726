//! Gear that changes hands, and the choice of a line-up. Neither costs anything.

use super::{Change, EntryBuilder, Event, Gear, Parting, Reason, Who, trade::said};
use crate::{Catalog, Edit, Fault, Fielded, Id, Kind, Pick, Priceable, Slot, phrase};

impl Gear {
    /// A spell or a skill is not something to hand over.
    pub fn is_movable(&self) -> bool {
        matches!(self.slot, Slot::Items | Slot::Ammunition | Slot::Upgrades)
    }

    /// What its cards cost today, off any fighter.
    pub fn value(&self, catalog: &Catalog) -> Option<i32> {
        let spell = self.pick.spell.map(|spell| Kind::Spell.of(spell));
        [self.card()].into_iter().chain(spell).map(|card| catalog.card(card)?.cost).sum()
    }

    /// What a fighter's `nth` copy of it is known to add to his cost, with the spell that it holds.
    pub fn cost_on(&self, fielded: &Fielded, nth: usize) -> Option<i32> {
        let own = Priceable::Picked(self.slot, self.pick);
        let (position, line) =
            fielded.lines.iter().enumerate().filter(|(_, line)| line.what == own).nth(nth)?;
        let spell = self.pick.spell.map(|spell| Priceable::Given(Kind::Spell.of(spell)));
        let spell =
            fielded.lines[position..].iter().find(|line| Some(&line.what) == spell.as_ref());
        Some(line.cost?.saturating_add(spell.and_then(|line| line.cost).unwrap_or(0)))
    }

    /// The first of `held` that a player means by `pick`, which may go by name.
    pub(super) fn find<'a>(
        held: impl Iterator<Item = &'a Self> + Clone,
        catalog: &Catalog,
        slot: Slot,
        pick: Pick,
    ) -> Result<Self, Fault> {
        let mut held = held.filter(|gear| gear.slot == slot);
        if let Some(gear) = held.clone().find(|gear| gear.pick == pick) {
            return Ok(*gear);
        }
        let holds = |id: Id| held.clone().any(|gear| gear.pick.item == id);
        let item = catalog.find_by(slot.kind(), &pick.item, |card| holds(card.id).into())?;
        let spell = pick.spell.map(|spell| catalog.find(Kind::Spell, &spell)).transpose()?;
        let fits = |gear: &&Self| {
            gear.pick.item == item.id && spell.is_none_or(|spell| gear.pick.spell == Some(spell.id))
        };
        let lacking = || phrase!("campaign-not-held", item = item.reference()).into();
        held.find(fits).copied().ok_or_else(lacking)
    }
}

impl EntryBuilder<'_> {
    /// The gear that `holder`, or the stash, has. Names become ids.
    pub(super) fn held(
        &self,
        warband: Id,
        holder: &mut Option<Id>,
        slot: Slot,
        pick: &mut Pick,
    ) -> Result<Gear, Fault> {
        let band = self.warband(warband)?;
        let member = holder.map(|holder| band.member(holder)).transpose()?;
        *holder = member.map(|member| member.id);
        let held = member.map_or(&band.stash, |member| &member.gear);
        let gear = Gear::find(held.iter(), &*(self.cards)(&band.list)?, slot, *pick);
        let gear = gear.map_err(|fault| self.blame(warband, *holder, fault))?;
        *pick = gear.pick;
        Ok(gear)
    }

    /// The edit that takes the gear off its holder, if it is part of the list.
    fn returned(&self, warband: Id, holder: Option<Id>, gear: Gear) -> Option<Edit> {
        let member = self.member(warband, holder?).ok()?;
        let edit = Edit::Return { fighter: member.id, slot: gear.slot, pick: gear.pick };
        (member.is_alive() && !gear.collected).then_some(edit)
    }

    /// Takes gear that no list counts out of the stash, or off one who died or collected it.
    fn take(&mut self, warband: Id, holder: Option<Id>, gear: Gear) -> Result<i32, Fault> {
        let value = gear.value(&*(self.cards)(&self.warband(warband)?.list)?).unwrap_or(gear.paid);
        self.push(warband, Change::Lose(holder, gear))?;
        if let Some(fighter) = holder.filter(|_| !gear.collected) {
            let worth = self.member(warband, fighter)?.worth.saturating_sub(value).max(0);
            self.record_event(warband, fighter, Event::Worth(worth))?;
        }
        Ok(value)
    }

    pub(super) fn discard(
        &mut self,
        warband: Id,
        holder: Option<Id>,
        gear: Gear,
        parting: Parting,
    ) -> Result<(), Fault> {
        if let Some(edit) = self.returned(warband, holder, gear) {
            return self.release(warband, &edit, parting);
        }
        let value = self.take(warband, holder, gear)?;
        let who = holder.map(|fighter| Who::new(warband, fighter));
        let sale = Reason { who, cards: vec![gear.card()], ..Reason::new("sell") };
        self.recover(warband, parting, value, gear.paid, sale)
    }

    pub(super) fn hand_over(
        &mut self,
        warband: Id,
        from: Option<Id>,
        to: Option<Id>,
        mut gear: Gear,
        force: bool,
    ) -> Result<(), Fault> {
        if from == to {
            return Ok(());
        }
        if !gear.is_movable() {
            return Err(phrase!("campaign-cannot-move", card = gear.card()).into());
        }
        let returned = self.returned(warband, from, gear);
        let (slot, pick) = (gear.slot, gear.pick);
        let taken =
            to.filter(|_| !gear.collected).map(|fighter| Edit::Take { fighter, slot, pick });
        let edit = Edit::Together(returned.iter().chain(&taken).cloned().collect());
        let (before, after, difference) = self.tried(warband, &edit)?;
        self.judge(warband, &before, &after, force)?;
        if taken.is_some() && difference.gained.is_empty() {
            return Err(phrase!("campaign-cannot-carry", card = gear.card()).into());
        }
        if returned.is_none() {
            self.take(warband, from, gear)?;
        }
        for &(holder, lost) in &difference.lost {
            self.push(warband, Change::Lose(Some(holder), lost))?;
            if (Some(holder), lost.slot, lost.pick) == (from, slot, pick) {
                gear = lost;
            } else {
                // What went with it, such as a bow's arrows, is kept.
                self.push(warband, Change::Gain(None, lost))?;
            }
        }
        self.push(warband, Change::Gain(to, gear))?;
        self.conclude(warband, &before, &after, &difference)
    }

    pub(super) fn line_up(
        &mut self,
        warband: Id,
        fielded: &[Id],
        force: bool,
    ) -> Result<(), Fault> {
        let band = self.warband(warband)?;
        if fielded.is_empty() {
            return Err(self.blame(warband, None, phrase!("campaign-nobody-fielded").into()));
        }
        let list = self.state().line_up(band, self.cards, |member| fielded.contains(&member.id))?;
        let reserves = band.living().map(|member| member.id).filter(|id| !fielded.contains(id));
        let reserves = Change::Reserves(reserves.collect());
        let permitted = self.permit(warband, said(&list, list.sheet.findings.iter()), force);
        permitted.map_err(|fault| self.blame(warband, None, fault))?;
        self.push(warband, reserves)
    }
}
