//! Everything that a line can name in one catalogue, and the finding of it among words.

use super::{
    keywords::{TAGS, Tag, designed, number, spellings},
    lines::{Token, tokens},
};
use crate::list::keys;
use muster_rules::{Arg, Card, CardRef, Catalog, Fault, Fighter, Id, Kind, Lang, Voice, fold};
use muster_words::Words;
use std::{
    collections::HashMap,
    ops::Range,
    sync::{Arc, Mutex, PoisonError},
};

/// No name has more words.
const LONGEST: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Term {
    /// `exact` is false for a name that people use for it, such as its family's.
    Card {
        card: CardRef,
        exact: bool,
    },
    /// A fighter who has no profile.
    Unnamed {
        leader: bool,
    },
    Stat(&'static str),
    Tag(Tag),
    Game,
}

/// One thing said in a line.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Said {
    /// All that the words may mean.
    Terms(Vec<Term>),
    Number(i32),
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

    pub fn is_fighter(&self) -> bool {
        self.has(Kind::Profile) || self.terms().iter().any(|t| matches!(t, Term::Unnamed { .. }))
    }
}

#[derive(Default)]
pub(super) struct Lexicon {
    by_name: HashMap<String, Vec<Term>>,
    /// By the name with every word in the singular.
    by_stem: HashMap<String, Vec<Term>>,
}

fn stem(word: &str) -> &str {
    word.strip_suffix(['s', 'x']).filter(|stem| stem.len() > 2).unwrap_or(word)
}

impl Lexicon {
    /// Remembers the last few, since a folder of entries is read against the same cards.
    pub fn shared(catalog: &Arc<Catalog>) -> Arc<Self> {
        static RECENT: Mutex<Vec<(Arc<Catalog>, Arc<Lexicon>)>> = Mutex::new(Vec::new());
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let known = recent.iter().position(|(own, _)| Arc::ptr_eq(own, catalog));
        let entry = known.map(|at| recent.remove(at));
        let entry = entry.unwrap_or_else(|| (catalog.clone(), Arc::new(Self::of(catalog))));
        recent.insert(0, entry);
        recent.truncate(8);
        recent[0].1.clone()
    }

    fn of(catalog: &Catalog) -> Self {
        let (mut lexicon, game) = (Self::default(), catalog.game());
        let mut families = HashMap::<_, Vec<&Card>>::new();
        for card in catalog.all().filter(|card| !matches!(card.kind, Kind::Way | Kind::Group)) {
            lexicon.add_card(card);
            if let Some(family) = card.family {
                families.entry((card.faction, family)).or_default().push(card);
            }
        }
        // `Guerrier 3` is the third level of that family, whatever its own name.
        for family in families.values().filter(|family| family.len() < 20) {
            for (card, kin) in family.iter().flat_map(|a| family.iter().map(move |b| (a, b))) {
                let others = names(kin).filter(|_| kin.name != card.name);
                others.for_each(|name| lexicon.add_levelled(unqualified(name), card, false));
            }
        }
        let used = |tag: &Tag| tag.needs().is_none_or(|key| keys::uses(game, key));
        for (tag, spelling) in spellings(TAGS).filter(|(tag, _)| used(tag)) {
            lexicon.add(spelling, Term::Tag(tag));
        }
        lexicon.add(game.id(), Term::Game);
        for lang in Lang::ALL {
            for leader in [false, true].into_iter().filter(|_| keys::uses(game, "class")) {
                let name = game.unnamed(&Fighter { leader, ..Fighter::default() }, lang);
                let leader = name != game.unnamed(&Fighter::default(), lang);
                lexicon.add(name, Term::Unnamed { leader });
                lexicon.add(designed(lang), Term::Unnamed { leader: false });
            }
            for stat in keys::stats(game).filter(|_| keys::uses(game, "stats")) {
                lexicon.add(stat, Term::Stat(stat));
                lexicon.add(
                    &Words::of_game(lang, game).show(&Arg::Word("stat", stat)),
                    Term::Stat(stat),
                );
            }
        }
        lexicon
    }

    fn add_card(&mut self, card: &Card) {
        let term = |exact| Term::Card { card: card.reference(), exact };
        for name in names(card) {
            self.add(name, term(true));
            self.add_levelled(name, card, true);
            if unqualified(name) != name {
                self.add(unqualified(name), term(false));
                self.add_levelled(unqualified(name), card, false);
            }
        }
        self.add(&card.id, term(false));
    }

