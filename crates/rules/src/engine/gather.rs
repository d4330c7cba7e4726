//! Looks every card of a list up, once, and lines it up at its list price.

use super::{Active, Evaluation, FighterCards, Held, How, Truth, figure};
use crate::{
    Card, CardEffect, CardRef, Catalog, Fielded, FieldedSkill, Fighter, Finding, Id, Kind, Line,
    Pick, Priceable, Roster, Sheet, Slot, Unit, phrase,
};
use smallvec::SmallVec;
use std::ptr;

impl<'a> Evaluation<'a> {
    /// The list as its cards print it: lines at list price, printed values and skills.
    pub fn gather(catalog: &'a Catalog, roster: &'a Roster) -> Self {
        let fighters = 0..roster.fighters.len();
        Self::gather_unit(catalog, roster, &Unit { number: 0, faction: roster.faction, fighters })
    }

    /// As [`Self::gather`], for one Spearhead. Only the first pays for the cards of the whole list.
    pub fn gather_unit(catalog: &'a Catalog, roster: &'a Roster, unit: &Unit) -> Self {
        let faction = unit.faction.and_then(|id| catalog.get(Kind::Faction, id));
        let fighters = &roster.fighters[unit.fighters.clone()];
        let size = fighters.len();
        let mut list = Self {
            catalog,
            roster,
            faction: unit.faction,
            fighters,
            start: unit.fighters.start,
            members: Vec::with_capacity(size),
            sheet: Sheet {
                leader: fighters.iter().position(|fighter| fighter.leader),
                fighters: Vec::with_capacity(size),
                ..Sheet::default()
            },
            alignment: faction.and_then(|faction| faction.alignment).or(roster.alignment),
            leader_doubt: None,
            rules: Vec::with_capacity(6 * size),
            met_together: Vec::new(),
            opened: Vec::new(),
            values_changed: false,
            tallies: Default::default(),
            touching: Default::default(),
        };
        if let Some(card) = faction {
            list.activate(None, Held { card, how: How::Chosen, pick: None, line: None });
        }
        for &upgrade in roster.upgrades.iter().chain(roster.pact.iter().filter(|_| roster.is_ost()))
        {
            let reference = Kind::Upgrade.of(upgrade);
            let line = (unit.number == 0).then_some(list.sheet.lines.len() as u32);
            let card = line.map_or(catalog.card(reference), |_| list.look_up(reference, None));
            let cost = card.and_then(|card| catalog.price(card));
            list.sheet.lines.extend(line.map(|_| Line::new(Priceable::Given(reference), cost)));
            if let Some(card) = card {
                list.activate(None, Held { card, how: How::Chosen, pick: None, line });
            }
        }
        fighters.iter().for_each(|fighter| list.enlist(fighter));
        list
    }

    pub(super) fn enlist(&mut self, fighter: &'a Fighter) {
        let at = self.members.len();
        let held = SmallVec::new();
        self.members.push(FighterCards { fighter, profile: None, held, joins: Truth::No });
        let picks: usize = Slot::ALL.iter().map(|&slot| fighter.picks(slot).len()).sum();
        let lines = Vec::with_capacity(picks + 6);
        self.sheet.fighters.push(Fielded { lines, ..Fielded::default() });

        let profile = fighter.profile.and_then(|id| {
            self.take(at, Kind::Profile.of(id), How::Chosen, None, Priceable::Profile(id))
        });
        self.members[at].profile = profile;
        self.sheet.fighters[at].stats = profile.map_or(&fighter.stats, |card| &card.stats).clone();
        if let Some(profile) = profile {
            self.print_skills(at, profile);
            for &item in &profile.gear {
                if !fighter.dropped.iter().any(|dropped| dropped.item == item) {
                    self.take(
                        at,
                        Kind::Item.of(item),
                        How::Printed,
                        None,
                        Priceable::Printed(item),
                    );
                }
            }
        }
        if let Some(mount) = fighter.mount {
            self.take(at, Kind::Mount.of(mount), How::Chosen, None, Priceable::Mount(mount));
        }
        if !fighter.dropped.is_empty() {
            self.refund(at);
        }
        if picks > 0 {
            for slot in Slot::ALL.into_iter().filter(|&slot| slot != Slot::Dropped) {
                fighter.picks(slot).iter().for_each(|pick| self.pick(at, slot, pick));
            }
        }
        if let Some(earned) = &fighter.earned {
            earned
                .stats
                .iter()
                .for_each(|(key, value)| self.sheet.fighters[at].stats.set(key, value));
            let skills = earned.skills.iter().map(|&skill| Kind::Skill.of(skill));
            for card in skills.chain(earned.items.iter().map(|&item| Kind::Item.of(item))) {
                self.take(at, card, How::Earned, None, Priceable::Given(card));
            }
            earned.skills.iter().for_each(|&skill| self.learn(at, skill, None));
        }
    }

    fn print_skills(&mut self, at: usize, profile: &'a Card) {
        let skills = &mut self.sheet.fighters[at].skills;
        skills.reserve_exact(profile.skills.len() + 3);
        skills.extend(profile.skills.iter().map(|printed| FieldedSkill {
            skill: printed.skill,
            value: printed.value,
            about: printed.about.clone(),
            from: None,
        }));
        profile.skills.iter().for_each(|printed| self.hold_skill(at, printed.skill, How::Printed));
    }

