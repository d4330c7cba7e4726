//! Carries changes out. The same checks refuse a new action and set a merged entry aside.

use super::{
    Action, Change, Event, Fate, Gear, Member, Part, Score, State, Warband, coins, within,
};
use crate::{Arg, Class, Fault, Fighter, Id, Pick, Roster, Slot, Text, phrase};
use std::sync::Arc;

const MOST_WARBANDS: usize = 300;
/// Far above any season's totals, and far from overflowing.
const MOST_TOTAL: i32 = 1_000_000_000;
/// Bounds what goes on to an evaluation, whatever a file holds.
const MOST_STAT: i32 = 999;
const MOST_HELD: usize = 1000;

/// Moves a total that cannot go below zero.
fn add(total: &mut i32, amount: i32) -> Result<(), Fault> {
    *total = within(total.saturating_add(amount), 0, MOST_TOTAL)?;
    Ok(())
}

fn pay(purse: &mut i32, amount: i32) -> Result<(), Fault> {
    if purse.saturating_add(amount) < 0 {
        let (price, purse) = (coins(amount.saturating_neg()), coins(*purse));
        return Err(phrase!("campaign-overspend", price = price, purse = purse).into());
    }
    add(purse, amount)
}

fn damaged() -> Fault {
    phrase!("campaign-impossible").into()
}

impl State {
    /// After a refusal, the state may be half changed.
    pub(super) fn apply(&mut self, entered: &Action, followed: &[Part]) -> Result<(), Fault> {
        if let Action::Terms(terms) = entered {
            terms.check(self.game)?;
            self.terms = terms.clone();
            let post = self.game.leading_post(terms).map(Id::new);
            for warband in self.warbands.iter_mut().filter(|own| own.leading_post != post) {
                Arc::make_mut(warband).leading_post = post;
            }
        }
        for part in followed {
            self.change(part.warband, &part.changes)?;
        }
        self.enact(entered, followed)
    }

    /// What an entry does beyond its warbands' changes.
    pub(super) fn enact(&mut self, entered: &Action, followed: &[Part]) -> Result<(), Fault> {
        match entered {
            Action::Contest(contest) => self.set_contest(contest),
            Action::Join { roster, .. } | Action::Enter { roster, .. } => {
                self.keep_entry(roster, followed);
                Ok(())
            }
            Action::Round { round, step } => self.step_round(*round, step),
            Action::Report(report) => {
                self.count_game(report, followed);
                self.close_table(report)
            }
            _ => Ok(()),
        }
    }

    /// Whole or not at all.
    pub(super) fn try_apply(&mut self, entered: &Action, followed: &[Part]) -> Result<(), Fault> {
        let mut next = self.clone();
        next.apply(entered, followed)?;
        *self = next;
        Ok(())
    }

    pub(super) fn change(&mut self, id: Id, changes: &[Change]) -> Result<(), Fault> {
        let mut position = self.warbands.iter().position(|warband| warband.id == id);
        for change in changes {
            if let Change::Found(list) | Change::Reshape(list) = change {
                self.admit(id, list)?;
            }
            match (change, position) {
                (Change::Found(list), None) if self.warbands.len() < MOST_WARBANDS => {
                    position = Some(self.warbands.len());
                    let leading_post = self.game.leading_post(&self.terms).map(Id::new);
                    self.warbands
                        .push(Arc::new(Warband { leading_post, ..Warband::new(id, list) }));
                }
                (Change::Found(_), None) => {
                    return Err(phrase!("campaign-too-many", most = MOST_WARBANDS).into());
                }
                (_, None) => return Err(phrase!("campaign-no-warband").into()),
                (_, Some(position)) => {
                    let warband = Arc::make_mut(&mut self.warbands[position]);
                    warband.change(change).map_err(|fault| fault.at(warband.name()))?;
                }
            }
        }
        Ok(())
    }

