//! A model's card, and his mount's.

use super::{
    evaluate,
    fields::{ARMOUR, CHARACTERISTICS},
    gear,
    mount::{self, armour_roll, protection},
};
use crate::{
    Arg, Card, Evaluated, Face, Figure, Grid, Hands, Id, Kind, Reminder, Track, TrackKind, Voice,
    engine::{
        Evaluation, effect,
        faces::{FaceBuilder, figure, track},
    },
    phrase,
};

const NONE: &str = "–";

pub fn of(evaluated: Evaluated, at: usize, voice: &dyn Voice) -> Face {
    let lists = evaluate::spearheads(evaluated.catalog, evaluated.roster);
    model(FaceBuilder::new(evaluated, at, voice), &lists[evaluated.roster.unit_of(at).number])
}

pub fn all(evaluated: Evaluated, voice: &dyn Voice) -> Vec<Face> {
    let lists = evaluate::spearheads(evaluated.catalog, evaluated.roster);
    let models = lists
        .iter()
        .flat_map(|list| (0..list.members.len()).map(move |at| (list, list.start + at)));
    models.map(|(list, at)| model(FaceBuilder::new(evaluated, at, voice), list)).collect()
}

fn model(builder: FaceBuilder, list: &Evaluation) -> Face {
    let FaceBuilder { list: evaluated, at, voice, .. } = builder;
    let mut face = builder.face(&CHARACTERISTICS);
    for figure in face.characteristics.iter_mut().filter(|figure| figure.missing.is_none()) {
        figure.value.get_or_insert_with(|| NONE.into());
    }
    if let Some(profile) = builder.profile.filter(|profile| profile.is("plain")) {
        face.reminders.retain(|reminder| reminder.card != profile.reference());
    }
    face.descriptors.extend(descriptors(builder, list));
    face.derived.push(figure(voice, "level", Some(list.members[at - list.start].level())));
    face.derived.extend(
        builder.fielded.stats.get("intellect").map(|_| builder.sum("aura", &["intellect"])),
    );
    face.tracks =
        vec![builder.track("hp", TrackKind::Health), builder.track("ap", TrackKind::Actions)];
    face.tracks.extend(mastery(builder, list));

    let items = builder.cards(Kind::Item);
    armour(builder, &mut face);
    for (item, _) in items.iter().filter(|(item, _)| !item.is("armour") && !item.is("barding")) {
        protection(builder, item, &mut face);
    }
    face.tracks.extend(ammunition(builder, &items));
    face.tracks.extend(builder.loaded(|item| item.stats.get("rate")));
    face.tracks.extend(builder.uses());
    face.weapons = weapons(builder, &items);
    face.reminders.iter_mut().for_each(|reminder| complete(builder, reminder));
    face.reminders.extend(in_hand(builder, &items));
    let mount = builder.fighter.mount.and_then(|id| evaluated.catalog.get(Kind::Mount, id));
    face.mount = mount.map(|card| Box::new(mount::face(builder, list, card, &mut face)));
    face
}

fn descriptors(builder: FaceBuilder, list: &Evaluation) -> Vec<String> {
    let member = &list.members[builder.at - list.start];
    let faction = |id| Arg::from(Kind::Faction.of(id));
    let origin = member.origin().filter(|&origin| Some(origin) != member.faction());
    let other = |id: Option<Id>| list.roster.position(id?).map(Arg::Fighter);
    let home =
        list.roster.is_ost().then(|| list.roster.spearhead_name(builder.fighter.spearhead.into()));
    let words = [
        builder.fighter.warlord.then(|| phrase!("ost-warlord").into()),
        home,
        member.faction().map(faction),
        origin.map(|people| phrase!("kharn-ages-born", people = faction(people)).into()),
        other(builder.fighter.master)
            .map(|master| phrase!("kharn-ages-bound-to", master = master).into()),
        other(builder.fighter.guards)
            .map(|ward| phrase!("kharn-ages-guarding", ward = ward).into()),
    ];
    words.into_iter().flatten().map(|word| builder.show(word)).collect()
}

