//! A game between warbands, as the Table screen shows it.

use super::{
    TableArea, TableGame,
    opening::{BattleOpening, BattlePrompt},
    ost::BattleOst,
    score::BattleScore,
};
use crate::{EvaluatedList, Result, WarbandId, Words};
use crate::{card_photos::takes_photo, library::saved};
use muster_rules::{
    Arg, CardRef, Face, GameId, Id, TrackKind, Voice,
    odds::Roll,
    phrase,
    play::{Action, Actor, Battle, Command, Condition, Ending, Exit, Gauge, Place, Side, Test},
};
use muster_store::{Entrant, Progress, SavedGame, Setup};
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

/// As many as a screen can follow.
const MOST_SIDES: usize = 8;

#[derive(Debug, Serialize, TS)]
pub(super) struct BattleView {
    game: GameId,
    campaign: Option<String>,
    round: u32,
    ending: Option<Ending>,
    reported: bool,
    /// The one side that still has someone on the field.
    last_side: Option<usize>,
    states: Vec<BattleState>,
    /// How a morale test is rolled, in a game that has them.
    morale: Option<String>,
    /// The causes of a test that the players report: a key and a label.
    causes: Vec<(&'static str, String)>,
    sides: Vec<BattleSide>,
    /// Until the first activation, where the sides take turns.
    opening: Option<BattleOpening>,
    /// The side that activates the next fighter.
    turn: Option<usize>,
    prompts: Vec<BattlePrompt>,
    /// Those that the odds know.
    rolls: Vec<Roll>,
    score: BattleScore,
}

#[derive(Debug, Serialize, TS)]
struct BattleState {
    key: &'static str,
    label: String,
    hint: String,
    most: u32,
}

#[derive(Debug, Serialize, TS)]
struct BattleSide {
    name: String,
    faction: Option<Id>,
    /// Whether the caller is its player.
    own: bool,
    notices: Vec<String>,
    fighters: Vec<BattleFighter>,
    ost: Option<BattleOst>,
}

#[derive(Debug, Serialize, TS)]
struct BattleFighter {
    face: Face,
    /// Those of his cards that can have a photo.
    cards: Vec<BattleCard>,
    leader: bool,
    /// How many of the characters that he stands for are on the field, and in all.
    heads: (u32, u32),
    acted: bool,
    gauges: Vec<BattleGauge>,
    states: BTreeMap<String, u32>,
    /// Those of the game's causes that can make him test his morale.
    causes: Vec<&'static str>,
    /// Why he must test his morale.
    tests: Vec<String>,
    /// They wait for his next activation.
    tests_later: bool,
    exit: Option<Exit>,
    notices: Vec<String>,
    /// His activation is the one under way.
    active: bool,
    /// The prompts that wait for an answer about him, and those that the players may raise.
    asked: Vec<&'static str>,
    raises: Vec<&'static str>,
    /// His spells that last: a key and a label.
    spells: Vec<(String, String)>,
}

#[derive(Debug, Serialize, TS)]
struct BattleCard {
    card: CardRef,
    name: String,
}

#[derive(Debug, Serialize, TS)]
struct BattleGauge {
    key: String,
    kind: TrackKind,
    label: String,
    /// `None` until the players enter it.
    boxes: Option<u32>,
    left: u32,
    mark: Option<u32>,
    vital: bool,
    /// False where the players give the number of boxes.
    known: bool,
    /// An item that is seldom used up: it shows on demand, and once it is.
    optional: bool,
}

pub(super) fn battle(game: &SavedGame) -> Result<&Battle> {
    match &game.state {
        Progress::Battle(battle) => Ok(battle),
        Progress::Race(_) => Err(phrase!("table-no-game").into()),
    }
}

pub(super) fn entrants(
    warbands: &[Id],
    list: impl Fn(Id) -> Result<EvaluatedList>,
) -> Result<Vec<Entrant>> {
    if warbands.len() > MOST_SIDES {
        return Err(phrase!("table-too-many-warbands", most = MOST_SIDES).into());
    }
    let entrant = |&warband: &Id| {
        let EvaluatedList { catalog, roster, .. } = list(warband)?;
        Ok(Entrant { warband, roster: roster.for_export(&catalog) })
    };
    warbands.iter().map(entrant).collect()
}

impl TableArea<'_> {
    pub(super) fn table_start(&self, warbands: Vec<WarbandId>) -> Result<String> {
        let saved = |id: &WarbandId| self.app.read(|tables| saved(tables, id)).map(|_| Id::new(id));
        let ids: Vec<_> = warbands.iter().map(saved).collect::<Result<_>>()?;
        let setup = Setup {
            campaign: None,
            sides: entrants(&ids, |id| self.app.library_area().warband(&id))?,
        };
        let battle = self.with_sides(&setup, Battle::new)?;
        self.start_game(&setup, &Progress::Battle(battle))
    }