    fn admit(&self, id: Id, list: &Roster) -> Result<(), Fault> {
        if list.game != self.game {
            let [list, campaign] = [list.game, self.game].map(|game| Arg::Word("game", game.id()));
            return Err(phrase!("campaign-other-game", list = list, campaign = campaign).into());
        }
        if list.name.trim().is_empty() {
            return Err(phrase!("campaign-warband-needs-name").into());
        }
        if self.called(&list.name).is_some_and(|other| other.id != id) {
            return Err(phrase!("campaign-name-taken", name = list.name.as_str()).into());
        }
        within(list.budget.unwrap_or(0), 0, Roster::MOST_BUDGET)?;
        if list.fighters.is_empty() { Ok(()) } else { Err(damaged()) }
    }
}

impl Warband {
    fn new(id: Id, list: &Roster) -> Self {
        Self {
            id,
            list: Arc::new(list.clone()),
            player: String::new(),
            purse: 0,
            arrears: 0,
            paid: 0,
            won: 0,
            drawn: 0,
            lost: 0,
            defeated: 0,
            leader: None,
            posts: Default::default(),
            stash: Vec::new(),
            members: Vec::new(),
            club: String::new(),
            retired: false,
            record: Default::default(),
            leading_post: None,
            entry: None,
        }
    }

    fn member_mut(&mut self, id: Id) -> Result<&mut Member, Fault> {
        let member = self.members.iter_mut().find(|member| member.id == id);
        member.ok_or_else(|| phrase!("campaign-no-fighter").into())
    }

    fn change(&mut self, change: &Change) -> Result<(), Fault> {
        match *change {
            Change::Found(_) => {
                return Err(phrase!("campaign-name-taken", name = self.name()).into());
            }
            Change::Reshape(ref list) => {
                self.list = Arc::new(Roster { priced: self.list.priced.clone(), ..*list.clone() });
            }
            Change::Player(ref player) => self.player.clone_from(player),
            Change::Remember(ref cards) => {
                let priced = Arc::make_mut(&mut self.list).priced.as_mut().ok_or_else(damaged)?;
                priced.cards.retain(|own| cards.iter().all(|card| card.card != own.card));
                priced.cards.extend_from_slice(cards);
            }
            Change::Gold(amount, _) => pay(&mut self.purse, amount)?,
            Change::Owe(None, amount) => add(&mut self.arrears, amount).map_err(|_| settled())?,
            Change::Owe(Some(id), amount) => {
                add(&mut self.member_mut(id)?.owed, amount).map_err(|_| settled())?;
            }
            Change::Paid(None, amount) => add(&mut self.paid, amount)?,
            Change::Paid(Some(id), amount) => add(&mut self.member_mut(id)?.paid, amount)?,
            Change::Gain(None, gear) => gain(&mut self.stash, gear)?,
            Change::Gain(Some(id), gear) => {
                let member = self.member_mut(id)?;
                member.must_serve()?;
                gain(&mut member.gear, gear)?;
            }
            Change::Lose(None, gear) => lose(&mut self.stash, gear)?,
            Change::Lose(Some(id), gear) => {
                let member = self.member_mut(id)?;
                if member.fate == Fate::Left {
                    member.must_serve()?;
                }
                lose(&mut member.gear, gear).map_err(|fault| fault.at(member.name.clone()))?;
            }
            Change::Lead(id) => {
                self.member_mut(id)?.must_serve()?;
                self.leader = Some(id);
            }
            Change::Unlead => self.leader = None,
            Change::Reserves(ref reserves) => {
                for member in &mut self.members {
                    member.reserve = reserves.contains(&member.id);
                }
            }
            Change::Post(post, None) => drop(self.posts.remove(&post)),
            Change::Post(post, Some(id)) => {
                self.member_mut(id)?.must_serve()?;
                self.posts.insert(post, id);
            }
            Change::Played(score) => {
                let games = match score {
                    Score::Won => &mut self.won,
                    Score::Drawn => &mut self.drawn,
                    Score::Lost => &mut self.lost,
                };
                add(games, 1)?;
                self.members
                    .iter_mut()
                    .for_each(|member| member.misses = (member.misses - 1).max(0));
            }
            Change::Club(ref club) => self.club.clone_from(club),
            Change::Points(points, _) => {
                let bonus = self.record.bonus.saturating_add(points);
                self.record.bonus = within(bonus, -super::MOST, super::MOST)?;
            }
            Change::Retired(retired) => self.retired = retired,
            Change::Defeated(worth) => add(&mut self.defeated, worth)?,
            Change::Enlist(ref fighter, ref name) => {
                if self.living().count() >= Roster::MOST_FIGHTERS {
                    return Err(phrase!("too-many-fighters", most = Roster::MOST_FIGHTERS).into());
                }
                if self.get(fighter.id).is_some() {
                    return Err(damaged());
                }
                self.members.push(Member::new(fighter, name)?);
            }
            Change::Provided(ref precondition) => precondition.check(self)?,
            Change::Fighter(id, ref event) => {
                self.member_mut(id)?.apply_event(event)?;
                if matches!(event, Event::Died | Event::Left) {
                    self.leader.take_if(|leader| *leader == id);
                    self.posts.retain(|_, holder| *holder != id);
                }
            }
        }
        Ok(())
    }
}

