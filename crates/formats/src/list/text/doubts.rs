//! Words that the reader does not know. None is passed over unless the player says so.

use super::{
    choose::{choice, label},
    keywords::{Key, Tag},
    lines::{Line, Token},
    pieces::{Fit, Piece, Said, Term},
};
use crate::{
    json::excerpt,
    list::ask::{Asker, Choice},
};
use muster_rules::{Card, CardRef, Catalog, Id, Kind, Lang, name_key, nearest, phrase};
use std::ops::Range;

const SKIP: &str = "skip";
const SKIP_LINE: &str = "skip-line";
const NAME: &str = "name";
pub(super) const TITLE: &str = "title";

/// The cards of these kinds that `words` most look like, best first. Of those that are a slip away,
/// the ones of `faction` lead.
fn near(catalog: &Catalog, kinds: &[Kind], faction: Option<Id>, words: &str) -> Vec<CardRef> {
    struct Named(String, CardRef);
    impl AsRef<str> for Named {
        fn as_ref(&self) -> &str {
            &self.0
        }
    }
    let cards = || catalog.all().filter(|card| kinds.contains(&card.kind));
    let typed = name_key(&excerpt(words));
    let mut slips: Vec<_> = cards().map(|card| (likeness(&typed, card), card)).collect();
    slips.retain(|(likeness, _)| *likeness >= SLIP);
    let score = |(likeness, card): &(f64, &Card)| {
        likeness + if faction.is_some() && card.faction == faction { 0.1 } else { 0.0 }
    };
    slips.sort_by(|a, b| score(b).total_cmp(&score(a)));
    let mut found: Vec<_> = slips.iter().take(3).map(|(_, card)| card.reference()).collect();
    let mut names: Vec<_> = cards()
        .filter(|card| !found.contains(&card.reference()))
        .flat_map(|card| Lang::ALL.map(|lang| Named(card.label(lang), card.reference())))
        .collect();
    names.dedup_by(|a, b| (&a.0, a.1) == (&b.0, b.1));
    while found.len() < 3
        && let Some(card) = nearest(words, &names).map(|named| named.1)
    {
        found.push(card);
        names.retain(|named| named.1 != card);
    }
    found
}

/// The likeness from which a word is taken for a name mistyped.
const SLIP: f64 = 0.7;

/// From 0 to 1, with or without the card's level. `typed` is a [`name_key`].
fn likeness(typed: &str, card: &Card) -> f64 {
    let labels =
        Lang::ALL.into_iter().flat_map(|lang| [card.name.get(lang).to_owned(), card.label(lang)]);
    let figure = card.level.map(|level| format!("{} {level}", card.name.get(Lang::Fr)));
    let keys = labels.chain(figure).map(|name| name_key(&name));
    let comparable =
        keys.filter(|key| key.len().abs_diff(typed.len()) * 3 <= key.len().max(typed.len()));
    comparable.map(|key| strsim::normalized_damerau_levenshtein(typed, &key)).fold(0.0, f64::max)
}

/// Whether `words` differ from a card's name by little more than a slip of the keyboard.
pub(super) fn is_slip(catalog: &Catalog, kinds: &[Kind], words: &str) -> bool {
    let typed = name_key(&excerpt(words));
    catalog.all().any(|card| kinds.contains(&card.kind) && likeness(&typed, card) >= SLIP)
}

pub(super) const CARDS: &[Kind] = {
    use Kind::*;
    &[Profile, Item, Spell, Skill, Flaw, Upgrade, Mount]
};

pub(super) struct Doubts<'a> {
    pub catalog: &'a Catalog,
    pub line: &'a Line,
    pub text: &'a str,
    pub key: Option<Key>,
    pub faction: Option<Id>,
    /// Whether the line could be the list's name.
    pub first: bool,
}

