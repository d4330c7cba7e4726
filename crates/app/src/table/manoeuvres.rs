//! What a fighter can do now, and his chances at it.

use super::{TableArea, battle::battle, saved_game};
use crate::{
    Result, Words,
    advice::{Contender, OddsView},
};
use muster_rules::{
    Arg, Id, Voice,
    odds::Roll,
    phrase,
    play::{Actor, Manoeuvre, Place},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub(super) struct ManoeuvreGroup {
    key: &'static str,
    title: String,
    manoeuvres: Vec<ManoeuvreView>,
}

#[derive(Debug, Serialize, TS)]
struct ManoeuvreView {
    key: String,
    label: String,
    /// Its entry in the reference.
    rule: Id,
    ap: Option<u32>,
    /// What he rolls, if anything and if that is known.
    sum: Option<String>,
    figures: Vec<String>,
    /// For a roll that nobody opposes.
    chance: Option<f64>,
}

#[derive(Debug, Deserialize, TS)]
pub(super) struct TableRoll {
    roll: Roll,
    who: Place,
    target: Place,
    /// The players' own values, which outrank the Table's.
    given: BTreeMap<String, String>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct RolledView {
    told: String,
    missed: bool,
}

impl TableArea<'_> {
    fn with_actor<T>(
        &self,
        id: &str,
        who: Place,
        work: impl FnOnce(Actor, &Words) -> Result<T>,
    ) -> Result<T> {
        let game = self.app.read(|tables| saved_game(tables, id))?;
        self.with_sides(&game.setup, |sides| {
            let actor = battle(&game)?.actor(sides, who)?;
            let list = actor.side().list;
            work(actor, &Words::of_list(self.app.lang(), list.catalog, list.roster))
        })
    }

    pub(super) fn table_manoeuvres(&self, id: String, who: Place) -> Result<Vec<ManoeuvreGroup>> {
        self.with_actor(&id, who, |actor, words| {
            let shown = |own: &Manoeuvre| ManoeuvreView {
                key: own.key.clone(),
                label: words.show(&own.label),
                rule: own.rule,
                ap: own.ap,
                sum: own.sum().map(|sum| words.say(&sum)),
                figures: own.figures.iter().map(|figure| words.say(figure)).collect(),
                chance: own.chance(),
            };
            let group = |alike: &[Manoeuvre]| ManoeuvreGroup {
                key: alike[0].group,
                title: words.show(&Arg::Word("manoeuvres", alike[0].group)),
                manoeuvres: alike.iter().map(shown).collect(),
            };
            Ok(actor.manoeuvres().chunk_by(|a, b| a.group == b.group).map(group).collect())
        })
    }

    /// Changes nothing: the players read the result as they would their own dice.
    pub(super) fn table_roll(
        &self,
        id: String,
        who: Place,
        manoeuvre: String,
    ) -> Result<RolledView> {
        self.with_actor(&id, who, |actor, words| {
            let rolled = actor.manoeuvre(&manoeuvre)?.roll(|| fastrand::i32(1..=10));
            let rolled = rolled.ok_or_else(|| phrase!("table-nothing-to-roll"))?;
            Ok(RolledView { told: words.say(&rolled), missed: Manoeuvre::is_miss(&rolled) })
        })
    }

    /// Leaves out the defences that the target cannot pay for.
    pub(super) fn table_odds(&self, id: String, asked: TableRoll) -> Result<OddsView> {
        let TableRoll { roll, who, target, given } = asked;
        let game = self.app.read(|tables| saved_game(tables, &id))?;
        let (named, _) = self.as_the_caller_sees(&game.setup)?;
        self.with_sides(&named, |sides| {
            let (actor, aimed) =
                (battle(&game)?.actor(sides, who)?, battle(&game)?.actor(sides, target)?);
            let contender = |place: Place| -> Result<_> {
                let list = self.app.list(named.sides[place.side].roster.clone())?;
                Ok(Contender { list, position: place.fighter })
            };
            let mut values = actor.circumstances(roll, aimed);
            values.extend(given.into_iter().filter(|(_, value)| !value.trim().is_empty()));
            let contenders = [contender(who)?, contender(target)?];
            let mut view = self.app.advice_area().odds_on_screen(roll, &contenders, &values)?;
            for column in (0..view.columns.len()).rev() {
                if !aimed.can_meet(roll, &view.columns[column].id) {
                    view.columns.remove(column);
                    view.rows.iter_mut().for_each(|row| _ = row.cells.remove(column));
                }
            }
            Ok(view)
        })
    }
}