fn mastery(builder: FaceBuilder, list: &Evaluation) -> Option<Track> {
    let mut dice = builder.profile?.mastery.clone();
    let rules = list.effects_on(builder.at - list.start, effect!(Mastery));
    let his = rules.iter().map(|&(rule, _)| rule);
    dice.extend(his.clone().map(|rule| rule.new_die.clone()).filter(|die| !die.is_empty()));
    for field in his.flat_map(|rule| &rule.every_die) {
        dice.iter_mut().filter(|die| !die.contains(field)).for_each(|die| die.push(*field));
    }
    // In the cards' own order, so that two dice can be compared at a glance.
    const FIELDS: [&str; 5] = ["attack", "defence", "objectives", "shooting", "esoteric"];
    let caption = |die: &mut Vec<Id>| {
        die.sort_by_key(|field| FIELDS.iter().position(|known| field == known));
        let fields: Vec<_> =
            die.iter().map(|field| builder.show(Arg::Word("mastery", field.as_str()))).collect();
        fields.join(" · ")
    };
    let captions: Vec<_> = dice.iter_mut().map(caption).collect();
    let (label, boxes) =
        (builder.show(Arg::Word("field", "mastery")), crate::engine::figure(captions.len()));
    (boxes > 0)
        .then(|| Track { captions, ..track("mastery", TrackKind::Mastery, label, Some(boxes)) })
}

/// The armour that he wears, printed or bought, with every card that bears on it.
fn armour(builder: FaceBuilder, face: &mut Face) {
    let Some(roll) = armour_roll(&builder.fielded.stats) else { return };
    let changed =
        builder.fielded.stat_changes.iter().filter(|change| ARMOUR.contains(&change.stat.as_str()));
    let mut changes: Vec<_> = changed.map(|change| builder.show(change.from)).collect();
    changes.dedup();
    let roll = Figure { changes, ..figure(builder.voice, "armour", Some(roll)) };
    face.tracks.push(Track {
        label: roll.label.clone(),
        ..builder.track("armour_boxes", TrackKind::Armour)
    });
    face.derived.push(roll);
}

/// Each weapon's starting stock, and each pack bought.
fn ammunition(builder: FaceBuilder, items: &[(&Card, i32)]) -> Vec<Track> {
    let mut tracks = Vec::new();
    for (weapon, _) in items {
        let (card, name) = (Some(weapon.reference()), weapon.reference());
        if let Some(stock) = weapon.stats.get("ammunition") {
            let key = format!("ammunition:{}", weapon.id);
            tracks.push(Track {
                card,
                ..track(key, TrackKind::Ammunition, builder.show(name), Some(stock))
            });
        }
        for pick in builder.fighter.ammunition.iter().filter(|pick| pick.on == Some(weapon.id)) {
            let Some(pack) = builder.list.catalog.get(Kind::Ammunition, pick.item) else {
                continue;
            };
            let key = format!("ammunition:{}:{}", weapon.id, pack.id);
            let size =
                gear::pack_size(pack, pick).filter(|_| tracks.iter().all(|own| own.key != key));
            if size.is_some() {
                let label = builder.show(pack.reference());
                tracks.push(Track {
                    card: Some(pack.reference()),
                    ..track(key, TrackKind::Ammunition, label, size)
                });
            }
        }
    }
    tracks
}

fn weapons(builder: FaceBuilder, items: &[(&Card, i32)]) -> Grid {
    let row = |&(item, _): &(&Card, i32)| {
        let text = |key| item.text(key).map(|text| text.get(builder.voice.lang()).to_owned());
        let value = |stat| item.stats.get(stat);
        let hands = item.hands.map(|hands| match hands {
            Hands::OneOrTwo => "1–2".to_owned(),
            Hands::Count(count) => count.to_string(),
        });
        let range = value("range_long").map(|long| {
            let range = format!("{}/{long}", value("range_short").unwrap_or(0));
            match value("range_max") {
                Some(most) if most == long => {
                    builder.say(phrase!("kharn-ages-range-capped", range = range))
                }
                Some(most) => {
                    builder.say(phrase!("kharn-ages-range-up-to", range = range, most = most))
                }
                None => range,
            }
        });
        let cells = [
            hands,
            text("reach"),
            text("piercing"),
            range,
            value("reload").map(|ap| ap.to_string()),
        ];
        let cells = cells.map(|cell| cell.or_else(|| Some(NONE.into())));
        std::iter::once(Some(builder.show(item.reference()))).chain(cells).collect()
    };
    let held = items.iter().filter(|(item, _)| gear::is_weapon(item) || item.is("shield"));
    let mut columns = vec![builder.show(Arg::Word("stat", "weapon"))];
    columns.extend(
        ["hands", "reach", "piercing", "range", "reload"].map(|stat| builder.voice.short(stat)),
    );
    Grid { title: builder.say(phrase!("face-weapons")), columns, rows: held.map(row).collect() }
}

