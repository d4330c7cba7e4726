//! Shots and melee on a D6, where two sixes in a row make a 7.

use super::character::{CLASSES, Character, MeleeArm, bands, shooting_modifier};
use crate::{
    Arg,
    odds::Gauge,
    odds::{Dice, Form, Heading, Outcome, Role, Roll, Table, chances::Chances, sum},
    phrase,
};
use Role::{Fighter, Target};
use std::cmp::Ordering;

/// Stands for three sixes in a row, which hit in melee whatever the modifiers.
const TRIPLE_SIX: i32 = 8;

impl Dice for super::Argad {
    fn rolls(&self) -> &'static [Roll] {
        &[Roll::Melee, Roll::Shot]
    }

    fn gauges(&self) -> &'static [(&'static str, Gauge)] {
        &[("class", Gauge::Stat("class"))]
    }

    fn odds(&self, roll: Roll, form: &mut Form) -> Table {
        if roll == Roll::Melee { melee(form) } else { shots(form) }
    }
}

fn natural() -> Chances<i32> {
    let sixes =
        |then: i32, or: i32| Chances::die(6).map(move |face| if face == 6 { then } else { or });
    let once =
        Chances::die(6).then(|face| if face == 6 { sixes(7, 6) } else { Chances::sure(face) });
    once.then(|face| if face == 7 { sixes(TRIPLE_SIX, 7) } else { Chances::sure(face) })
}

fn character<'a>(form: &Form<'a>, role: Role) -> Character<'a> {
    let side = form.side(role);
    Character::of(side.list, side.position)
}

fn class(form: &mut Form, role: Role) -> Option<i32> {
    let known = character(form, role).class();
    form.figure(role, "class", Arg::Word("stat", "class"), CLASSES, known, None)
}

fn armour(form: &mut Form, role: Role) -> i32 {
    let worn = character(form, role).items().filter(|item| item.stats.get("armour").is_some());
    worn.for_each(|item| form.counts(role, item));
    character(form, role).armour().unwrap_or(0)
}

fn shots(form: &mut Form) -> Table {
    let firearms = form.fighter.items_of(|item| bands(item).next().is_some());
    let firearms: Vec<_> =
        firearms.into_iter().map(|gun| (gun.id.to_string(), gun.reference().into(), gun)).collect();
    if firearms.is_empty() {
        return Table::default();
    }
    let firearm = form.choice(Fighter, "weapon", &firearms);
    form.counts(Fighter, firearm);
    let class = class(form, Fighter);
    let hindered = ["moving", "afloat"].map(|key| i32::from(form.flag(Fighter, key)));
    let cover = form.word(Target, "cover", &[("none", 0), ("cover", 1), ("loophole", 2)]);
    let furtive = i32::from(form.flag(Target, "furtive"));
    let plated = armour(form, Target) > 0;
    let dice = |key, usual| firearm.stats.get(key).unwrap_or(usual).clamp(0, 6);
    let (red, white) = (dice("red", 1), dice("white", 0));
    let group = red + white > 1 && form.flag(Target, "group");
    form.leaves_out(phrase!("argad-odds-left-out-shot"));
    form.ruling(phrase!("argad-odds-ruling-seven"));

    let last = bands(firearm).count();
    let rows = bands(firearm).zip(1..).map(|(band, number)| {
        let shelter = (cover + furtive + i32::from(plated && number == last)).min(2);
        let own = class.map(|class| hindered.iter().sum::<i32>() - shooting_modifier(Some(class)));
        let needed = own.map(|own| band.hit + shelter + own);
        let heading =
            Heading::new(band.range.to_string(), phrase!("argad-odds-band", cm = band.range));
        (heading.with(needed.map(|needed| phrase!("argad-odds-needs", roll = needed))), needed)
    });
    let column = (Heading::new("hit", phrase!("odds-hits")), ());
    Table::cross(rows.collect(), vec![column], |needed, ()| match *needed {
        Some(needed) => {
            let hits = volley(needed, red, white, group);
            let chance = hits.chance(|hits| hits > 0);
            Outcome::dealing(chance, (red + white > 1).then_some(hits))
        }
        None => Outcome::default(),
    })
}

/// How many dice hit. Against a group, one die that fell just short is raised.
fn volley(needed: i32, red: i32, white: i32, group: bool) -> Chances<i32> {
    let die = natural().map(|face| {
        let short = if face == 1 { i32::MAX } else { needed - face.min(7) };
        (i32::from(short <= 0), group && short == 1)
    });
    let roll = |dice| {
        let add = |a: (i32, bool), b: (i32, bool)| (a.0 + b.0, a.1 || b.1);
        (0..dice).fold(Chances::sure((0, false)), |rolled, _| rolled.with(&die, add))
    };
    roll(red).with(&roll(white), |(red, near_red), (white, near_white)| match red {
        0 if !near_red => 0,
        _ => red + white + i32::from(near_red || near_white),
    })
}

