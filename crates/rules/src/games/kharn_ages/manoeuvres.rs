//! What a model can do with its AP, as things stand. Its rolls are those of the odds.

use super::{
    casting,
    dice::{self, Way},
    plight::{self, ALERT, DAZED, GROUND, ROOTED, STUNNED},
};
use crate::{
    Arg, Card,
    odds::{Form, Role, d10::Throw},
    phrase,
    play::{
        Actor, Manoeuvre,
        manoeuvre::{self, ATTACK, DEFENCE, Effect, MAGIC, MOVE},
    },
};
use std::collections::BTreeMap;

/// The entries of the reference, by the characteristics engaged.
const ATTACKS: [&str; 3] = ["basic-attack", "classic-attack", "complex-attack"];
const DEFENCES: [&str; 4] =
    ["reflex-defence", "basic-defence", "classic-defence", "strong-defence"];
const INCANTATIONS: [&str; 3] = ["quick-incantation", "basic-incantation", "complex-incantation"];
/// What counts as the activation's first attack, after which there is no assault.
const STRUCK: &str = "struck";

pub fn of(model: Actor) -> Vec<Manoeuvre> {
    if model.is(STUNNED) {
        return Vec::new();
    }
    let mut all = Vec::new();
    if model.is(GROUND) {
        let rise = Manoeuvre::new(model, "get-up", MOVE, Some(model.done(MOVE).min(1)));
        let is_free = model.done(MOVE) == 0;
        all.push(rise.with(Effect::Clears(GROUND)).with(is_free.then_some(Effect::Counts(MOVE))));
    } else {
        let toises = plight::stat(model, "velocity");
        let walk = Manoeuvre::new(model, "walk", MOVE, Some(walk_cost(model)))
            .telling(toises.map(|toises| phrase!("manoeuvre-distance", distance = toises)));
        all.push(walk.with(Effect::Counts(MOVE)));
        all.extend(blows(model));
        all.extend(
            model
                .combatant()
                .items_of(|item| item.is("shooting"))
                .into_iter()
                .flat_map(|weapon| shots(model, weapon)),
        );
        all.extend(model.combatant().spells().into_iter().flat_map(|spell| casts(model, spell)));
        let dice = asking(model, &[], |form| dice::dice(form, Role::Fighter));
        all.extend(manoeuvre::plain(model, dice, |key| plight::stat(model, key)));
        all.retain(|own| own.group != MOVE || !model.is(ROOTED));
    }
    // A second failed test ends his activation.
    all.retain(|_| model.status().failures < 2);
    for own in &mut all {
        own.ap = own.ap.map(|ap| ap + u32::from(model.is(DAZED)));
    }
    let defence = |way: Way| {
        let count = way.engaged.len();
        let ap = defence_cost(model, count as u32);
        engaged(Manoeuvre::new(model, DEFENCES[count], DEFENCE, Some(ap)), &way)
            .telling((count > 0).then(|| phrase!("kharn-ages-manoeuvre-at-best")))
    };
    all.extend(asking(model, &[], dice::ways_to_defend).into_iter().map(defence));
    all
}

/// Of a defence with so many characteristics.
pub fn defence_cost(model: Actor, engaged: u32) -> u32 {
    engaged.saturating_sub(model.is(ALERT).into()) + u32::from(model.is(DAZED))
}

fn walk_cost(model: Actor) -> u32 {
    match model.done(MOVE) {
        2 if model.combatant().card_for("endurance").is_some() => 1,
        moves => moves,
    }
}

/// Reads his rolls from the odds, with his figures as they now are and these choices.
fn asking<T>(model: Actor, choices: &[(&str, &str)], read: impl FnOnce(&mut Form) -> T) -> T {
    let figures = [Role::Fighter, Role::Target].map(|role| plight::figures(model, role));
    let mut given = BTreeMap::from_iter(figures.concat());
    given.extend(choices.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())));
    read(&mut Form::new(model.combatant(), model.combatant(), &given))
}

fn engaged(manoeuvre: Manoeuvre, way: &Way) -> Manoeuvre {
    let letters = Some(&*way.engaged).filter(|letters| !letters.is_empty());
    manoeuvre
        .rolling(Some(way.throw), None)
        .telling(letters.map(|letters| phrase!("kharn-ages-manoeuvre-engaged", engaged = letters)))
        .telling(way.damage.map(|damage| phrase!("manoeuvre-damage", damage = damage)))
}

