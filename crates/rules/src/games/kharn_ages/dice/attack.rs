//! Melee attacks and shots, against each defence.

use super::{
    super::rolls::{MasteryField, always, is_held},
    Talent, adding, dice,
};
use crate::{
    Arg, Card, Phrase,
    odds::{
        Form, Heading, Outcome, Role, Table,
        chances::Chances,
        d10::Throw,
        damage::{Armour, outcome},
    },
    phrase,
};
use Role::{Fighter, Target};
use std::cmp::Reverse;

/// The letters of [`Values`], as cards and players write them.
const LETTERS: &str = "VPAC";
const FIELDS: [&str; 4] = ["stats.velocity", "stats.power", "stats.agility", "stats.corpulence"];
const SHOTS: [(&str, &[&str]); 5] = [
    ("lightning", &["A", "V"]),
    ("classic", &["AA"]),
    ("motion", &["VV"]),
    ("basic", &["VA"]),
    ("precise", &["VAA", "VVA"]),
];

#[derive(Clone, Copy)]
struct Values([Option<i32>; 4]);

struct Attack {
    /// The characteristics engaged: `PPA`.
    engaged: String,
    throw: Throw,
    /// The target must start with his lower of A and V.
    awkward: bool,
    damage: Option<Damage>,
}

struct Damage {
    basic: Chances<i32>,
    critical: Critical,
    /// By range, after all else.
    last: i32,
}

#[derive(Clone, Copy)]
enum Critical {
    Adds(i32),
    Doubles,
}

/// The weapon in his hands, and what it and his other cards add.
struct Arms<'a> {
    weapon: Option<&'a Card>,
    dice: Option<Throw>,
    values: Values,
    /// `Some(None)` if the weapon has a damage of its own that is not known.
    fixed: Option<Option<Chances<i32>>>,
    damage_bonus: i32,
}

/// One way to attack or defend, at its best.
pub struct Way {
    /// Its AP, or the sort of shot.
    pub id: String,
    /// The characteristics engaged, one for each AP.
    pub engaged: String,
    pub throw: Throw,
    /// What it deals before armour, with no critical hit, where that is one figure.
    pub damage: Option<i32>,
}

pub fn ways_to_attack(form: &mut Form, shot: bool) -> Vec<Way> {
    let way = |(heading, attack): (Heading, Option<Attack>)| {
        let Attack { engaged, throw, damage, .. } = attack?;
        let amounts = Vec::from_iter(damage.iter().flat_map(|damage| damage.basic.iter()));
        let damage = amounts.first().filter(|_| amounts.len() == 1).map(|(amount, _)| *amount);
        Some(Way { id: heading.id, engaged, throw, damage })
    };
    armed(form, shot).into_iter().flat_map(|(_, rows)| rows).filter_map(way).collect()
}

/// The target's, whatever the attacker engages.
pub fn ways_to_defend(form: &mut Form) -> Vec<Way> {
    let (values, dice) = (Values::ask(form, Target, false, true), defence(form));
    let way = |ap: usize| {
        let engaged = engagements(ap).into_iter().max_by_key(|way| values.sum(way))?;
        let throw = adding(dice, values.sum(&engaged))?;
        Some(Way { id: ap.to_string(), engaged, throw, damage: None })
    };
    (0..=3).filter_map(way).collect()
}

type Rows = Vec<(Heading, Option<Attack>)>;

/// The weapon that he uses, and each attack with it. `None` if he has nothing to shoot with.
fn armed<'a>(form: &mut Form<'a>, shot: bool) -> Option<(Option<&'a Card>, Rows)> {
    let mut weapons =
        options(form, Fighter, |item| item.is(if shot { "shooting" } else { "melee" }));
    if !shot {
        weapons.push(("none".to_owned(), phrase!("odds-bare-hands").into(), None));
    }
    if weapons.is_empty() {
        return None;
    }
    let weapon = form.choice(Fighter, "weapon", &weapons);
    let arms = Arms::ask(form, weapon, shot);
    Some((weapon, if shot { arms.shots(form) } else { arms.blows(form) }))
}

