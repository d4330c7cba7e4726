//! What a card says, as data: whom it touches, when, and to what effect.

use super::visit::{Visit, visit, words};
use super::{What, When, Who};
use crate::{CardRef, Id, Kind, Text, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One sentence of a card. It applies once, however many copies of the card there are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct CardRule {
    /// The fighters of the list whom it touches. If absent, the one who has the card; everyone,
    /// for a faction or a card of the whole list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub whom: Option<Box<Who>>,
    /// Leaves out the fighter who has the card.
    #[serde(default, skip_serializing_if = "is_default")]
    pub others: bool,
    /// It holds only then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Option<Box<When>>,
    /// It does not hold then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unless: Option<Box<When>>,
    /// What it does.
    pub effect: CardEffect,
    /// The game's rule that a breach is reported under, if not the usual one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cites: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum CardEffect {
    /// The card may be taken only then. Printed gear is exempt.
    Requires(Box<When>),
    /// The card is of use only then; otherwise a warning.
    Wants(Box<When>),
    /// He may not take these.
    Forbids(What),
    /// He may have only so many of these.
    AtMost(Quota),
    /// He may not give up this printed gear.
    Keeps(What),
    /// The card goes on one of these items.
    GoesOn(What),
    /// He has this card too, at no cost: an item, a spell, a special card or a group.
    Gives(CardRef),
    /// He gains a skill.
    Skill(Box<SkillGrant>),
    /// One of his values changes.
    Value(Box<ValueRule>),
    /// A discount or a surcharge.
    Price(PriceRule),
    /// He may join the warband, whatever his faction.
    Joins(Joining),
    /// His profile's limit changes, or he counts against another's.
    Limit(LimitRule),
    /// He needs a master.
    Bound(Box<Bond>),
    /// He may be a bodyguard, and then costs less.
    Guards(Box<Bodyguard>),
    /// He has more pages for spells.
    Pages(Pages),
    /// He picks one of these spells, outside his allowances.
    PicksSpell(What),
    /// His mastery dice change.
    Mastery(MasteryRule),
    /// He may take these, whomever they are reserved to.
    Opens(Box<Opening>),
    /// What a Pact asks of the Ost.
    Demands(Box<Demand>),
    /// Spearheads of another faction may join the Ost.
    Allies(Allies),
    /// As Warlord, his value is at least this figure, counted over the whole Ost.
    Markers(Box<Measure>),
}

words! {
    /// The most cards of a sort.
    Quota {
        /// Which cards. If absent, this one; for a group, those in it.
        of: Option<What>,
        /// How many; one if absent.
        copies: Option<u16>,
        /// That many for each of his levels.
        per_level: bool,
        /// Counts over the whole warband, not fighter by fighter.
        in_warband: bool,
        /// That many for each level of these fighters.
        #[schemars(extend("x-ost" = true))]
        per_level_of: Option<Box<Who>>,
    }

    /// A skill gained. If he has it already, the higher value counts.
    SkillGrant {
        [
            /// Which.
            #[schemars(extend("x-card" = "skill"))]
            skill: Id
        ],
        /// Its X, unless the player picks one with the card.
        value: Option<i32>,
        /// Works its X out from the list.
        from: Option<Measure>,
        /// What it applies to, such as shooting.
        about: Option<Text>,
        /// If he has it already, adds this to its X instead.
        raise: Option<i32>,
        /// Goes to his mount, not to him.
        mount: bool,
    }

    /// A change to a value. An unknown value stays unknown, unless it is set.
    ValueRule {
        [
            /// Which value.
            #[schemars(extend("x-stat" = true))]
            stat: Id
        ],
        /// What is done with the amount; it is added if absent.
        how: Option<Operation>,
        /// The amount.
        amount: i32,
        /// Adds a figure of the list to the amount.
        from: Option<Measure>,
        /// The value is not lowered past this.
        floor: Option<i32>,
    }

    /// A figure worked out from the list: the sum of its keys.
    Measure {
        /// His level.
        level: bool,
        /// The number of these fighters, himself included.
        count: Option<Who>,
        /// The best printed value among these fighters.
        best: Option<Who>,
        /// Divides the sum by this, rounding down.
        divided_by: Option<u16>,
    }

    /// A change to prices. Changes add up, and none takes a price below 0.
    PriceRule {
        /// Each of these that he buys (`kind` profile: himself). If absent, this card.
        on: Option<What>,
        /// The amount; a discount is negative.
        add: i32,
        /// Adds the amount several times.
        per: Option<Per>,
        /// Takes the whole price off.
        free: bool,
        /// Only so many of his cards, the dearest.
        dearest: Option<u16>,
        /// The discount is one sum for each of these fighters, shared by the whole Spearhead.
        #[schemars(extend("x-ost" = true))]
        shared_per: Option<Box<Who>>,
    }

    /// A way into a warband.
    Joining {
        /// The warbands that take him; any if absent.
        #[schemars(extend("x-card" = "faction"))]
        factions: Vec<Id>,
    }

    /// A change to how copies are counted.
    LimitRule {
        /// Adds this to a limit that is a number.
        add: i32,
        /// Multiplies a limit that is a number, before `add`.
        times: Option<u16>,
        /// He also takes one of this profile's places.
        #[schemars(extend("x-card" = "profile"))]
        place_of: Option<Id>,
    }

    /// A tie to another fighter.
    Bond {
        /// Who may be his master.
        to: Who,
        /// What sort of tie; `presence` if absent.
        by: Option<Tie>,
        /// The most like him on one master.
        most: Option<u16>,
    }

    /// The terms of a bodyguard.
    Bodyguard {
        /// Whom he may guard.
        ward: Who,
        /// What comes off his card's cost; all of it if absent.
        off: Option<i32>,
        /// Only so many in the warband get the discount.
        most: Option<u16>,
    }

    /// Room for spells, with or without a grimoire.
    Pages {
        /// How many pages.
        pages: i32,
        /// Keeps them apart, for spells of this way.
        #[schemars(extend("x-card" = "way"))]
        way: Option<Id>,
        /// Any number of pages.
        #[schemars(extend("x-ost" = true))]
        unlimited: bool,
    }

    /// Cards that are no longer reserved.
    Opening {
        /// Which.
        cards: What,
        /// The items that they may also go on.
        on: Option<What>,
    }

    /// A head count that an Ost must keep to.
    Demand {
        /// How a checklist words it, if not as its keys read.
        says: Option<Text>,
        /// Who is counted; everyone if absent.
        of: Option<Who>,
        /// Who is not.
        except: Vec<Who>,
        /// The fewest.
        at_least: Option<u16>,
        /// The most.
        at_most: Option<u16>,
        /// Counts in each Spearhead, not over the whole Ost.
        in_each: bool,
        /// The bounds are that many for each Spearhead.
        per_spearhead: bool,
        /// Counts their cards' factions, not them.
        factions: bool,
    }

    /// Spearheads of other factions.
    Allies {
        /// Which factions; any if absent.
        #[schemars(extend("x-card" = "faction"))]
        factions: Vec<Id>,
        /// The most such Spearheads.
        at_most: Option<u16>,
        /// They are fewer than half of them all.
        minority: bool,
    }

    /// A change to mastery dice.
    MasteryRule {
        /// One more die, with these fields.
        new_die: Vec<Id>,
        /// Every die gains these fields.
        every_die: Vec<Id>,
    }
}

/// In the order in which they are applied.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    /// The value becomes the amount.
    Set,
    /// Raises the value to the amount.
    AtLeast,
    /// Adds the amount.
    Add,
    /// Lowers the value to the amount.
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Per {
    /// For each full 10 of the card's price.
    Ten,
    /// For each of his levels above the first.
    FurtherLevel,
    /// For each point of the X picked above 1.
    FurtherPoint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tie {
    /// His master need only be in the list.
    Presence,
    /// The levels of those bound to one master total no more than the master's.
    Levels,
    /// He is a slave, which lets him join. His master owns as many as the X of the skill asked for.
    Slave,
}

impl CardEffect {
    /// The keys of the effects that mean nothing but in a game that asks for them.
    pub const PARTICULAR: &[&str] = &[
        "bound",
        "guards",
        "pages",
        "picks_spell",
        "mastery",
        "opens",
        "demands",
        "allies",
        "markers",
    ];
}

impl CardRule {
    pub fn visit_references(&mut self, each: &mut dyn FnMut(Kind, &mut Id)) {
        use CardEffect::*;
        self.whom.iter_mut().for_each(|who| who.visit_references(each));
        self.when.iter_mut().chain(&mut self.unless).for_each(|when| when.visit_references(each));
        match &mut self.effect {
            Requires(when) | Wants(when) => when.visit_references(each),
            Forbids(what) | Keeps(what) | GoesOn(what) | PicksSpell(what) => {
                what.visit_references(each);
            }
            AtMost(Quota { of: what, per_level_of: who, .. })
            | Price(PriceRule { on: what, shared_per: who, .. }) => {
                what.iter_mut().for_each(|what| what.visit_references(each));
                who.iter_mut().for_each(|who| who.visit_references(each));
            }
            Opens(opening) => {
                let named = [&mut opening.cards].into_iter().chain(&mut opening.on);
                named.for_each(|what| what.visit_references(each));
            }
            Demands(demand) => {
                let named = demand.of.iter_mut().chain(&mut demand.except);
                named.for_each(|who| who.visit_references(each));
            }
            Allies(allies) => visit(each, Kind::Faction, &mut allies.factions),
            Markers(measure) => measure.visit_references(each),
            Gives(card) => each(card.kind, &mut card.id),
            Skill(grant) => {
                each(Kind::Skill, &mut grant.skill);
                grant.from.iter_mut().for_each(|from| from.visit_references(each));
            }
            Value(value) => value.from.iter_mut().for_each(|from| from.visit_references(each)),
            Joins(joining) => visit(each, Kind::Faction, &mut joining.factions),
            Limit(limit) => visit(each, Kind::Profile, &mut limit.place_of),
            Bound(bond) => bond.to.visit_references(each),
            Guards(guard) => guard.ward.visit_references(each),
            Pages(pages) => visit(each, Kind::Way, &mut pages.way),
            Mastery(_) => {}
        }
    }
}

impl Measure {
    fn visit_references(&mut self, each: Visit) {
        self.count.iter_mut().chain(&mut self.best).for_each(|who| who.visit_references(each));
    }
}
