//! All that the builder shows of a warband.

use super::{
    SectionView,
    ost::{DrawnView, OstView, ReserveView},
    sections,
};
use crate::{EvaluatedList, WarbandId, Words};
use muster_rules::{
    CardRef, Edit, Face, Figure, Format, GameId, Id, Kind, Lang, Line, OstEdit, Priceable, Setting,
    Slot, Subject, Verdict, Voice, drift,
};
use muster_store::Warband;
use muster_words::{WordedFinding, WordedLine};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct BuilderView {
    pub id: WarbandId,
    pub revision: i64,
    pub can_undo: bool,
    pub can_redo: bool,
    pub game: GameId,
    pub name: String,
    pub notes: String,
    pub faction: Option<Id>,
    pub budget: Option<i32>,
    pub format: Format,
    pub total: i32,
    pub exact: bool,
    pub floor: Option<i32>,
    pub verdict: Verdict,
    pub findings: Vec<WordedFinding>,
    /// What a change of the catalogue did to the list.
    pub drift: Option<String>,
    pub summary: Vec<Figure>,
    pub fighters: Vec<FighterView>,
    pub recruits: Vec<SectionView>,
    /// Choices of the whole list.
    pub choices: Vec<SectionView>,
    pub selected: Option<Selected>,
    pub ost: Option<OstView>,
    pub reserve: Option<ReserveView>,
    pub drawn: Option<DrawnView>,
}

#[derive(Debug, Serialize, TS)]
pub struct FighterView {
    pub id: Id,
    pub name: String,
    /// Empty while he goes by his profile's.
    pub given_name: String,
    pub notes: String,
    pub profile: Option<CardRef>,
    pub descriptors: Vec<String>,
    pub portrait: Option<String>,
    pub heads: i32,
    pub leader: bool,
    /// The player picked him to lead, whatever the rules make of it.
    pub named_leader: bool,
    pub warlord: bool,
    /// His Spearhead's place in an Ost.
    pub spearhead: usize,
    pub cost: i32,
    pub exact: bool,
    pub characteristics: Vec<Figure>,
    pub lines: Vec<LineView>,
}

#[derive(Debug, Serialize, TS)]
pub struct LineView {
    pub line: WordedLine,
    pub role: LineRole,
    /// Gives it back.
    pub undo: Option<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum LineRole {
    /// The fighter himself.
    Profile,
    Bought,
    /// It comes with his profile or another card.
    Included,
    Dropped,
}

#[derive(Debug, Serialize, TS)]
pub struct Selected {
    pub position: usize,
    pub face: Face,
    pub sections: Vec<SectionView>,
    /// His cards that lack values, and how many.
    pub incomplete: Vec<Incomplete>,
}

#[derive(Debug, Serialize, TS)]
pub struct Incomplete {
    pub card: CardRef,
    pub name: String,
    pub unknown: usize,
}

impl BuilderView {
    /// Without any offer, since trying them all is most of a click's work.
    pub(super) fn new(
        warband: &Warband,
        list: &EvaluatedList,
        selected: Option<Id>,
        lang: Lang,
    ) -> Self {
        let EvaluatedList { catalog, roster, sheet } = list;
        let words = &list.words(lang);
        let position = selected.and_then(|fighter| roster.position(fighter)).unwrap_or(0);
        Self {
            id: warband.id.clone(),
            revision: warband.revision,
            can_undo: warband.can_undo,
            can_redo: warband.can_redo,
            game: roster.game,
            name: roster.name.clone(),
            notes: roster.notes.clone(),
            faction: roster.faction,
            budget: roster.budget,
            format: roster.format.clone(),
            total: sheet.total,
            exact: sheet.exact,
            floor: sheet.floor,
            verdict: sheet.verdict(),
            findings: sheet.findings.iter().map(|finding| words.finding(finding)).collect(),
            drift: drift(catalog, roster, sheet).map(|drift| words.say(&drift.says)),
            summary: roster.game.summary(list.evaluated(), words),
            fighters: (roster.game.faces(list.evaluated(), words).into_iter().enumerate())
                .map(|(at, face)| FighterView::with_face(list, at, face, words))
                .collect(),
            ost: OstView::new(list, words),
            reserve: ReserveView::new(list, words),
            drawn: DrawnView::new(list, words),
            recruits: Vec::new(),
            choices: Vec::new(),
            selected: (!roster.fighters.is_empty()).then(|| Selected::new(list, position, words)),
        }
    }

