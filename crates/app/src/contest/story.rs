//! A game, an evening, the standings or the whole season, told for a chat, as a picture or on paper.

use super::{ContestArea, sheets};
use crate::{
    Download, Result, Words,
    campaign::{CampaignId, CampaignView, OpenCampaign, Sight},
    printing::PrintExtras,
};
use muster_formats::{campaign::write_grid, markdown, safe_file_name};
use muster_rules::{
    Arg, Id, Kind, Passage, Story, Voice,
    ledger::{Change, Event, Outcome, Row, Who},
    phrase,
};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum StorySubject {
    /// By its entry.
    Game(Id),
    /// The games of a day; without one, of the last day that had any.
    Evening(Option<String>),
    Standings,
    /// Round 0 is the current one.
    Pairings(usize),
    Slips(usize),
    Season,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum StoryForm {
    Pdf,
    Png,
    /// The standings, or else the tables and results of the rounds.
    Csv,
}

impl ContestArea<'_> {
    /// Markdown, in parts that a chat takes.
    pub fn story_text(&self, id: CampaignId, subject: StorySubject) -> Result<Vec<String>> {
        let open = self.app.campaign_area().campaign(&id)?;
        Ok(markdown::parts(&Teller::new(&open)?.story(&subject)?))
    }

    pub fn story_file(
        &self,
        id: CampaignId,
        subject: StorySubject,
        form: StoryForm,
    ) -> Result<Download> {
        let open = self.app.campaign_area().campaign(&id)?;
        let teller = Teller::new(&open)?;
        let (story, Teller { view, words, .. }) = (teller.story(&subject)?, &teller);
        let (title, print) = (format!("{} - {}", view.name, story.kind), self.app.print_area());
        let mut printout = print.printout(&print.print_options()?, &PrintExtras::default());
        let (ending, bytes) = match form {
            StoryForm::Pdf => {
                printout.add_story(view.season.game, &story);
                ("pdf", printout.pdf(&title))
            }
            StoryForm::Png => {
                printout.add_story_in_one_piece(view.season.game, &story);
                let picture = printout.pictures().next();
                ("png", picture.ok_or_else(|| phrase!("story-too-long"))?.png)
            }
            StoryForm::Csv => {
                let grid = match subject {
                    StorySubject::Standings => sheets::standings(view, words, true),
                    StorySubject::Pairings(number) | StorySubject::Slips(number) => {
                        sheets::results(std::slice::from_ref(view.round(number)?), words)
                    }
                    StorySubject::Season if !view.contest.rounds.is_empty() => {
                        sheets::results(&view.contest.rounds, words)
                    }
                    _ => return Err(phrase!("story-no-table").into()),
                };
                ("csv", write_grid(&grid, self.app.separator()))
            }
        };
        Ok(Download { name: safe_file_name(&title, ending), bytes })
    }
}

/// Tells only of the fighters whose lists the caller may read.
struct Teller<'a> {
    open: &'a OpenCampaign<'a>,
    view: CampaignView,
    sight: Sight,
    words: Words<'a>,
}

impl<'a> Teller<'a> {
    fn new(open: &'a OpenCampaign<'a>) -> Result<Self> {
        Ok(Self { open, view: open.view()?, sight: open.sight()?, words: open.words() })
    }

    fn story(&self, subject: &StorySubject) -> Result<Story> {
        let (Self { view, words, .. }, ledger) = (self, &self.open.ledger);
        let season = || {
            words.say(&phrase!(
                "print-season",
                game = view.season.name.as_str(),
                games = view.games
            ))
        };
        let (kind, subtitle, passages) = match subject {
            StorySubject::Game(entry) => {
                let row = ledger.find(*entry)?;
                let no_game = || phrase!("campaign-not-a-report", entry = row.number);
                row.report().ok_or_else(no_game)?;
                (phrase!("story-game"), self.day(row.date()), self.game(row))
            }
            StorySubject::Evening(date) => {
                let last = ledger.games().map(|row| row.date()).max();
                let date = date.as_deref().or(last).unwrap_or_default();
                let games = ledger.games().filter(|row| row.date() == date);
                let mut passages: Vec<_> = games.flat_map(|row| self.game(row)).collect();
                if passages.is_empty() {
                    return Err(phrase!("story-no-game").into());
                }
                passages.push(Passage::Heading(words.say(&phrase!("print-table-standings"))));
                passages.push(Passage::Table(sheets::standings(view, words, false)));
                (phrase!("story-evening"), self.day(date), passages)
            }
            StorySubject::Standings => {
                (phrase!("print-table-standings"), season(), self.standings())
            }
            StorySubject::Pairings(number) => {
                let round = view.round(*number)?;
                let table = Passage::Table(sheets::pairings(round, words));
                (
                    phrase!("story-pairings", round = round.number),
                    sheets::title(round, words),
                    vec![table],
                )
            }
            StorySubject::Slips(number) => {
                let round = view.round(*number)?;
                (
                    phrase!("story-slips", round = round.number),
                    sheets::title(round, words),
                    sheets::slips(round, words),
                )
            }
            StorySubject::Season => (phrase!("story-season"), season(), self.season()),
        };
        Ok(Story { kind: words.say(&kind), title: view.name.clone(), subtitle, passages })
    }

