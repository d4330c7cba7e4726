//! Entries, rounds and points, for a tournament or a league.

use super::{
    act,
    actions::{ByHand, Whose},
    emit_json, read,
    show::table,
};
use crate::folder::files_of;
use crate::output::{emit, save};
use clap::{Args, Subcommand, ValueEnum};
use muster_app::{
    App, Fault, Id, Result, Upload, Voice,
    campaign::{Action, JoiningList},
    contest::{Contest, Draw, EntryList, RoundStep, StoryForm, StorySubject, System, TieBreak},
    phrase,
    sharing::MOST_LIST_BYTES,
};
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum Command {
    /// Judges the lists in files or in a saved chat thread, against the campaign's format
    Entries {
        name: String,
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Enters each player's last list, unless it is illegal
        #[arg(long)]
        enter: bool,
    },
    /// Pairs and records the next round
    Pair {
        name: String,
        /// Decides between equal pairings [default: made from the campaign and the round]
        #[arg(long)]
        seed: Option<u64>,
        /// Sits this round out
        #[arg(long, value_name = "WARBAND")]
        absent: Vec<Id>,
        /// Pairs the current round anew, if it has no result yet
        #[arg(long)]
        again: bool,
        /// One line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Shows the current round's tables
    Round {
        name: String,
        /// An earlier round
        number: Option<usize>,
    },
    /// Two warbands change places in the current round
    Swap {
        #[command(flatten)]
        whose: Whose,
        other: Id,
    },
    /// A late arrival meets the warband that had the bye, or else has it
    Seat(Whose),
    /// Takes a warband out of the current round
    Unseat(Whose),
    /// Takes away a table whose game will not be played
    Void { name: String, table: usize },
    /// Gives the current round a scenario, or with none takes it away
    Scenario { name: String, scenario: Option<Id> },
    /// A warband keeps its games, and is paired no more
    #[command(visible_alias = "retire")]
    Drop {
        #[command(flatten)]
        whose: Whose,
        /// Brings it back
        #[arg(long)]
        back: bool,
    },
    /// Gives or takes points of the standings
    Points {
        #[command(flatten)]
        whose: Whose,
        #[command(flatten)]
        by_hand: ByHand,
    },
    /// Says which club a warband's player is from
    Club {
        #[command(flatten)]
        whose: Whose,
        club: String,
    },
    /// Writes a sheet or a story: Markdown for a chat, or a PDF, a PNG or a CSV
    Tell {
        name: String,
        what: Subject,
        /// A game's entry, an evening's date, or a round's number [default: the last]
        which: Option<String>,
        /// Its ending, `.pdf`, `.png` or `.csv`, says what to write
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Subject {
    Game,
    Evening,
    Standings,
    Pairings,
    Slips,
    Season,
}

#[derive(Args)]
pub struct ContestArgs {
    /// For a win, a draw and a loss, or `none`
    #[arg(long, value_name = "3/1/0", allow_hyphen_values = true)]
    points: Option<String>,
    /// In order, among objectives, defeated and opponents, or `none`
    #[arg(long, value_name = "LIST")]
    ties: Option<String>,
    /// Everyone meets once, in place of Swiss rounds
    #[arg(long, conflicts_with = "swiss")]
    round_robin: bool,
    /// Goes back to Swiss rounds
    #[arg(long)]
    swiss: bool,
    /// How many rounds there will be
    #[arg(long)]
    rounds: Option<i32>,
    /// How long a round lasts
    #[arg(long)]
    minutes: Option<i32>,
}

impl ContestArgs {
    pub fn over(self, mut contest: Contest) -> Result<Contest> {
        match self.points.as_deref().map(str::trim) {
            Some("none") => (contest.points, contest.ties) = (None, None),
            Some(typed) => {
                let figures: Option<Vec<i32>> =
                    typed.split(['/', ',']).map(|own| own.trim().parse().ok()).collect();
                let points = figures.and_then(|figures| figures.try_into().ok());
                contest.points = Some(points.ok_or_else(|| {
                    Fault::from(phrase!("contest-bad-points", value = typed)).at("--points")
                })?);
            }
            None => {}
        }
        if let Some(typed) = self.ties {
            let keys = || TieBreak::ALL.iter().map(|tie| tie.key());
            let tie = |word: &str| {
                let known = TieBreak::ALL.iter().find(|tie| tie.key().eq_ignore_ascii_case(word));
                known.copied().ok_or_else(|| {
                    Fault::unknown(phrase!("contest-what-tie"), word, keys()).at("--ties")
                })
            };
            let words =
                typed.split(',').map(str::trim).filter(|word| !matches!(*word, "" | "none"));
            contest.ties = Some(words.map(tie).collect::<Result<_>>()?);
        }
        if self.round_robin || self.swiss {
            contest.system = if self.swiss { System::Swiss } else { System::RoundRobin };
        }
        contest.rounds = self.rounds.or(contest.rounds);
        contest.minutes = self.minutes.or(contest.minutes);
        Ok(contest)
    }
}

impl Command {
    pub fn run(self, app: &App) -> Result<()> {
        let step = |name: String, step| {
            act(app, name.clone(), Action::Round { round: 0, step })?;
            emit(&round(app, name, 0)?)
        };
        match self {
            Self::Entries { name, files, enter } => entries(app, name, &files, enter),
            Self::Pair { name, seed, absent, again, json } => {
                let mut draw = Draw::default();
                (draw.seed, draw.absent, draw.again) = (seed, absent, again);
                let action = Action::Round { round: 0, step: RoundStep::Pair(draw) };
                app.campaign_area().campaign_act(name.clone(), None, action)?;
                match app.campaign_area().campaign(&name)?.shown_rounds().last().filter(|_| json) {
                    Some(last) => emit_json(last),
                    None => emit(&round(app, name, 0)?),
                }
            }
            Self::Round { name, number } => emit(&round(app, name, number.unwrap_or(0))?),
            Self::Swap { whose, other } => step(whose.name, RoundStep::Swap(whose.warband, other)),
            Self::Seat(whose) => step(whose.name, RoundStep::Seat(whose.warband)),
            Self::Unseat(whose) => step(whose.name, RoundStep::Unseat(whose.warband)),
            Self::Void { name, table } => step(name, RoundStep::Void(table)),
            Self::Scenario { name, scenario } => {
                act(app, name, Action::Round { round: 0, step: RoundStep::Scenario(scenario) })
            }
            Self::Drop { whose: Whose { name, warband }, back } => {
                act(app, name, Action::Retire { warband, retired: !back })
            }
            Self::Points { whose: Whose { name, warband }, by_hand: ByHand { amount, reason } } => {
                act(app, name, Action::Points { warband, amount, reason })
            }
            Self::Club { whose: Whose { name, warband }, club } => {
                act(app, name, Action::Club { warband, club })
            }
            Self::Tell { name, what, which, output } => tell(app, name, what, which, output),
        }
    }
}

fn round(app: &App, name: String, number: usize) -> Result<String> {
    let (view, words) = (app.campaign_area().open_campaign(name)?, app.words());
    let round = view.round(number)?;
    let rows = round.tables.iter().map(|table| {
        let [one, other] = table.seats.each_ref().map(|seat| seat.name.clone());
        let result = table.result.as_ref().map(|own| own.told.clone());
        vec![table.number.to_string(), one, other, result.unwrap_or_default()]
    });
    let bye = round.bye.iter().map(|bye| {
        vec![String::new(), bye.name.clone(), words.say(&phrase!("contest-bye")), String::new()]
    });
    let title = words.say(&phrase!("contest-round", round = round.number));
    Ok(format!(
        "{title}\n{}",
        table(&words, &["table", "warband", "opponent", "result"], 4, rows.chain(bye))
    ))
}

fn entries(app: &App, name: String, paths: &[PathBuf], enter: bool) -> Result<()> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(files_of(path, None).map_err(|fault| fault.at(path.display().to_string()))?);
    }
    let upload = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        read(app, path, MOST_LIST_BYTES, |bytes| {
            Ok((JoiningList::File(Upload::new(name, bytes)), Vec::new()))
        })
    };
    let rows = app
        .contest_area()
        .check_entries(name.clone(), files.iter().map(upload).collect::<Result<_>>()?)?;
    let (words, mut text) = (app.words(), String::new());
    for row in &rows {
        let state = match row.verdict {
            _ if row.superseded => "superseded",
            _ if row.known => "known",
            Some(muster_app::Verdict::Legal) => "legal",
            Some(muster_app::Verdict::Unsure) => "unsure",
            Some(muster_app::Verdict::Illegal) => "illegal",
            None => "unread",
        };
        let total = row.total.map(|total| format!("{total}{}", if row.exact { "" } else { "+" }));
        let called = if row.name.is_empty() { &row.source } else { &row.name };
        let state = words.show(&muster_app::Arg::Word("contest-entry", state));
        let cells = [&row.player, &row.club, called, &total.unwrap_or_default(), &state];
        text += &(cells
            .iter()
            .filter(|cell| !cell.is_empty())
            .map(|cell| cell.as_str())
            .collect::<Vec<_>>()
            .join(" · ")
            + "\n");
        text.extend(row.reasons.iter().chain(&row.notices).map(|line| format!("    {line}\n")));
    }
    if enter {
        let fit = rows.into_iter().filter(|row| {
            !row.superseded
                && !row.known
                && row.verdict.is_some_and(|own| own != muster_app::Verdict::Illegal)
        });
        let lists = fit.map(|row| EntryList {
            roster: row.roster,
            player: row.player,
            club: row.club,
            force: false,
        });
        let count = app.contest_area().enter_lists(name, lists.collect())?;
        text += &words.say(&phrase!("contest-entered", count = count));
    }
    emit(&text)
}

