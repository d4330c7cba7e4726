//! Joining, hiring, buying and parting: the builder's edits, paid from the purse.

use super::{Change, Draft, Event, Gear, MOST, Member, Mustered, Parting, Reason, Who, within};
use crate::{
    Arg, CardRef, Edit, Fault, Fielded, Fighter, Finding, Id, Kind, Lang, Priceable, Roster,
    Severity, Slot, Text, name_key, phrase, priced,
};
use std::sync::Arc;

/// What an edit adds to a warband and takes from it.
#[derive(Default)]
pub(super) struct Difference {
    hired: Vec<Id>,
    gone: Vec<Id>,
    pub gained: Vec<(Id, Gear)>,
    pub lost: Vec<(Id, Gear)>,
    recast: Vec<Id>,
    /// Mounts, levels and cards of the whole list, that came or went.
    cards: Vec<CardRef>,
}

fn bare(fighter: &Fighter) -> Fighter {
    let mut bare = Fighter { leader: false, earned: None, ..fighter.clone() };
    Slot::ALL.into_iter().for_each(|slot| bare.picks_mut(slot).clear());
    bare
}

fn picks(fighter: &Fighter) -> impl Iterator<Item = Gear> {
    let of = |slot| fighter.picks(slot).iter().map(move |&pick| Gear::new(slot, pick));
    Slot::ALL.into_iter().flat_map(of)
}

/// The price of a fighter's `nth` copy of some gear.
fn price(fielded: &Fielded, gear: Gear, nth: usize) -> i32 {
    let what = Priceable::Picked(gear.slot, gear.pick);
    let line = fielded.lines.iter().filter(|line| line.what == what).nth(nth);
    line.and_then(|line| line.cost).unwrap_or(0).max(0)
}

fn without_fighters(roster: &Roster) -> Roster {
    Roster { fighters: Vec::new(), leader_proposed: false, priced: None, ..roster.clone() }
}

/// The same list, joining on two computers, is one warband: its games then merge.
fn warband_id(roster: &Roster, salt: usize) -> Id {
    let fighters = roster.fighters.iter().flat_map(|f| [f.id, f.profile.unwrap_or(f.id)]);
    let text = fighters.fold(format!("{salt} {}", name_key(&roster.name)), |t, id| t + " " + &id);
    let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    Id::new(&format!("w{:08x}", text.bytes().fold(0x811c_9dc5, fnv)))
}

