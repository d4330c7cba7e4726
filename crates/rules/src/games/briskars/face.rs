//! A Briskar's card, with every roll worked out.

use super::{
    blanks::{has_armour, is_listed_as_weapon},
    fields::CHARACTERISTICS,
    lines::{self, ABILITIES, Sort, Weapon, kept_weapons},
    rolls::{self, Sum, UNTRAINED_RELOAD},
    spell,
};
use crate::{
    Arg, Card, Evaluated, Face, Figure, Grid, Id, Kind, Reminder, Track, TrackKind, Voice,
    engine::faces::{FaceBuilder, figure, track},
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
    face.tracks.extend(own_shots(builder));
    face.tracks.extend(builder.loaded(|item| item.stats.get("rate")));
    face.tracks.extend(builder.uses());
    face.weapons = weapons(builder);
    remind_of_own_weapons(builder, &mut face.reminders);
    let own = face.reminders.iter().take_while(|own| own.card.kind == Kind::Profile).count();
    face.reminders.splice(own..own, abilities(builder));
    for reminder in face.reminders.iter_mut().filter(|own| own.card.kind == Kind::Spell) {
        if let Some(card) = list.catalog.card(reminder.card) {
            reminder.text = spell::reminder(card, voice);
        }
    }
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
    for (weapon, profile) in kept_weapons(builder.side()) {
        let Some(mut note) = said(builder, profile, weapon.note) else { continue };
        if weapon.sort == Sort::Thrust || lines::has(profile, weapon.name) {
            let name = weapon_name(builder, weapon, profile);
            note = builder.say(phrase!("briskars-named", name = name, text = note));
        }
        if reminders.first().is_none_or(|first| first.card != profile.reference()) {
            reminders.insert(0, builder.reminder(profile.reference()));
        }
        let text = &mut reminders[0].text;
        let apart = if text.ends_with(char::is_alphanumeric) { ". " } else { " " };
        *text = format!("{text}{apart}{note}").trim_start().to_owned();
    }
}

fn said(builder: FaceBuilder, card: &Card, key: &str) -> Option<String> {
    lines::text(card, key).map(|text| text.get(builder.voice.lang()).to_owned())
}

/// They are shown as skills, though no card of the catalogue stands behind them.
fn abilities(builder: FaceBuilder) -> Vec<Reminder> {
    let Some(profile) = builder.profile else { return Vec::new() };
    let printed = ABILITIES.iter().filter(|ability| ability.is_on(profile));
    let reminders = printed.map(|ability| {
        let name = said(builder, profile, ability.name);
        let name = name.unwrap_or_else(|| builder.show(Arg::Word("field", ability.name)));
        Reminder {
            card: Kind::Skill.of(Id::new(&format!("{}/{}", profile.id, ability.name))),
            name: match lines::number(profile, ability.ap) {
                Some(ap) => builder.say(phrase!("briskars-ability-ap", name = name, ap = ap)),
                None => name,
            },
            text: said(builder, profile, ability.text).unwrap_or_default(),
            from: None,
        }
    });
    reminders.collect()
}

fn weapon_name(builder: FaceBuilder, weapon: &Weapon, profile: &Card) -> String {
    match (said(builder, profile, weapon.name), weapon.sort) {
        (Some(name), Sort::Thrust) => builder.say(phrase!("briskars-named-thrust", name = name)),
        (Some(name), _) => name,
        (None, Sort::Melee) => builder.say(phrase!("briskars-own-melee")),
        (None, Sort::Thrust) => builder.say(phrase!("briskars-own-thrust")),
        (None, Sort::Shot) => builder.say(phrase!("briskars-own-shot")),
        (None, Sort::Other) => builder.show(Arg::Word("field", weapon.name)),
    }
}

/// The shots that each firearm of his card holds between two reloadings.
fn own_shots(builder: FaceBuilder) -> Vec<Track> {
    let shots = |(weapon, profile): (&Weapon, &Card)| {
        let rate = lines::number(profile, weapon.rate?)?;
        let label = weapon_name(builder, weapon, profile);
        Some(track(format!("own-loaded:{}", weapon.id), TrackKind::Ammunition, label, Some(rate)))
    };
    kept_weapons(builder.side()).into_iter().filter_map(shots).collect()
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
    let card = suit
        .or(builder.profile.filter(|own| value("armour_threshold").is_some() || has_armour(own)))?;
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

/// A cell that may be empty: a blank if the weapon must have the figure, else a dash.
fn cell(value: Option<impl ToString>, is_due: bool) -> Option<String> {
    value.map(|value| value.to_string()).or_else(|| (!is_due).then(|| "–".to_owned()))
}

fn range(short: Option<i32>, long: Option<i32>) -> Option<String> {
    short.map(|short| long.map_or_else(|| short.to_string(), |long| format!("{short}/{long}")))
}

fn damage(builder: FaceBuilder, card: &Card, key: &str) -> Option<String> {
    let formula = said(builder, card, key)?;
    let is_strength = rolls::STRENGTH_SIGNS.iter().any(|s| s.eq_ignore_ascii_case(formula.trim()));
    Some(match builder.fielded.stats.get("strength") {
        _ if !is_strength => formula,
        Some(strength) => strength.to_string(),
        None => builder.voice.short("strength"),
    })
}

fn bought_row(builder: FaceBuilder, item: &Card) -> Vec<Option<String>> {
    let value = |stat| item.stats.get(stat);
    let reload =
        value("reload").map(|reload| match builder.profile.and_then(|card| card.firearm) {
            Some(true) => reload.to_string(),
            Some(false) => reload.max(UNTRAINED_RELOAD).to_string(),
            None => builder.show(Arg::any([reload, reload.max(UNTRAINED_RELOAD)])),
        });
    let reach = value("reach").map(|reach| reach.to_string());
    let is_firearm = item.is("firearm");
    vec![
        Some(builder.show(item.reference())),
        cell(value("ap"), true),
        damage(builder, item, "texts.damage"),
        cell(
            range(value("range_short"), value("range_long")).or(reach),
            is_firearm || item.is("thrown"),
        ),
        cell(reload, is_firearm),
        cell(value("rate"), is_firearm),
    ]
}

fn own_row(builder: FaceBuilder, weapon: &Weapon, profile: &Card) -> Vec<Option<String>> {
    let value = |key: Option<&str>| lines::number(profile, key?);
    vec![
        Some(weapon_name(builder, weapon, profile)),
        cell(weapon.action_points(profile), true),
        damage(builder, profile, weapon.damage),
        cell(range(value(Some(weapon.range)), value(weapon.long)), weapon.shoots(profile)),
        cell(weapon.reloading(profile), false),
        cell(value(weapon.rate), weapon.reloads(profile)),
    ]
}

fn weapons(builder: FaceBuilder) -> Grid {
    let items = builder.cards(Kind::Item).into_iter().map(|(item, _)| item);
    let bought =
        items.filter(|item| is_listed_as_weapon(item)).map(|item| bought_row(builder, item));
    let own = kept_weapons(builder.side()).into_iter().filter(|(weapon, card)| weapon.is_on(card));
    let rows = bought.chain(own.map(|(weapon, card)| own_row(builder, weapon, card))).collect();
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
