use crate::folder::files_of;
use crate::output::{Status, emit, tell};
use muster_app::sharing::FormatFile;
use muster_app::{
    App, Arg, Fault, Result, Severity, Voice, Words, json_line, phrase, read_file,
    sharing::{Checked, Judging, MOST_LIST_BYTES},
};
use rayon::prelude::*;
use serde::Serialize;
use std::path::{Path, PathBuf};

/// Lists checked side by side before any is reported, which bounds the memory.
const BATCH: usize = 64;

#[derive(clap::Args)]
pub struct Check {
    /// Roster files, text lists, share codes, or folders of them; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Prints one line of JSON a file, in order
    #[arg(long)]
    json: bool,
    /// Makes a changed card an error, and ignores a list's own house rules
    #[arg(long)]
    strict: bool,
    /// Imposes this file's budget, options and house rules over each list's own
    #[arg(long, value_name = "FILE")]
    format: Option<PathBuf>,
    /// Holds each list, as a round's, against this entry and its reserve
    #[arg(long, value_name = "FILE")]
    entry: Option<PathBuf>,
}

#[derive(Serialize)]
struct Row<'a, T> {
    file: &'a str,
    #[serde(flatten)]
    outcome: T,
}

#[derive(Serialize)]
struct Unreadable {
    verdict: &'static str,
    message: String,
}

impl Check {
    pub fn run(self, app: &App) -> Result<Status> {
        let format = self.format.as_deref().map(|path| read_format(app, path)).transpose()?;
        let judging = Judging { strict: self.strict, format };
        let entry = self.entry.as_deref().map(|path| {
            let read = read_file(path, MOST_LIST_BYTES)
                .and_then(|bytes| app.sharing_area().read_entry(&bytes, &judging));
            read.map_err(|fault| fault.at(path.display().to_string()))
        });
        let entry = entry.transpose()?;
        let mut statuses = Vec::new();
        let mut files = Vec::new();
        for path in &self.files {
            match files_of(path, self.format.as_deref()) {
                Ok(found) => files.extend(found.into_iter().map(|file| (file, None))),
                Err(fault) => files.push((path.clone(), Some(fault))),
            }
        }
        let check = |(file, fault): &(PathBuf, Option<Fault>)| match fault {
            Some(fault) => Err(fault.clone()),
            None => app.sharing_area().check_round(
                &read_file(file, MOST_LIST_BYTES)?,
                &judging,
                entry.as_ref(),
            ),
        };
        for batch in files.chunks(BATCH) {
            let checked: Vec<_> = batch.par_iter().map(check).collect();
            for ((file, _), checked) in batch.iter().zip(checked) {
                statuses.push(self.report(app, file, checked)?);
            }
        }
        if statuses.len() > 1 && !self.json {
            let count = |status| statuses.iter().filter(|own| **own == status).count();
            emit(&app.words().say(&phrase!(
                "check-tally",
                legal = count(Status::Fine),
                illegal = count(Status::Illegal),
                unsure = count(Status::Unsure),
                unreadable = count(Status::BadInput)
            )))?;
        }
        Ok(statuses.into_iter().max().unwrap_or(Status::Fine))
    }

    fn report(&self, app: &App, file: &Path, checked: Result<Checked>) -> Result<Status> {
        let (file, words) = (&*file.to_string_lossy(), app.words());
        let about =
            |cause: &str| plain(&words.say(&phrase!("fault-at", place = file, cause = cause)));
        let checked = match checked {
            Ok(checked) => checked,
            Err(fault) => {
                let message = words.fault(&fault);
                tell(&about(&message));
                if self.json {
                    let outcome = Unreadable { verdict: "unreadable", message };
                    emit(&json_line(&Row { file, outcome }))?;
                }
                return Ok(Status::BadInput);
            }
        };
        checked.warnings.iter().for_each(|warning| tell(&about(warning)));
        emit(&match self.json {
            true => json_line(&Row { file, outcome: &checked }),
            false => described(file, &checked, &Words::of_game(app.lang(), checked.game)),
        })?;
        Ok(checked.verdict.into())
    }
}

fn read_format(app: &App, path: &Path) -> Result<FormatFile> {
    let in_file = |fault: Fault| fault.at(path.display().to_string());
    let read =
        read_file(path, MOST_LIST_BYTES).and_then(|bytes| app.sharing_area().read_format(&bytes));
    let (format, warnings) = read.map_err(in_file)?;
    warnings.into_iter().for_each(|warning| tell(&app.words().fault(&in_file(warning))));
    Ok(format)
}

/// An entrant's text must not start a line of its own, or drive the terminal.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn described(file: &str, checked: &Checked, words: &Words) -> String {
    let sum = match checked.budget {
        Some(budget) => format!("{} / {}", checked.total, words.money(budget)),
        None => words.money(checked.total),
    };
    let sum = if checked.exact { sum } else { words.say(&phrase!("check-at-least", sum = sum)) };
    let name =
        if checked.name.is_empty() { words.game(checked.game) } else { checked.name.clone() };
    let verdict = Arg::Word("verdict", checked.verdict.key());
    let heading = phrase!("check-heading", file = file, name = name, verdict = verdict, sum = sum);
    let mut lines = vec![words.say(&heading)];
    let width = checked.fighters.iter().map(|fighter| fighter.shown.chars().count()).max();
    let width = width.unwrap_or(0).min(40);
    for (position, fighter) in checked.fighters.iter().enumerate() {
        let home = checked
            .ost
            .iter()
            .flat_map(|ost| &ost.spearheads)
            .find(|own| own.fighters.contains(&position));
        if let Some(home) = home.filter(|own| own.fighters.start == position) {
            lines.push(format!("  {} · {}", home.name, words.money(home.total)));
        }
        let vassal = if home.is_some_and(|own| own.leader == Some(position)) { '☆' } else { ' ' };
        let mark = if checked.leader == Some(position) { '★' } else { vassal };
        lines.push(format!("  {mark} {:width$} {:>4}", fighter.shown, fighter.cost));
    }
    let markers = checked.ost.as_ref().and_then(|ost| ost.markers);
    let markers = markers
        .map(|count| phrase!("fault-at", place = Arg::Word("stat", "markers"), cause = count));
    let reserve = checked
        .reserve
        .map(|sum| phrase!("fault-at", place = phrase!("reserve-name"), cause = words.money(sum)));
    lines.extend(markers.iter().chain(&reserve).map(|says| format!("  {}", words.say(says))));
    for finding in &checked.findings {
        let severity = match finding.severity {
            Severity::Error => phrase!("check-error"),
            Severity::Unsure => phrase!("check-unsure"),
            Severity::Warning => phrase!("check-warning"),
        };
        let said = words.say(&phrase!("fault-at", place = severity, cause = &*finding.message));
        lines.push(format!("  {said} [{}; {}]", finding.rule, finding.source));
    }
    lines.iter().map(|line| plain(line)).collect::<Vec<_>>().join("\n")
}
