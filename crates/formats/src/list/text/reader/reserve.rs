//! The part of a text under `Barda :` or `Side:`.

use super::Reader;
use crate::list::bounds;
use crate::list::text::{
    Dialect,
    choose::Chooser,
    keywords::Tag,
    lines::{Line, Token},
    outline::{gist, opens_talk},
    pieces::{Fit, Piece, Said, Term},
    typed::{Mention, narrow},
};
use muster_rules::{
    CardRef, Fault, Format, GameId, Kind, OptionValue, Reserve, Roster, fold, phrase,
};

/// One card of the reserve, before its namesakes are told apart.
pub struct Reserved<'a> {
    card: Mention<'a, (CardRef, Fit)>,
    copies: i32,
    /// It follows an item in brackets, as a scroll's spell does.
    bracketed: bool,
}

/// A reserve that holds models is a Barda, and one of equipment alone a side.
pub fn heading_word(game: GameId) -> &'static str {
    if game.reserve_holds().contains(&Kind::Profile) { "Barda" } else { "Side" }
}

/// If a line heads the reserve: whether its word can mean nothing else, and what follows that.
fn heading(line: &Line, game: GameId) -> Option<(bool, &str)> {
    let text = &line.text;
    let end = text.find(|c: char| !c.is_alphabetic() && c != ' ').unwrap_or(text.len());
    let label = fold(&text[..end]);
    let word = match label.split_once(' ') {
        Some(("mon" | "ma" | "le" | "la" | "en" | "my" | "the" | "in", word)) => word,
        _ => &label,
    };
    let own = word.eq_ignore_ascii_case(heading_word(game));
    (own || word == "reserve").then_some((own, &text[end..]))
}

impl<'a> Reader<'a> {
    /// Gives whether the line was the reserve's.
    pub(super) fn reserve_line(&mut self, line: &'a Line) -> Result<bool, Fault> {
        if self.roster.game.reserve_holds().is_empty() {
            return Ok(false);
        }
        if let Some((own, rest)) = heading(line, self.roster.game) {
            let pieces = self.pieces(line, rest)?;
            let (lists, sum) =
                (!gist(&pieces).is_empty(), pieces.iter().filter_map(Piece::number).max());
            // `Réserve : 20 PO` is the gold that is left.
            if !own && !lists && sum.is_some() {
                return Ok(false);
            }
            let label =
                pieces.iter().take_while(|piece| !piece.is_mark(&Token::Pause) && !piece.is_card());
            self.reserve_sum = if lists { label.filter_map(Piece::number).max() } else { sum };
            self.in_reserve = !lists || !self.drafts.is_empty();
            return self.reserve_cards(line, rest, pieces).map(|()| true);
        }
        // A reserve above the fighters ends with its paragraph.
        self.in_reserve &=
            !(self.drafts.is_empty() && line.after_blank && !self.reserved.is_empty());
        if self.in_reserve {
            let text = line.keyed().map_or(&*line.text, |(_, rest)| rest);
            let pieces = self.pieces(line, text)?;
            match opens_talk(text) && pieces.iter().any(Piece::is_unknown) {
                true => self.leave_out(line, text),
                false => self.reserve_cards(line, text, pieces)?,
            }
        }
        Ok(self.in_reserve)
    }

