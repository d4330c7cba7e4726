//! Works out what follows from an action, on a copy of the state.

use super::{
    Action, CampaignList, Cards, Change, Entry, Event, Ledger, MOST, Member, Part, Reason, Report,
    State, Warband, within,
};
use crate::{Arg, Fault, Id, Phrase, phrase};
use rustc_hash::FxHashMap;

/// Rolls the dice that the players did not.
pub trait Roller {
    /// `None` leaves the die unrolled, for a preview.
    fn die(&mut self, sides: i32) -> Option<i32>;
}

impl Roller for fastrand::Rng {
    fn die(&mut self, sides: i32) -> Option<i32> {
        Some(self.i32(1..=sides))
    }
}

/// Rolls nothing.
pub struct NoDice;

impl Roller for NoDice {
    fn die(&mut self, _: i32) -> Option<i32> {
        None
    }
}

/// All that a new entry needs from outside.
pub struct EntryContext<'a> {
    pub cards: Cards<'a>,
    pub dice: &'a mut dyn Roller,
    /// Unique among all computers.
    pub id: Id,
    /// The local time, starting with its date: `2026-03-14T21:05:00`.
    pub at: &'a str,
}

/// An entry that is not yet in the ledger.
#[derive(Clone, Debug)]
pub struct PreparedEntry {
    pub entry: Entry,
    pub after: State,
    /// Worth knowing, and no reason to refuse.
    pub notes: Vec<Fault>,
    pub prompts: Vec<Prompt>,
    /// How many rolls the roller left out. An entry is whole only with none.
    pub unrolled: usize,
}

/// One roll on a table of advances, and what it offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub warband: Id,
    pub fighter: Id,
    pub dice: i32,
    pub roll: Option<i32>,
    pub choices: Vec<Choice>,
    pub chosen: Option<Id>,
    /// It follows a change of class, and may be declined.
    pub optional: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub key: Id,
    pub label: Arg,
}

/// Gathers the changes of one entry, and checks each against the state that the others leave.
pub struct EntryBuilder<'a> {
    state: State,
    pub(crate) cards: Cards<'a>,
    dice: &'a mut dyn Roller,
    /// What new fighters' ids are made from.
    pub(super) seed: Id,
    pub(super) today: &'a str,
    /// When an old game is worked out again: how far each value then was from today's.
    pub(super) repriced: FxHashMap<(Id, Id), i32>,
    /// When a report is corrected: the old one, whose dice stand unless the new one gives others.
    pub(super) corrected: Option<Report>,
    pub(super) followed: Vec<Part>,
    pub(crate) notes: Vec<Fault>,
    pub(crate) prompts: Vec<Prompt>,
    pub(super) unrolled: usize,
}

impl Ledger {
    /// The entry that records `action`, or why it cannot be.
    pub fn prepare(
        &self,
        action: Action,
        context: &mut EntryContext,
    ) -> Result<PreparedEntry, Fault> {
        self.prepare_again(action, None, context)
    }

    /// As [`Self::prepare`]. A report keeps the dice of an `earlier` telling of its game.
    pub fn prepare_again(
        &self,
        action: Action,
        earlier: Option<Report>,
        context: &mut EntryContext,
    ) -> Result<PreparedEntry, Fault> {
        let mut action = action.into_stored(self.state().game)?;
        action.check_lengths()?;
        self.give_seed(&mut action);
        if let Some(prepared) = self.mend(&action, context)? {
            return Ok(prepared);
        }
        let id = context.id;
        let mut builder = EntryBuilder::new(self.state().clone(), context, id);
        builder.corrected = earlier;
        builder.act(&mut action)?;
        if builder.followed.is_empty() && builder.state == *self.state() && builder.unrolled == 0 {
            return Err(phrase!("campaign-changes-nothing").into());
        }
        Ok(builder.finish(self.blank(action, id)))
    }

    pub(super) fn blank(&self, entered: Action, id: Id) -> Entry {
        let clock = self.campaign().entries.last().map_or(0, |last| last.clock).saturating_add(1);
        let (followed, withdraws, revises) = Default::default();
        Entry { id, clock, at: String::new(), entered, followed, withdraws, revises, table: None }
    }
}

impl<'a> EntryBuilder<'a> {
    pub(super) fn new(state: State, context: &'a mut EntryContext, seed: Id) -> Self {
        Self {
            state,
            cards: context.cards,
            dice: context.dice,
            seed,
            today: context.at,
            repriced: FxHashMap::default(),
            corrected: None,
            followed: Vec::new(),
            notes: Vec::new(),
            prompts: Vec::new(),
            unrolled: 0,
        }
    }

