//! What a club decides between games, and no rule works out: gifts, lasting injuries, absences.

use super::{CampaignList, Change, EntryBuilder, Event, MOST, Reason, Who, within};
use crate::{Arg, Fault, Id, Pick, Slot, phrase};

const MOST_STEP: i32 = 99;
const MOST_MISSED: i32 = 99;

impl EntryBuilder<'_> {
    pub(super) fn give_gold(&mut self, from: Id, to: Id, amount: i32) -> Result<(), Fault> {
        let about =
            |why, warband| Reason { who: Some(Who { warband, fighter: None }), ..Reason::new(why) };
        self.gold(from, -within(amount, 0, MOST)?, about("given", to))?;
        self.gold(to, amount, about("received", from))
    }

    /// It goes to the other warband's stash, with the uses that it has left.
    pub(super) fn give_gear(
        &mut self,
        (from, to): (Id, Id),
        holder: &mut Option<Id>,
        slot: Slot,
        pick: &mut Pick,
    ) -> Result<(), Fault> {
        let gear = self.held(from, holder, slot, pick)?;
        self.hand_over(from, *holder, None, gear, false)?;
        self.push(from, Change::Lose(None, gear))?;
        // Its new owner paid nothing, and so is refunded nothing.
        self.push(to, Change::Gain(None, super::Gear { paid: 0, ..gear }))?;
        let list = self.warband(from)?.list.clone();
        let known = list.priced.iter().flat_map(|priced| &priced.cards);
        let cards: Vec<_> = known.filter(|own| own.card == gear.card()).cloned().collect();
        if !cards.is_empty() {
            self.push(to, Change::Remember(cards))?;
        }
        let game = self.state().game;
        game.check_holdings(self, to)
    }

    /// With no characteristic, it is a lasting injury that changes none.
    pub(super) fn alter(
        &mut self,
        (warband, fighter): (Id, Id),
        stat: Option<Id>,
        by: i32,
        reason: Reason,
    ) -> Result<(), Fault> {
        let Some(stat) = stat else {
            return self.record_event(warband, fighter, Event::Scarred(reason));
        };
        if within(by, -MOST_STEP, MOST_STEP)? == 0 {
            return Ok(());
        }
        let list = self.evaluate(warband)?;
        let stats = list.fielded(fighter).map(|own| own.stats.clone()).unwrap_or_default();
        let unknown = || match stats.iter().next() {
            Some(_) => Fault::unknown(
                phrase!("what-stat"),
                &stat,
                stats.iter().map(|(key, _)| key.as_str()),
            ),
            None => phrase!("campaign-no-values").into(),
        };
        let now = stats.of(stat).ok_or_else(|| self.blame(warband, Some(fighter), unknown()))?;
        let place = Arg::Word("stat", stat.as_str());
        within(now + by, now.min(0), MOST_STEP.max(now)).map_err(|fault| fault.at(place))?;
        let from = now - added_by_cards(list, fighter, stat, now);
        let reason = Some(Box::new(reason));
        self.record_event(
            warband,
            fighter,
            Event::Stat { stat, from, to: from + by, bound: None, reason },
        )?;
        self.appraise(warband)
    }

    pub(super) fn rest(
        &mut self,
        (warband, fighter): (Id, Id),
        games: i32,
        reason: &str,
    ) -> Result<(), Fault> {
        if within(games, 0, MOST_MISSED)? == self.member(warband, fighter)?.misses {
            return Ok(());
        }
        let reason = if games > 0 { Reason::by_hand(reason)? } else { Reason::new("hand") };
        self.record_event(warband, fighter, Event::Misses(games, reason))
    }
}

/// What his gear and skills add to the value that he has earned, which is the one that an entry moves.
fn added_by_cards(list: CampaignList, fighter: Id, stat: Id, now: i32) -> i32 {
    let CampaignList { catalog, mut roster, .. } = list;
    for own in roster.fighters.iter_mut().filter(|own| own.id == fighter) {
        own.earned.get_or_insert_default().stats.set(stat, now);
    }
    let list = CampaignList::new(catalog, roster);
    list.fielded(fighter).and_then(|own| own.stats.of(stat)).map_or(0, |with| with - now)
}
