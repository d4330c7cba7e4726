//! What the words of a line stand for, and how names are cut down to be compared.

use super::{
    keywords::{Key, Tag},
    lines::Token,
};
use muster_rules::{Card, CardRef, Id, Kind, Lang};
use std::ops::Range;

/// No name has more words.
pub(super) const LONGEST: usize = 12;

/// How well some words name a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// A part of its name, or its name with one slip.
    Partial,
    /// A name that people use for it, such as its family's.
    Usual,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Term {
    Card {
        card: CardRef,
        fit: Fit,
    },
    /// A fighter who has no profile.
    Unnamed {
        leader: bool,
    },
    Stat(&'static str),
    Tag(Tag),
    /// Comes before the name of another fighter.
    Link(Key),
    Game,
}

/// One thing said in a line.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Said {
    /// All that the words may mean.
    Terms(Vec<Term>),
    Number(i32),
    /// Another fighter, and where his name lies.
    Link(Key, Range<usize>),
    Unknown,
    Mark(Token),
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub said: Said,
    pub span: Range<usize>,
}

impl Piece {
    pub fn terms(&self) -> &[Term] {
        if let Said::Terms(terms) = &self.said { terms } else { &[] }
    }

    pub fn is(&self, tag: Tag) -> bool {
        self.terms().contains(&Term::Tag(tag))
    }

    pub fn is_mark(&self, mark: &Token) -> bool {
        matches!(&self.said, Said::Mark(own) if own == mark)
    }

    pub fn cards(&self, kind: Kind) -> impl Iterator<Item = Id> + '_ {
        self.terms().iter().filter_map(move |term| match term {
            Term::Card { card, .. } if card.kind == kind => Some(card.id),
            _ => None,
        })
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.cards(kind).next().is_some()
    }

    pub fn is_unknown(&self) -> bool {
        self.said == Said::Unknown
    }

    pub fn is_card(&self) -> bool {
        self.terms().iter().any(|term| matches!(term, Term::Card { .. } | Term::Unnamed { .. }))
    }

    /// Whether it fits no card better than in part.
    pub fn is_partial(&self) -> bool {
        let partial = |term: &Term| matches!(term, Term::Card { fit: Fit::Partial, .. });
        self.is_card() && self.terms().iter().all(partial)
    }

    pub fn number(&self) -> Option<i32> {
        if let Said::Number(number) = self.said { Some(number) } else { None }
    }

    pub fn is_fighter(&self) -> bool {
        self.has(Kind::Profile) || self.terms().iter().any(|t| matches!(t, Term::Unnamed { .. }))
    }
}

pub(super) fn stem(word: &str) -> &str {
    word.strip_suffix(['s', 'x']).filter(|stem| stem.len() > 2).unwrap_or(word)
}

/// A level in figures, and as cards print it.
pub(super) fn numerals(level: i32) -> impl Iterator<Item = String> {
    let roman = (1..=3).contains(&level).then(|| "I".repeat(level as usize));
    [level.to_string()].into_iter().chain(roman)
}

/// A name that ends in its own number, as `Loup de mer II` and `Socrat V2` do, in two.
pub(super) fn numbered(name: &str) -> Option<(&str, i32)> {
    let (model, last) = name.rsplit_once(' ')?;
    let roman = matches!(last, "I" | "II" | "III").then_some(last.len() as i32);
    Some((model, roman.or_else(|| last.trim_start_matches('V').parse().ok())?))
}

pub(super) fn names(card: &Card) -> impl Iterator<Item = &str> {
    let [en, fr] = Lang::ALL.map(|lang| card.name.get(lang));
    let own = [en].into_iter().chain((fr != en).then_some(fr));
    own.chain(card.also.iter().map(String::as_str))
}
