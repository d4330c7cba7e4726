//! The words that say whom and what a card rule is about, and when it holds.
//!
//! In the JSON Schema, `x-card` gives the kind of card that a key names (`kind` where the `kind`
//! key beside it says so), `x-stat` marks the keys that name characteristics, and `x-ost` those
//! that only a game with Osts has a use for.

use super::visit::{Visit, visit, words};
use crate::{Alignment, Hands, Id, Kind, Stats};

words! {
    /// Some fighters. `profiles`, `groups` and `factions` name them: any one entry will do. Every
    /// other key narrows the choice. With no key at all, everyone.
    Who {
        /// These profiles.
        #[schemars(extend("x-card" = "profile"))]
        profiles: Vec<Id>,
        /// Members of these groups.
        #[schemars(extend("x-card" = "group"))]
        groups: Vec<Id>,
        /// Those whose card is of these factions.
        #[schemars(extend("x-card" = "faction"))]
        factions: Vec<Id>,
        /// Only those who come from one of these peoples.
        #[schemars(extend("x-card" = "faction"))]
        origins: Vec<Id>,
        /// Only those of these levels.
        levels: Vec<i32>,
        /// Only those who have one of these skills, printed or gained.
        #[schemars(extend("x-card" = "skill"))]
        skills: Vec<Id>,
        /// Only those whose values are at least these.
        #[schemars(extend("x-stat" = true))]
        at_least: Stats,
        /// Only those whose values are at most these.
        #[schemars(extend("x-stat" = true))]
        at_most: Stats,
        /// Whether he leads.
        leader: Option<bool>,
        /// Whether his limit is a number, rather than unique or personage.
        generic: Option<bool>,
        /// Whether he has a melee weapon, bought or on his card.
        melee: Option<bool>,
        /// Whether he is ordnance.
        ordnance: Option<bool>,
        /// Only those who have such a card: an item, a mount, a spell.
        has: Option<What>,
        /// Only those who gave up such printed gear.
        dropped: Option<What>,
        /// Only those who cast from one of these ways.
        #[schemars(extend("x-card" = "way"))]
        ways: Vec<Id>,
        /// Whether he casts from any way.
        #[schemars(extend("x-ost" = true))]
        mage: Option<bool>,
        /// Whether he leads the Ost.
        #[schemars(extend("x-ost" = true))]
        warlord: Option<bool>,
        /// Whether his limit is P.
        #[schemars(extend("x-ost" = true))]
        personage: Option<bool>,
        /// Whether his limit is U.
        #[schemars(extend("x-ost" = true))]
        unique: Option<bool>,
        /// Whether his card comes with an armour.
        #[schemars(extend("x-ost" = true))]
        armoured: Option<bool>,
        /// Whether his card is of another faction than his Spearhead.
        #[schemars(extend("x-ost" = true))]
        foreign: Option<bool>,
    }

    /// Some cards of one kind. Every key narrows the choice. With no key at all, every item.
    What {
        /// Their kind; items if absent.
        kind: Option<Kind>,
        /// Only these.
        #[schemars(extend("x-card" = "kind"))]
        cards: Vec<Id>,
        /// Never these.
        #[schemars(extend("x-card" = "kind"))]
        except: Vec<Id>,
        /// Only those of these types, such as `melee` or `armour`.
        categories: Vec<Id>,
        /// Only those in one of these groups.
        #[schemars(extend("x-card" = "group"))]
        groups: Vec<Id>,
        /// Only those of one of these ways of magic.
        #[schemars(extend("x-card" = "way"))]
        ways: Vec<Id>,
        /// Only those that take this many hands.
        hands: Option<Hands>,
        /// Whether it can be bought, and for nothing.
        free: Option<bool>,
    }

    /// A state of the list. Every key must hold.
    When {
        /// The fighter concerned is one of these.
        is: Option<Who>,
        /// The fighter concerned is none of these.
        is_not: Option<Who>,
        /// The fighter who has the card is one of these.
        bearer: Option<Who>,
        /// The list holds each of these.
        present: Vec<Presence>,
        /// The warband is of one of these factions.
        #[schemars(extend("x-card" = "faction"))]
        warband: Vec<Id>,
        /// The warband has one of these alignments.
        alignments: Vec<Alignment>,
        /// One Spearhead holds each of these. For a card of the whole list, any Spearhead will do.
        #[schemars(extend("x-ost" = true))]
        together: Vec<Presence>,
        /// The Ost has one of these Pacts.
        #[schemars(extend("x-card" = "upgrade", "x-ost" = true))]
        pacts: Vec<Id>,
        /// The format allows a reserve.
        #[schemars(extend("x-ost" = true))]
        reserve: bool,
    }

    /// Fighters who are in the list.
    Presence {
        /// Which.
        who: Who,
        /// How many at least; one if absent.
        at_least: Option<u16>,
    }
}

impl Who {
    pub(super) fn visit_references(&mut self, each: Visit) {
        visit(each, Kind::Profile, &mut self.profiles);
        visit(each, Kind::Group, &mut self.groups);
        visit(each, Kind::Faction, self.factions.iter_mut().chain(&mut self.origins));
        visit(each, Kind::Skill, &mut self.skills);
        visit(each, Kind::Way, &mut self.ways);
        self.has.iter_mut().chain(&mut self.dropped).for_each(|what| what.visit_references(each));
    }
}

impl What {
    pub fn kind(&self) -> Kind {
        self.kind.unwrap_or(Kind::Item)
    }

    pub(super) fn visit_references(&mut self, each: Visit) {
        visit(each, self.kind(), self.cards.iter_mut().chain(&mut self.except));
        visit(each, Kind::Group, &mut self.groups);
        visit(each, Kind::Way, &mut self.ways);
    }
}

impl When {
    pub(super) fn visit_references(&mut self, each: Visit) {
        let named = [&mut self.is, &mut self.is_not, &mut self.bearer].into_iter().flatten();
        let present =
            self.present.iter_mut().chain(&mut self.together).map(|presence| &mut presence.who);
        named.chain(present).for_each(|who| who.visit_references(each));
        visit(each, Kind::Faction, &mut self.warband);
        visit(each, Kind::Upgrade, &mut self.pacts);
    }
}
