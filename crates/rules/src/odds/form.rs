//! The questions of a roll. Reading a value is what puts its question on the screen.

use super::{Combatant, Odds, OddsFault, Table, formula::Formula};
use crate::{Arg, Card, CardRef, Kind, Missing, Phrase, Priceable, Slot, phrase};
use serde::Serialize;
use std::{collections::BTreeMap, ops::RangeInclusive};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "OddsRole")]
pub enum Role {
    Fighter,
    Target,
}

#[derive(Clone, Debug)]
pub struct Control {
    /// `fighter.strength`, `target.cover`.
    pub key: String,
    pub role: Role,
    pub label: Arg,
    pub entry: Entry,
    /// `None` while it is unknown.
    pub value: Option<String>,
    /// A figure of a card, as against a circumstance of the roll.
    pub figure: bool,
    /// Where a card could hold it, if the card lacks it.
    pub missing: Option<Missing>,
}

#[derive(Clone, Debug)]
pub enum Entry {
    Number(RangeInclusive<i32>),
    /// `true` or `false`.
    Flag,
    Damage,
    /// Each value with its name.
    Choice(Vec<(String, Arg)>),
}

pub struct Form<'a> {
    pub(crate) fighter: Combatant<'a>,
    pub(crate) target: Combatant<'a>,
    given: &'a BTreeMap<String, String>,
    controls: Vec<Control>,
    /// The cards whose figures are in the sum.
    counted: Vec<(Role, CardRef)>,
    left_out: Vec<(Role, Phrase)>,
    rulings: Vec<Phrase>,
    refusal: Option<OddsFault>,
}

/// A card, and the key of a value on it.
type Place<'c> = Option<(&'c Card, &'static str)>;

impl<'a> Form<'a> {
    pub(crate) fn new(
        fighter: Combatant<'a>,
        target: Combatant<'a>,
        given: &'a BTreeMap<String, String>,
    ) -> Self {
        let (controls, counted, left_out, rulings) = Default::default();
        Self { fighter, target, given, controls, counted, left_out, rulings, refusal: None }
    }

