//! A list as the printed matter sees it: its cards' contents, in words and with no layout.

use crate::{Portrait, PrintOptions};
use muster_rules::{
    Arg, Card, CardRef, Evaluated, Face, Fighter, Figure, Id, Input, Kind, Lang, Line, Reminder,
    Roster, Track, Voice, phrase,
};
use muster_words::Words;
use serde::Serialize;
use serde_json::Value;
use std::collections::HashMap;
use ts_rs::TS;

/// By the keys that fighters hold.
pub type Portraits = HashMap<String, Portrait>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CardSort {
    Fighter,
    Mount,
    Spell,
    Stash,
}

impl CardSort {
    pub(crate) fn fights(self) -> bool {
        matches!(self, Self::Fighter | Self::Mount)
    }

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Fighter => "fighter",
            Self::Mount => "mount",
            Self::Spell => "spell",
            Self::Stash => "stash",
        }
    }
}

/// A value of a card that comes from one of the player's packs.
#[derive(Clone, Debug, PartialEq)]
pub struct PackValue {
    pub pack: String,
    pub card: CardRef,
    pub field: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Price {
    /// The game, or this sort of card, has none.
    None,
    Unknown,
    Known(String),
}

/// What one card says, however many sides it takes.
#[derive(Clone)]
pub struct Subject {
    pub sort: CardSort,
    /// Of its fighter, its rider or its spell.
    pub id: Id,
    pub face: Face,
    pub price: Price,
    pub leader: bool,
    pub portrait: Option<Portrait>,
    /// Running text, each with what it is about, if anything; `None` is unknown.
    pub facts: Vec<(String, Option<String>)>,
    /// Says how many advances he has still to choose.
    pub pending: Option<String>,
}

impl Subject {
    pub fn new(sort: CardSort, id: Id, face: Face, price: Price) -> Self {
        let (leader, facts) = (false, Vec::new());
        Self { sort, id, face, price, leader, portrait: None, facts, pending: None }
    }
}

pub struct Company<'a> {
    pub list: Evaluated<'a>,
    pub words: Words<'a>,
    pub portraits: &'a Portraits,
    /// Worked out together, which for a long list is far quicker than one by one.
    pub faces: Vec<Face>,
    pub pack_values: &'a [PackValue],
}

impl<'a> Company<'a> {
    pub fn new(list: Evaluated<'a>, portraits: &'a Portraits, lang: Lang) -> Self {
        let words = Words::of_list(lang, list.catalog, list.roster);
        Self {
            faces: list.roster.game.faces(list, &words),
            list,
            words,
            portraits,
            pack_values: &[],
        }
    }

    pub fn name(&self) -> String {
        let name = self.list.roster.name.trim();
        if name.is_empty() { self.words.say(&phrase!("print-unnamed")) } else { name.to_owned() }
    }

    /// Its faction, or its game where there are none.
    pub fn allegiance(&self) -> String {
        match self.list.roster.faction {
            Some(faction) => self.words.show(&Kind::Faction.of(faction).into()),
            None => self.words.game(self.list.roster.game),
        }
    }

    pub fn counts_heads(&self) -> bool {
        counts_heads(self.list.roster)
    }

    /// `271 / 300 gold`
    pub fn total(&self) -> String {
        let Evaluated { roster, sheet, .. } = self.list;
        let more = if sheet.exact { "" } else { "+" };
        match roster.budget {
            Some(budget) => format!("{}{more} / {}", sheet.total, self.words.money(budget)),
            None => format!("{}{more}", self.words.money(sheet.total)),
        }
    }

    /// A sum of lines; a plus sign says that some of them are not known.
    pub fn cost(&self, at: usize) -> Option<String> {
        let fielded = &self.list.sheet.fighters[at];
        match fielded.lines.iter().all(|line| line.cost.is_some()) {
            true => Some(fielded.cost.to_string()),
            false => (fielded.cost != 0).then(|| format!("{}+", fielded.cost)),
        }
    }

