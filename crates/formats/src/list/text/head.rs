//! What a text says of the whole list: its game, name, faction and budget.

use super::{
    Dialect, doubts,
    keywords::Tag,
    lexicon::{Lexicon, Piece, Said, Term},
    lines::{Line, Token, forum_tag, tokens},
    quoting::{is_quote, unquoted},
};
use crate::list::{
    Catalogs,
    ask::{Asker, Choice, Unread},
    ka1,
};
use muster_rules::{Arg, Catalog, Fault, GameId, Kind, Roster, fold, name_key, phrase};

/// A heading comes early, even after a greeting.
const EARLY: usize = 30;

/// The heading that Muster or the fan builder wrote, if there is one.
pub(in crate::list) fn exported(lines: &[Line]) -> Option<(usize, GameId, Dialect)> {
    lines.iter().take(EARLY).enumerate().find_map(|(position, line)| {
        let tokens = tokens(&line.text, true).ok().filter(|_| line.keyed().is_none())?;
        let words: Vec<_> = tokens
            .iter()
            .map(|(token, _)| if let Token::Word(word) = token { &**word } else { "" })
            .collect();
        if !words.contains(&"total") || line.bulleted {
            return None;
        }
        let starts = |game: &GameId| {
            (1..=words.len().min(2)).any(|n| words[..n].concat() == name_key(game.id()))
        };
        let fan = words.iter().any(|word| matches!(*word, "escarmouche" | "bataille"));
        match GameId::all().find(starts) {
            _ if fan && words.contains(&"ko") => Some((position, ka1::game(), Dialect::Fan)),
            Some(game) if words.contains(&"budget") => Some((position, game, Dialect::Muster)),
            _ => None,
        }
    })
}

/// The game whose names a typed list uses most.
pub(super) fn game(
    lines: &[Line],
    catalogs: Catalogs,
    asker: &mut Asker,
) -> Result<GameId, Unread> {
    if let Some(game) = asker.answer("game").and_then(|game| GameId::find(game).ok()) {
        return Ok(game);
    }
    let mut scores = Vec::new();
    for game in GameId::all() {
        let catalog = catalogs(game, &[])?;
        let lexicon = Lexicon::shared(&catalog);
        let mut score = 0;
        for (position, line) in lines.iter().take(EARLY).enumerate() {
            let pieces = lexicon.pieces(&line.text, false).map_err(|fault| line.place(fault))?;
            let known = |piece: &&Piece| {
                piece.terms().iter().any(|t| matches!(t, Term::Card { .. } | Term::Unnamed { .. }))
            };
            score += pieces.iter().filter(known).map(|piece| 2 * piece.span.len()).sum::<usize>();
            let titled = position < 3 && !is_listed(line, &pieces);
            if titled && pieces.iter().any(|piece| piece.terms().contains(&Term::Game)) {
                score += 10_000;
            }
            if let Some(run) = doubts::unknown_run(&pieces, 0).filter(|_| position < 5) {
                let words = &line.text[pieces[run.start].span.start..pieces[run.end - 1].span.end];
                score +=
                    words.len() * usize::from(doubts::is_slip(&catalog, &[Kind::Profile], words));
            }
        }
        scores.push((score, game));
    }
    let top = scores.iter().map(|(score, _)| *score).max().filter(|&top| top > 0);
    let top = top.ok_or_else(|| phrase!("text-no-list"))?;
    scores.retain(|(score, _)| *score == top);
    if scores.len() > 1 {
        let choice = |(_, game): &(usize, GameId)| Choice {
            answer: game.id().into(),
            label: Arg::Word("game", game.id()),
        };
        let choices: Vec<_> = scores.iter().map(choice).collect();
        let says =
            phrase!("text-which-game", games = Arg::any(choices.iter().map(|c| c.label.clone())));
        asker.ask("game", Some((lines[0].number, &lines[0].text)), says, choices);
        asker.settled()?;
    }
    Ok(scores[0].1)
}

/// Whether a line is set out as an entry of the list.
fn is_listed(line: &Line, pieces: &[Piece]) -> bool {
    let counted = matches!(pieces, [Piece { said: Said::Number(0..50), .. }, next, ..] if !next.is(Tag::Money));
    line.bulleted || counted
}

#[derive(Default)]
pub(super) struct Head {
    pub total: Option<i32>,
    pub budgeted: bool,
}

