//! Typing in a card's values where they are missing. They go to the player's catalogue.

use crate::builder::BuilderArea;
use crate::{Result, Role, WarbandId, Words, games::Labelled, library::saved};
use muster_formats::spreadsheet::{self, mastery_fields};
use muster_rules::{
    Arg, Block, BlockShape, Card, CardEntry, CardRef, Catalog, Fault, Field, GameId, Id, Input,
    Kind, Layer, Place, Voice,
};
use serde::Serialize;
use serde_json::Value;
use std::{collections::BTreeMap, slice};
use ts_rs::TS;

commands! {
    BuilderArea:
    #[role(Player, own_warband(&id))]
    fn card_form(id: WarbandId, card: CardRef) -> CardForm;
    #[role(Player, own_warband(&id))]
    fn enter_card(id: WarbandId, card: CardRef, values: BTreeMap<String, Value>) -> ();
}

#[derive(Debug, Serialize, TS)]
pub struct CardForm {
    pub name: String,
    pub fields: Vec<FieldView>,
    pub blocks: Vec<BlockView>,
    /// The list's other cards that lack a value, from this one on and round again.
    pub lacking: Vec<LackingCard>,
}

#[derive(Debug, Serialize, TS)]
pub struct LackingCard {
    pub card: CardRef,
    pub name: String,
}

/// A [`Block`], in words.
#[derive(Debug, Serialize, TS)]
pub struct BlockView {
    pub title: Option<String>,
    pub hint: Option<String>,
    pub shape: BlockShape,
    pub lines: Vec<Vec<PlaceView>>,
}

#[derive(Debug, Serialize, TS)]
pub struct PlaceView {
    pub key: &'static str,
    pub caption: Option<String>,
    pub width: u8,
    pub prose: bool,
}

impl BlockView {
    pub(crate) fn all(game: GameId, kind: Kind, words: &Words) -> Vec<Self> {
        let place = |place: &Place| PlaceView {
            key: place.key,
            caption: place.caption.map(|caption| words.show(&Arg::Word("caption", caption))),
            width: place.width,
            prose: place.prose,
        };
        let block = |block: &Block| Self {
            title: block.title.map(|title| words.show(&Arg::Word("block", title))),
            hint: block.title.and_then(|title| words.word("block", title, Some("hint"))),
            shape: block.shape,
            lines: block.lines.iter().map(|line| line.iter().map(place).collect()).collect(),
        };
        game.layout(kind).iter().map(block).collect()
    }
}

fn is_laid_out(game: GameId, kind: Kind, key: &str) -> bool {
    game.layout(kind).iter().any(|block| block.holds(key))
}

/// Whether the key is a weapon's or an ability's, and not the fighter's own.
pub(crate) fn is_in_row(game: GameId, kind: Kind, key: &str) -> bool {
    game.layout(kind).iter().any(|block| block.is_row() && block.holds(key))
}

/// The game's own fields, and those of every card that its layout places.
pub(crate) fn form_fields(game: GameId, kind: Kind) -> impl Iterator<Item = Field> {
    spreadsheet::fields(game, kind).filter(move |field| {
        game.fields(kind).contains(field) || is_laid_out(game, kind, field.key)
    })
}

#[derive(Debug, Serialize, TS)]
pub struct FieldView {
    pub key: &'static str,
    pub label: String,
    pub input: Input,
    pub value: Value,
    pub unknown: bool,
    /// Whether the built-in card has this value, so that changing it is worth a warning.
    pub official: bool,
    /// What a word or a card is picked from.
    pub choices: Vec<Labelled>,
}

impl FieldView {
    /// The fields that the game gives such a card.
    pub(crate) fn all(catalog: &Catalog, card: &Card, words: &Words) -> Vec<Self> {
        let fields = form_fields(catalog.game(), card.kind);
        fields.map(|field| Self::new(catalog, card, field, words)).collect()
    }

    pub(crate) fn new(catalog: &Catalog, card: &Card, field: Field, words: &Words) -> Self {
        let json = Value::Object(card.to_map());
        let official = match catalog.overridden(card.reference()) {
            Some(overridden) => overridden.official.as_ref().map(Card::to_map).into(),
            None => json.clone(),
        };
        Self {
            key: field.key,
            label: words.show(&Arg::Word("field", field.key)),
            input: field.input,
            value: field.read(&json).cloned().unwrap_or_default(),
            unknown: field.is_unknown(card, &json)
                || catalog.game().blanks(card).contains(&field.key),
            official: field.read(&official).is_some(),
            choices: choices(catalog, field.input, words),
        }
    }
}