    pub fn fighter(&self, at: usize) -> Subject {
        let fighter = &self.list.roster.fighters[at];
        let face = self.faces[at].clone();
        let price = match fighter.heads() {
            1 if self.counts_heads() => Price::None,
            heads if self.counts_heads() => Price::Known(format!("×{heads}")),
            _ => self.cost(at).map_or(Price::Unknown, Price::Known),
        };
        let notes = Some(fighter.notes.trim()).filter(|notes| !notes.is_empty());
        Subject {
            leader: self.list.sheet.leads(at),
            portrait: fighter.portrait.as_ref().and_then(|key| self.portraits.get(key)).cloned(),
            facts: Vec::from_iter(
                notes
                    .map(|notes| (self.words.say(&phrase!("print-notes")), Some(notes.to_owned()))),
            ),
            ..Subject::new(CardSort::Fighter, fighter.id, face, price)
        }
    }

    /// His card, then his mount's.
    pub fn fighter_and_mount(&self, at: usize) -> Vec<Subject> {
        let mut rider = self.fighter(at);
        let mount = rider.face.mount.take();
        let mount = mount.map(|face| Subject::new(CardSort::Mount, rider.id, *face, Price::None));
        [rider].into_iter().chain(mount).collect()
    }

    /// A card for each spell that somebody knows.
    pub fn spells(&self) -> Vec<Subject> {
        let Evaluated { catalog, roster, sheet } = self.list;
        let mut known = Vec::<(CardRef, Vec<usize>)>::new();
        for (at, (fighter, fielded)) in roster.fighters.iter().zip(&sheet.fighters).enumerate() {
            let cards = fighter.cards_used().chain(fielded.lines.iter().filter_map(Line::card));
            for spell in cards.filter(|card| card.kind == Kind::Spell) {
                match known.iter_mut().find(|(own, _)| *own == spell) {
                    Some((_, mages)) if mages.last() == Some(&at) => {}
                    Some((_, mages)) => mages.push(at),
                    None => known.push((spell, vec![at])),
                }
            }
        }
        let card = |(spell, mages): (_, Vec<_>)| Some(self.spell(catalog.card(spell)?, mages));
        known.into_iter().filter_map(card).collect()
    }

    fn spell(&self, card: &Card, mages: Vec<usize>) -> Subject {
        let (words, lang) = (&self.words, self.words.lang());
        let ways = card.ways.iter().flatten().map(|&way| words.show(&Kind::Way.of(way).into()));
        let descriptors = [words.say(&phrase!("print-spell"))].into_iter().chain(ways).collect();
        let face = Face { name: card.label(lang), descriptors, ..Face::default() };
        let price = match card.cost {
            Some(cost) => Price::Known(cost.to_string()),
            None if self.list.catalog.unknown_fields(card).iter().any(|it| it.key == "cost") => {
                Price::Unknown
            }
            None => Price::None,
        };
        let mut subject = Subject::new(CardSort::Spell, card.id, face, price);
        match self.list.roster.game.spell_face(card, words) {
            Some(face) => {
                subject.face.characteristics = face.characteristics;
                subject.facts.extend(face.facts.into_iter().map(|fact| (fact.label, fact.value)));
            }
            None => self.list_spell_fields(card, &mut subject),
        }
        let mages = words.show(&Arg::all(mages.into_iter().map(Arg::Fighter)));
        subject.facts.push((words.say(&phrase!("print-cast-by")), Some(mages)));
        subject
    }

