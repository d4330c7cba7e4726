//! What the ledger has to say of its entries, as phrases.

use super::{
    Action, Change, Decision, Entry, Event, Gear, Ledger, Outcome, Part, Reason, RoundStep, Row,
    Score, State, Status, Who, coins,
};
use crate::{Arg, Id, Kind, Phrase, Rank, Slot, phrase};

fn moved(amount: i32) -> Phrase {
    let sign = if amount < 0 { "−" } else { "+" };
    phrase!("campaign-signed", sign = sign, sum = coins(amount.saturating_abs()))
}

impl Rank {
    pub(crate) fn word(self) -> Arg {
        Arg::Word("campaign-rank", ["henchman", "lieutenant", "chief", "hero"][self as usize])
    }
}

impl Gear {
    pub fn label(&self) -> Arg {
        match self.pick.spell {
            Some(spell) => {
                phrase!("campaign-holding", item = self.card(), spell = Kind::Spell.of(spell))
                    .into()
            }
            None => match self.pick.on.filter(|_| self.is_movable()) {
                Some(on) => {
                    phrase!("campaign-fitted", card = self.card(), item = Kind::Item.of(on)).into()
                }
                None => self.card().into(),
            },
        }
    }
}

impl State {
    /// The name of a warband or a fighter.
    pub fn name(&self, who: Who) -> Arg {
        let band = self.get(who.warband);
        let name = match who.fighter {
            Some(id) => band.and_then(|band| band.get(id)).map(|m| Arg::from(m.name.clone())),
            None => band.map(|band| band.name().into()),
        };
        name.unwrap_or_else(|| phrase!("campaign-somebody").into())
    }

    /// A line of an account: `Purchase: Rum (Tulipe)`.
    pub fn why(&self, reason: &Reason) -> Arg {
        if !reason.note.is_empty() {
            return reason.note.as_str().into();
        }
        let why = Arg::Word("campaign-why", reason.why.as_str());
        let cards = (!reason.cards.is_empty()).then(|| Arg::all(reason.cards.iter().copied()));
        let roll = reason.roll.map(|roll| phrase!("campaign-why-roll", roll = roll).into());
        let mut details = cards.into_iter().chain(reason.who.map(|who| self.name(who))).chain(roll);
        match (details.next(), details.next()) {
            (Some(what), Some(more)) => {
                phrase!("campaign-why-both", why = why, what = what, more = more).into()
            }
            (Some(what), None) => phrase!("campaign-why-one", why = why, what = what).into(),
            _ => why,
        }
    }