    fn add_levelled(&mut self, name: &str, card: &Card, exact: bool) {
        let Some(level) = card.level else { return };
        let term = Term::Card { card: card.reference(), exact };
        self.add(&format!("{name} {level}"), term);
        if let 1..=3 = level {
            self.add(&format!("{name} {}", "I".repeat(level as usize)), term);
        }
    }

    fn add(&mut self, name: &str, term: Term) {
        let folded = fold(&name.replace('×', "x"));
        let keys = [folded.replace(' ', ""), folded.split(' ').map(stem).collect()];
        for (index, key) in [&mut self.by_name, &mut self.by_stem].into_iter().zip(keys) {
            let terms = index.entry(key).or_default();
            let same = |own: &Term| match (*own, term) {
                (Term::Card { card, .. }, Term::Card { card: other, .. }) => card == other,
                _ => *own == term,
            };
            match terms.iter_mut().find(|own| same(own)) {
                Some(own) if matches!(term, Term::Card { exact: true, .. }) => *own = term,
                Some(_) => {}
                None => terms.push(term),
            }
        }
    }

    /// What `text` says, taking the longest name at each step.
    pub fn pieces(&self, text: &str, one_name: bool) -> Result<Vec<Piece>, Fault> {
        let tokens = tokens(text, one_name)?;
        let mut pieces: Vec<Piece> = Vec::new();
        let mut next = 0;
        while let Some((token, span)) = tokens.get(next) {
            let (said, length) = self.longest(&tokens[next..]).unwrap_or_else(|| match token {
                Token::Word(word) if word == "x" => (Said::Mark(Token::Times), 1),
                Token::Word(word) => (number(word).map_or(Said::Unknown, Said::Number), 1),
                Token::Level(_) => (Said::Unknown, 1),
                mark => (Said::Mark(mark.clone()), 1),
            });
            next += length;
            let mut end = tokens[next - 1].1.end;
            // A name such as `Botte (parade)` takes its closing bracket with it.
            let count =
                |mark| tokens[next - length..next].iter().filter(|(t, _)| *t == mark).count();
            let open = length > 1 && count(Token::Open) > count(Token::Close);
            if let Some((Token::Close, close)) = tokens.get(next).filter(|_| open) {
                (next, end) = (next + 1, close.end);
            }
            pieces.push(Piece { said, span: span.start..end });
        }
        Ok(pieces)
    }

    fn longest(&self, tokens: &[(Token, Range<usize>)]) -> Option<(Said, usize)> {
        let (mut name, mut stems, mut found) = (String::new(), String::new(), None);
        for (length, (token, _)) in (1..=LONGEST).zip(tokens) {
            let word = match token {
                Token::Word(word) => word.as_str(),
                Token::Times if length > 1 => "x",
                Token::Level(level) if length > 1 => level,
                Token::Open | Token::Close | Token::Pause if length > 1 => continue,
                _ => break,
            };
            name += word;
            // `Dague ×2` is two of one card, and `Dagues ×2` another card.
            stems += if word == "x" { "×" } else { stem(word) };
            let mut terms = self.by_name.get(&name).cloned().unwrap_or_default();
            // `Mousquetaires` is a faction, and also several of one profile.
            let singular =
                self.by_stem.get(&stems).into_iter().flatten().filter_map(|term| match *term {
                    Term::Card { card, .. } => Some(Term::Card { card, exact: false }),
                    Term::Unnamed { .. } => Some(*term),
                    _ => None,
                });
            let kind = |term: &Term| match term {
                Term::Card { card, .. } => Some(card.kind),
                _ => None,
            };
            let taken: Vec<_> = terms.iter().filter_map(kind).collect();
            terms.extend(
                singular.filter(|term| kind(term).is_none_or(|kind| !taken.contains(&kind))),
            );
            if !terms.is_empty() {
                found = Some((Said::Terms(terms), length));
            }
        }
        found
    }
}

fn names(card: &Card) -> impl Iterator<Item = &str> {
    let [en, fr] = Lang::ALL.map(|lang| card.name.get(lang));
    let own = [en].into_iter().chain((fr != en).then_some(fr));
    own.chain(card.also.iter().map(String::as_str))
}

/// `Guerrier` of `Guerrier (Marteau)`.
fn unqualified(name: &str) -> &str {
    name.split(" (").next().unwrap_or(name)
}