    fn day(&self, date: &str) -> String {
        let figures: Vec<usize> = date.split('-').filter_map(|part| part.parse().ok()).collect();
        let [year, month, day] = figures[..] else { return date.to_owned() };
        self.words.say(&phrase!("print-date", day = day, month = month, year = year.to_string()))
    }

    fn standings(&self) -> Vec<Passage> {
        let table = Passage::Table(sheets::standings(&self.view, &self.words, false));
        let (ledger, words) = (&self.open.ledger, &self.words);
        let given = self.view.standings.iter().filter(|own| own.bonus != 0).flat_map(|own| {
            let changes =
                ledger.changes(own.id).filter(|(_, change)| matches!(change, Change::Points(..)));
            let told =
                changes.filter_map(|(_, change)| ledger.state().describe_change(own.id, change));
            told.map(|says| format!("{} · {}", own.name, words.say(&says)))
        });
        let lines = given.chain(self.view.contest.explained.iter().cloned());
        [table].into_iter().chain(lines.map(Passage::Line)).collect()
    }

    fn game(&self, row: Row) -> Vec<Passage> {
        let (Some(report), words, ledger) = (row.report(), &self.words, &self.open.ledger) else {
            return Vec::new();
        };
        let name = |warband| words.show(&ledger.state().name(Who { warband, fighter: None }));
        let scores = report
            .warbands
            .iter()
            .filter_map(|&id| Some(format!("{} {}", name(id), report.objectives.get(&id)?)));
        let scores: Vec<_> = scores.collect();
        let setting = [
            report.round.map(|round| words.say(&phrase!("contest-round", round = round))),
            report.scenario.map(|id| words.show(&Kind::Scenario.of(id).into())),
            (!scores.is_empty())
                .then(|| words.say(&phrase!("story-objectives", scores = scores.join(", ")))),
        ];
        let setting = setting.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let mut passages = vec![Passage::Lead(words.say(&ledger.title(row)))];
        passages.extend((!setting.is_empty()).then_some(Passage::Line(setting)));
        passages.extend(
            (!report.notes.trim().is_empty()).then(|| Passage::Account(report.notes.clone())),
        );
        passages.extend(self.deeds(row, is_notable).into_iter().map(Passage::Line));
        passages
    }

    /// A line for each fighter to whom such a thing happened.
    fn deeds(&self, row: Row, told: fn(&Event) -> bool) -> Vec<String> {
        let (state, words) = (self.open.ledger.state(), &self.words);
        let mut lines = Vec::new();
        for part in row.followed.iter().filter(|part| self.sight.sees(part.warband)) {
            let Some(warband) = state.get(part.warband) else { continue };
            for member in &warband.members {
                let his = |change: &&Change| matches!(change, Change::Fighter(id, event) if *id == member.id && told(event));
                let deeds = part
                    .changes
                    .iter()
                    .filter(his)
                    .filter_map(|own| state.describe_change(warband.id, own));
                let deeds: Vec<_> = deeds.collect();
                if !deeds.is_empty() {
                    let (name, warband, what) =
                        (member.shown(words.lang()), warband.name(), Arg::all(deeds));
                    lines.push(words.say(&phrase!(
                        "story-deed",
                        name = name,
                        warband = warband,
                        what = what
                    )));
                }
            }
        }
        lines
    }

    fn season(&self) -> Vec<Passage> {
        let (words, ledger) = (&self.words, &self.open.ledger);
        let heading = |title| Passage::Heading(words.say(&title));
        let mut passages = vec![heading(phrase!("print-table-standings"))];
        passages.extend(self.standings());
        let mut games: Vec<_> = ledger.games().collect();
        games.sort_by_key(Row::date);
        for evening in games.chunk_by(|one, other| one.date() == other.date()) {
            passages.push(Passage::Heading(self.day(evening[0].date())));
            passages.extend(evening.iter().flat_map(|&row| self.game(row)));
        }
        let dated = |date, line| Passage::Line(format!("{} · {line}", self.day(date)));
        let promoted = ledger.counted().flat_map(|row| {
            self.deeds(row, is_promotion).into_iter().map(move |line| dated(row.date(), line))
        });
        let dead = self.view.dead.iter().rev().map(|one| {
            let (name, warband, what) =
                (one.name.as_str(), one.warband_name.as_str(), one.end.as_str());
            dated(
                &one.date,
                words.say(&phrase!("story-deed", name = name, warband = warband, what = what)),
            )
        });
        let rolls: [(_, Vec<_>); 2] = [
            (phrase!("story-promotions"), promoted.collect()),
            (phrase!("story-dead"), dead.collect()),
        ];
        for (title, lines) in rolls.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            passages.push(heading(title));
            passages.extend(lines);
        }
        passages
    }
}

fn is_promotion(event: &Event) -> bool {
    matches!(event, Event::Promoted { .. } | Event::Skill(_) | Event::Stat { reason: None, .. })
}

fn is_notable(event: &Event) -> bool {
    let fell = matches!(event, Event::Fought { outcome, .. } if *outcome != Outcome::Standing);
    fell || is_promotion(event)
        || matches!(event, Event::Injured(_) | Event::Lost(_) | Event::Duels(_))
}