    /// What a change is, without the name of its [`Change::subject`]. `None` for mere bookkeeping.
    pub fn describe_change(&self, warband: Id, change: &Change) -> Option<Phrase> {
        let name = |fighter| self.name(Who::new(warband, fighter));
        Some(match *change {
            Change::Reshape(ref list) => {
                phrase!("campaign-told-reshape", name = list.name.as_str())
            }
            Change::Player(ref player) => phrase!("campaign-told-player", player = player.as_str()),
            Change::Gold(amount, ref reason) => {
                phrase!("campaign-told-gold", sum = moved(amount), why = self.why(reason))
            }
            Change::Owe(None, sum) if sum > 0 => phrase!("campaign-told-arrears", sum = coins(sum)),
            Change::Owe(_, sum) if sum > 0 => phrase!("campaign-told-owed", sum = coins(sum)),
            Change::Gain(None, gear) => phrase!("campaign-told-stashed", item = gear.label()),
            Change::Gain(_, gear) if gear.collected => {
                phrase!("campaign-told-collects", item = gear.label())
            }
            // Printed gear that he gave up is held as such, so gaining it is a loss.
            Change::Gain(_, gear) if gear.slot == Slot::Dropped => {
                phrase!("campaign-told-loses", item = gear.label())
            }
            Change::Lose(_, gear) if gear.slot == Slot::Dropped => {
                phrase!("campaign-told-gains", item = gear.label())
            }
            Change::Gain(_, gear) => phrase!("campaign-told-gains", item = gear.label()),
            Change::Lose(None, gear) => phrase!("campaign-told-unstashed", item = gear.label()),
            Change::Lose(_, gear) => phrase!("campaign-told-loses", item = gear.label()),
            Change::Lead(_) => phrase!("campaign-told-leads"),
            Change::Unlead => phrase!("campaign-told-unled"),
            Change::Reserves(ref ids) if ids.is_empty() => phrase!("campaign-told-no-reserves"),
            Change::Reserves(ref ids) => {
                phrase!("campaign-told-reserves", names = Arg::all(ids.iter().map(|&id| name(id))))
            }
            Change::Post(post, holder) => {
                let post = Arg::Word("campaign-post", post.as_str());
                match holder {
                    Some(_) => phrase!("campaign-told-post", post = post),
                    None => phrase!("campaign-told-vacant", post = post),
                }
            }
            Change::Played(Score::Won) => phrase!("campaign-told-won"),
            Change::Played(Score::Drawn) => phrase!("campaign-told-drawn"),
            Change::Played(Score::Lost) => phrase!("campaign-told-lost"),
            Change::Defeated(worth) => phrase!("campaign-told-defeated", sum = coins(worth)),
            Change::Club(ref club) => phrase!("campaign-told-club", club = club.as_str()),
            Change::Points(points, ref reason) => {
                let sign = if points < 0 { "−" } else { "+" };
                let (count, why) = (points.saturating_abs(), self.why(reason));
                phrase!("campaign-told-points", sign = sign, count = count, why = why)
            }
            Change::Retired(true) => phrase!("campaign-told-retired"),
            Change::Retired(false) => phrase!("campaign-told-back"),
            Change::Enlist(..) => phrase!("campaign-told-enlists"),
            Change::Fighter(_, ref event) => return self.tell_event(event),
            Change::Found(_)
            | Change::Remember(_)
            | Change::Owe(..)
            | Change::Paid(..)
            | Change::Provided(_) => {
                return None;
            }
        })
    }

    fn tell_event(&self, event: &Event) -> Option<Phrase> {
        let item = |pick: crate::Pick| Gear::new(Slot::Items, pick).label();
        Some(match *event {
            Event::Recast(ref fighter, ref name) => match fighter.profile {
                Some(profile) if !fighter.name.is_empty() => {
                    let profile = Kind::Profile.of(profile);
                    phrase!("campaign-told-recast-as", name = name.clone(), profile = profile)
                }
                _ => phrase!("campaign-told-recast", name = name.clone()),
            },
            Event::Fought { outcome: Outcome::Standing, .. } => return None,
            Event::Fought { outcome, by: None, .. } => {
                phrase!("campaign-told-fell", outcome = outcome.key())
            }
            Event::Fought { outcome, by: Some(by), .. } => {
                phrase!("campaign-told-fell-to", outcome = outcome.key(), by = self.name(by))
            }
            Event::Felled(who) => phrase!("campaign-told-felled", name = self.name(who)),
            Event::Duels(duels) => phrase!("campaign-told-duels", count = i32::from(duels)),
            Event::Xp(xp, ref reason) => {
                let (gained, xp, why) = (xp > 0, xp.saturating_abs(), self.why(reason));
                if gained {
                    phrase!("campaign-told-xp", xp = xp, why = why)
                } else {
                    phrase!("campaign-told-xp-lost", xp = xp, why = why)
                }
            }
            Event::Purse(amount, ref reason) => {
                phrase!("campaign-told-purse", sum = moved(amount), why = self.why(reason))
            }
            Event::Injured(injury) => {
                phrase!(
                    "campaign-told-injured",
                    injury = Arg::Word("campaign-injury", injury.key())
                )
            }
            Event::Spent(pick) => phrase!("campaign-told-spent", item = item(pick)),
            Event::UsedUp(pick) => phrase!("campaign-told-used-up", item = item(pick)),
            Event::Rolled(throw) => {
                phrase!("campaign-told-rolled", roll = throw.roll, dice = throw.dice)
            }
            Event::Pending(_) => phrase!("campaign-told-pending"),
            Event::Stat { stat, from, to, bound, ref reason } => {
                let change = stat_change(stat, from, to, to < from && bound > Some(0));
                match reason {
                    Some(reason) => {
                        phrase!("campaign-told-gold", sum = change, why = self.why(reason))
                    }
                    None => change,
                }
            }
            Event::Skill(skill) => phrase!("campaign-told-skill", skill = Kind::Skill.of(skill)),
            Event::Promoted { to, .. } => phrase!("campaign-told-promoted", rank = to.word()),
            Event::Lost(lost) => phrase!("campaign-told-thinned", count = i32::from(lost)),
            Event::Left => phrase!("campaign-told-left"),
            Event::Scarred(ref reason) => phrase!("campaign-told-scarred", why = self.why(reason)),
            Event::Misses(0, _) => phrase!("campaign-told-fit"),
            Event::Misses(games, ref reason) => {
                phrase!("campaign-told-misses", count = games, why = self.why(reason))
            }
            Event::Worth(_) | Event::Bounty(_) | Event::Settled(_) | Event::Died => return None,
        })
    }
}

