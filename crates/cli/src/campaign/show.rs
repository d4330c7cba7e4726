//! Looking at a campaign. These commands change nothing.

use super::{actions::Whose, emit_json};
use crate::output::{emit, save};
use clap::Subcommand;
use muster_app::sharing::Form;
use muster_app::{
    App, Arg, Id, Result, Voice, Words,
    builder::SectionView,
    campaign::{CampaignView, EntryStatus, OpenCampaign, PartView},
    contest::TieBreak,
    phrase, shown_name,
};
use serde_json::json;
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum Command {
    /// Standings, purses and fighters
    Show {
        name: String,
        /// As things stood after this entry
        #[arg(long, value_name = "ENTRY")]
        after: Option<Id>,
        /// One line of JSON
        #[arg(long)]
        json: bool,
    },
    /// The campaigns on this computer
    List {
        /// One line of JSON
        #[arg(long)]
        json: bool,
    },
    /// The ledger's entries, numbered
    Log {
        name: String,
        /// Prints the report of this entry, to edit and give to `correct`
        #[arg(long, value_name = "ENTRY")]
        report: Option<Id>,
        /// With all that followed from each
        #[arg(long)]
        full: bool,
    },
    /// A warband's account, line by line
    Account {
        #[command(flatten)]
        whose: Whose,
        /// Briskars: his own purse
        #[arg(long)]
        fighter: Option<Id>,
        /// As a spreadsheet
        #[arg(long)]
        csv: bool,
        /// Writes the spreadsheet to a file
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// All that happened to a fighter
    Story {
        #[command(flatten)]
        whose: Whose,
        fighter: Id,
    },
    /// Who can be hired, or what one fighter can buy
    Offers {
        #[command(flatten)]
        whose: Whose,
        fighter: Option<Id>,
    },
    /// Writes a warband's line-up as it now is, as a roster file to check or print
    Roster {
        #[command(flatten)]
        whose: Whose,
        /// With its reserves
        #[arg(long)]
        all: bool,
        /// [default: standard output]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
}

impl Command {
    pub fn run(self, app: &App) -> Result<()> {
        match self {
            Self::Show { name, after, json: true } => {
                emit_json(&app.campaign_area().campaign(&name)?.shown(after)?)
            }
            Self::Show { name, after, .. } => {
                emit(&standings(&app.campaign_area().campaign(&name)?, after)?)
            }
            Self::List { json } => campaigns(app, json),
            Self::Log { name, report: Some(entry), .. } => {
                emit(&app.campaign_area().report_file(name, entry)?)
            }
            Self::Log { name, full, .. } => emit(&log(app, name, full)?),
            Self::Account { whose, fighter, csv, output } if csv || output.is_some() => save(
                app,
                output.as_deref(),
                &app.campaign_area().export_account(whose.name, whose.warband, fighter)?.bytes,
            ),
            Self::Account { whose, fighter, .. } => {
                let account =
                    app.campaign_area().campaign(&whose.name)?.account(whose.warband, fighter)?;
                let rows = account.into_iter().map(|line| {
                    vec![
                        line.date,
                        line.reason,
                        format!("{:+}", line.amount),
                        line.balance.to_string(),
                    ]
                });
                emit(&table(&app.words(), &["date", "reason", "amount", "balance"], 2, rows))
            }
            Self::Story { whose, fighter } => {
                let story = app.campaign_area().campaign(&whose.name)?.story(
                    whose.warband,
                    fighter,
                    usize::MAX,
                )?;
                let lines = story.into_iter().map(|line| {
                    let game = line.game.map(|game| game + " · ").unwrap_or_default();
                    format!("{}  {game}{}\n", line.date, line.lines.join(", "))
                });
                emit(&lines.collect::<String>())
            }
            Self::Offers { whose: Whose { name, warband }, fighter } => {
                let open = app.campaign_area().campaign(&name)?;
                let fighter = fighter.map(|name| open.fighter(warband, name)).transpose()?;
                let view = open.warband(warband, None, fighter)?;
                let own = view.selected.filter(|_| fighter.is_some()).map(|own| own.sections);
                let sections =
                    own.unwrap_or_else(|| view.recruits.into_iter().chain(view.choices).collect());
                emit(&sections.iter().map(offers).collect::<String>())
            }
            Self::Roster { whose, all, output } => {
                let open = app.campaign_area().campaign(&whose.name)?;
                let now = if all { open.list(whose.warband) } else { open.line_up(whose.warband) }?;
                save(
                    app,
                    output.as_deref(),
                    app.sharing_area().export(&now, Form::Json)?.text.as_bytes(),
                )
            }
        }
    }
}

/// Columns two spaces apart. The first `texts` are set to the left, and the figures to the right.
pub fn table(
    words: &Words,
    header: &[&'static str],
    texts: usize,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let header = header.iter().map(|column| words.show(&Arg::Word("campaign-column", column)));
    let rows: Vec<Vec<String>> = [header.collect()].into_iter().chain(rows).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    // A longer name only pushes its own line along.
    let widths: Vec<_> = (0..rows[0].len()).map(|column| width(column).min(60)).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column < texts { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

fn campaigns(app: &App, json: bool) -> Result<()> {
    let all = app.campaign_area().campaigns()?.into_iter().filter(|campaign| !campaign.deleted);
    if json {
        let all = all.map(
            |c| json!({"name": c.name, "game": c.game, "warbands": c.warbands, "games": c.games}),
        );
        return emit_json(&json!({"campaigns": all.collect::<Vec<_>>()}));
    }
    let words = app.words();
    let rows = all.map(|c| {
        vec![c.name, words.game(c.game), c.warbands.len().to_string(), c.games.to_string()]
    });
    emit(&table(&words, &["campaign", "rules", "warbands", "games"], 2, rows))
}

fn standings(open: &OpenCampaign, after: Option<Id>) -> Result<String> {
    let (shown, words) = (open.shown(after)?, open.words());
    let (name, game) = (shown.name.as_str(), words.game(shown.game));
    let mut text =
        words.say(&phrase!("campaign-heading", name = name, game = game, games = shown.games));
    let contest = shown.contest.clone().unwrap_or_default();
    let ties = if contest.scoring().is_some() { contest.tie_breaks() } else { &[] };
    let counts_defeated = open.counts_defeated() && contest.scoring().is_none();
    let mut header = vec!["rank", "warband", "player"];
    header.extend(contest.scoring().map(|_| "points"));
    header.extend(["won", "drawn", "lost"].into_iter().chain(ties.iter().map(|tie| tie.key())));
    header.extend((!contest.tournament).then_some("purse").into_iter().chain(["value"]));
    header.extend(counts_defeated.then_some("defeated"));
    let rated = shown.warbands.iter().flat_map(|w| &w.fighters).any(|f| f.rating.is_some());
    header.extend(rated.then_some("rating"));
    let value = |sum: i32, inexact: bool| format!("{sum}{}", if inexact { "+" } else { "" });
    let rating =
        |own: Option<i32>| rated.then(|| own.map_or("?".to_owned(), |own| own.to_string()));
    let rows = shown.warbands.iter().map(|w| {
        let mut row = vec![w.rank.to_string(), w.name.clone(), w.player.clone()];
        let ties = ties.iter().filter_map(|tie| match tie {
            TieBreak::Objectives => w.objectives,
            TieBreak::Defeated => w.defeated,
            _ => w.opponents,
        });
        let figures = w.points.into_iter().chain([w.won, w.drawn, w.lost]).chain(ties);
        let figures = figures.chain((!contest.tournament).then_some(w.purse));
        row.extend(figures.map(|figure| figure.to_string()));
        row.push(value(w.value, w.inexact));
        row.extend(
            w.defeated
                .filter(|_| counts_defeated)
                .map(|sum| sum.to_string())
                .into_iter()
                .chain(rating(w.rating)),
        );
        row
    });
    text += &format!("\n\n{}", table(&words, &header, 3, rows));
    for warband in shown.warbands.iter().filter(|_| !contest.tournament) {
        let xp = warband.fighters.iter().any(|fighter| fighter.xp.is_some());
        let mut header = vec!["fighter", "state", "value", "paid", "games", "felled"];
        header.extend(
            xp.then_some("xp")
                .into_iter()
                .chain(warband.fighters.iter().any(|f| f.articles.is_some()).then_some("purse")),
        );
        header.extend(rated.then_some("rating"));
        let rows = warband.fighters.iter().map(|f| {
            let states = [
                (!f.alive, "dead"),
                (warband.leader == Some(f.id), "leader"),
                (f.reserve, "reserve"),
            ];
            let state = states.iter().find(|(holds, _)| *holds);
            let state = state.map(|(_, state)| words.show(&Arg::Word("campaign-state", state)));
            let figures =
                [f.paid, f.games, f.felled].into_iter().chain(xp.then(|| f.xp.unwrap_or(0)));
            let figures = figures.chain(f.articles.as_ref().map(|own| own.purse));
            let name = shown_name(&f.name, f.count.map_or(1, i32::from), words.lang());
            [name, state.unwrap_or_default(), value(f.cost, f.inexact)]
                .into_iter()
                .chain(figures.map(|n| n.to_string()))
                .chain(rating(f.rating))
                .collect()
        });
        text += &format!("\n{}\n{}", warband.name, table(&words, &header, 2, rows));
        text.extend(open.stash_line(warband.id, after)?.map(|line| line + "\n"));
    }
    if after.is_none() {
        text += &format!("\n{}", waiting(&open.view()?, &words));
    }
    Ok(text)
}

/// What waits for a player's choice.
fn waiting(view: &CampaignView, words: &Words) -> String {
    let advances = view.pending.iter().map(|prompt| {
        let (warband, name) = (prompt.warband_name.as_str(), prompt.name.as_str());
        match Arg::any(prompt.choices.iter().map(|choice| choice.label.as_str())) {
            _ if prompt.choices.is_empty() => {
                phrase!("campaign-waits-roll", warband = warband, name = name)
            }
            choices => phrase!("campaign-waits", warband = warband, name = name, choices = choices),
        }
    });
    let unled = view.standings.iter().filter(|warband| warband.needs_leader);
    let unled =
        unled.map(|warband| phrase!("campaign-waits-leader", warband = warband.name.as_str()));
    advances.chain(unled).map(|says| words.say(&says) + "\n").collect::<String>()
        + &conflicts(view, words)
}

pub fn conflicts(view: &CampaignView, words: &Words) -> String {
    let mut text = String::new();
    for conflict in view.conflicts.iter().map(|conflict| &conflict.entry) {
        let (what, why) =
            (conflict.title.as_str(), conflict.conflict.as_deref().unwrap_or_default());
        text += &words.say(&phrase!(
            "campaign-set-aside",
            entry = conflict.number,
            what = what,
            why = why
        ));
        text += "\n";
    }
    if view.set_aside > 0 {
        text += &words.say(&phrase!("campaign-use-decide", count = view.set_aside));
    }
    text
}

fn log(app: &App, name: String, full: bool) -> Result<String> {
    let (mut text, words) = (String::new(), app.words());
    for entry in
        app.campaign_area().campaign_log(name, None, false, usize::MAX)?.entries.iter().rev()
    {
        let state = match entry.status {
            EntryStatus::Counts => entry.corrected.then_some("corrected"),
            EntryStatus::Withdrawn => Some("withdrawn"),
            EntryStatus::SetAside => Some("set-aside"),
        };
        let state =
            state.map(|state| format!(" [{}]", words.show(&Arg::Word("campaign-state", state))));
        let (number, state) = (entry.number, state.unwrap_or_default());
        text += &format!("{number:>4}  {}  {}  {}{state}\n", entry.id, entry.date, entry.title);
        text.extend(entry.parts.iter().filter(|_| full).map(|own| part(own, &words)));
    }
    Ok(text)
}

/// What an entry did to one warband.
pub fn part(part: &PartView, words: &Words) -> String {
    let mut text = format!("  {}\n", part.name);
    text.extend(part.lines.iter().map(|line| format!("    {line}\n")));
    text.extend(part.fighters.iter().map(|f| format!("    {} · {}\n", f.name, f.lines.join(", "))));
    if let Some((was, now)) = part.purse.filter(|(was, now)| was != now) {
        text +=
            &format!("    {}\n", words.say(&phrase!("campaign-purse-moves", was = was, now = now)));
    }
    text
}

fn offers(section: &SectionView) -> String {
    let lines = section.offers.iter().map(|offer| {
        let price = offer.price.map_or("?".to_owned(), |price| price.to_string());
        let reason =
            offer.reason.as_ref().map(|reason| format!("  ({reason})")).unwrap_or_default();
        format!("  {price:>4}  {}{reason}\n", offer.label)
    });
    format!("{}\n{}", section.title, lines.collect::<String>())
}
