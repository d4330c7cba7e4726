//! Goes through a text's lines, and hands each to what can read it.

pub(super) mod ost;
pub(super) mod reserve;

use super::{
    Dialect,
    doubts::{self, CARDS, Doubts, TITLE},
    head::{self, Head},
    keywords::{Key, Tag},
    lexicon::Lexicon,
    line_reader::LineReader,
    lines::Line,
    naming,
    outline::{Heading, Seen, gist, opens_talk},
    pieces::Piece,
    quoting::unquoted,
    typed::{TypedFighter, no_fighter},
    worded::{read_data, with_more},
};
use crate::{
    json::excerpt,
    list::{ask::Asker, bounds, keys},
};
use muster_rules::fold;
use muster_rules::{Catalog, Fault, Fighter, Kind, Roster, Slot, Spearhead, phrase};
use reserve::Reserved;

pub(super) struct Reader<'a> {
    catalog: &'a Catalog,
    lexicon: &'a Lexicon,
    dialect: Dialect,
    pub roster: Roster,
    pub drafts: Vec<TypedFighter<'a>>,
    pub head: Head,
    pub asker: Asker<'a>,
    /// Those met so far, if the text is an Ost's.
    pub spearheads: Option<Vec<Spearhead>>,
    pub reserved: Vec<Reserved<'a>>,
    in_reserve: bool,
    /// The sum in the reserve's heading.
    pub reserve_sum: Option<i32>,
    /// Whether the fighter above has a note, to which another adds a line.
    noted: bool,
    /// Whether the fighter above is in doubt or left out, so that his details have no owner.
    orphans: bool,
    /// A `more:` line costs as much as what it adds to, so each owner has one.
    more: Option<usize>,
    /// Whether nothing but talk has come yet, so that a line may be the list's name.
    fresh: bool,
    /// Whether a heading has said that the next fighter leads.
    leader_next: bool,
    /// How many more lines may be passed over for looking like no card, which is dear to find.
    patience: usize,
    /// How many lines of a table in a row have counted 1, 2, 3 fighters, as row numbers would.
    row: i32,
}

impl<'a> Reader<'a> {
    pub fn new(
        catalog: &'a Catalog,
        lexicon: &'a Lexicon,
        dialect: Dialect,
        roster: Roster,
        asker: Asker<'a>,
    ) -> Self {
        let (drafts, head) = (Vec::new(), Head::default());
        Self {
            catalog,
            lexicon,
            dialect,
            roster,
            drafts,
            head,
            asker,
            spearheads: None,
            reserved: Vec::new(),
            in_reserve: false,
            reserve_sum: None,
            noted: false,
            orphans: false,
            more: None,
            fresh: true,
            leader_next: false,
            patience: 60,
            row: 0,
        }
    }

    pub fn past_heading(mut self) -> Self {
        self.head.total = Some(0);
        self
    }