/// `Strength 3 → 4`, or for a die's `target`, `Combat 4+ → 3+`.
pub(crate) fn stat_change(stat: Id, from: i32, to: i32, target: bool) -> Phrase {
    let [from, to] = [from, to].map(|value| format!("{value}{}", if target { "+" } else { "" }));
    phrase!("campaign-told-stat", stat = Arg::Word("stat", stat.as_str()), from = from, to = to)
}

impl Ledger {
    /// A warband's name, even if the entry that it joined by no longer counts.
    fn warband_name(&self, warband: Id) -> Arg {
        let founded = || {
            let parts = self.rows().flat_map(|row| row.followed);
            parts.filter(|part| part.warband == warband).find_map(|part| {
                match part.changes.first()? {
                    Change::Found(list) => Some(list.name.as_str()),
                    _ => None,
                }
            })
        };
        let name = self.state().get(warband).map(|band| band.name()).or_else(founded);
        name.map_or_else(|| phrase!("campaign-somebody").into(), Arg::from)
    }

    /// An entry, in one line.
    pub fn title(&self, row: Row) -> Phrase {
        // The depth is bounded, since an altered file may have entries name each other.
        self.title_within(row, self.state(), 4)
    }

    /// The title of an entry that is not yet in the ledger, and leaves things as `after`.
    pub fn title_of(&self, entry: &Entry, after: &State) -> Phrase {
        let (entered, followed, status) = (&entry.entered, &entry.followed, &Status::Counts);
        self.title_within(
            Row { number: 0, entry, entered, followed, status, corrected_by: None },
            after,
            4,
        )
    }

    fn round_title(&self, round: usize, step: &RoundStep) -> Phrase {
        let name = |warband| self.warband_name(warband);
        let what = match *step {
            RoundStep::Pair(ref draw) if draw.again => phrase!("contest-told-paired-again"),
            RoundStep::Pair(_) => phrase!("contest-told-paired"),
            RoundStep::Swap(one, other) => {
                phrase!("contest-told-swap", one = name(one), other = name(other))
            }
            RoundStep::Seat(warband) => phrase!("contest-told-seat", name = name(warband)),
            RoundStep::Unseat(warband) => phrase!("contest-told-unseat", name = name(warband)),
            RoundStep::Void(table) => phrase!("contest-told-void", table = table),
            RoundStep::Scenario(Some(id)) => {
                phrase!("contest-told-scenario", name = Kind::Scenario.of(id))
            }
            RoundStep::Scenario(None) => phrase!("contest-told-no-scenario"),
            RoundStep::Clock(Some(_)) => phrase!("contest-told-clock"),
            RoundStep::Clock(None) => phrase!("contest-told-clock-stopped"),
        };
        phrase!("contest-title-round", round = round, what = what)
    }

