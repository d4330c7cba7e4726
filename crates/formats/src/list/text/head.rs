//! What a text says of the whole list: its game, name, faction and budget.

use super::{
    Dialect, doubts,
    keywords::Tag,
    lexicon::Lexicon,
    lines::{Line, Token, forum_tag, tokens},
    outline::{Seen, gist, is_counted},
    pieces::{Fit, Piece, Said, Term},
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
/// Far more than a heading has.
const MOST_SUMS: usize = 100;
/// A number of a title that is more likely a year than a budget.
const YEARS: std::ops::Range<i32> = 2001..2100;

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
            score += pieces.iter().filter(|p| p.is_card()).map(|p| 2 * p.span.len()).sum::<usize>();
            if pieces.iter().any(Piece::is_unknown) {
                let loose = lexicon.loose_pieces(&line.text).unwrap_or_default();
                // A word of a sentence is often a part of some name.
                let whole = !loose.iter().any(Piece::is_unknown);
                let partial = loose.iter().filter(|piece| whole && piece.is_partial());
                score += partial.map(|piece| piece.span.len()).sum::<usize>();
            }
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
    line.bulleted && !line.marked || is_counted(pieces)
}

/// How surely a sum is the budget. Among equals, the first is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// `Équipage (350 PO)`, which may be a subtotal.
    Crew,
    Title,
    Bare,
    /// Beside the game or the faction.
    Heading,
    /// After the word itself.
    Budget,
}

#[derive(Default)]
pub(super) struct Head {
    pub total: Option<i32>,
    pub budgeted: bool,
    /// Every sum that could be the budget, with its line.
    sums: Vec<(Claim, i32, usize)>,
    /// Whether a heading gave the faction, which a word of the list's name cannot overrule.
    sided: bool,
}

impl Head {
    /// Whether a line says nothing but what is true of the whole list.
    pub fn is_heading(line: &Line, pieces: &[Piece], before_fighters: bool) -> bool {
        let announced = pieces.iter().find(|piece| !matches!(piece.said, Said::Mark(_)));
        let announced = announced.is_some_and(|piece| {
            piece.is(Tag::Total) || piece.is(Tag::Budget) || piece.is(Tag::Subtotal)
        });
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
                            | Subtotal
                            | Section
                            | Crew
                            | Illegal
                            | Skirmish
                            | Battle
                            | Filler
                    )
                }
                other => *other == Term::Game,
            }),
            Said::Mark(mark) => !matches!(mark, Token::Quoted(_) | Token::Times),
            other => matches!(other, Said::Number(_)),
        };
        // `Mousquetaire` is a fighter, and `Mousquetaires` a faction.
        let fighter = |piece: &Piece| {
            let exact = |term: &Term| matches!(term, Term::Card { card, fit: Fit::Exact } if card.kind == Kind::Profile);
            piece.terms().iter().any(exact) && !piece.terms().contains(&Term::Game)
        };
        // `Matelots` is a heading in one game, and fighters in another.
        let trade = |piece: &Piece| piece.is(Tag::Section) && piece.is_fighter();
        let fighter = |piece: &Piece| fighter(piece) || trade(piece);
        let listed = is_listed(line, pieces) && pieces.iter().any(Piece::is_fighter);
        let placed = announced || before_fighters && !listed && !pieces.iter().any(fighter);
        placed && pieces.iter().all(general)
    }

    /// Takes what the pieces say. In a list's name, a bare number is no budget.
    pub fn read(
        &mut self,
        line: &Line,
        pieces: &[Piece],
        roster: &mut Roster,
        in_name: bool,
    ) -> Result<(), Fault> {
        let faction = pieces.iter().find_map(|piece| piece.cards(Kind::Faction).next());
        // `Mercenaires (74 PO)` heads a part of a list that has its faction.
        let foreign = self.sided && faction.is_some() && faction != roster.faction;
        let counted = |at: usize| at > 0 && pieces[at - 1].number().is_some();
        let section = (0..pieces.len()).any(|at| pieces[at].is(Tag::Section) && !counted(at));
        let named = faction.is_some() || pieces.iter().any(|p| p.terms().contains(&Term::Game));
        let claim = match () {
            _ if foreign || section && !in_name && (self.sided || !named) => None,
            _ if in_name => Some(Claim::Title),
            _ if named => Some(Claim::Heading),
            _ if pieces.iter().any(|piece| piece.is(Tag::Crew)) => Some(Claim::Crew),
            _ => Some(Claim::Bare),
        };
        self.take_sums(line, pieces, claim);
        if let Some((_, budget, _)) = self.budget() {
            (roster.budget, self.budgeted) = (Some(budget), true);
        }
        if faction.is_some() && !self.sided {
            (roster.faction, self.sided) = (faction, !in_name);
        }
        for term in pieces.iter().flat_map(Piece::terms).filter(|_| !in_name) {
            match term {
                Term::Tag(Tag::NoBudget) => self.budgeted = true,
                Term::Tag(Tag::Alignment(alignment)) => roster.alignment = Some(*alignment),
                _ => {}
            }
        }
        Ok(())
    }

    /// `claim` is that of a sum which no word announces.
    fn take_sums(&mut self, line: &Line, pieces: &[Piece], claim: Option<Claim>) {
        let in_name = claim == Some(Claim::Title);
        let announcer = |piece: &Piece| {
            [Tag::Total, Tag::Subtotal, Tag::Budget].into_iter().find(|&tag| piece.is(tag))
        };
        let (mut announced, mut sums) = (None, Vec::new());
        for (at, piece) in pieces.iter().enumerate() {
            announced = announcer(piece).or(announced);
            let Some(number) = piece.number() else { continue };
            let unit = pieces.get(at + 1).is_some_and(|next| next.is(Tag::Money));
            let rest = &pieces[at + 1 + usize::from(unit)..];
            let text = |piece: &Piece| line.text.get(piece.span.clone()).unwrap_or_default();
            // `271 / 300`, `14 PO restants`
            let tag = match rest {
                [next, ..] if next.is(Tag::Section) && !unit => continue,
                _ if text(piece).starts_with('0') && piece.span.len() > 1 => continue,
                [over, next, ..]
                    if ["/", "sur", "of"].contains(&text(over)) && next.number().is_some() =>
                {
                    announced.take().filter(|&tag| tag == Tag::Subtotal).or(Some(Tag::Total))
                }
                [last] | [last, Piece { said: Said::Mark(_), .. }] if announced.is_none() => {
                    announcer(last)
                }
                _ => announced.take(),
            };
            match (tag, claim) {
                (Some(Tag::Budget), _) if unit || !in_name || number >= 50 => {
                    sums.push((Claim::Budget, unit, number))
                }
                (Some(Tag::Total), Some(_)) if !in_name => self.total = Some(number),
                (None, Some(claim)) if unit || !in_name => sums.push((claim, unit, number)),
                _ => {}
            }
        }
        // In `Liste 2, Sundars 300 PO`, the sum is the number that has a unit.
        let priced = sums.iter().any(|&(_, unit, _)| unit);
        sums.retain(|&(claim, unit, _)| unit || !priced || claim == Claim::Budget);
        sums.sort_by_key(|&(.., number)| std::cmp::Reverse(number));
        let room = MOST_SUMS.saturating_sub(self.sums.len());
        self.sums
            .extend(sums.into_iter().take(room).map(|(claim, _, sum)| (claim, sum, line.number)));
    }

    fn budget(&self) -> Option<(Claim, i32, usize)> {
        self.sums.iter().copied().rev().max_by_key(|&(claim, ..)| claim)
    }

    /// Says which sum is the budget, where another could have been or it could be none.
    pub fn warn(&self, asker: &mut Asker) {
        let Some((claim, budget, line)) = self.budget() else { return };
        let other = self.sums.iter().find(|&&(_, sum, _)| sum != budget);
        match other {
            Some(&(_, sum, line)) => {
                asker.warn(line, phrase!("text-not-budget", sum = sum, budget = budget))
            }
            None if claim == Claim::Crew || claim != Claim::Budget && YEARS.contains(&budget) => {
                asker.warn(line, phrase!("text-budget-assumed", budget = budget))
            }
            None => {}
        }
    }
}

