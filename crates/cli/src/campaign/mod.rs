//! `muster campaign`: a command for each thing that the window does to a campaign.

mod actions;
mod contest;
mod declared;
mod show;

use crate::output::{Status, emit, save, tell};
use clap::{Args, Subcommand};
use muster_app::campaign::{MOST_CAMPAIGN_BYTES, MOST_REPORT_BYTES};
use muster_app::{
    App, Fault, GameId, Id, Result, Voice,
    campaign::CampaignPreview,
    campaign::OptionValue,
    campaign::{Action, Report, Terms},
    json_line, phrase, read_file,
    sharing::MOST_LIST_BYTES,
};
use std::path::{Path, PathBuf};

#[derive(Subcommand)]
pub enum Command {
    /// Runs a campaign: warbands, games, purses and experience
    #[command(subcommand)]
    Campaign(Campaign),
}

#[derive(Subcommand)]
pub enum Campaign {
    /// Starts a campaign
    New {
        name: String,
        /// briskars, kharn-ages, spadassin or argad
        #[arg(long)]
        game: String,
        /// Its warbands never change: no purse, no death, no experience
        #[arg(long)]
        tournament: bool,
        /// A tournament's format file, in place of each list's own
        #[arg(long, value_name = "FILE")]
        format: Option<PathBuf>,
        #[command(flatten)]
        terms: TermsArgs,
        #[command(flatten)]
        contest: contest::ContestArgs,
    },
    /// Buys a list from a new warband's purse
    Join {
        name: String,
        /// A roster file, a text list or a share code
        roster: PathBuf,
        /// Who plays it
        #[arg(long, default_value = "", hide_default_value = true)]
        player: String,
        /// His club: its players do not meet in the first round, if that can be helped
        #[arg(long, default_value = "", hide_default_value = true)]
        club: String,
        /// Lets an illegal list join
        #[arg(long)]
        force: bool,
    },
    /// Records a game, whole or not at all
    Report {
        name: String,
        #[command(flatten)]
        report: ReportArgs,
    },
    /// Replaces an old report, and works out the later entries again
    Correct {
        name: String,
        /// Its number or id, as `log` shows them
        entry: String,
        #[command(flatten)]
        report: ReportArgs,
    },
    #[command(flatten)]
    Look(show::Command),
    #[command(flatten)]
    Act(actions::Command),
    #[command(flatten)]
    Declared(declared::Command),
    #[command(flatten)]
    Contest(contest::Command),
    /// Changes the purse of warbands yet to join, the budget, an option or the points
    Terms {
        name: String,
        #[command(flatten)]
        terms: TermsArgs,
        #[command(flatten)]
        contest: contest::ContestArgs,
        /// Goes back to each list's own budget
        #[arg(long, conflicts_with = "budget")]
        no_budget: bool,
    },
    /// Writes the campaign as one file, with the cards that it needs
    Export {
        name: String,
        /// [default: standard output]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Merges a campaign file into this computer's copy
    Import { file: PathBuf },
    /// Gives a campaign another name on this computer
    Rename { name: String, new_name: String },
    /// Puts a campaign in the bin
    Delete { name: String },
    /// Takes a campaign out of the bin
    Restore { name: String },
}

#[derive(Args)]
pub struct TermsArgs {
    /// What each warband starts with
    #[arg(long, allow_negative_numbers = true)]
    purse: Option<i32>,
    /// The budget of a game's line-up [default: each list's own]
    #[arg(long, allow_negative_numbers = true)]
    budget: Option<i32>,
    /// Briskars: wages, floor, captain. Spadassin: rise. Khârn-Âges: win=N, draw=N, loss=N
    #[arg(long = "option", value_name = "KEY[=VALUE]")]
    options: Vec<String>,
}

#[derive(Args)]
pub struct ReportArgs {
    /// A report file; `-` is standard input
    report: PathBuf,
    /// Shows what would follow, and records nothing
    #[arg(long)]
    dry_run: bool,
}

impl TermsArgs {
    fn over(self, mut terms: Terms) -> Result<Terms> {
        terms.purse = self.purse.unwrap_or(terms.purse);
        terms.budget = self.budget.or(terms.budget);
        for option in self.options {
            let (key, value) = option.split_once('=').unwrap_or((&option, "true"));
            let parsed =
                value.parse().map(OptionValue::Flag).or(value.parse().map(OptionValue::Number));
            let refused = |_| Fault::from(phrase!("campaign-bad-option", value = value)).at(key);
            terms.options.insert(key.to_owned(), parsed.map_err(refused)?);
        }
        Ok(terms)
    }
}

impl ReportArgs {
    fn record(
        self,
        app: &App,
        name: String,
        action: impl FnOnce(Box<Report>) -> Action,
    ) -> Result<()> {
        app.campaign_area().campaign(&name)?;
        let report = read(app, &self.report, MOST_REPORT_BYTES, |bytes| {
            app.campaign_area().read_report(bytes)
        })?;
        let action = action(Box::new(report));
        let done = match self.dry_run {
            true => app.campaign_area().campaign_preview(name, action, false),
            false => app.campaign_area().campaign_act(name, None, action),
        };
        announce(app, &done.map_err(|fault| fault.at(self.report.display().to_string()))?)
    }
}

/// Reads a file, and says what its reader passed over.
fn read<T>(
    app: &App,
    path: &Path,
    most: usize,
    parse: impl FnOnce(&[u8]) -> Result<(T, Vec<Fault>)>,
) -> Result<T> {
    let place = |fault: Fault| fault.at(path.display().to_string());
    let (value, warnings) = read_file(path, most).and_then(|bytes| parse(&bytes)).map_err(place)?;
    warnings.into_iter().for_each(|warning| tell(&app.words().fault(&place(warning))));
    Ok(value)
}

/// Says what followed from an action.
fn announce(app: &App, done: &CampaignPreview) -> Result<()> {
    done.notes.iter().for_each(|note| tell(note));
    let (words, mut text) = (app.words(), done.title.clone() + "\n");
    for part in &done.parts {
        text += &show::part(part, &words);
    }
    if done.unrolled > 0 {
        text += &(words.say(&phrase!("campaign-unrolled", count = done.unrolled)) + "\n");
    }
    if done.reworked > 0 {
        text += &words.say(&phrase!("campaign-reworked", count = done.reworked));
    }
    emit(&text)
}

fn act(app: &App, name: String, action: Action) -> Result<()> {
    announce(app, &app.campaign_area().campaign_act(name, None, action)?)
}

impl Command {
    pub fn run(self, app: App) -> Result<Status> {
        let Self::Campaign(command) = self;
        match command.run(&app) {
            Ok(()) => Ok(Status::Fine),
            Err(fault) if fault.cause.key == "campaign-illegal" => {
                tell(&app.words().fault(&fault));
                tell(&app.words().say(&phrase!("campaign-use-force")));
                Ok(Status::Illegal)
            }
            Err(fault) => Err(fault),
        }
    }
}

impl Campaign {
    fn run(self, app: &App) -> Result<()> {
        match self {
            Self::New { name, game, tournament, format, terms, contest } => {
                let game = GameId::find(&game)?;
                let under = |bytes: &[u8]| {
                    let (file, warnings) = app.sharing_area().read_format(bytes)?;
                    Ok((app.contest_area().under_format(game, file)?, warnings))
                };
                let format =
                    format.map(|path| read(app, &path, MOST_LIST_BYTES, under)).transpose()?;
                let (mut under, budget) = format.unwrap_or_default();
                under.tournament = tournament;
                let terms =
                    terms.over(Terms { budget, ..app.campaign_area().usual_terms(game) })?;
                let started = match tournament {
                    true => phrase!("contest-started", name = name.trim()),
                    false => phrase!("campaign-started", name = name.trim(), purse = terms.purse),
                };
                app.contest_area().create_contest(name, game, terms, contest.over(under)?)?;
                tell(&app.words().say(&started));
                Ok(())
            }
            Self::Join { name, roster, player, club, force } => {
                let open = app.campaign_area().campaign(&name)?;
                let roster = read(app, &roster, MOST_LIST_BYTES, |bytes| open.read_list(bytes))?;
                drop(open);
                announce(
                    app,
                    &app.campaign_area().join_with_club(name, roster, (player, club), force)?,
                )
            }
            Self::Report { name, report } => report.record(app, name, Action::Report),
            Self::Correct { name, entry, report } => report
                .record(app, name, |report| Action::Correct { entry: Id::new(&entry), report }),
            Self::Look(command) => command.run(app),
            Self::Act(command) => command.run(app),
            Self::Declared(command) => command.run(app),
            Self::Contest(command) => command.run(app),
            Self::Terms { name, terms, contest, no_budget } => {
                let open = app.campaign_area().campaign(&name)?;
                let (mut now, contest) = (open.terms(), contest.over(open.contest())?);
                drop(open);
                now.budget.take_if(|_| no_budget);
                announce(
                    app,
                    &app.contest_area().set_contest_terms(name, terms.over(now)?, contest)?,
                )
            }
            Self::Export { name, output } => {
                save(app, output.as_deref(), &app.campaign_area().export_campaign(name)?.bytes)
            }
            Self::Import { file } => import(app, &file),
            Self::Rename { name, new_name } => app.campaign_area().rename_campaign(name, new_name),
            Self::Delete { name } => app.campaign_area().delete_campaign(name),
            Self::Restore { name } => app.campaign_area().restore_campaign(name),
        }
    }
}

fn emit_json(value: &impl serde::Serialize) -> Result<()> {
    emit(&json_line(value))
}

fn import(app: &App, path: &Path) -> Result<()> {
    let done = read(app, path, MOST_CAMPAIGN_BYTES, |bytes| {
        Ok((app.campaign_area().merge_campaign(bytes)?, Vec::new()))
    })?;
    done.warnings.iter().for_each(|warning| tell(warning));
    let (name, added, skipped) = (done.name, done.added, done.skipped);
    tell(&app.words().say(&phrase!(
        "campaign-imported",
        name = name,
        added = added,
        skipped = skipped
    )));
    if done.set_aside > 0 {
        tell(
            show::conflicts(&app.campaign_area().open_campaign(done.id)?, &app.words()).trim_end(),
        );
    }
    Ok(())
}
