//! Attack and parry dice, the wound table, saves and nerve.

use super::tables::{save_modifier, to_wound};
use crate::{
    Arg, Card, Kind,
    advice::Gauge,
    odds::{Dice, Form, Heading, Outcome, Role, Roll, Table, chances::Chances},
    phrase,
};
use Role::{Fighter, Target};

/// More dice than any fighter can come by.
const MOST_DICE: i32 = 12;

impl Dice for super::Spadassin {
    fn rolls(&self) -> &'static [Roll] {
        &[Roll::Melee, Roll::Shot, Roll::Morale]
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
            Roll::Shot => shots(form),
            _ => morale(form),
        }
    }
}

/// A 1 always fails.
fn reaches(needed: i32) -> f64 {
    f64::from((7 - needed).clamp(0, 5)) / 6.0
}

/// What his skills, traits and gear add under this key.
fn bonus(form: &mut Form, role: Role, key: &str) -> i32 {
    let side = form.side(role);
    let traits = side.fielded().lines.iter().filter_map(|line| line.card());
    let traits = traits.filter(|card| card.kind == Kind::Group);
    let traits = traits.filter_map(|card| side.list.catalog.card(card));
    let cards = side.items_of(|_| true).into_iter().chain(traits).map(|card| (card, 1));
    form.bonus(role, key, cards.chain(side.skills()))
}

/// The dice that he may split between attacks and parries.
fn pool(form: &mut Form, role: Role) -> Option<i32> {
    let weapons = form.side(role).items().into_iter().filter(|item| item.is("melee"));
    let weapons = weapons.inspect(|weapon| form.counts(role, weapon)).count();
    let charge = match role == Fighter && form.flag(role, "charge") {
        true => 1 + bonus(form, role, "charge_dice"),
        false => 0,
    };
    let own = bonus(form, role, if role == Fighter { "attack_dice" } else { "parry_dice" });
    let other = form.count(role, "extra-dice", 0..=6) - form.count(role, "fatigue", 0..=9);
    let dice = form.stat(role, "stats.attacks")? + i32::from(weapons > 1) + charge + own + other;
    Some(dice.clamp(0, MOST_DICE))
}

/// What a hit comes to.
#[derive(Clone, Copy)]
struct Harm {
    endurance: Option<i32>,
    /// The roll that saves against strength 3, if he wears armour.
    save: Option<i32>,
    /// Added to the roll to wound.
    edge: i32,
    /// Further wounds, once, if any gets through.
    poison: i32,
}

impl Harm {
    fn ask(form: &mut Form, edge: &str, poisons: bool) -> Self {
        let armour = form
            .target
            .items()
            .into_iter()
            .filter_map(|item| Some((item.stats.get("save")?, item)));
        let save = armour.min_by_key(|(save, _)| *save).map(|(save, item)| {
            form.counts(Target, item);
            save.clamp(2, 7)
        });
        let venomous = |item: &&Card| item.stats.get("poison").is_some();
        let has_poison = poisons && form.fighter.items().iter().any(venomous);
        let poison = if has_poison && form.flag(Fighter, "poison") {
            bonus(form, Fighter, "poison")
        } else {
            0
        };
        let endurance = form.stat(Target, "stats.endurance");
        Self { endurance, save, edge: bonus(form, Fighter, edge), poison }
    }

    fn outcome(self, hits: &Chances<i32>, strength: Option<i32>) -> Outcome {
        let wounds = strength.zip(self.endurance).map(|(strength, endurance)| {
            let wounds =
                to_wound(strength, endurance).map_or(0.0, |needed| reaches(needed - self.edge));
            let saved = self.save.map_or(0.0, |save| reaches(save - save_modifier(strength)));
            let wounds = hits.then(|hits| Chances::successes(hits, wounds * (1.0 - saved)));
            wounds.map(|wounds| if wounds > 0 { wounds + self.poison } else { 0 })
        });
        Outcome::dealing(hits.chance(|hits| hits > 0), wounds)
    }
}

