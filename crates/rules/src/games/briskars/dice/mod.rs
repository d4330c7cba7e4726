//! Blows, shots, spells and morale on the exploding D10.

mod stunts;

use super::{
    lines::{self, MELEE, SHOT, Sort, THRUST, Weapon, kept_weapons},
    rolls::{self, Sum},
};
use crate::{
    Arg, Card, Phrase,
    odds::Gauge,
    odds::{
        Dice, Form, Heading, Outcome, Role, Roll, Table,
        chances::Chances,
        d10::Throw,
        damage::{Armour, outcome},
    },
    phrase,
};
use Role::{Fighter, Target};

impl Dice for super::Briskars {
    fn rolls(&self) -> &'static [Roll] {
        &[
            Roll::Melee,
            Roll::Shot,
            Roll::Spell,
            Roll::Morale,
            Roll::Brawl,
            Roll::Grapple,
            Roll::Blast,
            Roll::Test,
        ]
    }

    fn gauges(&self) -> &'static [(&'static str, Gauge)] {
        &[
            ("health", Gauge::Stat("hp")),
            ("ap", Gauge::Stat("ap")),
            ("initiative", Gauge::Stat("ap")),
        ]
    }

    fn odds(&self, roll: Roll, form: &mut Form) -> Table {
        match roll {
            Roll::Melee | Roll::Shot | Roll::Brawl => attacks(form, roll),
            Roll::Grapple => stunts::grapples(form),
            Roll::Blast => stunts::template(form),
            Roll::Test => {
                let dice = boosted(form, Fighter);
                crate::odds::fixed::tests(form, Some(dice))
            }
            Roll::Spell => spells(form),
            Roll::Morale => morale(form),
        }
    }
}

struct Attack {
    throw: Option<Throw>,
    damage: Option<Damage>,
}

struct Damage {
    basic: Chances<i32>,
    /// What each critical hit adds.
    critical: Chances<i32>,
}

/// His dice with the AP that he puts into them, before any characteristic.
fn boosted(form: &mut Form, role: Role) -> Throw {
    let value = form.count(role, "boost", 0..=12) + form.count(role, "modifier", -20..=20);
    let dice = 1 + form.count(role, "dice", 0..=3);
    let reroll = form.flag(role, "reroll");
    if reroll {
        form.ruling(phrase!("odds-ruling-reroll"));
    }
    Throw { dice, reroll, ..Throw::of(value) }
}

/// Asks for every characteristic of the sum, even after one that is unknown.
fn total(form: &mut Form, role: Role, sum: Sum) -> Option<i32> {
    let parts: Vec<_> = sum.iter().map(|field| form.stat(role, field)).collect();
    parts.into_iter().sum()
}

fn adding(throw: Throw, value: Option<i32>) -> Option<Throw> {
    Some(Throw { value: throw.value + value?, ..throw })
}

/// What cover adds to his defence against a shot, an assault or a spell.
fn cover(form: &mut Form) -> i32 {
    3 * i32::from(form.flag(Target, "covered"))
}

fn headed(id: impl Into<String>, label: Phrase, throw: Option<Throw>) -> Heading {
    Heading::new(id, label).with(throw.map(Throw::detail))
}

fn attacks(form: &mut Form, roll: Roll) -> Table {
    let shot = roll == Roll::Shot;
    let rows = match roll {
        Roll::Shot => shots(form),
        Roll::Brawl => stunts::brawls(form),
        _ => blows(form),
    };
    let range = match shot {
        true => form.word(Fighter, "range", &[("normal", 0), ("short", 1), ("long", -3)]),
        false => 0,
    };
    let columns = match form.flag(Target, "defenceless") {
        true => vec![(Heading::new("none", phrase!("odds-no-defence")), Some(None))],
        false => defences(form, roll),
    };
    let health = form.stat(Target, "stats.hp");
    let armour = armour(form);
    form.leaves_out(phrase!("briskars-odds-left-out-attack"));
    form.ruling(phrase!("odds-ruling-criticals"));
    let cell = |attack: &Attack, defence: &Option<Option<Throw>>| {
        let Some((throw, defence)) = attack.throw.zip(*defence) else { return Outcome::default() };
        let damage = attack.damage.as_ref().zip(armour).map(|(damage, armour)| {
            move |criticals: usize| {
                let bonus = damage.critical.times(criticals as i32);
                armour
                    .test(&damage.basic.with(&bonus, |basic, bonus| (basic + bonus + range, bonus)))
            }
        });
        outcome(&throw.against(None, defence), damage)
    };
    Table { health, ..Table::cross(rows, columns, cell) }
}

