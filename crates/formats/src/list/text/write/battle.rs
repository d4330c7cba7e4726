//! The Spearheads' headings and the reserve. What they cannot say exactly goes on the `more:` line.

use super::{
    super::reader::{ost, reserve},
    Answers, Asker, Chooser, Dialect, Names, Reader, Writer, lines, quoted,
};
use muster_rules::{CardRef, Kind, Lang, Reserve, Roster, Spearhead};
use serde_json::{Map, Value, json};

impl Writer<'_> {
    pub fn colon(&self) -> &'static str {
        if self.lang == Lang::Fr { " :" } else { ":" }
    }

    /// `suggested` says of each whether one of its lines tells that the builder chose its leader.
    pub fn head_spearheads(
        &self,
        units: &mut [Vec<String>],
        suggested: &[bool],
        more: &mut Map<String, Value>,
    ) {
        let Some(sheet) = &self.sheet.ost else { return };
        for (number, (own, sheet)) in
            self.roster.spearheads.iter().zip(&sheet.spearheads).enumerate()
        {
            let name = (!own.name.is_empty()).then(|| quoted(&own.name));
            let faction = own.faction.map(|id| self.catalog.label(Kind::Faction.of(id), self.lang));
            let parts: Vec<_> =
                name.into_iter().chain(faction).chain([self.words.money(sheet.total)]).collect();
            let heading = format!(
                "{} {}{} {}",
                ost::heading_word(self.lang),
                number + 1,
                self.colon(),
                parts.join(" · ")
            );
            let read = self.read_line(&heading, |reader| reader.spearheads?.pop());
            if read.map(|read| Spearhead { leader_proposed: suggested[number], ..read }).as_ref()
                != Some(own)
            {
                more.insert("spearheads".into(), json!(self.roster.spearheads));
            }
            units[number].insert(0, heading);
        }
    }

    pub fn reserve(&self, more: &mut Map<String, Value>) -> Vec<String> {
        let reserve = &self.roster.reserve;
        if reserve.is_empty() {
            return Vec::new();
        }
        let written = |exact: bool| {
            let label = |card: CardRef| match self.label(card, false) {
                label if exact && !self.is_clear(card) => format!("{label} #{}", card.id),
                label => label,
            };
            let models = reserve
                .fighters
                .iter()
                .filter_map(|own| Some(label(Kind::Profile.of(own.profile?))));
            let items = reserve.items.iter().map(|own| {
                let spell = own.spell.map(|id| format!(" ({})", label(Kind::Spell.of(id))));
                label(Kind::Item.of(own.item)) + &spell.unwrap_or_default()
            });
            let spells = reserve.spells.iter().map(|own| label(Kind::Spell.of(own.item)));
            let names: Vec<_> = models.chain(items).chain(spells).collect();
            let total = self.words.money(self.sheet.reserve.as_ref().map_or(0, |own| own.total));
            format!(
                "{}{} {} - {total}",
                reserve::heading_word(self.roster.game),
                self.colon(),
                names.join(", ")
            )
        };
        let is_whole = |line: &String| {
            let read = self.read_line(line, |Reader { reserved, mut asker, .. }| {
                let (mut read, names) =
                    (Reserve::default(), Names { catalog: self.catalog, roster: self.roster });
                Chooser { names, dialect: Dialect::Muster, asker: &mut asker }
                    .reserve(&reserved, &mut read)
                    .ok()?;
                (asker.questions.is_empty() && asker.warnings.is_empty()).then_some(read)
            });
            read.as_ref() == Some(reserve)
        };
        let line = [false, true].into_iter().map(written).find(is_whole);
        more.extend(line.is_none().then(|| ("reserve".into(), json!(reserve))));
        Vec::from_iter(line)
    }

    fn read_line<T>(&self, line: &str, found: impl FnOnce(Reader) -> Option<T>) -> Option<T> {
        let (lines, answers) = (lines(line).ok()?, Answers::new());
        let roster = Roster::new(self.roster.game, self.roster.faction, None);
        let mut reader =
            Reader::new(self.catalog, &self.lexicon, Dialect::Muster, roster, Asker::new(&answers))
                .past_heading();
        reader.spearheads = Some(Vec::new());
        lines.iter().try_for_each(|line| reader.line(line, &[])).ok()?;
        found(reader)
    }
}
