//! A menu of the rules, in words.

use crate::{EvaluatedList, Words};
use muster_rules::{Arg, CardRef, Edit, Offer, Section, Status, Subject, Voice, menu};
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
    let section = |section: Section| SectionView {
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
    };
    menu(list.evaluated(), subject).into_iter().map(section).collect()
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
    OfferView {
        status,
        full: full.then_some(true),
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

/// The X that an offer takes its card with.
fn picked_x(edit: &Edit) -> Option<i16> {
    match edit {
        Edit::Take { pick, .. } => pick.value,
        Edit::Together(edits) => edits.iter().find_map(picked_x),
        _ => None,
    }
}
