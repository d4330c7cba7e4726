//! The paste box: a list is shown, and its questions answered, before it joins the library.

use super::SharingArea;
use super::evaluated;
use crate::{EvaluatedList, Fault, Refusal, Result, Upload, WarbandId};
use muster_formats::{
    json::Read,
    list::{self, Answers, Question, Unread},
};
use muster_rules::{GameId, Id, Kind, Phrase, Priceable, Severity, Verdict, Voice, drift, phrase};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
#[serde(tag = "state", rename_all = "lowercase")]
pub enum ImportPreview {
    Refused { refusal: Refusal },
    Asks { questions: Vec<ImportQuestion> },
    Ready { list: ImportedList },
}

#[derive(Debug, Serialize, TS)]
pub struct ImportQuestion {
    pub key: String,
    pub line: Option<usize>,
    pub text: Option<String>,
    pub prompt: String,
    /// Each answer, and its label.
    pub choices: Vec<(String, String)>,
}

#[derive(Debug, Serialize, TS)]
pub struct ImportedList {
    pub game: GameId,
    pub name: String,
    pub faction: Option<String>,
    pub faction_id: Option<Id>,
    pub total: i32,
    /// False if some costs are unknown, so that the total is only the least it can be.
    pub exact: bool,
    pub budget: Option<i32>,
    pub verdict: Verdict,
    pub fighters: Vec<ImportedFighter>,
    /// What the reader passed over or assumed, and what differs from the sender's prices.
    pub notices: Vec<String>,
    pub errors: Vec<String>,
    /// The cards that the list brings. They stay its own, and the catalogue does not change.
    pub own_cards: Vec<String>,
    /// Its Pact, Formations and reserve, a line each.
    pub others: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct ImportedFighter {
    pub name: String,
    pub heads: i32,
    pub leader: bool,
    pub cost: i32,
    pub exact: bool,
    pub picks: Vec<String>,
    /// The Spearhead that starts with him.
    pub heading: Option<String>,
}

impl SharingArea<'_> {
    fn read_upload(&self, file: &Upload, answers: &Answers) -> Result<Read<EvaluatedList>, Unread> {
        let catalogs = |game, packs: &[_]| self.app.catalog(game, packs);
        list::read_with(&file.bytes()?, &catalogs, answers).map(evaluated)
    }

    pub fn preview_import(&self, file: Upload, answers: Answers) -> Result<ImportPreview> {
        Ok(match self.read_upload(&file, &answers) {
            Ok(read) => ImportPreview::Ready { list: self.imported(&read.value, &read.warnings) },
            Err(Unread::Refused(fault)) => {
                ImportPreview::Refused { refusal: self.app.refusal(&fault) }
            }
            Err(Unread::Asks(questions)) => ImportPreview::Asks {
                questions: questions.into_iter().map(|question| self.question(question)).collect(),
            },
        })
    }

    /// Each code of a text that has several, to be previewed and imported by itself.
    pub fn several_codes(&self, file: Upload) -> Result<Vec<String>> {
        Ok(list::several_codes(&file.bytes()?))
    }

    pub fn import_list(&self, file: Upload, answers: Answers) -> Result<WarbandId> {
        let list = self.read_upload(&file, &answers).map_err(Unread::refusal)?.value;
        self.app.backup_area().back_up_before_import()?;
        self.app.library_area().add_warband(list.roster)
    }

    fn question(&self, Question { key, line, says, choices }: Question) -> ImportQuestion {
        let (words, (line, text)) = (self.app.words(), line.unzip());
        // The choices are shown below it, so it need not list them.
        let prompt = match says.key {
            "text-ambiguous" => Phrase { args: says.args, ..phrase!("import-which-card") },
            "text-which-game" => phrase!("import-which-game"),
            "text-which-faction" => phrase!("import-which-faction"),
            _ => says,
        };
        let choices = choices.into_iter().map(|choice| (choice.answer, words.show(&choice.label)));
        ImportQuestion { key, line, text, prompt: words.say(&prompt), choices: choices.collect() }
    }

    fn imported(&self, list: &EvaluatedList, warnings: &[Fault]) -> ImportedList {
        let (EvaluatedList { catalog, roster, sheet }, words) = (list, list.words(self.app.lang()));
        let fighter = |position: usize| {
            let (fighter, fielded) = (&roster.fighters[position], &sheet.fighters[position]);
            let picked = fielded.lines.iter().filter(|line| match line.what {
                Priceable::Profile(_) => !fighter.name.is_empty(),
                Priceable::Picked(..) | Priceable::Mount(_) => true,
                _ => false,
            });
            let orders = fighter.orders.iter().map(|&id| words.show(&Kind::Upgrade.of(id).into()));
            let unit = roster.unit_of(position);
            let starts = roster.is_ost() && unit.fighters.start == position;
            ImportedFighter {
                name: words.shown_names()[position].clone(),
                heads: fighter.heads(),
                leader: sheet.leads(position),
                cost: fielded.cost,
                exact: fielded.lines.iter().all(|line| line.cost.is_some()),
                picks: picked.map(|line| words.line(line).label).chain(orders).collect(),
                heading: starts.then(|| words.show(&roster.spearhead_name(unit.number))),
            }
        };
        let drift = drift(catalog, roster, sheet).map(|drift| words.say(&drift.says));
        let errors = sheet.findings.iter().filter(|finding| finding.severity == Severity::Error);
        let own = roster
            .cards
            .iter()
            .filter_map(|entry| catalog.find(entry.card.kind, &entry.card.id).ok());
        let of_list = sheet.lines.iter();
        ImportedList {
            game: roster.game,
            name: roster.name.clone(),
            faction_id: roster.faction,
            faction: roster.faction.map(|faction| words.show(&Kind::Faction.of(faction).into())),
            total: sheet.total,
            exact: sheet.exact,
            budget: roster.budget,
            verdict: sheet.verdict(),
            fighters: (0..roster.fighters.len()).map(fighter).collect(),
            notices: warnings.iter().map(|warning| words.fault(warning)).chain(drift).collect(),
            errors: errors.map(|finding| words.say(&finding.says)).collect(),
            others: (of_list.map(|line| words.line(line).label))
                .chain(list.evaluated().told_reserve().map(|says| words.say(&says)))
                .collect(),
            own_cards: own.map(|card| card.label(words.lang())).collect(),
        }
    }
}
