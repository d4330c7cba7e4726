//! Cards and sheets, for paper and for the screen.

mod choice;
mod job;
mod packs;
mod portraits;
pub(crate) mod records;
pub(crate) mod several;

pub use choice::{PrintCard, PrintExtras, SincePrinting};
pub use job::{PrintJob, PrintPreview};
pub use muster_print::{CardBacks, CardSize, CardSort, Paper, PhotoCrop, PrintOptions, PrintPart};
pub use portraits::OpenPhoto;

use crate::{Download, EvaluatedList, Result, Upload, WarbandId};
use choice::Chooser;
use muster_formats::safe_file_name;
use muster_print::{InCampaign, Printout};
use muster_rules::{Arg, GameId, Id, Voice, phrase};
use serde::Deserialize;
use std::collections::HashMap;
use ts_rs::TS;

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
    fn print_preview(source: PrintSource, options: PrintOptions, one_each: Option<bool>, extras: Option<PrintExtras>) -> PrintPreview;
    #[role(Player, own_source(&source))]
    fn prints_an_ost(source: PrintSource) -> bool;
    #[role(Player, own_source(&source))]
    fn mark_printed(source: PrintSource, cards: Vec<(String, String)>) -> ();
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
    fn print_pdf(source: PrintSource, options: PrintOptions, one_each: Option<bool>, extras: Option<PrintExtras>);
    #[role(Player, own_source(&source))]
    fn print_png(source: PrintSource, options: PrintOptions, extras: Option<PrintExtras>);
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

impl PrintArea<'_> {
    fn prints_an_ost(&self, source: PrintSource) -> Result<bool> {
        Ok(match source {
            PrintSource::Warband(id) => self.app.library_area().warband(&id)?.roster.is_ost(),
            PrintSource::Campaign { id, .. } => self
                .app
                .campaign_area()
                .campaign(&id)?
                .ledger
                .state()
                .warbands
                .iter()
                .any(|own| own.list.is_ost()),
        })
    }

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
        self.lay_out_list_with(list, options, &PrintExtras { one_each, ..PrintExtras::default() })
    }

    /// A list that is not the library's has never been printed.
    pub fn lay_out_list_with(
        &self,
        list: &EvaluatedList,
        options: &PrintOptions,
        extras: &PrintExtras,
    ) -> Result<PrintJob> {
        self.list_job(list, options, extras, HashMap::new())
    }

    pub(crate) fn printout(&self, options: &PrintOptions, extras: &PrintExtras) -> Printout {
        Printout::new(options, self.app.lang())
            .one_each(extras.one_each)
            .loose(extras.pictures)
            .dated(chrono::Local::now().fixed_offset())
    }

    fn list_job(
        &self,
        list: &EvaluatedList,
        options: &PrintOptions,
        extras: &PrintExtras,
        printed: HashMap<String, String>,
    ) -> Result<PrintJob> {
        let (mut printout, mut chooser) =
            (self.printout(options, extras), Chooser::new(extras, printed));
        printout.add_sheets_with_packs(list.evaluated(), &self.pack_values(list)?);
        if options.parts.contains(&PrintPart::Report) {
            printout.add_report(list.roster.game, &records::friendly_report(list, self.app.lang()));
        }
        printout.add_chosen_cards(
            list.evaluated(),
            &self.portraits(&list.roster.fighters)?,
            &InCampaign::default(),
            |card| chooser.wants(None, card),
        );
        let job = self.job(list.roster.game, &list.roster.name, printout, chooser.cards);
        Ok(PrintJob { faction: list.roster.faction, ..job })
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
        self.lay_out_with(source, options, &PrintExtras { one_each, ..PrintExtras::default() })
    }

    pub fn lay_out_with(
        &self,
        source: &PrintSource,
        options: &PrintOptions,
        extras: &PrintExtras,
    ) -> Result<PrintJob> {
        let (open, named) = match source {
            PrintSource::Warband(id) => {
                let list = self.app.library_area().warband(id)?;
                return self.list_job(&list, options, extras, self.last_printed(id)?);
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
        let (mut printout, mut title) = (self.printout(options, extras), view.name.clone());
        let mut chooser = Chooser::new(extras, self.last_printed(open.id())?);
        if options.parts.contains(&PrintPart::Standings) {
            printout.add_chronicle(state.game, &records::chronicle(&open, &view, &warbands)?);
        }
        let mut line_ups = Vec::new();
        for &warband in &warbands {
            let (line_up, with_reserves) =
                (records::line_up_sheet(&open, warband)?, open.list(warband)?);
            printout.add_sheets_with_packs(line_up.evaluated(), &self.pack_values(&line_up)?);
            printout.add_chosen_cards(
                with_reserves.evaluated(),
                &self.portraits(&with_reserves.roster.fighters)?,
                &records::in_campaign(&open, warband, extras.stash)?,
                |card| chooser.wants(Some((warband, &line_up.roster.name)), card),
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
        Ok(self.job(state.game, &title, printout, chooser.cards))
    }

    fn job(
        &self,
        game: GameId,
        title: &str,
        printout: Printout,
        cards: Vec<PrintCard>,
    ) -> PrintJob {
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
            faction: None,
            title,
            printout,
            cards,
            warning: (!letters.is_empty()).then(|| words.say(&warning)),
        }
    }

    fn print_preview(
        &self,
        source: PrintSource,
        options: PrintOptions,
        one_each: Option<bool>,
        extras: Option<PrintExtras>,
    ) -> Result<PrintPreview> {
        Ok(self.lay_out_with(&source, &options, &PrintExtras::of_call(one_each, extras))?.preview())
    }

    fn print_pdf(
        &self,
        source: PrintSource,
        options: PrintOptions,
        one_each: Option<bool>,
        extras: Option<PrintExtras>,
    ) -> Result<Download> {
        self.lay_out_with(&source, &options, &PrintExtras::of_call(one_each, extras))?.pdf()
    }

    fn print_png(
        &self,
        source: PrintSource,
        options: PrintOptions,
        extras: Option<PrintExtras>,
    ) -> Result<Download> {
        let extras = PrintExtras { pictures: true, ..extras.unwrap_or_default() };
        self.lay_out_with(&source, &options, &extras)?.png()
    }

    /// The sides of one fighter's card; none once he has left.
    pub fn card_preview(&self, id: WarbandId, fighter: Id) -> Result<PrintPreview> {
        let list = self.app.library_area().warband(&id)?;
        self.fighter_card(&list, list.roster.position(fighter))
    }

    /// The sides of the card at that position of any list, as the print screen would print it.
    pub fn fighter_card(
        &self,
        list: &EvaluatedList,
        position: Option<usize>,
    ) -> Result<PrintPreview> {
        let mut printout =
            Printout::new(&self.print_options()?, self.app.lang()).one_each(self.one_card_each()?);
        if let Some(position) = position.filter(|&at| at < list.roster.fighters.len()) {
            let portraits = self.portraits(&list.roster.fighters[position..=position])?;
            printout.add_fighter(list.evaluated(), position, &portraits);
        }
        Ok(self.job(list.roster.game, &list.roster.name, printout, Vec::new()).preview())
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
