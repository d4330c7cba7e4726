//! Reads a text list: Muster's, the fan builder's, or one as people type it.

use super::{
    Dialect,
    choose::Chooser,
    doubts::{self, CARDS, Doubts, TITLE},
    draft::{Draft, no_fighter},
    head::{self, Head},
    keywords::{Key, Tag},
    lexicon::{Lexicon, Piece, Said},
    line_reader::LineReader,
    lines::Line,
    quoting::{json_of_data, unquoted},
    whole,
};
use crate::{
    json::{self, excerpt},
    list::{
        Catalogs, List, MOST_BYTES,
        ask::{Answers, Asker, Unread},
        bounds, keys,
        resolve::{Names, resolve},
    },
};
use muster_rules::{CardEntry, Catalog, Fault, Fighter, Kind, Roster, Slot, evaluate, phrase};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

pub(in crate::list) fn read(
    lines: &[Line],
    catalogs: Catalogs,
    answers: &Answers,
) -> Result<List, Unread> {
    let mut asker = Asker::new(answers);
    let exported = head::exported(lines);
    let (game, dialect) = match exported {
        Some((_, game, dialect)) => (game, dialect),
        None => (head::game(lines, catalogs, &mut asker)?, Dialect::Typed),
    };
    let mut roster = Roster::new(game, None, None);
    let (greeting, lines) = lines.split_at(exported.map_or(0, |(position, ..)| position));
    let mut greeting = greeting.iter();
    if lines.first().is_some_and(|heading| !heading.after_blank || greeting.len() == 1) {
        roster.name = greeting.next_back().map(head::title).unwrap_or_default();
    }
    greeting.for_each(|line| {
        asker.warn(line.number, phrase!("text-left-out", words = excerpt(&line.text)))
    });

    // The list's own cards are named on lines above their own.
    for line in lines {
        match line.keyed() {
            Some((Key::Card, rest)) => {
                roster.cards.push(data::<CardEntry>(line, rest, &mut asker)?)
            }
            Some((Key::Format, rest)) if rest.contains(':') => {
                roster.format = data(line, rest, &mut asker)?
            }
            _ => {}
        }
    }
    let own = roster.clone();
    bounds::check_roster(&roster)?;
    bounds::check_format(game, &mut roster.format).map_err(|fault| fault.at("format"))?;
    keys::unknown_card_keys(game, &mut roster.cards);
    let catalog = catalogs(game, &roster.format.packs)?.with_roster(&roster)?;
    let lexicon = Lexicon::shared(&catalog);
    let mut reader = Reader::new(&catalog, &lexicon, dialect, own, asker);
    for (position, line) in lines.iter().enumerate() {
        reader.line(line, position == 0, &lines[position + 1..])?;
        if reader.asker.is_full() {
            reader.asker.settled()?;
        }
    }
    let Reader { mut roster, mut drafts, head, mut asker, .. } = reader;
    if dialect == Dialect::Typed
        && drafts.is_empty()
        && asker.questions.is_empty()
        && roster.faction.is_none()
    {
        return Err(phrase!("text-no-list").into());
    }
    // Trying namesakes against a price is dear, and only lists of a playable size need it.
    drafts.iter_mut().skip(60).for_each(|draft| draft.price = None);
    whole::faction(&catalog, &mut roster, &drafts, &mut asker)?;
    let mut chooser =
        Chooser { names: Names { catalog: &catalog, roster: &roster }, dialect, asker: &mut asker };
    let fighters =
        drafts.iter().map(|draft| chooser.fighter(draft)).collect::<Result<Vec<_>, _>>()?;
    asker.settled()?;
    whole::enlist(&catalog, &mut roster, &drafts, fighters)?;
    if dialect == Dialect::Typed {
        whole::propose_leader(&catalog, &mut roster);
        if !head.budgeted && game.presets().first().is_some_and(|preset| preset.budget.is_some()) {
            asker.warnings.push(phrase!("text-no-budget").into());
        }
    }
    let list = resolve(roster, catalogs)?;
    let total = evaluate(&list.catalog, &list.roster).total;
    if let Some(stated) = head.total.filter(|&stated| stated != total) {
        asker.warnings.insert(0, phrase!("text-total", stated = stated, total = total).into());
    }
    Ok(list.warned(asker.warnings))
}

