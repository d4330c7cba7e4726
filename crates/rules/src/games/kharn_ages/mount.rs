//! A mount's card.

use crate::Stats;
use crate::{
    Arg, Card, Face, FieldedSkill, Figure, Kind, Reminder, Track, TrackKind,
    engine::{
        Evaluation, effect,
        faces::{FaceBuilder, figure, track},
    },
    phrase,
};

/// Its barding and options leave the rider's.
pub fn face(builder: FaceBuilder, list: &Evaluation, mount: &Card, rider: &mut Face) -> Face {
    let value = |stat| Figure {
        missing: list.catalog.missing(mount, stat).filter(|_| mount.stats.get(stat).is_none()),
        ..figure(builder.voice, stat, mount.stats.get(stat))
    };
    let hp = value("hp");
    let health = track("mount:hp", TrackKind::Health, hp.label.clone(), mount.stats.get("hp"));
    let mut face = Face {
        name: builder.show(mount.reference()),
        descriptors: vec![
            builder.say(phrase!("kharn-ages-ridden-by", rider = Arg::Fighter(builder.at))),
        ],
        tracks: vec![Track { card: Some(mount.reference()), missing: hp.missing, ..health }],
        characteristics: vec![value("stature"), hp],
        reminders: vec![builder.reminder(mount.reference())],
        ..Face::default()
    };
    if let Some(reach) =
        mount.text("reach").map(|reach| format!("+{}", reach.get(builder.voice.lang())))
    {
        let changes = vec![face.name.clone()];
        rider.derived.push(Figure { changes, ..figure(builder.voice, "reach", Some(reach)) });
    }

    let printed = |own: &crate::PrintedSkill| FieldedSkill {
        skill: own.skill,
        value: own.value,
        about: own.about.clone(),
        from: None,
    };
    let mut skills: Vec<_> = mount.skills.iter().map(printed).collect();
    for (grant, active) in list.effects_on(builder.at - list.start, effect!(Skill)) {
        if grant.mount {
            // A skill that he lends comes from him, not from itself.
            let lent = active.card.kind == Kind::Skill;
            let skill = list.granted_skill(builder.at - list.start, grant, &active);
            let from = if lent { builder.profile.map(Card::reference) } else { skill.from };
            FieldedSkill { from, ..skill }.add_to(&mut skills, grant.raise);
        }
    }
    // Where both have a skill, the higher value counts for both.
    for skill in &mut skills {
        let same = |own: &&FieldedSkill| (own.skill, &own.about) == (skill.skill, &skill.about);
        let Some(his) = builder.fielded.skills.iter().find(same) else { continue };
        if his.value > skill.value {
            (skill.value, skill.from) = (his.value, builder.profile.map(Card::reference));
        } else if his.value < skill.value {
            let (was, now) = (
                builder.skill(his),
                FieldedSkill { from: Some(mount.reference()), ..skill.clone() },
            );
            rider
                .reminders
                .iter_mut()
                .filter(|own| **own == was)
                .for_each(|own| *own = builder.skill(&now));
        }
    }
    face.reminders.extend(skills.iter().map(|skill| builder.skill(skill)));

    let is = |card: crate::CardRef, category| {
        list.catalog.card(card).is_some_and(|card| card.is(category))
    };
    let on_barding = |card: crate::CardRef| {
        let mut picks =
            builder.fighter.upgrades.iter().filter(|pick| Kind::Upgrade.of(pick.item) == card);
        picks.any(|pick| pick.on.is_some_and(|on| is(Kind::Item.of(on), "barding")))
    };
    let option = |own: &Reminder| own.card.kind == Kind::Upgrade && is(own.card, "mount");
    // An option that gives a skill is shown as that skill, in the option's own words.
    for option in rider.reminders.iter().filter(|own| option(own)).cloned().collect::<Vec<_>>() {
        let both = rider.reminders.iter_mut().chain(&mut face.reminders);
        let mut shown = false;
        for skill in both.filter(|own| own.from.as_ref() == Some(&option.name)) {
            (skill.from, shown) = (None, true);
            if !option.text.is_empty() {
                skill.text.clone_from(&option.text);
            }
        }
        rider.reminders.retain(|own| !shown || *own != option);
    }
    let moved = rider
        .reminders
        .extract_if(.., |own| option(own) || is(own.card, "barding") || on_barding(own.card));
    face.reminders.extend(moved);
    for (barding, _) in builder.cards(Kind::Item).into_iter().filter(|(item, _)| item.is("barding"))
    {
        protection(builder, barding, &mut face);
    }
    face
}

/// A shield, a helmet, or anything else that has its own roll or boxes.
pub fn protection(builder: FaceBuilder, item: &Card, face: &mut Face) {
    let (key, label) = (format!("armour:{}", item.id), builder.show(item.reference()));
    if let Some(roll) = armour_roll(&item.stats) {
        let short = builder.voice.short(if item.is("barding") { "armour" } else { "extra_armour" });
        face.derived.push(Figure {
            key: key.clone(),
            label: label.clone(),
            short,
            value: Some(roll),
            ..Figure::default()
        });
    }
    if let Some(boxes) = item.stats.get("armour_boxes") {
        face.tracks.push(Track {
            card: Some(item.reference()),
            ..track(key, TrackKind::Armour, label, Some(boxes))
        });
    }
}

/// As the cards print it: `−1/7/−2`.
pub(super) fn armour_roll(stats: &Stats) -> Option<String> {
    let (fail, success) = (stats.get("armour_fail").unwrap_or(0), stats.get("armour_success")?);
    Some(format!("{fail}/{}/{success}", stats.get("armour_threshold")?).replace('-', "−"))
}
