//! Tells the lines of a typed list that name no fighter: headings, subtotals and talk.

use super::{
    doubts::{self, CARDS},
    keywords::Tag,
    lines::{Line, Token},
    pieces::{Piece, Said, Term},
};
use muster_rules::Id;
use muster_rules::{Card, Catalog, Kind, Lang, fold};

/// How people start a sentence to their friends, or a note on the occasion. Folded.
const OPENINGS: &str = "salut bonjour bonsoir coucou hello hi hey yo voici voila here heres merci \
    thanks thank cheers bises je j tu vous qu dites dis i what any let ps edit ok bon alors";
const OCCASIONS: &str = "joueur joueuse player date auteur author club lieu adversaire opponent";

/// A line, with the whole names in it and with the partial ones too.
pub(super) struct Seen<'a> {
    pub line: &'a Line,
    pub strict: Vec<Piece>,
    pub loose: Vec<Piece>,
}

pub(super) enum Heading {
    /// `Officiers [130 PO]`, or a bare subtotal.
    Known,
    /// `Chef :`
    Leader,
    Faction,
    /// Words of the player's own, set out as a heading.
    Own,
}

/// Whether `text` starts as a message does, and no list's or fighter's name.
pub(super) fn opens_talk(text: &str) -> bool {
    let folded = fold(text);
    let first = folded.split(' ').next().unwrap_or_default();
    let among = |list: &str| list.split_whitespace().any(|own| own == first);
    among(OPENINGS)
        || among(OCCASIONS) && text.split_once(':').is_some_and(|(label, _)| fold(label) == first)
}

/// The pieces that say something, less sums and small words.
pub(super) fn gist(pieces: &[Piece]) -> Vec<&Piece> {
    let says = |piece: &&Piece| match &piece.said {
        Said::Mark(mark) => matches!(mark, Token::Quoted(_) | Token::Times),
        Said::Number(_) => false,
        _ => ![Tag::Filler, Tag::Money, Tag::Crew, Tag::Total, Tag::Subtotal]
            .iter()
            .any(|&tag| piece.is(tag)),
    };
    pieces.iter().filter(says).collect()
}

