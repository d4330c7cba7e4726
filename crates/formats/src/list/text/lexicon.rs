//! Everything that a line can name in one catalogue, and the finding of it among words.

use super::pieces::{Fit, LONGEST, Piece, Said, Term, names, numbered, numerals, stem};
use super::{
    keywords::{KEYS, Key, TAGS, Tag, designed, number, spellings},
    lines::{Token, tokens},
    partial::Partials,
};
use crate::list::keys;
use muster_rules::{Arg, Card, Catalog, Fault, Fighter, Kind, Lang, Voice, fold};
use muster_words::Words;
use std::{
    collections::HashMap,
    ops::Range,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

#[derive(Default)]
pub(super) struct Lexicon {
    by_name: HashMap<String, Vec<Term>>,
    /// By the name with every word in the singular.
    by_stem: HashMap<String, Vec<Term>>,
    /// Built on first use: only typed lists need it.
    partials: OnceLock<Partials>,
    catalog: Option<Arc<Catalog>>,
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

    fn of(catalog: &Arc<Catalog>) -> Self {
        let (mut lexicon, game) =
            (Self { catalog: Some(catalog.clone()), ..Self::default() }, catalog.game());
        let mut families = HashMap::<_, Vec<&Card>>::new();
        for card in catalog
            .all()
            .filter(|card| !matches!(card.kind, Kind::Way | Kind::Group | Kind::Scenario))
        {
            lexicon.add_card(card);
            if let Some(family) = card.family {
                families.entry((card.faction, family)).or_default().push(card);
            }
        }
        // `Guerrier 3` is the third level of that family, whatever its own name.
        for family in families.values().filter(|family| family.len() < 20) {
            for (card, kin) in family.iter().flat_map(|a| family.iter().map(move |b| (a, b))) {
                let others = names(kin).filter(|_| kin.name != card.name);
                others.for_each(|name| lexicon.add_levelled(unqualified(name), card, Fit::Usual));
            }
        }
        let used = |tag: &Tag| tag.needs().is_none_or(|key| keys::uses(game, key));
        for (tag, spelling) in spellings(TAGS).filter(|(tag, _)| used(tag)) {
            lexicon.add(spelling, Term::Tag(tag));
            if tag == Tag::Warlord {
                lexicon.add(spelling, Term::Tag(Tag::Leader));
            }
        }
        let linking =
            |key: &Key| key.is_link() && key.needs().is_some_and(|key| keys::uses(game, key));
        for (key, spelling) in spellings(KEYS).filter(|(key, _)| linking(key)) {
            lexicon.add(spelling, Term::Link(key));
        }
        lexicon.add(game.id(), Term::Game);
        for lang in Lang::ALL {
            for leader in [false, true].into_iter().filter(|_| game.abilities().plain_fighters) {
                let name = game.unnamed(&Fighter { leader, ..Fighter::default() }, lang);
                let leader = name != game.unnamed(&Fighter::default(), lang);
                lexicon.add(name, Term::Unnamed { leader });
                lexicon.add(designed(lang), Term::Unnamed { leader: false });
            }
            for stat in keys::stats(game).filter(|_| game.abilities().designs_fighters) {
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
        let term = |fit| Term::Card { card: card.reference(), fit };
        for name in names(card) {
            self.add(name, term(Fit::Exact));
            self.add_levelled(name, card, Fit::Exact);
            if unqualified(name) != name {
                self.add(unqualified(name), term(Fit::Usual));
                self.add_levelled(unqualified(name), card, Fit::Usual);
            }
            if let Some((model, number)) = numbered(name).filter(|_| card.level.is_none()) {
                for numeral in numerals(number) {
                    self.add(&format!("{model} {numeral}"), term(Fit::Usual));
                }
            }
        }
        self.add(&card.id, term(Fit::Usual));
    }

    fn add_levelled(&mut self, name: &str, card: &Card, fit: Fit) {
        for numeral in card.level.into_iter().flat_map(numerals) {
            self.add(&format!("{name} {numeral}"), Term::Card { card: card.reference(), fit });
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
                Some(own) if matches!(term, Term::Card { fit: Fit::Exact, .. }) => *own = term,
                Some(_) => {}
                None => terms.push(term),
            }
        }
    }

    /// What `text` says, taking the longest name at each step.
    pub fn pieces(&self, text: &str, one_name: bool) -> Result<Vec<Piece>, Fault> {
        self.read(text, one_name, None)
    }

    /// As [`Self::pieces`], also taking the parts of names that people type for the whole.
    pub fn loose_pieces(&self, text: &str) -> Result<Vec<Piece>, Fault> {
        let partials =
            self.catalog.as_ref().map(|own| self.partials.get_or_init(|| Partials::of(own)));
        self.read(text, false, partials)
    }

    fn read(
        &self,
        text: &str,
        one_name: bool,
        partials: Option<&Partials>,
    ) -> Result<Vec<Piece>, Fault> {
        let tokens = tokens(text, one_name)?;
        let mut pieces: Vec<Piece> = Vec::new();
        let (mut next, mut carded) = (0, false);
        while let Some((token, span)) = tokens.get(next) {
            let mut found = self.longest(&tokens[next..]);
            if let Some(partials) = partials {
                found = partials.widen(found, &tokens[next..], pieces.last(), text);
            }
            let (mut said, mut length) = found.unwrap_or_else(|| match token {
                Token::Word(word) if word == "x" => (Said::Mark(Token::Times), 1),
                Token::Word(word) => (number(word).map_or(Said::Unknown, Said::Number), 1),
                Token::Level(_) => (Said::Unknown, 1),
                mark => (Said::Mark(mark.clone()), 1),
            });
            let piece = Piece { said: said.clone(), span: span.clone() };
            let after = &tokens[next + length..];
            if let Some((link, taken)) = link(&piece, after) {
                (said, length) = (link, length + taken);
            } else if let Some(number) = piece.number().filter(|_| !carded) {
                // Beside a fighter, `2 120` is a level and a price.
                let (number, taken) = thousands(number, &tokens[next..], text);
                (said, length) = (Said::Number(number), taken);
            } else if piece.is_partial() && piece.is_fighter() {
                let touched = self.longest(after).map(|(said, _)| Piece { said, span: 0..0 });
                if touched.is_some_and(|next| next.has(Kind::Profile) && !next.is(Tag::Leader)) {
                    said = Said::Unknown;
                }
            }
            carded |= piece.is_card() && !piece.has(Kind::Faction);
            next += length;
            let mut end = tokens[next - 1].1.end;
            // A name such as `Botte (parade)` takes its closing bracket with it.
            let count =
                |mark| tokens[next - length..next].iter().filter(|(t, _)| *t == mark).count();
            let open = length > 1 && count(Token::Open) > count(Token::Close);
            if let Some((Token::Close, close)) = tokens.get(next).filter(|_| open) {
                (next, end) = (next + 1, close.end);
            }
            if piece.is_fighter() && !one_name {
                next += copy_number(&tokens[next..], text);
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
                    Term::Card { card, .. } => Some(Term::Card { card, fit: Fit::Usual }),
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

/// `artilleur Tom`: the link, and how many of the tokens `after` its word are the name.
fn link(piece: &Piece, after: &[(Token, Range<usize>)]) -> Option<(Said, usize)> {
    let [Term::Link(key)] = piece.terms() else { return None };
    let skipped = after.iter().take_while(|(token, _)| *token == Token::Pause).count();
    let ends = |token: &Token| matches!(token, Token::Open | Token::Close | Token::Break);
    let length = after[skipped..].iter().take_while(|(token, _)| !ends(token)).count();
    let name = &after[skipped..skipped + length];
    Some((Said::Link(*key, name.first()?.1.start..name.last()?.1.end), skipped + length))
}

/// `1 500`, `1.500` or `1,500`: the number that starts with `first`, and the tokens that it takes.
fn thousands(first: i32, tokens: &[(Token, Range<usize>)], text: &str) -> (i32, usize) {
    let (mut number, mut taken) = (first, 1);
    let mut end = tokens[0].1.end;
    while (1..100).contains(&first)
        && number < 100_000
        && text[..end].ends_with(|c: char| c.is_ascii_digit())
    {
        let at = taken + usize::from(text[end..].starts_with(','));
        let Some((Token::Word(group), span)) = tokens.get(at) else { break };
        let parted = matches!(text.get(end..span.start), Some(" " | "." | "," | "'" | "’"));
        let Some(group) = group.parse::<i32>().ok().filter(|_| parted && group.len() == 3) else {
            break;
        };
        (number, taken, end) = (number * 1000 + group, at + 1, span.end);
    }
    (number, taken)
}

/// How many tokens `n° 2`, `#2` or `(groupe 2)` takes, with which screens tell alike fighters apart.
fn copy_number(tokens: &[(Token, Range<usize>)], text: &str) -> usize {
    let figures = |word: &str| word.parse::<u16>().is_ok();
    match tokens {
        [(Token::Level(_), span), ..] if text[span.clone()].contains(['°', 'º']) => 1,
        [(Token::Id(id), _), ..] if figures(id) => 1,
        [
            (Token::Open, _),
            (Token::Word(group), _),
            (Token::Word(number), _),
            (Token::Close, _),
            ..,
        ] if matches!(&**group, "group" | "groupe") && figures(number) => 4,
        _ => 0,
    }
}

/// `Guerrier` of `Guerrier (Marteau)`.
fn unqualified(name: &str) -> &str {
    name.split(" (").next().unwrap_or(name)
}