    /// Most skills say nothing that a list is checked by, and are not worth holding.
    pub(super) fn hold_skill(&mut self, at: usize, skill: Id, how: How) {
        let speaks =
            |card: &&Card| !card.rules.is_empty() || !card.groups.is_empty() || card.ways.is_some();
        if let Some(card) = self.catalog.get(Kind::Skill, skill).filter(speaks) {
            self.hold(at, Held { card, how, pick: None, line: None });
        }
    }

    fn learn(&mut self, at: usize, skill: Id, value: Option<i32>) {
        self.sheet.fighters[at].skills.push(FieldedSkill { skill, value, about: None, from: None });
    }

    /// Printed gear given up pays its list price back, for all its copies together.
    fn refund(&mut self, at: usize) {
        let FighterCards { fighter, profile, .. } = self.members[at];
        let gear = profile.map_or(&[][..], |profile| &profile.gear);
        for (position, &item) in gear.iter().enumerate() {
            let dropped = fighter.dropped.iter().find(|dropped| dropped.item == item);
            if let Some(&pick) = dropped.filter(|_| !gear[..position].contains(&item)) {
                let copies = figure(gear.iter().filter(|&&own| own == item).count());
                let card = self.look_up(Kind::Item.of(item), Some(at));
                let price = card.and_then(|card| self.catalog.price(card));
                let refund = price.map(|price| price.saturating_mul(-copies));
                let line = Line::new(Priceable::Picked(Slot::Dropped, pick), refund);
                self.sheet.fighters[at].lines.push(line);
            }
        }
    }

    fn pick(&mut self, at: usize, slot: Slot, pick: &'a Pick) {
        let what = Priceable::Picked(slot, *pick);
        self.take(at, slot.kind().of(pick.item), How::Picked(slot), Some(pick), what);
        if slot == Slot::Skills {
            self.learn(at, pick.item, pick.value.map(i32::from));
        }
        // The spell in a book is paid for on a line of its own, since its price may be unknown.
        if let Some(spell) = pick.spell.map(|spell| Kind::Spell.of(spell)) {
            self.take(at, spell, How::Picked(Slot::GrantedSpells), None, Priceable::Given(spell));
        }
    }

    /// Gives a fighter a card and its line.
    pub(super) fn take(
        &mut self,
        at: usize,
        reference: CardRef,
        how: How,
        pick: Option<&'a Pick>,
        what: Priceable,
    ) -> Option<&'a Card> {
        let card = self.look_up(reference, Some(at));
        let list = match how {
            How::Picked(Slot::Ammunition) => Some(pick?.value.unwrap_or(0).max(0).into()),
            _ => card.and_then(|card| self.catalog.price(card)),
        };
        let cost = if matches!(how, How::Chosen | How::Picked(_)) { list } else { Some(0) };
        let lines = &mut self.sheet.fighters[at].lines;
        let line = Some(lines.len() as u32);
        lines.push(Line { what, list, cost, changes: Vec::new() });
        self.hold(at, Held { card: card?, how, pick, line });
        card
    }

    pub fn look_up(&mut self, reference: CardRef, at: Option<usize>) -> Option<&'a Card> {
        let card = self.catalog.card(reference);
        if card.is_none() {
            let says = phrase!("card-not-found", card = reference);
            self.report(Finding { fighter: at, ..Finding::unsure("card.missing", says, None) });
        }
        card
    }

    pub(super) fn hold(&mut self, at: usize, held: Held<'a>) {
        let silent = held.card.rules.is_empty() && held.card.groups.is_empty();
        let alike = |own: &Held| ptr::eq(own.card, held.card) && own.is_taken() == held.is_taken();
        if !silent && !self.members[at].held.iter().any(alike) {
            self.activate(Some(at), held);
        }
        self.members[at].held.push(held);
    }

    /// Puts in force the rules of a card and of its groups.
    fn activate(&mut self, bearer: Option<usize>, held: Held<'a>) {
        self.activate_rules(held.card, bearer, held);
        for &group in &held.card.groups {
            if let Some(group) = self.catalog.get(Kind::Group, group) {
                self.activate_rules(group, bearer, held);
            }
        }
    }

    fn activate_rules(&mut self, card: &'a Card, bearer: Option<usize>, held: Held<'a>) {
        let on_foot = bearer.is_some_and(|at| self.members[at].fighter.mount.is_none());
        for rule in &card.rules {
            let idle = match &rule.effect {
                CardEffect::Requires(_) | CardEffect::Wants(_) => !held.is_taken(),
                CardEffect::Skill(grant) => {
                    grant.mount && on_foot && rule.whom.is_none() && !rule.others
                }
                _ => false,
            };
            // He may have it already from another copy of the card, or another card of its group.
            let known = || {
                let his = self.rules.iter().rev().take_while(|active| active.bearer == bearer);
                his.filter(|active| ptr::eq(active.rule, rule)).any(|active| {
                    !rule.effect.is_about_its_card()
                        || (ptr::eq(active.held.card, held.card) && active.held.is_taken())
                })
            };
            if !idle && !known() {
                self.rules.push(Active { rule, card, held, bearer });
            }
        }
    }
}

impl CardEffect {
    /// Such a rule of a group is asked of each card in the group; the others apply once.
    fn is_about_its_card(&self) -> bool {
        match self {
            Self::Requires(_) | Self::Wants(_) | Self::GoesOn(_) => true,
            Self::Price(price) => price.on.is_none(),
            _ => false,
        }
    }
}