fn data<T: DeserializeOwned + JsonSchema>(
    line: &Line,
    rest: &str,
    asker: &mut Asker,
) -> Result<T, Fault> {
    parse(line, &json_of_data(rest), asker)
}

fn parse<T: DeserializeOwned + JsonSchema>(
    line: &Line,
    json: &str,
    asker: &mut Asker,
) -> Result<T, Fault> {
    let read = json::parse(json, MOST_BYTES).map_err(|mut fault| {
        // A column of the JSON is not one of the line.
        fault.place.retain(
            |place| !matches!(place, muster_rules::Arg::Phrase(p) if p.key == "place-column"),
        );
        line.place(fault)
    })?;
    asker.warnings.extend(read.warnings.into_iter().map(|warning| line.place(warning)));
    Ok(read.value)
}

/// `value`, with the keys of a `more:` line laid over it.
fn with_more<T>(value: &T, line: &Line, rest: &str, asker: &mut Asker) -> Result<T, Fault>
where
    T: Serialize + DeserializeOwned + JsonSchema,
{
    let mut keys = serde_json::json!(value);
    for (key, value) in data::<serde_json::Map<_, _>>(line, rest, asker)? {
        if !matches!(&*key, "game" | "fighters" | "cards" | "format" | "priced") {
            keys[key] = value;
        }
    }
    parse(line, &keys.to_string(), asker)
}