pub(super) fn attacks(form: &mut Form, shot: bool) -> Table {
    let Some((weapon, rows)) = armed(form, shot) else { return Table::default() };
    let defenceless = form.flag(Target, "defenceless");
    let values = Values::ask(form, Target, shot, true);
    let defence = defence(form);
    let free = form.bonus(Target, "any_defence", always(form.target)) > 0;
    let capped = !shot && form.bonus(Fighter, "caps_defence", always(form.fighter)) > 0;
    let health = form.stat(Target, "stats.hp");
    let pierced = form.bonus(Fighter, "armour_ignored", weapon.map(|weapon| (weapon, 1)));
    let armour = armour(form, pierced);
    form.leaves_out(phrase!("kharn-ages-odds-left-out-attack"));
    form.ruling(phrase!("kharn-ages-odds-ruling-defence"));
    form.ruling(phrase!("odds-ruling-criticals"));

    let column =
        |ap: usize| (Heading::new(ap.to_string(), phrase!("kharn-ages-odds-defence", ap = ap)), ap);
    let cell = |attack: &Option<Attack>, &ap: &usize| {
        let attack = attack.as_ref()?;
        let ap = if capped { ap.min(attack.engaged.len()) } else { ap };
        let required = match attack.awkward {
            _ if free => LETTERS,
            true if values.of('A')? < values.of('V')? => "A",
            true => "V",
            false => &attack.engaged,
        };
        let allowed = |own: &String| own.is_empty() || own.contains(|one| required.contains(one));
        let best =
            engagements(ap).into_iter().filter(allowed).filter_map(|own| values.sum(&own)).max();
        let defence = if defenceless { None } else { Some(adding(defence, best)?) };
        let hits = attack.throw.against(None, defence);
        let damage = attack.damage.as_ref().zip(armour);
        Some(outcome(
            &hits,
            damage.map(|(damage, armour)| move |n| armour.test(&damage.dealt(n > 0))),
        ))
    };
    let columns = match defenceless {
        true => vec![(Heading::new("none", phrase!("odds-no-defence")), 0)],
        false => (0..=3).map(column).collect(),
    };
    let table =
        Table::cross(rows, columns, |attack, ap| cell(attack, ap).unwrap_or_else(Outcome::default));
    Table { health, ..table }
}

fn options<'a>(
    form: &Form<'a>,
    role: Role,
    keep: impl Fn(&Card) -> bool,
) -> Vec<(String, Arg, Option<&'a Card>)> {
    let option = |item: &'a Card| (item.id.to_string(), item.reference().into(), Some(item));
    form.side(role).items_of(keep).into_iter().map(option).collect()
}

/// Every way to engage so many characteristics, none more than twice.
fn engagements(ap: usize) -> Vec<String> {
    (0..ap).fold(vec![String::new()], |shorter, _| {
        let longer = shorter.iter().flat_map(|start| {
            let from = start.chars().last().and_then(|last| LETTERS.find(last)).unwrap_or(0);
            let next = LETTERS[from..].chars().filter(|&next| start.matches(next).count() < 2);
            next.map(move |next| format!("{start}{next}"))
        });
        longer.collect()
    })
}

impl Values {
    fn ask(form: &mut Form, role: Role, shot: bool, defends: bool) -> Self {
        let used = |at: usize| !shot || defends || matches!(&LETTERS[at..=at], "V" | "A");
        Self([0, 1, 2, 3].map(|at| used(at).then(|| form.stat(role, FIELDS[at])).flatten()))
    }

    fn of(self, letter: char) -> Option<i32> {
        self.0[LETTERS.find(letter)?]
    }

    fn sum(self, engaged: &str) -> Option<i32> {
        engaged.chars().map(|letter| self.of(letter)).sum()
    }

    fn highest(self, engaged: &str) -> i32 {
        engaged.chars().filter_map(|letter| self.of(letter)).max().unwrap_or(0)
    }
}