    pub(super) fn finish(self, entry: Entry) -> PreparedEntry {
        let Self { state: after, followed, notes, prompts, unrolled, today, .. } = self;
        let entry = Entry { at: today.to_owned(), followed, ..entry };
        PreparedEntry { entry, after, notes, prompts, unrolled }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn warband(&self, warband: Id) -> Result<&Warband, Fault> {
        self.state.warband(warband)
    }

    pub fn member(&self, warband: Id, fighter: Id) -> Result<&Member, Fault> {
        self.warband(warband)?.member(fighter)
    }

    pub(crate) fn evaluate(&self, warband: Id) -> Result<CampaignList, Fault> {
        self.warband(warband)?.evaluate(self.cards)
    }

    /// Replaces a warband's name by its id.
    pub(crate) fn pin(&self, warband: &mut Id) -> Result<Id, Fault> {
        *warband = self.warband(*warband)?.id;
        Ok(*warband)
    }

    /// Replaces the names of a warband and of a living fighter by their ids.
    pub(crate) fn pin_both(&self, warband: &mut Id, fighter: &mut Id) -> Result<(Id, Id), Fault> {
        *fighter = self.warband(self.pin(warband)?)?.serving(*fighter)?.id;
        Ok((*warband, *fighter))
    }

    pub fn push(&mut self, warband: Id, change: Change) -> Result<(), Fault> {
        self.state.change(warband, std::slice::from_ref(&change))?;
        match self.followed.iter_mut().find(|part| part.warband == warband) {
            Some(part) => part.changes.push(change),
            None => self.followed.push(Part { warband, changes: vec![change] }),
        }
        Ok(())
    }

    pub fn record_event(&mut self, warband: Id, fighter: Id, event: Event) -> Result<(), Fault> {
        self.push(warband, Change::Fighter(fighter, event))
    }

    /// A line of the account, unless it is for nothing.
    pub fn gold(&mut self, warband: Id, amount: i32, reason: Reason) -> Result<(), Fault> {
        if amount == 0 { Ok(()) } else { self.push(warband, Change::Gold(amount, reason)) }
    }

    /// The refusal of an action or a key that this game has no use for.
    pub fn not_in_game(&self) -> Fault {
        phrase!("campaign-not-in-game", game = Arg::Word("game", self.state.game.id())).into()
    }

    /// Says whose fault it is.
    pub(crate) fn blame(&self, warband: Id, fighter: Option<Id>, mut fault: Fault) -> Fault {
        let Some(warband) = self.state.get(warband) else { return fault };
        if fault.place.first() == Some(&warband.name().into()) {
            return fault;
        }
        if let Some(member) = fighter.and_then(|fighter| warband.get(fighter)) {
            fault = fault.at(member.name.clone());
        }
        fault.at(warband.name())
    }

    pub(crate) fn note(&mut self, warband: Id, fighter: Option<Id>, says: Phrase) {
        self.notes.push(self.blame(warband, fighter, says.into()));
    }

    /// The sum that the players rolled, if those dice can give it; else a new roll.
    pub fn roll(
        &mut self,
        given: Option<i32>,
        dice: i32,
        sides: i32,
    ) -> Result<Option<i32>, Fault> {
        let Some(roll) = given else {
            let sum = (0..dice).map(|_| self.dice.die(sides)).sum::<Option<i32>>();
            self.unrolled += usize::from(sum.is_none());
            return Ok(sum);
        };
        if !(dice..=dice * sides).contains(&roll) {
            return Err(
                phrase!("campaign-bad-roll", roll = roll, dice = dice, sides = sides).into()
            );
        }
        Ok(given)
    }

    /// A fighter's value in `list`, at the prices of the day.
    pub(super) fn value(&self, warband: Id, list: &CampaignList, fighter: Id) -> i32 {
        let today = list.fielded(fighter).map_or(0, |fielded| fielded.cost);
        today.saturating_add(self.repriced.get(&(warband, fighter)).copied().unwrap_or(0))
    }

    /// Notes the value of each living fighter for whom it has moved.
    pub(super) fn appraise(&mut self, warband: Id) -> Result<(), Fault> {
        let list = self.evaluate(warband)?;
        for fighter in &list.roster.fighters {
            let worth = self.value(warband, &list, fighter.id);
            if worth != self.member(warband, fighter.id)?.worth {
                self.record_event(warband, fighter.id, Event::Worth(worth))?;
            }
        }
        Ok(())
    }

    /// Carries the action out, and leaves it with ids for names and every die filled in.
    pub(super) fn act(&mut self, action: &mut Action) -> Result<(), Fault> {
        if self.state.contest.tournament && !action.suits_a_tournament() {
            return Err(phrase!("contest-lists-fixed").into());
        }
        self.work_out(action)?;
        self.state.enact(action, &self.followed)
    }

    fn work_out(&mut self, action: &mut Action) -> Result<(), Fault> {
        let game = self.state.game;
        match action {
            Action::Contest(_) => Ok(()),
            Action::Round { round, step } => self.organise(round, step),
            Action::Enter { roster, player, club, force } => {
                let warband = self.join(roster, player, *force)?;
                self.set_club(warband, club)
            }
            Action::Field { warband, roster } => self.field_round_list(self.pin(warband)?, roster),
            Action::Club { warband, club } => self.set_club(self.pin(warband)?, club),
            Action::Points { .. } if self.state.contest.scoring().is_none() => {
                Err(phrase!("contest-no-points").into())
            }
            Action::Points { amount: 0, .. } => Ok(()),
            Action::Points { warband, amount, reason } => {
                self.push(self.pin(warband)?, Change::Points(*amount, Reason::by_hand(reason)?))
            }
            Action::Retire { warband, retired } => {
                let own = self.warband(self.pin(warband)?)?;
                match (own.retired, *retired) {
                    (false, false) => Ok(()),
                    (true, true) => own.must_be_active(),
                    _ => self.push(*warband, Change::Retired(*retired)),
                }
            }
            Action::Give { warband, to, gold, holder, gear } => {
                let (from, to) = (self.pin(warband)?, self.pin(to)?);
                if from == to {
                    return Ok(());
                }
                self.give_gold(from, to, *gold)?;
                gear.iter_mut()
                    .try_for_each(|(slot, pick)| self.give_gear((from, to), holder, *slot, pick))
            }
            Action::Alter { warband, fighter, stat, by, reason } => {
                self.alter(self.pin_both(warband, fighter)?, *stat, *by, Reason::by_hand(reason)?)
            }
            Action::Rest { warband, fighter, games, reason } => {
                self.rest(self.pin_both(warband, fighter)?, *games, reason)
            }
            Action::Terms(terms)
                if self.state.is_locked() && terms.budget != self.state.terms.budget =>
            {
                Err(phrase!("contest-format-fixed").into())
            }
            Action::Terms(_) => self.state.apply(action, &[]),
            Action::Join { roster, player, force } => self.join(roster, player, *force).map(drop),
            Action::Player { warband, player } => {
                self.push(self.pin(warband)?, Change::Player(player.trim().to_owned()))
            }
            Action::Edit { warband, edit, price, force } => {
                self.buy(self.pin(warband)?, edit, *price, *force)
            }
            Action::Release { warband, edit, parting } => {
                self.release(self.pin(warband)?, edit, *parting)
            }
            Action::Discard { warband, holder, slot, pick, parting } => {
                let warband = self.pin(warband)?;
                let gear = self.held(warband, holder, *slot, pick)?;
                self.discard(warband, *holder, gear, *parting)
            }
            Action::Move { warband, from, to, slot, pick, force } => {
                let gear = self.held(self.pin(warband)?, from, *slot, pick)?;
                to.as_mut().map(|to| self.pin_both(warband, to)).transpose()?;
                self.hand_over(*warband, *from, *to, gear, *force)
            }
            Action::LineUp { warband, fighters, force } => {
                for fighter in fighters.iter_mut() {
                    self.pin_both(warband, fighter)?;
                }
                self.line_up(self.pin(warband)?, fighters, *force)
            }
            Action::Gold { warband, fighter: None, amount, reason } => {
                let amount = within(*amount, -MOST, MOST)?;
                self.gold(self.pin(warband)?, amount, Reason::by_hand(reason)?)
            }
            Action::Gold { .. } if !game.campaign_rules().shares => Err(self.not_in_game()),
            Action::Gold { amount: 0, .. } | Action::Experience { amount: 0, .. } => Ok(()),
            Action::Gold { warband, fighter: Some(fighter), amount, reason } => {
                let (warband, fighter) = self.pin_both(warband, fighter)?;
                let amount = within(*amount, -MOST, MOST)?;
                self.record_event(warband, fighter, Event::Purse(amount, Reason::by_hand(reason)?))
            }
            Action::Experience { warband, fighter, amount, reason } => {
                let (warband, fighter) = self.pin_both(warband, fighter)?;
                let amount = within(*amount, -MOST, MOST)?;
                self.record_event(warband, fighter, Event::Xp(amount, Reason::by_hand(reason)?))?;
                game.after_experience(self, warband, fighter)
            }
            Action::Report(report) => self.report(report),
            Action::Declared { warband, fighter, .. } => {
                self.pin(warband)?;
                fighter.as_mut().map(|fighter| self.pin_both(warband, fighter)).transpose()?;
                game.between_games(self, action)
            }
            _ => game.between_games(self, action),
        }
    }
}
