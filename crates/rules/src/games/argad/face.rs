//! A character's card, with his movement and every roll worked out.

use super::{
    character::{Character, MeleeArm, bands, pace, shooting_modifier},
    menu::{class_name, gait_name, load_name},
};
use crate::{
    Card, Evaluated, Face, Figure, Gait, Grid, Kind, Phrase, TrackKind, Voice,
    engine::faces::{FaceBuilder, figure, signed, track},
    phrase,
};

/// Two natural sixes count as this, and nothing counts as more.
const BEST_ROLL: i32 = 7;

pub(super) fn face(list: Evaluated, at: usize, voice: &dyn Voice) -> Face {
    let (builder, character) = (FaceBuilder::new(list, at, voice), Character::of(list, at));
    let heads = builder.fighter.heads();
    let mut face = builder.face(&["class"]);
    let named_captain = builder.fighter.leader && !builder.fighter.name.is_empty();
    let descriptors = [
        named_captain.then(|| phrase!("argad-captain")),
        character.class().map(|class| phrase!("argad-of-class", class = class_name(class))),
    ];
    face.descriptors.extend(descriptors.into_iter().flatten().map(|it| builder.say(it)));
    let swimming = character.swimming().map(|dice| format!("{dice}D6"));
    let armour = builder.fielded.stats.get("armour").map(|armour| armour.to_string());
    let or_none = |value: Option<String>| value.or(Some("–".to_owned()));
    face.characteristics.extend([
        movement(builder, character),
        figure(voice, "armour", or_none(armour)),
        figure(voice, "swimming", or_none(swimming)),
    ]);
    let items = builder.cards(Kind::Item);
    let of_type = |category| items.iter().filter(move |(item, _)| item.is(category));
    let arms = character.melee_arms();
    let blow = arms.iter().map(|arm| arm.modifier(character.class())).max().unwrap_or(0);
    face.derived = vec![
        figure(voice, "melee", Some(signed(blow))),
        figure(voice, "shooting", Some(signed(shooting_modifier(character.class())))),
    ];
    let standing = builder.say(phrase!("argad-standing"));
    face.tracks.push(track("standing", TrackKind::Health, standing, Some(heads)));
    face.tracks.extend(builder.loaded(|item| item.is("firearm").then_some(heads)));
    let melee = arms.iter().filter_map(|&arm| melee_row(builder, character, arm));
    let firearms = of_type("firearm").map(|(firearm, _)| firearm_row(builder, character, firearm));
    // A butt follows its firearm.
    let rows: Vec<_> = match arms[..] {
        [MeleeArm::Butt(_)] => firearms.chain(melee).collect(),
        _ => melee.chain(firearms).collect(),
    };
    let columns = [phrase!("argad-weapon"), phrase!("argad-to-hit"), phrase!("argad-handling")];
    face.weapons = Grid {
        title: builder.say(phrase!("face-weapons")),
        columns: columns.map(|column| builder.say(column)).into(),
        rows: rows.into_iter().map(|row| row.map(Some).into()).collect(),
    };
    face
}

fn movement(builder: FaceBuilder, character: Character) -> Figure {
    let gait = character.gait();
    let restraint = |(item, cm): (&Card, i32)| {
        phrase!("stat-moved", was = pace(gait), now = cm, card = item.reference())
    };
    let changes = [
        (gait != Gait::Adult).then(|| gait_name(gait)),
        character.restraint().map(restraint),
        character.load().map(|load| load_name(Some(load))),
    ];
    let mut movement = builder.stat("movement");
    movement.changes.splice(..0, changes.into_iter().flatten().map(|it| builder.say(it)));
    movement
}

fn melee_row(builder: FaceBuilder, character: Character, arm: MeleeArm) -> Option<[String; 3]> {
    let (name, length) = match arm {
        MeleeArm::Weapon(weapon) => (builder.show(weapon.reference()), weapon.stats.get("length")),
        MeleeArm::Butt(_) => (builder.say(phrase!("argad-butt")), None),
        MeleeArm::BareHands => return None,
    };
    let roll = match arm.modifier(character.class()) {
        0 => "D6".to_owned(),
        modifier => format!("D6 {}", signed(modifier)),
    };
    Some([name, roll, builder.say(phrase!("argad-length", length = length.unwrap_or(0)))])
}

fn firearm_row(builder: FaceBuilder, character: Character, firearm: &Card) -> [String; 3] {
    let bands: Vec<_> = bands(firearm).collect();
    let worded = bands.iter().enumerate().filter_map(|(at, band)| -> Option<Phrase> {
        let hit = band.hit - shooting_modifier(character.class());
        let roll = if hit < 6 { format!("{hit}+") } else { hit.to_string() };
        let mark = if at + 1 == bands.len() { "*" } else { "" };
        (hit <= BEST_ROLL).then(|| phrase!("argad-band", roll = roll, cm = band.range, mark = mark))
    });
    let rolls: Vec<_> = worded.map(|band| builder.say(band)).collect();
    let reload = phrase!("argad-reload", turns = firearm.stats.get("reload").unwrap_or(0));
    [builder.show(firearm.reference()), rolls.join(", "), builder.say(reload)]
}

pub(super) fn summary(list: Evaluated, voice: &dyn Voice) -> Vec<Figure> {
    let crew = (0..list.roster.fighters.len()).map(|at| Character::of(list, at));
    let firearms = crew.map(|character| {
        let firearms = character.items().filter(|item| item.is("firearm"));
        firearms.map(|_| i64::from(character.fighter.heads())).sum::<i64>()
    });
    let slowest = list.sheet.fighters.iter().filter_map(|it| it.stats.get("movement")).min();
    let slowest = slowest.map(|cm| figure(voice, "slowest", Some(cm)));
    [figure(voice, "firearms", Some(firearms.sum::<i64>()))].into_iter().chain(slowest).collect()
}