impl<'a> Arms<'a> {
    fn ask(form: &mut Form<'a>, weapon: Option<&'a Card>, shot: bool) -> Self {
        let values = Values::ask(form, Fighter, shot, false);
        let mut cards = if shot { Vec::new() } else { always(form.fighter) };
        cards.extend(weapon.map(|weapon| (weapon, 1)));
        weapon.inspect(|weapon| form.counts(Fighter, weapon));
        let mut bonus = |key| form.bonus(Fighter, key, cards.iter().copied());
        let (value, damage_bonus) = (bonus("attack"), bonus("damage_bonus"));
        let keen = bonus("keen").clamp(0, 3);
        let fumble = i32::from(shot) + i32::from(shot || bonus("sure_attack") <= 0);
        let is_bow = weapon.is_some_and(|weapon| weapon.stats.get("bow") == Some(1));
        let archery = match shot && is_bow {
            true => form.bonus(Fighter, "bow_damage", always(form.fighter)),
            false => 0,
        };
        let field = if shot { MasteryField::Shooting } else { MasteryField::Attack };
        let talent = Talent::ask(form, Fighter, field);
        if shot && talent.plain_one {
            form.ruling(phrase!("kharn-ages-odds-ruling-plain-one"));
        }
        let dice = adding(talent.on(dice(form, Fighter)), Some(value));
        let dice = dice.map(|dice| Throw { critical: dice.critical - keen, fumble, ..dice });
        let fixed = weapon.filter(|weapon| weapon.notation("damage").is_some()).map(|weapon| {
            let label = phrase!("odds-damage-of", what = weapon.reference());
            let (key, place) = (format!("damage.{}", weapon.id), (weapon, "texts.damage"));
            let formula = form.formula(&key, label, Some(place), &["distance"])?;
            let label = phrase!("kharn-ages-odds-distance");
            formula.roll(|_| form.figure(Fighter, "distance", label.clone(), 0..=30, None, None))
        });
        Self { weapon, dice, values, fixed, damage_bonus: damage_bonus + archery }
    }

    fn allows(&self, ap: usize) -> bool {
        let figure = |key, usual| self.weapon.and_then(|own| own.stats.get(key)).unwrap_or(usual);
        (figure("ap_least", 1)..=figure("ap_most", 3)).contains(&(ap as i32))
    }

    /// The player's choice among `ways`: the highest sum unless he says otherwise.
    fn engage(&self, form: &mut Form, mut ways: Vec<String>, ap: usize) -> Option<String> {
        let barred = self.weapon.and_then(|weapon| weapon.notation("barred")).unwrap_or_default();
        ways.retain(|way| {
            self.values.sum(way).is_some() && !way.contains(|one| barred.contains(one))
        });
        ways.sort_by_key(|way| {
            Reverse((self.values.sum(way), self.values.highest(way), way.matches('P').count()))
        });
        let options: Vec<_> = (ways.iter())
            .map(|way| {
                (way.clone(), format!("{way} · {}", self.values.sum(way).unwrap_or(0)).into(), way)
            })
            .collect();
        let key = ["engaged-1", "engaged-2", "engaged-3"][ap - 1];
        (!options.is_empty()).then(|| form.choice(Fighter, key, &options).clone())
    }

    /// What the weapon deals, or else his highest characteristic engaged.
    fn basic(&self, engaged: &str, halved: bool, added: i32) -> Option<Chances<i32>> {
        let own = || Some(Chances::sure(self.values.highest(engaged)));
        let half = |dealt: i32| if halved { (dealt + 1) / 2 } else { dealt };
        let dealt = self.fixed.clone().unwrap_or_else(own)?;
        Some(dealt.map(|dealt| half(dealt.max(0)) + self.damage_bonus + added))
    }

    fn blows(&self, form: &mut Form) -> Vec<(Heading, Option<Attack>)> {
        let stature = form.stat(Fighter, "stats.stature");
        let charge = if form.flag(Fighter, "assault") { stature } else { Some(0) };
        let power = form.flag_from(Fighter, "power-effect", true);
        let brutal = 1 + form.bonus(Fighter, "power_damage", always(form.fighter));
        if self.fixed.is_some() {
            form.ruling(phrase!("kharn-ages-odds-ruling-fixed"));
        }
        let blow = |ap: usize| {
            let attack = self.engage(form, engagements(ap), ap).and_then(|engaged| {
                let throw = adding(adding(self.dice, charge), self.values.sum(&engaged))?;
                let effects = if power { engaged.matches('P').count().min(ap - 1) } else { 0 };
                let basic =
                    self.basic(&engaged, ap == 1 && self.fixed.is_none(), effects as i32 * brutal);
                let critical = if ap == 1 { Some(0) } else { stature }.map(Critical::Adds);
                let damage = basic.zip(critical).map(|(basic, critical)| Damage {
                    basic,
                    critical,
                    last: 0,
                });
                Some(Attack { engaged, throw, awkward: false, damage })
            });
            row(ap.to_string(), phrase!("kharn-ages-odds-attack", ap = ap), attack)
        };
        (1..=3).filter(|&ap| self.allows(ap)).map(blow).collect()
    }

