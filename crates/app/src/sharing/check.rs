//! Judges a list as its player wrote it, or as an organiser wants it.

use super::SharingArea;
use super::evaluated;
use crate::{EvaluatedList, Fault, Result};
use muster_formats::{
    json::Read,
    list::{self, FormatFile},
};
use muster_rules::{
    Arg, Catalog, Entered, Format, GameId, Id, Lang, Layer, Roster, Severity, Stats, Verdict,
    Voice, drift, phrase,
};
use serde::Serialize;
use std::sync::Arc;

#[derive(Debug, Default)]
pub struct Judging {
    /// The list is held to the book and to the catalogue, whatever it says of itself.
    pub strict: bool,
    pub format: Option<FormatFile>,
}

/// What `muster check --json` prints of a list.
#[derive(Debug, Serialize)]
pub struct Checked {
    pub verdict: Verdict,
    pub game: GameId,
    pub name: String,
    pub budget: Option<i32>,
    pub total: i32,
    pub exact: bool,
    pub leader: Option<usize>,
    pub fighters: Vec<CheckedFighter>,
    pub findings: Vec<CheckedFinding>,
    #[serde(flatten)]
    pub ost: Option<CheckedOst>,
    /// What its reserve is worth, which `total` leaves out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reserve: Option<i32>,
    /// What the reader passed over or had to assume.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct CheckedOst {
    pub spearheads: Vec<CheckedSpearhead>,
    pub markers: Option<i32>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct CheckedSpearhead {
    pub name: String,
    pub total: i32,
    /// By his place in `fighters`.
    pub leader: Option<usize>,
    #[serde(skip)]
    pub fighters: std::ops::Range<usize>,
}

#[derive(Debug, Serialize)]
pub struct CheckedFighter {
    pub name: String,
    /// His name as people read it.
    #[serde(skip)]
    pub shown: String,
    pub cost: i32,
    pub stats: Stats,
}

#[derive(Debug, Serialize)]
pub struct CheckedFinding {
    pub rule: &'static str,
    pub severity: Severity,
    pub fighter: Option<usize>,
    pub message: String,
    pub source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruling: Option<String>,
}

impl SharingArea<'_> {
    /// A format file, and what its reader passed over.
    pub fn read_format(&self, bytes: &[u8]) -> Result<(FormatFile, Vec<Fault>)> {
        FormatFile::read(bytes).map(|read| (read.value, read.warnings))
    }

    pub fn check(&self, bytes: &[u8], judging: &Judging) -> Result<Checked> {
        self.check_round(bytes, judging, None)
    }

    /// A list that was entered, for [`Self::check_round`].
    pub fn read_entry(&self, bytes: &[u8], judging: &Judging) -> Result<Roster> {
        let mut entry =
            list::read(bytes, &|game, packs| self.judges_catalog(game, packs, judging))?.roster;
        judging.format.iter().try_for_each(|format| impose(format, &mut entry))?;
        Ok(entry)
    }

    /// As [`Self::check`]. With an `entry`, the list is a round's, and is held against it too.
    pub fn check_round(
        &self,
        bytes: &[u8],
        judging: &Judging,
        entry: Option<&Roster>,
    ) -> Result<Checked> {
        let catalogs = |game, packs: &[Id]| self.judges_catalog(game, packs, judging);
        let Read { value: mut list, mut warnings } = evaluated(list::read(bytes, &catalogs)?);
        // Before anything is imposed, which would pass for a change of the catalogue.
        let drift = drift(&list.catalog, &list.roster, &list.sheet);
        let is_imposed = judging.strict || judging.format.is_some();
        if is_imposed || entry.is_some() {
            let mut roster = list.roster;
            let own_rules = std::mem::take(&mut roster.format.house_rules);
            if let Some(format) = &judging.format {
                impose(format, &mut roster)?;
            }
            if let Some(entry) = entry {
                same_game(entry.game, roster.game)?;
                roster.budget = entry.budget;
                roster.format =
                    Format { house_rules: roster.format.house_rules, ..entry.format.clone() };
                roster
                    .format
                    .house_rules
                    .extend(entry.format.house_rules.clone().into_iter().filter(|_| !is_imposed));
                roster.cards.extend(
                    entry
                        .cards
                        .iter()
                        .filter(|own| roster.cards.iter().all(|it| it.card != own.card))
                        .cloned()
                        .collect::<Vec<_>>(),
                );
            }
            if !own_rules.is_empty() && own_rules != roster.format.house_rules {
                warnings.push(phrase!("check-own-house-rules").into());
            }
            let mut read = list::resolve(roster, &catalogs)?;
            if let Some(entry) = entry {
                let roster = Roster { format: read.roster.format.clone(), ..entry.clone() };
                read.roster = read.roster.drawn(Entered { roster, seat: None });
            }
            list = evaluated(read).value;
            if is_imposed {
                muster_rules::judge_strictly(
                    &list.catalog,
                    &list.roster,
                    &mut list.sheet,
                    judging.strict,
                );
            }
        }
        list.sheet.findings.extend(drift);
        Ok(Checked::new(&list, &warnings, self.app.lang()))
    }