    pub(super) fn table_act(&self, id: String, revision: i64, action: Action) -> Result<TableGame> {
        self.advance(id, revision, |game| {
            self.may_take(&game.setup, &action)?;
            let after = self.with_sides(&game.setup, |sides| battle(game)?.after(sides, &action));
            after.map(Progress::Battle)
        })
    }

    /// Counts on the game as it now is, whatever the player last saw of it.
    pub(super) fn table_tap(&self, id: String, tap: muster_rules::play::Tap) -> Result<TableGame> {
        self.app.write(|tables| {
            let game = super::saved_game(tables, &id)?;
            let before = battle(&game)?;
            if let muster_rules::play::Tap::Does(action) = &tap {
                self.may_take(&game.setup, action)?;
            }
            let after = self.with_sides(&game.setup, |sides| before.tapped(sides, &tap))?;
            if after != *before {
                tables.push_saved_game(&id, &Progress::Battle(after))?;
            }
            Ok(())
        })?;
        self.table_game(id)
    }

    fn commands_all(&self, setup: &Setup) -> bool {
        setup.campaign.is_none() || self.app.role() >= crate::Role::Organiser
    }

    /// To give the other side's Order would be to learn which it is.
    fn may_take(&self, setup: &Setup, action: &Action) -> Result<()> {
        let Action::Command { side, command: Command::Order { .. } } = *action else {
            return Ok(());
        };
        let own = self.as_the_caller_sees(setup)?.1;
        crate::access::only_if(
            self.commands_all(setup)
                || setup.sides.get(side).is_some_and(|side| own.contains(&side.warband)),
        )
    }

    pub(super) fn with_sides<T>(
        &self,
        setup: &Setup,
        work: impl FnOnce(&[Side]) -> Result<T>,
    ) -> Result<T> {
        let lists = setup.sides.iter().map(|side| self.app.list(side.roster.clone()));
        let lists: Vec<_> = lists.collect::<Result<_>>()?;
        let sides =
            lists.iter().map(|list| Side::new(list.evaluated(), &list.words(self.app.lang())));
        work(&sides.collect::<Vec<_>>())
    }

    pub(super) fn battle_view(&self, setup: &Setup, battle: &Battle) -> Result<BattleView> {
        let game = setup.sides.first().ok_or_else(|| phrase!("table-no-game"))?.roster.game;
        let words = Words::of_game(self.app.lang(), game);
        let word = |family, key, part| words.word(family, key, part).unwrap_or_default();
        let states = game.states().iter().map(|state| BattleState {
            key: state.key,
            label: word("state", state.key, None),
            hint: word("state", state.key, Some("hint")),
            most: state.most,
        });
        let causes = game.morale().into_iter().flat_map(|morale| morale.causes);
        let (named, own) = self.as_the_caller_sees(setup)?;
        let (sides, opening, turn, score) = self.with_sides(&named, |sides| {
            let view = |(side, entrant): (usize, &Entrant)| {
                let places = (0..sides[side].faces.len()).map(|fighter| Place { side, fighter });
                let actors: Vec<_> =
                    places.map(|it| battle.actor(sides, it)).collect::<Result<_>>()?;
                let statuses = battle.statuses.get(side).map_or(&[][..], |own| own);
                let (list, own) = (sides[side].list, own.contains(&entrant.warband));
                let words = Words::of_list(self.app.lang(), list.catalog, list.roster);
                let ost =
                    BattleOst::new(battle, sides, side, own || self.commands_all(setup), &words);
                Ok(BattleSide { ost, ..self.side_view(sides, side, statuses, &actors, own) })
            };
            let views = setup.sides.iter().enumerate().map(view).collect::<Result<_>>()?;
            Ok((
                views,
                battle.opening(sides),
                battle.turn(sides),
                BattleScore::new(battle, sides, &words),
            ))
        })?;
        Ok(BattleView {
            game,
            campaign: setup.campaign.clone(),
            round: battle.round,
            ending: battle.ending,
            reported: battle.reported,
            last_side: battle.last_side(),
            states: states.collect(),
            morale: game.morale().map(|_| word("test", "how", None)),
            causes: causes.map(|&cause| (cause, word("test", cause, Some("button")))).collect(),
            sides,
            opening: opening.map(|opening| BattleOpening::new(opening, &words)),
            turn,
            score,
            prompts: game.prompts().iter().map(|own| BattlePrompt::new(own, &words)).collect(),
            rolls: game.rolls().to_vec(),
        })
    }