/// What a weapon deals: an item, or else this key of his profile.
fn damage(
    form: &mut Form,
    item: Option<&Card>,
    field: &'static str,
    label: Phrase,
) -> Option<Chances<i32>> {
    let (key, place) = match item {
        Some(item) => (format!("damage.{}", item.id), Some((item, "texts.damage"))),
        None => (field.replace("texts.", ""), form.fighter.profile().map(|card| (card, field))),
    };
    let least = item.and_then(|item| item.stats.get("least")).unwrap_or(0).clamp(0, 99);
    let formula =
        form.formula(&key, phrase!("odds-damage-of", what = label), place, rolls::STRENGTH_SIGNS)?;
    Some(formula.roll(|_| form.stat(Fighter, "stats.strength"))?.map(|dealt| dealt.max(least)))
}

/// A weapon that he attacks with.
#[derive(Clone, Copy)]
enum Wielded<'a> {
    Bought(&'a Card),
    Own(&'static Weapon),
}

impl Wielded<'_> {
    /// Its row's id and label, and what it deals.
    fn row(self, form: &mut Form) -> (String, Phrase, Option<Chances<i32>>) {
        let (id, label, item, field) = match self {
            Self::Bought(item) => {
                let label = phrase!("odds-weapon", weapon = item.reference());
                (item.id.as_str(), label, Some(item), "texts.damage")
            }
            Self::Own(weapon) => {
                let name = form.fighter.profile().and_then(|card| lines::text(card, weapon.name));
                let label = match (name.cloned().map(Arg::Text), weapon.sort) {
                    (Some(name), Sort::Thrust) => phrase!("briskars-named-thrust", name = name),
                    (Some(name), _) => phrase!("odds-weapon", weapon = name),
                    (None, Sort::Thrust) => phrase!("briskars-odds-thrust"),
                    (None, Sort::Other) => {
                        phrase!("odds-weapon", weapon = Arg::Word("field", weapon.name))
                    }
                    (None, _) => phrase!("briskars-odds-card-weapon"),
                };
                let id = if matches!(weapon.sort, Sort::Melee | Sort::Shot) {
                    "card"
                } else {
                    weapon.id
                };
                (id, label, None, weapon.damage)
            }
        };
        (id.to_owned(), label.clone(), damage(form, item, field, label))
    }
}

/// The further weapons of his card: those that shoot, or the others.
fn others(form: &Form, shoot: bool) -> Vec<Wielded<'static>> {
    let kept = kept_weapons(form.fighter).into_iter().filter(|(weapon, card)| {
        weapon.sort == Sort::Other && weapon.is_on(card) && weapon.shoots(card) == shoot
    });
    kept.map(|(weapon, _)| Wielded::Own(weapon)).collect()
}

fn blows(form: &mut Form) -> Vec<(Heading, Attack)> {
    let [blow, thrusting] = [rolls::ATTACK, rolls::THRUST].map(|sum| total(form, Fighter, sum));
    let strength = form.stat(Fighter, "stats.strength");
    let critical = 10 - i32::from(form.flag(Fighter, "assault"));
    let dice = Throw { critical, ..boosted(form, Fighter) };
    let attack = |id, label, throw, basic: Option<Chances<i32>>| {
        let damage = basic.zip(strength.map(Chances::sure));
        let damage = damage.map(|(basic, critical)| Damage { basic, critical });
        (headed(id, label, throw), Attack { throw, damage })
    };
    let bought = rolls::main_weapons(form.fighter);
    let own = bought.is_empty().then_some(Wielded::Own(&MELEE));
    let mut rows = Vec::new();
    for weapon in bought.into_iter().map(Wielded::Bought).chain(own).chain(others(form, false)) {
        let (id, label, basic) = weapon.row(form);
        rows.push(attack(id, label, adding(dice, blow), basic));
    }
    let (id, label, basic) = Wielded::Own(&THRUST).row(form);
    rows.push(attack(id, label, adding(dice, thrusting), basic));
    rows
}

fn shots(form: &mut Form) -> Vec<(Heading, Attack)> {
    let shot = total(form, Fighter, rolls::SHOT);
    let throw = adding(Throw { fumble: 2, ..boosted(form, Fighter) }, shot);
    let bought = rolls::missiles(form.fighter);
    let printed = form.fighter.profile().is_some_and(|card| SHOT.is_on(card));
    let others = others(form, true);
    let has_no_other = bought.is_empty() && others.is_empty();
    let own = (has_no_other || (printed && rolls::keeps_own_firearm(form.fighter)))
        .then_some(Wielded::Own(&SHOT));
    let row = |weapon: Wielded| {
        let (id, label, basic) = weapon.row(form);
        let damage = basic.map(|basic| Damage { critical: basic.clone(), basic });
        (headed(id, label, throw), Attack { throw, damage })
    };
    bought.into_iter().map(Wielded::Bought).chain(own).chain(others).map(row).collect()
}