fn blows(model: Actor) -> Vec<Manoeuvre> {
    let ways = |weapon, assault| {
        let choices = [("fighter.weapon", weapon), ("fighter.assault", assault)];
        asking(model, &choices, |form| dice::ways_to_attack(form, false))
    };
    let held = model.combatant().items_of(|item| item.is("melee"));
    let mut weapons: Vec<(_, Arg)> =
        held.iter().map(|item| (item.id.as_str(), item.reference().into())).collect();
    if weapons.is_empty() {
        weapons.push(("none", phrase!("odds-bare-hands").into()));
    }
    let mut all = Vec::new();
    for (id, name) in weapons {
        for way in ways(id, "false") {
            let ap = way.engaged.len();
            let blow = Manoeuvre::new(model, ATTACKS[ap - 1], ATTACK, Some(ap as u32));
            all.push(engaged(blow.using(id, name.clone()), &way).with(Effect::Counts(STRUCK)));
        }
        for way in ways(id, "true").iter().filter(|_| model.done(STRUCK) == 0) {
            let ap = way.engaged.len() as u32 + walk_cost(model);
            let assault = Manoeuvre::new(model, "assault", MOVE, Some(ap)).keyed(&way.id);
            let assault = engaged(assault.using(id, name.clone()), way);
            all.push(assault.with(Effect::Counts(STRUCK)).with(Effect::Counts(MOVE)));
        }
    }
    for rule in ["bunt", "bite"] {
        let is_open = model.combatant().card_for(rule).is_some() && model.done(rule) == 0;
        let bare = ways("none", "false").into_iter().find(|way| is_open && way.engaged.len() == 2);
        all.extend(bare.map(|way| {
            engaged(Manoeuvre::new(model, rule, ATTACK, Some(2)), &Way { damage: None, ..way })
                .telling(phrase!("manoeuvre-damage", damage = "1D5"))
                .with(Effect::Counts(rule))
                .with(Effect::Counts(STRUCK))
        }));
    }
    all
}

fn shots(model: Actor, weapon: &Card) -> Vec<Manoeuvre> {
    let (loaded, stock) = (format!("loaded:{}", weapon.id), format!("ammunition:{}", weapon.id));
    let keys = model.gauges().iter().map(|gauge| &gauge.key);
    let quivers: Vec<_> =
        keys.filter(|key| **key == stock || key.starts_with(&format!("{stock}:"))).collect();
    // His plain ammunition goes first.
    let quiver = quivers.iter().find(|key| model.left(key) != Some(0)).or(quivers.first());
    let ticked = model.left(&loaded).map(|_| &loaded).or(quiver.copied());
    let shot = |way: Way| {
        let ap = way.engaged.len() as u32;
        let shot = Manoeuvre::new(model, &format!("{}-shot", way.id), ATTACK, Some(ap));
        engaged(shot.using(&weapon.id, weapon.reference()), &way)
            .with(Effect::Counts(STRUCK))
            .with(ticked.map(|gauge| Effect::Spends(gauge.clone())))
    };
    let choices = [("fighter.weapon", weapon.id.as_str())];
    let ways = asking(model, &choices, |form| dice::ways_to_attack(form, true));
    let reload = weapon.stats.get("reload").map(|ap| {
        Manoeuvre::new(model, "reload", ATTACK, Some(ap.unsigned_abs()))
            .using(&weapon.id, weapon.reference())
            .with(Effect::Refills(loaded.clone()))
    });
    ways.into_iter().map(shot).chain(reload).collect()
}

fn casts(model: Actor, spell: &Card) -> Vec<Manoeuvre> {
    let bonus = casting::path_bonus(model).map_or(0, |bonus| bonus.sure());
    let thresholds = dice::thresholds(spell);
    let harder = thresholds.get(1..).filter(|rest| !rest.is_empty());
    let harder =
        harder.map(|rest| phrase!("kharn-ages-manoeuvre-harder", needs = Arg::any(rest.to_vec())));
    let cast = |(rule, ap): (&str, i32)| {
        let throw = asking(model, &[], |form| dice::incantation(form, spell, ap));
        let throw = throw.map(|throw| Throw { value: throw.value + bonus, ..throw });
        Manoeuvre::new(model, rule, MAGIC, Some(ap.unsigned_abs()))
            .keyed(&spell.id)
            .called(spell.reference())
            .rolling(throw, thresholds.first().copied())
            .telling(harder.clone())
            .with(Effect::Casts(casting::of(spell)))
    };
    INCANTATIONS.into_iter().zip(1..).map(cast).collect()
}
