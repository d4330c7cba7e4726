//! What a Briskar can do with his AP, as things stand.

use super::{
    lines::{self, ABILITIES, Sort, kept_weapons},
    rolls::{self, Sum},
    spell,
};
use crate::{
    Arg, Card, Phrase,
    odds::d10::Throw,
    phrase,
    play::{
        Actor, Manoeuvre,
        manoeuvre::{self, ATTACK, BOOST, DEFENCE, Effect, MAGIC, MOVE, OTHER},
    },
};

pub const GROUND: &str = "ground";
pub const STUNNED: &str = "stunned";
pub const PROSTRATE: &str = "prostrate";
pub const REVENGE: &str = "revenge";
pub const EN_GARDE: &str = "en-garde";
pub const LAST_HOPE: &str = "last-hope";
pub const NETTED: &str = "netted";
/// Every injury that leaves him below this calls for a morale test.
pub const SHAKEN_BELOW: u32 = 10;

/// Each one's column in the odds, entry in the reference, AP and roll.
pub const DEFENCES: [(&str, &str, u32, Sum); 3] = [
    ("defend", "defend", 0, rolls::DEFENCE),
    ("dodge", "dodge", 2, rolls::DODGE),
    ("counter", "counter-attack", 3, rolls::COUNTER),
];
/// What a further walk, a run, a kick, a disengagement and an ordinary attack each take.
const USUAL_AP: u32 = 2;

pub fn of(actor: Actor) -> Vec<Manoeuvre> {
    let mut all = defences(actor);
    all.extend(boosts(actor));
    if actor.is(PROSTRATE) || actor.done("run") > 0 {
        return all;
    }
    if actor.is(GROUND) || actor.is(STUNNED) {
        let rise = Manoeuvre::new(actor, "get-up", MOVE, Some(actor.done(MOVE).min(1)));
        let effects = [Effect::Counts(MOVE), Effect::Clears(GROUND), Effect::Clears(STUNNED)];
        all.push(effects.into_iter().fold(rise, Manoeuvre::with));
        return all;
    }
    all.extend(moves(actor));
    all.extend(weapons(actor).iter().flat_map(|weapon| weapon.manoeuvres(actor)));
    all.extend(stunts(actor));
    all.extend(actor.combatant().spells().into_iter().map(|spell| cast(actor, spell)));
    all.extend(abilities(actor));
    all.extend(manoeuvre::plain(actor, Some(Throw::of(0)), |key| actor.stat(key)));
    all.extend(consumables(actor));
    // A jump is a walk, with its own AP on top.
    for jump in all.iter_mut().filter(|own| own.key == "jump") {
        jump.ap = jump.ap.map(|ap| ap + walk_cost(actor));
    }
    let is_shaken = actor.health_left().is_none_or(|left| left < SHAKEN_BELOW);
    all.retain(|own| {
        (own.key != LAST_HOPE || is_shaken) && (own.group != MOVE || !actor.is(NETTED))
    });
    all
}

/// What Revenge adds to his attacks.
pub fn revenge(actor: Actor) -> i32 {
    2 * i32::from(actor.is(REVENGE))
}

fn value(actor: Actor, field: &str) -> Option<i32> {
    actor.stat(field.trim_start_matches("stats."))
}

fn throw(actor: Actor, sum: Sum, bonus: i32) -> Option<Throw> {
    let sum: Option<i32> = sum.iter().map(|field| value(actor, field)).sum();
    Some(Throw::of(sum? + bonus))
}

fn walk_cost(actor: Actor) -> u32 {
    USUAL_AP * actor.done(MOVE).min(1)
}

fn moves(actor: Actor) -> Vec<Manoeuvre> {
    let covers = |times: i32| {
        actor
            .stat("movement")
            .map(|fathoms| phrase!("manoeuvre-distance", distance = fathoms * times))
    };
    let walk = Manoeuvre::new(actor, "walk", MOVE, Some(walk_cost(actor)));
    let run = Manoeuvre::new(actor, "run", MOVE, Some(USUAL_AP));
    let leave = Manoeuvre::new(actor, "disengage", MOVE, Some(USUAL_AP));
    let is_fresh = [MOVE, ATTACK, MAGIC, OTHER].iter().all(|group| !actor.has_done(group));
    let all = [
        Some(walk.telling(covers(1)).with(Effect::Counts(MOVE))),
        is_fresh.then(|| run.telling(covers(2)).with(Effect::Counts("run"))),
        Some(leave.rolling(throw(actor, rolls::DODGE, 0), None)),
    ];
    all.into_iter().flatten().collect()
}

