//! `muster print`.

use crate::output::{Status, save, tell};
use clap::{Args, Subcommand, ValueEnum};
use muster_app::{
    App, Fault, Id, Result, phrase,
    printing::{self, CardBacks, CardSize, PrintOptions, PrintPart, PrintSource},
};
use std::{fs, path::PathBuf};

#[derive(Subcommand)]
pub enum Command {
    /// Prints a list's or a campaign's sheets and cards as a PDF
    Print(Print),
}

#[derive(Args)]
pub struct Print {
    /// A roster file, a text list or a share code; - for standard input
    #[arg(required_unless_present = "campaign", conflicts_with_all = ["campaign", "warband", "standings"])]
    file: Option<PathBuf>,
    /// The PDF to write
    #[arg(short, long, value_name = "OUT.pdf")]
    output: PathBuf,
    /// Prints from this campaign, as it now stands, instead of a file
    #[arg(long, value_name = "NAME")]
    campaign: Option<String>,
    /// Only this warband of the campaign; may be repeated
    #[arg(long, value_name = "NAME", requires = "campaign")]
    warband: Vec<Id>,
    #[command(
        flatten,
        next_help_heading = "What to print [default: --roster --cards; of a whole campaign, --standings]"
    )]
    parts: Parts,
    #[command(flatten, next_help_heading = "How")]
    look: Look,
}

#[derive(Args)]
struct Parts {
    /// The roster sheet
    #[arg(long)]
    roster: bool,
    /// A card for each fighter, mount and spell
    #[arg(long)]
    cards: bool,
    /// The organiser's list: itemised costs, verdict, catalogue version and changed cards
    #[arg(long)]
    organiser: bool,
    /// The rules that this warband uses
    #[arg(long)]
    reference: bool,
    /// A blank game report
    #[arg(long)]
    report: bool,
    /// The campaign sheet: standings, careers and accounts
    #[arg(long, requires = "campaign")]
    standings: bool,
}

#[derive(Args)]
struct Look {
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// The size of the cards
    #[arg(long, default_value = "poker", ignore_case = true)]
    size: Size,
    /// Gives the cards backs
    #[arg(long, default_value = "none", ignore_case = true)]
    backs: Backs,
    /// One card a fighter: what does not fit keeps its name, and its text is on the back or on the --reference sheet
    #[arg(long)]
    one_each: bool,
    /// Lines on white, with no filled borders
    #[arg(long)]
    ink_saving: bool,
    /// Adds cards to fill in by hand
    #[arg(long, value_name = "N", default_value_t = 0)]
    blank_cards: u8,
    /// Leaves out the cut marks
    #[arg(long)]
    no_cut_marks: bool,
    /// Leaves out the photos
    #[arg(long)]
    no_portraits: bool,
    /// Leaves out the spells' own cards
    #[arg(long)]
    no_spell_cards: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, ValueEnum)]
enum Size {
    /// 63 × 88 mm
    Poker,
    /// 70 × 120 mm
    Tarot,
}

#[derive(Clone, Copy, ValueEnum)]
enum Backs {
    None,
    /// On every other page, to print on both sides, turned on the long edge
    Duplex,
    /// Beside each front, to fold over
    Fold,
}

impl Command {
    pub fn run(self, app: App) -> Result<Status> {
        let (Self::Print(print), app) = (self, app.only_reading());
        let (options, one_each) = (print.options(), print.look.one_each);
        let job = match &print.file {
            Some(file) => {
                let output = fs::canonicalize(&print.output).ok();
                if output.is_some() && output == fs::canonicalize(file).ok() {
                    return Err(
                        Fault::from(phrase!("print-over-list")).at(file.display().to_string())
                    );
                }
                app.print_area().lay_out_list(
                    &crate::lists::read(&app, file)?,
                    &options,
                    one_each,
                )?
            }
            None => {
                let (id, warbands) = (print.campaign.unwrap_or_default(), print.warband);
                app.print_area().lay_out(
                    &PrintSource::Campaign { id, warbands },
                    &options,
                    one_each,
                )?
            }
        };
        save(&app, Some(&print.output), &job.pdf()?.bytes)?;
        job.warning.as_deref().into_iter().for_each(tell);
        Ok(Status::Fine)
    }
}

impl Print {
    fn options(&self) -> PrintOptions {
        let Self { parts, look, .. } = self;
        let asked = [
            (parts.standings, PrintPart::Standings),
            (parts.roster, PrintPart::Roster),
            (parts.organiser, PrintPart::Organiser),
            (parts.reference, PrintPart::Reference),
            (parts.report, PrintPart::Report),
            (parts.cards, PrintPart::Cards),
        ];
        let asked: Vec<_> = asked.into_iter().filter_map(|(is, part)| is.then_some(part)).collect();
        PrintOptions {
            parts: match asked[..] {
                [] if self.file.is_none() && self.warband.is_empty() => vec![PrintPart::Standings],
                [] => PrintOptions::default().parts,
                _ => asked,
            },
            paper: match look.paper {
                Paper::A4 => printing::Paper::A4,
                Paper::Letter => printing::Paper::Letter,
            },
            size: match look.size {
                Size::Poker => CardSize::Poker,
                Size::Tarot => CardSize::Tarot,
            },
            backs: match look.backs {
                Backs::None => CardBacks::None,
                Backs::Duplex => CardBacks::Duplex,
                Backs::Fold => CardBacks::Fold,
            },
            ink_saving: look.ink_saving,
            cut_marks: !look.no_cut_marks,
            portraits: !look.no_portraits,
            spell_cards: !look.no_spell_cards,
            blank_cards: look.blank_cards,
        }
    }
}
