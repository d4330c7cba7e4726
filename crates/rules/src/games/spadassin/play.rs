//! Spadassin at the table.

use super::{Spadassin, rolls::Rolls};
use crate::ledger::FighterReport;
use crate::{
    Evaluated, Kind, Phrase,
    odds::Roll,
    phrase,
    play::{Actor, Band, Condition, Event, Morale, Play, Side, State},
};

const DUELS: &str = "duels";
const FATIGUE: State = State::count("fatigue");
const FIGHTING: &str = "fighting";
const RUNNING: &str = "running";
/// Kept between rounds, and never shown.
const RAN: &str = "ran";
const STUNNED: &str = "stunned";

impl Play for Spadassin {
    fn states(&self) -> &'static [State] {
        const STATES: &[State] = &[
            State::flag(FIGHTING),
            State::flag(RUNNING),
            State::flag("ground"),
            State::flag(STUNNED),
            State::flag("disarmed"),
            State::flag("hidden"),
            FATIGUE,
            State::count(DUELS),
        ];
        STATES
    }

    fn morale(&self) -> Option<Morale> {
        Some(Morale { failures: 2, causes: &["targeted", "beaten", "blunder"] })
    }

    fn tests_morale(&self, list: Evaluated, fighter: usize) -> bool {
        Rolls::of(list, fighter).tests_morale()
    }

    fn react(&self, event: Event, band: &mut Band) {
        match event {
            Event::Hurt { fighter, .. } => band.call(fighter, "hurt", None),
            Event::Marked(fighter, STUNNED) => tire(&mut band.statuses[fighter]),
            Event::Left(fallen, _) => {
                if band.side.list.sheet.leader == Some(fallen) {
                    band.call_all("chief", Some(fallen));
                }
                let size = band.statuses.len();
                if size - band.standing().len() == size.div_ceil(2) {
                    band.call_all("half", None);
                }
            }
            Event::RoundEnded => {
                for fighter in band.standing() {
                    let recovery = best(band.side.list, fighter, "recovery").unwrap_or(1);
                    end_round(&mut band.statuses[fighter], recovery);
                }
            }
            _ => {}
        }
    }

    fn circumstances(&self, _roll: Roll, actor: Actor, target: Actor) -> Vec<(String, String)> {
        let worn = |own: Actor| (own.wounds() + own.status().state(FATIGUE.key)).min(9);
        let figures = [
            ("fighter.fatigue", worn(actor)),
            ("target.fatigue", worn(target)),
            ("fighter.extra-dice", target.is("ground").into()),
        ];
        let left = target.health_left().map(|left| ("target.wounds", left.min(99)));
        figures.into_iter().chain(left).map(|(key, own)| (key.into(), own.to_string())).collect()
    }

    fn answer_from_table(&self, status: &Condition, line: &mut FighterReport) {
        line.duels = u16::try_from(status.state(DUELS)).unwrap_or(u16::MAX);
    }

    fn notices(&self, side: &Side, statuses: &[Condition], fighter: Option<usize>) -> Vec<Phrase> {
        let Some(fighter) = fighter else {
            let scatters = scatters(side.list, statuses);
            return scatters.then(|| phrase!("spadassin-scatters")).into_iter().collect();
        };
        let status = &statuses[fighter];
        let wounds = side.health(fighter).map_or(0, |health| status.spent(&health.key));
        let dice = wounds + status.state(FATIGUE.key);
        let notices = [
            (dice > 0).then(|| phrase!("spadassin-dice-lost", dice = dice)),
            (wounds > 0).then(|| phrase!("spadassin-cannot-run")),
            (status.failures > 0).then(|| phrase!("spadassin-shaken")),
        ];
        notices.into_iter().flatten().collect()
    }
}

/// The highest such figure among his skills.
fn best(list: Evaluated, fighter: usize, key: &str) -> Option<u32> {
    let skills = list.sheet.fighters[fighter].skills.iter();
    let cards = skills.filter_map(|skill| list.catalog.get(Kind::Skill, skill.skill));
    cards.filter_map(|card| u32::try_from(card.stats.get(key)?).ok()).max()
}

fn tire(status: &mut Condition) {
    status.set_state(FATIGUE.key, (status.state(FATIGUE.key) + 1).min(FATIGUE.most));
}

/// A round of melee tires, and so does a second round of running in a row; any other rests.
fn end_round(status: &mut Condition, recovery: u32) {
    let [fought, ran, ran_before] = [FIGHTING, RUNNING, RAN].map(|key| status.state(key) > 0);
    if fought || (ran && ran_before) {
        tire(status);
    } else if !ran {
        status.set_state(FATIGUE.key, status.state(FATIGUE.key).saturating_sub(recovery));
    }
    status.set_state(RAN, ran.into());
    status.set_state(RUNNING, 0);
}

/// Three quarters are gone, and neither a chief nor fanaticism holds the rest.
fn scatters(list: Evaluated, statuses: &[Condition]) -> bool {
    let standing = statuses.iter().filter(|status| status.stands()).count();
    let led = list.sheet.leader.is_some_and(|leader| statuses[leader].stands());
    let faction = list.roster.faction.and_then(|id| list.catalog.get(Kind::Faction, id));
    let fanatic = faction.is_some_and(|faction| faction.stats.get("fearless") == Some(1));
    standing > 0 && standing * 4 <= statuses.len() && !led && !fanatic
}
