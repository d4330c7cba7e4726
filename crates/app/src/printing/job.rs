//! Pages that are laid out, as files and as a preview.

use super::{PrintCard, SincePrinting};
use crate::{Download, Fault, Result};
use muster_formats::safe_file_name;
use muster_print::Printout;
use muster_rules::{Arg, GameId, Id, fold, phrase};
use serde::Serialize;
use std::{
    collections::HashSet,
    io::{Cursor, Write},
};
use ts_rs::TS;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// More pages than this are printed, but not previewed.
const MOST_PREVIEWED: usize = 24;
const MOST_PICTURES: usize = 200;

#[derive(Debug, Serialize, TS)]
pub struct PrintPreview {
    pub game: GameId,
    pub faction: Option<Id>,
    pub title: String,
    /// As SVG.
    pub pages: Vec<String>,
    pub count: usize,
    pub warning: Option<String>,
    /// Those that could be printed, chosen or not.
    pub cards: Vec<PrintCard>,
}

/// Pages that are laid out.
pub struct PrintJob {
    pub(super) game: GameId,
    /// Of a single warband.
    pub(super) faction: Option<Id>,
    pub(super) title: String,
    pub(super) printout: Printout,
    pub(super) cards: Vec<PrintCard>,
    /// Names the characters that cannot be printed.
    pub warning: Option<String>,
}

impl PrintJob {
    /// Refuses a name that no card has, for a player who typed it.
    pub fn check_names(&self, names: &[String]) -> Result<()> {
        let known = |name: &&String| {
            self.cards.iter().any(|card| card.key == **name || fold(&card.name) == fold(name))
        };
        let Some(name) = names.iter().find(|name| !known(name)) else { return Ok(()) };
        let mut seen = HashSet::new();
        let all = self.cards.iter().map(|card| card.name.clone());
        let all = Arg::all(all.filter(|name| seen.insert(name.clone())).take(40));
        Err(match self.cards.is_empty() {
            true => phrase!("print-nothing").into(),
            false => phrase!("print-no-such-card", name = name.as_str(), names = all).into(),
        })
    }

    /// Of the cards that it holds.
    pub fn fingerprints(&self) -> Vec<(String, String)> {
        let chosen = self.cards.iter().filter(|card| card.chosen);
        chosen.map(|card| (card.key.clone(), card.fingerprint.clone())).collect()
    }

    fn page_count(&self) -> Result<usize> {
        let same = |card: &PrintCard| card.since == SincePrinting::Same;
        match self.printout.page_count() {
            0 if self.cards.iter().any(same) => Err(phrase!("print-none-changed-since").into()),
            0 => Err(phrase!("print-nothing").into()),
            count => Ok(count),
        }
    }

    pub fn pdf(&self) -> Result<Download> {
        self.page_count()?;
        let name = safe_file_name(&self.title, "pdf");
        Ok(Download { name, bytes: self.printout.pdf(&self.title) })
    }

    /// A PNG for each page. Several are numbered, in their order.
    pub fn pictures(&self) -> Result<Vec<Download>> {
        let count = self.page_count()?;
        if count > MOST_PICTURES {
            return Err(
                phrase!("print-too-many-pictures", count = count, most = MOST_PICTURES).into()
            );
        }
        let digits = count.to_string().len();
        let pictures = self.printout.pictures().enumerate().map(|(at, picture)| {
            let name = picture.name.filter(|name| !name.is_empty());
            let name = name.as_deref().unwrap_or(&self.title);
            let name = match count {
                1 => name.to_owned(),
                _ => format!("{:0digits$} {name}", at + 1),
            };
            Download { name: safe_file_name(&name, "png"), bytes: picture.png }
        });
        Ok(pictures.collect())
    }

    /// The pictures in one ZIP archive.
    pub fn archive(&self) -> Result<Download> {
        let pictures = self.pictures()?;
        let pack = || {
            let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for Download { name, bytes } in &pictures {
                zip.start_file(name, stored)?;
                zip.write_all(bytes)?;
            }
            zip.finish()
        };
        let zip = pack()
            .map_err(|error| Fault::from(phrase!("file-unwritable", detail = error.to_string())))?;
        Ok(Download { name: safe_file_name(&self.title, "zip"), bytes: zip.into_inner() })
    }

    /// One picture as it is, and several in an archive.
    pub fn png(&self) -> Result<Download> {
        match self.page_count()? {
            1 => self.pictures()?.pop().ok_or_else(|| phrase!("print-nothing").into()),
            _ => self.archive(),
        }
    }

    pub(super) fn preview(self) -> PrintPreview {
        let Self { game, faction, title, printout, cards, warning } = self;
        let (pages, count) = (printout.svg(MOST_PREVIEWED), printout.page_count());
        PrintPreview { game, faction, title, pages, count, warning, cards }
    }
}
