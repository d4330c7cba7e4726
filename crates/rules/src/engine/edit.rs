//! The one kind of change to a roster. The builder, the fixes and the budget filler all send it.

use super::ost_edit::OstEdit;
use crate::{
    Alignment, CardRef, Catalog, Class, Fault, Fighter, Format, Gait, Id, Load, Pick, Roster, Slot,
    phrase,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Rename(String),
    Notes(String),
    Faction(Id),
    Alignment(Option<Alignment>),
    Format {
        budget: Option<i32>,
        format: Box<Format>,
    },
    /// Takes or gives back a card of the whole list.
    Upgrade {
        upgrade: Id,
        taken: bool,
    },
    /// He joins last, in an Ost last of his Spearhead, with the id of [`Roster::next_fighter_id`].
    Recruit(Box<Fighter>),
    /// Those bound to him leave too.
    Dismiss(Id),
    Duplicate(Id),
    Move {
        fighter: Id,
        to: usize,
    },
    /// `None` leaves the choice to the rules.
    Lead(Option<Id>),
    Take {
        fighter: Id,
        slot: Slot,
        pick: Pick,
    },
    /// Gives back one copy.
    Return {
        fighter: Id,
        slot: Slot,
        pick: Pick,
    },
    Set {
        fighter: Id,
        setting: Setting,
    },
    /// Several edits, as one step.
    Together(Vec<Edit>),
    Ost(OstEdit),
    /// Puts a model, an item or a spell in the reserve, or takes one copy out.
    Reserve {
        card: CardRef,
        taken: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Name(String),
    Notes(String),
    Portrait(Option<String>),
    /// Changes his level or version in place.
    Profile(Id),
    Mount(Option<Id>),
    Origin(Option<Id>),
    Gunner(Option<Id>),
    Master(Option<Id>),
    Guards(Option<Id>),
    Class(Class),
    Stat(Id, i32),
    Gait(Option<Gait>),
    Load(Option<Load>),
    Count(u16),
}

impl Roster {
    /// The list after `edit`. Only an edit that makes no sense is refused, never an illegal one.
    pub fn edited(&self, catalog: &Catalog, edit: &Edit) -> Result<Self, Fault> {
        let mut roster = self.clone();
        roster.apply(catalog, edit)?;
        Ok(roster)
    }

    /// As [`Self::edited`], in place: after a refusal, the roster may be half changed.
    pub fn apply(&mut self, catalog: &Catalog, edit: &Edit) -> Result<(), Fault> {
        self.change(catalog, edit)?;
        let game = self.game;
        game.apply_consequences(catalog, self);
        Ok(())
    }

    /// The cards that a fighter would lose if `edit` changed his level.
    pub fn left_behind(&self, catalog: &Catalog, edit: &Edit) -> Vec<CardRef> {
        let &Edit::Set { fighter, setting: Setting::Profile(_) } = edit else { return Vec::new() };
        let cards = |roster: &Self| -> Vec<_> {
            let own = roster.fighters.iter().filter(|own| own.id == fighter);
            let slots = Slot::ALL.into_iter().filter(|slot| *slot != Slot::Dropped);
            let picks = own.flat_map(|own| slots.clone().map(move |slot| (slot, own.picks(slot))));
            picks
                .flat_map(|(slot, picks)| picks.iter().map(move |pick| slot.kind().of(pick.item)))
                .collect()
        };
        let mut lost = cards(self);
        if lost.is_empty() {
            return lost;
        }
        let Ok(after) = self.edited(catalog, edit) else { return Vec::new() };
        for kept in cards(&after) {
            if let Some(position) = lost.iter().position(|card| *card == kept) {
                lost.remove(position);
            }
        }
        lost
    }

    /// The edit alone, without what follows from it.
    pub(crate) fn change(&mut self, catalog: &Catalog, edit: &Edit) -> Result<(), Fault> {
        match edit {
            Edit::Rename(name) => self.name = name.trim().to_owned(),
            Edit::Notes(notes) => self.notes.clone_from(notes),
            Edit::Faction(faction) => {
                self.faction = Some(*faction);
                for spearhead in &mut self.spearheads {
                    spearhead.faction.take_if(|own| own == faction);
                }
            }
            Edit::Alignment(alignment) => self.alignment = *alignment,
            Edit::Format { budget, format } => {
                let max = Self::MOST_BUDGET;
                if let Some(value) = budget.filter(|budget| !(0..=max).contains(budget)) {
                    return Err(phrase!("out-of-range", value = value, min = 0, max = max).into());
                }
                (self.budget, self.format) = (*budget, Format::clone(format));
            }
            Edit::Upgrade { upgrade, taken } => {
                self.upgrades.retain(|own| own != upgrade);
                self.upgrades.extend(taken.then_some(upgrade));
            }
            Edit::Recruit(fighter) => {
                let end = self.unit(fighter.spearhead.into())?.fighters.end;
                self.enlist(end, Fighter::clone(fighter))?;
            }
            Edit::Dismiss(fighter) => self.dismiss(self.find(*fighter)?),
            Edit::Duplicate(fighter) => {
                let position = self.find(*fighter)?;
                let twin = self.fighters[position].clone();
                let twin = Fighter { name: String::new(), leader: false, gunner: None, ..twin };
                let twin = Fighter { warlord: false, orders: Vec::new(), ..twin };
                self.enlist(position + 1, Fighter { guards: None, earned: None, ..twin })?;
            }
            Edit::Move { fighter, to } => {
                let spearhead = self.unit_of(*to).number;
                self.transfer(*fighter, spearhead)?;
                let within = self.unit(spearhead)?.fighters;
                let fighter = self.fighters.remove(self.find(*fighter)?);
                self.fighters.insert((*to).clamp(within.start, within.end - 1), fighter);
            }
            Edit::Lead(Some(leader)) => self.lead(self.find(*leader)?),
            Edit::Lead(None) if self.is_ost() => {
                self.spearheads.iter_mut().for_each(|own| own.leader_proposed = true);
            }
            Edit::Lead(None) => {
                self.leader_proposed = false;
                self.fighters.iter_mut().for_each(|fighter| fighter.leader = false);
            }
            Edit::Ost(edit) => self.change_ost(edit)?,
            Edit::Reserve { card, taken: true } => {
                if !self.game.reserve_holds().contains(&card.kind) {
                    return Err(phrase!("reserve-cannot-hold", card = *card).into());
                }
                Self::room_for(self.reserve.cards_used().count(), Self::MOST_RESERVED)?;
                self.reserve.add(*card);
            }
            Edit::Reserve { card, taken: false } => {
                self.reserve.remove(*card).ok_or_else(|| phrase!("edit-not-carried"))?;
            }
            Edit::Take { fighter, slot, pick } => {
                self.fighter(*fighter)?.picks_mut(*slot).push(*pick)
            }
            Edit::Return { fighter, slot, pick } => {
                let picks = self.fighter(*fighter)?.picks_mut(*slot);
                let position = picks.iter().rposition(|own| own == pick);
                picks.remove(position.ok_or_else(|| phrase!("edit-not-carried"))?);
            }
            Edit::Set { fighter, setting } => {
                let (game, fighter) = (self.game, self.fighter(*fighter)?);
                let was = fighter.profile;
                fighter.set(setting);
                if let Some(was) = was.filter(|_| was != fighter.profile) {
                    game.refit(catalog, fighter, was);
                }
            }
            Edit::Together(edits) => {
                edits.iter().try_for_each(|edit| self.change(catalog, edit))?
            }
        }
        Ok(())
    }

    pub(super) fn lead(&mut self, position: usize) {
        let unit = self.unit_of(position);
        self.set_leader_proposed(unit.number, false);
        self.appoint(&unit, Some(position));
    }

    pub(super) fn room_for(count: usize, most: usize) -> Result<(), Fault> {
        let fault = || phrase!("list-too-many", count = count + 1, most = most).into();
        (count < most).then_some(()).ok_or_else(fault)
    }

    pub(super) fn find(&self, fighter: Id) -> Result<usize, Fault> {
        self.position(fighter).ok_or_else(|| phrase!("edit-no-fighter").into())
    }

    fn fighter(&mut self, fighter: Id) -> Result<&mut Fighter, Fault> {
        let position = self.find(fighter)?;
        Ok(&mut self.fighters[position])
    }

    pub(super) fn enlist(&mut self, position: usize, fighter: Fighter) -> Result<(), Fault> {
        if self.fighters.len() >= Self::MOST_FIGHTERS {
            return Err(phrase!("too-many-fighters", most = Self::MOST_FIGHTERS).into());
        }
        let id = self.next_fighter_id();
        self.fighters.insert(position, Fighter { id, ..fighter });
        Ok(())
    }

    fn dismiss(&mut self, position: usize) {
        let mut leaving = vec![self.fighters.remove(position).id];
        while let Some(gone) = leaving.pop() {
            let bound = self.fighters.extract_if(.., |fighter| fighter.master == Some(gone));
            leaving.extend(bound.map(|fighter| fighter.id));
            for link in self.fighters.iter_mut().flat_map(Fighter::links_mut) {
                link.take_if(|other| *other == gone);
            }
        }
    }
}

impl Fighter {
    fn set(&mut self, setting: &Setting) {
        match *setting {
            Setting::Name(ref name) => self.name = name.trim().to_owned(),
            Setting::Notes(ref notes) => self.notes.clone_from(notes),
            Setting::Portrait(ref portrait) => self.portrait.clone_from(portrait),
            Setting::Profile(profile) => self.profile = Some(profile),
            Setting::Mount(mount) => self.mount = mount,
            Setting::Origin(origin) => self.origin = origin,
            Setting::Gunner(gunner) => self.gunner = gunner,
            Setting::Master(master) => self.master = master,
            Setting::Guards(guards) => self.guards = guards,
            Setting::Class(class) => self.class = Some(class),
            Setting::Stat(stat, value) => self.stats.set(stat, value),
            Setting::Gait(gait) => self.gait = gait,
            Setting::Load(load) => self.load = load,
            Setting::Count(count) => self.count = (count > 1).then_some(count),
        }
    }
}