    fn shots(&self, form: &mut Form) -> Vec<(Heading, Option<Attack>)> {
        let range = form.word(Fighter, "range", &[("normal", 0), ("short", 1), ("long", -3)]);
        let height =
            form.word(Fighter, "height", &[("level", 0), ("higher", 2_i32), ("lower", -2)]);
        let unhindered = form.bonus(Fighter, "shoots_upward", always(form.fighter)) > 0;
        let height = if unhindered { height.max(0) } else { height };
        let shot = |&(id, ways): &(&str, &[&str])| {
            let ap = ways[0].len();
            let ways = ways.iter().map(|&way| way.to_owned()).collect();
            let attack = self.engage(form, ways, ap).and_then(|engaged| {
                // A precise shot ignores the penalties.
                let [last, height] =
                    [range, height].map(|n: i32| if ap == 3 { n.max(0) } else { n });
                let throw = adding(adding(self.dice, Some(height)), self.values.sum(&engaged))?;
                let awkward = id == "basic";
                let throw = Throw { fumble: throw.fumble + i32::from(awkward), ..throw };
                let critical = if ap == 1 { Critical::Adds(0) } else { Critical::Doubles };
                let damage =
                    self.basic(&engaged, ap == 1, 0).map(|basic| Damage { basic, critical, last });
                Some(Attack { engaged, throw, awkward, damage })
            });
            row(id.to_owned(), phrase!("kharn-ages-odds-shot", kind = id), attack)
        };
        SHOTS.iter().filter(|(_, ways)| self.allows(ways[0].len())).map(shot).collect()
    }
}

fn row(id: String, label: Phrase, attack: Option<Attack>) -> (Heading, Option<Attack>) {
    let detail = attack.as_ref().map(|attack| {
        phrase!("kharn-ages-odds-engaged", engaged = &*attack.engaged, sum = attack.throw.detail())
    });
    (Heading::new(id, label).with(detail), attack)
}

impl Damage {
    /// All the damage, and its critical part.
    fn dealt(&self, critical: bool) -> Chances<(i32, i32)> {
        self.basic.map(|basic| {
            let bonus = match self.critical {
                _ if !critical => 0,
                Critical::Adds(stature) => stature,
                Critical::Doubles => basic,
            };
            (basic + bonus + self.last, bonus)
        })
    }
}

/// His dice, with the one weapon or shield that he defends with.
fn defence(form: &mut Form) -> Option<Throw> {
    let mut guards =
        options(form, Target, |item| is_held(item) && item.stats.get("defence").is_some());
    guards.sort_by_key(|(.., item)| Reverse(item.and_then(|item| item.stats.get("defence"))));
    guards.push(("none".to_owned(), Arg::Word("odds-word", "nothing"), None));
    let mut cards = always(form.target);
    cards.extend(form.choice(Target, "guard", &guards).map(|guard| (guard, 1)));
    let fumble = i32::from(form.bonus(Target, "sure_defence", cards.iter().copied()) <= 0);
    let bonus = form.bonus(Target, "defence", cards);
    let dice = Talent::ask(form, Target, MasteryField::Defence).on(dice(form, Target));
    adding(dice, Some(bonus)).map(|throw| Throw { fumble, ..throw })
}

/// The best of what he wears; a bought suit replaces the printed one.
fn armour(form: &mut Form, pierced: i32) -> Option<Armour> {
    let protects = |card: &&Card| card.stats.get("armour_threshold").is_some();
    let strength = |card: &&Card| {
        let figure = |key| card.stats.get(key).map(i32::saturating_abs);
        (figure("armour_success"), figure("armour_fail"), Reverse(figure("armour_threshold")))
    };
    let worn = form.target.items_of(|item| protects(&item) && !item.is("barding"));
    let (suits, padding): (Vec<_>, Vec<_>) = worn.into_iter().partition(|item| item.is("armour"));
    let suit = suits.into_iter().max_by_key(strength).or(form.target.profile().filter(protects));
    let card = suit.into_iter().chain(padding).max_by_key(strength);
    Some(match Armour::ask(form, card, card.is_some())? {
        Armour::Worn { threshold, fail, success } => {
            let eased = form.bonus(Target, "armour_ease", always(form.target));
            let [fail, success] = [fail, success].map(|stopped| (stopped - pierced).max(0));
            Armour::Worn { threshold: threshold - eased, fail, success }
        }
        bare => bare,
    })
}