fn tell(
    app: &App,
    name: String,
    what: Subject,
    which: Option<String>,
    output: Option<PathBuf>,
) -> Result<()> {
    let round = || {
        which.as_deref().map_or(Ok(0), |own| {
            own.parse().map_err(|_| Fault::from(phrase!("contest-bad-round", value = own)))
        })
    };
    let subject = match what {
        Subject::Game => {
            let log = app.campaign_area().campaign_log(name.clone(), None, true, 1)?;
            let entry = which.as_deref().map(Id::new).or(log.entries.first().map(|last| last.id));
            StorySubject::Game(entry.ok_or_else(|| phrase!("story-no-game"))?)
        }
        Subject::Evening => StorySubject::Evening(which),
        Subject::Standings => StorySubject::Standings,
        Subject::Pairings => StorySubject::Pairings(round()?),
        Subject::Slips => StorySubject::Slips(round()?),
        Subject::Season => StorySubject::Season,
    };
    let Some(path) = output else {
        return emit(&app.contest_area().story_text(name, subject)?.join("\n\n"));
    };
    let form = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => StoryForm::Png,
        Some("csv") => StoryForm::Csv,
        _ => StoryForm::Pdf,
    };
    save(app, Some(&path), &app.contest_area().story_file(name, subject, form)?.bytes)
}