    fn list_spell_fields(&self, card: &Card, subject: &mut Subject) {
        let (words, lang) = (&self.words, self.words.lang());
        let json = serde_json::to_value(card).unwrap_or_default();
        for field in self.list.roster.game.fields(Kind::Spell) {
            let label = words.show(&Arg::Word("field", field.key));
            let value = field.read(&json).map(Value::to_string);
            let is_blank = value.is_none() && (field.is_unknown(card, &json) || is_bare(card));
            match (field.key.split_once('.'), field.input) {
                _ if value.is_none() && !is_blank => {}
                (Some(("stats", stat)), _) => {
                    let short = words.short(stat);
                    subject.face.characteristics.push(Figure {
                        label,
                        short,
                        value,
                        ..Figure::default()
                    });
                }
                (Some(("texts", key)), Input::Text) => {
                    subject.facts.push((label, card.text(key).map(|text| text.get(lang).into())));
                }
                _ => {}
            }
        }
        if !card.reminder.is_empty() {
            let effect = words.say(&phrase!("print-effect"));
            subject.facts.push((effect, Some(card.reminder.get(lang).to_owned())));
        }
    }

    /// The game's card with nothing filled in.
    pub fn blank(&self) -> Subject {
        let Evaluated { catalog, roster, .. } = self.list;
        let fighters = vec![Fighter::default()];
        let roster = Roster { fighters, ..Roster::new(roster.game, roster.faction, None) };
        let sheet = muster_rules::evaluate(catalog, &roster);
        let words = Words::of_list(self.words.lang(), catalog, &roster);
        let model =
            roster.game.face(Evaluated { catalog, roster: &roster, sheet: &sheet }, 0, &words);
        let empty = |figure: Figure| Figure { value: None, changes: Vec::new(), ..figure };
        let mut face = Face {
            characteristics: model.characteristics.into_iter().map(empty).collect(),
            derived: model.derived.into_iter().map(empty).collect(),
            tracks: model.tracks.into_iter().map(|it| Track { boxes: None, ..it }).collect(),
            weapons: model.weapons,
            ..Face::default()
        };
        face.weapons.rows = vec![vec![Some(String::new()); face.weapons.columns.len()]; 3];
        let price = if self.counts_heads() { Price::None } else { Price::Unknown };
        Subject::new(CardSort::Fighter, Id::default(), face, price)
    }

    /// Its fighters' cards with their mounts', then its spells' if the options ask for them.
    pub fn subjects(&self, options: &PrintOptions) -> Vec<Subject> {
        let fighters = 0..self.list.roster.fighters.len();
        let mut subjects: Vec<_> = fighters.flat_map(|at| self.fighter_and_mount(at)).collect();
        if options.spell_cards {
            subjects.extend(self.spells());
        }
        subjects
    }

    /// An opponent may know what the Orders cost in all, but not which they are, nor read a note about them.
    pub fn without_orders<T>(&self, work: impl FnOnce(&Company) -> T) -> T {
        let (mut roster, mut sheet) = (self.list.roster.clone(), self.list.sheet.clone());
        roster.notes.clear();
        for fighter in &mut roster.fighters {
            (fighter.orders, fighter.notes) = Default::default();
        }
        for finding in sheet.findings.iter_mut().filter(|own| own.rule.starts_with("order.")) {
            finding.says = phrase!("order-hidden-fault");
        }
        work(&Company::new(
            Evaluated { roster: &roster, sheet: &sheet, ..self.list },
            self.portraits,
            self.words.lang(),
        ))
    }