/// What a list's findings say, with its fighters' names filled in.
pub(super) fn said<'a>(list: &Mustered, findings: impl Iterator<Item = &'a Finding>) -> Vec<Arg> {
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

fn names(list: &Mustered, roster: &Roster) -> Vec<Text> {
    let [en, fr] = Lang::ALL.map(|lang| roster.names(&list.catalog, lang));
    let text = |(en, fr)| if en == fr { Text::Same(en) } else { Text::Each { en, fr } };
    en.into_iter().zip(fr).map(text).collect()
}

impl Draft<'_> {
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

    pub(super) fn join(
        &mut self,
        roster: &mut Roster,
        player: &str,
        force: bool,
    ) -> Result<(), Fault> {
        roster.number_fighters();
        roster.name = roster.name.trim().to_owned();
        let free = |id: &Id| self.state().get(*id).is_none();
        let id = (0..).map(|salt| warband_id(roster, salt)).find(free).unwrap_or(self.seed);
        let list = Mustered::new((self.cards)(&Arc::new(roster.clone()))?, roster.clone());
        let remembered = Some(Box::new(priced(&list.catalog, roster, &list.sheet)));
        self.push(
            id,
            Change::Found(Roster { priced: remembered, ..without_fighters(roster) }.into()),
        )?;
        let permitted = self.permit(id, said(&list, list.sheet.findings.iter()), force);
        permitted.map_err(|fault| self.blame(id, None, fault))?;
        if !player.trim().is_empty() {
            self.push(id, Change::Player(player.trim().to_owned()))?;
        }
        let (customs, purse) = (roster.game.customs(), self.state().terms.purse);
        self.gold(id, purse, Reason::new("start"))?;
        let mut left = if customs.trade { list.sheet.total.max(0) } else { 0 };
        if left > purse {
            // The whole price makes a clearer refusal than that of the fighter who tips it over.
            self.gold(id, -left, Reason::new("hire"))?;
        }
        let fighters = roster.fighters.iter().zip(&list.sheet.fighters).zip(names(&list, roster));
        for ((fighter, fielded), name) in fighters {
            let paid = fielded.cost.clamp(0, left);
            left -= paid;
            self.enlist(id, fighter, fielded, name, paid)?;
        }
        if left > 0 {
            let cards = list.sheet.lines.iter().filter_map(|line| line.card()).collect();
            self.gold(id, -left, Reason { cards, ..Reason::new("buy") })?;
            self.push(id, Change::Paid(None, left))?;
        }
        let named = roster.fighters.iter().find(|fighter| fighter.leader).map(|f| f.id);
        if let Some(leader) = named.or(list.leader().filter(|_| customs.keeps_leader)) {
            self.push(id, Change::Lead(leader))?;
        }
        if !list.sheet.exact {
            self.note(id, None, phrase!("campaign-inexact"));
        }
        self.appraise(id)
    }

    /// Takes a fighter on for `paid`, which is spread over his gear and himself.
    fn enlist(
        &mut self,
        warband: Id,
        fighter: &Fighter,
        fielded: &Fielded,
        name: Text,
        mut paid: i32,
    ) -> Result<(), Fault> {
        let (id, mut earned) = (fighter.id, fighter.earned.clone());
        let collected = earned.as_mut().map(|earned| std::mem::take(&mut earned.items));
        self.push(warband, Change::Enlist(Fighter { earned, ..bare(fighter) }.into(), name))?;
        self.gold(warband, -paid, Reason::new("hire").about(warband, id))?;
        for gear in picks(fighter) {
            self.acquire(warband, id, fielded, gear, &mut paid)?;
        }
        for item in collected.into_iter().flatten() {
            let gear = Gear { collected: true, ..Gear::new(Slot::Items, item.into()) };
            self.push(warband, Change::Gain(Some(id), gear))?;
        }
        if paid == 0 { Ok(()) } else { self.push(warband, Change::Paid(Some(id), paid)) }
    }

    /// Gives him gear, whose price comes out of what is `left` of the payment.
    fn acquire(
        &mut self,
        warband: Id,
        fighter: Id,
        fielded: &Fielded,
        gear: Gear,
        left: &mut i32,
    ) -> Result<(), Fault> {
        let held = self.member(warband, fighter)?.gear.iter().filter(|own| !own.collected);
        let nth = held.filter(|own| (own.slot, own.pick) == (gear.slot, gear.pick)).count();
        let paid = price(fielded, gear, nth).min(*left);
        *left -= paid;
        self.push(warband, Change::Gain(Some(fighter), Gear { paid, ..gear }))
    }

    /// The warband before and after an edit, and what differs.
    pub(super) fn tried(
        &self,
        warband: Id,
        edit: &Edit,
    ) -> Result<(Mustered, Mustered, Difference), Fault> {
        let (before, band) = (self.muster(warband)?, self.warband(warband)?);
        let mut roster = before.roster.edited(&before.catalog, edit)?;
        let fixed = |roster: &Roster| (roster.faction, roster.budget, roster.format.clone());
        if fixed(&roster) != fixed(&before.roster) {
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
        let after = Mustered::new(before.catalog.clone(), roster);
        let known = before.roster.cards_used();
        let mut new = after.roster.cards_used().into_iter().filter(|card| !known.contains(card));
        if let Some(card) = new.find(|&card| after.catalog.card(card).is_none()) {
            return Err(Fault::unknown(card.kind, &card.id, [""; 0]));
        }
        Ok((before, after, difference))
    }

    pub(super) fn buy(
        &mut self,
        warband: Id,
        edit: &Edit,
        price: Option<i32>,
        force: bool,
    ) -> Result<(), Fault> {
        let (before, after, difference) = self.tried(warband, edit)?;
        if let Edit::Lead(Some(named)) = *edit
            && after.leader() != Some(named)
            && !after.roster.game.customs().keeps_leader
        {
            return Err(self.blame(warband, Some(named), phrase!("campaign-outranked").into()));
        }
        self.judge(warband, &before, &after, force)?;
        let unknown = |list: &Mustered| {
            let lines = list.sheet.fighters.iter().flat_map(|fighter| &fighter.lines);
            lines.filter(|line| line.cost.is_none()).count()
        };
        let mut left = match price {
            Some(price) => within(price, 0, MOST)?,
            None if !after.roster.game.customs().trade => 0,
            None if unknown(&after) > unknown(&before) => {
                return Err(phrase!("campaign-needs-price").into());
            }
            None => (after.sheet.total - before.sheet.total).max(0),
        };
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
            Parting::Sell(None) if !self.state().game.customs().trade => Ok(()),
            Parting::Sell(None) => self.gold(warband, worth.max(0), sale),
            Parting::Refund => self.gold(warband, paid, Reason { why: "refund".into(), ..sale }),
        }
    }

    /// Refuses an edit that breaks a rule that the warband kept, unless it is forced.
    pub(super) fn judge(
        &mut self,
        warband: Id,
        before: &Mustered,
        after: &Mustered,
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
        difference.gone.iter().try_for_each(|&id| self.befall(warband, id, Event::Left))
    }

    /// His own name, or his profile's with a number that nobody in the warband ever bore.
    fn name_for(&self, warband: Id, list: &Mustered, fighter: &Fighter) -> Result<Text, Fault> {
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
        before: &Mustered,
        after: &Mustered,
        difference: &Difference,
    ) -> Result<(), Fault> {
        let fighters = &after.roster.fighters;
        for fighter in fighters.iter().filter(|fighter| difference.recast.contains(&fighter.id)) {
            let member = self.member(warband, fighter.id)?;
            let name = match (&member.hired.name, member.hired.profile) {
                same if same == (&fighter.name, fighter.profile) => member.name.clone(),
                _ => self.name_for(warband, after, fighter)?,
            };
            self.befall(warband, fighter.id, Event::Recast(bare(fighter).into(), name))?;
        }
        let leader = fighters.iter().find(|fighter| fighter.leader).map(|fighter| fighter.id);
        if leader != self.warband(warband)?.leader {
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

impl Difference {
    fn compare(&mut self, member: &Member, was: &Fighter, now: &Fighter) {
        let mut held: Vec<_> = member.gear.iter().filter(|gear| !gear.collected).collect();
        for gear in picks(now) {
            match held.iter().position(|own| (own.slot, own.pick) == (gear.slot, gear.pick)) {
                Some(position) => drop(held.remove(position)),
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
    fn reason(&self, warband: Id, why: &str) -> Reason {
        let gear = if why == "buy" || self.lost.is_empty() { &self.gained } else { &self.lost };
        let bearers = gear.iter().map(|(id, _)| id);
        let fighter = self.gone.iter().chain(bearers).chain(&self.recast).next();
        let cards = self.cards.iter().copied().chain(gear.iter().map(|(_, gear)| gear.card()));
        let who = fighter.map(|&fighter| Who::new(warband, fighter));
        Reason { who, cards: cards.collect(), ..Reason::new(why) }
    }
}
