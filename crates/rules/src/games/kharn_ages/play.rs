//! Khârn-Âges at the table.

use super::{
    KharnAges, casting, manoeuvres,
    plight::{self, ALERT, DAZED, FROSTBITE, GROUND, JUST_POISONED, LAST_STAND, ROOTED, STUNNED},
    rolls::Threat,
};
use crate::{
    Arg, Evaluated, Phrase, TrackKind,
    odds::{Combatant, Role, Roll},
    phrase,
    play::{Actor, Band, Event, Lapse, Manoeuvre, Morale, Play, Prompt, State, UNHEALABLE},
};

const FRIGHTENED: &str = "frightened";
const POISON: State = State::count(plight::POISON);
const BLEEDING: &str = "bleeding";
const FIRE: &str = "fire";
const AMBUSH: &str = "ambush";
const TERROR: &str = "terror";
/// The test, and the state of one who has failed it.
const FRIGHT: &str = "fright";
const FRIGHT_RESULT: &str = "fright-result";
/// Fright takes half of the AP that he is about to regain. Never shown.
const SHOCKED: &str = "shocked";
/// From this Intellect on, fire calls for no test.
const CALM_AT_FIRE: i32 = 5;

impl Play for KharnAges {
    fn states(&self) -> &'static [State] {
        const STATES: &[State] = &[
            State::flag(GROUND),
            State::flag(STUNNED),
            State::flag(DAZED),
            State::flag(FRIGHTENED),
            State::flag(FIRE),
            State::flag(FROSTBITE),
            State::count(BLEEDING),
            POISON,
            State::flag(FRIGHT),
            State::flag(ROOTED),
            State::flag(LAST_STAND),
            State::flag(ALERT),
            State::flag("hidden"),
            State::flag(AMBUSH),
            UNHEALABLE,
        ];
        STATES
    }

    fn lapses(&self) -> &'static [(&'static str, Lapse)] {
        &[
            (DAZED, Lapse::AtActivation),
            (STUNNED, Lapse::AtActivation),
            (AMBUSH, Lapse::AtActivation),
            (FROSTBITE, Lapse::AfterActivation),
            (ROOTED, Lapse::AfterActivation),
            (ALERT, Lapse::AtManoeuvre),
            (LAST_STAND, Lapse::WithRound),
        ]
    }

    fn prompts(&self) -> &'static [Prompt] {
        &[
            Prompt {
                key: FRIGHT,
                answers: &["passed", "failed"],
                faces: &[],
                raised: true,
                delays: true,
            },
            Prompt {
                key: FRIGHT_RESULT,
                answers: &["faints", "rooted", "shocked", "flees", "struck", "strikes"],
                faces: &[1, 3, 5, 7, 9, 10],
                raised: false,
                delays: true,
            },
        ]
    }

    fn alternates(&self) -> bool {
        true
    }

    fn initiative(&self, model: Actor) -> Option<u32> {
        let level = || Some(model.combatant().profile()?.level?.unsigned_abs());
        if model.is(AMBUSH) { Some(0) } else { level() }
    }

    fn markers(
        &self,
        list: Evaluated,
        warlord: usize,
        stands: &dyn Fn(usize) -> bool,
    ) -> Option<crate::Markers> {
        super::ost::markers(&super::evaluate::judged(list.catalog, list.roster), warlord, stands)
    }

    fn heirs(&self, list: Evaluated, stands: &dyn Fn(usize) -> bool) -> Vec<usize> {
        super::ost::heirs(list, stands)
    }

    fn opening_states(&self) -> &'static [&'static str] {
        &[AMBUSH]
    }

    fn manoeuvres(&self, model: Actor) -> Vec<Manoeuvre> {
        manoeuvres::of(model)
    }

    fn circumstances(&self, roll: Roll, model: Actor, target: Actor) -> Vec<(String, String)> {
        let path = casting::path_bonus(model).filter(|_| roll == Roll::Spell);
        let path = path.map(|bonus| ("fighter.modifier".into(), bonus.sure().min(20).to_string()));
        let figures =
            [plight::figures(model, Role::Fighter), plight::figures(target, Role::Target)];
        figures.concat().into_iter().chain(path).collect()
    }

    fn defence_cost(&self, roll: Roll, column: &str, target: Actor) -> u32 {
        // A spell's columns are the caster's AP. The free defence stays, to show something.
        let engaged = column.parse().ok().filter(|&engaged| engaged > 0 && roll != Roll::Spell);
        engaged.map_or(0, |engaged| manoeuvres::defence_cost(target, engaged))
    }

    fn remarks(&self, model: Actor) -> Vec<Phrase> {
        let level = model.combatant().profile().and_then(|card| card.level);
        let dice = plight::dice(model).filter(|&dice| Some(dice as i32) < level);
        let mastery = model.gauges().iter().filter(|gauge| gauge.kind == TrackKind::Mastery);
        let lost = mastery.filter(|gauge| gauge.boxes(model.status()) == Some(0));
        let lost: Vec<_> = lost.map(|gauge| gauge.label.as_str()).collect();
        let remarks = [
            dice.map(|dice| phrase!("kharn-ages-dice-left", dice = dice)),
            (!lost.is_empty()).then(|| phrase!("kharn-ages-mastery-lost", dice = Arg::all(lost))),
            casting::path_bonus(model).map(|bonus| bonus.told()),
            model.spent_spells(model.combatant().spells().into_iter().map(casting::of)),
        ];
        remarks.into_iter().flatten().collect()
    }

    fn morale(&self) -> Option<Morale> {
        Some(Morale { failures: 3, causes: &[TERROR, FIRE, "other"] })
    }

    fn tests_morale(&self, list: Evaluated, position: usize) -> bool {
        Threat::Other.spared_by(Combatant { list, position }).is_none()
    }

    fn is_company(&self, _list: Evaluated, _fighter: usize) -> bool {
        true
    }

    fn tests_for(&self, list: Evaluated, position: usize, cause: &str) -> bool {
        let threat = match cause {
            TERROR => Threat::Terror,
            FRIGHT => Threat::Fright,
            _ => Threat::Other,
        };
        threat.spared_by(Combatant { list, position }).is_none()
    }

    fn regained(&self, kind: TrackKind, boxes: u32, failures: u32) -> Option<u32> {
        match (kind, failures) {
            (TrackKind::Mastery, _) | (TrackKind::Actions, 0) => Some(boxes),
            (TrackKind::Actions, 1) => Some(boxes / 2),
            (TrackKind::Actions, _) => Some(0),
            _ => None,
        }
    }

    fn react(&self, event: Event, band: &mut Band) {
        match event {
            Event::Activated(fighter) => take_tolls(band, fighter),
            Event::Readied(fighter) if band.statuses[fighter].is(SHOCKED) => shock(band, fighter),
            Event::Marked(fighter, STUNNED) => band.mark(fighter, GROUND, 1),
            Event::Marked(fighter, FIRE) if panics_at_fire(band.combatant(fighter)) => {
                band.call(fighter, FIRE, None);
            }
            Event::Overcame(fighter, cause) if cause == "last" => band.mark(fighter, LAST_STAND, 1),
            Event::Answered { fighter, prompt: FRIGHT, answer } => {
                let failed = answer == Some(1);
                band.statuses[fighter].set_state(FRIGHT, failed.into());
                if failed {
                    band.ask(fighter, FRIGHT_RESULT);
                }
            }
            Event::Answered { fighter, answer: Some(result), .. } => match result {
                0 => band.mark(fighter, STUNNED, 1),
                1 => band.mark(fighter, ROOTED, 1),
                2 => shock(band, fighter),
                _ => {}
            },
            Event::Marked(fighter, state) if state == POISON.key => {
                let status = &mut band.statuses[fighter];
                status.set_state(JUST_POISONED, (status.state(POISON.key) == 1).into());
            }
            Event::Forwent(fighter) => {
                let asked = [FRIGHT, FRIGHT_RESULT].map(|key| band.withdraw(fighter, key));
                if asked.contains(&true) {
                    band.statuses[fighter].set_state(FRIGHT, 0);
                }
            }
            Event::Left(..) => band.call_last(),
            Event::Tested { fighter, passed } => {
                band.statuses[fighter].set_state(FRIGHTENED, (!passed).into());
                if passed {
                    return;
                }
                band.call(fighter, "again", None);
                let status = &band.statuses[fighter];
                // In the middle of his activation, he was walking up to the terror.
                if status.is_active() && !status.is_waiting() {
                    band.lose_actions(fighter, |left, _| left / 2);
                }
            }
            _ => {}
        }
    }
}