    /// An Ost's Orders with their bearers, unless they were taken off the list to hide them.
    pub fn orders(&self) -> impl Iterator<Item = &'a (usize, Line)> {
        let Evaluated { roster, sheet, .. } = self.list;
        sheet
            .ost
            .iter()
            .flat_map(|ost| &ost.orders)
            .filter(|(at, _)| !roster.fighters[*at].orders.is_empty())
    }

    /// An Ost's markers and Orders, and what the reserve holds, a sentence each.
    pub fn battle_facts(&self) -> Vec<String> {
        let mut facts = Vec::new();
        if let Some(ost) = &self.list.sheet.ost {
            facts.extend(ost.markers.map(muster_rules::Markers::told));
            let held = self.orders().filter_map(|(at, line)| {
                Some(phrase!("what-detailed", noun = line.card()?, details = Arg::Fighter(*at)))
            });
            let (held, total) = (held.collect::<Vec<_>>(), self.words.money(ost.orders_cost()));
            facts.extend(match (ost.orders.is_empty(), held.is_empty()) {
                (true, _) => None,
                (_, true) => Some(phrase!("order-told-hidden", total = total)),
                _ => Some(phrase!("order-told", total = total, orders = Arg::all(held))),
            });
        }
        facts
            .into_iter()
            .chain(self.list.told_reserve())
            .map(|fact| self.words.say(&fact))
            .collect()
    }

    /// The name and the worth of the Spearhead that starts with this fighter.
    pub fn spearhead_at(&self, at: usize) -> Option<(String, i32)> {
        let Evaluated { roster, sheet, .. } = self.list;
        let unit = Some(roster.unit_of(at)).filter(|unit| unit.fighters.start == at)?;
        let total = sheet.ost.as_ref()?.spearheads.get(unit.number)?.total;
        let faction = unit
            .faction
            .filter(|&own| Some(own) != roster.faction)
            .map(|own| Kind::Faction.of(own).into());
        let parts = [roster.spearhead_name(unit.number)].into_iter().chain(faction);
        Some((parts.map(|part| self.words.show(&part)).collect::<Vec<_>>().join(" · "), total))
    }

    /// What the cards of the whole list do.
    pub fn list_reminders(&self) -> Vec<Reminder> {
        let Evaluated { catalog, roster, sheet } = self.list;
        let faction = roster.faction.map(|faction| Kind::Faction.of(faction));
        let mut orders: Vec<_> = roster
            .fighters
            .iter()
            .flat_map(|own| &own.orders)
            .map(|&id| Kind::Upgrade.of(id))
            .collect();
        orders.sort();
        orders.dedup();
        let cards =
            faction.into_iter().chain(sheet.lines.iter().filter_map(Line::card)).chain(orders);
        let lang = self.words.lang();
        let reminder = |card: &Card| {
            let text = card.reminder.get(lang).to_owned();
            Reminder { card: card.reference(), name: card.label(lang), text, from: None }
        };
        let cards = cards.filter_map(|card| catalog.card(card));
        cards
            .filter(|card| card.kind != Kind::Faction || !card.reminder.is_empty())
            .map(reminder)
            .collect()
    }
}

/// A card of which only the name is known, so that each of its values is one to write in.
fn is_bare(card: &Card) -> bool {
    card.cost.is_none() && card.reminder.is_empty()
}

/// Whether the game deals out characters, and not money.
fn counts_heads(roster: &Roster) -> bool {
    !roster.game.abilities().has_money
}

/// The roster with its alike hands as one entry each, if that changes anything.
pub fn grouped(roster: &Roster) -> Option<Roster> {
    if !counts_heads(roster) {
        return None;
    }
    let kit = |fighter: &Fighter| {
        let mut kit = Fighter { id: Default::default(), count: None, ..fighter.clone() };
        kit.items.sort_by_key(|pick| pick.item.as_str());
        kit
    };
    let mut groups = Vec::<(Fighter, Fighter)>::new();
    for fighter in &roster.fighters {
        let own = kit(fighter);
        let together = |group: &Fighter| u16::try_from(group.heads() + fighter.heads()).ok();
        match groups.iter_mut().find(|(kit, group)| *kit == own && together(group).is_some()) {
            Some((_, group)) if !fighter.leader => group.count = together(group),
            _ => groups.push((own, fighter.clone())),
        }
    }
    let fighters: Vec<_> = groups.into_iter().map(|(_, group)| group).collect();
    (fighters.len() < roster.fighters.len()).then(|| Roster { fighters, ..roster.clone() })
}
