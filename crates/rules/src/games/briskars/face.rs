//! A Briskar's card, with every roll worked out.

use super::{
    fields::CHARACTERISTICS,
    gear::is_weapon,
    rolls::{self, Sum},
};
use crate::{
    Arg, Card, Evaluated, Face, Figure, Grid, Kind, Reminder, Track, TrackKind, Voice,
    engine::faces::{FaceBuilder, figure},
    phrase,
};

/// What is added to the D10 in each roll; morale is rolled under its figure.
const ROLLS: [(&str, Sum); 8] = [
    ("attack", rolls::ATTACK),
    ("thrust", rolls::THRUST),
    ("shot", rolls::SHOT),
    ("defence", rolls::DEFENCE),
    ("dodge", rolls::DODGE),
    ("counter", rolls::COUNTER),
    ("morale", rolls::MORALE),
    ("spell", rolls::SPELL),
];

/// Morale is tested below this many HP.
const SHAKEN: u32 = 10;

/// What reloading takes for a fighter whose card has no firearm.
const UNTRAINED_RELOAD: i32 = 5;

/// The damage of a weapon that deals its bearer's Strength.
const STRENGTH: &str = "S";

pub fn of(list: Evaluated, at: usize, voice: &dyn Voice) -> Face {
    let builder = FaceBuilder::new(list, at, voice);
    let mut face = builder.face(&CHARACTERISTICS);
    face.descriptors.extend(descriptors(builder));
    face.derived = ROLLS
        .map(|(roll, sum)| {
            let parts: Vec<_> =
                sum.iter().map(|field| field.trim_start_matches("stats.")).collect();
            builder.sum(roll, &parts)
        })
        .into();
    let health = builder.track("hp", TrackKind::Health);
    let mark = health.boxes.is_none_or(|hp| hp >= SHAKEN).then_some(SHAKEN - 1);
    face.tracks = vec![Track { mark, ..health }, builder.track("ap", TrackKind::Actions)];
    if let Some((protection, boxes)) = armour(builder) {
        face.derived.push(protection);
        face.tracks.push(boxes);
    }
    face.tracks.extend(builder.loaded(|item| item.stats.get("rate")));
    face.tracks.extend(builder.uses());
    face.weapons = weapons(builder);
    remind_of_own_weapons(builder, &mut face.reminders);
    for pick in &builder.fighter.items {
        let held = pick.spell.map(|spell| Kind::Spell.of(spell));
        if let Some(reminder) = face.reminders.iter_mut().find(|own| Some(own.card) == held) {
            reminder.from = Some(builder.show(Kind::Item.of(pick.item)));
        }
    }
    face
}

/// Adds to his profile's reminder what it says of the weapons that he has not replaced.
fn remind_of_own_weapons(builder: FaceBuilder, reminders: &mut Vec<Reminder>) {
    let Some(profile) = builder.profile else { return };
    let notes = [
        profile.text("melee_note").filter(|_| rolls::keeps_own_weapon(builder.side())),
        profile.text("firearm_note").filter(|_| rolls::keeps_own_firearm(builder.side())),
    ];
    for note in notes.into_iter().flatten() {
        if reminders.first().is_none_or(|first| first.card != profile.reference()) {
            reminders.insert(0, builder.reminder(profile.reference()));
        }
        let text = &mut reminders[0].text;
        *text = format!("{text} {}", note.get(builder.voice.lang())).trim_start().to_owned();
    }
}

fn descriptors(builder: FaceBuilder) -> Vec<String> {
    let Some(profile) = builder.profile else { return Vec::new() };
    let faction = profile.faction.map(|faction| Arg::from(Kind::Faction.of(faction)));
    let category = profile.category.map(|word| Arg::Word("word", word.as_str()));
    let ways = profile.ways.iter().flatten().map(|&way| Kind::Way.of(way).into());
    let gunner = builder.fighter.gunner.and_then(|id| builder.list.roster.position(id));
    let gunner = gunner.map(|at| phrase!("briskars-served-by", gunner = Arg::Fighter(at)).into());
    let all = faction.into_iter().chain(category).chain(ways).chain(gunner);
    all.map(|word| builder.show(word)).collect()
}

