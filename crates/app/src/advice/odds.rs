//! A roll's chances in words. Written as JSON, an [`OddsView`] is what `muster odds --json` prints.

use super::AdviceArea;
use crate::{EvaluatedList, Fault, Result, Words};
use muster_rules::{
    Arg, Fighter, GameId, Kind, Lang, Roster, Voice, name_key,
    odds::{self, Combatant, Control, Entry, Heading, Odds, OddsFault, Outcome, Role, Roll},
    phrase,
};
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

/// A spread of damage ends where all that follows is rarer than this.
const RAREST_SHOWN: f64 = 1e-9;

/// How a refusal names a value: as the player gave it.
#[derive(Clone, Copy)]
enum Naming {
    /// On the command line, where he typed its key.
    Keys,
    /// On the screen, where it is a field under a fighter's name.
    Labels,
}

/// A fighter of a list.
#[derive(Clone)]
pub struct Contender {
    pub list: EvaluatedList,
    pub position: usize,
}

#[derive(Debug, Serialize, TS)]
pub struct OddsView {
    pub roll: Roll,
    pub fighter: String,
    pub target: String,
    pub columns: Vec<OddsHeading>,
    /// Empty if he has nothing to make this roll with.
    pub rows: Vec<OddsRow>,
    pub values: Vec<OddsValue>,
    pub left_out: Vec<String>,
    pub rulings: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct OddsHeading {
    pub id: String,
    pub label: String,
    pub detail: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct OddsRow {
    #[serde(flatten)]
    pub heading: OddsHeading,
    /// One a column.
    pub cells: Vec<OddsCell>,
}

#[derive(Debug, Serialize, TS)]
pub struct OddsCell {
    pub chance: Option<f64>,
    /// The chance of 0 damage, misses included, of 1, of 2…
    pub damage: Option<Vec<f64>>,
    pub mean: Option<f64>,
    /// The chance to take the target out.
    pub out: Option<f64>,
    pub also: Vec<OddsEnd>,
}

#[derive(Debug, Serialize, TS)]
pub struct OddsEnd {
    pub id: &'static str,
    pub label: String,
    pub chance: f64,
}

#[derive(Debug, Serialize, TS)]
pub struct OddsValue {
    pub key: String,
    pub of: Role,
    pub label: String,
    pub input: OddsInput,
    /// Null while it is unknown.
    pub value: Option<String>,
    /// A figure of a card, as against a circumstance.
    pub figure: bool,
    /// Whether its card lacks it, and could hold it.
    pub missing: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum OddsInput {
    Number { min: i32, max: i32 },
    Flag,
    Damage,
    Choice { choices: Vec<OddsChoice> },
}

#[derive(Debug, Serialize, TS)]
pub struct OddsChoice {
    pub id: String,
    pub label: String,
}

impl Contender {
    /// By his id or his name in either language; failing that, a profile of the list's game.
    pub fn named(list: &EvaluatedList, name: &str) -> Result<Self> {
        let names = Lang::ALL.map(|lang| list.roster.names(&list.catalog, lang));
        let fits = |&at: &usize| {
            list.roster.fighters[at].id == name
                || names.iter().any(|own| name_key(&own[at]) == name_key(name))
        };
        match (0..list.roster.fighters.len()).filter(fits).collect::<Vec<_>>()[..] {
            [position] => Ok(Self { list: list.clone(), position }),
            [] if !list.roster.fighters.is_empty()
                && list.catalog.named(Kind::Profile, name).is_empty() =>
            {
                Err(Fault::unknown(phrase!("odds-what-fighter"), name, names.concat()))
            }
            [] => Self::of_profile(list, name),
            ref several => {
                let ids = Arg::any(several.iter().map(|&at| list.roster.fighters[at].id));
                Err(phrase!("odds-several", name = name, ids = ids).into())
            }
        }
    }

    /// A profile as its card has it, in the catalogue of `list`.
    fn of_profile(list: &EvaluatedList, name: &str) -> Result<Self> {
        let own = |card: &muster_rules::Card| i32::from(card.faction == list.roster.faction);
        let card = list.catalog.find_by(Kind::Profile, name, own)?;
        let mut roster = Roster::new(list.roster.game, card.faction, None);
        roster.fighters.push(Fighter::of(card.id));
        roster.number_fighters();
        Ok(Self { list: EvaluatedList::new(list.catalog.clone(), roster), position: 0 })
    }

    fn side(&self) -> Combatant<'_> {
        Combatant { list: self.list.evaluated(), position: self.position }
    }

    pub(super) fn against(
        &self,
        target: &Self,
        roll: Roll,
        given: &BTreeMap<String, String>,
    ) -> std::result::Result<Odds, OddsFault> {
        odds::odds_or_fault(roll, self.side(), target.side(), given)
    }
}

impl AdviceArea<'_> {
    /// A list of nobody, through which to name a game's profiles.
    pub fn blank_list(&self, game: GameId) -> Result<EvaluatedList> {
        self.app.list(Roster::new(game, None, None))
    }

    /// `given` holds the player's values, by their keys.
    pub fn odds(
        &self,
        roll: Roll,
        fighter: &Contender,
        target: &Contender,
        given: &BTreeMap<String, String>,
    ) -> Result<OddsView> {
        self.odds_view(roll, fighter, target, given, Naming::Keys)
    }

    /// As [`Self::odds`], for values that the player entered in fields.
    pub(crate) fn odds_on_screen(
        &self,
        roll: Roll,
        [fighter, target]: &[Contender; 2],
        given: &BTreeMap<String, String>,
    ) -> Result<OddsView> {
        self.odds_view(roll, fighter, target, given, Naming::Labels)
    }

    fn odds_view(
        &self,
        roll: Roll,
        fighter: &Contender,
        target: &Contender,
        given: &BTreeMap<String, String>,
        naming: Naming,
    ) -> Result<OddsView> {
        let [own, his] = [fighter, target].map(|side| side.list.words(self.app.lang()));
        let words = |role| if role == Role::Fighter { &own } else { &his };

        // A label may name a card or a game's word, which only its list's voice can.
        let placed = |OddsFault { fault, control }| {
            let Some(control) = control else { return fault };
            let (side, words) =
                (if control.role == Role::Fighter { fighter } else { target }, words(control.role));
            match naming {
                Naming::Keys => fault.at(words.say(&control.place())),
                Naming::Labels => fault
                    .at(words.show(&control.label))
                    .at(words.show(&Arg::Fighter(side.position))),
            }
        };
        let Odds { table, controls, left_out, rulings } =
            fighter.against(target, roll, given).map_err(placed)?;
        let row = |(heading, cells): (Heading, Vec<Outcome>)| OddsRow {
            heading: OddsHeading::new(heading, &own),
            cells: cells.iter().map(|outcome| OddsCell::new(outcome, table.health, &own)).collect(),
        };
        Ok(OddsView {
            roll,
            fighter: own.shown_names()[fighter.position].clone(),
            target: his.shown_names()[target.position].clone(),
            columns: table
                .columns
                .into_iter()
                .map(|heading| OddsHeading::new(heading, &his))
                .collect(),
            rows: table.rows.into_iter().zip(table.cells).map(row).collect(),
            values: controls
                .iter()
                .map(|control| OddsValue::new(control, words(control.role)))
                .collect(),
            left_out: left_out.iter().map(|(role, what)| words(*role).say(what)).collect(),
            rulings: rulings.iter().map(|ruling| own.say(ruling)).collect(),
        })
    }
}

impl OddsHeading {
    fn new(Heading { id, label, detail }: Heading, words: &Words) -> Self {
        Self { id, label: words.show(&label), detail: detail.map(|detail| words.say(&detail)) }
    }
}

impl OddsCell {
    fn new(outcome: &Outcome, health: Option<i32>, words: &Words) -> Self {
        let trimmed = |damage: &Vec<f64>| {
            let mut tail = 0.0;
            let rare = damage.iter().rev().take_while(|&chance| {
                tail += chance;
                tail < RAREST_SHOWN
            });
            damage[..damage.len() - rare.count()].iter().copied().map(rounded).collect()
        };
        let end = |&(id, chance)| OddsEnd {
            id,
            label: words.show(&Arg::Word("odds-end", id)),
            chance: rounded(chance),
        };
        Self {
            chance: outcome.chance.map(rounded),
            damage: outcome.damage.as_ref().map(trimmed),
            mean: outcome.mean_damage().map(rounded),
            out: health.and_then(|health| outcome.at_least(health.max(1))).map(rounded),
            also: outcome.also.iter().map(end).collect(),
        }
    }
}

/// Twelve decimals, beyond which there is only the noise of adding up.
fn rounded(figure: f64) -> f64 {
    (figure * 1e12).round() / 1e12
}

impl OddsValue {
    fn new(control: &Control, words: &Words) -> Self {
        let input = match &control.entry {
            Entry::Number(range) => OddsInput::Number { min: *range.start(), max: *range.end() },
            Entry::Flag => OddsInput::Flag,
            Entry::Damage => OddsInput::Damage,
            Entry::Choice(options) => {
                let choice = |(id, name): &(String, Arg)| OddsChoice {
                    id: id.clone(),
                    label: words.show(name),
                };
                OddsInput::Choice { choices: options.iter().map(choice).collect() }
            }
        };
        Self {
            key: control.key.clone(),
            of: control.role,
            label: words.show(&control.label),
            input,
            value: control.value.clone(),
            figure: control.figure,
            missing: control.missing.is_some(),
        }
    }
}