#[derive(Clone, Copy)]
struct Duellist {
    class: i32,
    armour: i32,
    modifier: i32,
    length: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Blow {
    Miss,
    Recoil,
    Hit,
}

fn melee(form: &mut Form) -> Table {
    let (rows, columns) = (duellists(form, Fighter), duellists(form, Target));
    let passive = columns[0].1.map(|enemy| (enemy, false));
    let columns = columns.into_iter().map(|(heading, enemy)| {
        let label = phrase!("argad-odds-against", weapon = heading.label.clone());
        (Heading { label: label.into(), ..heading }, enemy.map(|enemy| (enemy, true)))
    });
    let alone = (Heading::new("alone", phrase!("argad-odds-alone")), passive);
    form.leaves_out(phrase!("argad-odds-left-out-melee"));
    form.ruling(phrase!("argad-odds-ruling-first"));
    Table::cross(rows, [alone].into_iter().chain(columns).collect(), |&own, &enemy| {
        let Some((own, (enemy, strikes_back))) = own.zip(enemy) else { return Outcome::default() };
        let ends = match strikes_back {
            true if own.length.and(enemy.length).is_none() => return Outcome::default(),
            true => natural().with(&natural(), |a, b| exchange([own, enemy], [a, b])),
            false => natural().map(|face| [own.blow(face, enemy), Blow::Miss]),
        };
        let chance = |side: usize, blow| ends.chance(|end| end[side] == blow);
        let mut also = vec![("recoils", chance(0, Blow::Recoil))];
        if strikes_back {
            also.extend([
                ("struck", chance(1, Blow::Hit)),
                ("driven-back", chance(1, Blow::Recoil)),
            ]);
        }
        Outcome { also, ..Outcome::of(Some(chance(0, Blow::Hit))) }
    })
}

/// He with each thing that he can strike with.
fn duellists(form: &mut Form, role: Role) -> Vec<(Heading, Option<Duellist>)> {
    let (class, armour) = (class(form, role), armour(form, role));
    let ground = i32::from(form.flag(role, "obstacle")) - i32::from(form.flag(role, "lower"));
    let arms = character(form, role).melee_arms();
    let armed = |arm: MeleeArm| {
        let (heading, length) = match arm {
            MeleeArm::BareHands => {
                (Heading::new("bare-hands", phrase!("odds-bare-hands")), Some(0))
            }
            MeleeArm::Butt(firearm) => {
                form.counts(role, firearm);
                form.ruling(phrase!("argad-odds-ruling-butt"));
                let label = phrase!("argad-odds-length", weapon = phrase!("argad-butt"));
                let length = form.figure(role, "length.butt", label, 1..=4, Some(1), None);
                (Heading::new("butt", phrase!("argad-butt")), length)
            }
            MeleeArm::Weapon(weapon) => {
                form.counts(role, weapon);
                let label = phrase!("argad-odds-length", weapon = weapon.reference());
                let (key, place) = (format!("length.{}", weapon.id), (weapon, "stats.length"));
                let length = weapon.stats.get("length");
                let length =
                    length.or_else(|| form.figure(role, &key, label, 1..=4, None, Some(place)));
                (Heading::new(weapon.id.as_str(), weapon.reference()), length)
            }
        };
        let duellist = class.map(|class| {
            let modifier = ground + arm.modifier(Some(class));
            Duellist { class, armour, modifier, length }
        });
        (heading.with(duellist.map(|own| sum(1, 6, own.modifier))), duellist)
    };
    arms.into_iter().map(armed).collect()
}

impl Duellist {
    fn blow(self, face: i32, enemy: Self) -> Blow {
        match (face, (face + self.modifier).cmp(&enemy.class)) {
            (TRIPLE_SIX, _) => Blow::Hit,
            (1, _) | (_, Ordering::Less) => Blow::Miss,
            (_, Ordering::Greater) if face + self.modifier > enemy.armour => Blow::Hit,
            _ => Blow::Recoil,
        }
    }
}

/// What each does to the other. At most one blow lands.
fn exchange(both: [Duellist; 2], faces: [i32; 2]) -> [Blow; 2] {
    let blows = [both[0].blow(faces[0], both[1]), both[1].blow(faces[1], both[0])];
    let claim = |side: usize| {
        let Duellist { class, armour, modifier, length } = both[side];
        (blows[side] != Blow::Miss, length, blows[side], class, armour, faces[side], modifier)
    };
    match claim(0).cmp(&claim(1)) {
        Ordering::Greater => [blows[0], Blow::Miss],
        Ordering::Less => [Blow::Miss, blows[1]],
        Ordering::Equal => [Blow::Miss; 2],
    }
}