fn settled() -> Fault {
    phrase!("campaign-debt-settled").into()
}

fn gain(held: &mut Vec<Gear>, gear: Gear) -> Result<(), Fault> {
    within(gear.paid, 0, super::MOST)?;
    within(gear.pick.value.map_or(0, i32::from), -MOST_STAT, MOST_STAT)?;
    if held.len() >= MOST_HELD {
        return Err(phrase!("campaign-holds-too-much", most = MOST_HELD).into());
    }
    held.push(gear);
    Ok(())
}

fn lose(held: &mut Vec<Gear>, gear: Gear) -> Result<(), Fault> {
    let alike = || held.iter().rposition(|own| (own.slot, own.pick) == (gear.slot, gear.pick));
    let position = held.iter().rposition(|own| *own == gear).or_else(alike);
    held.remove(position.ok_or_else(|| phrase!("campaign-not-held", item = gear.card()))?);
    Ok(())
}

/// Refuses a fighter who is not bare, or whose figures no list could have.
fn sound(fighter: &Fighter) -> Result<Arc<Fighter>, Fault> {
    let earned = fighter.earned.iter().flat_map(|earned| earned.stats.iter());
    for (_, value) in fighter.stats.iter().chain(earned) {
        within(value, -MOST_STAT, MOST_STAT)?;
    }
    for class in [fighter.class, fighter.earned.as_ref().and_then(|earned| earned.class)] {
        if let Some(Class::Number(class)) = class {
            within(class, -MOST_STAT, MOST_STAT)?;
        }
    }
    within(fighter.heads(), 1, MOST_STAT)?;
    if fighter.id.is_empty() || Slot::ALL.iter().any(|&slot| !fighter.picks(slot).is_empty()) {
        return Err(damaged());
    }
    Ok(Arc::new(Fighter { earned: None, ..fighter.clone() }))
}

impl Member {
    fn new(fighter: &Fighter, name: &Text) -> Result<Self, Fault> {
        let earned = fighter.earned.as_deref().cloned().unwrap_or_default();
        within(earned.xp, 0, MOST_TOTAL)?;
        Ok(Self {
            id: fighter.id,
            name: name.clone(),
            hired: sound(fighter)?,
            earned,
            gear: Vec::new(),
            fate: Fate::Serving,
            reserve: false,
            paid: 0,
            worth: 0,
            purse: 0,
            owed: 0,
            games: 0,
            felled: 0,
            bounty: 0,
            duels: 0,
            lost: 0,
            injuries: Vec::new(),
            pending: Vec::new(),
            scars: Vec::new(),
            misses: 0,
        })
    }

    fn apply_event(&mut self, event: &Event) -> Result<(), Fault> {
        // A debt is still paid to one who is gone, and his gear may be taken back.
        if !matches!(event, Event::Purse(..) | Event::Worth(_)) {
            self.must_serve()?;
        }
        self.live(event).map_err(|fault| fault.at(self.name.clone()))
    }