    fn judges_catalog(
        &self,
        game: GameId,
        packs: &[Id],
        judging: &Judging,
    ) -> Result<Arc<Catalog>> {
        let catalog = self.app.catalog(game, packs)?;
        let format = judging.format.as_ref().filter(|own| own.game.is_none_or(|own| own == game));
        match format.filter(|format| !format.cards.is_empty()) {
            Some(format) => {
                let laid = catalog.with(Layer::Official, &format.cards);
                Ok(Arc::new(laid.map_err(|fault| fault.at(phrase!("place-format")))?))
            }
            None => Ok(catalog),
        }
    }
}

fn same_game(wanted: GameId, found: GameId) -> Result<()> {
    let [game, own] = [wanted, found].map(|game| Arg::Word("game", game.id()));
    if wanted == found {
        Ok(())
    } else {
        Err(phrase!("check-other-game", game = game, own = own).into())
    }
}

fn impose(format: &FormatFile, roster: &mut Roster) -> Result<()> {
    same_game(format.game.unwrap_or(roster.game), roster.game)?;
    roster.format = format.format(roster.game).map_err(|f| f.at(phrase!("place-format")))?;
    roster.budget = format.budget.or(roster.budget);
    Ok(())
}

impl Checked {
    fn new(list: &EvaluatedList, warnings: &[Fault], lang: Lang) -> Self {
        let (EvaluatedList { roster, sheet, .. }, words) = (list, list.words(lang));
        let names = words.names().iter().cloned().zip(words.shown_names().iter().cloned());
        let fighters = sheet.fighters.iter().zip(names).map(|(fielded, (name, shown))| {
            CheckedFighter { name, shown, cost: fielded.cost, stats: fielded.stats.clone() }
        });
        let findings = sheet.findings.iter().map(|finding| {
            let muster_words::WordedFinding {
                rule,
                severity,
                fighter,
                message,
                source,
                ruling,
                ..
            } = words.finding(finding);
            CheckedFinding { rule, severity, fighter, message, source, ruling }
        });
        let ost = sheet.ost.as_deref().map(|ost| CheckedOst {
            spearheads: Vec::from_iter(roster.units().zip(&ost.spearheads).map(|(unit, own)| {
                CheckedSpearhead {
                    name: words.show(&roster.spearhead_name(unit.number)),
                    total: own.total,
                    leader: own.leader,
                    fighters: unit.fighters,
                }
            })),
            markers: ost.markers.map(muster_rules::Markers::count),
        });
        Self {
            ost,
            reserve: sheet
                .reserve
                .as_ref()
                .filter(|_| roster.drawn_from.is_none())
                .map(|reserve| reserve.total),
            verdict: sheet.verdict(),
            game: roster.game,
            name: roster.name.clone(),
            budget: roster.budget,
            total: sheet.total,
            exact: sheet.exact,
            leader: sheet.leader,
            fighters: fighters.collect(),
            findings: findings.collect(),
            warnings: warnings.iter().map(|warning| words.fault(warning)).collect(),
        }
    }
}