    fn title_within(&self, row: Row, state: &State, depth: usize) -> Phrase {
        let other = |id: Option<&Id>| -> Arg {
            match id.and_then(|&id| self.find(id).ok()).filter(|_| depth > 0) {
                Some(other) => self.title_within(other, self.state(), depth - 1).into(),
                None => "…".into(),
            }
        };
        let withdrawn = row.entry.withdraws.first();
        let (warband, what) = match row.entered {
            Action::Terms(_) => return phrase!("campaign-title-terms"),
            Action::Contest(_) => return phrase!("contest-title-terms"),
            Action::Round { round, step } => return self.round_title(*round, step),
            Action::Give { warband, to, gold, gear, .. } => {
                let gear = gear.map(|(slot, pick)| Gear::new(slot, pick).label());
                let what = Arg::all((*gold > 0).then(|| coins(*gold)).into_iter().chain(gear));
                let [from, to] = [warband, to].map(|&id| self.warband_name(id));
                return phrase!("campaign-title-give", from = from, to = to, what = what);
            }
            Action::Join { roster, .. } | Action::Enter { roster, .. } => {
                return phrase!("campaign-title-join", name = roster.name.as_str());
            }
            Action::Report(report) => {
                let [winners, others] = [true, false].map(|won| {
                    let side = report.warbands.iter().filter(|&&id| report.has_won(id) == won);
                    Arg::all(side.map(|&id| self.warband_name(id)))
                });
                return match report.winner.map(|_| winners) {
                    Some(winner) => phrase!("campaign-title-win", winner = winner, others = others),
                    None => phrase!("campaign-title-draw", others = others),
                };
            }
            Action::Undo => return phrase!("campaign-title-undo", what = other(withdrawn)),
            Action::Redo => {
                let undo = withdrawn.and_then(|&id| self.find(id).ok());
                let what = other(undo.and_then(|undo| undo.entry.withdraws.first()));
                return phrase!("campaign-title-redo", what = what);
            }
            Action::Correct { entry, .. } => {
                return phrase!("campaign-title-correct", what = other(Some(entry)));
            }
            Action::Withdraw { entry } | Action::Decide { entry, decision: Decision::Discard } => {
                return phrase!("campaign-title-withdraw", what = other(Some(entry)));
            }
            Action::Decide { entry, .. } => {
                return phrase!("campaign-title-prefer", what = other(Some(entry)));
            }
            Action::Field { warband, .. } => (warband, phrase!("round-title").into()),
            Action::Share { warband, .. } => (warband, phrase!("campaign-title-share").into()),
            Action::LineUp { warband, .. } => (warband, phrase!("campaign-title-line-up").into()),
            Action::Player { warband, .. }
            | Action::Edit { warband, .. }
            | Action::Release { warband, .. }
            | Action::Discard { warband, .. }
            | Action::Move { warband, .. }
            | Action::Gold { warband, .. }
            | Action::Experience { warband, .. }
            | Action::Reputation { warband, .. }
            | Action::Post { warband, .. }
            | Action::Declared { warband, .. }
            | Action::Club { warband, .. }
            | Action::Points { warband, .. }
            | Action::Retire { warband, .. }
            | Action::Alter { warband, .. }
            | Action::Rest { warband, .. }
            | Action::Advance { warband, .. } => (warband, state.gist(row)),
        };
        phrase!("campaign-title", warband = self.warband_name(*warband), what = what)
    }
}

impl State {
    /// The change that says most about a small entry.
    fn gist(&self, row: Row) -> Arg {
        let Some(Part { warband, changes }) = row.followed.first() else { return "…".into() };
        let weight = |change: &&Change| match change {
            Change::Enlist(..) | Change::Fighter(_, Event::Left) => 0,
            Change::Gold(..) => 1,
            Change::Gain(..) => 2,
            Change::Fighter(_, Event::Rolled(_)) => 4,
            _ => 3,
        };
        let told = changes.iter().filter(|change| self.describe_change(*warband, change).is_some());
        let Some(change) = told.min_by_key(weight) else { return "…".into() };
        let says = self.describe_change(*warband, change).map_or("…".into(), Arg::from);
        let name = match (change, change.subject()) {
            (Change::Enlist(_, name), _) => name.clone().into(),
            (_, Some(fighter)) => self.name(Who::new(*warband, fighter)),
            (_, None) => return says,
        };
        phrase!("campaign-title-fighter", name = name, what = says).into()
    }
}