    pub fn line(&mut self, line: &'a Line, below: &[Line]) -> Result<(), Fault> {
        let first = std::mem::take(&mut self.fresh);
        let game = self.roster.game;
        let keyed =
            line.keyed().filter(|(key, _)| key.needs().is_none_or(|key| keys::uses(game, key)));
        let before = self.drafts.len();
        match keyed {
            Some((Key::Card, _)) => {}
            None if line.struck && self.dialect == Dialect::Typed && !first => {
                self.leave_out(line, line.text.trim_end_matches('~'))
            }
            Some((Key::Format, rest)) if rest.contains(':') => {}
            Some((Key::Data, rest)) => {
                let fighter: Fighter = read_data(game, line, rest, &mut self.asker)?;
                self.drafts.push(TypedFighter::new(line, rest, fighter));
            }
            Some((Key::Pact, rest)) => self.pact(line, rest)?,
            Some((Key::Formations, rest)) => {
                let formations = self.upgrades(line, rest)?;
                self.roster.formations.extend(formations);
            }
            Some((Key::Pions, rest)) => self.pions(line, rest)?,
            Some((Key::Picks(Slot::Items | Slot::Spells), _)) if self.in_reserve => {
                self.reserve_line(line)?;
            }
            None if self.ost_line(line, below)? || self.reserve_line(line)? => {}
            Some(_) if self.orphans => self.leave_out(line, &line.text),
            Some((key, rest)) => self.keyed(line, key, rest)?,
            None if self.dialect == Dialect::Typed => self.typed(line, first, below)?,
            None => self.exported(line, below)?,
        }
        if let Some(draft) = self.drafts.get_mut(before) {
            draft.fighter.leader |= std::mem::take(&mut self.leader_next);
        }
        let home = self.spearheads.as_ref().map_or(0, |own| own.len().saturating_sub(1));
        self.drafts[before..].iter_mut().for_each(|draft| draft.fighter.spearhead = home as u8);
        if self.drafts.len() > before {
            self.row = if self.drafts[before].copies == self.row + 1 && line.tabbed {
                self.row + 1
            } else {
                0
            };
            if self.row == 3 {
                self.asker.warn(line.number, phrase!("text-rows-counted"));
            }
            (self.noted, self.orphans) = (false, false);
        }
        let picks = self.drafts.iter().map(|draft| draft.picks.len()).sum();
        bounds::check_picks_in_all(picks).map_err(|fault| line.place(fault))?;
        if self.drafts.len() > Roster::MOST_FIGHTERS {
            return Err(phrase!("too-many-fighters", most = Roster::MOST_FIGHTERS).into());
        }
        Ok(())
    }

    fn pieces(&self, line: &Line, text: &str) -> Result<Vec<Piece>, Fault> {
        let pieces = match self.dialect {
            Dialect::Typed => self.lexicon.loose_pieces(text),
            dialect => self.lexicon.pieces(text, dialect == Dialect::Muster),
        };
        pieces.map_err(|fault| line.place(fault))
    }