    fn reserve_cards(
        &mut self,
        line: &'a Line,
        text: &'a str,
        pieces: Vec<Piece>,
    ) -> Result<(), Fault> {
        let doubts = self.doubts(line, text, None, false);
        let pieces = doubts.settle(pieces, &mut self.asker).unwrap_or_default();
        let (first, mut copies, mut bracketed) = (self.reserved.len(), 1, false);
        for (at, piece) in pieces.iter().enumerate() {
            let options = piece.terms().iter().filter_map(|term| match *term {
                Term::Card { card, fit }
                    if matches!(card.kind, Kind::Profile | Kind::Item | Kind::Spell) =>
                {
                    Some((card, fit))
                }
                _ => None,
            });
            let options: Vec<_> = options.collect();
            let (before, after) = (at.checked_sub(1).map(|at| &pieces[at]), &pieces[at + 1..]);
            let is_times =
                |piece: Option<&Piece>| piece.is_some_and(|own| own.is_mark(&Token::Times));
            let last = self.reserved[first..].last_mut();
            match (&piece.said, last) {
                _ if piece.is(Tag::Money) && before.is_some_and(|own| own.number().is_some()) => {}
                _ if !options.is_empty() => {
                    let card = Mention { line, words: &text[piece.span.clone()], options };
                    self.reserved.push(Reserved {
                        card,
                        copies: std::mem::replace(&mut copies, 1),
                        bracketed,
                    });
                }
                (Said::Number(number), Some(last)) if is_times(before) => last.copies = *number,
                (Said::Number(number), last) => {
                    let next = after.get(usize::from(is_times(after.first())));
                    if next.is_some_and(|own| own.is_card() && !own.is(Tag::Money)) {
                        copies = *number;
                    } else if last.is_some()
                        && *number < 4
                        && before.is_some_and(Piece::is_fighter)
                        && !next.is_some_and(|own| own.is(Tag::Money))
                    {
                        // Just after a profile, a small number is a level that it lacks.
                        doubts.misplaced(piece.span.clone(), &mut self.asker);
                    }
                }
                (Said::Mark(Token::Id(id)), Some(last)) => {
                    _ = narrow(&mut last.card.options, |own| *own.0.id == *id)
                }
                (Said::Mark(mark @ (Token::Open | Token::Close)), _) => {
                    bracketed = *mark == Token::Open
                }
                (Said::Mark(_), _) => {}
                _ if piece.is_card() => doubts.misplaced(piece.span.clone(), &mut self.asker),
                _ => {}
            }
        }
        bounds::at_most(self.reserved.len(), Roster::MOST_RESERVED, "reserve")
            .map_err(|fault| line.place(fault))
    }
}

impl Chooser<'_, '_> {
    /// Its `names` hold the whole list, for the cards that it could use.
    pub fn reserve(&mut self, reserved: &[Reserved], reserve: &mut Reserve) -> Result<(), Fault> {
        let (names, game) = (self.names, self.names.roster.game);
        for Reserved { card: mention, copies, bracketed } in reserved {
            bounds::within(*copies, 1, Roster::MOST_RESERVED as i32)
                .map_err(|fault| mention.line.place(fault))?;
            let mut options = mention.options.clone();
            let is_holder =
                |id| names.catalog.get(Kind::Item, id).is_some_and(|own| game.holds_spells(own));
            let holder =
                reserve.items.last_mut().filter(|own| own.spell.is_none() && is_holder(own.item));
            let spell = options.iter().find(|own| {
                own.0.kind == Kind::Spell && !game.reserve_holds().contains(&Kind::Spell)
            });
            if let Some((holder, (spell, _))) = holder.zip(spell).filter(|_| *bracketed) {
                holder.spell = Some(spell.id);
                continue;
            }
            if options.len() > 1 {
                let rank = |own: &(CardRef, Fit)| {
                    (names.catalog.card(own.0).map(|card| names.rank_reserved(card)), own.1)
                };
                // A name given whole is that card's, even one that the list cannot use.
                narrow(&mut options, |own| {
                    own.1 > Fit::Partial || self.dialect == Dialect::Typed && rank(own).0 > Some(0)
                });
                crate::list::text::choose::best(&mut options, rank);
            }
            if let [(card, Fit::Partial)] = options[..] {
                self.read_as(mention, card);
            }
            let card = self.one(mention, options.iter().map(|own| own.0).collect());
            card.iter().cycle().take(*copies as usize).for_each(|card| reserve.add(*card));
        }
        Ok(())
    }
}

/// People type a reserve without the option that allows it. `stated` is the sum in its heading.
pub fn assume_option(roster: &mut Roster, stated: Option<i32>) -> Option<Fault> {
    if roster.reserve.is_empty() || roster.format.reserve().is_some() {
        return None;
    }
    let usual = roster.game.presets().into_iter().find_map(|own| own.format.reserve());
    let sum = usual.or(stated)?;
    roster.format.options.insert(Format::RESERVE.into(), OptionValue::Number(sum));
    Some(phrase!("text-reserve-assumed", sum = sum).into())
}