impl Seen<'_> {
    /// Whether it reads as fighters with no word left over.
    pub fn is_entry(&self) -> bool {
        self.loose.iter().any(Piece::is_fighter) && !self.loose.iter().any(Piece::is_unknown)
    }

    /// Whether nothing in it is, or looks like, a card.
    pub fn is_foreign(&self, catalog: &Catalog) -> bool {
        !self.loose.iter().any(Piece::is_card) && !self.has_slip(catalog)
    }

    fn has_slip(&self, catalog: &Catalog) -> bool {
        doubts::unknown_run(&self.strict, 0).is_some_and(|run| {
            let span = self.strict[run.start].span.start..self.strict[run.end - 1].span.end;
            doubts::is_slip(catalog, CARDS, &self.line.text[span])
        })
    }

    /// Whether it is said to a friend, and lists nobody.
    pub fn is_talk(&self) -> bool {
        let text = &self.line.text;
        let unknown = self.strict.iter().filter(|piece| piece.is_unknown()).count();
        let listing = |piece: &Piece| piece.is_fighter() && !piece.has(Kind::Faction);
        let asks = text.ends_with('?') && unknown > 1;
        let lists = text.contains('+') || self.line.bulleted || self.strict.iter().any(listing);
        unknown > 0 && !lists && (opens_talk(text) || asks)
    }

    /// Whether `only`, all that the line says, stands for the profiles `below` it: `Larbins` above
    /// `3 larbins`, or `Hommes de main` where the faction has no such profile.
    fn sums_up(&self, only: &Piece, catalog: &Catalog, faction: Option<Id>, below: &[Id]) -> bool {
        if below.is_empty() || self.strict[0].number().is_some() {
            return false;
        }

        let words = fold(&self.line.text[only.span.clone()]);
        let plural = words.split(' ').any(|word| word.ends_with('s') || word.ends_with("men"));
        let cards: Vec<_> =
            only.cards(Kind::Profile).filter_map(|id| catalog.get(Kind::Profile, id)).collect();
        let same = cards.iter().any(|card| below.contains(&card.id));
        let foreign = faction.is_some() && cards.iter().all(|card| card.faction != faction);
        let rank = only.terms().iter().any(|term| matches!(term, Term::Tag(Tag::Rank(_))))
            || only.is(Tag::Section)
            || cards.len() > 1 && catalog.game().abilities().designs_fighters;
        same && plural && (only.has(Kind::Faction) || is_plural(catalog, &words))
            || rank && foreign && (plural || only.is(Tag::Leader) && cards.len() > 1)
    }

    /// `next` is the line below it.
    pub fn heading(
        &self,
        catalog: &Catalog,
        faction: Option<Id>,
        next: Option<&Seen>,
    ) -> Option<Heading> {
        let (line, gist) = (self.line, gist(&self.strict));
        let below =
            next.into_iter().flat_map(|next| &next.loose).flat_map(|it| it.cards(Kind::Profile));
        let below: Vec<_> = below.collect();
        let next =
            next.filter(|next| next.loose.iter().any(Piece::is_fighter)).map(|next| next.line);
        let colon = line.text.trim_end_matches(['*', '_', ' ']).ends_with(':');
        let set_off = next.is_some_and(|next| {
            colon || next.bulleted && !line.bulleted || line.marked && !next.marked
        });
        let counted = is_counted(&self.strict);
        let ranked = |piece: &Piece| {
            piece.terms().iter().any(|term| matches!(term, Term::Tag(Tag::Rank(_))))
        };
        let section =
            |piece: &&Piece| piece.is(Tag::Section) && !piece.is_fighter() && !ranked(piece);
        let plural = |piece: &Piece| {
            piece.is(Tag::Section)
                || piece.has(Kind::Faction)
                || is_plural(catalog, &line.text[piece.span.clone()])
        };
        // `Écu` is money in one game and a shield in another.
        let worded = self.strict.iter().any(|piece| !piece.terms().is_empty());
        let carded = self.strict.iter().any(Piece::is_card);
        Some(match gist[..] {
            [] if worded && !carded => Heading::Known,
            [_, ..] if gist.iter().all(section) => Heading::Known,
            [only] if only.has(Kind::Faction) && !only.is_fighter() => Heading::Faction,
            _ if counted || line.text.contains('+') => return None,
            [only] if self.sums_up(only, catalog, faction, &below) => match only.is(Tag::Leader) {
                true => Heading::Leader,
                false => Heading::Known,
            },
            _ if !set_off => return None,
            [only] if only.is(Tag::Leader) && (colon || !only.is_fighter()) => Heading::Leader,
            [only] if only.is_fighter() && plural(only) || only.is(Tag::Section) => Heading::Known,
            _ if line.bulleted && !line.marked || self.is_entry() => return None,
            _ if self.strict.iter().any(Piece::is_fighter) || self.has_slip(catalog) => {
                return None;
            }
            _ if self.strict.iter().any(Piece::is_unknown) => Heading::Own,
            _ => return None,
        })
    }
}

/// `Larbins` is a plural, and `Valdes` is not.
fn is_plural(catalog: &Catalog, words: &str) -> bool {
    let folded = fold(words);
    let own = |card: &Card| Lang::ALL.iter().any(|&lang| fold(card.name.get(lang)) == folded);
    folded.split(' ').any(|word| word.len() > 3 && word.ends_with('s'))
        && catalog.named(Kind::Profile, words).into_iter().all(|card| !own(card))
        && !folded.ends_with(|c: char| c.is_ascii_digit() || c == 'i')
}

/// Whether the pieces start with how many there are of something.
pub(super) fn is_counted(pieces: &[Piece]) -> bool {
    matches!(pieces, [Piece { said: Said::Number(0..50), .. }, next, ..] if !next.is(Tag::Money))
}