fn defences(actor: Actor) -> Vec<Manoeuvre> {
    if actor.is(STUNNED) || actor.is(LAST_HOPE) {
        return Vec::new();
    }
    let dice = 1 + i32::from(actor.is(EN_GARDE));
    let defence = |(_, rule, ap, sum)| {
        let throw = throw(actor, sum, 0).map(|throw| Throw { dice, ..throw });
        Manoeuvre::new(actor, rule, DEFENCE, Some(ap)).rolling(throw, None)
    };
    let left = actor.actions_left();
    let dive = Manoeuvre::new(actor, "shiver-me-timbers", DEFENCE, left)
        .rolling(left.map(|left| Throw::of(left as i32)), Some(rolls::DIVE_NEEDS))
        .with(Effect::Marks(GROUND));
    DEFENCES.map(defence).into_iter().chain([dive]).collect()
}

fn boosts(actor: Actor) -> Vec<Manoeuvre> {
    let boost = |(key, ap)| {
        Manoeuvre::new(actor, "boosts", BOOST, Some(ap)).keyed(key).called(Arg::Word("boost", key))
    };
    let all = [("one", 1), ("reroll", 2), ("die", 3)].map(boost).into_iter();
    all.filter(|_| !actor.is(STUNNED)).collect()
}

/// Items with counted uses that are no weapon.
fn consumables(actor: Actor) -> Vec<Manoeuvre> {
    let missiles = rolls::missiles(actor.combatant());
    let items = actor.combatant().items_of(|item| item.stats.get("uses").is_some());
    let spent =
        items.into_iter().filter(|item| missiles.iter().all(|own| own.id != item.id)).map(|item| {
            Manoeuvre::new(actor, "activation", OTHER, item.stats.get("ap").map(i32::unsigned_abs))
                .keyed(&item.id)
                .called(item.reference())
                .with(Effect::Spends(format!("uses:{}", item.id)))
        });
    spent.collect()
}

fn stunts(actor: Actor) -> Vec<Manoeuvre> {
    let blow = |(rule, sum, hurts)| {
        let damage = value(actor, hurts).map(|value| (value - rolls::BRAWL_LESS).max(0));
        Manoeuvre::new(actor, rule, ATTACK, Some(USUAL_AP))
            .rolling(throw(actor, sum, 0), None)
            .telling(damage.map(|damage| phrase!("manoeuvre-damage", damage = damage)))
    };
    let hold = Manoeuvre::new(actor, "restrain", ATTACK, Some(0));
    let hold = hold.rolling(throw(actor, rolls::HOLD, 0), None);
    rolls::BRAWLS.map(blow).into_iter().chain([hold]).collect()
}

fn cast(actor: Actor, card: &Card) -> Manoeuvre {
    let is_passive = !card.is("active");
    let rule = if is_passive { "passive-spell" } else { "active-spell" };
    let throw = throw(actor, rolls::SPELL, 0).map(|throw| Throw { reversed: is_passive, ..throw });
    let needs = lines::number(card, spell::DIFFICULTY).filter(|_| is_passive);
    Manoeuvre::new(actor, rule, MAGIC, card.stats.get("ap").map(i32::unsigned_abs))
        .keyed(&card.id)
        .called(card.reference())
        .rolling(throw, needs)
        .with(Effect::Casts(spell::casting(card)))
}

/// Those of his card that cost AP.
fn abilities(actor: Actor) -> Vec<Manoeuvre> {
    let Some(profile) = actor.combatant().profile() else { return Vec::new() };
    let paid = ABILITIES.iter().filter_map(|ability| {
        let (name, ap) = (lines::text(profile, ability.name)?, lines::number(profile, ability.ap)?);
        let own = Manoeuvre::new(actor, "activation", OTHER, Some(ap.unsigned_abs()));
        Some(own.keyed(ability.name).called(name.clone()))
    });
    paid.collect()
}

/// One of his weapons, bought or printed.
struct Weapon {
    id: String,
    name: Option<Arg>,
    sort: Sort,
    ap: Option<i32>,
    damage: Option<Phrase>,
    /// The gauge that a shot ticks.
    shots: String,
    reload: Option<i32>,
}

