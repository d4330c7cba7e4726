//! Tries one of the builder's edits on a warband, to see what it adds and takes away.

use super::{CampaignList, EntryBuilder, Gear, Member, Reason, Who};
use crate::{CardRef, Edit, Fault, Fighter, Id, Kind, Pick, Roster, Slot, phrase};

/// What an edit adds to a warband and takes from it.
#[derive(Default)]
pub(super) struct Difference {
    pub hired: Vec<Id>,
    pub gone: Vec<Id>,
    pub gained: Vec<(Id, Gear)>,
    pub lost: Vec<(Id, Gear)>,
    /// Gear that goes on another item after a change of level, and what it then is.
    pub refitted: Vec<(Id, Gear, Pick)>,
    pub recast: Vec<Id>,
    /// Mounts, levels and cards of the whole list, that came or went.
    pub cards: Vec<CardRef>,
}

/// Without what the ledger keeps apart: his gear, his rank and what he has earned.
pub(super) fn bare(fighter: &Fighter) -> Fighter {
    let mut bare = Fighter { leader: false, earned: None, ..fighter.clone() };
    Slot::ALL.into_iter().for_each(|slot| bare.picks_mut(slot).clear());
    bare
}

pub(super) fn picks(fighter: &Fighter) -> impl Iterator<Item = Gear> {
    let of = |slot| fighter.picks(slot).iter().map(move |&pick| Gear::new(slot, pick));
    Slot::ALL.into_iter().flat_map(of)
}

impl EntryBuilder<'_> {
    /// The warband before and after an edit, and what differs.
    pub(super) fn tried(
        &self,
        warband: Id,
        edit: &Edit,
    ) -> Result<(CampaignList, CampaignList, Difference), Fault> {
        let (before, band) = (self.evaluate(warband)?, self.warband(warband)?);
        let mut roster = before.roster.edited(&before.catalog, edit)?;
        let fixed = |roster: &Roster| (roster.faction, roster.budget, roster.format.clone());
        let battle = |roster: &Roster| (roster.is_ost(), roster.reserve.clone());
        if fixed(&roster) != fixed(&before.roster) || battle(&roster) != battle(&before.roster) {
            return Err(phrase!("campaign-list-fixed").into());
        }
        let mut difference = Difference::default();
        // The next number may be a dead fighter's, or be given on another computer too.
        let seed: String = self.seed.chars().take(8).collect();
        for position in 0..roster.fighters.len() {
            let old = roster.fighters[position].id;
            if before.roster.position(old).is_none() {
                let id = Id::new(&format!("{seed}-{}", difference.hired.len() + 1));
                roster.fighters[position].id = id;
                let links = roster.fighters.iter_mut().flat_map(Fighter::links_mut).flatten();
                links.filter(|link| **link == old).for_each(|link| *link = id);
                difference.hired.push(id);
            }
        }
        for (member, was) in band.living().zip(&before.roster.fighters) {
            match roster.position(member.id) {
                Some(position) => difference.compare(member, was, &roster.fighters[position]),
                None => difference.gone.push(member.id),
            }
        }
        let (old, new) = (&before.roster.upgrades, &roster.upgrades);
        let moved = old.iter().chain(new).filter(|id| old.contains(id) != new.contains(id));
        difference.cards.extend(moved.map(|&id| Kind::Upgrade.of(id)));
        let after = CampaignList::new(before.catalog.clone(), roster);
        let known = before.roster.cards_used();
        let mut new = after.roster.cards_used().into_iter().filter(|card| !known.contains(card));
        if let Some(card) = new.find(|&card| after.catalog.card(card).is_none()) {
            return Err(Fault::unknown(card.kind, &card.id, [""; 0]));
        }
        Ok((before, after, difference))
    }
}

impl Difference {
    fn compare(&mut self, member: &Member, was: &Fighter, now: &Fighter) {
        let mut held: Vec<_> = member.gear.iter().filter(|gear| !gear.collected).collect();
        let mut new = Vec::new();
        for gear in picks(now) {
            match held.iter().position(|own| (own.slot, own.pick) == (gear.slot, gear.pick)) {
                Some(position) => drop(held.remove(position)),
                None => new.push(gear),
            }
        }
        for gear in new {
            let was_it = |own: &&Gear| {
                own.slot == gear.slot && Pick { on: gear.pick.on, ..own.pick } == gear.pick
            };
            match held.iter().position(was_it).filter(|_| was.profile != now.profile) {
                Some(position) => {
                    self.refitted.push((member.id, *held.remove(position), gear.pick))
                }
                None => self.gained.push((member.id, gear)),
            }
        }
        self.lost.extend(held.into_iter().map(|gear| (member.id, *gear)));
        if bare(was) != bare(now) {
            self.recast.push(member.id);
        }
        if was.profile != now.profile {
            self.cards.extend(now.profile.map(|id| Kind::Profile.of(id)));
        }
        if was.mount != now.mount {
            self.cards.extend(now.mount.or(was.mount).map(|id| Kind::Mount.of(id)));
        }
    }

    /// The account's line for it: whom it concerns, and which cards.
    pub fn reason(&self, warband: Id, why: &str) -> Reason {
        let gear = if why == "buy" || self.lost.is_empty() { &self.gained } else { &self.lost };
        let bearers = gear.iter().map(|(id, _)| id);
        let fighter = self.gone.iter().chain(bearers).chain(&self.recast).next();
        let cards = self.cards.iter().copied().chain(gear.iter().map(|(_, gear)| gear.card()));
        let who = fighter.map(|&fighter| Who::new(warband, fighter));
        if self.cards.iter().any(|card| card.kind == Kind::Profile) {
            return Reason { who, ..Reason::new("level") };
        }
        Reason { who, cards: cards.collect(), ..Reason::new(why) }
    }
}
