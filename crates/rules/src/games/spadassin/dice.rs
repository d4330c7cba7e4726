//! Attack and parry dice, the wound table, saves and nerve.

use super::{
    rolls::{BEST_ROLL, Hit, Rolls},
    tables::save_modifier,
};
use crate::{
    Arg, Card,
    odds::Gauge,
    odds::{Dice, Form, Heading, Outcome, Role, Roll, Table, chances::Chances},
    phrase,
};
use Role::{Fighter, Target};

/// More dice than any fighter can come by.
const MOST_DICE: i32 = 12;

impl Dice for super::Spadassin {
    fn rolls(&self) -> &'static [Roll] {
        &[Roll::Melee, Roll::Shot, Roll::Morale, Roll::Blast]
    }

    fn gauges(&self) -> &'static [(&'static str, Gauge)] {
        &[
            ("health", Gauge::Stat("wounds")),
            ("attacks", Gauge::Stat("attacks")),
            ("reputation", Gauge::Stat("reputation")),
        ]
    }

    fn odds(&self, roll: Roll, form: &mut Form) -> Table {
        match roll {
            Roll::Melee => melee(form),
            Roll::Shot | Roll::Blast => shots(form, roll == Roll::Blast),
            _ => morale(form),
        }
    }
}

/// A 1 always fails.
fn reaches(needed: i32) -> f64 {
    f64::from((7 - needed).clamp(0, 5)) / 6.0
}

/// Reads one of his rolls, and notes the cards that it counts.
fn read<T>(form: &mut Form, role: Role, roll: impl FnOnce(&mut Rolls) -> T) -> T {
    let side = form.side(role);
    let mut rolls = Rolls::of(side.list, side.position);
    let value = roll(&mut rolls);
    rolls.counted.iter().for_each(|card| form.counts(role, card));
    value
}

fn bonus(form: &mut Form, role: Role, key: &str) -> i32 {
    read(form, role, |rolls| rolls.bonus(key))
}

/// The dice that he may split between attacks and parries.
fn pool(form: &mut Form, role: Role) -> Option<i32> {
    let charge = match role == Fighter && form.flag(role, "charge") {
        true => 1 + bonus(form, role, "charge_dice"),
        false => 0,
    };
    let other = form.count(role, "extra-dice", 0..=6) - form.count(role, "fatigue", 0..=9);
    let attacks = form.stat(role, "stats.attacks")?;
    let own = read(form, role, |rolls| match role {
        Fighter => rolls.attack_dice(attacks),
        Target => rolls.parry_dice(attacks),
    });
    Some((own + charge + other).clamp(0, MOST_DICE))
}

/// What a hit comes to.
#[derive(Clone, Copy)]
struct Harm {
    endurance: Option<i32>,
    /// The roll that saves against strength 3, if he wears armour.
    save: Option<i32>,
    /// Further wounds, once, if any gets through.
    poison: i32,
}

impl Harm {
    fn ask(form: &mut Form, poisons: bool) -> Self {
        let save = read(form, Target, |rolls| rolls.save());
        let venomous = |item: &&Card| item.stats.get("poison").is_some();
        let has_poison = poisons && form.fighter.items().iter().any(venomous);
        let poison = if has_poison && form.flag(Fighter, "poison") {
            bonus(form, Fighter, "poison")
        } else {
            0
        };
        Self { endurance: form.stat(Target, "stats.endurance"), save, poison }
    }

    /// Each number of hits comes with whether they wound without a roll.
    fn outcome(self, hits: &Chances<(i32, bool)>, hit: Option<Hit>) -> Outcome {
        let wounds = hit.zip(self.endurance).map(|(hit, endurance)| {
            let wounds =
                |sure| if sure { 1.0 } else { hit.wounds_on(endurance).map_or(0.0, reaches) };
            let saved = self.save.map_or(0.0, |save| reaches(save - save_modifier(hit.strength)));
            let wounds =
                hits.then(|(hits, sure)| Chances::successes(hits, wounds(sure) * (1.0 - saved)));
            wounds.map(|wounds| if wounds > 0 { wounds + self.poison } else { 0 })
        });
        Outcome::dealing(hits.chance(|(hits, _)| hits > 0), wounds)
    }
}

