//! What a player can do next. Each offer is judged by trying its edit, so no rule is written twice.

use crate::{
    Arg, CardRef, Edit, Evaluated, Fault, Finding, Id, Pick, Roster, Setting, Severity, Sheet,
    Slot, engine::alike::Likeness, engine::evaluate::complete,
};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::mem::take;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// Who could join.
    Recruits,
    /// Choices of the whole list.
    Warband,
    /// By position.
    Fighter(usize),
    /// Who could join one Spearhead of an Ost. `Recruits` are for the one that is worth least.
    Spearhead(usize),
    /// What the reserve could hold.
    Reserve,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// The builder's tab, named by the message `tab-<tab>`. Sections of the tab `""` stand above
    /// the tabs, always in view.
    pub tab: &'static str,
    pub title: Arg,
    /// Whether its offers replace one another, as a level or an origin does.
    pub one_of: bool,
    pub counters: Vec<Counter>,
    pub offers: Vec<Offer>,
}

/// How much of an allowance is used: pages, slots, skills.
#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    pub label: Arg,
    pub used: i32,
    /// `None` for no limit.
    pub of: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: Arg,
    /// The card on offer, for its reminder and for search.
    pub card: Option<CardRef>,
    pub edit: Edit,
    /// Copies already taken; for `one_of`, 1 on the current choice.
    pub taken: usize,
    /// Gives one back.
    pub undo: Option<Edit>,
    /// The further choice that it needs (a gunner, an origin, a spell), one whole edit each.
    pub choices: Vec<Offer>,
    /// What the total, or the reserve, moves by; `None` when that is unknown.
    pub price: Option<i32>,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// It adds no error but the budget's.
    Allowed,
    /// One of its `choices` is allowed, or at worst unsure.
    NeedsChoice,
    /// It adds no error, but a rule would need an unknown value. Positions are those after the edit.
    Unsure(Finding),
    Breaks(Finding),
}

impl Section {
    pub fn new(tab: &'static str, title: impl Into<Arg>, offers: Vec<Offer>) -> Self {
        Self { tab, title: title.into(), one_of: false, counters: Vec::new(), offers }
    }

    pub fn one_of(self) -> Self {
        Self { one_of: true, ..self }
    }
}

impl Offer {
    pub fn new(label: impl Into<Arg>, edit: Edit) -> Self {
        Self {
            label: label.into(),
            card: None,
            edit,
            taken: 0,
            undo: None,
            choices: Vec::new(),
            price: None,
            status: Status::Allowed,
        }
    }

    pub fn of(card: CardRef, edit: Edit) -> Self {
        Self { card: Some(card), ..Self::new(card, edit) }
    }

    /// Offers a fighter one more of a card.
    pub fn pick(fighter: &crate::Fighter, slot: Slot, pick: Pick) -> Self {
        let taken = fighter.picks(slot).iter().filter(|own| **own == pick).count();
        let fighter = fighter.id;
        Self {
            taken,
            undo: (taken > 0).then_some(Edit::Return { fighter, slot, pick }),
            ..Self::of(slot.kind().of(pick.item), Edit::Take { fighter, slot, pick })
        }
    }

    /// Marks the current choice of a `one_of` section.
    pub fn chosen(self, chosen: bool) -> Self {
        Self { taken: chosen.into(), ..self }
    }

    fn judge(&mut self, trial: &mut Trial) {
        let list = trial.list;
        if !self.choices.is_empty() {
            let repeats = repeats(&self.choices, trial.likeness);
            let tried =
                self.choices.iter_mut().zip(&repeats).filter(|(_, repeat)| repeat.is_none());
            tried.for_each(|(choice, _)| choice.judge(trial));
            judge_repeats(&mut self.choices, &repeats, trial.likeness);
            let breaks = |choice: &&Offer| matches!(choice.status, Status::Breaks(_));
            let open = self.choices.iter().filter(|choice| !breaks(choice));
            self.price = open.clone().filter_map(|choice| choice.price).min();
            self.status = match open.count() {
                0 => self.choices[0].status.clone(),
                _ => Status::NeedsChoice,
            };
            let card = self.card.and_then(|card| list.catalog.card(card));
            self.price = self.price.or(card.and_then(|card| card.cost));
            return;
        }
        let (roster, sheet) = match trial.after(&self.edit) {
            Ok(tried) => tried,
            Err(fault) => {
                self.status = Status::Breaks(Finding::error("size", fault.cause));
                return;
            }
        };
        let known = unknown_costs(&sheet) <= unknown_costs(list.sheet);
        self.price = known.then_some(sheet.spent().saturating_sub(list.sheet.spent()));
        let mut added = list.added_findings(roster, &sheet);
        let mut added = added.find(|finding| !finding.is_about_sums()).cloned();
        // A recruit joins in the middle of an Ost, and is told of as if he came last.
        if let Some(finding) = added.as_mut().filter(|_| roster.is_ost()) {
            let was = |at: usize| list.roster.position(roster.fighters.get(at)?.id);
            finding.renumber(&|at| was(at).unwrap_or(list.roster.fighters.len()));
        }
        self.status = match added {
            Some(finding) if finding.severity == Severity::Error => Status::Breaks(finding),
            Some(finding) => Status::Unsure(finding),
            None => Status::Allowed,
        };
    }
}