fn panics_at_fire(model: Combatant) -> bool {
    let cards = model.skills().map(|(card, _)| card).chain(model.profile());
    let is_mage =
        cards.into_iter().any(|card| card.ways.as_ref().is_some_and(|ways| !ways.is_empty()));
    !is_mage && model.fielded().stats.get("intellect").unwrap_or(0) < CALM_AT_FIRE
}

/// Takes half of his usual AP, now or as soon as they are back.
fn shock(band: &mut Band, fighter: usize) {
    let is_waiting = band.statuses[fighter].is_waiting();
    band.statuses[fighter].set_state(SHOCKED, is_waiting.into());
    if !is_waiting {
        band.lose_actions(fighter, |_, usual| usual.div_ceil(2));
    }
}

fn take_tolls(band: &mut Band, fighter: usize) {
    let model = band.combatant(fighter);
    let status = &mut band.statuses[fighter];
    let (bleeding, fire) = (status.state(BLEEDING), status.state(FIRE));
    let was = status.state(POISON.key);
    let poison = (was + u32::from(was > 0 && !status.is(JUST_POISONED))).min(POISON.most);
    status.set_state(POISON.key, poison);
    status.set_state(JUST_POISONED, 0);
    status.set_state(UNHEALABLE.key, (status.state(UNHEALABLE.key) + fire).min(UNHEALABLE.most));
    if model.card_for("thick-skin").is_some() {
        status.set_state(BLEEDING, 0);
    }
    band.take_toll(fighter, bleeding + fire);

    // An armour's penalty does not count towards death, so the card's own figure may be the one.
    let own = |key| model.fielded().stats.get(key).max(model.profile()?.stats.get(key));
    let vital = ["power", "agility", "corpulence", "intellect"].into_iter().filter_map(own);
    if band.statuses[fighter].stands() && vital.min().is_some_and(|least| least < poison as i32) {
        band.fall(fighter);
    }
    if band.statuses[fighter].is(FRIGHT) {
        band.ask(fighter, FRIGHT);
    }
}