    pub(super) fn with_offers(mut self, list: &EvaluatedList, lang: Lang) -> Self {
        let words = &list.words(lang);
        let options = |own: &mut Selected| {
            own.sections = sections(list, Subject::Fighter(own.position), words);
        };
        // The two long menus take about as long as each other.
        let (recruits, _) = rayon::join(
            || sections(list, Subject::Recruits, words),
            || self.selected.as_mut().map(options),
        );
        Self { recruits, choices: sections(list, Subject::Warband, words), ..self }
    }
}

impl FighterView {
    pub fn new(list: &EvaluatedList, position: usize, words: &Words) -> Self {
        let face = list.roster.game.face(list.evaluated(), position, words);
        Self::with_face(list, position, face, words)
    }

    fn with_face(list: &EvaluatedList, position: usize, mut face: Face, words: &Words) -> Self {
        let (fighter, fielded) = (&list.roster.fighters[position], &list.sheet.fighters[position]);
        // In the list, his faction is only news if it is not the warband's.
        let faction = list.roster.faction.map(|id| words.show(&Kind::Faction.of(id).into()));
        let unit = list.roster.unit_of(position).number;
        let home = words.show(&list.roster.spearhead_name(unit));
        face.descriptors
            .retain(|descriptor| Some(descriptor) != faction.as_ref() && *descriptor != home);
        let orders =
            list.sheet.ost.iter().flat_map(|ost| &ost.orders).filter(|own| own.0 == position);
        let orders = orders.zip(&fighter.orders).map(|((_, line), &card)| LineView {
            line: words.line(line),
            role: LineRole::Bought,
            undo: Some(Edit::Ost(OstEdit::Order { fighter: fighter.id, card, taken: false })),
        });
        Self {
            id: fighter.id,
            name: words.shown_names()[position].clone(),
            given_name: fighter.name.clone(),
            notes: fighter.notes.clone(),
            profile: fighter.profile.map(|profile| Kind::Profile.of(profile)),
            descriptors: face.descriptors,
            portrait: fighter.portrait.clone(),
            heads: fighter.heads(),
            leader: list.sheet.leads(position),
            warlord: fighter.warlord,
            spearhead: unit,
            named_leader: fighter.leader && !list.roster.has_proposed_leader(unit),
            cost: fielded.cost,
            exact: fielded.lines.iter().all(|line| line.cost.is_some()),
            characteristics: face.characteristics,
            lines: fielded
                .lines
                .iter()
                .map(|line| LineView::new(list.roster.game, fighter.id, line, words))
                .chain(orders)
                .collect(),
        }
    }
}

impl LineView {
    fn new(game: GameId, fighter: Id, line: &Line, words: &Words) -> Self {
        let (role, undo) = match line.what {
            Priceable::Profile(_) | Priceable::Part(_) => (LineRole::Profile, None),
            Priceable::Printed(item) if game.abilities().drops_printed_gear => {
                let pick = item.into();
                (LineRole::Included, Some(Edit::Take { fighter, slot: Slot::Dropped, pick }))
            }
            Priceable::Printed(_) | Priceable::Given(_) => (LineRole::Included, None),
            Priceable::Mount(_) => {
                (LineRole::Bought, Some(Edit::Set { fighter, setting: Setting::Mount(None) }))
            }
            Priceable::Picked(slot, pick) => {
                let role = if slot == Slot::Dropped { LineRole::Dropped } else { LineRole::Bought };
                (role, Some(Edit::Return { fighter, slot, pick }))
            }
        };
        Self { line: words.line(line), role, undo }
    }
}

impl Selected {
    fn new(list: &EvaluatedList, position: usize, words: &Words) -> Self {
        let mut incomplete = Vec::<Incomplete>::new();
        for card in list.roster.fighters[position].cards_used() {
            let unknown =
                list.catalog.card(card).map_or(0, |c| list.catalog.unknown_fields(c).len());
            if unknown > 0 && incomplete.iter().all(|listed| listed.card != card) {
                incomplete.push(Incomplete { card, name: words.show(&card.into()), unknown });
            }
        }
        Self {
            position,
            face: list.roster.game.face(list.evaluated(), position, words),
            sections: Vec::new(),
            incomplete,
        }
    }
}