/// Whether the first line of a typed list is its name, rather than a fighter misspelt. `headed` is
/// whether a heading follows it.
pub(super) fn is_title(catalog: &Catalog, seen: &Seen, headed: bool) -> bool {
    let (line, pieces) = (seen.line, &seen.strict);
    if is_listed(line, pieces) || line.text.contains('+') {
        return false;
    }
    // `Les Larbins` and `La bande de Maruti` are names, and `Un larbin` a fighter.
    let article = ["les ", "the "].iter().any(|own| fold(&line.text).starts_with(own));
    let mut before = pieces.iter().take_while(|piece| !piece.is_fighter());
    let crew = before.any(|piece| piece.is(Tag::Crew));
    let fighter = pieces.iter().any(|piece| piece.is_fighter() && !piece.has(Kind::Faction));
    match doubts::unknown_run(pieces, 0) {
        _ if crew => true,
        Some(_) if headed => true,
        Some(_) if seen.is_entry() => article,
        Some(run) => {
            let words = &line.text[pieces[run.start].span.start..pieces[run.end - 1].span.end];
            !fighter && !doubts::is_slip(catalog, &[Kind::Profile], words)
        }
        None => article || !pieces.iter().any(Piece::is_fighter),
    }
}

/// The name in a title, without the faction and the budget that follow it: `Les Murènes - Sundars`.
pub(super) fn name_in(line: &Line, pieces: &[Piece]) -> String {
    let general = |piece: &&Piece| {
        piece.has(Kind::Faction)
            || piece.terms().contains(&Term::Game)
            || [Tag::Budget, Tag::Section, Tag::Skirmish].iter().any(|&tag| piece.is(tag))
    };
    let parts = |at: &usize| {
        let tail = &pieces[*at..];
        matches!(tail[0].said, Said::Mark(Token::Break | Token::Open | Token::Pause))
            && tail.iter().any(|piece| piece.has(Kind::Faction) || piece.is(Tag::Money))
            && gist(tail).iter().all(general)
    };
    let cut = (1..pieces.len().min(30)).find(parts).map(|at| pieces[at].span.start);
    let end = pieces.last().map_or(0, |piece| piece.span.end);
    match cut {
        None if pieces.is_empty() || !line.text[end..].contains(char::is_alphanumeric) => {
            title(line)
        }
        _ => title(&Line { text: line.text[..cut.unwrap_or(end)].to_owned(), ..line.clone() }),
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
    let text = text.trim_end_matches(['*', '_', '`', ':', ' ', '=', '~']);
    let text =
        if line.marked && line.bulleted { text.trim_end_matches(['-', '—', ' ']) } else { text };
    if text.starts_with(is_quote) { unquoted(text) } else { text.to_owned() }
}
