//! Words that the reader does not know. None is passed over unless the player says so.

use super::{
    choose::choice,
    keywords::{Key, Tag},
    lexicon::{Piece, Said, Term},
    lines::{Line, Token},
};
use crate::{
    json::excerpt,
    list::ask::{Asker, Choice},
};
use muster_rules::{Arg, CardRef, Catalog, Id, Kind, Lang, name_key, nearest, phrase};
use std::ops::Range;

const SKIP: &str = "skip";
const SKIP_LINE: &str = "skip-line";
const NAME: &str = "name";
pub(super) const TITLE: &str = "title";

/// The cards of these kinds that `words` most look like, best first, one name's namesakes together.
pub(super) fn near(catalog: &Catalog, kinds: &[Kind], words: &str) -> Vec<CardRef> {
    struct Named(String, CardRef);
    impl AsRef<str> for Named {
        fn as_ref(&self) -> &str {
            &self.0
        }
    }
    let cards = catalog.all().filter(|card| kinds.contains(&card.kind));
    let mut names: Vec<_> = cards
        .flat_map(|card| Lang::ALL.map(|lang| Named(card.label(lang), card.reference())))
        .collect();
    names.dedup_by(|a, b| (&a.0, a.1) == (&b.0, b.1));
    let mut found = Vec::new();
    while let Some(card) = nearest(words, &names).map(|named| named.1).filter(|_| found.len() < 3) {
        found.push(card);
        names.retain(|named| named.1 != card);
    }
    found
}

/// Whether `words` differ from a card's name by little more than a slip of the keyboard.
pub(super) fn is_slip(catalog: &Catalog, kinds: &[Kind], words: &str) -> bool {
    let typed = name_key(&excerpt(words));
    let close = |name: &str| {
        let name = name_key(name);
        strsim::normalized_damerau_levenshtein(&typed, &name) >= 0.7
    };
    let mut cards = catalog.all().filter(|card| kinds.contains(&card.kind));
    cards.any(|card| Lang::ALL.iter().any(|&lang| close(card.name.get(lang))))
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
    /// Whether the line could be the list's name.
    pub first: bool,
}

impl Doubts<'_> {
    /// The pieces, with each run of unknown words replaced as the player has answered.
    /// `None` while a question is open, and for a line that he leaves out.
    pub fn settle(&self, mut pieces: Vec<Piece>, asker: &mut Asker) -> Option<Vec<Piece>> {
        let (mut from, mut open) = (0, false);
        while let Some(run) = unknown_run(&pieces, from) {
            let span = pieces[run.start].span.start..pieces[run.end - 1].span.end;
            let leads = !pieces[..run.start].iter().any(Piece::is_fighter);
            // `Old Tom (Augure)`, `Old Tom: Augure`
            let names = self.key.is_none()
                && leads
                && matches!(&pieces[run.end..], [mark, next, ..]
                if matches!(mark.said, Said::Mark(Token::Open | Token::Pause)) && next.is_fighter());
            let words = &self.text[span.clone()];
            let answer = asker.answer(&self.key_of(words)).or(names.then_some(NAME));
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
                Some(NAME) => Some(Said::Mark(Token::Quoted(words.to_owned()))),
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
        let key = self.key_of(&words);
        if asker.answer(&key) == Some(SKIP) {
            return asker.warn(self.line.number, phrase!("text-left-out", words = words));
        }
        let choices = vec![Choice { answer: SKIP.into(), label: phrase!("text-skip").into() }];
        let says = phrase!("text-misplaced", words = words);
        asker.ask(&key, Some((self.line.number, &self.line.text)), says, choices);
    }

    fn key_of(&self, words: &str) -> String {
        format!("{}:{}", self.line.number, name_key(&excerpt(words)))
    }

    fn card(&self, answer: &str) -> Option<Said> {
        let (kind, id) = answer.split_once(':')?;
        let kind = Kind::ALL.into_iter().find(|own| own.key() == kind)?;
        let card = self.catalog.get(kind, Id::new(id))?.reference();
        Some(Said::Terms(vec![Term::Card { card, exact: true }]))
    }

    fn ask(&self, words: &str, leads: bool, has_fighter: bool, asker: &mut Asker) {
        if !asker.would_ask(&self.key_of(words)) {
            return;
        }
        let kinds = match self.key {
            Some(Key::Picks(slot)) => vec![slot.kind()],
            Some(Key::Origin | Key::From) => vec![Kind::Faction],
            Some(Key::Mount) => vec![Kind::Mount],
            Some(_) => Vec::new(),
            None => CARDS.to_vec(),
        };
        let near = near(self.catalog, &kinds, words);
        let mut choices: Vec<_> = near.iter().map(|&card| choice(self.catalog, card)).collect();
        let says = match near.first().and_then(|&card| self.catalog.card(card)) {
            Some(card) => {
                let [en, fr] = Lang::ALL.map(|lang| card.label(lang));
                let near = Arg::Text(muster_rules::Text::Each { en, fr });
                phrase!("text-unknown-near", words = excerpt(words), near = near)
            }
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
        asker.ask(&self.key_of(words), Some((self.line.number, &self.line.text)), says, choices);
    }
}

/// The next unknown words, with those that they touch: `Épée longue` is no `Épée`.
pub(super) fn unknown_run(pieces: &[Piece], from: usize) -> Option<Range<usize>> {
    let at = from + pieces.get(from..)?.iter().position(|piece| piece.said == Said::Unknown)?;
    let wordy = |piece: &&Piece| matches!(piece.said, Said::Terms(_) | Said::Unknown);
    let filler = |piece: &Piece| piece.is(Tag::Filler);
    // `Maruti avec rhumm` is about the rum alone.
    let parts = |piece: &Piece| {
        filler(piece) && piece.span.len() > 2 || piece.is(Tag::Money) || piece.is(Tag::Leader)
    };
    let touching = |piece: &&Piece| wordy(piece) && !parts(piece);
    let start = at - pieces[from..at].iter().rev().take_while(touching).count();
    let end = at + pieces[at..].iter().take_while(touching).count();
    let start = start + pieces[start..at].iter().take_while(|piece| filler(piece)).count();
    Some(start..end)
}
