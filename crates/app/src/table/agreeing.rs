//! A game shows both lists. While a campaign's are hidden, it waits for each side to agree.

use super::TableArea;
use crate::{Result, access::only_if};
use muster_store::{GameSide, Setup, Tables};

impl TableArea<'_> {
    pub(super) fn invite_sides(&self, tables: &Tables, game: &str, setup: &Setup) -> Result<()> {
        let Some(campaign) = &setup.campaign else { return Ok(()) };
        let sight = self.app.campaign_area().campaign(campaign)?.sight()?;
        let shown = tables.club_campaign(campaign)? == Some(true);
        for warband in setup.sides.iter().map(|side| side.warband) {
            let agreed = shown || sight.acts_for(warband);
            tables.put_game_side(&GameSide {
                game: game.into(),
                campaign: campaign.clone(),
                warband,
                agreed,
            })?;
        }
        Ok(())
    }

    /// The names of the sides that have yet to agree, and whether the caller can for one.
    pub(super) fn awaited(&self, game: &str, setup: &Setup) -> Result<(Vec<String>, bool)> {
        let sides = self.app.read(|tables| Ok(tables.sides_of_game(game)?))?;
        let waits = |warband| sides.iter().any(|side| side.warband == warband && !side.agreed);
        let names = setup
            .sides
            .iter()
            .filter(|side| waits(side.warband))
            .map(|side| side.roster.name.clone());
        Ok((names.collect(), !self.own_awaited(sides)?.is_empty()))
    }

    fn own_awaited(&self, mut sides: Vec<GameSide>) -> Result<Vec<GameSide>> {
        sides.retain(|side| !side.agreed);
        if let Some(first) = sides.first() {
            let sight = self.app.campaign_area().campaign(&first.campaign)?.sight()?;
            sides.retain(|side| sight.acts_for(side.warband));
        }
        Ok(sides)
    }

    pub(super) fn table_agree(&self, id: String) -> Result<()> {
        self.app.write(|tables| {
            let sides = tables.sides_of_game(&id)?;
            let begun = sides.iter().all(|side| side.agreed);
            let own = self.own_awaited(sides)?;
            only_if(begun || !own.is_empty())?;
            own.into_iter()
                .try_for_each(|side| Ok(tables.put_game_side(&GameSide { agreed: true, ..side })?))
        })
    }
}
