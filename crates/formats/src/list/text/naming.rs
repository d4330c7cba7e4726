//! Words of the player's own beside a fighter: his name, or a label over several.

use super::pieces::Term;
use super::{
    doubts::{self, CARDS},
    keywords::Tag,
    lines::Token,
    outline::{gist, is_counted},
    pieces::{Piece, Said},
};
use muster_rules::{Catalog, Kind};
use std::ops::Range;

fn span(pieces: &[Piece]) -> Option<Range<usize>> {
    Some(pieces.first()?.span.start..pieces.last()?.span.end)
}

/// `Officiers : Maruti` or `La bande de Tom : deux larbins`: how many pieces precede the colon.
pub(super) fn label(pieces: &[Piece]) -> Option<usize> {
    let colon = pieces.iter().position(|piece| piece.is_mark(&Token::Pause))?;
    let (label, rest) = (&pieces[..colon], &pieces[colon + 1..]);
    let fighters = rest.iter().filter(|piece| piece.is_fighter() && !piece.is(Tag::Leader)).count();
    let gist = gist(label);
    let crew = label.iter().any(|piece| piece.is(Tag::Crew));
    let general = |piece: &&Piece| piece.is(Tag::Section) || piece.has(Kind::Faction);
    let known = gist.iter().all(general) && !is_counted(label);
    let several = fighters > 1 || is_counted(rest) && rest[0].number() > Some(1);
    let own = label.iter().any(Piece::is_unknown) && several;
    (colon > 0 && fighters > 0 && (known || crew || own)).then_some(colon)
}

/// Makes a name of what precedes the profile in `Le Balafré (mousquetaire)` or `La Ramée : valet`,
/// and of what follows it in `Capitaine Yann`. Gives its place if the player should check it.
pub(super) fn take_name(
    catalog: &Catalog,
    text: &str,
    pieces: &mut Vec<Piece>,
) -> Option<Range<usize>> {
    if pieces.iter().any(|piece| matches!(piece.said, Said::Mark(Token::Quoted(_)))) {
        return None;
    }
    add_plain_fighter(catalog, pieces);
    let (run, sure) =
        before(catalog, text, pieces).or_else(|| Some((after(catalog, text, pieces)?, false)))?;
    let span = span(&pieces[run.clone()])?;
    let said = Said::Mark(Token::Quoted(text[span.clone()].to_owned()));
    pieces.splice(run, [Piece { said, span: span.clone() }]);
    (!sure).then_some(span)
}

fn before(catalog: &Catalog, text: &str, pieces: &[Piece]) -> Option<(Range<usize>, bool)> {
    let is_mark = |piece: &Piece| matches!(piece.said, Said::Mark(_));
    // `★ Tom (Augure)`, `Chef : Tom (Augure)`, `1 Tom (Augure)`
    let start = match pieces {
        [first, next, third, ..]
            if first.is(Tag::Leader) && is_mark(next) && !third.is_fighter() =>
        {
            2
        }
        [first, ..] if first.is(Tag::Leader) && !text.starts_with(char::is_alphanumeric) => 1,
        [first, ..] if first.number().is_some() => 1,
        _ => 0,
    };
    let end = start + pieces[start..].iter().position(is_mark)?;
    let (name, mark) = (&pieces[start..end], &pieces[end]);
    let profile = pieces[end + 1..].iter().find(|piece| !piece.is(Tag::Filler))?;
    let words = &text[span(name)?];
    let unknown = name.iter().any(Piece::is_unknown);
    let fighter = name.iter().any(|piece| piece.is_fighter() && !piece.is_partial());
    // `Guerrier Zoulou (chef)` is a profile misspelt, and its leader.
    if !profile.is_fighter()
        || profile.is(Tag::Leader) && (fighter || !profile.has(Kind::Profile) && !unknown)
    {
        return None;
    }
    let tagged = name.iter().all(|piece| !piece.is_card() && !piece.is_unknown())
        || name.len() == 1 && name[0].is(Tag::Leader);
    match &mark.said {
        _ if tagged => None,
        Said::Mark(Token::Open | Token::Pause) if unknown => Some((start..end, true)),
        // `La Dague (valet)`, `Le Chevalier (mousquetaire)`
        Said::Mark(Token::Open | Token::Pause) if !profile.is_partial() => {
            let article =
                name[0].is(Tag::Filler) && text[name[0].span.clone()].starts_with(['L', 'T']);
            (article || !fighter && !name[0].is_fighter()).then_some((start..end, false))
        }
        Said::Mark(Token::Break)
            if unknown && !text[mark.span.clone()].contains(['+', ';', '/']) =>
        {
            let alone =
                pieces[end..].iter().filter(|p| p.is_fighter() && !p.is(Tag::Leader)).count() < 2;
            let comma = &text[mark.span.clone()] == ",";
            let named = !comma || is_generic(catalog);
            (alone && named && !fighter && !doubts::is_slip(catalog, CARDS, words))
                .then_some((start..end, false))
        }
        _ => None,
    }
}

/// Whether the game's profiles are trades, so that players name every fighter.
fn is_generic(catalog: &Catalog) -> bool {
    catalog.game().abilities().plain_fighters
}

fn after(catalog: &Catalog, text: &str, pieces: &[Piece]) -> Option<Range<usize>> {
    let profile = pieces.iter().position(Piece::is_fighter).filter(|_| is_generic(catalog))?;
    let bracket = pieces.get(profile + 1)?.is_mark(&Token::Open);
    let start = profile + 1 + usize::from(bracket);
    let capital = |piece: &Piece| text[piece.span.clone()].starts_with(char::is_uppercase);
    let wordy = |piece: &&Piece| piece.is_unknown() && capital(piece) || piece.is(Tag::Filler);
    let length = pieces[start..].iter().take_while(wordy).count();
    let end = start + pieces[start..start + length].iter().rposition(Piece::is_unknown)? + 1;
    let name = &pieces[start..end];
    let words = &text[span(name)?];
    let joined = name[0].is(Tag::Filler) && !capital(&name[0]) && name[0].span.len() > 1;
    let goes_on = pieces.get(end).is_some_and(Piece::is_unknown);
    (!joined && !goes_on && !doubts::is_slip(catalog, CARDS, words)).then_some(start..end)
}

/// In `Yann, classe 5, rapière`, the class alone says that Yann is a fighter.
fn add_plain_fighter(catalog: &Catalog, pieces: &mut Vec<Piece>) {
    let class = pieces.iter().position(|piece| piece.is(Tag::Class));
    let Some(at) = class.filter(|_| is_generic(catalog)) else { return };
    let named =
        pieces[..at].iter().any(Piece::is_unknown) && !pieces[..at].iter().any(Piece::is_card);
    if named && !pieces.iter().any(Piece::is_fighter) {
        let span = pieces[at].span.start..pieces[at].span.start;
        let fighter =
            Piece { said: Said::Terms(vec![Term::Unnamed { leader: false }]), span: span.clone() };
        let start = at - usize::from(matches!(pieces[at - 1].said, Said::Mark(_)));
        pieces.splice(start..at, [Piece { said: Said::Mark(Token::Pause), span }, fighter]);
    }
}
