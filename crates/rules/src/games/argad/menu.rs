//! What can be done to a crew.

use super::{
    ITEM_TYPES,
    character::{CLASSES, Character, MOST_ALIKE, burden, pace},
};
use crate::{
    Arg, Card, Class, Edit, Evaluated, Fighter, Gait, Kind, Load, Offer, Phrase, Section, Setting,
    Slot, engine::menus, phrase,
};

/// What a recruit starts as; the organiser decides, and one click changes it.
const OFFICERS_CLASS: Class = Class::Number(4);

pub(super) fn class_name(class: i32) -> Phrase {
    phrase!("argad-class", class = class)
}

pub(super) fn gait_name(gait: Gait) -> Phrase {
    match gait {
        Gait::Adult => phrase!("argad-gait-adult", cm = pace(gait)),
        Gait::Hampered => phrase!("argad-gait-hampered", cm = pace(gait)),
        Gait::Slow => phrase!("argad-gait-slow", cm = pace(gait)),
    }
}

pub(super) fn load_name(load: Option<Load>) -> Phrase {
    match load {
        None => phrase!("argad-load-none"),
        Some(load @ Load::Heavy) => phrase!("argad-load-heavy", cm = burden(load)),
        Some(load @ Load::VeryHeavy) => phrase!("argad-load-very-heavy", cm = burden(load)),
    }
}

pub(super) fn recruits(list: Evaluated) -> Vec<Section> {
    let recruit = |fighter| Edit::Recruit(Box::new(fighter));
    let captain = Fighter { leader: true, class: Some(OFFICERS_CLASS), ..Fighter::default() };
    let officer = |card: &Card| {
        let class = card.class.is_none().then_some(OFFICERS_CLASS);
        Offer::of(card.reference(), recruit(Fighter { class, ..Fighter::of(card.id) }))
    };
    let officers = [Offer::new(phrase!("argad-captain"), recruit(captain))].into_iter();
    let officers = officers.chain(list.catalog.cards(Kind::Profile).map(officer));
    let hand = |class| {
        let hand = Fighter { class: Some(Class::Number(class)), ..Fighter::default() };
        let alike = list.roster.fighters.iter().find(|own| {
            own.heads() < MOST_ALIKE.into()
                && **own == Fighter { id: own.id, count: own.count, ..hand.clone() }
        });
        Offer::new(
            phrase!("argad-hand", class = class_name(class)),
            alike.map_or_else(|| recruit(hand), |own| more(own, 1)),
        )
    };
    vec![
        Section::new("recruit", phrase!("argad-officers"), officers.collect()),
        Section::new("recruit", phrase!("argad-hands"), CLASSES.rev().map(hand).collect()),
    ]
}

fn more(group: &Fighter, heads: i16) -> Edit {
    let count = group.count.unwrap_or(1).saturating_add_signed(heads);
    Edit::Set { fighter: group.id, setting: Setting::Count(count) }
}

pub(super) fn character(list: Evaluated, position: usize) -> Vec<Section> {
    let fighter = &list.roster.fighters[position];
    let character = Character::of(list, position);
    let set = |label: Phrase, setting, chosen| {
        Offer::new(label, Edit::Set { fighter: fighter.id, setting }).chosen(chosen)
    };
    let classes = CLASSES.map(|class| {
        let setting = Setting::Class(Class::Number(class));
        set(class_name(class), setting, character.class() == Some(class))
    });
    let gaits = [Gait::Adult, Gait::Hampered, Gait::Slow].map(|gait| {
        let setting = Setting::Gait((gait != Gait::Adult).then_some(gait));
        set(gait_name(gait), setting, character.gait() == gait)
    });
    let loads = [None, Some(Load::Heavy), Some(Load::VeryHeavy)]
        .map(|load| set(load_name(load), Setting::Load(load), fighter.load == load));
    let item = |card: &Card| Offer::pick(fighter, Slot::Items, card.id.into());
    let skills = list.catalog.cards(Kind::Skill).filter(|card| !swims(card));
    let mut sections = vec![
        Section::new("", Arg::Word("stat", "class"), classes.collect()).one_of(),
        Section::new("", phrase!("argad-alike"), alike(fighter)),
    ];
    sections.extend(menus::by_category(
        "equipment",
        ITEM_TYPES,
        list.catalog.cards(Kind::Item),
        item,
    ));
    sections.extend([
        Section::new("traits", phrase!("argad-gait"), gaits.into()).one_of(),
        Section::new("traits", Arg::Word("stat", "load"), loads.into()).one_of(),
        Section::new("traits", Arg::Word("stat", "swimming"), swimming(character)).one_of(),
        Section::new(
            "traits",
            Arg::Word("field", "skills"),
            menus::picks(fighter, Slot::Skills, skills),
        ),
    ]);
    sections
}

fn alike(fighter: &Fighter) -> Vec<Offer> {
    if fighter.leader && fighter.heads() == 1 {
        return Vec::new();
    }
    let steps = [1, 5, -1].into_iter().filter(|&by| fighter.heads() + i32::from(by) > 0);
    let offer = |by| Offer::new(phrase!("argad-more", by = i32::from(by)), more(fighter, by));
    steps.map(offer).collect()
}

fn swims(skill: &Card) -> bool {
    skill.stats.get("swimming").is_some()
}

fn swimming(character: Character) -> Vec<Offer> {
    let (fighter, slot) = (character.fighter.id, Slot::Skills);
    let known = || character.skills().filter(|skill| swims(skill));
    let unlearn = || known().map(|skill| Edit::Return { fighter, slot, pick: skill.id.into() });
    let none = Offer::new(phrase!("argad-no-swimmer"), Edit::Together(unlearn().collect()));
    let learn = |skill: &Card| {
        let take = Edit::Take { fighter, slot, pick: skill.id.into() };
        Offer::of(skill.reference(), Edit::Together(unlearn().chain([take]).collect()))
            .chosen(known().any(|own| own.id == skill.id))
    };
    let skills = character.catalog.cards(Kind::Skill).filter(|skill| swims(skill));
    [none.chosen(known().next().is_none())].into_iter().chain(skills.map(learn)).collect()
}
