//! A game that was played, as each game's rules get it, and the finding of its fighters by name.

use super::{CampaignList, Die, EntryBuilder, FighterReport, Outcome, Report, Rolls, Score, Who};
use crate::{Fault, Id, phrase};

/// A game, with every name resolved. A game's rules fill in the dice that were not given.
pub struct Aftermath {
    pub sides: Vec<ReportedSide>,
    /// Everyone who was fielded, side after side.
    pub fighters: Vec<ReportedFighter>,
}

pub struct ReportedSide {
    pub warband: Id,
    pub score: Score,
    /// As it took the field.
    pub list: CampaignList,
    pub rolls: Rolls,
    pub loot: i32,
    pub answers: crate::Answers,
    /// The warbands that it fought against.
    pub enemies: Vec<Id>,
    /// The value that it took out, if the players typed it.
    pub defeated: Option<i32>,
}

pub struct ReportedFighter {
    /// A position in `sides`.
    pub side: usize,
    pub warband: Id,
    pub id: Id,
    pub value: i32,
    pub by: Option<Who>,
    pub report: FighterReport,
}

impl Aftermath {
    /// The warband that a fighter's defeat counts for: his one enemy, else the one named.
    pub(crate) fn victor(&self, fighter: &ReportedFighter) -> Option<Id> {
        match self.sides[fighter.side].enemies[..] {
            [enemy] => Some(enemy),
            _ => fighter.by.map(|by| by.warband),
        }
    }

    /// The enemy fighter or warband that a fighter of `side` means by `name`.
    pub(crate) fn enemy(
        &self,
        builder: &EntryBuilder,
        side: usize,
        name: Id,
        among: Option<Id>,
    ) -> Result<Who, Fault> {
        let among = among.map(|name| builder.warband(name).map(|band| band.id)).transpose()?;
        let is_enemy = |warband: &Id| self.sides[side].enemies.contains(warband);
        let enemies = self.sides.iter().filter(|side| is_enemy(&side.warband));
        let (mut fits, mut known) = (Vec::new(), Vec::new());
        for enemy in enemies.filter(|side| among.is_none_or(|among| among == side.warband)) {
            let band = builder.warband(enemy.warband)?;
            let fielded = |id: Id| enemy.list.roster.position(id).is_some();
            let called = band.called(name).into_iter().filter(|member| fielded(member.id));
            fits.extend(called.map(|member| Who::new(band.id, member.id)));
            let members = band.members.iter().filter(|member| fielded(member.id));
            known.extend(members.flat_map(|member| crate::Lang::ALL.map(|l| member.name.get(l))));
            known.push(band.name());
        }
        let band = builder.warband(name).ok().map(|band| band.id).filter(is_enemy);
        let elsewhere = |band: &std::sync::Arc<super::Warband>| !band.called(name).is_empty();
        match (&fits[..], band) {
            ([who], _) => Ok(*who),
            ([], Some(warband)) => Ok(Who { warband, fighter: None }),
            ([], None)
                if builder.warband(name).is_ok()
                    || builder.state().warbands.iter().any(elsewhere) =>
            {
                Err(phrase!("campaign-not-an-enemy", name = name).into())
            }
            ([], None) => Err(Fault::unknown(phrase!("campaign-what-enemy"), &name, known)),
            _ => Err(phrase!("campaign-two-enemies", name = name).into()),
        }
    }

    /// Fills in the dice that were not given from an older report of the same game.
    pub(super) fn keep_dice(&mut self, old: Report) {
        let keep = |die: &mut Die, old: Option<Die>| {
            *die = old.filter(|_| *die == Die::Roll).unwrap_or(*die)
        };
        for side in &mut self.sides {
            side.answers.keep_dice(old.answers.get(&side.warband).unwrap_or(&Default::default()));
            let Some(rolls) = old.rolls.get(&side.warband) else { continue };
            side.rolls.prize =
                side.rolls.prize.or(rolls.prize.filter(|_| side.score == Score::Won));
            side.rolls.treasure.iter_mut().for_each(|die| keep(die, rolls.treasure));
        }
        for line in old.fighters {
            let same = |own: &&mut ReportedFighter| {
                (Some(own.warband), Some(own.id)) == (line.warband, line.name)
            };
            let Some(ReportedFighter { report, .. }) = self.fighters.iter_mut().find(same) else {
                continue;
            };
            report.answers.keep_dice(&line.answers);
            report.loot.iter_mut().zip(line.loot).for_each(|(die, old)| keep(die, Some(old)));
            if report.advances.is_empty() && report.outcome != Outcome::Dead {
                report.advances = line.advances;
            }
        }
    }

    fn side(&self, builder: &EntryBuilder, warband: Id) -> Result<usize, Fault> {
        let band = builder.warband(warband)?;
        let side = self.sides.iter().position(|side| side.warband == band.id);
        side.ok_or_else(|| phrase!("campaign-did-not-play", name = band.name()).into())
    }

    /// The position in `fighters` of the one that a line of the report is about.
    pub(super) fn subject(
        &self,
        builder: &EntryBuilder,
        line: &FighterReport,
    ) -> Result<usize, Fault> {
        let name = line.name.ok_or_else(|| phrase!("campaign-line-needs-name"))?;
        let side = match line.warband {
            Some(warband) => &self.sides[self.side(builder, warband)?],
            None => {
                let has = |s: &&ReportedSide| {
                    builder.warband(s.warband).is_ok_and(|b| !b.called(name).is_empty())
                };
                let mut sides = self.sides.iter().filter(has);
                match (sides.next(), sides.next()) {
                    (Some(side), None) => side,
                    (None, _) => &self.sides[0],
                    _ => return Err(phrase!("campaign-line-needs-warband", name = name).into()),
                }
            }
        };
        let id = builder.warband(side.warband)?.serving(name)?.id;
        let position = self.fighters.iter().position(|f| (f.warband, f.id) == (side.warband, id));
        let absent =
            || builder.blame(side.warband, Some(id), phrase!("campaign-not-fielded").into());
        position.ok_or_else(absent)
    }
}
