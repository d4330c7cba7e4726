//! A model's states, and its figures as those leave them.

use crate::{TrackKind, odds::Role, play::Actor};

pub const GROUND: &str = "ground";
pub const STUNNED: &str = "stunned";
pub const DAZED: &str = "dazed";
pub const FROSTBITE: &str = "frostbite";
pub const ROOTED: &str = "rooted";
pub const ALERT: &str = "alert";
pub const LAST_STAND: &str = "last-stand";
pub const POISON: &str = "poison";
/// He has not been activated since he was poisoned. Never shown.
pub const JUST_POISONED: &str = "just-poisoned";

/// What poison weakens.
const POISONED_STATS: [&str; 6] =
    ["velocity", "power", "agility", "corpulence", "temerity", "intellect"];

pub fn stat(model: Actor, key: &str) -> Option<i32> {
    let status = model.status();
    let poison = status.state(POISON).saturating_sub(status.state(JUST_POISONED));
    let poison = if POISONED_STATS.contains(&key) { poison } else { 0 };
    let is_numb =
        model.is(FROSTBITE) && status.is_active() && matches!(key, "velocity" | "agility");
    Some((model.stat(key)? - poison as i32 - 2 * i32::from(is_numb)).max(0))
}

/// His level, less one for each mastery die that he has ticked.
pub fn dice(model: Actor) -> Option<u32> {
    let mastery = model.gauges().iter().filter(|gauge| gauge.kind == TrackKind::Mastery);
    let ticked: u32 = mastery.map(|gauge| model.status().spent(&gauge.key)).sum();
    let level = model.combatant().profile()?.level?.unsigned_abs();
    Some(level.saturating_sub(ticked).clamp(1, 5))
}

/// His figures, as the odds take them.
pub fn figures(model: Actor, role: Role) -> Vec<(String, String)> {
    let stats =
        POISONED_STATS.iter().map(|&key| (key, stat(model, key).map(|it| it.min(99) as u32)));
    let mut armours = model.gauges().iter().filter(|gauge| gauge.key == "armour_boxes");
    let is_worn_out = armours.any(|gauge| gauge.left(model.status()) == Some(0));
    let others = [
        ("dice", dice(model)),
        ("hp", model.health_left().map(|left| left.min(99))),
        (LAST_STAND, model.is(LAST_STAND).then_some(1)),
        ("defenceless", model.is(STUNNED).then_some(1)),
        ("armour", is_worn_out.then_some(0)),
    ];
    let role = if role == Role::Fighter { "fighter" } else { "target" };
    let known =
        |(key, value): (&str, Option<u32>)| Some((format!("{role}.{key}"), value?.to_string()));
    stats.chain(others).filter_map(known).collect()
}
