//! Cards and sheets, for paper and for the screen.

mod packs;
mod portraits;
mod records;
pub(crate) mod several;

pub use muster_print::{CardBacks, CardSize, Paper, PhotoCrop, PrintOptions, PrintPart};
pub use portraits::OpenPhoto;

use crate::{Download, EvaluatedList, Result, Upload, WarbandId};
use muster_formats::safe_file_name;
use muster_print::Printout;
use muster_rules::{Arg, GameId, Id, Voice, phrase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// More pages than this are printed, but not previewed.
const MOST_PREVIEWED: usize = 24;

area! {
    /// Cards, sheets and photos.
    PrintArea, print_area
}

commands! {
    PrintArea:
    #[role(Player)]
    fn print_options() -> PrintOptions;
    #[role(Player)]
    fn set_print_options(options: PrintOptions) -> ();
    #[role(Player)]
    fn one_card_each() -> bool;
    #[role(Player)]
    fn set_one_card_each(on: bool) -> ();
    #[role(Player, own_source(&source))]
    fn print_preview(source: PrintSource, options: PrintOptions, one_each: Option<bool>) -> PrintPreview;
    #[role(Player, own_warband(&id))]
    fn card_preview(id: WarbandId, fighter: Id) -> PrintPreview;
    #[role(Player)]
    fn open_photo(file: Upload) -> OpenPhoto;
    #[role(Player)]
    fn add_portrait(photo: Upload, crop: PhotoCrop) -> String;
    #[role(Player)]
    fn portrait(key: String) -> Option<String>;
    files:
    #[role(Player, own_source(&source))]
    fn print_pdf(source: PrintSource, options: PrintOptions, one_each: Option<bool>);
    #[role(Player, own_source(&source))]
    fn phone_file(source: PrintSource);
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PrintSource {
    Warband(WarbandId),
    /// With no warbands named, all of them.
    Campaign {
        id: String,
        warbands: Vec<Id>,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct PrintPreview {
    pub game: GameId,
    pub title: String,
    /// As SVG.
    pub pages: Vec<String>,
    pub count: usize,
    pub warning: Option<String>,
}

/// Pages that are laid out.
pub struct PrintJob {
    game: GameId,
    title: String,
    printout: Printout,
    /// Names the characters that cannot be printed.
    pub warning: Option<String>,
}

impl PrintJob {
    pub fn pdf(&self) -> Result<Download> {
        if self.printout.page_count() == 0 {
            return Err(phrase!("print-nothing").into());
        }
        let name = safe_file_name(&self.title, "pdf");
        Ok(Download { name, bytes: self.printout.pdf(&self.title) })
    }

    fn preview(self) -> PrintPreview {
        let (pages, count) = (self.printout.svg(MOST_PREVIEWED), self.printout.page_count());
        PrintPreview { game: self.game, title: self.title, pages, count, warning: self.warning }
    }
}

impl PrintArea<'_> {
    /// As the window last left them.
    pub fn print_options(&self) -> Result<PrintOptions> {
        Ok(self.app.read(|tables| Ok(tables.setting(&self.options_key())?))?.unwrap_or_default())
    }

    fn options_key(&self) -> String {
        self.app.player().map_or_else(|| "print".to_owned(), |player| format!("print@{player}"))
    }

    fn set_print_options(&self, options: PrintOptions) -> Result<()> {
        self.app.write(|tables| Ok(tables.set_setting(&self.options_key(), &options)?))
    }

    /// As the window last left it. It is no field of [`PrintOptions`], which programs build whole.
    fn one_card_each(&self) -> Result<bool> {
        Ok(self
            .app
            .read(|tables| Ok(tables.setting(&(self.options_key() + "/one-each"))?))?
            .unwrap_or(true))
    }

    fn set_one_card_each(&self, on: bool) -> Result<()> {
        self.app.write(|tables| Ok(tables.set_setting(&(self.options_key() + "/one-each"), &on)?))
    }

    pub fn print_list(&self, list: &EvaluatedList, options: &PrintOptions) -> Result<PrintJob> {
        self.lay_out_list(list, options, false)
    }

    /// With `one_each`, a fighter takes one card.
    pub fn lay_out_list(
        &self,
        list: &EvaluatedList,
        options: &PrintOptions,
        one_each: bool,
    ) -> Result<PrintJob> {
        let mut printout = Printout::new(options, self.app.lang()).one_each(one_each);
        printout.add_sheets_with_packs(list.evaluated(), &self.pack_values(list)?);
        if options.parts.contains(&PrintPart::Report) {
            printout.add_report(list.roster.game, &records::friendly_report(list, self.app.lang()));
        }
        printout.add_cards(list.evaluated(), &self.portraits(&list.roster.fighters)?);
        Ok(self.job(list.roster.game, &list.roster.name, printout))
    }

    pub fn print(&self, source: &PrintSource, options: &PrintOptions) -> Result<PrintJob> {
        self.lay_out(source, options, false)
    }

    pub fn lay_out(
        &self,
        source: &PrintSource,
        options: &PrintOptions,
        one_each: bool,
    ) -> Result<PrintJob> {
        let (open, named) = match source {
            PrintSource::Warband(id) => {
                return self.lay_out_list(&self.app.library_area().warband(id)?, options, one_each);
            }
            PrintSource::Campaign { id, warbands } => {
                (self.app.campaign_area().campaign(id)?, warbands)
            }
        };
        let (view, state) = (open.view()?, open.ledger.state());
        let warbands: Vec<_> = match named.is_empty() {
            true => {
                view.standings.iter().filter(|own| own.seen).map(|standing| standing.id).collect()
            }
            false => named.iter().map(|&it| Ok(state.warband(it)?.id)).collect::<Result<_>>()?,
        };
        let (mut printout, mut title) =
            (Printout::new(options, self.app.lang()).one_each(one_each), view.name.clone());
        if options.parts.contains(&PrintPart::Standings) {
            printout.add_chronicle(state.game, &records::chronicle(&open, &view, &warbands)?);
        }
        let mut line_ups = Vec::new();
        for &warband in &warbands {
            let (line_up, with_reserves) =
                (records::line_up_sheet(&open, warband)?, open.list(warband)?);
            printout.add_sheets_with_packs(line_up.evaluated(), &self.pack_values(&line_up)?);
            printout.add_cards(
                with_reserves.evaluated(),
                &self.portraits(&with_reserves.roster.fighters)?,
            );
            if named.len() == 1 {
                title.clone_from(&line_up.roster.name);
            }
            line_ups.push(line_up);
        }
        if options.parts.contains(&PrintPart::Report) {
            // Nobody knows yet which of many warbands will meet.
            let sides = if named.is_empty() && line_ups.len() > 2 { &[] } else { &line_ups[..] };
            printout.add_report(
                state.game,
                &records::report(state.game, &view.name, sides, self.app.lang()),
            );
        }
        Ok(self.job(state.game, &title, printout))
    }

    fn job(&self, game: GameId, title: &str, printout: Printout) -> PrintJob {
        let (words, letters) = (self.app.words(), printout.unprintable());
        let named = letters.iter().take(12).map(|&it| format!("{it} (U+{:04X})", u32::from(it)));
        let more = (letters.len() > 12).then(|| "…".to_owned());
        let warning = phrase!("print-unprintable", letters = Arg::any(named.chain(more)));
        let title = match title.trim() {
            "" => words.say(&phrase!("print-unnamed")),
            title => title.to_owned(),
        };
        PrintJob {
            game,
            title,
            printout,
            warning: (!letters.is_empty()).then(|| words.say(&warning)),
        }
    }

    fn print_preview(
        &self,
        source: PrintSource,
        options: PrintOptions,
        one_each: Option<bool>,
    ) -> Result<PrintPreview> {
        Ok(self.lay_out(&source, &options, one_each == Some(true))?.preview())
    }

    fn print_pdf(
        &self,
        source: PrintSource,
        options: PrintOptions,
        one_each: Option<bool>,
    ) -> Result<Download> {
        self.lay_out(&source, &options, one_each == Some(true))?.pdf()
    }

    /// The sides of one fighter's card; none once he has left.
    pub fn card_preview(&self, id: WarbandId, fighter: Id) -> Result<PrintPreview> {
        let list = self.app.library_area().warband(&id)?;
        let mut printout = Printout::new(&self.print_options()?, self.app.lang());
        if let Some(position) = list.roster.position(fighter) {
            let portraits = self.portraits(&list.roster.fighters[position..=position])?;
            printout.add_fighter(list.evaluated(), position, &portraits);
        }
        Ok(self.job(list.roster.game, &list.roster.name, printout).preview())
    }

    /// One HTML file for a phone.
    pub fn phone_page(&self, list: &EvaluatedList) -> Result<String> {
        Ok(muster_print::phone_page(
            list.evaluated(),
            &self.portraits(&list.roster.fighters)?,
            self.app.lang(),
        ))
    }

    /// Of a campaign, the first warband named.
    fn phone_file(&self, source: PrintSource) -> Result<Download> {
        let list = match source {
            PrintSource::Warband(id) => self.app.library_area().warband(&id)?,
            PrintSource::Campaign { id, warbands } => records::line_up_sheet(
                &self.app.campaign_area().campaign(&id)?,
                warbands.first().copied().unwrap_or_default(),
            )?,
        };
        let name = safe_file_name(&list.roster.name, "html");
        Ok(Download { name, bytes: self.phone_page(&list)?.into_bytes() })
    }
}