/// The armour that he wears, as `1 / 6+ / 3`, and its life cycle.
fn armour(builder: FaceBuilder) -> Option<(Figure, Track)> {
    let suit =
        builder.cards(Kind::Item).into_iter().map(|(item, _)| item).find(|item| item.is("armour"));
    let value = |stat| builder.fielded.stats.get(stat);
    let card = suit.or(builder.profile.filter(|_| value("armour_threshold").is_some()))?;
    let missing = |stat| builder.list.catalog.missing(card, stat).filter(|_| value(stat).is_none());
    let fail = value("armour_fail").unwrap_or(0);
    let protection = value("armour_threshold").zip(value("armour_success"));
    let protection =
        protection.map(|(threshold, success)| format!("{fail}/{threshold}+/{success}"));
    let protection = Figure {
        missing: super::fields::ARMOUR[..3].iter().find_map(|stat| missing(stat)),
        changes: suit.iter().map(|suit| builder.show(suit.reference())).collect(),
        ..figure(builder.voice, "armour", protection)
    };
    let boxes = Track {
        label: protection.label.clone(),
        card: suit.map(Card::reference),
        missing: missing("armour_boxes"),
        ..builder.track("armour_boxes", TrackKind::Armour)
    };
    Some((protection, boxes))
}

fn weapons(builder: FaceBuilder) -> Grid {
    let lang = builder.voice.lang();
    let text = |card: &Card, key: &str| card.text(key).map(|text| text.get(lang).to_owned());
    let none = || Some("–".to_owned());
    let damage = |formula: String| match builder.fielded.stats.get("strength") {
        _ if formula != STRENGTH => formula,
        Some(strength) => strength.to_string(),
        None => builder.voice.short("strength"),
    };
    let row = |item: &Card| {
        let value = |stat| item.stats.get(stat);
        let range = match (value("range_short"), value("range_long")) {
            (Some(short), Some(long)) => Some(format!("{short}/{long}")),
            (range, _) => range.or(value("reach")).map(|range| range.to_string()).or_else(none),
        };
        let reload =
            value("reload").map(|reload| match builder.profile.and_then(|card| card.firearm) {
                Some(true) => reload.to_string(),
                Some(false) => reload.max(UNTRAINED_RELOAD).to_string(),
                None => builder.show(Arg::any([reload, reload.max(UNTRAINED_RELOAD)])),
            });
        let damage = text(item, "damage").map(damage);
        let (ap, rate) = (value("ap").map(|n| n.to_string()), value("rate").map(|n| n.to_string()));
        let name = Some(builder.show(item.reference()));
        vec![name, ap, damage, range, reload.or_else(none), rate.or_else(none)]
    };
    let items = builder.cards(Kind::Item).into_iter().map(|(item, _)| item);
    let items: Vec<_> =
        items.filter(|item| is_weapon(item) || item.text("damage").is_some()).collect();
    let mut rows: Vec<_> = items.iter().map(|item| row(item)).collect();
    let own = [
        ("damage", phrase!("briskars-own-melee"), rolls::keeps_own_weapon(builder.side())),
        ("thrust", phrase!("briskars-own-thrust"), true),
        ("shot", phrase!("briskars-own-shot"), rolls::keeps_own_firearm(builder.side())),
    ];
    for (key, name, _) in own.into_iter().filter(|(_, _, kept)| *kept) {
        if let Some(formula) = builder.profile.and_then(|profile| text(profile, key)) {
            let blank = || if key == "shot" { None } else { none() };
            rows.push(vec![
                Some(builder.say(name)),
                None,
                Some(damage(formula)),
                blank(),
                blank(),
                blank(),
            ]);
        }
    }
    let mut columns = vec![builder.show(Arg::Word("stat", "weapon"))];
    columns
        .extend(["ap", "damage", "range", "reload", "rate"].map(|stat| builder.voice.short(stat)));
    Grid { title: builder.say(phrase!("face-weapons")), columns, rows }
}

/// The crew's total AP, which decides who chooses the deployment.
pub fn summary(list: Evaluated, voice: &dyn Voice) -> Vec<Figure> {
    let sitters = (0..list.roster.fighters.len()).map(|at| FaceBuilder::new(list, at, voice));
    let each = sitters.clone().map(|builder| builder.fielded.stats.get("ap").map(i64::from));
    let missing = sitters.clone().find_map(|builder| builder.missing("ap"));
    vec![Figure { missing, ..figure(voice, "total_ap", each.sum::<Option<i64>>()) }]
}