/// An offer that differs from an earlier one only in naming another fighter of the same sort.
struct Repeat {
    offer: usize,
    /// The fighter whom the earlier offer names, and the one whom this one does.
    fighters: (usize, usize),
}

/// A long list offers each of its fighters as a gunner, master or ward, and trying them all would
/// take the square of its length.
fn repeats(offers: &[Offer], likeness: &Likeness) -> Vec<Option<Repeat>> {
    let mut seen = FxHashMap::default();
    let repeat = |(place, offer): (usize, &Offer)| {
        let Arg::Fighter(named) = offer.label else { return None };
        let (link, subject) = match &offer.edit {
            Edit::Recruit(recruit) => (recruit.links().iter().position(Option::is_some)?, None),
            Edit::Set { fighter, setting: Setting::Gunner(_) } => (0, likeness.position(*fighter)),
            Edit::Set { fighter, setting: Setting::Master(_) } => (1, likeness.position(*fighter)),
            Edit::Set { fighter, setting: Setting::Guards(_) } => (2, likeness.position(*fighter)),
            _ => return None,
        };
        // Of two who depend on one fighter, a rule blames the later.
        let order: Vec<_> =
            likeness.party(named).map(|at| subject.map(|own| own.cmp(&at))).collect();
        let key = (link, subject, likeness.first(named), order);
        let (offer, earlier) = *seen.entry(key).or_insert((place, named));
        (offer != place).then_some(Repeat { offer, fighters: (earlier, named) })
    };
    offers.iter().enumerate().map(repeat).collect()
}

fn judge_repeats(offers: &mut [Offer], repeats: &[Option<Repeat>], likeness: &Likeness) {
    for (place, repeat) in repeats.iter().enumerate() {
        let Some(Repeat { offer, fighters: (earlier, named) }) = *repeat else { continue };
        let (price, mut status) = (offers[offer].price, offers[offer].status.clone());
        if let Status::Unsure(finding) | Status::Breaks(finding) = &mut status {
            let args = finding.says.args.iter_mut().filter_map(|(_, arg)| match arg {
                Arg::Fighter(at) => Some(at),
                _ => None,
            });
            for at in args.chain(&mut finding.fighter) {
                let mut pairs = likeness.party(earlier).zip(likeness.party(named));
                *at = pairs.find(|(own, _)| own == at).map_or(*at, |(_, other)| other);
            }
        }
        (offers[place].price, offers[place].status) = (price, status);
    }
}

/// One copy of a list that every offer is tried on. Only what an edit touched is copied again.
struct Trial<'a> {
    list: Evaluated<'a>,
    likeness: &'a Likeness,
    /// The list without its fighters, and without what no rule reads.
    shell: Roster,
    roster: Roster,
}

impl<'a> Trial<'a> {
    fn new(list: Evaluated<'a>, likeness: &'a Likeness) -> Self {
        let (fighters, cards, priced, notes) = Default::default();
        let shell = Roster { fighters, cards, priced, notes, ..list.roster.clone() };
        Self { list, likeness, roster: shell.clone(), shell }
    }

