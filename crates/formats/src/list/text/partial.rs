//! The parts of names that people type for the whole: `Abelii`, `éclaireur 2`, `pistolet silex`.

use super::{
    keywords::Tag,
    lines::Token,
    pieces::{Fit, LONGEST, Piece, Said, Term, names, numbered, numerals, stem},
};
use muster_rules::{CardRef, Catalog, Kind, fold};
use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

/// A shorter word that is one letter from a name may well be another name.
const SHORTEST_MENDED: usize = 8;

/// The words that join those of a name, and that people leave out.
fn is_joint(word: &str) -> bool {
    "a de d du des la le l les en of the s".split(' ').any(|own| own == word)
}

#[derive(Clone, Copy, PartialEq)]
struct Part {
    card: CardRef,
    /// The card's name starts with it.
    leads: bool,
    /// It lacks nothing but joints.
    whole: bool,
}

#[derive(Default)]
pub(super) struct Partials {
    /// By the stems of some words that follow each other in a name, and maybe its level.
    parts: HashMap<String, Vec<Part>>,
    /// The stem of every word of every name.
    known: HashSet<String>,
    /// The long words of profiles' names.
    long: HashSet<String>,
    /// Whether a list may name a skill. If not, `éclaireur` can only be a profile.
    buys_skills: bool,
}

impl Partials {
    pub fn of(catalog: &Catalog) -> Self {
        let buys_skills = catalog.game().abilities().picks_skills;
        let mut partials = Self { buys_skills, ..Self::default() };
        for (card, name) in catalog.all().flat_map(|card| names(card).map(move |name| (card, name)))
        {
            let own = numbered(name).filter(|_| card.level.is_none());
            let folded = fold(own.map_or(name, |(model, _)| model));
            let words: Vec<_> =
                folded.split(' ').filter(|word| !is_joint(word)).take(LONGEST).map(stem).collect();
            partials.known.extend(words.iter().map(|&word| word.to_owned()));
            if card.kind == Kind::Profile {
                let long = words.iter().filter(|word| word.len() >= SHORTEST_MENDED);
                partials.long.extend(long.map(|&word| word.to_owned()));
            } else if !matches!(card.kind, Kind::Item | Kind::Mount) {
                continue;
            }
            let levels =
                card.level.or(own.map(|(_, number)| number)).into_iter().flat_map(numerals);
            let levels: Vec<_> =
                levels.map(|own| own.to_lowercase()).chain([String::new()]).collect();
            for (start, end) in
                (0..words.len()).flat_map(|a| (a..words.len()).map(move |b| (a, b + 1)))
            {
                let key = words[start..end].concat();
                let whole = end - start == words.len();
                let part = Part { card: card.reference(), leads: start == 0, whole };
                // `Sam` and `Bog` are names, and `mer` and `deux` are not.
                let short = key.len() < if start == 0 { 3 } else { 4 };
                if short || super::keywords::number(words[start]).is_some() {
                    continue;
                }
                for level in &levels {
                    partials.parts.entry(format!("{key}{level}")).or_default().push(part);
                }
            }
        }
        partials
    }

    /// The word of a profile's name that `word` is one slip from, or else `word`.
    fn mended<'a>(&'a self, word: &'a str) -> &'a str {
        if word.len() < SHORTEST_MENDED || self.known.contains(word) {
            return word;
        }
        let mut near = self.long.iter().filter(|own| {
            own.as_bytes()[0] == word.as_bytes()[0]
                && own.len().abs_diff(word.len()) < 2
                && strsim::osa_distance(own, word) == 1
        });
        match (near.next(), near.next()) {
            (Some(own), None) => own,
            _ => word,
        }
    }

    /// What `tokens` start with, given what was `found` there by whole names.
    pub fn widen(
        &self,
        found: Option<(Said, usize)>,
        tokens: &[(Token, Range<usize>)],
        before: Option<&Piece>,
        text: &str,
    ) -> Option<(Said, usize)> {
        let Some((mut parts, length)) = self.longest(tokens) else { return found };
        // `Épée lourde` is no sword and heavy crossbow.
        let apart = before.is_none_or(|piece| match piece.said {
            Said::Terms(_) if piece.is(Tag::Filler) => !["de", "d", "du", "des", "a", "en", "of"]
                .contains(&&*fold(&text[piece.span.clone()])),
            Said::Terms(_) => !piece.is_card() || piece.is(Tag::Leader),
            Said::Unknown => false,
            _ => true,
        });
        parts.retain(|part| apart || part.leads && part.card.kind != Kind::Profile);
        let mut terms = match found {
            _ if parts.is_empty() => return found,
            Some((_, own)) if own > length => return found,
            // The list's own faction may have a `Guerrier Mongo`, where another has a `Guerrier`.
            Some((Said::Terms(terms), own)) if own == length => {
                let is = |kind| move |term: &Term| matches!(term, Term::Card { card, .. } if card.kind == kind);
                let open = terms.iter().any(is(Kind::Profile))
                    || !self.buys_skills && terms.iter().all(is(Kind::Skill));
                parts.retain(|part| open && part.card.kind == Kind::Profile);
                terms
            }
            _ => Vec::new(),
        };
        let whole = |part: &Part| part.whole && part.card.kind != Kind::Profile;
        if parts.iter().any(whole) {
            parts.retain(whole);
        }
        for Part { card, .. } in parts {
            if !terms
                .iter()
                .any(|term| matches!(term, Term::Card { card: own, .. } if *own == card))
            {
                terms.push(Term::Card { card, fit: Fit::Partial });
            }
        }
        Some((Said::Terms(terms), length))
    }

    fn longest(&self, tokens: &[(Token, Range<usize>)]) -> Option<(Vec<Part>, usize)> {
        let (mut key, mut found) = (String::new(), None);
        for (length, (token, _)) in (1..=LONGEST).zip(tokens) {
            key += match token {
                Token::Word(word) if is_joint(word) && length > 1 => continue,
                Token::Open
                    if length > 1 && matches!(tokens.get(length), Some((Token::Level(_), _))) =>
                {
                    continue;
                }
                Token::Word(word) => self.mended(stem(word)),
                Token::Level(level) if length > 1 => level,
                _ => break,
            };
            // Each start of a part is a part too, unless it is too short.
            match self.parts.get(&key) {
                Some(parts) => found = Some((parts, length)),
                None if key.len() > 3 => break,
                None => {}
            }
        }
        found.map(|(parts, length)| (parts.clone(), length))
    }
}
