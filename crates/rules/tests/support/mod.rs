//! What the tests of every game build their lists with.

use muster_rules::*;
use serde_json::Value;
use std::sync::Arc;

/// Says keys and ids in place of sentences.
pub struct Keys;

impl Voice for Keys {
    fn lang(&self) -> Lang {
        Lang::En
    }

    fn say(&self, phrase: &Phrase) -> String {
        let args: Vec<_> = phrase.args.iter().map(|(_, arg)| self.show(arg)).collect();
        format!("{}({})", phrase.key, args.join(" "))
    }

    fn show(&self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Plain(text) => text.clone(),
            Arg::Card(card) => card.id.to_string(),
            Arg::Word(_, word) => (*word).to_owned(),
            Arg::Phrase(phrase) => self.say(phrase),
            Arg::All(all) | Arg::Any(all) => {
                all.iter().map(|arg| self.show(arg)).collect::<Vec<_>>().join(", ")
            }
            other => format!("{other:?}"),
        }
    }
}

pub struct List {
    pub catalog: Arc<Catalog>,
    pub roster: Roster,
    pub sheet: Sheet,
}

impl List {
    pub fn of(mut roster: Roster) -> Self {
        roster.number_fighters();
        let catalog = roster.game.catalog().with_roster(&roster).unwrap();
        Self { sheet: evaluate(&catalog, &roster), catalog, roster }
    }

    pub fn read(json: Value) -> Self {
        Self::of(serde_json::from_value(json).unwrap())
    }

    pub fn evaluated(&self) -> Evaluated<'_> {
        Evaluated { catalog: &self.catalog, roster: &self.roster, sheet: &self.sheet }
    }

    pub fn edited(&self, edit: &Edit) -> Self {
        Self::of(self.roster.edited(&self.catalog, edit).unwrap())
    }

    pub fn rules(&self, severity: Severity) -> Vec<&'static str> {
        let found = self.sheet.findings.iter().filter(|finding| finding.severity == severity);
        let mut rules: Vec<_> = found.map(|finding| finding.rule).collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }

    pub fn errors(&self) -> Vec<&'static str> {
        self.rules(Severity::Error)
    }

    pub fn stat(&self, fighter: usize, stat: &str) -> i32 {
        self.sheet.fighters[fighter].stats.get(stat).unwrap()
    }

    pub fn face(&self, fighter: usize) -> Face {
        self.roster.game.face(self.evaluated(), fighter, &Keys)
    }

    pub fn figure(&self, fighter: usize, key: &str) -> String {
        let face = self.face(fighter);
        let mut figures = face.characteristics.into_iter().chain(face.derived);
        figures.find(|figure| figure.key == key).unwrap().value.unwrap()
    }

    pub fn offer(&self, subject: Subject, label: &str) -> Offer {
        let mut offers = menu(self.evaluated(), subject).into_iter().flat_map(|it| it.offers);
        offers.find(|offer| Keys.show(&offer.label) == label).unwrap()
    }
}
