//! One game's cards, in layers: built in, then packs, a player's edits and a roster's own cards.

mod built_in;
mod card;
mod entry;
mod field;
mod kind;
mod layers;
mod layout;
mod scenario;
mod selectors;
mod unfinished;
mod values;
mod visit;
mod vocabulary;
mod waiting;

pub use built_in::{BuiltInPack, FactionLook};
pub use card::{Card, PrintedSkill};
pub use entry::CardEntry;
pub use field::{Field, Implied, Input, Missing};
pub use kind::{CardRef, Kind};
pub use layers::{Layer, Override, ValueChange};
pub use layout::{Block, BlockShape, Place};
pub use scenario::{Objective, Scenario};
pub use selectors::{Presence, What, When, Who};
pub use values::{Hands, Limit, Ordnance, Stats};
pub use vocabulary::*;
pub use waiting::Waiting;

use crate::{Arg, Fault, GameId, Id, Lang, name_key, phrase};
use rustc_hash::FxHashMap;
use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug)]
pub struct Catalog {
    game: GameId,
    version: Id,
    slots: Vec<Arc<Slot>>,
    index: Arc<FxHashMap<CardRef, usize>>,
    overrides: FxHashMap<CardRef, Arc<Override>>,
    waiting: FxHashMap<CardRef, Vec<Waiting>>,
    /// The slots of each category, listed on first use.
    categories: OnceLock<Arc<Categories>>,
}

type Categories = FxHashMap<(Kind, &'static str), Vec<usize>>;

#[derive(Debug)]
struct Slot {
    card: Card,
    /// Folded on first use: reading ids alone never pays for it.
    name_keys: OnceLock<Vec<String>>,
}

impl Slot {
    fn new(card: Card) -> Arc<Self> {
        Arc::new(Self { card, name_keys: OnceLock::new() })
    }

    fn answers_to(&self, key: &str) -> bool {
        let keys = self.name_keys.get_or_init(|| {
            let card = &self.card;
            let names = Lang::ALL.iter().flat_map(|&l| [card.label(l), card.name.get(l).into()]);
            let names = names.chain(card.also.iter().cloned()).chain([card.id.to_string()]);
            names.flat_map(|name| crate::name_keys(&name, 1)).collect()
        });
        keys.iter().any(|own| own == key)
    }
}

impl Catalog {
    pub fn game(&self) -> GameId {
        self.game
    }

    /// A fingerprint of the built-in cards.
    pub fn version(&self) -> Id {
        self.version
    }

    pub fn get(&self, kind: Kind, id: Id) -> Option<&Card> {
        self.card(kind.of(id))
    }

    pub fn card(&self, card: CardRef) -> Option<&Card> {
        self.index.get(&card).map(|&slot| &self.slots[slot].card)
    }

    pub fn all(&self) -> impl Iterator<Item = &Card> {
        self.slots.iter().map(|slot| &slot.card)
    }

    pub fn cards(&self, kind: Kind) -> impl Iterator<Item = &Card> {
        self.all().filter(move |card| card.kind == kind)
    }

    pub fn of_category(&self, kind: Kind, category: &'static str) -> impl Iterator<Item = &Card> {
        let categories = self.categories.get_or_init(|| {
            let mut categories = Categories::default();
            for (slot, card) in self.all().enumerate() {
                let category = card.category.map_or("", Id::as_str);
                categories.entry((card.kind, category)).or_default().push(slot);
            }
            Arc::new(categories)
        });
        categories.get(&(kind, category)).into_iter().flatten().map(|&slot| &self.slots[slot].card)
    }

    /// A card's name, or its id if the catalogue lacks it.
    pub fn label(&self, card: CardRef, lang: Lang) -> String {
        self.card(card).map_or_else(|| card.id.to_string(), |card| card.label(lang))
    }

    /// The cards that go by this id, or by this name in either language, however it is typed.
    pub fn named(&self, kind: Kind, name: &str) -> Vec<&Card> {
        if let Some(card) = Id::known(name).and_then(|id| self.get(kind, id)) {
            return vec![card];
        }
        let key = name_key(name);
        let slots =
            self.slots.iter().filter(|slot| slot.card.kind == kind && slot.answers_to(&key));
        slots.map(|slot| &slot.card).collect()
    }

    /// The one card of that name. Among several, the highest `rank` wins, and a tie is refused.
    pub fn find_by(
        &self,
        kind: Kind,
        name: &str,
        rank: impl Fn(&Card) -> i32,
    ) -> Result<&Card, Fault> {
        let mut cards = self.named(kind, name);
        let best = cards.iter().map(|card| rank(card)).max();
        cards.retain(|card| Some(rank(card)) == best);
        match cards[..] {
            [card] => Ok(card),
            [] => {
                let labels = self.cards(kind).flat_map(|card| Lang::ALL.map(|l| card.label(l)));
                Err(Fault::unknown(kind, name, labels))
            }
            _ => {
                let ids = Arg::any(cards.iter().map(|card| card.id));
                Err(phrase!("ambiguous", name = name, ids = ids).into())
            }
        }
    }

    pub fn find(&self, kind: Kind, name: &str) -> Result<&Card, Fault> {
        self.find_by(kind, name, |_| 0)
    }

    /// What players have filled in, changed or added on this card.
    pub fn overridden(&self, card: CardRef) -> Option<&Override> {
        self.overrides.get(&card).map(Arc::as_ref)
    }

    pub fn has_overrides(&self) -> bool {
        !self.overrides.is_empty() || !self.waiting.is_empty()
    }

    /// The fields of this card that nobody has entered.
    pub fn unknown_fields(&self, card: &Card) -> Vec<Field> {
        let json = card.to_map().into();
        let fields = self.game.fields(card.kind).iter().copied();
        fields.filter(|field| field.is_unknown(card, &json)).collect()
    }

    /// The keys that a player has yet to copy from this card: the unknown ones, and all else that
    /// would print as a blank.
    pub fn lacking_keys(&self, card: &Card) -> Vec<&'static str> {
        let mut keys: Vec<_> = self.unknown_fields(card).iter().map(|field| field.key).collect();
        let mut blanks = self.game.blanks(card);
        blanks.retain(|key| !keys.contains(key));
        keys.append(&mut blanks);
        keys
    }
}
