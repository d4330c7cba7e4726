//! The best of a model's D10, with one characteristic for each AP spent.

mod attack;

pub(super) use attack::{Way, ways_to_attack, ways_to_defend};

use super::rolls::{MasteryField, Threat, always};
use crate::{
    Card,
    odds::Gauge,
    odds::{
        Dice, Form, Heading, Outcome, Role, Roll, Table,
        d10::{Keep, Throw},
    },
    phrase,
};
use Role::{Fighter, Target};

impl Dice for super::KharnAges {
    fn rolls(&self) -> &'static [Roll] {
        &[Roll::Melee, Roll::Shot, Roll::Spell, Roll::Morale, Roll::Test]
    }

    fn gauges(&self) -> &'static [(&'static str, Gauge)] {
        &[("health", Gauge::Stat("hp")), ("ap", Gauge::Stat("ap")), ("initiative", Gauge::Level)]
    }

    fn odds(&self, roll: Roll, form: &mut Form) -> Table {
        match roll {
            Roll::Melee | Roll::Shot => attack::attacks(form, roll == Roll::Shot),
            Roll::Spell => spells(form),
            Roll::Test => {
                let dice = dice(form, Fighter);
                crate::odds::fixed::tests(form, dice)
            }
            _ => morale(form),
        }
    }
}

/// His dice, before any characteristic.
pub(super) fn dice(form: &mut Form, role: Role) -> Option<Throw> {
    let profile = form.side(role).profile();
    let (level, place) = (profile.and_then(|card| card.level), profile.map(|card| (card, "level")));
    let dice = form.figure(role, "dice", phrase!("kharn-ages-odds-dice"), 1..=5, level, place);
    let (value, reroll) = (form.count(role, "modifier", -20..=20), form.flag(role, "reroll"));
    if reroll {
        form.ruling(phrase!("odds-ruling-reroll"));
    }
    let critical = 10 - i32::from(form.flag(role, "last-stand"));
    Some(Throw { dice: dice?, keep: Keep::Best, reroll, critical, ..Throw::of(value) })
}

fn adding(throw: Option<Throw>, value: Option<i32>) -> Option<Throw> {
    Some(Throw { value: throw?.value + value?, ..throw? })
}

/// What his skills in one field do to his dice.
#[derive(Clone, Copy)]
struct Talent {
    dice: i32,
    plain_one: bool,
}

impl Talent {
    fn ask(form: &mut Form, role: Role, field: MasteryField) -> Self {
        let skills = field.skills(form.side(role));
        let mut bonus = |key| form.bonus(role, key, skills.iter().copied());
        Self { dice: bonus("extra_dice").clamp(0, 3), plain_one: bonus("plain_one") > 0 }
    }

    fn on(self, throw: Option<Throw>) -> Option<Throw> {
        throw.map(|throw| Throw {
            dice: throw.dice + self.dice,
            plain_one: self.plain_one,
            ..throw
        })
    }
}

/// His Intellect, and his dice with what his items add to a casting.
fn caster(form: &mut Form) -> (Option<i32>, Option<Throw>) {
    let intellect = form.stat(Fighter, "stats.intellect");
    let bonus =
        form.bonus(Fighter, "casting", form.fighter.items().into_iter().map(|item| (item, 1)));
    (intellect, adding(dice(form, Fighter), Some(bonus)))
}

pub(super) fn incantation(form: &mut Form, spell: &Card, ap: i32) -> Option<Throw> {
    let (intellect, own) = caster(form);
    let talent = Talent::ask(form, Fighter, MasteryField::Magic(Some(spell)));
    talent.on(adding(own, intellect.map(|intellect| intellect * ap)))
}

/// One for each of its effects.
pub(super) fn thresholds(spell: &Card) -> Vec<i32> {
    let printed = spell.notation("thresholds").unwrap_or_default().split([';', ',', '/']);
    printed.filter_map(|one| one.trim().parse().ok()).take(6).collect()
}

