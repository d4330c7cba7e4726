//! What cards grant and change.

use super::{Active, Evaluation, Held, How};
use crate::{
    Card, CardEffect, CardRef, FieldedSkill, Id, Kind, Operation, Priceable, SkillGrant,
    StatChange, ValueRule,
};
use smallvec::SmallVec;

impl<'a> Evaluation<'a> {
    /// Hands out given cards and gained skills, whose own rules apply in turn, and works out whom
    /// a card lets join.
    pub fn grant(&mut self) {
        let mut applied = self.recount();
        let mut next = 0;
        while let Some(&active) = self.rules.get(next) {
            next += 1;
            use CardEffect::{Gives, Joins, Opens, Skill};
            if !matches!(active.rule.effect, Gives(_) | Skill(_) | Joins(_) | Opens(_)) {
                continue;
            }
            for (at, truth) in self.touched(&active, &mut applied) {
                match &active.rule.effect {
                    Gives(card) if truth.is_yes() => self.give(at, *card, active.card),
                    Skill(grant) if truth.is_yes() && !grant.mount => {
                        self.teach(at, grant, &active)
                    }
                    Joins(joining) if joining.opens(self.faction) => {
                        self.members[at].joins = self.members[at].joins.or(|| truth);
                    }
                    Opens(opening) if truth.is_yes() => self.opened.push((at, opening)),
                    _ => {}
                }
            }
        }
    }

    fn give(&mut self, at: usize, given: CardRef, from: &Card) {
        // A card that he has is not given again, which also ends cards that give each other.
        let has = |held: &Held| held.card.reference() == given && held.how == How::Given;
        let Some(card) = self.catalog.card(given) else { return };
        if self.members[at].held.iter().any(has) {
            return;
        }
        match given.kind {
            Kind::Skill => {
                let from = Some(from.reference());
                self.add_skill(
                    at,
                    FieldedSkill { skill: given.id, value: None, about: None, from },
                    None,
                );
            }
            Kind::Item | Kind::Spell | Kind::Upgrade | Kind::Flaw => {
                self.take(at, given, How::Given, None, Priceable::Given(given));
            }
            _ => self.hold(at, Held { card, how: How::Given, pick: None, line: None }),
        }
    }

    fn teach(&mut self, at: usize, grant: &'a SkillGrant, active: &Active<'a>) {
        let skill = self.granted_skill(at, grant, active);
        self.add_skill(at, skill, grant.raise);
    }

    pub fn granted_skill(&self, at: usize, grant: &'a SkillGrant, active: &Active) -> FieldedSkill {
        let measured = grant.from.as_ref().map(|from| self.measure(from, at, None));
        let picked = active.held.pick.and_then(|pick| pick.value).map(i32::from);
        FieldedSkill {
            skill: grant.skill,
            value: measured.or(picked.filter(|_| grant.value.is_some())).or(grant.value),
            about: grant.about.clone(),
            from: Some(active.card.reference()),
        }
    }

    fn add_skill(&mut self, at: usize, gained: FieldedSkill, raise: Option<i32>) {
        let skill = gained.skill;
        if gained.add_to(&mut self.sheet.fighters[at].skills, raise) {
            self.hold_skill(at, skill, How::Given);
        }
    }

    /// Applies changes to values, over whatever the game has set. They come in the order of their
    /// operations, so the order of purchases does not matter.
    pub fn change_values(&mut self) {
        let mut applied = self.recount();
        let changes = self.rules.iter().filter_map(|active| match &active.rule.effect {
            CardEffect::Value(rule) => Some((*active, &**rule)),
            _ => None,
        });
        let mut changes: SmallVec<[_; 8]> = changes.collect();
        changes.sort_by_key(|(_, rule)| rule.how.unwrap_or(Operation::Add));
        for (active, rule) in changes {
            for (at, truth) in self.touched(&active, &mut applied) {
                if let Some(now) = self.changed_value(at, rule).filter(|_| truth.is_yes()) {
                    self.set_value(at, rule.stat, now, active.card.reference());
                }
            }
        }
        self.values_changed = true;
    }

    fn changed_value(&self, at: usize, rule: &'a ValueRule) -> Option<i32> {
        let measured = rule.from.as_ref().map_or(0, |from| self.measure(from, at, Some(rule.stat)));
        let amount = rule.amount.saturating_add(measured);
        let was = self.sheet.fighters[at].stats.of(rule.stat);
        let now = match rule.how.unwrap_or(Operation::Add) {
            Operation::Set => amount,
            Operation::Add => was?.saturating_add(amount),
            Operation::AtLeast => was?.max(amount),
            Operation::AtMost => was?.min(amount),
        };
        Some(rule.floor.map_or(now, |floor| now.max(floor.min(was.unwrap_or(floor)))))
    }

    /// Changes a value, and records which card did.
    pub fn set_value(&mut self, at: usize, stat: Id, now: i32, from: CardRef) {
        let fielded = &mut self.sheet.fighters[at];
        let was = fielded.stats.of(stat);
        if was != Some(now) {
            fielded.stats.set(stat, now);
            fielded.stat_changes.push(StatChange { stat, was, now, from });
        }
    }
}

impl FieldedSkill {
    /// Adds this skill to a fighter's, or improves the one that he has. True if it is new to him.
    pub(crate) fn add_to(self, skills: &mut Vec<Self>, raise: Option<i32>) -> bool {
        let same = |own: &&mut Self| own.skill == self.skill && own.about == self.about;
        let Some(own) = skills.iter_mut().find(same) else {
            skills.push(self);
            return true;
        };
        let raised = own.value.zip(raise).map(|(value, raise)| value.saturating_add(raise));
        let value = raised.or(own.value.max(self.value));
        if value != own.value {
            (own.value, own.from) = (value, self.from);
        }
        false
    }
}

impl crate::Joining {
    pub(crate) fn opens(&self, warband: Option<Id>) -> bool {
        self.factions.is_empty() || warband.is_some_and(|own| self.factions.contains(&own))
    }
}