    pub(crate) fn side(&self, role: Role) -> Combatant<'a> {
        match role {
            Role::Fighter => self.fighter,
            Role::Target => self.target,
        }
    }

    /// A circumstance that does not hold unless the player says so. Like the others, it is named
    /// by the message `odds-ask-<key>`.
    pub(crate) fn flag(&mut self, role: Role, key: &'static str) -> bool {
        self.flag_from(role, key, false)
    }

    pub(crate) fn flag_from(&mut self, role: Role, key: &'static str, usual: bool) -> bool {
        let control = Control::new(role, key, Arg::Word("odds-ask", key), Entry::Flag);
        let read = |text: &str| match text {
            "true" | "yes" | "oui" | "1" => Some(true),
            "false" | "no" | "non" | "0" => Some(false),
            _ => None,
        };
        self.ask(control, Some(usual), read, bool::to_string).unwrap_or(usual)
    }

    /// As a flag, but something that a card has, and so listed with its figures.
    pub(crate) fn feature(&mut self, role: Role, key: &'static str, has: bool) -> bool {
        let first = self.controls.len();
        let has = self.flag_from(role, key, has);
        self.controls[first..].iter_mut().for_each(|control| control.figure = true);
        has
    }

    /// A circumstance that is 0, or the nearest to it, unless the player says otherwise.
    pub(crate) fn count(
        &mut self,
        role: Role,
        key: &'static str,
        range: RangeInclusive<i32>,
    ) -> i32 {
        self.count_from(role, key, 0.clamp(*range.start(), *range.end()), range)
    }

    pub(crate) fn count_from(
        &mut self,
        role: Role,
        key: &'static str,
        usual: i32,
        range: RangeInclusive<i32>,
    ) -> i32 {
        let entry = Entry::Number(range.clone());
        let control = Control::new(role, key, Arg::Word("odds-ask", key), entry);
        self.ask(control, Some(usual), number(range), i32::to_string).unwrap_or(usual)
    }

    /// One of `options`, which may not be empty; the first unless the player says otherwise.
    pub(crate) fn choice<T: Copy>(
        &mut self,
        role: Role,
        key: &'static str,
        options: &[(String, Arg, T)],
    ) -> T {
        if let [(_, _, only)] = options {
            return *only;
        }
        let named = options.iter().map(|(id, name, _)| (id.clone(), name.clone())).collect();
        let control = Control::new(role, key, Arg::Word("odds-ask", key), Entry::Choice(named));
        let read = |text: &str| options.iter().position(|(id, ..)| id.eq_ignore_ascii_case(text));
        options[self.ask(control, Some(0), read, |&at| options[at].0.clone()).unwrap_or(0)].2
    }

    /// A choice among words, each named by the message `odds-word-<word>`.
    pub(crate) fn word<T: Copy>(
        &mut self,
        role: Role,
        key: &'static str,
        words: &[(&'static str, T)],
    ) -> T {
        let option = |&(word, value): &(&'static str, T)| {
            (word.to_owned(), Arg::Word("odds-word", word), value)
        };
        self.choice(role, key, &words.iter().map(option).collect::<Vec<_>>())
    }

    /// A characteristic as fielded. `field` is its key on a profile: `stats.strength`.
    pub(crate) fn stat(&mut self, role: Role, field: &'static str) -> Option<i32> {
        let (side, key) = (self.side(role), field.trim_start_matches("stats."));
        let place = side.profile().map(|card| (card, field));
        self.figure(role, key, Arg::Word("stat", key), 0..=99, side.fielded().stats.get(key), place)
    }

    /// A figure that is asked for if it is not `known`, and that the player may change if it is.
    pub(crate) fn figure(
        &mut self,
        role: Role,
        key: &str,
        label: impl Into<Arg>,
        range: RangeInclusive<i32>,
        known: Option<i32>,
        place: Place,
    ) -> Option<i32> {
        let known = known.filter(|known| range.contains(known));
        let control = Control::new(role, key, label.into(), Entry::Number(range.clone()));
        let control = self.of_card(control, place, known.is_some());
        self.ask(control, known, number(range), i32::to_string)
    }

    /// The damage that a card's `texts` give. `names` are the values that it may refer to.
    pub(crate) fn formula(
        &mut self,
        key: &str,
        label: impl Into<Arg>,
        place: Place,
        names: &[&'static str],
    ) -> Option<Formula> {
        let read = |text: &str| Formula::parse(text, names);
        let known =
            place.and_then(|(card, field)| card.notation(field.trim_start_matches("texts.")));
        let known = known.and_then(read);
        let control = Control::new(Role::Fighter, key, label.into(), Entry::Damage);
        let control = self.of_card(control, place, known.is_some());
        self.ask(control, known, read, |formula| formula.text.clone())
    }

    /// What `cards` add to a sum under this key of their `stats`, each so many times.
    pub(crate) fn bonus<'c>(
        &mut self,
        role: Role,
        key: &str,
        cards: impl IntoIterator<Item = (&'c Card, i32)>,
    ) -> i32 {
        let mut sum = 0_i32;
        for (card, times) in cards {
            if let Some(bonus) = card.stats.get(key) {
                self.counts(role, card);
                sum = sum.saturating_add(bonus.saturating_mul(times));
            }
        }
        sum.clamp(-30, 30)
    }

    pub(crate) fn counts(&mut self, role: Role, card: &Card) {
        if !self.counted.contains(&(role, card.reference())) {
            self.counted.push((role, card.reference()));
        }
    }

    pub(crate) fn leaves_out(&mut self, what: Phrase) {
        self.left_out.push((Role::Fighter, what));
    }

    pub(crate) fn ruling(&mut self, ruling: Phrase) {
        if !self.rulings.contains(&ruling) {
            self.rulings.push(ruling);
        }
    }

    fn of_card(&mut self, control: Control, place: Place, known: bool) -> Control {
        place.inspect(|(card, _)| self.counts(control.role, card));
        let game = self.fighter.list.roster.game;
        let has = |card: &Card, key| game.fields(card.kind).iter().any(|field| field.key == key);
        let place = place.filter(|&(card, field)| !known && has(card, field));
        let missing = place.map(|(card, field)| Missing { card: card.reference(), field });
        Control { figure: true, missing, ..control }
    }

    fn ask<T>(
        &mut self,
        control: Control,
        usual: Option<T>,
        read: impl Fn(&str) -> Option<T>,
        write: impl Fn(&T) -> String,
    ) -> Option<T> {
        let given = self.given.get(&control.key).map(|text| text.trim());
        let given = given.filter(|text| !text.is_empty()).and_then(|text| {
            let value = read(text);
            if value.is_none() {
                self.refusal.get_or_insert_with(|| control.refusal(text));
            }
            value
        });
        let value = given.or(usual);
        if !self.controls.iter().any(|own| own.key == control.key) {
            self.controls.push(Control { value: value.as_ref().map(write), ..control });
        }
        value
    }

    pub(super) fn finish(mut self, table: Table) -> Result<Odds, OddsFault> {
        for role in [Role::Fighter, Role::Target] {
            if self.controls.iter().any(|control| control.role == role) {
                self.list_cards(role);
            }
        }
        let Self { controls, left_out, rulings, refusal, .. } = self;
        refusal.map_or(Ok(Odds { table, controls, left_out, rulings }), Err)
    }

    /// Names his cards that the sum ignores, and those of which it reads the figures alone.
    fn list_cards(&mut self, role: Role) {
        let side = self.side(role);
        let lines = side.fielded().lines.iter();
        let lines = lines.filter(|line| !matches!(line.what, Priceable::Picked(Slot::Dropped, _)));
        let others = lines.filter_map(|line| line.card());
        let others = others.filter(|card| !matches!(card.kind, Kind::Profile | Kind::Item));
        let own = side.items().into_iter().chain(side.skills().map(|(card, _)| card));
        let mut cards = Vec::new();
        for card in own.map(Card::reference).chain(others) {
            if !cards.contains(&card) {
                cards.push(card);
            }
        }
        let (read, ignored): (Vec<_>, Vec<_>) =
            cards.into_iter().partition(|&card| self.counted.contains(&(role, card)));
        let who = role.key();
        if !ignored.is_empty() {
            self.left_out
                .push((role, phrase!("odds-cards-ignored", who = who, cards = Arg::all(ignored))));
        }
        if !read.is_empty() {
            self.left_out
                .push((role, phrase!("odds-cards-read", who = who, cards = Arg::all(read))));
        }
    }
}

impl Role {
    fn key(self) -> &'static str {
        match self {
            Self::Fighter => "fighter",
            Self::Target => "target",
        }
    }
}

impl Control {
    fn new(role: Role, key: &str, label: Arg, entry: Entry) -> Self {
        let key = format!("{}.{}", role.key(), key.replace('_', "-"));
        Self { key, role, label, entry, value: None, figure: false, missing: None }
    }

    /// Its label and its key, for a player who gave it by its key.
    pub fn place(&self) -> Phrase {
        phrase!("odds-place", label = self.label.clone(), key = &*self.key)
    }

    fn refusal(&self, text: &str) -> OddsFault {
        let value: String = text.chars().take(40).collect();
        let cause = match &self.entry {
            Entry::Number(range) => {
                phrase!(
                    "odds-not-a-number",
                    value = value,
                    min = *range.start(),
                    max = *range.end()
                )
            }
            Entry::Flag => {
                phrase!("not-one-of", value = value, words = Arg::any(["true", "false"]))
            }
            Entry::Damage => phrase!("odds-not-damage", value = value),
            Entry::Choice(options) => {
                let words = Arg::any(options.iter().map(|(id, _)| id.as_str()));
                phrase!("not-one-of", value = value, words = words)
            }
        };
        OddsFault { fault: cause.into(), control: Some(Box::new(self.clone())) }
    }
}

fn number(range: RangeInclusive<i32>) -> impl Fn(&str) -> Option<i32> {
    move |text| text.replace('−', "-").parse().ok().filter(|number| range.contains(number))
}
