//! The odds screen's two fighters: from a saved warband, or from the catalogue.

use super::{AdviceArea, Contender, OddsView};
use crate::{EvaluatedList, Result, WarbandId, games::Labelled};
use muster_rules::{CardEntry, GameId, Id, Input, Kind, Missing, Voice, odds::Roll};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
pub struct OddsQuestion {
    pub game: GameId,
    pub roll: Roll,
    pub fighter: OddsPick,
    pub target: OddsPick,
    pub given: BTreeMap<String, String>,
}

impl OddsQuestion {
    pub(super) fn warbands(&self) -> impl Iterator<Item = &WarbandId> {
        self.fighter.warband.iter().chain(&self.target.warband)
    }
}

#[derive(Debug, Deserialize, TS)]
pub struct OddsPick {
    /// Null for the catalogue.
    pub warband: Option<WarbandId>,
    /// His id, or a profile's.
    pub fighter: Id,
}

/// Whom a warband, or the catalogue, has to pick from.
#[derive(Debug, Serialize, TS)]
pub struct OddsSource {
    pub warband: Option<WarbandId>,
    pub game: GameId,
    pub name: String,
    pub rolls: Vec<Roll>,
    pub groups: Vec<OddsGroup>,
}

#[derive(Debug, Serialize, TS)]
pub struct OddsGroup {
    pub label: String,
    pub fighters: Vec<Labelled>,
}

impl AdviceArea<'_> {
    fn source(&self, game: GameId, warband: Option<&str>) -> Result<EvaluatedList> {
        warband.map_or_else(|| self.blank_list(game), |id| self.app.library_area().warband(id))
    }

    /// A warband brings its own game.
    pub(super) fn odds_source(
        &self,
        game: GameId,
        warband: Option<WarbandId>,
    ) -> Result<OddsSource> {
        let list = self.source(game, warband.as_deref())?;
        let (EvaluatedList { catalog, roster, .. }, words) = (&list, list.words(self.app.lang()));
        let group = |faction: Option<Id>| {
            let profiles = catalog.cards(Kind::Profile).filter(|card| card.faction == faction);
            let label = faction
                .map_or_else(|| words.game(game), |id| words.show(&Kind::Faction.of(id).into()));
            let fighters =
                profiles.map(|card| Labelled { id: card.id, label: card.shown(self.app.lang()) });
            OddsGroup { label, fighters: fighters.collect() }
        };
        let mut groups: Vec<_> = match warband {
            None => catalog
                .cards(Kind::Faction)
                .map(|card| Some(card.id))
                .chain([None])
                .map(group)
                .collect(),
            Some(_) => {
                let fighters = roster.fighters.iter().zip(words.shown_names());
                let fighters = fighters
                    .map(|(fighter, name)| Labelled { id: fighter.id, label: name.clone() });
                vec![OddsGroup { label: roster.name.clone(), fighters: fighters.collect() }]
            }
        };
        groups.retain(|group| !group.fighters.is_empty());
        let (game, name) = (roster.game, roster.name.clone());
        Ok(OddsSource { warband, game, name, rolls: game.rolls().to_vec(), groups })
    }

    fn contenders(&self, question: &OddsQuestion) -> Result<[Contender; 2]> {
        let contender = |pick: &OddsPick| {
            let list = self.source(question.game, pick.warband.as_deref())?;
            match list.roster.position(pick.fighter) {
                Some(position) => Ok(Contender { list, position }),
                None => Contender::named(&list, &pick.fighter),
            }
        };
        Ok([contender(&question.fighter)?, contender(&question.target)?])
    }

    pub(super) fn work_out_odds(&self, question: OddsQuestion) -> Result<OddsView> {
        self.odds_on_screen(question.roll, &self.contenders(&question)?, &question.given)
    }

    /// Writes the figures that the player entered on the cards that lacked them, in his catalogue.
    /// Gives their keys.
    pub(super) fn keep_odds_figures(&self, question: OddsQuestion) -> Result<Vec<String>> {
        let [fighter, target] = self.contenders(&question)?;
        let controls = fighter.against(&target, question.roll, &question.given)?.controls;
        let (game, mut kept) = (question.game, Vec::new());
        self.app.write(|_| {
            for control in controls {
                let (Some(missing), Some(text)) = (control.missing, control.value) else {
                    continue;
                };
                let catalog = self.app.catalog(game, &[])?;
                if catalog.card(missing.card).is_some() {
                    let mut entry = CardEntry::new(missing.card);
                    entry.set(missing.field, as_field(game, missing, text));
                    let place =
                        crate::Words::of_catalog(self.app.lang(), &catalog).show(&control.label);
                    self.app
                        .club_area()
                        .type_values(game, &[], &entry)
                        .map_err(|fault| fault.at(place))?;
                    kept.push(control.key);
                }
            }
            Ok(())
        })?;
        Ok(kept)
    }
}

fn as_field(game: GameId, missing: Missing, text: String) -> Value {
    let field = game.fields(missing.card.kind).iter().find(|field| field.key == missing.field);
    match (field.map(|field| field.input), text.parse::<i32>()) {
        // Such a card prints what its armour stops as a negative number.
        (Some(Input::Number { max: ..=0, .. }), Ok(number)) => (-number).into(),
        (Some(Input::Number { .. }), Ok(number)) => number.into(),
        _ => text.into(),
    }
}
