//! What the lines say of each fighter, before namesakes are told apart.

use super::{keywords::Key, lines::Line, pieces::Fit};
use muster_rules::{Fault, Fighter, Id, Slot, phrase};

/// Words that name one of several cards.
#[derive(Clone, Debug)]
pub(super) struct Mention<'a, T> {
    pub line: &'a Line,
    pub words: &'a str,
    pub options: Vec<T>,
}

#[derive(Clone, Debug)]
pub(super) struct TypedPick<'a> {
    pub card: Mention<'a, (Slot, Id)>,
    pub spell: Option<Id>,
    /// Any of these items, or one characteristic.
    pub on: Vec<Id>,
    pub value: Option<i16>,
    /// The fan builder gives ammunition by the number of shots.
    pub shots: Option<i32>,
    pub copies: i32,
    /// Gear that comes with the profile: it only shows which profile is meant.
    pub printed: bool,
    /// Only a part of its name was typed.
    pub partial: bool,
}

#[derive(Clone, Debug)]
pub(super) struct TypedFighter<'a> {
    /// All that needs no choosing.
    pub fighter: Fighter,
    pub profile: Mention<'a, (Id, Fit)>,
    pub mount: Option<Mention<'a, Id>>,
    /// A faction in brackets: his origin, or the list that his profile is in.
    pub people: Option<Id>,
    pub picks: Vec<TypedPick<'a>>,
    pub links: Vec<(Key, &'a Line, &'a str)>,
    pub copies: i32,
    pub price: Option<i32>,
    pub suggested: bool,
}

impl<'a> TypedFighter<'a> {
    pub fn new(line: &'a Line, words: &'a str, fighter: Fighter) -> Self {
        Self {
            fighter,
            profile: Mention { line, words, options: Vec::new() },
            mount: None,
            people: None,
            picks: Vec::new(),
            links: Vec::new(),
            copies: 1,
            price: None,
            suggested: false,
        }
    }
}

/// Keeps the options that fit, unless none does.
pub(super) fn narrow<T>(options: &mut Vec<T>, fits: impl Fn(&T) -> bool) -> Option<()> {
    options.iter().any(&fits).then(|| options.retain(fits))
}

pub(super) fn no_fighter(line: &Line) -> Fault {
    line.place(phrase!("text-no-fighter"))
}