fn defences(form: &mut Form, roll: Roll) -> Vec<(Heading, Option<Option<Throw>>)> {
    let shot = roll == Roll::Shot;
    let [defence, dodge] = [rolls::DEFENCE, rolls::DODGE].map(|sum| total(form, Target, sum));
    let mut dice = boosted(form, Target);
    if shot || (roll == Roll::Melee && form.flag(Fighter, "assault")) {
        dice.value += cover(form);
    }
    if shot {
        dice.value += 3 * i32::from(form.flag(Target, "engaged"));
    }
    let mut defences = vec![
        ("defend", phrase!("briskars-odds-defend"), adding(dice, defence)),
        ("dodge", phrase!("briskars-odds-dodge"), adding(dice, dodge)),
    ];
    if !shot {
        let throw = adding(dice, total(form, Target, rolls::COUNTER));
        defences.push(("counter", phrase!("briskars-odds-counter"), throw));
    }
    defences
        .into_iter()
        .map(|(id, label, throw)| (headed(id, label, throw), throw.map(Some)))
        .collect()
}

fn armour(form: &mut Form) -> Option<Armour> {
    let bought = form.target.items().into_iter().rfind(|item| item.is("armour"));
    let profile = form.target.profile();
    let printed = profile.is_some_and(|card| card.stats.get("armour_threshold").is_some());
    let armour = Armour::ask(form, bought.or(profile), bought.is_some() || printed);
    if bought.is_none() && !printed && matches!(armour, Some(Armour::Bare)) {
        form.leaves_out(phrase!("briskars-odds-left-out-armour"));
    }
    armour
}

fn spells(form: &mut Form) -> Table {
    let spell = total(form, Fighter, rolls::SPELL);
    let throw = adding(boosted(form, Fighter), spell);
    let mut spells: Vec<_> = form.fighter.spells().into_iter().map(Some).collect();
    if spells.is_empty() {
        spells.push(None);
    }
    let row = |spell: Option<&Card>| {
        let (id, name) = match spell {
            Some(spell) => (spell.id.as_str(), phrase!("odds-weapon", weapon = spell.reference())),
            None => ("card", phrase!("briskars-odds-card-spell")),
        };
        let (key, label) =
            (format!("difficulty.{id}"), phrase!("odds-difficulty-of", what = name.clone()));
        let known = spell.and_then(|spell| spell.stats.get("difficulty"));
        let place = spell.map(|spell| (spell, "stats.difficulty"));
        (headed(id, name, throw), form.figure(Fighter, &key, label, 1..=99, known, place))
    };
    let rows = spells.into_iter().map(row).collect();

    let resists =
        ["stats.mind", "stats.constitution", "stats.dexterity", "stats.strength"].map(|field| {
            let stat = field.trim_start_matches("stats.");
            (stat.to_owned(), Arg::Word("stat", stat), field)
        });
    let resists = form.choice(Target, "resists", &resists);
    let resists = form.stat(Target, resists);
    let (dice, cover) = (boosted(form, Target), cover(form));
    let defence = adding(dice, resists.map(|resists| resists + cover));
    let columns = vec![
        (Heading::new("passive", phrase!("briskars-odds-passive")), true),
        (headed("active", phrase!("briskars-odds-active"), defence), false),
    ];
    form.leaves_out(phrase!("briskars-odds-left-out-spell"));
    form.ruling(phrase!("briskars-odds-ruling-passive"));
    form.ruling(phrase!("odds-ruling-criticals"));
    let chance = |difficulty: Option<i32>, passive| match passive {
        true => Some(Throw { reversed: true, ..throw? }.chance(Some(difficulty?), None)),
        // The caster wins a tie.
        false => Some(Throw { value: throw?.value + 1, ..throw? }.chance(None, Some(defence?))),
    };
    Table::cross(rows, columns, |&difficulty, &passive| Outcome::of(chance(difficulty, passive)))
}

fn morale(form: &mut Form) -> Table {
    let morale = total(form, Fighter, rolls::MORALE);
    let modifier =
        form.count(Fighter, "enemies", 1..=9) - 1 - i32::from(form.flag(Fighter, "leader"));
    let under = morale.map(|morale| morale - modifier);
    // Rum lasts a round and the hat one test, so neither serves again at the second test.
    let rerolls = i32::from(form.flag(Fighter, "second-chance"));
    let fails =
        under.map(|under| Chances::die(10).chance(|face| face == 10 || face >= under.max(2)));
    let passes = |tests: i32| fails.map(|fails| 1.0 - fails.powi(tests + rerolls));
    let detail = under.map(|under| phrase!("briskars-odds-under", under = under));
    Table::of_chances(vec![
        (Heading::new("morale", phrase!("odds-morale")).with(detail), passes(1)),
        (Heading::new("stays", phrase!("briskars-odds-stays")), passes(2)),
    ])
}