/// How many attacks or parries succeed; `None` for a blunder.
type Successes = Chances<Option<i32>>;

fn fence(dice: i32, needed: i32, blunders_at: i32) -> Successes {
    let die = Chances::die(6).map(|face| (face >= needed.max(BEST_ROLL), face == 1));
    let add =
        |(successes, ones), (success, one)| (successes + i32::from(success), ones + i32::from(one));
    let rolled = (0..dice).fold(Chances::sure((0, 0)), |rolled, _| rolled.with(&die, add));
    rolled.map(|(successes, ones): (i32, i32)| (ones < blunders_at).then_some(successes))
}

fn melee(form: &mut Form) -> Table {
    let combat = [Fighter, Target].map(|role| form.stat(role, "stats.combat"));
    let attack = combat[0].map(|combat| combat - form.count(Fighter, "modifier", -4..=4));
    let [attacks, parries] = [Fighter, Target].map(|role| pool(form, role));
    let strength = form.stat(Fighter, "stats.strength");
    let blow = strength.map(|strength| read(form, Fighter, |rolls| rolls.blow(strength)));
    let harm = Harm::ask(form, true);
    let health = form.stat(Target, "stats.wounds");
    form.leaves_out(phrase!("spadassin-odds-left-out-melee"));
    form.ruling(phrase!("spadassin-odds-ruling-blunder"));

    let dodges = form.flag(Target, "dodges");
    let nimble = form.target.card_for("dodge").filter(|_| dodges);
    nimble.inspect(|skill| form.counts(Target, skill));
    let defence = combat[1].map(|combat| combat - i32::from(nimble.is_some()));
    if dodges {
        form.ruling(phrase!("spadassin-odds-ruling-dodge"));
    }

    let mut rolled = |role, dice: i32, label, needed: Option<i32>| {
        let detail = needed
            .filter(|_| dice > 0)
            .map(|needed| phrase!("spadassin-odds-on", roll = needed.max(BEST_ROLL)));
        let blunders_at = match dodges && role == Target {
            true => 1,
            false => read(form, role, |rolls| rolls.blunders_at(dice)),
        };
        let successes = needed.map(|needed| fence(dice, needed, blunders_at));
        (Heading::new(dice.to_string(), Arg::Phrase(label)).with(detail), successes)
    };
    let rows = (1..=attacks.unwrap_or(1))
        .map(|dice| rolled(Fighter, dice, phrase!("spadassin-odds-attacks", dice = dice), attack))
        .collect();
    let columns = (0..=parries.unwrap_or(0))
        .map(|dice| {
            let label = match dodges {
                true => phrase!("spadassin-odds-dodges", dice = dice),
                false => phrase!("spadassin-odds-parries", dice = dice),
            };
            let (heading, successes) = rolled(Target, dice, label, defence);
            (heading, (successes, dodges && dice > 0))
        })
        .collect();
    let table = Table::cross(rows, columns, |attacks, &(ref parries, dodging)| {
        let Some((attacks, parries)) = attacks.as_ref().zip(parries.as_ref()) else {
            return Outcome::default();
        };
        let hits = attacks.with(parries, |attacks, parries| {
            let stopped = parries.unwrap_or(0) * (1 + i32::from(dodging));
            ((attacks.unwrap_or(0) - stopped).max(0), dodging && stopped == 0)
        });
        let blunders = [("blunder", attacks), ("target-blunder", parries)]
            .map(|(end, dice)| (end, dice.chance(|successes| successes.is_none())));
        let also = blunders.into_iter().filter(|(_, chance)| *chance > 0.0).collect();
        Outcome { also, ..harm.outcome(&hits, blow) }
    });
    Table { health, ..table }
}