pub(super) struct Reader<'a> {
    catalog: &'a Catalog,
    lexicon: &'a Lexicon,
    dialect: Dialect,
    pub roster: Roster,
    pub drafts: Vec<Draft<'a>>,
    head: Head,
    pub asker: Asker<'a>,
    /// Whether the fighter above has a note, to which another adds a line.
    noted: bool,
    /// Whether the fighter above is in doubt or left out, so that his details have no owner.
    orphans: bool,
    /// A `more:` line costs as much as what it adds to, so each owner has one.
    more: Option<usize>,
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
            noted: false,
            orphans: false,
            more: None,
        }
    }

    pub fn past_heading(mut self) -> Self {
        self.head.total = Some(0);
        self
    }

    pub fn line(&mut self, line: &'a Line, first: bool, below: &[Line]) -> Result<(), Fault> {
        let game = self.roster.game;
        let keyed =
            line.keyed().filter(|(key, _)| key.needs().is_none_or(|key| keys::uses(game, key)));
        let before = self.drafts.len();
        match keyed {
            Some((Key::Card, _)) => {}
            Some((Key::Format, rest)) if rest.contains(':') => {}
            Some((Key::Data, rest)) => {
                let fighter: Fighter = data(line, rest, &mut self.asker)?;
                self.drafts.push(Draft::new(line, rest, fighter));
            }
            Some(_) if self.orphans => {
                self.asker.warn(line.number, phrase!("text-left-out", words = excerpt(&line.text)));
            }
            Some((key, rest)) => self.keyed(line, key, rest)?,
            None => self.unkeyed(line, first, below)?,
        }
        if self.drafts.len() > before {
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
        self.lexicon
            .pieces(text, self.dialect == Dialect::Muster)
            .map_err(|fault| line.place(fault))
    }

    fn keyed(&mut self, line: &'a Line, key: Key, rest: &'a str) -> Result<(), Fault> {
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
            (Key::More, None) => *roster = with_more(roster, line, rest, &mut self.asker)?,
            (Key::More, Some(draft)) => {
                draft.fighter = with_more(&draft.fighter, line, rest, &mut self.asker)?
            }
            (Key::Format, _) => {
                let pieces = self.pieces(line, rest)?;
                self.head
                    .read(&pieces, &mut self.roster, true)
                    .map_err(|fault| line.place(fault))?;
                self.roster.format.name = unquoted(rest);
            }
            (Key::Picks(Slot::Upgrades), None) => {
                let doubts = Doubts {
                    catalog: self.catalog,
                    line,
                    text: rest,
                    key: Some(key),
                    first: false,
                };
                for piece in
                    doubts.settle(self.pieces(line, rest)?, &mut self.asker).unwrap_or_default()
                {
                    match piece.cards(Kind::Upgrade).next() {
                        Some(upgrade) => self.roster.upgrades.push(upgrade),
                        None if matches!(piece.said, Said::Mark(_)) => {}
                        None => doubts.misplaced(piece.span.clone(), &mut self.asker),
                    }
                }
            }
            (_, None) => return Err(no_fighter(line)),
            (Key::Gunner | Key::Master | Key::Guards, Some(draft)) => {
                draft.links.push((key, line, rest))
            }
            _ => self.words(line, Some(key), rest, self.pieces(line, rest)?, false)?,
        }
        Ok(())
    }

    fn unkeyed(&mut self, line: &'a Line, first: bool, below: &[Line]) -> Result<(), Fault> {
        let pieces = self.pieces(line, &line.text)?;
        let typed = self.dialect == Dialect::Typed;
        let early = self.drafts.is_empty() && (typed || self.head.total.is_none());
        if Head::is_heading(line, &pieces, early) {
            return self
                .head
                .read(&pieces, &mut self.roster, false)
                .map_err(|fault| line.place(fault));
        }
        if !typed && early {
            // The faction is all that can be unknown in an exported heading.
            let doubts = Doubts {
                catalog: self.catalog,
                line,
                text: &line.text,
                key: Some(Key::From),
                first: false,
            };
            let pieces = doubts.settle(pieces.clone(), &mut self.asker).unwrap_or(pieces);
            self.head.read(&pieces, &mut self.roster, false).map_err(|fault| line.place(fault))?;
            self.head.total.get_or_insert(0);
            return Ok(());
        }
        let first = first && typed && !below.is_empty();
        let heading = |next: &Line| {
            self.pieces(next, &next.text).is_ok_and(|own| {
                Head::is_heading(next, &own, true) && !own.iter().any(|piece| piece.is(Tag::Total))
            })
        };
        let title = || head::is_title(self.catalog, line, &pieces, heading(&below[0]));
        if first && (self.asker.has_answered(TITLE) || title()) {
            self.roster.name = head::title(line);
            return self
                .head
                .read(&pieces, &mut self.roster, true)
                .map_err(|fault| line.place(fault));
        }
        // People add a word after their list.
        let last =
            below.len() < 5 && below.iter().all(|line| !line.bulleted && line.keyed().is_none());
        let apart =
            last && !line.bulleted && (line.after_blank || self.orphans) && !self.drafts.is_empty();
        let wordy = pieces.iter().filter(|piece| piece.said == Said::Unknown).count()
            > usize::from(typed) * 2;
        let listed = pieces.iter().any(Piece::is_fighter) || line.text.contains('+');
        if apart && wordy && !listed && !doubts::is_slip(self.catalog, CARDS, &line.text) {
            self.orphans = true;
            self.asker.warn(line.number, phrase!("text-left-out", words = excerpt(&line.text)));
            return Ok(());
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
        let doubts = Doubts { catalog, line, text, key, first };
        let Some(pieces) = doubts.settle(pieces, &mut self.asker) else {
            self.orphans |= key.is_none();
            return Ok(());
        };
        if self.orphans && !pieces.iter().any(Piece::is_fighter) {
            self.asker.warn(line.number, phrase!("text-left-out", words = excerpt(&line.text)));
            return Ok(());
        }
        let mut reader = LineReader { catalog, dialect, line, text, key, drafts: &mut self.drafts };
        for span in reader.read(&pieces).map_err(|fault| line.place(fault))? {
            doubts.misplaced(span, &mut self.asker);
        }
        Ok(())
    }
}