/// In the club's catalogue, a player fills in what nobody knows, and an organiser may also mend
/// what players typed.
pub(crate) fn may_type(role: Role, shared: &Catalog, card: CardRef, key: &str) -> bool {
    let Some(card) = shared.card(card).filter(|_| role != Role::Owner) else { return true };
    let mut fields = form_fields(shared.game(), card.kind);
    let Some(field) = fields.find(|field| field.key == key) else { return false };
    // Nobody knows whether a card has a weapon or an ability until someone has copied it.
    let is_copied = is_laid_out(shared.game(), card.kind, key);
    let is_unknown = |card: &Card| {
        let json = Value::Object(card.to_map());
        field.is_unknown(card, &json) || (is_copied && field.read(&json).is_none())
    };
    let built_in = shared.game().catalog().card(card.reference());
    is_unknown(card) || role == Role::Organiser && built_in.is_some_and(is_unknown)
}

fn choices(catalog: &Catalog, input: Input, words: &Words) -> Vec<Labelled> {
    let cards = |kind| {
        let cards = catalog.cards(kind);
        cards.map(|card| Labelled { id: card.id, label: card.label(words.lang()) }).collect()
    };
    let word = |family, id: Id| Labelled {
        id,
        label: capitalised(&words.show(&Arg::Word(family, id.as_str()))),
    };
    match input {
        Input::Card { kind } | Input::Cards { kind } => cards(kind),
        Input::Skills => cards(Kind::Skill),
        Input::Word { words: list } => list.iter().map(|&id| word("word", id.into())).collect(),
        Input::Mastery => {
            mastery_fields(catalog.game()).into_iter().map(|id| word("mastery", id)).collect()
        }
        _ => Vec::new(),
    }
}

impl BuilderArea<'_> {
    fn card_form(&self, id: WarbandId, card: CardRef) -> Result<CardForm> {
        let list = self.app.library_area().warband(&id)?;
        let card = list.catalog.find(card.kind, &card.id)?;
        let words = list.words(self.app.lang());
        let mut fields = FieldView::all(&list.catalog, card, &words);
        let shared = self.app.catalog(list.roster.game, &list.roster.format.packs)?;
        fields.retain(|field| may_type(self.app.role(), &shared, card.reference(), field.key));
        let mut used = Vec::new();
        for own in list.roster.fighters.iter().flat_map(|fighter| fighter.cards_used()) {
            if !used.contains(&own) {
                used.push(own);
            }
        }
        let at = used.iter().position(|own| *own == card.reference());
        used.rotate_left(at.unwrap_or(0));
        let lacks = |own: &&Card| {
            let may = |key: &&str| may_type(self.app.role(), &shared, own.reference(), key);
            own.reference() != card.reference() && list.catalog.lacking_keys(own).iter().any(may)
        };
        let lacking = used.into_iter().filter_map(|own| list.catalog.card(own)).filter(lacks);
        let named =
            |own: &Card| LackingCard { card: own.reference(), name: own.shown(words.lang()) };
        Ok(CardForm {
            name: card.shown(self.app.lang()),
            fields,
            blocks: BlockView::all(list.roster.game, card.kind, &words),
            lacking: lacking.map(named).collect(),
        })
    }

    /// `values` are by field key; a null makes one unknown again. It is one step to undo.
    fn enter_card(
        &self,
        id: WarbandId,
        card: CardRef,
        values: BTreeMap<String, Value>,
    ) -> Result<()> {
        let mut entry = CardEntry::new(card);
        values.iter().for_each(|(field, value)| entry.set(field, value.clone()));
        self.app.write(|tables| {
            let before = saved(tables, &id)?.roster;
            let mut roster = before.clone();
            let catalog = self.app.catalog(roster.game, &roster.format.packs)?;
            let mut edited = None;
            if catalog.card(card).is_some() {
                let entered =
                    self.app.club_area().type_values(roster.game, &roster.format.packs, &entry)?;
                edited =
                    entered.clone().filter(|[was, now]| was != now).map(|[was, now]| (was, now));
                // The list's own values would hide those just entered.
                for own in roster.cards.iter_mut().filter(|own| own.card == card) {
                    own.retain(|field, _| !values.contains_key(field));
                }
                // Until an organiser accepts them, they count in this list alone.
                if entered.is_none() {
                    entry.retain(|_, value| !value.is_null());
                    match roster.cards.iter_mut().find(|own| own.card == card) {
                        Some(own) => own.merge(&entry),
                        None => roster.cards.push(entry),
                    }
                }
                roster.cards.retain(|own| !own.values.is_empty());
            } else {
                // A card that only this list has stays with it.
                match roster.cards.iter_mut().find(|own| own.card == card) {
                    Some(own) => own.merge(&entry),
                    None => return Err(Fault::unknown(card.kind, &card.id, [""; 0])),
                }
                catalog.with_saved_roster(&before)?.with(Layer::Player, slice::from_ref(&entry))?;
            }
            if edited.is_none() && roster == before {
                return Ok(());
            }
            let mut list = self.app.list(roster)?;
            list.remember_prices();
            tables.push_warband(&id, &list.roster, &list.search_words())?;
            Ok(edited.map_or(Ok(()), |(was, now)| tables.set_card_step(&id, &was, &now))?)
        })
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