fn shots(form: &mut Form, grenade: bool) -> Table {
    let firearms = match grenade {
        true => Vec::from_iter(form.fighter.card_for("grenade")),
        false => form.fighter.items_of(|it| it.is("firearm") || it.stats.get("shots").is_some()),
    };
    if firearms.is_empty() {
        return Table::default();
    }
    let modifier = form.count(Fighter, "modifier", -4..=4);
    let shoot = form.stat(Fighter, "stats.shoot");
    let needed = shoot.map(|shoot| read(form, Fighter, |rolls| rolls.shoots_on(shoot)) - modifier);
    let shots = if grenade { 1 } else { read(form, Fighter, |rolls| rolls.shots()) };
    let rows = firearms.into_iter().map(|firearm| {
        let label = phrase!("spadassin-odds-strength-of", weapon = firearm.reference());
        let (key, known) = (format!("strength.{}", firearm.id), firearm.stats.get("strength"));
        let strength =
            form.figure(Fighter, &key, label, 1..=10, known, Some((firearm, "stats.strength")));
        let bullet = strength.map(|strength| read(form, Fighter, |rolls| rolls.bullet(strength)));
        let detail = needed.map(|needed| {
            phrase!("spadassin-odds-shots", shots = shots, roll = needed.max(BEST_ROLL))
        });
        (Heading::new(firearm.id.as_str(), firearm.reference()).with(detail), bullet)
    });
    let rows = rows.collect();
    let harm = Harm::ask(form, false);
    let health = form.stat(Target, "stats.wounds");
    form.leaves_out(match grenade {
        true => phrase!("spadassin-odds-left-out-grenade"),
        false => phrase!("spadassin-odds-left-out-shot"),
    });
    form.ruling(phrase!("spadassin-odds-ruling-shot"));

    let columns = vec![
        (Heading::new("plain", phrase!("spadassin-odds-plain")), 1),
        (Heading::new("aimed", phrase!("spadassin-odds-aimed")), 2),
    ];
    let table = Table::cross(rows, columns, |&bullet, &dice| {
        let Some(needed) = needed else { return Outcome::default() };
        let hits = 1.0 - (1.0 - reaches(needed)).powi(dice);
        let also = Vec::from_iter(grenade.then(|| ("blunder", 6_f64.powi(-dice))));
        let hits = Chances::successes(shots, hits).map(|hits| (hits, false));
        Outcome { also, ..harm.outcome(&hits, bullet) }
    });
    Table { health, ..table }
}

fn morale(form: &mut Form) -> Table {
    let heading = Heading::new("morale", phrase!("odds-morale"));
    let nerve = form.stat(Fighter, "stats.nerve");
    if !read(form, Fighter, |rolls| rolls.tests_morale()) {
        return Table::of_chances(vec![(heading.with(phrase!("odds-never-tests")), Some(1.0))]);
    }
    let outnumbered = bonus(form, Fighter, "outnumbered");
    let applies = outnumbered != 0 && form.flag(Fighter, "outnumbered");
    let helped = i32::from(applies) * outnumbered + form.count(Fighter, "modifier", -4..=4);
    let tries = 1 + i32::from(form.flag(Fighter, "second-chance"));
    form.ruling(phrase!("spadassin-odds-ruling-nerve"));

    let needed =
        nerve.map(|nerve| read(form, Fighter, |rolls| rolls.keeps_nerve_on(nerve)) - helped);
    let fails = needed.map(|needed| 1.0 - reaches(needed));
    let detail = needed.map(|needed| phrase!("spadassin-odds-on", roll = needed.max(BEST_ROLL)));
    Table::of_chances(vec![
        (heading.with(detail), fails.map(|fails| 1.0 - fails.powi(tries))),
        (
            Heading::new("stays", phrase!("spadassin-odds-stays")),
            fails.map(|fails| 1.0 - fails.powi(tries + 1)),
        ),
    ])
}
