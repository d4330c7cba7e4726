//! A menu of the rules, in words.

use crate::{EvaluatedList, Words};
use muster_rules::{
    Arg, CardRef, Edit, Id, Kind, Offer, Section, Setting, Slot, Status, Subject, Voice,
    advice::{GearCell, Shortcut, ShortcutKind, shortcuts},
    menu, phrase,
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct SectionView {
    /// Empty for a section that stands above the tabs.
    pub tab: String,
    pub title: String,
    pub one_of: bool,
    pub counters: Vec<CounterView>,
    pub offers: Vec<OfferView>,
}

#[derive(Debug, Serialize, TS)]
pub struct CounterView {
    pub label: String,
    pub used: i32,
    pub of: Option<i32>,
}

/// Hundreds of these cross at each click, so what is empty is left out.
#[derive(Debug, Serialize, TS)]
#[ts(optional_fields)]
pub struct OfferView {
    pub label: String,
    pub edit: Edit,
    pub status: OfferStatus,
    pub taken: usize,
    /// For a recruit, whether the list has as many as it may.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub full: Option<bool>,
    /// Whether a second click, before the first is answered, may be meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeats: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<CardRef>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminder: Option<String>,
    /// What the total moves by; absent when unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<i32>,
    /// The rule that it would break, or leave unsure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The gear that could not follow a fighter to this profile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loses: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undo: Option<Edit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<Vec<OfferView>>,
    /// The question that `choices` answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asks: Option<String>,
    /// For a recruit who has other levels or versions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<Version>,
    /// For gear, its row of the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<GearCell>>,
    /// Takes it in place of what he carries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swap: Option<Box<OfferView>>,
}

#[derive(Debug, Serialize, TS)]
pub struct Version {
    pub family: Id,
    /// Without its level.
    pub name: String,
    pub level: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum OfferStatus {
    Allowed,
    Choice,
    Unsure,
    Breaks,
}

/// What could be done to `subject`.
pub fn sections(list: &EvaluatedList, subject: Subject, words: &Words) -> Vec<SectionView> {
    let sections = menu(list.evaluated(), subject).into_iter();
    sections.map(|section| worded_section(list, section, words)).collect()
}

/// A fighter's [`sections`], with swaps, and with the grimoire that a first spell needs.
pub(super) fn sections_with_shortcuts(
    list: &EvaluatedList,
    position: usize,
    words: &Words,
) -> Vec<SectionView> {
    let section = |section: Section| {
        let found = shortcuts(list.evaluated(), position, &section.offers);
        let mut section = worded_section(list, section, words);
        for (view, shortcut) in section.offers.iter_mut().zip(found) {
            let Some(Shortcut { kind, other, offer }) = shortcut else { continue };
            let both = worded(list, offer, words);
            if kind == ShortcutKind::Swap {
                let label =
                    words.say(&phrase!("offer-swap", card = both.label.as_str(), other = other));
                view.swap = Some(Box::new(OfferView { label, cells: None, ..both }));
            } else {
                let with = words.say(&phrase!("offer-bundle", other = other));
                let reminder = format!("{with} {}", both.reminder.as_deref().unwrap_or_default());
                *view = OfferView { reminder: Some(reminder.trim_end().to_owned()), ..both };
            }
        }
        section
    };
    menu(list.evaluated(), Subject::Fighter(position)).into_iter().map(section).collect()
}

fn worded_section(list: &EvaluatedList, section: Section, words: &Words) -> SectionView {
    SectionView {
        tab: match section.tab {
            "" => String::new(),
            tab => words.show(&Arg::Word("tab", tab)),
        },
        title: words.show(&section.title),
        one_of: section.one_of,
        counters: Vec::from_iter(section.counters.iter().map(|counter| CounterView {
            label: words.show(&counter.label),
            used: counter.used,
            of: counter.of,
        })),
        offers: section.offers.into_iter().map(|offer| worded(list, offer, words)).collect(),
    }
}

fn worded(list: &EvaluatedList, offer: Offer, words: &Words) -> OfferView {
    let label = words.show(&offer.label);
    let (status, finding) = match &offer.status {
        Status::Allowed => (OfferStatus::Allowed, None),
        Status::NeedsChoice => (OfferStatus::Choice, None),
        Status::Unsure(finding) => (OfferStatus::Unsure, Some(finding)),
        Status::Breaks(finding) => (OfferStatus::Breaks, Some(finding)),
    };
    let card = offer.card.and_then(|card| list.catalog.card(card));
    let reminder = card.map(|card| card.reminder_for(picked_x(&offer.edit), words.lang()));
    let choices = offer.choices.into_iter().map(|choice| worded(list, choice, words));
    let choices: Vec<_> = choices.collect();
    let lost = list.roster.left_behind(&list.catalog, &offer.edit);
    let lost: Vec<_> = lost.into_iter().map(Arg::from).collect();
    let limit =
        card.and_then(|card| card.limit?.most()).filter(|_| matches!(offer.edit, Edit::Recruit(_)));
    let full = status == OfferStatus::Breaks
        && offer.taken > 0
        && limit.is_some_and(|most| usize::try_from(most) == Ok(offer.taken));
    let several = |card: &muster_rules::Card| {
        let room = |most| usize::try_from(most).is_ok_and(|most| most > offer.taken + 1);
        card.limit.is_some_and(|limit| limit.most().is_none_or(room))
    };
    let is_consumable =
        |card: &muster_rules::Card| card.stats.get("uses").is_some() && several(card);
    let repeats = match &offer.edit {
        Edit::Recruit(fighter) => !fighter.leader && card.is_none_or(several),
        Edit::Set { setting: Setting::Count(_), .. } => true,
        Edit::Ost(_) | Edit::Reserve { .. } => false,
        _ => status != OfferStatus::Breaks && card.is_some_and(is_consumable),
    };
    let version = card.filter(|_| matches!(offer.edit, Edit::Recruit(_))).and_then(|card| {
        let name = words.show(&Arg::Text(card.name.clone()));
        Some(Version { family: card.family?, name, level: card.level? })
    });
    let gear = card.filter(|card| card.kind == Kind::Item && !gives_up(&offer.edit));
    let cells = gear.map(|item| list.roster.game.gear_cells(item, words.lang()));
    OfferView {
        status,
        version,
        cells: cells.filter(|cells| !cells.is_empty()),
        asks: choices
            .first()
            .map(|choice| words.show(&Arg::Word("offer-asks", asked(&choice.edit)))),
        swap: None,
        full: full.then_some(true),
        repeats: repeats.then_some(true),
        loses: (!lost.is_empty()).then(|| words.show(&Arg::All(lost))),
        reason: finding.map(|finding| words.say_with_recruit(&finding.says, &label)),
        reminder: reminder.filter(|text| !text.is_empty()),
        choices: (!choices.is_empty()).then_some(choices),
        label,
        edit: offer.edit,
        taken: offer.taken,
        card: offer.card,
        price: offer.price,
        undo: offer.undo,
    }
}

fn gives_up(edit: &Edit) -> bool {
    matches!(edit, Edit::Take { slot: Slot::Dropped, .. } | Edit::Return { .. })
}

/// What a further choice decides.
fn asked(edit: &Edit) -> &'static str {
    match edit {
        Edit::Recruit(recruit) if recruit.gunner.is_some() => "gunner",
        Edit::Recruit(recruit) if recruit.master.is_some() => "master",
        Edit::Recruit(recruit) if recruit.origin.is_some() => "origin",
        Edit::Take { pick, .. } if pick.spell.is_some() => "spell",
        _ => "other",
    }
}

/// The X that an offer takes its card with.
fn picked_x(edit: &Edit) -> Option<i16> {
    match edit {
        Edit::Take { pick, .. } => pick.value,
        Edit::Together(edits) => edits.iter().find_map(picked_x),
        _ => None,
    }
}
