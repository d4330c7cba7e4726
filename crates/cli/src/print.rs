//! `muster print`.

use crate::output::{Status, check_ending, save, tell};
use clap::{Args, Subcommand, ValueEnum};
use muster_app::{
    App, Fault, Id, Result, phrase,
    printing::{
        self, CardBacks, CardSize, PrintExtras, PrintJob, PrintOptions, PrintPart, PrintSource,
    },
};
use std::{
    fs,
    path::{Path, PathBuf},
};

#[derive(Subcommand)]
pub enum Command {
    /// Prints a list's or a campaign's sheets and cards as a PDF, or as pictures
    Print(Print),
}

#[derive(Args)]
pub struct Print {
    /// A roster file, a text list or a share code; - for standard input
    #[arg(required_unless_present = "campaign", conflicts_with_all = ["campaign", "warband", "standings", "stash", "changed"])]
    file: Option<PathBuf>,
    /// The PDF to write; with --png, a picture or a .zip of them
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
    /// An Ost's roster sheet with its Orders hidden, for the opponent
    #[arg(long)]
    opponent: bool,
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
    /// The cards, with one for each warband's stash
    #[arg(long, requires = "campaign")]
    stash: bool,
    /// Of the cards, only those of this name; may be repeated
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
    /// Of the cards, only those that changed since the window or --changed last saved them as a PDF
    #[arg(long, requires = "campaign")]
    changed: bool,
}

#[derive(Args)]
struct Look {
    /// A picture of each sheet and of each side of a card: OUT.png, or OUT-1.png, OUT-2.png… if there are several
    #[arg(long)]
    png: bool,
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
pub enum Paper {
    A4,
    Letter,
}

impl From<Paper> for printing::Paper {
    fn from(paper: Paper) -> Self {
        match paper {
            Paper::A4 => Self::A4,
            Paper::Letter => Self::Letter,
        }
    }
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
        let Self::Print(print) = self;
        let remembers = print.parts.changed && !print.look.png;
        let app = if remembers { app } else { app.only_reading() };
        let (options, extras, area) = (print.options(), print.extras(), app.print_area());
        let id = print.campaign.clone().unwrap_or_default();
        let source = PrintSource::Campaign { id, warbands: print.warband.clone() };
        let job = match &print.file {
            Some(file) => {
                print.spare_the_list(&print.output)?;
                area.lay_out_list_with(&crate::lists::read(&app, file)?, &options, &extras)?
            }
            None => area.lay_out_with(&source, &options, &extras)?,
        };
        job.check_names(&print.parts.only)?;
        if print.look.png {
            print.save_pictures(&app, &job)?;
        } else if print.output_ends_with("png") {
            let place = print.output.display().to_string();
            return Err(Fault::from(phrase!("print-png-flag")).at(place));
        } else {
            save(&app, Some(&print.output), &job.pdf()?.bytes)?;
        }
        if remembers {
            area.mark_printed(source, job.fingerprints())?;
        }
        job.warning.as_deref().into_iter().for_each(tell);
        Ok(Status::Fine)
    }
}

impl Print {
    fn spare_the_list(&self, output: &Path) -> Result<()> {
        let Some((file, output)) = self.file.as_ref().zip(fs::canonicalize(output).ok()) else {
            return Ok(());
        };
        match fs::canonicalize(file).is_ok_and(|file| file == output) {
            true => Err(Fault::from(phrase!("print-over-list")).at(file.display().to_string())),
            false => Ok(()),
        }
    }

    fn output_ends_with(&self, ending: &str) -> bool {
        self.output.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
    }

    fn save_pictures(&self, app: &App, job: &PrintJob) -> Result<()> {
        let output = &*self.output;
        if self.output_ends_with("zip") {
            return save(app, Some(output), &job.archive()?.bytes);
        } else if output == "-" {
            return save(app, None, &job.png()?.bytes);
        }
        check_ending(output, "png")?;
        if output.is_dir() {
            return Err(Fault::from(phrase!("file-is-folder")).at(output.display().to_string()));
        }
        let pictures = job.pictures()?;
        if let [picture] = &pictures[..] {
            return save(app, Some(output), &picture.bytes);
        }
        let digits = pictures.len().to_string().len();
        for (at, picture) in pictures.iter().enumerate() {
            let mut name = output.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{:0digits$}.png", at + 1));
            let path = output.with_file_name(name);
            self.spare_the_list(&path)?;
            save(app, Some(&path), &picture.bytes)?;
            tell(&path.display().to_string());
        }
        Ok(())
    }

    fn extras(&self) -> PrintExtras {
        let (Self { parts, look, .. }, mut extras) = (self, PrintExtras::default());
        (extras.one_each, extras.pictures) = (look.one_each, look.png);
        (extras.stash, extras.changed) = (parts.stash, parts.changed);
        extras.only = (!parts.only.is_empty()).then(|| parts.only.clone());
        extras
    }

    fn options(&self) -> PrintOptions {
        let Self { parts, look, .. } = self;
        let asked = [
            (parts.standings, PrintPart::Standings),
            (parts.roster, PrintPart::Roster),
            (parts.opponent, PrintPart::Opponent),
            (parts.organiser, PrintPart::Organiser),
            (parts.reference, PrintPart::Reference),
            (parts.report, PrintPart::Report),
            (
                parts.cards || parts.stash || parts.changed || !parts.only.is_empty(),
                PrintPart::Cards,
            ),
        ];
        let asked: Vec<_> = asked.into_iter().filter_map(|(is, part)| is.then_some(part)).collect();
        PrintOptions {
            parts: match asked[..] {
                [] if self.file.is_none() && self.warband.is_empty() => vec![PrintPart::Standings],
                [] => PrintOptions::default().parts,
                _ => asked,
            },
            paper: look.paper.into(),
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
