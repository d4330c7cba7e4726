//! A swashbuckler's card.

use super::{
    band::{alignment, alignment_name},
    member::{Member, STATS, TARGETS, rank_name},
    tables::{roll, save_modifier, to_wound},
};
use crate::{
    Arg, Card, Evaluated, Face, Figure, Grid, Kind, Track, TrackKind, Voice,
    engine::faces::{Sitter, figure, signed},
    phrase,
};

/// Those of the printed profiles, against which a card works out the roll to wound.
const ENDURANCES: [(&str, i32); 3] = [("wound_3", 3), ("wound_4", 4), ("wound_5", 5)];

pub(super) fn face(list: Evaluated, at: usize, voice: &dyn Voice) -> Face {
    let sitter = Sitter::new(list, at, voice);
    let member = Member::new(list.catalog, sitter.fighter);
    let mut face = sitter.face(&STATS.map(|stat| stat.as_str()));
    for value in face.characteristics.iter_mut().filter(|it| TARGETS.contains(&it.key.as_str())) {
        value.value.iter_mut().for_each(|target| target.push('+'));
    }
    let from =
        sitter.profile.and_then(|card| card.faction).filter(|&id| Some(id) != list.roster.faction);
    let xp = member.earned().filter(|earned| earned.xp > 0).map(|earned| earned.xp);
    let descriptors = [
        member.risen_to().map(rank_name),
        from.map(|id| Kind::Faction.of(id).into()),
        xp.map(|xp| phrase!("spadassin-experience", xp = xp).into()),
    ];
    for word in descriptors.into_iter().flatten().map(|word| sitter.show(word)) {
        if word != face.name && !face.descriptors.contains(&word) {
            face.descriptors.push(word);
        }
    }
    let traits = sitter.cards(Kind::Group).into_iter();
    face.reminders.splice(..0, traits.map(|(card, _)| sitter.reminder(card.reference())));
    for pick in &sitter.fighter.flaws {
        let (Some(stat), card) = (pick.on, Kind::Flaw.of(pick.item)) else { continue };
        let (stat, by) = (Arg::Word("stat", stat.as_str()), i32::from(pick.value.unwrap_or(1)));
        if let Some(reminder) = face.reminders.iter_mut().find(|own| own.card == card) {
            reminder.name = sitter.say(phrase!(
                "spadassin-flaw-on",
                card = reminder.name.as_str(),
                stat = stat,
                by = by
            ));
        }
    }
    Face { derived: derived(sitter), tracks: tracks(sitter), weapons: weapons(sitter), ..face }
}

fn derived(sitter: Sitter) -> Vec<Figure> {
    let items = sitter.cards(Kind::Item);
    let armour =
        items.iter().filter_map(|(item, _)| Some((item.stats.get("save")?, item.id))).min();
    let save = Figure {
        changes: armour.iter().map(|&(_, item)| sitter.show(Kind::Item.of(item))).collect(),
        ..figure(sitter.voice, "save", Some(roll(armour.map(|(save, _)| save))))
    };
    let by_strength = |key, value: &dyn Fn(i32) -> String| Figure {
        missing: sitter.missing("strength"),
        ..figure(sitter.voice, key, sitter.fielded.stats.get("strength").map(value))
    };
    let wound =
        |(key, endurance)| by_strength(key, &|strength| roll(to_wound(strength, endurance)));
    let pierce = by_strength("pierce", &|strength| signed(save_modifier(strength)));
    let pace = figure(sitter.voice, "move", Some("4/6"));
    [pace, save].into_iter().chain(ENDURANCES.map(wound)).chain([pierce]).collect()
}

fn tracks(sitter: Sitter) -> Vec<Track> {
    let points = ["reputation", "fate"].map(|stat| sitter.track(stat, TrackKind::Uses));
    let points = points.into_iter().filter(|points| points.boxes != Some(0));
    let loaded = sitter.loaded(|item| item.stats.get("shots"));
    let wounds = sitter.track("wounds", TrackKind::Health);
    [wounds].into_iter().chain(points).chain(loaded).chain(sitter.uses()).collect()
}

/// The book gives weapons no figures of their own: each hits on one of his.
fn weapons(sitter: Sitter) -> Grid {
    let row = |(item, _): (&Card, i32)| {
        let (stat, dice) = match item.stats.get("shots") {
            Some(_) => ("shoot", Some(1)),
            None if item.is("melee") => ("combat", sitter.fielded.stats.get("attacks")),
            None => return None,
        };
        let hit = sitter.fielded.stats.get(stat).map(|target| roll(Some(target)));
        Some(vec![Some(sitter.show(item.reference())), dice.map(|dice| dice.to_string()), hit])
    };
    let columns =
        [phrase!("spadassin-weapon"), phrase!("spadassin-dice"), phrase!("spadassin-hits-on")];
    Grid {
        title: sitter.say(phrase!("face-weapons")),
        columns: columns.map(|column| sitter.say(column)).into(),
        rows: sitter.cards(Kind::Item).into_iter().filter_map(row).collect(),
    }
}

pub(super) fn summary(list: Evaluated, voice: &dyn Voice) -> Vec<Figure> {
    let alignment = voice.show(&alignment_name(alignment(list.catalog, list.roster)));
    let half = list.roster.fighters.len().div_ceil(2);
    let shaken = (half > 0).then(|| figure(voice, "shaken_at", Some(half)));
    [figure(voice, "alignment", Some(alignment))].into_iter().chain(shaken).collect()
}
