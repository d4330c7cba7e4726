//! Several lists in one file.

use super::{Form, SharingArea};
use crate::{Download, EvaluatedList, Result, WarbandId, selection::MOST_SELECTED};
use muster_formats::{LIST_ENDING, list::MOST_CODES, safe_file_name};
use muster_rules::phrase;
use serde::Deserialize;
use std::{
    collections::HashSet,
    io::{Cursor, Write},
};
use ts_rs::TS;
use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(super) enum Bundle {
    /// A ZIP archive, with a roster file for each.
    Files,
    /// Text lists, to read.
    Text,
    /// Share codes, which the paste box takes all at once.
    Codes,
}

impl SharingArea<'_> {
    pub(super) fn export_warbands(&self, ids: Vec<WarbandId>, bundle: Bundle) -> Result<Download> {
        let library = self.app.library_area();
        let (form, ending, most) = match bundle {
            Bundle::Files => (Form::Json, "zip", MOST_SELECTED),
            Bundle::Text => (Form::Text, "txt", MOST_SELECTED),
            Bundle::Codes => (Form::Code, "txt", MOST_CODES),
        };
        let lists = library.selected_lists(ids, most)?;
        let texts = lists.iter().map(|list| Ok(self.export(list, form)?.text));
        let texts: Vec<_> = texts.collect::<Result<_>>()?;
        let bytes = match bundle {
            Bundle::Files => archive(&lists, &texts)
                .map_err(|error| phrase!("file-unwritable", detail = error.to_string()))?,
            Bundle::Text | Bundle::Codes => {
                let texts: Vec<_> = texts.iter().map(|text| text.trim_end()).collect();
                (texts.join("\n\n\n") + "\n").into_bytes()
            }
        };
        Ok(Download { name: safe_file_name(&library.title_of(&lists), ending), bytes })
    }
}

/// Lists of one name are numbered from the second on. Some file systems ignore capitals.
fn archive(lists: &[EvaluatedList], texts: &[String]) -> ZipResult<Vec<u8>> {
    let (mut archive, mut taken) = (ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
    for (list, text) in lists.iter().zip(texts) {
        let first = safe_file_name(&list.roster.name, LIST_ENDING);
        let (mut name, mut number) = (first.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name =
                format!("{} {number}.{LIST_ENDING}", first.rsplit_once('.').unwrap_or_default().0);
        }
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
