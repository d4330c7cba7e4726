//! A swashbuckler's card.

use super::{
    band::{alignment, alignment_name},
    rolls::{BEST_ROLL, Hit, Rolls},
    swordsman::{STATS, Swordsman, TARGETS, rank_name},
    tables::{roll, save_modifier},
};
use crate::{
    Arg, Card, Evaluated, Face, Figure, Grid, Kind, Track, TrackKind, Voice,
    engine::faces::{FaceBuilder, figure, signed},
    phrase,
};

/// Those of the printed profiles, against which a card works out the roll to wound.
const ENDURANCES: [(&str, i32); 3] = [("wound_3", 3), ("wound_4", 4), ("wound_5", 5)];

pub(super) fn face(list: Evaluated, at: usize, voice: &dyn Voice) -> Face {
    let builder = FaceBuilder::new(list, at, voice);
    let member = Swordsman::new(list.catalog, builder.fighter);
    let mut face = builder.face(&STATS.map(|stat| stat.as_str()));
    for value in face.characteristics.iter_mut().filter(|it| TARGETS.contains(&it.key.as_str())) {
        value.value.iter_mut().for_each(|target| target.push('+'));
    }
    let from =
        builder.profile.and_then(|card| card.faction).filter(|&id| Some(id) != list.roster.faction);
    let xp = member.earned().filter(|earned| earned.xp > 0).map(|earned| earned.xp);
    let descriptors = [
        member.risen_to().map(rank_name),
        from.map(|id| Kind::Faction.of(id).into()),
        xp.map(|xp| phrase!("spadassin-experience", xp = xp).into()),
    ];
    for word in descriptors.into_iter().flatten().map(|word| builder.show(word)) {
        if word != face.name && !face.descriptors.contains(&word) {
            face.descriptors.push(word);
        }
    }
    let traits = builder.cards(Kind::Group).into_iter();
    face.reminders.splice(..0, traits.map(|(card, _)| builder.reminder(card.reference())));
    for pick in &builder.fighter.flaws {
        let (Some(stat), card) = (pick.on, Kind::Flaw.of(pick.item)) else { continue };
        let (stat, by) = (Arg::Word("stat", stat.as_str()), i32::from(pick.value.unwrap_or(1)));
        if let Some(reminder) = face.reminders.iter_mut().find(|own| own.card == card) {
            reminder.name = builder.say(phrase!(
                "spadassin-flaw-on",
                card = reminder.name.as_str(),
                stat = stat,
                by = by
            ));
        }
    }
    Face { derived: derived(builder), tracks: tracks(builder), weapons: weapons(builder), ..face }
}

/// One of his rolls, with the cards that it counts.
fn rolled(
    builder: FaceBuilder,
    key: &'static str,
    roll: impl FnOnce(&mut Rolls) -> Option<String>,
) -> Figure {
    let mut rolls = Rolls::of(builder.list, builder.at);
    let value = roll(&mut rolls);
    let changes = rolls.counted.iter().map(|card| builder.show(card.reference())).collect();
    Figure { changes, ..figure(builder.voice, key, value) }
}

fn derived(builder: FaceBuilder) -> Vec<Figure> {
    let save = rolled(builder, "save", |rolls| Some(roll(rolls.save())));
    let strength = builder.fielded.stats.get("strength");
    let of_blow = |key, value: &dyn Fn(Hit) -> String| Figure {
        missing: builder.missing("strength"),
        ..rolled(builder, key, |rolls| Some(value(rolls.blow(strength?))))
    };
    let wound = |(key, endurance)| of_blow(key, &|blow| roll(blow.wounds_on(endurance)));
    let pierce = of_blow("pierce", &|blow| signed(save_modifier(blow.strength)));
    let morale = rolled(builder, "morale_test", |rolls| {
        if !rolls.tests_morale() {
            return Some(roll(None));
        }
        let needed = rolls.keeps_nerve_on(builder.fielded.stats.get("nerve")?);
        Some(roll(Some(needed.max(BEST_ROLL))))
    });
    // The table shows the figure of this key beside a morale test.
    let morale = Figure { key: "morale".into(), missing: builder.missing("nerve"), ..morale };
    let pace = figure(builder.voice, "move", Some("4/6"));
    [pace, save].into_iter().chain(ENDURANCES.map(wound)).chain([pierce, morale]).collect()
}

fn tracks(builder: FaceBuilder) -> Vec<Track> {
    let points = ["reputation", "fate"].map(|stat| builder.track(stat, TrackKind::Uses));
    let points = points.into_iter().filter(|points| points.boxes != Some(0));
    let loaded = builder.loaded(|item| item.stats.get("shots"));
    let wounds = builder.track("wounds", TrackKind::Health);
    [wounds].into_iter().chain(points).chain(loaded).chain(builder.uses()).collect()
}

/// The book gives weapons no figures of their own: each hits on one of his.
fn weapons(builder: FaceBuilder) -> Grid {
    let row = |(item, _): (&Card, i32)| {
        let (mut rolls, stat) =
            (Rolls::of(builder.list, builder.at), |key| builder.fielded.stats.get(key));
        let (dice, hit) = if item.is("firearm") || item.stats.get("shots").is_some() {
            (Some(rolls.shots()), stat("shoot").map(|shoot| rolls.shoots_on(shoot)))
        } else if item.is("melee") {
            (stat("attacks").map(|attacks| rolls.attack_dice(attacks)), stat("combat"))
        } else {
            return None;
        };
        let hit = hit.map(|needed| roll(Some(needed.max(BEST_ROLL))));
        Some(vec![Some(builder.show(item.reference())), dice.map(|dice| dice.to_string()), hit])
    };
    let columns =
        [phrase!("spadassin-weapon"), phrase!("spadassin-dice"), phrase!("spadassin-hits-on")];
    Grid {
        title: builder.say(phrase!("face-weapons")),
        columns: columns.map(|column| builder.say(column)).into(),
        rows: builder.cards(Kind::Item).into_iter().filter_map(row).collect(),
    }
}

pub(super) fn summary(list: Evaluated, voice: &dyn Voice) -> Vec<Figure> {
    let alignment = voice.show(&alignment_name(alignment(list.catalog, list.roster)));
    let half = list.roster.fighters.len().div_ceil(2);
    let shaken = (half > 0).then(|| figure(voice, "shaken_at", Some(half)));
    [figure(voice, "alignment", Some(alignment))].into_iter().chain(shaken).collect()
}
