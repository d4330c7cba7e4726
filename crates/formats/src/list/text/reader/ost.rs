//! What a text says of an Ost: its Spearheads' headings, its Pact, Formations and PIONs.

use super::Reader;
use crate::list::text::{
    Dialect,
    keywords::{Key, Tag},
    lines::{Line, Token},
    outline::gist,
    pieces::{Piece, Said},
};
use muster_rules::{Catalog, Fault, Id, Kind, Lang, Roster, Spearhead, fold, phrase};

const WORDS: [&str; 3] = ["fer de lance", "fdl", "spearhead"];
const ORDINALS: &str =
    "premier deuxieme second troisieme quatrieme cinquieme first third fourth fifth";
const NUMERALS: &str = "i ii iii iv v";

pub fn heading_word(lang: Lang) -> &'static str {
    if lang == Lang::En { "Spearhead" } else { "Fer de Lance" }
}

/// If a line heads a Spearhead: whether it numbers it, and what it says after that.
fn heading(line: &Line) -> Option<(bool, &str)> {
    let mut words = Vec::new();
    let mut end = 0;
    for part in line.text.split_inclusive(|c: char| !c.is_alphanumeric()).take(12) {
        let word = part.trim_end_matches(|c: char| !c.is_alphanumeric());
        words.extend((!word.is_empty()).then(|| (fold(word), end + word.len())));
        end += part.len();
    }
    let among = |list: &str, word: &str| list.split(' ').any(|own| own == word);
    let first = &words.first()?.0;
    let ordinal = among(ORDINALS, first)
        || first.len() < 5
            && first.starts_with(|c: char| c.is_ascii_digit())
            && first.ends_with(char::is_alphabetic);
    let words = &words[usize::from(ordinal)..];
    if let Some((word, end)) =
        words.first().filter(|(word, _)| word.len() == 4 && word.starts_with("fdl"))
    {
        return word[3..].parse::<u8>().ok().map(|_| (true, &line.text[*end..]));
    }
    let starts =
        |own: &&str| own.split(' ').eq(words.iter().take(own.split(' ').count()).map(|it| &*it.0));
    let length = WORDS.into_iter().find(starts)?.split(' ').count();
    let at = length + usize::from(words.get(length).is_some_and(|own| among("n no", &own.0)));
    let is_number = |word: &str| {
        among(NUMERALS, word)
            || word.parse::<usize>().is_ok_and(|own| own <= Roster::MOST_SPEARHEADS)
    };
    Some(match words.get(at).filter(|own| !ordinal && is_number(&own.0)) {
        Some((_, end)) => (true, &line.text[*end..]),
        None => (ordinal, &line.text[words[length - 1].1..]),
    })
}

/// A skirmish list may well call itself a Spearhead, once or twice.
pub fn is_ost(lines: &[Line], dialect: Dialect) -> bool {
    let headings: Vec<_> = lines.iter().filter_map(heading).map(|(numbered, _)| numbered).collect();
    let numbered = headings.iter().filter(|own| **own).count();
    numbered > usize::from(dialect != Dialect::Muster) || headings.len() > 2
}

fn is(catalog: &Catalog, upgrade: Id, category: &str) -> bool {
    catalog.get(Kind::Upgrade, upgrade).is_some_and(|card| card.is(category))
}

/// People type a Spearhead's Orders under its last model.
pub fn hand_orders_up(roster: &mut Roster) -> Option<Fault> {
    roster.fighters.iter().find(|own| !own.leader && !own.orders.is_empty())?;
    for unit in roster.units().collect::<Vec<_>>() {
        let fighters = &mut roster.fighters[unit.fighters];
        if let Some(leader) = fighters.iter().position(|own| own.leader) {
            let orders: Vec<_> =
                fighters.iter_mut().flat_map(|own| std::mem::take(&mut own.orders)).collect();
            fighters[leader].orders = orders;
        }
    }
    Some(phrase!("text-orders-handed").into())
}