fn melee(form: &mut Form) -> Table {
    let combat = [Fighter, Target].map(|role| form.stat(role, "stats.combat"));
    let attack = combat[0].map(|combat| combat - form.count(Fighter, "modifier", -4..=4));
    let [attacks, parries] = [Fighter, Target].map(|role| pool(form, role));
    let mighty = 1 + bonus(form, Fighter, "double_strength").clamp(0, 1);
    let strength = form.stat(Fighter, "stats.strength").map(|strength| strength * mighty);
    let harm = Harm::ask(form, "melee_wound", true);
    let health = form.stat(Target, "stats.wounds");
    form.leaves_out(phrase!("spadassin-odds-left-out-melee"));

    let rolled = |dice: i32, label, needed: Option<i32>| {
        let detail = needed
            .filter(|_| dice > 0)
            .map(|needed| phrase!("spadassin-odds-on", roll = needed.max(2)));
        let successes = needed.map(|needed| Chances::successes(dice, reaches(needed)));
        (Heading::new(dice.to_string(), Arg::Phrase(label)).with(detail), successes)
    };
    let rows = (1..=attacks.unwrap_or(1))
        .map(|dice| rolled(dice, phrase!("spadassin-odds-attacks", dice = dice), attack));
    let columns = (0..=parries.unwrap_or(0))
        .map(|dice| rolled(dice, phrase!("spadassin-odds-parries", dice = dice), combat[1]));
    let table = Table::cross(rows.collect(), columns.collect(), |attacks, parries| {
        let Some((attacks, parries)) = attacks.as_ref().zip(parries.as_ref()) else {
            return Outcome::default();
        };
        harm.outcome(
            &attacks.with(parries, |attacks, parries| (attacks - parries).max(0)),
            strength,
        )
    });
    Table { health, ..table }
}

fn shots(form: &mut Form) -> Table {
    let firearms =
        form.fighter.items_of(|item| item.is("firearm") || item.stats.get("shots").is_some());
    if firearms.is_empty() {
        return Table::default();
    }
    let helped = bonus(form, Fighter, "shot_bonus") + form.count(Fighter, "modifier", -4..=4);
    let needed = form.stat(Fighter, "stats.shoot").map(|shoot| shoot - helped);
    let shots = 1 + bonus(form, Fighter, "extra_shots").clamp(0, 3);
    let rows = firearms.into_iter().map(|firearm| {
        let label = phrase!("spadassin-odds-strength-of", weapon = firearm.reference());
        let (key, known) = (format!("strength.{}", firearm.id), firearm.stats.get("strength"));
        let strength =
            form.figure(Fighter, &key, label, 1..=10, known, Some((firearm, "stats.strength")));
        let detail = needed
            .map(|needed| phrase!("spadassin-odds-shots", shots = shots, roll = needed.max(2)));
        (Heading::new(firearm.id.as_str(), firearm.reference()).with(detail), strength)
    });
    let rows = rows.collect();
    let harm = Harm::ask(form, "shot_wound", false);
    let health = form.stat(Target, "stats.wounds");
    form.leaves_out(phrase!("spadassin-odds-left-out-shot"));
    form.ruling(phrase!("spadassin-odds-ruling-shot"));
    let columns = vec![
        (Heading::new("plain", phrase!("spadassin-odds-plain")), 1),
        (Heading::new("aimed", phrase!("spadassin-odds-aimed")), 2),
    ];
    let table = Table::cross(rows, columns, |&strength, &dice| {
        let Some(needed) = needed else { return Outcome::default() };
        let hits = 1.0 - (1.0 - reaches(needed)).powi(dice);
        harm.outcome(&Chances::successes(shots, hits), strength)
    });
    Table { health, ..table }
}

fn morale(form: &mut Form) -> Table {
    let side = form.fighter;
    let heading = Heading::new("morale", phrase!("odds-morale"));
    let nerve = form.stat(Fighter, "stats.nerve");
    if side.list.sheet.leader == Some(side.position) || bonus(form, Fighter, "fearless") > 0 {
        return Table::of_chances(vec![(heading.with(phrase!("odds-never-tests")), Some(1.0))]);
    }
    let band =
        (0..side.list.sheet.fighters.len()).map(|position| crate::odds::Side { position, ..side });
    let relics = band.flat_map(|friend| friend.items_of(|_| true)).map(|item| (item, 1));
    let mut helped = form.bonus(Fighter, "band_morale", relics) + bonus(form, Fighter, "morale");
    let outnumbered = bonus(form, Fighter, "outnumbered");
    if outnumbered != 0 && form.flag(Fighter, "outnumbered") {
        helped += outnumbered;
    }
    helped += form.count(Fighter, "modifier", -4..=4);
    let tries = 1 + i32::from(form.flag(Fighter, "second-chance"));
    form.ruling(phrase!("spadassin-odds-ruling-nerve"));
    let needed = nerve.map(|nerve| nerve - helped);
    let fails = needed.map(|needed| 1.0 - reaches(needed));
    let detail = needed.map(|needed| phrase!("spadassin-odds-on", roll = needed.max(2)));
    Table::of_chances(vec![
        (heading.with(detail), fails.map(|fails| 1.0 - fails.powi(tries))),
        (
            Heading::new("stays", phrase!("spadassin-odds-stays")),
            fails.map(|fails| 1.0 - fails.powi(tries + 1)),
        ),
    ])
}
