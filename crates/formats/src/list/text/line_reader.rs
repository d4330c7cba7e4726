//! Reads the pieces of one line into the drafts.

use super::{
    Dialect,
    keywords::{Key, Tag},
    lines::{Line, Token},
    pieces::{Piece, Said, Term},
    typed::{Mention, TypedFighter, TypedPick, narrow},
};
use crate::list::{bounds, keys};
use muster_rules::{Catalog, Class, Fault, Fighter, Id, Kind, Slot};
use std::ops::Range;

pub(super) struct LineReader<'a, 'd> {
    pub catalog: &'d Catalog,
    pub dialect: Dialect,
    pub line: &'a Line,
    /// The line, or what follows its keyword.
    pub text: &'a str,
    pub key: Option<Key>,
    pub faction: Option<Id>,
    pub drafts: &'d mut Vec<TypedFighter<'a>>,
}

/// Where the reading of a line stands.
#[derive(Default)]
struct State {
    /// Said before the card that they are about.
    copies: Option<i32>,
    name: Option<String>,
    leader: bool,
    warlord: bool,
    without: bool,
    /// The pick that brackets and numbers are about; else they are about the fighter.
    pick: Option<usize>,
    /// Whether this line has named a card yet.
    begun: bool,
    bracketed: bool,
    /// The weapon whose ammunition is being listed.
    loading: Option<usize>,
    /// Whether the last piece was a name.
    touching: bool,
    /// Whether a plus came last, which adds to a fighter rather than to the list.
    added: bool,
}