    /// The copy of an item that he has used most.
    fn in_use(&self, pick: Pick) -> Result<usize, Fault> {
        let copies = self.gear.iter().enumerate();
        let copies = copies.filter(|(_, gear)| gear.slot == Slot::Items && gear.pick == pick);
        let lacking = || phrase!("campaign-not-held", item = crate::Kind::Item.of(pick.item));
        Ok(copies.max_by_key(|(_, gear)| gear.spent).ok_or_else(lacking)?.0)
    }

    fn live(&mut self, event: &Event) -> Result<(), Fault> {
        match *event {
            Event::Recast(ref fighter, ref name) if fighter.id == self.id => {
                (self.hired, self.name) = (sound(fighter)?, name.clone());
            }
            Event::Recast(..) => return Err(damaged()),
            Event::Worth(worth) => self.worth = within(worth, -MOST_TOTAL, MOST_TOTAL)?,
            Event::Fought { .. } => add(&mut self.games, 1)?,
            Event::Felled(_) => add(&mut self.felled, 1)?,
            Event::Bounty(bounty) => add(&mut self.bounty, bounty)?,
            Event::Duels(duels) => add(&mut self.duels, duels.into())?,
            Event::Xp(xp, _) if self.earned.xp.saturating_add(xp) < 0 => {
                return Err(phrase!("campaign-too-little-xp", xp = self.earned.xp).into());
            }
            Event::Xp(xp, _) => add(&mut self.earned.xp, xp)?,
            Event::Purse(amount, _) => pay(&mut self.purse, amount)?,
            Event::Injured(injury) => self.injuries.push(injury),
            Event::Spent(pick) => {
                let position = self.in_use(pick)?;
                self.gear[position].spent = self.gear[position].spent.saturating_add(1);
            }
            Event::UsedUp(pick) => drop(self.gear.remove(self.in_use(pick)?)),
            Event::Rolled(_) => {}
            Event::Pending(throw) => self.pending.push(throw),
            Event::Settled(throw) => {
                let position = self.pending.iter().position(|own| *own == throw);
                self.pending.remove(position.ok_or_else(|| phrase!("campaign-none-pending"))?);
            }
            Event::Stat { stat, from, to, bound, .. } => {
                let step = to.saturating_sub(from);
                let now = self.earned.stats.get(&stat).unwrap_or(from).saturating_add(step);
                if bound.is_some_and(|bound| if step < 0 { now < bound } else { now > bound }) {
                    let stat = Arg::Word("stat", stat.as_str());
                    return Err(phrase!("campaign-at-best", stat = stat).into());
                }
                self.earned.stats.set(stat, within(now, -MOST_STAT, MOST_STAT)?);
            }
            Event::Skill(skill) if self.earned.skills.contains(&skill) => {
                let skill = crate::Kind::Skill.of(skill);
                return Err(phrase!("campaign-has-skill", skill = skill).into());
            }
            Event::Skill(skill) => self.earned.skills.push(skill),
            Event::Promoted { from, to } => {
                if self.earned.class.is_some_and(|class| class != Class::Rank(from)) {
                    return Err(phrase!("campaign-already-promoted").into());
                }
                self.earned.class = Some(Class::Rank(to));
            }
            Event::Lost(lost) => {
                let left = self.hired.heads() - within(lost.into(), 1, self.hired.heads() - 1)?;
                Arc::make_mut(&mut self.hired).count = u16::try_from(left).ok().filter(|&n| n > 1);
                self.lost = self.lost.saturating_add(lost);
            }
            Event::Died => self.fate = Fate::Dead,
            Event::Left => self.fate = Fate::Left,
            Event::Scarred(ref reason) => self.scars.push(reason.note.clone()),
            Event::Misses(games, _) => self.misses = within(games, 0, MOST_STAT)?,
        }
        Ok(())
    }
}