fn spells(form: &mut Form) -> Table {
    let (intellect, own) = caster(form);
    let mut rows = Vec::new();
    for spell in form.fighter.spells() {
        form.counts(Fighter, spell);
        let talent = Talent::ask(form, Fighter, MasteryField::Magic(Some(spell)));
        let mut thresholds: Vec<_> = thresholds(spell).into_iter().map(Some).collect();
        if thresholds.is_empty() {
            let label = phrase!("odds-difficulty-of", what = spell.reference());
            let key = format!("difficulty.{}", spell.id);
            thresholds.push(form.figure(Fighter, &key, label, 1..=99, None, None));
        }
        rows.extend(thresholds.into_iter().map(|least: Option<i32>| {
            let id = least.map_or(spell.id.to_string(), |least| format!("{}.{least}", spell.id));
            let detail = least.map(|least| phrase!("odds-difficulty", least = least));
            (Heading::new(id, spell.reference()).with(detail), (least, talent))
        }));
    }

    let efforts = [("none", None), ("0", Some(0)), ("1", Some(1)), ("2", Some(2)), ("3", Some(3))];
    let defence = form.word(Target, "resists", &efforts).map(|ap| {
        let cards = always(form.target);
        let times = ap + form.bonus(Target, "magic_intellect", cards.iter().copied());
        let intellect = if times > 0 { form.stat(Target, "stats.intellect") } else { Some(0) };
        let bonus = form.bonus(Target, "magic_defence", cards);
        let dice = Talent::ask(form, Target, MasteryField::Magic(None)).on(dice(form, Target));
        adding(dice, intellect.map(|intellect| intellect * times + bonus))
    });
    let talent = Talent::ask(form, Fighter, MasteryField::Magic(None));
    let columns = (1..=3).map(|ap: i32| {
        let throw = adding(own, intellect.map(|intellect| intellect * ap));
        let heading = Heading::new(ap.to_string(), phrase!("kharn-ages-odds-incantation", ap = ap));
        (heading.with(talent.on(throw).map(Throw::detail)), (ap, throw))
    });
    form.leaves_out(phrase!("kharn-ages-odds-left-out-spell"));
    form.ruling(phrase!("odds-ruling-criticals"));
    let chance = |least: Option<i32>, ap: i32, throw: Option<Throw>| {
        // A quick incantation is 2 harder to resist, and a complex one 2 easier.
        let defence = match defence {
            Some(defence) => Some(adding(defence, Some(2 * (ap - 2)))?),
            None => None,
        };
        Some(throw?.chance(Some(least?), defence))
    };
    Table::cross(rows, columns.collect(), |&(least, talent), &(ap, throw)| {
        Outcome::of(chance(least, ap, talent.on(throw)))
    })
}

fn morale(form: &mut Form) -> Table {
    let (temerity, intellect) =
        (form.stat(Fighter, "stats.temerity"), form.stat(Fighter, "stats.intellect"));
    let allies = form.count(Fighter, "allies", 0..=8);
    let aura = i32::from(form.flag(Fighter, "leader"));
    let (threat, help) = match form.flag_from(Fighter, "facing-terror", true) {
        true => (Threat::Terror, aura + 2 * allies),
        false => (Threat::Other, aura),
    };
    let terror = form.count_from(Fighter, "terror", 10, 1..=30);
    let fright =
        form.figure(Fighter, "fright", phrase!("kharn-ages-odds-fright-of"), 1..=30, None, None);
    let mut test = |id: &'static str, threat: Threat, value: Option<i32>, least: Option<i32>| {
        let heading = Heading::new(id, crate::Arg::Word("odds-test", id));
        if let Some(card) = threat.spared_by(form.fighter) {
            form.counts(Fighter, card);
            return (heading.with(phrase!("odds-never-tests")), Some(1.0));
        }
        let chance =
            value.zip(least).map(|(value, least)| Throw::of(value).chance(Some(least), None));
        (heading.with(value.map(|value| crate::odds::sum(1, 10, value))), chance)
    };
    Table::of_chances(vec![
        test("temerity", threat, temerity.map(|own| own + help), Some(terror)),
        test("fright", Threat::Fright, temerity.zip(intellect).map(|(a, b)| a + b + aura), fright),
    ])
}
