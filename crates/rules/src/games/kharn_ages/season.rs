//! The starter book has no campaign: all of this is Muster's ruling.

use crate::ledger::Report;
use crate::{Asks, Question, Times};
use crate::{
    Catalog, Fault, Fighter, FormatOption, Input, Kind,
    ledger::{
        CampaignRules, Change, Die, EntryBuilder, MOST, Reason, Score, Season,
        aftermath::{Aftermath, ReportedFighter},
    },
    phrase,
};

const fn payout(key: &'static str) -> FormatOption {
    FormatOption { key, input: Input::Number { min: 0, max: MOST } }
}

const RULES: CampaignRules = CampaignRules {
    purse: 500,
    options: &[payout("win"), payout("draw"), payout("loss")],
    questions: &[Question::of_fighter("loot", Asks::Roll { dice: 2, sides: 5 })
        .times(Times::Many)
        .spelt("butin, pillage, carcasses, carcasses pillées")],
    counts_defeated: true,
    rulings: &["spearhead", "defeated", "carcass", "level", "sale"],
    ..CampaignRules::PLAIN
};

impl Season for super::KharnAges {
    fn campaign_rules(&self) -> &'static CampaignRules {
        &RULES
    }

    fn sample_answers(&self, report: &mut Report, rng: &mut fastrand::Rng, deadly: bool) {
        for line in report.fighters.iter_mut().filter(|_| deadly && rng.u8(..4) == 0) {
            line.loot.push(Die::Roll);
        }
    }

    fn after_game(&self, builder: &mut EntryBuilder, game: &mut Aftermath) -> Result<(), Fault> {
        let fallen = || game.fighters.iter().filter(|fighter| fighter.report.outcome.fell());
        for side in &game.sides {
            let defeated = fallen().filter(|fighter| game.victor(fighter) == Some(side.warband));
            let krowns = defeated.fold(0_i32, |sum, fighter| sum.saturating_add(fighter.value));
            let krowns = side.defeated.unwrap_or(krowns);
            if krowns > 0 {
                builder.push(side.warband, Change::Defeated(krowns))?;
            }
            let payout = builder.state().terms.number(match side.score {
                Score::Won => "win",
                Score::Drawn => "draw",
                Score::Lost => "loss",
            });
            builder.gold(side.warband, payout, Reason::new("payout"))?;
        }
        // A mount leaves a carcass of its own, whether or not its rider fell.
        let models = game.sides.iter().flat_map(|side| &side.list.roster.fighters);
        let carcasses = fallen().count() + models.filter(|model| model.mount.is_some()).count();
        let looted: usize = game.fighters.iter().map(|fighter| fighter.report.loot.len()).sum();
        if looted > carcasses {
            return Err(phrase!("campaign-no-carcass", looted = looted, fell = carcasses).into());
        }
        for fighter in game.fighters.iter_mut().filter(|fighter| !fighter.report.loot.is_empty()) {
            let list = &game.sides[fighter.side].list;
            let model = list.roster.fighters.iter().find(|model| model.id == fighter.id);
            let looted = match model.and_then(|model| too_noble(&list.catalog, model)) {
                Some(people) => Err(phrase!("campaign-never-loots", people = people).into()),
                None => loot(builder, fighter),
            };
            looted.map_err(|fault| builder.blame(fighter.warband, Some(fighter.id), fault))?;
        }
        Ok(())
    }
}

/// His people, if its card says that it does not loot.
fn too_noble(catalog: &Catalog, model: &Fighter) -> Option<crate::CardRef> {
    let profile = catalog.get(Kind::Profile, model.profile?)?;
    let born = if let [origin] = profile.origins[..] { Some(origin) } else { None };
    let people = catalog.get(Kind::Faction, model.origin.or(born).or(profile.faction)?)?;
    (people.stats.get("loot") == Some(0)).then(|| people.reference())
}

fn loot(builder: &mut EntryBuilder, fighter: &mut ReportedFighter) -> Result<(), Fault> {
    for die in &mut fighter.report.loot {
        if let Some(krowns) = builder.roll(die.sum(), 2, 5)? {
            *die = Die::Sum(krowns);
            let reason = Reason::new("loot").about(fighter.warband, fighter.id);
            builder.gold(fighter.warband, krowns, reason)?;
        }
    }
    Ok(())
}