impl<'a> Reader<'a> {
    /// Gives whether the line was one of an Ost's own.
    pub(super) fn ost_line(&mut self, line: &'a Line, below: &[Line]) -> Result<bool, Fault> {
        if self.spearheads.is_none() {
            return Ok(false);
        }
        if let Some((_, rest)) = heading(line) {
            // One model's name, above further models, is the Spearhead's: `Avant-garde`.
            let pieces = self.pieces(line, rest)?;
            let is_alone = below.first().is_none_or(|next| heading(next).is_some());
            let models =
                pieces.iter().filter(|own| own.is_fighter() && !own.has(Kind::Faction)).count();
            let lists = self.dialect == Dialect::Typed && models > usize::from(!is_alone);
            self.spearhead(line, if lists { "" } else { rest })?;
            if lists {
                self.words(line, None, rest, pieces, false)?;
            }
            return Ok(true);
        }
        // `2 PIONs`, `PION x3`
        let words = fold(&line.text).replace('x', " ");
        if let [one, other] = words.split_whitespace().collect::<Vec<_>>()[..]
            && let Some((_, count)) = [(one, other), (other, one)]
                .into_iter()
                .find(|own| ["pion", "pions"].contains(&own.0))
        {
            return self.pions(line, count).map(|()| true);
        }
        let pieces = self.pieces(line, &line.text)?;
        let [only] = gist(&pieces)[..] else { return Ok(false) };
        let pact = only.cards(Kind::Upgrade).find(|&id| is(self.catalog, id, "pact"));
        self.roster.pact = pact.or(self.roster.pact);
        Ok(pact.is_some())
    }

    fn spearhead(&mut self, line: &Line, rest: &str) -> Result<(), Fault> {
        let pieces = self.lexicon.pieces(rest, true).map_err(|fault| line.place(fault))?;
        let mut spearhead = Spearhead::default();
        let parts = |piece: &Piece| {
            matches!(
                piece.said,
                Said::Mark(Token::Break | Token::Pause | Token::Open | Token::Close)
            )
        };
        for part in pieces.split(parts).filter(|part| !part.is_empty()) {
            match gist(part)[..] {
                [] => {}
                [Piece { said: Said::Mark(Token::Quoted(name)), .. }] => {
                    spearhead.name.clone_from(name)
                }
                [only] if only.has(Kind::Faction) => {
                    spearhead.faction = only.cards(Kind::Faction).next()
                }
                _ if spearhead.name.is_empty() => {
                    let priced = matches!(part, [.., sum, unit] if sum.number().is_some() && unit.is(Tag::Money));
                    let last = &part[part.len() - 1 - 2 * usize::from(priced && part.len() > 2)];
                    spearhead.name = rest[part[0].span.start..last.span.end].to_owned();
                }
                _ => self.leave_out(line, &rest[part[0].span.start..part[part.len() - 1].span.end]),
            }
        }
        let spearheads = self.spearheads.get_or_insert_default();
        // Models above the first heading are a Spearhead too.
        if spearheads.is_empty() && !self.drafts.is_empty() {
            spearheads.push(Spearhead::default());
        }
        spearheads.push(spearhead);
        self.in_reserve = false;
        crate::list::bounds::at_most(spearheads.len(), Roster::MOST_SPEARHEADS, "spearheads")
            .map_err(|fault| line.place(fault))
    }

    /// After the keyword, people leave out `Pacte des`.
    pub(super) fn pact(&mut self, line: &'a Line, rest: &'a str) -> Result<(), Fault> {
        let typed = fold(rest);
        let is_short = |name: String| {
            let start = name.strip_suffix(&typed).unwrap_or_default();
            start.ends_with(' ')
                && start
                    .split_whitespace()
                    .all(|word| "pacte pact de des du of the".split(' ').any(|own| own == word))
        };
        let mut pacts = self.catalog.cards(Kind::Upgrade).filter(|card| card.is("pact"));
        self.roster.pact = match pacts
            .find(|card| Lang::ALL.iter().any(|&lang| is_short(fold(card.name.get(lang)))))
        {
            Some(card) => Some(card.id),
            None => self.upgrades(line, rest)?.pop(),
        };
        Ok(())
    }

    /// The upgrades that follow a keyword.
    pub(super) fn upgrades(&mut self, line: &'a Line, rest: &'a str) -> Result<Vec<Id>, Fault> {
        let doubts = self.doubts(line, rest, Some(Key::Picks(muster_rules::Slot::Upgrades)), false);
        let mut upgrades = Vec::new();
        for piece in doubts.settle(self.pieces(line, rest)?, &mut self.asker).unwrap_or_default() {
            match piece.cards(Kind::Upgrade).next() {
                Some(upgrade) => upgrades.push(upgrade),
                None if matches!(piece.said, Said::Mark(_)) || piece.is(Tag::Filler) => {}
                None => doubts.misplaced(piece.span.clone(), &mut self.asker),
            }
        }
        Ok(upgrades)
    }

    pub(super) fn pions(&mut self, line: &Line, rest: &str) -> Result<(), Fault> {
        let count = self.pieces(line, rest)?.first().and_then(Piece::number);
        let count = count.and_then(|count| u8::try_from(count).ok());
        self.roster.pions = count.ok_or_else(|| line.place(phrase!("text-pions")))?;
        Ok(())
    }
}