impl Doubts<'_> {
    /// The pieces, with each run of unknown words replaced as the player has answered.
    /// `None` while a question is open, and for a line that he leaves out.
    pub fn settle(&self, mut pieces: Vec<Piece>, asker: &mut Asker) -> Option<Vec<Piece>> {
        let (mut from, mut open) = (0, false);
        while let Some(mut run) = unknown_run(&pieces, from) {
            let mut span = pieces[run.start].span.start..pieces[run.end - 1].span.end;
            let leads = !pieces[..run.start].iter().any(Piece::is_fighter);
            let words = &self.text[span.clone()];
            let key = self.key_of(words, asker);
            let answer = asker.answer(&key);
            let said = match answer {
                Some(SKIP_LINE) => {
                    asker.warn(
                        self.line.number,
                        phrase!("text-left-out", words = excerpt(&self.line.text)),
                    );
                    return None;
                }
                Some(SKIP) => {
                    asker.warn(self.line.number, phrase!("text-left-out", words = excerpt(words)));
                    Some(Said::Mark(Token::Break))
                }
                Some(NAME) => {
                    // In `Maruti la Rousse`, the profile is no part of the name.
                    run.start += usize::from(pieces[run.start].is_fighter());
                    run.end -= usize::from(pieces[run.end - 1].is_fighter());
                    span = pieces[run.start].span.start..pieces[run.end - 1].span.end;
                    Some(Said::Mark(Token::Quoted(self.text[span.clone()].to_owned())))
                }
                other => other.and_then(|answer| self.card(answer)),
            };
            if said.is_none() {
                self.ask(words, leads, pieces.iter().any(Piece::is_fighter), asker);
                open = true;
            }
            from = run.start + 1;
            pieces.splice(run, [Piece { said: said.unwrap_or(Said::Mark(Token::Break)), span }]);
        }
        (!open).then_some(pieces)
    }

    /// Asks about known words that mean nothing where they stand.
    pub fn misplaced(&self, span: Range<usize>, asker: &mut Asker) {
        let words = excerpt(&self.text[span]);
        let key = self.key_of(&words, asker);
        if asker.answer(&key) == Some(SKIP) {
            return asker.warn(self.line.number, phrase!("text-left-out", words = words));
        }
        let choices = vec![Choice { answer: SKIP.into(), label: phrase!("text-skip").into() }];
        let says = phrase!("text-misplaced", words = words);
        asker.ask(&key, Some((self.line.number, &self.line.text)), says, choices);
    }

    fn key_of(&self, words: &str, asker: &mut Asker) -> String {
        asker.key(':', self.line.number, words)
    }

    fn card(&self, answer: &str) -> Option<Said> {
        let (kind, id) = answer.split_once(':')?;
        let kind = Kind::ALL.into_iter().find(|own| own.key() == kind)?;
        let card = self.catalog.get(kind, Id::known(id)?)?.reference();
        Some(Said::Terms(vec![Term::Card { card, fit: Fit::Exact }]))
    }

    fn ask(&self, words: &str, leads: bool, has_fighter: bool, asker: &mut Asker) {
        let key = self.key_of(words, asker);
        if !asker.would_ask(&key) {
            return;
        }
        let kinds = match self.key {
            Some(Key::Picks(slot)) => vec![slot.kind()],
            Some(Key::Origin | Key::From) => vec![Kind::Faction],
            Some(Key::Mount) => vec![Kind::Mount],
            Some(_) => Vec::new(),
            None => CARDS.to_vec(),
        };
        let near = near(self.catalog, &kinds, self.faction, words);
        let mut choices: Vec<_> = near.iter().map(|&card| choice(self.catalog, card)).collect();
        let says = match near.first() {
            Some(&card) => phrase!(
                "text-unknown-near",
                words = excerpt(words),
                near = label(self.catalog, card)
            ),
            None => phrase!("text-unknown", words = excerpt(words)),
        };
        let whole = leads && !has_fighter && self.key.is_none();
        let others = [
            (has_fighter && self.key.is_none(), NAME, phrase!("text-is-name")),
            (self.first, TITLE, phrase!("text-is-title")),
            (!whole, SKIP, phrase!("text-skip")),
            (whole, SKIP_LINE, phrase!("text-skip-line")),
        ];
        let others = others.into_iter().filter(|(offered, ..)| *offered);
        choices.extend(
            others.map(|(_, answer, label)| Choice { answer: answer.into(), label: label.into() }),
        );
        asker.ask(&key, Some((self.line.number, &self.line.text)), says, choices);
    }
}

/// The next unknown words, with those that they touch: `Épée longue` is no `Épée`.
pub(super) fn unknown_run(pieces: &[Piece], from: usize) -> Option<Range<usize>> {
    let at = from + pieces.get(from..)?.iter().position(|piece| piece.said == Said::Unknown)?;
    let wordy = |piece: &&Piece| matches!(piece.said, Said::Terms(_) | Said::Unknown);
    let filler = |piece: &Piece| piece.is(Tag::Filler);
    // `Maruti avec rhumm` is about the rum alone.
    let parts = |piece: &Piece| {
        filler(piece) && piece.span.len() > 2
            || [Tag::Money, Tag::Leader, Tag::Class].iter().any(|&tag| piece.is(tag))
    };
    let touching = |piece: &&Piece| wordy(piece) && !parts(piece);
    let start = at - pieces[from..at].iter().rev().take_while(touching).count();
    let end = at + pieces[at..].iter().take_while(touching).count();
    let start = start + pieces[start..at].iter().take_while(|piece| filler(piece)).count();
    Some(start..end)
}