    fn after(&mut self, edit: &Edit) -> Result<(&Roster, Sheet), Fault> {
        let (original, mut fighters) =
            (&self.list.roster.fighters, take(&mut self.roster.fighters));
        fighters.truncate(original.len());
        for (copy, original) in fighters.iter_mut().zip(original).filter(|(a, b)| a != b) {
            copy.clone_from(original);
        }
        fighters.extend_from_slice(&original[fighters.len()..]);
        if self.roster != self.shell {
            self.roster.clone_from(&self.shell);
        }
        self.roster.fighters = fighters;
        self.roster.change(self.list.catalog, edit)?;
        let catalog = self.list.catalog;
        let sheet = self.shell.game.apply_consequences_and_evaluate(catalog, &mut self.roster);
        Ok((&self.roster, complete(catalog, &self.roster, sheet)))
    }
}

fn unknown_costs(sheet: &Sheet) -> usize {
    let reserved = sheet.reserve.iter().flat_map(|reserve| &reserve.lines);
    let reserved = reserved.filter(|line| line.cost.is_none()).count();
    if sheet.exact {
        return reserved;
    }
    let lines = sheet.fighters.iter().flat_map(|fighter| &fighter.lines);
    lines.filter(|line| line.cost.is_none()).count() + reserved
}

impl Evaluated<'_> {
    /// The errors, then the unsure findings, that another version of this list has and this one
    /// has not, or has less badly.
    pub fn added_findings<'b>(
        &'b self,
        roster: &'b Roster,
        sheet: &'b Sheet,
    ) -> impl Iterator<Item = &'b Finding> {
        let before = weights(self.roster, self.sheet);
        // With nothing wrong before, whatever is found is new.
        let after = (!before.is_empty()).then(|| weights(roster, sheet));
        sheet.findings.iter().filter(move |finding| {
            let worse = |after: &Weights| {
                let kind = kind(roster, finding);
                after.get(&kind) > before.get(&kind)
            };
            finding.severity != Severity::Warning && after.as_ref().is_none_or(worse)
        })
    }
}

/// What makes two findings the same fault: the rule, the wording and the fighter.
type FindingKind = (&'static str, bool, &'static str, Option<Id>);
type Weights = FxHashMap<FindingKind, i64>;

fn kind(roster: &Roster, finding: &Finding) -> FindingKind {
    let fighter = finding.fighter.and_then(|at| roster.fighters.get(at)).map(|own| own.id);
    (finding.rule, finding.severity == Severity::Error, finding.says.key, fighter)
}

fn weights(roster: &Roster, sheet: &Sheet) -> Weights {
    let mut weights = Weights::default();
    for finding in sheet.findings.iter().filter(|finding| finding.severity != Severity::Warning) {
        *weights.entry(kind(roster, finding)).or_default() += i64::from(finding.excess);
    }
    weights
}

/// Everything that could be done to `subject`, each with its price and what it would break.
pub fn menu(list: Evaluated, subject: Subject) -> Vec<Section> {
    if matches!(subject, Subject::Fighter(position) if position >= list.roster.fighters.len()) {
        return Vec::new();
    }
    let mut sections = list.roster.game.menu(list, subject);
    sections.retain(|section| !section.offers.is_empty());
    let likeness = &Likeness::of(list);
    let repeats: Vec<_> = sections.iter().map(|own| repeats(&own.offers, likeness)).collect();
    let offers = sections.iter_mut().flat_map(|section| &mut section.offers);
    let offers = offers.zip(repeats.iter().flatten()).filter(|(_, repeat)| repeat.is_none());
    // Fewer are not worth another thread's copy of the list.
    let offers = Vec::from_iter(offers).into_par_iter().with_min_len(24);
    offers.for_each_init(|| Trial::new(list, likeness), |trial, (offer, _)| offer.judge(trial));
    for (section, repeats) in sections.iter_mut().zip(&repeats) {
        judge_repeats(&mut section.offers, repeats, likeness);
    }
    // A round's list is drawn from a few cards, which the rest of the catalogue would bury.
    if list.roster.drawn_from.is_some() {
        let foreign = |offer: &Offer| matches!(&offer.status, Status::Breaks(why) if why.rule.starts_with("round."));
        sections.iter_mut().for_each(|own| own.offers.retain(|it| it.taken > 0 || !foreign(it)));
        sections.retain(|section| !section.offers.is_empty());
    }
    sections
}

/// Prices and judges offers that are in no menu.
pub(crate) fn judge<'a>(list: Evaluated, offers: impl Iterator<Item = &'a mut Offer>) {
    let mut offers = offers.peekable();
    if offers.peek().is_some() {
        let likeness = Likeness::of(list);
        let mut trial = Trial::new(list, &likeness);
        offers.for_each(|offer| offer.judge(&mut trial));
    }
}
