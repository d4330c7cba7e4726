//! The starter book has no campaign: all of this is Muster's ruling.

use crate::{
    Catalog, Fault, Fighter, FormatOption, Input, Kind,
    ledger::{
        Change, Customs, Die, Draft, MOST, Reason, Score, Season,
        aftermath::{Aftermath, Fighting},
    },
    phrase,
};

const fn payout(key: &'static str) -> FormatOption {
    FormatOption { key, input: Input::Number { min: 0, max: MOST } }
}

const CUSTOMS: Customs = Customs {
    purse: 500,
    options: &[payout("win"), payout("draw"), payout("loss")],
    report_keys: &["loot"],
    counts_defeated: true,
    rulings: &["spearhead", "defeated", "carcass", "level", "sale"],
    ..Customs::PLAIN
};

impl Season for super::KharnAges {
    fn customs(&self) -> &'static Customs {
        &CUSTOMS
    }

    fn after_game(&self, draft: &mut Draft, game: &mut Aftermath) -> Result<(), Fault> {
        let fallen = || game.fighters.iter().filter(|fighter| fighter.report.outcome.fell());
        for side in &game.sides {
            let defeated = fallen().filter(|fighter| game.victor(fighter) == Some(side.warband));
            let krowns = defeated.fold(0_i32, |sum, fighter| sum.saturating_add(fighter.value));
            if krowns > 0 {
                draft.push(side.warband, Change::Defeated(krowns))?;
            }
            let payout = draft.state().terms.number(match side.score {
                Score::Won => "win",
                Score::Drawn => "draw",
                Score::Lost => "loss",
            });
            draft.gold(side.warband, payout, Reason::new("payout"))?;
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
                None => loot(draft, fighter),
            };
            looted.map_err(|fault| draft.blame(fighter.warband, Some(fighter.id), fault))?;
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

fn loot(draft: &mut Draft, fighter: &mut Fighting) -> Result<(), Fault> {
    for die in &mut fighter.report.loot {
        if let Some(krowns) = draft.roll(die.sum(), 2, 5)? {
            *die = Die::Sum(krowns);
            let reason = Reason::new("loot").about(fighter.warband, fighter.id);
            draft.gold(fighter.warband, krowns, reason)?;
        }
    }
    Ok(())
}
