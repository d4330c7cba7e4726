//! Tells a rule that says something from one whose form was left half filled.

use super::{CardEffect, CardRule, Measure, Operation, When, Who};
use crate::is_default;

impl CardRule {
    /// False if a condition is blank, or if the effect names nothing or changes nothing.
    pub fn is_finished(&self) -> bool {
        use CardEffect::*;
        let counts = |from: &Measure| from.level || from.count.is_some() || from.best.is_some();
        let does_something = match &self.effect {
            Requires(when) | Wants(when) => when.is_finished(),
            Gives(card) => !card.id.is_empty(),
            Skill(grant) => !grant.skill.is_empty() && grant.from.iter().all(counts),
            Value(rule) => {
                let adds = rule.how.is_none_or(|how| how == Operation::Add);
                let moves = rule.from.as_ref().map_or(!adds || rule.amount != 0, counts);
                !rule.stat.is_empty() && moves
            }
            Price(rule) => rule.free || rule.add != 0,
            Limit(rule) => !is_default(rule),
            Pages(pages) => pages.pages != 0 || pages.unlimited,
            Opens(opening) => !is_default(&opening.cards),
            Demands(demand) => demand.at_least.or(demand.at_most).is_some(),
            Markers(from) => counts(from),
            Mastery(rule) => !is_default(rule),
            // Left blank, these mean every item, this card, any warband or anyone.
            Forbids(_) | AtMost(_) | Keeps(_) | GoesOn(_) | PicksSpell(_) | Joins(_) | Bound(_)
            | Guards(_) | Allies(_) => true,
        };
        does_something && self.when.iter().chain(&self.unless).all(|when| when.is_finished())
    }
}

impl When {
    fn is_finished(&self) -> bool {
        let mut named = [&self.is, &self.is_not, &self.bearer].into_iter().flatten();
        !is_default(self) && !named.any(is_default::<Who>)
    }
}
