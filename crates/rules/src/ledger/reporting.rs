//! Reads a report against the warbands, and records what every game has in common.

use super::{
    CampaignList, Change, EntryBuilder, Event, FighterReport, Gear, Outcome, Precondition, Report,
    Rolls, Score, Who,
    aftermath::{Aftermath, ReportedFighter, ReportedSide},
    trade::said,
    within,
};
use crate::{About, Answers};
use crate::{Fault, Id, Kind, Priceable, Slot, phrase};
use std::{collections::BTreeMap, mem::take};

/// What players write for the winner of a drawn game.
const DRAW: [&str; 5] = ["nul", "matchnul", "egalite", "draw", "tie"];

const SHARED_KEYS: &[&str] = &["warband", "name", "outcome", "by", "by_warband", "used", "answers"];

impl EntryBuilder<'_> {
    pub(super) fn report(&mut self, report: &mut Report) -> Result<(), Fault> {
        if report.date.is_empty() {
            report.date = self.today.chars().take(10).collect();
        }
        report.date = super::date::read(&report.date)?;
        let mut game = self.sides(report)?;
        self.read_fighters(&mut game, take(&mut report.fighters))?;
        self.read_scenario(report, &game)?;
        if let Some(old) = self.corrected.take() {
            game.keep_dice(old);
        }
        let (rules, lasts) = (self.state().game, !self.state().contest.tournament);
        if !lasts {
            game.leave_no_mark();
            report.successors.clear();
        }
        self.fight(&mut game, lasts)?;
        if lasts {
            rules.after_game(self, &mut game)?;
            self.reward(report, &game)?;
        }
        // Before they die, so that the dead keep their last value.
        game.sides.iter().try_for_each(|side| self.appraise(side.warband))?;
        for fighter in game.fighters.iter().filter(|f| f.report.outcome == Outcome::Dead) {
            self.record_event(fighter.warband, fighter.id, Event::Died)?;
        }
        report.successors = self.succeed(&game, &report.successors)?;

        let sides = || game.sides.iter();
        let fielded =
            |side: &ReportedSide| side.list.roster.fighters.iter().map(|f| f.id).collect();
        report.line_up = sides().map(|side| (side.warband, fielded(side))).collect();
        report.loot = sides().filter(|s| s.loot != 0).map(|s| (s.warband, s.loot)).collect();
        let rolled = sides().filter(|side| side.rolls != Rolls::default());
        report.rolls = rolled.map(|side| (side.warband, side.rolls.clone())).collect();
        let answered = sides().filter(|side| !side.answers.0.is_empty());
        report.answers = answered.map(|side| (side.warband, side.answers.clone())).collect();
        let told = game.fighters.into_iter().filter(|f| f.report.given().next().is_some());
        let line = |f: ReportedFighter| FighterReport {
            warband: Some(f.warband),
            name: Some(f.id),
            ..f.report
        };
        report.fighters = told.map(line).collect();
        Ok(())
    }

    /// Refuses a key of a report that this game has no use for.
    fn own_keys(&self, mut given: impl Iterator<Item = &'static str>) -> Result<(), Fault> {
        let known = self.state().game.campaign_rules().questions;
        match given
            .find(|key| !SHARED_KEYS.contains(key) && known.iter().all(|own| own.key != *key))
        {
            Some(key) => Err(self.not_in_game().at(key)),
            None => Ok(()),
        }
    }

    /// Refuses what is under `answers` and is none of the game's own questions.
    fn own_answers(&self, answers: &Answers, about: About) -> Result<(), Fault> {
        let questions = self.state().game.campaign_rules().questions.iter();
        answers.check(questions.filter(|own| own.about == about && own.path()[0] == "answers"))
    }

    /// A table of the report, by warbands' ids.
    pub(super) fn by_warband<T: Clone>(
        &self,
        playing: &[Id],
        table: &BTreeMap<Id, T>,
    ) -> Result<BTreeMap<Id, T>, Fault> {
        let mut pinned = BTreeMap::new();
        for (&name, value) in table {
            let band = self.warband(name)?;
            if !playing.contains(&band.id) {
                return Err(phrase!("campaign-did-not-play", name = band.name()).into());
            }
            if pinned.insert(band.id, value.clone()).is_some() {
                return Err(phrase!("campaign-listed-twice", name = band.name()).into());
            }
        }
        Ok(pinned)
    }

    fn sides(&mut self, report: &mut Report) -> Result<Aftermath, Fault> {
        let mut playing = Vec::new();
        for &name in &report.warbands {
            let band = self.warband(name).map_err(|fault| fault.at("warbands"))?;
            if playing.contains(&band.id) {
                return Err(phrase!("campaign-listed-twice", name = band.name()).into());
            }
            playing.push(band.id);
        }
        if playing.len() < 2 {
            return Err(phrase!("campaign-needs-two").into());
        }
        let draw =
            |name: &&Id| self.warband(**name).is_err() && DRAW.contains(&&*crate::name_key(name));
        let winner =
            report.winner.iter().filter(|name| !draw(name)).map(|&winner| (winner, ())).collect();
        let winner = self.by_warband(&playing, &winner).map_err(|fault| fault.at("winner"))?;
        (report.warbands, report.winner) = (playing.clone(), winner.into_keys().next());
        self.read_allies(&playing, &mut report.allies).map_err(|fault| fault.at("allies"))?;
        self.read_scores(report, &playing)?;
        self.find_table(report, &playing)?;
        let line_ups = self.by_warband(&playing, &report.line_up).map_err(|f| f.at("line_up"))?;
        let mut rolls = self.by_warband(&playing, &report.rolls).map_err(|f| f.at("rolls"))?;
        let loot = self.by_warband(&playing, &report.loot).map_err(|fault| fault.at("loot"))?;
        if !loot.is_empty() && self.own_keys([Report::LOOT].into_iter()).is_err() {
            return Err(self.not_in_game().at("loot"));
        }

        let mut answers =
            self.by_warband(&playing, &report.answers).map_err(|f| f.at("answers"))?;
        let mut game = Aftermath { sides: Vec::new(), fighters: Vec::new() };
        for (side, &warband) in playing.iter().enumerate() {
            let list = self.field(warband, line_ups.get(&warband))?;
            let rolls = rolls.remove(&warband).unwrap_or_default();
            self.own_keys(rolls.given()).map_err(|fault| self.blame(warband, None, fault))?;
            for fighter in &list.roster.fighters {
                let (id, value) = (fighter.id, self.value(warband, &list, fighter.id));
                let report = FighterReport::default();
                game.fighters.push(ReportedFighter { side, warband, id, value, by: None, report });
            }
            let score = match report.has_won(warband) {
                true => Score::Won,
                false if report.winner.is_none() => Score::Drawn,
                false => Score::Lost,
            };
            let loot = loot.get(&warband).copied().unwrap_or(0);
            let answers = answers.remove(&warband).unwrap_or_default();
            self.own_answers(&answers, About::Warband)
                .map_err(|fault| self.blame(warband, None, fault))?;
            let (enemies, defeated) =
                (report.enemies(warband).collect(), report.defeated.get(&warband).copied());
            game.sides.push(ReportedSide {
                warband,
                score,
                list,
                rolls,
                loot,
                answers,
                enemies,
                defeated,
            });
        }
        Ok(game)
    }

    /// The game was played, so a line-up that breaks a rule is noted and not refused.
    fn field(&mut self, warband: Id, line_up: Option<&Vec<Id>>) -> Result<CampaignList, Fault> {
        let band = self.warband(warband)?;
        let named = line_up.into_iter().flatten().map(|&name| Ok(band.serving(name)?.id));
        let named = named.collect::<Result<Vec<_>, Fault>>()?;
        let fielded = |member: &super::Member| match line_up {
            Some(_) => named.contains(&member.id),
            None => member.misses == 0,
        };
        let unfit: Vec<_> =
            band.living().filter(|own| own.misses > 0 && fielded(own)).map(|own| own.id).collect();
        let list = self.state().line_up(band, self.cards, fielded)?;
        if list.roster.fighters.is_empty() {
            return Err(self.blame(warband, None, phrase!("campaign-nobody-fielded").into()));
        }
        if line_up.is_none() && band.living().any(|member| member.reserve) {
            self.note(warband, None, phrase!("campaign-reserves-played"));
        }
        for fighter in unfit {
            self.note(warband, Some(fighter), phrase!("campaign-played-unfit"));
        }
        for error in said(&list, list.sheet.findings.iter()) {
            self.note(warband, None, phrase!("campaign-line-up-illegal", error = error));
        }
        Ok(list)
    }

    fn read_fighters(&self, game: &mut Aftermath, lines: Vec<FighterReport>) -> Result<(), Fault> {
        let mut seen = vec![false; game.fighters.len()];
        for mut line in lines {
            let position = game.subject(self, &line)?;
            let ReportedFighter { side, warband, id, .. } = game.fighters[position];
            let blame = |fault: Fault| self.blame(warband, Some(id), fault);
            let member = self.member(warband, id)?;
            if std::mem::replace(&mut seen[position], true) {
                let twice = phrase!("campaign-listed-twice", name = member.name.clone());
                return Err(self.blame(warband, None, twice.into()));
            }
            self.own_keys(line.given()).map_err(blame)?;
            self.own_answers(&line.answers, About::Fighter).map_err(blame)?;
            let heads = member.hired.heads();
            within(line.lost.into(), 0, heads).map_err(|fault| blame(fault.at("lost")))?;
            if i32::from(line.lost) == heads {
                (line.outcome, line.lost) = (Outcome::Dead, 0);
            } else if line.outcome == Outcome::Dead && line.lost > 0 {
                line.outcome = Outcome::Standing;
            }
            let among = line.by.and(line.by_warband);
            let by = line.by.or(line.by_warband).map(|by| game.enemy(self, side, by, among));
            let by = by.transpose().map_err(|fault| blame(fault.at("by")))?;
            if by.is_some() && line.outcome == Outcome::Standing && line.lost == 0 {
                return Err(blame(phrase!("campaign-standing-by").into()));
            }
            line.by = by.map(|by| by.fighter.unwrap_or(by.warband));
            line.by_warband = by.filter(|by| by.fighter.is_some()).map(|by| by.warband);
            let fighter = &mut game.fighters[position];
            (fighter.by, fighter.report) =
                (by, FighterReport { warband: None, name: None, ..line });
        }
        Ok(())
    }

    fn fight(&mut self, game: &mut Aftermath, lasts: bool) -> Result<(), Fault> {
        for side in &game.sides {
            self.push(side.warband, Change::Played(side.score))?;
        }
        for fighter in &mut game.fighters {
            let ReportedFighter { warband, id, value, by, .. } = *fighter;
            let (outcome, lost) = (fighter.report.outcome, fighter.report.lost);
            self.record_event(warband, id, Event::Fought { outcome, by, value })?;
            if lost > 0 && lasts {
                self.record_event(warband, id, Event::Lost(lost))?;
            }
            let used = self.use_up(&game.sides[fighter.side].list, fighter);
            used.map_err(|fault| self.blame(warband, Some(id), fault))?;
        }
        for fighter in game.fighters.iter().filter(|f| f.report.outcome.fell() || f.report.lost > 0)
        {
            if let Some(Who { warband, fighter: Some(victor) }) = fighter.by {
                self.record_event(
                    warband,
                    victor,
                    Event::Felled(Who::new(fighter.warband, fighter.id)),
                )?;
            }
        }
        Ok(())
    }

    fn use_up(&mut self, list: &CampaignList, fighter: &mut ReportedFighter) -> Result<(), Fault> {
        let lines = list.fielded(fighter.id).map_or(&[][..], |fielded| &fielded.lines);
        for pick in &mut fighter.report.used {
            let held = &self.member(fighter.warband, fighter.id)?.gear;
            let found = Gear::find(held.iter(), &list.catalog, Slot::Items, *pick);
            // Gear that his card prints comes with him to every game.
            let printed =
                |card: &&crate::Card| lines.iter().any(|l| l.what == Priceable::Printed(card.id));
            if found.is_err() && list.catalog.named(Kind::Item, &pick.item).iter().any(printed) {
                continue;
            }
            let gear = found?;
            let uses = list.catalog.card(gear.card()).and_then(|card| card.stats.get("uses"));
            // Whatever its card says, an item may be drunk, broken or thrown overboard.
            let uses = uses.unwrap_or(1);
            let spent = held.iter().filter(|own| own.pick == gear.pick).map(|own| own.spent).max();
            let last = i32::from(spent.unwrap_or(0)) + 1 >= uses;
            *pick = gear.pick;
            if !last {
                let most = u16::try_from(uses - 2).unwrap_or(u16::MAX);
                let precondition = Precondition::Spent { fighter: fighter.id, pick: *pick, most };
                self.push(fighter.warband, Change::Provided(precondition))?;
            }
            let event = if last { Event::UsedUp(*pick) } else { Event::Spent(*pick) };
            self.record_event(fighter.warband, fighter.id, event)?;
            if last {
                self.stash_fittings(list, fighter.warband, fighter.id, pick.item)?;
            }
        }
        Ok(())
    }

    /// What went on an item that he no longer has, such as a bow's arrows, goes to the stash.
    fn stash_fittings(
        &mut self,
        list: &CampaignList,
        warband: Id,
        fighter: Id,
        item: Id,
    ) -> Result<(), Fault> {
        let held = self.member(warband, fighter)?.gear.clone();
        let lines = list.fielded(fighter).map_or(&[][..], |fielded| &fielded.lines);
        if lines.iter().any(|line| line.what == Priceable::Printed(item))
            || held.iter().any(|gear| gear.card() == Kind::Item.of(item))
        {
            return Ok(());
        }
        for gear in held.into_iter().filter(|gear| gear.is_movable() && gear.pick.on == Some(item))
        {
            self.push(warband, Change::Lose(Some(fighter), gear))?;
            self.push(warband, Change::Gain(None, gear))?;
        }
        Ok(())
    }

    fn succeed(
        &mut self,
        game: &Aftermath,
        named: &BTreeMap<Id, Id>,
    ) -> Result<BTreeMap<Id, Id>, Fault> {
        let playing: Vec<_> = game.sides.iter().map(|side| side.warband).collect();
        let mut successors = self.by_warband(&playing, named).map_err(|f| f.at("successors"))?;
        let keeps_leader = self.state().game.campaign_rules().keeps_leader;
        for warband in playing {
            let band = self.warband(warband)?;
            match successors.get_mut(&warband) {
                Some(_) if !keeps_leader => {
                    return Err(self.not_in_game().at("successors"));
                }
                Some(_) if band.leader.is_some() => {
                    let cause = phrase!("campaign-leader-lives").into();
                    return Err(self.blame(warband, band.leader, cause));
                }
                Some(successor) => {
                    *successor = band.serving(*successor)?.id;
                    self.push(warband, Change::Lead(*successor))?;
                }
                None if keeps_leader && band.leader.is_none() && band.living().next().is_some() => {
                    self.note(warband, None, phrase!("campaign-needs-leader"));
                }
                None => {}
            }
        }
        Ok(successors)
    }
}