    fn seen<'l>(&self, line: &'l Line) -> Result<Seen<'l>, Fault> {
        let strict = self.lexicon.pieces(&line.text, false).map_err(|fault| line.place(fault))?;
        Ok(Seen { line, strict, loose: self.pieces(line, &line.text)? })
    }

    fn doubts(&self, line: &'a Line, text: &'a str, key: Option<Key>, first: bool) -> Doubts<'a> {
        Doubts { catalog: self.catalog, line, text, key, faction: self.roster.faction, first }
    }

    fn leave_out(&mut self, line: &Line, words: &str) {
        self.asker.warn(line.number, phrase!("text-left-out", words = excerpt(words)));
    }

    fn keyed(&mut self, line: &'a Line, key: Key, rest: &'a str) -> Result<(), Fault> {
        let game = self.roster.game;
        let (roster, owner) = (&mut self.roster, self.drafts.len());
        match (key, self.drafts.last_mut()) {
            (Key::Note, draft) => {
                let notes = draft.map_or(&mut roster.notes, |draft| &mut draft.fighter.notes);
                notes.extend(std::mem::replace(&mut self.noted, true).then_some('\n'));
                notes.push_str(&unquoted(rest));
            }
            (Key::Name, draft) => {
                *draft.map_or(&mut roster.name, |d| &mut d.fighter.name) = unquoted(rest)
            }
            (Key::More, _) if self.more.replace(owner) == Some(owner) => {
                return Err(line.place(phrase!("read-key-twice", key = excerpt(&line.text))));
            }
            (Key::More, None) => *roster = with_more(game, roster, line, rest, &mut self.asker)?,
            (Key::More, Some(draft)) => {
                draft.fighter = with_more(game, &draft.fighter, line, rest, &mut self.asker)?
            }
            (Key::Format, _) => {
                let pieces = self.pieces(line, &line.text)?;
                self.head.read(line, &pieces, &mut self.roster, true)?;
                self.roster.format.name = unquoted(rest);
            }
            (Key::Picks(Slot::Upgrades), None) => {
                let upgrades = self.upgrades(line, rest)?;
                self.roster.upgrades.extend(upgrades);
            }
            (_, None) => return Err(no_fighter(line)),
            (Key::Orders, _) => self.keyed(line, Key::Picks(Slot::Upgrades), rest)?,
            (Key::Gunner | Key::Master | Key::Guards, Some(draft)) => {
                draft.links.push((key, line, rest))
            }
            _ => self.words(line, Some(key), rest, self.pieces(line, rest)?, false)?,
        }
        Ok(())
    }

    /// A line without a keyword, of a list that a program wrote.
    fn exported(&mut self, line: &'a Line, below: &[Line]) -> Result<(), Fault> {
        let pieces = self.pieces(line, &line.text)?;
        let early = self.drafts.is_empty() && self.head.total.is_none();
        if Head::is_heading(line, &pieces, early) {
            return self.head.read(line, &pieces, &mut self.roster, false);
        }
        if early {
            // The faction is all that can be unknown in an exported heading.
            let doubts = self.doubts(line, &line.text, Some(Key::From), false);
            let pieces = doubts.settle(pieces.clone(), &mut self.asker).unwrap_or(pieces);
            self.head.read(line, &pieces, &mut self.roster, false)?;
            self.head.total.get_or_insert(0);
            return Ok(());
        }
        if self.takes_postscript(line, &pieces, below) {
            return Ok(());
        }
        self.entry(line, pieces, false)
    }

    /// A line without a keyword, as a player typed it.
    fn typed(&mut self, line: &'a Line, first: bool, below: &[Line]) -> Result<(), Fault> {
        let (seen, early) = (self.seen(line)?, self.drafts.is_empty());
        let next = below.first().and_then(|next| self.seen(next).ok());
        if Head::is_heading(line, &seen.strict, early) && !self.heads_its_own(&seen, next.as_ref())
        {
            return self.head.read(line, &seen.strict, &mut self.roster, false);
        }
        let summed =
            seen.strict.first().is_some_and(|own| own.is(Tag::Total) || own.is(Tag::Subtotal));
        if summed && !early {
            return Ok(());
        }
        if let Some(colon) = naming::label(&seen.loose) {
            return self.labelled(seen, colon);
        }
        let patient = self.patience > 0;
        if patient && line.signed && seen.is_foreign(self.catalog) || seen.is_talk() {
            (self.fresh, self.patience) = (first, self.patience.saturating_sub(1));
            self.leave_out(line, &line.text);
            return if early {
                self.head.read(line, &seen.strict, &mut self.roster, true)
            } else {
                Ok(())
            };
        }
        let heading = if patient {
            seen.heading(self.catalog, self.roster.faction, next.as_ref())
        } else {
            None
        };
        let headed = next.as_ref().is_some_and(|next| {
            let partial = |piece: &Piece| piece.is(Tag::Total) || piece.is(Tag::Subtotal);
            let section = gist(&next.strict).first().is_some_and(|piece| piece.is(Tag::Section));
            Head::is_heading(next.line, &next.strict, true)
                && !section
                && !next.strict.iter().any(partial)
        });
        let first = first && !below.is_empty();
        let own = matches!(heading, None | Some(Heading::Own));
        // `La Garde` above a faction and its budget is a name, though a profile has it too.
        let budgeted =
            headed && next.iter().flat_map(|it| &it.strict).any(|it| it.number() > Some(9));
        let article = ["la ", "le ", "l "].iter().any(|own| fold(&line.text).starts_with(own));
        let named = first && budgeted && article && !line.bulleted && !line.text.contains('+');
        let titled = own
            && (first || early && headed)
            && (named || head::is_title(self.catalog, &seen, headed));
        if first && self.asker.has_answered(TITLE) || titled {
            return self.title(line, &seen.strict, headed || self.asker.has_answered(TITLE));
        }
        match heading {
            Some(Heading::Known) => {}
            Some(Heading::Leader) => self.leader_next = true,
            Some(Heading::Faction) if self.roster.faction.is_none() && below.len() < 2 => {
                return self.head.read(line, &seen.strict, &mut self.roster, false);
            }
            Some(Heading::Own | Heading::Faction) => {
                self.patience -= 1;
                self.leave_out(line, &line.text);
            }
            None if self.takes_postscript(line, &seen.strict, below) => {}
            None => return self.entry(line, seen.loose, first),
        }
        Ok(())
    }

    /// Whether a faction's name, under a heading that gave it, is its fighters: `Mousquetaires`.
    fn heads_its_own(&self, seen: &Seen, next: Option<&Seen>) -> bool {
        let named = self.roster.faction.is_some() && seen.strict.iter().any(Piece::is_fighter);
        named
            && matches!(seen.heading(self.catalog, self.roster.faction, next), Some(Heading::Known))
            && self.head.budgeted
    }

    /// Takes the list's name from `pieces`, unless it has one. If it is not `sure`, says so.
    fn title(&mut self, line: &Line, pieces: &[Piece], sure: bool) -> Result<(), Fault> {
        let name = head::name_in(line, pieces);
        if !self.roster.name.is_empty() || opens_talk(&name) && !sure {
            self.leave_out(line, &name);
        } else {
            if !sure {
                self.asker.warn(line.number, phrase!("text-title-assumed", name = excerpt(&name)));
            }
            self.roster.name = name;
        }
        self.head.read(line, pieces, &mut self.roster, true)
    }

    /// A line on which a title or a heading, of `colon` pieces, comes before the fighters.
    fn labelled(&mut self, seen: Seen<'a>, colon: usize) -> Result<(), Fault> {
        let Seen { line, strict, mut loose } = seen;
        let rest = loose.split_off(colon + 1);
        let end = loose[colon].span.start;
        let label: Vec<_> = strict.into_iter().take_while(|piece| piece.span.end <= end).collect();
        let own = label.iter().any(|piece| {
            piece.is_unknown()
                || piece.is_fighter() && !piece.is(Tag::Section) && !piece.has(Kind::Faction)
        });
        match (own, self.drafts.is_empty()) {
            (true, true) => self.title(line, &label, false)?,
            (true, false) => self.leave_out(line, line.text[..end].trim_end()),
            (false, true) => self.head.read(line, &label, &mut self.roster, false)?,
            (false, false) => {}
        }
        self.entry(line, rest, false)
    }

    /// People add a word after their list.
    fn takes_postscript(&mut self, line: &Line, pieces: &[Piece], below: &[Line]) -> bool {
        let last =
            below.len() < 5 && below.iter().all(|line| !line.bulleted && line.keyed().is_none());
        let apart =
            last && !line.bulleted && (line.after_blank || self.orphans) && !self.drafts.is_empty();
        let wordy = pieces.iter().filter(|piece| piece.is_unknown()).count()
            > usize::from(self.dialect == Dialect::Typed) * 2;
        let listed = pieces.iter().any(Piece::is_fighter) || line.text.contains('+');
        let taken = apart && wordy && !listed && !doubts::is_slip(self.catalog, CARDS, &line.text);
        if taken {
            self.orphans = true;
            self.leave_out(line, &line.text);
        }
        taken
    }

    fn entry(&mut self, line: &'a Line, mut pieces: Vec<Piece>, first: bool) -> Result<(), Fault> {
        if let Some(name) = naming::take_name(self.catalog, &line.text, &mut pieces) {
            self.asker
                .warn(line.number, phrase!("text-name-assumed", name = excerpt(&line.text[name])));
        }
        self.words(line, None, &line.text, pieces, first)
    }

    fn words(
        &mut self,
        line: &'a Line,
        key: Option<Key>,
        text: &'a str,
        pieces: Vec<Piece>,
        first: bool,
    ) -> Result<(), Fault> {
        let Self { catalog, dialect, .. } = *self;
        let (doubts, faction) = (self.doubts(line, text, key, first), self.roster.faction);
        let Some(pieces) = doubts.settle(pieces, &mut self.asker) else {
            self.orphans |= key.is_none();
            return Ok(());
        };
        if self.orphans && !pieces.iter().any(Piece::is_fighter) {
            self.leave_out(line, &line.text);
            return Ok(());
        }
        let mut reader =
            LineReader { catalog, dialect, line, text, key, faction, drafts: &mut self.drafts };
        for span in reader.read(&pieces).map_err(|fault| line.place(fault))? {
            doubts.misplaced(span, &mut self.asker);
        }
        Ok(())
    }
}