/// Adds what the card's own keys say: a spell's target and duration, the items that an upgrade is on.
fn complete(builder: FaceBuilder, reminder: &mut Reminder) {
    let Some(card) = builder.list.catalog.card(reminder.card) else { return };
    let texts = ["target", "frequency", "duration"].iter().filter_map(|key| card.text(key));
    let terms: Vec<_> = texts.map(|text| text.get(builder.voice.lang())).collect();
    if card.kind == Kind::Spell && !terms.is_empty() {
        reminder.text =
            format!("{} ({})", reminder.text, terms.join(" · ")).trim_start().to_owned();
    }
    let picks = builder
        .fighter
        .upgrades
        .iter()
        .filter(|pick| card.kind == Kind::Upgrade && pick.item == card.id);
    let items: Vec<_> = picks.filter_map(|pick| Some(Kind::Item.of(pick.on?))).collect();
    if !items.is_empty() {
        reminder.from = Some(builder.show(Arg::all(items)));
    }
}

/// What he can hold at once, where that is not all that he carries.
fn in_hand(builder: FaceBuilder, items: &[(&Card, i32)]) -> Option<Reminder> {
    const MOST_SHOWN: usize = 6;
    let skills = builder
        .fielded
        .skills
        .iter()
        .filter_map(|own| builder.list.catalog.get(Kind::Skill, own.skill));
    let hands = skills.filter_map(hands_of).fold(2, u8::max);
    let copies = |&(item, copies): &(&'_ Card, i32)| {
        Some(vec![(item.reference(), hands_of(item)?); copies.clamp(1, 2) as usize])
    };
    let held: Vec<_> = items.iter().filter_map(copies).flatten().collect();
    let together = |a: usize, b: usize| a != b && held[a].1.saturating_add(held[b].1) <= hands;
    if held.len() < 2 || (held.len() == 2 && together(0, 1)) {
        return None;
    }
    let mut ways = Vec::new();
    for (a, &(first, _)) in held.iter().enumerate() {
        if !(0..held.len()).any(|b| together(a, b)) {
            ways.push(builder.show(first));
        }
        let partners = (a + 1..held.len()).filter(|&b| together(a, b));
        ways.extend(
            partners.map(|b| format!("{} + {}", builder.show(first), builder.show(held[b].0))),
        );
    }
    ways.dedup();
    let text = match ways.len() {
        ..=MOST_SHOWN => builder.say(phrase!("kharn-ages-in-hand-ways", ways = Arg::any(ways))),
        _ => builder.say(phrase!("kharn-ages-in-hand-any", hands = i32::from(hands))),
    };
    let name = builder.say(phrase!("kharn-ages-in-hand"));
    Some(Reminder { card: builder.profile?.reference(), name, text, from: None })
}

fn hands_of(card: &Card) -> Option<u8> {
    match card.hands? {
        Hands::OneOrTwo => Some(1),
        Hands::Count(hands) => Some(hands).filter(|&hands| hands > 0),
    }
}

/// The head count, the sum of levels, which decides initiative, and an Ost's markers.
pub fn summary(list: Evaluated, voice: &dyn Voice) -> Vec<Figure> {
    let profile = |fighter: &crate::Fighter| list.catalog.get(Kind::Profile, fighter.profile?);
    let levels = list.roster.fighters.iter().map(|fighter| profile(fighter)?.level.map(i64::from));
    let markers =
        |ost: &crate::OstSheet| figure(voice, "markers", ost.markers.map(crate::Markers::count));
    let counts = [
        figure(voice, "models", Some(list.roster.fighters.len())),
        figure(voice, "levels", levels.sum::<Option<i64>>()),
    ];
    counts.into_iter().chain(list.sheet.ost.as_deref().map(markers)).collect()
}