impl<'a> LineReader<'a, '_> {
    /// Gives the places of words that it knows, but that mean nothing where they stand.
    pub fn read(&mut self, mut pieces: &[Piece]) -> Result<Vec<Range<usize>>, Fault> {
        let (mut state, mut misplaced) = (State::default(), Vec::new());
        while let [piece, rest @ ..] = pieces {
            let taken = match &piece.said {
                Said::Mark(mark) => self.mark(mark, rest, &mut state),
                Said::Number(number) => self.number(*number, rest, &mut state),
                Said::Link(key, name) => self.drafts.last_mut().map(|draft| {
                    draft.links.push((*key, self.line, &self.text[name.clone()]));
                    0
                }),
                _ => self.terms(piece, rest, &mut state),
            };
            state.added = &self.text[piece.span.clone()] == "+";
            state.touching = matches!(piece.said, Said::Terms(_));
            misplaced.extend(taken.is_none().then(|| piece.span.clone()));
            pieces = &rest[taken.unwrap_or(0)..];
        }
        if state.copies.is_some() || state.name.is_some() || state.without {
            misplaced.push(0..self.text.len());
        }
        if let Some(draft) = self.drafts.last_mut() {
            draft.fighter.leader |= state.leader;
            draft.fighter.warlord |= state.warlord;
            bounds::within(draft.picks.len() as i32, 0, 2 * bounds::MOST_PICKS as i32)?;
        }
        Ok(misplaced)
    }

    /// This and those below give how many further pieces they took, or `None` if out of place.
    fn mark(&mut self, mark: &Token, rest: &[Piece], state: &mut State) -> Option<usize> {
        match mark {
            Token::Open => state.bracketed = true,
            Token::Close => (state.bracketed, state.loading) = (false, None),
            Token::Times => {
                let Said::Number(copies) = rest.first()?.said else { return None };
                match (state.begun, state.pick) {
                    (false, _) => state.copies = Some(copies),
                    (_, Some(pick)) => self.drafts.last_mut()?.picks[pick].copies = copies,
                    (_, None) => self.drafts.last_mut()?.copies = copies,
                }
                return Some(1);
            }
            Token::Quoted(name) if !state.begun => state.name = Some(name.clone()),
            Token::Quoted(name) => {
                let fighter = &mut self.drafts.last_mut()?.fighter;
                fighter.name.is_empty().then(|| fighter.name.clone_from(name))?;
            }
            Token::Id(id) => {
                let draft = self.drafts.last_mut().filter(|_| state.begun)?;
                match (state.pick, &mut draft.mount) {
                    (Some(pick), _) if state.bracketed => {
                        narrow(&mut draft.picks[pick].on, |own| **own == *id)?
                    }
                    (Some(pick), _) => {
                        narrow(&mut draft.picks[pick].card.options, |own| *own.1 == *id)?
                    }
                    (_, Some(mount)) => narrow(&mut mount.options, |own| **own == *id)?,
                    _ => narrow(&mut draft.profile.options, |own| *own.0 == *id)?,
                }
            }
            _ => {}
        }
        Some(0)
    }

    fn number(&mut self, number: i32, rest: &[Piece], state: &mut State) -> Option<usize> {
        let next = rest.first();
        let priced = next.is_some_and(|next| {
            next.is(Tag::Money) && (state.begun && number > 3 || next.terms().len() == 1)
        });
        let times = next.is_some_and(|next| next.is_mark(&Token::Times));
        let counted = rest
            .get(usize::from(times))
            .is_some_and(|next| next.is_fighter() || !self.options(next, state).is_empty());
        if counted && !priced {
            state.copies = Some(number);
            return Some(usize::from(times));
        }
        let draft = self.drafts.last_mut().filter(|_| state.begun)?;
        match state.pick.map(|pick| &mut draft.picks[pick]) {
            Some(pick) => {
                let valued = match pick.card.options.first()?.0 {
                    Slot::Ammunition => state.touching || state.bracketed,
                    Slot::Upgrades | Slot::Flaws | Slot::Skills => state.touching && !priced,
                    _ => false,
                };
                if valued {
                    pick.value = Some(number.try_into().ok()?);
                } else if state.touching && !priced && number < 4 {
                    return None;
                }
            }
            // Just after a profile, a small number is a level that it lacks.
            None if state.touching && !priced && number < 10 => return None,
            None => draft.price = draft.price.or(Some(number)),
        }
        Some(usize::from(priced))
    }

    /// The picks that a piece may be, where it stands.
    fn options(&self, piece: &Piece, state: &State) -> Vec<(Slot, Id)> {
        use Slot::*;
        let slots = match self.key {
            _ if state.loading.is_some() => &[Ammunition][..],
            _ if state.without => &[Dropped],
            Some(Key::Picks(ref slot)) => std::slice::from_ref(slot),
            None | Some(Key::Mount) => &[Items, Spells, Skills, Flaws, Upgrades, Ammunition],
            _ => &[],
        };
        let used = |slot: &&Slot| {
            Key::Picks(**slot).needs().is_none_or(|key| keys::uses(self.catalog.game(), key))
        };
        let cards = |&slot: &Slot| piece.cards(slot.kind()).map(move |id| (slot, id));
        slots.iter().filter(used).flat_map(cards).collect()
    }

    /// Whether a word that is both a profile and an upgrade, as `Exécuteur` is, means the profile.
    fn is_comrade(&self, piece: &Piece, state: &State) -> bool {
        let faction = |id| self.catalog.get(Kind::Profile, id)?.faction;
        let above = self.drafts.last().and_then(|draft| faction(draft.profile.options.first()?.0));
        let own = self.faction.or(above);
        let mounted = self.drafts.last().is_some_and(|draft| draft.mount.is_some());
        let attached = state.added || state.bracketed || mounted;
        let native = own.is_some() && piece.cards(Kind::Profile).any(|id| faction(id) == own);
        let named = state.copies.is_some() || native && !attached;
        self.dialect == Dialect::Typed && piece.has(Kind::Upgrade) && named
    }

    fn terms(&mut self, piece: &Piece, rest: &[Piece], state: &mut State) -> Option<usize> {
        let words = &self.text[piece.span.clone()];
        let recruits = piece.is_fighter() && self.key.is_none();
        let counted = state.copies.is_some() && self.options(piece, state).is_empty();
        if recruits && (!state.begun || counted || self.is_comrade(piece, state)) {
            return self.recruit(piece, words, state);
        }
        let stat = piece.terms().iter().find_map(|term| match term {
            Term::Stat(stat) => Some(Id::new(stat)),
            _ => None,
        });
        if state.loading.is_none() && self.detail(piece, stat, state).is_some() {
            return Some(0);
        }
        let value = rest.iter().take(2).position(|next| matches!(next.said, Said::Number(_)));
        let value = value.filter(|&at| at == 0 || rest[0].is_mark(&Token::Pause));
        if let (Some(stat), Some(at)) = (stat, value) {
            let Said::Number(value) = rest[at].said else { return None };
            self.drafts.last_mut()?.fighter.stats.set(stat, value);
            return Some(at + 1);
        }
        let options = self.options(piece, state);
        // `Écu` is a shield, and `de base` starts with no card.
        if !options.is_empty() {
            return self.take(
                Mention { line: self.line, words, options },
                piece.is_partial(),
                state,
            );
        }
        if piece.has(Kind::Mount) && matches!(self.key, None | Some(Key::Mount)) {
            let options = piece.cards(Kind::Mount).collect();
            let mount = &mut self.drafts.last_mut()?.mount;
            mount.is_none().then(|| *mount = Some(Mention { line: self.line, words, options }))?;
            (state.begun, state.pick) = (true, None);
            return Some(0);
        }
        if let Some(faction) = piece.cards(Kind::Faction).next() {
            let draft = self.drafts.last_mut();
            let known = match self.key {
                Some(Key::Origin) => draft.map(|draft| &mut draft.fighter.origin),
                Some(Key::From) => draft.map(|draft| &mut draft.fighter.from),
                None if state.begun => draft.map(|draft| &mut draft.people),
                _ => None,
            };
            return known
                .filter(|known| known.is_none())
                .map(|known| *known = Some(faction))
                .and(Some(0));
        }
        let tag = piece.terms().iter().find_map(|term| match term {
            Term::Tag(tag) => Some(*tag),
            _ => None,
        });
        match tag {
            Some(Tag::Section) if recruits => self.recruit(piece, words, state),
            Some(tag) => self.tag(tag, rest, state),
            None if recruits => self.recruit(piece, words, state),
            None => None,
        }
    }

    fn recruit(&mut self, piece: &Piece, words: &'a str, state: &mut State) -> Option<usize> {
        let leader = state.leader || piece.terms().contains(&Term::Unnamed { leader: true });
        let name = state.name.take().unwrap_or_default();
        let mut draft = TypedFighter::new(
            self.line,
            words,
            Fighter { leader, warlord: state.warlord, name, ..Fighter::default() },
        );
        draft.copies = state.copies.unwrap_or(1);
        draft.profile.options.extend(piece.terms().iter().filter_map(|term| match *term {
            Term::Card { card, fit } if card.kind == Kind::Profile => Some((card.id, fit)),
            _ => None,
        }));
        self.drafts.push(draft);
        *state = State { begun: true, ..State::default() };
        Some(0)
    }

    fn take(
        &mut self,
        card: Mention<'a, (Slot, Id)>,
        partial: bool,
        state: &mut State,
    ) -> Option<usize> {
        let picks = &mut self.drafts.last_mut()?.picks;
        let (count, typed) = (state.copies.take(), self.dialect == Dialect::Typed);
        let mut pick = TypedPick {
            card,
            spell: None,
            on: Vec::new(),
            value: None,
            shots: None,
            copies: 1,
            printed: false,
            partial,
        };
        match state.loading {
            Some(weapon) => {
                pick.on = picks[weapon].card.options.iter().map(|&(_, id)| id).collect();
                pick.shots = count;
            }
            // `3 flèches` is one pack.
            None if typed && pick.card.options[0].0 == Slot::Ammunition => {
                (pick.shots, state.pick) = (count, Some(picks.len()))
            }
            None => (pick.copies, state.pick) = (count.unwrap_or(1), Some(picks.len())),
        }
        picks.push(pick);
        (state.begun, state.without) = (true, false);
        Some(0)
    }

    /// What follows a pick and completes it: a scroll's spell, the item that an upgrade is on.
    fn detail(&mut self, piece: &Piece, stat: Option<Id>, state: &State) -> Option<()> {
        let (catalog, near) = (self.catalog, state.bracketed || state.touching);
        let pick = &mut self.drafts.last_mut()?.picks[state.pick.filter(|_| near)?];
        let &(slot, id) = pick.card.options.first()?;
        // Where spells take up pages, they are the mage's and not the book's.
        let paged =
            catalog.game().fields(Kind::Spell).iter().any(|field| field.key == "stats.pages");
        let holds = !paged && catalog.game().holds_spells(catalog.get(slot.kind(), id)?);
        let written = self.dialect == Dialect::Muster && state.bracketed;
        match slot {
            Slot::Items if pick.spell.is_none() && (holds || written) => {
                pick.spell = Some(piece.cards(Kind::Spell).next()?);
            }
            Slot::Flaws if pick.on.is_empty() => pick.on = vec![stat?],
            Slot::Upgrades | Slot::Ammunition if pick.on.is_empty() && piece.has(Kind::Item) => {
                pick.on = piece.cards(Kind::Item).collect();
            }
            _ => return None,
        }
        Some(())
    }

    fn tag(&mut self, tag: Tag, rest: &[Piece], state: &mut State) -> Option<usize> {
        match tag {
            Tag::Filler | Tag::Crew | Tag::Money | Tag::Bought | Tag::RuledLeader => {
                return Some(0);
            }
            Tag::Total if state.begun => state.pick = None,
            Tag::Leader if !state.begun => state.leader = true,
            Tag::Warlord if !state.begun => (state.leader, state.warlord) = (true, true),
            Tag::Without => state.without = true,
            Tag::Ammunition => state.loading = Some(state.pick?),
            _ => return Self::describe(self.drafts.last_mut()?, tag, rest, state),
        }
        Some(0)
    }

    fn describe(
        draft: &mut TypedFighter,
        tag: Tag,
        rest: &[Piece],
        state: &State,
    ) -> Option<usize> {
        let fighter = &mut draft.fighter;
        match tag {
            Tag::Leader => fighter.leader = true,
            Tag::Warlord => (fighter.leader, fighter.warlord) = (true, true),
            Tag::SuggestedLeader => (fighter.leader, draft.suggested) = (true, true),
            Tag::Free => draft.price = draft.price.or(state.pick.is_none().then_some(0)),
            Tag::Gait(gait) => fighter.gait = Some(gait),
            Tag::Load(load) => fighter.load = Some(load),
            Tag::Rank(rank) => fighter.class = Some(Class::Rank(rank)),
            Tag::Class => {
                let at = usize::from(rest.first()?.is_mark(&Token::Pause));
                let rank = rest.get(at)?.terms().iter().find_map(|term| match term {
                    Term::Tag(Tag::Rank(rank)) => Some(Class::Rank(*rank)),
                    _ => None,
                });
                fighter.class = Some(match rest[at].said {
                    Said::Number(class) => Class::Number(class),
                    _ => rank?,
                });
                return Some(at + 1);
            }
            Tag::Printed => draft.picks[state.pick?].printed = true,
            Tag::Dropped => {
                let pick = &mut draft.picks[state.pick?];
                narrow(&mut pick.card.options, |(slot, _)| slot.kind() == Kind::Item)?;
                pick.card.options.iter_mut().for_each(|(slot, _)| *slot = Slot::Dropped);
                pick.copies = 1;
            }
            _ => return None,
        }
        Some(0)
    }
}
