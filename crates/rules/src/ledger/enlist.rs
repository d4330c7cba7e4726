//! A warband joins, or a fighter is taken on. What is paid is spread over him and his gear.

use super::{
    CampaignList, Change, EntryBuilder, Event, Gear, Reason,
    difference::{bare, picks},
    trade::{names, said, without_fighters},
};
use crate::{Entered, Fault, Fielded, Fighter, Id, Roster, Slot, Text, name_key, phrase, priced};

/// The same list, joining on two computers, is one warband: its games then merge.
fn warband_id(roster: &Roster, salt: usize) -> Id {
    let fighters = roster.fighters.iter().flat_map(|f| [f.id, f.profile.unwrap_or(f.id)]);
    let text = fighters.fold(format!("{salt} {}", name_key(&roster.name)), |t, id| t + " " + &id);
    Id::new(&format!("w{:08x}", fingerprint(&text)))
}

/// FNV-1a: the same on every computer.
pub(super) fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl EntryBuilder<'_> {
    pub(super) fn join(
        &mut self,
        roster: &mut Roster,
        player: &str,
        force: bool,
    ) -> Result<Id, Fault> {
        roster.number_fighters();
        roster.drawn_from = None;
        if !self.state().contest.tournament && (roster.is_ost() || !roster.reserve.is_empty()) {
            return Err(phrase!("ost-needs-tournament").into());
        }
        roster.name = roster.name.trim().to_owned();
        let free = |id: &Id| self.state().get(*id).is_none();
        let id = (0..).map(|salt| warband_id(roster, salt)).find(free).unwrap_or(self.seed);
        let list = self.state().judged(roster.clone(), self.cards)?;
        roster.clone_from(&list.roster);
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
        let (rules, pays) = (roster.game.campaign_rules(), !self.state().contest.tournament);
        let purse = if pays { self.state().terms.purse } else { 0 };
        self.gold(id, purse, Reason::new("start"))?;
        let mut left = if rules.trade && pays { list.sheet.total.max(0) } else { 0 };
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
        self.name_leader(id, &list)?;
        if !list.sheet.exact {
            self.note(id, None, phrase!("campaign-inexact"));
        }
        self.appraise(id).map(|()| id)
    }

    fn name_leader(&mut self, warband: Id, list: &CampaignList) -> Result<(), Fault> {
        let roster = &list.roster;
        let named = roster
            .fighters
            .iter()
            .find(|own| if roster.is_ost() { own.warlord } else { own.leader });
        let kept = list.leader().filter(|_| roster.game.campaign_rules().keeps_leader);
        named
            .map(|own| own.id)
            .or(kept)
            .map_or(Ok(()), |leader| self.push(warband, Change::Lead(leader)))
    }

    /// Its fighters make way for those of a round's list, so that the Table and the reports have them.
    pub(super) fn field_round_list(
        &mut self,
        warband: Id,
        roster: &mut Roster,
    ) -> Result<(), Fault> {
        let own = self.warband(warband)?.clone();
        own.must_be_active()?;
        let entry = own.entry.as_deref().ok_or_else(|| phrase!("round-needs-tournament"))?;
        roster.number_fighters();
        let fixed =
            Roster { name: own.name().to_owned(), cards: entry.cards.clone(), ..roster.clone() };
        let drawn = fixed.drawn(Entered { roster: entry.clone(), seat: None });
        let mut list = self.state().judged(drawn, self.cards)?;
        let permitted = self.permit(warband, said(&list, list.sheet.findings.iter()), false);
        permitted.map_err(|fault| self.blame(warband, None, fault))?;
        list.roster.drawn_from = None;
        roster.clone_from(&list.roster);

        for member in own.living() {
            self.record_event(warband, member.id, Event::Left)?;
        }
        self.push(warband, Change::Reshape(without_fighters(roster).into()))?;
        // No id is used twice, since the earlier rounds' reports name those who played them.
        let fresh =
            |id: Id| Some(Id::new(&format!("r{}", own.members.len() + roster.position(id)?)));
        for fighter in &mut list.roster.fighters {
            fighter.id = fresh(fighter.id).unwrap_or_default();
            fighter.links_mut().into_iter().for_each(|link| *link = link.and_then(fresh));
        }
        let fighters = list.roster.fighters.iter().zip(&list.sheet.fighters);
        for ((fighter, fielded), name) in fighters.zip(names(&list, &list.roster)) {
            self.enlist(warband, fighter, fielded, name, 0)?;
        }
        self.name_leader(warband, &list)?;
        self.appraise(warband)
    }

    pub(super) fn set_club(&mut self, warband: Id, club: &str) -> Result<(), Fault> {
        match club.trim() {
            club if club == self.warband(warband)?.club => Ok(()),
            club => self.push(warband, Change::Club(club.to_owned())),
        }
    }

    /// Takes a fighter on for `paid`, which is spread over his gear and himself.
    pub(super) fn enlist(
        &mut self,
        warband: Id,
        fighter: &Fighter,
        fielded: &Fielded,
        name: Text,
        mut paid: i32,
    ) -> Result<(), Fault> {
        let (id, mut earned) = (fighter.id, fighter.earned.clone());
        let collected = earned.as_mut().map(|earned| std::mem::take(&mut earned.items));
        // An Ost has several leaders, where any other warband names its one.
        let leader = fighter.leader && self.warband(warband)?.list.is_ost();
        self.push(
            warband,
            Change::Enlist(Fighter { earned, leader, ..bare(fighter) }.into(), name),
        )?;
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
    pub(super) fn acquire(
        &mut self,
        warband: Id,
        fighter: Id,
        fielded: &Fielded,
        gear: Gear,
        left: &mut i32,
    ) -> Result<(), Fault> {
        let held = self.member(warband, fighter)?.gear.iter().filter(|own| !own.collected);
        let nth = held.filter(|own| (own.slot, own.pick) == (gear.slot, gear.pick)).count();
        let paid = gear.cost_on(fielded, nth).unwrap_or(0).max(0).min(*left);
        *left -= paid;
        self.push(warband, Change::Gain(Some(fighter), Gear { paid, ..gear }))
    }
}