fn damage(actor: Actor, card: &Card, key: &str) -> Option<Phrase> {
    let text = lines::text(card, key)?;
    let written = text.get(crate::Lang::En).trim();
    let is_strength = rolls::STRENGTH_SIGNS.iter().any(|sign| sign.eq_ignore_ascii_case(written));
    let damage = if is_strength { Arg::from(actor.stat("strength")?) } else { text.clone().into() };
    Some(phrase!("manoeuvre-damage", damage = damage))
}

fn weapons(actor: Actor) -> Vec<Weapon> {
    let side = actor.combatant();
    let is_untrained = side.profile().is_some_and(|card| card.firearm == Some(false));
    let bought = |item: &Card, sort| {
        let gauge = if item.stats.get("rate").is_some() { "loaded" } else { "uses" };
        let is_counted = gauge == "loaded" || item.stats.get("uses").is_some();
        let least = if is_untrained { rolls::UNTRAINED_RELOAD } else { 0 };
        Weapon {
            id: item.id.to_string(),
            name: Some(item.reference().into()),
            sort,
            ap: item.stats.get("ap"),
            damage: damage(actor, item, "texts.damage"),
            shots: if is_counted { format!("{gauge}:{}", item.id) } else { String::new() },
            reload: item.stats.get("reload").map(|ap| ap.max(least)),
        }
    };
    let melee = rolls::main_weapons(side).into_iter().map(|item| bought(item, Sort::Melee));
    let missiles = rolls::missiles(side).into_iter().map(|item| bought(item, Sort::Shot));
    let printed = kept_weapons(side).into_iter().filter_map(|(weapon, card)| {
        let sort = match weapon.sort {
            Sort::Shot | Sort::Other if !weapon.is_on(card) => return None,
            Sort::Other if weapon.shoots(card) => Sort::Shot,
            Sort::Other => Sort::Melee,
            sort => sort,
        };
        Some(Weapon {
            id: weapon.id.to_owned(),
            name: lines::text(card, weapon.name).cloned().map(Arg::Text),
            sort,
            ap: weapon.action_points(card).or((sort == Sort::Melee).then_some(USUAL_AP as i32)),
            damage: damage(actor, card, weapon.damage),
            shots: format!("own-loaded:{}", weapon.id),
            reload: weapon.reloading(card),
        })
    });
    melee.chain(printed).chain(missiles).collect()
}

impl Weapon {
    fn named(&self, actor: Actor, rule: &str, group: &'static str, ap: Option<u32>) -> Manoeuvre {
        let plain = Manoeuvre::new(actor, rule, group, ap);
        match self.name.clone() {
            Some(name) => plain.using(&self.id, name),
            None => plain.keyed(&self.id),
        }
    }

    fn manoeuvres(&self, actor: Actor) -> Vec<Manoeuvre> {
        let eased =
            |ap: u32| if actor.is(LAST_HOPE) { ap.saturating_sub(1).max(ap.min(1)) } else { ap };
        let ap = self.ap.map(i32::unsigned_abs);
        let blow = |rule, group, ap, sum, critical| {
            let throw = throw(actor, sum, revenge(actor)).map(|throw| Throw { critical, ..throw });
            self.named(actor, rule, group, ap).rolling(throw, None).telling(self.damage.clone())
        };
        match self.sort {
            Sort::Thrust if actor.done("thrust") > 0 => Vec::new(),
            Sort::Thrust => {
                vec![
                    blow("thrust", ATTACK, ap.map(eased), rolls::THRUST, 10)
                        .with(Effect::Counts("thrust")),
                ]
            }
            Sort::Melee | Sort::Other => {
                let with_walk = ap.map(|ap| eased(ap) + walk_cost(actor));
                let assault = blow("assault", MOVE, with_walk, rolls::ATTACK, 9);
                vec![
                    blow("attack", ATTACK, ap.map(eased), rolls::ATTACK, 10),
                    assault.with(Effect::Counts(MOVE)),
                ]
            }
            Sort::Shot => {
                let throw = throw(actor, rolls::SHOT, 0).map(|throw| Throw { fumble: 2, ..throw });
                let shot = self.named(actor, "shot", ATTACK, ap).rolling(throw, None);
                let shot =
                    shot.telling(self.damage.clone()).with(Effect::Spends(self.shots.clone()));
                let reload = self.reload.map(|ap| {
                    let reload = self.named(actor, "reload", ATTACK, Some(ap.unsigned_abs()));
                    // A firearm whose rate is unknown has no boxes, and may always be reloaded.
                    reload
                        .with(actor.left(&self.shots).map(|_| Effect::Refills(self.shots.clone())))
                });
                [shot].into_iter().chain(reload).collect()
            }
        }
    }
}