    /// A campaign's fighters took the field under their names in one language. Gives them the
    /// caller's, and says which warbands are his.
    pub(super) fn as_the_caller_sees(&self, setup: &Setup) -> Result<(Setup, Vec<Id>)> {
        let mut named = setup.clone();
        let open =
            setup.campaign.as_ref().and_then(|id| self.app.campaign_area().campaign(id).ok());
        let Some(open) = open else { return Ok((named, Vec::new())) };
        for Entrant { warband, roster } in &mut named.sides {
            for fighter in &mut roster.fighters {
                let member = open.ledger.state().get(*warband).and_then(|own| own.get(fighter.id));
                if let Some(member) = member.filter(|own| {
                    crate::Lang::ALL.iter().any(|&lang| own.name.get(lang) == fighter.name)
                }) {
                    fighter.name = member.name.get(self.app.lang()).to_owned();
                }
            }
        }
        Ok((named, open.sight()?.own))
    }

    fn side_view(
        &self,
        sides: &[Side],
        side: usize,
        statuses: &[Condition],
        actors: &[Actor],
        own: bool,
    ) -> BattleSide {
        let side = &sides[side];
        let (list, game) = (side.list, side.list.roster.game);
        let words = Words::of_list(self.app.lang(), list.catalog, list.roster);
        let notices = |fighter: Option<usize>| {
            let remarks = fighter.into_iter().flat_map(|at| actors[at].remarks());
            let all = game.notices(side, statuses, fighter).into_iter().chain(remarks);
            all.map(|it| words.say(&it)).collect()
        };
        let spell = |caster: Place, (key, spell, clock): (String, Arg, Option<Place>)| {
            let on = clock.filter(|&place| place != caster).map(|place| {
                let name = sides[place.side].faces[place.fighter].name.as_str();
                phrase!("table-spell-on", spell = spell.clone(), name = name).into()
            });
            (key, words.show(&on.unwrap_or(spell)))
        };
        let prompts = || game.prompts().iter();
        let causes = game.morale().map_or(&[][..], |morale| morale.causes);
        let why = |test: &Test| {
            let cause = Arg::Word("test", test.cause.as_str());
            let about = |at| phrase!("test-about", name = Arg::Fighter(at), cause = cause.clone());
            words.show(&test.about.map_or(cause.clone(), |at| about(at).into()))
        };
        let is_order =
            |at: usize, card: &CardRef| list.roster.fighters[at].orders.contains(&card.id);
        let cards = |at: usize| {
            let mut cards: Vec<BattleCard> = Vec::new();
            for card in list.roster.fighters[at]
                .cards_used()
                .filter(|card| takes_photo(card) && !is_order(at, card))
            {
                if cards.iter().all(|own| own.card != card) {
                    cards.push(BattleCard { card, name: words.show(&card.into()) });
                }
            }
            cards
        };
        let fighter = |(at, status): (usize, &Condition)| BattleFighter {
            face: side.faces[at].clone(),
            cards: cards(at),
            leader: list.sheet.leads(at),
            heads: side.heads(at, status),
            acted: status.acted,
            gauges: side.gauges[at].iter().map(|gauge| BattleGauge::new(gauge, status)).collect(),
            states: (game.states().iter())
                .map(|state| (state.key.to_owned(), status.state(state.key)))
                .filter(|(_, value)| *value > 0)
                .collect(),
            causes: causes
                .iter()
                .copied()
                .filter(|cause| game.tests_for(list, at, cause))
                .collect(),
            tests: status.tests.iter().map(why).collect(),
            tests_later: status.awaits_retest(),
            exit: status.exit,
            notices: if status.stands() { notices(Some(at)) } else { Vec::new() },
            active: status.is_active(),
            asked: prompts().map(|own| own.key).filter(|key| status.is_asked(key)).collect(),
            raises: prompts()
                .filter(|own| own.raised && game.tests_for(list, at, own.key))
                .map(|own| own.key)
                .collect(),
            spells: Vec::from_iter(
                actors[at].running().into_iter().map(|own| spell(actors[at].place(), own)),
            ),
        };
        BattleSide {
            faction: list.roster.faction,
            name: list.roster.name.clone(),
            own,
            ost: None,
            notices: notices(None),
            fighters: statuses.iter().enumerate().map(fighter).collect(),
        }
    }
}

impl BattleGauge {
    fn new(gauge: &Gauge, status: &Condition) -> Self {
        Self {
            key: gauge.key.clone(),
            kind: gauge.kind,
            label: gauge.label.clone(),
            boxes: gauge.boxes(status),
            left: gauge.left(status).unwrap_or(0),
            mark: gauge.mark,
            vital: gauge.vital,
            known: gauge.is_known(),
            optional: gauge.optional,
        }
    }
}