impl Head {
    /// Whether a line says nothing but what is true of the whole list.
    pub fn is_heading(line: &Line, pieces: &[Piece], before_fighters: bool) -> bool {
        let announced = pieces.iter().find(|piece| !matches!(piece.said, Said::Mark(_)));
        let announced =
            announced.is_some_and(|piece| piece.is(Tag::Total) || piece.is(Tag::Budget));
        let general = |piece: &Piece| match &piece.said {
            Said::Terms(terms) => terms.iter().any(|term| match term {
                Term::Card { card, .. } => card.kind == Kind::Faction,
                Term::Tag(tag) => {
                    use Tag::*;
                    matches!(
                        tag,
                        Alignment(_)
                            | Money
                            | Budget
                            | NoBudget
                            | Total
                            | Skirmish
                            | Battle
                            | Filler
                    )
                }
                other => *other == Term::Game,
            }),
            Said::Mark(mark) => !matches!(mark, Token::Quoted(_) | Token::Times),
            other => *other != Said::Unknown,
        };
        // `Mousquetaire` is a fighter, and `Mousquetaires` a faction.
        let fighter = |piece: &Piece| {
            let exact = |term: &Term| matches!(term, Term::Card { card, exact: true } if card.kind == Kind::Profile);
            piece.terms().iter().any(exact) && !piece.terms().contains(&Term::Game)
        };
        let listed = is_listed(line, pieces) && pieces.iter().any(Piece::is_fighter);
        let placed = announced || before_fighters && !listed && !pieces.iter().any(fighter);
        placed && pieces.iter().all(general)
    }

    /// Takes what the pieces say. In a list's name, a bare number is no budget.
    pub fn read(
        &mut self,
        pieces: &[Piece],
        roster: &mut Roster,
        in_name: bool,
    ) -> Result<(), Fault> {
        let mut totalling = false;
        for (position, piece) in pieces.iter().enumerate() {
            let unit = pieces.get(position + 1).is_some_and(|next| next.is(Tag::Money));
            match piece.said {
                Said::Number(number) if std::mem::take(&mut totalling) => self.total = Some(number),
                Said::Number(number) if unit || !in_name => {
                    // `271 / 300`
                    if position > 1 && matches!(pieces[position - 2].said, Said::Number(_)) {
                        self.total = self.total.or(roster.budget);
                    }
                    (roster.budget, self.budgeted) = (Some(number), true);
                }
                _ => {}
            }
            roster.faction = piece.cards(Kind::Faction).next().or(roster.faction);
            for term in piece.terms().iter().filter(|_| !in_name) {
                match term {
                    Term::Tag(Tag::Total) => totalling = true,
                    Term::Tag(Tag::NoBudget) => self.budgeted = true,
                    Term::Tag(Tag::Alignment(alignment)) => roster.alignment = Some(*alignment),
                    Term::Tag(Tag::Battle) if roster.game == ka1::game() => {
                        return Err(phrase!("ka1-battle").into());
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }
}

/// Whether the first line of a typed list is its name, rather than a fighter misspelt. `headed` is
/// whether a heading follows it.
pub(super) fn is_title(catalog: &Catalog, line: &Line, pieces: &[Piece], headed: bool) -> bool {
    if is_listed(line, pieces) || line.text.contains('+') {
        return false;
    }
    let fighter = pieces.iter().any(|piece| piece.is_fighter() && !piece.has(Kind::Faction));
    match doubts::unknown_run(pieces, 0) {
        Some(_) if headed => true,
        Some(run) => {
            let words = &line.text[pieces[run.start].span.start..pieces[run.end - 1].span.end];
            !fighter && !doubts::is_slip(catalog, &[Kind::Profile], words)
        }
        // `Les Larbins` is a name, and `Un larbin` a fighter.
        None => {
            let article = ["les ", "the "].iter().any(|own| fold(&line.text).starts_with(own));
            article || !pieces.iter().any(Piece::is_fighter)
        }
    }
}

/// A list's name, without the marks that set it in bold.
pub(super) fn title(line: &Line) -> String {
    let mut text = line.text.as_str();
    while let Some(at) =
        text.rfind('[').filter(|&at| forum_tag(&text[at..]) == Some(text.len() - at))
    {
        text = text[..at].trim_end();
    }
    let text = text.trim_end_matches(['*', '_', '`', ':', ' ']);
    if text.starts_with(is_quote) { unquoted(text) } else { text.to_owned() }
}
